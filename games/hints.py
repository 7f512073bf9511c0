"""The moves for which a hint was given. A match keeps them, so that they are never praised."""

from contextlib import suppress

import msgspec

from games.match import Match

KEY = "hints"
Hinted = tuple[int, int]
"""A seat and one of its own moves, both counted from 1, since others' moves may come between."""


def note(match: Match, seat: int, drafted: int) -> None:
    """For the move that comes after the seat's draft."""
    hinted = seat + 1, _made(match, seat, len(match.history)) + drafted + 1
    match.extras[KEY] = [list(one) for one in sorted({*_noted(match), hinted})]


def helped(match: Match, at: int, count: int) -> bool:
    """Whether there was a hint for any of a seat's `count` moves after the match's first `at`."""
    seat = match.history[at].move.seat
    before = _made(match, seat, at)
    return any(who == seat + 1 and before < n <= before + count for who, n in _noted(match))


def _made(match: Match, seat: int, at: int) -> int:
    return sum(played.move.seat == seat for played in match.history[:at])


def _noted(match: Match) -> list[Hinted]:
    with suppress(msgspec.ValidationError, UnicodeError):
        return msgspec.convert(match.extras.get(KEY, []), list[Hinted])
    return []
