"""The catalogue: the name of every picture, and its painter."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PIL import Image

from games.worms.table import POST_RADIUS
from tools.painting.bugs import catalogue as bugs
from tools.painting.kit.palette import Seat
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import even, hovering, lifted, resting
from tools.painting.lids import booklet, carton, glade, meadow, night, titles
from tools.painting.sheets import cubes, pads, silver, wolf
from tools.painting.table import (
    calendar,
    chrome,
    dice,
    doodles,
    dressing,
    gloves,
    keepsakes,
    owl,
    prizes,
    trophy,
    wood,
)
from tools.painting.worms import beads, crockery, eyes, heads, line, stationery, things
from tools.painting.worms.moods import Mood
from worm_race.words import LANGUAGES

FOLDER = Path(__file__).parents[2] / "sprites" / "pictures"

Painter = Callable[[], Picture]
Shadow = Callable[[Picture, float], Picture]
_LIDS = {"worms": meadow.lid, "dice": night.lid, "bugs": glade.lid}


def _shadow(cast: Shadow, piece: Painter, pixels: float) -> Painter:
    return lambda: cast(piece(), pixels)


def _table() -> dict[str, Painter]:
    painters: dict[str, Painter] = {
        "napkin": dressing.napkin,
        "biscuit": dressing.bitten_biscuit,
        "biscuits": dressing.biscuits,
        "chalk": dressing.chalk,
        "sun": doodles.sun,
        "flowers": doodles.flowers,
        "rainbow": doodles.rainbow,
        "stars": doodles.stars,
        "rings": doodles.rings,
        "trophy": trophy.trophy,
        **{f"owl-{mood}": partial(owl.owl, mood) for mood in owl.MOODS},
    }
    for name, hand, cast in (
        ("glove", gloves.pinching, hovering),
        ("finger", gloves.pressing, resting),
    ):
        painters |= {f"{name}-{seat}": partial(hand, seat) for seat in Seat}
        painters[f"{name}-shadow"] = _shadow(cast, partial(hand, Seat.RED), 7 * gloves.DENSITY)
    return painters


def _worms() -> dict[str, Painter]:
    ball = partial(beads.bead, Seat.RED, 0)
    return {
        **{
            f"bead-{seat}-{grain}": partial(beads.bead, seat, grain)
            for seat in Seat
            for grain in range(beads.GRAINS)
        },
        "bead-shadow": _shadow(resting, ball, 0.8 * beads.BALL),
        "bead-shadow-lifted": _shadow(lifted, ball, 0.25 * beads.BALL),
        **{
            f"head-{seat}-{mood}": partial(heads.head, seat, mood) for seat in Seat for mood in Mood
        },
        "eyes": eyes.whites,
        "pupil": eyes.pupil,
        "strip": line.strip,
        "strip-shadow": _shadow(even, line.strip, 3.5 * line.STRIP_DENSITY),
        "post": line.finish_post,
        "post-shadow": partial(line.post_shadow, line.FINISH_POST_RADIUS),
        "start-post": line.start_post,
        "start-post-shadow": partial(line.post_shadow, POST_RADIUS),
    }


def _things() -> dict[str, Painter]:
    painters: dict[str, Painter] = {}
    for thing, cast, height in (
        (crockery.mug, resting, 10),
        (crockery.plate, resting, 9),
        (crockery.spoon, even, 3.5),
        (stationery.book, even, 8),
        (stationery.pencil, even, 4),
        (stationery.eraser, even, 5),
    ):
        painters[thing.__name__] = thing
        painters[f"{thing.__name__}-shadow"] = _shadow(cast, thing, height * things.DENSITY)
    return painters


def _dice() -> dict[str, Painter]:
    return {
        **{
            f"die-{seat}-{face}": partial(dice.die, seat, face)
            for seat in Seat
            for face in ("4", "5", "6", "7", "X", dice.BLANK)
        },
        "die-shadow": _shadow(resting, partial(dice.die, Seat.RED, dice.BLANK), 11 * dice.DENSITY),
        **{f"cup-{seat}": partial(dice.cup, seat) for seat in Seat},
        "cup-shadow": _shadow(resting, partial(dice.cup, Seat.RED), 13 * dice.DENSITY),
    }


def _sheets() -> dict[str, Painter]:
    return {
        **{
            f"cube-{dye}-{face}": partial(cubes.cube, dye, face)
            for dye in cubes.Dye
            for face in range(1, 7)
        },
        **{
            f"tumble-{dye}-{top}-{front}-{step}": partial(cubes.tumble, dye, (top, front), step)
            for dye in cubes.Dye
            for top, front in cubes.ROLLS
            for step in cubes.STEPS
        },
        "cube-shadow": cubes.shadow,
        "platter": silver.platter,
        "paper": pads.paper,
        **{f"pencil-{lacquer}": partial(pads.pencil, lacquer) for lacquer in pads.LACQUERS},
        "pencil-shadow": pads.pencil_shadow,
        "wolf": wolf.wolf,
    }


def _menu() -> dict[str, Painter]:
    things = (
        calendar.calendar,
        calendar.flame,
        calendar.ticket,
        keepsakes.cup,
        keepsakes.medal,
        keepsakes.snapshots,
        keepsakes.glove,
        keepsakes.cog,
        keepsakes.notes,
        keepsakes.jigsaw,
        keepsakes.gold_star,
    )
    return {one.__name__.replace("_", "-"): one for one in things}


def _titles() -> dict[str, Painter]:
    return {
        f"{game}-{code}": partial(titles.title, game, code) for game in _LIDS for code in LANGUAGES
    }


def _of_fixed_size() -> dict[str, Painter]:
    return {
        "chrome/booklet": booklet.pages,
        "lids/front": carton.front,
        "lids/flank": carton.flank,
        "dice/bang": dice.bang,
        "chrome/button": chrome.button,
        "chrome/card": chrome.card,
        "chrome/mat-binding": chrome.mat_binding,
        "chrome/mat-linen": chrome.mat_linen,
        "chrome/gingham": chrome.gingham,
        "chrome/mat-glow": chrome.mat_glow,
        "chrome/rail": chrome.rail,
        "chrome/ribbon": prizes.ribbon,
        "chrome/rosette": prizes.rosette,
        "chrome/medal": prizes.medal,
        "chrome/block": prizes.block,
    }


def _whole(painter: Painter) -> Image.Image:
    return painter().image()


def _trimmed(painter: Painter) -> Image.Image:
    return painter().trimmed().image()


_FOLDERS = {
    "worms": _worms(),
    "table": _table(),
    "dice": _dice(),
    "things": _things(),
    "sheets": _sheets(),
    "bugs": bugs.PAINTERS,
    "lids": {**_titles(), "base": carton.base},
    "menu": _menu(),
}

CATALOGUE: dict[str, Callable[[], Image.Image]] = {
    "table/wood.jpg": wood.wood,
    "table/lamp.png": wood.lamp,
    **{f"lids/{game}.jpg": lid for game, lid in _LIDS.items()},
    **{f"bugs/{table}/ground.jpg": ground for table, ground in bugs.GROUNDS.items()},
    **{
        f"{folder}/{name}.png": partial(_trimmed, painter)
        for folder, painters in _FOLDERS.items()
        for name, painter in painters.items()
    },
    **{f"{name}.png": partial(_whole, painter) for name, painter in _of_fixed_size().items()},
}
"""By the path of the file under `FOLDER`."""
