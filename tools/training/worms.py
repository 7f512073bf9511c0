"""Fits Worm Race's chances to races of `hard` seats, or checks them against other such races.

`worm-race simulate worms --out FOLDER` makes the races.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from games import matchfile
from games.worms import odds, rating
from games.worms.outline import Numbers
from games.worms.race import Phase, Race
from worm_race.storage.files import write_whole

_ITERATIONS = 8


class Moment(NamedTuple):
    """A position in a finished race."""

    race: Race
    winner: int
    last_round: bool


def moments(paths: Iterable[Path]) -> Iterator[Moment]:
    """The start of each round, and of each choice, crawl and swing."""
    for path in paths:
        match = matchfile.read(path).replay()
        assert match.outcome, f"{path} is not finished"
        races = (played.before.race for played in match.history)
        for _, (race, *_) in groupby(races, lambda race: (race.round, race.phase, race.movers)):
            yield Moment(race, match.outcome.winners[0], race.round == match.state.race.round)


def fit(seen: Sequence[Moment]) -> odds.Fit:
    return odds.Fit(_weights(seen).round(2).tolist(), _unblocked(seen).round(2).tolist())


def _weights(seen: Sequence[Moment]) -> Numbers:
    """The likeliest, by Newton's method. None may be negative, or going backwards would pay."""
    starts = [one for one in seen if one.race.phase is Phase.BID]
    steps = np.array([odds.steps_to_go(one.race) for one in starts])
    barred = np.array([odds.numbers(one.race.barred) for one in starts])
    won = np.eye(steps.shape[1])[[one.winner for one in starts]]
    features = odds.features(steps, barred)
    weights = np.zeros(features.shape[-1])
    for _ in range(_ITERATIONS):
        chances = odds.chances(steps, barred, weights.tolist())
        apart = features - (chances[..., None] * features).sum(axis=1, keepdims=True)
        # Adding the identity pulls a little towards 0, which settles what few races show.
        slope = np.einsum("rs,rsf->f", won, apart) - weights
        curve = np.einsum("rs,rsf,rsg->fg", chances, apart, apart) + np.eye(len(weights))
        free = (weights > 0) | (slope > 0)
        weights[free] += np.linalg.solve(curve[free][:, free], slope[free])
        weights = np.maximum(0, weights)
    return weights


def _unblocked(seen: Sequence[Moment]) -> Numbers:
    tries, wins = np.full(3, 2.0), np.ones(3)  # Laplace's rule of succession
    for race, winner, last_round in seen:
        if len(race.movers) > 1:
            steps = odds.steps_to_go(race)
            seat = next((s for s in race.movers if steps[s] <= race.reach(s)), race.mover)
            if seat != race.mover:
                spare = min(2, int(race.reach(seat) - steps[seat]))
                tries[spare] += 1
                wins[spare] += last_round and winner == seat
    return np.sort(wins / tries)  # a step to spare is never worse, whatever few tries say


def report(seen: Sequence[Moment]) -> Iterator[str]:
    """Brier scores, beside that of `hard`'s own rating, and how often each tenth won."""
    won = np.eye(len(seen[0].race.seats))[[one.winner for one in seen]]
    said, rated = (np.array([of(one.race) for one in seen]) for of in (odds.standing, _rating))
    ours, theirs = (np.square(one - won).sum(axis=1).mean() for one in (said, rated))
    yield f"Brier score {ours:.3f}; by the rating {theirs:.3f}"
    tenths = np.minimum(9, (10 * said).astype(int))
    for tenth in np.unique(tenths):
        here = tenths == tenth
        yield f"{here.sum():7} worms given {said[here].mean():6.1%} won {won[here].mean():6.1%}"


def _rating(race: Race) -> Numbers:
    exposure = rating.exposures_on(race.table)
    return rating.after_the_round(race, odds.steps_to_go(race), exposure, race.movers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["fit", "check"])
    parser.add_argument("folders", type=Path, nargs="+")
    arguments = parser.parse_args()
    by_seats = defaultdict(list)
    for one in moments(path for folder in arguments.folders for path in folder.glob("*.json")):
        by_seats[len(one.race.seats)].append(one)
    if arguments.job == "fit":
        fits = json.loads(odds.FITTED.read_bytes())
        fits |= {str(seats): fit(seen)._asdict() for seats, seen in by_seats.items()}
        lines = ",\n".join(f'  "{seats}": {json.dumps(one)}' for seats, one in sorted(fits.items()))
        write_whole(Path(str(odds.FITTED)), f"{{\n{lines}\n}}\n".encode())
        return
    for seats, seen in by_seats.items():
        starts = [one for one in seen if one.race.phase is Phase.BID]
        print(f"{seats} seats, at the start of each round", *report(starts), sep="\n")
        print(f"{seats} seats, before every turn", *report(seen), sep="\n", flush=True)


if __name__ == "__main__":
    main()
