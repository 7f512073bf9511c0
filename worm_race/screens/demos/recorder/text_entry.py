"""A caption or a title while it is written, by keys or by the pointer alone."""

from collections.abc import Callable

from pygame import FRect

from sprites.palette import BEECH
from worm_race.engine import devices
from worm_race.engine.field import Field
from worm_race.engine.scene import Scene
from worm_race.engine.screen_keyboard import OnScreenKeyboard
from worm_race.engine.widgets import Button, Widget
from worm_race.screens.demos.recorder.rail import cut
from worm_race.words import _
from worm_race.words.phrases import printable

_FIELD = "words"


class TextEntry:
    """A scene's field, with the button for the on-screen keyboard."""

    def __init__(
        self, scene: Scene, text: str, suggestion: str, longest: int, change: Callable[[str], None]
    ) -> None:
        """While nothing is written, `change` is given the suggestion."""
        self._scene, self._stage, self._longest, self._change = scene, scene.stage, longest, change
        self._text, self._suggestion = printable(text), printable(suggestion)

    @property
    def full(self) -> bool:
        return len(self._text) >= self._longest

    def begin(self) -> None:
        """Whoever has a mouse can type at once, and a first letter replaces the suggestion."""
        if self._stage.input.device == devices.MOUSE:
            self._select()
            self._stage.edit(_FIELD)

    def widgets(self, room: FRect) -> list[Widget]:
        keys = Button(name="keys", icon="keys", label=_("Type on the screen"), press=self._keys)
        keys.box, keys.colour = cut(room, 60), BEECH
        field = Field(
            name=_FIELD,
            box=room,
            stage=self._stage,
            text=self._text,
            blank=self._suggestion,
            longest=self._longest,
            change=self._write,
            suggested=self._text == self._suggestion,
            sentence=True,
        )
        return [field, keys]

    def _select(self) -> None:
        end = len(self._text)
        self._stage.input.selection = 0 if self._text == self._suggestion else end, end

    def _keys(self) -> None:
        if self._stage.input.device != devices.MOUSE:  # which may have placed the caret
            self._select()
        self._stage.push(OnScreenKeyboard(self._stage, self._scene, _FIELD))

    def _write(self, text: str) -> None:
        self._text = text
        self._change(text.strip() or self._suggestion)
