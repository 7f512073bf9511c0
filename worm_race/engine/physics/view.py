"""The physics view: whether tables draw their bodies, and how fast time passes meanwhile."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sprites.palette import INK, PAPER, WHITE
from worm_race.engine.canvas import LEFT, Canvas, Style
from worm_race.engine.physics.drawing import BODY, CONTACT, JOINT, SPRING
from worm_race.engine.physics.world import TICK
from worm_race.engine.widgets import Button, Painted, Widget, place_row
from worm_race.words import N_, _

_PACES = {1.0: "1×", 1 / 4: "1/4×", 1 / 16: "1/16×", 0.0: "0×"}
_KEY = [(BODY, N_("Body")), (JOINT, N_("Joint")), (SPRING, N_("Spring")), (CONTACT, N_("Contact"))]
_SIZE, _ABOVE_THE_MATS = (452, 68), 94


class PhysicsView:
    """The switch that draws bodies over the art, with slow motion and single steps."""

    def __init__(self) -> None:
        self.shown = False
        self._pace, self._owed = 1.0, 0.0
        self.shortcuts: dict[str, Callable[[], None]] = {
            "physics": self.toggle,
            "slower": self._slow_down,
            "tick": self._step,
        }

    def toggle(self) -> None:
        self.shown, self._pace = not self.shown, 1.0

    def passed(self, seconds: float) -> float:
        """The time that passes on a table in so many real seconds."""
        owed, self._owed = self._owed, 0
        return seconds * self._pace + owed

    def widgets(self, canvas: Canvas) -> list[Widget]:
        box = FRect((8, canvas.box.bottom - _ABOVE_THE_MATS - _SIZE[1]), _SIZE)
        buttons = [
            Button(name="slower", label=_PACES[self._pace], width=84),
            Button(name="tick", label=_("One step"), icon="next"),
            Button(name="physics", label=_("Hide the physics"), icon="close"),
        ]
        for button in buttons:
            button.shortcut, button.press = button.name, self.shortcuts[button.name]
            button.colour, button.guarded, button.interrupts = PAPER, False, True
        place_row(canvas, buttons, complex(box.right - 216, box.centery), LEFT, gap=6)
        beside = FRect(box.topleft, (buttons[0].box.left - box.left, box.height))
        key = Painted(name="physics key", box=beside, paint=partial(_paint_key, box))
        return [key, *buttons]

    def _slow_down(self) -> None:
        paces = list(_PACES)
        self._pace = paces[(paces.index(self._pace) + self.shown) % len(paces)]

    def _step(self) -> None:
        if self.shown:
            self._pace, self._owed = 0.0, self._owed + TICK


def _paint_key(box: FRect, canvas: Canvas, at: complex, hot: bool) -> None:
    canvas.panel(box, INK, 22, lift=2)
    for number, (colour, name) in enumerate(_KEY):
        spot = complex(box.left + 22 + 104 * (number // 2), box.top + 23 + 26 * (number % 2))
        canvas.disc(spot, 6, colour)
        canvas.text(_(name), spot + 12, Style(16, WHITE), room=84)
