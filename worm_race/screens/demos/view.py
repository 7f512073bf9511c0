"""A demo's table, with its caption above it and its hand and marks on it."""

from functools import partial

from pygame import FRect

from games.demo import Aim, Demo
from sprites import painted, pieces
from sprites.palette import ALARM, GAIN, INK, SAND, WHITE, Colour
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import ease, middle
from worm_race.engine.inset import Inset
from worm_race.engine.stage import Stage
from worm_race.screens.demos.builtin import said
from worm_race.screens.demos.playback import DemoPlayback
from worm_race.screens.demos.table import ShownTable
from worm_race.words import N_, _
from worm_race.words.faults import explain

_MARKING = 0.5  # seconds in which the marks close in on their places
_LARGE_MARKS = 1.7  # thick enough for the back of a room
_GOING_ON = N_("Press Keep watching. The demo will put its own move in place of yours.")
_STAIN: Colour = (168, 140, 128)
_EDGE: Colour = (58, 32, 24)
_YOUR_TURN: Colour = (255, 228, 150)


class DemoView:
    """The picture of a demo. Its caption has a band of its own, and never covers the table."""

    def __init__(self, stage: Stage, demo: Demo, cuts: bool = False) -> None:
        self.closes_in = False
        """Whether the camera frames each step's subject, for those who sit far off."""
        self.inset = Inset(stage)
        self.playback = DemoPlayback(self.inset, demo, cuts)
        self.playback.new_table = partial(ShownTable, self.playback, lambda: self.closes_in)
        self.band = FRect()
        self._large = False
        self.heading = 0.0
        """The room at the top of the band that the caption leaves free."""

    def arrange(self, table: FRect, caption: FRect, large: bool) -> None:
        """The step begins again, since the hand would lose its way."""
        self.band, self._large = caption, large
        self.inset.arrange(table)
        self.playback.go_to(self.playback.index)

    def update(self, seconds: float) -> bool:
        marking = self.playback.elapsed <= _MARKING
        return self.playback.update(seconds) or marking

    def draw(self, canvas: Canvas) -> None:
        playback = self.playback
        self.inset.draw(canvas)
        self._draw_marks(canvas)
        self._draw_shelf(canvas)
        if not playback.attempt:
            hand = pieces.pointing_hand(
                canvas.px(88 if self._large else 52), playback.pointer.pressed
            )
            canvas.stamp(hand, self.inset.outside(playback.pointer.at))
        self._draw_caption(canvas, *self.words())

    def words(self) -> tuple[str, str, Colour]:
        """The caption, and a remark under it with its colour."""
        playback, passage = self.playback, self.playback.passage
        if not (attempt := playback.attempt):
            remark = ""
            if playback.acted and passage.refusal:
                why = explain(passage.refusal, playback.screen.roster.names)
                remark = _("Refused: {why}").format(why=why)
            return said(playback.demo, passage.step.say), remark, ALARM
        task, nudge = self.task_and_nudge(attempt.aim)
        if playback.verdict is None:
            turn = _("Try again! {task}") if playback.missed else _("Your turn! {task}")
            return turn.format(task=task), nudge if playback.missed else "", INK
        if not playback.verdict:
            return _("Not quite!"), nudge, INK
        return _("Well done!"), "" if playback.last or self._large else _(_GOING_ON), GAIN

    def task_and_nudge(self, aim: Aim) -> tuple[str, str]:
        demo = self.playback.demo
        return aim.filled(said(demo, aim.task)), aim.filled(said(demo, aim.nudge))

    def _draw_shelf(self, canvas: Canvas) -> None:
        """The wood on which the caption lies."""
        shelf = FRect(0, 0, canvas.box.width, self.inset.box.top)
        wood = painted.plank(canvas.px(shelf.width) + 2, canvas.px(shelf.height) + 2, _STAIN)
        canvas.stamp(wood, middle(shelf))
        canvas.block(FRect(0, shelf.bottom - 1, shelf.width, 3), _EDGE)

    def _draw_caption(self, canvas: Canvas, caption: str, remark: str, colour: Colour) -> None:
        size, playback = 42 if self._large else 26, self.playback
        canvas.chrome("card", self.band, 27, _YOUR_TURN if playback.learners_turn else WHITE)
        box = self.band.inflate(-40, -8 - self.heading).move(0, self.heading / 2)
        if playback.passage.step.house and not playback.attempt:
            label = FRect(box.left - 6, box.centery - size * 1.15, size * 4.2, size * 2.3)
            canvas.panel(label, SAND, 14)
            canvas.paragraph(
                _("House rule"), label.inflate(-28, -6), Style(size * 0.72, INK, True), CENTRE
            )
            box = FRect(label.right + 16, box.top, box.right - label.right - 16, box.height)
        if remark:
            under = FRect(box.left, box.bottom - size * 1.05, box.width, size * 1.05)
            style = Style(size * 0.8, colour, True, grows=False)
            canvas.text(remark, middle(under), style, CENTRE, box.width)
            box.height -= under.height
        canvas.paragraph(caption, box, Style(size, INK, bold=True), CENTRE)

    def _draw_marks(self, canvas: Canvas) -> None:
        playback = self.playback
        names = playback.passage.step.point
        places = playback.screen.places() if names and not playback.attempt else {}
        slack = 10 + 4 * round(6 * (1 - ease(playback.elapsed / _MARKING)))
        room = self.inset.box.union(self.inset.box.move(0, 40))  # or it would cross a mat's words
        for name in filter(places.__contains__, names):
            box = self.inset.outer_box(places[name]).inflate(slack, slack).clip(room)
            if min(box.size) >= slack:
                bold = _LARGE_MARKS if self._large else 1
                canvas.inset(0, bold).mark(FRect([side / bold for side in box]))
