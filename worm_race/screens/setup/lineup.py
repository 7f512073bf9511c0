"""The seats at set-up, and the people who have sat in any before."""

from collections.abc import Sequence
from dataclasses import replace

from games.look import look_keys, look_of
from games.match import HUMAN, Seat
from worm_race.storage.settings import SeatChoices, Settings
from worm_race.table.entry import AnyEntry
from worm_race.words.phrases import name_key
from worm_race.words.seats import COLOURS, names_of, namesakes, seat_colours

_MOST_PEOPLE = 30


class Lineup:
    """Who is to play, each with the head start that they ask for."""

    def __init__(self, entry: AnyEntry, counts: range, last: Sequence[SeatChoices]) -> None:
        """They have the characters of the `entry`'s game."""
        self.entry, self.counts, self._game = entry, counts, entry.game.name
        self.computer = next(iter(entry.game.players))
        self.seats = [self._seat(one) for one in last[: counts[-1]]] or [Seat(HUMAN)]
        self.head_starts = [one.head_start for one in last[: counts[-1]]] or [0]
        self._waiting: tuple[list[Seat], list[int]] | None = None  # while one plays alone
        while len(self.seats) < counts[0]:
            self.add()

    @property
    def colours(self) -> list[str]:
        return seat_colours(self._game, self.seats)

    @property
    def names(self) -> list[str]:
        return names_of(self._game, self.seats)

    @property
    def namesakes(self) -> dict[int, str]:
        return namesakes(self._game, self.seats)

    @property
    def people(self) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if seat.player == HUMAN]

    @property
    def vacancy(self) -> int | None:
        """Where a person would be seated: for one with no name, else for a computer, else anew."""
        nameless = [n for n in self.people if not self.seats[n].name]
        computers = [n for n in range(len(self.seats)) if n not in self.people]
        more = [len(self.seats)] if len(self.seats) < self.counts[-1] else []
        return next(iter(nameless + computers + more), None)

    def add(self) -> None:
        self.seats.append(Seat(self.computer))
        self.head_starts.append(0)

    @property
    def alone(self) -> bool:
        """Whether it is one seat with no head start, as a challenge needs."""
        return bool(self._waiting)

    def play_alone(self, alone: bool) -> None:
        """The first person stays. Afterwards the others come back, as they were."""
        if alone and not self._waiting:
            seat, self._waiting = min(self.people, default=0), (self.seats, self.head_starts)
            self.seats, self.head_starts, self.counts = [self.seats[seat]], [0], range(1, 2)
        elif self._waiting and not alone:
            [own], (self.seats, self.head_starts) = self.seats, self._waiting
            self.counts, self._waiting = self.entry.game.seat_counts, None
            if len(self.seats) == 1:  # in a larger party, it may have gone to another of them
                self.seats = [own]

    def can_remove(self, seat: int) -> bool:
        return len(self.seats) > self.counts[0] or bool(self.seats[seat].name)

    def remove(self, seat: int) -> None:
        """A seat that the game needs stays, for a person if there is no other."""
        self.fix_colours()
        if len(self.seats) > self.counts[0]:
            del self.seats[seat], self.head_starts[seat]
        else:
            player = HUMAN if self.people == [seat] else self.computer
            self.seats[seat], self.head_starts[seat] = Seat(player, "", self.seats[seat].colour), 0

    def rename(self, seat: int, named: Seat) -> None:
        """Whoever is given a name is most likely a person. A click makes it a computer again."""
        first_letter = named.name and not self.seats[seat].name
        self.seats[seat] = replace(named, player=HUMAN) if first_letter else named

    def seat(self, person: SeatChoices) -> None:
        """With their own character, unless another with a name has it."""
        if (seat := self.vacancy) is None:
            return
        if seat == len(self.seats):
            self.add()
        self.fix_colours()
        self.seats[seat] = replace(self._seat(person), colour=self.seats[seat].colour)
        self.head_starts[seat] = person.head_start
        if not any(one.name and one.colour == person.colour for one in self.seats):
            self.paint(seat, person.colour)

    def paint(self, seat: int, colour: str) -> None:
        """Whoever had the colour gets this seat's old one."""
        if self.entry.picks_colours and colour in COLOURS[self._game]:
            swaps = {colour: self.colours[seat], self.colours[seat]: colour}
            pairs = zip(self.seats, self.colours, strict=True)
            self.seats[:] = [replace(one, colour=swaps.get(own, own)) for one, own in pairs]

    def fix_colours(self) -> None:
        """Write the colours down, or they would follow the seats' order."""
        self.paint(0, self.colours[0])

    def fix_names(self) -> None:
        """Write the names down, for a game in which a seat without one would go by another."""
        self.seats[:] = [replace(s, name=n) for s, n in zip(self.seats, self.names, strict=True)]

    def choices(self) -> list[SeatChoices]:
        return [
            SeatChoices(seat.player, seat.name, seat.colour, look_of(seat.extras), size)
            for seat, size in zip(self.seats, self.head_starts, strict=True)
        ]

    def remember_people(self, settings: Settings) -> None:
        """What this game has no say in stays as it was."""
        known = {name_key(one.name): one for one in known_people(settings)}
        here = []
        for one, colour in zip(self.choices(), self.colours, strict=True):
            if one.name.strip() and one.player == HUMAN:
                was = known.pop(name_key(one.name), SeatChoices())
                own = colour if self.entry.picks_colours else was.colour
                here.append(replace(one, colour=own, look=was.look | one.look))
        settings.people = [*here, *known.values()][:_MOST_PEOPLE]

    def _seat(self, one: SeatChoices) -> Seat:
        player = one.player if one.player in self.entry.game.players else HUMAN
        return Seat(player, one.name, one.colour, look_keys(one.look))


def known_people(settings: Settings) -> list[SeatChoices]:
    """Whoever played last first. Settings of the first release have them only in the set-ups."""
    people: dict[str, SeatChoices] = {}
    for one in [*settings.people, *(s for setup in settings.setups.values() for s in setup.seats)]:
        if one.name.strip() and one.player == HUMAN:
            people.setdefault(name_key(one.name), one)
    return list(people.values())


def regulars(settings: Settings) -> list[SeatChoices]:
    """Those who sat in the last match of any game."""
    seated = {name_key(one.name) for setup in settings.setups.values() for one in setup.seats}
    return [one for one in known_people(settings) if name_key(one.name) in seated]
