"""Showing the result before the click."""

from games.dice.moves import DICE, Die
from games.dice.sheet import BLUE, CELLS, GREEN, YELLOW, YELLOW_VALUES, Mark, Token, Zone
from games.dice.state import ROLLS, Phase, State
from games.faults import Illegal
from sprites import pieces
from sprites.palette import ACCENT, ALARM, INK, PAPER, WHITE, Colour
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, box_round, middle
from worm_race.tables.dice import printed
from worm_race.tables.dice.cubes import Cubes
from worm_race.tables.dice.icons import draw_bonus, draw_cube, mark_name
from worm_race.tables.dice.layout import DIE
from worm_race.tables.dice.page import draw_cell
from worm_race.tables.dice.printed import ZONE_BOXES, cell_box
from worm_race.tables.dice.turn import DiceTurn, foremost
from worm_race.tables.dice.writing import draw_mark
from worm_race.words import _

_GLOW: Colour = (226, 120, 0)
LIT: Colour = (255, 236, 130)


def draw_on_sheet(page: Canvas, turn: DiceTurn) -> None:
    """`page` counts from the sheet's corner."""
    state, die, marks = turn.state, turn.considered, turn.offered
    for due in state.due:
        if due.prize:
            page.outline(box_at(printed.prize_place(due.prize), 43, 29), _GLOW, 10)
    if die is None and state.phase is Phase.TAKE:
        _draw_options(page, turn)
    for mark in marks:
        hot = turn.pointed_at(mark_name(mark))
        _light(page, turn, mark, INK if hot else turn.roster.paints[turn.seat].colour)
        alone = [other.zone for other in marks].count(mark.zone) == 1
        if hot and alone:
            page.outline(ZONE_BOXES[mark.zone].inflate(3, 3), _GLOW, 11)  # all of it is the target
        if hot or (mark.zone > BLUE and alone) or len(marks) == 1:
            draw_mark(page, mark, state.sheet.cell_for(mark), opacity=0.55)
    if cursor := turn.cursor:
        page.outline(turn.cell(cursor.mark).inflate(10, 10), INK, 11)
        draw_mark(page, cursor.mark, state.sheet.cell_for(cursor.mark), opacity=0.55)
    refusal = turn.objection or turn.refusal
    if refusal and "zone" in refusal.facts:
        _draw_cause(page, state, refusal)
    if die in (Die.BLUE, Die.WHITE) and (
        die in turn.usable or (refusal and "blue" in refusal.facts)
    ):
        blue, white = state.pips[Die.BLUE], state.pips[Die.WHITE]
        page.tag(f"{blue} + {white} = {blue + white}", middle(ZONE_BOXES[BLUE]) - 70j)


def _draw_options(page: Canvas, turn: DiceTurn) -> None:
    """Each cell that a die fits, with that die small at its corner."""
    lit: list[complex] = []
    for die, mark in turn.asking or turn.options:
        if (corner := complex(*turn.cell(mark).topright)) not in lit:
            _light(page, turn, mark, turn.roster.paints[turn.seat].colour)
        if die is not None:
            draw_cube(
                page, die, turn.state.pips[die], corner + 1 - 2j + 19j * lit.count(corner), 16
            )
        lit.append(corner)


def _light(page: Canvas, turn: DiceTurn, mark: Mark, edge: Colour) -> None:
    page.panel(turn.cell(mark).inflate(9, 9), edge, 10)
    draw_cell(page, mark.zone, turn.state.sheet.cell_for(mark), LIT)


def draw_dice(canvas: Canvas, turns: list[DiceTurn], cubes: Cubes, picking: float) -> None:
    """Those that someone can use are lit, and the rest faded. The bar asks the first turn."""
    turn = turns[0]
    state, die = turn.state, turn.considered
    question = next((one.asking for one in turns if one.asking), [])
    asking = {one.die for one in question if one.die is not None}
    usable = asking or {other for one in foremost(turns) for other in one.usable}
    asked = turn.taking or bool(usable)
    faded = [other for other in DICE if asked and other not in usable]
    lit = {other: WHITE if other is die else ACCENT for other in DICE if other in usable}
    cubes.draw(canvas, picking, faded, lit)
    for other in () if any(one.taking for one in turns) else usable:
        above = cubes.pieces[other].at + (0.5 - 0.5j) * cubes.size(other, picking)
        draw_bonus(canvas, Token.PLUS_ONE, above, 19)
    for one in turns:
        own = one.cursor.die if one.cursor else one.taken if one.at_once else None
        if own is not None:  # outside the others, each at its own angle
            lying = cubes.pieces[own].at
            outwards = lying - middle(one.layout.platter(picking)) + 1e-6j
            way = outwards / abs(outwards) * 1j ** (0.36 * (one.seat - 1.5))
            at = lying + way * 0.82 * cubes.size(own, picking)
            canvas.disc(at, 16, WHITE)
            canvas.stamp(pieces.bead(canvas.px(28), one.roster.paints[one.seat]), at)
    if die is not None and die in turn.usable and state.phase is Phase.TAKE:
        _draw_cost(canvas, turn, cost(state, die))


def cost(state: State, die: Die) -> tuple[Die, ...]:
    """On the last roll the rest go to the platter anyway, so a take costs nothing."""
    return state.cost(die) if state.rolls < ROLLS - 1 else ()


def _draw_cost(canvas: Canvas, turn: DiceTurn, lost: tuple[Die, ...]) -> None:
    if lost:
        box = box_round([turn.layout.dice(turn.state)[die] for die in lost], DIE / 2)
        canvas.line(complex(*box.bottomleft) + 27j, complex(*box.bottomright) + 27j, PAPER, 3)
        label = canvas.tag_box(_("to the platter"), complex(*box.midbottom) + 48j)
        canvas.tag(_("to the platter"), middle(label.clamp(turn.layout.felt)), PAPER, INK)


def _draw_cause(page: Canvas, state: State, refusal: Illegal) -> None:
    zone: Zone = refusal.facts["zone"]
    pips = refusal.facts.get("pips")
    if state.sheet.full(zone):
        boxes = [ZONE_BOXES[zone].inflate(-7, -7)]
    elif zone >= GREEN:
        boxes = [cell_box(zone, len(state.sheet.written[zone]))]
    else:
        shown = {cell: YELLOW_VALUES[cell] if zone is YELLOW else cell for cell in CELLS[zone]}
        boxes = [cell_box(zone, cell) for cell, number in shown.items() if number == pips]
    for box in boxes:
        page.outline(box.inflate(6, 6), ALARM, 9)
