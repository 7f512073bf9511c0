"""The one picture that stands for a demo."""

from collections.abc import Callable, Generator

from games.demo import Demo, Script
from worm_race.engine.frame import Snapshot
from worm_race.screens.learn.clip import Clip, Paper
from worm_race.words import language

_TICK = 0.1
_MOST_KEPT = 200
_KEPT: dict[tuple[Script, Paper, str], Snapshot] = {}
"""So that a leaflet which is opened again has its pictures at once."""


def still(load: Callable[[], Demo], paper: Paper) -> Generator[None, None, Snapshot]:
    """It plays a step to find it, and yields between ticks so that no frame waits for it all.

    A refusal is shown with its cause, and a move while the hand is still on it.
    """
    demo = load()
    yield
    if not demo.built_in:
        return (yield from _played(demo, paper))
    if (key := (demo.script, paper, language())) not in _KEPT:
        _KEPT[key] = yield from _played(demo, paper)
        if len(_KEPT) > _MOST_KEPT:
            del _KEPT[next(iter(_KEPT))]
    return _KEPT[key]


def _played(demo: Demo, paper: Paper) -> Generator[None, None, Snapshot]:
    index, place = telling_step(demo)
    clip, picture = Clip(demo, index, place, cuts=True), None
    playback = clip.playback
    waits = playback.passage.refused or place
    while not playback.acted:
        yield
        clip.update(_TICK)
        motion = clip.screen.playback.motion
        if not waits and (playback.pointer.pressed or (motion and clip.screen.aside())):
            picture = clip.picture(paper)
    clip.update(_TICK)
    return picture or clip.picture(paper)


def telling_step(demo: Demo) -> tuple[int, str]:
    """Its index, and the place in it to close in on, if the whole step would be too small."""
    steps = list(enumerate(demo.script.steps))
    for index, step in steps:
        if step.cover:
            return index, "" if step.cover is True else step.cover
    key = next((index for index, step in steps if step.aim), len(steps))

    def rank(index: int) -> tuple[int, ...]:
        """A refusal before the key move is the trouble that it solves."""
        step = steps[index][1]
        return bool(step.refused), index <= key, bool(step.aim), step.play > 0, index

    return max(range(len(steps)), key=rank), ""
