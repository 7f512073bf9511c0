"""The photograph of what Continue leads to."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from games.cup import Plan
from sprites.palette import PAPER, SAND, SOFT_INK, WALNUT, WHITE
from worm_race.engine.app import App
from worm_race.engine.canvas import Canvas, Style
from worm_race.engine.focus import draw_ring
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.tilted import Tilted
from worm_race.engine.widgets import Painted
from worm_race.screens.menu.boxes import draw_play_token
from worm_race.screens.menu.match_picture import MatchPicture, caption
from worm_race.storage.cups import stage_of
from worm_race.storage.library import Library, Listing
from worm_race.tables.cups import cup_title
from worm_race.words import _

SIZE = 360, 272
_BORDER, _PICTURE = 10, (340, 168)


def to_continue(library: Library) -> Listing | None:
    """A stage that has just ended, if its cup has more, and otherwise the unfinished match."""
    last = library.last()
    stage = last and last.stamp.winners and stage_of(last.start, last.stamp)
    return last if stage and stage[1] + 1 < len(stage[0].stages) else library.interrupted()


class Continue:
    """A saved match as a photograph on a small pile."""

    def __init__(self, app: App, saved: Listing) -> None:
        self.saved, self._stage = saved, stage_of(saved.start, saved.stamp)
        self.picture = MatchPicture(app, saved, _PICTURE)

    @property
    def between_stages(self) -> Plan | None:
        """The cup whose standings come next."""
        return self._stage[0] if self._stage and self.saved.stamp.winners else None

    @property
    def lines(self) -> list[str]:
        """What it says under "Continue"."""
        match = caption(self.saved)
        if self.saved.stamp.practice:
            match = _("{result} (practice)").format(result=match)
        if not self._stage:
            return [match]
        plan, index = self._stage
        stage = _("Stage {n} of {all}").format(
            n=index + 1 + bool(self.between_stages), all=len(plan.stages)
        )
        return [cup_title(plan.name), stage]

    def widget(self, box: FRect, press: Callable[[], object], focused: bool) -> Painted:
        paint = partial(self._paint, focused)
        return Painted(name="continue", box=box, press=press, paint=paint, ringed=False)

    def _paint(self, focused: bool, canvas: Canvas, at: complex, hot: bool) -> None:
        top, box = Tilted(canvas, at - 6j * hot, -2), box_at(0, *SIZE)
        Tilted(canvas, at, 2).panel(box, SAND, 5, lift=2.5)
        top.panel(box, paper := WHITE if hot else PAPER, 5, lift=2.5)
        if focused:
            draw_ring(top, box, 5)
        picture = FRect((box.left + _BORDER, box.top + _BORDER), _PICTURE)
        if self.picture.sprite:
            top.stamp(self.picture.sprite, middle(picture))
        else:
            top.panel(picture, WALNUT, 1)
        top.outline(picture.inflate(4, 4), paper, 5)  # a turned picture's own edge is jagged
        if self._stage:
            top.picture("menu/cup", complex(*picture.topleft) + 34 + 36j, 3.2)
        left, room, lines = box.left + 16, box.width - 112, self.lines
        top.text(_("Continue"), complex(left, picture.bottom + 22), Style(28, bold=True), room=room)
        for number, line in enumerate(lines):
            part = FRect(left, picture.bottom + 40 + 22 * number, room, 44 / len(lines))
            top.paragraph(line, part, Style(17, SOFT_INK, bold=True))
        draw_play_token(canvas, at + complex(*box.bottomright) - 50 - 52j - 6j * hot, 76, hot)
