"""Each game's face: what the screens need to offer it and to show it."""

from collections.abc import Callable
from dataclasses import dataclass

from games.catalogue import GAMES
from games.contract import AnyGame
from worm_race.engine.stage import Stage
from worm_race.screens.cast import Cast
from worm_race.screens.flow import Flow
from worm_race.screens.tabletop import Tabletop
from worm_race.words import N_
from worm_race.worms.scene import WormTabletop
from worm_race.worms.showpiece import Showpiece
from worm_race.worms.summary import SUMMARY


@dataclass(frozen=True)
class Entry:
    game: AnyGame
    title: str
    summary: tuple[tuple[str, str], ...]
    tabletop: Callable[[Stage, Flow, Cast], Tabletop]


ENTRIES = {
    entry.game.name: entry
    for entry in [Entry(GAMES["worms"], N_("Worm Race"), SUMMARY, WormTabletop)]
}

MenuTable = Showpiece
