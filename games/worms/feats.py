"""What a seat's moves brought about, in the words that a demo's aim uses."""

from collections.abc import Iterator, Sequence

from games.contract import Event
from games.worms import events
from games.worms.moves import NUMBERS
from games.worms.outlook import steps_of
from games.worms.race import Phase, Race, State, moving_order

_PLAIN = {events.Reversed: "reversed", events.Left: "left", events.Swung: "swung"}


def feats(before: State, after: State, happened: Sequence[Event], seat: int) -> Iterator[str]:
    for event in happened:
        match event:
            case events.Covered(face=face):
                yield f"bid {face!s}"
            case events.Revealed(bids):
                order = moving_order(bids)
                yield "not cancelled" if seat in order else "cancelled"
                if order[:1] == (seat,):
                    yield "moves first"
            case events.Chose(number=number):
                yield f"chose {number}"
            case _ if type(event) in _PLAIN:
                yield _PLAIN[type(event)]
    if before.race.table != after.race.table:
        yield from _changed_ways(before.race, after.race, seat)


def _changed_ways(before: Race, after: Race, seat: int) -> Iterator[str]:
    old, new = steps_of(before), steps_of(after)
    for other, (was, now) in enumerate(zip(old, new, strict=True)):
        if other == seat and now < was:
            yield "nearer"
        if other != seat and now > was:
            yield "hindered"
        if other != seat and was <= max(NUMBERS) < now:
            yield "snatched"
    if before.phase is not Phase.BID:
        yield from standings(before, seat, new) - standings(before, seat, old)


def standings(race: Race, seat: int, steps: Sequence[float]) -> set[str]:
    """What would hold for the mover, if the worms had these steps to go."""
    rivals = [other for other in race.seats if other != seat]
    nearest = min(steps[other] for other in rivals)
    holds = {
        "blocked": all(steps[other] > race.reach(other) for other in rivals),
        "out of reach": nearest > max(NUMBERS),
        "alone in reach": nearest > max(NUMBERS) >= steps[seat],
        "took the lead": nearest > steps[seat],
    }
    return {name for name, true in holds.items() if true}
