"""A thing's picture shows just what worms have to go round."""

import numpy as np
import pygame
import pytest

from games.worms.courses import TRAY, item
from games.worms.outline import gaps
from games.worms.table import Thing
from sprites import painted
from tests.helpers import pixels, race, show
from tools.driver import Driver
from worm_race.engine.canvas import Canvas
from worm_race.engine.frame import Fill
from worm_race.engine.renderer import Renderer
from worm_race.tables.worms.things import draw_thing

SIZE, MIDDLE, KEY = (1280, 720), 640 + 360j, (255, 0, 255)
ODD = [
    (Thing((MIDDLE,), 120, "mug"), True),
    (Thing((MIDDLE - 40, MIDDLE + 50j), 4, "pencil"), True),
    (Thing((MIDDLE - 200, MIDDLE + 250j), 2, "pencil"), False),
    (Thing((MIDDLE - 50, MIDDLE + 50), 40, "mug"), False),
    (Thing((MIDDLE, MIDDLE + 90, MIDDLE + 90j), 3, "book"), False),
    (Thing((MIDDLE,), 30, "../worms/pupil"), False),
]


@pytest.mark.parametrize(
    ("thing", "has_a_picture"),
    [*((item(kind, MIDDLE, turn).thing, True) for kind in TRAY for turn in (0, 70, 215)), *ODD],
)
def test_the_picture_fills_the_outline_and_no_more(thing, has_a_picture):
    draw_thing(canvas := Canvas.over((0, 0, *SIZE)), thing)
    solid = canvas.frame[-1]
    assert (solid.sprite.paint in (painted.load, painted.stretched)) == has_a_picture
    pictures = []
    for ground in (KEY, (0, 255, 0)):
        (renderer := Renderer(Driver.sprites)).render([Fill((0, 0, *SIZE), ground), solid], SIZE)
        pictures.append(pygame.surfarray.array3d(renderer.picture)[::2, ::2].astype(int))
    opaque = abs(pictures[0] - pictures[1]).max(axis=2) < 60
    x, y = np.indices(opaque.shape) * 2 + 0.5
    gap = gaps(thing, x + 1j * y)
    assert opaque[gap < -1.5].mean() > 0.93
    assert gap[opaque].max() < 2


def test_a_thing_that_calls_itself_a_start_post_is_drawn_at_its_size():
    plain, named = (Thing((450 + 350j,), 80, kind) for kind in ("yak", "start post"))
    assert pixels(show(race(clutter=(named,)))[0]) == pixels(show(race(clutter=(plain,)))[0])
