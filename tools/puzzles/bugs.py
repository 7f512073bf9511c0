"""Bug Track's puzzles. A try is an order of the cards, and the obvious one is the greedy one."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from games.bugs.bug import Bug, Card
from games.bugs.moves import Done
from games.bugs.race import Phase
from games.bugs.walking import results, walked
from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out
from games.tuples import without
from tools.puzzles.finds import Find, Kind, Wanted

ORDER = Kind(
    "order",
    "Order the cards",
    "Play the cards in an order that gives your legs {n} steps.",
    "The card with the most steps now may not be the one to start with.",
    "One card makes room for the next.",
)
CLEAN = Kind(
    "clean",
    "No leg stuck",
    "Play the cards so that every foot on them takes its step.",
    "A leg can't step while the leg in front of it is in the way.",
    "One card makes room for the next.",
)
BODY = Kind(
    "body",
    "Bring the body",
    "Play the cards so that the body takes {n} steps.",
    "The body waits for the legs that are furthest behind.",
    "The legs at the back get their steps, so the body can follow.",
)
HOME = Kind(
    "home",
    "Get home",
    "Play the cards so that your bug gets past the line.",
    "The body waits for the legs that are furthest behind.",
    "The legs at the back get their steps, so the body can follow.",
)
BOOK = (
    *(ORDER, CLEAN, BODY, HOME, ORDER, CLEAN, BODY, HOME),
    *(ORDER, CLEAN, BODY, HOME, ORDER, CLEAN, BODY, HOME),
    *(ORDER, CLEAN, BODY, HOME),
)


def search(seed: int, wanted: Wanted) -> Iterator[Find]:
    """The book begins with a hand of two cards."""
    cards = 2 if (ORDER, 1) in wanted and (CLEAN, 1) in wanted else 4
    match = Match(GAMES["bugs"], [Seat("easy")] * 2, {"cards": cards, "levels": 6}, seed)
    play_out(match)
    for at, (first, second) in enumerate(pairwise(match.history), 1):
        if (first.before.race.phase, second.before.race.phase) == (Phase.DRAFT, Phase.WALK):
            yield from (f for f in _finds(match.until(at)) if cards == 4 or f.kind is ORDER)


def _finds(start: Match) -> Iterator[Find]:
    runner, cards = start.state.race.runners[0], start.state.hands[0].kept
    bug, ends = runner.bug, results(runner, cards)
    legs = {order: end.leg_sum - bug.leg_sum for order, end in ends.items()}
    body = {order: end.body - bug.body for order, end in ends.items()}
    most, furthest = max(legs.values()), max(body.values())
    aims = [
        (HOME, "home", [order for order in ends if ends[order].home]),
        (CLEAN, "lost no step", [order for order in ends if legs[order] == sum(map(len, cards))]),
        (BODY, f"body {furthest}", [order for order in ends if body[order] == furthest > 1]),
        (ORDER, f"walked {most}", [order for order in ends if legs[order] == most]),
    ]
    for kind, event, orders in aims:
        if orders and not {cards, _greedy(bug, cards)} & set(orders):
            solution = [*walked(0, runner, max(orders, key=legs.__getitem__)), Done(0)]
            yield Find(kind, event, start, solution, len(orders) / len(ends))


def _greedy(bug: Bug, cards: Sequence[Card]) -> tuple[Card, ...]:
    """Each time, the card that gives the most steps."""
    if not cards:
        return ()
    card = max(cards, key=lambda card: bug.after([card]).leg_sum)
    return card, *_greedy(bug.after([card]), without(tuple(cards), card))
