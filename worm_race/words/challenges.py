"""Days and months, and the line that passes a challenge on to a friend."""

import re
from datetime import date

from games.challenge import KEY
from worm_race.words import N_, _, ngettext
from worm_race.words.phrases import points

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))


def month_name(day: date) -> str:
    return _(_MONTHS[day.month - 1])


def in_a_row(days: int) -> str:
    return ngettext("{n} day in a row", "{n} days in a row", days).format(n=days)


def line_for_a_friend(game: str, code: str, score: int, practice: bool, hinted: bool) -> str:
    """It tells nothing of the dice."""
    result = points(score)
    notes = [_("practice")] if practice else []
    if hinted:
        notes.append(_("with hints"))
    if notes:
        result += f" ({', '.join(notes)})"
    return _("{game} #{code}: {result}. Can you beat that?").format(
        game=game, code=code, result=result
    )


def code_from(text: str) -> str:
    """Out of a friend's line in any language, or an option. Other text is left for the rules."""
    text = re.sub("[\u2010-\u2015\u2212]", "-", text)  # as a phone's keyboard makes of a hyphen
    found = re.search(rf"(?:#|{KEY}=)([\w-]+)", text)
    return re.sub("[a-z]+", lambda letters: letters[0].upper(), found[1] if found else text)
