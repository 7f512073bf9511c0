"""The settings, from the menu or in a pause."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from sprites.icons import icon
from sprites.palette import SOFT_INK
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.dialog import Dialog
from worm_race.engine.switches import Option, draw_groove, place_options
from worm_race.engine.targets import Target
from worm_race.storage.settings import LOUDEST, Speed
from worm_race.words import LANGUAGES, N_, _, language, use_language

_SWITCH, _PITCH = (510, 92), 550 + 150j


class _Setting(NamedTuple):
    """A switch, with each value's sign and label."""

    sign: str
    label: str
    key: str
    values: Mapping[Any, tuple[str, str]]


class SettingsScreen(Dialog):
    """The dialog of settings, each of which takes effect at once."""

    heading = N_("Settings")
    size = (1150, 636)

    def targets(self) -> list[Target]:
        options = list[Option]()
        for number, (_sign, _label, key, values) in enumerate(self._settings()):
            now = language() if key == "language" else getattr(self.stage.settings, key)
            row = [
                Option(
                    name=f"{key} {getattr(value, 'value', value)}".lower(),
                    sign=sign,
                    label=label,
                    chosen=value == now,
                    press=partial(self._set, key, value),
                    sign_size=20 + 5 * value if key == "volume" and value else 42,
                    letters=18 if sign else 26,
                )
                for value, (sign, label) in values.items()
            ]
            place_options(row, self._groove(number))
            options += row
        return [*options, self.closing_button(_("Done"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for number, setting in enumerate(self._settings()):
            draw_groove(canvas, groove := self._groove(number))
            at = complex(*groove.topleft) - 21j
            canvas.stamp(icon(canvas.px(24), setting.sign, SOFT_INK), at + 24)
            canvas.text(setting.label, at + 46, Style(21, bold=True), room=groove.width - 50)

    def _settings(self) -> list[_Setting]:
        languages = {code: ("", name) for code, name in LANGUAGES.items()}
        volumes = {level: ("sound", str(level)) for level in range(1, LOUDEST + 1)}
        speeds = {
            Speed.SLOW: ("snail", _("Slow")),
            Speed.NORMAL: ("steady", _("Normal")),
            Speed.FAST: ("fast", _("Fast")),
            Speed.INSTANT: ("bolt", _("Instant")),
        }
        texts = {False: ("small letter", _("Usual size")), True: ("letter", _("Larger"))}
        motions = {False: ("wave", _("All")), True: ("ripple", _("Reduced"))}
        screens = {False: ("window", _("Window")), True: ("corners", _("Full screen"))}
        return [
            _Setting("globe", _("Language"), "language", languages),
            _Setting("sound", _("Sound"), "volume", {0: ("mute", _("Mute")), **volumes}),
            _Setting("clock", _("How fast moves are shown"), "speed", speeds),
            _Setting("page", _("Text"), "large_text", texts),
            _Setting("wave", _("Motion"), "calm", motions),
            _Setting("window", _("Screen"), "full_screen", screens),
        ]

    def _groove(self, number: int) -> FRect:
        row, column = divmod(number, 2)
        corner = self.box.left + 45 + _PITCH.real * column, self.box.top + 128 + _PITCH.imag * row
        return FRect(corner, _SWITCH)

    def _set(self, key: str, value: Any) -> None:
        setattr(self.stage.settings, key, value)
        if key == "language":
            use_language(value)
        if key in ("language", "large_text"):
            self.stage.refresh()
