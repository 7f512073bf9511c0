"""What can be chosen for a match besides its seats."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

LOOK = "look"
"""The match file's key for choices that change no rule. A seat's own are under the same key."""


@dataclass(frozen=True)
class Choice:
    """One of the game's options if it has that key, and otherwise part of the look."""

    key: str
    label: str
    values: Mapping[Any, str]
    """Each with its label, the default first."""

    def pick(self, chosen: Mapping[str, Any]) -> Any:
        """Files are edited by hand, and a look that we don't know is no reason to refuse one."""
        return next(
            (one for one in self.values if one == chosen.get(self.key)), next(iter(self.values))
        )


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
