"""What a table has the bar and the mats say."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from pygame import FRect

from sprites.palette import INK, Colour
from worm_race.engine.canvas import Canvas
from worm_race.engine.widgets import Widget


@dataclass
class Prompt:
    """What the bar says: who must do what."""

    title: str
    hint: str = ""
    seat: int | None = None
    controls: list[Widget] = field(default_factory=list)
    alarm: str = ""
    """A refusal, which takes the hint's place."""
    banner: str = ""
    """What everyone must notice, in large letters over the table."""
    curtain: bool = False
    """Hide the whole table, and ask in the middle of the screen."""
    progress: tuple[int, int] = (0, 0)
    """Steps taken, and steps in all, which are shown as a row of beads."""
    slim: bool = False
    """Whether its words are few enough for a bar that leaves more of the table in sight."""


@dataclass(frozen=True)
class Mat:
    """What a seat's mat shows."""

    score: str
    status: str = ""
    piece: Callable[[Canvas, complex], None] | None = None
    """Paints the seat's die, or whatever it holds, at a point."""
    score_colour: Colour = INK
    warning: str = ""
    on_table: Callable[[], Sequence[FRect]] = tuple
    """The seat's pieces and their goal, which a banner should keep clear of."""
    press: Callable[[], None] | None = None
    portrait: Callable[[Canvas, complex], None] | None = None
    """Paints the seat's character at a point, about 44 units across."""
    controls: Sequence[Widget] = ()
    """The seat's own buttons, while several seats act at once. They lie in place of its piece."""
    setback: bool = False
    """Whether the status is bad news."""


@dataclass(frozen=True)
class Announcement:
    """The words and the place for a result."""

    why: str
    spot: complex
    """Where on the screen to celebrate."""
    title: str = ""
    """In place of who wins."""
    banner: bool = True
    """False where the table has the result on it."""
