"""Bug Track's table in the match screen."""

from collections.abc import Sequence
from math import copysign
from types import MappingProxyType

from pygame import FRect

from games.bugs import events
from games.bugs.bug import CARDS, LEGS, Bug, Card, Part
from games.bugs.moves import Deal
from games.bugs.race import Ending, Phase, Race, Runner, View
from games.contract import CHANCE, Event, Move, OfASeat, Outcome
from games.draft import Draft
from sprites import bugs
from sprites.palette import GAIN
from worm_race.engine.backdrop import Backdrop
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, box_round
from worm_race.engine.stage import Stage
from worm_race.table.flow import EventMotion, Flow
from worm_race.table.prompt import Announcement, Prompt, SeatCard
from worm_race.table.roster import Roster
from worm_race.table.tabletop import ChanceSlots, Offer, Tabletop
from worm_race.tables.bugs import cards, finish, preview, prompts
from worm_race.tables.bugs.choices import BUG, LAYOUT, STEPS, TABLE, WALKING, hands_are_secret
from worm_race.tables.bugs.figures import FOOT, Figure
from worm_race.tables.bugs.grounds import BOUNDS, GROUNDS
from worm_race.tables.bugs.layout import CARD, SECTION, lay_out
from worm_race.tables.bugs.turn import BugTurn
from worm_race.words import _
from worm_race.words.phrases import all_of, steps_to_go

_SECONDS: dict[type[Event], float] = {
    events.Shuffled: 0.8,
    events.Dealt: 0.15,
    events.Kept: 0.2,
    events.Passed: 0.5,
    events.Played: 0.3,
    events.Stepped: 0.15,
    events.Finished: 0.1,
}
_STEP_TOGETHER, _HANDOVER_SECONDS = 0.26, 1.5


