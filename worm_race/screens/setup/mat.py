"""A seat's place mat at set-up, with all that can be chosen for it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from games.head_start import SIZES
from games.look import device_of, look_of, with_device
from games.match import HUMAN, Seat
from sprites import pieces
from sprites.icons import icon
from sprites.palette import ACCENT, ALARM, BEECH, INK, PAINTS, PAPER, WHITE, Paint, mix
from worm_race.engine import devices
from worm_race.engine.app import App
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.dialog import Behind
from worm_race.engine.geometry import box_at, middle
from worm_race.engine.switches import Option, draw_groove, place_options
from worm_race.engine.widgets import Button, Painted, Token, Widget
from worm_race.screens.dialogs.cast import Cast
from worm_race.screens.dialogs.devices import DevicesDialog, claimed
from worm_race.screens.dialogs.help import HelpDialog, Sitter
from worm_race.screens.dialogs.seat_rows import name_field
from worm_race.screens.setup.characters import CharactersDialog
from worm_race.screens.setup.lineup import Lineup
from worm_race.table.help import COACH, draw_owl
from worm_race.table.pictures import Chosen
from worm_race.words import N_, _
from worm_race.words.phrases import name_key
from worm_race.words.seats import COLOURS, player_name

SIZE = 336, 218
_RIGHT, _WIDE, _HIGH, _KEY = 152, 172, 48, 46  # the right column, and a small button
_PLATE, _PIPS, _CAPTIONS, _OWL = 92 + 72j, 77 + 156j, 195j, 18 + 24j
ADVICE = {
    "name": N_("Click to type a name."),
    "character": N_("Click to choose another character."),
    "computer": N_("The computer plays this seat. For another character, click the plate."),
    "turns": N_("Take turns at the screen, while the others look away."),
    "keys": N_("Choose in secret, with five keys of your own. Click again for other keys."),
    "pad": N_("Choose in secret, with a gamepad of your own."),
    "help": N_("How much the table works out for you."),
    "coach": N_("The coach gives hints, and can say how good each move was. Click to choose."),
}
"""By the first word of a target's name."""


