"""A match's look: the choices in its file that change no rule. A seat has a look of its own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from games.match import Seat

LOOK = "look"
DEVICE = "device"
"""The key, in a seat's look, of the keys, gamepad or phone that it has claimed."""
DICE, REAL = "dice", "real"
"""The key and the value of the look in which people roll real dice."""


def look_of(extras: Mapping[str, Any]) -> dict[str, Any]:
    look = extras.get(LOOK)
    return dict(look) if isinstance(look, dict) else {}


def look_keys(look: Mapping[str, Any]) -> dict[str, Any]:
    return {LOOK: dict(look)} if look else {}


def with_look(extras: Mapping[str, Any], key: str, value: Any) -> dict[str, Any]:
    return {**extras, LOOK: {**look_of(extras), key: value}}


def only_look(extras: Mapping[str, Any]) -> dict[str, Any]:
    """What a new match takes from the one that it grew out of."""
    return {key: value for key, value in extras.items() if key == LOOK}


def device_of(seat: "Seat") -> str:
    return str(look_of(seat.extras).get(DEVICE) or "")


def with_device(seat: "Seat", device: str) -> "Seat":
    return replace(seat, extras=with_look(seat.extras, DEVICE, device))
