"""The book, the pencil and the eraser."""

import numpy as np

from tools.painting.kit.fields import Field, mix, ramp, toned
from tools.painting.kit.light import OVERHEAD
from tools.painting.kit.palette import BEECH, CREAM, EBONY, INK, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import box, leaf, outline, overlap, rod, union
from tools.painting.kit.textures import noise, speckle, weave
from tools.painting.worms.things import canvas_for


def book() -> Picture:
    """A back board, a block of leaves, and a cloth cover with a sprig in gold foil."""
    canvas, shape = canvas_for("book", OVERHEAD)
    at = canvas.at
    cloth = toned(rgb("245a70"), weave(at, 0.7) ** 1.5 + 0.05 * speckle(at, 17))
    canvas.solid(shape, cloth * 0.8, 1.4, 0)
    leaves = toned(CREAM, 0.88 + 0.1 * noise(at.imag / 0.3, at.real / 26))
    canvas.flat(box(at - 0.5j - 1, 72, 53, 1.2), leaves)
    ribbon = overlap(rod(at, 27 + 46j, 29 + 58j, 3), shape + 0.3)
    canvas.solid(ribbon, rgb("c22f35"), 0.8, 0.3, height=0.6)
    cover = box(at + 2.75j, 75, 52.25, 3)
    rubbed = 0.6 * ramp(cover + 1.1 * speckle(at, 4), -0.9, 1.2)
    spine = 1.6 * ramp(at.real, -76, -68) - 0.7 * ramp(abs(at.real + 64), 2.2, 0)
    handled = toned(mix(cloth, BEECH * 0.7, rubbed), 1 - 0.2 * ramp(cover, -26, 0))
    canvas.solid(cover, handled, 2.4, 0.1, height=1.8, relief=spine)
    canvas.darken(overlap(outline(at.real + 64, 0.3), cover), 1.3, 0.45)
    foil = toned(rgb("e6bb62"), 0.97 + 0.13 * speckle(at, 9))
    tooling = _tooling(at - 5 + 2.75j)
    canvas.solid(tooling, foil, 0.8, 0.6, height=0.5, relief=-0.25 * np.minimum(tooling, 0))
    return canvas.picture()


def pencil() -> Picture:
    """Three facets, a scalloped cedar cone, a ribbed ferrule and a rubber."""
    canvas, shape = canvas_for("pencil", OVERHEAD)
    at = canvas.at
    x, y = at.real, at.imag / 4
    width = np.clip((85.2 - x) / 14, 0.01, 1)
    wood = overlap((abs(y) - width) * 4, shape, -70 - x)
    cedar = mix(toned(BEECH, 1 + 0.08 * noise(x / 4, y * 12)), EBONY, ramp(x, 79, 79.3))
    canvas.lit(wood, cedar, 0.85j * np.clip(y / width, -1, 1), 0.3)
    scallops = 70.6 + 2.4 * (2 * ((y + 0.43) / 0.86 % 1) - 1) ** 2
    facet = ramp(y, 0.35, 0.5) - ramp(y, -0.35, -0.5)
    lacquer = mix(rgb("ee7628"), INK, 0.45 * ramp(abs(abs(y) - 0.43), 0.06, 0))
    lacquer = mix(lacquer, rgb("ffc58a"), 0.55 * ramp(abs(y + 0.27), 0.12, 0))
    lacquer = toned(lacquer, 1 - 0.16 * ramp(abs(y), 0.7, 1))
    canvas.lit(overlap(wood, x - scallops), lacquer, 0.8j * facet, 0.5)
    canvas.solid(box(at + 77, 7, 3.85, 2.6), rgb("ee9590"), 3.2, 0.05, soften=0.4)
    ribs = 1 + 0.2 * np.sin(x * 3.25) * (abs(x + 70) > 1.8)
    brass = toned(rgb("e6cb88"), ribs)
    canvas.lit(box(at + 70, 5.2, 4.1, 0.4), brass, 0.9j * np.clip(y, -1, 1), 1, metal=True)
    return canvas.picture()


def eraser() -> Picture:
    """Pink for pencil and blue for ink, in a card sleeve."""
    canvas, shape = canvas_for("eraser", OVERHEAD)
    at = canvas.at
    rubber = mix(rgb("f08c88"), rgb("4f8fd0"), ramp(at.real, -0.1, 0.1))
    smudged = 0.3 * ramp(abs(at.real) + 2.5 * speckle(at, 3), 19, 26)
    rubber = toned(mix(rubber, EBONY * 2, smudged), 1 + 0.03 * speckle(at, 0.35))
    canvas.solid(shape, rubber, 3, 0.05, soften=0.3, relief=-2.2 * ramp(abs(at.real), 15, 24))
    rounded = -2 * ramp(abs(at.imag), 7.5, 12)
    stripes = canvas.inside(outline(abs(at.real) - 7.6, 0.6))
    sprig = canvas.inside(_sprig(at * 9.5) / 9.5)
    card = toned(
        mix(CREAM, rgb("245a70"), np.maximum(stripes, sprig)), 1 + 0.015 * speckle(at, 0.5)
    )
    canvas.solid(box(at, 10, 11.15, 0.4), card, 1, 0.1, height=0.9, relief=rounded)
    return canvas.picture()


def _tooling(at: Field) -> Field:
    frame = box(at, 61, 43.5, 3)
    return union(_sprig(at), outline(frame, 0.6), outline(frame + 2.8, 0.28))


def _sprig(at: Field) -> Field:
    """About 92 long."""
    leaves = [
        leaf(at, x, x + 15.5 + side * (18 - (x + 9) / 9), 4)
        for x in (-37, -21.5, -6, 9.5)
        for side in (1j, -1j)
    ]
    return union(rod(at, -46, 28, 0.65), leaf(at, 26, 46, 4), *leaves)
