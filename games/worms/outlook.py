"""What the path finder says about a race: each worm's way, and the mover's best crawl."""

from dataclasses import dataclass
from functools import cached_property

from games.contract import Move
from games.worms import judge, rules
from games.worms.moves import Step
from games.worms.paths import Way, landings, shortest_way
from games.worms.race import Phase, Race
from games.worms.table import next_spot

SHUT = 1000
"""The steps to go of a worm with no way through."""


@dataclass(frozen=True)
class Outlook:
    """Every worm's way to the line, and the crawl to offer the mover."""

    race: Race
    ways: tuple[Way | None, ...]
    crawl: tuple[Move, ...]

    def steps_to_go(self, seat: int) -> int | None:
        """None for a worm that is shut off from the line."""
        way = self.ways[seat]
        return way.steps if way else None

    @cached_property
    def trails(self) -> list[list[complex]]:
        """Where each way's steps land."""
        pairs = zip(self.race.table.worms, self.ways, strict=True)
        return [landings(worm, way.moves) if way else [] for worm, way in pairs]

    def could_finish(self, seat: int) -> bool:
        """Whether a seat could reach the line this round."""
        return 0 < (self.steps_to_go(seat) or 0) <= self.race.reach(seat)


def outlook(race: Race) -> Outlook:
    return Outlook(race, tuple(way_of(race, seat) for seat in race.seats), best_crawl(race))


def way_of(race: Race, seat: int) -> Way | None:
    if judge.touches_line(race.table, race.table.worms[seat][0]):
        return Way(())
    return shortest_way(race.table, seat, race.just_reversed and seat == race.mover)


def steps_to_go(race: Race, seat: int) -> int | None:
    """The length of a worm's shortest way, or None if it is shut off from the line."""
    return way.steps if (way := way_of(race, seat)) else None


def steps_of(race: Race) -> list[int]:
    """Each worm's steps to go, as its card counts them."""
    return [way.steps if (way := way_of(race, seat)) else SHUT for seat in race.seats]


def best_crawl(race: Race) -> tuple[Move, ...]:
    """The rest of the mover's crawl: along its shortest way, or as near as it can get."""
    if race.phase is not Phase.CRAWL:
        return ()
    seat, moves = race.mover, []
    way = way_of(race, seat)
    planned = iter(way.moves if way else ())
    while race.phase is Phase.CRAWL and race.mover == seat:
        moves.append(next(planned, None) or _nearest_step(race))
        race, _ = rules.play_openly(race, moves[-1])
    return tuple(moves)


def _nearest_step(race: Race) -> Move:
    table, seat = race.table, race.mover

    def gap(move: Move) -> float:
        if not isinstance(move, Step):
            return float("inf")
        return round(judge.gap_to_line(table, next_spot(table.worms[seat], move.heading)), 6)

    return min(rules.legal_moves(race, seat), key=gap)
