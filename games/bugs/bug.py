"""A bug on its track, and the cards that move it. Sections count from 1."""

from collections.abc import Iterable
from enum import Enum, IntEnum, auto
from itertools import combinations
from typing import NamedTuple


class Part(IntEnum):
    """Front, middle and hind legs on the bug's own left and right, and its body."""

    FL = 0
    ML = 1
    HL = 2
    FR = 3
    MR = 4
    HR = 5
    BODY = 6

    @property
    def left(self) -> bool:
        return self < Part.FR

    @property
    def rank(self) -> int:
        """Of a leg: 0 at the front, 2 at the back."""
        return self % 3


LEGS = tuple(Part)[:6]
BODY_LENGTH = 3

Card = tuple[Part, ...]
"""Its legs, in order."""

CARDS: tuple[Card, ...] = tuple(sorted([*combinations(LEGS, 2), *combinations(LEGS, 3)] * 2))


class Snag(Enum):
    """A reason why a part can't step."""

    TRACK_ENDS = auto()
    NOTCH_TAKEN = auto()
    TEARS = auto()


class Bug(NamedTuple):
    """A bug on its track: the section of each part."""

    levels: int
    """Its track's sections before the finish line."""
    at: tuple[int, ...] = (3, 2, 1, 3, 2, 1, 1)
    """Each part's section; for the body, the hindmost that it covers."""

    @property
    def body(self) -> int:
        return self.at[Part.BODY]

    @property
    def home(self) -> bool:
        return self.body == self.levels + 1

    @property
    def leg_sum(self) -> int:
        return sum(self.at[leg] for leg in LEGS)

    @property
    def steps_to_go(self) -> int:
        """The steps that cards must give before the body can get home, and 1 while it has not."""
        owed = sum(max(0, self.levels + 2 - leg.rank - self.at[leg]) for leg in LEGS)
        return owed or int(not self.home)

    def snag(self, part: Part) -> tuple[Snag, Part] | None:
        """What stops a part from stepping, with the leg that is in the way or would tear."""
        if part is Part.BODY:
            if self.home:
                return Snag.TRACK_ENDS, part
            return next(((Snag.TEARS, leg) for leg in LEGS if self.at[leg] < self.body), None)
        ahead = self.at[part] + 1
        if ahead > self.levels + BODY_LENGTH:
            return Snag.TRACK_ENDS, part
        if part.rank and self.at[part - 1] == ahead:
            return Snag.NOTCH_TAKEN, Part(part - 1)
        return (Snag.TEARS, part) if ahead > self.body + BODY_LENGTH else None

    def stepped(self, parts: Iterable[Part]) -> "Bug":
        at = list(self.at)
        for part in parts:
            at[part] += 1
        return Bug(self.levels, tuple(at))

    def walk(self, legs: Iterable[Part]) -> tuple[Part, ...]:
        """The steps that take these legs, and the body, as far as they go. It is never worse."""
        bug, owed, steps = self, list(legs), []
        while (part := next((p for p in (Part.BODY, *owed) if not bug.snag(p)), None)) is not None:
            steps.append(part)
            bug, owed = bug.stepped([part]), [leg for leg in owed if leg is not part]
        return tuple(steps)

    def after(self, cards: Iterable[Card]) -> "Bug":
        """With each card walked in turn."""
        bug = self
        for card in cards:
            bug = bug.stepped(bug.walk(card))
        return bug
