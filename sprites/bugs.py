"""The pieces that only Bug Track has. Bugs and tracks point along x."""

from dataclasses import dataclass

import numpy as np
import pygame

from sprites import panels
from sprites.palette import INK, PAPER, WHITE, Colour, Paint, mix
from sprites.pieces import symbol
from sprites.shading import Field, Grid, Lit, Picture, rod, rounded_box
from sprites.sprite import any_size, turnable

STEEL: Colour = (176, 186, 200)
SHELL: Colour = (52, 46, 54)

TRACK_WIDTH, NOTCH, NOTCH_RADIUS = 2.8, 1.08, 0.19
"""In sections, like all of a track's measures."""


@dataclass(frozen=True)
class TrackColours:
    """A track's colours."""

    board: Colour
    section: Colour
    goal: Colour
    notch: Colour


def _oval(at: Grid, length: float, width: float) -> Field:
    squashed = at.real * width / length + 1j * at.imag
    return np.asarray(np.abs(squashed) - width / 2)


@turnable
def body(length: int, paint: Paint, robot: bool) -> pygame.Surface:
    """With its head, which sticks out in front of the `length` that it covers."""
    picture = Picture(length * 1.5, length * 0.62)
    at = picture.at / length

    def solid(shape: Field, colour: Colour, bevel: float, gloss: float) -> None:
        picture.solid(shape * length, colour, bevel * length, gloss)

    folded = at.real + 1j * np.abs(at.imag)
    trunk = rounded_box(at + 0.06, 0.8, 0.42, 0.1) if robot else _oval(at + 0.06, 0.86, 0.46)
    head = rounded_box(at - 0.44, 0.2, 0.3, 0.06) if robot else np.abs(at - 0.41) - 0.135
    picture.shadow(np.minimum(trunk, head) * length - length * 0.01, length * 0.1, 0.5)
    picture.paint(
        rod(folded, 0.48 + 0.06j, 0.64 + 0.16j, 0.012) * length, STEEL if robot else SHELL
    )
    solid(np.abs(folded - (0.65 + 0.165j)) - 0.03, paint.colour, 0.03, 0.4)
    solid(head, STEEL if robot else SHELL, 0.06 if robot else 0.135, 0.5)
    if robot:
        solid(trunk, STEEL, 0.05, 0.5)
        solid(rounded_box(at + 0.06, 0.66, 0.29, 0.06), paint.colour, 0.03, 0.3)
        picture.paint(rounded_box(at - 0.46, 0.1, 0.23, 0.04) * length, INK)
        picture.paint((np.abs(folded - (0.46 + 0.058j)) - 0.032) * length, (120, 240, 255))
    else:
        solid(trunk, paint.colour, 0.23, 0.55)
        picture.paint(rod(at, -0.48, 0.36, 0.006) * length, mix(paint.colour, INK, 0.6))
        picture.paint((np.abs(folded - (0.46 + 0.062j)) - 0.052) * length, WHITE)
        picture.paint((np.abs(folded - (0.478 + 0.06j)) - 0.026) * length, INK)
    spots = (at if robot else folded - 0.105j) + 0.06
    spots = spots - np.clip(np.round(spots.real / 0.2), -1, 1) * 0.2
    picture.paint(
        symbol(spots * length, paint.symbol, length * (0.075 if robot else 0.05)), paint.ink
    )
    return picture.surface()


