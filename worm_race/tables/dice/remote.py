"""Dice Sheet on a phone: the dice, over one's own sheet."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from games.dice import sheet as rules
from games.dice.moves import DICE, Die
from games.dice.sheet import BLUE, GREEN, ORANGE, PRIZES, YELLOW, ZONES, Mark, Sheet, Token, Zone
from games.dice.state import Phase, State
from worm_race.engine.frame import Placement
from worm_race.engine.widgets import Button
from worm_race.table.remote import Page, pictures
from worm_race.tables.dice import prompts
from worm_race.tables.dice.icons import (
    bonus_name,
    colour_name,
    die_name,
    draw_cube,
    face_name,
    mark_name,
)
from worm_race.tables.dice.turn import DiceTurn
from worm_race.words import _
from worm_race.words.phrases import points

_TEMPLATE = "tables/dice/remote.html"
# The cells that win the prize after each row of a grid, and under each column.
_ROWS = {YELLOW: ({0, 1}, {4, 5}, {8, 10}, {13, 14}), BLUE: ({2, 3}, {5, 6}, {9, 10})}
_DIAGONAL, _COLUMNS = {0, 5}, ({5, 9}, {6, 10}, {7, 11}, {8, 12})


_Buttons = Mapping[tuple[Zone, int], Button]


class _Cell(NamedTuple):
    """A place in a zone's grid. `kind` is its class on the page."""

    kind: str = ""
    text: str = ""
    label: str = ""
    button: Button | None = None


class _Die(NamedTuple):
    """A die on the page."""

    face: list[Placement]
    colour: str
    label: str
    button: Button | None
    lit: bool


def waiting(sheet: Sheet, earlier: Sheet, state: State) -> Page:
    return Page(_TEMPLATE, {"groups": _dice(state, {}, []), **_sheet(sheet, earlier, {})})


def choosing(turn: DiceTurn, earlier: Sheet) -> Page:
    """Marks that the `earlier` sheet lacks are tinted."""
    state, prompt = turn.state, prompts.ask(turn, turn.roster.names)
    dice = {
        die: Button(
            name=die_name(die),
            label=face_name(state, die),
            press=partial(turn.click, die),
            main=die is turn.chosen,
        )
        for die in DICE
        if turn.picking
    }
    cells = {
        (mark.zone, state.sheet.cell_for(mark)): Button(
            name=mark_name(mark), label=_mark_label(mark), press=partial(turn.mark, mark)
        )
        for mark in turn.offered
    }
    # Two orange bonuses share a cell, and are told apart at the foot.
    cells = {
        at: one for at, one in cells.items() if all(one.name != c.name for c in prompt.controls)
    }
    facts = {"groups": _dice(state, dice, turn.usable), **_sheet(state.sheet, earlier, cells)}
    return Page(_TEMPLATE, facts, prompt, [*dice.values(), *cells.values()])


