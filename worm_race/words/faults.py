"""Refusals, and the reasons for hints, in plain words."""

import errno
import os
from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any

from games.contract import Reason
from games.faults import BadMove, Fault, Why
from worm_race.words import _
from worm_race.words.phrases import printable
from worm_race.words.seats import seat_names
from worm_race.words.shapes import explain_shape

Trouble = OSError | Fault | BadMove
"""Why a file does not open."""

_LONGEST_FACT = 160


def explain(fault: Fault, names: Sequence[str] = ()) -> str:
    facts = dict(fault.facts)
    if detail := facts.get("detail"):
        facts["detail"] = _(detail) if fault.why is Why.BROKEN_JSON else explain_shape(detail)
    return _filled(fault.why, facts, names)


def reason_for(reason: Reason, names: Sequence[str]) -> str:
    from worm_race.words.reasons import sentences  # slow to import, as below

    return " ".join(sentences(reason, names))


def _filled(why: Enum, facts: Mapping[str, Any], names: Sequence[str]) -> str:
    from worm_race.words import sentences, worms  # slow to import, and most commands need neither

    sentence = sentences.SENTENCES[why]
    words = {key: printable(str(fact), _LONGEST_FACT) for key, fact in facts.items()}
    for key in ("seat", "rival"):
        if (seat := facts.get(key)) is not None:
            words[key] = names[seat] if names else _("Seat {n}").format(n=seat + 1)
    words["thing"] = _(worms.THINGS.get(facts.get("kind") or "", worms.A_THING))
    return _(sentence).format(**words)


def explain_move(bad: BadMove) -> str:
    names = seat_names(bad.match)
    return _("Move {number}, '{text}': {reason}").format(
        number=bad.number, text=printable(bad.text, _LONGEST_FACT), reason=explain(bad.fault, names)
    )


def explain_os_error(error: OSError) -> str:
    if isinstance(error, PermissionError) and os.path.isdir(error.filename or ""):  # noqa: PTH112
        error = IsADirectoryError()  # which Windows does not tell apart
    known = {
        FileNotFoundError: _("There is no such file or folder."),
        IsADirectoryError: _("That is a folder, not a file."),
        FileExistsError: _("That is a file, not a folder."),
        PermissionError: _("Permission was denied."),
        TimeoutError: _("The disk does not answer."),
    }
    by_number = {errno.ENOSPC: _("The disk is full."), errno.EROFS: _("The disk is read-only.")}
    if error.filename:  # on Windows, a name with * or ? in it
        by_number[errno.EINVAL] = known[FileNotFoundError]
    reason = known.get(type(error)) or by_number.get(error.errno or 0)
    return reason or printable(f"{error.strerror or error}.")


def explain_trouble(trouble: Trouble) -> str:
    if isinstance(trouble, OSError):
        return explain_os_error(trouble)
    return explain_move(trouble) if isinstance(trouble, BadMove) else explain(trouble)


def cant_write(path: object, error: OSError) -> str:
    failed = _("Can't write {path}. {reason}")
    return failed.format(path=printable(str(path)), reason=explain_os_error(error))
