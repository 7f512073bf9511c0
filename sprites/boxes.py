"""A game's box: its lid, which is put together from the game's picture and title, and its base."""

import pygame

from sprites import painted
from sprites.painted import LID, LID_DENSITY, TITLE_DENSITY
from sprites.palette import PAPER, Colour, mix
from sprites.sprite import sprite

FACE, DEPTH = (530, LID[1]), 14 + 76j
"""In the units of a game's picture: the top of the lid, and where the lid's walls lead from it."""
BASE_DENSITY = 0.6
_TITLE, _TITLE_ROOM = 70, 480
_EDGE = 6  # pixels


@sprite
def lid(game: str, language: str, colour: Colour, shift: float) -> pygame.Surface:
    """With the part of the picture whose middle is `shift` off centre. With no game it is plain."""
    face = pygame.Rect((_EDGE, _EDGE), [side * LID_DENSITY for side in FACE])
    depth = DEPTH * LID_DENSITY
    size = face.right + depth.real + _EDGE, face.bottom + depth.imag + _EDGE
    whole = pygame.Surface(size, pygame.SRCALPHA)
    for name, edge in [("flank", face.midright), ("front", face.midbottom)]:
        wall = painted.tinted(painted.load(f"lids/{name}"), colour)
        whole.blit(wall, wall.get_rect(center=(edge[0] + depth.real / 2, edge[1] + depth.imag / 2)))
    if game:
        _print(whole.subsurface(face), game, language, shift)
    else:
        whole.fill(colour, face)
    pygame.draw.rect(whole, mix(colour, PAPER, 0.3), face, _EDGE)  # it is rubbed
    return whole


def _print(face: pygame.Surface, game: str, language: str, shift: float) -> None:
    picture, title = painted.decoded(f"lids/{game}.jpg"), painted.load(f"lids/{game}-{language}")
    face.blit(picture, ((face.width - picture.width) / 2 - shift * LID_DENSITY, 0))
    scale = LID_DENSITY * min(1 / TITLE_DENSITY, _TITLE_ROOM / title.width)
    title = pygame.transform.smoothscale_by(title, scale)
    face.blit(title, title.get_rect(center=(face.width / 2, _TITLE * LID_DENSITY)))
