"""How the worms feel. It comes from what everyone can see, so a face gives no secret away."""

from collections.abc import Collection
from functools import lru_cache

from games.worms import judge
from games.worms.outlook import Outlook
from games.worms.race import Race
from games.worms.table import STEP, Line, Table
from worm_race.tables.worms.characters import Mood

_ROBBED_BY, _ROBBED_WITHIN = 1.5 * STEP, 16 * STEP


def of_all(
    race: Race,
    cancelled: Collection[int],
    old_line: Line,
    known: Outlook | None,
    crawler: int | None,
) -> list[Mood]:
    """`old_line` is the finish line before this round's swing, or the last round's."""
    if outcome := race.outcome:
        return [Mood.CHEERING if s in outcome.winners else Mood.SULKING for s in race.seats]
    robbed, blocked = _troubles(race.table, old_line)

    def mood(seat: int) -> Mood:
        if seat in robbed:
            return Mood.SHOCKED
        if seat in cancelled:
            return Mood.CANCELLED
        if known and known.race.round == race.round and known.could_finish(seat):
            return Mood.EAGER
        if seat in blocked:
            return Mood.GLARING
        return Mood.EAGER if seat == crawler else Mood.CALM

    return list(map(mood, race.seats))


@lru_cache(maxsize=8)
def _troubles(table: Table, old_line: Line) -> tuple[set[int], set[int]]:
    """The seats that the swing has robbed, and those that are blocked."""
    before, after = (
        [judge.gap_to_line(one, worm[0]) for worm in table.worms]
        for one in (table.with_line(old_line), table)
    )
    seats = range(len(table.worms))
    robbed = {s for s in seats if before[s] < min(_ROBBED_WITHIN, after[s] - _ROBBED_BY)}
    return robbed, {seat for seat in seats if judge.blocked(table, seat)}
