"""All the cards on the table: the seats' rows, the stack and the played pile."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from games.bugs import events
from games.bugs.bug import CARDS
from games.bugs.race import View
from sprites import bugs, painted
from sprites.bugs import CARD, CARD_DENSITY
from sprites.painted import FALL
from sprites.palette import ACCENT, GAIN, WHITE, Colour
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.geometry import clamp, ease
from worm_race.table.playback import Playback
from worm_race.table.roster import Roster
from worm_race.tables.bugs import rows
from worm_race.tables.bugs.choices import TABLE, hands_are_secret
from worm_race.tables.bugs.figures import Figure
from worm_race.tables.bugs.layout import PILE_CARD, Piles, Track
from worm_race.tables.bugs.rows import Lying
from worm_race.tables.bugs.turn import BugTurn
from worm_race.tables.bugs.watching import Walks

_PICK_UP = 0.35  # seconds
_LAYER = 12  # cards to each that is drawn of a pile
_ASKEW = (-8, 10, -2, 14, -12, 6)  # degrees, of the played pile's layers
_SMALL = 57
_SHUFFLED = 6  # cards that are seen to fly


class Cards:
    """Where every card is now, and which of them may be seen."""

    def __init__(
        self,
        playback: Playback[View],
        roster: Roster,
        walks: Walks,
        figures: list[Figure],
        piles: Piles,
    ) -> None:
        self._playback, self._roster, self._walks = playback, roster, walks
        self._figures, self._piles = figures, piles
        self._back = f"bugs/{roster.look(TABLE)}/back"
        self._held: dict[int, tuple[Track, float]] = {}  # where, and how far they have got there

    def update(self, seconds: float, turn: BugTurn | None) -> bool:
        """Pick up the cards of a seat that walks by hand, and put down any others."""
        was, step = self._held, seconds / _PICK_UP
        self._held = {seat: (to, share - step) for seat, (to, share) in was.items() if share > step}
        if turn and turn.by_hand:
            share = was[turn.seat][1] if turn.seat in was else 0
            self._held[turn.seat] = turn.track, min(1, share + step)
        return was != self._held

    def lying(self, seat: int, turn: BugTurn | None) -> list[Lying]:
        motion, is_open = self._playback.motion, self._is_open(seat, turn)
        if not motion:
            view = turn.view if turn and turn.seat == seat else self._playback.view_of(seat)
            runner = self._walks.race.runners[seat]
            return rows.row(self._track(seat), runner, view.hand if is_open else None)
        tracks = [self._track(one) for one in range(len(self._figures))]
        lying = rows.moving_row(seat, tracks, self._piles, motion, is_open)
        if isinstance(motion.event, events.AllWalked):
            _walked, swept = self._walks.shares(motion.event, motion.progress)
            return rows.gathered(lying, self._piles, swept)
        return lying

    def draw_piles(self, table: Canvas) -> None:
        race, motion, piles = self._walks.race, self._playback.motion, self._piles
        stack = len(CARDS) - len(race.discards) - sum(r.kept + r.offered for r in race.runners)
        played = len(race.discards) - sum(len(r.played) for r in race.runners if not race.outcome)
        flying = []
        if motion and isinstance(motion.event, events.Shuffled):
            stack, played = round(stack * motion.progress), round(stack * (1 - motion.progress))
            start, end = (Lying(None, at, PILE_CARD) for at in (piles.played, piles.stack))
            for number in range(_SHUFFLED):
                share = clamp(2 * motion.progress - number / (_SHUFFLED - 1), 0, 1)
                if 0 < share < 1:
                    flying.append(rows.carried(start._replace(turn=90), end, ease(share)))
        layers = math.ceil(stack / _LAYER), math.ceil(played / _LAYER)
        _draw_piles(table, self._figures[0], self._back, piles, *layers)
        for one in flying:
            _draw_card(table, self._figures[0], self._back, one, None)

    def draw_rows(self, table: Canvas, turn: BugTurn | None, hot: str) -> None:
        """What can be chosen glows, and rises when it is pointed at. The highest go on top."""
        cards = []
        for seat, figure in enumerate(self._figures):
            asked = turn and turn.seat == seat and not (self._playback.motion or turn.stepping)
            number = 0
            for one in self.lying(seat, turn):
                glow, shown = figure.paint.colour if one.lit else None, one
                if asked and one.choosable:
                    glow, number = ACCENT, number + 1
                    if hot == f"card {number}":
                        shown = one._replace(turn=0, height=0.5, size=one.size * 1.06)
                cards.append((seat in self._held, shown, figure, glow))
        for _held, one, figure, glow in sorted(cards, key=lambda c: (c[0], c[1].height)):
            _draw_card(table, figure, self._back, one, glow)

    def small(self, view: View) -> list[Callable[[Canvas, complex], None]]:
        """Painters of a seat's row, as it lay in its own view."""
        assert view.seat is not None
        figure = self._figures[view.seat]

        def paint(one: Lying, canvas: Canvas, at: complex) -> None:
            _draw_card(canvas, figure, self._back, Lying(one.card, at, _SMALL, one.turn), None, 0.6)

        row = rows.row(figure.track, view.race.runners[view.seat], view.hand)
        return [partial(paint, one) for one in row]

    def _track(self, seat: int) -> Track:
        track = self._figures[seat].track
        if seat not in self._held:
            return track
        held, share = self._held[seat][0], ease(self._held[seat][1])
        at = track.cards_at + (held.cards_at - track.cards_at) * share
        size = track.card_size + (held.card_size - track.card_size) * share
        return replace(track, cards_at=at, card_size=size)

    def _is_open(self, seat: int, turn: BugTurn | None) -> bool:
        if not self._playback.seated(seat):
            return False
        if not hands_are_secret(self._roster):
            return True
        return bool(turn and turn.seat == seat and not turn.curtained)


@grouped
def _draw_piles(
    table: Canvas, figure: Figure, back: str, piles: Piles, stack: int, played: int
) -> None:
    """The stack is neat, and the played pile is not. Each has so many layers."""
    neat = [Lying(None, piles.stack + (2 - n) * (0.8 + 1.8j), PILE_CARD) for n in range(stack)]
    untidy = [Lying(None, piles.played - 1j * n, PILE_CARD, _ASKEW[n]) for n in range(played)]
    for number, one in [*enumerate(neat), *enumerate(untidy)]:
        _draw_card(table, figure, back, one, None, 0.3 if number else 1)


@grouped
def _draw_card(
    table: Canvas, figure: Figure, back: str, one: Lying, glow: Colour | None, shadow: float = 1
) -> None:
    """Sizes and angles go in steps, so that there are few pictures to keep."""
    size, turn, flat = 3 * round(one.size / 3), 2 * round(one.turn / 2), max(0.05, one.flat)
    scale, at = table.scale * size / CARD, one.at - 8j * one.height
    fine = scale / CARD_DENSITY
    below = one.at + FALL * (3 + 12 * one.height)
    table.stamp(
        painted.picture("bugs/card-shadow", fine), below, shadow * (1 - one.height / 2), turn, flat
    )
    if glow:
        table.stamp(bugs.card_glow(glow).scaled(fine), at, 1, turn, flat)
    side = figure.card(one.card, one.lit, scale) if one.card else painted.picture(back, fine)
    table.stamp(side, at, 1, turn, flat)
    if one.kept:
        corner = at + size * (0.44 - 0.44j)
        table.disc(corner, 12.5, WHITE)
        table.disc(corner, 11, GAIN)
        table.tick(corner, WHITE)
