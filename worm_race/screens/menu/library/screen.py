"""The library: every saved match as a photograph of its table, and those that were deleted."""

from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path

from pygame import FRect

from sprites.palette import PAPER, SOFT_INK
from worm_race.engine.app import App
from worm_race.engine.camera import draw_bare_table
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.pages import Pages
from worm_race.engine.photos import Photo, draw_felt
from worm_race.engine.scroll import Scroll
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Token, back_button
from worm_race.screens.menu import opening
from worm_race.screens.menu.library import card
from worm_race.screens.menu.library.filters import Filters
from worm_race.screens.menu.library.photographs import Marks, Photographs
from worm_race.screens.menu.reading import AT_ONCE, ReadingScene
from worm_race.storage.files import export_folder
from worm_race.storage.library import Listing, superseded
from worm_race.tables.cups import draw_entrant
from worm_race.words import _
from worm_race.words.phrases import printable

_TITLE, _GAMES, _PEOPLE = FRect(76, 9, 276, 56), FRect(364, 10, 534, 54), FRect(16, 72, 882, 50)
_FELT, _PHOTO, _ACROSS = FRect(16, 130, 882, 520), FRect(16, 146, 284, 238), 3
_PAGES, _FOOT = 125 + 684j, FRect(250, 657, 320, 54)
_CARD, _TOLD = FRect(914, 10, 354, 700), FRect(928, 24, 326, 462)
_MAIN, _LESSER = FRect(928, 496, 326, 74), FRect(928, 578, 159, 56)


