"""How each worm stands: its seat card, and the labels that show a move changing its way."""

from functools import partial

from pygame import FRect

from games.worms.judge import gap_to_line
from games.worms.moves import NUMBERS, Face
from games.worms.outlook import Outlook
from games.worms.paths import landings
from games.worms.race import LAST_ROUND, Phase, Race, moving_order
from games.worms.table import LINE_LENGTH, RADIUS, Table
from sprites.palette import ALARM, GAIN, INK, PAPER, Colour
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, middle
from worm_race.table.prompt import SeatCard
from worm_race.tables.worms.commentary import open_to_x, place
from worm_race.tables.worms.dice import draw_covered, draw_die
from worm_race.tables.worms.turn import TurnContext
from worm_race.words import _
from worm_race.words.phrases import steps_to_go

_DIE = 44
_HAIR = 1.5  # millimetres


def seat_card(
    context: TurnContext, race: Race, seat: int, cover: float, open_bid: Face | None
) -> SeatCard:
    paint, planned = context.roster.paints[seat], context.pathfinder.planned
    if open_bid:
        piece = partial(draw_die, size=_DIE, paint=paint, face=open_bid)
    elif race.phase is Phase.BID:
        piece = partial(draw_covered, size=_DIE, paint=paint, cover=cover)
    else:
        cancelled = seat not in moving_order(race.bids)
        piece = partial(draw_die, size=_DIE, paint=paint, face=race.bids[seat], struck=cancelled)
    score, colour = _score(context, seat)
    return SeatCard(score, _status(race, seat), piece, colour, _warning(planned, race, seat))


def _warning(planned: Outlook | None, race: Race, seat: int) -> str:
    # A warning from another round would be wrong, however briefly.
    if not planned or planned.race.round != race.round or race.phase is Phase.OVER:
        return ""
    if planned.could_finish(seat):
        return _("could finish now!")
    # The swing ends the round, and is the last chance to stop a worm that is near.
    near = 0 < (planned.steps_to_go(seat) or 0) <= max(NUMBERS) and race.round < LAST_ROUND
    return _("could finish next round") if near and race.phase is Phase.SWING else ""


def draw_detours(canvas: Canvas, context: TurnContext, mover: int) -> None:
    """The new way of each rival whose count the mover's plan changes."""
    if planned := context.pathfinder.planned:
        for seat, trail in enumerate(planned.trails):
            if seat != mover and _change(context, seat):
                context.board.draw_way(canvas, trail, context.roster.paints[seat].colour)


def draw_counts(canvas: Canvas, context: TurnContext, race: Race, mover: int | None) -> None:
    """Beside each worm: "Blue 9 → 12". With a `mover`, only for the rivals that it affects."""
    planned, board = context.pathfinder.planned, context.board
    if not planned:
        return
    seats = [s for s in race.seats if mover is None or (s != mover and _change(context, s))]
    worms = [[board.camera.to_screen(spot) for spot in worm] for worm in race.table.worms]
    side = 2 * RADIUS * board.camera.zoom
    taken = [box_at(spot, side, side) for worm in worms for spot in worm]
    if planned.crawl:
        ghosts = landings(planned.race.table.worms[planned.race.mover], planned.crawl)
        taken += [board.box(spot, RADIUS) for spot in ghosts]
    for seat in seats:
        same = _("{steps} to go").format(steps=_count(planned.steps_to_go(seat)))
        steps, colour = _change(context, seat) or (same, INK)
        text = _("{name} {steps}").format(name=context.roster.name(seat), steps=steps)
        taken.append(_beside(worms[seat], canvas.tag_box(text, 0), taken, board.camera.area))
        canvas.tag(text, middle(taken[-1]), PAPER, colour)


def _beside(worm: list[complex], label: FRect, taken: list[FRect], area: FRect) -> FRect:
    """The first free place for a label: behind the tail, beside the body, or ahead."""
    back, front = worm[-1] - worm[-2], worm[0] - worm[1]
    side = (worm[2] - worm[3]) * 1.4j
    places = []
    for spot, way in [(worm[-1], back), (worm[3], -side), (worm[3], side), (worm[0], front)]:
        unit = way / abs(way)
        reach = max(abs(unit.real), abs(unit.imag))
        clear = complex(unit.real * label.width, unit.imag * label.height) / reach / 2
        places.append(box_at(spot + 0.75 * way + clear, *label.size).clamp(area))
        if places[-1].collidelist(taken) < 0:
            break
    return min(places, key=lambda place: len(place.collidelistall(taken)))


def _score(context: TurnContext, seat: int) -> tuple[str, Colour]:
    if not (planned := context.pathfinder.planned):
        return "", INK
    steps = planned.steps_to_go(seat)
    if change := _change(context, seat):
        return _("{steps} to go").format(steps=change[0]), change[1]
    if steps is None:
        return _("no way through"), ALARM
    if not steps:
        return _("at the line!"), GAIN
    return steps_to_go(steps), INK


def _change(context: TurnContext, seat: int) -> tuple[str, Colour] | None:
    settled, planned = context.pathfinder.settled, context.pathfinder.planned
    if not settled or not planned:
        return None
    before, after = settled.steps_to_go(seat), planned.steps_to_go(seat)
    if before == after:
        return None
    worse = before is not None and (after is None or after > before)
    # Green is good news for whoever is making the move.
    good = worse != (seat in settled.race.movers[:1])
    return f"{_count(before)} → {_count(after)}", GAIN if good else ALARM


def _count(steps: int | None) -> str:
    return _("shut") if steps is None else str(steps)


def _status(race: Race, seat: int) -> str:
    if race.phase is Phase.BID:
        if barred := race.barred[seat]:
            return _("can't bid {face}").format(face=str(barred))
        return _("{face} was cancelled").format(face=str(race.bids[seat])) if race.bids else ""
    if seat in moving_order(race.bids) and seat not in race.movers:
        return _("has moved")
    if race.bids[seat] is Face.X and race.movers[:1] == (seat,) and race.phase is not Phase.CHOOSE:
        return _("swings now") if race.phase is Phase.SWING else _("crawls, then swings")
    waiting_x = race.bids[seat] is Face.X and seat in race.movers
    return open_to_x(race.bids) if waiting_x else place(race.bids, seat)


def draw_near_misses(canvas: Canvas, context: TurnContext, table: Table) -> None:
    """A head can lie so near the line that it seems to have won."""
    for head, *_body in table.worms:
        if abs(head - table.line.a) < 2 * LINE_LENGTH and gap_to_line(table, head) < _HAIR:
            above = context.board.camera.to_screen(head - 2j * RADIUS) - 18j
            canvas.tag(_("Not quite touching!"), above)
