"""Every sound, made from sines and noise. Samples run from -1 to 1."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]
RATE = 44_100


def _time(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def _noise(seconds: float, low: float, high: float) -> Samples:
    """Only what lies between two pitches."""
    white = np.random.default_rng(round(low)).normal(size=len(_time(seconds)))
    pitches = np.fft.rfftfreq(len(white), 1 / RATE)
    band = np.fft.irfft(np.fft.rfft(white) * ((low < pitches) & (pitches < high)), len(white))
    return np.asarray(band / np.abs(band).max())


def _wood(pitch: float, ring: float) -> Samples:
    """A struck bar: a few overtones that are not in tune with each other, and die fast."""
    time = _time(6 * ring)
    modes = [(1, 1.0), (2.76, 0.45), (5.4, 0.2)]
    tone = sum(
        loud * np.sin(2 * np.pi * pitch * n * time) * np.exp(-time * n**0.5 / ring)
        for n, loud in modes
    )
    return np.asarray(0.5 * tone + 0.25 * _noise(6 * ring, 1500, 7000) * np.exp(-time / 0.002))


def _bell(pitch: float, ring: float) -> Samples:
    """China or steel: modes in close pairs, which beat."""
    time = _time(5 * ring)
    modes = [(1, 1.0), (1.006, 0.7), (2.32, 0.5), (2.335, 0.3), (4.25, 0.25)]
    tone = sum(
        loud * np.sin(2 * np.pi * pitch * n * time) * np.exp(-time * n / ring) for n, loud in modes
    )
    return np.asarray(0.22 * tone + 0.2 * _noise(5 * ring, 2500, 9000) * np.exp(-time / 0.002))


def _rub(seconds: float, low: float, high: float) -> Samples:
    return np.asarray(_noise(seconds, low, high) * np.sin(np.pi * _time(seconds) / seconds) ** 2)


def _horn(pitch: float, seconds: float) -> Samples:
    time = _time(seconds)
    tone = sum(np.sin(2 * np.pi * pitch * n * time) * 0.62**n for n in range(1, 7))
    return np.asarray(
        tone * np.minimum(1, time / 0.02) * np.minimum(1, (seconds - time) / (0.4 * seconds))
    )


def _mixed(parts: Sequence[tuple[float, Samples]]) -> Samples:
    """Each part starts at its own second."""
    whole = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        whole[round(start * RATE) :][: len(part)] += part
    return whole


def _creak() -> Samples:
    """Ticks that come faster and higher, as a joint tightens."""
    return _mixed([(0.2 * (n / 14) ** 0.7, 0.3 * _wood(420 + 26 * n, 0.004)) for n in range(14)])


def _fanfare() -> Samples:
    rising = [(0.13 * n, 0.3 * _horn(pitch, 0.16)) for n, pitch in enumerate([392, 523.3, 659.3])]
    return _mixed([*rising, *((0.4, 0.2 * _horn(pitch, 0.9)) for pitch in (523.3, 659.3, 784))])


SOUNDS: dict[str, Callable[[], Samples]] = {
    "click": lambda: 0.35 * _wood(1250, 0.006),
    "step": lambda: 0.5 * _wood(620, 0.012),
    "ready": lambda: 0.5 * _mixed([(0, _wood(780, 0.014)), (0.07, _wood(1040, 0.02))]),
    "knock": lambda: _wood(210, 0.03),
    "bead": lambda: 0.8 * _wood(700, 0.011),
    "die": lambda: 0.8 * _wood(1150, 0.009),
    "stick": lambda: 0.7 * _wood(1500, 0.014),
    "thud": lambda: 0.9 * _wood(130, 0.016),
    "mug": lambda: _bell(1480, 0.2),
    "plate": lambda: _bell(930, 0.26),
    "spoon": lambda: _bell(2650, 0.12),
    "clank": lambda: 0.6 * _bell(1900, 0.03),
    "creak": _creak,
    "pencil": lambda: 0.22 * _mixed([(0, _rub(0.11, 2500, 8000)), (0.13, _rub(0.12, 2000, 7000))]),
    "card": lambda: 0.3 * _mixed([(0, _rub(0.12, 700, 5000)), (0.1, 0.5 * _wood(330, 0.005))]),
    "prize": lambda: (
        0.45 * _mixed([(0.06 * n, _wood(p, 0.04)) for n, p in enumerate([784, 988, 1319])])
    ),
    "fanfare": _fanfare,
}
