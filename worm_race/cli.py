"""The entry point: runs a command, and turns its failure into a message and an exit status."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from worm_race.failure import BAD_INPUT, INTERRUPTED, Failure
from worm_race.words import _


def main(arguments: Sequence[str] | None = None) -> int:
    for library in ("OPENBLAS", "OMP", "MKL"):  # our matrices are too small to gain by threads
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    gc.set_threshold(10_000)  # the usual 700 spends a tenth of the start looking for garbage
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a name may not fit the terminal
    try:
        # Imported here so that a missing library is reported like any other failure.
        from worm_race.commands import run

        status = run(sys.argv[1:] if arguments is None else arguments)
        if sys.stdout:
            sys.stdout.flush()
        return status
    except Failure as failure:
        return _report(str(failure), failure.status)
    except ModuleNotFoundError as error:
        missing = _("The library {name} is not installed. Use the set-up command in the README.")
        return _report(missing.format(name=error.name), BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Commands report their own files, so this is the output. Python would flush it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # the reader has gone, as `head` does
            return BAD_INPUT
        return _report(str(error), BAD_INPUT)


def _report(message: str, status: int) -> int:
    print(f"worm-race: {message}", file=sys.stderr)
    return status
