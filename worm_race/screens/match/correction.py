"""The dialog in which a roll of real dice is corrected after it was confirmed."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect

from games.contract import Move
from games.correction import corrected, rolls
from games.match import Match
from sprites.palette import ALARM, PAPER, SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.dialog import Dialog
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Token, Widget, place_row
from worm_race.table.chance import TRAY, ManualChance, card_in, digit_keys
from worm_race.table.screen import TableScreen, floating
from worm_race.table.teaching import Teachable
from worm_race.words import N_, _, ngettext


def correct_button(screen: TableScreen) -> list[Widget]:
    """Beside the taken dice, once there is a roll to correct."""
    if not (screen.live.real_dice and screen.match.history) or screen.match.outcome:
        return []
    camera, stage = screen.table.camera, screen.stage
    button = floating("correct", _("Correct a roll"), lambda: stage.push(Correction(screen)))
    beside = camera.box_on_screen(screen.table_places()["taken"])
    button.box = box_at(complex(*beside.midright) + 29 - 12j, 54, 54).clamp(camera.area)
    button.icon, button.shortcut = "pencil", "0"
    return [button]


class Correction(Dialog):
    """The last roll as it was entered, and earlier ones. Only its main button changes the match."""

    heading = N_("Correct a roll")
    size = (680, 520)
    _chance: ManualChance
    _tried: Move
    _corrected: Match | None
    """The match with the roll that was last `_tried`, unless that is the one it has."""

    def __init__(self, screen: TableScreen) -> None:
        super().__init__(screen.stage, screen.draw)
        self._screen, self._match, self._rolls = screen, screen.match, rolls(screen.match)[::-1]
        self._show(0)

    @property
    def input_context(self) -> Hashable:
        return self._chance.slot is None

    def targets(self) -> list[Target]:
        chance, ago, tray = self._chance, self._ago, self._tray
        turning = []
        for name, sign, side, to in [
            ("previous", "left", -1, ago + 1),
            ("next", "play", 1, ago - 1),
        ]:
            token = Token(name=name, sign=sign, shortcut=name, press=partial(self._show, to))
            token.box = box_at(middle(tray) + side * (tray.width / 2 + 62), 76, 76)
            token.enabled, token.guarded = 0 <= to < len(self._rolls), False
            turning.append(token)
        cancel = Button(name="close", label=_("Cancel"), press=self.back, least=180)
        go = Button(name="go", label=_("Correct it"), press=self._correct, main=True, least=220)
        go.enabled, go.guarded = bool(self._corrected), not chance.typed
        place_row(self.stage.canvas, [cancel, go], complex(*self.box.midbottom) - 52j, CENTRE)
        erase = Target(name="undo", shortcut="undo", press=chance.erase, enabled=chance.can_erase)
        return [*chance.in_tray(tray), *turning, cancel, go, erase, *digit_keys(chance.type)]

    def update(self, seconds: float) -> bool:
        move, place = self._chance.move, self._rolls[self._ago]
        if move and move != self._tried:
            same = move == self._match.history[place].move
            self._tried = move
            self._corrected = None if same else corrected(self._match, place, move)
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        box, tray, game = self.box, self._tray, self._match.game
        place = self._rolls[self._ago]
        whose = _("Round {n}: {name}").format(
            n=self._match.round_after(place),
            name=self._screen.roster.name(game.roller(self._match.state_after(place))),
        )
        ago = ngettext("{n} roll before the last", "{n} rolls before the last", self._ago)
        when = ago.format(n=self._ago) if self._ago else _("The last roll")
        top, room = complex(*box.midtop), box.width - 80
        canvas.text(when, top + 106j, Style(24, bold=True), CENTRE, room)
        canvas.text(whose, top + 136j, Style(18, SOFT_INK), CENTRE, room)
        self._chance.draw_tray(canvas, tray)
        if self._chance.slot is None:
            words = _("Press a die to change it.")
            canvas.paragraph(words, card_in(tray), Style(18, PAPER, bold=True), CENTRE)
        canvas.paragraph(*self._outlook(FRect(box.left + 40, tray.bottom + 10, room, 58)), CENTRE)

    @property
    def _tray(self) -> FRect:
        return box_at(complex(*self.box.midtop) + 258j, *TRAY)

    def _outlook(self, box: FRect) -> tuple[str, FRect, Style]:
        """What the correction will cost."""
        if self._corrected and (lost := len(self._rolls) - len(rolls(self._corrected))):
            words = ngettext(
                "{n} later roll no longer fits, and will be asked for again.",
                "{n} later rolls no longer fit, and will be asked for again.",
                lost,
            )
            return words.format(n=lost), box, Style(18, ALARM, bold=True)
        words = _("Later moves stay if they still fit. A computer may choose again.")
        return words, box, Style(18, SOFT_INK)

    def _show(self, ago: int) -> None:
        table, played = self._screen.table, self._match.history[self._rolls[ago]]
        assert isinstance(table, Teachable)
        judge = partial(self._match.judge, played.before)
        self._ago, self._tried, self._corrected = ago, played.move, None
        self._chance = ManualChance(self.stage, table.chance_slots(played.move), judge)
        self._chance.slot = 0

    def _correct(self) -> None:
        self.update(0)
        self.back()
        if self._corrected:
            self._screen.live.jump(self._corrected, len(self._corrected.history))
