"""The reasons that a hint gives in Worm Race."""

from enum import Enum, auto
from typing import Any

from games.contract import Advice, Move, Reason
from games.worms import crawls
from games.worms.bids import FACES, Round
from games.worms.moves import NUMBERS, Bid, Face, Leave, Reverse
from games.worms.outline import Numbers
from games.worms.outlook import SHUT, best_crawl, steps_of
from games.worms.race import Phase, Race, View


class Why(Enum):
    """The reasons that a hint gives."""

    BID_FINISHES = auto()
    BID_CANCELS = auto()
    BID_SWINGS = auto()
    BID_MOVES = auto()
    FINISHES = auto()
    BACKS_OUT = auto()
    BLOCKS = auto()
    SHORTEST = auto()
    BETWEEN_POSTS = auto()
    BEST_NUMBER = auto()
    SNATCHES = auto()
    DRAWS_NEARER = auto()
    HINDERS = auto()
    NO_BETTER_SWING = auto()
    SHUT_IN = auto()
    SHUTS = auto()
    PLACES = auto()


def reason(view: View, advice: Advice) -> Reason:
    if isinstance(bid := advice.moves[0], Bid):
        coming = Round(view.race)
        return Reason(*_why_bid(coming, coming.solve(bid.seat)[1], bid.seat, bid.face))
    return Reason(*_why(view.race, advice.moves))


def _why(race: Race, moves: tuple[Move, ...]) -> tuple[Why, dict[str, Any]]:
    seat = race.mover
    end = crawls.crawled_on(crawls.played(race, moves)[0], seat)
    if end.outcome and seat in end.outcome.winners:
        return Why.FINISHES, {}
    was, now = steps_of(race), steps_of(end)
    if now[seat] == SHUT:
        return Why.SHUT_IN, {}
    if shut := [s for s in race.seats if was[s] < now[s] == SHUT]:
        return Why.SHUTS, {"rival": shut[0]}
    rivals = sorted((s for s in race.seats if s != seat and now[s] > was[s]), key=was.__getitem__)
    own = {"was": was[seat], "now": now[seat]}
    theirs = {"rival": rivals[0], "was": was[rivals[0]], "now": now[rivals[0]]} if rivals else {}
    if not theirs and not now[seat] < was[seat] < SHUT and not isinstance(moves[0], Leave):
        return Why.PLACES, {}
    if race.phase is Phase.CHOOSE:
        return Why.BEST_NUMBER, own
    if race.phase is Phase.CRAWL:
        if any(isinstance(move, Reverse) for move in moves):
            return Why.BACKS_OUT, own
        if theirs:
            return Why.BLOCKS, theirs
        return Why.SHORTEST if moves == best_crawl(race) else Why.BETWEEN_POSTS, own
    if isinstance(moves[0], Leave):
        return Why.NO_BETTER_SWING, {}
    if theirs and theirs["was"] <= max(NUMBERS) < theirs["now"]:
        return Why.SNATCHES, theirs
    return (Why.HINDERS, theirs) if theirs and now[seat] >= was[seat] else (Why.DRAWS_NEARER, own)


def _why_bid(coming: Round, expected: Numbers, seat: int, face: Face) -> tuple[Why, dict[str, Any]]:
    place = FACES.index(face)

    def percent(happens: Any) -> int:
        return round(100 * float(coming.worths(expected, happens)[seat, place]))

    if finishes := percent(coming.finishers):
        return Why.BID_FINISHES, {"face": str(face), "percent": finishes}
    # How often each seat would bid this face and finish by it.
    threats = expected[:, place] * coming.worths(expected, coming.finishers)[:, place]
    if threats.round(7).max() > 0.05:
        return Why.BID_CANCELS, {"face": str(face), "rival": int(threats.round(7).argmax())}
    why = Why.BID_SWINGS if face is Face.X else Why.BID_MOVES
    return why, {"face": str(face), "percent": percent(coming.alone)}
