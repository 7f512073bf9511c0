"""A demo being shown: which step it is at, and who makes that step's moves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from games.contract import CHANCE, Move
from games.demo import BEST, Demo, Passage
from games.faults import BadFile, Why
from games.live import LiveMatch
from games.match import Match
from games.players import people_in
from worm_race.engine.inset import Inset
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.screens.demos.attempt import Attempt
from worm_race.screens.demos.move_pointer import MovePointer
from worm_race.screens.demos.pointer import DemoPointer, Routine
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen
from worm_race.table.turn import Gesture
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _
from worm_race.workers import InlineExecutor

_LETTERS_A_SECOND = 14
_GLANCE, _LINGER, _VERDICT = 0.9, 1.3, 2.2  # seconds


class DemoTable(TableScreen):
    """A table under a caption. That says what to do, so the bar keeps its advice to itself."""

    learners = False
    """Whether the turn is the learner's, and not the pointer's."""
    finished = False
    """Whether nobody is to play on."""
    last_word = ""
    """What the bar says once the hand has stopped."""
    answer: Sequence[Move] = ()
    """In a try, the match's moves up to the end of the key move. Nothing leads away from them."""
    leads = True
    """Whether the focus and the main button keep to the answer. In a puzzle they would tell it."""
    _led: tuple[str, bool] | None = None

    def __init__(self, stage: Stage, match: Match, people: Iterable[int]) -> None:
        live = LiveMatch[Any].scripted(match, people)
        super().__init__(stage, ENTRIES[match.game.name], live, teaching=True)

    def update(self, seconds: float) -> bool:
        self.roster.demonstrated = not self.learners
        changed, controller = super().update(seconds), self.stage.input
        gesture = None if self.playback.motion else self._towards_the_answer()
        target = gesture and gesture.target_among(self.targets())
        led, self._led = self._led, (target.name, controller.by_keys) if target else None
        if target and led != self._led and controller.by_keys and not controller.busy:
            controller.choose_focus(target.name)
            return True
        return changed

    def targets(self) -> list[Target]:
        return [one for one in super().targets() if not (self.answer and one.automatic)]

    def prompt(self) -> Prompt:
        if self.finished:
            return Prompt(self.last_word)
        prompt, controller = super().prompt(), self.stage.input
        if turn := self.table.turn:
            if not (controller.on_a_control or controller.focus):
                prompt.hint, prompt.alarm = "", prompt.alarm if turn.refusal else ""
            if self.last_word:
                prompt.title, prompt.hint, prompt.alarm = self.last_word, "", ""
                if controller.hot not in (control.name for control in prompt.controls):
                    prompt.controls = []  # nobody can press them
            elif not self.learners:
                prompt.title = _("Watch the hand play for {name}").format(name=turn.name)
            elif self.answer:
                prompt.controls = [one for one in prompt.controls if not one.automatic]
                if gesture := self._towards_the_answer():
                    for control in prompt.controls:
                        control.enabled &= gesture.is_on(control) or not control.main
        elif not (self.playback.motion or self.playback.outcome):
            return Prompt("")  # nobody is really thinking or dealing
        return prompt

    def _towards_the_answer(self) -> Gesture | None:
        """None once the learner has gone another way."""
        if not (self.leads and self.answer and (turn := self.table.turn)):
            return None
        made = self.match.moves + turn.draft.moves
        rest = self.answer[len(made) :]
        return turn.gesture(rest) if rest and [*made, *rest] == list(self.answer) else None


