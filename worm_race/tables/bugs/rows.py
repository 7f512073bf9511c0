"""Each seat's row of cards: where they lie, and how they are dealt, passed and gathered."""

import math
from typing import NamedTuple

from games.bugs import events
from games.bugs.bug import Card, Part
from games.bugs.moves import Keep
from games.bugs.race import Hand, Phase, Runner, View
from games.bugs.walking import playing
from games.tuples import without
from worm_race.engine.geometry import clamp, ease
from worm_race.table.playback import EventMotion
from worm_race.table.simultaneous import Offer
from worm_race.tables.bugs.layout import PILE_CARD, Piles, Track

_FAN = 4  # degrees from one card to the next
_LAG = 0.1  # the share of a deal by which each card follows the one before


class Lying(NamedTuple):
    """A card on the table, or over it. It is face down if `card` is None."""

    card: Card | None
    at: complex
    size: float
    turn: float = 0
    lit: tuple[Part, ...] | None = None
    """Once it is played, its legs that are still to step."""
    kept: bool = False
    height: float = 0
    flat: float = 1
    """The share of it that shows, as it is turned over."""

    @property
    def choosable(self) -> bool:
        return self.lit is None and not self.kept


def row(track: Track, runner: Runner, hand: Hand | None) -> list[Lying]:
    """With no `hand`, the cards that are not yet played lie face down."""
    hidden = (None,) * (runner.kept + runner.offered)
    faces = [*runner.played, *(hand.kept + hand.offered if hand else hidden)]
    order = range(len(faces)) if runner.offered or not hand else _sorted(runner.played + hand.kept)
    last = len(runner.played) - 1
    return [
        Lying(
            faces[index],
            track.card_place(slot),
            track.card_size,
            _FAN * (slot - (track.cards - 1) / 2),
            None if index > last else runner.owed if index == last else (),
            kept=index < runner.kept and bool(runner.offered),
        )
        for slot, index in enumerate(order)
    ]


def _sorted(cards: tuple[Card, ...]) -> list[int]:
    """An order that playing a card does not change, so that none moves from under the pointer."""
    return sorted(range(len(cards)), key=cards.__getitem__)


def carried(start: Lying, end: Lying, share: float) -> Lying:
    """Part of the way, in an arc. It is turned over if it shows another side at the end."""
    if not 0 < share < 1:
        return end if share > 0 else start

    def between(a: float, b: float) -> float:
        return a + (b - a) * share

    turned = start.card != end.card
    arc = math.sin(math.pi * share) * (turned or start.at != end.at)
    return (start if share < 0.5 else end)._replace(
        at=start.at + (end.at - start.at) * share,
        size=between(start.size, end.size),
        turn=between(start.turn, end.turn),
        height=max(between(start.height, end.height), arc),
        flat=abs(math.cos(math.pi * ease(share, 0.15, 0.85))) if turned else 1,
    )


def gathered(lying: list[Lying], piles: Piles, share: float) -> list[Lying]:
    """On their way to the pile of played cards."""
    return [carried(one, Lying(None, piles.played, PILE_CARD), ease(share)) for one in lying]


def moving_row(
    seat: int, tracks: list[Track], piles: Piles, motion: EventMotion[View], is_open: bool
) -> list[Lying]:
    """The row part of the way through a motion. Cards are dealt, chosen and passed in sight."""
    seen = motion.own[seat] if is_open else motion
    before, after = (
        row(tracks[seat], view.race.runners[seat], view.hand if is_open else None)
        for view in (seen.before, seen.after)
    )
    share, runner = ease(motion.progress), motion.before.race.runners[seat]

    def brought_forward(card: Card | None, index: int) -> list[Lying]:
        taken = [lying.card for lying in before].index(card, index) if is_open else index
        order = [*range(index), taken, *(i for i in range(index, len(before)) if i != taken)]
        faces = [card if old == taken else before[old].card for old in order]
        return [
            carried(before[old], place._replace(card=face), share)
            for old, place, face in zip(order, before, faces, strict=True)
        ]

    match motion.event:
        case events.Shuffled() | events.Finished():
            return before
        case events.Dealt(seat=to) if to == seat:
            top, each = Lying(None, piles.stack, PILE_CARD), 1 - _LAG * (len(after) - 1)
            shares = (clamp((motion.progress - _LAG * n) / each, 0, 1) for n in range(len(after)))
            return [carried(top, one, ease(s)) for one, s in zip(after, shares, strict=True)]
        case events.Kept(seat=keeper):
            kept = seen.after.hand.kept[runner.kept] if is_open and keeper == seat else None
            return brought_forward(kept, runner.kept) if keeper == seat else before
        case events.Passed():
            return _passing(seat, tracks, (seen.before, seen.after), is_open, share)
        case events.CardPlayed(seat=player, card=card) if player == seat and not is_open:
            return brought_forward(card, len(runner.played))
        case events.AllWalked(runners=runners):
            return row(tracks[seat], runners[seat], Hand() if is_open else None)
    return after


def _passing(
    seat: int, tracks: list[Track], views: tuple[View, View], is_open: bool, share: float
) -> list[Lying]:
    """Its own cards as far as half way, where all are face down, and from there those it gets."""
    (before, after), track = views, tracks[seat]
    runner, kept = after.race.runners[seat], after.race.passes
    hand = before.hand
    if is_open and len(hand.kept) < kept:  # it was the last to keep one
        hand = Hand(after.hand.kept[:kept], without(hand.offered, after.hand.kept[kept - 1]))
    giving = runner._replace(kept=kept, offered=track.cards - kept)
    old = row(track, giving, hand if is_open else None)
    new = row(track, runner, after.hand if is_open else None)
    order = _sorted(after.hand.kept) if is_open and not runner.offered else range(len(new))

    def moved(end: Lying, index: int) -> Lying:
        if index < kept:
            return carried(old[index], end, share)
        other = tracks[(seat + 1) % len(tracks) if share < 0.5 else seat - 1]
        between = (track.card_place(index) + other.card_place(index)) / 2
        aloft = Lying(None, between, track.card_size, height=1)
        if share < 0.5:
            return carried(old[index], aloft, 2 * share)
        return carried(aloft, end, 2 * share - 1)

    return list(map(moved, new, order))


def offers(seat: int, track: Track, view: View) -> list[Offer]:
    """A key for each card in a seat's row."""
    runner, drafting = view.race.runners[seat], view.race.phase is Phase.DRAFT
    lying = row(track, runner, view.hand)
    cards = tuple(one.card for one in lying if one.card and one.choosable)

    def offer(one: Lying) -> Offer:
        if not (one.card and one.choosable):
            return Offer()
        moves = [Keep(seat, one.card)] if drafting else playing(seat, runner, cards, one.card)
        return Offer(moves, one.at + 0.66j * track.card_size)

    return list(map(offer, lying)) if cards else []
