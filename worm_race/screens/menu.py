"""The first screen: the games on offer, on a live table."""

from functools import partial

from pygame import FRect

from games.match import Match
from sprites.palette import PAPER, SAND, SOFT_INK
from worm_race.catalogue import ENTRIES, Entry, MenuTable
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.scene import Scene
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_column
from worm_race.screens.match import MatchScreen
from worm_race.screens.pause import full_screen_button
from worm_race.screens.setup import Setup
from worm_race.screens.summary import Summary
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
        plays = [self._play_button(entry, entry is entries[0]) for entry in entries]
        buttons = [
            *plays,
            full_screen_button(stage),
            Button(name="quit", label=_("Quit"), press=stage.quit, colour=SAND),
        ]
        place_column(buttons, complex(*self._box.midtop) + 164j, 340)
        for play in plays:
            learn = partial(self.learn, play.name)
            button = Button(name=f"learn {play.name}", label=_("Learn"), press=learn, colour=SAND)
            button.box = play.box.move_to(width=100).move_to(right=play.box.right)
            play.box.width -= button.box.width + 8
            buttons.insert(buttons.index(play) + 1, button)
        return [*self.table.targets(), Target(name="panel", box=self._box), *buttons]

    def play(self, match: Match) -> None:
        self.stage.push(MatchScreen(self.stage, match))

    def learn(self, game: str) -> None:
        stage, behind, entry = self.stage, self.table.draw, ENTRIES[game]
        take_over = partial(stage.push, Setup(stage, behind, entry, teaching=True))
        stage.push(Summary(stage, behind, entry, take_over))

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
