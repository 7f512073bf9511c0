"""The feel of what a player holds: a pymunk body that turns about a pin, between two stops."""

import math

import pymunk

from games.worms.table import LINE_LENGTH, LINE_RADIUS, RADIUS, STEP
from worm_race.engine.geometry import clamp

_TICK = 1 / 240
_LEAN = 30  # degrees that the hand can push past a stop
_NEAR, _CALM_TICKS = 0.1, 8
_BOUNCE = 0.3
_KNOCK = 1.5  # radians a second; anything slower only leans on the stop


class Hinge:
    """A body that a spring turns towards `aim`. Degrees are not wrapped: 200 is not -160."""

    def __init__(
        self, shape: pymunk.Shape, stops: tuple[int, int], start: float, pace: float
    ) -> None:
        """`shape` lies along x from the pin. `pace` is the spring's, in radians a second."""
        self.stops = stops
        self.aim = start
        self.knock = 0.0
        """How fast it hit a stop in the last update, in radians a second."""
        self._calm = _CALM_TICKS
        self._owed = 0.0
        self._space = space = pymunk.Space()
        self.body = body = pymunk.Body()
        self._hand = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        shape.body, shape.mass = body, 1
        space.add(body, shape, self._hand)
        self._rest_at(start)
        weight = body.moment + body.mass * body.center_of_gravity.length_squared
        self._limit = pymunk.RotaryLimitJoint(space.static_body, body, *map(math.radians, stops))
        self._limit.error_bias = 0  # take back at once what a knock oversteps
        spring = pymunk.DampedRotarySpring(self._hand, body, 0, weight * pace**2, 0)
        space.damping = math.exp(-1.4 * pace)  # the table's drag, which leaves a little overshoot
        space.add(pymunk.PivotJoint(space.static_body, body, (0, 0)), spring, self._limit)

    @classmethod
    def strip(cls, stops: tuple[int, int]) -> "Hinge":
        return cls(pymunk.Segment(None, (0, 0), (LINE_LENGTH, 0), LINE_RADIUS), stops, 0, pace=20)

    @classmethod
    def segment(cls, stops: tuple[int, int], start: float) -> "Hinge":
        return cls(pymunk.Circle(None, RADIUS, (STEP, 0)), stops, start, pace=36)

    @property
    def angle(self) -> float:
        """Where to draw it. The joint gives a little in a hard knock; this does not."""
        return clamp(math.degrees(self.body.angle), *self.stops)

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
        body, rest, self.knock = self.body, clamp(self.aim, *self.stops), 0
        # Time tells rest from a knock. Speed can't: a body that leans on a stop keeps some.
        if self._calm >= _CALM_TICKS and abs(self.angle - rest) < _NEAR:
            arrives = abs(self.angle - rest) > 1e-9
            self._rest_at(rest)
            return arrives
        self._hand.angle = math.radians(clamp(self.aim, rest - _LEAN, rest + _LEAN))
        ticks, self._owed = divmod(self._owed + seconds, _TICK)
        for _ in range(int(ticks)):
            spin, velocity = body.angular_velocity, body.velocity
            leaning = self._limit.impulse
            self._space.step(_TICK)
            if self._limit.impulse and not leaning and abs(spin) > _KNOCK:
                self.knock = max(self.knock, abs(spin))
            if self._limit.impulse and abs(spin) > max(_KNOCK, 2 * abs(body.angular_velocity)):
                # A joint stops dead, where wood would bounce.
                self._rest_at(self.angle)
                body.angular_velocity, body.velocity = -_BOUNCE * spin, -_BOUNCE * velocity
            self._calm = self._calm + 1 if abs(self.angle - rest) < _NEAR else 0
        return True

    def _rest_at(self, degrees: float) -> None:
        body = self.body
        body.angle, body.angular_velocity = math.radians(degrees), 0
        body.position, body.velocity = (0, 0), (0, 0)
