"""Why one option is better than another in Worm Race. Steps are counted as the mats count them."""

from collections.abc import Iterator
from enum import Enum, auto

from games.contract import Advice, Move, Reason
from games.reasons import Difference, compared, say, was_played, weightiest
from games.reasons import Why as Shared
from games.worms import crawls
from games.worms.bids import FACES, round_of
from games.worms.moves import NUMBERS, Bid, Choose, Face, Leave, Reverse, Swing
from games.worms.outlook import SHUT, steps_of
from games.worms.paths import distance
from games.worms.race import Phase, Race, View
from games.worms.table import STEP, Post


class Why(Enum):
    """The names of options, what speaks for an option, and what against."""

    BID = auto()
    NUMBER = auto()
    THIS_WAY = auto()
    YOUR_WAY = auto()
    WAY_LEFT = auto()
    WAY_RIGHT = auto()
    BACKING_OUT = auto()
    GOING_ON = auto()
    THIS_SWING = auto()
    YOUR_SWING = auto()
    NO_SWING = auto()
    OTHER_POST = auto()
    OTHER_WAY = auto()
    BIGGER_SWING = auto()
    SMALLER_SWING = auto()
    BEST_SWING = auto()

    BID_FINISHES = auto()
    BID_FIRST = auto()
    BID_CANCELS = auto()
    BID_SWINGS = auto()
    BID_SWINGS_AWAY = auto()
    BID_BARRED = auto()
    BID_SAFER = auto()
    BID_FURTHER = auto()
    BID_SURE = auto()
    BID_SAVES = auto()
    FINISHES = auto()
    NEARER = auto()
    BLOCKS = auto()
    SNATCHES = auto()
    SHUTS = auto()
    A_BIT_NEARER = auto()
    A_BIT_IN_THE_WAY = auto()
    CENTRED = auto()
    OFF_CENTRE = auto()
    SHORTEST = auto()
    SHUT_IN = auto()

    FALLS_SHORT = auto()
    MOVES_LATER = auto()
    LETS_THROUGH = auto()
    ONLY_CRAWLS = auto()
    OPEN_TO_ALL = auto()
    RISKIER = auto()
    SHORTER = auto()
    SAFER_BUT_SHORTER = auto()
    SO_CAN = auto()
    LEFTOVERS = auto()
    BARS = auto()
    FURTHER = auto()
    RIVAL_NEARER = auto()
    SHUTS_YOU = auto()
    DOES_NOT = auto()
    A_BIT_FURTHER = auto()
    HELPS_A_BIT = auto()
    EXPOSED = auto()


_DECISIVE = Why.FINISHES, Why.SNATCHES
_LIKELY, _SAFER = 0.15, 0.03  # of a rival's bid, and between the chances of getting through
_A_BIT = 0.1  # of a step: about the least that can be seen


class End:
    """The race once an option has been played out."""

    def __init__(self, race: Race, moves: tuple[Move, ...]) -> None:
        self.moves, seat = moves, race.mover
        self.race = crawls.crawled_on(crawls.played(race, moves)[0], seat)
        self.wins = bool(self.race.outcome and seat in self.race.outcome.winners)
        self.steps, table = steps_of(self.race), self.race.table
        self.heads = [worm[0] for worm in table.worms]
        self.distances = [distance(table, one) for one in race.seats]
        self.to_far_post = [
            max(abs(table.line.post(post) - head) for post in Post) / STEP for head in self.heads
        ]