def _mark_label(mark: Mark) -> str:
    zone, value = mark
    if zone is YELLOW:
        words = _("Cross the yellow {n} in row {row}")
        return words.format(n=rules.YELLOW_VALUES[value], row=value // 4 + 1)
    return _("Mark {what}").format(what=bonus_name(rules.Free(zone, value)))


def _dice(
    state: State, buttons: Mapping[Die, Button], usable: list[Die]
) -> list[tuple[str, list[_Die]]]:
    """Where they lie, each group from the lowest up. None before a roll has been seen."""
    in_hand = _("To roll") if state.phase is Phase.ROLL else _("Rolled")
    taken = _("Other dice") if state.passive and len(state.sheets) == 1 else _("Taken")
    groups = {in_hand: state.hand, taken: state.taken, _("Platter"): state.platter}

    def shown(die: Die) -> _Die:
        face = pictures(lambda canvas: draw_cube(canvas, die, state.pips[die], -3j, 40))
        return _Die(face, die.name.lower(), face_name(state, die), buttons.get(die), die in usable)

    return [
        (name, list(map(shown, sorted(dice, key=state.pips.__getitem__))))
        for name, dice in groups.items()
        if dice and all(state.pips[die] for die in dice)
    ]


def _sheet(sheet: Sheet, earlier: Sheet, buttons: _Buttons) -> dict[str, object]:
    def cell(zone: Zone, number: int) -> _Cell:
        plain = _cell(sheet, zone, number)
        new = number in sheet.filled(zone) and number not in earlier.filled(zone)
        kind = f"{plain.kind} new" if new else plain.kind
        return plain._replace(kind=kind, button=buttons.get((zone, number)))

    *scores, wolves = sheet.parts()
    counts = sheet.rerolls, sheet.plus_ones, sheet.wolves
    return {
        "zones": [
            (zone.name.lower(), f"{colour_name(zone)}: {points(score)}", score)
            for zone, score in zip(ZONES, scores, strict=True)
        ],
        "cells": [(_row if zone > BLUE else _grid)(sheet, zone, cell) for zone in ZONES],
        "tokens": [(_bonus(token), count) for token, count in zip(Token, counts, strict=True)],
        "wolves": wolves,
        "total": points(sheet.total()),
    }


def _grid(sheet: Sheet, zone: Zone, cell: Callable[[Zone, int], _Cell]) -> list[_Cell]:
    """Five across: four cells, and their row's prize."""
    found = []
    for row, cells in enumerate(_ROWS[zone]):
        numbers = (4 * row + column + (zone is BLUE) for column in range(4))
        found += [cell(zone, n) for n in numbers]
        found.append(_prize(sheet, zone, cells))
    if zone is BLUE:
        ladder = _Cell("ladder", " ".join(map(str, rules.BLUE_POINTS[1:])))
        return [*found, *(_prize(sheet, zone, cells) for cells in _COLUMNS), _Cell(), ladder]
    for column, worth in zip(rules.YELLOW_COLUMNS, rules.YELLOW_POINTS, strict=True):
        kind = "points won" if column <= set(sheet.written[zone]) else "points"
        found.append(_Cell(kind, str(worth), points(worth)))
    return [*found, _prize(sheet, zone, _DIAGONAL)]


def _row(sheet: Sheet, zone: Zone, cell: Callable[[Zone, int], _Cell]) -> list[_Cell]:
    """Eleven across: the cells, with their prizes under them, and in green their points above."""
    numbers = rules.CELLS[zone]
    return [
        *(_Cell("points", str(worth)) for worth in rules.GREEN_POINTS[1:] if zone is GREEN),
        *(cell(zone, n) for n in numbers),
        *(_prize(sheet, zone, {n}) for n in numbers),
    ]


def _cell(sheet: Sheet, zone: Zone, number: int) -> _Cell:
    filled = number in sheet.filled(zone)
    if zone is YELLOW and not rules.YELLOW_VALUES[number]:
        return _Cell("cell printed")
    if zone is BLUE and number == 1:
        return _Cell()
    if zone <= GREEN:
        least = f"≥{rules.GREEN_MINIMUMS[number]}" if zone is GREEN else ""
        text = least or str(rules.YELLOW_VALUES[number] if zone is YELLOW else number)
        label = _("{cell}, crossed").format(cell=text) if filled else text
        return _Cell("cell crossed" if filled else "cell", text, label)
    factor = rules.ORANGE_FACTORS[number] if zone is ORANGE else 1
    if filled:
        return _Cell("cell written", text := str(sheet.written[zone][number] * factor), text)
    text = f"×{factor}" if factor > 1 else ""
    if zone is not ORANGE and number == len(sheet.written[zone]) and sheet.minimum(zone) > 1:
        text = f"≥{sheet.minimum(zone)}"
    return _Cell("cell faint", text, text or _("empty"))


def _prize(sheet: Sheet, zone: Zone, cells: set[int]) -> _Cell:
    """The one that these cells help to win, if any."""
    for prize in PRIZES:
        if prize.zone is zone and cells <= prize.cells:
            shown = _bonus(prize.bonus)
            won = prize.cells <= set(sheet.filled(zone))
            return shown._replace(kind=f"{shown.kind} won") if won else shown
    return _Cell()


def _bonus(bonus: Token | rules.Free) -> _Cell:
    if isinstance(bonus, Token):
        text = "+1" if bonus is Token.PLUS_ONE else ""
        return _Cell(f"prize {bonus.name.lower()}", text, bonus_name(bonus))
    return _Cell(f"prize {bonus.zone.name.lower()}", str(bonus.pips or "X"), bonus_name(bonus))
