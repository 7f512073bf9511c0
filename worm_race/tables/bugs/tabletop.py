"""Bug Track's table in the match screen."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from games.bugs import events
from games.bugs.bug import CARDS
from games.bugs.moves import Deal
from games.bugs.race import Ending, Phase, Race, View
from games.contract import CHANCE, Event, Move, OfASeat, Outcome
from games.faults import Illegal
from games.live import LiveDraft, Viewer
from sprites.bugs import CARD
from sprites.palette import GAIN, INK
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_round, union
from worm_race.engine.physics.drawing import draw_bodies
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.table.playback import EventMotion, Playback, Presentation
from worm_race.table.prompt import Announcement, Mat, Prompt
from worm_race.table.remote import Page, Remote
from worm_race.table.roster import Roster
from worm_race.table.simultaneous import Offer, Simultaneous
from worm_race.table.tabletop import Tabletop
from worm_race.table.teaching import Action, ChanceSlots, Teachable
from worm_race.table.turn import Turn
from worm_race.tables.bugs import finish, layout, moods, preview, prompts, remote, rows
from worm_race.tables.bugs.board import Board
from worm_race.tables.bugs.cards import Cards
from worm_race.tables.bugs.choices import BUG, LAYOUT, STEPS, TABLE, WALKING, hands_are_secret
from worm_race.tables.bugs.figures import Figure
from worm_race.tables.bugs.grounds import BOUNDS, GROUNDS
from worm_race.tables.bugs.turn import BugTurn
from worm_race.tables.bugs.watching import Walks
from worm_race.words import _
from worm_race.words.phrases import all_of, steps_to_go

_SECONDS: dict[type[Event], float] = {
    events.Shuffled: 0.8,
    events.Dealt: 0.3,
    events.Kept: 0.2,
    events.Passed: 0.7,
    events.CardPlayed: 0.3,
    events.Stepped: 0.15,
    events.Finished: 0.1,
}
_HANDOVER_SECONDS = 1.5
_ROUND_A_BUG = 36
_A_NEAR_MISS = 2  # steps


class BugTabletop(Tabletop[View, BugTurn], Teachable, Simultaneous, Remote[View]):
    """The tracks, the bugs and their cards."""

    presentation = Presentation(
        shows_drafts=True,
        in_seat_order=True,
        unfolding=(OfASeat, events.AllWalked),
        sounds=dict.fromkeys(
            [events.Shuffled, events.Dealt, events.Kept, events.Passed, events.CardPlayed], "card"
        ),
        slow_look={WALKING.key: "together"},
    )

    def __init__(self, stage: Stage, playback: Playback[View], roster: Roster) -> None:
        super().__init__(stage, playback, roster)
        self.walks = Walks(playback, roster.look(WALKING) == "together")
        race, self._meeting = self.race, roster.look(LAYOUT) == "meeting"
        self._ground = GROUNDS[str(roster.look(TABLE))]
        levels = race.runners[0].start.levels
        self._tracks = layout.lay_out(len(race.runners), levels, race.cards, self._meeting)
        self._piles = layout.lay_piles(self._tracks, self._meeting)
        self._whole = self._piles.box.unionall([track.box for track in self._tracks])
        self.figures = [
            Figure(track, roster.paints[seat], self._ground.is_robot(roster.look(BUG, seat)))
            for seat, track in enumerate(self._tracks)
        ]
        self.camera = Camera(BOUNDS, closest=2.6)
        prize = self._ground.prize if self._meeting else None
        self.board = Board(stage, self.camera, self.figures, self.walks.bugs(), prize)
        self.cards = Cards(playback, roster, self.walks, self.figures, self._piles)
        self._moods: list[moods.Mood] = []
        self._fresh = True
        self._first: Race | None = None
        self._start_afresh()
        playback.after_a_jump.append(self._start_afresh)

    @property
    def race(self) -> Race:
        return self.walks.race

    def new_turn(self, draft: LiveDraft[View]) -> BugTurn:
        turn = BugTurn(self, draft, self.figures[draft.seat], self.board.walkers[draft.seat])
        if self._fresh and not turn.remote:  # the table opens with the cards already in hand
            self.cards.update(math.inf, turn)
        return turn

    def subject(self) -> FRect:
        """A demo frames what it likes."""
        if (turn := self.turn) and turn.by_hand and not self.roster.teaching:
            return turn.figure.track.close_up(turn.runner.start)
        if self.ended:  # the cards have been put away
            ends = [track.board.inflate(50, 0) for track in self._tracks]
            return self._whole if self._photo_finish else union(ends)
        return self._whole

    def targets(self) -> list[Target]:
        return self.board.pokes()

    def places(self) -> dict[str, FRect]:
        turn, tracks = self.turn, enumerate(self._tracks)
        now = [turn.track if turn and turn.seat == seat else track for seat, track in tracks]
        return layout.places(now, self.walks.bugs())

    def action(self, before: View, after: View) -> Action:
        if after.race.outcome:
            return Action([self._whole])
        walks, cards = [], []
        for track, was, now in zip(
            self._tracks, before.race.runners, after.race.runners, strict=True
        ):
            if was.bug != now.bug:
                ends = [*track.places(was.bug).values(), *track.places(now.bug).values()]
                walks.append(box_round(ends, _ROUND_A_BUG))
            if was != now:
                cards.append(track.row)
        return Action(walks, cards)

    def considered(self, view: View, seat: int, refusal: Illegal | None) -> list[FRect]:
        track, bug = self._tracks[seat], view.race.runners[seat].bug
        return [box_round(track.places(bug).values(), _ROUND_A_BUG), track.row]

    def offers(self, seat: int) -> list[Offer]:
        """Secret hands are drafted in turn, behind the curtain."""
        view = self.playback.view_of(seat)
        drafting = view.race.phase is Phase.DRAFT
        if hands_are_secret(self.roster) if drafting else self.roster.look(STEPS, seat) == "hand":
            return []
        return rows.offers(seat, self._tracks[seat], view)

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

    def page(self, seat: int, viewer: Viewer[View], turn: Turn[View] | None) -> Page:
        if isinstance(turn, BugTurn):
            return remote.choosing(turn)
        return remote.waiting(self.figures[seat], seat, viewer.view)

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
            canvas.stamp(figure.card(kinds[choice], None, canvas.scale * 56 / CARD), at)

        def deal(chosen: Sequence[int]) -> Move:
            return Deal(CHANCE, to, tuple(kinds[choice] for choice in chosen))

        title = _("Set {name}'s cards").format(name=self.roster.name(to))
        return ChanceSlots(title, tuple(map(kinds.index, move.cards)), len(kinds), paint, deal)

    def update(self, seconds: float) -> bool:
        self.walks.follow(self.turn)
        bugs, was, self._fresh = self.walks.bugs(), self._moods, False
        self._moods = moods.of_all(self.race, bugs)
        moved = self.cards.update(seconds, self.turn) | self.board.update(seconds, bugs)
        return moved or was != self._moods

    def seconds(self, motion: EventMotion[View], speed: float) -> float:
        self.walks.follow(self.turn)
        match motion.event:
            case events.AllWalked() as ending:
                return self.walks.seconds(ending) / speed
            case events.Passed() if self._ends_secrets(motion):
                return _HANDOVER_SECONDS
            case events.Kept() if not motion.drafted:
                return 0
            case events.CardPlayed(seat) | events.Stepped(seat) | events.Finished(seat):
                if self.walks.waits(seat):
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
        left, mood = self.board.walkers[seat].bug.steps_to_go, self._moods[seat]
        status = ""
        if race.phase is Phase.DRAFT and runner.kept > race.passes:
            status = _("has kept a card")
        elif race.phase is Phase.WALK and runner.done:
            status = _("is ready") if self.walks.together else _("has walked")
        score, colour = (steps_to_go(left), INK) if left else (_("home!"), GAIN)
        portrait = partial(self.figures[seat].draw_portrait, self.board.mood(seat, mood))
        on_table = partial(self._on_table, seat)
        return Mat(score, status, score_colour=colour, on_table=on_table, portrait=portrait)

    def hand(self, view: View) -> list[Callable[[Canvas, complex], None]]:
        return self.cards.small(view)

    def to_go(self, seat: int) -> int | None:
        return self.race.runners[seat].bug.steps_to_go

    def announcement(self, outcome: Outcome) -> Announcement:
        who, alone = all_of(map(self.roster.name, outcome.winners)), len(outcome.winners) == 1
        why = _(self._ground.glory if self._meeting and alone else self._ground.fame).format(
            who=who
        )
        if self._photo_finish:
            why = _("Photo finish: the legs decide.") + " " + why
        spot = self.camera.to_screen(self._tracks[outcome.winners[0]].end)
        return Announcement(why, spot, banner=not self._photo_finish)

    def moment(self, before: View, after: View) -> FRect:
        """The bugs that get home, or all but."""
        runners = zip(self._tracks, before.race.runners, after.race.runners, strict=True)
        spots = [
            spot
            for track, was, now in runners
            if now.bug.steps_to_go <= _A_NEAR_MISS
            for spot in (track.end, *track.places(was.bug).values())
        ]
        return box_round(spots, 2 * _ROUND_A_BUG)

    def draw_figure(self, seat: int, first: bool, canvas: Canvas) -> None:
        self.figures[seat].draw_standing(self._moods[seat], canvas)

    def draw_physics(self, canvas: Canvas) -> None:
        draw_bodies(self.camera.view(canvas), self.board.world.pieces.values())

    def draw(self, canvas: Canvas) -> None:
        board, turn, playback = self.board, self.turn, self.playback
        self._ground.draw(canvas, self.camera, self._tracks, self._piles, self._meeting)
        table, outcome, calm = self.camera.view(canvas), playback.outcome, self.stage.settings.calm
        winners = outcome.winners if outcome else ()
        if playback.celebrated:
            self._first = self._first or playback.past[0].before.race
            share = 1 if calm else min(1, playback.celebrated)
            finish.draw_footprints(table, self.figures, self.race, self._first, share)
        if board.prize:
            first = self._tracks[winners[0]] if winners else None
            self._ground.draw_prize(table, board.prize.at, first)
        if turn and not playback.motion:
            preview.draw_under(table, turn, board.walkers[turn.seat].bug)
        for seat, mood in enumerate(self._moods):
            lit = preview.lit(turn) if turn and turn.seat == seat else ()
            dances = seat in winners and playback.busy and not calm
            board.draw_bug(table, seat, mood, lit, playback.celebrated if dances else 0)
        self.cards.draw_piles(table)
        if outcome:
            finish.draw_result(table, self.figures, self.race, playback.celebrated, calm)
            return
        self.cards.draw_rows(table, turn, turn.hot if turn else "")
        if turn and not playback.motion:
            board.draw_glove(table, turn.seat)
            preview.draw_over(canvas, turn, self.figures)

    def _start_afresh(self) -> None:
        self.walks.restart()
        self.board.put(bugs := self.walks.bugs())
        self.cards.update(math.inf, None)
        self._moods, self._fresh = moods.of_all(self.race, bugs), True

    @property
    def _photo_finish(self) -> bool:
        return bool((outcome := self.race.outcome) and outcome.reason is Ending.PHOTO_FINISH)

    def _on_table(self, seat: int) -> list[FRect]:
        track = self._tracks[seat]
        parts = track.places(self.board.walkers[seat].bug).values()
        return [box_round(parts, 20), box_round([track.end], 56)]

    def _ends_secrets(self, motion: EventMotion[View]) -> bool:
        """Whether this is the last pass of a draft behind the curtain."""
        last = isinstance(motion.event, events.Passed) and motion.after.race.phase is Phase.WALK
        return last and hands_are_secret(self.roster)