@dataclass
class PlaceMat:
    """The widgets of one seat, and what they lie on."""

    app: App
    behind: Behind
    lineup: Lineup
    index: int
    box: FRect
    chosen: Chosen
    teaching: bool
    fitting: int | None
    """As much of its head start as fits, if the game has head starts."""

    @property
    def _seat(self) -> Seat:
        return self.lineup.seats[self.index]

    @property
    def _paint(self) -> Paint:
        return PAINTS[self.lineup.colours[self.index]]

    @property
    def _person(self) -> str:
        """What the seat's own choices are remembered by."""
        return name_key(self._seat.name) or self._paint.name

    @property
    def _is_person(self) -> bool:
        return self._seat.player == HUMAN

    @property
    def _on_a_phone(self) -> bool:
        return self._is_person and devices.is_phone(device_of(self._seat))

    @property
    def _has_devices(self) -> bool:
        several = self.lineup.entry.at_once and len(self.lineup.people) > 1
        return self._on_a_phone or (self._is_person and several)

    @property
    def _device(self) -> str:
        own = claimed(self.app, self.lineup.entry.game, self.lineup.seats)
        return next((device for device, seat in own.items() if seat == self.index), "")

    def widgets(self) -> list[Widget]:
        lineup, index, paint = self.lineup, self.index, self._paint
        blank = _(COLOURS[lineup.entry.game.name][paint.name])
        rename = partial(lineup.rename, index)
        name = name_field(self.app, index + 1, self._seat, blank, rename, index in lineup.namesakes)
        name.box = self._row(0)
        plate = Painted(name="character", box=box_at(self._at(_PLATE), 102, 112), paint=self._face)
        plate.press = self._choose_a_character if lineup.entry.picks_colours else None
        own = [plate, *self._stepper(), *(() if self.teaching else self._switches())]
        if self._is_person and lineup.entry.game.advises and not self.teaching:
            box = box_at(self._at(_OWL), _KEY, _KEY + 6)
            own.append(Painted(name="coach", box=box, paint=self._owl, press=self._choose_coaching))
        if lineup.can_remove(index):
            name.box.width -= _KEY - 8
            remove = partial(lineup.remove, index)
            own.append(Button(name="remove", label=_("Remove"), icon="close", press=remove))
            own[-1].box = FRect(self.box.right - _KEY - 2, self.box.top + 2, _KEY, _KEY)
        for widget in own:
            widget.name += f" {index + 1}"
        return [name, *own]

    def draw(self, canvas: Canvas) -> None:
        colour = self._paint.colour
        groove, ink = mix(colour, INK, 0.62), mix(colour, INK, 0.82)
        draw_cloth(canvas, self.box, self._paint)
        if self.fitting is not None:
            asked = self.lineup.head_starts[self.index]
            canvas.panel(box_at(self._at(_PIPS), 90, 28), groove, 14)
            for size in SIZES[1:]:
                at = self._at(_PIPS) + 15 * (size - 2)
                if size <= self.fitting:
                    canvas.stamp(pieces.bead(canvas.px(14), PAINTS["yellow"], False), at)
                else:
                    canvas.disc(at, 5.5, ALARM if size <= asked else INK)
            words = _("Head start {n}").format(n=self.fitting)
            canvas.text(words, self._at(78 + _CAPTIONS), Style(17, ink, True), CENTRE, 140)
        if not self.teaching:
            for row in (1, 2) if self._has_devices or not self._is_person else (1,):
                draw_groove(canvas, self._row(row), groove)
            at = self._at(_RIGHT + _WIDE / 2 + _CAPTIONS)
            canvas.text(self._caption(), at, Style(17, ink, True), CENTRE, _WIDE)

    def _at(self, offset: complex) -> complex:
        return complex(*self.box.topleft) + offset

    def _row(self, row: int) -> FRect:
        return FRect(self.box.left + _RIGHT, self.box.top + 16 + 57 * row, _WIDE, _HIGH)

    def _caption(self) -> str:
        if not self._is_person:
            return player_name(self._seat.player)
        if self._on_a_phone:
            return _("On a phone")
        if self._has_devices:
            return self._device_label() if self._device else _("Takes turns")
        return _("Help") if self.lineup.entry.help else ""

    def _device_label(self) -> str:
        label = self.app.devices.label(self._device)
        return _("Keys {keys}").format(keys=label) if self._device.startswith("keys") else label

    def _face(self, canvas: Canvas, at: complex, hot: bool) -> None:
        canvas.stamp(pieces.plate(canvas.px(116), self._paint), at)
        large = canvas.inset(at, 1.85 if hot and self.lineup.entry.picks_colours else 1.65)
        look = {**self.chosen, **look_of(self._seat.extras)}
        self.lineup.entry.pictures.draw_character(large, self._paint, look, 0)
        if self.lineup.entry.picks_colours:
            canvas.panel(box_at(at := at - 44 + 40j, 32, 32), WHITE if hot else BEECH, 16, lift=1)
            canvas.stamp(icon(canvas.px(19), "pencil", INK), at)

    def _stepper(self) -> list[Widget]:
        sizes = self.lineup.head_starts
        return [
            Token(
                name=name,
                sign=name,
                box=box_at(self._at(_PIPS + 46 * way), 44, 44),
                press=partial(sizes.__setitem__, self.index, sizes[self.index] + way),
                enabled=sizes[self.index] + way in SIZES,
                guarded=False,
            )
            for name, way in [("minus", -1), ("plus", 1)]
            if self.fitting is not None
        ]

    def _switches(self) -> list[Widget]:
        person, level = self._is_person, self._seat.player
        computer = partial(self._play_as, self.lineup.computer if person else level)
        who = [
            _option(HUMAN, "person", person, partial(self._play_as, HUMAN)),
            _option("computer", "robot", not person, computer),
        ]
        # The one that is chosen is wide enough for its word.
        row, on = self._row(1), who[0] if person else who[1]
        on.label, on.sign_size, on.letters = _("Person") if person else _("Computer"), 21, 16
        split = row.right - _KEY if person else row.left + _KEY
        who[0].box = FRect(row.left, row.top, split - row.left, _HIGH)
        who[1].box = FRect(split, row.top, row.right - split, _HIGH)
        if not person:
            return [*who, *self._stars()]
        if not self._has_devices:
            return [*who, *self._help()]
        device = self._device
        ways = [
            _option("turns", "people", not (device or self._on_a_phone), partial(self._give, "")),
            _option("keys", "keys", device in devices.CLUSTERS, self._next_keys),
            _option("pad", "pad", devices.is_pad(device), self._claim_a_pad),
        ]
        if self._on_a_phone:
            ways.append(Option(name="phone", sign="phone", chosen=True))
        place_options(ways, self._row(2))
        return [*who, *ways]

    def _stars(self) -> list[Widget]:
        levels, row = list(self.lineup.entry.game.players), self._row(2)
        width, lit = row.width / len(levels), levels.index(self._seat.player)
        return [
            Painted(
                name=level,
                box=FRect(row.left + width * number, row.top, width, row.height),
                paint=partial(_paint_star, number <= lit),
                press=partial(self._play_as, level),
            )
            for number, level in enumerate(levels)
        ]

    def _help(self) -> list[Widget]:
        if not (help := self.lineup.entry.help):
            return []
        settings, levels, person = self.app.settings, list(help.levels), self._person
        now = help.chosen(settings, person)
        press = partial(
            help.choose, settings, person, levels[(levels.index(now) + 1) % len(levels)]
        )
        label = _(help.levels[now].label)
        return [Button(name="help", label=label, press=press, box=self._row(2), colour=BEECH)]

    def _owl(self, canvas: Canvas, at: complex, hot: bool) -> None:
        mood = COACH.levels[COACH.chosen(self.app.settings, self._person)].owl
        draw_owl(canvas, mood, at, 0.62 if hot else 0.56)

    def _choose_coaching(self) -> None:
        lineup = self.lineup
        sitter = Sitter(self.index, lineup.names[self.index], self._person)
        cast = Cast(lineup.entry.game, lineup.seats, self.chosen)
        self.app.push(HelpDialog(self.app, self.behind, COACH, cast, [sitter]))

    def _play_as(self, player: str) -> None:
        if self._on_a_phone and player != HUMAN:
            self._give("")
        self.lineup.seats[self.index] = replace(self._seat, player=player)

    def _give(self, device: str) -> None:
        self.lineup.seats[self.index] = with_device(self._seat, device)

    def _next_keys(self) -> None:
        """The next group that nobody else has."""
        taken, own = claimed(self.app, self.lineup.entry.game, self.lineup.seats), self._device
        groups = list(devices.CLUSTERS)
        start = groups.index(own) + 1 if own in groups else 0
        self._give(next((one for one in groups[start:] + groups if one not in taken), own))

    def _claim_a_pad(self) -> None:
        """By pressing it, since nobody knows which gamepad has which number."""
        app, lineup = self.app, self.lineup
        reseat = partial(lineup.seats.__setitem__, slice(None))
        game = lineup.entry.game
        app.push(dialog := DevicesDialog(app, self.behind, game, lineup.seats, reseat, self.chosen))
        dialog.ask(self.index)

    def _choose_a_character(self) -> None:
        self.app.push(CharactersDialog(self.app, self.behind, self.lineup, self.index, self.chosen))


