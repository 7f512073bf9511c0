"""What each worm wears. It joins in the mood: it leaps, slips or droops."""

from collections.abc import Callable

import numpy as np

from tools.painting.kit.canvas import Canvas
from tools.painting.kit.fields import mix, ramp, spin, toned
from tools.painting.kit.palette import CREAM, EBONY, GOLD, PAINT, WHITE, Seat, rgb
from tools.painting.kit.shapes import (
    box,
    curve,
    disc,
    leaf,
    mirrored,
    outline,
    oval,
    overlap,
    rod,
    symbol,
    union,
)
from tools.painting.worms.eyes import EYE
from tools.painting.worms.moods import POSES, Mood


def _cap(canvas: Canvas, mood: Mood) -> None:
    tip = {Mood.CANCELLED: -0.15, Mood.CHEERING: 0.35, Mood.SHOCKED: 0.3}.get(mood, 0.14)
    at = (canvas.at + 1j * (0.79 + POSES[mood].leap)) * spin(tip)
    panel = abs(at.real - 0.12) - 0.42 * np.sqrt(np.clip(at.imag / 0.66 + 1, 0, 2))
    cloth = mix(rgb("2c4a78"), WHITE * 1.08, canvas.inside(panel))
    crown = overlap(oval(at - 0.05j, 0.8, 0.68), at.imag + 0.02 - 0.22 * at.real**2)
    peak = overlap(oval(at - 0.31 - 0.14j, 0.8, 0.33), -oval(at - 0.2 - 0.42j, 1.1, 0.4))
    canvas.solid(disc(at - 0.08 + 0.65j, 0.1), PAINT[Seat.RED], 0.1)
    canvas.solid(crown, cloth, 0.3, 0.1, height=0.06, soften=0.03)
    canvas.flat(symbol(at - 0.12 + 0.36j, Seat.RED, 0.14), PAINT[Seat.RED])
    canvas.solid(peak, rgb("3a5f98"), 0.07, 0.3, height=0.07)


def _spectacles(canvas: Canvas, mood: Mood) -> None:
    pose = POSES[mood]
    sag = pose.droop * 1j
    hairs = (
        curve(canvas.at, -0.92j, x * 0.2 - 1.3j + sag * 0.15, x - 1.25j + sag * 0.3, 0.08, 0.025)
        for x in (-0.3, 0.1, 0.42)
    )
    canvas.solid(union(*hairs), rgb("1d3f80"), 0.08)
    askew = 0.25 if mood is Mood.CANCELLED else 0
    whole = (canvas.at - EYE.imag * 1j) * spin(askew) - 0.05 * sag
    at = mirrored(whole)
    lens = oval(at - 0.39, 0.37, max(0.38, pose.eye[1] + 0.04))
    across_lens = whole.real - 0.39 * np.sign(whole.real) + whole.imag
    canvas.flat(lens, WHITE, 0.05 + 0.17 * ramp(abs(across_lens + 0.27), 0.07, 0.03))
    bridge, arm = rod(at, -0.1j, 0.06 - 0.08j, 0.04), rod(at, 0.78 - 0.06j, 0.95 - 0.1j, 0.04)
    canvas.solid(union(outline(lens, 0.043), bridge, arm), GOLD, 0.045, 1, height=0.03)


def _bow(canvas: Canvas, mood: Mood) -> None:
    pose, silk = POSES[mood], rgb("e8477c")
    at = mirrored((canvas.at - 0.42 + 0.92j - pose.leap * (0.3 - 0.8j)) * spin(-0.42))
    wing = at * spin(-pose.droop * 0.5)
    spots = disc((wing.real % 0.22 - 0.11) + 1j * (wing.imag % 0.22 - 0.11), 0.042)
    loops = union(*(rod(wing, 0, 0.48 + y, 0.07, 0.22) for y in (-0.14j, 0.1j)))
    canvas.solid(loops, mix(silk, CREAM, canvas.inside(spots)), 0.2, height=0.07, soften=0.015)
    canvas.darken(rod(wing, 0.1, 0.36 - 0.02j, 0.04, 0.01), 0.04, 0.45)
    canvas.solid(box(at, 0.14, 0.17, 0.11), silk, 0.14, height=0.04)


def _sprout(canvas: Canvas, mood: Mood) -> None:
    at, droop = canvas.at, POSES[mood].droop
    fork = 0.08 - 1.26j + droop * (0.2 + 0.06j) * (1 if droop > 0 else 0.4)
    stem = curve(at, -0.88j, -0.08 - 1.2j, fork, 0.07, 0.05)
    canvas.solid(stem, rgb("7cb83c"), 0.07, 0.3, height=0.04)
    lift = max(droop, -0.55)
    for reach in (0.78 * spin(-0.4 + lift * 1.05), -0.62 * spin(0.4 - lift * 0.7)):
        vein = canvas.inside(rod(at, fork, fork + reach * 0.8, 0.02, 0.005))
        green = mix(rgb("9fdc4a"), rgb("4c9430"), vein)
        canvas.solid(leaf(at, fork, fork + reach, 0.19), green, 0.2, height=0.04)


def _top_hat_and_moustache(canvas: Canvas, mood: Mood) -> None:
    pose, felt = POSES[mood], EBONY * 1.5
    hat = (canvas.at - 0.2 + 1j * (0.92 + pose.leap * 0.85)) * spin(-0.22 - pose.droop * 0.3)
    band = canvas.inside(
        outline(hat.imag + 0.13 - 0.06 * (1 - (hat.real / 0.36) ** 2) + 0.04, 0.075)
    )
    sheen = 1 + 0.55 * ramp(abs(hat.real + 0.14), 0.14, 0)
    crown = box(hat + 0.26j, 0.36 - 0.08 * hat.imag, 0.32, 0.09)
    canvas.solid(crown, mix(toned(felt, sheen), GOLD, band), 0.2, soften=0.04)
    canvas.solid(curve(hat, -0.6 - 0.07j, 0.16j, 0.6 - 0.07j, 0.075), felt, 0.075, height=0.05)
    tip = 0.76 + 0.2j + max(pose.droop, -0.3) * 0.45j
    moustache = curve(mirrored(canvas.at), 0.12 + 0.33j, 0.52 + 0.5j, tip, 0.105, 0.025)
    canvas.solid(moustache, WHITE * 1.06, 0.11, 0.1, height=0.04)


COSTUMES: dict[Seat, Callable[[Canvas, Mood], None]] = {
    Seat.RED: _cap,
    Seat.BLUE: _spectacles,
    Seat.YELLOW: _bow,
    Seat.GREEN: _sprout,
    Seat.VIOLET: _top_hat_and_moustache,
}
