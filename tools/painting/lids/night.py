"""Dice Sheet's lid: the wolf under a full moon, behind an arc of dice."""

from random import Random

from PIL import Image

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.palette import rgb
from tools.painting.kit.shapes import disc, oval, overlap, polygon, star, union
from tools.painting.lids import landscape
from tools.painting.lids.landscape import ACROSS, DOWN, graded, hill
from tools.painting.sheets import cubes, wolf
from tools.painting.sheets.cubes import Dye

_MOON = 22j
_DICE = (
    (Dye.YELLOW, 3, -214 + 36j, -0.45),
    (Dye.BLUE, 5, -188 + 116j, -0.25),
    (Dye.GREEN, 6, -110 + 148j, -0.1),
    (Dye.WHITE, 1, 110 + 148j, 0.1),
    (Dye.ORANGE, 4, 188 + 116j, 0.25),
    (Dye.PURPLE, 2, 214 + 36j, 0.45),
)


def lid() -> Image.Image:
    canvas, rng = landscape.blank(), Random(8)
    landscape.wash(canvas, graded(canvas.at, "1b1a55", "c8609a", -190, 190))
    for _ in range(120):
        spot = complex(rng.uniform(-ACROSS, ACROSS), rng.uniform(-DOWN, 50))
        part = canvas.part(spot, 1.2, rng.uniform(1.5, 6.5))
        part.flat(star(part.at, 1, 4, 0.3), rgb("ffeeb8"), rng.uniform(0.4, 1))
    canvas.flat(disc(canvas.at - _MOON, 124), rgb("ffcf9a"), 0.55, blur=60)
    canvas.flat(disc(canvas.at - _MOON, 108), graded(canvas.at, "fff6d2", "ffc77a", -80, 110))
    for row, colour in ((84, "5a3486"), (134, "2d2163")):
        for x in range(-ACROSS, ACROSS + 1, 30):
            top = complex(x, row - 0.3 * abs(x) + rng.uniform(-14, 14))
            _lay_fir(canvas.part(top + 70j, 110), colour)
        canvas.flat(row + 105 - 0.3 * abs(canvas.at.real) - canvas.at.imag, rgb(colour))
    _lay_wolf(canvas.part(_MOON, 240))
    canvas.flat(hill(canvas.at, 166, 7, 1.6), graded(canvas.at, "241a58", "120e34", 150, 210))
    for dye, face, centre, turn in _DICE:
        glow = canvas.part(centre, 100)
        glow.flat(disc(glow.at - 8j, 42), rgb("ffd9c8"), 0.3, blur=36)
        landscape.stand(canvas, cubes.cube(dye, face), centre, cubes.WIDTH / 66, turn)
    return landscape.finished(canvas)


def _lay_fir(part: Canvas, colour: str) -> None:
    tiers = (
        polygon(part.at + 70j - 18j * n, [0, (1 + n / 2) * (11 + 26j), (1 + n / 2) * (-11 + 26j)])
        for n in range(5)
    )
    part.flat(union(*tiers), rgb(colour))


def _lay_wolf(part: Canvas) -> None:
    at = part.at
    part.flat(oval(at - 150j, 92, 140), graded(at, "434a6c", "5d6788", 30, 120))
    part.flat(overlap(star(at - 76j, 62, 11, 0.76), 40 - at.imag), rgb("c5c8dc"))
    head = 6 * wolf.WIDTH
    landscape.stand(part, wolf.wolf(head), 0, head / 184)
