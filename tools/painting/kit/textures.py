"""Noise, and the textures made of it. A tone is a field near 1 to multiply a colour by."""

import numpy as np

from tools.painting.kit.fields import Field, ramp

_CELLS = 256
_LATTICE = np.random.default_rng(7).uniform(-1, 1, (_CELLS, _CELLS)).astype(np.float32)


def noise(x: Field, y: Field, period: int = _CELLS) -> Field:
    """Smooth, from -1 to 1, with about one bump to the unit. It repeats along x after `period`."""
    left, top = np.floor(x), np.floor(y)
    across, down = ramp(x - left, 0, 1), ramp(y - top, 0, 1)
    columns = [(left.astype(np.int32) + step) % period % _CELLS for step in (0, 1)]
    rows = [(top.astype(np.int32) + step) % _CELLS for step in (0, 1)]
    upper, lower = (
        _LATTICE[row, columns[0]] * (1 - across) + _LATTICE[row, columns[1]] * across
        for row in rows
    )
    return np.asarray(upper + (lower - upper) * down)


def speckle(at: Field, size: float) -> Field:
    return noise(at.real / size, at.imag / size)


def timber(at: Field, height: Field | float, seed: float = 0) -> Field:
    """The tone of solid wood: fibres, and growth rings round a pith that runs past the piece."""
    x, y = at.real + seed * 7.3, at.imag
    from_pith = np.hypot(y + 0.9, height + 0.45 * at.real + 0.3) + 0.09 * noise(x * 1.2, y * 2.5)
    season = (from_pith * 6.5 + 0.5 * noise(from_pith * 5, x * 0.1)) % 1
    return np.asarray(1.04 - 0.17 * season**2 * ramp(season, 1, 0.85) + 0.04 * noise(x * 3, y * 30))


def weave(at: Field, pitch: float) -> Field:
    """The tone of cloth: threads over and under, each of uneven thickness."""
    x, y = at.real / pitch, at.imag / pitch
    threads = np.sin(x * np.pi) * np.sin(y * np.pi)
    return np.asarray(1 + 0.035 * threads + 0.025 * (noise(x, y / 9) + noise(x / 9, y)))


def dashes(along: Field, pitch: float) -> Field:
    """The cover of a running stitch."""
    return ramp(np.cos(along * 2 * np.pi / pitch), -0.6, -0.2)
