"""What a scene offers to act on. Pointer, keyboard and tests all go through these."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from pygame import FRect

from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import distance_to, middle
from worm_race.engine.intents import Edit


class Handle(ABC):
    """Something that is dragged; or picked up, moved and put down; or nudged."""

    def grab(self, at: complex) -> None:
        self.move(at)

    @abstractmethod
    def move(self, at: complex) -> None: ...

    def nudge(self, way: complex) -> None:  # noqa: B027 - not where a press does the same
        """One small move, by a key."""

    def drop(self) -> None:  # noqa: B027 - a camera has nothing to finish
        """It was put down."""

    def cancel(self) -> None:
        """The drag was broken off. That is a drop, where a drop can still be thought over."""
        self.drop()

    def put_back(self) -> None:
        """It was picked up by mistake, so all that carrying it has done is to be undone."""
        self.cancel()


@dataclass(kw_only=True, eq=False, repr=False)
class Target:
    """Something to act on: a name, a shape and an action. With no box, it has only a shortcut."""

    name: str
    box: FRect = field(default_factory=FRect)
    press: Callable[[], object] | None = None
    handle: Handle | None = None
    type: Callable[[Edit], None] | None = None
    shortcut: str = ""
    arrow: complex = 0
    """An arrow key that presses it while nothing has the focus, or picks it up while it has."""
    main: bool = False
    """What Confirm presses when nothing has the focus."""
    enabled: bool = True
    refused: bool = False
    """A press would only say why not, so the focus does not start on it."""
    clicks: ClassVar[bool] = False
    """Whether a press is heard. A piece makes a sound of its own."""
    round: bool = False
    corner: float = 14
    ringed: bool = True
    """False if it draws the focus's ring itself, as one that lies askew must."""
    ground: bool = False
    """It lies under the others: it gets what they miss, and never the focus."""
    guarded: bool = False
    """It ignores presses just after the scene's meaning changes."""
    previewed: bool = False
    """It can't be undone, so a finger's first tap only shows what it would do."""
    interrupts: bool = False
    """It works during an animation, where any other press only finishes it."""
    automatic: bool = False
    """It makes the person's choice for them."""
    puts_back: bool = False
    """A click on it is meant for it, and not as the place for what is being carried."""

    @property
    def outline(self) -> FRect:
        """The part of its box that is seen."""
        return self.box

    def draw(self, canvas: Canvas, hot: bool) -> None:
        """Only widgets draw themselves; a piece is drawn by its table."""

    def distance(self, at: complex) -> float:
        """From a point to this shape, 0 inside it."""
        box = self.box
        if self.round:
            return max(0, abs(at - middle(box)) - box.width / 2)
        return distance_to(box, at)


def target_at(targets: Sequence[Target], at: complex, reach: float) -> Target | None:
    """The target under a point. A small one is met up to `reach` from its middle."""
    shaped = [target for target in targets if target.box]
    under = [target for target in shaped if not target.distance(at)]
    near = [target for target in shaped if abs(at - middle(target.box)) <= reach]
    # Widgets and the panels they stand on lie over the round pieces.
    if over := [target for target in under if not target.round and not target.ground]:
        return over[-1]
    if pieces := [target for target in under + near if not target.ground]:
        return min(pieces, key=lambda target: abs(at - middle(target.box)))
    return under[-1] if under else None


def neighbour(targets: Sequence[Target], start: Target, way: complex) -> Target:
    """The nearest target that way from `start`, or `start` itself at the end of a row."""

    def offset(target: Target) -> complex:
        return (middle(target.box) - middle(start.box)) / way

    ahead = [target for target in targets if offset(target).real > 1]
    return min(ahead, key=lambda t: offset(t).real + 3 * abs(offset(t).imag), default=start)
