"""What the camera frames: as little as the race allows."""

from collections.abc import Callable, Iterable

from pygame import FRect

from games.worms.outlook import Outlook
from games.worms.race import Phase, Race
from games.worms.table import (
    LINE_LENGTH,
    LINE_RADIUS,
    RADIUS,
    STEP,
    Line,
    Table,
    direction,
    heading_of,
)
from worm_race.engine.camera import Camera
from worm_race.engine.geometry import box_round
from worm_race.tables.worms.scenery import CLOSEST, TABLE_TOP

_MARGIN = 3 * RADIUS
_ROOM_TO_STEP = 2.6 * STEP
_WORTH_CLOSING_IN, _WORTH_A_CLOSE_UP, _WORTH_SEEING = 1.25, 1.3, 1.15
_LOOKING_AHEAD = 6  # steps beyond a crawl


def for_all(race: Race, known: Outlook | None) -> FRect:
    """The worms and the line, with all that a swing could sweep, and at first the whole course."""
    table = race.table
    boxes = [box_round((spot for worm in table.worms for spot in worm), _MARGIN)]
    boxes += _ways(table, known, race.seats)
    if race.phase is Phase.SWING:
        boxes.append(sweep(table.line))
    if race.round == 1 and race.phase is Phase.BID:
        boxes += [box_round(thing.corners, thing.radius) for thing in table.clutter]
    return _with_line(table, boxes)


def with_the_course(race: Race) -> FRect:
    """The worms, the line and the near end of every thing, by which a course is known."""
    table = race.table
    spots = [spot for worm in table.worms for spot in worm]
    centre = sum(spots) / len(spots)
    spots += [min(thing.corners, key=lambda at: abs(at - centre)) for thing in table.clutter]
    return _with_line(table, [box_round(spots, _MARGIN)])


def for_a_crawl(race: Race, planned: Race, known: Outlook | None, area: FRect) -> FRect:
    """The mover's worm and the line, and the rivals too unless that makes everything small."""
    table, seat = race.table, race.mover
    worm = table.worms[seat]
    boxes = [box_round(worm, _MARGIN), box_round(worm[:1], _ROOM_TO_STEP)]
    own = _with_line(table, boxes + _ways(table, known, [seat]))
    view = _with_near_heads(_closer(own, for_all(race, known).union(own), area), table, area)
    return _with_line(table, [with_the_head(view, planned, seat)])


def for_carrying(race: Race, known: Outlook | None, camera: Camera, pointed: bool) -> FRect:
    """The mover's worm and the way ahead, with the line and the rivals' heads if they cost little.

    It is the view as it stands, unless it can be much closer. A head that is `pointed` at stays
    where it is seen, and otherwise the tail does, which leaves more room.
    """
    table, steps = race.table, race.steps_left + _LOOKING_AHEAD
    worm, line = table.worms[race.mover], box_round([table.line.a, table.line.b], 2 * RADIUS)
    way = known.trails[race.mover][:steps] if known else ()
    straight = worm[0] + steps * STEP * direction(heading_of(table.line.middle - worm[0]))
    own = box_round([worm[0], *(way or [straight])], _ROOM_TO_STEP)
    own.union_ip(box_round(worm, 1.5 * RADIUS))
    heads = box_round((other[0] for other in table.worms), 2 * RADIUS)
    wanted = (own.unionall(more) for more in ([line, heads], [line], [heads], []))
    views = [camera.closer(worm[0 if pointed else -1], box) for box in wanted]
    return next(v for v in [camera.seen, *views] if v.width <= _WORTH_A_CLOSE_UP * views[-1].width)


def with_the_head(view: FRect, planned: Race, seat: int) -> FRect:
    """It only grows when the head is about to leave it, so that it stays still under the hand."""
    return view.union(box_round(planned.table.worms[seat][:1], STEP + RADIUS))


def for_watching(race: Race, known: Outlook | None, area: FRect) -> FRect:
    """The worms alone, with room for each crawl to come, while nobody here is deciding."""
    spots = [spot for worm in race.table.worms for spot in worm]
    if known:
        spots += [spot for seat in race.movers for spot in known.trails[seat][: race.reach(seat)]]
    return _closer(box_round(spots, 2 * RADIUS), for_all(race, known), area)


def _with_near_heads(view: FRect, table: Table, area: FRect) -> FRect:
    """Each that takes the camera only a little back."""
    furthest = _WORTH_SEEING * max(_distance(view, area), 1 / CLOSEST)
    for worm in table.worms:
        wider = view.union(box_round(worm[:1], 2 * RADIUS))
        view = wider if _distance(wider, area) < furthest else view
    return view


def for_the_winners(race: Race) -> FRect:
    winners = race.outcome.winners if race.outcome else race.seats
    return _with_line(race.table, [box_round(race.table.worms[s], 2 * _MARGIN) for s in winners])


def moved(before: Race, after: Race) -> list[FRect]:
    """Where the worms and the line that differ are and were. The line has the nearest head too."""
    was, now = before.table, after.table
    pairs = zip(was.worms, now.worms, strict=True)
    boxes = [box_round(worm, _MARGIN) for old, new in pairs if old != new for worm in (new, old)]
    if was.line != now.line or after.outcome:
        boxes += [box_round([line.a, line.b], _MARGIN) for line in (now.line, was.line)]
        boxes.append(box_round([min((worm[0] for worm in now.worms), key=_gap(was.line))], _MARGIN))
    return boxes


def _gap(line: Line) -> Callable[[complex], float]:
    return lambda spot: abs(spot - line.middle)


def within_reach(race: Race, seat: int) -> list[FRect]:
    """What a seat could move now, with the room that it would take."""
    if race.phase is Phase.BID:
        return []
    if race.phase is Phase.SWING:
        return [sweep(race.table.line)]
    worm = race.table.worms[seat]
    return [box_round(worm, _MARGIN), box_round(worm[:1], _ROOM_TO_STEP)]


def _closer(part: FRect, whole: FRect, area: FRect) -> FRect:
    return part if _distance(whole, area) > _WORTH_CLOSING_IN * _distance(part, area) else whole


def _distance(view: FRect, area: FRect) -> float:
    """Millimetres to a unit, when it fills the area."""
    return max(view.width / area.width, view.height / area.height)


def sweep(line: Line) -> FRect:
    return box_round([line.a, line.b], LINE_LENGTH + LINE_RADIUS + 8)


def _ways(table: Table, known: Outlook | None, seats: Iterable[int]) -> list[FRect]:
    """The way round things may lead far from the worms and the line."""
    trails = (known.trails[seat] for seat in seats) if table.clutter and known else ()
    return [box_round(trail[::3], _MARGIN) for trail in trails if trail]


def _with_line(table: Table, boxes: list[FRect]) -> FRect:
    whole = box_round([table.line.a, table.line.b], _MARGIN).unionall(boxes)
    return whole.clip(TABLE_TOP.inflate(2 * _MARGIN, 2 * _MARGIN))
