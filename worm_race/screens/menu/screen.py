"""The first screen: the games on offer, on a live table."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from sprites.palette import PAPER, SAND, SOFT_INK
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import BUTTON_HEIGHT, Button
from worm_race.screens.demos import own
from worm_race.screens.match.screen import race_from
from worm_race.screens.menu.navigator import Navigator
from worm_race.tables.catalogue import ENTRIES
from worm_race.tables.worms.menu_table import MenuTable
from worm_race.words import _

_WIDTH, _ROW, _GAP = 370, 64, 8


class Menu(Scene):
    """The scene at the bottom of the stack."""

    has_bodies = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.app, self.table = app, MenuTable(app)
        self.navigator = Navigator(app, self.table.draw)
        app.open_file = self.navigator.open_dropped
        app.race_from, app.record = partial(race_from, app), partial(own.record, app)
        self._interrupted = app.home.library.interrupted()
        self._drafts = app.home.demos.drafts()
        if self._interrupted and self._interrupted.disputed:
            app.mention(
                _(
                    "Your last match has copies that differ. Continue takes the one that got "
                    "furthest, and the others stay in Saved matches."
                )
            )

    @property
    def input_context(self) -> Hashable:
        return bool(self._interrupted), bool(self._drafts)

    @property
    def _box(self) -> FRect:
        height = 186 + _ROW * (len(ENTRIES) + 3 + bool(self._interrupted) + bool(self._drafts))
        return FRect(40, self.stage.canvas.box.centery - height / 2, _WIDTH + 52, height)

    def uncovered(self) -> None:
        self._interrupted = self.app.home.library.interrupted()
        self._drafts = self.app.home.demos.drafts()

    def arrange(self) -> None:
        screen, left = self.stage.canvas.box, self._box.right + 10
        self.table.arrange(FRect(left, 20, screen.width - left - 10, screen.height - 40))

    def update(self, seconds: float) -> bool:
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
            label = _("Continue {game}").format(game=ENTRIES[saved.start.game.name].title)
            if saved.stamp.practice:
                label = _("{result} (practice)").format(result=label)
            rows.append([(Button(name="continue", label=label, press=self._continue), 1.0)])
        for game, entry in ENTRIES.items():
            label = _("Play {game}").format(game=entry.title)
            play = Button(name=game, label=label, press=partial(self.navigator.set_up, game))
            learn = Button(
                name=f"learn {game}",
                label=_("Learn"),
                press=partial(self.navigator.learn, game),
                colour=SAND,
            )
            rows.append([(play, 0.68), (learn, 0.32)] if entry.has_demos else [(play, 1.0)])
        for game in (game for game, entry in ENTRIES.items() if entry.free_table):
            press = partial(self.navigator.free_table, game)
            free = Button(name="free", label=_("Free table"), press=press, colour=SAND)
            cups = Button(name="cups", label=_("Cups"), press=self.navigator.cups, colour=SAND)
            rows.append([(cups, 0.5), (free, 0.5)])
        if self._drafts:
            go_on = partial(own.change, self.app, self.table.draw, self._drafts[0])
            draft = Button(name="draft", label=_("Finish your demo"), press=go_on)
            rows.append([(draft, 1.0)])
        others = [
            Button(name=name, label=label, press=press, colour=SAND)
            for name, label, press in [
                ("library", _("Saved matches"), self.navigator.library),
                ("records", _("Records"), self.navigator.records),
                ("settings", _("Settings"), self.navigator.settings),
                ("quit", _("Quit"), self.app.quit),
            ]
        ]
        return [*rows, *([(button, 0.5) for button in pair] for pair in (others[:2], others[2:]))]

    def _continue(self) -> None:
        if self._interrupted:
            self.navigator.resume(self._interrupted)
        if self.app.scene is self:
            self.uncovered()
