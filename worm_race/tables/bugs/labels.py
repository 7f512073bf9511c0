"""An option in a bug race, in a few words. Cards are counted from the left of their row."""

from collections.abc import Sequence

from games.bugs.bug import Part
from games.bugs.moves import Keep, Play, Step
from games.bugs.race import View
from games.contract import Move
from worm_race.words import _, ngettext


def label(view: View, moves: Sequence[Move]) -> str:
    hand, runner, count = view.hand, view.race.runners[moves[0].seat], view.race.cards
    if isinstance(keep := moves[0], Keep):
        return _card(len(hand.kept) + hand.offered.index(keep.card), count)
    legs = sum(isinstance(move, Step) and move.part is not Part.BODY for move in moves)
    steps = ngettext("{n} step", "{n} steps", legs).format(n=legs)
    row = sorted(runner.played + hand.kept)
    order = [row.index(move.card) for move in moves if isinstance(move, Play)]
    if len(order) < 2:
        return steps
    if count == 2:
        return _("{card} first, {steps}").format(card=_card(order[0], count), steps=steps)
    places = "-".join(str(place + 1) for place in order)
    return _("cards {order}, {steps}").format(order=places, steps=steps)


def _card(place: int, count: int) -> str:
    if count == 2:
        return _("the right card") if place else _("the left card")
    return _("card {n}").format(n=place + 1)
