"""What a seat's moves brought about, in the words that a demo's aim uses."""

from collections.abc import Iterator, Sequence

from games.bugs import events
from games.bugs.bug import Part
from games.bugs.race import State
from games.bugs.walking import results
from games.contract import Event


def feats(before: State, after: State, happened: Sequence[Event], seat: int) -> Iterator[str]:
    runner, hand = before.race.runners[seat], before.hands[seat]
    steps = [event.part for event in happened if isinstance(event, events.Stepped)]
    yield from (f"stepped {part.name.lower()}" for part in steps)
    legs = sum(part is not Part.BODY for part in steps)
    if legs:
        yield f"walked {legs}"
    if legs and legs == sum(map(len, (runner.owed, *hand.kept))):
        yield "lost no step"
    if legs < len(steps):
        yield f"body {len(steps) - legs}"
    if runner.bug.stepped(steps).home:
        yield "home"
    for event in happened:
        match event:
            case events.Kept():
                gains = {card: runner.bug.after([card]).leg_sum for card in hand.offered}
                yield "kept"
                if gains[after.hands[seat].kept[len(hand.kept)]] == max(gains.values()):
                    yield "kept best"
            case events.CardPlayed():
                yield "played"
    best = max(bug.leg_sum for bug in results(runner, hand.kept).values())
    if steps and runner.bug.stepped(steps).leg_sum == best:
        yield "walked furthest"
