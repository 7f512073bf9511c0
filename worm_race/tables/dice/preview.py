"""Showing the result before the click."""

from games.dice.moves import DICE, Die
from games.dice.sheet import BLUE, CELLS, GREEN, YELLOW, YELLOW_VALUES, Token, Zone
from games.dice.state import ROLLS, Phase, State
from games.faults import Illegal
from sprites.palette import ALARM, INK, PAPER, SOFT_PAPER, WHITE, Colour, mix
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, box_round
from worm_race.tables.dice import layout
from worm_race.tables.dice.icons import draw_bonus
from worm_race.tables.dice.layout import DIE, ZONE_BOXES, cell_box
from worm_race.tables.dice.page import PEN, draw_mark
from worm_race.tables.dice.tray import Tray, places
from worm_race.tables.dice.turn import DiceTurn, mark_name
from worm_race.words import _

_PENCIL = mix(PEN, WHITE, 0.33)
_GLOW: Colour = (226, 120, 0)


def draw_on_sheet(page: Canvas, turn: DiceTurn) -> None:
    """`page` counts from the sheet's corner."""
    state, die, marks = turn.state, turn.considered, turn.offered
    for due in state.due:
        if due.prize:
            page.outline(box_at(layout.prize_place(due.prize), 45, 30), _GLOW, 10)
    for mark in marks:
        hot = turn.input.hot == mark_name(mark)
        page.outline(turn.cell(mark).inflate(7, 7), INK if hot else _GLOW, 11)
        alone = [other.zone for other in marks].count(mark.zone) == 1
        if hot and alone:
            page.outline(ZONE_BOXES[mark.zone].inflate(3, 3), _GLOW, 13)  # all of it is the target
        if hot or (mark.zone > BLUE and alone) or len(marks) == 1:
            draw_mark(page, mark, state.sheet.cell_for(mark), ink=_PENCIL)
    refusal = turn.objection or turn.refusal
    if refusal and "zone" in refusal.facts:
        _draw_cause(page, state, refusal)
    if die in (Die.BLUE, Die.WHITE) and (
        die in turn.usable or (refusal and "blue" in refusal.facts)
    ):
        blue, white = state.pips[Die.BLUE], state.pips[Die.WHITE]
        page.tag(f"{blue} + {white} = {blue + white}", layout.grid_place(BLUE, 5, 2.9))


def draw_dice(canvas: Canvas, turn: DiceTurn, tray: Tray) -> None:
    """Usable dice are lit, and those that a take would cost are set apart."""
    state, die, usable = turn.state, turn.considered, turn.usable
    asked = turn.picking and (state.phase is Phase.TAKE or bool(usable))
    for other in sorted(DICE, key=lambda other: other is die):
        at, faded = tray.at[other], asked and other not in usable
        if faded:  # to pale, since yellow that fades into green felt looks green
            canvas.panel(box_at(at, DIE, DIE), SOFT_PAPER, 10)
        elif other in usable:
            canvas.panel(box_at(at, DIE + 6, DIE + 7), WHITE if other is die else _GLOW, 13)
        tray.draw_die(canvas, other, 0.4 if faded else 1)
    for other in usable:
        if state.phase is Phase.EXTRA:
            draw_bonus(canvas, Token.PLUS_ONE, tray.at[other] - DIE * 0.52j, 19)
    if (
        die is not None
        and die in usable
        and state.phase is Phase.TAKE
        and (lost := cost(state, die))
    ):
        box = box_round([places(state)[other] for other in lost], DIE / 2)
        canvas.line(complex(*box.bottomleft) + 20j, complex(*box.bottomright) + 20j, PAPER, 3)
        label = canvas.tag_box(_("to the platter"), complex(*box.midbottom) + 42j).clamp(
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
