"""The signs on buttons, which the typeface lacks."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
import pygame

from sprites.palette import INK, PAINTS, WHITE, Colour
from sprites.shading import Field, Grid, Picture, polygon, rod, rounded_box
from sprites.sprite import any_size


def _play(at: Grid) -> Field:
    return polygon(at, [-0.26 - 0.38j, 0.4 + 0j, -0.26 + 0.38j]) - 0.04


def _pause(at: Grid) -> Field:
    return np.minimum(*(rod(at, x - 0.32j, x + 0.32j, 0.11) for x in (-0.21, 0.21)))


def _next(at: Grid) -> Field:
    stop = rod(at, 0.33 - 0.3j, 0.33 + 0.3j, 0.08)
    return np.asarray(np.minimum(_play(1.15 * at + 0.16) / 1.15, stop))


def _again(at: Grid) -> Field:
    gap = polygon(at, [0j, -0.1 - 1j, -1 - 0.6j])
    ring = np.maximum(np.abs(np.abs(at - 0.05j) - 0.34) - 0.075, -gap)
    return np.asarray(np.minimum(ring, polygon(at, [0.04 - 0.52j, 0.04 - 0.06j, -0.26 - 0.29j])))


def _close(at: Grid) -> Field:
    return np.minimum(*(rod(at, -end, end, 0.08) for end in (0.3 + 0.3j, 0.3 - 0.3j)))


def _undo(at: Grid) -> Field:
    bend = np.maximum(np.abs(np.abs(at - 0.1 - 0.08j) - 0.27) - 0.075, 0.1 - at.real)
    shafts = (rod(at, start + y, 0.1 + y, 0.075) for start, y in [(-0.2, -0.19j), (-0.15, 0.35j)])
    head = polygon(at, [-0.48 - 0.19j, -0.15 - 0.45j, -0.15 + 0.07j])
    return np.asarray(np.minimum.reduce([bend, *shafts, head]))


def _menu(at: Grid) -> Field:
    bars = [rod(at, y - 0.36, y + 0.36, 0.075) for y in (-0.29j, 0j, 0.29j)]
    return np.asarray(np.minimum.reduce(bars))


def _bulb(at: Grid) -> Field:
    glass = np.minimum(np.abs(at + 0.17j) - 0.32, rounded_box(at - 0.1j, 0.32, 0.3, 0.05))
    return np.asarray(np.minimum(glass, rounded_box(at - 0.4j, 0.28, 0.17, 0.07)))


def _eye(at: Grid) -> Field:
    lids = np.abs(at.real + 1j * (np.abs(at.imag) + 0.25)) - 0.54
    return np.asarray(np.minimum(np.abs(lids) - 0.05, np.abs(at) - 0.16))


def _question(at: Grid) -> Field:
    hook = np.abs(np.abs(at + 0.19j) - 0.22) - 0.075
    open_side = np.maximum(at.real, -0.19 - at.imag)
    parts = [np.maximum(hook, -open_side), rod(at, 0.03j, 0.14j, 0.075), np.abs(at - 0.39j) - 0.095]
    return np.asarray(np.minimum.reduce(parts))


def _tick(at: Grid) -> Field:
    return np.minimum(*(rod(at, -0.12 + 0.3j, end, 0.09) for end in (-0.38 + 0.02j, 0.4 - 0.32j)))


def _lift(at: Grid) -> Field:
    arrow = [rod(at, -0.4j, end, 0.08) for end in (0.14j, -0.26 - 0.14j, 0.26 - 0.14j)]
    return np.asarray(np.minimum.reduce([*arrow, rod(at, 0.4j - 0.34, 0.4j + 0.34, 0.08)]))


def _minus(at: Grid) -> Field:
    return rod(at, -0.34, 0.34, 0.085)


def _back(at: Grid) -> Field:
    head = polygon(at, [-0.46 + 0j, -0.08 - 0.32j, -0.08 + 0.32j]) - 0.02
    return np.asarray(np.minimum(head, rod(at, -0.1 + 0j, 0.36 + 0j, 0.1)))


def _hand(at: Grid) -> Field:
    finger, thumb = rod(at, -0.09 - 0.4j, -0.09 + 0.1j, 0.085), rod(at, -0.33 + 0.1j, 0.38j, 0.085)
    curled = [rod(at, x + (x / 3 - 0.1) * 1j, x + 0.2j, 0.07) for x in (0.1, 0.26)]
    palm = rounded_box(at - 0.08 - 0.27j, 0.5, 0.42, 0.14)
    return np.asarray(np.minimum.reduce([finger, thumb, palm, *curled]))


def _person(at: Grid) -> Field:
    shoulders = np.maximum(np.abs(at - 0.36j) - 0.28, at.imag - 0.38)
    return np.asarray(np.minimum(np.abs(at + 0.15j) - 0.17, shoulders))


def _robot(at: Grid) -> Field:
    head = np.minimum(rounded_box(at - 0.14j, 0.96, 0.7, 0.2), rod(at, -0.42j, 0j, 0.07))
    eyes = np.abs(np.abs(at.real) - 0.2 + 1j * (at.imag - 0.12)) - 0.12
    return np.asarray(np.maximum(head, -eyes))


def _pad(at: Grid) -> Field:
    grips = rod(np.abs(at.real) + 1j * at.imag, 0.27 - 0.1j, 0.36 + 0.18j, 0.16)
    cross = [rod(at + 0.23 + 0.07j, -arm, arm, 0.035) for arm in (0.09, 0.09j)]
    holes = [np.abs(at - spot) - 0.05 for spot in (0.18 - 0.02j, 0.29 - 0.12j)]
    body = np.minimum(rod(at, -0.26 - 0.08j, 0.26 - 0.08j, 0.2), grips)
    return np.asarray(np.maximum(body, -np.minimum.reduce([*cross, *holes])))


def _phone(at: Grid) -> Field:
    holes = np.minimum(rounded_box(at + 0.06j, 0.42, 0.66, 0.03), np.abs(at - 0.38j) - 0.055)
    return np.asarray(np.maximum(rounded_box(at, 0.62, 1, 0.12), -holes))


def _people(at: Grid) -> Field:
    front, sides = _person(at), _person(1.3 * (np.abs(at.real) - 0.32 + 1j * at.imag) + 0.1j) / 1.3
    return np.asarray(np.minimum(front, np.maximum(sides, 0.05 - front)))


def _flag(at: Grid) -> Field:
    cloth = rounded_box(at - 0.06 + 0.17j, 0.72, 0.5, 0.03)
    holes = [rounded_box(at - spot, 0.19, 0.19, 0) for spot in (-0.13 - 0.27j, 0.06 - 0.07j)]
    holes.append(rounded_box(at - 0.25 + 0.27j, 0.19, 0.19, 0))
    pole = rod(at, -0.32 - 0.42j, -0.32 + 0.44j, 0.055)
    return np.asarray(np.minimum(np.maximum(cloth, -np.minimum.reduce(holes)), pole))


def _easel(at: Grid) -> Field:
    board = np.maximum(rounded_box(at + 0.14j, 0.92, 0.6, 0.06), -_play(2.3 * (at + 0.14j)) / 2.3)
    legs = rod(np.abs(at.real) + 1j * at.imag, 0.1 + 0.16j, 0.24 + 0.45j, 0.05)
    return np.asarray(np.minimum(board, legs))


def _clock(at: Grid) -> Field:
    hands = [rod(at, 0j, end, 0.055) for end in (-0.22j, 0.16 + 0.11j)]
    return np.asarray(np.minimum.reduce([np.abs(np.abs(at) - 0.41) - 0.06, *hands]))


def _pencil(at: Grid) -> Field:
    along = at * (0.707 + 0.707j)
    tip = polygon(along, [-0.58 + 0j, -0.32 - 0.13j, -0.32 + 0.13j])
    parts = [rounded_box(along - x, long, 0.27, 0.02) for x, long in [(0.03, 0.6), (0.46, 0.15)]]
    return np.asarray(np.minimum.reduce([tip, *parts]))


def _page(at: Grid) -> Field:
    lines = np.minimum.reduce([rod(at, y - 0.16, y + 0.16, 0.04) for y in (-0.2j, 0j, 0.2j)])
    return np.asarray(np.maximum(rounded_box(at, 0.7, 0.9, 0.08), -lines))


def _film(at: Grid) -> Field:
    folded = (at.real + 0.11) % 0.22 - 0.11 + 1j * (np.abs(at.imag) - 0.28)
    holes = np.maximum(rounded_box(folded, 0.11, 0.1, 0.02), np.abs(at.real) - 0.33)
    cut = np.minimum(holes, _play(2.6 * at) / 2.6)
    return np.asarray(np.maximum(rounded_box(at, 0.86, 0.8, 0.07), -cut))


def _bin(at: Grid) -> Field:
    can = polygon(at, [-0.28 - 0.14j, 0.28 - 0.14j, 0.22 + 0.42j, -0.22 + 0.42j]) - 0.03
    lid = [rod(at, y - x, y + x, 0.055) for x, y in [(0.35, -0.3j), (0.08, -0.4j)]]
    return np.asarray(np.minimum.reduce([can, *lid]))


def _trophy(at: Grid) -> Field:
    bowl = np.maximum(np.abs(at + 0.2j) - 0.3, -0.42 - at.imag)
    handles = np.abs(np.abs(np.abs(at.real) - 0.3 + 1j * (at.imag + 0.2)) - 0.14) - 0.04
    foot = np.minimum(
        rounded_box(at - 0.2j, 0.12, 0.3, 0.02), rounded_box(at - 0.37j, 0.48, 0.14, 0.04)
    )
    return np.asarray(np.minimum(np.minimum(bowl, handles), foot))


def _keys(at: Grid) -> Field:
    folded = (np.abs(at.real) % 0.2) - 0.1 + 1j * (np.abs(at.imag + 0.09) - 0.09)
    keys = np.maximum(rounded_box(folded, 0.12, 0.11, 0.02), np.abs(at.real) - 0.39)
    cut = np.minimum(keys, rod(at, -0.2 + 0.19j, 0.2 + 0.19j, 0.05))
    return np.asarray(np.maximum(rounded_box(at, 0.98, 0.68, 0.09), -cut))


def _door(at: Grid) -> Field:
    frame = np.maximum(np.abs(rounded_box(at + 0.1, 0.58, 0.84, 0.1)) - 0.055, at.real - 0.06)
    return np.asarray(np.minimum(frame, _back(-1.35 * (at - 0.16)) / 1.35))


def _home(at: Grid) -> Field:
    roof = polygon(at, [-0.46j, 0.48 + 0j, -0.48 + 0j])
    house = np.minimum(roof, rounded_box(at - 0.18j, 0.66, 0.5, 0.03))
    return np.asarray(np.maximum(house, -rounded_box(at - 0.34j, 0.22, 0.44, 0.05)))


def _cog(at: Grid) -> Field:
    teeth = [rounded_box(at * 1j ** (n / 2), 0.96, 0.2, 0.04) for n in range(4)]
    return np.asarray(np.maximum(np.minimum.reduce([np.abs(at) - 0.35, *teeth]), 0.15 - np.abs(at)))


def _horn(at: Grid) -> Field:
    cone = polygon(at, [-0.3 - 0.1j, 0.02 - 0.36j, 0.02 + 0.36j, -0.3 + 0.1j])
    return np.asarray(np.minimum(cone, rounded_box(at + 0.33, 0.26, 0.32, 0.04)))


def _sound(at: Grid) -> Field:
    waves = np.abs(np.abs(np.abs(at) - 0.33) - 0.11) - 0.045
    return np.asarray(np.minimum(_horn(at), np.maximum(waves, np.abs(at.imag) - 0.9 * at.real)))


def _globe(at: Grid) -> Field:
    lines = [np.abs(at), np.abs(np.abs(at.real) + 0.32 + 1j * at.imag) - 0.09, at.imag + 0.42]
    grid = np.minimum.reduce([np.abs(line - 0.42) - 0.045 for line in lines])
    return np.asarray(np.maximum(grid, np.abs(at) - 0.47))


def _arrows(count: int) -> Callable[[Grid], Field]:
    """In a row: the more, the faster."""
    shifts = [(n - (count - 1) / 2) * 0.3 for n in range(count)]
    return lambda at: np.minimum.reduce([_play(1.7 * (at - x)) / 1.7 for x in shifts])


def _snail(at: Grid) -> Field:
    shell = np.maximum(np.abs(at + 0.12) - 0.3, 0.035 - np.abs(np.abs(at + 0.12) - 0.14))
    body = [rod(at, 0.26 + 0.3j, end, 0.08) for end in (-0.42 + 0.3j, 0.34 - 0.02j)]
    horns = [rod(at, 0.34 + 0j, end, 0.03) for end in (0.28 - 0.28j, 0.46 - 0.24j)]
    return np.asarray(np.minimum.reduce([shell, *body, *horns]))


def _bolt(at: Grid) -> Field:
    halves = (polygon(at * way, [0.16 - 0.5j, 0.04 + 0.08j, -0.32 + 0.08j]) for way in (1, -1))
    return np.minimum(*halves)


def _letter(at: Grid) -> Field:
    half = np.abs(at.real) + 1j * at.imag
    return np.minimum(rod(half, -0.4j, 0.33 + 0.4j, 0.085), rod(half, 0.16j, 0.2 + 0.16j, 0.07))


def _wave(height: float) -> Callable[[Grid], Field]:
    points = [complex(n / 18, height * np.sin(n * 0.6)) for n in range(-8, 9)]
    return lambda at: np.minimum.reduce([rod(at, a, b, 0.065) for a, b in pairwise(points)])


def _window(at: Grid) -> Field:
    return np.maximum(rounded_box(at, 0.86, 0.7, 0.08), -rounded_box(at - 0.06j, 0.68, 0.4, 0.02))


def _corners(at: Grid) -> Field:
    quarter = np.abs(at.real) + 1j * np.abs(at.imag)
    return np.minimum(
        *(rod(quarter, 0.42 + 0.34j, end, 0.06) for end in (0.18 + 0.34j, 0.42 + 0.13j))
    )


def _joints(at: Grid) -> Field:
    spots = (-0.3 + 0.26j, -0.26j, 0.3 + 0.26j)
    rings = [np.abs(np.abs(at - spot) - 0.14) - 0.045 for spot in spots]
    links = [rod(at, a + (b - a) * 0.25, a + (b - a) * 0.75, 0.045) for a, b in pairwise(spots)]
    return np.asarray(np.minimum.reduce([*rings, *links]))


def _ranking(at: Grid) -> Field:
    bars = [
        rod(at, y - 0.36, y + end, 0.085) for y, end in [(-0.3j, 0.38), (0j, 0.12), (0.3j, -0.14)]
    ]
    return np.asarray(np.minimum.reduce(bars))


def _tally(at: Grid) -> Field:
    strokes = [rod(at, x - 0.34j, x + 0.34j, 0.045) for x in (-0.3, -0.1, 0.1, 0.3)]
    return np.asarray(np.minimum.reduce([*strokes, rod(at, -0.44 + 0.2j, 0.44 - 0.2j, 0.045)]))


def _clover(at: Grid) -> Field:
    lobes = [
        rod(
            at + 0.06j,
            0.1 * way,
            (0.27 + side) * way,
            0.055 + 0.07 * np.clip(4 * np.abs(at + 0.06j) - 0.4, 0, 1),
        )
        for way in (1j ** (n + 0.5) for n in range(4))
        for side in (0.07j, -0.07j)
    ]
    return np.asarray(np.minimum.reduce([*lobes, rod(at, -0.06j, 0.03 + 0.48j, 0.035)]))


def _outline(shape: Field) -> Field:
    return np.asarray(np.abs(shape) - 0.07)


_SHAPES: dict[str, Callable[[Grid], Field]] = {
    "play": _play,
    "pause": _pause,
    "next": _next,
    "previous": lambda at: _next(-at),
    "again": _again,
    "close": _close,
    "undo": _undo,
    "redo": lambda at: _undo(-np.conj(at)),
    "menu": _menu,
    "bulb": _bulb,
    "ranking": _ranking,
    "eye": _eye,
    "tick": _tick,
    "lift": _lift,
    "minus": _minus,
    "plus": lambda at: np.minimum(_minus(at), _minus(at * 1j)),
    "left": lambda at: _play(-at),
    "question": _question,
    "back": _back,
    "hand": _hand,
    "person": lambda at: _person(at / 1.2) * 1.2,
    "people": _people,
    "robot": _robot,
    "pad": _pad,
    "phone": _phone,
    "flag": _flag,
    "easel": _easel,
    "clock": _clock,
    "pencil": _pencil,
    "page": _page,
    "film": _film,
    "bin": _bin,
    "trophy": _trophy,
    "keys": _keys,
    "tally": _tally,
    "door": _door,
    "home": _home,
    "cog": _cog,
    "clover": _clover,
    "sound": _sound,
    "mute": lambda at: np.minimum(_horn(at), _close(2.2 * (at - 0.32)) / 2.2 - 0.01),
    "globe": _globe,
    "snail": _snail,
    "steady": _arrows(1),
    "fast": _arrows(3),
    "bolt": _bolt,
    "letter": _letter,
    "small letter": lambda at: _letter(1.5 * (at - 0.1j)) / 1.5,
    "wave": _wave(0.26),
    "ripple": _wave(0.05),
    "window": _window,
    "corners": _corners,
    "joints": _joints,
    "circle": lambda at: _outline(np.abs(at) - 0.36),
    "square": lambda at: _outline(rounded_box(at, 0.66, 0.66, 0.02)),
    "triangle": lambda at: _outline(polygon(at, [-0.38j, 0.4 + 0.31j, -0.4 + 0.31j])),
}


@any_size
def icon(size: int, name: str, colour: Colour) -> pygame.Surface:
    picture = Picture(size * 1.1, size * 1.1)
    picture.paint(_SHAPES[name](picture.at / size) * size, colour)
    return picture.surface()


def emblem(size: int) -> pygame.Surface:
    """The program's own: a worm on a wooden tile."""
    picture = Picture(size, size)
    at, head = picture.at, (0.14 - 0.13j) * size
    picture.paint(rounded_box(at, size, size, 0.2 * size), (226, 182, 126))
    for spot, radius in [(-0.29 + 0.27j, 0.15), (-0.03 + 0.24j, 0.17), (0.14 - 0.13j, 0.29)]:
        bead = np.abs(at - spot * size) - radius * size
        picture.solid(bead, PAINTS["red"].colour, radius * size, 0.6)
    for side in (-0.115, 0.115):
        picture.paint(np.abs(at - head - (side - 0.03j) * size) - 0.115 * size, WHITE)
        picture.paint(np.abs(at - head - (side + 0.03 - 0.02j) * size) - 0.06 * size, INK)
    return picture.surface()
