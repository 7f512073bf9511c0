"""The committed pictures are the painters', and a piece looks the size that the rules give it."""

import numpy as np
import pytest
from PIL import Image

from games.worms.courses import TRAY
from games.worms.table import LINE_LENGTH, LINE_RADIUS, RADIUS
from tools.painting.catalogue import CATALOGUE, FOLDER
from tools.painting.kit.files import save_if_changed
from tools.painting.kit.palette import Seat
from tools.painting.kit.shapes import polygon
from tools.painting.sheets import cubes, pads, silver, wolf
from tools.painting.worms import beads, line, things

OUTLINES = {
    **{f"things/{kind}": (*outline, things.DENSITY) for kind, outline in TRAY.items()},
    **{f"worms/bead-{seat}-0": ([0j], RADIUS, beads.DENSITY) for seat in Seat},
    "worms/strip": ([-LINE_LENGTH / 2, LINE_LENGTH / 2], LINE_RADIUS, line.STRIP_DENSITY),
}


def alpha_of(name, side):
    """On a square round the anchor."""
    with Image.open(FOLDER / f"{name}.png") as image:
        left, top = (image.width - side) // 2, (image.height - side) // 2
        return np.asarray(image.getchannel("A").crop((left, top, left + side, top + side)))


def test_the_files_are_exactly_the_catalogue():
    files = {path.relative_to(FOLDER).as_posix() for path in FOLDER.rglob("*.*")}
    assert files == set(CATALOGUE)


def test_every_anchor_lies_between_pixels():
    for name in CATALOGUE:
        with Image.open(FOLDER / name) as image:
            assert image.width % 2 == image.height % 2 == 0, name


@pytest.mark.parametrize(
    "name",
    [
        "table/lamp.png",
        "table/chalk.png",
        "worms/bead-blue-1.png",
        "dice/bang.png",
        "sheets/cube-orange-5.png",
        "sheets/tumble-blue-1-2-1.png",
    ],
)
def test_a_picture_is_what_its_painter_paints(name):
    with Image.open(FOLDER / name) as committed:
        painted = CATALOGUE[name]()
        assert painted.size == committed.size
        # Processors round differently.
        assert abs(np.asarray(painted, int) - np.asarray(committed, int)).mean() < 0.2


@pytest.mark.parametrize("name", OUTLINES)
def test_a_piece_fills_its_outline_and_no_more(name):
    points, radius, density = OUTLINES[name]
    side = 2 * round((max(map(abs, points)) + radius + 10) * density)
    solid = alpha_of(name, side)[::3, ::3] > 127
    along = (np.arange(0, side, 3) + 0.5 - side / 2) / density
    gaps = polygon(along + 1j * along[:, None], points) - radius
    assert gaps[solid].max() < 1
    assert solid[gaps < 0].mean() > 0.9


@pytest.mark.parametrize(
    ("name", "width"),
    [
        ("cube-white-1", cubes.WIDTH),
        ("tumble-green-6-4-2", cubes.TUMBLING_WIDTH),
        ("platter", silver.WIDTH),
        ("wolf", wolf.WIDTH),
    ],
)
def test_a_picture_for_the_sheets_is_as_wide_as_stated(name, width):
    assert (alpha_of(f"sheets/{name}", 1200) > 200).any(axis=0).sum() == width


def test_the_top_leaf_is_bright_enough_for_text():
    across, down = (side * pads.DENSITY // 2 - 3 * pads.DENSITY for side in pads.LEAF)
    with Image.open(FOLDER / "sheets/paper.png") as paper:
        x, y = paper.width // 2, paper.height // 2
        assert np.asarray(paper)[y - down : y + down, x - across : x + across].min() >= 200


def test_a_cup_hides_a_die():
    die, cup = alpha_of("dice/die-red-7", 320), alpha_of("dice/cup-red", 320)
    assert cup[die > 0].min() == 255


def test_a_file_is_written_only_when_its_pixels_change(tmp_path):
    path = tmp_path / "new" / "dot.png"
    written = [
        save_if_changed(Image.new("RGBA", (2, 2), colour), path)
        for colour in ("red", "red", "blue")
    ]
    assert written == [True, False, True]


@pytest.mark.parametrize("mood", ["calm", "eager", "glaring", "sulking", "shocked"])
def test_the_eyes_are_holes_which_the_whites_fill(mood):
    ball, whites = alpha_of("worms/bead-red-0", 200) == 255, alpha_of("worms/eyes", 200) == 255
    for seat in Seat:
        head = alpha_of(f"worms/head-{seat}-{mood}", 200)
        assert (head[whites] < 64).sum() > 1000
        assert head[ball & ~whites].min() > 250


def test_the_middle_of_a_button_is_bright_enough_for_text():
    with Image.open(FOLDER / "chrome/button.png") as button:
        assert np.asarray(button)[60:120, 80:-80].min() >= 245
