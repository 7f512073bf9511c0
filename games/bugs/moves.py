"""The moves of Bug Track, and their notation."""

import re
from dataclasses import dataclass

from games.bugs.bug import Card, Part
from games.contract import CHANCE, Move
from games.faults import Unreadable, Why
from games.notation import Plain, tidy


def card_text(card: Card) -> str:
    return "+".join(leg.name for leg in card)


@dataclass(frozen=True)
class Deal(Move):
    """A deal of one seat's cards."""

    to: int
    cards: tuple[Card, ...]

    def known_to(self, seat: int | None) -> bool:
        return seat == self.to

    def __str__(self) -> str:
        return " ".join(["deal", str(self.to + 1), *map(card_text, self.cards)])


@dataclass(frozen=True)
class Keep(Move):
    """The choice of a card to keep."""

    card: Card

    def known_to(self, seat: int | None) -> bool:
        return seat == self.seat

    def __str__(self) -> str:
        return f"{self.seat + 1} keep {card_text(self.card)}"


@dataclass(frozen=True)
class Play(Move):
    """The choice of a card to walk by."""

    card: Card

    def __str__(self) -> str:
        return f"{self.seat + 1} play {card_text(self.card)}"


@dataclass(frozen=True)
class Step(Move):
    """One step of a leg or the body."""

    part: Part
    follows_on = True

    def __str__(self) -> str:
        return f"{self.seat + 1} step {'body' if self.part is Part.BODY else self.part.name}"


class Done(Plain):
    """The end of a seat's walk."""

    follows_on = True


_SEAT, _LEG = r"[1-9]\d{0,8}", "[fmh][lr]"
_CARD = rf"{_LEG}(\+{_LEG}){{1,2}}"
_NOTATION = re.compile(
    rf"deal {_SEAT}( {_CARD})+|{_SEAT} ((keep|play) {_CARD}|step ({_LEG}|body)|done)"
)


def read(text: str) -> Move:
    """The move that a text writes. Raises Unreadable."""
    text = re.sub(r" ?\+ ?", "+", tidy(text))
    if not _NOTATION.fullmatch(text):
        raise Unreadable(Why.NOT_A_MOVE)
    first, second, *rest = text.upper().split()
    if first == "DEAL":
        return Deal(CHANCE, int(second) - 1, tuple(map(_card, rest)))
    seat = int(first) - 1
    if second == "DONE":
        return Done(seat)
    if second == "STEP":
        return Step(seat, Part[rest[0]])
    return (Keep if second == "KEEP" else Play)(seat, _card(rest[0]))


def _card(text: str) -> Card:
    legs = sorted(Part[name] for name in text.split("+"))
    if len(set(legs)) < len(legs):
        raise Unreadable(Why.NOT_A_MOVE)
    return tuple(legs)
