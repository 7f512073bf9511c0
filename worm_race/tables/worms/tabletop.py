"""Worm Race's table in the match screen."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from games.contract import Event, Outcome
from games.live import LiveDraft
from games.worms import events, rules
from games.worms.moves import Bid, Face
from games.worms.race import LAST_ROUND, Ending, Phase, Race, View, open_numbers
from games.worms.table import RADIUS
from sprites import pieces
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_round, clamp, ease, middle
from worm_race.engine.stage import Stage
from worm_race.table.playback import EventMotion, Playback, Presentation
from worm_race.table.prompt import Announcement, Prompt, SeatCard
from worm_race.table.roster import Roster
from worm_race.table.simultaneous import Offer, Simultaneous
from worm_race.table.tabletop import Tabletop
from worm_race.table.teaching import Teachable
from worm_race.tables.worms import poses, reveal, standings
from worm_race.tables.worms.bidding import Bidding, advice
from worm_race.tables.worms.board import Board, Pose, in_view
from worm_race.tables.worms.commentary import commentary
from worm_race.tables.worms.crawling import Crawling
from worm_race.tables.worms.dice import draw_die
from worm_race.tables.worms.goalposts import draw_swept
from worm_race.tables.worms.pathfinder import AsyncPathfinder
from worm_race.tables.worms.swinging import Swinging
from worm_race.tables.worms.turn import TurnContext, WormTurn
from worm_race.words import _

# Seconds for an event that is news, and for one that a person has already seen in the draft.
_SECONDS: dict[type[Event], tuple[float, float]] = {
    events.Covered: (0, 0),
    events.Revealed: (reveal.SECONDS, reveal.SECONDS),
    events.TurnBegan: (0.3, 0.3),
    events.Chose: (0.5, 0),
    events.NoNumber: (1.6, 1.6),
    events.Stepped: (0.22, 0.15),
    events.Reversed: (0.6, 0.4),
    events.Stuck: (1.6, 1.6),
    events.Swung: (1.0, 0),
    events.Left: (0.9, 0),
    events.RoundBegan: (0.3, 0.3),
}
_TURNS: dict[Phase, type[WormTurn]] = {
    Phase.BID: Bidding,
    Phase.CHOOSE: Crawling,
    Phase.CRAWL: Crawling,
    Phase.SWING: Swinging,
}
_COVER_SECONDS, _HANDOVER_SECONDS = 0.25, 1.0


class WormTabletop(Tabletop[View, WormTurn], Teachable, Simultaneous):
    """The worms, the line and the course."""

    presentation = Presentation(
        unfolding=(events.Revealed, events.Stepped, events.Reversed, events.Swung, events.Left),
        sounds={
            events.Revealed: "dice",
            events.Stepped: "step",
            events.Reversed: "card",
            events.Swung: "card",
        },
    )

    def __init__(self, stage: Stage, playback: Playback[View], roster: Roster) -> None:
        super().__init__(stage, playback, roster)
        self._board = Board(stage, roster.paints)
        self.camera = self._board.camera
        self._context = TurnContext(roster, self._board, AsyncPathfinder(stage.worker))
        self._cover = [float(seat in self.race.covered) for seat in self.race.seats]

    @property
    def race(self) -> Race:
        return self.playback.shown.race

    def new_turn(self, draft: LiveDraft[View]) -> WormTurn:
        return _TURNS[self.playback.view.race.phase](self, draft, self._context)

    def update(self, seconds: float) -> bool:
        turn, race = self.turn, self.race
        changed = bool(turn and turn.update(seconds))
        if not self.playback.motion or not isinstance(self.playback.motion.event, events.Stepped):
            changed |= self._context.pathfinder.update(
                seconds, race, turn.planned if turn else race
            )
        return self._move_hands(seconds) | self._board.update(seconds) | changed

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
        motion = self.playback.motion
        return commentary(
            self.race, motion.event if motion else None, self.roster, self._context.on_screen
        )

    def card(self, seat: int) -> SeatCard:
        race, turn = self.race, self.turn
        if race.phase is Phase.CHOOSE and turn and turn.draft.moves:
            race = replace(race, phase=Phase.CRAWL)  # X has its number, though only in the draft
        face = self.playback.view_of(seat).own_bid if self.roster.open else None
        card = standings.seat_card(self._context, race, seat, self._cover[seat], face)
        status = _("is ready") if seat in self.playback.ready else card.status
        return replace(card, status=status, on_table=partial(self._on_table, seat))

    def offers(self, seat: int) -> list[Offer]:
        race, paint = self.playback.view.race, self.roster.paints[seat]

        def offer(face: Face) -> Offer:
            die = partial(
                draw_die, size=29, paint=paint, face=face, struck=face is race.barred[seat]
            )
            return Offer([Bid(seat, face)], picture=die, secret=True)

        return list(map(offer, Face)) if race.phase is Phase.BID else []

    def offering(self) -> Prompt | None:
        title = _("Everyone: bid in secret, with the keys under your name")
        return None if self.playback.motion else Prompt(title, advice(self.race.round))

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

    def announcement(self, outcome: Outcome) -> Announcement:
        if outcome.reason is Ending.TOUCHED:
            why = _("First to touch the finish line, in round {n}.").format(n=self.race.round)
        else:
            why = _("Nearest to the finish line after {n} rounds.").format(n=LAST_ROUND)
        return Announcement(
            why, self.camera.to_screen(self.race.table.worms[outcome.winners[0]][0])
        )

    def draw(self, canvas: Canvas) -> None:
        table, turn = self.race.table, self.turn
        resting = [Pose.resting(worm) for worm in table.worms]
        if turn:
            turn.draw(canvas, resting)
        else:
            self._draw_watched(canvas, resting)
        if not (self.playback.motion or self.playback.outcome or isinstance(turn, Swinging)):
            standings.draw_near_misses(canvas, self._context, table)

    def _draw_watched(self, canvas: Canvas, worms: list[Pose]) -> None:
        board, table, motion = self._board, self.race.table, self.playback.motion
        line = table.line
        swing = motion.event if motion and isinstance(motion.event, events.Swung) else None
        board.draw_ground(canvas, table, swing.pin if swing else None)
        match motion:
            case EventMotion(events.Stepped(seat), after=after, progress=progress):
                worms[seat] = poses.stepping(
                    table.worms[seat], after.race.table.worms[seat], progress
                )
            case EventMotion(events.Reversed(seat), progress=progress):
                worms[seat] = poses.reversing(table.worms[seat], progress)
            case EventMotion(
                events.Swung(pin=pin, degrees=degrees), drafted=drafted, progress=progress
            ):
                so_far = degrees * (1 if drafted else ease(progress, 0.1, 0.85))
                draw_swept(canvas, board, line, pin, so_far)
                line = line.swung(pin, so_far)
        winners = self.playback.outcome.winners if self.playback.outcome else ()
        for seat in () if self.stage.settings.calm else winners:
            worms[seat] = poses.dancing(table.worms[seat], self.playback.celebrated)
        board.draw_line(canvas, line)
        board.draw_worms(canvas, worms, line)
        for seat in winners:
            above = worms[seat].face.raised - 1.75j * RADIUS
            canvas.stamp(pieces.crown(board.px(canvas, 2 * RADIUS)), self.camera.to_screen(above))
        if motion and isinstance(motion.event, events.Revealed):
            centre = middle(self.camera.area)
            reveal.draw_reveal(canvas, centre, motion.event.bids, self.roster, motion.progress)

    def _move_hands(self, seconds: float) -> bool:
        """Hands come down on the dice that are set. True if any moved."""
        motion, covered = self.playback.motion, self.race.covered | self.playback.ready
        if isinstance(turn := self.turn, Bidding):
            covered = turn.planned.covered
        turning = bool(motion and isinstance(motion.event, events.Revealed))
        before = self._cover
        self._cover = [
            clamp(cover + seconds / _COVER_SECONDS, 0, 1) if turning or seat in covered else 0
            for seat, cover in enumerate(before)
        ]
        return before != self._cover

    def subject(self) -> FRect:
        turn = self.turn
        planned = turn.planned.table.worms[turn.seat] if turn else ()
        known, table = self._context.pathfinder.settled, self.race.table
        if table.clutter and known:  # the way round may lead far from the worms and the line
            planned += tuple(spot for trail in known.trails for spot in trail[::3])
        if self.race.round == 1 and self.race.phase is Phase.BID:  # the whole course, at first
            boxes = [box_round(thing.corners, thing.radius) for thing in table.clutter]
            planned += tuple(
                complex(*end) for box in boxes for end in (box.topleft, box.bottomright)
            )
        return in_view(table, planned)