def reason(view: View, advice: Advice) -> Reason:
    race, (advised, others) = view.race, compared(advice)
    if isinstance(bid := advised.moves[0], Bid):
        rival = others[0].moves[0]
        assert isinstance(rival, Bid)
        names = (say(Why.BID, face=str(one.face)) for one in (bid, rival))
        return weightiest(_bidding(race, bid.seat, bid.face, rival.face), *names)
    best, seat = End(race, advised.moves), race.mover
    name = _own_name(advice, best)
    if other := _runner_up(race, advice, best, [End(race, one.moves) for one in others]):
        found = _differences(race, best, other)
        if was_played(advice, other.moves):
            return weightiest(found, _name_beside(race, best, other), _own_name(advice, other))
        return weightiest(found, name, _name_beside(race, other, best))
    if best.wins or best.steps[seat] == SHUT:
        return say(Why.FINISHES if best.wins else Why.SHUT_IN, move=name)
    if race.phase is not Phase.SWING:
        return say(Why.SHORTEST, move=name, steps=best.steps[seat])
    return say(Shared.BETTER_LATER, move=name) if others else say(Shared.ONLY_MOVE)


def _runner_up(race: Race, advice: Advice, best: End, others: list[End]) -> End | None:
    """What was played; or the best that misses a win or lets one in; or the best that differs."""
    unlike = [o for o in others if [*_differences(race, best, o), *_differences(race, o, best)]]
    telling = (
        other
        for other in unlike
        if was_played(advice, other.moves)
        or any(one.pro.why in _DECISIVE for one in _differences(race, best, other))
    )
    return next(telling, unlike[0] if unlike else None)


def _differences(race: Race, best: End, other: End) -> Iterator[Difference]:
    """They are weighed in steps. A rival's count for less the further it is behind the rest."""
    seat = race.mover
    own, theirs = best.steps[seat], other.steps[seat]
    further = say(Why.SHUTS_YOU) if theirs == SHUT else say(Why.FURTHER, steps=theirs)
    if best.wins:
        if not other.wins:
            yield Difference(100, say(Why.FINISHES), further)
        return
    if own < theirs:
        yield Difference(min(20, theirs - own), say(Why.NEARER, steps=own), further)
    elif own == theirs < SHUT and (bit := other.distances[seat] - best.distances[seat]) > _A_BIT:
        yield Difference(bit / 2, say(Why.A_BIT_NEARER), say(Why.A_BIT_FURTHER))
    if (bit := other.to_far_post[seat] - best.to_far_post[seat]) > _A_BIT:
        yield Difference(min(0.4, bit / 5), say(Why.CENTRED), say(Why.EXPOSED))
    rivals = [one for one in race.seats if one != seat]
    leading = min(other.steps[one] for one in rivals)
    for rival in rivals:
        now, was = best.steps[rival], other.steps[rival]
        share, nearer = 0.8 ** (1 + was - leading), say(Why.RIVAL_NEARER, rival=rival, steps=was)
        reach = race.reach(rival) or max(NUMBERS)
        if was < now == SHUT:
            yield Difference(20 * share, say(Why.SHUTS, rival=rival), nearer)
        elif was <= reach < now:
            yield Difference(30 * share, say(Why.SNATCHES, rival=rival, steps=now), nearer)
        elif was < now:
            yield Difference((now - was) * share, say(Why.BLOCKS, rival=rival, steps=now), nearer)
        elif was == now < SHUT and (bit := best.distances[rival] - other.distances[rival]) > _A_BIT:
            pro = say(Why.A_BIT_IN_THE_WAY, rival=rival)
            yield Difference(bit * share / 2, pro, say(Why.HELPS_A_BIT, rival=rival))
        if (bit := best.to_far_post[rival] - other.to_far_post[rival]) > _A_BIT:
            pro = say(Why.OFF_CENTRE, rival=rival)
            yield Difference(min(0.4, bit / 5) * share, pro, say(Why.DOES_NOT))


