"""A game's rules on one page, each of which opens its demo."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from games.demo import Script
from sprites.icons import icon
from sprites.palette import INK, PAPER, SAND, mix
from worm_race.engine.app import App
from worm_race.engine.canvas import LEFT, RIGHT, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.geometry import box_at
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Painted, place_row
from worm_race.screens.demos import builtin
from worm_race.screens.demos.screen import DemoScreen
from worm_race.table.entry import AnyEntry
from worm_race.words import _

_TALLEST_ROW = 88


class Summary(Dialog):
    """The dialog that lists a game's demos."""

    stage: App
    size = (1240, 696)

    def __init__(
        self,
        stage: App,
        behind: Behind,
        entry: AnyEntry,
        set_up: Callable[[bool], None] | None = None,
    ) -> None:
        """`set_up` starts a match: for teaching, or for playing."""
        super().__init__(stage, behind)
        self._entry, self._set_up = entry, set_up

    def title(self) -> str:
        return _("{game}: click a rule to see it").format(game=self._entry.title)

    def targets(self) -> list[Target]:
        canvas, box = self.stage.canvas, self.box
        tour = partial(self._show, builtin.TOUR)
        left = [Button(name="close", label=_("Back"), press=self.back, colour=SAND)]
        right = [Button(name="tour", label=_("Watch the tour"), press=tour, main=True)]
        if self._set_up:
            label, teach = _("Take over: play every seat"), partial(self._set_up, True)
            left.append(Button(name="take over", label=label, press=teach, colour=SAND))
        place_row(canvas, left, complex(*box.bottomleft) + 24 - 44j, LEFT)
        place_row(canvas, right, complex(*box.bottomright) - 24 - 44j, RIGHT)
        return [*self._lines(), *left, *right]

    def _lines(self) -> list[Painted]:
        scripts = builtin.scripts(self._entry.game.name)
        rules = {name: script for name, script in scripts.items() if name != builtin.TOUR}
        area = self.box.inflate(-44, -164)
        rows = (len(rules) + 1) // 2
        width, height = area.width / 2, min(_TALLEST_ROW, area.height / max(1, rows))
        lines = []
        for number, (name, script) in enumerate(rules.items()):
            column, row = divmod(number, rows)
            box = FRect(area.left + width * column, area.top + height * row, width, height)
            box = box.inflate(-8, -5)
            paint = partial(_paint_line, script, box.size)
            lines.append(
                Painted(name=f"rule {name}", box=box, paint=paint, press=partial(self._show, name))
            )
        return lines

    def _show(self, name: str) -> None:
        self.stage.push(screen := DemoScreen.of_rule(self.stage, self._entry.game.name, name))
        if self._set_up and name == builtin.TOUR:
            screen.play = self._play

    def _play(self) -> None:
        assert self._set_up
        self.back()
        self._set_up(False)


def _paint_line(
    script: Script, size: tuple[float, float], canvas: Canvas, at: complex, hot: bool
) -> None:
    box = box_at(at, *size)
    canvas.panel(box, SAND if hot else mix(PAPER, SAND, 0.45), 14)
    canvas.stamp(icon(canvas.px(16), "play", INK), complex(box.left + 20, box.centery))
    title = FRect(box.left + 38, box.top, 134, box.height)
    canvas.paragraph(_(script.title), title, Style(19, bold=True))
    rule = FRect(title.right + 14, box.top, box.right - title.right - 22, box.height)
    canvas.paragraph(_(script.rule), rule, Style(17))


def summary_buttons(stage: App, behind: Behind, entry: AnyEntry) -> list[Button]:
    """One, or none for a game without demos."""
    button = Button(name="rules", label=_("How to play"), colour=SAND)
    button.press = lambda: stage.push(Summary(stage, behind, entry))
    return [button] if entry.has_demos else []
