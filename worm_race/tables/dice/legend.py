"""What the things printed on the table mean, for whoever points at one."""

from games.dice.sheet import BLUE, CHOICE_ROUND, PRIZES, ROUND_GIFTS, Free, Prize, Token
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.targets import Handle, Target, neighbour
from worm_race.tables.dice import printed
from worm_race.tables.dice.icons import bonus_name
from worm_race.tables.dice.layout import Layout, Page
from worm_race.words import N_, _

_TOKENS = {
    Token.REROLL: N_("A reroll rolls the dice in your hand again."),
    Token.PLUS_ONE: N_("A +1 marks one more die at the end of a turn."),
    Token.WOLF: N_("At the end, each wolf scores as much as your lowest zone."),
}
_REACH = 15


class Legend(Handle):
    """A handle that goes from picture to picture by keys, for those who can't point at one."""

    def __init__(self, layout: Layout, page: Page, rounds: int) -> None:
        on_sheet = [*printed.TOKENS.values(), *_PLACES.values()]
        gifts = [layout.round(n, rounds) for n in range(1, min(rounds, CHOICE_ROUND) + 1)]
        self._spots = [
            Target(name="", box=box_at(at, 1, 1)) for at in [*map(page.to_table, on_sheet), *gifts]
        ]
        self._now: Target | None = None

    @property
    def spot(self) -> complex | None:
        return middle(self._now.box) if self._now else None

    def move(self, at: complex) -> None:
        self._now = self._now or self._spots[0]

    def nudge(self, way: complex) -> None:
        self._now = neighbour(self._spots, self._now or self._spots[0], way)

    def drop(self) -> None:
        self._now = None


def explain_at(spot: complex, layout: Layout, rounds: int) -> str:
    """Empty if there is nothing there."""
    on_page = layout.pages[layout.seat_at(spot) or 0].to_page(spot)
    for prize in PRIZES:
        if abs(on_page - _PLACES[prize]) < _REACH:
            return _how_to_win(prize) + " " + _meaning(prize.bonus)
    for token, at in printed.TOKENS.items():
        if abs(on_page - at - 10) < 2 * _REACH:
            return _meaning(token)
    for number in range(1, min(rounds, CHOICE_ROUND) + 1):
        if abs(spot - layout.round(number, rounds)) < 1.5 * _REACH:
            gift = ROUND_GIFTS.get(number)
            given = bonus_name(gift) if gift else _("a free cross or a 6, in any zone")
            return _("Round {n} gives everyone {gift}.").format(n=number, gift=given)
    return ""


def _how_to_win(prize: Prize) -> str:
    boxes = [printed.cell_box(prize.zone, cell) for cell in prize.cells]
    if prize.zone > BLUE:
        return _("Fill the cell above to win this.")
    if len({box.top for box in boxes}) == 1:
        return _("Fill this row to win it.")
    if len({box.left for box in boxes}) == 1:
        return _("Fill this column to win it.")
    return _("Cross the diagonal 3, 1, 2, 6 to win this.")


def _meaning(bonus: Token | Free) -> str:
    if isinstance(bonus, Token):
        return _(_TOKENS[bonus])
    return _("It is a free {mark}, marked at once.").format(mark=bonus_name(bonus))


_PLACES = {prize: printed.prize_place(prize) for prize in PRIZES}
