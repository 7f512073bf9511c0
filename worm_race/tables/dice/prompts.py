"""What the bar asks of a person."""

from dataclasses import replace
from functools import partial

from games.dice.moves import Die, Done, Extra, Pass, Reroll
from games.dice.sheet import CHOICE_ROUND, ORANGE, Free, Mark
from games.dice.state import ROLLS, Phase, State
from sprites.palette import ACCENT
from worm_race.engine.widgets import Button, Widget
from worm_race.table.prompt import Prompt
from worm_race.table.simultaneous import TurnKey
from worm_race.tables.dice.icons import bonus_name
from worm_race.tables.dice.preview import cost
from worm_race.tables.dice.turn import DiceTurn
from worm_race.words import N_, _, ngettext
from worm_race.words.faults import explain
from worm_race.words.phrases import all_of

_ZONE_RULES = (
    N_("Yellow crosses a {pips}. A full column scores, and a full row gives its bonus."),
    N_("Blue {blue} + white {white} crosses the {sum}. Later crosses are worth more."),
    N_("Green crosses its next cell. The further you get, the more it scores."),
    N_("Orange scores the number that you write."),
    N_("Purple scores the number that you write. The next must be higher, unless this is a 6."),
    N_("White can mark any zone that lights up."),
)


def ask(turn: DiceTurn, names: list[str]) -> Prompt:
    state, seat = turn.state, turn.seat
    title, hint = _asking(turn)
    prompt = Prompt(title.format(name=names[seat]), hint, seat, _controls(turn))
    for control in prompt.controls:
        control.interrupts = turn.at_once
    if turn.remark and turn.considered is None:
        prompt.alarm = turn.remark
    elif refusal := turn.objection:
        prompt.alarm = explain(refusal, names)
    elif (die := turn.considered) is not None and die in turn.usable:
        if state.phase is Phase.TAKE and 0 < len(cost(state, die)) == len(state.hand) - 1:
            prompt.alarm = _("Careful: all your other dice are lower, so this one ends your turn.")
        elif turn.chosen is None:
            prompt.hint = _describe(state, die)
    if turn.last_chance and turn.chosen is None:
        prompt.title = _("{name}: last chance to spend a +1!").format(name=names[seat])
        if turn.considered is None:
            prompt.alarm = _("Pick a lit die, or press Skip the +1.")
            if turn.draft.can_undo and isinstance(turn.draft.moves[-1], Pass):
                prompt.alarm = f"{_looking_back(turn)} {prompt.alarm}"
    return prompt


def address_all(prompt: Prompt, asked: DiceTurn, turns: list[DiceTurn]) -> None:
    """For people who share the pointer. Their buttons are on their mats."""
    prompt.controls = [one for one in prompt.controls if one.name.startswith(("orange", "waste"))]
    warning = asked.last_chance and asked.chosen is None
    if len(turns) == 1 or asked.asking or asked.state.due or warning:
        return
    taking = [turn.name for turn in turns if turn.taking]
    prompt.seat = None
    if asker := next((turn for turn in turns if turn.asking), None):
        title, prompt.hint = _asking(asker)
        prompt.title, prompt.seat = title.format(name=asker.name), asker.seat
    elif asked.chosen is not None and sum(turn.chosen is not None for turn in turns) == 1:
        prompt.seat, prompt.alarm = asked.seat, "" if taking else _("This spends a +1.")
    elif asked.chosen is not None:
        prompt.title, prompt.hint = _("Whose is it?"), _("Click a lit cell on your own sheet.")
        prompt.alarm = "" if taking else _("This spends a +1.")
    elif taking:
        prompt.title = _("{who}: pick from the platter").format(who=all_of(taking))
        prompt.hint = _("Click a lit cell on your own sheet.")
    else:
        who = all_of(turn.name for turn in turns if not turn.last_chance)
        prompt.title = _("{who}: press Done on your mat").format(who=who)
        prompt.hint = _("Or Undo, to choose again.")


