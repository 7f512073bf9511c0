"""What can be chosen for a match besides its seats."""

from collections.abc import Mapping
from dataclasses import dataclass, field

Value = str | int


@dataclass(frozen=True)
class Choice:
    """A choice at set-up: one of the game's options if it has that key, or else of the look."""

    key: str
    label: str
    values: Mapping[Value, str]
    """Each with its label, the default first."""
    pictured: bool = False
    """Whether set-up shows its values as pictures, and not under More choices."""
    in_cups: bool = True
    """Whether a cup's stage takes it from the game's last set-up."""
    advice: Mapping[Value, str] = field(default_factory=dict)
    """What set-up says while a value is chosen."""

    def pick(self, chosen: Mapping[str, object]) -> Value:
        """Files are edited by hand, and a look that we don't know is no reason to refuse one."""
        return next(
            (one for one in self.values if one == chosen.get(self.key)), next(iter(self.values))
        )
