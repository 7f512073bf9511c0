"""A game's moves in plain words."""

from collections.abc import Iterator, Sequence

from games.contract import Event
from games.dice import events
from games.dice.moves import Die
from games.dice.sheet import BLUE
from games.dice.state import Phase, State
from worm_race.tables.dice.icons import bonus_name, face_name, use_name
from worm_race.words import _


def log(happened: Sequence[Event], before: State, after: State, names: list[str]) -> Iterator[str]:
    name, won = names[before.seat], []
    for event in happened:
        match event:
            case events.Rolled(dice):
                rising = sorted(dice, key=lambda die: (after.pips[die], die))
                pips = ", ".join(face_name(after, die) for die in rising)
                yield _("{name} rolls {pips}.").format(name=name, pips=pips)
            case events.Marked(mark=mark, source=Die() as die):
                extra = before.phase is Phase.EXTRA
                took = _("{name} spends a +1 on {die}.") if extra else _("{name} takes {die}.")
                used = use_name(before, die, mark.zone)
                if mark.zone is BLUE:
                    used = _("{die}, and crosses {sum}").format(die=used, sum=mark.value)
                yield took.format(name=name, die=used)
            case events.Marked(mark=mark, source=due) if not isinstance(due, Die):
                bonus = bonus_name(next(free for free in due.choices if free.zone is mark.zone))
                if due.prize:
                    won.append(bonus)
                else:
                    yield _("{name}'s gift: {bonus}.").format(name=name, bonus=bonus)
            case events.Kept(prize):
                won.append(bonus_name(prize.bonus))
            case events.Passed():
                yield _("{name} passes.").format(name=name)
            case events.Rerolled():
                yield _("{name} spends a reroll.").format(name=name)
    if won:
        yield _("Bonus: {won}.").format(won=", ".join(won))
