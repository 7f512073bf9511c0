"""An open booklet on the kitchen table, whose leaves turn."""

import math

from pygame import FRect

from sprites.painted import BOOKLET, BOOKLET_DENSITY
from sprites.palette import INK, Colour, mix
from worm_race.engine.camera import draw_bare_table
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, ease, middle

LEFT_PAGE, RIGHT_PAGE = -1, 1
_LEAF: Colour = (253, 245, 225)
_TURN = 0.45  # seconds
_MARGINS = 44, 44


class Booklet:
    """Where the pages lie, and which spread of them is open."""

    def __init__(self, cover: Colour) -> None:
        self._cover = cover
        self.box = FRect()
        self.spread = self._before = 0
        self._progress = 1.0

    def arrange(self, screen: FRect) -> None:
        """Clear of a button in the screen's corner."""
        self.box = box_at(middle(screen) - 3j, *BOOKLET)
        self.box.left = max(self.box.left, 92)

    def page(self, side: int) -> FRect:
        """What can be printed on."""
        box, half = self.box, self.box.width / 2
        left = box.left if side == LEFT_PAGE else box.centerx
        return FRect(left, box.top, half, box.height).inflate(-_MARGINS[0], -_MARGINS[1])

    def shown(self, side: int) -> int:
        """The spread whose page lies on a side. A turning leaf uncovers one before the other."""
        lands_here = side == (LEFT_PAGE if self.spread > self._before else RIGHT_PAGE)
        return self._before if lands_here and self._progress < 0.8 else self.spread

    def turn(self, way: int, calm: bool) -> None:
        self._before, self.spread, self._progress = self.spread, self.spread + way, float(calm)

    def open_at(self, spread: int) -> None:
        self.spread, self._progress = spread, 1

    def update(self, seconds: float) -> bool:
        turning, self._progress = self._progress < 1, min(1, self._progress + seconds / _TURN)
        return turning

    def draw(self, canvas: Canvas) -> None:
        draw_bare_table(canvas)
        canvas.picture("table/napkin", complex(*self.box.bottomright) - 30 - 110j, 1.5)
        cover = self.box.inflate(22, 14).move(0, 6)
        canvas.panel(cover.move(0, 3), mix(self._cover, INK, 0.5), 12, lift=5)
        canvas.panel(cover, self._cover, 12)
        canvas.picture("chrome/booklet", middle(self.box), BOOKLET_DENSITY)

    def draw_leaf(self, canvas: Canvas) -> None:
        """The one that is turning. It fades at both ends, so that its print need not bend."""
        if self._progress == 1:
            return
        angle, box = math.pi * ease(self._progress, 0, 0.85), self.box
        reach = math.cos(angle) * (box.width / 2 - 4) * (1 if self.spread > self._before else -1)
        leaf = FRect(box.centerx, box.top, reach, box.height - 6)
        leaf.normalize()
        if leaf.width > 4:
            colour = mix(_LEAF, (176, 150, 120), round(math.sin(angle) ** 3 * 4) / 8)
            lifted = leaf.inflate(0, 24 * math.sin(angle))
            canvas.panel(lifted, colour, 2, lift=4, opacity=1 - ease(self._progress, 0.8, 1))
