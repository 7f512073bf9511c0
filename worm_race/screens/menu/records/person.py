"""The right page of the records: one person's games, levels beaten, bests and trends."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from sprites import pieces
from sprites.icons import icon
from sprites.palette import ACCENT, INK, PAINTS, SAND, SOFT_INK, STONE, WHITE, mix
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style
from worm_race.engine.photos import Photo
from worm_race.engine.widgets import Widget
from worm_race.screens.menu.emblems import draw_game, draw_person
from worm_race.screens.menu.match_picture import chosen_for
from worm_race.screens.menu.records.family import games
from worm_race.screens.menu.records.section import Section
from worm_race.screens.menu.records.trends import Trend, draw_trend, trends
from worm_race.storage.records import Record, Result
from worm_race.storage.reviews import Reviews
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _, ngettext
from worm_race.words.phrases import points
from worm_race.words.seats import player_name

_HEAD, _GAMES, _BESTS = 66, 128, 214
_SMALL = Style(16, SOFT_INK, grows=False)


class PersonPage:
    """One person's record."""

    def __init__(self, replay: Callable[[Result], None], reviews: Reviews) -> None:
        self._replay, self._page = replay, FRect()
        self._bests, self._scores = Section("bests", 3), Section("scores", 1)
        self._reviews = reviews
        self._known: tuple[Record, int, list[Trend]] | None = None

    def arrange(self, page: FRect) -> None:
        self._page, top = page, page.top + _HEAD + _GAMES
        self._bests.box = FRect(page.left, top, page.width, _BESTS)
        self._scores.box = FRect(page.left, top + _BESTS, page.width, page.bottom - top - _BESTS)

    def rewind(self) -> None:
        self._bests.page = self._scores.page = 0

    def widgets(self, record: Record) -> list[Widget]:
        """The bests, the last that was set first."""
        bests = sorted(record.bests.values(), key=lambda one: one.listing.stamp.date, reverse=True)
        photos = []
        for box, (number, best) in zip(
            self._bests.columns(), self._bests.shown(bests), strict=False
        ):
            start = best.listing.start
            where = ENTRIES[start.game.name].pictures.contest(chosen_for(start), len(start.seats))
            photo = Photo(
                name=f"best {number}", picture=partial(_draw_best, best), label=_value(best)
            )
            photo.note = where
            photo.box = box.inflate(-10, -4)
            photo.press = partial(self._replay, best)
            photos.append(photo)
        return [
            *self._bests.more(len(bests)),
            *photos,
            *self._scores.more(len(self._trends(record))),
        ]

    def draw(self, canvas: Canvas, record: Record) -> None:
        page, paint = self._page, PAINTS[record.person.colour]
        at = complex(*page.topleft) + 34 + 28j
        canvas.stamp(pieces.plate(canvas.px(68), paint), at)
        draw_person(record.person, canvas, at, 42)
        room = page.width - 84
        if hinted := record.hinted.total():
            words = ngettext("hints in {n} game", "hints in {n} games", hinted).format(n=hinted)
            room -= canvas.text(words, complex(page.right, at.imag), _SMALL, RIGHT, 190) + 12
        canvas.text(record.name, at + 46, Style(34, bold=True), room=room)
        pitch = page.width / len(ENTRIES)
        for column, game in enumerate(ENTRIES):
            box = FRect(page.left + pitch * column, page.top + _HEAD, pitch, _GAMES)
            _draw_game(canvas, box.inflate(-8, -4), record, game)
        self._bests.draw_heading(canvas, "clock", _("Personal bests"), len(record.bests))
        if not record.bests:
            words = _(
                "Win a race or finish a dice sheet to set a best. "
                "Matches with head starts set none."
            )
            self._bests.draw_invitation(canvas, words)
        if found := self._trends(record):
            [(_number, trend)] = self._scores.shown(found)
            self._scores.draw_heading(canvas, "pencil", trend.title, len(found))
            draw_trend(canvas, self._scores.body, trend, paint)
        else:
            self._scores.draw_heading(canvas, "pencil", _("Scores over time"))
            words = _("Finish a dice sheet, and your scores are drawn here.")
            self._scores.draw_invitation(canvas, words)

    def _trends(self, record: Record) -> list[Trend]:
        """Worked out again when another match has been reviewed."""
        added = self._reviews.added
        if not (self._known and self._known[0] is record and self._known[1] == added):
            self._known = record, added, trends(record, self._reviews)
        return self._known[2]


def _value(best: Result) -> str:
    if best.in_points:
        return points(best.value)
    return ngettext("{n} round", "{n} rounds", best.value).format(n=best.value)


def _draw_best(best: Result, canvas: Canvas, box: FRect) -> None:
    start, corner = best.listing.start, complex(*box.topright) - 10 + 10j
    ENTRIES[start.game.name].pictures.draw_table(canvas, chosen_for(start), box)
    canvas.disc(corner, 15, WHITE)
    canvas.stamp(icon(canvas.px(17), "play", INK), corner)
    if best.listing.stamp.had_hints(best.seat):
        canvas.tag(_("with hints"), complex(*box.midbottom) - 18j)


def _draw_game(canvas: Canvas, box: FRect, record: Record, game: str) -> None:
    """With a star for each level of computer that has been beaten."""
    lid = ENTRIES[game].lid
    canvas.panel(box, mix(WHITE, lid.colour if lid else SAND, 0.13), 14, lift=1)
    at, room = complex(*box.topleft) + 32 + 32j, box.width - 68
    draw_game(game, canvas, at, 48)
    played, wins = record.games[game], record.wins[game]
    if played:
        canvas.text(
            games(played), at + 31 - 10j * bool(wins), Style(18, bold=True, grows=False), room=room
        )
    else:
        canvas.paragraph(_("Not played yet"), FRect(at.real + 31, box.top + 8, room, 48), _SMALL)
    if wins:
        canvas.text(
            ngettext("{n} win", "{n} wins", wins).format(n=wins), at + 31 + 11j, _SMALL, room=room
        )
    levels = list(ENTRIES[game].game.players)
    beaten = [level for level in levels if (game, level) in record.levels]
    row = complex(box.centerx - 18 * len(levels), box.top + 80)
    canvas.stamp(icon(canvas.px(26), "robot", SOFT_INK), row)
    for number, level in enumerate(levels, 1):
        size, colour = (34, ACCENT) if level in beaten else (22, STONE)
        canvas.stamp(pieces.star(canvas.px(size), colour), row + 36 * number)
    words = _("Beaten: {level}") if beaten else _("Next: beat {level}")
    words = words.format(level=player_name(beaten[-1] if beaten else levels[0]))
    canvas.text(words, complex(*box.midbottom) - 15j, _SMALL, CENTRE, box.width - 10)
