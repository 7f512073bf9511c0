"""Every game, by the name that files and the command line use."""

from collections.abc import Iterator, Mapping
from functools import cache
from pkgutil import resolve_name

from games.contract import AnyGame
from games.faults import BadSetup, Why

CLASSES = {
    "worms": "games.worms.game:WormRace",
    "dice": "games.dice.game:DiceSheet",
    "bugs": "games.bugs.game:BugTrack",
}


@cache
def _game(name: str) -> AnyGame:
    game: AnyGame = resolve_name(CLASSES[name])()
    return game


class _Games(Mapping[str, AnyGame]):
    """The games by name. Each is imported when it is first wanted, so commands start quickly."""

    def __getitem__(self, name: str) -> AnyGame:
        return _game(name)

    def __iter__(self) -> Iterator[str]:
        return iter(CLASSES)

    def __len__(self) -> int:
        return len(CLASSES)


GAMES = _Games()


def find_game(name: str) -> AnyGame:
    """The game of that name, in any letter case. Raises BadSetup."""
    if (key := name.strip().lower()) in CLASSES:
        return GAMES[key]
    raise BadSetup(Why.UNKNOWN_GAME, name=name, known=", ".join(GAMES))
