"""Worm Race's table in the match screen."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from games.contract import Event, Outcome
from games.faults import Illegal
from games.live import LiveDraft, Viewer
from games.worms import events, rules
from games.worms.moves import Bid, Face
from games.worms.outlook import steps_to_go
from games.worms.race import LAST_ROUND, Ending, Phase, Race, View, moving_order, open_numbers
from games.worms.table import RADIUS
from sprites.palette import WHITE
from sprites.trails import rays
from worm_race.engine.canvas import Canvas
from worm_race.engine.confetti import draw_fallen
from worm_race.engine.geometry import box_round, union
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.table import bar
from worm_race.table.playback import CELEBRATION, EventMotion, Playback, Presentation
from worm_race.table.prompt import Announcement, Mat, Prompt
from worm_race.table.remote import Page, Remote
from worm_race.table.roster import Roster
from worm_race.table.simultaneous import Offer, Simultaneous
from worm_race.table.tabletop import Tabletop
from worm_race.table.teaching import Action, Teachable
from worm_race.table.turn import Turn
from worm_race.tables.worms import framing, moods, remote, reveal, standings, watching
from worm_race.tables.worms.bidding import Bidding, advice, early_keys
from worm_race.tables.worms.board import Board
from worm_race.tables.worms.characters import Mood, draw_figure, draw_portrait
from worm_race.tables.worms.commentary import cancellations, commentary
from worm_race.tables.worms.crawling import Crawling
from worm_race.tables.worms.dice import draw_face
from worm_race.tables.worms.goalposts import draw_chalk, draw_signpost
from worm_race.tables.worms.help import HELP
from worm_race.tables.worms.pathfinder import AsyncPathfinder
from worm_race.tables.worms.reveal import BidDice, DiceView
from worm_race.tables.worms.swinging import Swinging
from worm_race.tables.worms.trails import Trails
from worm_race.tables.worms.turn import TurnContext, WormTurn
from worm_race.words import _

# Seconds for an event that is news, and for one that a person has already seen in the draft.
_SECONDS: dict[type[Event], tuple[float, float]] = {
    events.Covered: (0, 0),
    events.Revealed: (reveal.SECONDS, reveal.SECONDS),
    events.TurnBegan: (0.35, 0.35),
    events.Chose: (0.5, 0),
    events.NoNumber: (1.6, 1.6),
    events.Stepped: (0.26, 0),
    events.Reversed: (0.6, 0),
    events.Stuck: (1.6, 1.6),
    events.Swung: (1.2, 0),
    events.Left: (0.9, 0),
    events.RoundBegan: (0.3, 0.3),
}
_TURNS: dict[Phase, type[WormTurn]] = {
    Phase.BID: Bidding,
    Phase.CHOOSE: Crawling,
    Phase.CRAWL: Crawling,
    Phase.SWING: Swinging,
}
_HANDOVER_SECONDS = 1.0
_SCRAP = 0.4  # millimetres to a unit of confetti


class WormTabletop(Tabletop[View, WormTurn], Teachable, Simultaneous, Remote[View]):
    """The worms, the line and the course."""

    readable = 22 * RADIUS
    presentation = Presentation(
        unfolding=(events.Revealed, events.Stepped, events.Reversed, events.Swung, events.Left),
    )

    def __init__(self, stage: Stage, playback: Playback[View], roster: Roster) -> None:
        super().__init__(stage, playback, roster)
        self.board = Board(stage, roster.paints, self.race.table)
        self.camera = self.board.camera
        self._context = TurnContext(roster, self.board, AsyncPathfinder(stage.worker), self._help)
        self.dice = BidDice(stage, self.board.world, roster, self._dice_view())
        self._moods: list[Mood] = []
        self._trails: Trails | None = None
        self._start_afresh()
        playback.after_a_jump.append(self._start_afresh)

    @property
    def race(self) -> Race:
        return self.playback.shown.race

    def new_turn(self, draft: LiveDraft[View]) -> WormTurn:
        return _TURNS[self.playback.view.race.phase](self, draft, self._context)

    def update(self, seconds: float) -> bool:
        turn, race, board, motion = self.turn, self.race, self.board, self.playback.motion
        board.gloves.crawler = board.gloves.pinning = None
        board.gloves.heading = 0
        board.gloves.pinches = not (turn and self.roster.demonstrated)
        for seat, chain in enumerate(board.worms):
            if not (isinstance(turn, Crawling) and turn.seat == seat):
                chain.carry(None, [])
        changed = bool(turn and turn.update(seconds))
        changed |= 0 < self._context.too_soon <= seconds
        self._context.too_soon -= seconds
        self._watched |= bool(motion)
        if not turn:
            watching.lay(board, self.playback)
        if not motion or not isinstance(motion.event, events.Stepped):
            changed |= self._context.pathfinder.update(
                seconds, race, turn.planned if turn else race
            )
        changed |= self.dice.update(seconds, self._dice_view())
        return board.update(seconds) | self._update_moods() | changed

    def targets(self) -> list[Target]:
        if self.ended:
            return self.board.pokes(idle=True)
        dice = self.dice.pokes.target("die")
        if self.turn:
            return [dice]
        motion = self.playback.motion
        handover = motion and isinstance(motion.event, events.Covered)
        return [
            *self.board.pokes(idle=True),
            dice,
            *(early_keys(self._context) if handover else []),
        ]

    def seconds(self, motion: EventMotion[View], speed: float) -> float:
        # Handing the screen from one person to another takes as long at any speed.
        people = self.roster.secretive
        match motion.event:
            case events.Covered(seat) if (
                motion.drafted and motion.after.race.covered and seat in people[:-1]
            ):
                return _HANDOVER_SECONDS
            case events.TurnBegan(seat) if seat in people:
                return _HANDOVER_SECONDS
        return _SECONDS[type(motion.event)][motion.drafted] / speed

    def prompt(self) -> Prompt:
        if turn := self.turn:
            return turn.prompt()
        if (time := watching.reveal_time(self.playback)) is not None:
            result = (
                cancellations(watching.open_bids(self.playback), self.roster.names)
                if time > reveal.KNOCK
                else ""
            )
            return Prompt(_("Up come the cups!"), result, slim=True)
        event = motion.event if (motion := self.playback.motion) else None
        return replace(
            commentary(self.race, event, self.roster, self._context.on_screen), slim=True
        )

    def mat(self, seat: int) -> Mat:
        race, turn = self.race, self.turn
        if race.phase is Phase.CHOOSE and turn and turn.draft.moves:
            race = replace(race, phase=Phase.CRAWL)  # X has its number, though only in the draft
        mat = standings.mat(self._context, race, seat)
        mood = self.board.mood(seat, self._moods[seat])
        return replace(
            mat,
            status=_("is ready") if seat in self.playback.ready else mat.status,
            on_table=partial(self._on_table, seat),
            portrait=partial(draw_portrait, self.roster.paints[seat], mood),
        )

    def offers(self, seat: int) -> list[Offer]:
        race, paint = self.playback.view.race, self.roster.paints[seat]

        def offer(face: Face) -> Offer:
            die = partial(
                draw_face, size=29, paint=paint, face=face, barred=face is race.barred[seat]
            )
            return Offer([Bid(seat, face)], picture=die, secret=True)

        return list(map(offer, Face)) if race.phase is Phase.BID else []

    def offering(self) -> Prompt | None:
        title = _("Everyone: bid in secret, with the keys over your name")
        return None if self.playback.motion else Prompt(title, advice(self.race.round))

    def page(self, seat: int, viewer: Viewer[View], turn: Turn[View] | None) -> Page:
        match turn:
            case Bidding():
                return remote.bidding(turn, viewer.held)
            case Crawling():
                return remote.crawling(turn)
            case Swinging():
                return remote.swinging(turn)
        bids = watching.open_bids(self.playback)
        seen = bids and watching.reveal_time(self.playback) is None
        news = cancellations(bids, self.roster.names) if seen else ""
        return remote.waiting(self.roster.paints[seat], self._moods[seat], news)

    def places(self) -> dict[str, FRect]:
        table, places = self.race.table, {}
        for seat, worm in enumerate(table.worms):
            if (turn := self.turn) and turn.seat == seat:
                worm = turn.planned.table.worms[seat]
            for name, spots in [("worm", worm), ("head", worm[:1]), ("tail", worm[-1:])]:
                places[f"{name} {seat + 1}"] = box_round(spots, RADIUS + 2)
        line = self.turn.planned.table.line if self.turn else table.line
        return places | {
            "line": box_round([line.a, line.b], RADIUS + 2),
            "post A": box_round([line.a], RADIUS + 2),
            "post B": box_round([line.b], RADIUS + 2),
            **{
                f"thing {n}": box_round(t.corners, t.radius) for n, t in enumerate(table.clutter, 1)
            },
            "gate": box_round([post.corners[0] for post in table.gate], RADIUS),
        }

    def action(self, before: View, after: View) -> Action:
        return Action(framing.moved(before.race, after.race))

    def considered(self, view: View, seat: int, refusal: Illegal | None) -> list[FRect]:
        return framing.within_reach(view.race, seat)

    def surroundings(self, place: FRect) -> FRect:
        return place.inflate(4 * RADIUS, 4 * RADIUS)

    def aside(self, seat: int) -> FRect | None:
        if not isinstance(self.turn, Bidding):
            return self.dice.box_of(seat)
        bar.place_controls(self.stage.canvas, prompt := self.turn.prompt())
        dice = {control.name: control.box for control in prompt.controls}
        row = union(dice.values()).inflate(16, 16)
        return dice.get(self.stage.input.hot, row).inflate(140, 16).clamp(row).clip(row)

    def _on_table(self, seat: int) -> list[FRect]:
        table = self.race.table
        # With room for a winner's dance and crown.
        worms = [box_round([spot], 2.5 * RADIUS) for spot in table.worms[seat]]
        return [box_round([table.line.a, table.line.b], RADIUS), *worms]

    def rule(self) -> str:
        race, turn = self.race, self.turn
        if race.phase is Phase.BID:
            return "barred" if turn and race.barred[turn.seat] else "bids"
        if race.phase is Phase.CRAWL:
            return "reverse" if rules.can_reverse(race) else "crawl"
        if race.phase is Phase.OVER:
            return "finish"
        return "x" if open_numbers(race.bids) else "no-number"

    def to_go(self, seat: int) -> int | None:
        return steps_to_go(self.race, seat)

    def announcement(self, outcome: Outcome) -> Announcement:
        if outcome.reason is Ending.TOUCHED:
            why = _("First to touch the finish line, in round {n}.").format(n=self.race.round)
        else:
            why = _("Nearest to the finish line after {n} rounds.").format(n=LAST_ROUND)
        return Announcement(
            why, self.camera.to_screen(self.race.table.worms[outcome.winners[0]][0])
        )

    def draw(self, canvas: Canvas) -> None:
        board, turn = self.board, self.turn
        board.draw_ground(canvas)
        if turn:
            turn.draw_under(canvas)
        elif aim := watching.swing(self.playback):
            draw_chalk(self.camera.view(canvas), aim)
        if self.playback.celebrated:
            self._draw_trails(self.camera.view(canvas))
        board.draw_things(canvas)
        hops = [] if self.stage.settings.calm else watching.dance(self.playback)
        cups = self.camera.to_table(complex(*canvas.box.midbottom))
        watched = None if watching.reveal_time(self.playback) is None else cups
        marks = turn.draw_carry if isinstance(turn, Crawling) else None
        board.draw_worms(canvas, self._moods, watched, hops, min(1, self._celebrated), marks)
        if turn:
            turn.draw_over(canvas)
        draw_signpost(canvas, self.camera, board.strip.line)

    def moment(self, before: View, after: View) -> FRect:
        return union(framing.moved(before.race, after.race))

    def draw_figure(self, seat: int, first: bool, canvas: Canvas) -> None:
        draw_figure(canvas, self.roster.paints[seat], self._moods[seat])

    def draw_over(self, canvas: Canvas) -> None:
        planned = self.turn.planned if self.turn else self.race
        if not (self.playback.motion or planned.outcome or isinstance(self.turn, Swinging)):
            standings.draw_near_misses(canvas, self._context, planned.table)
        self.dice.draw(canvas, large=self.projected)

    def draw_physics(self, canvas: Canvas) -> None:
        self.board.draw_physics(canvas)

    def subject(self) -> FRect:
        race, turn, known = self.race, self.turn, self._context.pathfinder.settled
        if self.ended:
            dancing = self.playback.busy and not self.camera.cuts
            return framing.for_the_winners(race) if dancing else self._marks.box
        if isinstance(turn, Crawling) and turn.close_up:
            return framing.with_the_head(turn.close_up, turn.planned, turn.seat)
        crawling, area = race.phase in (Phase.CHOOSE, Phase.CRAWL), self.camera.area
        if crawling and race.mover in self.roster.people and not self.roster.teaching:
            return framing.for_a_crawl(race, turn.planned if turn else race, known, area)
        if crawling and self._watched and not (self.camera.cuts or self.roster.teaching):
            return framing.for_watching(race, known, area)
        return framing.for_all(race, known)

    def overview(self) -> FRect:
        return framing.with_the_course(self.race)

    @property
    def _marks(self) -> Trails:
        self._trails = self._trails or Trails(self.playback.past)
        return self._trails

    @property
    def _celebrated(self) -> float:
        """The seconds of it that are shown. With reduced motion, it is over as it begins."""
        seconds = self.playback.celebrated
        return CELEBRATION if seconds and self.stage.settings.calm else seconds

    def _draw_trails(self, table: Canvas) -> None:
        """They are drawn in as the celebration begins."""
        race, paints = self.race, self.roster.paints
        self._marks.draw(table, paints, min(1, self._celebrated))
        colours = (WHITE, *(paint.colour for paint in paints))
        fallen = round((self._celebrated / CELEBRATION) ** 2, 1)
        for seat in race.outcome.winners if race.outcome else ():
            head = race.table.worms[seat][0]
            table.stamp(rays(table.px(16 * RADIUS)), head)
            draw_fallen(table.inset(head, _SCRAP), colours, fallen)

    def _start_afresh(self) -> None:
        self._trails = None
        self._watched = False
        """Whether the match has been seen to move, and so is no still picture."""
        self._old_line = self.race.table.line
        self.dice.put(self._dice_view())
        self.board.put(self.race.table)
        self._update_moods()

    def _help(self) -> str:
        """That of whoever is being asked, and between turns the least that anyone wants."""
        if self.roster.teaching:
            return HELP.usual
        seats = [self.turn.seat] if self.turn else self.roster.people
        levels = (HELP.chosen(self.stage.settings, self.roster.person(seat)) for seat in seats)
        return min(levels, key=list(HELP.levels).index, default=HELP.usual)

    def _dice_view(self) -> DiceView:
        race, turn = self.race, self.turn
        bids = watching.open_bids(self.playback)
        time = watching.reveal_time(self.playback)
        if bids:
            knocked = time is None or time > reveal.KNOCK
            still = [seat for seat in race.seats if knocked and seat not in moving_order(bids)]
            return DiceView(bids, (), still, time)
        faces = [self.playback.view_of(s).own_bid if self.roster.open else None for s in race.seats]
        covered = turn.planned.covered if isinstance(turn, Bidding) else race.covered
        hidden = race.seats if time is not None else covered | self.playback.ready
        return DiceView(faces, [seat for seat in hidden if not faces[seat]], (), time)

    def _update_moods(self) -> bool:
        """Work the moods out anew. True if one has changed."""
        race, turn, was = self.race, self.turn, self._moods
        if turn and not isinstance(turn, Bidding):
            race = replace(race, table=turn.planned.table, outcome=turn.planned.outcome)
        if race.phase is not Phase.BID or watching.reveal_time(self.playback) is not None:
            self._old_line = self.race.table.line
        known, crawler = self._context.pathfinder.planned, self.board.gloves.crawler
        self._moods = moods.of_all(race, self.dice.cancelled, self._old_line, known, crawler)
        return was != self._moods
