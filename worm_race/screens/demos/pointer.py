"""A hand that works a scene by the same presses and drags as a person."""

from collections.abc import Generator, Sequence
from itertools import pairwise

from worm_race.engine import devices, intents
from worm_race.engine.camera import Camera
from worm_race.engine.geometry import ease, middle
from worm_race.engine.scene import Scene
from worm_race.table.turn import Gesture

Routine = Generator[None, float, None]
"""It is sent the seconds of each frame."""
LOOK, _PRESS = 0.35, 0.14  # seconds
_BRISK = 1.6


class DemoPointer:
    """The pointer that a demo moves, on any scene that has a camera."""

    def __init__(self, scene: Scene, camera: Camera, at: complex) -> None:
        self._scene, self._stage, self._camera = scene, scene.stage, camera
        self.at = at
        self.pressed = self._dragged = False

    def make_all(self, gestures: Sequence[Gesture]) -> Routine:
        """And then go back to where it was."""
        rest = self.at
        for gesture in gestures:
            yield from self._wait(0.5)
            yield from self._make(gesture, steady=True)  # or the thing would be flicked on
        yield from self._glide(rest)
        yield from self._wait(0.6)

    def _make(self, gesture: Gesture, refused: bool = False, steady: bool = False) -> Routine:
        """One drag after another has no stop to look. A `steady` one rests before it lets go."""
        if not (target := self._find(gesture)):
            return
        brisk, self._dragged = self._dragged and bool(gesture.path), bool(gesture.path)
        yield from self._glide(target, _BRISK if brisk else 1)
        yield from self._wait(0 if brisk else LOOK)
        self._point(self._find(gesture) or target)  # the camera may have drifted
        self._press(True)
        yield from self._wait(_PRESS)
        yield from self._drag(gesture.path, gesture.seconds)
        if gesture.path and (steady or refused or gesture.pushes):
            yield from self._wait(2 * LOOK)
        if not (refused and gesture.pushes):
            self._press(False)

    def _find(self, gesture: Gesture) -> complex | None:
        target = gesture.target_among(self._scene.targets())
        return middle(target.box) if target else None

    def _drag(self, path: Sequence[complex], seconds: float) -> Routine:
        """Through every point, however long a frame is, since a swing counts its way round."""
        legs = list(pairwise([self._camera.to_table(self.at), *path]))
        length, behind, passed = sum(abs(b - a) for a, b in legs), 0.0, 0.0
        for start, end in legs:
            far = abs(end - start)
            while (
                passed < seconds and 0 <= (gone := length * ease(passed / seconds) - behind) < far
            ):
                self._point(self._camera.to_screen(start + (end - start) * gone / far))
                passed += yield
            behind += far
            self._point(self._camera.to_screen(end))

    def _glide(self, to: complex, speed: float = 1) -> Routine:
        yield from self._float(to, speed)
        self._point(to)

    def _float(self, to: complex, speed: float = 1) -> Routine:
        """Above the table, which does not notice."""
        start, passed = self.at, 0.0
        length = min(0.7, abs(to - start) ** 0.5 / 32) / speed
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
