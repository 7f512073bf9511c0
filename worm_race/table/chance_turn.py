"""Asking a person for chance's move: a teacher's roll or deal, or a roll of real dice."""

from collections.abc import Hashable
from typing import Any

from pygame import FRect

from games.contract import CHANCE, Move
from games.live import Holder, LiveMatch
from sprites.palette import ACCENT, PAPER
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Token
from worm_race.table import bar
from worm_race.table.chance import TRAY, ManualChance, card_in, digit_keys
from worm_race.table.prompt import Prompt
from worm_race.table.tabletop import Tabletop
from worm_race.table.teaching import Teachable
from worm_race.table.turn import Turn
from worm_race.words import _
from worm_race.words.faults import explain


class ChanceTurn:
    """Chance's turn, where a person holds it. Dice are set in their tray, and cards in the bar."""

    def __init__(self, live: LiveMatch[Any], table: Tabletop[Any, Turn[Any]]) -> None:
        self._live, self._table, self._stage = live, table, table.stage
        self.open: ManualChance | None = None
        """From when the table has shown all that came before."""
        self.undone: Move | None = None
        """A roll or a deal that was taken back, and is offered again."""
        table.playback.after_a_jump.append(self._close)

    @property
    def input_context(self) -> Hashable:
        return self.open and (self.open, bool(self.open.move))

    def update(self) -> bool:
        """True if it has just opened."""
        live, table = self._live, self._table
        if self.open or not self._due or table.playback.motion:
            return False
        assert isinstance(table, Teachable)
        # Of real dice, only the order is drawn: it settles ties.
        slots = table.chance_slots(self.undone or live.job(CHANCE)()[0])
        blank, self.undone = live.real_dice and not self.undone, None
        self.open = ManualChance(self._stage, slots, lambda one: live.check(CHANCE, [one]), blank)
        return True

    def prompt(self) -> Prompt | None:
        if not (chance := self.open):
            return None
        if chance.slots.dice and self._live.real_dice:
            prompt = chance.slots.dice.ask(chance.move)
        else:
            prompt = Prompt(chance.slots.title, _("Click one to change it."))
        if chance.refusal:
            prompt.alarm = explain(chance.refusal, self._table.roster.names)
        erase = Button(name="undo", label=_("Undo"), icon="undo", shortcut="undo", guarded=False)
        erase.press, erase.enabled, erase.interrupts = chance.erase, chance.can_erase, True
        go = Button(name="go", label=_("Go on"), press=self._submit, main=True)
        go.enabled, go.guarded = bool(chance.move), not chance.typed  # Enter follows at once
        prompt.controls = [erase, *([] if chance.slots.dice else chance.row()), go]
        return prompt

    def targets(self) -> list[Target]:
        if not (chance := self.open):
            return digit_keys(self._type) if self._live.real_dice and self._comes_next else []
        if not (dice := chance.slots.dice):
            return chance.choices(self._card(chance))
        tray = self._tray(dice.tray)
        targets = [*chance.in_tray(tray), *digit_keys(self._type)]
        if chance.slot is None:  # under the hand, which need not go up to the bar
            right = Token(name="right", sign="tick", label=_("That's the roll"), colour=ACCENT)
            right.box, right.press = card_in(tray).inflate(-16, -26), self._submit
            targets.append(right)
        return targets

    def draw(self, canvas: Canvas) -> None:
        if (chance := self.open) and chance.slots.dice:
            chance.draw_tray(canvas, self._tray(chance.slots.dice.tray))
        elif chance and chance.slot is not None:
            canvas.panel(self._card(chance), PAPER, 20, lift=3)

    @property
    def _due(self) -> bool:
        return self._live.holder(CHANCE) is Holder.PERSON and self._live.awaited == (CHANCE,)

    @property
    def _comes_next(self) -> bool:
        """Whether only an animation, or the confirming of a draft, comes first."""
        live, turn = self._live, self._table.turn
        if turn and turn.seat in live.awaited and turn.draft.complete and turn.draft.played:
            return live.game.actors(turn.draft.played[-1].after) == (CHANCE,)
        return self._due

    def _type(self, value: int) -> None:
        """A roll's first digit does what stood in its way."""
        if turn := self._table.turn:
            turn.confirm()
        self._table.playback.skip()
        self.update()
        if self.open:
            self.open.type(value)

    def _submit(self) -> None:
        assert self.open
        move, self.open = self.open.move, None
        assert move
        self._live.submit(CHANCE, [move])

    def _close(self) -> None:
        self.open = None

    def _tray(self, on_table: FRect) -> FRect:
        """Large enough for a finger and on the screen, wherever the camera is."""
        camera = self._table.camera
        box = camera.box_on_screen(on_table)
        down = max(0, TRAY[1] - box.height) / 4  # the platter has a rim to spare
        return box.union(box_at(middle(box) + down * 1j, *TRAY)).clamp(camera.area)

    def _card(self, chance: ManualChance) -> FRect:
        above = bar.bar_box(self._stage.canvas)
        card = FRect((0, 0), chance.card_size())
        return card.move_to(topright=(above.right - 20, above.bottom + 24))
