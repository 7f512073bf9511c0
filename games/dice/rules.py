"""The rules: which moves are legal, and what each does."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from games.contract import CHANCE, Event, Move, Outcome
from games.dice import events
from games.dice.moves import DICE, Bonus, Die, Done, Extra, Pass, Reroll, Roll, Take, Use
from games.dice.sheet import (
    BLUE,
    CHOICE_ROUND,
    GREEN,
    PLUS_ONE,
    REROLL,
    ROUND_CHOICE,
    ROUND_GIFTS,
    YELLOW,
    Free,
    Mark,
    Sheet,
    Zone,
)
from games.dice.state import ROLLS, Due, Ending, Phase, State, zones_of
from games.faults import Illegal
from games.tuples import without


class Why(Enum):
    """The reasons for refusing a move."""

    ROLL_DUE = auto()
    TAKE_DUE = auto()
    BONUS_DUE = auto()
    DONE_DUE = auto()
    WRONG_DICE = auto()
    NOT_IN_HAND = auto()
    PLATTER_FIRST = auto()
    MUST_TAKE = auto()
    NO_REROLL = auto()
    ONLY_ACTIVE_REROLLS = auto()
    NO_PLUS_ONE = auto()
    ONE_EXTRA_EACH = auto()
    WRONG_ZONE = auto()
    ZONE_FULL = auto()
    YELLOW_CROSSED = auto()
    WRONG_CELL = auto()
    BLUE_CROSSED = auto()
    GREEN_TOO_LOW = auto()
    PURPLE_TOO_LOW = auto()
    FITS_NOWHERE = auto()
    NO_SUCH_BONUS = auto()


Change = tuple[State, tuple[Event, ...]]

_DUE = {Phase.ROLL: Why.ROLL_DUE, Phase.TAKE: Why.TAKE_DUE, Phase.EXTRA: Why.DONE_DUE}
_GIFT = (Due(ROUND_CHOICE),)


def start(seats: int, plus_ones: Sequence[int] = ()) -> State:
    sheets = tuple(Sheet(plus_ones=held) for held in plus_ones or [0] * seats)
    return _next_round(State(sheets))[0]


def actors(state: State) -> tuple[int, ...]:
    if state.phase is Phase.OVER:
        return ()
    return (CHANCE if state.phase is Phase.ROLL and not state.due else state.seat,)


def ahead(state: State, seat: int) -> State | None:
    """Once the last die is taken, each later seat's pick from the platter is its own affair."""
    seats = len(state.sheets)
    if state.hand or (seat - state.active) % seats <= (state.seat - state.active) % seats:
        return None
    return _picking(state, seat)


def _picking(state: State, seat: int) -> State:
    return state._replace(seat=seat, passive=True, phase=Phase.TAKE, due=(), extras=())


def legal_moves(state: State, seat: int) -> Iterator[Move]:
    if seat == CHANCE or actors(state) != (seat,):
        return
    sheet = state.sheet
    if state.due:
        frees = dict.fromkeys(free for due in state.due for free in due.choices)
        yield from (Bonus(seat, mark) for free in frees for mark in sheet.free_marks(free))
    elif state.phase is Phase.TAKE:
        takes = [use(state, die, mark) for die in state.on_offer() for mark in state.marks(die)]
        yield from takes
        if state.passive or not takes:
            yield Pass(seat)
        if sheet.rerolls and not state.passive:
            yield Reroll(seat)
    else:
        yield Done(seat)
        if sheet.plus_ones:
            for die in DICE:
                if die not in state.extras:
                    yield from (use(state, die, mark) for mark in state.marks(die))


def use(state: State, die: Die, mark: Mark) -> Use:
    """The move by which a die would make a mark now: a take, or else a +1."""
    kind = Take if state.phase is Phase.TAKE else Extra
    return kind(state.seat, die, mark.zone, mark.value if mark.zone is YELLOW else None)


