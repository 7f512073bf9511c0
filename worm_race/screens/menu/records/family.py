"""The left page of the records: the family table, head to head, and the trophies."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from sprites import pieces
from sprites.palette import PAINTS, PAPER, SAND, SOFT_INK, WALNUT, WHITE, mix
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.widgets import Painted, Widget
from worm_race.screens.menu.emblems import draw_person
from worm_race.screens.menu.records.section import HEADING, Section
from worm_race.storage.records import Record, Trophy
from worm_race.tables.cups import cup_title, draw_entrant, draw_trophy
from worm_race.words import _, ngettext

_ROW, _TALLEST_ROW, _RIVALS, _SHELF = 47, 84, 92, 134
_SMALL = Style(16, SOFT_INK, grows=False)


class FamilyPage:
    """Everybody's standing. The table's rows choose whose record is shown."""

    def __init__(self, choose: Callable[[Record], None]) -> None:
        self._choose = choose
        self._table, self._rivals = Section("players", 5), Section("rivals", 2)
        self._shelf = Section("trophies", 3)
        self.show([], [])

    def show(self, records: Sequence[Record], trophies: Sequence[Trophy]) -> None:
        self._records = {record.person.key: record for record in records}
        self._trophies = [one for one in trophies if one.key in self._records]
        self._won = Counter(one.key for one in self._trophies)

    def arrange(self, page: FRect) -> None:
        """What a short table leaves goes to the rivals, and then to the trophies."""
        rows = min(len(self._records), self._table.room)
        spare = page.height - 3 * HEADING - _RIVALS - _SHELF - _ROW * rows
        self._rivals.room = 4 if rows > 3 and spare >= 0 else 2
        table = min(_TALLEST_ROW * rows, _ROW * rows + spare / 2)
        rest = (spare - table + _ROW * rows) / 2
        top = page.top
        for section, height in [
            (self._table, table),
            (self._rivals, _RIVALS + rest),
            (self._shelf, _SHELF + rest),
        ]:
            section.box = FRect(page.left, top, page.width, HEADING + height)
            top = section.box.bottom

    def widgets(self, chosen: Record) -> list[Widget]:
        records, body, rows = list(self._records.values()), self._table.body, list[Widget]()
        pitch = body.height / min(len(records), self._table.room)
        for row, (number, record) in enumerate(self._table.shown(records)):
            box = FRect(body.left, body.top + pitch * row, body.width, pitch)
            paint = partial(self._paint_row, record, record is chosen, box.inflate(0, -5).size)
            press = partial(self._choose, record)
            rows.append(Painted(name=f"player {number}", box=box, paint=paint, press=press))
        more = [*self._rivals.more(len(chosen.met)), *self._shelf.more(len(self._trophies))]
        return [*self._table.more(len(records)), *rows, *more]

    def draw(self, canvas: Canvas, chosen: Record) -> None:
        self._table.draw_heading(canvas, "people", _("The family table"), len(self._records))
        self._draw_rivals(canvas, chosen)
        self._draw_trophies(canvas)

    def _paint_row(
        self,
        record: Record,
        chosen: bool,
        size: tuple[float, float],
        canvas: Canvas,
        at: complex,
        hot: bool,
    ) -> None:
        """Nobody is told of wins or trophies that they do not have."""
        box, colour = box_at(at, *size), PAINTS[record.person.colour].colour
        ground = mix(WHITE, colour, 0.3 if chosen else 0.2 if hot else 0.12)
        canvas.panel(box, ground, 16, lift=1)
        if chosen:
            canvas.outline(box, colour, 16)
        left, right = complex(*box.midleft), complex(*box.midright)
        draw_person(record.person, canvas, left + 38 + 3j, min(52, box.height - 9))
        canvas.text(record.name, left + 74, Style(22, bold=True), room=box.width - 340)
        canvas.text(games(record.games.total()), right - 166, Style(17), RIGHT, 100)
        if wins := record.wins.total():
            canvas.stamp(pieces.crown(canvas.px(30)), right - 140)
            canvas.text(str(wins), right - 119, Style(22, bold=True), room=44)
        if won := self._won[record.person.key]:
            draw_trophy(canvas, right - 56, 38)
            canvas.text(str(won), right - 34, Style(22, bold=True), room=28)

    def _draw_rivals(self, canvas: Canvas, own: Record) -> None:
        section, rivals = self._rivals, [self._records[key] for key, _n in own.met.most_common()]
        section.draw_heading(canvas, "flag", _("Head to head"), len(rivals))
        body = section.body
        if not rivals:
            words = _("Play with family or friends, and see who is ahead.")
            section.draw_invitation(canvas, words, indent=150)
            for number, colour in enumerate(["red", "blue"]):
                draw_entrant(canvas, colour, complex(*body.midleft) + 52 + 64 * number, 56)
        down = section.room // 2
        for index, (_number, rival) in enumerate(section.shown(rivals)):
            width, height = body.width / (2 if len(rivals) > 1 else 1), body.height / down
            cell = FRect(
                body.left + width * (index % 2), body.top + height * (index // 2), width, height
            )
            _draw_pair(canvas, cell.inflate(-6, -4), own, rival)

    def _draw_trophies(self, canvas: Canvas) -> None:
        section, body = self._shelf, self._shelf.body
        section.draw_heading(canvas, "trophy", _("Trophies"), len(self._trophies))
        if not self._trophies:
            section.draw_invitation(canvas, _("Win a cup, and its trophy stands here."), 130)
            draw_trophy(canvas, complex(*body.midleft) + 80, 108, opacity=0.45)
            return
        plank = FRect(body.left, body.bottom - 44, body.width, 44)
        canvas.panel(plank, WALNUT, 6, lift=2)
        canvas.block(
            FRect(plank.left + 4, plank.top + 1, plank.width - 8, 3), mix(WALNUT, SAND, 0.4)
        )
        height = min(140, body.height - plank.height + 10)
        shown, columns = section.shown(self._trophies), section.columns()
        for box in columns[len(shown) :]:
            draw_trophy(canvas, complex(box.centerx, plank.top - 0.44 * height), height, 0.16)
        for box, (_number, one) in zip(columns, shown, strict=False):
            person, foot = self._records[one.key].person, complex(box.centerx, plank.top)
            draw_trophy(canvas, foot - 0.44j * height, height)
            draw_person(person, canvas, foot + 0.42 * height - 0.19j * height, 0.4 * height)
            name, cup = Style(17, PAPER, True, grows=False), _SMALL._replace(colour=PAPER, size=15)
            canvas.text(person.name, foot + 14j, name, CENTRE, box.width - 8)
            canvas.text(cup_title(one.cup.plan.name), foot + 32j, cup, CENTRE, box.width - 8)


def games(count: int) -> str:
    return ngettext("{n} game", "{n} games", count).format(n=count)


def _draw_pair(canvas: Canvas, box: FRect, own: Record, rival: Record) -> None:
    """How often each finished ahead of the other, with a bar that is shared out between them."""
    ahead, behind = own.ahead_of[rival.person.key], rival.ahead_of[own.person.key]
    canvas.panel(box, mix(PAPER, WHITE, 0.6), 14, lift=1)
    tall, size, at = box.height > 70, min(52, box.height - 12), middle(box)
    reach = box.width / 2 - size / 2 - (18 if tall else 8)
    for record, side in ((own, -1), (rival, 1)):
        draw_person(record.person, canvas, at + side * reach + (-6j if tall else 2j), size)
        if tall:
            canvas.text(record.name, at + side * reach + 32j, _SMALL, CENTRE, size + 32)
    score, style = f"{ahead} : {behind}", Style(30 if tall else 21, bold=True, grows=False)
    bar = box_at(at + (20j if tall else 14j), 2 * reach - size - 20, 8)
    if tall:
        canvas.text(score, at - 10j, style, CENTRE, bar.width)
    else:
        used = canvas.text(score, complex(bar.left, at.imag - 5), style, room=bar.width * 0.6)
        canvas.text(rival.name, complex(bar.right, at.imag - 4), _SMALL, RIGHT, bar.w - used - 8)
    share = ahead / (ahead + behind) if ahead + behind else 0.5
    canvas.panel(bar, PAINTS[rival.person.colour].colour, 4)
    if share:
        canvas.panel(
            FRect(bar.topleft, (bar.width * share, 8)), PAINTS[own.person.colour].colour, 4
        )