def draw_cloth(canvas: Canvas, box: FRect, paint: Paint, opacity: float = 1) -> None:
    canvas.chrome("mat-binding", box, 18, paint.colour, opacity)
    canvas.chrome("gingham", box, 18, mix(paint.colour, WHITE, 0.76), opacity)


def _option(name: str, sign: str, chosen: bool, press: Callable[[], None]) -> Option:
    return Option(name=name, sign=sign, chosen=chosen, press=press)


def _paint_star(lit: bool, canvas: Canvas, at: complex, hot: bool) -> None:
    colour = ACCENT if lit else mix(INK, PAPER, 0.5 if hot else 0.3)
    canvas.stamp(pieces.star(canvas.px(40 if hot else 36), colour), at + 1j)


def paint_empty(box: FRect, paint: Paint, canvas: Canvas, at: complex, hot: bool) -> None:
    """The mat of the seat that would be added."""
    draw_cloth(canvas, box, paint, 1 if hot else 0.8)
    canvas.chrome("button", box_at(at - 26j, 84, 84), 24, mix(BEECH, WHITE, 0.4 * hot))
    canvas.stamp(icon(canvas.px(44), "plus", INK), at - 28j)
    canvas.text(_("Add a player"), middle(box) + 56j, Style(24, bold=True), CENTRE, box.width - 40)
