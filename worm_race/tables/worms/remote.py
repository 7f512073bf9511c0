"""Worm Race on a phone: five faces to bid with, and a pad for a crawl or a swing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from games.contract import Move
from games.worms.moves import NUMBERS, Bid, Choose, Face
from games.worms.race import open_numbers
from games.worms.table import HEIGHT, WIDTH, Line, Post, Table, direction, heading_of
from sprites.palette import Paint
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import turn_to
from worm_race.engine.targets import Handle
from worm_race.engine.widgets import Button
from worm_race.table.prompt import Prompt
from worm_race.table.remote import Page, pictures
from worm_race.tables.worms import scenery
from worm_race.tables.worms.bidding import Bidding, advice
from worm_race.tables.worms.characters import Mood, Spot, draw_bead, draw_figure, draw_head
from worm_race.tables.worms.crawling import Crawling
from worm_race.tables.worms.dice import draw_die
from worm_race.tables.worms.help import NOTHING
from worm_race.tables.worms.swinging import Swinging
from worm_race.tables.worms.turn import WormTurn
from worm_race.words import _

_TEMPLATE = "tables/worms/remote.html"
_CRAWL, _SWING = 70, 165  # millimetres from the middle of the pad to its edge
_GUIDE = 36  # and to the dots that show where a step is free
_APART = 12  # degrees between heads at its edge
_DEAD = 0.12  # of the pad: a finger so near the middle points nowhere


def waiting(paint: Paint, mood: Mood, news: str) -> Page:
    figure = pictures(lambda canvas: draw_figure(canvas, paint, mood))
    return Page(_TEMPLATE, {"figure": figure}, Prompt("", news))


def bidding(turn: Bidding, held: Sequence[Move]) -> Page:
    race, seat = turn.settled, turn.seat
    bid = next((move.face for move in held if isinstance(move, Bid)), None)
    prompt = Prompt(_("{name}: pick a die to bid").format(name=turn.name), advice(race.round))
    if bid:
        prompt = Prompt(_("You bid {face}").format(face=str(bid)), _("You can still change it."))
    allowed = race.allowed_faces(seat)
    why_not = _("{face} is barred: you moved with it last round")

    def hold(face: Face) -> None:
        turn.draft.hold(Bid(seat, face))

    return _faces(turn, prompt, {face: face in allowed for face in Face}, hold, why_not, bid)


def crawling(turn: Crawling) -> Page:
    prompt, steps = turn.prompt(), turn.steps
    if turn.choosing:
        free, why_not = open_numbers(turn.settled.bids), _("{face} was bid, so X can't take it")
        prompt.controls = []

        def choose(face: Face) -> None:
            turn.attempt(Choose(turn.seat, face.value))

        return _faces(turn, prompt, {Face(n): n in free for n in NUMBERS}, choose, why_not)
    pad = _CrawlPad(turn)
    if steps.open:
        prompt.hint = _("Touch the pad beside your head. Let go to step.")
    buttons = [
        Button(name="left", label=_("Turn left"), press=partial(pad.nudge, -1)),
        Button(name="step", label=_("Step"), press=pad.step),
        Button(name="right", label=_("Turn right"), press=partial(pad.nudge, 1)),
    ]
    for button in buttons:
        button.enabled = steps.open
    rings = [] if steps.landing is None else [steps.landing]
    line, shows_free = turn.planned.table.line, turn.context.help() != NOTHING
    finish, aim = heading_of(line.middle - steps.worm[0]), steps.heading
    caption = _("You are aiming at {aim} o'clock, and the finish is at {finish} o'clock.")
    headings = range(0, 360, 10) if steps.open else ()
    facts = _window(turn, steps.worm[0], _CRAWL, rings) | {
        "steering": "crawl",
        "caption": caption.format(
            aim=_hour(steps.ahead if aim is None else aim), finish=_hour(finish)
        ),
        "dots": [_GUIDE * direction(h) for h in headings if h in steps.free or not shows_free],
    }
    return Page(_TEMPLATE, facts, prompt, buttons, pad if steps.open else None)


def swinging(turn: Swinging) -> Page:
    prompt, line, pad = turn.prompt(), turn.planned.table.line, _SwingPad(turn)
    names = [_post_name(line, post) for post in Post]
    ways = {-1: _("{post}: anticlockwise"), 1: _("{post}: clockwise")}
    buttons = [
        Button(
            name=f"post {number} {way}",
            label=words.format(post=names[number]),
            press=partial(pad.turn, post, way),
        )
        for number, post in enumerate(Post)
        for way, words in ways.items()
    ]
    facts = _window(turn, pad.middle, _SWING, [line.a, line.b])
    facts |= {"steering": "swing", "posts": names, "caption": _("The finish line"), "dots": []}
    return Page(_TEMPLATE, facts, prompt, buttons, pad)


def _post_name(line: Line, post: Post) -> str:
    way = line.post(post) - line.post(post.other)
    if abs(way.imag) > abs(way.real):
        return _("Lower post") if way.imag > 0 else _("Upper post")
    return _("Right post") if way.real > 0 else _("Left post")


def _hour(heading: float) -> int:
    return (round(heading / 30) + 2) % 12 + 1


def _faces(
    turn: WormTurn,
    prompt: Prompt,
    allowed: dict[Face, bool],
    pick: Callable[[Face], None],
    why_not: str,
    chosen: Face | None = None,
) -> Page:
    paint = turn.roster.paints[turn.seat]
    buttons = [
        Button(
            name=f"face {face!s}",
            label=str(face) if free else why_not.format(face=str(face)),
            press=partial(pick, face),
            enabled=free,
            main=face is chosen,
        )
        for face, free in allowed.items()
    ]
    dice = [pictures(partial(draw_die, at=0, size=60, paint=paint, face=face)) for face in allowed]
    return Page(_TEMPLATE, {"faces": list(zip(buttons, dice, strict=True))}, prompt, buttons)


def _window(turn: WormTurn, middle: complex, reach: int, rings: list[complex]) -> dict[str, object]:
    """The part of the table that the pad shows, the same way up as on the screen."""
    table = turn.planned.table
    return {
        "middle": middle,
        "reach": reach,
        "rings": rings,
        "size": complex(WIDTH, HEIGHT),
        "things": table.things,
        "pieces": pictures(partial(_draw_pieces, table, turn.roster.paints, middle, reach)),
    }


def _draw_pieces(
    table: Table, paints: Sequence[Paint], middle: complex, reach: int, canvas: Canvas
) -> None:
    """A line, or for a swing a head, that lies beyond the pad is shown small at its edge."""

    def at_the_edge(heading: float, zoom: float) -> Canvas:
        return canvas.inset(middle + 0.84 * reach * direction(heading), zoom)

    line = table.line
    scenery.draw_line(canvas, line)
    if min(abs(line.a - middle), abs(line.b - middle)) > reach:
        small = at_the_edge(heading_of(line.middle - middle), 0.17)
        scenery.draw_line(small, Line((line.a - line.b) / 2, line.heading))
    taken: list[float] = []
    for paint, worm in zip(paints, table.worms, strict=True):
        for number, at in reversed(list(enumerate(worm))):
            if number and abs(at - middle) < 1.2 * reach:
                draw_bead(canvas, paint, Spot(at), number)
        if reach == _SWING and abs(worm[0] - middle) > reach:
            taken.append(_clear_of(taken, heading_of(worm[0] - middle)))
            draw_head(at_the_edge(taken[-1], 1.5), paint, Spot(0), Mood.EAGER)
        else:
            draw_head(canvas, paint, Spot(worm[0]), Mood.EAGER)


def _clear_of(taken: Sequence[float], heading: float) -> float:
    """The nearest heading at which a head covers none of the others."""
    tries = (heading + turn for turn in sorted(range(-90, 90), key=abs))
    return next(one for one in tries if all(abs(turn_to(one, own)) >= _APART for own in taken))


@dataclass(frozen=True)
class _CrawlPad(Handle):
    """The pad that carries the tail to the head, and sets it on the side where the finger is."""

    crawl: Crawling

    def move(self, at: complex) -> None:
        self._lift()
        self.crawl.steps.aim = heading_of(at) if abs(at) > _DEAD else None

    def nudge(self, way: complex) -> None:
        self._lift()
        self.crawl.tail.nudge(way)

    def step(self) -> None:
        self._lift()
        self.drop()

    def drop(self) -> None:
        self.crawl.input.put_down()

    def cancel(self) -> None:
        self.crawl.input.reset()

    def _lift(self) -> None:
        if not self.crawl.tail.held:
            self.crawl.input.pick_up(self.crawl.tail)


@dataclass(frozen=True)
class _SwingPad(Handle):
    """The pad on which a finger takes the nearer post, and drags it."""

    swing: Swinging

    @property
    def middle(self) -> complex:
        return self.swing.settled.table.line.middle

    def move(self, at: complex) -> None:
        posts, spot = self.swing.posts, self.middle + _SWING * at
        if not posts.held:
            posts.grab(min(Post, key=lambda post: abs(posts.landing.post(post) - spot)))
        posts.aim_at(self.swing.camera.to_screen(spot))

    def turn(self, post: Post, way: int) -> None:
        self.swing.posts.grab(post)
        self.swing.posts.turn(10 * way)
        self.drop()

    def drop(self) -> None:
        if self.swing.posts.held:
            self.swing.posts.drop()
