"""Every game, by the name that files and the command line use."""

from games.bugs.game import BugTrack
from games.contract import AnyGame
from games.dice.game import DiceSheet
from games.faults import BadSetup, Why
from games.worms.game import WormRace

_ALL: list[AnyGame] = [WormRace(), DiceSheet(), BugTrack()]
GAMES = {game.name: game for game in _ALL}


def find_game(name: str) -> AnyGame:
    """The game of that name, in any letter case. Raises BadSetup."""
    if game := GAMES.get(name.strip().lower()):
        return game
    raise BadSetup(Why.UNKNOWN_GAME, name=name, known=", ".join(GAMES))
