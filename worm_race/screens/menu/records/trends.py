"""A person's results over time: their scores, and what their mistakes cost in each game."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from pygame import FRect

from sprites import pieces
from sprites.palette import INK, SOFT_INK, Paint, mix
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.plot import Plot
from worm_race.storage.records import Record
from worm_race.storage.reviews import Reviews
from worm_race.tables.catalogue import ENTRIES
from worm_race.tables.cups import draw_entrant
from worm_race.words import _
from worm_race.words.phrases import day

_MOST_DOTS = 60
_NOTE = Style(16, SOFT_INK, grows=False)


class Trend(NamedTuple):
    """A value for each of some matches, the oldest first."""

    title: str
    points: list[tuple[datetime, float]]
    form: str = "{n}"
    """Of a value on its axis."""
    note: str = ""
    """What the values are, if they are costs. Those are plotted from 0."""


def trends(record: Record, reviews: Reviews) -> list[Trend]:
    """Those that have anything in them."""
    return [one for one in (*_scores(record), *_costs(record, reviews)) if one.points]


def draw_trend(canvas: Canvas, body: FRect, trend: Trend, paint: Paint) -> None:
    dates, values = zip(*trend.points, strict=True)
    box = FRect(body.left + 52, body.top + 12, body.width - 70, body.height - 46)
    plot = Plot.round(box, len(values), [*values, 0] if trend.note else values, 20)
    first, last = day(dates[0]), day(dates[-1])
    plot.draw_values(canvas, lambda value: trend.form.format(n=round(value)))
    plot.draw_ends(canvas, first, last if last != first else "")
    canvas.text(trend.note, complex(*box.midbottom) + 20j, _NOTE, CENTRE, box.width - 200)
    plot.draw_line(canvas, values, mix(paint.colour, INK, 0.15), 3)
    if len(values) <= _MOST_DOTS:
        for point in enumerate(values):
            canvas.stamp(pieces.bead(canvas.px(16), paint, False), plot.at(*point))
    draw_entrant(canvas, paint.name, plot.at(len(values) - 1, values[-1]), 30)


def _scores(record: Record) -> Iterator[Trend]:
    """Of the game for points that was played last. Those with real dice have their own."""
    scores = record.scores
    scores = [one for one in scores if one.listing.start.game is scores[-1].listing.start.game]
    for title, real in [(_("Scores over time"), False), (_("Scores with real dice"), True)]:
        own = (one for one in scores if one.listing.start.real_dice is real)
        yield Trend(title, [(one.listing.stamp.date, one.value) for one in own])


def _costs(record: Record, reviews: Reviews) -> Iterator[Trend]:
    """Of each game's latest matches, since a review is a file to read."""
    for game, entry in ENTRIES.items():
        if not (latest := record.matches[game][-_MOST_DOTS:]):
            continue
        if latest[-1][0].stamp.scores:
            unit, form, note = 1, "{n}", _("points lost: lower is better")
        else:
            unit, form, note = 100, _("{n}%"), _("chances lost: lower is better")
        summaries = ((listing, reviews.of(listing).get(seat)) for listing, seat in latest)
        points = [(listing.stamp.date, unit * one.lost) for listing, one in summaries if one]
        yield Trend(_("What mistakes cost: {game}").format(game=entry.title), points, form, note)
