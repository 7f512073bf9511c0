"""A bid as a gamble: how often each face would finish, move or be cancelled."""

from enum import Enum, auto

from games.contract import Odds
from games.worms.bids import FACES, round_of
from games.worms.moves import Bid
from games.worms.race import Phase, View


class Fate(Enum):
    """What becomes of a bid, the happiest first."""

    FINISHES = auto()
    MOVES = auto()
    CANCELLED = auto()


def odds(view: View) -> tuple[Odds, ...]:
    race, seat = view.race, view.seat
    if race.phase is not Phase.BID or seat is None:
        return ()
    coming = round_of(race)
    expected = coming.solve(seat)[1]
    alone, finishes = (coming.worths(expected, of)[seat] for of in (coming.alone, coming.finishers))
    shares = zip(finishes.tolist(), (alone - finishes).tolist(), (1 - alone).tolist(), strict=True)
    return tuple(
        Odds(Bid(seat, face), dict(zip(Fate, own, strict=True)))
        for face, own in zip(FACES, shares, strict=True)
        if face in race.allowed_faces(seat)
    )