def own_controls(turn: DiceTurn) -> list[Widget]:
    """For its mat, while several people pick."""
    number, label = turn.seat + 1, _("Pass") if turn.taking else _("Done")
    undo = Button(name=f"undo {number}", icon="undo", press=turn.undo, enabled=turn.can_undo)
    finish = Button(name=f"pass {number}", label=label, press=turn.finish, enabled=turn.picking)
    if turn.last_chance and not turn.asked:
        finish = Button(name=f"extra {number}", label="+1", press=turn.take_the_bar)
    elif not turn.taking:
        finish.name, finish.colour = f"done {number}", ACCENT
        finish.enabled &= not turn.last_chance  # the bar offers to skip it
    for button in (undo, finish):
        button.interrupts, button.inset = True, 4
    return [undo, finish]


def turn_keys(turn: DiceTurn) -> list[TurnKey]:
    """Five keys: back through the options, mark, on through them, pass or done, and undo."""
    marking = turn.taking or bool(turn.owed or turn.cursor)
    return [
        TurnKey("left", partial(turn.move_cursor, -1)),
        TurnKey("tick", turn.mark_at_cursor, main=marking),
        TurnKey("play", partial(turn.move_cursor, 1)),
        TurnKey("next", turn.finish, main=not marking),
        TurnKey("undo", turn.undo),
    ]


def _asking(turn: DiceTurn) -> tuple[str, str]:
    """A title and a hint."""
    if turn.asking:
        price = "" if turn.taking else " " + _("This spends a +1.")
        return _("{name}: with which die?"), _("Both lit dice fit that cell.") + price
    if turn.chosen is not None:
        return _("{name}: where does it go?"), _("Pick one of the lit cells.")
    if turn.state.due and not turn.draft.complete:
        return _for_a_bonus(turn)
    if not turn.picking:
        return _for_a_press(turn)
    if turn.state.phase is not Phase.EXTRA:
        return _for_a_die(turn)
    if turn.usable:
        hint = _("A +1 marks any lit die. Or keep it for later.")
        return _("{name}: spend a +1, or press Done"), hint
    return _("{name}: press Done"), _looking_back(turn)


def _for_a_bonus(turn: DiceTurn) -> tuple[str, str]:
    if not turn.state.due[0].prize:
        hint = _("Round {n} gives you a free cross or a 6. Pick one of the lit cells.")
        return _("{name}: choose your gift"), hint.format(n=CHOICE_ROUND)
    won = all_of(bonus_name(due.choices[0]) for due in turn.state.due)
    if len(_orange_choices(turn)) == len(turn.owed):
        hint = _("The order matters here: {won}.")
        return _("{name}: which bonus first?"), hint.format(won=won)
    hint = _("You won: {won}. Pick one of the lit cells.")
    return _("{name}: place your bonus"), hint.format(won=won)


def _for_a_press(turn: DiceTurn) -> tuple[str, str]:
    undo = _("Or Undo, to choose again.")
    if not _rolls_next(turn):
        return _("{name}: press Done"), undo
    if turn.dragged:
        return _("{name}: let go to take this die instead"), ""
    title = _("{name}: press Roll")
    if turn.roster.real_dice and not turn.remote:
        hint = _("Then type their numbers from left to right, or press Roll.")
        return _("{name}: roll the dice that are left"), hint
    if turn.remote or turn.input.by_keys:
        return title, undo if turn.draft.can_undo else ""
    if turn.draft.can_undo:
        return title, _("Or scoop the dice up and throw. To change your mind, click a die.")
    return title, _("Or scoop the dice up, shake them and throw.")


