"""The rules: which moves are legal, and what each does."""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache

from games.contract import Event, Move, Outcome
from games.faults import Illegal
from games.tuples import replaced
from games.worms import events, judge
from games.worms.judge import Kind, Obstacle
from games.worms.moves import NUMBERS, Bid, Choose, Face, Leave, Reverse, Step, Swing
from games.worms.race import (
    LAST_ROUND,
    Ending,
    Phase,
    Race,
    State,
    barred_after,
    moving_order,
    open_numbers,
)
from games.worms.table import TOLERANCE, Post, Table, stepped


class Why(Enum):
    """The reasons for refusing a move."""

    BID_DUE = auto()
    CHOICE_DUE = auto()
    STEP_DUE = auto()
    SWING_DUE = auto()
    HAS_BID = auto()
    BARRED = auto()
    NOT_A_NUMBER = auto()
    NUMBER_TAKEN = auto()
    NOT_A_HEADING = auto()
    OFF_THE_TABLE = auto()
    OVERLAPS_ITSELF = auto()
    TOUCHES_RIVAL = auto()
    TOUCHES_THING = auto()
    NOT_BLOCKED = auto()
    JUST_REVERSED = auto()
    TAIL_SHUT = auto()
    NOT_A_SWING = auto()
    LINE_OFF_THE_TABLE = auto()
    LINE_HITS_WORM = auto()
    LINE_HITS_THING = auto()


Change = tuple[Race, tuple[Event, ...]]

_DUE = {Phase.CHOOSE: Why.CHOICE_DUE, Phase.CRAWL: Why.STEP_DUE, Phase.SWING: Why.SWING_DUE}


def actors(race: Race) -> tuple[int, ...]:
    if race.phase is Phase.BID:
        return tuple(seat for seat in race.seats if seat not in race.covered)
    return race.movers[:1]


def legal_moves(race: Race, seat: int) -> Iterator[Move]:
    if seat not in actors(race):
        return
    if race.phase is Phase.BID:
        yield from (Bid(seat, face) for face in race.allowed_faces(seat))
    elif race.phase is Phase.CHOOSE:
        yield from (Choose(seat, number) for number in open_numbers(race.bids))
    elif race.phase is Phase.CRAWL:
        yield from (Step(seat, heading) for heading in judge.free_headings(race.table, seat))
        if can_reverse(race):
            yield Reverse(seat)
    else:
        yield Leave(seat)
        for pin in Post:
            yield from (Swing(seat, pin, turn) for turn in judge.free_arc(race.table, pin) if turn)


