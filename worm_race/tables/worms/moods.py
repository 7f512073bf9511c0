"""How the worms feel. It comes from what everyone can see, so a face gives no secret away."""

from collections.abc import Collection
from functools import lru_cache

from games.worms import judge
from games.worms.outlook import Outlook
from games.worms.race import Phase, Race
from games.worms.table import STEP, Line, Table
from worm_race.tables.worms.characters import Mood

_ROBBED_BY, _ROBBED_WITHIN = 1.5 * STEP, 16 * STEP


def mood(
    race: Race, seat: int, cancelled: Collection[int], old_line: Line, known: Outlook | None
) -> Mood:
    """`old_line` is the finish line before this round's swing, or the last round's."""
    if race.phase is Phase.OVER and race.outcome:
        return Mood.CHEERING if seat in race.outcome.winners else Mood.SULKING
    if _robbed(race.table, seat, old_line):
        return Mood.SHOCKED
    if seat in cancelled:
        return Mood.CANCELLED
    if known and known.race.round == race.round and known.could_finish(seat):
        return Mood.EAGER
    return Mood.GLARING if _blocked(race.table, seat) else Mood.CALM


@lru_cache(maxsize=32)
def _robbed(table: Table, seat: int, old_line: Line) -> bool:
    head = table.worms[seat][0]
    before, after = (judge.gap_to_line(one, head) for one in (table.with_line(old_line), table))
    return before < _ROBBED_WITHIN and after > before + _ROBBED_BY


_blocked = lru_cache(maxsize=32)(judge.blocked)
