"""Why one option is better than another in Dice Sheet."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import takewhile

from games.contract import Advice, Move, Option, Reason
from games.dice import network, rules
from games.dice.hard import is_poor
from games.dice.moves import Bonus, Die, Done, Extra, Pass, Reroll, Use
from games.dice.search import standing
from games.dice.sheet import (
    BLUE,
    GREEN,
    ORANGE,
    ORANGE_FACTORS,
    PRIZES,
    PURPLE,
    YELLOW,
    YELLOW_COLUMNS,
    YELLOW_POINTS,
    YELLOW_VALUES,
    Free,
    Mark,
    Sheet,
    Token,
    Zone,
)
from games.dice.state import ROLLS, Phase, State
from games.reasons import Difference, compared, say, was_played, weightiest
from games.reasons import Why as Shared


class Why(Enum):
    """The names of options and bonuses, what speaks for an option, and what against."""

    DIE = auto()
    WHITE_DIE = auto()
    DIE_IN_ROW = auto()
    EXTRA_DIE = auto()
    MARK = auto()
    CROSS = auto()
    PASSING = auto()
    REROLLING = auto()
    STOPPING = auto()
    FREE_NUMBER = auto()
    FREE_CROSS = auto()
    REROLL = auto()
    PLUS_ONE = auto()
    WOLF = auto()

    KEEPS_DICE = auto()
    KEEPS_DIE = auto()
    WINS_BONUS = auto()
    WINS_BONUSES = auto()
    FEEDS_WOLVES = auto()
    SCORES = auto()
    SCORES_IN_ALL = auto()
    WINS_IN_ALL = auto()
    NEARS_BONUS = auto()
    NEARS_COLUMN = auto()
    RARE_BLUE = auto()
    RARE_CELL = auto()
    HARD_GREEN = auto()
    OPENS_PURPLE = auto()
    EASY_PURPLE = auto()
    SAVES_ORANGE = auto()
    LOWEST_ZONE = auto()
    SAVES_PLUS_ONE = auto()
    ROLLS_AGAIN = auto()
    LAST_REROLLS = auto()
    SAME_SHEET = auto()
    SAME_SCORE = auto()

    FEWER_DICE = auto()
    NO_DICE = auto()
    LOSES_DIE = auto()
    FEWER_BONUSES = auto()
    NO_BONUS = auto()
    SCORES_LESS = auto()
    SCORES_NOTHING = auto()
    DOES_NOT = auto()
    FURTHER = auto()
    LEAVES_CELL = auto()
    HARD_PURPLE = auto()
    LOW_ORANGE = auto()
    SPENDS = auto()
    SPENDS_FOR_A_CROSS = auto()
    LOSES_ROLL = auto()
    GAMBLES = auto()
    SETTLES = auto()


_PLAIN: dict[type, Why] = {Pass: Why.PASSING, Reroll: Why.REROLLING, Done: Why.STOPPING}
_BONUS = 7  # about what one is worth, in the points by which differences are weighed
_NEAR = {1: 3.0, 2: 1.6, 3: 0.6}  # for a mark that leaves so many to go to a prize


class Line:
    """An option played out: its first move with the bonuses, and then any +1s."""

    def __init__(self, state: State, option: Option) -> None:
        self.worth, (self.move, *rest) = option.worth, option.moves
        own = 1 + len(list(takewhile(lambda move: isinstance(move, Bonus), rest)))
        states = [state]
        for move in option.moves:
            states.append(states[-1] if isinstance(move, Done) else rules.play(states[-1], move)[0])
        self.end, self.hand = states[-1], states[own].hand
        self.was, self.sheet, self.last = (states[n].sheets[state.seat] for n in (0, own, -1))
        self.mark = _mark(state, self.move)
        self.points = self.sheet.total() - self.was.total()
        self.won = _won(self.was, self.sheet)

    @property
    def result(self) -> object:
        """What it leaves, equal for two lines that differ only in the order of their marks."""
        return list(map(sorted, self.last.written)), self.last.parts(), self.last[1:], self.end.hand


def reason(state: State, advice: Advice) -> Reason:
    advised, others = compared(advice)
    best, *lines = (Line(state, one) for one in (advised, *others))
    if not (unlike := [one for one in lines if one.result != best.result]):
        return say(Why.SAME_SHEET if others else Shared.ONLY_MOVE)
    found, richest = _against(state, best, unlike[0]), max(unlike, key=lambda one: one.points)
    played = was_played(advice, (unlike[0].move,))
    if found.why is Why.SCORES and richest.points > best.points and not played:
        return _against(state, best, richest)  # points at once cannot be why it is the best
    return found


def _against(state: State, best: Line, other: Line) -> Reason:
    ending = state.last_turn and not (best.hand or other.hand)  # only points still count
    if ending and best.last.total() == other.last.total():
        return say(Why.SAME_SCORE)
    found = list(_points(best, other) if ending else _differences(state, best, other))
    if isinstance(other.move, Reroll):
        found = [one._replace(con=say(Why.GAMBLES)) for one in found]
    if not found and (lead := round(best.worth - other.worth)) > 0:
        return say(Shared.MORE_LATER, move=_name(state, best, other), points=lead)
    return weightiest(found, _name(state, best, other), _name(state, other, best))


def _differences(state: State, best: Line, other: Line) -> Iterator[Difference]:
    if isinstance(best.move, Reroll):
        last_chance = state.round == state.rounds and best.was.rerolls >= ROLLS - state.rolls
        pro = say(Why.LAST_REROLLS if last_chance else Why.ROLLS_AGAIN)
        yield Difference(1, pro, _flaw(state, other))
    elif isinstance(best.move, Done):
        con = say(Why.SPENDS if other.points else Why.SPENDS_FOR_A_CROSS, points=other.points)
        yield Difference(1, say(Why.SAVES_PLUS_ONE), con)
    else:
        yield from _dice(state, best, other)
        for aspect in (_bonuses, _points, _progress, _cells, _room):
            yield from aspect(best, other)


def _dice(state: State, best: Line, other: Line) -> Iterator[Difference]:
    """With one line's sheet and the other's dice, the network says which of them matters more."""
    ends = best.end, other.end._replace(sheets=best.end.sheets), other.end
    standings = [standing(end, state.seat, end.phase is Phase.EXTRA) for end in ends]
    now, later = network.prospects(standings, is_poor(state))
    own, mixed, theirs = (now + later).round(6).tolist()
    if (weight := own - mixed) > 0:
        weight += 100 * (weight > mixed - theirs)
        if len(best.hand) > len(other.hand):
            yield Difference(weight, say(Why.KEEPS_DICE, dice=len(best.hand)), _fewer_dice(other))
        elif kept := set(best.hand) - set(other.hand):
            yield Difference(weight, say(Why.KEEPS_DIE, colour=max(kept)), say(Why.LOSES_DIE))


def _bonuses(best: Line, other: Line) -> Iterator[Difference]:
    own, theirs = (len(_won(one.was, one.last)) for one in (best, other))
    if own < theirs:
        return
    if len(best.won) > len(other.won):
        weight = max(0.5, _BONUS * (own - theirs))  # the other may catch up with a +1
        yield Difference(weight, _winning(best), _fewer_bonuses(len(other.won)))
    elif len(best.won) == len(other.won) == 1 and best.won != other.won:
        yield Difference(1, _winning(best), _winning(other))
    if own > max(theirs, len(best.won)):
        weight = 0.8 * _BONUS * (own - theirs)
        yield Difference(weight, say(Why.WINS_IN_ALL, bonuses=own), _fewer_bonuses(theirs))


def _points(best: Line, other: Line) -> Iterator[Difference]:
    own, theirs = (one.last.total() - one.was.total() for one in (best, other))
    if best.points > other.points and own >= theirs:
        weight = max(0.1, 0.7 * min(own - theirs, best.points - other.points))
        yield Difference(weight, say(Why.SCORES, points=best.points), _less(other.points))
    if own > max(theirs, best.points):
        yield Difference(0.6 * (own - theirs), say(Why.SCORES_IN_ALL, points=own), _less(theirs))
    lowest, now, rivals = (min(one.zone_scores()) for one in (best.was, best.sheet, other.sheet))
    if (fed := best.was.wolves * (now - lowest)) and rivals == lowest:
        yield Difference(1 + fed, say(Why.FEEDS_WOLVES, points=fed), say(Why.DOES_NOT))


def _progress(best: Line, other: Line) -> Iterator[Difference]:
    """Getting nearer to a prize, unless the other option gets nearer to one of its own."""
    nearest = min((missing for missing, *_ in _goals(other, best)), default=len(_NEAR))
    for missing, theirs, pro in _goals(best, other):
        if missing <= min(nearest, len(_NEAR)):
            weight = _NEAR[missing] * (1 if missing < nearest else 0.5)
            weight += 0.1 * (pro.facts.get("bonus") == say(Why.WOLF))
            yield Difference(weight, pro, say(Why.FURTHER, marks=theirs))
    scores = best.was.zone_scores()
    zone = Zone(scores.index(min(scores)))
    own, rivals, had = (len(one.written[zone]) for one in (best.sheet, other.sheet, best.was))
    if scores.count(min(scores)) == 1 and own > rivals == had:
        pro = say(Why.LOWEST_ZONE, colour=zone)
        yield Difference(2.5 if best.was.wolves else 1.2, pro, say(Why.DOES_NOT))


def _goals(line: Line, other: Line) -> Iterator[tuple[int, int, Reason]]:
    """The prizes that a line gets nearer to than the other does, and the marks that each lacks."""
    columns = zip(YELLOW_COLUMNS, YELLOW_POINTS, strict=True)
    goals = [
        *((zone, cells, say(Why.NEARS_BONUS, bonus=_bonus(won))) for zone, cells, won in PRIZES),
        *((YELLOW, cells, say(Why.NEARS_COLUMN, points=points)) for cells, points in columns),
    ]
    for zone, cells, goal in goals:
        own, theirs = (_missing(one.sheet, zone, cells) for one in (line, other))
        if 0 < own < theirs:
            yield own, theirs, say(goal.why, marks=own, **goal.facts)


def _cells(best: Line, other: Line) -> Iterator[Difference]:
    """Filling a cell that few rolls can fill."""
    zone, value = best.mark or (None, 0)
    if zone is BLUE and value not in other.sheet.written[BLUE]:
        rival = other.mark.value if other.mark and other.mark.zone is BLUE else 7
        if abs(value - 7) >= 3 and (rarer := abs(value - 7) - abs(rival - 7)) > 0:
            why = Why.RARE_CELL if isinstance(best.move, Bonus) else Why.RARE_BLUE
            yield Difference(0.9 * rarer, say(why, n=value), say(Why.LEAVES_CELL))
    hard = zone is GREEN and (least := best.was.minimum(GREEN)) >= 4
    if hard and other.sheet.written[GREEN] == best.was.written[GREEN]:
        yield Difference(least - 1.5, say(Why.HARD_GREEN, n=least), say(Why.LEAVES_CELL))


def _room(best: Line, other: Line) -> Iterator[Difference]:
    """What the other option would spoil for later dice."""
    own, theirs = (one.sheet.minimum(PURPLE) for one in (best, other))
    if own < theirs and not (best.sheet.full(PURPLE) or other.sheet.full(PURPLE)):
        pro = say(Why.OPENS_PURPLE) if own == 1 else say(Why.EASY_PURPLE, n=own)
        yield Difference((theirs - own) * theirs / 4, pro, say(Why.HARD_PURPLE, n=theirs))
    row, (zone, pips) = best.was.written[ORANGE], other.mark or (None, 0)
    if zone is ORANGE and pips <= 3 and best.sheet.written[ORANGE] == row:
        weight = (4 - pips) * ORANGE_FACTORS[len(row)]
        yield Difference(weight, say(Why.SAVES_ORANGE), say(Why.LOW_ORANGE, n=pips))


def _flaw(state: State, line: Line) -> Reason:
    """The worst of what a roll offers at best."""
    if not (isinstance(line.move, Use) and line.mark):
        return say(Why.LOSES_ROLL)
    if state.rolls < ROLLS - 1 and len(line.hand) < min(3, len(state.hand) - 1):
        return _fewer_dice(line)
    if line.mark.zone is PURPLE and (least := line.sheet.minimum(PURPLE)) >= 5:
        return say(Why.HARD_PURPLE, n=least)
    if line.points > 4:
        return say(Why.SETTLES, points=line.points) if line.won else say(Why.NO_BONUS)
    return _less(line.points)


def _fewer_dice(line: Line) -> Reason:
    return say(Why.FEWER_DICE, dice=len(line.hand)) if line.hand else say(Why.NO_DICE)


def _winning(line: Line) -> Reason:
    if len(line.won) == 1:
        return say(Why.WINS_BONUS, bonus=_bonus(line.won[0]))
    return say(Why.WINS_BONUSES, bonuses=len(line.won))


def _fewer_bonuses(count: int) -> Reason:
    return say(Why.FEWER_BONUSES, bonuses=count) if count else say(Why.NO_BONUS)


def _less(points: int) -> Reason:
    return say(Why.SCORES_LESS, points=points) if points else say(Why.SCORES_NOTHING)


def _missing(sheet: Sheet, zone: Zone, cells: frozenset[int]) -> int:
    if zone <= BLUE:
        return len(cells.difference(sheet.written[zone]))
    return max(0, max(cells) + 1 - len(sheet.written[zone]))


def _won(was: Sheet, now: Sheet) -> list[Token | Free]:
    """A bonus mark that has no cell left is lost."""
    return [
        bonus
        for zone, cells, bonus in PRIZES
        if _missing(was, zone, cells) and not _missing(now, zone, cells)
        if isinstance(bonus, Token) or was.free_marks(bonus)
    ]


def _mark(state: State, move: Move) -> Mark | None:
    if isinstance(move, Use):
        return rules.mark_of(state, move)
    return move.mark if isinstance(move, Bonus) else None


def _bonus(bonus: Token | Free) -> Reason:
    if isinstance(bonus, Token):
        return say(Why[bonus.name])
    return say(Why.FREE_NUMBER if bonus.pips else Why.FREE_CROSS, colour=bonus.zone, n=bonus.pips)


def _name(state: State, line: Line, other: Line) -> Reason:
    """A line's name, with enough to tell it from the other."""
    if not (mark := line.mark):
        return say(_PLAIN[type(line.move)])
    pips = YELLOW_VALUES[mark.value] if mark.zone is YELLOW else mark.value
    if not isinstance(move := line.move, Use):
        name = say(Why.MARK if pips else Why.CROSS, colour=mark.zone, n=pips)
    elif move.die is Die.WHITE:
        name = say(Why.WHITE_DIE, colour=mark.zone, n=state.pips[move.die])
    else:
        name = say(Why.DIE, colour=move.die, n=state.pips[move.die])
    if mark.zone is YELLOW and other.mark and other.mark.zone is YELLOW and other.mark != mark:
        name = say(Why.DIE_IN_ROW, die=name, n=mark.value // 4 + 1)
    spends = isinstance(move, Extra) and not isinstance(other.move, Extra)
    return say(Why.EXTRA_DIE, die=name) if spends else name
