"""Drawing the middle of the table: the round track, the three slots, the tray and the platter."""

from games.dice.sheet import CHOICE_ROUND, ROUND_CHOICE, ROUND_GIFTS
from games.dice.state import ROLLS, Phase, State
from sprites import dice
from sprites.palette import GAIN, INK, PAPER, SAND, SOFT_INK, WALNUT, Colour
from worm_race.engine.canvas import CENTRE, Canvas, Style, grouped
from worm_race.engine.geometry import box_at, middle
from worm_race.tables.dice.icons import draw_bonus
from worm_race.tables.dice.layout import DIE, Layout, picked
from worm_race.words import _

_RECESS: Colour = (18, 48, 36)
_PLATTER = 960  # pixels across, in its picture


def draw_middle(canvas: Canvas, layout: Layout, state: State, roller: str, picking: float) -> None:
    """As `picking` goes from 0 to 1, the platter takes the tray's place. `roller` is a name."""
    _draw_track(canvas, layout, state.round, state.rounds)
    canvas.chrome("rail", slots := layout.slots, 16)
    for slot in range(ROLLS):
        canvas.panel(box_at(layout.slot(slot) + 5j, DIE + 10, DIE + 12), _RECESS, 12)
    if picking < 1:
        canvas.chrome("rail", layout.tray, 16, opacity=1 - picking)
    platter = layout.platter(picking)
    canvas.picture("sheets/platter", middle(platter), _PLATTER / platter.width)
    roll, shared = state.rolls + (state.phase is Phase.TAKE), len(state.sheets) > 1
    if picked(state):
        label = _("{name} took these").format(name=roller) if shared else _("Other dice")
    else:
        label = _("Roll {n} of {all}").format(n=roll, all=ROLLS) if roll else _("Taken dice")
    style = Style(15, PAPER, bold=True)
    canvas.text(label, complex(*slots.midtop) + 16j, style, CENTRE, slots.width - 24)
    whose = (
        _("From {name}'s roll").format(name=roller) if picked(state) and shared else _("Platter")
    )
    canvas.tag(whose, complex(*platter.midbottom) - 14j, PAPER, INK)


@grouped
def _draw_track(canvas: Canvas, layout: Layout, current: int, rounds: int) -> None:
    canvas.chrome("card", layout.track, 27)
    for number in range(1, rounds + 1):
        at, now = layout.round(number, rounds), number == current
        canvas.panel(box_at(at - 15j, 40, 20), WALNUT if now else SAND, 10)
        canvas.text(str(number), at - 15j, Style(16, PAPER if now else SOFT_INK, True), CENTRE)
        if number < current:
            canvas.tick(at + 15 - 17j, GAIN)
        if gift := ROUND_GIFTS.get(number):
            draw_bonus(canvas, gift, at + 11j, 25)
        for index, free in enumerate(ROUND_CHOICE if number == CHOICE_ROUND else ()):
            paint = dice.PAINTS[free.zone]
            spot = complex(16 * index - 16, 4) if index < 3 else complex(16 * index - 56, 18)
            canvas.stamp(dice.shape(canvas.px(13), paint.symbol, paint.colour), at + spot)
