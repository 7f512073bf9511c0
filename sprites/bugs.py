"""Bug Track's pictures, and those that are put together from them. Bugs point along x."""

import cmath
import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame

from sprites import painted
from sprites.palette import Colour
from sprites.sprite import Sprite, sprite

SECTION = 40
"""The length of one section of a track, in the table's units, like all the measures here."""
NOTCH, TRACK_WIDTH = 1.3 * SECTION, 3.2 * SECTION
"""From the middle of a track to a notch, and from edge to edge."""
FOOT, HEAD = 8.5, 1.05 * SECTION
"""A foot's radius, and the way from the middle of a body to that of its head."""
CARD, PRIZE_RADIUS = 90, 108
DENSITY, CARD_DENSITY, DRESSING_DENSITY = 5, 4, 3
"""Pixels to a unit: of the bugs and tracks, of the cards, and of all else."""
GROUND_TILE = 640

_ON_A_CARD, _CARD_FOOT = 0.37, 25 + 29j

CardLeg = tuple[complex, bool | None]
"""Where a leg points, with each part -1, 0 or 1; and whether it is due, or None if not named."""


def ground(table: str) -> Sprite:
    return painted.opaque(f"bugs/{table}/ground.jpg")


def picture(name: str, scale: float, heading: float = 0) -> Sprite:
    """For turning to a heading. One that faces left is mirrored, so its lit side stays on top."""
    return Sprite(_mirrored if 90 < heading % 360 < 270 else painted.load, (f"bugs/{name}",), scale)


def _mirrored(name: str) -> pygame.Surface:
    return pygame.transform.flip(painted.load(name), False, True)


def _limb(name: str, length: float) -> pygame.Surface:
    """Half a leg, which is painted a section long."""
    return pygame.transform.smoothscale_by(_part(name, 1), (length / SECTION, 1))


limb = sprite(_limb)


@sprite
def limb_glow(colour: Colour, length: float) -> pygame.Surface:
    return painted.tinted(_limb("leg-glow", length), colour)


@sprite
def card_glow(colour: Colour) -> pygame.Surface:
    return painted.tinted(painted.load("bugs/card-glow"), colour)


class CardPart(NamedTuple):
    """A picture on a card. Its place is in the table's units, from the card's middle."""

    name: str
    at: complex
    scale: float
    turn: float = 0
    opacity: float = 1


def card_parts(bug: str, heading: float, legs: tuple[CardLeg, ...]) -> Iterator[CardPart]:
    """`bug` is the folder of its pictures. Only the legs that the card names have feet."""
    forward, size = cmath.rect(1, math.radians(heading)), CARD_DENSITY / DENSITY
    for way, due in legs:
        foot = complex(way.real * _CARD_FOOT.real, way.imag * _CARD_FOOT.imag)
        turn, at = round(heading + math.degrees(cmath.phase(foot))), foot * forward
        name, opacity = ("card-leg", 1 if due else 0.3) if due is not None else ("card-stub", 1)
        yield CardPart(name, at / 2, abs(foot) / SECTION, turn, opacity)
        if due is not None:
            yield CardPart(f"{bug}/foot", at, size, 0, opacity)
    small, body, head = size * _ON_A_CARD, -4 * forward, (HEAD * _ON_A_CARD - 4) * forward
    yield CardPart(f"{bug}/body", body, small, heading)
    yield CardPart(f"{bug}/head", head, small, heading)
    yield CardPart(f"{bug.split('-')[0]}-card-eyes", head, small, heading - 90)


@sprite
def card_face(parts: tuple[CardPart, ...]) -> pygame.Surface:
    face = _part("card", 1).copy()
    for name, at, scale, turn, opacity in parts:
        part, middle = _part(name, scale, turn), at * CARD_DENSITY + complex(*face.size) / 2
        part.set_alpha(round(255 * opacity))
        face.blit(part, part.get_rect(center=(middle.real, middle.imag)))
    return face


@lru_cache(maxsize=128)
def _part(name: str, scale: float, turn: float = 0) -> pygame.Surface:
    part = pygame.transform.smoothscale_by(painted.load(f"bugs/{name}"), scale)
    return pygame.transform.rotozoom(part, -turn, 1) if turn else part
