"""A race's moves in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.contract import Event
from games.worms import events
from games.worms.race import View, moving_order
from worm_race.words import _, ngettext
from worm_race.words.phrases import all_of

_OF_A_CRAWL = events.Reversed | events.Stepped | events.Stuck


def log(happened: Sequence[Event], before: View, after: View, names: list[str]) -> Iterator[str]:
    crawl = [event for event in happened if isinstance(event, _OF_A_CRAWL)]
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
            case events.Reversed(seat) | events.Stepped(seat) | events.Stuck(seat):
                if event is crawl[0]:
                    yield _("{name} {does}.").format(name=names[seat], does=all_of(_told(crawl)))
            case events.Swung(seat, degrees=degrees):
                yield _("{name} swings the line by {n}°.").format(name=names[seat], n=abs(degrees))
            case events.Left(seat):
                yield _("{name} leaves the line.").format(name=names[seat])


def _told(crawl: Sequence[Event]) -> Iterator[str]:
    """Each kind of thing that the worm does, in the order in which it first does it."""
    for kind, n in Counter(map(type, crawl)).items():
        if kind is events.Stepped:
            yield ngettext("crawls {n} step", "crawls {n} steps", n).format(n=n)
        elif kind is events.Stuck:
            yield _("is shut in")
        elif n == 1:
            yield _("reverses")
        else:
            yield ngettext("reverses {n} time", "reverses {n} times", n).format(n=n)
