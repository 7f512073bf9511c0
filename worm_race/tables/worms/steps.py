"""The next step of a person's crawl: where it is aimed, and where that would put it."""

from itertools import takewhile

from games.contract import Move
from games.live import LiveDraft
from games.worms import judge, rules
from games.worms.judge import Obstacle
from games.worms.moves import Step
from games.worms.race import Phase, Race, View
from games.worms.table import Table, Worm, heading_of, next_spot
from worm_race.engine.geometry import turn_to

_BACKWARDS = 3  # each degree that a step turns further back than its aim counts this many more


class Steps:
    """A draft's steps. Each comes from an aim alone, so neither a knock nor a slow frame counts."""

    def __init__(self, draft: LiveDraft[View]) -> None:
        self.draft, self.seat = draft, draft.seat
        self.aim: float | None = None
        """A heading from the head."""
        self._free: tuple[Table, frozenset[int]] | None = None

    @property
    def race(self) -> Race:
        return self.draft.view.race

    @property
    def worm(self) -> Worm:
        return self.race.table.worms[self.seat]

    @property
    def open(self) -> bool:
        """Whether another step is due."""
        return self.race.phase is Phase.CRAWL and not self.draft.complete

    @property
    def can_reverse(self) -> bool:
        return self.open and rules.can_reverse(self.race)

    @property
    def ahead(self) -> float:
        return heading_of(self.worm[0] - self.worm[1])

    @property
    def taken(self) -> int:
        return sum(isinstance(move, Step) for move in self.draft.moves)

    @property
    def laid(self) -> int:
        """How many steps the draft ends in."""
        return len(list(takewhile(lambda move: isinstance(move, Step), self.draft.moves[::-1])))

    @property
    def free(self) -> frozenset[int]:
        """The headings of the legal steps."""
        table = self.race.table
        if not self._free or self._free[0] is not table:
            self._free = table, frozenset(judge.free_headings(table, self.seat))
        return self._free[1]

    @property
    def obstacle(self) -> Obstacle | None:
        """What is in the way of the step that is aimed at."""
        if self.aim is None or not self.open:
            return None
        return judge.step_obstacle(self.race.table, self.seat, round(self.aim))

    @property
    def heading(self) -> int | None:
        """The legal whole degree that is nearest to the aim. One backwards must be much nearer."""
        if (aim := self.aim) is None or not self.open:
            return None
        if round(aim) % 360 in self.free:
            return round(aim) % 360
        ahead = self.ahead
        meant = max(90, abs(turn_to(ahead, aim)))

        def remoteness(heading: int) -> tuple[float, int]:
            backwards = max(0, abs(turn_to(ahead, heading)) - meant)
            return abs(turn_to(aim, heading)) + _BACKWARDS * backwards, heading

        return min(self.free, key=remoteness, default=None)

    @property
    def landing(self) -> complex | None:
        return None if (heading := self.heading) is None else next_spot(self.worm, heading)

    def aim_at(self, spot: complex | None) -> None:
        self.aim = None if spot is None else heading_of(spot - self.worm[0])

    def step(self) -> None:
        if (heading := self.heading) is not None:
            self.draft.add(Step(self.seat, heading))

    def lay(self, *moves: Move) -> None:
        """Each move is a choice of its own, so that Undo takes back one step."""
        planned = [*self.draft.moves, *moves]
        # The draft adds forced moves by itself, and they may be among these.
        while len(done := self.draft.moves) < len(planned):
            self.draft.add(planned[len(done)])
