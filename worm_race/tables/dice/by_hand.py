"""A roll that is set by hand, as every roll of real dice is: its slots, and what is asked."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from games.contract import CHANCE, Move
from games.dice import events, rules
from games.dice.moves import Die, Roll
from games.dice.state import State
from sprites import dice
from sprites.palette import INK, PAPER, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at
from worm_race.table.playback import Playback
from worm_race.table.prompt import Prompt
from worm_race.table.roster import Roster
from worm_race.table.teaching import ChanceSlots, DiceSlots
from worm_race.tables.dice.commentary import commentary
from worm_race.tables.dice.icons import draw_badge, draw_cube, face_name
from worm_race.tables.dice.layout import DIE
from worm_race.words import N_, _, ngettext
from worm_race.words.phrases import all_of

_QUESTIONS = (
    N_("What does the yellow die show?"),
    N_("What does the blue die show?"),
    N_("What does the green die show?"),
    N_("What does the orange die show?"),
    N_("What does the purple die show?"),
    N_("What does the white die show?"),
)


def slots(roll: Roll, tray: FRect, playback: Playback[State], roster: Roster) -> ChanceSlots:
    """In the order of the sheet's zones, and then white. The roll keeps its own, for ties."""
    rolled, pips = zip(*sorted(roll.faces), strict=True)

    def paint(canvas: Canvas, at: complex, slot: int, choice: int) -> None:
        draw_cube(canvas, rolled[slot], choice + 1, at - 2j, DIE)

    def paint_slot(canvas: Canvas, at: complex, slot: int, choice: int | None) -> None:
        if choice is None:
            _draw_blank(canvas, rolled[slot], at)
        else:
            paint(canvas, at, slot, choice)
        if rolled[slot] is not Die.WHITE:
            canvas.disc(at + 29j, 8, PAPER)
            draw_badge(canvas, rolled[slot], at + 29j, 7)

    def move(chosen: Sequence[int]) -> Move:
        return Roll(CHANCE, tuple((die, chosen[rolled.index(die)] + 1) for die, _n in roll.faces))

    questions = [_(_QUESTIONS[die]) for die in rolled]
    in_tray = DiceSlots(tray, questions, paint_slot, partial(_ask, playback, roster))
    return ChanceSlots(_("Set the dice"), tuple(n - 1 for n in pips), 6, paint, move, in_tray)


def _draw_blank(canvas: Canvas, die: Die, at: complex) -> None:
    paint = dice.PAINTS[die]
    canvas.panel(box_at(at + 2j, DIE, DIE + 2), mix(paint.colour, INK, 0.35), 10)
    canvas.panel(box_at(at - 2j, DIE, DIE), paint.colour, 10)
    canvas.text("?", at - 3j, Style(28, paint.ink, bold=True, grows=False), CENTRE)


def _ask(playback: Playback[State], roster: Roster, roll: Move | None) -> Prompt:
    state = playback.view
    count, own = len(state.hand), state.seat in roster.people
    if state.passive:
        title = _("{name}: roll all six for the platter") if own else _("Roll all six for {name}")
    elif own:
        title = ngettext("{name}: roll {n} die", "{name}: roll {n} dice", count)
    else:
        title = ngettext("Roll {n} die for {name}", "Roll {n} dice for {name}", count)
    if roll:
        hint = _lots(state, roll) or _("Check them. To change one, press it.")
    else:
        hint = _("Type the numbers from left to right, or press the faces.")
        hint = hint if own else _computers_move(playback, roster) or hint
    return Prompt(title.format(name=roster.name(state.seat), n=count), hint, state.seat)


def _lots(state: State, roll: Move) -> str:
    """Which of some equal dice go to the platter, if not all of them can."""
    after = rules.play(state, roll)[0]
    kept = {after.pips[die] for die in after.taken}
    tied = [face_name(after, die) for die in after.platter if after.pips[die] in kept]
    words = _("A tie, so lots are drawn. To the platter: {dice}.")
    return words.format(dice=all_of(tied)) if state.passive and tied else ""


def _computers_move(playback: Playback[State], roster: Roster) -> str:
    """What it did with its last roll, for whoever moves its dice."""
    for seen in reversed(playback.past):
        match event := seen.events[0]:
            case events.Finished():
                break
            case events.Marked(source=Die()) | events.Rerolled() | events.Passed():
                told = commentary(seen.before, event, roster.names).title
                return _("{move}. Now roll the dice shown below.").format(move=told)
    return ""
