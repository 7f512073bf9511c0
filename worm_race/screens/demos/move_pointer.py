"""The hand that makes a demo's moves."""

from collections.abc import Sequence
from itertools import takewhile

from games.contract import CHANCE, Move
from games.demo import Passage
from worm_race.engine.geometry import middle
from worm_race.screens.demos.pointer import LOOK, DemoPointer, Routine
from worm_race.table import bar
from worm_race.table.screen import TableScreen

_ASIDE = 10 + 34j
_PATIENCE = 4  # gestures in a row that make no move


class MovePointer(DemoPointer):
    """A pointer that makes given moves by the turn's own gestures."""

    def __init__(self, screen: TableScreen, moves: Sequence[Move]) -> None:
        """`moves` are all those of the demo."""
        self._screen, self._stage, self._moves = screen, screen.stage, list(moves)
        super().__init__(screen, screen.table.camera, self._rest)
        self.imposed: list[Move] = []
        """People's moves that the hand could not make, which were played without it."""

    @property
    def on_script(self) -> bool:
        return all(made == move for made, move in zip(self._made, self._moves, strict=False))

    def perform(self, passage: Passage) -> Routine:
        self._point(self.at)
        if passage.start < passage.end:
            yield from self._play_until(passage.end)
        if passage.refused:
            yield from self._be_refused(passage)
        elif hover := self._screen.places().get(passage.step.hover):
            yield from self._glide(middle(hover))
        else:
            yield from self._glide(self._rest)

    def show(self) -> Routine:
        """Make the moves, but for one that would clear the table. Alone, that is pointed at."""
        self._point(self.at)
        yield from self._play_until(len(self._moves), stays=True)
        turn, rest = self._screen.table.turn, self._moves[len(self._made) :]
        last = turn and turn.gesture(rest)
        at = self._find(last) if last and last.clears else None
        if turn and at is not None and rest[:-1]:
            yield from self._glide(at)
            turn.attempt(*rest[:-1])  # that press would have made these too
        shown = turn and turn.draft.can_undo
        yield from self._glide(self._rest if shown or at is None else at)

    @property
    def _made(self) -> list[Move]:
        turn = self._screen.table.turn
        return self._screen.match.moves + (turn.draft.moves if turn else [])

    @property
    def _rest(self) -> complex:
        """Beside the bar, where it points at nothing."""
        return complex(*bar.bar_box(self._stage.canvas).midright) + 44

    def _play_until(self, end: int, stays: bool = False) -> Routine:
        screen, fruitless = self._screen, 0
        while len(screen.match.history) < end:
            yield from self._settle()
            made, turn = len(self._made), screen.table.turn
            gesture = turn.gesture(self._moves[made:end]) if turn and self.on_script else None
            if gesture and gesture.clears and stays:
                break
            if gesture and fruitless < _PATIENCE:
                yield from self._make(gesture)
                fruitless = fruitless + 1 if len(self._made) == made else 0
                if gesture.path and self._chance_is_due(end):
                    self._impose(end)  # at once, so that dice fly on from the hand
                    yield from self._glide(self._rest)
            elif made < end or not self.on_script:
                self._impose(end)
                fruitless = 0
            else:
                break  # the draft waits for a later step to confirm it
        yield from self._settle()

    def _chance_is_due(self, end: int) -> bool:
        due = self._moves[len(self._made) : end][:1]
        return not self._screen.table.turn and self.on_script and [m.seat for m in due] == [CHANCE]

    def _impose(self, end: int) -> None:
        """A computer's moves, or chance's, or a person's in an order that no press makes."""
        live, played = self._screen.live, len(self._screen.match.history)
        start = len(self._made) if self.on_script else played
        seat = self._moves[start].seat
        run = list(takewhile(lambda move: move.seat == seat, self._moves[start:end]))
        if seat in live.people:
            self.imposed += run
        live.submit_script(self._moves[played:start] + run)

    def _be_refused(self, passage: Passage) -> Routine:
        assert passage.refused
        yield from self._settle()
        turn = self._screen.table.turn
        if gesture := turn and turn.gesture([passage.refused]):
            yield from self._make(gesture, refused=True)
        yield
        if turn:
            turn.refusal = passage.refusal
        if gesture and not self.pressed:
            yield from self._wait(LOOK)
            yield from self._float(self.at + _ASIDE)  # it would hide the cause

    def _settle(self) -> Routine:
        yield
        while self._screen.playback.busy or self._stage.guarding or self._camera.gliding:
            yield
