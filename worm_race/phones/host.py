"""What a screen offers to phones: seats, and a page for each."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence

from games.look import device_of, with_device
from games.match import Seat
from games.players import people_among
from worm_race.engine.devices import is_phone
from worm_race.table.entry import AnyEntry
from worm_race.table.pictures import Chosen
from worm_race.table.remote import Page
from worm_race.words.seats import names_of, seat_colours


class Host(ABC):
    """A set-up or a match. A seat's look names the phone that has it."""

    entry: AnyEntry
    chosen: Chosen
    warning = ""
    """What giving a seat to a computer would cost, yet to be translated."""

    @property
    @abstractmethod
    def seats(self) -> Sequence[Seat]: ...

    @abstractmethod
    def reseat(self, seat: int, sitter: Seat) -> None:
        """One past the last is a new seat."""

    def offered(self, inviting: bool) -> list[int]:
        """The seats that a phone may take, unless another has. Some need an invitation on show."""
        return self.people if inviting else list(self.devices)

    def page(self, seat: int) -> Page | None:
        """None before the match."""
        return None

    def standing(self, seat: int) -> Hashable:
        """It changes whenever the seat's page may have, other than by the phone's own doing."""
        return None

    def decision(self, seat: int) -> Hashable:
        """It changes whenever the same buttons would do something else."""
        return None

    @property
    def people(self) -> list[int]:
        return people_among(self.entry.game, self.seats)

    @property
    def devices(self) -> dict[int, str]:
        """The seats that are played on phones, each with the name of its own."""
        named = ((seat, device_of(self.seats[seat])) for seat in self.people)
        return {seat: device for seat, device in named if is_phone(device)}

    @property
    def colours(self) -> list[str]:
        return seat_colours(self.entry.game.name, self.seats)

    @property
    def names(self) -> list[str]:
        return names_of(self.entry.game.name, self.seats)

    def to_the_screen(self, seat: int) -> None:
        self.reseat(seat, with_device(self.seats[seat], ""))

    def vacate(self, seat: int) -> None:
        """Its phone wants another."""
        self.to_the_screen(seat)


class Hosting:
    """A scene at which phones can sit."""

    host: Host | None = None
