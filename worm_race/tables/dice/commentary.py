"""What the bar says while people watch."""

from games.contract import CHANCE, Event
from games.dice import events, rules
from games.dice.moves import Die
from games.dice.sheet import ROUND_GIFTS
from games.dice.state import Due, Phase, State
from worm_race.table.prompt import Prompt
from worm_race.tables.dice.icons import bonus_name, colour_name
from worm_race.words import _


def commentary(state: State, event: Event | None, names: list[str]) -> Prompt:
    """While people watch. `state` is the one that the event started from."""
    facts: dict[str, object] = {"name": names[state.seat]}
    match event:
        case events.RoundBegan(round=number):
            gift = ROUND_GIFTS.get(number)
            given = _("Everyone gets {gift}.").format(gift=bonus_name(gift)) if gift else ""
            return Prompt(_("Round {n}").format(n=number), given)
        case events.Marked(mark=mark, source=Due()):
            title, facts["colour"] = _("{name} marks a bonus in {colour}"), colour_name(mark.zone)
        case events.Marked(source=Die() as die):
            extra = state.phase is Phase.EXTRA
            title = (
                _("{name} spends a +1 on {colour} {pips}")
                if extra
                else _("{name} takes {colour} {pips}")
            )
            facts |= {"colour": colour_name(die), "pips": state.pips[die]}
        case events.Kept(prize=prize):
            title, facts["bonus"] = _("{name} wins {bonus}"), bonus_name(prize.bonus)
        case events.Lost(due=due):
            title = _("{name} has no room for the {bonus}")
            facts["bonus"] = bonus_name(due.choices[0])
        case events.Passed():
            title = _("{name} passes")
        case events.Rerolled():
            title = _("{name} spends a reroll")
        case events.Finished():
            title = _("{name} is done")
        case _:
            title = (
                _("{name} rolls") if rules.actors(state) == (CHANCE,) else _("{name} is choosing")
            )
    return Prompt(title.format(**facts), "", state.seat)
