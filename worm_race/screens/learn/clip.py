"""A demo as a small silent film: its table alone, closed in on the subject."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from msgspec import structs
from pygame import FRect

from games.demo import Demo
from games.match import Match
from sprites import pieces
from sprites.palette import Colour
from worm_race.engine.canvas import SCREEN, Canvas
from worm_race.engine.frame import Fill, Snapshot, Stretch
from worm_race.engine.geometry import box_at, middle, union
from worm_race.engine.inset import Inset
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Painted
from worm_race.screens.demos.playback import DemoPlayback, DemoTable
from worm_race.screens.demos.subject import main_part, subject
from worm_race.table.teaching import Teachable
from worm_race.workers import NoWorker

_WINDOW = box_at(640 + 340j, 250, 236)
"""What shows of the screen. It is small, so that signs and words stay large beside the pieces."""
_MOST_OF = 0.9  # a large main part is kept, but for its margin
_SMALL = 1.8  # times what is readable: a position need only be recognised


class Paper(NamedTuple):
    """What a clip is printed on, in place of the wood or the grass."""

    pixels: tuple[int, int]
    colour: Colour


class _CloseTable(DemoTable):
    """A demo's table, with its subject in the window."""

    def __init__(
        self, demo: DemoPlayback, place: str, stage: Stage, match: Match, people: Iterable[int]
    ) -> None:
        super().__init__(stage, match, people)
        self._demo, self._place = demo, place
        self._was_seen = False

    @property
    def _teachable(self) -> Teachable:
        assert isinstance(self.table, Teachable)
        return self.table

    def arrange(self) -> None:
        super().arrange()
        self.table.camera.arrange(_WINDOW, self._framed())

    def update(self, seconds: float) -> bool:
        """The camera does not glide to a subject from where it had none."""
        cuts, self.cuts = self.cuts, self.cuts or not self._was_seen
        changed = super().update(seconds)
        self.cuts, self._was_seen = cuts, bool(self._subject())
        return changed

    def targets(self) -> list[Target]:
        """The bar and the mats are not drawn, so they are not in the hand's way."""
        return [one for one in super().targets() if not one.name.startswith(("panel", "seat "))]

    def aside(self) -> FRect | None:
        """What to show in place of the window, in a step that is not about the table."""
        if self._subject():
            return None
        return self._teachable.aside(min(self.roster.people, default=0))

    @property
    def has_a_subject(self) -> bool:
        return bool(self._subject() or self.aside())

    def _framed(self) -> FRect:
        return self._round_the_place() or self._readable(self._subject() or self.table.subject())

    def _subject(self) -> FRect | None:
        demo = self._demo
        return subject(self, demo.demo, demo.passage, demo.acted and demo.elapsed > 0)

    def _round_the_place(self) -> FRect | None:
        """Of a long row, its beginning."""
        if not (place := self.table_places().get(self._place)):
            return None
        whole = self._teachable.surroundings(place)
        if whole.height > 2 * whole.width:
            return whole
        width = min(whole.width, 1.8 * whole.height, 4.6 * place.height)
        at = complex(min(place.centerx, place.left + width / 2), place.centery)
        return box_at(at, width, min(width, whole.height)).clamp(whole)

    def _readable(self, whole: FRect) -> FRect:
        """What is too large to be made out is cut down, round its main part."""
        table, demo = self._teachable, self._demo
        core = main_part(table, demo.demo, demo.passage) or whole
        at, most = middle(core), max(table.readable, _MOST_OF * min(core.size))
        return box_at(at, min(whole.width, most), min(whole.height, most)).clamp(whole)


class Clip:
    """A demo played on a stage of its own, without the time that its captions would take."""

    def __init__(self, demo: Demo, step: int = 0, place: str = "", cuts: bool = False) -> None:
        """With a `place` the camera stays on that, and what the step points at is marked."""
        inset = Inset(Stage(SCREEN, NoWorker()))
        inset.arrange(FRect((0, 0), SCREEN))
        self.playback, self._place = DemoPlayback(inset, _wordless(demo), cuts), place
        self.playback.new_table = partial(_CloseTable, self.playback, place)
        self.playback.go_to(step)

    @property
    def screen(self) -> _CloseTable:
        assert isinstance(self.playback.screen, _CloseTable)
        return self.playback.screen

    @property
    def over(self) -> bool:
        return self.playback.over

    def update(self, seconds: float) -> None:
        if self.playback.read and not self.over:
            self.playback.advance()
        self.playback.update(seconds)

    def picture(self, paper: Paper, hand: bool = False) -> Snapshot:
        screen, pointer, size = self.screen, self.playback.pointer, paper.pixels
        aside = screen.aside()
        canvas = _canvas_for(aside or _WINDOW, size)
        if aside:
            screen.table.draw_over(canvas)
            for target in screen.targets():
                if isinstance(target, Painted):
                    target.draw(canvas, target.name == screen.stage.input.hot)
        else:
            screen.table.draw(canvas)
            if screen.shows_physics:
                screen.table.draw_physics(canvas)
        step, places = self.playback.passage.step, screen.places() if self._place else {}
        for box in (places[name] for name in (*step.point, step.hover) if name in places):
            if box.width < 0.8 * _WINDOW.width:  # a ring round the whole picture says nothing
                canvas.mark(box.inflate(8, 8))
        if hand:
            canvas.stamp(pieces.pointing_hand(size[1] // 5, pointer.pressed), pointer.at)
        return _printed(canvas, paper)


def position(demo: Demo, paper: Paper) -> Snapshot:
    """Where its first step begins: what that zooms to, or else what the seat to move looks at."""
    passage, stage = demo.passages[0], Stage(SCREEN, NoWorker())
    match, seat = demo.match.until(passage.start), demo.match.history[passage.start].move.seat
    stage.push(screen := DemoTable(stage, match, [seat]))
    screen.update(0)
    table, places = screen.table, screen.table_places()
    assert isinstance(table, Teachable)
    named = [places[name].inflate(20, 20) for name in passage.step.zoom if name in places]
    view = demo.match.view_after(passage.start)
    boxes = named or [*table.considered(view, seat, None)] or [table.subject()]
    whole = union(boxes)
    fits = named or max(whole.size) < _SMALL * table.readable
    table.camera.arrange(_WINDOW, whole if fits else boxes[0])
    table.camera.moving, table.turn = False, None  # a turn draws its advice on the table
    table.draw(canvas := _canvas_for(_WINDOW, paper.pixels))
    screen.closed()
    return _printed(canvas, paper)


def _printed(canvas: Canvas, paper: Paper) -> Snapshot:
    drawn = (one for one in canvas.frame if not isinstance(one, Stretch))
    return Snapshot([Fill((0, 0, *paper.pixels), paper.colour), *drawn])


def _canvas_for(seen: FRect, size: tuple[int, int]) -> Canvas:
    """A whole screen, so placed that one part of it fills a picture."""
    scale = min(size[0] / seen.width, size[1] / seen.height)
    origin = complex(*size) / 2 - middle(seen) * scale
    width, height = (round(side * scale) for side in SCREEN)
    return Canvas((round(origin.real), round(origin.imag), width, height), scale, origin, 1)


def _wordless(demo: Demo) -> Demo:
    """The editor is left out too, since it is another screen."""
    passages = (
        replace(one, step=structs.replace(one.step, say=" ", lay=None)) for one in demo.passages
    )
    return replace(demo, passages=tuple(passages))
