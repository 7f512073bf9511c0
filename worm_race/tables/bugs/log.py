"""A bug race's moves in plain words."""

from collections.abc import Iterator, Sequence

from games.bugs import events
from games.bugs.bug import Part
from games.bugs.race import Phase, View
from games.contract import Event
from worm_race.words import _, ngettext


def log(happened: Sequence[Event], before: View, after: View, names: list[str]) -> Iterator[str]:
    steps = [event for event in happened if isinstance(event, events.Stepped)]
    legs = sum(step.part is not Part.BODY for step in steps)
    for event in happened:
        match event:
            case events.Shuffled():
                yield _("The cards are shuffled.")
            case events.Dealt() if event is happened[-1] and after.race.phase is not Phase.DEAL:
                yield _("The cards are dealt.")
            case events.Kept(seat) if seat == before.seat:
                offered, kept = before.hand.offered, after.hand.kept[len(before.hand.kept)]
                number = len(before.hand.kept) + offered.index(kept) + 1
                yield _("{name} keeps card {n} from the left.").format(name=names[seat], n=number)
            case events.Passed():
                yield _("Everyone keeps a card, and passes the rest on.")
            case events.CardPlayed(seat):
                played = ngettext(
                    "{name} plays a card for {n} step.",
                    "{name} plays a card for {n} steps.",
                    legs,
                )
                yield played.format(name=names[seat], n=legs)
                return
            case events.Stepped(seat) | events.Finished(seat):
                walks = _("{name} walks on.") if legs else _("{name}'s body steps.")
                yield (walks if steps else _("{name} is done.")).format(name=names[seat])
                return
