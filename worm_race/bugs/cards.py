"""Each seat's row of cards: what it has kept and is offered, or what it has to play."""

from dataclasses import dataclass, replace

from games.bugs import events
from games.bugs.bug import Card, Part
from games.bugs.race import Hand, Runner
from worm_race.bugs.layout import Track
from worm_race.engine.geometry import ease
from worm_race.table.flow import Beat


@dataclass(frozen=True)
class Lying:
    """A card on the table. It is face down if `card` is None."""

    card: Card | None
    at: complex
    lit: tuple[Part, ...] | None = None
    kept: bool = False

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
            None if index > last else runner.owed if index == last else (),
            kept=index < runner.kept and bool(runner.offered),
        )
        for slot, index in enumerate(order)
    ]


def _sorted(cards: tuple[Card, ...]) -> list[int]:
    """An order that playing a card does not change, so that none moves from under the pointer."""
    return sorted(range(len(cards)), key=cards.__getitem__)


def moving_row(seat: int, tracks: list[Track], beat: Beat, is_open: bool) -> list[Lying]:
    """The row part of the way through a beat. Cards are dealt, chosen and passed in sight."""
    views = beat.own[seat] if is_open else (beat.before, beat.after)
    before, after = (
        row(tracks[seat], view.race.runners[seat], view.hand if is_open else None) for view in views
    )
    share, runner = ease(beat.progress), beat.before.race.runners[seat]

    def coming(lying: Lying, start: complex) -> Lying:
        return replace(lying, at=start + (lying.at - start) * share)

    def brought_forward(card: Card | None, index: int) -> list[Lying]:
        faces = [lying.card for lying in before]
        taken = faces.index(card, index) if is_open else index
        order = [*range(index), taken, *(i for i in range(index, len(before)) if i != taken)]
        return [
            coming(
                replace(before[old], at=before[new].at, card=card if new == index else faces[old]),
                before[old].at,
            )
            for new, old in enumerate(order)
        ]

    match beat.event:
        case events.Shuffled() | events.Finished():
            return before
        case events.Dealt(seat=to) if to == seat:
            return [coming(lying, 0) for lying in after]
        case events.Kept(seat=keeper):
            kept = views[1].hand.kept[runner.kept] if is_open and keeper == seat else None
            return brought_forward(kept, runner.kept) if keeper == seat else before
        case events.Passed():
            race = beat.after.race
            walking = is_open and not race.runners[seat].offered
            order = _sorted(views[1].hand.kept) if walking else range(len(after))
            return [
                coming(lying, tracks[seat - (index >= race.passes)].card_place(index))
                for lying, index in zip(after, order, strict=True)
            ]
        case events.Played(seat=player, card=card) if player == seat and not is_open:
            return brought_forward(card, len(runner.played))
        case events.AllWalked(runners=runners):
            return row(tracks[seat], runners[seat], Hand() if is_open else None)
    return after
