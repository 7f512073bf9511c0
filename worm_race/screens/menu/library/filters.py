"""The library's filters: a row of games, and a row of people."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from pygame import FRect

from sprites.palette import BEECH, WHITE, mix
from worm_race.engine.canvas import LEFT, Canvas, Style
from worm_race.engine.photos import draw_tick
from worm_race.engine.widgets import Token, Widget
from worm_race.screens.menu.emblems import draw_game, draw_person
from worm_race.storage.library import Listing
from worm_race.storage.people import Person, people, seated
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _

Faces = dict[int, Person]
"""The people in a match by their seats, as their filters show them."""
_GAP, _PEOPLE = 8, 5


@dataclass(kw_only=True, eq=False, repr=False)
class _Filter(Widget):
    """A token with a picture and a name, which is ticked while only its matches are shown."""

    label: str
    picture: Callable[[Canvas, complex, float], None]
    chosen: bool

    def draw(self, canvas: Canvas, hot: bool) -> None:
        box = self.box
        if self.chosen:
            canvas.chrome("mat-glow", box, 18)
        canvas.chrome("button", box, 24, mix(BEECH, WHITE, 1 if self.chosen else 0.4 * hot))
        self.picture(canvas, complex(*box.midleft) + 28 - 1j, 33)
        words = FRect(box.left + 52, box.top + 2, box.width - 62, box.height - 7)
        canvas.paragraph(self.label, words, Style(18, bold=True, grows=False), LEFT)
        if self.chosen:
            draw_tick(canvas.inset(complex(*box.topright) - 8 + 6j, 0.7), 0)


class Filters:
    """Which game's and which person's matches are shown. With none chosen, all are."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._people: dict[str, Person] = {}
        self._game = self._person = ""
        self._first = 0

    @property
    def active(self) -> bool:
        return bool(self._game or self._person)

    def offer(self, listings: Sequence[Listing]) -> None:
        """The people who are in them."""
        self._people = found = people(listings)
        self._person = self._person if self._person in found else ""
        self._first = self._first if self._first < len(found) else 0

    def faces(self, listing: Listing) -> Faces:
        known, sitters = self._people, seated(listing.start)
        return {seat: known[one.key] for seat, one in sitters.items() if one.key in known}

    def passes(self, listing: Listing) -> bool:
        start, key = listing.start, self._person
        if self._game not in ("", start.game.name):
            return False
        return not key or any(one.key == key for one in seated(start).values())

    def games(self, row: FRect) -> list[Widget]:
        tokens: list[Widget] = [
            _Filter(
                name=f"game {game}",
                label=entry.title,
                picture=partial(draw_game, game),
                chosen=game == self._game,
                press=partial(self._choose, "" if game == self._game else game, self._person),
            )
            for game, entry in ENTRIES.items()
        ]
        return _placed(tokens, row, len(tokens))

    def people(self, row: FRect) -> list[Widget]:
        first, room = self._first, _PEOPLE - (len(self._people) > _PEOPLE)
        tokens: list[Widget] = [
            _Filter(
                name=f"person {number}",
                label=one.name,
                picture=partial(draw_person, one),
                chosen=one.key == self._person,
                press=partial(self._choose, self._game, "" if one.key == self._person else one.key),
            )
            for number, one in islice(enumerate(self._people.values(), 1), first, first + room)
        ]
        if room == _PEOPLE:
            return _placed(tokens, row, _PEOPLE)
        more = Token(name="more people", sign="next", label=_("More"), press=self._show_more)
        return [*_placed(tokens, row, _PEOPLE), *_placed([more], row, _PEOPLE, room)]

    def _show_more(self) -> None:
        """Nobody who is out of sight stays chosen."""
        first = self._first + _PEOPLE - 1
        self._first = first if first < len(self._people) else 0
        self._choose(self._game, "")

    def _choose(self, game: str, person: str) -> None:
        self._game, self._person = game, person
        self._changed()


def _placed(tokens: list[Widget], row: FRect, places: int, first: int = 0) -> list[Widget]:
    pitch = (row.width + _GAP) / places
    for number, token in enumerate(tokens, first):
        token.box = FRect(row.left + pitch * number, row.top, pitch - _GAP, row.height)
    return tokens
