"""The two tables: a forest glade with an apple, and a space station with a big red button."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from games.bugs.bug import BODY_LENGTH
from sprites import bugs
from sprites.bugs import DENSITY, DRESSING_DENSITY, GROUND_TILE, PRIZE_RADIUS, SECTION, TRACK_WIDTH
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.geometry import box_at, clamp, distance_to
from worm_race.engine.physics.world import Material
from worm_race.tables.bugs.layout import Piles, Track
from worm_race.words import N_

BOUNDS = box_at(0, 2240, 1600)
_GRAINS = 3
_TRIES, _APART, _SMALLEST = 900, 60, 0.7  # of the dressing


@dataclass(frozen=True)
class Ground:
    """The scenery and the prize of one table."""

    name: str
    dressing: tuple[tuple[str, float], ...]
    """Pictures, each with the radius that it needs."""
    prize: Material
    won: tuple[str, str]
    """The prize's pictures when it has been reached from the left, and from the right."""
    robots: bool
    glory: str
    """What the winner does, where there is a prize to do it to."""
    fame: str

    def draw(
        self, canvas: Canvas, camera: Camera, tracks: list[Track], piles: Piles, meeting: bool
    ) -> None:
        """All that never moves. `canvas` is the screen's."""
        camera.draw_tiles(canvas, bugs.ground(self.name), GROUND_TILE, GROUND_TILE)
        _draw_fixtures(camera.view(canvas), self, tuple(tracks), piles, meeting)

    def is_robot(self, bug: object) -> bool:
        """Of a seat that has chosen such a bug."""
        return self.robots if bug == "table" else bug == "robot"

    def draw_stand(self, table: Canvas) -> None:
        table.picture(f"bugs/{self.name}/stand", 0, DRESSING_DENSITY)

    def draw_prize(self, table: Canvas, at: complex, winner: Track | None) -> None:
        name = self.won[winner.end.real > 0] if winner else "prize"
        table.picture(f"bugs/{self.name}/{name}", at, DRESSING_DENSITY)


@grouped
def _draw_fixtures(
    table: Canvas, ground: Ground, tracks: tuple[Track, ...], piles: Piles, meeting: bool
) -> None:
    folder = f"bugs/{ground.name}"
    for name, spot, size in _scattered(ground, tracks, piles):
        table.picture(f"{folder}/{name}", spot, DRESSING_DENSITY / size)
    for track in tracks:
        draw_track(table, folder, track)
    if meeting:
        ground.draw_stand(table)


def draw_track(table: Canvas, folder: str, track: Track) -> None:
    """Slats are counted back from its end. They are the same both ways, so none is upside down."""
    turn, back = (track.heading + 90) % 180 - 90, -SECTION * track.forward
    slats = [track.end + back * (number + 0.5) for number in range(track.sections)]
    for number, at in enumerate(slats):
        kind = "goal" if number < BODY_LENGTH else number % _GRAINS
        table.picture(f"{folder}/slat-{kind}", at, DENSITY, turn=turn)
    table.picture("bugs/line", track.end + back * BODY_LENGTH, DENSITY, turn=turn)
    table.picture(f"{folder}/home", track.end + back * (BODY_LENGTH - 0.15) / 2, DENSITY, turn=turn)


class _Dressing(NamedTuple):
    name: str
    at: complex
    size: float


@lru_cache(maxsize=8)
def _scattered(ground: Ground, tracks: tuple[Track, ...], piles: Piles) -> list[_Dressing]:
    """From the middle outwards, each spot takes the picture that fits and has waited longest."""
    rng, waiting = Random(4), dict(ground.dressing)
    spots = [
        complex(rng.uniform(BOUNDS.left, BOUNDS.right), rng.uniform(BOUNDS.top, BOUNDS.bottom))
        for _ in range(_TRIES)
    ]
    boxes = [*(track.row for track in tracks), *(Piles(at, at).box for at in piles)]
    laid, discs = [], [(0j, float(PRIZE_RADIUS))]
    for spot in sorted(spots, key=abs):
        if (room := min(abs(spot - at) - radius for at, radius in discs)) < 0:
            continue
        room = min(
            room,
            *(_distance_to_track(track, spot) for track in tracks),
            *(distance_to(box, spot) for box in boxes),
        )
        fitting = (name for name in list(waiting)[:5] if _SMALLEST * waiting[name] < room)
        if name := next(fitting, None):
            waiting[name] = radius = waiting.pop(name)
            laid.append(_Dressing(name, spot, size := 1 if radius < room else _SMALLEST))
            discs.append((spot, size * radius + _APART))
    return laid


def _distance_to_track(track: Track, spot: complex) -> float:
    along = clamp(((spot - track.end) / track.forward).real, -SECTION * (track.sections - 1), 0)
    return abs(spot - track.end - along * track.forward) - TRACK_WIDTH / 2


GROUNDS = {
    "glade": Ground(
        "glade",
        (
            *(("pond", 88), ("fern", 70), ("toadstools", 54), ("daisies", 38)),
            *(("leaves", 44), ("bluebells", 38), ("pebbles", 40), ("acorns", 32)),
        ),
        Material("thud", 4),
        ("prize-left", "prize-right"),
        robots=False,
        glory=N_("{who} bites the apple, and is world famous!"),
        fame=N_("The Grand Bug Race makes {who} world famous!"),
    ),
    "station": Ground(
        "station",
        (
            *(("earth", 72), ("console", 70), ("crate", 50), ("spanner", 40)),
            *(("saturn", 72), ("tanks", 62), ("fan", 54)),
        ),
        Material("spoon", 12),
        ("prize-pressed", "prize-pressed"),
        robots=True,
        glory=N_("{who} presses the button, and is famous on every planet!"),
        fame=N_("The Grand Bug Race makes {who} famous on every planet!"),
    ),
}
