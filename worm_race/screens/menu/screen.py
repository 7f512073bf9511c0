"""The first screen: the games on offer, on a live table."""

from collections.abc import Hashable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import FRect

from sprites.palette import PAPER, SAND, SOFT_INK
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import BUTTON_HEIGHT, Button
from worm_race.tables.worms.menu_table import MenuTable
from worm_race.words import _
from worm_race.words.seats import TITLES
from worm_race.workers import wake

if TYPE_CHECKING:
    from worm_race.screens.menu.navigator import Navigator

_WIDTH, _ROW, _GAP = 370, 64, 8
_FIRST_FRAMES = 6


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.app, app.open_file = app, lambda path: self.navigator.open_dropped(path)
        self.table = MenuTable(app)
        self._interrupted = app.home.library.interrupted()
        self._frames = 0
        if self._interrupted and self._interrupted.disputed:
            app.mention(
                _(
                    "Your last match has copies that differ. Continue takes the one that got "
                    "furthest, and the others stay in Saved matches."
                )
            )

    @cached_property
    def navigator(self) -> "Navigator":
        """Behind them is most of the program, which the first frames need not wait for."""
        from worm_race.screens.menu.navigator import Navigator

        return Navigator(self.app, self.table.draw)

    @property
    def input_context(self) -> Hashable:
        return bool(self._interrupted)

    @property
    def _box(self) -> FRect:
        height = 186 + _ROW * (len(TITLES) + 2 + bool(self._interrupted))
        return FRect(40, self.stage.canvas.box.centery - height / 2, _WIDTH + 52, height)

    def uncovered(self) -> None:
        self._interrupted = self.app.home.library.interrupted()

    def arrange(self) -> None:
        screen, left = self.stage.canvas.box, self._box.right + 10
        self.table.arrange(FRect(left, 20, screen.width - left - 10, screen.height - 40))

    def update(self, seconds: float) -> bool:
        self._frames += 1
        if self._frames == _FIRST_FRAMES and self.navigator:
            wake(self.stage.worker)
        return self.table.update(seconds)

    def targets(self) -> list[Target]:
        box, rows = self._box, self._rows()
        rows[0][0][0].main = True
        for number, row in enumerate(rows):
            x = box.centerx - _WIDTH / 2
            for button, share in row:
                width = (_WIDTH + _GAP) * share
                button.box = FRect(x, box.top + 164 + _ROW * number, width - _GAP, BUTTON_HEIGHT)
                x += width
        buttons = [button for row in rows for button, _share in row]
        return [*self.table.targets(), Target(name="panel", box=box), *buttons]

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        box = self._box
        top, room = complex(*box.midtop), box.width - 48
        canvas.panel(box, PAPER, 28, lift=5)
        title = FRect(box.left + 24, box.top + 30, room, 76)
        canvas.paragraph(_("Worm Race"), title, Style(60, bold=True), CENTRE)
        motto = _("Tabletop games round one screen")
        canvas.text(motto, top + 122j, Style(18, SOFT_INK), CENTRE, room)

    def back(self) -> None:
        """There is nothing under the menu, and Esc should not close the window."""

    def _rows(self) -> list[list[tuple[Button, float]]]:
        """Each button with its share of the row."""
        rows = []
        if saved := self._interrupted:
            label = _("Continue {game}").format(game=_(TITLES[saved.start.game.name]))
            if saved.stamp.practice:
                label = _("{result} (practice)").format(result=label)
            rows.append([(Button(name="continue", label=label, press=self._continue), 1.0)])
        for game, title in TITLES.items():
            label = _("Play {game}").format(game=_(title))
            play = Button(name=game, label=label, press=partial(self._set_up, game))
            learn = Button(
                name=f"learn {game}",
                label=_("Learn"),
                press=partial(self._learn, game),
                colour=SAND,
            )
            rows.append([(play, 0.68), (learn, 0.32)])
        others = [
            Button(name=name, label=label, press=press, colour=SAND)
            for name, label, press in [
                ("library", _("Saved matches"), lambda: self.navigator.library()),
                ("records", _("Records"), lambda: self.navigator.records()),
                ("settings", _("Settings"), lambda: self.navigator.settings()),
                ("quit", _("Quit"), self.app.quit),
            ]
        ]
        return [*rows, *([(button, 0.5) for button in pair] for pair in (others[:2], others[2:]))]

    def _set_up(self, game: str) -> None:
        self.navigator.set_up(game)

    def _learn(self, game: str) -> None:
        self.navigator.learn(game)

    def _continue(self) -> None:
        if self._interrupted:
            self.navigator.resume(self._interrupted)
        if self.app.scene is self:
            self.uncovered()
