"""The feel of what a player holds: a pymunk body that turns about a pin, between two stops."""

import math

import pymunk

from games.worms.table import LINE_LENGTH, LINE_RADIUS, RADIUS, STEP
from worm_race.engine.geometry import clamp

_TICK = 1 / 240
_LEAN = 6  # degrees that the hand can push past a stop
_BOUNCE = 0.3
_KNOCK = 1.5  # radians a second; anything slower only leans on the stop


class Hinge:
    """A spring pulls the body towards `aim`. Degrees are not wrapped: 200 is not -160.

    The stops are a joint set from the judge's free arc, because a body that has to collide
    with a worm slips through when it only grazes it.
    """

    def __init__(
        self, shape: pymunk.Shape, stops: tuple[int, int], start: float, pace: float
    ) -> None:
        """`shape` lies along x from the pin. `pace` is the spring's, in radians a second."""
        self.stops = stops
        self.aim = start
        self._owed = 0.0
        self._space = space = pymunk.Space()
        self._body = body = pymunk.Body()
        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        shape.body, shape.mass = body, 1
        space.add(body, shape, self._hand)
        self._rest_at(start)
        weight = body.moment + body.mass * body.center_of_gravity.length_squared
        limit = pymunk.RotaryLimitJoint(space.static_body, body, *map(math.radians, stops))
        spring = pymunk.DampedRotarySpring(
            self._hand, body, 0, weight * pace**2, 1.5 * weight * pace
        )
        space.add(pymunk.PivotJoint(space.static_body, body, (0, 0)), spring, limit)

    @classmethod
    def strip(cls, stops: tuple[int, int]) -> "Hinge":
        return cls(pymunk.Segment(None, (0, 0), (LINE_LENGTH, 0), LINE_RADIUS), stops, 0, pace=20)

    @classmethod
    def segment(cls, stops: tuple[int, int], start: float) -> "Hinge":
        return cls(pymunk.Circle(None, RADIUS, (STEP, 0)), stops, start, pace=36)

    @property
    def angle(self) -> float:
        """Where to draw it. The joint gives a little in a hard knock; this does not."""
        return clamp(math.degrees(self._body.angle), *self.stops)

    @property
    def landing(self) -> int:
        """The whole degree that a drop gives: the nearest to the aim between the stops."""
        return round(clamp(self.aim, *self.stops))

    @property
    def pushing(self) -> int:
        """1 or -1 if the aim lies past a stop, else 0."""
        return (round(self.aim) > self.stops[1]) - (round(self.aim) < self.stops[0])

    def update(self, seconds: float) -> bool:
        """True if it has moved."""
        body, rest = self._body, clamp(self.aim, *self.stops)
        if abs(self.angle - rest) < 0.1 and abs(body.angular_velocity) < 0.2:
            arrives = abs(self.angle - rest) > 1e-9
            self._rest_at(rest)
            return arrives
        self._hand.angle = math.radians(clamp(self.aim, rest - _LEAN, rest + _LEAN))
        ticks, self._owed = divmod(self._owed + seconds, _TICK)
        for _ in range(int(ticks)):
            spin, velocity = body.angular_velocity, body.velocity
            self._space.step(_TICK)
            past = math.degrees(body.angle) - self.angle
            if past * spin > 0:
                self._rest_at(self.angle)
                if abs(spin) > _KNOCK:
                    body.angular_velocity = -_BOUNCE * spin
                    body.velocity = -_BOUNCE * velocity
        return True

    def _rest_at(self, degrees: float) -> None:
        body = self._body
        body.angle, body.angular_velocity = math.radians(degrees), 0
        body.position, body.velocity = (0, 0), (0, 0)
