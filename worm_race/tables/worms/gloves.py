"""The gloves that are seen to move the pieces, a computer's as much as a person's."""

from collections.abc import Sequence

from sprites.palette import Paint
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import clamp, turn_to
from worm_race.engine.physics.drives import Flight
from worm_race.engine.physics.world import Piece
from worm_race.tables.worms.chain import Chain, Follower
from worm_race.tables.worms.scenery import DENSITY

_COMING = 0.12  # seconds
_FROM_ABOVE = 10 - 22j
_TURNS = 10  # degrees apart, so that there are few pictures to keep
_WRIST = 360  # degrees a second


class _Presence:
    """How far a hand has come down on to the table, from 0 to 1."""

    def __init__(self) -> None:
        self.share = 0.0

    def update(self, seconds: float, wanted: bool) -> bool:
        was = self.share
        self.share = clamp(was + (seconds if wanted else -seconds) / _COMING, 0, 1)
        return was != self.share


class Gloves:
    """A seat's two hands: one that holds a segment or a post, and one whose finger pins a post."""

    def __init__(self, paints: Sequence[Paint], worms: Sequence[Chain], strip: Piece) -> None:
        self._paints, self._worms, self._strip = paints, worms, strip
        self.crawler: int | None = None
        """The seat whose segments a hand is moving."""
        self.heading = 0
        """Whence that hand reaches in, so as to hide no face."""
        self.pinning: tuple[int, complex] | None = None
        """The seat that pins a post, and where."""
        self.pulls = False
        """Whether the other post is seen to be pulled. A person's own pointer does that."""
        self.pinches = True
        """Whether a glove is seen to hold the segment. A demo has a hand of its own."""
        self._seat, self._glove = 0, Follower(worms[0].segments[-1], pace=34)
        self._pinned, self._turn = (0, 0j), 0.0
        self._pinching, self._pressing = _Presence(), _Presence()

    def update(self, seconds: float) -> bool:
        way = turn_to(self._turn, self.heading)
        self._turn = turn_to(0, self._turn + clamp(way, -_WRIST * seconds, _WRIST * seconds))
        moved = abs(way) > 1e-6
        if self.crawler is not None:
            chain = self._worms[self.crawler]
            piece = chain.moving or chain.segments[-1]
            if self._seat != self.crawler or not self._pinching.share:
                self._seat, self._pinching.share = self.crawler, 0
                self._glove.put(piece)
            moved |= self._glove.update(seconds, piece)
        self._pinned = self.pinning or self._pinned
        setting_down = self._pinching.share == 1 and isinstance(self._glove.piece.drive, Flight)
        wanted = (self.crawler is not None or setting_down) and self.pinches
        moved |= self._pinching.update(seconds, wanted)
        return self._pressing.update(seconds, bool(self.pinning)) | moved

    def draw(self, table: Canvas) -> None:
        seat, post = self._pinned
        self._draw(table, "finger", seat, post - 11j, self._pressing.share)
        if self.pulls:
            self._draw(table, "glove", seat, 2 * self._strip.at - post - 6j, self._pressing.share)
        at, share = self._glove.spot.seen, self._pinching.share
        self._draw(table, "glove", self._seat, at, share, _TURNS * round(self._turn / _TURNS))

    def _draw(
        self, table: Canvas, name: str, seat: int, at: complex, share: float, turn: float = 0
    ) -> None:
        if share:
            at += _FROM_ABOVE * (1 - share)
            if (shade := 1 - abs(turn) / 75) > 0:  # it cannot turn, since the lamp does not
                table.picture(f"table/{name}-shadow", at, DENSITY, share * shade)
            table.picture(f"table/{name}-{self._paints[seat].name}", at, DENSITY, share, turn)