def _for_a_die(turn: DiceTurn) -> tuple[str, str]:
    state = turn.state
    if not turn.usable:
        return _("{name}: no die fits"), _("Reroll, or pass and lose this roll.")
    if not state.passive:
        hint = _("Point at a die to see its mark. Lower dice go to the platter.")
        if turn.roster.real_dice and not turn.roster.teaching:
            hint = _("Lower dice go to the platter. A wrong number? Press the pencil.")
        if turn.remote:
            hint = _("Lower dice go to the platter.")
        return _("{name}: take a die"), hint
    if not set(turn.usable) & set(state.platter):
        hint = _("Nothing on the platter fits, so these are on offer.")
        return _("{name}: take one of the other dice"), hint
    alone = _("All six were rolled anew, and the three lowest are on the platter.")
    pick = (
        _("Pick a lit die, or pass.")
        if turn.remote
        else _("Pick a lit die or a lit cell, or pass.")
    )
    hint = alone if len(state.sheets) == 1 else pick
    return _("{name}: take a die from the platter"), hint


def _looking_back(turn: DiceTurn) -> str:
    state, moves = turn.state, turn.draft.moves
    if any(isinstance(move, Extra) for move in moves):
        said = _("You spent a +1.")
    elif any(isinstance(move, Pass) for move in moves):
        said = _("You passed.") if turn.draft.can_undo else _("No die fits, so you pass.")
    elif not state.passive and state.rolls < ROLLS:
        said = _("No dice are left to roll.")
    else:
        said = _("Your new marks are tinted.")
    return said + " " + _("Undo takes it back.") if turn.draft.can_undo else said


def _describe(state: State, die: Die) -> str:
    blue, white = state.pips[Die.BLUE], state.pips[Die.WHITE]
    rule = _(_ZONE_RULES[die]).format(
        pips=state.pips[die], blue=blue, white=white, sum=blue + white
    )
    if state.phase is Phase.EXTRA:
        return _("This spends a +1.") + " " + rule
    lost = len(cost(state, die))
    price = ngettext("It costs {n} lower die.", "It costs {n} lower dice.", lost).format(n=lost)
    return f"{rule} {price}" if lost else rule


def _controls(turn: DiceTurn) -> list[Widget]:
    state, seat = turn.state, turn.seat
    controls: list[Widget] = [
        Button(name=f"orange {free.pips}", label=bonus_name(free), press=partial(turn.mark, mark))
        for mark in _orange_choices(turn)
        for free in [Free(*mark)]
    ]
    taking = turn.taking
    if taking and turn.chosen is None and (state.passive or not turn.usable):
        controls.append(
            Button(name="pass", label=_("Pass"), press=partial(turn.attempt, Pass(seat)))
        )
    if taking and not state.passive:
        label = _("Reroll ({n})").format(n=state.sheet.rerolls)
        reroll = partial(turn.confirm, Reroll(seat))
        controls.append(
            Button(
                name="reroll",
                label=label,
                press=reroll,
                shortcut="r",
                enabled=state.sheet.rerolls > 0,
            )
        )
    finishing = turn.picking and state.phase is Phase.EXTRA
    rolls = _rolls_next(turn)
    main = Button(
        name="roll" if rolls else "done",
        label=_("Roll") if rolls else _("Done"),
        press=partial(turn.confirm, Done(seat)) if finishing else turn.confirm,
        main=True,
        enabled=(finishing or turn.draft.complete) and turn.chosen is None,
    )
    if turn.last_chance:  # away from the main button, which is pressed by habit
        controls.append(replace(main, name="waste", label=_("Skip the +1"), main=False))
        main.enabled = False
    return [*controls, *turn.undo_buttons(), main]


def _rolls_next(turn: DiceTurn) -> bool:
    """Whether the main button rolls, or will once a die is taken."""
    state = turn.state
    if turn.draft.complete:
        return turn.ready_to_roll
    more = state.phase is Phase.TAKE and not state.passive and state.rolls < ROLLS - 1
    return more or state.phase is Phase.ROLL


def _orange_choices(turn: DiceTurn) -> list[Mark]:
    oranges = [mark for mark in turn.owed if mark.zone is ORANGE]
    return oranges if len(oranges) > 1 else []
