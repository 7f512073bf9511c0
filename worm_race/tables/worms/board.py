"""All that lies on the worms' table, as bodies in one world. Places are in millimetres."""

import math
from collections.abc import Callable, Iterable, Sequence

from pygame import FRect

from games.worms.table import GAP, POST, POST_RADIUS, RADIUS, SEGMENTS, Line, Table, Thing
from sprites.palette import WHITE, Colour, Paint
from worm_race.engine.camera import Camera
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.geometry import box_at, clamp
from worm_race.engine.physics.contacts import HARDEST, sound_contacts
from worm_race.engine.physics.drawing import draw_bodies, draw_circle
from worm_race.engine.physics.drives import Carry
from worm_race.engine.physics.pokes import Pokes
from worm_race.engine.physics.world import Material, Piece, Pose, World
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.table.faces import GLARE, Faces
from worm_race.tables.worms import characters, scenery
from worm_race.tables.worms.chain import Chain
from worm_race.tables.worms.characters import Mood, Spot
from worm_race.tables.worms.gloves import Gloves
from worm_race.tables.worms.strip import Aim, Strip
from worm_race.tables.worms.things import draw_thing

# In a race, heavy things only slide: turning a large picture in every frame would be slow.
_MATERIALS = {
    POST: Material("stick", 2),
    "mug": Material("mug", 8),
    "plate": Material("plate", 12),
    "book": Material("thud", 12),
    "pencil": Material("stick", 1.5, turns=True),
    "spoon": Material("spoon", 2, turns=True),
    "eraser": Material("thud", 1.5, turns=True),
}
_START_POST = Thing((0j,), POST_RADIUS, POST)
_PLAIN = Material("knock", 10)
_LOOSE_POST = 20  # its mass, so that a passing worm does not take the gate along
_SHOVE = 320
_WINNER, _LOSER = 0.9, 0.35  # of its size, by which a head grows once the race is over
_SHUDDER = 0.7  # seconds
_ROCK = 3.5  # degrees that a head tilts for each millimetre that it is pushed


def table_camera() -> Camera:
    return Camera(scenery.TABLE_TOP, closest=scenery.CLOSEST)


