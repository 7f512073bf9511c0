"""The first screen: the games on offer, on a live table."""

from functools import partial

from pygame import FRect

from sprites.palette import PAPER, SAND, SOFT_INK
from worm_race.catalogue import ENTRIES, Entry, MenuTable
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_column
from worm_race.screens.pause import full_screen_button
from worm_race.screens.setup import Setup
from worm_race.words import _


class Menu(Scene):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.table = MenuTable(stage)
        # Kept, so that a set-up is still there after its match.
        self._setups = {name: Setup(stage, self.table.draw, e) for name, e in ENTRIES.items()}

    @property
    def _box(self) -> FRect:
        height = 320 + 66 * len(ENTRIES)
        return FRect(48, self.stage.canvas.box.centery - height / 2, 400, height)

    def arrange(self) -> None:
        screen, left = self.stage.canvas.box, self._box.right + 10
        self.table.arrange(FRect(left, 20, screen.width - left - 10, screen.height - 40))

    def update(self, seconds: float) -> bool:
        return self.table.update(seconds)

    def targets(self) -> list[Target]:
        stage, entries = self.stage, list(ENTRIES.values())
        buttons = [
            *(self._play_button(entry, entry is entries[0]) for entry in entries),
            full_screen_button(stage),
            Button(name="quit", label=_("Quit"), press=stage.quit, colour=SAND),
        ]
        place_column(buttons, complex(*self._box.midtop) + 164j, 320)
        return [*self.table.targets(), Target(name="panel", box=self._box), *buttons]

    def draw(self, canvas: Canvas) -> None:
        self.table.draw(canvas)
        box = self._box
        top, room = complex(*box.midtop), box.width - 48
        canvas.panel(box, PAPER, 28, lift=5)
        canvas.text(_("Worm Race"), top + 68j, Style(60, bold=True), CENTRE, room)
        motto = _("Tabletop games round one screen")
        canvas.text(motto, top + 122j, Style(18, SOFT_INK), CENTRE, room)

    def back(self) -> None:
        """There is nothing under the menu, and Esc should not close the window."""

    def _play_button(self, entry: Entry, main: bool) -> Button:
        return Button(
            name=entry.game.name,
            label=_("Play {game}").format(game=_(entry.title)),
            press=partial(self.stage.push, self._setups[entry.game.name]),
            main=main,
        )
