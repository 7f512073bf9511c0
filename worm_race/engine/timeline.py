"""Motions in time, on tracks that run side by side. It decides nothing about what they show."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, Generic, TypeVar


@dataclass(eq=False, kw_only=True)
class Motion:
    """Something that takes time to show. Its `progress` runs from 0 to 1."""

    seconds: float = 0
    progress: float = 0


AnyMotion = TypeVar("AnyMotion", bound=Motion)


class MotionTrack(Generic[AnyMotion]):
    """A queue of motions, each of which begins as the one before it ends."""

    def __init__(
        self,
        length: Callable[[AnyMotion], float] = attrgetter("seconds"),
        began: Callable[[AnyMotion], object] = lambda motion: None,
    ) -> None:
        """`length` is asked as a motion runs. `began` is told of each one that takes any time."""
        self._length, self._began = length, began
        self._motions: deque[AnyMotion] = deque()

    @property
    def current(self) -> AnyMotion | None:
        return self._motions[0] if self._motions else None

    def add(self, *motions: AnyMotion) -> None:
        self._motions += motions

    def finish(self) -> None:
        self._motions.clear()

    def update(self, seconds: float) -> bool:
        """Let time pass. True if anything was in motion."""
        moved = bool(self._motions)
        while motion := self.current:
            motion.seconds = self._length(motion)
            if motion.seconds and seconds and not motion.progress:
                self._began(motion)
            left = motion.seconds * (1 - motion.progress)
            if seconds < left:
                motion.progress += seconds / motion.seconds
                break
            seconds -= left
            self._motions.popleft()
        return moved


class Timeline:
    """Tracks that share one clock. To speed them up, give it more seconds than have passed."""

    def __init__(self) -> None:
        self._tracks: list[MotionTrack[Any]] = []

    def add(self, track: MotionTrack[AnyMotion]) -> MotionTrack[AnyMotion]:
        self._tracks.append(track)
        return track

    def finish(self) -> None:
        for track in self._tracks:
            track.finish()

    def update(self, seconds: float) -> bool:
        """Let time pass. True if anything was in motion."""
        return sum(track.update(seconds) for track in self._tracks) > 0
