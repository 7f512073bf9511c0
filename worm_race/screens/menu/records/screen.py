"""The records: an open book, with the family on one page and one person on the other."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from sprites.palette import FELT, SOFT_INK
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.photos import Photo
from worm_race.engine.targets import Target
from worm_race.engine.widgets import back_button
from worm_race.screens.learn.booklet import LEFT_PAGE, RIGHT_PAGE, Booklet
from worm_race.screens.menu import opening
from worm_race.screens.menu.emblems import draw_lid
from worm_race.screens.menu.reading import ReadingScene
from worm_race.screens.menu.records.family import FamilyPage
from worm_race.screens.menu.records.person import PersonPage
from worm_race.storage.records import Record, Result, records, trophies, with_first_tries
from worm_race.tables.catalogue import ENTRIES
from worm_race.tables.cups import draw_entrant, draw_trophy
from worm_race.words import _


class RecordsScreen(ReadingScene):
    """The scene with the book. While that is empty, it offers the games."""

    def __init__(self, stage: App, set_up: Callable[[str], None]) -> None:
        super().__init__(stage)
        self._set_up, self._book = set_up, Booklet(FELT)
        self._family = FamilyPage(self._choose)
        self._person = PersonPage(self._replay, stage.home.reviews)
        self._reviewed = stage.home.reviews.added
        self.records: list[Record] = []
        self._key = ""
        self.uncovered()

    @property
    def input_context(self) -> Hashable:
        return self.reading

    @property
    def chosen(self) -> Record | None:
        return min(self.records, key=lambda one: one.person.key != self._key, default=None)

    def uncovered(self) -> None:
        listings = [] if self.reading else with_first_tries(self.library)
        self.records = records(listings)
        self._family.show(self.records, trophies(listings))
        self.arrange()

    def update(self, seconds: float) -> bool:
        reviewed, self._reviewed = self._reviewed, self.stage.home.reviews.added
        return super().update(seconds) or reviewed != self._reviewed

    def arrange(self) -> None:
        self._book.arrange(self.stage.canvas.box)
        self._family.arrange(self._book.page(LEFT_PAGE))
        self._person.arrange(self._book.page(RIGHT_PAGE))

    def targets(self) -> list[Target]:
        back = back_button("close", self.back)
        if chosen := self.chosen:
            return [back, *self._family.widgets(chosen), *self._person.widgets(chosen)]
        return [back] if self.reading else [back, *self._games()]

    def draw(self, canvas: Canvas) -> None:
        self._book.draw(canvas)
        if chosen := self.chosen:
            self._family.draw(canvas, chosen)
            self._person.draw(canvas, chosen)
            return
        page = self._book.page(LEFT_PAGE)
        at, title = middle(page), Style(44, FELT, bold=True)
        canvas.text(_("Records"), complex(*page.midtop) + 44j, title, CENTRE, page.width)
        draw_trophy(canvas, at - 30j, 300)
        for colour, off in [("red", -160 + 64j), ("blue", 160 + 64j), ("yellow", -152j)]:
            draw_entrant(canvas, colour, at + off, 96)
        words = _("Finish a match, and its result is here.")
        words = _("Counting your matches…") if self.reading else words
        canvas.paragraph(words, box_at(at + 176j, page.width, 80), Style(28, bold=True), CENTRE)
        note = _("Finished matches count under each person's name. Practice does not.")
        canvas.paragraph(note, box_at(at + 256j, page.width - 60, 70), Style(19, SOFT_INK), CENTRE)

    def _games(self) -> list[Photo]:
        page = self._book.page(RIGHT_PAGE)
        pitch = page.height / len(ENTRIES)
        return [
            Photo(
                name=game,
                picture=partial(draw_lid, game),
                label=_("Play {game}").format(game=entry.title),
                press=partial(self._set_up, game),
                box=FRect(page.left, page.top + pitch * row, page.width, pitch).inflate(-170, -14),
            )
            for row, (game, entry) in enumerate(ENTRIES.items())
        ]

    def _choose(self, record: Record) -> None:
        self._key = record.person.key
        self._person.rewind()

    def _replay(self, best: Result) -> None:
        opening.replay_saved(self.stage, best.listing, best.seat)
