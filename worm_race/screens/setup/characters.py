"""Choosing a character from its picture."""

from dataclasses import replace
from functools import partial

from games.look import look_keys, look_of
from sprites import pieces
from sprites.palette import PAINTS, Paint
from worm_race.engine.canvas import Canvas
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.geometry import box_at
from worm_race.engine.photos import draw_tick
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Painted
from worm_race.screens.setup.lineup import Lineup
from worm_race.table.pictures import Chosen
from worm_race.words import _
from worm_race.words.seats import COLOURS

_PITCH = 176


class CharactersDialog(Dialog):
    """The dialog with a column for each colour, and a row for each kind of character."""

    def __init__(
        self, stage: Stage, behind: Behind, lineup: Lineup, seat: int, chosen: Chosen
    ) -> None:
        super().__init__(stage, behind)
        self._lineup, self._seat, self._pictures = lineup, seat, lineup.entry.pictures
        self._colours = list(COLOURS[lineup.entry.game.name])
        self._kinds = self._pictures.kinds()
        self._own = self._pictures.kind({**chosen, **look_of(lineup.seats[seat].extras)})
        self.size = (_PITCH * len(self._colours) + 60, _PITCH * len(self._kinds) + 190)

    def title(self) -> str:
        return _("Who will {name} be?").format(name=self._lineup.names[self._seat])

    def targets(self) -> list[Target]:
        first = complex(*self.box.topleft) + 30 + 90j + _PITCH * (0.5 + 0.5j)
        own = self._lineup.colours[self._seat], self._own
        characters = [
            Painted(
                name=" ".join([colour, *map(str, kind.values())]),
                box=box_at(first + _PITCH * complex(column, row), _PITCH - 16, _PITCH - 16),
                paint=partial(self._paint, PAINTS[colour], kind, (colour, kind) == own),
                press=partial(self._choose, colour, kind),
                round=True,
            )
            for row, kind in enumerate(self._kinds)
            for column, colour in enumerate(self._colours)
        ]
        return [*characters, self.closing_button(_("Back"))]

    def _paint(
        self, paint: Paint, kind: Chosen, own: bool, canvas: Canvas, at: complex, hot: bool
    ) -> None:
        canvas.stamp(pieces.plate(canvas.px(_PITCH - 16), paint), at)
        self._pictures.draw_character(canvas.inset(at, 2.6 if hot else 2.3), paint, kind, 0)
        if own:
            draw_tick(canvas, at + 56 - 56j)

    def _choose(self, colour: str, kind: Chosen) -> None:
        self._lineup.paint(self._seat, colour)
        seat = self._lineup.seats[self._seat]
        extras = {**seat.extras, **look_keys({**look_of(seat.extras), **kind})}
        self._lineup.seats[self._seat] = replace(seat, extras=extras)
        self.back()
