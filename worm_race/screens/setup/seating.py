"""What the set-up of a match and of a cup share: seats round a table, and pictures to pick from."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from games.head_start import KEY
from sprites import pieces
from sprites.icons import icon
from sprites.palette import BEECH, INK, PAINTS, PAPER, SOFT_ALARM, WHITE, mix
from worm_race.engine.app import App
from worm_race.engine.camera import draw_bare_table
from worm_race.engine.canvas import CENTRE, SCREEN, Canvas, Style
from worm_race.engine.geometry import box_at
from worm_race.engine.photos import Photo, draw_felt, place_photos
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Painted, Token, Widget, back_button
from worm_race.phones.host import Hosting
from worm_race.phones.party import Party
from worm_race.screens.dialogs.phones import JOIN, invite
from worm_race.screens.setup import mat
from worm_race.screens.setup.host import LineupHost
from worm_race.screens.setup.lineup import Lineup, known_people
from worm_race.storage.settings import SeatChoices
from worm_race.words import _
from worm_race.words.phrases import name_key, printable
from worm_race.words.seats import COLOURS, LONGEST_NAME

_MATS = [(222, 12), (574, 12), (926, 12), (18, 490), (370, 490)]
_FELT, _PHOTOS, _ADVICE = (244, 232), 640 + 348j, 640 + 454j
_COVER, _PHONES = FRect(18, 76, 188, 154), FRect(72, 8, 144, 58)
_GUESTS, _GUEST = (3, 2), FRect(722, 488, 174, 50)


class Seating(Scene, Hosting):
    """The scene in which people take their seats, and from which they start."""

    stage: App

    def __init__(self, stage: App, lineup: Lineup, teaching: bool = False) -> None:
        """In `teaching`, one person will play every seat."""
        super().__init__(stage)
        self.lineup, self.teaching = lineup, teaching
        self.chosen: dict[str, Any] = {}
        """Changed in place, since the phones and the dialogs share it."""
        if lineup.entry.takes_phones and not teaching:
            self.host = LineupHost(lineup, self.chosen)
            Party.of(stage).forget_strangers(self.host)
        self._known, self._page = known_people(stage.settings), 0

    @abstractmethod
    def cover(self, box: FRect) -> Widget:
        """What says at a glance what is being set up."""

    @abstractmethod
    def photos(self) -> list[Photo]:
        """Those on the felt."""

    @abstractmethod
    def advice(self) -> str:
        """Under them, when there is nothing more pressing to say."""

    @abstractmethod
    def lowered(self) -> str:
        """The news, if there is any, that a head start does not fit."""

    @abstractmethod
    def start(self) -> None: ...

    @property
    def ready(self) -> bool:
        return not self.lineup.namesakes

    def fitting(self) -> Sequence[int]:
        """As much of each head start as fits."""
        return self.lineup.head_starts

    def more(self) -> list[Widget]:
        """At most one button, beside Start."""
        return []

    def head_start_advice(self) -> str:
        return _(self.lineup.entry.pictures.head_start)

    @property
    def input_context(self) -> Hashable:
        return len(self.lineup.seats)  # the mats move, and another's Remove comes under the pointer

    @property
    def advised(self) -> str:
        return "start"

    def targets(self) -> list[Target]:
        place, lineup = self.placed, self.lineup
        back = back_button("back", self.back)
        seats = [widget for one in self._mats() for widget in one.widgets()]
        if (count := len(lineup.seats)) < lineup.counts[-1]:
            box = place(FRect(_MATS[count], mat.SIZE))
            spare = next(
                one for one in COLOURS[lineup.entry.game.name] if one not in lineup.colours
            )
            paint = partial(mat.paint_empty, box, PAINTS[spare])
            seats.append(Painted(name="add", box=box, paint=paint, press=lineup.add))
        place_photos(photos := self.photos(), self.origin + _PHOTOS, SCREEN[0] - 32)
        top = 608 if self._known else 548
        for button in (more := self.more()):
            button.box = place(FRect(722, top + 16, 200, 68))
        start = Token(name="start", sign="play", label=_("Start"), press=self.start, main=True)
        start.box, start.letters, start.enabled = place(FRect(936, top, 326, 100)), 40, self.ready
        corner = [back, *self._phones(), self.cover(place(_COVER))]
        return [*corner, *seats, *photos, *self._guests(), *more, start]

    def draw(self, canvas: Canvas) -> None:
        draw_bare_table(canvas)
        if len(self.lineup.seats) < len(_MATS) - 1:  # the last mat's place is free
            canvas.picture("table/biscuits", self.origin + 530 + 604j, 2.4)
        draw_felt(canvas, self.origin.imag + _FELT[0], _FELT[1])
        for one in self._mats():
            one.draw(canvas)
        warning = self._warning()
        style = Style(18, SOFT_ALARM if warning else PAPER, bold=bool(warning))
        words = warning or self._pointed_advice() or self.advice()
        canvas.text(words, self.origin + _ADVICE, style, CENTRE, SCREEN[0] - 32)

    def draw_over(self, canvas: Canvas) -> None:
        if self._warning() and (advice := self._pointed_advice()):  # its own line is taken
            canvas.tag(advice, self.origin + complex(_ADVICE.real, _FELT[0]))

    def _phones(self) -> list[Widget]:
        if not self.host:
            return []
        press = partial(invite, self.stage, self.draw_whole, self.host)
        box = self.placed(_PHONES)
        return [Token(name="phones", sign="phone", label=_(JOIN), press=press, box=box, letters=16)]

    def _mats(self) -> list[mat.PlaceMat]:
        offered = KEY in self.lineup.entry.game.open_options and not self.lineup.alone
        return [
            mat.PlaceMat(
                self.stage,
                self.draw_whole,
                self.lineup,
                index,
                self.placed(FRect(_MATS[index], mat.SIZE)),
                self.chosen,
                self.teaching,
                size if offered else None,
            )
            for index, size in enumerate(self.fitting())
        ]

    def _warning(self) -> str:
        lineup = self.lineup
        if namesakes := lineup.namesakes:
            twice = _("More than one player is called {name}. Give each a different name.")
            return twice.format(name=namesakes[min(namesakes)])
        return self.lowered()

    def _pointed_advice(self) -> str:
        name = self.stage.input.focus or self.stage.input.hot
        kind = name.partition(" ")[0]
        if kind in ("minus", "plus"):
            return self.head_start_advice()
        if any(guest.name == name and guest.enabled for guest in self._guests() if kind == "guest"):
            return _("Click to give this person a seat.")
        return _(mat.ADVICE[kind]) if kind in mat.ADVICE else ""

    def _guests(self) -> list[Widget]:
        """The people who have played before. Each keeps their place, seated or not."""
        (across, down), people = _GUESTS, self._known
        room = across * down - (len(people) > across * down)
        first, keys = self._page * room, (name_key(seat.name) for seat in self.lineup.seats)
        seated = dict(zip(keys, self.lineup.colours, strict=True))
        guests: list[Widget] = []
        for number, person in enumerate(people[first : first + room], first + 1):
            free = name_key(person.name) not in seated and self.lineup.vacancy is not None
            shown = replace(person, colour=seated.get(name_key(person.name), person.colour))
            paint, press = partial(_paint_guest, shown, free), partial(self.lineup.seat, person)
            guests.append(Painted(name=f"guest {number}", paint=paint, press=press, enabled=free))
        if len(people) > room:
            page = self._page + 1 if first + room < len(people) else 0
            turn = partial(setattr, self, "_page", page)
            guests.append(Token(name="more people", sign="next", label=_("More"), press=turn))
        for number, guest in enumerate(guests):
            row, column = divmod(room if guest.name == "more people" else number, across)
            guest.box = self.placed(_GUEST.move(183 * column, 56 * row))
        return guests


def _paint_guest(person: SeatChoices, free: bool, canvas: Canvas, at: complex, hot: bool) -> None:
    box = box_at(at, *_GUEST.size)
    if free:
        canvas.chrome("button", box, 24, mix(BEECH, WHITE, 0.4 * hot))
    else:
        canvas.panel(box.inflate(-2, -4), INK, 24, opacity=0.55)
    ink, spot = INK if free else PAPER, complex(box.left + 26, box.centery - 1)
    if paint := PAINTS.get(person.colour):
        canvas.stamp(pieces.bead(canvas.px(28), paint), spot)
    else:
        canvas.stamp(icon(canvas.px(24), "person", ink), spot)
    name = printable(person.name, LONGEST_NAME)
    canvas.text(name, spot + 21, Style(18, ink, bold=True), room=box.width - 58)
