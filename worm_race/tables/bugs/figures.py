"""Drawing a bug, on its track or on a card."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.bugs.bug import LEGS, Bug, Card, Part
from sprites import bugs, pieces
from sprites.palette import INK, PAPER, STONE, WHITE, Colour, Paint, mix
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, ease
from worm_race.tables.bugs.layout import CARD, SECTION, Track

_LENGTH = 2.5 * SECTION
FOOT = 8.5
_BACK: Colour = (74, 62, 104)


@dataclass(frozen=True)
class Figure:
    """A seat's bug: a body and six jointed legs."""

    track: Track
    paint: Paint
    robot: bool

    def places(
        self, bug: Bug, stepping: Part | None = None, progress: float = 0
    ) -> dict[Part, complex]:
        """A leg that is `stepping` swings out on its way to the next notch."""
        places = {part: self.track.place(part, bug.at[part]) for part in Part}
        if stepping is not None:
            places[stepping] = self.track.place(stepping, bug.at[stepping] + ease(progress))
            if stepping is not Part.BODY:
                places[stepping] += self.track.side(stepping) * 14 * math.sin(math.pi * progress)
        return places

    def draw(self, canvas: Canvas, places: Mapping[Part, complex]) -> None:
        track, centre = self.track, places[Part.BODY]
        limb = mix(bugs.STEEL, INK, 0.85) if self.robot else bugs.SHELL
        for leg in LEGS:
            side, foot = track.side(leg), places[leg]
            hip = centre + track.forward * (14 - 20 * leg.rank) + side * 15
            knee = hip + (foot - hip) * 0.4 + side * 9 + track.forward * 9 * (1 - leg.rank or 0.5)
            canvas.line(hip, knee, limb, 6)
            canvas.line(knee, foot, limb, 4.5)
            canvas.disc(knee, 4.4, bugs.STEEL if self.robot else limb)
            canvas.stamp(pieces.bead(canvas.px(2 * FOOT), self.paint, False), foot)
        canvas.stamp(
            bugs.body(canvas.px(_LENGTH), self.paint, self.robot), centre, turn=track.heading
        )

    def draw_ghost(self, canvas: Canvas, bug: Bug) -> None:
        """Where the cards that are already chosen will take it."""
        body = bugs.body(canvas.px(_LENGTH), self.paint, self.robot)
        foot = pieces.bead(canvas.px(2 * FOOT), self.paint, False)
        for part, place in self.places(bug).items():
            sprite, turn = (body, self.track.heading) if part is Part.BODY else (foot, 0)
            canvas.stamp(sprite, place, 0.4, turn)

    def draw_card(
        self, canvas: Canvas, at: complex, card: Card | None, lit: Sequence[Part] | None = None
    ) -> None:
        """It is turned as the bug is, so that left and right need no thought. None is face down.

        `lit` is those of its legs that are still to step, if not all.
        """
        box = box_at(at, CARD, CARD)
        canvas.panel(box, PAPER, 13, lift=2)
        if card is None:
            canvas.panel(box.inflate(-10, -10), _BACK, 9)
            canvas.ring(at, 22, mix(_BACK, WHITE, 0.35))
            canvas.disc(at, 9, mix(_BACK, WHITE, 0.35))
            return
        forward = self.track.forward
        for leg in LEGS:
            side = self.track.side(leg)
            hip, foot = (
                at + forward * (7 - 9 * leg.rank),
                at + forward * 25 * (1 - leg.rank) + side * 29,
            )
            if leg not in card:
                canvas.line(hip, hip + (foot - hip) * 0.8, mix(STONE, PAPER, 0.3), 2)
                continue
            due = lit is None or leg in lit
            canvas.line(hip, foot, INK if due else STONE, 4.5)
            canvas.stamp(pieces.bead(canvas.px(17), self.paint, False), foot, 1 if due else 0.35)
        canvas.stamp(bugs.body(canvas.px(50), self.paint, self.robot), at, turn=self.track.heading)
