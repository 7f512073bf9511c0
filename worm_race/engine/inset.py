"""A stage inside a scene, so that a whole screen can be shown with controls round it."""

from msgspec.structs import replace
from pygame import FRect

from sprites.palette import INK, Colour
from worm_race.engine import devices, intents
from worm_race.engine.canvas import Canvas
from worm_race.engine.frame import Fill
from worm_race.engine.geometry import xy
from worm_race.engine.intents import Intent
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage

Placed = intents.Point | intents.Grab | intents.Drop


class _Inner(Stage):
    """The stage in an inset."""

    fades = False

    @property
    def speed(self) -> float:
        """The scene round it has a pace of its own."""
        return 1


class Inset:
    """A second stage, shown in a box of the first."""

    def __init__(self, outer: Stage) -> None:
        self._outer = outer
        self.box = FRect()
        self.stage = _Inner((16, 9), outer.worker, outer.settings)
        self.stage.sounds, self.stage.devices = outer.sounds, outer.devices
        self.stage.physics = outer.physics

    def arrange(self, box: FRect) -> None:
        scale, self.box = self._outer.canvas.scale, box
        x, y, right, bottom = (round(edge * scale) for edge in (*box.topleft, *box.bottomright))
        self.stage.refresh((x, y, max(1, right - x), max(1, bottom - y)))

    def show(self, scene: Scene, by_hand: bool = False) -> None:
        """`by_hand` if the person is to act on it."""
        self.stage.quit()
        by_keys = self._outer.input.by_keys and by_hand
        self.stage.input.device = self._outer.input.device if by_keys else devices.MOUSE
        self.stage.input.pointer = None
        self.stage.push(scene)
        self.update(0)

    def outside(self, point: complex) -> complex:
        """From the inner stage's units to the outer one's."""
        return self.stage.canvas.pixel(point) / self._outer.canvas.scale

    def outer_box(self, box: FRect) -> FRect:
        start, end = (self.outside(complex(*corner)) for corner in (box.topleft, box.bottomright))
        return FRect(xy(start), xy(end - start))

    def take(self, intent: Intent) -> bool:
        """Handle an intent, unless it is the pointer's and is meant for what lies round."""
        outer = self._outer
        self.stage.density = outer.density
        if isinstance(intent, Placed) and intent.at is not None:
            at = intent.at / outer.canvas.scale
            over = self.box.collidepoint(xy(at)) and all(t.distance(at) for t in outer.overlays())
            if outer.input.busy or not (over or self.stage.input.busy):
                return False
            intent = replace(intent, at=intent.at - self.stage.canvas.pixel(0))
        outer.input.reset()
        outer.input.device = intent.device or outer.input.device
        self.stage.handle(intent)
        return True

    def update(self, seconds: float) -> bool:
        return self.stage.update(seconds)

    def draw(self, canvas: Canvas, ground: Colour = INK) -> None:
        """With a dark ground round it, which covers whatever sticks out."""
        (x, y, across, down), (width, height) = self.stage.canvas.area, self._outer.size
        canvas.frame += self.stage.frame()
        for margin in [
            (0, 0, width, y),
            (0, y + down, width, height),
            (0, y, x, down),
            (x + across, y, width, down),
        ]:
            canvas.frame.append(Fill(margin, ground))
