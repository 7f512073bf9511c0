"""The wolf's head. Lengths are in halves of its width."""

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import Colour, Field, mix, ramp, toned
from tools.painting.kit.palette import INK, WHITE, rgb
from tools.painting.kit.picture import Picture
from tools.painting.kit.shapes import disc, leaf, mirrored, oval, overlap, polygon, rod, union

WIDTH = 128
"""In pixels."""

_DUSK = rgb("2f2b45")
_EDGE = 0.065


def wolf(width: int = WIDTH) -> Picture:
    """Cut paper, lighter on the half towards the lamp, with a dark edge for small sizes."""
    canvas = Canvas(width / 2, 1, 1)
    at = mirrored(canvas.at)
    shaded = ramp(canvas.at.real, -0.01, 0.01)

    def folded(lit: Colour, shade: Colour) -> Colour:
        return toned(mix(lit, shade, shaded), 1 - 0.07 * canvas.at.imag)

    head = _head(at)
    canvas.flat(head - _EDGE, _DUSK)
    canvas.flat(head, folded(rgb("939fba"), rgb("6c7894")))
    canvas.flat(polygon(at, [0.44 - 0.47j, 0.66 - 0.73j, 0.68 - 0.33j]) - 0.015, _DUSK)
    cheeks = polygon(at, [0.26 + 0.24j, 0.7 + 0.14j, 1 + 0.25j, 0.3 + 1.1j, 0.1 + 0.7j])
    chin = polygon(at, [-0.3 + 0.52j, 0.3 + 0.52j, 0.3 + 1j, -0.3 + 1j])
    canvas.flat(overlap(union(cheeks, chin), head), folded(WHITE, rgb("dcdeea")))
    eye = leaf(at, 0.17 + 0.08j, 0.61 - 0.11j, 0.125)
    canvas.flat(union(eye - 0.03, rod(at, 0.14 + 0.02j, 0.56 - 0.2j, 0.02, 0.035)), _DUSK)
    canvas.flat(eye, rgb("ffd54a"))
    canvas.flat(disc(at - 0.37 + 0.01j, 0.088), INK)
    for side in (-0.37, 0.37):
        canvas.flat(disc(canvas.at - side + 0.03 + 0.04j, 0.026), WHITE)
    canvas.flat(oval(at - 0.57j, 0.19, 0.135), INK)
    canvas.flat(oval(canvas.at + 0.05 - 0.52j, 0.07, 0.03), WHITE, 0.55)
    return canvas.picture()


def _head(at: Field) -> Field:
    """The skull, an ear, two tufts of the ruff, and the muzzle."""
    parts = (
        (-0.3 - 0.5j, 0.35 - 0.5j, 0.78 - 0.2j, 0.72 + 0.3j, 0.38 + 0.62j, -0.3 + 0.62j),
        (0.28 - 0.48j, 0.73 - 0.93j, 0.78 - 0.2j),
        (0.78 - 0.2j, 1 - _EDGE + 0.22j, 0.4 + 0.42j),
        (0.66 + 0.25j, 0.73 + 0.5j, 0.3 + 0.63j),
        (-0.4 + 0.55j, 0.42 + 0.55j, 0.17 + 0.9j, -0.17 + 0.9j),
    )
    return union(*(polygon(at, corners) for corners in parts))
