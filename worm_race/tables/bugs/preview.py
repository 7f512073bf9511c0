"""Showing what a card would do before it is clicked, and what is in a step's way."""

from games.bugs.bug import Bug, Card, Part
from games.bugs.rules import Why
from games.faults import Illegal
from games.tuples import without
from sprites.bugs import FOOT, SECTION
from sprites.icons import icon
from sprites.palette import ACCENT, GAIN, INK, PAPER, SOFT_INK, WHITE
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.tables.bugs.figures import Figure
from worm_race.tables.bugs.turn import BugTurn
from worm_race.words import _, ngettext


def gain(bug: Bug, *cards: Card) -> int:
    return bug.after(cards).leg_sum - bug.leg_sum


def worth(start: Bug, end: Bug) -> str:
    """Near the line, a leg that is already far enough can step without bringing the bug nearer."""
    count, nearer = end.leg_sum - start.leg_sum, start.steps_to_go - end.steps_to_go
    steps = ngettext("{n} step", "{n} steps", count).format(n=count)
    if nearer >= count or end.home:
        return steps
    return _("{steps} ({n} nearer home)").format(steps=steps, n=nearer)


def passed(turn: BugTurn, kept: Card) -> tuple[int, Bug, Card]:
    """The next seat, its bug, and the best for it of the cards that it would be passed."""
    race = turn.view.race
    seat = (turn.seat + 1) % len(race.runners)
    bug = race.runners[seat].bug
    return seat, bug, max(without(turn.cards, kept), key=lambda card: gain(bug, card))


def lit(turn: BugTurn) -> list[Part]:
    """By hand, what can step. Before the first card, the cards are what to look at."""
    return turn.runner.free_parts if turn.by_hand and turn.runner.played else []


def draw_under(table: Canvas, turn: BugTurn, seen: Bug) -> None:
    """The notches that lit legs go to, and the ghost. `seen` is where the bug stands."""
    track, bug = turn.figure.track, turn.runner.bug
    for leg in set(lit(turn)) - {Part.BODY}:
        for radius, colour in [(FOOT + 4.5, INK), (FOOT + 3.5, ACCENT), (FOOT + 2, ACCENT)]:
            table.ring(track.place(leg, bug.at[leg] + 1), radius, colour)
    # A body that could only catch up with its legs is no plan.
    planned = turn.previews and turn.start.leg_sum > seen.leg_sum
    if planned and (turn.previewed or not (turn.drafting or turn.by_hand)):
        turn.figure.draw_ghost(table, turn.start)


def draw_over(canvas: Canvas, turn: BugTurn, figures: list[Figure]) -> None:
    """`canvas` is the screen's, so that signs keep their size in a close-up."""
    camera, runner = turn.camera, turn.runner
    if card := turn.previewed:
        _draw_landings(canvas, camera, turn.figure, turn.start, card)
        if turn.drafting:
            seat, bug, best = passed(turn, card)
            _draw_landings(canvas, camera, figures[seat], bug, best)
    elif turn.by_hand:  # a leg that owes a step and is stuck
        for leg in set(runner.owed) - set(lit(turn)):
            at = _beside(camera, turn.figure, runner.bug, leg)
            canvas.disc(at, 13, PAPER)
            canvas.stamp(icon(canvas.px(16), "pause", INK), at)
    if (refusal := turn.refusal) and "part" in refusal.facts:
        _draw_cause(canvas, camera, turn.figure, runner.bug, refusal)


def _draw_landings(canvas: Canvas, camera: Camera, figure: Figure, bug: Bug, card: Card) -> None:
    """A ghost foot where each leg lands, and a cross by each that loses its step."""
    table, track, end = camera.view(canvas), figure.track, bug.after([card])
    for leg in card:
        place, side = track.place(leg, end.at[leg]), track.side(leg) * 19
        if end.at[leg] == bug.at[leg]:
            canvas.forbid(_beside(camera, figure, bug, leg))
            continue
        tip = place + side - track.forward * 4
        barbs = (tip - track.forward * (7 + 5j * way) for way in (1, -1))
        tails = [track.place(leg, bug.at[leg]) + side + track.forward * 4, *barbs]
        for colour, width in [(INK, 5), (WHITE, 3)]:
            for tail in tails:
                table.line(tail, tip, colour, width)
            table.disc(tip, width / 2, colour)
        table.disc(place, FOOT + 4.5, ACCENT)
        figure.draw_foot(table, place, 0.7)
    ahead = track.place(Part.BODY, bug.body) + track.forward * SECTION * 3.1
    ink = GAIN if end.steps_to_go < bug.steps_to_go else SOFT_INK
    canvas.tag(f"+{gain(bug, card)}", camera.to_screen(ahead), PAPER, ink)


def _beside(camera: Camera, figure: Figure, bug: Bug, part: Part) -> complex:
    """The place on the screen for a sign about a part."""
    aside = 0 if part is Part.BODY else 1.6 * FOOT * figure.track.side(part)
    return camera.to_screen(figure.track.place(part, bug.at[part]) + aside)


def _draw_cause(canvas: Canvas, camera: Camera, figure: Figure, bug: Bug, refusal: Illegal) -> None:
    """The taken notch, or the leg that would tear."""
    if refusal.why is not Why.LEG_CAN_STEP:  # that leg is lit, and is not at fault
        canvas.forbid(_beside(camera, figure, bug, refusal.facts["part"]))
