"""Head starts: the option, of every game, that lets a child race a parent."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.contract import AnyGame
from games.faults import BadSetup, Why

KEY = "head_start"
SIZES = range(4)


def head_starts(options: Mapping[str, Any], seats: int) -> tuple[int, ...]:
    """Each seat's. Raises BadSetup."""
    sizes = options.get(KEY, [0] * seats)
    if not isinstance(sizes, list) or any(type(n) is not int or n not in SIZES for n in sizes):
        raise BadSetup(Why.HEAD_START_VALUE, value=repr(sizes), most=SIZES[-1])
    if len(sizes) != seats:
        raise BadSetup(Why.HEAD_START_COUNT, count=len(sizes), seats=seats)
    return tuple(sizes)


def with_head_starts(options: Mapping[str, Any], sizes: Sequence[int]) -> dict[str, Any]:
    """A match in which nobody has one is written without the option."""
    others = {key: value for key, value in options.items() if key != KEY}
    return others | {KEY: list(sizes)} if any(sizes) else others


def that_fit(game: AnyGame, options: Mapping[str, Any], wanted: Sequence[int]) -> list[int]:
    """Each seat's largest, up to what it wants, with which a match of those options can start."""
    sizes = [0] * len(wanted)

    def fits(seat: int, size: int) -> bool:
        sizes[seat] = size
        try:
            game.start(len(sizes), game.defaults | with_head_starts(options, sizes))
        except BadSetup:
            return False
        return True

    for seat, most in enumerate(wanted):
        sizes[seat] = next((size for size in range(most, 0, -1) if fits(seat, size)), 0)
    return sizes
