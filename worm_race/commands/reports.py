"""What the commands that go through several match files share."""

import json
from argparse import Namespace
from collections.abc import Callable
from itertools import chain
from typing import NamedTuple

from games.match import Match
from worm_race.failure import BAD_INPUT
from worm_race.storage.loading import Refused, load
from worm_race.words.phrases import printable


class Report(NamedTuple):
    """What a command says of one file, to a program and to a person."""

    keys: dict[str, object]
    text: str


def report_each(args: Namespace, report: Callable[[Match], Report]) -> int:
    """It goes on after a bad file, and returns the exit status."""
    status = 0
    for file in chain.from_iterable(args.files):
        try:
            keys, text = report(load(file))
        except Refused as refused:
            move = {} if refused.move is None else {"move": refused.move}
            status, text = BAD_INPUT, refused.reason
            keys = {"ok": False, **move, "error": text}
        line = json.dumps({"file": file, "ok": True, **keys})
        print(line if args.json else f"{printable(file)}: {text}", flush=True)
    return status
