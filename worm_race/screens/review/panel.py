"""Drawing the review's plot and tables."""

from collections.abc import Sequence

from pygame import FRect

from games.contract import Option
from sprites import pieces
from sprites.palette import BEECH, FELT, INK, MARK, SAND, SOFT_INK, WALNUT, mix
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style
from worm_race.engine.inset import Inset
from worm_race.engine.plot import Plot, visible_stride
from worm_race.screens.review.findings import Findings
from worm_race.table.roster import Roster
from worm_race.words import _

ROW = 25
_TEXT, _STRONG, _SOFT = Style(17), Style(17, bold=True), Style(17, SOFT_INK)


def draw_inset(canvas: Canvas, inset: Inset) -> None:
    """The table, with a wooden rim where it meets the felt round it."""
    inset.draw(canvas, FELT)
    box = inset.box
    for width, colour in [(8, mix(WALNUT, INK, 0.55)), (6, WALNUT), (1.5, BEECH)]:
        canvas.block(FRect(box.right, box.top - width, width, box.height + 2 * width), colour)
        for top in (box.top - width, box.bottom):
            canvas.block(FRect(0, top, box.width, width), colour)


def draw_standings(
    canvas: Canvas, box: FRect, findings: Findings, roster: Roster, seat: int, marked: int | None
) -> None:
    """`marked` is a stop."""
    if not (known := findings.standings):
        return
    stride = visible_stride(len(findings.stops), box)
    standings, count = [*known[:-1:stride], known[-1]], len(findings.stops[:-1:stride]) + 1
    if findings.match.scores:
        plot = Plot.round(box, count, [worth for one in standings for worth in one], 10)
        plot.draw_axes(canvas, "{:.0f}".format, "", "")
    else:
        plot = Plot(box, count, 0, 1)
        plot.draw_axes(canvas, findings.amount, "", "")
    if marked is not None:
        canvas.line(
            plot.at(marked / stride, plot.low), plot.at(marked / stride, plot.high), MARK, 3
        )
    for other in sorted(range(len(roster.paints)), key=lambda other: other == seat):
        paint, worths = roster.paints[other], [one[other] for one in standings]
        plot.draw_line(canvas, worths, paint.colour, 3.5 if other == seat else 2)
        canvas.stamp(pieces.bead(canvas.px(18), paint), plot.at(len(worths) - 1, worths[-1]))


def draw_options(canvas: Canvas, box: FRect, rows: Sequence[tuple[str, Option, bool]]) -> None:
    """Each with its label, and whether it was played."""
    for number, (label, option, played) in enumerate(rows):
        y = box.top + ROW * (number + 0.5)
        if played:
            canvas.panel(FRect(box.left - 6, y - ROW / 2, box.width + 12, ROW), SAND, 8)
            label = _("{move} (played)").format(move=label)
        style = _STRONG if played else _TEXT
        canvas.text(label, complex(box.left, y), style, room=box.width - 56)
        canvas.text(f"{option.worth:.1f}", complex(box.right, y), style, RIGHT)


def draw_parts(
    canvas: Canvas, box: FRect, names: Sequence[str], columns: Sequence[tuple[str, Sequence[float]]]
) -> None:
    """Points by zone, a column for each heading."""
    for row, name in enumerate([*names, _("Total")]):
        y = box.top + 44 + ROW * (row + 0.5)
        canvas.text(name, complex(box.left, y), _STRONG if row == len(names) else _TEXT, room=88)
    width = (box.width - 90) / len(columns)
    for column, (heading, points) in enumerate(columns):
        x = box.left + 90 + width * column
        canvas.paragraph(heading, FRect(x + 2, box.top, width - 4, 42), _SOFT, CENTRE)
        for row, value in enumerate([*points, sum(points)]):
            at = complex(x + width / 2, box.top + 44 + ROW * (row + 0.5))
            canvas.text(f"{value:.0f}", at, Style(17, INK, bold=row == len(names)), CENTRE)
