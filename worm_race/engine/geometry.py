"""Points, boxes and the curves that motion follows."""

from collections.abc import Iterable

from pygame import FRect


def xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag


def middle(box: FRect) -> complex:
    return complex(*box.center)


def box_at(centre: complex, width: float, height: float) -> FRect:
    return FRect(centre.real - width / 2, centre.imag - height / 2, width, height)


def box_round(points: Iterable[complex], margin: float) -> FRect:
    points = list(points)
    xs, ys = sorted([p.real for p in points]), sorted([p.imag for p in points])
    box = FRect(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0])
    return box.inflate(2 * margin, 2 * margin)


def union(boxes: Iterable[FRect]) -> FRect:
    """The box round one or more others."""
    first, *others = boxes
    return first.unionall([first, *others])


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


def nearest_in(box: FRect, at: complex) -> complex:
    """The point of a box that is nearest to `at`."""
    return complex(clamp(at.real, box.left, box.right), clamp(at.imag, box.top, box.bottom))


def distance_to(box: FRect, at: complex) -> float:
    """How far a point is from a box: 0 inside it."""
    return abs(at - nearest_in(box, at))


def turn_to(heading: float, wanted: float) -> float:
    """The shortest turn in degrees from one heading to another."""
    return (wanted - heading + 180) % 360 - 180


def ease(progress: float, start: float = 0, end: float = 1) -> float:
    """From 0 to 1, gently, as `progress` goes from `start` to `end`."""
    share = clamp((progress - start) / (end - start), 0, 1)
    return share * share * (3 - 2 * share)
