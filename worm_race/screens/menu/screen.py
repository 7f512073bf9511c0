"""The first screen: the games' boxes, on a live table."""

from collections.abc import Callable, Hashable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import FRect

from sprites.icons import icon
from sprites.palette import FELT, PAPER, WHITE, mix
from worm_race.engine import picture_buttons
from worm_race.engine.app import App
from worm_race.engine.camera import draw_bare_table
from worm_race.engine.canvas import CENTRE, SCREEN, Canvas, Style
from worm_race.engine.geometry import box_at
from worm_race.engine.photos import draw_felt
from worm_race.engine.picture_buttons import PictureButton
from worm_race.engine.scene import Scene
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Painted, Widget
from worm_race.screens.menu import boxes, continuing
from worm_race.screens.menu.boxes import GameBox, place_boxes
from worm_race.screens.menu.continuing import Continue, to_continue
from worm_race.screens.menu.daily import leaf
from worm_race.tables.catalogue import ENTRIES
from worm_race.tables.worms.menu_table import MenuTable
from worm_race.words import _

if TYPE_CHECKING:
    from worm_race.screens.menu.navigator import Navigator

_WIDTH, _HEIGHT = SCREEN
_FELT, _PITCH, _QUIT = 124, 160, 84


class Menu(Scene):
    """The scene at the bottom of the stack."""

    has_bodies = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.app, self.table = app, MenuTable(app)
        app.open_file = lambda path: self.navigator.open_dropped(path)
        app.race_from = lambda start: self.navigator.race_from(start)
        app.record = lambda start: self.navigator.record(start)
        self.boxes = [
            GameBox(entry, partial(self._open, game), partial(self._learn, game))
            for game, entry in ENTRIES.items()
        ]
        self.photograph: Continue | None = None
        self.leaf = leaf.Leaf(app)
        self._due = 0
        """How many of people's mistakes have come back as puzzles."""
        self._find_unfinished()
        if self.photograph and self.photograph.saved.disputed:
            app.mention(
                _(
                    "Your last match has copies that differ. Continue takes the one that got "
                    "furthest, and the others stay in Saved matches."
                )
            )

    @cached_property
    def navigator(self) -> "Navigator":
        """Not before it is wanted, so that the start does not wait for every screen's code."""
        from worm_race.screens.menu.navigator import Navigator

        return Navigator(self.app, self.draw_whole)

    @property
    def input_context(self) -> Hashable:
        return bool(self.photograph), bool(self._drafts)

    @property
    def legend_at(self) -> complex:
        return complex(*self.stage.canvas.box.midtop) + 11j

    def uncovered(self) -> None:
        self._find_unfinished()
        self.leaf.look_again()
        for box in self.boxes:
            box.lifted = 0

    def arrange(self) -> None:
        screen, spare = self.stage.canvas.box, self.stage.canvas.box.height - _HEIGHT
        top = 14 + 0.35 * spare
        place_boxes(self.boxes, complex(screen.centerx, top + boxes.HEIGHT / 2), _WIDTH)
        band = FRect(self._pile.right + 20 + leaf.WIDTH, top + boxes.HEIGHT, 0, 0)
        band.size = self._right - band.left, screen.bottom - _FELT - band.top
        self._leaf_at = complex(self._pile.right + 92, band.centery)
        self.table.arrange(band)

    def update(self, seconds: float) -> bool:
        hot, calm = self._focus or self.stage.input.hot, self.stage.settings.calm
        changed = [box.update(seconds, box.name == hot, calm) for box in self.boxes]
        changed.append(self.leaf.update())
        if self.photograph:
            changed.append(self.photograph.picture.update())
        was, self._due = self._due, self.app.home.mistakes.due
        return self.table.update(seconds) or any(changed) or was != self._due

    def targets(self) -> list[Target]:
        return [*self.table.targets(), *self._widgets()]

    def draw(self, canvas: Canvas) -> None:
        draw_bare_table(canvas)
        canvas.picture("table/napkin", complex(self._pile.left + 10, 110), 1.7)
        if not self.photograph:
            canvas.picture("table/biscuits", complex(*self._pile.center) - 56j, 3)
        draw_felt(canvas, canvas.box.bottom - _FELT, _FELT + 12)
        for box in self.boxes:
            box.draw_base(canvas)
        self.table.draw(canvas)

    def back(self) -> None:
        """There is nothing under the menu, and Esc should not close the window."""

    @property
    def _focus(self) -> str:
        """The name of what Confirm would press, while keys or a gamepad lead."""
        controller = self.stage.input
        if not controller.by_keys or controller.pointer is not None or self.app.scene is not self:
            return ""
        return controller.focus or ("continue" if self.photograph else self.boxes[0].name)

    @property
    def _right(self) -> float:
        return self.stage.canvas.box.centerx + _WIDTH / 2

    @property
    def _pile(self) -> FRect:
        """The place of the photograph."""
        width, height = continuing.SIZE
        return FRect(
            self._right - _WIDTH + 30, self.stage.canvas.box.bottom - height - 20, width, height
        )

    def _find_unfinished(self) -> None:
        saved = to_continue(self.app.home.library)
        if not (self.photograph and self.photograph.saved == saved):
            self.photograph = Continue(self.app, saved) if saved else None
        self._drafts = self.app.home.demos.drafts()

    def _widgets(self) -> list[Widget]:
        focus = self._focus
        widgets = [widget for box in self.boxes for widget in box.widgets(box.name == focus)]
        if self.photograph:
            pile = self.photograph.widget(self._pile, self._continue, focus == "continue")
            widgets.insert(0, pile)
        widgets[0].main = True
        daily = self.leaf.widget(self._leaf_at, lambda: self.navigator.calendar(), focus == "daily")
        return [*widgets, daily, *self._on_the_felt()]

    def _on_the_felt(self) -> list[Widget]:
        things: list[tuple[str, str, str, Callable[[], object]]] = [
            ("cups", "cup", _("Cups"), lambda: self.navigator.cups()),
            ("puzzles", "jigsaw", _("Puzzles"), lambda: self.navigator.puzzles()),
            ("records", "medal", _("Records"), lambda: self.navigator.records()),
            ("library", "snapshots", _("Saved matches"), lambda: self.navigator.library()),
            *(
                ("free", "glove", _("Free table"), partial(self._free_table, game))
                for game, entry in ENTRIES.items()
                if entry.free_table
            ),
            ("settings", "cog", _("Settings"), lambda: self.navigator.settings()),
        ]
        if self._drafts:
            label = _("Finish your demo")
            things.insert(0, ("draft", "notes", label, lambda: self.navigator.finish_demo()))
        right, y = self._right - _QUIT - 10, self.stage.canvas.box.bottom - _FELT / 2
        left = self._pile.right + 14 if self.photograph else self._right - _WIDTH + _QUIT + 10
        pitch = min(_PITCH, (right - left) / len(things))
        first = (left + right - pitch * (len(things) - 1)) / 2
        widgets: list[Widget] = [
            PictureButton(
                name=name,
                label=label,
                picture=picture_buttons.painted(picture),
                box=box_at(complex(first + pitch * number, y), pitch - 4, picture_buttons.HEIGHT),
                press=press,
                count=self._due if name == "puzzles" else 0,
            )
            for number, (name, picture, label, press) in enumerate(things)
        ]
        box = box_at(complex(right + _QUIT / 2, y), _QUIT, picture_buttons.HEIGHT)
        return [*widgets, Painted(name="quit", box=box, paint=_paint_quit, press=self.app.quit)]

    def _open(self, game: str) -> None:
        self.navigator.set_up(game)
        self.stage.draw_over_fade(next(box for box in self.boxes if box.name == game).draw_opening)

    def _learn(self, game: str) -> None:
        self.navigator.learn(game)

    def _free_table(self, game: str) -> None:
        self.navigator.free_table(game)

    def _continue(self) -> None:
        assert self.photograph
        if plan := self.photograph.between_stages:
            self.navigator.standings(plan)
        else:
            self.navigator.resume(self.photograph.saved)
        if self.app.scene is self:
            self.uncovered()


def _paint_quit(canvas: Canvas, at: complex, hot: bool) -> None:
    ink = WHITE if hot else mix(PAPER, FELT, 0.25)
    canvas.stamp(icon(canvas.px(30), "door", ink), at - 6j)
    canvas.text(_("Quit"), at + 41j, Style(17, ink, grows=False), CENTRE, _QUIT - 6)
