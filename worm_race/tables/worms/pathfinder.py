"""Steps to go, worked out by the worker so that no frame waits for the path finder."""

from concurrent.futures import Executor
from functools import partial

from games.worms.outlook import Outlook, outlook
from games.worms.race import Race
from worm_race.workers import Job

_REMEMBERED = 64
_REST = 0.06  # seconds between questions; nobody reads faster, and each costs the frame a little


class AsyncPathfinder:
    """The path finder's last answers, which stay on show until newer ones come."""

    def __init__(self, worker: Executor) -> None:
        self.settled: Outlook | None = None
        """For the race as it stands."""
        self.planned: Outlook | None = None
        """For the race as the move being made would leave it."""
        self._worker = worker
        self._rest = 0.0
        self._known: dict[Race, Outlook] = {}
        self._job: Job[Outlook] | None = None
        self._answered: tuple[Race, Race] | None = None
        """The races as they were asked about. The copies in the answers are slow to compare."""

    def update(self, seconds: float, settled: Race, planned: Race) -> bool:
        """True if an answer on show has changed."""
        self._rest -= seconds
        if self._answered == (settled, planned):
            return False
        before = self.settled, self.planned
        arrived = self._collect()
        if (not self.settled or self.settled.race != settled) and (answer := self._ask(settled)):
            self.settled = self.planned = answer
            arrived = None
        if self.settled and self.settled.race == settled:
            # During a drag, an answer that is a moment old is better than none.
            self.planned = self._ask(planned) or arrived or self.planned
        shown = [answer and answer.race for answer in (self.settled, self.planned)]
        done = not self._job and shown == [settled, planned]
        self._answered = (settled, planned) if done else None
        return before[0] is not self.settled or before[1] is not self.planned

    def _ask(self, race: Race) -> Outlook | None:
        """One question at a time, so that a quick drag leaves no queue of old ones."""
        if race not in self._known and not self._job and self._rest <= 0:
            self._rest = _REST
            self._job = Job(self._worker, partial(outlook, race))
            self._collect()
        return self._known.get(race)

    def _collect(self) -> Outlook | None:
        if not self._job or not self._job.done:
            return None
        answer, self._job = self._job.answer(), None
        if len(self._known) >= _REMEMBERED:
            del self._known[next(iter(self._known))]
        self._known[answer.race] = answer
        return answer
