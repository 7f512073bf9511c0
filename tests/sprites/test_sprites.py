import pygame
import pytest

from sprites import painted, pieces
from sprites.lettering import lettering
from sprites.palette import INK, PAINTS, PAPER
from worm_race.engine.canvas import Canvas
from worm_race.engine.renderer import Renderer
from worm_race.engine.sprite_cache import SpriteCache

picture = SpriteCache(10**7).picture


def test_every_seat_has_a_symbol_of_its_own():
    grey = [type(paint)(PAPER, INK, paint.symbol) for paint in PAINTS.values()]
    assert len(
        {pygame.image.tobytes(picture(pieces.bead(32, paint)), "RGBA") for paint in grey}
    ) == len(PAINTS)


@pytest.mark.parametrize("size", [1, 17, 64, 150])
def test_a_sprite_is_made_at_the_size_asked_for(size):
    assert picture(pieces.bead(size, PAINTS["red"])).get_bounding_rect(128).width == pytest.approx(
        size, abs=1
    )


@pytest.mark.parametrize(
    ("width", "height", "lift"), [(300, 60, 3), (40, 40, 0), (5, 200, 1), (1, 1, 2), (600, 401, 5)]
)
def test_a_panel_is_solid_for_its_size(width, height, lift):
    canvas, renderer = Canvas.over((0, 0, 1280, 720)), Renderer()
    canvas.panel(pygame.FRect(50, 50, width, height), PAPER, 20, lift)
    renderer.render(canvas.frame, (1280, 720))
    solid = pygame.surfarray.array_red(renderer.picture) > 200
    assert (solid.any(axis=1).sum(), solid.any(axis=0).sum()) == (width, height)
    assert solid[50 + 7 : 50 + width - 7, 50 + 7 : 50 + height - 7].all()


def test_text_of_no_width_draws_nothing():
    assert picture(lettering("", 20, False, INK)).size == (0, 0)


@pytest.mark.parametrize("name", ["button", "card"])
def test_chrome_with_no_room_for_its_middle_has_no_seam(name):
    for side in range(80, 100):
        sprite = painted.chrome(name, side, side, 24, 1.5)
        alpha = pygame.surfarray.array_alpha(sprite.paint(*sprite.details))
        assert alpha[side // 3 : -side // 3, side // 2].min() > 240
