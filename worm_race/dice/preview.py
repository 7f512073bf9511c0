"""Showing the result before the click."""

from games.dice.moves import DICE, Die
from games.dice.sheet import BLUE, CELLS, GREEN, YELLOW, YELLOW_VALUES, Zone
from games.dice.state import ROLLS, Phase, State
from games.faults import Illegal
from sprites.palette import ACCENT, ALARM, INK, PAPER, WHITE, Colour, mix
from worm_race.dice import layout
from worm_race.dice.layout import DIE, ZONE_BOXES, cell_box
from worm_race.dice.page import PEN, draw_mark
from worm_race.dice.tray import Tray, places
from worm_race.dice.turn import Turn, mark_name
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, box_round
from worm_race.words import _

_PENCIL = mix(PEN, WHITE, 0.55)
_GLOW: Colour = (226, 120, 0)


def draw_on_sheet(page: Canvas, turn: Turn) -> None:
    """`page` counts from the sheet's corner."""
    state, die, marks = turn.state, turn.considered, turn.offered
    for due in state.due:
        if due.prize:
            page.outline(box_at(layout.prize_place(due.prize), 45, 30), _GLOW, 10)
    for mark in marks:
        hot = turn.hand.hot == mark_name(mark)
        page.outline(turn.cell(mark).inflate(7, 7), INK if hot else _GLOW, 11)
        if hot or mark.zone > BLUE or len(marks) == 1:
            draw_mark(page, mark, state.sheet.cell_for(mark), ink=_PENCIL)
    refusal = turn.refusal or turn.flow.refusal
    if refusal and "zone" in refusal.facts:
        _draw_cause(page, state, refusal)
    if die in (Die.BLUE, Die.WHITE) and (
        die in turn.usable or (refusal and "blue" in refusal.facts)
    ):
        blue, white = state.pips[Die.BLUE], state.pips[Die.WHITE]
        page.tag(f"{blue} + {white} = {blue + white}", layout.grid_place(BLUE, -0.3, 0) - 4j)


def draw_dice(canvas: Canvas, turn: Turn, tray: Tray) -> None:
    """Usable dice are lit, and those that a take would cost are set apart."""
    state, die, usable = turn.state, turn.considered, turn.usable
    for other in usable:
        lit = other is die
        canvas.panel(
            box_at(tray.at[other], DIE + 8 + 3 * lit, DIE + 9 + 3 * lit),
            WHITE if lit else ACCENT,
            14,
        )
    asked = turn.picking and (state.phase is Phase.TAKE or bool(usable))
    for other in sorted(DICE, key=lambda other: other is die):
        tray.draw_die(
            canvas, other, 0.5 if asked and other not in usable and other is not die else 1
        )
    if turn.hand.pointer is None:
        for other in usable:
            corner = tray.at[other] + DIE * (0.42 - 0.5j)
            canvas.panel(box_at(corner, 19, 19), INK, 5)
            canvas.text(str(other + 1), corner, Style(15, PAPER, bold=True), CENTRE)
    if (
        die is not None
        and die in usable
        and state.phase is Phase.TAKE
        and (lost := cost(state, die))
    ):
        box = box_round([places(state)[other] for other in lost], DIE / 2)
        canvas.line(complex(*box.bottomleft) + 12j, complex(*box.bottomright) + 12j, PAPER, 3)
        label = canvas.tag_box(_("to the platter"), complex(*box.midbottom) + 34j).clamp(
            layout.FELT
        )
        canvas.tag(_("to the platter"), complex(*label.center), PAPER, INK)


def cost(state: State, die: Die) -> tuple[Die, ...]:
    """On the last roll the rest go to the platter anyway, so a take costs nothing."""
    return state.cost(die) if state.rolls < ROLLS - 1 else ()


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
        page.outline(box.inflate(7, 7), ALARM, 11)
