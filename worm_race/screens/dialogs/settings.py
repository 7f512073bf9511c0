"""The settings, from the menu or in a pause."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from pygame import FRect

from worm_race.engine.canvas import LEFT, Canvas, Style
from worm_race.engine.dialog import Dialog
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, choice, place_row
from worm_race.storage.settings import LOUDEST, Speed
from worm_race.words import LANGUAGES, _, language, use_language

_ROW = 74
Row = tuple[str, str, Any, Mapping[Any, str]]
"""A label, the setting's name, its value, and each value's label."""


class SettingsScreen(Dialog):
    """The dialog of settings, each of which takes effect at once."""

    size = (1000, 640)

    def title(self) -> str:
        return _("Settings")

    def targets(self) -> list[Target]:
        canvas, buttons = self.stage.canvas, list[Button]()
        for number, (_label, key, now, values) in enumerate(self._rows()):
            row = [
                choice(
                    f"{key} {getattr(value, 'value', value)}".lower(),
                    label,
                    value == now,
                    partial(self._set, key, value),
                )
                for value, label in values.items()
            ]
            place_row(canvas, row, self._start(number) + 270, LEFT, gap=6, room=660)
            buttons += row
        return [*buttons, self.closing_button(_("Done"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for number, (label, *_rest) in enumerate(self._rows()):
            at = self._start(number)
            canvas.paragraph(label, FRect(at.real, at.imag - 32, 255, 64), Style(21, bold=True))

    def _rows(self) -> list[Row]:
        settings = self.stage.settings
        speeds = {
            Speed.SLOW: _("Slow"),
            Speed.NORMAL: _("Normal"),
            Speed.FAST: _("Fast"),
            Speed.INSTANT: _("Instant"),
        }
        volumes = {0: _("Mute"), **{level: str(level) for level in range(1, LOUDEST + 1)}}
        return [
            (_("Language"), "language", language(), LANGUAGES),
            (_("Sound"), "volume", settings.volume, volumes),
            (_("How fast moves are shown"), "speed", settings.speed, speeds),
            (
                _("Text"),
                "large_text",
                settings.large_text,
                {False: _("Usual size"), True: _("Larger")},
            ),
            (_("Motion"), "calm", settings.calm, {False: _("All"), True: _("Reduced")}),
            (
                _("Screen"),
                "full_screen",
                settings.full_screen,
                {False: _("Window"), True: _("Full screen")},
            ),
        ]

    def _start(self, row: int) -> complex:
        return complex(*self.box.topleft) + 40 + (128 + _ROW * row) * 1j

    def _set(self, key: str, value: Any) -> None:
        setattr(self.stage.settings, key, value)
        if key == "language":
            use_language(value)
        if key in ("language", "large_text"):
            self.stage.refresh()
