"""What a seat's moves brought about, in the words that a demo's aim uses."""

from collections.abc import Iterator, Sequence

from games.contract import Event
from games.worms import events
from games.worms.moves import NUMBERS
from games.worms.outlook import steps_of
from games.worms.race import Race, moving_order

_PLAIN = {events.Reversed: "reversed", events.Left: "left", events.Swung: "swung"}


def feats(before: Race, after: Race, happened: Sequence[Event], seat: int) -> Iterator[str]:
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
    if before.table != after.table:
        yield from _changed_ways(before, after, seat)


def _changed_ways(before: Race, after: Race, seat: int) -> Iterator[str]:
    for other, (was, now) in enumerate(zip(steps_of(before), steps_of(after), strict=True)):
        if other == seat and now < was:
            yield "nearer"
        if other != seat and now > was:
            yield "hindered"
        if other != seat and was <= max(NUMBERS) < now:
            yield "snatched"
