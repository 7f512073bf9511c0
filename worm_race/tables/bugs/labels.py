"""An option in a bug race, in a few words. Cards are counted from the left of their row."""

from collections.abc import Sequence

from games.bugs.bug import Part
from games.bugs.moves import Keep, Play, Step
from games.bugs.race import View
from games.contract import Move
from worm_race.words import _, ngettext


def label(view: View, moves: Sequence[Move]) -> str:
    hand, runner = view.hand, view.race.runners[moves[0].seat]
    if isinstance(keep := moves[0], Keep):
        return _("card {n}").format(n=len(hand.kept) + hand.offered.index(keep.card) + 1)
    legs = sum(isinstance(move, Step) and move.part is not Part.BODY for move in moves)
    steps = ngettext("{n} step", "{n} steps", legs).format(n=legs)
    row = sorted(runner.played + hand.kept)
    order = [str(row.index(move.card) + 1) for move in moves if isinstance(move, Play)]
    if not order:
        return steps
    cards = _("card {n}") if len(order) == 1 else _("cards {n}")
    return f"{cards.format(n=', '.join(order))}: {steps}"
