"""A race's moves in plain words."""

from collections.abc import Iterator, Sequence

from games.contract import Event
from games.worms import events
from games.worms.race import View, moving_order
from worm_race.words import _, ngettext


def log(happened: Sequence[Event], before: View, after: View, names: list[str]) -> Iterator[str]:
    steps = [event for event in happened if isinstance(event, events.Stepped)]
    for event in happened:
        match event:
            case events.Covered(seat, face) if face:
                yield _("{name} bids {face}.").format(name=names[seat], face=str(face))
                return
            case events.Revealed(bids):
                shown = (
                    f"{name}\N{NO-BREAK SPACE}({face!s})"
                    for name, face in zip(names, bids, strict=True)
                )
                yield _("Bids: {bids}.").format(bids=", ".join(shown))
                if not moving_order(bids):
                    yield _("All cancel.")
            case events.Chose(seat, number):
                yield _("X takes {n}.").format(n=number)
            case events.Reversed(seat):
                yield _("{name} reverses.").format(name=names[seat])
            case events.Stepped(seat) if event is steps[-1]:
                crawls = ngettext("{name} crawls {n} step.", "{name} crawls {n} steps.", len(steps))
                yield crawls.format(name=names[seat], n=len(steps))
            case events.Stuck(seat):
                yield _("{name} is shut in.").format(name=names[seat])
            case events.Swung(seat, degrees=degrees):
                yield _("{name} swings the line by {n}°.").format(name=names[seat], n=abs(degrees))
            case events.Left(seat):
                yield _("{name} leaves the line.").format(name=names[seat])
