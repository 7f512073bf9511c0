"""Each game's face: what the screens need to offer it and to show it."""

from dataclasses import dataclass
from typing import Any

from games.catalogue import GAMES
from games.contract import AnyGame
from worm_race.bugs.choices import BUG, CHOICES
from worm_race.bugs.scene import BugTabletop
from worm_race.dice.scene import DiceTabletop
from worm_race.screens.choices import Choice
from worm_race.screens.tabletop import Tabletop
from worm_race.words import N_
from worm_race.worms.scene import WormTabletop
from worm_race.worms.showpiece import Showpiece


@dataclass(frozen=True)
class Entry:
    game: AnyGame
    title: str
    tabletop: type[Tabletop[Any]]
    picks_colours: bool = True
    choices: tuple[Choice, ...] = ()
    seat_choices: tuple[Choice, ...] = ()


ENTRIES = {
    entry.game.name: entry
    for entry in [
        Entry(GAMES["worms"], N_("Worm Race"), WormTabletop),
        Entry(GAMES["dice"], N_("Dice Sheet"), DiceTabletop, picks_colours=False),
        Entry(
            GAMES["bugs"],
            N_("Bug Track"),
            BugTabletop,
            choices=CHOICES,
            seat_choices=(BUG,),
        ),
    ]
}

MenuTable = Showpiece
