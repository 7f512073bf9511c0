"""What a leaflet holds: a tile for each of a game's rules, and then one for each own demo."""

from functools import partial
from typing import NamedTuple

from sprites.palette import Colour
from worm_race.engine.app import App
from worm_race.screens.demos import builtin
from worm_race.screens.learn.tile import Tile
from worm_race.storage.demos import OwnDemo
from worm_race.words import _
from worm_race.words.phrases import printable

ACROSS = 3
"""Tiles in a row, which share a colour."""
_PAPERS: list[Colour] = [(240, 204, 144), (176, 212, 150), (166, 204, 220)]
_OWN_PAPER: Colour = (216, 190, 222)


class Item(NamedTuple):
    """A tile, with what is printed round it."""

    tile: Tile
    title: str
    rule: str
    sign: str
    demo: str | OwnDemo
    """A built-in one goes by its name."""


class Contents:
    """The tiles of one game, in their order."""

    def __init__(self, stage: App, game: str) -> None:
        self._stage, self._game = stage, game
        self.rules = {
            name: Tile(
                f"rule {name}",
                partial(builtin.load, game, name),
                _PAPERS[number // ACROSS % len(_PAPERS)],
            )
            for number, name in enumerate(builtin.rules(game))
        }
        self._own: list[tuple[OwnDemo, Tile]] = []
        self.read_own()

    def __len__(self) -> int:
        return len(self.rules) + len(self._own)

    @property
    def tried(self) -> set[str]:
        return self.rules.keys() & self._stage.settings.tried.get(self._game, ())

    def items(self) -> list[Item]:
        tried, items = self.tried, []
        for name, script in builtin.rules(self._game).items():
            sign = "tick" if name in tried else "play"
            items.append(Item(self.rules[name], _(script.title), _(script.rule), sign, name))
        for own, tile in self._own:
            script, sign = own.demo.script, "pencil" if own.is_draft else "play"
            rule = script.rule or script.steps[0].say
            items.append(Item(tile, printable(script.title), printable(rule), sign, own))
        return items

    def read_own(self) -> None:
        """One that has not changed keeps its tile, and so its still."""
        known = {id(own): tile for own, tile in self._own}
        self._own = [
            (own, known.get(id(own)) or self._tile_of(own))
            for own in self._stage.home.demos.saved(self._game)
        ]

    def _tile_of(self, own: OwnDemo) -> Tile:
        name = f"{'draft' if own.is_draft else 'own'} {own.path.name}"
        tile = Tile(name, lambda: own.demo, _OWN_PAPER)
        tile.arrange(self._stage.canvas)
        return tile
