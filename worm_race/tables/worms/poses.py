"""How a worm looks part of the way through what it does."""

import math

from games.worms.table import SEGMENTS, Worm
from worm_race.engine.geometry import ease
from worm_race.table.playback import CELEBRATION
from worm_race.tables.worms.board import Bead, Pose


def stepping(before: Worm, after: Worm, progress: float) -> Pose:
    """The tail hops over the body, and the eyes go to meet it."""
    flying = Bead(
        before[-1] + (after[0] - before[-1]) * ease(progress), math.sin(math.pi * progress)
    )
    shift = ease(progress, 0.6, 1)
    face = Bead(before[0] + (after[0] - before[0]) * shift)
    facing = (before[0] - before[1]) * (1 - shift) + (after[0] - after[1]) * shift
    return Pose([*map(Bead, before[:-1]), flying], face, facing, 2 * after[0] - after[1])


def reversing(before: Worm, progress: float) -> Pose:
    """The eyes slide down the body."""
    place = ease(progress) * (SEGMENTS - 1)
    index = min(int(place), SEGMENTS - 2)
    along = before[index + 1] - before[index]
    face = Bead(before[index] + along * (place - index))
    return Pose([*map(Bead, before)], face, along, face.spot + along)


def dancing(worm: Worm, seconds: float) -> Pose:
    """Waves run down a winner."""
    spirit = min(1, seconds * 4, max(0, CELEBRATION - seconds))
    lifts = (spirit * 0.6 * max(0, math.sin(9 * seconds - 0.8 * i)) for i in range(SEGMENTS))
    beads = [Bead(spot, lift) for spot, lift in zip(worm, lifts, strict=True)]
    return Pose.resting(worm)._replace(beads=beads, face=beads[0])


def drafted(real: Worm, planned: Worm, looking_at: complex | None) -> Pose:
    """Ghosts where segments will land, and only a trace of those that will be lifted."""
    lifted = [Bead(spot, opacity=0.25) for spot in real if spot not in planned]
    laid = [Bead(spot, opacity=1 if spot in real else 0.72) for spot in planned]
    return Pose.resting(planned, looking_at)._replace(beads=lifted + laid)
