"""Worms that crawl and swing as `easy` does, and bid by habit."""

import math
from collections.abc import Sequence
from functools import partial
from random import Random

from games.contract import Move, Player
from games.worms.easy import easy
from games.worms.moves import Bid, Face
from games.worms.paths import distance
from games.worms.race import Phase, View

_LIKING = {Face.FOUR: 1, Face.FIVE: 2, Face.SIX: 8, Face.SEVEN: 20, Face.X: 3}


def medium(view: View, rng: Random) -> Sequence[Move]:
    """It likes high numbers, and enough to finish. It never wonders what the others will bid."""
    if view.race.phase is not Phase.BID or view.seat is None:
        return easy(view, rng)
    faces = _enough(view, view.seat) or view.race.allowed_faces(view.seat)
    return [Bid(view.seat, *rng.choices(faces, [_LIKING[face] for face in faces]))]


def _habit(liked: str, finishes: bool, view: View, rng: Random) -> Sequence[Move]:
    if view.race.phase is not Phase.BID or view.seat is None:
        return easy(view, rng)
    allowed = {str(face): face for face in view.race.allowed_faces(view.seat)}
    enough = _enough(view, view.seat) if finishes else []
    faces = enough or [allowed[f] for f in liked if f in allowed]
    return [Bid(view.seat, faces[0])]


def _enough(view: View, seat: int) -> list[Face]:
    steps = math.ceil(distance(view.race.table, seat))
    return [face for face in view.race.allowed_faces(seat) if steps <= face < Face.X]


HABITS: dict[str, Player[View]] = {
    "sprinter": partial(_habit, "76", True),
    **{
        f"habit{liked.lower()}": partial(_habit, liked, False)
        for liked in ("76", "7X", "X7", "65", "54")
    },
}
"""Each bids its first face unless that is barred. `sprinter` also bids just enough to finish."""