def _bidding(race: Race, seat: int, face: Face, other: Face) -> Iterator[Difference]:
    """The advised bid is one of a mix, so no sentence says that it is the better one."""
    coming, steps, place = round_of(race), steps_of(race), FACES.index(face)
    expected = coming.solve(seat)[1]
    through = coming.worths(expected, coming.alone)[seat]
    safer = float(through[place] - through[FACES.index(other)])
    reach, others_reach = (min(one, max(NUMBERS)) for one in (face.value, other.value))
    rivals = sorted((one for one in race.seats if one != seat), key=steps.__getitem__)
    if steps[seat] <= reach:
        if steps[seat] > others_reach:
            yield Difference(100, say(Why.BID_FINISHES), say(Why.FALLS_SHORT))
        elif safer > _SAFER:
            yield Difference(50, say(Why.BID_FINISHES), say(Why.RISKIER))
        elif face < other:
            yield Difference(50, say(Why.BID_FIRST), say(Why.MOVES_LATER))
        else:
            yield Difference(15, say(Why.BID_FINISHES), say(Why.SO_CAN))
    for rival in rivals:
        if steps[rival] <= reach and (chance := float(expected[rival, place])) > _LIKELY:
            pro = say(Why.BID_CANCELS, rival=rival, face=str(face))
            yield Difference(20 + chance, pro, say(Why.LETS_THROUGH))
    if face is Face.X:
        chasing = steps[rivals[0]] < min(steps[seat], 3 * max(NUMBERS))
        pro = say(Why.BID_SWINGS_AWAY, rival=rivals[0]) if chasing else say(Why.BID_SWINGS)
        yield Difference(10, pro, say(Why.ONLY_CRAWLS))
    if safer > _SAFER:
        weight = safer * reach  # in steps, as for crawling further
        yield Difference(weight, say(Why.BID_SAFER), say(Why.RISKIER))
        if face in race.barred and other not in race.barred:
            pro = say(Why.BID_BARRED, rival=race.barred.index(face))
            yield Difference(weight + 0.1, pro, say(Why.OPEN_TO_ALL))
    if Face.X not in (face, other):
        if face > other and reach < steps[seat] < SHUT:
            pro = say(Why.BID_FURTHER, steps=steps[seat] - reach)
            shorter = Why.SAFER_BUT_SHORTER if safer < -_SAFER else Why.SHORTER
            con = say(shorter, steps=steps[seat] - others_reach)
            yield Difference((face - other) * float(through[place]), pro, con)
        elif face < other:
            yield Difference(0.1, say(Why.BID_SAVES, face=str(other)), say(Why.BARS))
    elif other is Face.X:
        yield Difference(0.3, say(Why.BID_SURE, steps=reach), say(Why.LEFTOVERS))


def _own_name(advice: Advice, end: End) -> Reason:
    """The name of the option on the table: the advised one, or the one that was played."""
    played = was_played(advice, end.moves)
    match end.moves[0]:
        case Choose(number=number):
            return say(Why.NUMBER, n=number)
        case Leave():
            return say(Why.NO_SWING)
        case Swing():
            return say(Why.YOUR_SWING if played else Why.THIS_SWING)
    return say(Why.YOUR_WAY if played else Why.BACKING_OUT if _backs(end) else Why.THIS_WAY)


def _name_beside(race: Race, end: End, known: End) -> Reason:
    """The name of an option, by how it differs from the `known` one."""
    match end.moves[0], known.moves[0]:
        case Choose(number=number), _:
            return say(Why.NUMBER, n=number)
        case Leave(), _:
            return say(Why.NO_SWING)
        case Swing() as swing, Swing() as shown:
            if swing.pin is not shown.pin:
                return say(Why.OTHER_POST)
            if swing.degrees * shown.degrees < 0:
                return say(Why.OTHER_WAY)
            bigger = abs(swing.degrees) > abs(shown.degrees)
            return say(Why.BIGGER_SWING if bigger else Why.SMALLER_SWING)
        case Swing(), _:
            return say(Why.BEST_SWING)
    if _backs(end) != _backs(known):
        return say(Why.BACKING_OUT if _backs(end) else Why.GOING_ON)
    start = race.table.worms[race.mover][0]
    own, other = (one.heads[race.mover] - start for one in (end, known))
    return say(Why.WAY_RIGHT if (own * other.conjugate()).imag > 0 else Why.WAY_LEFT)


def _backs(end: End) -> bool:
    return any(isinstance(move, Reverse) for move in end.moves)
