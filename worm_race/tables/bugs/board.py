"""The bugs and the prize, as bodies in one world."""

import math
from collections.abc import Collection, Sequence

from games.bugs.bug import Bug, Part
from sprites.bugs import FOOT, SECTION
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import xy
from worm_race.engine.physics.contacts import sound_contacts
from worm_race.engine.physics.drives import Pull, Tug
from worm_race.engine.physics.pokes import Pokes
from worm_race.engine.physics.world import Material, Piece, Pose, World
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.table.faces import Faces
from worm_race.tables.bugs.figures import Figure
from worm_race.tables.bugs.moods import Mood
from worm_race.tables.bugs.walker import Stance, Walker

_PRIZE_RADIUS = 48
_GLOVE_DENSITY = 9


class Board:
    """All that can be knocked. What is drawn is where its bodies are."""

    def __init__(
        self,
        stage: Stage,
        camera: Camera,
        figures: Sequence[Figure],
        bugs: Sequence[Bug],
        prize: Material | None,
    ) -> None:
        self._stage, self._camera, self._figures = stage, camera, figures
        self.world = World()
        self.walkers = [
            Walker(self.world, figure.track, bug, figure.robot)
            for figure, bug in zip(figures, bugs, strict=True)
        ]
        self.prize = Piece(self.world, [0j], _PRIZE_RADIUS, Pose(0), prize) if prize else None
        self._seats = {part: n for n, walker in enumerate(self.walkers) for part in walker.parts}
        self._pokes = Pokes(stage, [*self._seats, *filter(None, [self.prize])], camera.to_table)
        self._pokes.slack = FOOT
        self._faces = Faces(stage, len(figures))
        self.put(bugs)

    def put(self, bugs: Sequence[Bug]) -> None:
        """Everything at its place, at once."""
        for walker, bug in zip(self.walkers, bugs, strict=True):
            walker.put(bug)
        self._faces.forget()
        self.world.settle()
        self._stances = [walker.stance() for walker in self.walkers]

    def update(self, seconds: float, bugs: Sequence[Bug]) -> bool:
        """`bugs` are the places that the rules give them now."""
        self.world.calm = self._stage.settings.calm
        for walker, bug in zip(self.walkers, bugs, strict=True):
            walker.lay(bug, self._stage.speed)
        if moved := self.world.update(seconds):
            was = self._stances
            self._stances = list(map(Walker.stance, self.walkers, was))
            if any(_taut(new) > _taut(old) for old, new in zip(was, self._stances, strict=True)):
                self._stage.sound("creak")
        for contact in sound_contacts(self.world, self._stage):
            if contact.piece in self._seats and not contact.landing:
                self._faces.hit(self._seats[contact.piece], contact.piece.at)
        return self._faces.update(seconds) or moved

    def pokes(self) -> list[Target]:
        """Any piece by pointer, and one after another by a key."""
        return [self._pokes.target("poke"), *self._pokes.keys(self._in_sight)]

    def mood(self, seat: int, wanted: Mood) -> Mood:
        """As its own strains, knocks and blinks change it."""
        if _taut(self._stances[seat]):
            return Mood.STRAINING
        if seat in self._faces.glaring and wanted is not Mood.CHEERING:
            return Mood.GLARING
        return Mood.BLINKING if wanted is Mood.CALM and seat in self._faces.blinking else wanted

    def draw_bug(
        self, table: Canvas, seat: int, mood: Mood, lit: Collection[Part], dance: float
    ) -> None:
        """It watches a foot that moves, or what hit it, or the way ahead. `dance` is in seconds."""
        walker, stance = self.walkers[seat], self._stances[seat]
        moving = next((foot.at for foot in walker.feet if foot.drive), walker.track.end)
        way = self._faces.glaring.get(seat, moving) - stance.body.at
        way /= max(abs(way), SECTION)
        gaze = complex(round(way.real * 4), round(way.imag * 4)) / 4
        stance = _dancing(stance, dance) if dance else stance
        self._figures[seat].draw(table, stance, self.mood(seat, mood), gaze, lit)

    def draw_glove(self, table: Canvas, seat: int) -> None:
        """On the part that a hand pulls. It comes from the side, to hide none of the others."""
        walker = self.walkers[seat]
        for part, piece in zip(Part, walker.parts, strict=True):
            if isinstance(piece.drive, Pull) and not isinstance(piece.drive, Tug):
                glove = f"table/glove-{self._figures[seat].paint.name}"
                turn = walker.track.heading + (-90 if part.left else 90)
                table.picture(glove, piece.at, _GLOVE_DENSITY, 0.8, turn)

    def _in_sight(self) -> list[Piece]:
        pieces = [*(walker.body for walker in self.walkers), *filter(None, [self.prize])]
        camera = self._camera
        return [one for one in pieces if camera.area.collidepoint(xy(camera.to_screen(one.at)))]


def _taut(stance: Stance) -> bool:
    return any(leg.taut for leg in stance.legs)


def _dancing(stance: Stance, seconds: float) -> Stance:
    """It bobs, and lifts three feet at a time."""
    beat = math.sin(9 * seconds)
    legs = tuple(
        leg._replace(height=round(max(0, beat * (-1) ** number), 1))
        for number, leg in enumerate(stance.legs)
    )
    return Stance(stance.body, round(0.6 * abs(beat), 1), legs)
