"""Turning what was typed into numbers, seats and matches."""

import glob
import os
import re
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from ipaddress import IPv4Address
from pathlib import Path

from games import head_start, jsonfile
from games.catalogue import find_game
from games.faults import BadSetup, Fault
from games.match import HUMAN, Match, Seat, new_seed
from games.players import computer_players
from worm_race.failure import BAD_INPUT, BAD_USAGE, Failure
from worm_race.storage.files import home_folder, read_json_bytes, write_whole
from worm_race.words import _
from worm_race.words.faults import cant_write, explain, explain_trouble
from worm_race.words.phrases import one_of, printable

MODES = ("watch", "try", "present")
_SIDES = range(200, 8193)


def whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if re.fullmatch(r"[0-9]{1,20}", text.strip()) and least <= int(text) <= most:
            return int(text)
        wanted = _("'{text}' is not a whole number from {least} to {most}")
        raise ArgumentTypeError(wanted.format(text=text, least=least, most=most))

    return read


def size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text.strip())
    if found and int(found[1]) in _SIDES and int(found[2]) in _SIDES:
        return int(found[1]), int(found[2])
    wanted = _("'{text}' is not a size like 1280x720, with sides from {least} to {most}")
    raise ArgumentTypeError(wanted.format(text=text, least=_SIDES[0], most=_SIDES[-1]))


def path(text: str) -> Path:
    if not text:
        raise ArgumentTypeError(_("the path is empty"))
    return Path(text)


def files(text: str) -> list[str]:
    """Windows' shells leave * and ? to the program. A name that matches nothing stays as it is."""
    if os.path.lexists(text) or not set(text) & set("*?"):
        return [text]
    return sorted(glob.glob(text.replace("[", "[[]"))) or [text]  # noqa: PTH207 - it may be absolute


def file(text: str) -> str:
    if len(found := files(text)) > 1:
        raise ArgumentTypeError(_("'{text}' matches more than one file").format(text=text))
    return found[0]


def players(text: str) -> list[str]:
    return [player.strip().lower() for player in text.split(",")]


def option(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(_("'{text}' is not like KEY=VALUE").format(text=text))
    return key.strip(), value.strip()


def new_match(args: Namespace, people: bool) -> Match:
    """The match that GAME, --seats, --seed and --option describe."""
    try:
        game = find_game(args.game)
        allowed = [HUMAN, *computer_players(game)] if people else computer_players(game)
        options = {
            key: next((one for one in game.options.get(key, ()) if str(one) == text), text)
            for key, text in args.option
        }
        sizes = _numbers(options.pop(head_start.KEY)) if head_start.KEY in options else None
        source = options.pop("position", None) if "position" in game.open_options else None
        position = None if source is None else _read(source)
        laid = len(position) if isinstance(position, list) else len(sizes or ())
        count = laid if laid in game.seat_counts else game.seat_counts[0]
        seated = args.seats or [HUMAN] + ["easy"] * (count - 1)
        for player in seated:
            if player not in allowed:
                wrong = _("'{player}' can't take a seat here. Choose {players}.")
                raise Failure(
                    wrong.format(player=printable(player), players=one_of(allowed)), BAD_USAGE
                )
        seed = new_seed() if args.seed is None else args.seed
        course = options.pop("course", None) if "course" in game.open_options else None
        match = Match(game, [Seat(player) for player in seated], options, seed)
    except BadSetup as fault:
        raise Failure(explain(fault), BAD_USAGE) from None
    if course is not None:
        from worm_race.storage.courses import Courses

        at_the_gate = len(seated) if source is None else 0
        options["course"] = Courses(home_folder()).typed(course, at_the_gate, seed).keys()
    if source is not None:
        options["position"] = position
    if sizes is not None:
        options[head_start.KEY] = sizes
    try:
        return Match(game, match.seats, options, seed)
    except BadSetup as fault:
        if sizes is not None:
            raise Failure(f"{head_start.KEY}: {explain(fault)}", BAD_USAGE) from None
        wrong_seats = laid in game.seat_counts and laid != len(seated)
        said = f"{printable(str(source))}: {explain(fault)}"
        raise Failure(said, BAD_USAGE if wrong_seats else BAD_INPUT) from None


def _numbers(text: str) -> list[int | str]:
    """Of a list like 0,2,0. What is no number stays as it is, for the rules to name."""
    items = (item.strip() for item in text.strip("[]").split(","))
    return [int(item) if re.fullmatch(r"[0-9]{1,9}", item) else item for item in items]


def _read(file: str) -> object:
    """The value in a JSON file. Raises Failure."""
    try:
        return jsonfile.parse(read_json_bytes(Path(file)))
    except (OSError, Fault) as trouble:
        raise Failure(f"{printable(file)}: {explain_trouble(trouble)}") from None


@contextmanager
def writing(path: object) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Failure(cant_write(path, error)) from None


def write_out(path: Path, data: bytes) -> None:
    """Write a file that the user has named. Raises Failure."""
    with writing(path):
        stream = str(path).startswith(("/dev/std", "/dev/fd/", "/proc/"))
        if stream or (path.exists() and not (path.is_file() and os.access(path, os.W_OK))):
            path.write_bytes(data)  # a device must not be replaced, and what can't be says why
        else:
            write_whole(path, data)


def address(text: str) -> str:
    """One of this computer's. 0.0.0.0 would be all of them."""
    with suppress(ValueError):
        if not (found := IPv4Address(text.strip())).is_unspecified and not found.is_multicast:
            return str(found)
    words = _("'{text}' is not one address of this computer, like 192.168.1.20")
    raise ArgumentTypeError(words.format(text=printable(text, 40)))
