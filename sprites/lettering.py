"""Text, in the one typeface that ships with the program."""

import io
from functools import cache, lru_cache
from importlib.resources import files

import pygame

from sprites.palette import Colour
from sprites.sprite import sprite


@cache
def _typeface(bold: bool) -> bytes:
    weight = "SemiBold" if bold else "Regular"
    return files("sprites").joinpath(f"fonts/FiraSans-{weight}.ttf").read_bytes()


@lru_cache(maxsize=32)
def _font(size: int, bold: bool) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(io.BytesIO(_typeface(bold)), size)


@lru_cache(maxsize=2048)
def width(text: str, size: int, bold: bool) -> int:
    return _font(size, bold).size(text)[0]


@lru_cache(maxsize=256)
def wrapped(text: str, size: int, bold: bool, room: float) -> tuple[str, ...]:
    lines = [""]
    for word in filter(None, text.split(" ")):  # not at a no-break space
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and width(longer, size, bold) > room:
            lines.append(word)
        else:
            lines[-1] = longer
    return tuple(lines)


def letters(text: str, size: int, bold: bool, colour: Colour) -> pygame.Surface:
    """One line of printable text."""
    if not width(text, size, bold):  # pygame refuses to render it
        return pygame.Surface((0, 0), pygame.SRCALPHA)
    return _font(size, bold).render(text, True, colour)


lettering = sprite(letters)
