"""Computer players, whatever the game."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from games.contract import CHANCE, AnyGame, Move
from games.draft import Draft
from games.match import Match, Seat

RANDOM = "random"


def computer_players(game: AnyGame) -> list[str]:
    return [RANDOM, *game.players, *game.baselines]


def is_computer(match: Match, seat: int) -> bool:
    """An unknown player is a person."""
    return match.seats[seat].player in computer_players(match.game)


def people_in(match: Match) -> list[int]:
    return people_among(match.game, match.seats)


def people_among(game: AnyGame, seats: Sequence[Seat]) -> list[int]:
    """The seats that no computer plays."""
    computers = computer_players(game)
    return [number for number, seat in enumerate(seats) if seat.player not in computers]


def move_job(
    match: Match, seat: int, draft: Draft[Any] | None = None
) -> Callable[[], Sequence[Move]]:
    """The work of finding a computer's or chance's next moves, fit to send to another process.

    A computer's job holds its seat's view, after any `draft` of its own, and nothing more.
    """
    game, rng = match.game, match.rng(seat, len(draft.moves) if draft else 0)
    if seat == CHANCE:
        return partial(_draw, game, match.state, rng)
    view, player = draft.view if draft else game.view(match.state, seat), match.seats[seat].player
    if player == RANDOM:
        return partial(_any_move, game, seat, view, rng)
    return partial({**game.players, **game.baselines}[player], view, rng)


def _draw(game: AnyGame, state: Any, rng: Random) -> list[Move]:
    return [game.draw(state, rng)]


def _any_move(game: AnyGame, seat: int, view: Any, rng: Random) -> list[Move]:
    return [rng.choice(list(game.moves(game.sample_state(view, rng), seat)))]
