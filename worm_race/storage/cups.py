"""Each cup as it stands, worked out from the saved matches of its stages."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from games.cup import KEY, Plan, by_entrant, plan_of, points
from games.match import Match, Seat, places_by
from worm_race.storage.library import Library, Listing, furthest
from worm_race.storage.stamp import SWAPPED, Stamp
from worm_race.words.seats import seat_names


@dataclass(frozen=True)
class Cup:
    """A plan, with the stages that have been begun. Whatever it lists goes by entrant."""

    plan: Plan
    begun: dict[int, Listing]
    """By each stage's index."""

    @property
    def results(self) -> dict[int, list[int]]:
        """The points of each stage that is over."""
        return {
            index: by_entrant(points(one.stamp.places), index)
            for index, one in self.begun.items()
            if one.stamp.places
        }

    @property
    def due(self) -> int | None:
        """The stage to play now. One whose file was deleted is played again."""
        return next((n for n in range(len(self.plan.stages)) if n not in self.results), None)

    @property
    def entrants(self) -> list[Seat]:
        """As they last sat, since a seat may be renamed or change hands."""
        return by_entrant(self.begun[last := max(self.begun)].start.seats, last)

    @property
    def names(self) -> list[str]:
        return by_entrant(seat_names(self.begun[last := max(self.begun)].start), last)

    @property
    def totals(self) -> list[int]:
        return [sum(one[n] for one in self.results.values()) for n in range(len(self.entrants))]

    @property
    def places(self) -> list[int]:
        """From 1. Of those with equal points, whoever won more stages is ahead."""
        firsts = [by_entrant(self.begun[n].stamp.places, n) for n in self.results]
        ranks = [(own, sum(one[n] == 1 for one in firsts)) for n, own in enumerate(self.totals)]
        return places_by(ranks)

    @property
    def champions(self) -> list[int]:
        """The entrants in first place, of whom there are none until the cup is over."""
        return [n for n, place in enumerate(self.places) if place == 1 and self.due is None]

    @property
    def trailing(self) -> list[int]:
        """The last-placed, unless all are level."""
        places = self.places
        return [n for n, place in enumerate(places) if place == max(places) > 1]

    @property
    def counts(self) -> bool:
        """Whether its trophy goes into the records."""
        return not any(one.stamp.practice for one in self.begun.values())

    @property
    def date(self) -> datetime:
        return max(one.stamp.date for one in self.begun.values())


def stage_of(match: Match, stamp: Stamp) -> tuple[Plan, int] | None:
    """Its cup's plan, and its index. One that was opened from a file elsewhere is in no cup."""
    return plan_of(match) if KEY in match.extras and stamp.practice in ("", SWAPPED) else None


def cup_of(library: Library, plan: Plan) -> Cup | None:
    return next((cup for cup in saved_cups(library) if cup.plan.id == plan.id), None)


def saved_cups(library: Library) -> list[Cup]:
    return cups(library.with_key(KEY))


def cups(listings: Iterable[Listing]) -> list[Cup]:
    """The last played first."""
    plans, copies = dict[str, Plan](), defaultdict[str, dict[int, list[Listing]]](dict)
    for one in listings:
        plan, index = stage_of(one.start, one.stamp) or (None, 0)
        if plan and plans.setdefault(plan.id, plan) == plan:
            copies[plan.id].setdefault(index, []).append(one)
    found = [
        Cup(plan, {index: _counted(alike) for index, alike in sorted(copies[id].items())})
        for id, plan in plans.items()
    ]
    return sorted(found, key=lambda cup: cup.date, reverse=True)


def _counted(copies: list[Listing]) -> Listing:
    """As in the records, the one that was finished first."""
    over = (one for one in copies if one.stamp.places)
    return min(over, key=lambda one: one.stamp.date, default=furthest(copies))
