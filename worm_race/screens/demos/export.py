"""A demo as an animated GIF."""

from collections.abc import Iterator

import numpy as np
import pygame
from PIL import GifImagePlugin, Image
from pygame import FRect

from games.demo import Demo
from worm_race.engine.canvas import Canvas
from worm_race.engine.renderer import Renderer
from worm_race.engine.stage import Stage
from worm_race.screens.demos.view import DemoView
from worm_race.workers import InlineExecutor

SIZE = (880, 610)
MOST_BYTES = 2_000_000
_TICK = 0.02
_CLEAR = 255  # the palette's index for "as in the frame before"
_QUALITIES = [(4, 255), (6, 192), (10, 128), (16, 96), (24, 64)]  # ticks a frame, and colours


def gif(demo: Demo) -> bytes:
    """As smooth as fits the limit; a demo of many minutes may pass it even so."""
    for ticks, colours in _QUALITIES:
        film = bytearray()
        for part in _encoded(demo, ticks, colours):
            film += part
            if len(film) > MOST_BYTES and (ticks, colours) != _QUALITIES[-1]:
                break
        else:
            break
    return bytes(film)


def _view(demo: Demo) -> DemoView:
    stage = Stage(SIZE, InlineExecutor())
    view, screen = DemoView(stage, demo, cuts=True), stage.canvas.box
    top = screen.height - 720
    view.arrange(FRect(0, top, screen.width, 720), FRect(6, 6, screen.width - 12, top - 12), True)
    return view


def _picture(renderer: Renderer, view: DemoView) -> Image.Image:
    view.draw(canvas := Canvas.over((0, 0, *SIZE)))
    renderer.render(canvas.frame, SIZE)
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(renderer.picture, "RGB"))


def _palette(demo: Demo, colours: int) -> Image.Image:
    """From the end of each step. Octree keeps the colours of small pieces, which a cut loses."""
    renderer, view = Renderer(), _view(demo)
    stills = Image.new("RGB", (SIZE[0], SIZE[1] * min(len(demo.passages), 12)))
    for row in range(stills.height // SIZE[1]):
        view.playback.go_to(row * len(demo.passages) * SIZE[1] // stills.height)
        view.playback.hurry()
        stills.paste(_picture(renderer, view), (0, row * SIZE[1]))
    # Every fourth pixel gives as good a palette, in a quarter of the time.
    sample = stills.resize((stills.width // 2, stills.height // 2), Image.Resampling.NEAREST)
    return sample.quantize(colours, Image.Quantize.MAXCOVERAGE, kmeans=2)


def _frames(demo: Demo, ticks: int) -> Iterator[Image.Image | None]:
    """None where nothing has changed."""
    renderer, view = Renderer(), _view(demo)
    playback = view.playback
    yield _picture(renderer, view)
    while not playback.over:
        if playback.read:
            playback.advance()
        changed = [view.update(2 * _TICK) for _ in range(ticks // 2)]
        yield _picture(renderer, view) if any(changed) else None
    yield from [None] * round(2 / (ticks * _TICK))


def _encoded(demo: Demo, ticks: int, colours: int) -> Iterator[bytes]:
    """Frame by frame: `Image.save` would keep every one in memory."""
    palette = _palette(demo, colours)
    blank = Image.new("P", SIZE)
    blank.putpalette([*(palette.getpalette() or []), *[0] * 768][:768])
    yield from GifImagePlugin.getheader(blank, info={"loop": 0})[0]
    shown = np.full(SIZE[::-1], _CLEAR, dtype=np.uint8)
    patch, corner, length = None, (0, 0), 0
    for frame in _frames(demo, ticks):
        now = (
            np.asarray(frame.quantize(palette=palette, dither=Image.Dither.NONE))
            if frame
            else shown
        )
        differs = now != shown
        if differs.any():
            if patch:
                yield from _frame(patch, corner, length)
            rows, columns = (np.flatnonzero(differs.any(axis)) for axis in (1, 0))
            part = np.s_[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
            patch = Image.fromarray(np.where(differs[part], now[part], _CLEAR).astype(np.uint8))
            corner, length, shown = (int(columns[0]), int(rows[0])), 0, now
        length += ticks
    if patch:
        yield from _frame(patch, corner, length)
    yield b";"


def _frame(patch: Image.Image, corner: tuple[int, int], ticks: int) -> list[bytes]:
    milliseconds = round(ticks * _TICK * 1000)
    return GifImagePlugin.getdata(
        patch, corner, duration=milliseconds, transparency=_CLEAR, disposal=1
    )
