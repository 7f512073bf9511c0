"""The one transform between the table and the screen, for drawing and picking alike."""

from collections.abc import Callable

from pygame import FRect

from sprites.painted import LAMP, WOOD, WOOD_TILE
from sprites.sprite import Sprite
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, clamp, ease, middle, nearest_in, xy
from worm_race.engine.targets import Handle

_GLIDE = 0.5  # seconds
_CLOSEST_BY_HAND = 5
_SPARE = 0.97  # of the area is filled, so that a small move does not set the camera off again


def draw_bare_table(canvas: Canvas) -> None:
    """The kitchen table, under a screen that has no camera."""
    canvas.tile(WOOD, FRect(0, 0, *(2 * side for side in WOOD_TILE)), LAMP, rough=False)


class Camera(Handle):
    """The view of a table, and the handle for panning it. Until then it frames what matters."""

    def __init__(self, bounds: FRect, closest: float) -> None:
        self.bounds = bounds
        self.by_hand = False
        self.cuts = False
        """Whether it jumps where it would glide."""
        self.magnifies = False
        """Whether it closes in as far as a hand could take it."""
        self.area = FRect(0, 0, 1, 1)
        """The part of the screen that is clear of the bars."""
        self.centre, self.zoom = middle(bounds), 1.0
        self.moving = False
        """Whether it did so in the last update, so that large pictures may be scaled roughly."""
        self._last = self.centre, self.zoom
        self._middle = 0j
        self._closest = closest
        self._goal: tuple[complex, float] | None = None
        self._start, self._glided = self._last, 0.0
        self._grabbed = 0j
        self._own_zoom = self.zoom  # as it was when a hand took over

    @property
    def gliding(self) -> bool:
        return not self.by_hand and self._goal not in (None, (self.centre, self.zoom))

    @property
    def seen(self) -> FRect:
        """What to frame to stay as it is."""
        return self._view(self.centre, self.zoom)

    def to_screen(self, point: complex) -> complex:
        return self._middle + (point - self.centre) * self.zoom

    def to_table(self, point: complex) -> complex:
        return self.centre + (point - self._middle) / self.zoom

    def box_on_screen(self, box: FRect) -> FRect:
        return box_at(self.to_screen(middle(box)), box.width * self.zoom, box.height * self.zoom)

    def view(self, canvas: Canvas) -> Canvas:
        """A canvas that is drawn on in the table's own measures."""
        return canvas.inset(self.to_screen(0), self.zoom, rough=self.moving)

    def draw(self, canvas: Canvas, draw_table: Callable[[Canvas], None]) -> None:
        """All that it sees, on the screen's canvas."""
        if self.moving:
            canvas.in_motion(draw_table)
        else:
            draw_table(canvas)

    def draw_tiles(self, canvas: Canvas, texture: Sprite, width: float, height: float) -> None:
        """A texture of that size, repeated under the lamp as far as can be seen."""
        canvas.tile(texture, self.box_on_screen(FRect(0, 0, width, height)), LAMP, self.moving)

    def draw_wood(self, canvas: Canvas, per_millimetre: float = 1) -> None:
        """The kitchen table."""
        self.draw_tiles(canvas, WOOD, *(side * per_millimetre for side in WOOD_TILE))

    def arrange(self, area: FRect, subject: FRect) -> None:
        """Jump to frame the subject in a new area."""
        self.area, self._middle, self._goal = area, middle(area), self._framing(area, subject)
        if not self.by_hand:
            self.centre, self.zoom = self._last = self._start = self._goal

    def glide_into(self, area: FRect) -> None:
        """Take a new area with no jump, and go on from there to frame the subject in it."""
        self.centre = self.to_table(middle(area))
        self.area, self._middle, self._goal = area, middle(area), None

    def follow(self, subject: FRect, seconds: float, held: bool = False) -> bool:
        """Glide to keep the subject framed, unless a piece is `held`. True if the view changed."""
        if not (self.by_hand or held):
            self._glide(subject, seconds)
        was, before, self._last = self.moving, self._last, (self.centre, self.zoom)
        self.moving = before != self._last and (self.by_hand or not self.cuts)
        return was or before != self._last

    def closer(self, pivot: complex, subject: FRect) -> FRect:
        """What to frame to close in on a subject, while a `pivot` in it stays where it is seen."""
        seen, (x, y) = self.seen, xy(pivot)
        sides = [(x, subject.left, seen.left), (x, subject.right, seen.right)]
        sides += [(y, subject.top, seen.top), (y, subject.bottom, seen.bottom)]
        room = min(abs(edge - at) / abs(needed - at) for at, needed, edge in sides)
        zoom = clamp(self.zoom * room, self.zoom, max(self.zoom, self._closest))
        return self._view(pivot + (self.centre - pivot) * self.zoom / zoom, zoom)

    def restore(self) -> None:
        self.by_hand, self._goal = False, None

    def show_all(self) -> None:
        """As far off as a hand could take it."""
        self._own_zoom, self.by_hand = self.zoom, True
        self.centre, self.zoom = self._framing(self.area, self.bounds)

    def zoom_by(self, factor: float, at: complex) -> None:
        """Coming back to its own zoom, or past it, hands the framing back to the camera."""
        self.grab(at)
        furthest, before = 0.9 * self._framing(self.area, self.bounds)[1], self._side()
        self.zoom = clamp(self.zoom * factor, furthest, _CLOSEST_BY_HAND)
        self.move(at)
        if before and self._side() != before:
            self.restore()

    def grab(self, at: complex) -> None:
        self._grabbed = self.to_table(at)
        if not self.by_hand:
            self._own_zoom = self.zoom

    def move(self, at: complex) -> None:
        self._pan(self._grabbed - self.to_table(at))

    def nudge(self, way: complex) -> None:
        self._pan(way * 40 / self.zoom)

    def _view(self, centre: complex, zoom: float) -> FRect:
        return box_at(centre, *(_SPARE * side / zoom for side in self.area.size))

    def _glide(self, subject: FRect, seconds: float) -> None:
        if not self._goal or not self._frames_well(*self._goal, subject):
            # One that is under way goes on at speed, or it would stall while its subject moves.
            self._glided = min(self._glided, _GLIDE / 5) if self.gliding else 0
            self._start, self._goal = (self.centre, self.zoom), self._framing(self.area, subject)
        self._glided += seconds
        if self.cuts or self._glided >= _GLIDE:
            self.centre, self.zoom = self._goal
        elif self.gliding:
            share, (centre, zoom) = ease(self._glided / _GLIDE), self._start
            self.centre = centre + (self._goal[0] - centre) * share
            self.zoom = 1 / (1 / zoom + (1 / self._goal[1] - 1 / zoom) * share)  # so a pivot stays

    def _side(self) -> int:
        """1 if it is closer than it would be by itself, -1 if further off, and otherwise 0."""
        ratio = self.zoom / self._own_zoom if self.by_hand else 1
        return (ratio > 1.0001) - (ratio < 0.9999)

    def _pan(self, offset: complex) -> None:
        self.centre = nearest_in(self.bounds, self.centre + offset)
        self.by_hand = True

    def _framing(self, area: FRect, subject: FRect) -> tuple[complex, float]:
        zoom = _SPARE * min(area.width / subject.width, area.height / subject.height)
        zoom = min(zoom, _CLOSEST_BY_HAND if self.magnifies else self._closest)
        seen = box_at(middle(subject), area.width / zoom, area.height / zoom)
        return middle(seen.clamp(self.bounds.union(subject))), zoom

    def _frames_well(self, centre: complex, zoom: float, subject: FRect) -> bool:
        seen = box_at(centre, self.area.width / zoom, self.area.height / zoom).inflate(1, 1)
        return seen.contains(subject) and self._framing(self.area, subject)[1] < 1.15 * zoom
