"""The wooden rail above the mats, on which a recording's steps lie as cards."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from games.demo import Passage
from sprites.palette import ALARM, INK, PAPER, SAND, WALNUT, WHITE
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import clamp, middle
from worm_race.engine.widgets import Painted, Token, Widget
from worm_race.table import mats
from worm_race.words.phrases import printable

GAP, BUTTON = 6, 204
_HEIGHT, _NARROWEST, _WIDEST = 74, 56, 210


def box(canvas: Canvas) -> FRect:
    """Clear of the warnings that stand on the mats."""
    bottom = mats.boxes(canvas, 1)[0].top - mats.WARNING
    return FRect(8, bottom - _HEIGHT, canvas.box.width - 16, _HEIGHT)


def inside(canvas: Canvas) -> FRect:
    return box(canvas).inflate(-18, -16)


def above(canvas: Canvas, area: FRect) -> FRect:
    """What the rail leaves of a table's area."""
    return FRect(area.left, area.top, area.width, box(canvas).top - area.top)


def draw(canvas: Canvas) -> None:
    canvas.chrome("rail", box(canvas), 16)


def cut(room: FRect, width: float) -> FRect:
    """Take a box off the right end of the room."""
    room.width -= width + GAP
    return FRect(room.right + GAP, room.top, width, room.height)


class Cards:
    """The cards of the steps that are ended. If not all fit, a button leafs back through them."""

    def __init__(self, choose: Callable[[int], None]) -> None:
        self._choose = choose
        self.later = 0
        """How many steps come after the last card."""

    def widgets(self, passages: list[Passage], room: FRect) -> list[Widget]:
        """From the left of the room."""
        widgets, left, count = list[Widget](), room.left, len(passages)
        pitch = clamp(room.width / max(1, count), _NARROWEST + GAP, _WIDEST)
        shown = range(count)
        if count > (fit := int(room.width / (_NARROWEST + GAP))):
            last = max(fit - 1, count - self.later)
            shown = range(last - fit + 1, last)
            leaf = partial(setattr, self, "later", count - shown.start if shown.start else 0)
            sign = "previous" if shown.start else "next"
            widgets.append(Token(name="leaf", sign=sign, press=leaf, guarded=False))
            widgets[0].box, left = FRect(left, room.top, _NARROWEST, room.height), left + pitch
        for place, index in enumerate(shown):
            card = FRect(left + pitch * place, room.top, pitch - GAP, room.height)
            paint = partial(_paint_card, card, index + 1, passages[index])
            press = partial(self._choose, index)
            widgets.append(
                Painted(
                    name=f"step {index + 1}", box=card, paint=paint, press=press, interrupts=True
                )
            )
        return widgets


def _paint_card(
    card: FRect, number: int, passage: Passage, canvas: Canvas, at: complex, hot: bool
) -> None:
    canvas.panel(card, WHITE if hot else SAND, 12, lift=1)
    caption, wordy = printable(passage.step.say), card.width > 130
    spot = complex(card.left + 22, card.centery) if wordy else at
    canvas.disc(spot, 16, ALARM if passage.refused else WALNUT)
    canvas.text(str(number), spot, Style(17, PAPER, bold=True, grows=False), CENTRE, 28)
    if wordy:
        words = FRect(card.left + 44, card.top + 3, card.width - 50, card.height - 6)
        canvas.paragraph(printable(caption, int(words.width / 3.6)), words, Style(15, INK))
    if hot:
        caption = printable(caption, 100)
        canvas.tag(caption, middle(canvas.tag_box(caption, at - 54j).clamp(canvas.box)))
