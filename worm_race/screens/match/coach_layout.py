"""The coach's own part of the screen: the owl, its speech bubble and its list of options."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from sprites.palette import INK, WHITE, mix
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.cards import draw_card
from worm_race.engine.geometry import box_at
from worm_race.screens.review import options
from worm_race.screens.review.options import Ranking, Row

ROWS, PITCH = 5, 46
_STRIP, _COLUMN, _OWL, _BUTTON, _PICTURE, _MARGIN = 100, 316, 104, 50, 64, 10
_LARGEST, _SMALLEST, _LEADING, _PADDING = 19, 12, 1.2, (28, 14)


class Speech(NamedTuple):
    """What the coach has to say."""

    mood: str
    lead: str
    """In bold."""
    rest: Sequence[str] = ()
    ranking: Ranking | None = None
    pictures: Sequence[Callable[[Canvas, complex], None]] = ()
    """Of what it speaks of, if that has left the table."""


class CoachLayout:
    """A strip above the table or a column beside it. The table makes room, so nothing is hidden."""

    def __init__(self, canvas: Canvas, free: FRect, beside: bool, listing: bool) -> None:
        """`free` is what the bar and the mats leave of the screen."""
        self._beside, strip = beside, _STRIP * canvas.growth
        self.owl = FRect(free.right - _OWL - 4, free.top - 6, _OWL, _OWL - 6)
        if beside:
            self.table = FRect(free.left, free.top, free.width - _COLUMN, free.height)
            self._speech = FRect(self.table.right, self.owl.bottom + 10, _COLUMN - _MARGIN, 0)
            self.card = FRect(self._speech.topleft, (self._speech.width, 0))
            self.card.height = options.HEADING + ROWS * PITCH + 34 if listing else 0
            self.card.bottom = free.bottom - 4
            self._speech.height = self.card.top - 8 - self._speech.top
        else:
            self.table = FRect(free.left, free.top + strip, free.width, free.height - strip)
            left = _MARGIN + 2 * (_BUTTON + 4)
            self._speech = FRect(left, free.top + 12, self.owl.left - 12 - left, strip - 16)
            self.card = FRect()

    def button(self, number: int, bubble: FRect | None) -> FRect:
        """Leftwards from the owl, or from the bubble that lies beside it."""
        right = bubble.left if bubble and not self._beside else self.owl.left
        y = self.owl.centery if self._beside else self._speech.centery
        at = complex(right - (_BUTTON + 4) * (number + 0.5), y)
        return box_at(at, _BUTTON, _BUTTON)

    def bubble(self, canvas: Canvas, speech: Speech) -> FRect:
        """As large as its words and pictures need."""
        lines, box, taken = self._lines(canvas, speech), self._speech.copy(), self._gallery(speech)
        height = max(_height(lines) + taken.imag, _PICTURE * bool(taken) - 8)
        box.height = min(box.height, height + _PADDING[1] + 8)
        if not self._beside:
            box.width = max(canvas.measure(*line) for line in lines) + taken.real + _PADDING[0] + 8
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
        lines, taken = self._lines(canvas, speech), self._gallery(speech)
        left = box.left + _PADDING[0] / 2 + 2
        first = complex(left + _PICTURE / 2 - 4, box.top + 40 if self._beside else box.centery)
        for number, paint in enumerate(speech.pictures if taken else ()):
            paint(canvas, first + _PICTURE * number)
        at = complex(left + taken.real, box.centery + (taken.imag - _height(lines)) / 2)
        for text, style in lines:
            canvas.text(text, at + style.size * _LEADING / 2 * 1j, style)
            at += style.size * _LEADING * 1j

    def draw_list(self, canvas: Canvas, ranking: Ranking, rows: Sequence[Row], lit: int) -> None:
        box = self.list_box(len(rows))
        draw_card(canvas, box.inflate(44, 36))
        ranking.draw(canvas, box, rows, PITCH, lit)

    def _gallery(self, speech: Speech) -> complex:
        """The room that its pictures take from the words. A list leaves them none."""
        if self._beside:
            return _PICTURE * 1j * bool(speech.pictures and not self.card.height)
        return _PICTURE * len(speech.pictures) + 6 * bool(speech.pictures)

    def _lines(self, canvas: Canvas, speech: Speech) -> list[tuple[str, Style]]:
        """In the largest letters that fit. Each sentence begins a line, while there is room."""
        taken = self._gallery(speech)
        room = self._speech.inflate(-_PADDING[0] - 8 - taken.real, -_PADDING[1] - taken.imag)
        for size in range(round(_LARGEST * canvas.growth), _SMALLEST - 1, -1):
            lead = Style(size, INK, bold=True, grows=False)
            rest = Style(size, mix(INK, WHITE, 0.1), grows=False)
            for parts in (speech.rest, [" ".join(speech.rest)] if speech.rest else []):
                styled = [(speech.lead, lead), *((part, rest) for part in parts)]
                lines = [
                    (line, s) for text, s in styled for line in canvas.wrapped(text, s, room.w)
                ]
                if _height(lines) <= room.height:
                    return lines
        return lines


def _height(lines: Sequence[tuple[str, Style]]) -> float:
    return sum(style.size * _LEADING for _text, style in lines)
