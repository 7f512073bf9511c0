"""JSON files as people save them: forgiving about how, strict about what they say."""

import codecs
import json
import math
import re
from collections import Counter
from pathlib import Path
from typing import Any

from games.faults import BadFile, Why

MOST_BYTES = 5_000_000


def bytes_of(path: Path) -> bytes:
    """No more than it takes to see that there are too many. Raises OSError."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def parse(data: bytes) -> Any:
    """The value that a file's JSON holds. Raises BadFile."""
    if len(data) > MOST_BYTES:
        raise BadFile(Why.TOO_BIG, limit=MOST_BYTES)
    return _json(text_of(data))


def decode(data: bytes, format: str, newest: int) -> dict[str, Any]:
    """The keys of a file of that format, up to that version. Raises BadFile."""
    keys = parse(data)
    if not isinstance(keys, dict) or keys.get("format") != format:
        raise BadFile(Why.WRONG_FORMAT, format=format)
    # Before the shape: a newer version may have another.
    if isinstance(version := keys.get("version"), int) and version > newest:
        raise BadFile(Why.TOO_NEW, version=version, newest=newest)
    return keys


def encoded(text: str) -> bytes:
    """A lone surrogate has no UTF-8, but its backslash form is its JSON escape."""
    return text.encode("utf-8", "backslashreplace")


def text_of(data: bytes) -> str:
    """A file's text, from UTF-8 or from UTF-16 with its mark. Raises BadFile."""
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


def item_at_fault(error: Exception, key: str = "") -> dict[str, Any] | None:
    """Where msgspec complains of an item in a list: its `number` from 1, and the `detail`.

    The list is that key's, or else the whole value.
    """
    if not (found := re.search(rf" - at `\$\.?{key}\[(\d+)]\.?(.*)`", str(error))):
        return None
    detail = str(error)[: found.start()] + (f" - at `$.{found[2]}`" if found[2] else "")
    return {"number": int(found[1]) + 1, "detail": detail}
