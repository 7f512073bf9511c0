"""A worm's head: a bead with a face and a costume. The unit is its radius."""

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import mix, ramp, spin, toned
from tools.painting.kit.palette import GOLD, PAINT, WHITE, Seat, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import curve, disc, mirrored, oval, overlap, rod, star
from tools.painting.worms.beads import BALL, stained
from tools.painting.worms.costumes import COSTUMES
from tools.painting.worms.eyes import lay_eyes
from tools.painting.worms.moods import Mood
from tools.painting.worms.mouths import lay_mouth

_STARS = ((-1.04 - 0.92j, 0.24), (1.08 + 0.62j, 0.18), (-1.2 - 0.42j, 0.14))
_WATER = rgb("b5e8ff")


def head(seat: Seat, mood: Mood) -> Picture:
    canvas = Canvas(BALL, 1.45, 2.05)
    at = canvas.at
    ball = disc(at, 1)
    # The mouth is on the side away from the lamp, and would be lost without a light of its own.
    fill_light = 1 + 0.24 * ramp(abs(at - 0.1 - 0.45j), 0.9, 0.1)
    wood = mix(stained(at, seat, 0.3), PAINT[seat], 0.3)
    canvas.solid(ball, toned(wood, fill_light), 1, 0.45)
    cheeks = oval(mirrored(at) - 0.62 - 0.32j, 0.17, 0.12)
    canvas.flat(overlap(cheeks, ball + 0.08), rgb("ff8f86"), 0.7, 0.08)
    lay_eyes(canvas, seat, mood)
    lay_mouth(canvas, mood)
    COSTUMES[seat](canvas, mood)
    nose = mix(PAINT[seat] * 1.1, WHITE, 0.22)
    canvas.solid(oval(at - 0.21j, 0.13, 0.11), nose, 0.11, 0.6, height=0.04)
    _lay_signs(canvas, mood)
    return canvas.picture()


def _lay_signs(canvas: Canvas, mood: Mood) -> None:
    """The marks by which a comic shows a feeling."""
    at = canvas.at
    match mood:
        case Mood.SULKING:
            tear = rod(at, 0.56 + 0.17j, 0.61 + 0.46j, 0.015, 0.11)
            canvas.solid(tear, _WATER, 0.1, 1, height=0.02)
        case Mood.SHOCKED:
            sweat = rod(at, -0.88 - 0.86j, -1.02 - 0.46j, 0.015, 0.16)
            canvas.solid(sweat, _WATER, 0.15, 1, height=0.03)
        case Mood.GLARING:
            vein = (at + 1.04 + 1.06j) * spin(0.3)
            quarter = abs(vein.real) + 1j * abs(vein.imag)
            strokes = curve(quarter, 0.09 + 0.25j, 0.08 + 0.08j, 0.25 + 0.09j, 0.045)
            canvas.flat(strokes - 0.025, rgb("ffe9d0"), 0.85)
            canvas.flat(strokes, rgb("d8231f"))
        case Mood.CANCELLED:
            for spot, size in _STARS:
                canvas.solid(star(at - spot, size), GOLD * 1.15, 0.07)
        case Mood.CHEERING:
            for spot, size in _STARS:
                canvas.solid(star(at - spot, size * 1.2, 4, 0.36), rgb("ffdd66") * 1.1, 0.07)
