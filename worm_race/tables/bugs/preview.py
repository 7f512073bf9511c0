"""Showing what a card would do before it is clicked, and what is in a step's way."""

from games.bugs.bug import Bug, Card, Part
from games.bugs.rules import Why
from games.faults import Illegal
from games.tuples import without
from sprites import pieces
from sprites.palette import ACCENT, ALARM, GAIN, PAPER, SOFT_INK, WHITE
from worm_race.engine.canvas import Canvas
from worm_race.tables.bugs.figures import FOOT, Figure
from worm_race.tables.bugs.layout import SECTION
from worm_race.tables.bugs.turn import BugTurn
from worm_race.words import _, ngettext


def gain(bug: Bug, *cards: Card) -> int:
    return bug.after(cards).leg_sum - bug.leg_sum


def worth(start: Bug, end: Bug) -> str:
    """Near the line, a leg that is already far enough can step without bringing the bug nearer."""
    count, nearer = end.leg_sum - start.leg_sum, start.steps_to_go - end.steps_to_go
    steps = ngettext("{n} step", "{n} steps", count).format(n=count)
    if nearer >= count or end.home:
        return steps
    return _("{steps} ({n} nearer home)").format(steps=steps, n=nearer)


def passed(turn: BugTurn, kept: Card) -> tuple[int, Bug, Card]:
    """The next seat, its bug, and the best for it of the cards that it would be passed."""
    race = turn.view.race
    seat = (turn.seat + 1) % len(race.runners)
    bug = race.runners[seat].bug
    return seat, bug, max(without(turn.cards, kept), key=lambda card: gain(bug, card))


def draw_under(canvas: Canvas, turn: BugTurn) -> None:
    """By hand, what can step is lit. Before the first card, the cards are what to look at."""
    if not (turn.by_hand and turn.runner.played):
        return
    bug, figure = turn.runner.bug, turn.figure
    for part in (*turn.runner.owed, Part.BODY):
        if not bug.snag(part):
            radius = SECTION * 1.15 if part is Part.BODY else FOOT + 6
            canvas.disc(figure.places(bug)[part], radius + 1.5, WHITE)
            canvas.disc(figure.places(bug)[part], radius, ACCENT)


def draw_over(canvas: Canvas, turn: BugTurn, figures: list[Figure], seen: Bug) -> None:
    """`seen` is where the seat's bug stands on the table."""
    # A body that could only catch up with its legs is no plan.
    planned = turn.start.leg_sum > seen.leg_sum
    if planned and (turn.considered or not (turn.drafting or turn.by_hand)):
        turn.figure.draw_ghost(canvas, turn.start)
    if card := turn.considered:
        _draw_landings(canvas, turn.figure, turn.start, card)
        if turn.drafting:
            seat, bug, best = passed(turn, card)
            _draw_landings(canvas, figures[seat], bug, best)
    if (refusal := turn.refusal) and "part" in refusal.facts:
        _draw_cause(canvas, turn.figure, turn.runner.bug, refusal)


def _draw_landings(canvas: Canvas, figure: Figure, bug: Bug, card: Card) -> None:
    """A ghost foot where each leg lands, and a cross on each that loses its step."""
    track, end = figure.track, bug.after([card])
    for leg in card:
        place = track.place(leg, end.at[leg])
        if end.at[leg] == bug.at[leg]:
            canvas.forbid(place + track.side(leg) * 14)
        else:
            start, side = track.place(leg, bug.at[leg]), track.side(leg) * 15
            tip = place + side - track.forward * 4
            for tail in (
                start + side + track.forward * 4,
                *(tip - track.forward * (7 + 6j * s) for s in (1, -1)),
            ):
                canvas.line(tail, tip, WHITE, 3)
            canvas.disc(tip, 1.7, WHITE)
            canvas.disc(place, FOOT + 4.5, ACCENT)
            canvas.stamp(pieces.bead(canvas.px(2 * FOOT), figure.paint, False), place, 0.7)
    ahead = track.place(Part.BODY, bug.body) + track.forward * SECTION * 2.9
    nearer = end.steps_to_go < bug.steps_to_go
    canvas.tag(f"+{gain(bug, card)}", ahead, PAPER, GAIN if nearer else SOFT_INK)


def _draw_cause(canvas: Canvas, figure: Figure, bug: Bug, refusal: Illegal) -> None:
    """The taken notch, or the leg that would tear."""
    places, part = figure.places(bug), refusal.facts["part"]
    if refusal.why in (Why.LEG_TOO_FAR, Why.LEG_LEFT_BEHIND):
        canvas.line(places[Part.BODY] + figure.track.side(part) * 22, places[part], ALARM, 6)
    if refusal.why is not Why.LEG_CAN_STEP:  # that leg is lit, and is not at fault
        canvas.forbid(places[part])
