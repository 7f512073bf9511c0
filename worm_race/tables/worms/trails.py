"""What a finished race leaves on the table: each worm's trail, and where the line has been."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from pygame import FRect

from games.live import SeenMove
from games.worms.events import Swung
from games.worms.race import View
from games.worms.table import LINE_LENGTH, RADIUS, STEP, Worm, direction, heading_of
from sprites import trails
from sprites.palette import WHITE, Colour, Paint, mix
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.geometry import box_round
from worm_race.tables.worms import scenery

Stroke = tuple[complex, complex]

_GROUP, _GRAINS, _OLD_LINES = 9, 3, 2


class Trails:
    """The marks of a race."""

    def __init__(self, moves: Sequence[SeenMove[View]]) -> None:
        tables = [moves[0].before.race.table, *(move.after.race.table for move in moves)]
        worms = zip(*(table.worms for table in tables), strict=True)
        self.strokes = [_strokes([worm for worm, _ in groupby(own)]) for own in worms]
        self.swings = [
            (move.before.race.table.line, event)
            for move in moves
            for event in move.events
            if isinstance(event, Swung)
        ][-_OLD_LINES:]
        """The last few, each with where the line was."""
        lines = [tables[-1].line, *(line for line, _swing in self.swings)]
        ends = [end for line in lines for end in (line.a, line.b)]
        spots = [end for own in self.strokes for _start, end in own]
        worms_now = [spot for worm in tables[-1].worms for spot in worm]
        self.box: FRect = box_round([*ends, *spots, *worms_now], 3.5 * RADIUS)

    def draw(self, table: Canvas, paints: Sequence[Paint], share: float) -> None:
        """That share of each trail, from its start."""
        for line, swing in self.swings:
            scenery.draw_ghost(table, line)
            start = line.heading_from(swing.pin) + min(0, swing.degrees)
            scenery.draw_arc(table, line.post(swing.pin), start, abs(swing.degrees))
            halfway = start + abs(swing.degrees) / 2
            tip = line.post(swing.pin) + LINE_LENGTH * direction(halfway)
            scenery.draw_arrowhead(table, tip, halfway + (90 if swing.degrees > 0 else -90))
        for paint, strokes in zip(paints, self.strokes, strict=True):
            drawn = strokes[: round(share * len(strokes))]
            for start in range(0, len(drawn), _GROUP):
                _draw_strokes(table, drawn[start : start + _GROUP], mix(paint.colour, WHITE, 0.38))


def _strokes(worms: Sequence[Worm]) -> tuple[Stroke, ...]:
    """From the first head on, with each corner cut. A reverse begins a new line."""
    lines = [[worms[0][0]]]
    for before, after in pairwise(worms):
        if after[1] == before[0]:
            lines[-1].append(after[0])
        else:
            lines.append([after[0]])
    rounded = ([a + (b - a) * n / 4 for a, b in pairwise(line) for n in (1, 3)] for line in lines)
    return tuple(stroke for line in rounded for stroke in pairwise(line))


@grouped
def _draw_strokes(table: Canvas, strokes: tuple[Stroke, ...], colour: Colour) -> None:
    for number, (a, b) in enumerate(strokes):
        chalk = trails.stroke(table.scale * STEP / 2, colour, number % _GRAINS)
        table.stamp(chalk, (a + b) / 2, turn=6 * round(heading_of(b - a) / 6) % 180)
