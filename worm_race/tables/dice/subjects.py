"""What a demo's camera closes in on: a zone of a sheet, or the dice."""

from collections.abc import Sequence

from pygame import FRect

from games.dice.sheet import ZONES
from games.dice.state import Phase, State
from games.faults import Illegal
from worm_race.engine.geometry import box_at, box_round, middle
from worm_race.table.teaching import Action
from worm_race.tables.dice.layout import DIE, Layout
from worm_race.tables.dice.printed import PAGE, ZONE_BOXES

_ON_A_SHEET, _ELSEWHERE = (230, 150), (230, 190)  # the least that is shown of each


def action(layout: Layout, before: State, after: State, people: Sequence[int]) -> Action:
    """Of several sheets that are marked, only one can be read: a person's, if there is one."""
    if after.phase is Phase.OVER:
        return Action([layout.column])
    marked = {
        seat: zones
        for seat, (was, now) in enumerate(zip(before.sheets, after.sheets, strict=True))
        if (zones := [zone for zone in ZONES if was.written[zone] != now.written[zone]])
    }
    boxes = {seat: [layout.pages[seat].box(ZONE_BOXES[z]) for z in marked[seat]] for seat in marked}
    first = min(marked, key=lambda seat: seat not in people, default=None)
    others = [box for seat in marked if seat in people for box in boxes[seat]]
    dice = [_dice(layout, before), _dice(layout, after)] if before != after else []
    return Action([] if first is None else boxes[first], dice + others)


def considered(layout: Layout, state: State, seat: int, refusal: Illegal | None) -> list[FRect]:
    """The dice, and the zone that refuses one or else the whole sheet."""
    zone = refusal.facts.get("zone") if refusal else None
    part = PAGE if zone is None else ZONE_BOXES[zone]
    return [_dice(layout, state), layout.pages[seat].box(part)]


def surroundings(layout: Layout, place: FRect) -> FRect:
    """A cell is seen with its zone."""
    if (seat := layout.seat_at(middle(place))) is None:
        return place.union(box_at(middle(place), *_ELSEWHERE))
    page = layout.pages[seat]
    zones = (box for box in map(page.box, ZONE_BOXES) if box.inflate(8, 8).contains(place))
    least = box_at(middle(place), *(side * page.scale for side in _ON_A_SHEET))
    return next(zones, place.union(least.clamp(page.box())))


def _dice(layout: Layout, state: State) -> FRect:
    return box_round(layout.dice(state).values(), DIE)
