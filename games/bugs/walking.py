"""Walking cards as far as they go, for people who would rather not and for computer players."""

from collections.abc import Iterable
from itertools import permutations

from games.bugs.bug import Bug, Card
from games.bugs.moves import Done, Play, Step
from games.bugs.race import Runner
from games.contract import Move
from games.tuples import without


def walked(seat: int, runner: Runner, cards: Iterable[Card]) -> list[Move]:
    """The rest of the card being played, and then these in turn."""
    steps = runner.bug.walk(runner.owed)
    bug, moves = runner.bug.stepped(steps), list[Move](Step(seat, part) for part in steps)
    for card in cards:
        steps = bug.walk(card)
        bug = bug.stepped(steps)
        moves += [Play(seat, card), *(Step(seat, part) for part in steps)]
    return moves


def results(runner: Runner, cards: tuple[Card, ...]) -> dict[tuple[Card, ...], Bug]:
    """Where the bug ends up, for each order of the cards."""
    start = runner.bug.after([runner.owed])
    return {order: start.after(order) for order in permutations(cards)}


def order_matters(runner: Runner, cards: tuple[Card, ...]) -> bool:
    return len(set(results(runner, cards).values())) > 1


def playing(seat: int, runner: Runner, cards: tuple[Card, ...], card: Card) -> list[Move]:
    """One of the cards, walked. The rest walk too and end the turn, unless their order matters."""
    rest = without(cards, card)
    if order_matters(Runner(runner.bug.after([runner.owed, card])), rest):
        return walked(seat, runner, [card])
    return [*walked(seat, runner, [card, *rest]), Done(seat)]
