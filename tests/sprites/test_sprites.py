import pygame
import pytest

from sprites import panels, pieces
from sprites.lettering import lettering
from sprites.palette import INK, PAINTS, PAPER


def test_every_seat_has_a_symbol_of_its_own():
    grey = [type(paint)(PAPER, INK, paint.symbol) for paint in PAINTS.values()]
    assert len({pygame.image.tobytes(pieces.bead(32, paint), "RGBA") for paint in grey}) == len(
        PAINTS
    )


@pytest.mark.parametrize("size", [1, 17, 64, 150])
def test_a_sprite_is_made_at_the_size_asked_for(size):
    assert pieces.bead(size, PAINTS["red"]).get_bounding_rect(128).width == pytest.approx(
        size, abs=1
    )


@pytest.mark.parametrize(
    ("width", "height", "lift"), [(300, 60, 3), (40, 40, 0), (5, 200, 1), (1, 1, 2)]
)
def test_a_panel_is_solid_for_its_size(width, height, lift):
    solid = panels.panel(width, height, 20, PAPER, lift).get_bounding_rect(200)
    assert solid.size == (width, height)


def test_text_of_no_width_draws_nothing():
    assert lettering("", 20, False, INK).size == (0, 0)
