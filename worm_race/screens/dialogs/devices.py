"""Claiming a gamepad or a cluster of keys for a seat."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate
from typing import Any

from pygame import FRect

from games.contract import AnyGame
from games.live import LiveMatch
from games.look import device_of, look_of, with_device
from games.match import Seat
from games.players import people_among
from games.tuples import replaced
from sprites.icons import icon
from sprites.palette import ACCENT, BEECH, INK, SAND, SOFT_INK
from worm_race.engine import devices, intents
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.intents import Intent
from worm_race.engine.stage import Stage
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_row
from worm_race.screens.dialogs.cast import Cast
from worm_race.table.pictures import Chosen
from worm_race.words import _
from worm_race.words.seats import seat_colours, seat_name

_ROW = 66


def claimed(stage: Stage, game: AnyGame, seats: Sequence[Seat]) -> dict[str, int]:
    """The people's devices that are there now, each with its seat."""
    found: dict[str, int] = {}
    there = [*devices.CLUSTERS, *stage.devices.pads]
    for seat in people_among(game, seats):
        if (device := device_of(seats[seat])) in there:
            found.setdefault(device, seat)
    return found


class DevicesDialog(Dialog):
    """The dialog in which each person presses a device to claim it."""

    def __init__(
        self,
        stage: Stage,
        behind: Behind,
        game: AnyGame,
        seats: Sequence[Seat],
        reseat: Callable[[tuple[Seat, ...]], None],
        chosen: Chosen,
        unplugged: int | None = None,
    ) -> None:
        """`unplugged` is a seat that has just lost its gamepad."""
        super().__init__(stage, behind)
        self._game, self._seats, self._reseat = game, tuple(seats), reseat
        people = people_among(game, seats)
        self._people = [seat for seat in people if not devices.is_phone(device_of(seats[seat]))]
        self._colours = seat_colours(game.name, seats)
        self._cast = Cast(game, seats, chosen)
        self._unplugged = self._first = unplugged
        self.size = (1000, 290 + _ROW * len(self._people))

    @classmethod
    def of(
        cls, stage: Stage, behind: Behind, live: LiveMatch[Any], unplugged: int | None = None
    ) -> "DevicesDialog":
        """For a match that is being played."""
        match = live.match
        chosen = look_of(match.extras)
        return cls(stage, behind, match.game, match.seats, live.reseat, chosen, unplugged)

    @property
    def waiting(self) -> int | None:
        """The seat that the next free device goes to."""
        seats = (seat for seat in [self._first, *self._people] if seat is not None)
        return next((seat for seat in seats if seat not in self._served), None)

    @property
    def _served(self) -> dict[int, str]:
        """The seats that have a device, each with its own."""
        found = claimed(self.stage, self._game, self._seats)
        return {seat: device for device, seat in found.items()}

    def ask(self, seat: int) -> None:
        """It gives up its device, and gets the next."""
        self._give(seat, "")
        self._first = seat

    def title(self) -> str:
        if self._unplugged is None:
            return _("Keys and gamepads")
        return _("{name}'s gamepad is unplugged").format(name=self._name(self._unplugged))

    def intercept(self, intent: Intent) -> bool:
        free = intent.holder and intent.holder not in self._served.values()
        if not free or isinstance(intent, intents.Back) or (seat := self.waiting) is None:
            return False
        self._give(seat, intent.holder)
        self.stage.sound("ready")
        return True

    def targets(self) -> list[Target]:
        buttons = []
        for row, seat in enumerate(self._people):
            if seat != self.waiting:
                label = _("Clear") if seat in self._served else _("Choose")
                clear = partial(self.ask, seat)
                buttons.append(
                    Button(name=f"clear {seat + 1}", label=label, press=clear, colour=BEECH)
                )
                at = complex(*self._row(row).midright) - 4
                place_row(self.stage.canvas, buttons[-1:], at, RIGHT)
        return [*buttons, self.closing_button(_("Done"))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        advice = _(
            "With a gamepad or five keys each, people choose at the same time. "
            "The match shows what each key does."
        )
        box = FRect(self.box.left + 40, self.box.top + 78, self.box.width - 80, 56)
        canvas.paragraph(advice, box, Style(19, SOFT_INK), CENTRE)
        labels = list(map(self.stage.devices.label, devices.CLUSTERS))
        widths = [canvas.tag_box(label, 0).width + 16 for label in labels]
        for label, width, end in zip(labels, widths, accumulate(widths), strict=True):
            at = complex(*box.midbottom) + end - (width + sum(widths)) / 2 + 20j
            canvas.tag(label, at)
        own = self._served
        for row, seat in enumerate(self._people):
            at, waiting = complex(*self._row(row).midleft), seat == self.waiting
            canvas.panel(self._row(row), ACCENT if waiting else SAND, 30)
            self._cast.draw(canvas, seat, at + 30)
            canvas.text(self._name(seat), at + 70, Style(21, bold=True), room=210)
            status = (
                _("Press a key of one group, or a gamepad's button")
                if waiting
                else _("takes turns at the screen")
            )
            status = self.stage.devices.label(own[seat]) if seat in own else status
            sign = "pad" if devices.is_pad(own.get(seat, "")) else "keys"
            sign = sign if seat in own else "hand" if waiting else "people"
            canvas.stamp(icon(canvas.px(34), sign, INK), at + 306)
            canvas.text(status, at + 336, Style(21, bold=seat in own), room=570 if waiting else 420)

    def back(self) -> None:
        self.stage.pop()
        self._reseat(self._seats)

    def _name(self, seat: int) -> str:
        return seat_name(self._game.name, self._seats[seat], self._colours[seat])

    def _row(self, row: int) -> FRect:
        return FRect(
            self.box.left + 40, self.box.top + 184 + _ROW * row, self.box.width - 80, _ROW - 6
        )

    def _give(self, seat: int, device: str) -> None:
        self._seats = replaced(self._seats, seat, with_device(self._seats[seat], device))
