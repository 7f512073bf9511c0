"""The match file."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from games import jsonfile
from games.catalogue import find_game
from games.faults import BadFile, BadMove, Fault, Unreadable, Why
from games.match import HUMAN, SEEDS, Match, Seat

FORMAT = "worm-race-match"
VERSION = 1
MOST_MOVES = 100_000
_dump = json.JSONEncoder(ensure_ascii=False).encode


class _Seat(Struct):
    """A seat, as a file has it."""

    name: str = ""
    player: str = HUMAN
    colour: str = ""


class _File(Struct):
    """The keys of a file that we know."""

    format: str
    version: Annotated[int, Meta(ge=1)]
    game: str
    seats: list[_Seat]
    moves: list[Any]
    options: dict[str, Any] = {}
    seed: Annotated[int, Meta(ge=0, lt=SEEDS)] | UnsetType = UNSET


class MatchFile(NamedTuple):
    """A file that is sound apart from its moves, which are still as they were written."""

    start: Match
    moves: list[Any]

    def replay(self) -> Match:
        """The match with every move played. Raises BadMove."""
        *_, match = self.replaying()
        return match

    def replaying(self) -> Iterator[Match]:
        """One match, before any move and again after each. Raises BadMove."""
        yield (match := self.start.until(0))
        for number, text in enumerate(self.moves, 1):
            try:
                if not isinstance(text, str):
                    raise Unreadable(Why.NOT_A_MOVE)
                match.play(match.game.read(text))
            except Fault as fault:
                shown = text if isinstance(text, str) else json.dumps(text)
                raise BadMove(number, shown, fault, match) from None
            yield match

    def rounds(self) -> int:
        """How many have been begun, by the notation alone. 0 in a game where that does not tell."""
        word = self.start.game.once_a_round
        said = " ".join(map(str, self.moves)).lower().count(word) if word else 0
        return math.ceil(said / len(self.start.seats))


def read(path: Path) -> MatchFile:
    """The match file at a path. Raises OSError, BadFile or BadSetup."""
    return decode(jsonfile.bytes_of(path))


def decode(data: bytes) -> MatchFile:
    """The match file in these bytes. Raises BadFile or BadSetup."""
    raw = jsonfile.decode(data, FORMAT, VERSION)
    try:
        file = msgspec.convert(_known(raw), _File)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadFile(Why.WRONG_SHAPE, detail=str(error)) from None
    if len(file.moves) > MOST_MOVES:
        raise BadFile(Why.TOO_MANY_MOVES, limit=MOST_MOVES)
    seats = [
        Seat(seat.player, seat.name, seat.colour, _unknown(keys, _Seat))
        for seat, keys in zip(file.seats, raw["seats"], strict=True)
    ]
    seed = None if file.seed is UNSET else file.seed
    start = Match(find_game(file.game), seats, file.options, seed, _unknown(raw, _File))
    return MatchFile(start, file.moves)


def encode(match: Match) -> bytes:
    """UTF-8 JSON with one move a line."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "game": match.game.name,
        "seats": [_seat_keys(seat) for seat in match.seats],
        "options": match.options,
        **({} if match.seed is None else {"seed": match.seed}),
        **match.extras,
    }
    lines = [f"  {_dump(key)}: {_dump(value)}," for key, value in head.items()]
    moves = ",".join(f"\n    {_dump(str(move))}" for move in match.moves)
    text = "\n".join(["{", *lines, f'  "moves": [{moves}', "  ]", "}", ""])
    return jsonfile.encoded(text)


def _seat_keys(seat: Seat) -> dict[str, Any]:
    keys = {"name": seat.name, "player": seat.player, "colour": seat.colour}
    return {**{key: value for key, value in keys.items() if value}, **seat.extras}


def _known(raw: dict[str, Any]) -> dict[str, Any]:
    """Without the keys that can't be ours: msgspec trips over a lone surrogate in one."""

    def plain(keys: Any) -> Any:
        return {k: v for k, v in keys.items() if k.isascii()} if isinstance(keys, dict) else keys

    known: dict[str, Any] = plain(raw)
    if isinstance(known.get("seats"), list):
        known["seats"] = [plain(seat) for seat in known["seats"]]
    return known


def _unknown(keys: dict[str, Any], shape: type[Struct]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if key not in shape.__struct_fields__}
