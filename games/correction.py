"""Correcting a roll that was entered wrongly."""

from contextlib import suppress

from games.contract import CHANCE, Move
from games.faults import Illegal
from games.match import Match
from games.players import is_computer


def rolls(match: Match) -> list[int]:
    """Their places in its history."""
    return [place for place, move in enumerate(match.moves) if move.seat == CHANCE]


def corrected(match: Match, place: int, roll: Move) -> Match:
    """A copy with another roll at that place. Raises Illegal.

    Later moves stay for as long as they are legal, since the real table has moved on. But a
    computer chooses again after the last roll, when it has seen the true one.
    """
    copy = match.until(place)
    copy.play(roll)
    with suppress(Illegal):
        for move in match.moves[place + 1 :]:
            copy.play(move)
    moves = copy.moves
    since = range(rolls(copy)[-1] + 1, len(moves))
    return copy.until(next((n for n in since if is_computer(copy, moves[n].seat)), len(moves)))
