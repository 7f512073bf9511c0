"""What the screens need to offer a game and to show it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pygame import FRect

from games.catalogue import GAMES
from games.contract import Advice, Event, Game, Move, Odds, Played, View
from games.match import Match, Seat
from sprites.palette import Colour, Paint
from worm_race.engine.app import App
from worm_race.engine.canvas import Canvas
from worm_race.engine.dialog import Behind
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.table.choices import Choice
from worm_race.table.help import Help
from worm_race.table.pictures import Pictures
from worm_race.table.remote import Remote
from worm_race.table.roster import Roster
from worm_race.table.simultaneous import Simultaneous
from worm_race.table.tabletop import Tabletop
from worm_race.table.teaching import Laying, Teachable
from worm_race.table.turn import Turn
from worm_race.words import _
from worm_race.words.seats import TITLES

Seen = TypeVar("Seen", contravariant=True)


class Breakdown(Protocol[Seen]):
    """What the review adds for a game that is won on points."""

    def names(self) -> list[str]:
        """Of the parts of a score."""

    def parts(self, view: Seen, seat: int) -> Sequence[float]: ...

    def par(self, seats: int) -> Sequence[float]:
        """The strongest player's mean parts."""


class OpenOption(Protocol):
    """The screens for one of a game's `open_options`. A value goes by name; none is the usual."""

    KEY: str
    BUILT_IN: tuple[str, ...]
    """The names of its own values, the usual one first."""
    STARTER: str
    """The one that set-up has chosen for people who have never played."""

    def offered(self, app: App) -> dict[str, dict[str, object]]:
        """Those and people's own, each as the options that picture it."""

    def draw_own(self, canvas: Canvas, box: FRect) -> None:
        """The picture that leads to `pick`."""

    def pick(
        self,
        app: App,
        behind: Behind,
        name: str,
        seats: Sequence[Seat],
        choose: Callable[[str], None],
    ) -> None: ...

    def options(self, app: App, name: str, seats: int, seed: int) -> dict[str, object] | None:
        """For a new match. None if it can't be played, and then people have been told why."""

    def take_in(self, app: App, path: Path) -> bool:
        """Keep a value from a file that was dropped on the window. False for any other file."""

    def laying(self, stage: Stage, match: Match, laid: int) -> Laying:
        """For a demo that lays out a match's `things_to_lay`, of which the first are `laid`."""


class WaysOn(NamedTuple):
    """What can be done with a match that starts from a position."""

    race: Callable[[Match], None]
    record: Callable[[Match], None]


class OpenTable(Protocol):
    """The opener of a game's free table."""

    def __call__(self, app: App, seats: Sequence[Seat], match: Match | None, ways: WaysOn) -> None:
        """With the pieces as they lie in a match, if there is one."""


class Lid(NamedTuple):
    """What a game's box says of it. Its pictures are those under `lids/` with the game's name."""

    colour: Colour
    goal: str
    """How you win."""
    minutes: int
    shift: float = 0
    """From the middle of its picture to that of the part which is on the box."""


@dataclass(frozen=True)
class Entry(Generic[View]):
    """A game's rules with its table. mypy checks that they agree on the view."""

    rules: type[Game[Any, View]]
    tabletop: type[Tabletop[View, Turn[View]]]
    log: Callable[[Sequence[Event], View, View, list[str]], Iterable[str]]
    """Sentences for what someone saw happen, given their views before and after, and the names."""
    label: Callable[[View, Sequence[Move]], str] = lambda _view, moves: str(moves[0])
    """An option in a few words, given the view of the seat that has it."""
    picks_colours: bool = True
    choices: tuple[Choice, ...] = ()
    pictures: Pictures = field(default_factory=Pictures)
    breakdown: Breakdown[View] | None = None
    draw_odds: Callable[[Canvas, FRect, Paint, Advice, Sequence[Odds]], None] | None = None
    """A game that has gambles needs it, for the review."""
    open_option: OpenOption | None = None
    help: Help | None = None
    keeps_secrets: Callable[[Roster], bool] = lambda roster: bool(roster.secretive)
    """Whether these people hide their secret moves from each other."""
    free_table: OpenTable | None = None
    side_by_side: Callable[[Stage, Match, Match], Scene] | None = None
    """The replay of two games of one challenge, which a game with challenges needs."""
    lid: Lid | None = None
    """A game with demos needs one, for its leaflet."""

    @property
    def game(self) -> Game[Any, View]:
        return GAMES[self.rules.name]

    @property
    def title(self) -> str:
        return _(TITLES[self.rules.name])

    @property
    def at_once(self) -> bool:
        """Whether seats ever choose at the same time, so that devices of their own are of use."""
        return issubclass(self.tabletop, Simultaneous)

    @property
    def takes_phones(self) -> bool:
        return issubclass(self.tabletop, Remote)

    @property
    def has_demos(self) -> bool:
        return issubclass(self.tabletop, Teachable)

    def tell(
        self, played: Sequence[Played], names: list[str], seat: int | None = None
    ) -> Iterable[str]:
        """Moves in plain words, as a seat or an onlooker saw them."""
        events = [event.seen_by(seat) for one in played for event in one.events]
        before, after = (self.game.view(one, seat) for one in (played[0].before, played[-1].after))
        return self.log(events, before, after, names)


AnyEntry = Entry[Any]
