"""How each worm stands: its mat, and the labels that show a move changing its way."""

from pygame import FRect

from games.worms.judge import gap_to_line
from games.worms.moves import NUMBERS, Face
from games.worms.outlook import Outlook
from games.worms.race import LAST_ROUND, Phase, Race, moving_order
from games.worms.table import LINE_LENGTH, RADIUS, Table
from sprites.palette import ALARM, GAIN, INK, PAPER, Colour
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, middle, xy
from worm_race.table.prompt import Mat
from worm_race.tables.worms.commentary import open_to_x, place
from worm_race.tables.worms.help import NOTHING
from worm_race.tables.worms.turn import TurnContext
from worm_race.words import _, ngettext
from worm_race.words.phrases import steps_to_go

_HAIR = 1.5  # millimetres


def mat(context: TurnContext, race: Race, seat: int) -> Mat:
    cancelled = race.phase is not Phase.BID and seat not in moving_order(race.bids)
    if context.help() == NOTHING:
        return Mat("", _status(race, seat), setback=cancelled)
    score, colour = _score(context, seat)
    status = _change(context, seat) if seat not in race.movers[:1] else ""
    warning = _warning(context.pathfinder.planned, race, seat)
    return Mat(
        score,
        status or _status(race, seat),
        None,
        colour,
        warning,
        setback=cancelled and not status,
    )


def _warning(planned: Outlook | None, race: Race, seat: int) -> str:
    # A warning from another round would be wrong, however briefly.
    if not planned or planned.race.round != race.round or race.phase is Phase.OVER:
        return ""
    if planned.could_finish(seat):
        return _("could finish now!")
    # The swing ends the round, and is the last chance to stop a worm that is near.
    near = 0 < (planned.steps_to_go(seat) or 0) <= max(NUMBERS) and race.round < LAST_ROUND
    return _("could finish next round") if near and race.phase is Phase.SWING else ""


def draw_counts(canvas: Canvas, context: TurnContext, race: Race, mover: int | None) -> None:
    """Beside each worm whose count a move changes, but for the `mover`: "Blue: 3 steps further"."""
    planned, board = context.pathfinder.planned, context.board
    seats = [seat for seat in race.seats if seat != mover and _change(context, seat)]
    if not (planned and seats) or race.outcome or context.help() == NOTHING:
        return
    worms = [[board.camera.to_screen(spot) for spot in worm] for worm in race.table.worms]
    side = 2 * RADIUS * board.camera.zoom
    taken = [box_at(spot, side, side) for worm in worms for spot in worm]
    line = race.table.line if mover is not None else planned.race.table.line
    taken += [board.box(line.a + (line.b - line.a) * part / 4, RADIUS) for part in range(5)]
    if mover is not None:
        taken.append(board.box(race.table.worms[mover][0], 3 * RADIUS))
    for seat in seats:
        if not board.camera.area.collidepoint(xy(worms[seat][0])):
            continue  # its mat says it
        text = _("{name}: {change}").format(
            name=context.roster.name(seat), change=_change(context, seat)
        )
        taken.append(_beside(worms[seat], canvas.tag_box(text, 0), taken, board.camera.area))
        canvas.tag(text, middle(taken[-1]), PAPER, INK)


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
    if steps is None:
        return _("no way through"), ALARM
    if not steps:
        return _("at the line!"), GAIN
    return steps_to_go(steps), INK


def _change(context: TurnContext, seat: int) -> str:
    """What the move being made does to a seat's count, if anything."""
    settled, planned = context.pathfinder.settled, context.pathfinder.planned
    if not settled or not planned:
        return ""
    before, after = settled.steps_to_go(seat), planned.steps_to_go(seat)
    if before == after:
        return ""
    if before is None or after is None:
        return _("no way through") if after is None else _("has a way again")
    if after > before:
        return ngettext("{n} step further", "{n} steps further", after - before).format(
            n=after - before
        )
    return ngettext("{n} step nearer", "{n} steps nearer", before - after).format(n=before - after)


def _status(race: Race, seat: int) -> str:
    if race.phase is Phase.BID:
        if barred := race.barred[seat]:
            return _("can't bid {face}").format(face=str(barred))
        return _("{face} was cancelled").format(face=str(race.bids[seat])) if race.bids else ""
    if seat in moving_order(race.bids) and seat not in race.movers:
        return _("has moved")
    if race.bids[seat] is Face.X and race.movers[:1] == (seat,) and race.phase is not Phase.CHOOSE:
        return _("swings now") if race.phase is Phase.SWING else _("crawls, then swings")
    if race.movers[:1] == (seat,) and race.phase is Phase.CRAWL:
        return _("is crawling")
    waiting_x = race.bids[seat] is Face.X and seat in race.movers
    return open_to_x(race.bids) if waiting_x else place(race.bids, seat)


def draw_near_misses(canvas: Canvas, context: TurnContext, table: Table) -> None:
    """A head can lie so near the line that it seems to have won."""
    for head, *_body in table.worms:
        if abs(head - table.line.a) < 2 * LINE_LENGTH and gap_to_line(table, head) < _HAIR:
            above = context.board.camera.to_screen(head - 2j * RADIUS) - 18j
            canvas.tag(_("Not quite touching!"), above)
