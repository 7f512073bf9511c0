"""Drawing the review's table and plot."""

from bisect import bisect_right

from pygame import FRect

from sprites import pieces
from sprites.palette import BEECH, FELT, INK, MARK, WALNUT, mix
from worm_race.engine.canvas import Canvas
from worm_race.engine.inset import Inset
from worm_race.engine.plot import Plot, visible_stride
from worm_race.screens.review.findings import Findings
from worm_race.table.roster import Roster
from worm_race.words import _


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
    """`marked` is a count of moves."""
    if not (known := findings.standings):
        return
    stride = visible_stride(len(findings.stops), box)
    standings, count = [*known[:-1:stride], known[-1]], len(findings.stops[:-1:stride]) + 1
    if findings.match.scores:
        plot = Plot.round(box, count, [worth for one in standings for worth in one], 10)
    else:
        plot = Plot(box, count, 0, 1)

    def place(moves: int) -> float:
        return (bisect_right(findings.stops, moves) - 1) / stride

    starts = findings.round_starts or [0]
    rounds = list(enumerate(map(place, starts), findings.match.round_after(0)))
    plot.draw_spans(canvas, _("Round"), rounds)
    plot.draw_values(canvas, lambda worth: findings.figure(findings.whole(worth)))
    if marked is not None:
        canvas.line(plot.at(place(marked), plot.low), plot.at(place(marked), plot.high), MARK, 3)
    for other in sorted(range(len(roster.paints)), key=lambda other: other == seat):
        paint, worths = roster.paints[other], [one[other] for one in standings]
        plot.draw_line(canvas, worths, paint.colour, 3.5 if other == seat else 2)
        canvas.stamp(pieces.bead(canvas.px(18), paint), plot.at(len(worths) - 1, worths[-1]))
