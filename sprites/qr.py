"""QR codes."""

import numpy as np
import pygame

from sprites.palette import INK, WHITE
from sprites.sprite import sprite


@sprite
def qr_code(text: str, size: int) -> pygame.Surface:
    """With its quiet margin, and a little smaller if need be, for squares of whole pixels."""
    import segno

    dark = np.array(list(segno.make_qr(text, error="M").matrix_iter(border=4)), bool).T
    code = pygame.surfarray.make_surface(np.where(dark[..., None], INK, WHITE))
    picture = pygame.Surface(code.size, pygame.SRCALPHA)
    picture.blit(code)
    return pygame.transform.scale_by(picture, max(1, size // len(dark)))
