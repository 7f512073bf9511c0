"""Self-play and learning in turns. The dice come from numpy, never from a match's seed."""

import argparse
import math
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np

from games.dice.network import BEGINNERS, WEIGHTS
from tools.training.learner import Learner
from tools.training.selfplay import play

_LOT, _LOTS_KEPT = 400, 16
_BATCH, _STEPS_A_LOT = 512, 56
_SEATS = np.array([1] * 17 + [2, 3, 4])
_GENTLY = 0.35  # of the first rate, for a network that already plays well


def train(games: int, seed: int, out: Path | None, beginners: bool) -> None:
    """Each lot is played by the network from before the last one, while that one is learned."""
    rng, lots = np.random.default_rng(seed), games // _LOT
    learner, scores, start = Learner(rng), [], time.monotonic()
    kept: deque[list[Any]] = deque(maxlen=_LOTS_KEPT)
    seats = np.tile(_SEATS, _LOT // len(_SEATS) // 4)
    careless = (np.arange(len(seats)) % 3 == 0) & beginners
    if beginners:
        learner.load(Path(str(WEIGHTS)))
    with ThreadPoolExecutor(2) as pool:
        for lot in range(lots):
            left = (1 + math.cos(math.pi * lot / lots)) / 2 * (_GENTLY if beginners else 1)
            net = tuple(one.copy() for one in learner.net())
            parts = [
                pool.submit(play, net, seats, careless, 0.3 + 0.6 * left, 0.3 + 0.4 * left, own)
                for own in rng.spawn(4)
            ]
            if kept:
                rows, targets = (np.concatenate([part[i] for part in kept]) for i in (0, 1))
                for batch in rng.integers(len(rows), size=(_STEPS_A_LOT, _BATCH)):
                    error = learner.learn(rows[batch], targets[batch], 1e-5 + 6e-4 * left)
            played = [part.result() for part in parts]
            kept.append([np.concatenate([part[i] for part in played]) for i in (0, 1)])
            scores += [part[2][(seats == 1) & ~careless].mean() for part in played]
            if lot % 50 == 49 or lot == lots - 1:
                done = f"{(lot + 1) * _LOT} games, {time.monotonic() - start:.0f} s"
                print(f"{done}: solo mean {np.mean(scores):.1f}, error {error:.2f}", flush=True)
                scores.clear()
                learner.save(out or Path(str(BEGINNERS if beginners else WEIGHTS)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train the dice player by self-play.")
    parser.add_argument("--games", type=int, default=800_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, help="in place of the weights that are installed")
    parser.add_argument(
        "--beginners",
        action="store_true",
        help="go on from the players' weights, and play a third of the games carelessly",
    )
    train(**vars(parser.parse_args()))
