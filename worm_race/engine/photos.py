"""Pictures to choose from, as photographs on a strip of felt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import FRect

from sprites.icons import icon
from sprites.palette import FELT, GAIN, INK, PAPER, SOFT_INK, WHITE, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style, grouped
from worm_race.engine.geometry import box_at
from worm_race.engine.widgets import Widget

Picture = Callable[[Canvas, FRect], None]
PHOTO = 164, 176
_GAP, _APART, _BORDER, _CAPTION = 12, 14, 8, 50
_NOTE = Style(16, SOFT_INK, grows=False)


@dataclass(kw_only=True, eq=False, repr=False)
class Photo(Widget):
    """A picture with a caption."""

    picture: Picture
    label: str
    note: str = ""
    """A second line, in smaller letters."""
    chosen: bool = False
    ticked: bool = False
    apart: bool = False
    """Whether it begins another group."""

    def draw(self, canvas: Canvas, hot: bool) -> None:
        box = self.box.move(0, -4 * (hot and self.enabled and bool(self.press)))
        if self.chosen:
            canvas.chrome("mat-glow", box.inflate(4, 4), 18)
        canvas.panel(box, WHITE if self.chosen else PAPER, 12, lift=3)
        inner = FRect(box.move(_BORDER, _BORDER).topleft, picture_size(*box.size))
        self.picture(canvas, inner)
        if not self.enabled:
            canvas.panel(inner, PAPER, 1, opacity=0.7)
        words = FRect(inner.left, inner.bottom + 2, inner.width, _CAPTION - 4)
        style = Style(19, INK if self.enabled else SOFT_INK, bold=True)
        if self.note:
            at = complex(*words.midtop)
            canvas.text(self.label, at + 13j, style._replace(grows=False), CENTRE, words.width)
            canvas.text(self.note, at + 34j, _NOTE, CENTRE, words.width)
        else:
            canvas.paragraph(self.label, words, style, CENTRE)
        if self.ticked:
            draw_tick(canvas, complex(*box.topright) - 10 + 10j)


def picture_size(width: float, height: float) -> tuple[float, float]:
    """That of the picture in a photo of that size."""
    return width - 2 * _BORDER, height - _CAPTION - _BORDER


def draw_tick(canvas: Canvas, at: complex) -> None:
    canvas.panel(box_at(at, 38, 38), WHITE, 19, lift=1)
    canvas.disc(at, 16, GAIN)
    canvas.stamp(icon(canvas.px(20), "tick", WHITE), at)


def place_photos(photos: Sequence[Photo], centre: complex, room: float) -> None:
    """In a row, narrower if they must be."""
    between = _APART * sum(photo.apart for photo in photos[1:])
    pitch = min(PHOTO[0] + _GAP, (room - between + _GAP) / max(1, len(photos)))
    x = centre.real - (pitch * (len(photos) - 1) + between) / 2
    for photo in photos:
        x += _APART * (photo.apart and photo is not photos[0])
        photo.box = box_at(complex(x, centre.imag), pitch - _GAP, PHOTO[1])
        x += pitch


@grouped
def draw_felt(canvas: Canvas, top: float, height: float) -> None:
    """From one side of the screen to the other."""
    strip = FRect(-40, top, canvas.box.width + 80, height)
    canvas.panel(strip, FELT, 2, lift=3)
    for y in (strip.top + 6, strip.bottom - 7):
        for x in range(0, int(canvas.box.width), 14):
            canvas.block(FRect(x, y, 8, 1.4), mix(FELT, PAPER, 0.45))
