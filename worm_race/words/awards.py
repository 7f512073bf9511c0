"""The words for the awards that several games give."""

from worm_race.words import N_, NN_

AwardWords = tuple[str, tuple[str, str]]
"""A title, and its sentence for a size of one and of many."""

COMEBACK: AwardWords = (
    N_("The great comeback"),
    NN_("{who} was {n} step behind {rival}", "{who} was {n} steps behind {rival}"),
)
CLOSE: AwardWords = (
    N_("So close!"),
    NN_("{who} had just {n} step to go", "{who} had just {n} steps to go"),
)
