"""The phones that have joined, and the seats that they have."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worm_race.engine.app import App
from worm_race.phones.host import Host, Hosting

if TYPE_CHECKING:
    from worm_race.phones.phone import Phone
    from worm_race.phones.server import Server


class Party:
    """It lasts as long as the program, so phones stay joined from one match to the next."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.server: Server | None = None
        self.address = ""
        """The one to listen on, if not the likeliest."""
        self.inviting = False
        """Whether the code is on show."""
        self.phones: dict[str, Phone] = {}  # by their tokens, the longest unserved first
        self._seated: set[str] = set()

    @classmethod
    def of(cls, app: App) -> Party:
        if not isinstance(app.phones, Party):
            app.phones = Party(app)
        return app.phones

    @property
    def in_use(self) -> bool:
        return any(phone.present for phone in self.phones.values())

    def start(self, address: str) -> Server:
        """Raises OSError, and then nothing listens."""
        from worm_race.phones import pages
        from worm_race.phones.server import Server

        self.stop()
        self.server = Server(address, pages.shell, pages.files(), self._seated, self._app.woken.set)
        self.address = address
        return self.server

    def stop(self) -> None:
        for phone in self.phones.values():
            phone.dismiss("put away")
        self.phones.clear()
        self._seated.clear()
        if server := self.server:
            self.server = None
            server.close()

    def phone_of(self, host: Host, seat: int) -> Phone | None:
        device = host.devices.get(seat)
        return next((phone for phone in self.phones.values() if phone.device == device), None)

    def away(self, host: Host) -> set[int]:
        phones = {seat: self.phone_of(host, seat) for seat in host.devices}
        return {seat for seat, phone in phones.items() if not (phone and phone.present)}

    def vacant(self, host: Host) -> list[int]:
        """A seat whose phone is only asleep is not, or another could look at its secrets."""
        return [seat for seat in host.offered(self.inviting) if not self.phone_of(host, seat)]

    def forget_strangers(self, host: Host) -> None:
        """Seats that were on phones some other day go back to the screen."""
        for seat in host.devices:
            if not self.phone_of(host, seat):
                host.to_the_screen(seat)

    def remove(self, phone: Phone) -> None:
        """The code changes, so that it can't come back without being shown the new one."""
        assert self.server
        self._seated.discard(phone.token)
        self.server.change_secret()
        self.phones.pop(phone.token).dismiss("removed")

    def update(self) -> bool:
        if not self.server:
            return False
        scenes = (scene for scene in self._app.scenes[::-1] if isinstance(scene, Hosting))
        host, changed = next((scene.host for scene in scenes), None), self._welcome(self.server)
        for phone in list(self.phones.values()):
            changed |= phone.update(host)
            if phone.joined:
                self._seated.add(phone.token)
            else:
                self._seated.discard(phone.token)
                if not phone.present:
                    del self.phones[phone.token]
        self._publish(host)
        return changed

    def _welcome(self, server: Server) -> bool:
        from worm_race.phones.phone import Phone

        any_came = bool(server.arrivals)
        while server.arrivals:
            link = server.arrivals.popleft()
            self.phones.setdefault(link.token, Phone(link.token, self.vacant)).connect(link)
        return any_came

    def _publish(self, host: Host | None) -> None:
        """One page a frame, in turn, so that five at once make no frame late."""
        if phone := next((one for one in self.phones.values() if one.outdated(host)), None):
            phone.publish(host)
            self.phones[phone.token] = self.phones.pop(phone.token)
            self._app.woken.set()  # another may be due
