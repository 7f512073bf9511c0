"""A bug as bodies: a body and six feet, joined by legs that bend at the knee and reach so far."""

import cmath
import math
from typing import NamedTuple

import pymunk

from games.bugs.bug import LEGS, Bug, Part
from sprites.bugs import FOOT, NOTCH, SECTION
from worm_race.engine.geometry import xy
from worm_race.engine.physics.drives import Flight
from worm_race.engine.physics.world import Material, Piece, Pose, World
from worm_race.tables.bugs.layout import Track

_KNEE = Material("", 0.2)
_SPINE, _GIRTH = [-0.85 * SECTION + 0j, 0.95 * SECTION + 0j], 0.62 * SECTION
_THIGH = 0.6  # its share of a leg
_BENDS = (-11, 9, 15)  # by rank: how far back a knee juts
_SLACK = 2.5
_TAUT, _STILL_TAUT = 0.2, 2  # how near its full reach a leg is; two, so that it does not flicker
_STEP, _BODY_STEP = 0.22, 0.4  # seconds for the longest flight; a body's hop is a short one
_WOBBLE = 40


class Leg(NamedTuple):
    """Where a leg's joints are. `height` is its foot's, from 0 to 1."""

    hip: complex
    knee: complex
    foot: complex
    height: float
    taut: bool


class Stance(NamedTuple):
    """Where a whole bug is, in steps, so that a wobble too small to see draws nothing new."""

    body: Pose
    height: float
    legs: tuple[Leg, ...]


def _hip(leg: Part) -> complex:
    """From the body's middle, with x forwards."""
    return SECTION * complex(0.45 - 0.25 * leg.rank, -0.15 if leg.left else 0.15)


def _reach(leg: Part) -> float:
    """A little more than the furthest notch that the rules allow, so one more would tear it."""
    notches = (complex(SECTION * (n - leg.rank), -NOTCH if leg.left else NOTCH) for n in (0, 2))
    return max(abs(notch - _hip(leg)) for notch in notches) + _SLACK


_HIPS, _REACHES = tuple(map(_hip, LEGS)), tuple(map(_reach, LEGS))


class Walker:
    """One bug's bodies. The rules' places are their homes."""

    def __init__(self, world: World, track: Track, bug: Bug, robot: bool) -> None:
        self.track, self.bug = track, bug
        trunk, foot = Material("knock", 2.5, turns=True), Material("clank" if robot else "step")
        homes = self._homes()
        self.feet = [Piece(world, [0j], FOOT, homes[leg], foot) for leg in LEGS]
        self.body = Piece(world, _SPINE, _GIRTH, homes[Part.BODY], trunk)
        self.parts = [*self.feet, self.body]
        """In the order of `Part`."""
        # Each on a layer of its own, since legs pass over each other.
        self.knees = [Piece(world, [0j], 3, self._knee(leg), _KNEE, 1 + leg) for leg in LEGS]
        for leg, knee, toe in zip(LEGS, self.knees, self.feet, strict=True):
            for piece, at, share in [(self.body, _HIPS[leg], _THIGH), (toe, 0j, 1 - _THIGH)]:
                bone = pymunk.SlideJoint(
                    piece.body, knee.body, xy(at), (0, 0), 0, share * _REACHES[leg]
                )
                bone.max_bias = 300
                world.space.add(bone)

    def stance(self, was: Stance | None = None) -> Stance:
        at, heading = self.body.pose
        forward, legs = cmath.rect(1, math.radians(heading)), []
        for leg, knee, foot in zip(LEGS, self.knees, self.feet, strict=True):
            hip, toe = at + forward * _HIPS[leg], foot.at
            near = _STILL_TAUT if was and was.legs[leg].taut else _TAUT
            taut = abs(toe - hip) > _REACHES[leg] - near and not foot.height
            height = round(foot.height, 1)
            legs.append(Leg(_rounded(hip), _rounded(knee.at), _rounded(toe), height, taut))
        turn = 3 * round((heading - self.track.heading) / 3)
        pose = Pose(_rounded(at), self.track.heading + turn)
        return Stance(pose, round(self.body.height, 1), tuple(legs))

    def put(self, bug: Bug) -> None:
        """In its place, at once."""
        self.bug = bug
        for piece, home in zip(self.parts, self._homes(), strict=True):
            piece.put(home)
        for leg, knee in zip(LEGS, self.knees, strict=True):
            knee.put(self._knee(leg))

    def lay(self, bug: Bug, speed: float) -> None:
        """Whatever has a new place hops to it."""
        if bug == self.bug:
            return
        self.bug = bug
        for piece, home in zip(self.parts, self._homes(), strict=True):
            if home != piece.home:
                seconds = _BODY_STEP if piece is self.body else _STEP
                Flight(piece, home, seconds / speed, wobble=_WOBBLE * self.track.forward)
        for leg, knee in zip(LEGS, self.knees, strict=True):
            if (home := self._knee(leg)) != knee.home:
                Flight(knee, home, 0.8 * _STEP / speed)

    def lean(self, part: Part, offset: complex) -> None:
        """Bend the knees as they would be with a part so far from its home."""
        for leg, knee in zip(LEGS, self.knees, strict=True):
            moved = offset if part is leg else 0, offset if part is Part.BODY else 0
            if isinstance(knee.drive, Flight):
                knee.set_drive(None)
            knee.slide(self._knee(leg, *moved))

    def _homes(self) -> list[Pose]:
        *feet, body = self.track.places(self.bug).values()
        return [*map(Pose, feet), Pose(body, self.track.heading)]

    def _knee(self, leg: Part, foot_moved: complex = 0, body_moved: complex = 0) -> Pose:
        """It juts out less as the leg nears its full reach."""
        hip = self.body.home.at + body_moved + self.track.forward * _HIPS[leg]
        way = self.feet[leg].home.at + foot_moved - hip
        room = 0.9 * (1 - _THIGH) * math.sqrt(max(0, _REACHES[leg] ** 2 - abs(way) ** 2))
        bend = math.copysign(min(abs(_BENDS[leg.rank]), room), _BENDS[leg.rank])
        return Pose(hip + way * (_THIGH + (-1j if leg.left else 1j) * bend / abs(way)))


def _rounded(point: complex) -> complex:
    return complex(round(point.real * 4), round(point.imag * 4)) / 4
