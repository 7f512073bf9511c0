"""The photo finish: the legs of every bug that is home are counted."""

import pygame

from games.bugs.bug import LEGS, Bug
from sprites.palette import ACCENT, INK, PAPER, SOFT_INK, WHITE
from worm_race.bugs.figures import Figure
from worm_race.bugs.layout import CARD
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at

_FLASH, _LEG = 0.3, 0.3


def draw_count(canvas: Canvas, figure: Figure, bug: Bug, won: bool, seconds: float) -> None:
    """One leg after another, each with the number of its section."""
    counted = LEGS[: max(0, int((seconds - _FLASH) / _LEG))]
    track, at = figure.track, figure.track.cards_at
    for leg in counted:
        place = track.place(leg, bug.at[leg])
        canvas.disc(place, 14, INK)
        canvas.disc(place, 12.5, WHITE)
        canvas.text(str(bug.at[leg]), place, Style(16, bold=True), CENTRE)
    box = box_at(at, 280, CARD)
    if won and counted == LEGS:
        canvas.panel(box.inflate(12, 12), ACCENT, 18)
    canvas.panel(box, PAPER, 13, lift=2)
    sections = [bug.at[leg] for leg in counted]
    canvas.text(
        " + ".join(map(str, sections)), at - 22j, Style(20, SOFT_INK, bold=True), CENTRE, 260
    )
    canvas.text(str(sum(sections)), at + 16j, Style(40, bold=True), CENTRE)


def draw_flash(canvas: Canvas, seconds: float) -> None:
    if 0 < seconds < _FLASH:
        glare = round(150 * (1 - seconds / _FLASH))
        canvas.surface.fill((glare,) * 3, special_flags=pygame.BLEND_RGB_ADD)
