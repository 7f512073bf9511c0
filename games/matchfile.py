"""The match file: forgiving about how it was saved, strict about what it says."""

import codecs
import json
import math
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from games.catalogue import find_game
from games.faults import BadFile, BadMove, Fault, Unreadable, Why
from games.match import HUMAN, SEEDS, Match, Seat

FORMAT = "worm-race-match"
VERSION = 1
MOST_BYTES = 5_000_000
MOST_MOVES = 100_000


class _Seat(Struct):
    name: str = ""
    player: str = HUMAN
    colour: str = ""


class _File(Struct):
    format: str
    version: Annotated[int, Meta(ge=1)]
    game: str
    seats: list[_Seat]
    moves: list[Any]
    options: dict[str, Any] = {}
    seed: Annotated[int, Meta(ge=0, lt=SEEDS)] | UnsetType = UNSET


@dataclass(frozen=True)
class Record:
    """A file that is sound apart from its moves, which are still as they were written."""

    start: Match
    moves: list[Any]

    def replay(self) -> Match:
        """The match with every move played. Raises BadMove."""
        match = self.start.until(0)
        for number, text in enumerate(self.moves, 1):
            try:
                if not isinstance(text, str):
                    raise Unreadable(Why.NOT_A_MOVE)
                match.play(match.game.read(text))
            except Fault as fault:
                shown = text if isinstance(text, str) else json.dumps(text)
                raise BadMove(number, shown, fault) from None
        return match


def read(path: Path) -> Record:
    """Raises OSError, BadFile or BadSetup."""
    with path.open("rb") as file:
        return decode(file.read(MOST_BYTES + 1))


def decode(data: bytes) -> Record:
    """Raises BadFile or BadSetup."""
    if len(data) > MOST_BYTES:
        raise BadFile(Why.TOO_BIG, limit=MOST_BYTES)
    raw = _json(_text(data))
    if not isinstance(raw, dict) or raw.get("format") != FORMAT:
        raise BadFile(Why.NOT_A_MATCH, format=FORMAT)
    # Before the shape: a newer version may have another.
    if isinstance(version := raw.get("version"), int) and version > VERSION:
        raise BadFile(Why.TOO_NEW, version=version, newest=VERSION)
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
    return Record(start, file.moves)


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
    # A lone surrogate has no UTF-8, but its backslash form is its JSON escape.
    return text.encode("utf-8", "backslashreplace")


def _seat_keys(seat: Seat) -> dict[str, Any]:
    keys = {"name": seat.name, "player": seat.player, "colour": seat.colour}
    return {**{key: value for key, value in keys.items() if value}, **seat.extras}


def _dump(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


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


def _text(data: bytes) -> str:
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        raise BadFile(Why.NOT_TEXT, line=data.count(b"\n", 0, error.start) + 1) from None
    if "\0" in text:  # UTF-16 without its mark, or no text at all
        raise BadFile(Why.NOT_TEXT, line=text.count("\n", 0, text.index("\0")) + 1)
    return text


def _json(text: str) -> Any:
    """The standard parser, since msgspec's neither sees a repeated key nor counts lines."""
    try:
        return json.loads(
            text,
            object_pairs_hook=_object,
            parse_int=_whole,
            parse_float=_finite,
            parse_constant=_finite,
        )
    except json.JSONDecodeError as error:
        raise BadFile(
            Why.BROKEN_JSON, line=error.lineno, column=error.colno, detail=error.msg
        ) from None
    except RecursionError:
        raise BadFile(Why.TOO_DEEP) from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    keys = dict(pairs)
    if len(keys) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise BadFile(Why.REPEATED_KEY, key=key)
    return keys


def _whole(text: str) -> int:
    _finite(text)  # Python refuses to read thousands of digits
    return int(text)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise BadFile(Why.BAD_NUMBER, text=text)
    return number
