"""Bug Track's table in the match screen."""

from collections.abc import Sequence
from functools import partial
from math import copysign

from pygame import FRect

from games.bugs import events
from games.bugs.bug import CARDS, LEGS, Bug, Part
from games.bugs.moves import Deal
from games.bugs.race import Ending, Phase, Race, Runner, View
from games.contract import CHANCE, Event, Move, OfASeat, Outcome
from games.live import LiveDraft
from sprites import bugs
from sprites.palette import GAIN, INK
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, box_round
from worm_race.engine.stage import Stage
from worm_race.table.playback import EventMotion, Playback, Presentation
from worm_race.table.prompt import Announcement, Mat, Prompt
from worm_race.table.roster import Roster
from worm_race.table.simultaneous import Offer, Simultaneous
from worm_race.table.tabletop import Tabletop
from worm_race.table.teaching import ChanceSlots, Teachable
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
    events.CardPlayed: 0.3,
    events.Stepped: 0.15,
    events.Finished: 0.1,
}
_STEP_TOGETHER, _HANDOVER_SECONDS = 0.26, 1.5


class BugTabletop(Tabletop[View, BugTurn], Teachable, Simultaneous):
    """The tracks, the bugs and their cards."""

    presentation = Presentation(
        shows_drafts=True,
        in_seat_order=True,
        unfolding=(OfASeat, events.AllWalked),
        sounds={
            **dict.fromkeys(
                [events.Shuffled, events.Dealt, events.Kept, events.Passed, events.CardPlayed],
                "card",
            ),
            **dict.fromkeys([events.Stepped, events.AllWalked], "step"),
        },
    )

    def __init__(self, stage: Stage, playback: Playback[View], roster: Roster) -> None:
        super().__init__(stage, playback, roster)
        race, self._meeting = self.race, roster.look(LAYOUT) == "meeting"
        self._ground = GROUNDS[str(roster.look(TABLE))]
        self._together = roster.look(WALKING) == "together"
        self._tracks = lay_out(
            len(race.runners), race.runners[0].start.levels, race.cards, self._meeting
        )
        self._whole = self._tracks[0].box.unionall([track.box for track in self._tracks])
        kinds = {"table": self._ground.robots, "insect": False, "robot": True}
        self.figures = [
            Figure(track, roster.paints[seat], kinds[str(roster.look(BUG, seat))])
            for seat, track in enumerate(self._tracks)
        ]
        self.camera = Camera(BOUNDS, closest=2)
        self._seen: dict[tuple[int, int], int] = {}
        """For a round and a seat, the steps that were seen before the bugs walk all at once."""
        self._restart()
        playback.after_a_jump.append(self._restart)

    def _restart(self) -> None:
        race = self.race
        self._seen = {(race.round, seat): len(r.steps) for seat, r in enumerate(race.runners)}

    @property
    def race(self) -> Race:
        motion = self.playback.motion
        view = self.playback.shown
        if motion and isinstance(motion.event, events.AllWalked):
            return view.race._replace(runners=motion.event.runners)
        return view.race

    def new_turn(self, draft: LiveDraft[View]) -> BugTurn:
        return BugTurn(self, draft, self.figures[draft.seat])

    def subject(self) -> FRect:
        return self._whole

    def places(self) -> dict[str, FRect]:
        places = {"prize": box_at(0, 130, 130)}
        for seat, (track, figure) in enumerate(zip(self._tracks, self.figures, strict=True)):
            parts = figure.places(*self.standing(seat))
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

    def _on_table(self, seat: int) -> list[FRect]:
        parts = self.figures[seat].places(*self.standing(seat)).values()
        return [box_round(parts, 20), box_round([self._tracks[seat].end], 56)]

    def offers(self, seat: int) -> list[Offer]:
        """Secret hands are drafted in turn, behind the curtain."""
        view = self.playback.view_of(seat)
        drafting = view.race.phase is Phase.DRAFT
        if hands_are_secret(self.roster) if drafting else self.roster.look(STEPS, seat) == "hand":
            return []
        return cards.offers(seat, self._tracks[seat], view)

    def offering(self) -> Prompt | None:
        """Nobody waits for another's steps, but all wait for the cards."""
        shown, real, motion = self.race, self.playback.view.race, self.playback.motion
        if motion and isinstance(motion.event, events.Dealt | events.Passed):
            return None
        if (shown.round, shown.phase, shown.passes) != (real.round, real.phase, real.passes):
            return None
        drafting = real.phase is Phase.DRAFT
        title = _("Everyone: keep a card") if drafting else _("Everyone: play a card")
        return Prompt(title, _("Press the key or button that is on it."))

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
        figure, to, kinds = self.figures[move.to], move.to, sorted(dict.fromkeys(CARDS), key=len)

        def paint(canvas: Canvas, at: complex, slot: int, choice: int) -> None:
            figure.draw_card(canvas.inset(at, 56 / CARD), 0, kinds[choice])

        def deal(chosen: Sequence[int]) -> Move:
            return Deal(CHANCE, to, tuple(kinds[choice] for choice in chosen))

        title = _("Set {name}'s cards").format(name=self.roster.name(to))
        return ChanceSlots(title, tuple(map(kinds.index, move.cards)), len(kinds), paint, deal)

    def update(self, seconds: float) -> bool:
        if turn := self.turn:
            key, taken = (self.race.round, turn.seat), len(turn.runner.steps)
            self._seen[key] = taken if turn.by_hand else min(taken, self._seen.get(key, 0))
        return False

    def seconds(self, motion: EventMotion[View], speed: float) -> float:
        match motion.event:
            case events.AllWalked(runners=runners):
                unseen = (len(self._unseen(seat, runner)) for seat, runner in enumerate(runners))
                return max(unseen) * _STEP_TOGETHER / speed
            case events.Passed() if self._ends_secrets(motion):
                return _HANDOVER_SECONDS
            case events.Kept() if not motion.drafted:
                return 0
            case events.CardPlayed(seat) | events.Stepped(seat) | events.Finished(seat):
                if self._waits(seat):
                    return 0
        return _SECONDS[type(motion.event)] / speed

    def prompt(self) -> Prompt:
        motion, turn = self.playback.motion, self.turn
        if turn:
            return prompts.ask(turn)
        prompt = prompts.commentary(self.race, motion.event if motion else None, self.roster.names)
        if motion and self._ends_secrets(motion):
            prompt.banner = _("Everyone may look now")
        return prompt

    def mat(self, seat: int) -> Mat:
        race, runner = self.race, self.race.runners[seat]
        left, figure = self.standing(seat)[0].steps_to_go, self.figures[seat]
        status = ""
        if race.phase is Phase.DRAFT and runner.kept > race.passes:
            status = _("has kept a card")
        elif race.phase is Phase.WALK and runner.done:
            status = _("is ready") if self._together else _("has walked")

        def piece(canvas: Canvas, at: complex) -> None:
            canvas.stamp(bugs.body(canvas.px(50), figure.paint, figure.robot), at + 3j, turn=-90)

        score, colour = (steps_to_go(left), INK) if left else (_("home!"), GAIN)
        return Mat(score, status, piece, colour, on_table=partial(self._on_table, seat))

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
        self.camera.draw_ground(canvas, self._ground.texture)
        table, outcome = self.camera.view(canvas), self.playback.outcome
        self._ground.draw(table, self._tracks, self._meeting)
        turn = None if self.playback.motion else self.turn
        if self._meeting:
            # Which side it is won from, or 0.
            side = round(copysign(1, self._tracks[outcome.winners[0]].end.real)) if outcome else 0
            table.stamp(self._ground.prize(table.px(112), side), 0)
        if turn:
            preview.draw_under(table, turn)
        for seat, figure in enumerate(self.figures):
            places = figure.places(*self.standing(seat))
            figure.draw(table, places | turn.dragged if turn and turn.seat == seat else places)
        if outcome:
            finish.draw_result(
                table, self.figures, self.race, self.playback.celebrated, self.stage.settings.calm
            )
            return
        for seat in self.race.seats:
            self._draw_cards(table, seat, turn if turn and turn.seat == seat else None)
        if turn:
            preview.draw_over(table, turn, self.figures, self.standing(turn.seat)[0])

    def _waits(self, seat: int) -> bool:
        """Whether a bug's steps are held back until all can walk together."""
        turn = self.turn
        return self._together and not (turn and turn.seat == seat and turn.by_hand)

    def _unseen(self, seat: int, runner: Runner) -> tuple[Part, ...]:
        return (
            runner.steps[self._seen.get((self.race.round, seat), 0) :] if self._waits(seat) else ()
        )

    def standing(self, seat: int) -> tuple[Bug, Part | None, float]:
        """A bug as it is seen, with the part that is stepping and how far that has got."""
        motion, runner = self.playback.motion, self.race.runners[seat]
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

    def _ends_secrets(self, motion: EventMotion[View]) -> bool:
        """Whether this is the last pass of a draft behind the curtain."""
        last = isinstance(motion.event, events.Passed) and motion.after.race.phase is Phase.WALK
        return last and hands_are_secret(self.roster)

    def _is_open(self, seat: int) -> bool:
        turn = self.turn
        if not self.playback.seated(seat):
            return False
        if not hands_are_secret(self.roster):
            return True
        return bool(turn and turn.seat == seat and not turn.curtained)

    def _draw_cards(self, canvas: Canvas, seat: int, turn: BugTurn | None) -> None:
        motion, figure, is_open = self.playback.motion, self.figures[seat], self._is_open(seat)
        if motion:
            lying = cards.moving_row(seat, self._tracks, motion, is_open)
        else:
            hand = (turn.view if turn else self.playback.view_of(seat)).hand if is_open else None
            lying = cards.row(figure.track, self.race.runners[seat], hand)
        choosable = [one.at for one in turn.choosable] if turn and not turn.stepping else []
        cards.draw_row(canvas, figure, lying, choosable, self.stage.input.hot)
