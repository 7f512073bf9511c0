"""The rules: which moves are legal, and what each does."""

from collections.abc import Iterator
from enum import Enum, auto

from games.bugs import events
from games.bugs.bug import Card, Part, Snag
from games.bugs.moves import Deal, Done, Keep, Play, Step, card_text
from games.bugs.race import Ending, Hand, Phase, Race, Runner, State
from games.contract import CHANCE, Event, Move, Outcome
from games.faults import Illegal
from games.tuples import replaced, without


class Why(Enum):
    """The reasons for refusing a move."""

    DEAL_DUE = auto()
    KEEP_DUE = auto()
    WALK_DUE = auto()
    WAITS = auto()
    CARD_COUNT = auto()
    NOT_IN_STACK = auto()
    NOT_ON_OFFER = auto()
    NOT_IN_HAND = auto()
    LEG_CAN_STEP = auto()
    CARD_IN_HAND = auto()
    NOT_OWED = auto()
    TRACK_ENDS = auto()
    NOTCH_TAKEN = auto()
    LEG_TOO_FAR = auto()
    LEG_LEFT_BEHIND = auto()


Change = tuple[State, tuple[Event, ...]]


def actors(race: Race) -> tuple[int, ...]:
    if race.phase is Phase.DEAL:
        return (CHANCE,)
    if race.phase is Phase.DRAFT:
        return tuple(seat for seat in race.seats if race.runners[seat].kept == race.passes)
    return tuple(seat for seat in race.seats if not race.runners[seat].done)


def legal_moves(state: State, seat: int) -> Iterator[Move]:
    if seat == CHANCE or seat not in actors(state.race):
        return
    runner, hand = state.race.runners[seat], state.hands[seat]
    if state.race.phase is Phase.DRAFT:
        yield from (Keep(seat, card) for card in dict.fromkeys(hand.offered))
        return
    free = runner.free_parts
    yield from (Step(seat, part) for part in free)
    if all(part is Part.BODY for part in free):
        yield from (Play(seat, card) for card in dict.fromkeys(hand.kept))
        if not hand.kept:
            yield Done(seat)


def play(state: State, move: Move) -> Change:
    race = state.race
    if race.phase is Phase.DEAL:
        if isinstance(move, Deal) and move.to == race.next_dealt:
            return _deal(state, move)
        raise Illegal(Why.DEAL_DUE, seat=race.next_dealt)
    waiting = actors(race)
    if move.seat != CHANCE and move.seat not in waiting:
        raise Illegal(Why.WAITS, seat=move.seat)
    match race.phase, move:
        case Phase.DRAFT, Keep(seat, card):
            return _keep(state, seat, card)
        case Phase.WALK, Play(seat, card):
            return _play(state, seat, card)
        case Phase.WALK, Step(seat, part):
            return _step(state, seat, part)
        case Phase.WALK, Done(seat):
            return _done(state, seat)
    due = Why.KEEP_DUE if race.phase is Phase.DRAFT else Why.WALK_DUE
    raise Illegal(due, seat=waiting[0] if move.seat == CHANCE else move.seat)


def _deal(state: State, deal: Deal) -> Change:
    race, stack = state.race, state.stack
    if len(deal.cards) != race.cards:
        raise Illegal(Why.CARD_COUNT, count=race.cards)
    happened: list[Event] = []
    for card in deal.cards:
        if not stack:
            stack, race = race.discards, race._replace(discards=())
            happened.append(events.Shuffled())
        if card not in stack:
            raise Illegal(Why.NOT_IN_STACK, card=card_text(card))
        stack = without(stack, card)
    if deal.to == race.seats[-1]:
        race = race._replace(phase=Phase.DRAFT)
    state = _with_hand(State(race, state.hands, stack), deal.to, Hand((), deal.cards))
    return state, (*happened, events.Dealt(deal.to))


def _keep(state: State, seat: int, card: Card) -> Change:
    kept, offered = state.hands[seat]
    if card not in offered:
        raise Illegal(Why.NOT_ON_OFFER, seat=seat, card=card_text(card))
    state = _with_hand(state, seat, Hand((*kept, card), without(offered, card)))
    if actors(state.race):
        return state, (events.Kept(seat),)
    hands, last = state.hands, len(offered) == 2
    for receiver, hand in enumerate(hands):
        passed = hands[receiver - 1].offered
        state = _with_hand(
            state, receiver, Hand(hand.kept + passed) if last else Hand(hand.kept, passed)
        )
    race = state.race._replace(
        passes=state.race.passes + 1, phase=Phase.WALK if last else Phase.DRAFT
    )
    return state._replace(race=race), (events.Kept(seat), events.Passed())


def _play(state: State, seat: int, card: Card) -> Change:
    runner, kept = _with_card_finished(state, seat), state.hands[seat].kept
    if card not in kept:
        raise Illegal(Why.NOT_IN_HAND, seat=seat, card=card_text(card))
    state = _with_runner(state, seat, runner._replace(played=(*runner.played, card), owed=card))
    race = state.race._replace(discards=tuple(sorted((*state.race.discards, card))))
    state = _with_hand(state._replace(race=race), seat, Hand(without(kept, card)))
    return state, (events.CardPlayed(seat, card),)


def _step(state: State, seat: int, part: Part) -> Change:
    runner = state.race.runners[seat]
    if part is not Part.BODY and part not in runner.owed:
        raise Illegal(Why.NOT_OWED, seat=seat, part=part)
    if found := runner.bug.snag(part):
        tear = Why.LEG_LEFT_BEHIND if part is Part.BODY else Why.LEG_TOO_FAR
        why = {Snag.TRACK_ENDS: Why.TRACK_ENDS, Snag.NOTCH_TAKEN: Why.NOTCH_TAKEN, Snag.TEARS: tear}
        raise Illegal(why[found[0]], seat=seat, part=found[1])
    return _with_runner(state, seat, runner.stepped(part)), (events.Stepped(seat, part),)


def _done(state: State, seat: int) -> Change:
    runner = _with_card_finished(state, seat)
    if runner.kept:
        raise Illegal(Why.CARD_IN_HAND, seat=seat)
    state = _with_runner(state, seat, runner._replace(owed=(), done=True))
    race = state.race
    if actors(race):
        return state, (events.Finished(seat),)
    happened = events.Finished(seat), events.AllWalked(race.runners)
    bugs = [runner.bug for runner in race.runners]
    if home := {seat: bug.leg_sum for seat, bug in enumerate(bugs) if bug.home}:
        winners = tuple(seat for seat, legs in home.items() if legs == max(home.values()))
        outcome = Outcome(winners, Ending.ALONE if len(home) == 1 else Ending.PHOTO_FINISH)
        return state._replace(race=race._replace(phase=Phase.OVER, outcome=outcome)), happened
    race = Race(race.cards, tuple(map(Runner, bugs)), race.round + 1, discards=race.discards)
    return state._replace(race=race), happened


def _with_card_finished(state: State, seat: int) -> Runner:
    runner = state.race.runners[seat]
    for leg in runner.owed:
        if not runner.bug.snag(leg):
            raise Illegal(Why.LEG_CAN_STEP, seat=seat, part=leg)
    return runner


def _with_hand(state: State, seat: int, hand: Hand) -> State:
    runner = state.race.runners[seat]._replace(kept=len(hand.kept), offered=len(hand.offered))
    return _with_runner(state._replace(hands=replaced(state.hands, seat, hand)), seat, runner)


def _with_runner(state: State, seat: int, runner: Runner) -> State:
    return state._replace(
        race=state.race._replace(runners=replaced(state.race.runners, seat, runner))
    )
