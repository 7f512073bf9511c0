"""The widget that a name or a sentence is typed in."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from sprites.icons import icon
from sprites.palette import ACCENT, ALARM, INK, SOFT_INK, STONE, WHITE, mix
from worm_race.engine import devices, intents
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.edited_text import EditedText
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Handle
from worm_race.engine.widgets import Widget

_TEXT, _MARGIN = Style(20, bold=True), 16
_SELECTION = mix(ACCENT, WHITE, 0.35)


@dataclass(kw_only=True, eq=False, repr=False)
class Field(Widget):
    """One line of text. While it is empty it shows `blank`."""

    stage: Stage
    text: str
    blank: str
    longest: int
    change: Callable[[str], None]
    suggested: bool = False
    """Whether its text starts selected, so that the first letter replaces it."""
    sentence: bool = False
    """Whether it holds a sentence, and not a name."""
    code: bool = False
    """Whether it holds a code, of ASCII capitals, digits and hyphens."""
    wrong: bool = False
    editing: bool = False

    def __post_init__(self) -> None:
        controller = self.stage.input
        self.editing, self.press, self.type = controller.editing == self.name, self.begin, self.edit
        self.handle = _Selecting(self) if controller.device == devices.MOUSE else None

    @property
    def line(self) -> EditedText:
        return EditedText(
            self.text, *(min(end, len(self.text)) for end in self.stage.input.selection)
        )

    def begin(self) -> None:
        """With the caret under the mouse, or else at the end."""
        controller, end = self.stage.input, len(self.text)
        if self.handle and controller.pointer is not None and not self.distance(controller.pointer):
            controller.selection = (self.index_at(controller.pointer),) * 2
        else:
            controller.selection = 0 if self.suggested else end, end
        self.stage.edit(self.name)

    def edit(self, edit: intents.Edit) -> None:
        if isinstance(edit, intents.Copy):
            self.stage.copied = self.line.selected
        line = self.line.edited(edit, self.longest)
        self.stage.input.selection = line.anchor, line.caret
        if line.text != self.text:
            self.change(line.text)

    def index_at(self, at: complex) -> int:
        """The place between two letters that is nearest to a point."""
        places = range(len(self.text) + 1)
        return min(places, key=lambda index: abs(self._x(self.stage.canvas, index) - at.real))

    def draw(self, canvas: Canvas, hot: bool) -> None:
        edge = ALARM if self.wrong else ACCENT if self.editing else SOFT_INK if hot else STONE
        border = -6 if self.editing or self.wrong else -4
        canvas.panel(self.box, edge, self.corner)
        canvas.panel(self.box.inflate(border, border), WHITE, self.corner + border / 2)
        line, start = self.line, complex(self.box.left + _MARGIN, self.box.centery)
        if self.editing and line.selected:
            left, right = (self._x(canvas, end) for end in line.ends)
            canvas.block(FRect(left, start.imag - 15, right - left, 30), _SELECTION)
        if self.text:
            canvas.text(self.text, start, self._style(canvas))
        else:
            style = Style(_TEXT.size, SOFT_INK, bold=not self.editing)
            width = canvas.text(self.blank, start + 3 * self.editing, style, room=self._room)
            if width < self._room - 16 and not self.editing:
                canvas.stamp(icon(canvas.px(17), "pencil", SOFT_INK), start + self._room - 3)
        if self.editing and not line.selected:
            caret = complex(self._x(canvas, line.caret), start.imag)
            canvas.line(caret - 12j, caret + 12j, INK, 2)

    @property
    def _room(self) -> float:
        return self.box.width - 2 * _MARGIN

    def _style(self, canvas: Canvas) -> Style:
        """Small enough for every letter to show, since the caret may be at any."""
        style = canvas.grown(_TEXT)._replace(grows=False)
        while canvas.measure(self.text, style) > self._room and style.size > 8:
            style = style._replace(size=style.size - 1)
        return style

    def _x(self, canvas: Canvas, index: int) -> float:
        return self.box.left + _MARGIN + canvas.measure(self.text[:index], self._style(canvas))


@dataclass(frozen=True)
class _Selecting(Handle):
    """A drag of the mouse along a field's text."""

    field: Field

    def grab(self, at: complex) -> None:
        self.field.stage.input.selection = (self.field.index_at(at),) * 2
        self.field.stage.edit(self.field.name)

    def move(self, at: complex) -> None:
        controller = self.field.stage.input
        controller.selection = controller.selection[0], self.field.index_at(at)
