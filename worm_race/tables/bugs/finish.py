"""The finish: footprints, crowns, and in a photo finish the count of each bug's legs."""

import pygame

from games.bugs.bug import LEGS, Bug, Part
from games.bugs.race import Ending, Race
from sprites import pieces, trails
from sprites.bugs import CARD
from sprites.palette import ACCENT, INK, SOFT_INK, WHITE, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style, grouped
from worm_race.engine.geometry import box_at
from worm_race.tables.bugs.figures import Figure

_FLASH, _LEG = 0.3, 0.3


def draw_footprints(
    canvas: Canvas, figures: list[Figure], race: Race, starts: Race, share: float
) -> None:
    """That share of those that each bug has left since the start, with light on the winners."""
    assert race.outcome
    for figure, first, last in zip(figures, starts.runners, race.runners, strict=True):
        for leg in (Part.HL, Part.HR):
            start, end = first.start.at[leg], last.bug.at[leg]
            _draw_prints(canvas, figure, leg, range(start, start + round(share * (end - start))))
    for seat in race.outcome.winners:
        body = figures[seat].track.place(Part.BODY, race.runners[seat].bug.body)
        canvas.stamp(trails.rays(canvas.px(340)), body)


@grouped
def _draw_prints(canvas: Canvas, figure: Figure, leg: Part, sections: range) -> None:
    """Beside the notches, and left a little ahead of right."""
    track, colour = figure.track, mix(figure.paint.colour, WHITE if figure.robot else INK, 0.25)
    off = track.forward * (8 if leg.left else -8) - track.side(leg) * 30
    for section in sections:
        at = track.place(leg, section) + off
        canvas.stamp(trails.footprint(canvas.scale * 20, colour), at, turn=track.heading)


def draw_result(
    canvas: Canvas, figures: list[Figure], race: Race, seconds: float, calm: bool
) -> None:
    assert race.outcome
    winners = race.outcome.winners
    home = {seat: runner.bug for seat, runner in enumerate(race.runners) if runner.bug.home}
    for seat in winners:
        body = figures[seat].track.place(Part.BODY, home[seat].body)
        canvas.stamp(pieces.crown(canvas.px(40)), body - 26j)
    if race.outcome.reason is Ending.PHOTO_FINISH and seconds:
        for seat, bug in home.items():
            _draw_count(canvas, figures[seat], bug, seat in winners, seconds)
        if not calm:
            _draw_flash(canvas, seconds)


def _draw_count(canvas: Canvas, figure: Figure, bug: Bug, won: bool, seconds: float) -> None:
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
        canvas.panel(box.inflate(12, 12), ACCENT, 32)
    canvas.chrome("card", box, 27)
    sections = [bug.at[leg] for leg in counted]
    canvas.text(
        " + ".join(map(str, sections)), at - 22j, Style(20, SOFT_INK, bold=True), CENTRE, 260
    )
    canvas.text(str(sum(sections)), at + 16j, Style(40, bold=True), CENTRE)


def _draw_flash(canvas: Canvas, seconds: float) -> None:
    if 0 < seconds < _FLASH:
        glare = round(150 * (1 - seconds / _FLASH))
        canvas.fill((glare, glare, glare), pygame.BLEND_RGB_ADD)
