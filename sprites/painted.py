"""The pictures that `tools/painting` paints ahead of time. The middle of each is its anchor."""

from functools import cache
from importlib.resources import files

import pygame

from sprites.nine_slice import Slice, nine_slice
from sprites.palette import WHITE, Colour
from sprites.sprite import Sprite, sprite

FALL = 0.55 + 0.75j
"""Where the shadow of a point one unit high lands."""
CHROME_DENSITY, CHROME_MARGIN = 3, 8
"""Of buttons, mats and the like: pixels to a unit, and the units of shadow round each."""
_SOFT = 0.25
_SQUEEZE = 100  # times, at most: `smoothscale` overflows at 256, and leaves a clear seam


def decoded(name: str) -> pygame.Surface:
    """As the file has it, which will do for a picture that is drawn once."""
    with files("sprites").joinpath("pictures", name).open("rb") as file:
        return pygame.image.load(file, name)


def _read(name: str, flags: int) -> pygame.Surface:
    """In the renderer's own order of channels, which is far quicker to draw."""
    read = decoded(name)
    if flags:
        return pygame.image.frombytes(pygame.image.tobytes(read, "BGRA"), read.size, "BGRA")
    picture = pygame.Surface(read.size, 0, 32)
    picture.blit(read)
    return picture


def load(name: str) -> pygame.Surface:
    return _read(f"{name}.png", pygame.SRCALPHA)


def picture(name: str, scale: float) -> Sprite:
    return Sprite(load, (name,), scale)


def shadow(of: Sprite, heading: float) -> Sprite:
    """A soft picture, turned while it is small, and in steps that can each be kept."""
    return Sprite(_turned, (of.scaled(_SOFT), 2 * round(heading / 2)), of.scale / _SOFT)


def _turned(picture: pygame.Surface, heading: float) -> pygame.Surface:
    return pygame.transform.rotozoom(picture, -heading, 1)


def opaque(file: str) -> Sprite:
    return Sprite(_read, (file, 0))


WOOD, LAMP = opaque("table/wood.jpg"), opaque("table/lamp.png")
WOOD_TILE = 900, 460
"""The millimetres that the wood covers before it repeats."""
LID, LID_DENSITY, TITLE_DENSITY = (900, 400), 2, 1.5
"""The units of a game's picture, and the pixels to each in it and in its title."""
BOOKLET, BOOKLET_DENSITY = (1152, 664), 1.5
"""The same for the open pages of a leaflet."""


def plank(width: int, height: int, tint: Colour) -> Sprite:
    """A strip of the table's wood, stained."""
    return Sprite(_plank, (WOOD, width, height, tint))


def _plank(wood: pygame.Surface, width: int, height: int, tint: Colour) -> pygame.Surface:
    strip = wood.subsurface(0, wood.height // 16, wood.width, wood.height // 6)
    return tinted(pygame.transform.smoothscale(strip, (width, height)), tint)


def tinted(picture: pygame.Surface, colour: Colour) -> pygame.Surface:
    """The picture, multiplied by a colour in place."""
    picture.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def stretched(name: str, across: float, down: float) -> pygame.Surface:
    return pygame.transform.smoothscale_by(load(name), (across, down))


def faded(picture: pygame.Surface) -> pygame.Surface:
    """Washed out."""
    grey = tinted(pygame.transform.grayscale(picture), (30, 30, 30))
    grey.fill((58, 58, 58), special_flags=pygame.BLEND_RGB_ADD)
    tinted(picture, (135, 135, 135)).blit(grey, special_flags=pygame.BLEND_RGB_ADD)
    return picture


def silhouette(picture: pygame.Surface, colour: Colour) -> pygame.Surface:
    pygame.surfarray.pixels3d(picture)[:] = colour
    return picture


@sprite
def chrome(
    name: str, width: int, height: int, corner: int, scale: float, tint: Colour = WHITE
) -> pygame.Surface:
    """In any size, by stretching its middle. `corner` is the units of each end that are kept."""
    kept = CHROME_DENSITY * (corner + CHROME_MARGIN)
    end = round(kept * scale / CHROME_DENSITY)

    def slices(side: int, length: int) -> list[Slice]:
        pairs = zip(_thirds(side, kept), _thirds(length, end), strict=True)
        return [(at, min(old, _SQUEEZE * new), to, new) for (at, old), (to, new) in pairs]

    whole = nine_slice(_chrome(name), (width, height), slices, pygame.transform.smoothscale)
    return whole if tint == WHITE else tinted(whole, tint)


@cache
def _chrome(name: str) -> pygame.Surface:
    """Kept, since each is grown to many sizes."""
    return load(f"chrome/{name}")


def _thirds(length: int, end: int) -> list[tuple[int, int]]:
    """The start and length of each end, and of the middle."""
    end = min(end, (length - 1) // 2)
    return [(0, end), (end, length - 2 * end), (length - end, end)]
