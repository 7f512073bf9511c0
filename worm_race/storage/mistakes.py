"""People's costliest mistakes, kept as demo files that come back until they are put right."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct, structs

from games import demo, matchfile, review
from games.demo import BEST, Aim, Demo, DemoStep, Script, demo_of
from games.faults import BadFile, BadMove, Fault, Why
from games.look import only_look
from games.match import Match
from games.matchfile import MatchFile
from games.players import is_computer
from games.review import Decision
from worm_race.storage import stamp
from worm_race.storage.files import Damaged, move_into, read_json_bytes, store
from worm_race.storage.stamp import Stamp
from worm_race.storage.writer import BackgroundWriter
from worm_race.words import N_

KEY = "mistake"
_FROM_A_MATCH = 2  # for each person
_FORGIVEN, _CLEAR, _CLEAR_GAMBLE = 2, 4, 8
"""In the judge's own errors: what a right try may lose, and what a mistake must have lost."""
_TITLE, _SOLUTION = N_("Second chance"), N_("This is the best move.")
_TASK = N_("You were here once, and there was a better move. Can you find it?")
_NUDGE = N_("Look at every choice that you have, before you make one.")


class _Record(Struct, frozen=True):
    """What a mistake's file adds to its demo."""

    seen: date
    """The day on which it was made, or last got wrong."""
    size: Annotated[float, Meta(ge=0)]
    """Its cost, in the judge's own errors, so that the games can be compared."""


class Mistake(NamedTuple):
    """A mistake that has yet to be put right."""

    path: Path
    file: MatchFile
    record: _Record

    @property
    def due(self) -> bool:
        """On any other day, and not just a later one: a clock that was ahead hides nothing."""
        return self.record.seen != stamp.now().date()


class Mistakes:
    """The folder of mistakes. Each file stands alone, so its match may be deleted."""

    def __init__(self, home: Path, writer: BackgroundWriter, damaged: Damaged) -> None:
        self.folder = home / "puzzles"
        self._solved, self._writer, self._damaged = self.folder / "solved", writer, damaged

    def open(self) -> list[Mistake]:
        """Those that are due first, and then the costliest."""
        return sorted(self._open.values(), key=lambda one: (not one.due, -one.record.size))

    @property
    def due(self) -> int:
        today = stamp.now().date()
        return sum(one.record.seen != today for one in self._open.values())

    def collect(self, match: Match, saved: Stamp, seat: int, found: Sequence[Decision]) -> None:
        """From all of a seat's decisions. A match that is reviewed twice adds nothing new."""
        least = review.least_cost(match)
        sure = [one for one in found if not one.odds or one.cost >= _CLEAR_GAMBLE * least]
        for decision in review.costliest(sure, _CLEAR * least, _FROM_A_MATCH):
            digest = hashlib.sha256(ascii((saved.id, decision.at)).encode()).hexdigest()[:16]
            path = self.folder / f"{match.game.name}-{digest}.json"
            if not (path in self._open or path.exists() or (self._solved / path.name).exists()):
                puzzle = _puzzle(match, seat, decision, _FORGIVEN * least)
                size = round(float(decision.cost / least), 1)
                self._keep(path, puzzle, _Record(saved.date.astimezone().date(), size))

    def demo(self, mistake: Mistake) -> Demo | None:
        """None if it turns out to be damaged, which has then been reported."""
        try:
            found = demo_of(mistake.file.replay())
            if not found.passages[0].step.aim:
                raise BadFile(Why.NOT_A_DEMO, key="aim")
        except (Fault, BadMove) as trouble:
            self._damaged(mistake.path, trouble)
            self._open.pop(mistake.path, None)
            return None
        return replace(found, built_in=True)

    def put_off(self, mistake: Mistake, puzzle: Match) -> None:
        self._keep(mistake.path, puzzle, structs.replace(mistake.record, seen=stamp.now().date()))

    def put_right(self, mistake: Mistake) -> None:
        self._open.pop(mistake.path, None)
        data = matchfile.encode(mistake.file.replay())
        self._writer.write(mistake.path, partial(self._retire, mistake.path, data))

    def _retire(self, path: Path, data: bytes) -> None:
        store(path, data)  # its first write may not have happened
        move_into(path, self._solved)

    def _keep(self, path: Path, puzzle: Match, record: _Record) -> None:
        puzzle.extras[KEY] = msgspec.to_builtins(record)
        data = matchfile.encode(puzzle)
        self._open[path] = Mistake(path, matchfile.decode(data), record)
        self._writer.write(path, partial(store, path, data))

    @cached_property
    def _open(self) -> dict[Path, Mistake]:
        found = map(self._read, sorted(self.folder.glob("*.json")))
        return {one.path: one for one in found if one}

    def _read(self, path: Path) -> Mistake | None:
        try:
            file = matchfile.decode(read_json_bytes(path))
            return Mistake(path, file, msgspec.convert(file.start.extras.get(KEY, {}), _Record))
        except (msgspec.ValidationError, UnicodeError) as error:
            self._damaged(path, BadFile(Why.WRONG_SHAPE, detail=f"{KEY}: {error}"))
        except (OSError, Fault) as trouble:
            self._damaged(path, trouble)
        return None


def _puzzle(match: Match, seat: int, decision: Decision, within: float) -> Match:
    """Every other seat is a computer's, so that its secrets stay hidden and nobody is asked."""
    best, aim = decision.best.moves, Aim(BEST, _TASK, _NUDGE, within)
    script = Script(_TITLE, (DemoStep(_SOLUTION, skip=decision.at, play=len(best), aim=aim),))
    seats = [
        one if number == seat or is_computer(match, number) else replace(one, player="easy")
        for number, one in enumerate(match.seats)
    ]
    extras = only_look(match.extras) | {demo.KEY: msgspec.to_builtins(script)}
    puzzle = Match(match.game, seats, match.options, extras=extras)
    puzzle.follow(match, decision.at)
    puzzle.play_all(best)
    return puzzle
