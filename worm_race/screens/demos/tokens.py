"""The buttons of Learn and of demos, whose pictures tell them apart before their words are read."""

from dataclasses import dataclass

from pygame import FRect

from sprites.icons import icon
from sprites.palette import ACCENT, BEECH, INK, STONE, WHITE, Colour, mix
from worm_race.engine.canvas import CENTRE, LEFT, Canvas, Style
from worm_race.engine.widgets import Button


@dataclass(kw_only=True, eq=False, repr=False)
class Token(Button):
    """A wooden button with a sign before its label."""

    sign: str = ""
    note: str = ""
    """What it does, in smaller letters under the label."""
    colour: Colour = BEECH
    letters: float = 20

    def draw(self, canvas: Canvas, hot: bool) -> None:
        box, colour = self.box, ACCENT if self.main else self.colour
        colour = STONE if not self.enabled else mix(colour, WHITE, 0.4) if hot else colour
        canvas.chrome("button", box, 24, colour)
        words = box.inflate(-20, -8).move(0, -1.5)
        if self.sign:
            side = min(44, box.height / 2)
            at = complex(box.left + side * 1.1 if self.label else box.centerx, words.centery)
            canvas.stamp(icon(canvas.px(side), self.sign, INK), at)
            left = at.real + side * (0.95 if self.note else 0.65)
            words = FRect(left, words.top, words.right - left, words.height)
        style = Style(self.letters, bold=True)
        if self.note:
            top = FRect(words.left, words.top + 6, words.width, words.height * 0.42)
            under = FRect(top.left, top.bottom, top.width, words.bottom - top.bottom - 6)
            canvas.paragraph(self.label, top, style, LEFT)
            canvas.paragraph(self.note, under, Style(17), LEFT)
        elif self.label:
            canvas.paragraph(self.label, words, style, CENTRE)