class BugTabletop(Tabletop[BugTurn]):
    shows_drafts = True
    in_seat_order = True
    unfolding = (OfASeat, events.AllWalked)
    sounds = MappingProxyType(
        {
            **dict.fromkeys(
                [events.Shuffled, events.Dealt, events.Kept, events.Passed, events.Played], "card"
            ),
            events.Stepped: "step",
            events.AllWalked: "step",
        }
    )

    def __init__(self, stage: Stage, flow: Flow, roster: Roster) -> None:
        super().__init__(stage, flow, roster)
        race, self._meeting = self.race, roster.look(LAYOUT) == "meeting"
        self._ground = GROUNDS[roster.look(TABLE)]
        self._together = roster.look(WALKING) == "together"
        self._tracks = lay_out(
            len(race.runners), race.runners[0].start.levels, race.cards, self._meeting
        )
        self._whole = self._tracks[0].box.unionall([track.box for track in self._tracks])
        kinds = {"table": self._ground.robots, "insect": False, "robot": True}
        self.figures = [
            Figure(track, roster.paints[seat], kinds[roster.look(BUG, seat)])
            for seat, track in enumerate(self._tracks)
        ]
        self.camera = Camera(BOUNDS, closest=2)
        self._backdrop = Backdrop(self._ground.texture(), self.camera)
        self._seen: dict[tuple[int, int], int] = {}
        """For a round and a seat, the steps that were seen before the bugs walk all at once."""
        self.restart()

    def restart(self) -> None:
        super().restart()
        race = self.race
        self._seen = {(race.round, seat): len(r.steps) for seat, r in enumerate(race.runners)}

    @property
    def race(self) -> Race:
        motion = self.flow.motion
        view: View = self.shown_view()
        if motion and isinstance(motion.event, events.AllWalked):
            return view.race._replace(runners=motion.event.runners)
        return view.race

    def new_turn(self, draft: Draft) -> BugTurn:
        return BugTurn(self, draft, self.figures[draft.seat])

    def subject(self) -> FRect:
        return self._whole

    def places(self) -> dict[str, FRect]:
        places = {"prize": box_at(0, 130, 130)}
        for seat, (track, figure) in enumerate(zip(self._tracks, self.figures, strict=True)):
            parts = figure.places(*self._standing(seat))
            home = track.place(Part.BODY, track.sections - 2)
            own = {
                "track": track.board,
                "home": box_at(home, 3 * SECTION, 2.4 * SECTION),
                "cards": track.row,
                "bug": box_round(parts.values(), 20),
                **{leg.name: box_round([parts[leg]], FOOT + 2) for leg in LEGS},
                "body": box_at(parts[Part.BODY], 2.6 * SECTION, 1.2 * SECTION),
            }
            places |= {f"{name} {seat + 1}": box for name, box in own.items()}
            for index, letter in enumerate("abcd"[: track.cards]):
                places[f"card {seat + 1}{letter}"] = track.card_box(track.card_place(index))
        return places

    def pieces(self, seats: Sequence[int]) -> list[FRect]:
        bugs = (self.figures[seat].places(*self._standing(seat)).values() for seat in seats)
        goals = (box_round([self._tracks[seat].end], 56) for seat in seats)
        return [*(box_round(parts, 20) for parts in bugs), *goals]

    def offers(self, seat: int) -> list[Offer]:
        """Secret hands are drafted in turn, behind the curtain."""
        view: View = self.flow.view_of(seat)
        drafting = view.race.phase is Phase.DRAFT
        if hands_are_secret(self.roster) if drafting else self.roster.look(STEPS, seat) == "hand":
            return []
        return cards.offers(seat, self._tracks[seat], view)

    def offering(self) -> Prompt:
        if self.flow.view.race.phase is Phase.DRAFT:
            return Prompt(_("Everyone: keep a card"), _("Press the key or button that is on it."))
        return Prompt(_("Everyone: play a card"), _("Press the key or button that is on it."))

    def caught_up(self) -> bool:
        """Nobody waits for another's steps."""
        shown, real = self.race, self.flow.view.race
        dealing = self.flow.motion and isinstance(
            self.flow.motion.event, events.Dealt | events.Passed
        )
        return not dealing and (shown.round, shown.phase, shown.passes) == (
            real.round,
            real.phase,
            real.passes,
        )

    def rule(self) -> str:
        race, turn = self.race, self.turn
        if race.phase is Phase.OVER:
            return "finish"
        if race.phase is not Phase.WALK:
            return "keep" if race.cards == 2 else "four-cards"
        if turn and turn.body_forgotten:
            return "body"
        return "order" if turn and turn.order_matters else "card"

    def chance_slots(self, move: Move) -> ChanceSlots:
        assert isinstance(move, Deal)
        figure, to = self.figures[move.to], move.to

        def paint(canvas: Canvas, at: complex, slot: int, card: Card) -> None:
            figure.draw_card(canvas.inset(at, 56 / CARD), 0, card)

        title = _("Set {name}'s cards").format(name=self.roster.name(to))
        kinds = sorted(dict.fromkeys(CARDS), key=len)
        return ChanceSlots(
            title, move.cards, kinds, paint, lambda cards: Deal(CHANCE, to, tuple(cards))
        )

    def update(self, seconds: float) -> bool:
        if turn := self.turn:
            key, taken = (self.race.round, turn.seat), len(turn.runner.steps)
            self._seen[key] = taken if turn.by_hand else min(taken, self._seen.get(key, 0))
        return self.camera.follow(self.framed(), seconds)

    def seconds(self, motion: EventMotion, speed: float) -> float:
        match motion.event:
            case events.AllWalked(runners=runners):
                unseen = (len(self._unseen(seat, runner)) for seat, runner in enumerate(runners))
                return max(unseen) * _STEP_TOGETHER / speed
            case events.Passed() if self._ends_secrets(motion):
                return _HANDOVER_SECONDS
            case events.Kept() if not motion.drafted:
                return 0
            case events.Played(seat) | events.Stepped(seat) | events.Finished(seat):
                if self._waits(seat):
                    return 0
        return _SECONDS[type(motion.event)] / speed

    def round_of(self, view: View) -> int:
        return view.race.round

    def prompt(self) -> Prompt:
        motion, turn = self.flow.motion, self.turn
        if turn:
            return prompts.ask(turn)
        prompt = prompts.commentary(self.race, motion.event if motion else None, self.roster.names)
        if motion and self._ends_secrets(motion):
            prompt.banner = _("Everyone may look now")
        return prompt

    def card(self, seat: int) -> SeatCard:
        race, runner = self.race, self.race.runners[seat]
        left, figure = self._standing(seat)[0].steps_to_go, self.figures[seat]
        status = ""
        if race.phase is Phase.DRAFT and runner.kept > race.passes:
            status = _("has kept a card")
        elif race.phase is Phase.WALK and runner.done:
            status = _("is ready") if self._together else _("has walked")

        def piece(canvas: Canvas, at: complex) -> None:
            canvas.stamp(bugs.turned_body(canvas.px(50), figure.paint, figure.robot, -90), at + 3j)

        if not left:
            return SeatCard(_("home!"), status, piece, GAIN)
        return SeatCard(steps_to_go(left), status, piece)

    def announcement(self, outcome: Outcome) -> Announcement:
        who, alone = all_of(map(self.roster.name, outcome.winners)), len(outcome.winners) == 1
        why = _(self._ground.glory if self._meeting and alone else self._ground.fame).format(
            who=who
        )
        photo_finish = outcome.reason is Ending.PHOTO_FINISH
        if photo_finish:
            why = _("Photo finish: the legs decide.") + " " + why
        spot = self.camera.to_screen(self._tracks[outcome.winners[0]].end)
        return Announcement(why, spot, banner=not photo_finish)

    def draw(self, canvas: Canvas) -> None:
        self._backdrop.draw(canvas, self._draw_ground)
        table, outcome = self.camera.view(canvas), self.flow.outcome
        turn = None if self.flow.motion else self.turn
        if self._meeting:
            # Which side it is won from, or 0.
            side = round(copysign(1, self._tracks[outcome.winners[0]].end.real)) if outcome else 0
            table.stamp(self._ground.prize(table.px(112), side), 0)
        if turn:
            preview.draw_under(table, turn)
        for seat, figure in enumerate(self.figures):
            places = figure.places(*self._standing(seat))
            figure.draw(table, places | turn.dragged if turn and turn.seat == seat else places)
        if outcome:
            finish.draw_result(
                table, self.figures, self.race, self.celebrated, self.stage.settings.calm
            )
            return
        for seat in self.race.seats:
            self._draw_cards(table, seat, turn if turn and turn.seat == seat else None)
        if turn:
            preview.draw_over(table, turn, self.figures, self._standing(turn.seat)[0])

    def _draw_ground(self, canvas: Canvas) -> None:
        self._ground.draw(self.camera.view(canvas), self._tracks, self._meeting)

    def _waits(self, seat: int) -> bool:
        """Whether a bug's steps are held back until all can walk together."""
        turn = self.turn
        return self._together and not (turn and turn.seat == seat and turn.by_hand)

    def _unseen(self, seat: int, runner: Runner) -> tuple[Part, ...]:
        return (
            runner.steps[self._seen.get((self.race.round, seat), 0) :] if self._waits(seat) else ()
        )

    def _standing(self, seat: int) -> tuple[Bug, Part | None, float]:
        """A bug as it is seen, with the part that is stepping and how far that has got."""
        motion, runner = self.flow.motion, self.race.runners[seat]
        unseen = () if self.race.outcome else self._unseen(seat, runner)
        bug = runner.start.stepped(runner.steps[: len(runner.steps) - len(unseen)])
        match motion:
            case EventMotion(events.AllWalked(), progress=progress) if unseen:
                taken, share = divmod(progress * len(unseen), 1)
                return (
                    bug.stepped(unseen[: int(taken)]),
                    unseen[min(int(taken), len(unseen) - 1)],
                    share,
                )
            case EventMotion(events.Stepped(seat=stepper, part=part)) if (
                stepper == seat and not self._waits(seat)
            ):
                return bug, part, motion.progress
        return bug, None, 0

    def _ends_secrets(self, motion: EventMotion) -> bool:
        """Whether this is the last pass of a draft behind the curtain."""
        last = isinstance(motion.event, events.Passed) and motion.after.race.phase is Phase.WALK
        return last and hands_are_secret(self.roster)

    def _is_open(self, seat: int) -> bool:
        turn = self.turn
        if not self.flow.seated(seat):
            return False
        if not hands_are_secret(self.roster):
            return True
        return bool(turn and turn.seat == seat and not turn.curtained)

    def _draw_cards(self, canvas: Canvas, seat: int, turn: BugTurn | None) -> None:
        motion, figure, is_open = self.flow.motion, self.figures[seat], self._is_open(seat)
        if motion:
            lying = cards.moving_row(seat, self._tracks, motion, is_open)
        else:
            hand = (turn.view if turn else self.flow.view_of(seat)).hand if is_open else None
            lying = cards.row(figure.track, self.race.runners[seat], hand)
        choosable = [one.at for one in turn.choosable] if turn and not turn.stepping else []
        cards.draw_row(canvas, figure, lying, choosable, self.stage.input.hot)
