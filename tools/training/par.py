"""Measures `hard`'s mean points in each zone, which the review shows beside a player's own.

Run it after training: python -m tools.training.par
"""

import json
from pathlib import Path
from statistics import fmean

from games.catalogue import GAMES
from games.dice.hard import PAR
from games.match import Match, Seat
from games.simulation import play_out
from worm_race.storage.files import write_whole

GAMES_EACH = 400


def mean_parts(seats: int, games: int) -> list[float]:
    """Against `easy`, and from each seat in turn."""
    parts = []
    for seed in range(games):
        own = seed % seats
        players = [Seat("hard" if seat == own else "easy") for seat in range(seats)]
        play_out(match := Match(GAMES["dice"], players, seed=seed))
        parts.append(match.state.sheets[own].parts())
    return [round(fmean(column), 1) for column in zip(*parts, strict=True)]


if __name__ == "__main__":
    lines = (f'  "{n}": {json.dumps(mean_parts(n, GAMES_EACH))}' for n in GAMES["dice"].seat_counts)
    write_whole(Path(str(PAR)), ("{\n" + ",\n".join(lines) + "\n}\n").encode())
