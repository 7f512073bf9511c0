"""The entry point: runs a command, and turns its failure into a message and an exit status."""

import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from worm_race.failure import BAD_INPUT, INTERRUPTED, Failure
from worm_race.words import _

GC_THRESHOLD = 10_000  # the usual 700 spends a tenth of the start looking for garbage


def main(arguments: Sequence[str] | None = None) -> int:
    for library in ("OPENBLAS", "OMP", "MKL"):  # our matrices are too small to gain by threads
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    gc.set_threshold(GC_THRESHOLD)
    _prepare_streams()
    try:
        # Imported here so that a missing library is reported like any other failure.
        from worm_race.commands import run

        status = run(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
        return status
    except Failure as failure:
        return _report(str(failure), failure.status)
    except ModuleNotFoundError as error:
        missing = _("The library {name} is not installed. Use the set-up command in the README.")
        return _report(missing.format(name=error.name), BAD_INPUT)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # another would break into Python's exit
        return INTERRUPTED
    except OSError as error:
        # Commands report their own files, so this is the output. Python would flush it again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the reader has gone, as `head` does
            return BAD_INPUT
        return _report(str(error), BAD_INPUT)


def _prepare_streams() -> None:
    for name in ("stdin", "stdout", "stderr"):
        # With none, `print` falls back on the output, and the next file takes the stream's number.
        if getattr(sys, name) is None:
            setattr(sys, name, nowhere := Path(os.devnull).open("w+"))  # noqa: SIM115
            os.set_inheritable(nowhere.fileno(), True)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            # A name may not fit the terminal.
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="backslashreplace")


def _report(message: str, status: int) -> int:
    with suppress(OSError):  # the status must get through even if the words can't
        print(f"worm-race: {message}", file=sys.stderr)
    return status
