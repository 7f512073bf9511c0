"""The calendar: a person's days and streak, and the way into any day's dice."""

from collections.abc import Callable, Hashable
from datetime import date
from functools import partial

from pygame import FRect

from games.challenge import KEY
from games.match import Match, Seat, new_seed
from sprites.palette import FELT, PAPER, SOFT_INK
from worm_race.engine.app import App
from worm_race.engine.camera import draw_bare_table
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.scene import Scene
from worm_race.engine.switches import Option, draw_groove, place_options
from worm_race.engine.targets import Target
from worm_race.engine.tilted import Tilted
from worm_race.engine.widgets import Token, back_button
from worm_race.screens.match.screen import play
from worm_race.screens.menu import opening
from worm_race.screens.menu.daily.days import ENTRY, Days, key_of
from worm_race.screens.menu.daily.month import Month
from worm_race.storage.challenges import as_counted, first_try, open_try, runs, streak
from worm_race.storage.stamp import today
from worm_race.tables.challenges import draw_flame, draw_leaf
from worm_race.words import _, ngettext
from worm_race.words.challenges import in_a_row
from worm_race.words.seats import seat_names

_PEOPLE, _OTHER = FRect(80, 10, 560, 54), FRect(650, 10, 186, 54)
_MONTH, _FELT = FRect(20, 80, 816, 622), FRect(856, 10, 408, 696)
_LEAF, _STREAK, _NOTE = 1060 + 158j, FRect(876, 304, 368, 96), FRect(880, 408, 360, 112)
_MAIN, _LESSER = FRect(880, 530, 360, 88), FRect(880, 628, 360, 58)
_MOST_PEOPLE = 4


class CalendarScreen(Scene):
    """The scene with a month on one side, and the chosen day's leaf on the other."""

    stage: App

    def __init__(self, stage: App, set_up: Callable[[str], None]) -> None:
        """`set_up` opens set-up with a code, for somebody who is not listed here."""
        super().__init__(stage)
        self._set_up, self.day, self._name = set_up, today(), ""
        self.uncovered()

    @property
    def input_context(self) -> Hashable:
        return self._days.reading

    def uncovered(self) -> None:
        self._days, self._names = Days(self.stage), list[str]()
        self._choose_person("")
        self.update(0)

    def update(self, seconds: float) -> bool:
        if (read := self._days.update()) and not self._days.reading:
            self._names = self._days.names()[:_MOST_PEOPLE]
            self._choose_person(self._names[0])
        return read

    def targets(self) -> list[Target]:
        back = back_button("close", self.back)
        if self._days.reading:
            return [back]
        people = [
            Option(
                name=f"person {number}",
                label=seat_names(self._match(name))[0],
                chosen=key_of(name) == key_of(self._name),
                press=partial(self._choose_person, name),
            )
            for number, name in enumerate(self._names, 1)
        ]
        place_options(people, self._groove)
        other = Token(name="other", label=_("Someone else"), letters=18)
        other.box = FRect(self._groove.move(10, 0).topright, _OTHER.size)
        other.press = lambda: self._set_up(self.day.isoformat())
        return [back, *people, other, *self._month().widgets(), *self._ways_on()]

    def draw(self, canvas: Canvas) -> None:
        place = self.placed
        draw_bare_table(canvas)
        self._month().draw(canvas)
        canvas.panel(place(_FELT), FELT, 22, lift=3)
        pad = Tilted(canvas, self.origin + _LEAF, -3, 1.62)
        draw_leaf(pad, self.day, _("Today's dice") if self.day == today() else "")
        if not self._days.reading:
            draw_groove(canvas, self._groove)
            self._draw_streak(canvas, place(_STREAK))
            canvas.paragraph(self.note, place(_NOTE), Style(20, PAPER), CENTRE)

    @property
    def note(self) -> str:
        """How the chosen day stands."""
        if self._open:
            return _("Your first try is waiting for you. It counts as far as it gets.")
        if self._first:
            stamp = as_counted(self._first).stamp
            [n] = stamp.scores
            if stamp.winners:
                return ngettext(
                    "You scored {n} point. Another try is practice.",
                    "You scored {n} points. Another try is practice.",
                    n,
                ).format(n=n)
            return ngettext(
                "Your first try stopped at {n} point. Another is practice.",
                "Your first try stopped at {n} points. Another is practice.",
                n,
            ).format(n=n)
        if self._met:
            return _("These dice have been seen here already, so a try is practice.")
        if self.day > today():
            return _("This day has not come yet.")
        if self.day < today():
            return _("Catch up! A past day counts like any other, and can mend your streak.")
        return _("Everyone gets the same dice today. Your first try counts, from its first roll.")

    def _choose_person(self, name: str) -> None:
        self._name, self.played = name, self._days.of(name)
        self._choose_day(self.day)

    def _choose_day(self, day: date) -> None:
        tries = self.stage.home.library.tries(self._match(self._name, day))
        self.day, self._met, self._open = day, bool(tries), open_try(tries)
        self._first = first_try(tries)

    def _match(self, name: str, day: date | None = None) -> Match:
        return Match(ENTRY.game, [Seat(name=name)], {KEY: (day or self.day).isoformat()})

    def _ways_on(self) -> list[Token]:
        label = _("Play on") if self._open else _("Practise") if self._met else _("Play")
        main = Token(name="play", sign="play", label=label, press=self._play, main=True)
        main.box, main.letters = self.placed(_MAIN), 36
        main.enabled = self.day <= today() or self._met
        if not ((first := self._first) and first.stamp.winners and not first.stamp.practice):
            return [main]
        result = Token(name="result", sign="trophy", label=_("See the result"))
        result.box, result.press = self.placed(_LESSER), lambda: opening.resume(self.stage, first)
        return [main, result]

    def _play(self) -> None:
        match = self._match(self._name)
        match.seed = new_seed()
        play(self.stage, match)

    def _month(self) -> Month:
        return Month(self.placed(_MONTH), self.day, today(), self.played, self._choose_day)

    def _draw_streak(self, canvas: Canvas, box: FRect) -> None:
        days, longest = streak(self.played, today()), max(map(len, runs(self.played)), default=0)
        canvas.chrome("card", box, 27)
        draw_flame(canvas, complex(*box.midleft) + 52 - 2j, 64, lit=bool(days))
        at, room = complex(*box.midleft) + 96, box.width - 114
        title = in_a_row(days) if days else _("Start a streak!")
        under = _("Longest: {n}").format(n=longest) if longest else _("Play a little every day.")
        canvas.text(title, at - 14j, Style(28, bold=True), room=room)
        canvas.text(under, at + 19j, Style(18, SOFT_INK), room=room)

    @property
    def _groove(self) -> FRect:
        return FRect(self.placed(_PEOPLE).topleft, (min(_PEOPLE.width, 190 * len(self._names)), 54))
