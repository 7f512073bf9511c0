"""Set-up: the seats, their names and colours, and who is a computer."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from pygame import FRect

from games.live import LiveMatch
from games.look import look_keys, look_of
from games.match import HUMAN, Match, Seat, new_seed
from sprites.palette import SAND
from worm_race.engine.app import App
from worm_race.engine.canvas import LEFT, RIGHT, Canvas
from worm_race.engine.dialog import Behind, Dialog
from worm_race.engine.targets import Target
from worm_race.engine.widgets import (
    Button,
    Painted,
    Widget,
    place_row,
)
from worm_race.screens.demos.takeover import Takeover
from worm_race.screens.dialogs.devices import DEVICE, DevicesDialog
from worm_race.screens.dialogs.seat_rows import draw_advice, name_field, paint_bead, player_buttons
from worm_race.screens.learn.screen import rules_buttons
from worm_race.screens.match.screen import MatchScreen
from worm_race.screens.menu.more import MoreChoices
from worm_race.storage.settings import SeatChoices, Settings, SetupChoices
from worm_race.table.entry import AnyEntry
from worm_race.words import _, ngettext
from worm_race.words.phrases import all_of, name_key
from worm_race.words.seats import COLOURS, namesakes, player_name, seat_colours

_FIRST_ROW, _ROW = 166, 72


class Setup(Dialog):
    """The dialog from which a match is started."""

    stage: App
    size = (1240, 612)

    def __init__(self, stage: App, behind: Behind, entry: AnyEntry, teaching: bool = False) -> None:
        """For `teaching`, one person will play every seat."""
        super().__init__(stage, behind)
        self._entry, self._teaching = entry, teaching
        self._counts = entry.game.seat_counts
        self._computer = next(iter(entry.game.players))
        self._game = entry.game.name
        last = stage.settings.setups.get(self._game) or _named_people(stage.settings, entry)
        players = [HUMAN, *entry.game.players]
        self.seats = [
            Seat(
                one.player if one.player in players else HUMAN,
                one.name,
                one.colour,
                look_keys(one.look),
            )
            for one in last.seats[: self._counts[-1]]
        ] or [Seat(HUMAN)]
        self._chosen = {
            one.key: one.pick(last.chosen) for one in entry.choices if one.key in last.chosen
        }
        self._picked = str(last.chosen.get(entry.open_option.KEY, "")) if entry.open_option else ""
        """The name of the open option's value."""
        while len(self.seats) < self._counts[0]:
            self._add()

    @property
    def input_context(self) -> Hashable:
        return len(self.seats)  # the rows move, and another's Remove comes under the pointer

    def title(self) -> str:
        teaching = _("{game}: you will play every seat")
        return (teaching if self._teaching else _("{game}: who is playing?")).format(
            game=self._entry.title
        )

    def targets(self) -> list[Target]:
        canvas, box = self.stage.canvas, self.box
        widgets: list[Widget] = []
        for seat in range(len(self.seats)):
            widgets += self._row(seat, self._row_start(seat))
        if len(self.seats) < self._counts[-1]:
            widgets.append(
                Button(name="add", label=_("+ Add a player"), press=self._add, colour=SAND)
            )
            place_row(canvas, widgets[-1:], self._row_start(len(self.seats)), LEFT)
        back = Button(name="back", label=_("Back"), press=self.back, colour=SAND)
        start = Button(name="start", label=_("Start the game"), press=self._start, main=True)
        start.enabled = not self._namesakes
        rules = rules_buttons(self.stage, self._entry)
        others = [back] if self._teaching else [back, *rules]
        if self._entry.choices:
            others.append(
                Button(name="more", label=_("More choices"), press=self._more, colour=SAND)
            )
        if option := self._entry.open_option:
            choose = partial(setattr, self, "_picked")
            pick = partial(option.pick, self.stage, self.behind, self._picked, self.seats, choose)
            label = option.label(self._picked)
            others.append(Button(name=option.KEY, label=label, press=pick, colour=SAND))
        if self._entry.at_once and not self._teaching:
            people = any(seat.player == HUMAN for seat in self.seats)
            label = _("Keys and gamepads")
            others.append(
                Button(
                    name="devices", label=label, press=self._devices, colour=SAND, enabled=people
                )
            )
        place_row(canvas, others, complex(*box.bottomleft) + 40 - 58j, LEFT, room=880)
        place_row(canvas, [start], complex(*box.bottomright) - 40 - 58j, RIGHT)
        return [*widgets, *others, start]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        advice = _("{least} to {most} players. Click a name to change it.")
        if not self._teaching:
            levels = list(map(player_name, self._entry.game.players))
            computer = ngettext("{who} is the computer.", "{who} are the computer.", len(levels))
            advice += " " + computer.format(who=all_of(levels))
        advice = advice.format(least=self._counts[0], most=self._counts[-1])
        draw_advice(canvas, self.box, advice, self._namesakes)

    @property
    def _namesakes(self) -> dict[int, str]:
        return namesakes(self._game, self.seats)

    def _row_start(self, seat: int) -> complex:
        return complex(self.box.left + 40, self.box.top + _FIRST_ROW + _ROW * seat)

    def _row(self, seat: int, start: complex) -> list[Widget]:
        canvas, sitter = self.stage.canvas, self.seats[seat]
        own, colours = seat_colours(self._game, self.seats)[seat], COLOURS[self._game]
        change = partial(self.seats.__setitem__, seat)
        rename, wrong = partial(self._name, seat), seat in self._namesakes
        name = name_field(self.stage, seat + 1, sitter, _(colours[own]), rename, wrong)
        beads = [
            Painted(
                name=f"{colour} {seat + 1}",
                box=FRect(0, 0, 54, 54),
                paint=partial(paint_bead, colour, colour == own),
                press=partial(self._paint, seat, colour),
                round=True,
            )
            for colour in (colours if self._entry.picks_colours else [own])
        ]
        players = (
            [] if self._teaching else player_buttons(self._entry.game, seat + 1, sitter, change)
        )
        place_row(canvas, [name], start, LEFT)
        place_row(canvas, beads, start + 284, LEFT, gap=0)
        place_row(canvas, players, start + 298 + 54 * len(beads), LEFT, gap=6, room=450)
        row: list[Widget] = [name, *beads, *players]
        if len(self.seats) > self._counts[0]:
            remove = partial(self._remove, seat)
            row.append(
                Button(name=f"remove {seat + 1}", label=_("Remove"), press=remove, colour=SAND)
            )
            place_row(canvas, row[-1:], start + self.box.width - 80, RIGHT, room=146)
        return row

    def _name(self, seat: int, named: Seat) -> None:
        """Whoever is given a name is most likely a person. A click makes it a computer again."""
        first_letter = named.name and not self.seats[seat].name
        self.seats[seat] = replace(named, player=HUMAN) if first_letter else named

    def _add(self) -> None:
        self.seats.append(Seat(self._computer))

    def _remove(self, seat: int) -> None:
        self._fix_colours({})
        del self.seats[seat]

    def _paint(self, seat: int, colour: str) -> None:
        """Whoever had the colour gets this seat's old one."""
        old = seat_colours(self._game, self.seats)[seat]
        self._fix_colours({colour: old, old: colour})

    def _fix_colours(self, swaps: dict[str, str]) -> None:
        """Write the colours down, or they would follow the seats' order."""
        if self._entry.picks_colours:
            pairs = zip(self.seats, seat_colours(self._game, self.seats), strict=True)
            self.seats = [replace(seat, colour=swaps.get(own, own)) for seat, own in pairs]

    def _devices(self) -> None:
        reseat = partial(self.seats.__setitem__, slice(None))
        self.stage.push(
            DevicesDialog(self.stage, self.behind, self._entry.game, self.seats, reseat)
        )

    def _more(self) -> None:
        self.stage.push(MoreChoices(self.stage, self.behind, self._entry, self._chosen, self.seats))

    def _start(self) -> None:
        game = self._entry.game
        options = {key: value for key, value in self._chosen.items() if key in game.options}
        look = {key: value for key, value in self._chosen.items() if key not in options}
        seed, option = new_seed(), self._entry.open_option
        laid = option.options(self.stage, self._picked, len(self.seats), seed) if option else {}
        if laid is None:
            return
        match = Match(game, self.seats, options | laid, seed, look_keys(look))
        if self._teaching:
            self.stage.replace(Takeover.of(self.stage, match))
            return
        seats = [SeatChoices(s.player, s.name, s.colour, look_of(s.extras)) for s in self.seats]
        self.stage.settings.setups[self._game] = SetupChoices(
            seats, self._chosen | ({option.KEY: self._picked} if option and self._picked else {})
        )
        self.stage.replace(MatchScreen(self.stage, self.stage.home.library.keep(LiveMatch(match))))


def _named_people(settings: Settings, entry: AnyEntry) -> SetupChoices:
    """Those of the other games, so that nobody need type a name or claim keys twice."""
    people: dict[str, SeatChoices] = {}
    for seat in (seat for setup in settings.setups.values() for seat in setup.seats):
        if seat.name and seat.player == HUMAN:
            person = people.setdefault(name_key(seat.name), SeatChoices(HUMAN, seat.name))
            if entry.at_once and DEVICE in seat.look:
                person.look[DEVICE] = seat.look[DEVICE]
    return SetupChoices(list(people.values()))