def play(state: State, move: Move) -> Change:
    if actors(state) == (move.seat,):
        match None if state.due else state.phase, move:
            case None, Bonus(mark=mark):
                return _bonus(state, mark)
            case Phase.ROLL, Roll() as roll:
                return _roll(state, roll)
            case Phase.TAKE, Take() as take:
                return _take(state, take)
            case Phase.TAKE, Pass():
                return _pass(state)
            case Phase.TAKE, Reroll():
                return _reroll(state)
            case Phase.EXTRA, Extra() as extra:
                return _extra(state, extra)
            case Phase.EXTRA, Done():
                return _done(state)
    raise Illegal(Why.BONUS_DUE if state.due else _DUE[state.phase], seat=state.seat)


def ranks(state: State) -> list[tuple[int, int]]:
    """Each seat's total, and the best zone that settles a tie."""
    return [(sheet.total(), max(sheet.zone_scores())) for sheet in state.sheets]


def outcome(state: State) -> Outcome | None:
    if state.phase is not Phase.OVER:
        return None
    ranked = ranks(state)
    winners = tuple(seat for seat, rank in enumerate(ranked) if rank == max(ranked))
    tied = sum(total == max(ranked)[0] for total, _ in ranked) > 1
    ending = Ending.SHARED if len(winners) > 1 else Ending.BEST_ZONE if tied else Ending.TOTAL
    return Outcome(winners, ending)


def against(state: State, die: Die) -> Illegal | None:
    """Why the seat can't use a die now, if it can't."""
    if out_of_reach := _out_of_reach(state, die):
        return out_of_reach
    if state.marks(die):
        return None
    return Illegal(Why.FITS_NOWHERE) if die is Die.WHITE else misfit(state, die, Zone(die))


def misfit(state: State, die: Die, zone: Zone) -> Illegal:
    """Why a die makes no mark in a zone."""
    sheet, pips = state.sheet, state.pips_for(die, zone)
    if zone not in zones_of(die):
        return Illegal(Why.WRONG_ZONE)
    if sheet.full(zone):
        return Illegal(Why.ZONE_FULL, zone=zone)
    if zone is YELLOW:
        why = Why.WRONG_CELL if sheet.marks(zone, pips) else Why.YELLOW_CROSSED
        return Illegal(why, zone=zone, pips=pips)
    if zone is BLUE:
        blue, white = state.pips[Die.BLUE], state.pips[Die.WHITE]
        return Illegal(Why.BLUE_CROSSED, zone=zone, pips=pips, blue=blue, white=white)
    why = Why.GREEN_TOO_LOW if zone is GREEN else Why.PURPLE_TOO_LOW
    return Illegal(why, zone=zone, least=sheet.minimum(zone))


def mark_of(state: State, move: Use) -> Mark:
    """The mark that a move makes. Raises Illegal."""
    if out_of_reach := _out_of_reach(state, move.die):
        raise out_of_reach
    if move.zone in zones_of(move.die):
        for mark in state.sheet.marks(move.zone, state.pips_for(move.die, move.zone)):
            if move.cell == (mark.value if move.zone is YELLOW else None):
                return mark
    raise misfit(state, move.die, move.zone)


def _out_of_reach(state: State, die: Die) -> Illegal | None:
    if state.phase is Phase.TAKE:
        if die not in state.on_offer():
            return Illegal(Why.PLATTER_FIRST if state.passive else Why.NOT_IN_HAND, seat=state.seat)
    elif not state.sheet.plus_ones:
        return Illegal(Why.NO_PLUS_ONE, seat=state.seat)
    elif die in state.extras:
        return Illegal(Why.ONE_EXTRA_EACH)
    return None


def _roll(state: State, roll: Roll) -> Change:
    dice = tuple(die for die, _ in roll.faces)
    if sorted(dice) != sorted(state.hand):
        raise Illegal(Why.WRONG_DICE, letters=" ".join(die.name[0] for die in state.hand))
    pips = list(state.pips)
    for die, value in roll.faces:
        pips[die] = value
    state = state._replace(pips=tuple(pips), phase=Phase.TAKE)
    if state.passive:  # a solo game's passive turn
        rising = tuple(sorted(dice, key=pips.__getitem__))
        state = state._replace(hand=(), platter=rising[:3], taken=rising[3:])
    return state, (events.Rolled(dice),)


