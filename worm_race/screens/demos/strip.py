"""The strip along the top of a demo's caption, which shows how far it has got."""

from dataclasses import dataclass

from pygame import FRect

from sprites.palette import GAIN, SOFT_INK, WALNUT, Colour
from worm_race.engine.canvas import RIGHT, Canvas, Style
from worm_race.engine.geometry import clamp
from worm_race.words import _

HEIGHT = 24
_WORDS = Style(16, SOFT_INK, bold=True, grows=False)
_TO_COME: Colour = (214, 196, 160)
_TITLE, _LONGEST_STEP = 290, 64


@dataclass(frozen=True)
class Strip:
    """A dash for each step, between the demo's title and the step's number."""

    band: FRect
    steps: int

    @property
    def box(self) -> FRect:
        """Round the dashes, and tall enough to press."""
        room = self.band.width - 2 * (_TITLE + 34)
        width = min(room, _LONGEST_STEP * self.steps)
        return FRect(self.band.centerx - width / 2, 0, width, 54)

    def step_at(self, at: complex) -> int:
        box = self.box
        return int(clamp((at.real - box.left) / box.width * self.steps, 0, self.steps - 1))

    def draw(self, canvas: Canvas, title: str, index: int, pointed: int | None) -> None:
        box, y = self.box, self.band.top + 17
        pitch = box.width / self.steps
        for step in range(self.steps):
            height = 13 if step == pointed else 7
            dash = FRect(box.left + pitch * step, y - height / 2, max(2, pitch - 4), height)
            colour = WALNUT if step == pointed else GAIN if step <= index else _TO_COME
            canvas.panel(dash, colour, 4)
        canvas.text(title, complex(self.band.left + 24, y), _WORDS, room=_TITLE)
        words = _("Step {n} of {all}") if pointed is None else _("Go to step {n}")
        count = words.format(n=(index if pointed is None else pointed) + 1, all=self.steps)
        canvas.text(count, complex(self.band.right - 24, y), _WORDS, RIGHT, _TITLE)
