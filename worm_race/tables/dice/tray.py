"""The dice and where they lie: the tray, the three slots and the platter."""

import math

from games.dice.events import Rolled
from games.dice.moves import DICE, Die
from games.dice.sheet import CHOICE_ROUND, ROUND_CHOICE, ROUND_GIFTS
from games.dice.state import ROLLS, Phase, State
from sprites import dice
from sprites.palette import INK, PAPER, SAND, SOFT_INK, Colour
from worm_race.engine.canvas import CENTRE, Canvas, Style, grouped
from worm_race.engine.geometry import box_at
from worm_race.table.playback import EventMotion
from worm_race.tables.dice import layout, tumble
from worm_race.tables.dice.icons import draw_bonus
from worm_race.tables.dice.layout import DIE, FELT, PLATTER, SLOTS, TRACK, TRAY
from worm_race.tables.dice.tumble import Tumble
from worm_race.words import _

ROLL_SECONDS = 1.0
"""The tumble, and then the dice line up."""
_SLIDE = 16
_RIM: Colour = (92, 58, 38)
_BAIZE: Colour = (34, 84, 74)
_PEWTER, _PEWTER_RIM = (206, 211, 221), (164, 170, 184)


def places(state: State) -> dict[Die, complex]:
    """The dice in hand line up by value, so that the ones a take costs lie to its left."""
    hand = sorted(state.hand, key=state.pips.__getitem__)
    return (
        {die: layout.tray_place(index, len(hand)) for index, die in enumerate(hand)}
        | {die: layout.slot_place(slot) for slot, die in enumerate(state.taken)}
        | {die: layout.platter_place(index) for index, die in enumerate(state.platter)}
    )


class Tray:
    """The dice as they are seen. Each slides to where the state has it, so nothing teleports."""

    def __init__(self, state: State) -> None:
        self.at = places(state)
        self.turned = dict.fromkeys(DICE, 0.0)
        self.faces = dict(zip(DICE, state.pips, strict=True))
        self._throw: tuple[EventMotion[State], Tumble] | None = None

    def update(
        self,
        seconds: float,
        state: State,
        motion: EventMotion[State] | None,
        held: dict[Die, complex],
    ) -> bool:
        """True if a die has moved or turned."""
        before = dict(self.at), dict(self.turned), self.faces
        self.faces = dict(zip(DICE, state.pips, strict=True))
        tumbling = self._tumble(motion, state)
        share = 1 - math.exp(-_SLIDE * seconds)
        for die, place in (places(state) | held).items():
            if die not in tumbling:
                gap, turned = place - self.at[die], self.turned[die]
                self.at[die] = (
                    place if abs(gap) < 0.3 or die in held else self.at[die] + gap * share
                )
                self.turned[die] = 0 if abs(turned) < 0.5 else turned * (1 - share)
        return before != (self.at, self.turned, self.faces)

    def draw_die(self, canvas: Canvas, die: Die, opacity: float = 1) -> None:
        sprite = dice.pip_die(canvas.px(DIE), dice.PAINTS[die], self.faces[die])
        canvas.stamp(sprite, self.at[die], opacity, self.turned[die])

    def _tumble(self, motion: EventMotion[State] | None, state: State) -> tuple[Die, ...]:
        if not motion or not isinstance(motion.event, Rolled):
            return ()
        rolled, time = motion.event.dice, motion.progress * ROLL_SECONDS
        if not self._throw or self._throw[0] is not motion:
            self._throw = (
                motion,
                Tumble({die: places(motion.before)[die] for die in rolled}, state.pips),
            )
        if time > tumble.SECONDS:
            return ()
        throw = self._throw[1]
        throw.run_to(time)
        for die in rolled:
            self.at[die], turned = throw.place(die)
            self.turned[die], self.faces[die] = (turned + 45) % 90 - 45, throw.face(die)
        return rolled


@grouped
def draw_fixtures(canvas: Canvas) -> None:
    """What never moves or changes."""
    canvas.panel(TRAY, _RIM, 26, lift=3)
    canvas.panel(FELT, (22, 58, 52), 16)
    canvas.panel(FELT.inflate(-3, -6).move(1.5, 3), _BAIZE, 15)
    canvas.panel(SLOTS, PAPER, 16, lift=2)
    for slot in range(ROLLS):
        canvas.panel(box_at(layout.slot_place(slot), DIE + 2, DIE + 2), SAND, 12)
    canvas.panel(PLATTER, _PEWTER_RIM, 24, lift=2)
    canvas.panel(PLATTER.inflate(-8, -8), _PEWTER, 20)
    canvas.panel(TRACK, PAPER, 16, lift=2)


def draw_labels(canvas: Canvas, state: State) -> None:
    """The round track with its gifts, and the names of the slots and the platter."""
    style = Style(17, bold=True)
    roll = state.rolls + (state.phase is Phase.TAKE)
    counted = _("Roll {n} of {all}").format(n=roll, all=ROLLS) if roll else _("Taken dice")
    label = _("Other dice") if state.passive else counted
    canvas.text(label, complex(SLOTS.centerx, SLOTS.top + 20), style, CENTRE, SLOTS.width - 16)
    canvas.text(_("Platter"), complex(PLATTER.centerx, PLATTER.top + 20), style, CENTRE, 130)
    _draw_track(canvas, state.round, state.rounds)


@grouped
def _draw_track(canvas: Canvas, current: int, rounds: int) -> None:
    for number in range(1, rounds + 1):
        at, now = layout.round_place(number, rounds), number == current
        canvas.panel(box_at(at - 15j, 44, 22), INK if now else SAND, 11)
        canvas.text(str(number), at - 15j, Style(16, PAPER if now else SOFT_INK, True), CENTRE)
        if gift := ROUND_GIFTS.get(number):
            draw_bonus(canvas, gift, at + 13j, 25)
        for index, free in enumerate(ROUND_CHOICE if number == CHOICE_ROUND else ()):
            paint = dice.PAINTS[free.zone]
            spot = at + (
                complex(17 * index - 17, 6) if index < 3 else complex(17 * index - 59.5, 21)
            )
            canvas.stamp(dice.shape(canvas.px(14), paint.symbol, paint.colour), spot)