class Board:
    """The worms, the line and the things. What is drawn is where their bodies are."""

    def __init__(
        self, stage: Stage, paints: Sequence[Paint], table: Table, loose: bool = False
    ) -> None:
        self.camera, self.world = table_camera(), World(loose)
        self._stage, self._paints = stage, paints
        self.worms = [Chain(self.world, worm) for worm in table.worms]
        self.beads = [bead for worm in self.worms for bead in worm.beads]
        self.things: dict[Piece, Thing] = {}
        """Each body, with its outline about that."""
        self.posts = list(map(self.add, table.things))[:2]
        self._dressing = scenery.LOOSE_DRESSING if loose else scenery.dressing_among(table.clutter)
        self.strip = Strip(self.world, table.line, self._piece_at)
        self.gloves = Gloves(paints, self.worms, self.strip.piece)
        self._pokes = Pokes(
            stage, [*self.beads, *self.things, self.strip.piece], self.camera.to_table
        )
        self._poked = 0, -math.inf  # how often, and when
        self._faces = Faces(stage, len(self.worms))
        self.world.settle()

    def add(self, thing: Thing) -> Piece:
        middle = thing.middle
        own = Thing(tuple(corner - middle for corner in thing.corners), thing.radius, thing.kind)
        material = _MATERIALS.get(thing.kind, _PLAIN)
        if self.world.loose:
            mass = _LOOSE_POST if thing.kind == POST else material.mass
            material = Material(material.sound, mass, turns=len(own.corners) > 1)
        piece = Piece(self.world, own.corners, max(own.radius, 1e-3), Pose(middle), material)
        self.things[piece] = own
        return piece

    def remove(self, piece: Piece) -> None:
        del self.things[piece]
        self.world.remove(piece)

    def put(self, table: Table) -> None:
        """Everything at its place, at once."""
        for chain, worm in zip(self.worms, table.worms, strict=True):
            chain.put(worm)
        self.strip.put(table.line)
        self._faces.forget()
        self.world.settle()

    def lay(self, table: Table, pace: float, aim: Aim | None = None) -> None:
        """Move the pieces' places. `pace` is the seconds for a step."""
        for chain, worm in zip(self.worms, table.worms, strict=True):
            chain.lay(worm, pace)
        self.strip.lay(table.line, aim)

    def update(self, seconds: float) -> bool:
        self.world.calm = self._stage.settings.calm
        changed = any([self.world.update(seconds), *(one.update(seconds) for one in self.worms)])
        self._take_contacts()
        changed |= self._faces.update(seconds)
        if self._poked[0] != self._pokes.count:
            self._poked = self._pokes.count, self._faces.clock
        return self.gloves.update(seconds) or changed

    @property
    def poked_lately(self) -> bool:
        return self._faces.clock < self._poked[1] + GLARE

    def shove(self, spot: complex, by: Piece, start: complex) -> None:
        """Knock what lies at a spot away from `start`."""
        self._piece_at(spot).knock(_SHOVE * (spot - start) / abs(spot - start), spot, by)

    def pokes(self, idle: bool = False) -> list[Target]:
        """Any piece by pointer, and one after another by a key. An `idle` hand may miss by more."""
        self._pokes.slack = 2 * RADIUS if idle else 3
        return [self._pokes.target("poke"), *self._pokes.keys(self._in_sight)]

    def box(self, spot: complex, radius: float) -> FRect:
        """The screen's box round a disc on the table."""
        return self.camera.box_on_screen(box_at(spot, 2 * radius, 2 * radius))

    def mood(self, seat: int, wanted: Mood) -> Mood:
        """As its own knocks and blinks change it."""
        if seat in self._faces.glaring and wanted is not Mood.CHEERING:
            return Mood.GLARING
        return Mood.BLINKING if wanted is Mood.CALM and seat in self._faces.blinking else wanted

    def draw_ground(self, canvas: Canvas) -> None:
        scenery.draw_table_top(canvas, self.camera, self._dressing)
        posts = (post.at if self.world.loose else post.home.at for post in self.posts)
        scenery.draw_start_line(self.camera.view(canvas), *posts)

    def draw_things(self, canvas: Canvas) -> None:
        """With the start posts and the line."""
        table = self.camera.view(canvas)
        for piece, thing in self.things.items():
            if not piece.height:
                _draw_thing(table, thing, piece.pose)
        if not self.strip.piece.height or not self.world.loose:
            scenery.draw_line(table, self.strip.line)

    def draw_lifted(self, canvas: Canvas) -> None:
        """The things and the line that `draw_things` leaves out, since they are in the air."""
        for piece in [*self.things, self.strip.piece]:
            if piece.height:
                spot = Spot(piece.at, piece.height)
                over = self.camera.view(canvas).inset(spot.seen, 1 + 0.06 * round(piece.height))
                if piece in self.things:
                    _draw_thing(over, self.things[piece], Pose(0, piece.heading))
                else:
                    line = self.strip.line
                    scenery.draw_line(over, Line(line.a - piece.at, line.heading))

    def draw_worms(
        self,
        canvas: Canvas,
        moods: Sequence[Mood],
        watching: complex | None = None,
        hops: Sequence[Sequence[float]] = (),
        swell: float = 0,
        marks: Callable[[Canvas], None] | None = None,
    ) -> None:
        """They watch whatever is moved, or else that spot, or the line.

        `hops` make them dance, and their heads grow as `swell` goes from 0 to 1.
        `marks` lie over the beads, but under the faces and whatever is lifted.
        """
        table = self.camera.view(canvas)
        moving = next((piece for chain in self.worms if (piece := chain.moving)), None)
        watched = moving.at if moving else self.strip.piece.at if watching is None else watching
        hops = hops or [[0] * SEGMENTS] * len(self.worms)
        worms = list(map(Chain.spots, self.worms, hops))
        for worm in worms:
            characters.draw_shadows(table, worm)
        for lifted in (False, True):
            for paint, worm in zip(self._paints, worms, strict=False):
                characters.draw_beads(table, paint, worm, lifted)
            if marks and not lifted:
                marks(table)
            for seat, mood in enumerate(moods):
                if bool(self.worms[seat].face.piece.height) is lifted:
                    size = 1 + round(swell, 1) * (_WINNER if mood is Mood.CHEERING else _LOSER)
                    self._draw_head(table, seat, mood, watched, hops[seat][0], size)
        self.gloves.draw(table)

    def draw_physics(self, canvas: Canvas) -> None:
        """With the ring round each segment that no rival may enter."""
        table = self.camera.view(canvas)
        for bead in (bead for bead in self.beads if not isinstance(bead.drive, Carry)):
            draw_circle(table, bead.at, RADIUS + GAP, WHITE, 0.8)
        draw_bodies(table, [*self.beads, *self.things, self.strip.piece])

    def draw_cause(self, canvas: Canvas, spot: complex) -> None:
        """Point at what is in the way."""
        canvas.forbid(self.camera.to_screen(spot))

    def _draw_head(
        self, table: Canvas, seat: int, mood: Mood, watched: complex, hop: float, size: float
    ) -> None:
        face = self.worms[seat].face
        spot = Spot(face.spot.at, face.spot.height + hop)
        towards = self._faces.glaring.get(seat, watched) - spot.at
        gaze = towards / max(abs(towards), RADIUS)
        pushed = (
            face.piece.velocity / 120 if self.world.loose else face.piece.at - face.piece.home.at
        )
        if face.piece.height:
            pushed = 0j
        tilt = 3 * round(clamp(_ROCK * (pushed.real + pushed.imag), -27, 27) / 3)
        gaze = complex(round(gaze.real, 1), round(gaze.imag, 1))
        mood = self.mood(seat, mood)
        characters.draw_head(table, self._paints[seat], spot, mood, gaze, tilt, size)

    def _piece_at(self, spot: complex) -> Piece:
        return min([*self.beads, *self.things], key=lambda piece: piece.distance(spot))

    def _in_sight(self) -> list[Piece]:
        """The worms' heads, then the line and the things."""
        pieces = [*(chain.segments[0] for chain in self.worms), self.strip.piece, *self.things]
        return [piece for piece in pieces if self.camera.area.colliderect(self.box(piece.at, 1))]

    def _take_contacts(self) -> None:
        """A worm shudders, and glares at what hit it."""
        for contact in sound_contacts(self.world, self._stage):
            for seat, chain in enumerate(self.worms):
                own_doing = contact.landing or contact.other in chain.beads
                if contact.piece in chain.beads and not own_doing:
                    if self._faces.since_hit(seat) > _SHUDDER and not (
                        self.world.calm or self.world.loose
                    ):
                        chain.shudder(min(contact.speed, HARDEST) * 0.4)
                    self._faces.hit(seat, (contact.other or contact.piece).at)


@grouped
def _draw_thing(table: Canvas, thing: Thing, pose: Pose) -> None:
    if thing == _START_POST:
        scenery.draw_start_post(table, pose.at)
    else:
        draw_thing(table, thing, *pose)


def draw_way(canvas: Canvas, camera: Camera, spots: Iterable[complex], colour: Colour) -> None:
    camera.view(canvas).dots(spots, max(1.6, 2.8 / camera.zoom), colour)
