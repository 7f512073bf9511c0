"""Each player's games, wins and best sheets."""

from functools import partial

from pygame import FRect

from sprites.palette import INK, SAND, SOFT_INK, STONE
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.pages import Pages
from worm_race.engine.plot import Plot
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, choice, place_column, place_row
from worm_race.screens.menu import opening
from worm_race.storage.records import Record, Score, records
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _, ngettext
from worm_race.words.phrases import day

_HEADING, _TEXT, _SOFT = Style(21, bold=True), Style(20), Style(18, SOFT_INK)
_BEST = 5


class RecordsScreen(Dialog):
    """The dialog that shows one person's record at a time."""

    size = (1240, 696)

    def __init__(self, app: App, behind: Behind) -> None:
        super().__init__(app, behind)
        self._app = app
        self._pages = Pages(7)
        self.records: list[Record] = []
        self._chosen = 0
        self.uncovered()

    def title(self) -> str:
        return _("Records")

    def uncovered(self) -> None:
        self.records = records(self._app.home.library.listings())
        self._chosen = min(self._chosen, max(0, len(self.records) - 1))

    def targets(self) -> list[Target]:
        canvas, corner = self.stage.canvas, complex(*self.box.topleft)
        names = [
            choice(
                f"player {n}",
                one.name,
                n - 1 == self._chosen,
                partial(setattr, self, "_chosen", n - 1),
            )
            for n, one in self._pages.of(self.records)
        ]
        place_column(names, corner + 144 + 92j, 240, gap=8)
        best = [
            Button(
                name=f"best {number}",
                label=_sheet_label(score),
                press=partial(opening.replay_saved, self._app, score.listing, score.seat),
                colour=SAND,
            )
            for number, score in enumerate(self._best, 1)
        ]
        place_column(best, corner + 1030 + 304j, 360, gap=6)
        back = Button(name="close", label=_("Back"), press=self.back, colour=SAND)
        place_row(canvas, [back], complex(*self.box.bottomleft) + 24 - 44j, LEFT)
        return [*names, *self._pages.buttons(canvas, corner + 144 + 560j), *best, back]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        corner = complex(*self.box.topleft)
        note = _("Finished matches count under each person's name. Practice does not.")
        canvas.text(note, complex(*self.box.bottomright) - 30 - 44j, _SOFT, RIGHT, 1000)
        self._pages.draw(canvas, corner + 144 + 560j)
        if not self.records:
            empty = _("Finish a match, and its result is here.")
            canvas.text(empty, complex(*self.box.center), Style(22, SOFT_INK), CENTRE, 1000)
            return
        record, pitch = self.records[self._chosen], 915 / len(ENTRIES)
        for column, (game, entry) in enumerate(ENTRIES.items()):
            at = corner + 297.5 + pitch * (column + 0.5) + 116j
            games, wins = record.games[game], record.wins[game]
            canvas.panel(FRect(at.real - pitch / 2 + 6.5, at.imag - 24, pitch - 13, 140), SAND, 18)
            canvas.text(entry.title, at + 4j, _HEADING, CENTRE, pitch - 35)
            won = ngettext("{n} win", "{n} wins", wins).format(n=wins)
            if hinted := record.hinted[game]:
                won += ", " + ngettext("hints in {n} game", "hints in {n} games", hinted).format(
                    n=hinted
                )
            canvas.text(won, at + 90j, _TEXT, CENTRE, pitch - 35)
            played = ngettext("{n} game", "{n} games", games).format(n=games)
            canvas.text(played, at + 48j, Style(36, bold=True), CENTRE, pitch - 35)
        if scores := self._scores:
            title = _("{game} scores").format(game=ENTRIES[scores[0].listing.start.game.name].title)
            canvas.text(title, corner + 304 + 276j, _HEADING, room=500)
            canvas.text(_("Best sheets"), corner + 1030 + 276j, _HEADING, CENTRE, 360)
            box = FRect(self.box.left + 346, self.box.top + 316, 470, 250)
            _draw_scores(canvas, box, scores)

    @property
    def _scores(self) -> list[Score]:
        """In the game for points that the person played last."""
        scores = self.records[self._chosen].scores if self.records else []
        return [one for one in scores if one.listing.start.game is scores[-1].listing.start.game]

    @property
    def _best(self) -> list[Score]:
        return sorted(self._scores, key=lambda score: -score.points)[:_BEST]


def _sheet_label(score: Score) -> str:
    """Fewer seats play more rounds, and so score more."""
    seats = len(score.listing.start.seats)
    company = ngettext("{n} player", "{n} players", seats).format(n=seats)
    company += ", " + _("with hints") if score.listing.stamp.had_hints(score.seat) else ""
    return f"{score.points} · {company} · {day(score.listing.stamp.date)}"


def _draw_scores(canvas: Canvas, box: FRect, scores: list[Score]) -> None:
    points = [score.points for score in scores]
    plot = Plot.round(box, len(points), points, 20)
    first, last = (day(scores[end].listing.stamp.date) for end in (0, -1))
    plot.draw_axes(canvas, "{:.0f}".format, first, last)
    plot.draw_line(canvas, points, STONE, 2)
    for point in enumerate(points):
        canvas.disc(plot.at(*point), 5 if len(points) < 60 else 2.5, INK)
