"""What playing on a phone asks of a table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from games.contract import View
from games.live import Viewer
from sprites import painted
from worm_race.engine.canvas import Canvas
from worm_race.engine.frame import Frame, Group, Placement
from worm_race.engine.targets import Handle
from worm_race.engine.widgets import Button
from worm_race.table.prompt import Prompt
from worm_race.table.turn import Turn


@dataclass
class Page:
    """What a phone shows. Its template is a path within `worm_race`."""

    template: str
    facts: Mapping[str, object] = field(default_factory=dict)
    prompt: Prompt = field(default_factory=lambda: Prompt(""))
    """The words at its head, and the buttons at its foot."""
    buttons: Sequence[Button] = ()
    """Those that the template lays out."""
    pad: Handle | None = None
    """It gets a finger's place on the pad, from -1 to 1 across and down."""
    asks: bool = False
    """Whether the table is waiting for this phone."""

    @property
    def offered(self) -> dict[str, Button]:
        """The buttons that can be pressed, by their names."""
        buttons = (one for one in [*self.buttons, *self.prompt.controls] if one.enabled)
        return {one.name: one for one in buttons if isinstance(one, Button)}


class Remote(ABC, Generic[View]):
    """The part of a table that a phone is given."""

    @abstractmethod
    def page(self, seat: int, viewer: Viewer[View], turn: Turn[View] | None) -> Page:
        """From nothing but what is on the table, that seat's viewer, and its turn if it has one."""


def pictures(draw: Callable[[Canvas], None]) -> list[Placement]:
    """Those of the pictures that a function draws which have files, and so can be on a page."""
    draw(canvas := Canvas((0, 0, 1, 1), 1, 0, 1))
    return list(_placed(canvas.frame))


def _placed(frame: Frame) -> Iterator[Placement]:
    for drawing in frame:
        if isinstance(drawing, Group):
            yield from _placed(drawing.expand(*drawing.details))
        elif isinstance(drawing, Placement) and drawing.sprite.paint is painted.load:
            yield drawing
