"""What the seats' characters do of their own accord: they blink, and glare at what hits them."""

from worm_race.engine.stage import Stage

GLARE = 1.3  # seconds
_BLINK_EVERY, _BLINK = 3.7, 0.14


class Faces:
    """Which seats' characters are blinking, and which are glaring."""

    def __init__(self, stage: Stage, seats: int) -> None:
        self._stage, self._seats = stage, range(seats)
        self.clock = 0.0
        self.blinking: list[int] = []
        self.glaring: dict[int, complex] = {}
        """Each with what it glares at."""
        self._hit: dict[int, tuple[float, complex]] = {}  # when, and from where

    def hit(self, seat: int, cause: complex) -> None:
        self._hit[seat] = self.clock, cause

    def since_hit(self, seat: int) -> float:
        """In seconds, up to the length of a glare."""
        return self.clock - self._hit[seat][0] if seat in self._hit else GLARE

    def forget(self) -> None:
        self._hit, self.glaring = {}, {}

    def update(self, seconds: float) -> bool:
        """True if a face has changed."""
        was = self.blinking, list(self.glaring)
        self._hit = {seat: hit for seat, hit in self._hit.items() if self.since_hit(seat) < GLARE}
        self.glaring = {seat: cause for seat, (_when, cause) in self._hit.items()}
        self.clock += seconds
        lively = self._stage.watched and not self._stage.settings.calm
        self.blinking = [seat for seat in self._seats if lively and self._blinks(seat)]
        return was != (self.blinking, list(self.glaring))

    def _blinks(self, seat: int) -> bool:
        """Each has a rhythm of its own, and starts with its eyes open."""
        return -self.clock % (_BLINK_EVERY + 0.53 * seat) < _BLINK < self.clock