def _track(unit: int, sections: int, colours: TrackColours) -> pygame.Surface:
    """The last three sections lie past the line, with the outline of a body that has won."""
    board = pygame.Surface(((sections + 1.2) * unit, (TRACK_WIDTH + 0.7) * unit), pygame.SRCALPHA)
    board.fill((*INK, 0))

    def px(length: float) -> int:
        return max(1, round(length * unit))

    def put(part: pygame.Surface, along: float, across: float = 0) -> None:
        x, y = board.width / 2 + (along - sections / 2) * unit, board.height / 2 + across * unit
        board.blit(part, part.get_rect(center=(x, y)))

    def box(
        width: float, height: float, radius: float, colour: Colour, lift: int = 0, line: int = 0
    ) -> pygame.Surface:
        panel = panels.Panel(px(radius), colour, lift, line)
        return panels.grown(panel, px(width) + 6 * lift, px(height) + 6 * lift)

    for inset, colour, lift in [
        (0, mix(colours.board, INK, 0.3), px(0.07)),
        (0.1, colours.board, 0),
    ]:
        size = sections + 0.5 - inset, TRACK_WIDTH - inset
        put(box(*size, 0.45 - inset / 2, colour, lift), sections / 2)
    for index in range(sections):
        colour = colours.goal if index >= sections - 3 else colours.section
        put(box(0.93, 1.55, 0.14, colour), index + 0.5)
        for side in (NOTCH, -NOTCH):
            put(
                panels.round_patch(px(2.3 * NOTCH_RADIUS), mix(colours.board, WHITE, 0.35)),
                index + 0.5,
                side,
            )
            put(panels.round_patch(px(2 * NOTCH_RADIUS), colours.notch), index + 0.5, side)
    for row in range(10):
        for column in range(2):
            square = box(0.16, 0.16, 0, INK if (row + column) % 2 else PAPER)
            put(square, sections - 3.08 + 0.16 * column, 0.16 * row - 0.72)
    put(box(2.7, 1.25, 0.62, colours.notch, line=px(0.06)), sections - 1.5)
    return board


track = any_size(_track, most=192)  # pixels to a section


@any_size
def apple(size: int, bitten: int) -> pygame.Surface:
    """Bitten on the left for -1, and on the right for 1."""
    picture = Picture(size * 1.4, size * 1.4)
    at = picture.at / size
    folded = np.abs(at.real) + 1j * at.imag
    fruit = np.abs(folded - (0.13 + 0.06j)) - 0.39
    eaten = bite = fruit
    if bitten:
        teeth = (0.5 - 0.1j, 0.43 + 0.08j, 0.5 + 0.25j)
        bite = (
            np.minimum.reduce([np.abs(at.real * bitten + 1j * at.imag - t) for t in teeth]) - 0.15
        )
        eaten = np.maximum(fruit, -bite)
    picture.shadow((np.abs(at - (0.03 + 0.14j)) - 0.44) * size, size * 0.22)
    picture.paint(rod(at, -0.25j, 0.06 - 0.52j, 0.028) * size, (96, 62, 38))
    ball = _oval(picture.at - 0.06j * size, size * 1.08, size * 0.9)
    picture.paint(eaten * size, Lit(ball, (224, 48, 44), size * 0.45, gloss=0.7))
    if bitten:
        picture.paint(np.maximum(eaten, bite - 0.07) * size, (252, 240, 200))
    leaf = _oval((at - (0.24 - 0.48j)) * (0.94 + 0.34j), 0.36, 0.16) * size
    picture.solid(leaf, (76, 168, 66), size * 0.08, gloss=0.3)
    return picture.surface()


@any_size
def red_button(size: int, pressed: int) -> pygame.Surface:
    picture = Picture(size * 1.5, size * 1.5)
    at = picture.at
    far = np.abs(at)
    picture.paint(far - size * 0.66, (250, 200, 36))
    stripes = np.sin(np.angle(at) * 12 + far / size * 9) * size * 0.04
    picture.paint(np.maximum(far - size * 0.66, stripes), INK)
    picture.solid(far - size * 0.53, STEEL, size * 0.06, gloss=0.5)
    cap = far - size * 0.43
    picture.shadow(
        np.abs(at - (0 if pressed else 0.02 + 0.06j) * size) - size * 0.45, size * 0.08, 0.7
    )
    red: Colour = (255, 96, 80) if pressed else (214, 30, 36)
    picture.solid(cap, red, size * (0.05 if pressed else 0.3), gloss=0.7)
    return picture.surface()