def _take(state: State, take: Take) -> Change:
    mark, die = mark_of(state, take), take.die
    if state.passive:
        return _write(state._replace(phase=Phase.EXTRA), mark, die)
    lower = state.cost(die)
    hand = tuple(other for other in state.hand if other is not die and other not in lower)
    return _write(_roll_used(state, hand, (*state.taken, die), state.platter + lower), mark, die)


def _pass(state: State) -> Change:
    if state.passive:
        return state._replace(phase=Phase.EXTRA), (events.Passed(),)
    if any(map(state.marks, state.hand)):
        raise Illegal(Why.MUST_TAKE, seat=state.seat)
    return _roll_used(state, state.hand, state.taken, state.platter), (events.Passed(),)


def _roll_used(
    state: State, hand: tuple[Die, ...], taken: tuple[Die, ...], platter: tuple[Die, ...]
) -> State:
    rolls, phase = state.rolls + 1, Phase.ROLL
    if not hand or rolls == ROLLS:
        hand, platter, phase = (), platter + hand, Phase.EXTRA
    return state._replace(hand=hand, taken=taken, platter=platter, rolls=rolls, phase=phase)


def _reroll(state: State) -> Change:
    if state.passive:
        raise Illegal(Why.ONLY_ACTIVE_REROLLS)
    if not state.sheet.rerolls:
        raise Illegal(Why.NO_REROLL, seat=state.seat)
    sheets = state.with_sheet(state.sheet.plus(REROLL, -1))
    return state._replace(sheets=sheets, phase=Phase.ROLL), (events.Rerolled(),)


def _extra(state: State, extra: Extra) -> Change:
    mark = mark_of(state, extra)
    sheets = state.with_sheet(state.sheet.plus(PLUS_ONE, -1))
    return _write(state._replace(sheets=sheets, extras=(*state.extras, extra.die)), mark, extra.die)


def _bonus(state: State, mark: Mark) -> Change:
    for due in state.due:
        if any(mark in state.sheet.free_marks(free) for free in due.choices):
            return _write(state._replace(due=without(state.due, due)), mark, due)
    raise Illegal(Why.NO_SUCH_BONUS, seat=state.seat)


def _write(state: State, mark: Mark, source: Die | Due) -> Change:
    happened: list[Event] = [events.Marked(mark, state.sheet.cell_for(mark), source)]
    sheet, won = state.sheet.write(mark)
    owed = list(state.due)
    for prize in won:
        if isinstance(prize.bonus, Free):
            owed.append(Due((prize.bonus,), prize))
        else:
            happened.append(events.Kept(prize))
    due = tuple(one for one in owed if any(map(sheet.free_marks, one.choices)))
    happened += [events.Lost(one) for one in owed if one not in due]
    state = state._replace(sheets=state.with_sheet(sheet), due=due)
    if state.phase is Phase.GIFT and not due:
        state = _gift_for(state, state.seat + 1)
    return state, tuple(happened)


def _done(state: State) -> Change:
    seats, finished = len(state.sheets), events.Finished()
    following = (state.seat + 1) % seats
    if following != state.active:
        return _picking(state, following), (finished,)
    if seats == 1 and not state.passive:
        return State(state.sheets, state.round, passive=True), (finished,)
    if state.active + 1 < seats:
        return State(state.sheets, state.round, state.active + 1, state.active + 1), (finished,)
    if state.round == state.rounds:
        return state._replace(phase=Phase.OVER), (finished,)
    state, happened = _next_round(state)
    return state, (finished, *happened)


def _next_round(state: State) -> Change:
    number, sheets = state.round + 1, state.sheets
    if gift := ROUND_GIFTS.get(number):
        sheets = tuple(sheet.plus(gift) for sheet in sheets)
    state = State(sheets, number)
    return _gift_for(state, 0) if number == CHOICE_ROUND else state, (events.RoundBegan(number),)


def _gift_for(state: State, seat: int) -> State:
    """Three rounds can't fill a sheet, so there is always a cell for it."""
    if seat == len(state.sheets):
        return State(state.sheets, state.round)
    return state._replace(seat=seat, phase=Phase.GIFT, due=_GIFT)
