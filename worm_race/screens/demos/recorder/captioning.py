"""The screen on which a step gets its caption and its marks."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from games.demo import LONGEST_CAPTION, Passage
from games.live import LiveMatch
from sprites.palette import BEECH, WHITE
from worm_race.engine.app import App
from worm_race.engine.canvas import Canvas
from worm_race.engine.dialog import MenuDialog, MenuItem
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Token, Widget
from worm_race.screens.demos.recorder import rail
from worm_race.screens.demos.recorder.recording import Recording
from worm_race.screens.demos.recorder.text_entry import TextEntry
from worm_race.table import bar
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _
from worm_race.words.faults import explain

_OF_THE_BAR = ("bar", "round")  # it says something else here than in the demo


class Captioning(TableScreen):
    """The table as a step leaves it. A press on a piece marks it, and moves nothing."""

    stage: App

    def __init__(
        self,
        stage: App,
        recording: Recording,
        index: int,
        changed: Callable[[], None],
        rewind: Callable[[int], None],
    ) -> None:
        """`rewind` takes the recorder's table back to a count of moves."""
        self._recording, self._index = recording, index
        self._changed, self._rewind = changed, rewind
        self._passage = recording.passages[index]
        match = recording.match.until(self._passage.end)
        live = LiveMatch[Any].scripted(match, range(len(match.seats)))
        super().__init__(stage, ENTRIES[match.game.name], live, teaching=True)
        say, suggestion = self._passage.step.say, recording.suggestion(self._passage)
        self.text_entry = TextEntry(self, say, suggestion, LONGEST_CAPTION, self._say)

    def prompt(self) -> Prompt:
        title = _("Step {n}: click what to point at").format(n=self._index + 1)
        hint = _("Click it again to unmark it. Keep the caption below, or write your own.")
        if self.text_entry.full:
            hint = _("A caption holds {n} characters. Say the rest in another step.")
            return Prompt(title, alarm=hint.format(n=LONGEST_CAPTION))
        if refusal := self._passage.refusal:
            why = explain(refusal, self.roster.names)
            return Prompt(title, alarm=_("Refused: {why}").format(why=why))
        return Prompt(title, hint)

    def table_area(self) -> FRect:
        return rail.above(self.stage.canvas, super().table_area())

    def targets(self) -> list[Target]:
        canvas, prompt = self.stage.canvas, self.prompt()
        places = sorted(self._places().items(), key=lambda one: -one[1].width * one[1].height)
        return [
            Target(name="table", box=canvas.box, handle=self.table.camera, ground=True),
            *(
                Target(name=f"place {name}", box=box, press=partial(self._point, name))
                for name, box in places  # the smaller lie on top
            ),
            Target(name="panel", box=bar.whole_box(canvas, prompt)),
            Target(name="rail", box=rail.box(canvas)),
            *self.buttons(prompt),
            *self._on_the_rail(),
        ]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        places = self._places()
        if hot := places.get(self.stage.input.hot.removeprefix("place ")):
            canvas.outline(hot.inflate(8, 8), WHITE, min(18, hot.width / 2, hot.height / 2))
        for name in filter(places.__contains__, self._passage.step.point):
            canvas.mark(places[name].inflate(10, 10))
        rail.draw(canvas)

    def back(self) -> None:
        self.stage.pop()

    def _places(self) -> dict[str, FRect]:
        screen = self.stage.canvas.box
        places = {name: box.clip(screen) for name, box in self.places().items()}
        return {name: box for name, box in places.items() if box and name not in _OF_THE_BAR}

    def _on_the_rail(self) -> list[Widget]:
        room = rail.inside(self.stage.canvas)
        done = Token(name="keep", sign="tick", label=_("Keep this step"), press=self.back)
        done.box, done.main = rail.cut(room, rail.BUTTON), True
        remove = Button(name="remove", icon="bin", label=_("Remove this step"), press=self._ask)
        remove.box, remove.colour = rail.cut(room, 60), BEECH
        return [*self.text_entry.widgets(room), remove, done]

    def _say(self, text: str) -> None:
        self._recording.say(self._index, text)
        self._changed()

    def _point(self, place: str) -> None:
        self._recording.point(self._index, place)
        self._passage = self._recording.passages[self._index]
        self._changed()
        self.text_entry.begin()

    def _ask(self) -> None:
        """A step's moves can be taken back only if no others stand on them."""
        passage, recording = self._passage, self._recording
        moves = passage.start < passage.end
        last = self._index == len(recording.passages) - 1
        items = [MenuItem("stay", _("Keep it"), lambda: None)]
        if moves and last and passage.end == len(recording.match.history):
            take_back = partial(self._remove, passage)
            items.append(MenuItem("take back", _("Remove it, and take its moves back"), take_back))
        label = _("Remove it, and make its moves unseen") if moves else _("Remove it")
        items.append(MenuItem("drop", label, self._remove))
        title = _("Remove step {n}?").format(n=self._index + 1)
        self.stage.push(MenuDialog(self.stage, self.draw, title, items))

    def _remove(self, taken_back: Passage | None = None) -> None:
        del self._recording.passages[self._index]
        self.back()
        if taken_back:
            self._rewind(taken_back.start)
        self._changed()
