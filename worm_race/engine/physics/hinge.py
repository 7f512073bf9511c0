"""A piece that is turned about a pin, between two stops."""

import cmath
import math
from collections.abc import Callable

import pymunk

from worm_race.engine.geometry import clamp, xy
from worm_race.engine.physics.world import TICK, Drive, Piece, Pose

_PACE, _DRAG = 20, 17  # of the hand's spring, in radians a second; and a little overshoot
_LEAN = 30  # degrees that a hand can aim past a stop, until it has struck it
_CLEAR = 4  # degrees from a stop, beyond which it can be struck again
_BOUNCE = 0.3
_BLOW = 1.5  # radians a second; anything slower only comes to lean on the stop


class Hinge(Drive):
    """A spring that turns a piece from its home. Degrees are not wrapped: 200 is not -160."""

    holds = False

    def __init__(
        self, piece: Piece, pin: complex, stops: tuple[int, int], struck: Callable[[float], None]
    ) -> None:
        """`struck` is told how fast it hit a stop, in radians a second clockwise."""
        super().__init__(piece)
        self._pin, self._stops, self._struck = pin, stops, struck
        self._aim = self._blow = self._lean = 0.0
        self._turn_to(0)
        body, ground = piece.body, piece.world.space.static_body
        weight = body.moment + body.mass * abs(piece.home.at - pin) ** 2
        self._spring = pymunk.DampedRotarySpring(
            body, ground, body.angle, weight * _PACE**2, weight * _DRAG
        )
        limits = (body.angle + math.radians(stop) for stop in stops)
        self._joints = [
            self._spring,
            pymunk.PivotJoint(ground, body, xy(pin)),
            pymunk.RotaryLimitJoint(ground, body, *limits),
        ]
        piece.world.space.add(*self._joints)
        piece.world.disturb()

    @property
    def angle(self) -> float:
        return self.piece.heading - self.piece.home.heading

    @property
    def lag(self) -> float:
        """Degrees from where it will come to rest."""
        return abs(clamp(self._aim, *self._stops) - self.angle)

    def aim(self, degrees: float) -> None:
        if degrees != self._aim:
            self._aim = degrees
            self.piece.world.wake()

    def tick(self) -> None:
        calm = self.piece.world.calm
        angle, spin = clamp(self.angle, *self._stops), self.piece.body.angular_velocity
        following = angle + math.degrees(spin * TICK)
        if self._blow:  # a joint stops dead, where wood would bounce
            self._struck(self._blow)
            spin, self._blow = 0 if calm else -_BOUNCE * self._blow, 0
        elif following != (stop := clamp(following, *self._stops)):  # a joint acts a step late
            self._blow = spin if abs(spin) > _BLOW else 0
            spin, self._lean = math.radians(stop - angle) / TICK, 0
        elif self.lag > _CLEAR:
            self._lean = _LEAN
        self._turn_to(angle, spin)
        rest = clamp(self._aim, *self._stops)
        pulled_to = clamp(self._aim, rest - self._lean, rest + self._lean)
        self._spring.rest_angle = math.radians(self.piece.home.heading + pulled_to)

    def rest(self) -> None:
        self._turn_to(clamp(self._aim, *self._stops))

    def end(self) -> None:
        self.piece.world.space.remove(*self._joints)

    def _turn_to(self, degrees: float, spin: float = 0) -> None:
        home = self.piece.home
        arm = (home.at - self._pin) * cmath.rect(1, math.radians(degrees))
        self.piece.place(Pose(self._pin + arm, home.heading + degrees), 1j * spin * arm, spin)
