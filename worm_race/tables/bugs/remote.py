"""Bug Track on a phone: a hand of cards. A first tap shows what one would do."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from games.bugs.bug import Bug, Card, Part
from games.bugs.race import View
from sprites.bugs import CARD_DENSITY
from worm_race.engine.canvas import Canvas
from worm_race.engine.frame import Placement
from worm_race.engine.widgets import Button
from worm_race.table.remote import Page, pictures
from worm_race.tables.bugs import prompts
from worm_race.tables.bugs.figures import Figure
from worm_race.tables.bugs.preview import gain
from worm_race.tables.bugs.rows import row
from worm_race.tables.bugs.turn import BugTurn
from worm_race.words import N_, _
from worm_race.words.phrases import all_of

_TEMPLATE = "tables/bugs/remote.html"
_LEGS = {
    Part.FL: N_("front left"),
    Part.FR: N_("front right"),
    Part.ML: N_("middle left"),
    Part.MR: N_("middle right"),
    Part.HL: N_("hind left"),
    Part.HR: N_("hind right"),
}


class _Shown(NamedTuple):
    """A card on the page. One that can be chosen has a button."""

    face: list[Placement]
    label: str
    button: Button | None = None
    tag: str = ""


def waiting(figure: Figure, seat: int, view: View) -> Page:
    return Page(_TEMPLATE, {"cards": _cards(figure, seat, view, [], [], None)})


def choosing(turn: BugTurn) -> Page:
    prompt = prompts.ask(turn)
    prompt.controls = [one for one in prompt.controls if one.name == "walk"]
    buttons, tags = [], []
    if turn.drafting or turn.order_matters:
        names = [f"card {number}" for number in range(1, len(turn.cards) + 1)]
        cards = dict(zip(names, turn.cards, strict=True))
        for name, card in cards.items():
            point = partial(setattr, turn, "indicated", name)
            buttons.append(Button(name=name, label=_name(card), press=point))
            buttons[-1].main = name == turn.indicated
            tags.append(f"+{gain(turn.start, card)}" if turn.previews else "")
        label = _("Keep this card") if turn.drafting else _("Play this card")
        take = Button(name="take", label=label, main=True, enabled=turn.indicated in cards)
        take.press = lambda: _take(turn, cards[turn.indicated])
        prompt.controls = [take]
    shown = _cards(
        turn.figure, turn.seat, turn.view, buttons, tags, turn.start if turn.previews else None
    )
    return Page(_TEMPLATE, {"cards": shown}, prompt, buttons)


def _take(turn: BugTurn, card: Card) -> None:
    turn.indicated = ""
    turn.choose(card)


def _cards(
    figure: Figure,
    seat: int,
    view: View,
    buttons: Sequence[Button],
    tags: Sequence[str],
    bug: Bug | None,
) -> list[_Shown]:
    """In the order of the row on the table. The buttons go to those that can be chosen.

    On those, a leg that would be stuck on this `bug` is faded.
    """
    offers, shown = zip(buttons, tags, strict=True), []
    for one in row(figure.track, view.race.runners[seat], view.hand):
        assert one.card
        button, tag = next(offers, (None, "")) if one.choosable else (None, "")
        lit = bug.walk(one.card) if bug and button else one.lit
        face, label = pictures(partial(_draw, figure, one.card, lit)), _name(one.card)
        shown.append(_Shown(face, label, button, _("kept") if one.kept else tag))
    return shown


def _name(card: Card) -> str:
    return _("Legs: {legs}").format(legs=all_of(_(_LEGS[leg]) for leg in card))


def _draw(figure: Figure, card: Card, lit: Sequence[Part] | None, canvas: Canvas) -> None:
    canvas.picture("bugs/card-shadow", 2 + 3j, CARD_DENSITY)
    canvas.picture("bugs/card", 0, CARD_DENSITY)
    for name, at, scale, turn, opacity in figure.card_parts(card, lit):
        canvas.picture(f"bugs/{name}", at, CARD_DENSITY / scale, opacity, turn)
