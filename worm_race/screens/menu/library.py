"""The library: every saved match, and those that were deleted."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import FRect

from games.players import is_computer
from sprites.palette import PAPER, SAND, SOFT_INK, mix
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.pages import Pages
from worm_race.engine.scroll import Scroll
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_row
from worm_race.screens.menu import opening
from worm_race.storage.files import export_folder
from worm_race.storage.library import Listing, superseded
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _, ngettext
from worm_race.words.faults import cant_write
from worm_race.words.phrases import all_of, day, printable
from worm_race.words.seats import player_name, seat_names

_ROW = 66


class LibraryScreen(Dialog):
    """The dialog that lists saved matches."""

    size = (1240, 696)

    def __init__(self, app: App, behind: Behind) -> None:
        super().__init__(app, behind)
        self._app, self._library = app, app.home.library
        self._pages, self._scroll = Pages(8), Scroll()
        self._bin = False
        self._deleted: Listing | None = None
        """The last one, which one press brings back."""
        self.listings: list[Listing] = []
        self.uncovered()

    @property
    def input_context(self) -> Hashable:
        return self._bin, len(self.listings)  # another match comes under the pointer

    def title(self) -> str:
        return _("Deleted matches") if self._bin else _("Saved matches")

    def uncovered(self) -> None:
        self.listings = self._library.listings(self._bin)
        self._superseded = superseded(self.listings)

    def zoom(self, factor: float, at: complex) -> None:
        self._pages.turn(self._scroll.steps(factor))

    def back(self) -> None:
        if self._bin:
            self._show(deleted=False)
        else:
            super().back()

    def targets(self) -> list[Target]:
        canvas, box, buttons = self.stage.canvas, self.box, list[Button]()
        for row, (number, listing) in enumerate(self._pages.of(self.listings)):
            actions = [
                Button(
                    name=f"{name} {number}", label=label, press=partial(act, listing), colour=SAND
                )
                for name, label, act in self._actions(listing)
            ]
            place_row(canvas, actions, complex(*self._row(row).midright) - 6, RIGHT, gap=6)
            buttons += actions
        left = [Button(name="close", label=_("Back"), press=self.back, colour=SAND)]
        right = []
        if self._deleted:
            undo = partial(self._restore, self._deleted)
            right.append(Button(name="undo", label=_("Undo delete"), press=undo, shortcut="undo"))
        if not self._bin:
            show = partial(self._show, deleted=True)
            right.append(Button(name="bin", label=_("Deleted matches"), press=show, colour=SAND))
        place_row(canvas, left, complex(*box.bottomleft) + 24 - 44j, LEFT)
        place_row(canvas, right, complex(*box.bottomright) - 24 - 44j, RIGHT)
        return [*buttons, *left, *self._pages.buttons(canvas, self._foot), *right]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for row, (_number, listing) in enumerate(self._pages.of(self.listings)):
            _draw_listing(canvas, self._row(row), listing, listing.path in self._superseded)
        self._pages.draw(canvas, self._foot)
        if not self.listings:
            empty = (
                _("Nothing is here.")
                if self._bin
                else _("Every match that you play is saved here.")
            )
            canvas.text(empty, complex(*self.box.center), Style(22, SOFT_INK), CENTRE, 1000)

    @property
    def _foot(self) -> complex:
        return complex(*self.box.midbottom) - 140 - 44j

    def _row(self, row: int) -> FRect:
        return FRect(
            self.box.left + 24, self.box.top + 84 + _ROW * row, self.box.width - 48, _ROW - 4
        )

    def _actions(self, listing: Listing) -> list[tuple[str, str, Callable[[Listing], None]]]:
        if self._bin:
            return [("restore", _("Bring back"), self._restore)]
        resume = [("resume", _("Resume"), partial(opening.resume, self._app))]
        return [
            *([] if listing.stamp.winners else resume),
            ("replay", _("Replay"), partial(opening.replay_saved, self._app)),
            ("export", _("Export"), self._export),
            ("delete", _("Delete"), self._delete),
        ]

    def _show(self, deleted: bool) -> None:
        self._bin, self._pages.page, self._deleted = deleted, 0, None
        self.uncovered()

    def _export(self, listing: Listing) -> None:
        folder = export_folder(self._app.home.folder)
        try:
            path = self._library.export(listing, folder)
            self._app.mention(_("A copy is in {path}.").format(path=printable(str(path))))
        except OSError as error:
            self._complain(folder, error)

    def _delete(self, listing: Listing) -> None:
        try:
            self._deleted = self._library.delete(listing)
        except OSError as error:
            self._complain(self._library.bin, error)
        self.uncovered()

    def _restore(self, listing: Listing) -> None:
        try:
            self._library.restore(listing)
            self._deleted = None
        except OSError as error:
            self._complain(self._library.folder, error)
        self.uncovered()

    def _complain(self, folder: object, error: OSError) -> None:
        self._app.tell(cant_write(folder, error))


def _draw_listing(canvas: Canvas, box: FRect, listing: Listing, copy: bool) -> None:
    start, stamp, names = listing.start, listing.stamp, seat_names(listing.start)
    canvas.panel(box, mix(PAPER, SAND, 0.35), 16)
    at, strong, soft = (
        complex(box.left + 18, box.centery),
        Style(19, bold=True),
        Style(17, SOFT_INK),
    )
    canvas.text(ENTRIES[start.game.name].title, at - 12j, strong, room=160)
    canvas.text(f"{day(stamp.date)} {stamp.date.astimezone():%H:%M}", at + 13j, soft, room=160)
    result = _result(listing, names)
    if copy:
        result = _("{result} (an earlier copy)").format(result=result)
    elif stamp.practice:
        result = _("{result} (practice)").format(result=result)
    elif stamp.hinted:
        result = _("{result} (hints were used)").format(result=result)
    names = [
        f"{name} ({player_name(seat.player)})" if is_computer(start, index) else name
        for index, (name, seat) in enumerate(zip(names, start.seats, strict=True))
    ]
    if stamp.scores:
        names = [f"{name}: {score}" for name, score in zip(names, stamp.scores, strict=True)]
    canvas.text(result, at + 176 - 12j, strong, room=470)
    canvas.text(", ".join(names), at + 176 + 13j, soft, room=470)


def _result(listing: Listing, names: list[str]) -> str:
    winners = [names[number - 1] for number in listing.stamp.winners]
    if not winners:
        return _("Not finished")
    if len(names) == 1:
        return _("Finished")
    return ngettext("{who} won", "{who} shared the win", len(winners)).format(who=all_of(winners))