class LibraryScreen(ReadingScene):
    """The scene with a page of matches, and a card about the one that is chosen."""

    def __init__(self, stage: App) -> None:
        super().__init__(stage)
        self._pages, self._scroll = Pages(2 * _ACROSS), Scroll()
        self._filters = Filters(self._filter_anew)
        self.photographs = Photographs(stage, _PHOTO.size)
        self._bin = self._unbegun = False
        self._chosen: Path | None = None
        self._deleted: Listing | None = None
        """The last one, which one press brings back."""
        self.uncovered()

    @property
    def input_context(self) -> Hashable:
        return self._bin, self._deleted  # another match comes under the pointer

    @property
    def legend_at(self) -> complex:
        return complex(*self.placed(_FELT).midbottom) - 5j

    def uncovered(self) -> None:
        partly = self.reading and not self._bin
        self._all = self.library.latest(AT_ONCE) if partly else self.library.listings(self._bin)
        self._superseded = superseded(self._all)
        self._filters.offer([one for one in self._all if self._bin or one.progress.begun])
        self._filter()

    def update(self, seconds: float) -> bool:
        if self.stage.fading:  # which the work would make jerky
            return True
        page = [listing for _number, listing in self._pages.of(self.listings)]
        return self.photographs.update(page) | super().update(seconds)

    def zoom(self, factor: float, at: complex) -> None:
        self._pages.turn(self._scroll.steps(factor))

    def back(self) -> None:
        if self._bin:
            self._show(deleted=False)
        else:
            super().back()

    def targets(self) -> list[Target]:
        place, chosen, photos = self.placed, self._choice(), list[Photo]()
        actions = self._actions(*chosen) if chosen else []
        for index, (number, listing) in enumerate(self._pages.of(self.listings)):
            is_chosen = chosen is not None and number == chosen[0]
            opens, copy = is_chosen and not self._bin, listing.path in self._superseded
            marks = Marks(self._filters.faces(listing), copy, opens)
            photo = self.photographs.photo(f"match {number}", listing, marks)
            photo.box, photo.chosen = self._place_of(index), is_chosen
            photo.press = actions[0].press if opens else partial(self._choose, listing)
            photos.append(photo)
        filters = [*self._filters.games(place(_GAMES)), *self._filters.people(place(_PEOPLE))]
        pages = self._pages.buttons(self.stage.canvas, self.origin + _PAGES)
        return [back_button("close", self.back), *filters, *photos, *actions, *pages, *self._foot()]

    def draw(self, canvas: Canvas) -> None:
        place = self.placed
        draw_bare_table(canvas)
        draw_felt(canvas, place(_FELT).top, _FELT.height)
        canvas.chrome("card", title := place(_TITLE), 27)
        words = _("Deleted matches") if self._bin else _("Saved matches")
        canvas.text(words, middle(title), Style(26, bold=True), CENTRE, title.width - 28)
        if len(self.listings) > 2 * _ACROSS:
            canvas.panel(box_at(self.origin + _PAGES, 218, 52), PAPER, 26, lift=1)
        canvas.panel(place(_CARD), PAPER, 20, lift=4)
        if chosen := self._choice():
            copy, faces = chosen[1].path in self._superseded, self._filters.faces(chosen[1])
            card.draw_card(canvas, place(_TOLD), chosen[1], copy, faces)
        else:
            self._draw_nothing(canvas)
        self._pages.draw(canvas, self.origin + _PAGES)

    def _place_of(self, index: int) -> FRect:
        row, column = divmod(index, _ACROSS)
        return self.placed(_PHOTO.move(299 * column, 250 * row))

    def _choice(self) -> tuple[int, Listing] | None:
        """With its number. It is always on the page that is open."""
        page = self._pages.of(self.listings)
        return min(page, key=lambda one: one[1].path != self._chosen, default=None)

    def _filter(self) -> None:
        passed = list(filter(self._filters.passes, self._all))
        begun = [one for one in passed if self._bin or one.progress.begun]
        self.listings, self._hidden = passed if self._unbegun else begun, len(passed) - len(begun)

    def _filter_anew(self) -> None:
        self._pages.page, self._chosen = 0, None
        self._filter()

    def _draw_nothing(self, canvas: Canvas) -> None:
        for index in range(2 * _ACROSS):
            canvas.panel(self._place_of(index), PAPER, 12, opacity=0.08)
        words = _("Every match that you play is saved here.")
        words = _("Nothing is here.") if self._bin or self._filters.active else words
        box = self.placed(_TOLD)
        draw_entrant(canvas, "green", middle(box) + 20j, 150)
        under = box_at(complex(*box.midbottom), box.width, 160)
        canvas.paragraph(words, under, Style(24, SOFT_INK, bold=True), CENTRE)

    def _actions(self, number: int, listing: Listing) -> list[Token]:
        """The main one first."""

        def token(name: str, sign: str, label: str, act: Callable[[Listing], None]) -> Token:
            press = partial(act, listing)
            return Token(name=f"{name} {number}", sign=sign, label=label, press=press, letters=19)

        app = self.stage
        tokens = [token("restore", "undo", _("Bring back"), self._restore)]
        if not self._bin:
            resume = token("resume", "play", _("Resume"), partial(opening.resume, app))
            review = token("review", "bulb", _("Review"), partial(opening.review_saved, app))
            tokens = [
                *([] if listing.stamp.winners else [resume]),
                token("replay", "film", _("Replay"), partial(opening.replay_saved, app)),
                *([review] if listing.start.game.advises and listing.progress.begun else []),
                token("export", "page", _("Export"), self._export),
                token("delete", "bin", _("Delete"), self._delete),
            ]
        main, *lesser = tokens
        main.box, main.main, main.letters = self.placed(_MAIN), True, 28
        for index, one in enumerate(lesser, len(lesser) % 2):
            one.box = self.placed(_LESSER.move(167 * (index % 2), 63 * (index // 2)))
        if len(lesser) % 2:
            lesser[0].box.union_ip(self.placed(_LESSER))
        return tokens

    def _foot(self) -> list[Token]:
        """The ways to the matches that are not shown."""
        left, right, tokens = self.placed(_FOOT), self.placed(_FOOT.move(328, 0)), []
        if self._deleted:
            undo = Token(name="undo", sign="undo", label=_("Undo delete"), shortcut="undo")
            undo.press, undo.box = partial(self._restore, self._deleted), left
            tokens.append(undo)
        elif self._hidden:
            label = _("Hide those not begun") if self._unbegun else _("Show those not begun: {n}")
            toggle = Token(name="not begun", sign="eye", label=label.format(n=self._hidden))
            toggle.press, toggle.box = self._toggle_unbegun, left
            tokens.append(toggle)
        if not self._bin:
            bin = Token(name="bin", sign="bin", label=_("Deleted matches"), box=right)
            bin.press = partial(self._show, deleted=True)
            tokens.append(bin)
        return tokens

    def _choose(self, listing: Listing) -> None:
        self._chosen = listing.path

    def _toggle_unbegun(self) -> None:
        self._unbegun = not self._unbegun
        self._filter_anew()

    def _show(self, deleted: bool) -> None:
        self._bin, self._pages.page, self._deleted = deleted, 0, None
        self._filters = Filters(self._filter_anew)
        self.uncovered()

    def _export(self, listing: Listing) -> None:
        folder = export_folder(self.stage.home.folder)
        with self.stage.writing_to(folder):
            path = self.library.export(listing, folder)
            self.stage.mention(_("A copy is in {path}.").format(path=printable(str(path))))

    def _delete(self, listing: Listing) -> None:
        """The next takes its place, and is chosen."""
        following = self.listings[self.listings.index(listing) + 1 :]
        with self.stage.writing_to(self.library.bin):
            self._deleted = self.library.delete(listing)
            self._chosen = following[0].path if following else None
        self.uncovered()

    def _restore(self, listing: Listing) -> None:
        with self.stage.writing_to(self.library.folder):
            self._chosen, self._deleted = self.library.restore(listing).path, None
        self.uncovered()