class DemoPlayback:
    """The step that a demo is at, with its table and its pointer."""

    screen: DemoTable
    move_pointer: MovePointer
    pointer: DemoPointer
    _to_lay: Iterator[Gesture]

    def __init__(self, inset: Inset, demo: Demo, cuts: bool = False) -> None:
        """With `cuts` the camera jumps, which makes a film far smaller."""
        self.demo = demo
        self.trying = False
        """Whether the learner makes the moves of a step that has an aim."""
        self.new_table: Callable[[Stage, Match, Iterable[int]], DemoTable] = DemoTable
        self._inset, self._cuts = inset, cuts
        self._acting: Routine | None = None
        self.attempt: Attempt | None = None
        self.verdict: bool | None = None
        self.missed = False
        self.index = 0
        self.elapsed = self._left = 0.0

    @property
    def passage(self) -> Passage:
        return self.demo.passages[self.index]

    @property
    def last(self) -> bool:
        return self.index == len(self.demo.passages) - 1

    @property
    def acted(self) -> bool:
        """Whether the step's moves have all been made."""
        return bool(self.verdict) if self.attempt else not self._acting

    @property
    def read(self) -> bool:
        """Whether there has also been time to read the caption and to see the result."""
        return self.acted and self._left <= 0

    @property
    def over(self) -> bool:
        return self.last and self.read

    @property
    def learners_turn(self) -> bool:
        return self.attempt is not None and self.verdict is None and not self.attempt.weighing

    def position(self) -> Match:
        """A copy of the match as it is seen."""
        match = self.screen.match.copy()
        turn = self.screen.table.turn
        match.play_all(turn.draft.moves if turn else ())
        return match

    def go_to(self, index: int) -> None:
        self.index, self.missed = index, False
        self._lay_table()
        self._begin()

    def advance(self) -> None:
        """On to the next step, on the same table if that is as the step expects it."""
        passage, following = self.passage, self.demo.passages[self.index + 1]
        spoiled = passage.refused or self.attempt or following.step.skip or not self.acted
        elsewhere = (passage.step.lay is None) != (following.step.lay is None)
        if spoiled or elsewhere or (self.trying and following.step.aim):
            self.go_to(self.index + 1)
        else:
            self.index += 1
            self._begin()

    def try_again(self) -> None:
        self._lay_table()
        self._begin()

    def hurry(self) -> None:
        """To the end of the step's moves."""
        while self._acting:
            self.update(0.1)

    def stop_reading(self) -> None:
        self._left = 0

    def update(self, seconds: float) -> bool:
        """True if the picture has changed."""
        was = self.pointer.at, self.pointer.pressed, self.verdict, self.acted, self.read
        self.elapsed += seconds
        self._left -= seconds
        if self._acting:
            seconds *= self.passage.step.physics or 1
        changed = self._inset.update(seconds)
        if self.attempt:
            self._judge(self.attempt)
        elif self._acting:
            self._act(self._acting, seconds)
        now = self.pointer.at, self.pointer.pressed, self.verdict, self.acted, self.read
        return changed or was != now

    def _lay_table(self) -> None:
        match = self.demo.match.until(self.passage.start)
        self.screen = self.new_table(self._inset.stage, match, people_in(match))
        self._frame()
        self.screen.cuts = self._cuts
        learners = self.trying and bool(self.passage.step.aim)
        self._inset.show(self.screen, learners)
        self.pointer = self.move_pointer = MovePointer(self.screen, self.demo.match.moves)
        if self.passage.step.lay is not None and (option := self.screen.entry.open_option):
            laid = sum(step.lay or 0 for step in self.demo.script.steps[: self.index])
            scene, camera, rest, gestures = option.laying(self._inset.stage, match, laid)
            self._inset.show(scene)
            self.pointer, self._to_lay = DemoPointer(scene, camera, rest), iter(gestures)

    def _frame(self) -> None:
        screen, step = self.screen, self.passage.step
        screen.close_up = step.zoom
        screen.shows_physics = screen.table.camera.magnifies = bool(step.physics)

    def _begin(self) -> None:
        step = self.passage.step
        self._frame()
        self.elapsed, self._left = 0, _GLANCE + len(_(step.say)) / _LETTERS_A_SECOND
        self.attempt = self.verdict = self._acting = None
        self.screen.learners = self.trying and bool(step.aim)
        self.screen.answer = ()
        if self.trying and step.aim:
            self.screen.answer = self.demo.match.moves[: self.passage.end]
            self.attempt = Attempt(self.screen, step.aim)
        else:
            self._acting = self._perform()
            next(self._acting)

    def _perform(self) -> Routine:
        """Half the caption is read before anything moves, unless it is about a roll or a deal."""
        first = self.demo.match.moves[self.passage.start : self.passage.end][:1]
        lead = 0 if first and first[0].seat == CHANCE else self._left / 2
        while self.elapsed < lead:
            yield
        if self.passage.step.lay is not None:
            gestures = [next(self._to_lay) for _ in range(self.passage.step.lay)]
            yield from self.pointer.make_all(gestures)
        elif self.last and (aim := self.passage.step.aim) and aim.event == BEST:
            yield from self.move_pointer.show()  # the other choices stay in sight
        else:
            yield from self.move_pointer.perform(self.passage)

    def _act(self, acting: Routine, seconds: float) -> None:
        try:
            acting.send(seconds)
        except StopIteration:
            self._acting = None
            self._left = max(self._left, _LINGER * (2.5 if self.passage.refused else 1))

    def _judge(self, attempt: Attempt) -> None:
        if self.verdict is None:
            self.verdict, self._left = attempt.verdict(), _VERDICT
            self.missed |= self.verdict is False
            if self.verdict and not self.screen.match.outcome:
                self.screen.finished, self.screen.last_word = True, _("You did it!")
        elif not self.verdict and self._left <= 0:
            self.try_again()


def check_places(demo: Demo) -> None:
    """Raises BadFile if a step names a place that the table lacks."""
    screen = DemoTable(Stage((160, 90), InlineExecutor()), demo.match, ())
    places, on_table = screen.places(), screen.table_places()
    for number, step in enumerate(demo.script.steps, 1):
        unknown = [place for place in [*step.point, step.hover] if place and place not in places]
        close = [*step.zoom, *([step.cover] if step.cover and step.cover is not True else [])]
        for place in unknown + [place for place in close if place not in on_table]:
            like = get_close_matches(place, on_table if place in places else places, 3, 0)
            raise BadFile(Why.NO_SUCH_PLACE, step=number, place=place, like=", ".join(like))
