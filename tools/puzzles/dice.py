"""Dice Sheet's puzzles. A try is any way to use the dice that lie there, each choice as likely.

The obvious one takes the most points at every choice. A reroll never solves a puzzle.
"""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from games.catalogue import GAMES
from games.contract import Move, Played
from games.demo import feats
from games.dice.moves import Done, Pass, Reroll, Take
from games.dice.state import Phase, State
from games.match import Match, Seat
from games.simulation import play_out
from tools.puzzles.finds import Find, Kind, Wanted, stars

CHAIN = Kind(
    "chain",
    "Find the chain",
    "Set off {n} bonus marks with the dice that lie here.",
    "Look for a row or a column that needs just one more mark.",
    "One mark wins a bonus, and a bonus can win another.",
)
TOTAL = Kind(
    "total",
    "Top score",
    "Bring your total up to {n} with the dice that lie here.",
    "A small mark can win a bonus that is worth far more.",
    "The biggest mark is not always the best one.",
)
WOLF = Kind(
    "wolf",
    "Catch a wolf",
    "Win a wolf with the dice that lie here.",
    "Find the wolf that is nearest. A bonus may take you to it.",
    "A bonus makes the mark that no die could.",
)
WIN = Kind(
    "win",
    "Win the game",
    "This is the last turn of the game. Beat your rival's total!",
    "Bonuses and wolves count too. Each wolf is worth your lowest colour.",
    "The biggest mark is not always the best one.",
)
BOOK = (
    *(CHAIN, TOTAL, WOLF, WIN, CHAIN, TOTAL, WOLF, CHAIN),
    *(CHAIN, TOTAL, WOLF, WIN, CHAIN, TOTAL, WOLF, CHAIN),
    *(CHAIN, TOTAL, CHAIN, WIN),
)
_MOST_TRIES = 400  # more than that is toil
_PLATTERS = 4  # one match in so many may give a pick from the platter, or they would fill the book


class _Try(NamedTuple):
    """A way to use the dice, and the chance that somebody who chooses blindly takes it."""

    played: tuple[Played, ...]
    chance: float

    @property
    def total(self) -> int:
        return _total(self.played[-1].after)


def search(seed: int, wanted: Wanted) -> Iterator[Find]:
    """A win needs a rival. In a game of two, the first seat has the last turn."""
    rivals = any(kind is WIN for kind, _stars in wanted)
    match = Match(GAMES["dice"], [Seat("medium")] * (1 + rivals), seed=seed)
    play_out(match)
    takes = [at for at, move in enumerate(match.moves) if isinstance(move, Take) and not move.seat]
    Random(seed).shuffle(takes)
    for at in [max(takes)] if rivals else takes:
        state = match.state_after(at)
        if state.round > 2 and (rivals or seed % _PLATTERS == 0 or not state.passive):
            yield from _finds(match.until(at), alone=not rivals)


def _finds(start: Match, alone: bool) -> Iterator[Find]:
    tries = list(islice(_tries(start, start.state), _MOST_TRIES + 1))
    if len(tries) > _MOST_TRIES:
        return
    happened = [feats(start.game, one.played) for one in tries]
    longest = max(n for n in range(20) if n < 2 or any(f"chain of {n}" in f for f in happened))
    aims = [
        (CHAIN, f"chain of {longest}"),
        (WOLF, "won wolf"),
        (TOTAL, f"total {max(one.total for one in tries)}"),
    ]
    obvious = max(range(len(tries)), key=lambda n: [_total(p.after) for p in tries[n].played])
    for kind, event in aims if alone else [(WIN, "won")]:
        solving = [one for one, feat in zip(tries, happened, strict=True) if event in feat]
        direct = any(event in feat and "bonus" not in feat for feat in happened)
        if solving and event not in happened[obvious] and not (kind is WOLF and direct):
            best = min(solving, key=lambda one: (len(one.played), -one.total))
            moves = [played.move for played in best.played]
            stays = isinstance(moves[-1], Done) and kind is not WIN  # the dice stay in sight
            share = sum(one.chance for one in solving)
            if kind is not CHAIN or longest > stars(share):  # a harder chain is longer too
                yield Find(kind, event, start, moves[:-1] if stays else moves, share)


def _tries(match: Match, state: State, chance: float = 1) -> Iterator[_Try]:
    for move in (moves := _choices(match, state)):
        played, share = match.judge(state, move), chance / len(moves)
        after = played.after
        if isinstance(move, Done) or (after.phase is Phase.ROLL and not after.due):
            yield _Try((played,), share)
        else:
            for rest in _tries(match, after, share):
                yield _Try((played, *rest.played), rest.chance)


def _choices(match: Match, state: State) -> list[Move]:
    """Nobody who is asked for more passes, or stops while there is a +1 to spend."""
    if forced := match.game.forced(state, 0):
        return [forced]
    moves = [move for move in match.game.moves(state, 0) if not isinstance(move, Reroll)]
    return [move for move in moves if not isinstance(move, Pass | Done)] or moves


def _total(state: State) -> int:
    return state.sheets[0].total()
