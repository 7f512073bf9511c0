"""The leaflet: a game's rules as pictures, each of which opens its demo."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect

from sprites.palette import INK, SOFT_INK
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Painted, Tab, Token
from worm_race.screens.demos import builtin
from worm_race.screens.demos.own import OwnDemoDialog
from worm_race.screens.demos.player import Mode
from worm_race.screens.demos.screen import DemoScreen
from worm_race.screens.learn import cover, tile
from worm_race.screens.learn.booklet import LEFT_PAGE, RIGHT_PAGE, Booklet
from worm_race.screens.learn.contents import ACROSS, Contents, Item
from worm_race.screens.learn.tile import Tile
from worm_race.storage.demos import OwnDemo
from worm_race.table.entry import AnyEntry
from worm_race.words import N_, _

_ON_A_PAGE = 2 * ACROSS
_UNDER_THE_COVER = 3
"""The slots of the first page that the cover takes."""
_ROWS = 96, 350  # from the top of a page
_FOOT = 54
_WORK = 6
"""Ticks of a demo that are played in a frame, until every still is made."""
_ABOUT = {
    "class": N_("For a class: large words, and one step at each press."),
    "take over": N_("For teaching: a real match in which you make everybody's moves."),
    "free": N_("A table with no rules: lay out any position, then race or make a demo."),
}


class WaysToPlay(NamedTuple):
    """What a leaflet leads to when it is opened from the menu."""

    play: Callable[[], None]
    take_over: Callable[[], None]
    free_table: Callable[[], None]


class Leaflet(Scene):
    """The scene that Learn and How to play open."""

    stage: App

    def __init__(self, stage: App, entry: AnyEntry, ways: WaysToPlay | None = None) -> None:
        super().__init__(stage)
        assert entry.lid
        self._entry, self._ways, self._game = entry, ways, entry.game.name
        self.booklet = Booklet(entry.lid.colour)
        self._contents = Contents(stage, self._game)
        self._mode = Mode.WATCH

    @property
    def tiles(self) -> list[Tile]:
        """Those in sight."""
        return [item.tile for item, _box in self._in_sight()]

    def arrange(self) -> None:
        canvas = self.stage.canvas
        self.booklet.arrange(canvas.box)
        self._lid = cover.lid(canvas, self._game, self._lid_box(LEFT_PAGE))
        for item in self._contents.items():
            item.tile.arrange(canvas)

    def uncovered(self) -> None:
        self._contents.read_own()
        self.booklet.open_at(min(self.booklet.spread, self._last_spread))

    def update(self, seconds: float) -> bool:
        hot = "" if self.stage.settings.calm else self.stage.input.hot
        tiles = [item.tile for item in self._contents.items()]
        wanted = self.tiles + tiles
        for _tick in range(_WORK):
            if blank := next((one for one in wanted if not one.still), None):
                blank.work_on_still()
        changes = [one.update(seconds, one.name == hot) for one in tiles]
        return self.booklet.update(seconds) or any(changes) or blank is not None

    def targets(self) -> list[Target]:
        back = Token(name="close", sign="back", press=self.back, box=FRect(12, 12, 62, 58))
        tiles = [
            Painted(
                name=item.tile.name,
                box=box,
                paint=partial(_paint, item, box),
                press=partial(self._show, item.demo),
            )
            for item, box in self._in_sight()
        ]
        easel = Tab(name="class", sign="easel", shortcut="p", box=back.box.move(0, 66))
        easel.press, easel.open = self._switch_mode, self._mode is Mode.PRESENT
        buttons = [*self._page_buttons(), *self._front_buttons(), *self._end_buttons()]
        return [back, *tiles, *buttons, easel]

    def draw(self, canvas: Canvas) -> None:
        booklet = self.booklet
        booklet.draw(canvas)
        left, right = booklet.page(LEFT_PAGE), booklet.page(RIGHT_PAGE)
        if booklet.shown(LEFT_PAGE) == 0:
            canvas.thumbnail(self._lid, self._lid_box(LEFT_PAGE), 14)
            cover.draw_facts(canvas, self._entry, FRect(left.left, left.top + 288, left.width, 58))
        else:
            heading = complex(left.centerx, left.top + 40)
            canvas.text(self._entry.title, heading, Style(30, bold=True), CENTRE, left.width)
        if self._at_the_end:
            canvas.thumbnail(self._lid, self._lid_box(RIGHT_PAGE), 14)
        tried, rules = len(self._contents.tried), len(self._contents.rules)
        top = FRect(right.topleft, (right.width, 80))
        cover.draw_progress(canvas, top, tried, rules, _("{n} of {all} tried"))
        self._draw_rule(canvas, FRect(right.left + 6, right.bottom - 54, right.width - 148, 62))

    def draw_over(self, canvas: Canvas) -> None:
        self.booklet.draw_leaf(canvas)

    def _draw_rule(self, canvas: Canvas, box: FRect) -> None:
        hot = self.stage.input.hot
        rules = (item.rule for item in self._contents.items() if item.tile.name == hot)
        if rule := _(_ABOUT[hot]) if hot in _ABOUT else next(rules, ""):
            canvas.paragraph(rule, box, Style(17, INK, bold=True))
        elif not self._at_the_end:
            canvas.paragraph(_("Choose a picture to see its rule."), box, Style(18, SOFT_INK))

    def _in_sight(self) -> Iterator[tuple[Item, FRect]]:
        for slot, item in enumerate(self._contents.items(), _UNDER_THE_COVER):
            number, on_page = divmod(slot, _ON_A_PAGE)
            side, (row, column) = (LEFT_PAGE, RIGHT_PAGE)[number % 2], divmod(on_page, ACROSS)
            if self.booklet.shown(side) == number // 2:
                page = self.booklet.page(side)
                x = page.left + column * (page.width - tile.SIZE[0]) / (ACROSS - 1)
                yield item, FRect((x, page.top + _ROWS[row]), tile.SIZE)

    @property
    def _last_page(self) -> int:
        return (_UNDER_THE_COVER + len(self._contents) - 1) // _ON_A_PAGE

    @property
    def _last_spread(self) -> int:
        return self._last_page // 2

    @property
    def _at_the_end(self) -> bool:
        """Whether the page on the right comes after the last tile."""
        return 2 * self.booklet.shown(RIGHT_PAGE) == self._last_page

    def _lid_box(self, side: int) -> FRect:
        page = self.booklet.page(side)
        return FRect(page.left, page.top + (0 if side == LEFT_PAGE else 150), page.width, 236)

    def _page_buttons(self) -> Iterator[Token]:
        spread = self.booklet.spread
        for name, label, side in [
            ("previous", _("Back a page"), LEFT_PAGE),
            ("next", _("Next page"), RIGHT_PAGE),
        ]:
            if 0 <= spread + side <= self._last_spread and self.booklet.shown(side) == spread:
                page = self.booklet.page(side)
                button = Token(
                    name=name, sign=name, label=label, shortcut=name, guarded=False, letters=17
                )
                button.box = FRect(page.left, page.bottom - _FOOT, 132, _FOOT)
                if side == RIGHT_PAGE:
                    button.box.right = page.right
                button.press = partial(self.booklet.turn, side, self.stage.settings.calm)
                yield button

    def _front_buttons(self) -> list[Token]:
        if self.booklet.shown(LEFT_PAGE):
            return []
        label = _("Watch the tour") if self._mode is Mode.WATCH else _("Present to a class")
        tour = self._main_button("tour", "play", label, LEFT_PAGE)
        tour.press = partial(self._show, builtin.TOUR)
        if not (ways := self._ways):
            return [tour]
        others = [
            Token(name="take over", sign="people", label=_("Play every seat"), press=ways.take_over)
        ]
        if self._entry.free_table:
            others.append(
                Token(name="free", sign="hand", label=_("Free table"), press=ways.free_table)
            )
        page = self.booklet.page(LEFT_PAGE)
        for number, button in enumerate(others):
            x = page.centerx + (number - (len(others) - 1) / 2) * (page.width + 12) / 2
            at = complex(x, page.bottom - _FOOT / 2)
            button.box, button.letters = box_at(at, (page.width - 12) / 2, _FOOT), 19
        return [tour, *others]

    def _end_buttons(self) -> list[Token]:
        if not (self._ways and self._at_the_end and self.booklet.shown(LEFT_PAGE)):
            return []
        play = self._main_button("play", "flag", _("Start a real game"), RIGHT_PAGE)
        play.press = self._play
        return [play]

    def _main_button(self, name: str, sign: str, label: str, side: int) -> Token:
        """Over the lower edge of the game's picture."""
        box = box_at(complex(*self._lid_box(side).midbottom) + 16j, 390, 66)
        return Token(name=name, sign=sign, label=label, box=box, letters=30, main=True)

    def _show(self, demo: str | OwnDemo) -> None:
        if isinstance(demo, OwnDemo):
            self.stage.push(OwnDemoDialog(self.stage, self._draw_whole, demo))
            return
        self.stage.push(screen := DemoScreen.of_rule(self.stage, self._game, demo, self._mode))
        if self._ways and demo == builtin.TOUR:
            screen.play = self._play

    def _switch_mode(self) -> None:
        self._mode = Mode.PRESENT if self._mode is Mode.WATCH else Mode.WATCH

    def _draw_whole(self, canvas: Canvas) -> None:
        self.draw(canvas)
        for item, box in self._in_sight():
            _paint(item, box, canvas, middle(box), False)

    def _play(self) -> None:
        assert self._ways
        self.back()
        self._ways.play()


def _paint(item: Item, box: FRect, canvas: Canvas, at: complex, hot: bool) -> None:
    item.tile.draw(canvas, box, item.title, item.sign, hot)
