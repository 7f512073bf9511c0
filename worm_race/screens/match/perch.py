"""The coach's own part of the screen: the owl, its speech bubble and its list of options."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from sprites.palette import INK, WHITE, mix
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.cards import draw_card
from worm_race.engine.geometry import box_at
from worm_race.screens.review import options
from worm_race.screens.review.options import Ranking, Row

ROWS, PITCH = 5, 46
_STRIP, _COLUMN, _OWL, _BUTTON, _MARGIN = 92, 316, 104, 50, 10
_SIZES, _LEADING, _PADDING = (19, 18, 17, 16, 15, 14, 13), 1.2, (28, 14)


class Speech(NamedTuple):
    """What the coach has to say."""

    mood: str
    lead: str
    """In bold."""
    rest: Sequence[str] = ()
    ranking: Ranking | None = None


class Perch:
    """A strip above the table or a column beside it. The table makes room, so nothing is hidden."""

    def __init__(self, canvas: Canvas, free: FRect, beside: bool, listing: bool) -> None:
        """`free` is what the bar and the mats leave of the screen."""
        self._beside, strip = beside, _STRIP * canvas.growth
        self.owl = FRect(free.right - _OWL - 4, free.top - 6, _OWL, _STRIP + 4)
        if beside:
            self.table = FRect(free.left, free.top, free.width - _COLUMN, free.height)
            self._speech = FRect(self.table.right, self.owl.bottom + 10, _COLUMN - _MARGIN, 0)
            self.card = FRect(self._speech.topleft, (self._speech.width, 0))
            self.card.height = listing * (options.HEADING + ROWS * PITCH + 34)
            self.card.bottom = free.bottom - 4
            self._speech.height = self.card.top - 8 - self._speech.top
        else:
            self.table = FRect(free.left, free.top + strip, free.width, free.height - strip)
            left = _MARGIN + 2 * (_BUTTON + 4)
            self._speech = FRect(left, free.top + 2, self.owl.left - 12 - left, strip - 8)
            self.card = FRect()

    def button(self, number: int, bubble: FRect | None) -> FRect:
        """Leftwards from the owl, or from the bubble that lies beside it."""
        right = bubble.left if bubble and not self._beside else self.owl.left
        at = complex(right - (_BUTTON + 4) * (number + 0.5), self.owl.centery)
        return box_at(at, _BUTTON, _BUTTON)

    def bubble(self, canvas: Canvas, speech: Speech) -> FRect:
        """As large as its words need."""
        lines, box = self._lines(canvas, speech), self._speech.copy()
        box.height = min(box.height, _height(lines) + _PADDING[1] + 8)
        if not self._beside:
            box.width = max(canvas.measure(*line) for line in lines) + _PADDING[0] + 8
            box.midright = self._speech.midright
        return box

    def list_box(self, rows: int) -> FRect:
        """Within its card."""
        height = options.HEADING + rows * PITCH
        return FRect(self.card.left + 22, self.card.top + 18, self.card.width - 44, height)

    def draw_bubble(self, canvas: Canvas, speech: Speech) -> None:
        box = self.bubble(canvas, speech)
        canvas.panel(box, WHITE, 20, lift=3)
        if self._beside:
            root, tip = complex(self.owl.left + 14, box.top + 2), 26 - 18j
            canvas.polygon([root, root + 26, root + tip], WHITE)
        else:
            root, tip = complex(*box.midright) - 3 - 11j, 22 + 6j
            canvas.polygon([root, root + 22j, root + tip], WHITE)
        lines = self._lines(canvas, speech)
        y = box.centery - _height(lines) / 2
        for text, style in lines:
            pitch = style.size * _LEADING
            canvas.text(text, complex(box.left + _PADDING[0] / 2 + 2, y + pitch / 2), style)
            y += pitch

    def draw_list(self, canvas: Canvas, ranking: Ranking, rows: Sequence[Row], lit: int) -> None:
        box = self.list_box(len(rows))
        draw_card(canvas, box.inflate(44, 36))
        ranking.draw(canvas, box, rows, PITCH, lit)

    def _lines(self, canvas: Canvas, speech: Speech) -> list[tuple[str, Style]]:
        """In the largest letters that fit. Each sentence begins a line, while there is room."""
        room = self._speech.inflate(-_PADDING[0] - 8, -_PADDING[1])
        for size in (size * canvas.growth for size in _SIZES):
            lead = Style(size, INK, bold=True, grows=False)
            rest = Style(size, mix(INK, WHITE, 0.1), grows=False)
            for parts in (speech.rest, [" ".join(speech.rest)] * bool(speech.rest)):
                styled = [(speech.lead, lead), *((part, rest) for part in parts)]
                lines = [
                    (line, s) for text, s in styled for line in canvas.wrapped(text, s, room.w)
                ]
                if _height(lines) <= room.height:
                    return lines
        return lines


def _height(lines: Sequence[tuple[str, Style]]) -> float:
    return sum(style.size * _LEADING for _text, style in lines)
