"""The hand that makes a demo's moves, by the same presses and drags as a person."""

from collections.abc import Generator, Sequence
from itertools import takewhile

from games.contract import Move
from games.demo import Passage
from worm_race.engine import devices, intents
from worm_race.engine.camera import Camera
from worm_race.engine.geometry import ease, middle
from worm_race.engine.scene import Scene
from worm_race.table import bar
from worm_race.table.screen import TableScreen
from worm_race.table.tabletop import Gesture

Acting = Generator[None, float, None]
"""It is sent the seconds of each frame."""

_LOOK, _PRESS, _DRAG_PACE = 0.35, 0.14, 150  # seconds, seconds, units a second
_ASIDE = 30 + 24j
_PATIENCE = 4  # gestures in a row that make no move


class Pointer:
    """A hand on any scene that has a camera."""

    def __init__(self, scene: Scene, camera: Camera, at: complex) -> None:
        self._scene, self._stage, self._camera = scene, scene.stage, camera
        self.at = at
        self.pressed = False

    def _make(self, gesture: Gesture, refused: bool = False) -> Acting:
        if not gesture.target:
            for spot in gesture.path:
                yield from self._glide(self._camera.to_screen(spot))
            return
        if not (target := self._find(gesture)):
            return
        yield from self._glide(target)
        yield from self._wait(_LOOK)
        self._point(self._find(gesture) or target)  # the camera may have drifted
        self._press(True)
        yield from self._wait(_PRESS)
        yield from self._drag(gesture.path)
        if not (refused and gesture.pushes):
            self._press(False)

    def _find(self, gesture: Gesture) -> complex | None:
        box = gesture.box_among(self._scene.targets())
        return middle(box) if box else None

    def _drag(self, path: Sequence[complex]) -> Acting:
        """Through every point, however long a frame is, since each may lay a step."""
        to_screen, owed = self._camera.to_screen, 0.0
        for spot in path:
            pace = max(_DRAG_PACE, abs(to_screen(spot) - self.at) / 0.9)
            while (far := abs(gap := to_screen(spot) - self.at)) > pace * owed:
                self._point(self.at + gap / far * pace * owed)
                owed = yield
            owed -= far / pace
            self._point(to_screen(spot))
        yield from self._wait(_LOOK * 2 * bool(path))

    def _glide(self, to: complex) -> Acting:
        yield from self._float(to)
        self._point(to)

    def _float(self, to: complex) -> Acting:
        """Above the table, which does not notice."""
        start, passed = self.at, 0.0
        length = min(0.7, abs(to - start) ** 0.5 / 32)
        while passed < length:
            self.at = start + (to - start) * ease(passed / length)
            passed += yield
        self.at = to

    def _wait(self, seconds: float) -> Acting:
        while seconds > 0:
            seconds -= yield

    def _point(self, at: complex) -> None:
        self.at = at
        self._stage.handle(
            intents.Point(at * self._stage.canvas.scale, self.pressed, device=devices.MOUSE)
        )

    def _press(self, down: bool) -> None:
        self.pressed = down
        self._stage.handle(
            (intents.Grab if down else intents.Drop)(self.at * self._stage.canvas.scale)
        )


class Performer(Pointer):
    def __init__(self, screen: TableScreen, moves: Sequence[Move]) -> None:
        """`moves` are all those of the demo."""
        self._screen, self._stage, self._moves = screen, screen.stage, list(moves)
        super().__init__(screen, screen.table.camera, self._rest)
        self.imposed: list[Move] = []
        """People's moves that the hand could not make, which were played without it."""

    @property
    def on_script(self) -> bool:
        return all(made == move for made, move in zip(self._made, self._moves, strict=False))

    def perform(self, passage: Passage) -> Acting:
        self._point(self.at)
        if passage.start < passage.end:
            yield from self._play_until(passage.end)
        if passage.refused:
            yield from self._be_refused(passage)
        elif hover := self._screen.places().get(passage.step.hover):
            yield from self._glide(middle(hover))
        else:
            yield from self._glide(self._rest)

    @property
    def _made(self) -> list[Move]:
        draft = self._screen.flow.draft
        return self._screen.match.moves + (draft.moves if draft else [])

    @property
    def _rest(self) -> complex:
        return complex(*bar.bar_box(self._stage.canvas).midright) - 5 - 16j

    def _play_until(self, end: int) -> Acting:
        screen, fruitless = self._screen, 0
        while len(screen.match.history) < end:
            yield from self._settle()
            made, turn = len(self._made), screen.table.turn
            gesture = turn.gesture(self._moves[made:end]) if turn and self.on_script else None
            if gesture and fruitless < _PATIENCE:
                yield from self._make(gesture)
                fruitless = fruitless + 1 if len(self._made) == made else 0
            elif made < end or not self.on_script:
                self._impose(end)
                fruitless = 0
            else:
                break  # the draft waits for a later step to confirm it
        yield from self._settle()

    def _impose(self, end: int) -> None:
        """A computer's moves, or chance's, or a person's in an order that no press makes."""
        flow, played = self._screen.flow, len(self._screen.match.history)
        start = len(self._made) if self.on_script else played
        seat = self._moves[start].seat
        run = list(takewhile(lambda move: move.seat == seat, self._moves[start:end]))
        self.imposed += run if flow.seated(seat) else []
        flow.impose(self._moves[played:start] + run)

    def _be_refused(self, passage: Passage) -> Acting:
        assert passage.refused
        yield from self._settle()
        turn = self._screen.table.turn
        if gesture := turn and turn.gesture([passage.refused]):
            yield from self._make(gesture, refused=True)
        yield
        self._screen.flow.refusal = passage.refusal
        if gesture and not self.pressed:
            yield from self._wait(_LOOK)
            yield from self._float(self.at + _ASIDE)  # it would hide the cause

    def _settle(self) -> Acting:
        yield
        flow, table = self._screen.flow, self._screen.table
        while flow.beat or self._stage.guarding or table.camera.gliding or table.celebrate(0):
            yield
