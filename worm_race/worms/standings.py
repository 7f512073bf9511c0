"""How each worm stands: its seat card, and the labels that show a move changing its way."""

from functools import partial

from pygame import FRect

from games.worms.moves import Face
from games.worms.paths import landings
from games.worms.race import Phase, Race, moving_order
from games.worms.table import RADIUS
from sprites.palette import ALARM, GAIN, INK, PAPER, Colour
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, middle
from worm_race.screens.tabletop import SeatCard
from worm_race.words import _, ngettext
from worm_race.worms.commentary import place
from worm_race.worms.dice import draw_covered, draw_die
from worm_race.worms.turn import Kit

_DIE = 44


def seat_card(kit: Kit, race: Race, seat: int, cover: float) -> SeatCard:
    paint, planned = kit.cast.paints[seat], kit.lookout.planned
    if race.phase is Phase.BID:
        piece = partial(draw_covered, size=_DIE, paint=paint, cover=cover)
    else:
        cancelled = seat not in moving_order(race.bids)
        piece = partial(draw_die, size=_DIE, paint=paint, face=race.bids[seat], struck=cancelled)
    score, colour = _score(kit, seat)
    # A warning from an earlier round would be wrong, however briefly.
    threat = planned and planned.race.round == race.round and planned.could_finish(seat)
    warning = _("could finish now!") if threat and race.phase is not Phase.OVER else ""
    return SeatCard(score, _status(race, seat), piece, colour, warning)


def draw_detours(canvas: Canvas, kit: Kit, mover: int) -> None:
    """The new way of each rival whose count the mover's plan changes."""
    if planned := kit.lookout.planned:
        for seat, (worm, way) in enumerate(
            zip(planned.race.table.worms, planned.ways, strict=True)
        ):
            if way and seat != mover and _change(kit, seat):
                kit.board.draw_way(canvas, landings(worm, way.moves), kit.cast.paints[seat].colour)


def draw_counts(canvas: Canvas, kit: Kit, race: Race, mover: int | None) -> None:
    """Beside each worm: "Blue 9 → 12". With a `mover`, only for the rivals that it affects."""
    planned, board = kit.lookout.planned, kit.board
    if not planned:
        return
    seats = [s for s in race.seats if mover is None or (s != mover and _change(kit, s))]
    worms = [[board.camera.to_screen(spot) for spot in worm] for worm in race.table.worms]
    side = 2 * RADIUS * board.camera.zoom
    taken = [box_at(spot, side, side) for worm in worms for spot in worm]
    for seat in seats:
        steps, colour = _change(kit, seat) or (_count(planned.steps_to_go(seat)), INK)
        text = _("{name} {steps}").format(name=kit.cast.name(seat), steps=steps)
        taken.append(_beside(worms[seat], canvas.tag_box(text, 0), taken, board.camera.area))
        canvas.tag(text, middle(taken[-1]), PAPER, colour)


def _beside(worm: list[complex], label: FRect, taken: list[FRect], area: FRect) -> FRect:
    """The first free place for a label: behind the tail, beside the body, or ahead."""
    back, front = worm[-1] - worm[-2], worm[0] - worm[1]
    side = (worm[2] - worm[3]) * 1j
    places = []
    for spot, way in [(worm[-1], back), (worm[3], -side), (worm[3], side), (worm[0], front)]:
        unit = way / abs(way)
        reach = max(abs(unit.real), abs(unit.imag))
        clear = complex(unit.real * label.width, unit.imag * label.height) / reach / 2
        places.append(box_at(spot + 0.75 * way + clear, *label.size).clamp(area))
        if places[-1].collidelist(taken) < 0:
            break
    return min(places, key=lambda place: len(place.collidelistall(taken)))


def _score(kit: Kit, seat: int) -> tuple[str, Colour]:
    if not (planned := kit.lookout.planned):
        return "", INK
    steps = planned.steps_to_go(seat)
    if change := _change(kit, seat):
        return _("{change} to go").format(change=change[0]), change[1]
    if steps is None:
        return _("no way through"), ALARM
    if not steps:
        return _("at the line!"), GAIN
    return ngettext("{n} step to go", "{n} steps to go", steps).format(n=steps), INK


def _change(kit: Kit, seat: int) -> tuple[str, Colour] | None:
    settled, planned = kit.lookout.settled, kit.lookout.planned
    if not settled or not planned:
        return None
    before, after = settled.steps_to_go(seat), planned.steps_to_go(seat)
    if before == after:
        return None
    worse = before is not None and (after is None or after > before)
    return f"{_count(before)} → {_count(after)}", ALARM if worse else GAIN


def _count(steps: int | None) -> str:
    return _("shut") if steps is None else str(steps)


def _status(race: Race, seat: int) -> str:
    if race.phase is Phase.BID:
        if barred := race.barred[seat]:
            return _("can't bid {face}").format(face=str(barred))
        return _("was cancelled") if race.bids else _("any bid")
    if seat in moving_order(race.bids) and seat not in race.movers:
        return _("has moved")
    if race.bids[seat] is Face.X and race.movers[:1] == (seat,) and race.phase is not Phase.CHOOSE:
        return _("swings now") if race.phase is Phase.SWING else _("crawls, then swings")
    return place(race.bids, seat)
