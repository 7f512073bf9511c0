"""Drawing a bug: on its track, as a portrait, and on a card."""

import cmath
import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from games.bugs.bug import LEGS, Bug, Card, Part
from sprites import bugs, painted
from sprites.bugs import CARD_DENSITY, DENSITY, FOOT, HEAD
from sprites.painted import FALL
from sprites.palette import ACCENT, ALARM, INK, Colour, Paint
from sprites.sprite import Sprite
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.physics.world import Pose
from worm_race.tables.bugs.layout import Track
from worm_race.tables.bugs.moods import Mood
from worm_race.tables.bugs.walker import Leg, Stance

_RISE, _SWELL, _GAZE = -9j, 0.25, 2.6
_SHUT = (Mood.BLINKING, Mood.STRAINING, Mood.CHEERING)


@dataclass(frozen=True)
class Figure:
    """The look of a seat's bug. Each canvas here is in the table's units."""

    track: Track
    paint: Paint
    robot: bool

    @property
    def folder(self) -> str:
        return f"{'robot' if self.robot else 'insect'}-{self.paint.name}"

    def draw(
        self, table: Canvas, stance: Stance, mood: Mood, gaze: complex, lit: Collection[Part] = ()
    ) -> None:
        """`gaze` is at most 1 long. The parts that are `lit` stand out."""
        at, heading = stance.body
        if Part.BODY in lit:
            table.picture("bugs/body-glow", at, DENSITY / 2, turn=self.track.heading)
        roughly = self.track.heading + 8 * round((heading - self.track.heading) / 8)
        shadow = bugs.picture(f"{self.folder}/shadow", table.scale / DENSITY, roughly)
        table.stamp(painted.shadow(shadow, roughly), at + FALL * (4 + 10 * stance.height))
        for part, leg in zip(LEGS, stance.legs, strict=True):
            glow = ALARM if leg.taut else ACCENT if part in lit else None
            _draw_leg(table, self.folder, leg, part.rank == 2, glow)
        _draw_body(table, self, Pose(at + _RISE * stance.height, heading), mood, gaze)
        for part in set(lit) - {Part.BODY}:
            _draw_foot(table, self.folder, stance.legs[part], True)  # over any shell

    def draw_ghost(self, table: Canvas, bug: Bug) -> None:
        """Where the cards that are already chosen will take it."""
        *feet, body = self.track.places(bug).values()
        for foot in feet:
            self.draw_foot(table, foot, 0.4)
        for name, at in [("body", body), ("head", body + HEAD * self.track.forward)]:
            _put(table, f"{self.folder}/{name}", at, self.track.heading, 0.35)

    def draw_foot(self, table: Canvas, at: complex, opacity: float) -> None:
        _put(table, f"{self.folder}/foot", at, 0, opacity)

    def draw_portrait(self, mood: Mood, canvas: Canvas, at: complex) -> None:
        """On the screen's canvas, with its feelers up."""
        _draw_portrait(canvas.inset(at + 4j, 0.8), self, mood)

    def draw_standing(self, mood: Mood, canvas: Canvas) -> None:
        """On point 0 of the screen's canvas."""
        for foot in (x + y * 1j for x in (-19, 19) for y in (-26, -14, -3)):
            canvas.line(-16j, foot, INK, 2.4)
            self.draw_foot(canvas.inset(foot, 0.36), 0, 1)
        _put(canvas.inset(-16j, 0.38), f"{self.folder}/body", 0, -90)
        self.draw_portrait(mood, canvas.inset(-38j, 0.9), 0)

    def card(self, card: Card, lit: Sequence[Part] | None, scale: float) -> Sprite:
        return bugs.card_face(self.card_parts(card, lit)).scaled(scale / CARD_DENSITY)

    def card_parts(self, card: Card, lit: Sequence[Part] | None) -> tuple[bugs.CardPart, ...]:
        """The bug is turned as on its track, so that left and right need no thought.

        `lit` is those of the card's legs that are still to step, if not all.
        """
        legs = tuple(
            (
                complex(1 - leg.rank, -1 if leg.left else 1),
                (lit is None or leg in lit) if leg in card else None,
            )
            for leg in LEGS
        )
        return tuple(bugs.card_parts(self.folder, self.track.heading, legs))


def _put(table: Canvas, name: str, at: complex, heading: float, opacity: float = 1) -> None:
    table.stamp(bugs.picture(name, table.scale / DENSITY, heading), at, opacity, heading)


@grouped
def _draw_leg(table: Canvas, folder: str, leg: Leg, hind: bool, glow: Colour | None) -> None:
    """Lengths and angles go in steps, so that there are few pictures to keep."""
    scale, knee = table.scale / DENSITY, leg.knee + _RISE * leg.height / 2
    bones = [
        (name, (start + end) / 2, max(3, 3 * round(abs(end - start) / 3)), _angle(end - start))
        for name, start, end in [
            ("shin", knee, leg.foot + _RISE * leg.height),
            ("haunch" if hind else "thigh", leg.hip, knee),
        ]
    ]
    if glow:
        for _name, at, length, turn in bones:
            table.stamp(bugs.limb_glow(glow, length).scaled(scale), at, turn=turn)
    table.picture("bugs/foot-shadow", leg.foot + 6 * FALL * leg.height, DENSITY)
    for name, at, length, turn in bones:
        table.stamp(bugs.limb(f"{folder}/{name}", length).scaled(scale), at, turn=turn)
    table.picture(f"bugs/{folder}/knee", knee, DENSITY)
    _draw_foot(table, folder, leg, False)


def _draw_foot(table: Canvas, folder: str, leg: Leg, lit: bool) -> None:
    at = leg.foot + _RISE * leg.height
    if lit:
        table.disc(at, FOOT + 7.5, INK)
        table.disc(at, FOOT + 6.5, ACCENT)
    swell = _SWELL * (1 if lit else round(leg.height * 3) / 3)
    table.picture(f"bugs/{folder}/foot", at, DENSITY / (1 + swell))


def _angle(way: complex) -> int:
    return 4 * round(math.degrees(cmath.phase(way)) / 4)


@grouped
def _draw_body(table: Canvas, figure: Figure, pose: Pose, mood: Mood, gaze: complex) -> None:
    at, heading = pose
    head = at + cmath.rect(HEAD, math.radians(heading))
    _put(table, f"{figure.folder}/body", at, heading)
    _put(table, f"{figure.folder}/head", head, heading)
    _draw_face(table, figure, Pose(head, heading - 90), mood, gaze)


@grouped
def _draw_portrait(canvas: Canvas, figure: Figure, mood: Mood) -> None:
    canvas.picture(f"bugs/{figure.folder}/head", 0, DENSITY, turn=-90)
    _draw_face(canvas, figure, Pose(0), mood, 0.4)


def _draw_face(table: Canvas, figure: Figure, pose: Pose, mood: Mood, gaze: complex) -> None:
    at, turn = pose
    if not (figure.robot or mood in _SHUT):
        table.picture("bugs/whites", at, DENSITY, turn=turn)
        table.picture("bugs/pupils", at + _GAZE * gaze, DENSITY, turn=turn)
    face = "robot" if figure.robot else figure.folder
    table.picture(f"bugs/{face}/{mood.value}", at, DENSITY, turn=turn)
