"""Joining with a phone: the code to scan, and who has which seat."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from games.look import with_device
from games.match import HUMAN
from sprites.icons import icon
from sprites.palette import ALARM, BEECH, FELT, GAIN, INK, PAPER, SAND, SOFT_INK
from sprites.qr import qr_code
from worm_race.engine import devices
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, LEFT, RIGHT, Canvas, Style
from worm_race.engine.dialog import Behind, Dialog, MenuDialog, MenuItem
from worm_race.engine.switches import draw_groove
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, place_row
from worm_race.failure import BAD_USAGE, Failure
from worm_race.phones.addresses import private_addresses
from worm_race.phones.host import Host
from worm_race.phones.party import Party
from worm_race.screens.dialogs.cast import Cast
from worm_race.words import N_, _
from worm_race.words.seats import player_name

if TYPE_CHECKING:
    from worm_race.phones.server import Server

JOIN, AWAY = N_("Join with a phone"), N_("The phone is away")
PATIENCE = 20  # seconds
_CODE, _ROW, _OTHERS = 345, 78, 3
_NOTE = Style(18, SOFT_INK)


def listen(app: App, address: str = "") -> "Server":
    """Start the server, by default on the likeliest address. Raises Failure."""
    party = Party.of(app)
    if not (address := address or party.address or next(iter(private_addresses()), "")):
        raise Failure(_("This computer is not on a home network. Connect it to your Wi-Fi."))
    try:
        return party.start(address)
    except OSError as error:
        party.address = ""  # the computer may have moved to another network
        words = _("Phones can't join at {address}. Is that one of this computer's addresses?")
        raise Failure(words.format(address=address), BAD_USAGE) from error


def invite(app: App, behind: Behind, host: Host, address: str = "") -> None:
    """Show the code, starting the server if need be. Or say why not."""
    try:
        if address or not Party.of(app).server:
            listen(app, address)
        app.push(PhonesDialog(app, behind, host))
    except Failure as failure:
        app.tell(str(failure))


def ask_again(app: App, behind: Behind, host: Host) -> None:
    """For a match that was left on phones. Nothing listens until somebody says so."""
    here = partial(Party.of(app).forget_strangers, host)
    items = [
        MenuItem("phones", _(JOIN), partial(invite, app, behind, host), "phone"),
        MenuItem("screen", _("Play at the screen"), here, "people"),
        MenuItem("home", _("Main menu"), app.go_home, "home"),
    ]
    app.push(MenuDialog(app, behind, _("This match was on phones"), items))


class PhonesDialog(Dialog):
    """While it is open, a phone may take any person's seat."""

    stage: App
    heading = JOIN
    size = (1200, 660)

    def __init__(self, stage: App, behind: Behind, host: Host) -> None:
        super().__init__(stage, behind)
        self._host, self._party, self._addresses = host, Party.of(stage), private_addresses()
        self._party.inviting = True
        self._waited, self._joined = 0.0, self._with_phones

    @property
    def input_context(self) -> Hashable:
        return *self._host.people, None, *self._host.devices

    def closed(self) -> None:
        self._party.inviting = False

    def update(self, seconds: float) -> bool:
        """It closes by itself when the last seat is taken."""
        was, self._waited = self._troubled, self._waited + seconds
        joined, self._joined = self._joined, self._with_phones
        if self._joined - joined:
            self.stage.sound("ready")
            if not self._party.vacant(self._host):
                self.back()
        return was != self._troubled

    def targets(self) -> list[Target]:
        canvas, buttons = self.stage.canvas, list[Button]()
        if self._troubled:
            assert self._party.server
            others = [one for one in self._addresses if one != self._party.server.address]
            for number, address in enumerate(others[:_OTHERS], 1):
                press = partial(self._move_to, address)
                buttons.append(_button(f"address {number}", address, press))
            place_row(canvas, buttons, complex(*self._right.bottomleft) - 30j, LEFT)
        else:
            for seat in range(len(self._host.seats)):
                own, at = self._seat_buttons(seat), complex(*self._row(seat).midright) - 8
                place_row(canvas, own, at, RIGHT, gap=5, room=420)
                buttons += own
        away = _button("put away", _("Put phones away"), self._put_away)
        done = Button(name="close", label=_("Done"), press=self.back, main=True, least=200)
        place_row(canvas, [away, done], complex(self._right.right, self.box.bottom - 58), RIGHT)
        return [*buttons, away, done]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if not (server := self._party.server):
            return
        middle, top = self.box.left + 232, self.box.top
        words = FRect(middle - 190, top + 92, 380, 62)
        advice = _("Join this computer's Wi-Fi, and point your phone's camera here.")
        canvas.paragraph(advice, words, Style(21, bold=True), CENTRE)
        canvas.stamp(qr_code(server.url, canvas.px(_CODE)), complex(middle, top + 332))
        canvas.text(
            _("Or type this in its browser:"), complex(middle, top + 524), _NOTE, CENTRE, 400
        )
        short = server.url.removeprefix("http://")
        canvas.text(short, complex(middle, top + 558), Style(26, bold=True), CENTRE, 410)
        if self._troubled:
            self._draw_troubles(canvas)
        else:
            self._draw_seats(canvas)

    @property
    def _with_phones(self) -> set[int]:
        return {seat for seat in self._host.devices if self._party.phone_of(self._host, seat)}

    @property
    def _troubled(self) -> bool:
        server = self._party.server
        return bool(server and not server.visited and self._waited > PATIENCE)

    @property
    def _right(self) -> FRect:
        return FRect(self.box.left + 458, self.box.top + 104, self.box.width - 504, 440)

    def _row(self, seat: int) -> FRect:
        box = self._right
        top = box.centery - 24 + _ROW * (seat - len(self._host.seats) / 2)
        return FRect(box.left, top, box.width, _ROW - 8)

    def _draw_seats(self, canvas: Canvas) -> None:
        host, away = self._host, self._party.away(self._host)
        cast = Cast(host.entry.game, host.seats, host.chosen)
        draw_groove(canvas, self._right.inflate(24, 16), FELT)
        advice = _("Each phone picks a seat, and is then that player's secret hand.")
        advice = _(host.warning) if host.warning and host.devices else advice
        at = complex(*self._right.midbottom) - 20j
        canvas.text(advice, at, Style(19, PAPER), CENTRE, self._right.width)
        for seat, name in enumerate(host.names):
            at = complex(*self._row(seat).midleft)
            sign, status, colour = "people", _("at the screen"), SOFT_INK
            if seat not in host.people:
                sign, status = "robot", player_name(host.seats[seat].player)
            elif seat in away:
                waits = seat not in self._with_phones
                status = _("waiting for a phone") if waits else _(AWAY)
                sign, colour = "phone", ALARM
            elif seat in host.devices:
                sign, status, colour = "phone", _("has joined"), GAIN
            canvas.panel(self._row(seat), PAPER, 34, lift=2)
            cast.draw(canvas, seat, at + 36)
            canvas.text(name, at + 74 - 13j, Style(21, bold=True), room=186)
            canvas.stamp(icon(canvas.px(18), sign, colour), at + 83 + 14j)
            canvas.text(status, at + 97 + 14j, Style(16, colour, bold=True), room=164)

    def _draw_troubles(self, canvas: Canvas) -> None:
        box = self._right
        canvas.panel(box.inflate(16, 8), SAND, 24)
        heading = _("No phone has got through yet")
        canvas.text(heading, complex(*box.topleft) + 14 + 28j, Style(26, bold=True), room=680)
        causes = {
            "globe": _("The phone must be on the same Wi-Fi, and not on mobile data or a VPN."),
            "people": _("Guest Wi-Fi often keeps devices apart. Use the main one."),
            "window": _("If this computer asks about its firewall, allow private networks."),
        }
        for number, (sign, cause) in enumerate(causes.items()):
            row = FRect(box.left + 70, box.top + 62 + 84 * number, box.width - 80, 76)
            canvas.stamp(icon(canvas.px(38), sign, INK), complex(*row.midleft) - 36)
            canvas.paragraph(cause, row, Style(21))
        if len({*self._addresses, self._party.address}) > 1:
            others = _("Or try another of this computer's addresses:")
            canvas.text(others, complex(*box.bottomleft) + 14 - 82j, _NOTE, room=680)

    def _seat_buttons(self, seat: int) -> list[Button]:
        """Remove stays in its place, or another button would slide under the pointer."""
        host, number, phone = self._host, seat + 1, self._party.phone_of(self._host, seat)
        if seat not in host.people and seat not in host.offered(True):
            wait = partial(self._give, seat, HUMAN, devices.phone("wanted"))
            return [_button(f"phone {number}", _("To a phone"), wait)]
        if seat not in host.devices:
            return []
        computer = partial(self._give, seat, next(iter(host.entry.game.players)), "")
        remove = Button(name=f"remove {number}", label=_("Remove"), colour=BEECH)
        remove.press = partial(self._party.remove, phone) if phone else None
        remove.enabled = bool(phone)
        return [
            _button(f"screen {number}", _("To the screen"), partial(host.to_the_screen, seat)),
            _button(f"computer {number}", _("Computer"), computer),
            remove,
        ]

    def _give(self, seat: int, player: str, device: str) -> None:
        self._host.reseat(seat, with_device(replace(self._host.seats[seat], player=player), device))

    def _move_to(self, address: str) -> None:
        self.back()
        invite(self.stage, self.behind, self._host, address)

    def _put_away(self) -> None:
        self._party.stop()
        self._party.forget_strangers(self._host)
        self.back()


def _button(name: str, label: str, press: Callable[[], None]) -> Button:
    return Button(name=name, label=label, press=press, colour=BEECH)
