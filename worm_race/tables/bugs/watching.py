"""How far the bugs are seen to have walked."""

from games.bugs import events
from games.bugs.bug import Bug, Part
from games.bugs.race import Race, Runner, View
from worm_race.engine.geometry import clamp
from worm_race.table.playback import EventMotion, Playback
from worm_race.tables.bugs.turn import BugTurn

_STEP, _SWEEP = 0.26, 0.45  # seconds: for a step when all walk, and to gather the played cards


class Walks:
    """The steps that have been shown. If bugs walk `together`, they are held back until all can."""

    def __init__(self, playback: Playback[View], together: bool) -> None:
        self._playback, self.together = playback, together
        self._by_hand: int | None = None
        self.restart()

    @property
    def race(self) -> Race:
        motion, race = self._playback.motion, self._playback.shown.race
        if motion and isinstance(motion.event, events.AllWalked):
            return race._replace(runners=motion.event.runners)
        return race

    def restart(self) -> None:
        race = self.race
        # For a round and a seat, the steps that were seen before the bugs walk all at once.
        self._seen = {(race.round, seat): len(r.steps) for seat, r in enumerate(race.runners)}

    def follow(self, turn: BugTurn | None) -> None:
        """Steps that are made by hand are seen as they are made."""
        self._by_hand = turn.seat if turn and turn.by_hand else None
        if turn:
            key, taken = (self.race.round, turn.seat), len(turn.runner.steps)
            self._seen[key] = taken if turn.by_hand else min(taken, self._seen.get(key, 0))

    def waits(self, seat: int) -> bool:
        """Whether a bug's steps are held back."""
        return self.together and seat != self._by_hand

    def bugs(self) -> list[Bug]:
        """Each as it is seen, with any step that it has begun."""
        race, motion = self.race, self._playback.motion
        return [self._bug(race, seat, motion) for seat in race.seats]

    def seconds(self, ending: events.AllWalked) -> float:
        """For the end of a round: the steps that were held back, and then the sweep."""
        unseen = (len(self._unseen(seat, runner)) for seat, runner in enumerate(ending.runners))
        return max(unseen) * _STEP + _SWEEP

    def shares(self, ending: events.AllWalked, progress: float) -> tuple[float, float]:
        """How far each of those two has got."""
        whole = self.seconds(ending)
        walk, passed = whole - _SWEEP, whole * progress
        return min(1, passed / max(walk, 1e-9)), clamp((passed - walk) / _SWEEP, 0, 1)

    def _bug(self, race: Race, seat: int, motion: EventMotion[View] | None) -> Bug:
        runner = race.runners[seat]
        unseen = () if race.outcome else self._unseen(seat, runner)
        bug = runner.start.stepped(runner.steps[: len(runner.steps) - len(unseen)])
        match motion:
            case EventMotion(events.AllWalked() as ending, progress=progress):
                begun = int(self.shares(ending, progress)[0] * len(unseen)) + 1
                return bug.stepped(unseen[:begun])
            case EventMotion(events.Stepped(seat=stepper, part=part)) if stepper == seat:
                return bug if self.waits(seat) else bug.stepped([part])
        return bug

    def _unseen(self, seat: int, runner: Runner) -> tuple[Part, ...]:
        seen = self._seen.get((self._playback.shown.race.round, seat), 0)
        return runner.steps[seen:] if self.waits(seat) else ()
