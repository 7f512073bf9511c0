"""Each seat's row of cards: those played, then those kept, then those on offer."""

from dataclasses import dataclass, replace

from games.bugs import events
from games.bugs.bug import Card, Part
from games.bugs.race import Hand, Runner
from worm_race.bugs.layout import Track
from worm_race.engine.geometry import ease
from worm_race.screens.flow import Beat


@dataclass(frozen=True)
class Lying:
    """A card on the table. It is face down if `card` is None."""

    card: Card | None
    at: complex
    lit: tuple[Part, ...] | None = None
    kept: bool = False


def row(track: Track, runner: Runner, hand: Hand | None) -> list[Lying]:
    """With no `hand`, the cards that are not yet played lie face down."""
    hidden = (None,) * (runner.kept + runner.offered)
    faces = [*runner.played, *(hand.kept + hand.offered if hand else hidden)]
    last = len(runner.played) - 1
    return [
        Lying(
            card,
            track.card_place(index),
            None if index > last else runner.owed if index == last else (),
            kept=index < runner.kept and bool(runner.offered),
        )
        for index, card in enumerate(faces)
    ]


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
            giver, staying = tracks[seat - 1], beat.after.race.passes
            return after[:staying] + [
                coming(lying, giver.card_place(index))
                for index, lying in enumerate(after)
                if index >= staying
            ]
        case events.Played(seat=player, card=card) if player == seat:
            return brought_forward(card, len(runner.played))
        case events.AllWalked(runners=runners):
            return row(tracks[seat], runners[seat], None)
    return after
