"""The small pictures of bonuses, and the names of things."""

from games.dice.moves import Bonus, Die
from games.dice.sheet import Free, Mark, Token, Zone
from games.dice.state import State
from sprites import dice
from sprites.palette import INK, WHITE
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at
from worm_race.words import N_, _
from worm_race.words.dice import COLOURS

CUBE = 192
"""Pixels across a die, in its picture."""
_TOKENS = {Token.REROLL: N_("a reroll"), Token.PLUS_ONE: N_("a +1"), Token.WOLF: N_("a wolf")}


def colour_name(zone_or_die: int) -> str:
    return _(COLOURS[zone_or_die])


def bonus_name(bonus: Token | Free) -> str:
    if isinstance(bonus, Token):
        return _(_TOKENS[bonus])
    if bonus.pips:
        return _("{colour} {pips}").format(colour=colour_name(bonus.zone), pips=bonus.pips)
    return _("{colour} cross").format(colour=colour_name(bonus.zone))


def draw_bonus(canvas: Canvas, bonus: Token | Free, at: complex, size: float = 23) -> None:
    if bonus is Token.WOLF:
        canvas.picture("sheets/wolf", at, 128 / (1.15 * size))
    elif bonus is Token.REROLL:
        canvas.stamp(dice.reroll(canvas.px(size)), at)
    elif isinstance(bonus, Token):
        canvas.disc(at, size / 2, INK)
        canvas.text("+1", at, Style(size * 0.6, WHITE, bold=True), CENTRE)
    else:
        paint = dice.PAINTS[bonus.zone]
        canvas.panel(box_at(at, size * 1.6, size * 0.96), paint.colour, size * 0.28)
        canvas.stamp(dice.shape(canvas.px(size * 0.48), paint.symbol, paint.ink), at - size * 0.36)
        style = Style(size * 0.72, paint.ink, bold=True)
        canvas.text(str(bonus.pips or "X"), at + size * 0.33, style, CENTRE)


def draw_cube(
    canvas: Canvas,
    die: Die,
    pips: int,
    at: complex,
    size: float,
    turn: float = 0,
) -> None:
    """`at` is the middle of its top face."""
    canvas.picture(cube_picture(die, pips), at, CUBE / size, turn=turn)


def cube_picture(die: Die, pips: int) -> str:
    return f"sheets/cube-{dice.PAINTS[die].name}-{pips}"


def draw_badge(canvas: Canvas, zone_or_die: int, at: complex, radius: float) -> None:
    """A colour's symbol, on a disc of that colour."""
    paint = dice.PAINTS[zone_or_die]
    canvas.disc(at, radius, paint.colour)
    canvas.stamp(dice.shape(canvas.px(1.2 * radius), paint.symbol, paint.ink), at)


def face_name(state: State, die: Die) -> str:
    """A die as it lies."""
    return _("{colour} {pips}").format(colour=colour_name(die), pips=state.pips[die])


def use_name(state: State, die: Die, zone: Zone) -> str:
    """A die as it lies, and for the white one where it goes."""
    name = face_name(state, die)
    return (
        _("{die} for {zone}").format(die=name, zone=colour_name(zone)) if die is Die.WHITE else name
    )


def die_name(die: Die) -> str:
    """That of its target."""
    return f"{die.name.lower()} die"


def mark_name(mark: Mark) -> str:
    """That of its target."""
    return str(Bonus(0, mark)).removeprefix("1 bonus ")
