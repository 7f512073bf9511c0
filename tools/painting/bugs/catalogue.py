"""Bug Track's part of the catalogue, by names within its folder."""

from collections.abc import Callable
from functools import partial

from sprites.bugs import CARD_DENSITY, DENSITY, DRESSING_DENSITY
from tools.painting.bugs import bodies, cards, faces, glade, grounds, heads, legs, station, tracks
from tools.painting.bugs.build import NEON, Build
from tools.painting.bugs.faces import Mood
from tools.painting.kit.palette import WHITE, Seat, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shadows import even, grounded, resting

Painter = Callable[[], Picture]


def _cast(shadow: Callable[[Picture, float], Picture], piece: Painter, pixels: float) -> Painter:
    return lambda: shadow(piece(), pixels)


def _standing(piece: Painter, height: float) -> Painter:
    return _cast(grounded, piece, height * DRESSING_DENSITY)


def _bugs() -> dict[str, Painter]:
    painters: dict[str, Painter] = {}
    for build in (Build(seat, robot) for seat in Seat for robot in (False, True)):
        parts = bodies.body, heads.head, legs.thigh, legs.haunch, legs.shin, legs.knee, legs.foot
        painters |= {f"{build}/{part.__name__}": partial(part, build) for part in parts}
        painters[f"{build}/shadow"] = _cast(even, partial(bodies.body, build), 9 * DENSITY)
    for mood in Mood:
        painters |= {f"insect-{seat}/{mood}": partial(faces.insect, seat, mood) for seat in Seat}
        painters[f"robot/{mood}"] = partial(faces.robot, mood)
    foot = partial(legs.foot, Build(Seat.RED, robot=False))
    return painters | {
        "whites": faces.whites,
        "pupils": faces.pupils,
        "foot-shadow": _cast(resting, foot, 5 * DENSITY),
        "leg-glow": legs.glow,
        "body-glow": tracks.body_glow,
    }


def _cards() -> dict[str, Painter]:
    return {
        "card": cards.blank,
        "card-shadow": _cast(even, cards.blank, 6 * CARD_DENSITY),
        "card-glow": cards.glow,
        "card-leg": cards.leg,
        "card-stub": cards.stub,
        "insect-card-eyes": faces.staring,
        "robot-card-eyes": partial(faces.robot, Mood.CALM),
        "glade/back": partial(cards.back, rgb("8c2f4a")),
        "station/back": partial(cards.back, rgb("17788a")),
    }


def _tracks() -> dict[str, Painter]:
    painters: dict[str, Painter] = {"line": tracks.line}
    for table, slat, ink in (
        ("glade", tracks.plank, rgb("7a4a22")),
        ("station", tracks.plate, NEON),
    ):
        painters |= {f"{table}/slat-{n}": partial(slat, n) for n in range(tracks.GRAINS)}
        painters[f"{table}/slat-goal"] = partial(slat, 0, goal=True)
        painters[f"{table}/home"] = partial(tracks.home, ink)
    return painters


def _glade() -> dict[str, Painter]:
    return {
        "stand": _standing(glade.stump, 9),
        "prize": _standing(partial(glade.apple, 0), 16),
        "prize-left": _standing(partial(glade.apple, -1), 16),
        "prize-right": _standing(partial(glade.apple, 1), 16),
        "pond": glade.pond,
        "fern": _standing(glade.fern, 7),
        "toadstools": _standing(glade.toadstools, 12),
        "daisies": _standing(partial(glade.flowers, WHITE * 1.05, 12), 5),
        "bluebells": _standing(partial(glade.flowers, rgb("8ea4ff"), 5), 5),
        "leaves": _standing(glade.fallen_leaves, 4),
        "pebbles": _standing(glade.pebbles, 7),
        "acorns": _standing(glade.acorns, 5),
    }


def _station() -> dict[str, Painter]:
    return {
        "stand": _standing(station.platform, 9),
        "prize": _standing(partial(station.button, pressed=False), 7),
        "prize-pressed": partial(station.button, pressed=True),
        "earth": _standing(partial(station.porthole, rgb("2f7fe0"), rgb("58b050"), False), 3),
        "saturn": _standing(partial(station.porthole, rgb("d98a48"), rgb("f6dcaa"), True), 3),
        "console": _standing(station.console, 8),
        "tanks": _standing(station.tanks, 8),
        "crate": _standing(station.crate, 10),
        "fan": _standing(station.fan, 4),
        "spanner": _standing(station.spanner, 3),
    }


GROUNDS = {"glade": grounds.grass, "station": grounds.deck}
PAINTERS: dict[str, Painter] = {
    **_bugs(),
    **_cards(),
    **_tracks(),
    **{f"glade/{name}": painter for name, painter in _glade().items()},
    **{f"station/{name}": painter for name, painter in _station().items()},
}
