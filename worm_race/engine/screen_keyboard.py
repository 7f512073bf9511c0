"""Letters on the screen, for typing without a keyboard."""

import math
import re
from functools import partial
from string import ascii_uppercase

from sprites.palette import BEECH
from worm_race.engine import intents
from worm_race.engine.canvas import CENTRE, Canvas
from worm_race.engine.dialog import Dialog
from worm_race.engine.field import Field
from worm_race.engine.geometry import union
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.switches import Option, draw_groove
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Widget, place_row
from worm_race.words import _, language

ALPHABETS = ("ABCDEFGHIJKLMNÑOPQRSTUVWXYZÁÉÍÓÚÜ", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ")
_MARKS = ".,!?¿¡:'()+"
_ACROSS = 11


class OnScreenKeyboard(Dialog):
    """A dialog of letters that types into a field."""

    def __init__(self, stage: Stage, owner: Scene, name: str) -> None:
        """It types into the owner's field of that name."""
        super().__init__(stage, owner.draw_whole)
        self._owner, self._name = owner, name
        self._shifted = False
        """Whether the next letter has the other case."""
        field = self._field()
        self._sentence, self._code = field.sentence, field.code
        self._alphabet = ascii_uppercase if field.code else ALPHABETS[language() == "ru"]
        self.size = (max(800, field.box.width + 60), 622 if field.sentence else 560)

    def title(self) -> str:
        return _("Type on the screen") if self._sentence or self._code else _("Type a name")

    def targets(self) -> list[Target]:
        canvas, top, field = self.stage.canvas, complex(*self.box.midtop), self._field()
        field.editing, field.enabled = True, False
        place_row(canvas, [field], top + 116j, CENTRE)
        alphabet = self._alphabet if self._capital(field) else self._alphabet.lower()
        letters = [*alphabet, *"1234567890-", *(_MARKS if self._sentence else "")]
        keys = [
            Button(
                name=f"key {key.upper()}",
                label=key,
                press=partial(self._type, field, key),
                colour=BEECH,
                width=60,
                corner=14,
                guarded=False,
            )
            for key in letters
        ]
        for row in range(math.ceil(len(keys) / _ACROSS)):
            place_row(
                canvas, keys[row * _ACROSS :][:_ACROSS], top + (196 + 62 * row) * 1j, CENTRE, gap=6
            )
        others: list[Widget] = [
            *(
                Option(
                    name=one[:3],
                    label=one[:3],
                    chosen=one == self._alphabet,
                    press=partial(setattr, self, "_alphabet", one),
                )
                for one in ALPHABETS
            ),
            Button(
                name="space",
                label=_("Space"),
                press=partial(field.edit, intents.Type(" ")),
                colour=BEECH,
            ),
            Button(
                name="erase",
                label=_("Erase"),
                press=partial(field.edit, intents.MoveCaret(-1, erase=True)),
                colour=BEECH,
                shortcut="undo",
            ),
            Button(name="close", label=_("Done"), press=self.back, main=True),
        ]
        if self._code:
            del others[:-2]
        if self._sentence:
            shift = partial(setattr, self, "_shifted", not self._shifted)
            case = Option(name="shift", label=_("Aa"), chosen=self._shifted, press=shift)
            others.insert(0, case)
        place_row(
            canvas, others, complex(*self.box.midbottom) - 66j, CENTRE, room=self.box.width - 40
        )
        return [field, *keys, *others]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if options := [one.box for one in self.targets() if isinstance(one, Option)]:
            draw_groove(canvas, union(options))

    def _capital(self, field: Field) -> bool:
        """At the start of a sentence, or of each word of a name."""
        before = field.text[: field.line.ends[0]]
        start = r"(^|[.!?] )[\s¿¡(]*$" if self._sentence else r"(^|[ -])$"
        return self._code or bool(re.search(start, before)) != self._shifted

    def _type(self, field: Field, key: str) -> None:
        self._shifted = False
        field.edit(intents.Type(key))

    def _field(self) -> Field:
        return next(
            t for t in self._owner.targets() if t.name == self._name and isinstance(t, Field)
        )
