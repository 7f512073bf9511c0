"""Changing who sits where in the middle of a match, or before one from a position."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from games.match import Match, Seat
from games.tuples import replaced
from sprites.palette import BEECH
from worm_race.engine.canvas import CENTRE, LEFT, Canvas
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.stage import Stage
from worm_race.engine.switches import draw_groove, place_options
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_row
from worm_race.screens.dialogs.cast import Cast
from worm_race.screens.dialogs.seat_rows import draw_advice, name_field, player_options
from worm_race.words import N_, _
from worm_race.words.seats import COLOURS, namesakes, seat_colours

_ROW = 68


class PlayersDialog(Dialog):
    """The dialog for reseating. Nothing changes until it closes, so a slip can be taken back."""

    heading = N_("Who is playing?")

    def __init__(
        self, stage: Stage, behind: Behind, match: Match, reseat: Callable[[tuple[Seat, ...]], None]
    ) -> None:
        super().__init__(stage, behind)
        self._game, self._seats, self._reseat = match.game, match.seats, reseat
        self._colours = seat_colours(match.game.name, match.seats)
        self._old_namesakes = namesakes(match.game.name, match.seats)
        self._cast = Cast.of(match)
        self.size = (1060, 226 + _ROW * len(match.seats))

    def targets(self) -> list[Target]:
        canvas, widgets = self.stage.canvas, list[Target]()
        for index, seat in enumerate(self._seats):
            change = partial(self._change, index)
            blank = _(COLOURS[self._game.name][self._colours[index]])
            name = name_field(self.stage, index + 1, seat, blank, change, index in self._namesakes)
            place_row(canvas, [name], self._start(index) + 42, LEFT)
            options = player_options(self._game, index + 1, seat, change)
            place_options(options, self._groove(index))
            widgets += [name, *options]
        return [*widgets, *self.buttons()]

    def buttons(self) -> list[Button]:
        close = self.closing_button(_("Play on"))
        close.enabled = not self._namesakes
        return [close]

    def advice(self) -> str:
        return _("If a seat changes hands, the match is practice and is left out of the records.")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_advice(canvas, self.box, self.advice(), self._namesakes)
        for index in range(len(self._seats)):
            self._cast.draw(canvas, index, self._start(index))
            draw_groove(canvas, self._groove(index))

    def back(self) -> None:
        if not self._namesakes:
            self.stage.pop()
            self._reseat(self._seats)

    @property
    def _namesakes(self) -> dict[int, str]:
        """Those that a file came with may play on as they are."""
        found = namesakes(self._game.name, self._seats)
        return {} if found.items() <= self._old_namesakes.items() else found

    def _start(self, index: int) -> complex:
        return complex(*self.box.topleft) + 64 + (156 + _ROW * index) * 1j

    def _groove(self, index: int) -> FRect:
        left = (at := self._start(index)).real + 326
        return FRect(left, at.imag - 27, self.box.right - 36 - left, 54)

    def _change(self, index: int, seat: Seat) -> None:
        self._seats = replaced(self._seats, index, seat)


class StartDialog(PlayersDialog):
    """The players' dialog before a match, which starts only if its button is pressed."""

    def buttons(self) -> list[Button]:
        back = Button(name="back", label=_("Back"), press=self.back, colour=BEECH)
        start = Button(name="start", label=_("Start the game"), press=super().back, main=True)
        start.enabled = not self._namesakes
        place_row(self.stage.canvas, [back, start], complex(*self.box.midbottom) - 50j, CENTRE)
        return [back, start]

    def advice(self) -> str:
        return _("A race from a position is practice, and is left out of the records.")

    def back(self) -> None:
        self.stage.pop()
