"""Switches: the option that is chosen is a raised token, and the others are only printed."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from sprites.icons import icon
from sprites.palette import BEECH, FELT, INK, PAPER, WHITE, Colour, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import middle
from worm_race.engine.widgets import BUTTON_HEIGHT, Widget

_CORNER, _TALL = 24, 72


@dataclass(kw_only=True, eq=False, repr=False)
class Option(Widget):
    """One position of a switch, with a sign, a label or both. A tall one has the sign on top."""

    chosen: bool
    sign: str = ""
    label: str = ""
    sign_size: float = 27
    letters: float = 19
    corner: float = _CORNER

    def size(self, canvas: Canvas) -> tuple[float, float]:
        return max(88, canvas.measure(self.label, Style(self.letters)) + 40), BUTTON_HEIGHT

    def draw(self, canvas: Canvas, hot: bool) -> None:
        box, at = self.box, middle(self.box)
        ink = INK if self.chosen else WHITE if hot else mix(PAPER, INK, 0.12)
        if self.chosen:
            canvas.chrome("button", box, _CORNER, mix(BEECH, WHITE, 0.4 * hot))
            at -= 1.5j
        elif hot:
            canvas.panel(box.inflate(-8, -8), WHITE, _CORNER - 4, opacity=0.14)
        style, room = Style(self.letters, ink, bold=True), box.width - 20
        words = sign = at
        if self.sign and self.label and box.height >= _TALL:
            sign, words = at - 14j, at + 23j
        elif self.sign and self.label:
            room -= self.sign_size
            sign -= min(room, canvas.measure(self.label, style)) / 2 + 3
            words += self.sign_size / 2 + 3
        if self.sign:
            canvas.stamp(icon(canvas.px(self.sign_size), self.sign, ink), sign)
        if self.label:
            canvas.text(self.label, words, style, CENTRE, room)


def place_options(options: Sequence[Option], groove: FRect) -> None:
    """With equal shares of it."""
    width = groove.width / len(options)
    for number, option in enumerate(options):
        option.box = FRect(groove.left + width * number, groove.top, width, groove.height)


def draw_groove(canvas: Canvas, box: FRect, colour: Colour = FELT) -> None:
    """Sunk, so the lamp shades its upper edge."""
    canvas.panel(box, mix(colour, INK, 0.6), _CORNER)
    canvas.panel(FRect(box.left + 1, box.top + 3, box.width - 1, box.height - 3), colour, _CORNER)
