"""Each game's face: what the screens need to offer it and to show it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

from games.catalogue import GAMES
from games.contract import AnyGame, Event, Move
from games.match import Played
from worm_race.engine.app import App
from worm_race.engine.dialog import Behind
from worm_race.engine.stage import Stage
from worm_race.table.choices import Choice
from worm_race.table.tabletop import Tabletop
from worm_race.tables.bugs.choices import BUG, CHOICES
from worm_race.tables.bugs.log import log as bugs_log
from worm_race.tables.bugs.tabletop import BugTabletop
from worm_race.tables.dice import breakdown
from worm_race.tables.dice.log import log as dice_log
from worm_race.tables.dice.tabletop import DiceTabletop
from worm_race.tables.worms.courses import option
from worm_race.tables.worms.log import log as worms_log
from worm_race.tables.worms.tabletop import WormTabletop
from worm_race.words import _
from worm_race.words.seats import TITLES


class Breakdown(Protocol):
    """What the review adds for a game that is won on points."""

    def label(self, view: Any, move: Move) -> str:
        """An option, in a few words."""

    def names(self) -> list[str]:
        """Of the parts of a score."""

    def parts(self, view: Any, seat: int) -> Sequence[float]: ...

    def par(self, seats: int) -> Sequence[float]:
        """The strongest player's mean parts."""


class Courses(Protocol):
    """For a game whose table can be laid out. A course goes by its name; none is the usual one."""

    def title(self, name: str) -> str: ...

    def pick(self, app: App, behind: Behind, name: str, choose: Callable[[str], None]) -> None: ...

    def options(self, app: App, name: str, seats: int, seed: int) -> dict[str, Any] | None: ...

    def take_in(self, app: App, path: Path) -> bool: ...

    def editor_for(self, stage: Stage, keys: Any, things: int) -> Any: ...


@dataclass(frozen=True)
class Entry:
    game: AnyGame
    tabletop: type[Tabletop[Any]]
    log: Callable[[Sequence[Event], Any, Any, list[str]], Iterable[str]]
    """Sentences for what someone saw happen, given their views before and after, and the names."""
    picks_colours: bool = True
    choices: tuple[Choice, ...] = ()
    seat_choices: tuple[Choice, ...] = ()
    breakdown: Breakdown | None = None
    courses: Courses | None = None
    at_once: bool = True
    """Whether seats ever choose at the same time, so that devices of their own are of use."""

    @property
    def title(self) -> str:
        return _(TITLES[self.game.name])

    def tell(
        self, played: Sequence[Played], names: list[str], seat: int | None = None
    ) -> Iterable[str]:
        """Moves in plain words, as a seat or an onlooker saw them."""
        events = [event.seen_by(seat) for one in played for event in one.events]
        before, after = (self.game.view(one, seat) for one in (played[0].before, played[-1].after))
        return self.log(events, before, after, names)


ENTRIES = {
    entry.game.name: entry
    for entry in [
        Entry(GAMES["worms"], WormTabletop, worms_log, courses=option),
        Entry(
            GAMES["dice"],
            DiceTabletop,
            dice_log,
            picks_colours=False,
            breakdown=breakdown,
            at_once=False,
        ),
        Entry(
            GAMES["bugs"],
            BugTabletop,
            bugs_log,
            choices=CHOICES,
            seat_choices=(BUG,),
        ),
    ]
}
