"""The words for the awards that several games give."""

from collections.abc import Callable

from worm_race.words import N_, ngettext

AwardWords = tuple[str, Callable[[int], str]]
"""A title, and the sentence for a size."""

COMEBACK: AwardWords = (
    N_("The great comeback"),
    lambda n: ngettext(
        "{who} was {n} step behind {rival}", "{who} was {n} steps behind {rival}", n
    ),
)
CLOSE: AwardWords = (
    N_("So close!"),
    lambda n: ngettext("{who} had just {n} step to go", "{who} had just {n} steps to go", n),
)
