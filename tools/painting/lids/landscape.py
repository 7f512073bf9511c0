"""What the lids have in common. Far things are paler and bluer, and near ones darker."""

import numpy as np
from PIL import Image

from sprites.painted import LID, LID_DENSITY
from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, spin
from tools.painting.kit.palette import GOLD, WHITE, rgb
from tools.painting.kit.picture import Picture, opaque
from tools.painting.kit.shadows import grounded
from tools.painting.kit.shapes import disc, oval, union

ACROSS, DOWN = (side // 2 for side in LID)


def blank() -> Canvas:
    return Canvas(LID_DENSITY, ACROSS, DOWN)


def finished(canvas: Canvas) -> Image.Image:
    return opaque(canvas.picture().pixels[..., :3])


def wash(canvas: Canvas, colour: Colour) -> None:
    canvas.flat(np.full(canvas.at.shape, -1, np.float32), colour)


def graded(at: Field, upper: str, lower: str, top: float, bottom: float) -> Colour:
    return mix(rgb(upper), rgb(lower), ramp(at.imag, top, bottom))


def hill(at: Field, top: float, swell: float, phase: float) -> Field:
    return np.asarray(top + swell * np.sin(at.real / 95 + phase) - at.imag)


def stand(canvas: Canvas, piece: Picture, centre: complex, density: float, turn: float = 0) -> None:
    """One of the game's own pieces, on its shadow."""
    canvas.put(grounded(piece, 7 * density), centre, density, turn)


def daisy(canvas: Canvas, centre: complex, size: float) -> None:
    part = canvas.part(centre, 1.4, size, turn=size)
    petals = union(*(oval(part.at * spin(n * np.pi / 4.5) - 0.6, 0.45, 0.19) for n in range(9)))
    part.solid(petals, WHITE, 0.08, 0, height=0.08)
    part.solid(disc(part.at, 0.3), GOLD, 0.3, 0.1)