def play(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    if isinstance(move, Bid) and state.race.phase is Phase.BID:
        return _bid(state, move)
    race, happened = play_openly(state.race, move)
    return State(race, state.secret_bids), happened


def play_openly(race: Race, move: Move) -> Change:
    """Any move but a bid, which is the only one that needs a secret."""
    if race.phase is Phase.BID:
        raise Illegal(Why.BID_DUE, seat=actors(race)[0])
    if move.seat == race.mover:
        match race.phase, move:
            case Phase.CHOOSE, Choose(number=number):
                return _choose(race, number)
            case Phase.CRAWL, Step(heading=heading):
                return _step(race, heading)
            case Phase.CRAWL, Reverse():
                return _reverse(race)
            case Phase.SWING, Swing(pin=pin, degrees=degrees):
                return _swing(race, pin, degrees)
            case Phase.SWING, Leave():
                return _next_mover(race, events.Left(race.mover))
    raise Illegal(_DUE[race.phase], seat=race.mover)


@lru_cache(maxsize=8)  # a screen asks several times a frame
def can_reverse(race: Race) -> bool:
    return _against_reversing(race) is None


def step_refusal(seat: int, obstacle: Obstacle) -> Illegal:
    worm = Why.OVERLAPS_ITSELF if obstacle.seat == seat else Why.TOUCHES_RIVAL
    why = {Kind.EDGE: Why.OFF_THE_TABLE, Kind.THING: Why.TOUCHES_THING, Kind.WORM: worm}
    return Illegal(why[obstacle.kind], seat=seat, rival=obstacle.seat, **_cause(obstacle))


def swing_refusal(obstacle: Obstacle) -> Illegal:
    why = {
        Kind.EDGE: Why.LINE_OFF_THE_TABLE,
        Kind.THING: Why.LINE_HITS_THING,
        Kind.WORM: Why.LINE_HITS_WORM,
    }
    return Illegal(why[obstacle.kind], rival=obstacle.seat, **_cause(obstacle))


def _cause(obstacle: Obstacle) -> dict[str, object]:
    return {"at": obstacle.at, "kind": obstacle.thing and obstacle.thing.kind}


def _bid(state: State, bid: Bid) -> tuple[State, tuple[Event, ...]]:
    race = state.race
    if bid.seat in race.covered:
        raise Illegal(Why.HAS_BID, seat=bid.seat)
    if bid.face is race.barred[bid.seat]:
        raise Illegal(Why.BARRED, seat=bid.seat, face=str(bid.face))
    secret = replaced(state.secret_bids, bid.seat, bid.face)
    covered = events.Covered(bid.seat, bid.face)
    if None in secret:
        return State(replace(race, covered=race.covered | {bid.seat}), secret), (covered,)
    bids = tuple(face for face in secret if face)
    race = replace(race, covered=frozenset(), bids=bids, movers=moving_order(bids))
    race, happened = _begin_turn(race, covered, events.Revealed(bids))
    return State(race, (None,) * len(bids)), happened


def _choose(race: Race, number: int) -> Change:
    if number not in NUMBERS:
        raise Illegal(Why.NOT_A_NUMBER)
    if number not in open_numbers(race.bids):
        raise Illegal(Why.NUMBER_TAKEN, number=number, rival=race.bids.index(Face(number)))
    return _crawl(race, number, events.Chose(race.mover, number))


def _step(race: Race, heading: int) -> Change:
    seat = race.mover
    if heading not in range(360):
        raise Illegal(Why.NOT_A_HEADING)
    if obstacle := judge.step_obstacle(race.table, seat, heading):
        raise step_refusal(seat, obstacle)
    worm = stepped(race.table.worms[seat], heading)
    race = replace(race, table=race.table.with_worm(seat, worm), just_reversed=False)
    if judge.touches_line(race.table, worm[0]):
        return _end(race, Outcome((seat,), Ending.TOUCHED)), (events.Stepped(seat),)
    return _crawl(race, race.steps_left - 1, events.Stepped(seat))


def _reverse(race: Race) -> Change:
    if why := _against_reversing(race):
        raise Illegal(why, seat=race.mover)
    return replace(race, table=_turned(race), just_reversed=True), (events.Reversed(race.mover),)


def _against_reversing(race: Race) -> Why | None:
    if race.just_reversed:
        return Why.JUST_REVERSED
    if not judge.blocked(race.table, race.mover):
        return Why.NOT_BLOCKED
    return None if judge.can_step(_turned(race), race.mover) else Why.TAIL_SHUT


def _turned(race: Race) -> Table:
    return race.table.with_worm(race.mover, race.table.worms[race.mover][::-1])


def _swing(race: Race, pin: Post, degrees: int) -> Change:
    if not 1 <= abs(degrees) <= judge.MOST_DEGREES:
        raise Illegal(Why.NOT_A_SWING)
    stop = judge.swing_stop(race.table, pin, 1 if degrees > 0 else -1)
    if stop.obstacle and abs(degrees) > abs(stop.degrees):
        raise swing_refusal(stop.obstacle)
    table = race.table.with_line(race.table.line.swung(pin, degrees))
    return _next_mover(replace(race, table=table), events.Swung(race.mover, pin, degrees))


# What follows moves the race on to its next decision, adding to what has happened so far.


def _begin_turn(race: Race, *happened: Event) -> Change:
    if not race.movers:
        return _end_round(race, *happened)
    face, began = race.bids[race.mover], events.TurnBegan(race.mover)
    if face is not Face.X:
        return _crawl(race, face.value, *happened, began)
    if open_numbers(race.bids):
        return replace(race, phase=Phase.CHOOSE), (*happened, began)
    return _crawl(race, 0, *happened, began, events.NoNumber(race.mover))


def _crawl(race: Race, steps: int, *happened: Event) -> Change:
    seat = race.mover
    if steps:
        if judge.can_step(race.table, seat) or judge.can_step(_turned(race), seat):
            return replace(race, phase=Phase.CRAWL, steps_left=steps), happened
        happened = (*happened, events.Stuck(seat))
    race = replace(race, steps_left=0)
    if race.bids[seat] is Face.X:
        return replace(race, phase=Phase.SWING), happened
    return _next_mover(race, *happened)


def _next_mover(race: Race, *happened: Event) -> Change:
    return _begin_turn(replace(race, movers=race.movers[1:]), *happened)


def _end_round(race: Race, *happened: Event) -> Change:
    if race.round == LAST_ROUND:
        table = race.table
        gaps = [min(judge.gap_to_line(table, spot) for spot in worm) for worm in table.worms]
        nearest = tuple(seat for seat in race.seats if gaps[seat] <= min(gaps) + TOLERANCE)
        return _end(race, Outcome(nearest, Ending.NEAREST)), happened
    barred, earlier = barred_after(race.bids), (*race.earlier, race.bids)
    race = replace(race, round=race.round + 1, phase=Phase.BID, barred=barred, earlier=earlier)
    return race, (*happened, events.RoundBegan(race.round))


def _end(race: Race, outcome: Outcome) -> Race:
    return replace(race, phase=Phase.OVER, movers=(), steps_left=0, outcome=outcome)
