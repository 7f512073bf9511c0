"""Opening a match file that somebody has named."""

from pathlib import Path

from games import matchfile
from games.faults import BadMove, Fault
from games.match import Match
from worm_race.failure import Failure
from worm_race.words.faults import explain_trouble
from worm_race.words.phrases import printable


class Refused(Failure):
    """A file that does not replay. `move` is the number of the move at fault, if one is."""

    def __init__(self, file: str, reason: str, move: int | None = None) -> None:
        super().__init__(f"{printable(file)}: {reason}")
        self.reason = reason
        self.move = move


def load(file: str) -> Match:
    try:
        return matchfile.read(Path(file)).replay()
    except (OSError, Fault, BadMove) as trouble:
        move = trouble.number if isinstance(trouble, BadMove) else None
        raise Refused(file, explain_trouble(trouble), move) from None
