"""A demo being shown: which step it is at, and who makes that step's moves."""

from difflib import get_close_matches

from games.contract import CHANCE
from games.demo import Demo, Passage
from games.faults import BadFile, Why
from games.match import Match
from worm_race.engine.inset import Inset
from worm_race.screens.demos.attempt import Attempt
from worm_race.screens.demos.laying import Arranger
from worm_race.screens.demos.move_pointer import MovePointer
from worm_race.screens.demos.pointer import DemoPointer, Routine
from worm_race.table.prompt import Prompt
from worm_race.table.roster import Roster
from worm_race.table.screen import TableScreen, off_screen
from worm_race.table.sources import onlookers
from worm_race.words import _

_LETTERS_A_SECOND = 14
_GLANCE, _LINGER, _VERDICT = 0.9, 1.3, 2.2  # seconds


class DemoTable(TableScreen):
    """The caption says what to do, so the bar keeps its own advice to itself."""

    learners = False
    finished = False
    """Whether nobody is to play on."""
    last_word = ""
    """What the bar says once the hand has stopped."""

    def prompt(self) -> Prompt:
        if self.finished:
            return Prompt("")
        prompt, controller = super().prompt(), self.stage.input
        if turn := self.table.turn:
            if not (controller.invited or controller.focus):
                prompt.hint, prompt.alarm = "", prompt.alarm * bool(self.flow.refusal)
            if self.last_word:
                prompt.title, prompt.hint, prompt.alarm = self.last_word, "", ""
                if controller.hot not in (control.name for control in prompt.controls):
                    prompt.controls = []  # nobody can press them
            elif not self.learners:
                prompt.title = _("Watch the hand play for {name}").format(name=turn.name)
        elif not (self.flow.motion or self.flow.outcome):
            return Prompt("")  # nobody is really thinking or dealing
        return prompt


class DemoPlayback:
    screen: DemoTable
    move_pointer: MovePointer
    pointer: DemoPointer

    def __init__(self, inset: Inset, demo: Demo, cuts: bool = False) -> None:
        """With `cuts` the camera jumps, which makes a film far smaller."""
        self.demo = demo
        self.trying = False
        """Whether the learner makes the moves of a step that has an aim."""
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
    def learners_turn(self) -> bool:
        return self.attempt is not None and self.verdict is None

    def position(self) -> Match:
        """A copy of the match as it is seen."""
        match, draft = self.screen.match, self.screen.flow.draft
        match = match.until(len(match.history))
        for move in draft.moves if draft else ():
            match.play(move)
        return match

    def go_to(self, index: int) -> None:
        self.index, self.missed = index, False
        self._lay_table(self.passage.start)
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

    def hurry(self) -> None:
        """To the end of the step's moves."""
        while self._acting:
            self.update(0.1)

    def update(self, seconds: float) -> bool:
        """True if the picture has changed."""
        self.elapsed += seconds
        self._left -= seconds
        was = self.pointer.at, self.pointer.pressed, self.verdict, self.acted, self.read
        changed = self._inset.update(seconds)
        if self.attempt:
            self._judge(self.attempt)
        elif self._acting:
            self._act(self._acting, seconds)
        now = self.pointer.at, self.pointer.pressed, self.verdict, self.acted, self.read
        return changed or was != now

    def _lay_table(self, moves: int) -> None:
        match = self.demo.match.until(moves)
        people = Roster(match).people
        silent = {seat: source for seat, source in onlookers(match).items() if seat not in people}
        self.screen = DemoTable(self._inset.stage, match, silent, teaching=True)
        self.screen.table.close_up = self.passage.step.zoom
        self.screen.cuts = self._cuts
        learners = self.trying and bool(self.passage.step.aim)
        self._inset.show(self.screen, learners)
        self.pointer = self.move_pointer = MovePointer(self.screen, self.demo.match.moves)
        if self.passage.step.lay is not None and (courses := self.screen.entry.courses):
            editor = courses.editor_for(self._inset.stage, match.options["course"], self._laid)
            self._inset.show(editor)
            self.pointer = Arranger(editor)

    @property
    def _laid(self) -> int:
        return sum(step.lay or 0 for step in self.demo.script.steps[: self.index])

    def _begin(self) -> None:
        step = self.passage.step
        self.screen.table.close_up = step.zoom
        self.elapsed, self._left = 0, _GLANCE + len(_(step.say)) / _LETTERS_A_SECOND
        self.attempt = self.verdict = self._acting = None
        self.screen.learners = self.trying and bool(step.aim)
        if self.trying and step.aim:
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
        if isinstance(self.pointer, Arranger):
            things = self.demo.match.options["course"]["things"]
            yield from self.pointer.lay(things[self._laid :][: self.passage.step.lay])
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
        elif not self.verdict and self._left <= 0:
            self._lay_table(self.passage.start)
            self._begin()


def check_places(demo: Demo) -> None:
    """Raises BadFile if a step names a place that the table lacks."""
    screen = off_screen(demo.match, (160, 90))
    places, on_table = screen.places(), screen.table.places()
    for number, step in enumerate(demo.script.steps, 1):
        unknown = [place for place in [*step.point, step.hover] if place and place not in places]
        for place in unknown + [place for place in step.zoom if place not in on_table]:
            like = get_close_matches(place, on_table if place in places else places, 3, 0)
            raise BadFile(Why.NO_SUCH_PLACE, step=number, place=place, like=", ".join(like))
