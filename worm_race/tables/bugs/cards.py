"""Each seat's row of cards: what it has kept and is offered, or what it has to play."""

from dataclasses import dataclass, replace

from games.bugs import events
from games.bugs.bug import Card, Part
from games.bugs.moves import Keep
from games.bugs.race import Hand, Phase, Runner, View
from games.bugs.walking import playing
from sprites.palette import ACCENT, GAIN, WHITE
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.geometry import box_at, ease
from worm_race.table.playback import EventMotion
from worm_race.table.simultaneous import Offer
from worm_race.tables.bugs.figures import Figure
from worm_race.tables.bugs.layout import CARD, Track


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


def moving_row(
    seat: int, tracks: list[Track], motion: EventMotion[View], is_open: bool
) -> list[Lying]:
    """The row part of the way through a motion. Cards are dealt, chosen and passed in sight."""
    seen = motion.own[seat] if is_open else motion
    views = seen.before, seen.after
    before, after = (
        row(tracks[seat], view.race.runners[seat], view.hand if is_open else None) for view in views
    )
    share, runner = ease(motion.progress), motion.before.race.runners[seat]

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

    match motion.event:
        case events.Shuffled() | events.Finished():
            return before
        case events.Dealt(seat=to) if to == seat:
            return [coming(lying, 0) for lying in after]
        case events.Kept(seat=keeper):
            kept = views[1].hand.kept[runner.kept] if is_open and keeper == seat else None
            return brought_forward(kept, runner.kept) if keeper == seat else before
        case events.Passed():
            race = motion.after.race
            walking = is_open and not race.runners[seat].offered
            order = _sorted(views[1].hand.kept) if walking else range(len(after))
            return [
                coming(lying, tracks[seat - (index >= race.passes)].card_place(index))
                for lying, index in zip(after, order, strict=True)
            ]
        case events.CardPlayed(seat=player, card=card) if player == seat and not is_open:
            return brought_forward(card, len(runner.played))
        case events.AllWalked(runners=runners):
            return row(tracks[seat], runners[seat], Hand() if is_open else None)
    return after


def draw_row(
    canvas: Canvas, figure: Figure, lying: list[Lying], choosable: list[complex], hot: str
) -> None:
    for one in lying:
        card = canvas.inset(one.at, figure.track.card_size / CARD)
        if one.at in choosable:
            edge = 17 if hot == f"card {choosable.index(one.at) + 1}" else 9
            card.panel(box_at(0, CARD + edge, CARD + edge), ACCENT, 13 + edge / 2)
        elif one.lit:  # being played
            card.panel(box_at(0, CARD + 11, CARD + 11), figure.paint.colour, 18)
        _draw_card(card, figure, one.card, one.lit)
        if one.kept:
            corner = CARD * (0.46 - 0.46j)
            card.disc(corner, 11, GAIN)
            card.tick(corner, WHITE)


@grouped
def _draw_card(
    canvas: Canvas, figure: Figure, card: Card | None, lit: tuple[Part, ...] | None
) -> None:
    figure.draw_card(canvas, 0, card, lit)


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
