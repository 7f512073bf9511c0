"""A hand that works a scene by the same presses and drags as a person."""

from collections.abc import Generator, Sequence

from worm_race.engine import devices, intents
from worm_race.engine.camera import Camera
from worm_race.engine.geometry import ease, middle
from worm_race.engine.scene import Scene
from worm_race.table.turn import Gesture

Routine = Generator[None, float, None]
"""It is sent the seconds of each frame."""
LOOK, _PRESS, _DRAG_PACE = 0.35, 0.14, 150  # seconds, seconds, units a second


class DemoPointer:
    """The pointer that a demo moves, on any scene that has a camera."""

    def __init__(self, scene: Scene, camera: Camera, at: complex) -> None:
        self._scene, self._stage, self._camera = scene, scene.stage, camera
        self.at = at
        self.pressed = False

    def make_all(self, gestures: Sequence[Gesture]) -> Routine:
        """And then go back to where it was."""
        rest = self.at
        for gesture in gestures:
            yield from self._wait(0.5)
            yield from self._make(gesture)
        yield from self._glide(rest)
        yield from self._wait(0.6)

    def _make(self, gesture: Gesture, refused: bool = False) -> Routine:
        if not gesture.target:
            for spot in gesture.path:
                yield from self._glide(self._camera.to_screen(spot))
            return
        if not (target := self._find(gesture)):
            return
        yield from self._glide(target)
        yield from self._wait(LOOK)
        self._point(self._find(gesture) or target)  # the camera may have drifted
        self._press(True)
        yield from self._wait(_PRESS)
        yield from self._drag(gesture.path)
        if not (refused and gesture.pushes):
            self._press(False)

    def _find(self, gesture: Gesture) -> complex | None:
        target = gesture.target_among(self._scene.targets())
        return middle(target.box) if target else None

    def _drag(self, path: Sequence[complex]) -> Routine:
        """Through every point, however long a frame is, since each may lay a step."""
        to_screen, owed = self._camera.to_screen, 0.0
        for spot in path:
            pace = max(_DRAG_PACE, abs(to_screen(spot) - self.at) / 0.9)
            while (far := abs(gap := to_screen(spot) - self.at)) > pace * owed:
                self._point(self.at + gap / far * pace * owed)
                owed = yield
            owed -= far / pace
            self._point(to_screen(spot))
        yield from self._wait(LOOK * 2 * bool(path))

    def _glide(self, to: complex) -> Routine:
        yield from self._float(to)
        self._point(to)

    def _float(self, to: complex) -> Routine:
        """Above the table, which does not notice."""
        start, passed = self.at, 0.0
        length = min(0.7, abs(to - start) ** 0.5 / 32)
        while passed < length:
            self.at = start + (to - start) * ease(passed / length)
            passed += yield
        self.at = to

    def _wait(self, seconds: float) -> Routine:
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
