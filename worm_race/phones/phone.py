"""One phone: its seat, its page, and what its messages do."""

import secrets
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

import msgspec

from games.look import with_device
from games.match import HUMAN, Seat
from worm_race.engine import devices
from worm_race.engine.targets import Handle
from worm_race.phones import pages
from worm_race.phones.host import Host
from worm_race.phones.link import Link, Message
from worm_race.table.remote import Page
from worm_race.words import speaking
from worm_race.words.phrases import name_key, printable
from worm_race.words.seats import LONGEST_NAME

_MESSAGES_A_FRAME = 4
_FRAMES_AN_AIM = 4  # the big screen shows each at once, but a page for each would cost too much


class Phone:
    """It outlives its socket, and so finds everything as it was when it comes back."""

    def __init__(self, token: str, vacant: Callable[[Host], list[int]]) -> None:
        self.token, self._vacant = token, vacant
        self.device = devices.phone(secrets.token_hex(3))
        self.joined = False
        """Whether it has taken a seat, at this table or an earlier one, and not left it."""
        self.link: Link | None = None
        self._name = self._typed = self._clash = ""
        self._version = 0
        self._meaning: Hashable = None
        self._page: Page | None = None
        self._built: Hashable = None  # how things stood when the page was made
        self._sent = False
        self._pad: Handle | None = None  # the one that has a finger on it
        self._lag = 0  # frames until the page shows the last aim

    @property
    def present(self) -> bool:
        return bool(self.link)

    def connect(self, link: Link) -> None:
        self.dismiss("moved")
        self.link, self._page = link, None

    def dismiss(self, why: str) -> None:
        """With a last page, from `pages.FAREWELLS`."""
        if link := self.link:
            with speaking(link.language):
                link.send(self._encoded(pages.farewell(why)), last=True)
        self._let_go()
        self.link = None

    def update(self, host: Host | None) -> bool:
        """True if it has done something, or gone."""
        if not (link := self.link):
            return False
        acted, self._lag = False, self._lag - 1
        if not self._lag:
            self._page = None
        for _ in range(min(len(link.inbox), _MESSAGES_A_FRAME)):
            acted |= self._obey(link.inbox.popleft(), host)
        if link.open or link.inbox:
            return acted
        self._let_go()
        self.link = None
        return True

    def outdated(self, host: Host | None) -> bool:
        return self.present and not (self._page and self._sent and self._built == self._now(host))

    def publish(self, host: Host | None) -> None:
        assert self.link
        page = self._current(host)
        with speaking(self.link.language):
            self.link.send(self._encoded(pages.render(page, host, self._seat(host))))
        self._sent = True

    def _encoded(self, html: str) -> str:
        return msgspec.json.encode({"version": self._version, "html": html}).decode()

    def _seat(self, host: Host | None) -> int | None:
        taken = host.devices if host else {}
        return next((seat for seat, device in taken.items() if device == self.device), None)

    def _now(self, host: Host | None) -> Hashable:
        if not host:
            return None
        seat, sitters = self._seat(host), [(s.player, s.name, s.colour) for s in host.seats]
        return (
            host,
            seat,
            *sitters,
            *(self._vacant(host) if seat is None else [host.standing(seat)]),
        )

    def _current(self, host: Host | None) -> Page:
        """The version moves on when a press would mean something else, and not for mere news."""
        assert self.link
        now = self._now(host)
        if not self._page or self._built != now:
            seat = self._seat(host)
            with speaking(self.link.language):
                self._page = page = self._new_page(host, seat)
            self._built, self._sent = now, False
            about = host and (tuple(host.names) if seat is None else host.decision(seat))
            meaning = host, seat, about, *page.offered
            self._version += meaning != self._meaning
            self._meaning = meaning
        return self._page

    def _new_page(self, host: Host | None, seat: int | None) -> Page:
        if not host:
            return pages.between_games()
        if seat is None:
            sit, name = partial(self._sit, host), self._clash or self._name
            return pages.joining(host, self._vacant(host), sit, name, bool(self._clash))
        return host.page(seat) or pages.seated(partial(self._leave, host, seat))

    def _obey(self, message: Message, host: Host | None) -> bool:
        """A press uses its version up, so that the same one sent again is refused."""
        if message.do == "cancel":
            self._let_go()
            return True
        if message.version != self._version:
            return False
        page = self._current(host)
        if message.version != self._version:
            return False
        if page.pad and message.do in ("aim", "drop"):
            self._pad = page.pad
            page.pad.move(complex(message.x, message.y))
            if message.do == "aim":
                self._lag = self._lag if self._lag > 0 else _FRAMES_AN_AIM
                return True
            page.pad.drop()
            self._pad = None
        elif (button := page.offered.get(message.do)) and button.press:
            self._typed = message.name
            self._let_go()
            button.press()
        else:
            return False
        self._version += 1
        self._page = None
        return True

    def _let_go(self) -> None:
        if pad := self._pad:
            self._pad = self._page = None
            pad.cancel()

    def _sit(self, host: Host, seat: int) -> None:
        """With no name typed, the seat keeps its own."""
        name = " ".join(printable(self._typed).split())[:LONGEST_NAME].strip()
        others = [name_key(one) for other, one in enumerate(host.names) if other != seat]
        self._clash = name if name_key(name) in others else ""
        if not self._clash:
            sitter = host.seats[seat] if seat < len(host.seats) else Seat()
            player = sitter.player if seat in host.people else HUMAN
            sitter = replace(sitter, player=player, name=name or sitter.name)
            host.reseat(seat, with_device(sitter, self.device))
            self._name, self.joined = name, True

    def _leave(self, host: Host, seat: int) -> None:
        host.vacate(seat)
        self.joined = False
