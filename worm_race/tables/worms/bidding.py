"""A person's secret bid."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import SystemRandom

from games.contract import Move
from games.live import LiveDraft
from games.worms.moves import Bid, Face
from games.worms.race import Race, View
from worm_race.engine.targets import Target
from worm_race.engine.widgets import Button, Widget
from worm_race.table.prompt import Prompt
from worm_race.table.tabletop import Tabletop
from worm_race.table.turn import Gesture
from worm_race.tables.worms.dice import face_button
from worm_race.tables.worms.turn import TurnContext, WormTurn
from worm_race.words import _
from worm_race.words.phrases import all_of, one_of

_SILENCE = 1.3  # seconds


def advice(round: int) -> str:
    if round == 1:
        return _("How many steps towards the chequered line? Equal bids cancel!")
    return _("Equal bids cancel. The lowest number moves first. X swings the finish line.")


def early_keys(context: TurnContext) -> list[Target]:
    """A bid before its seat is asked is lost, and so the keys after it would be the wrong seats'.

    None counts until they have all stopped.
    """
    stop = partial(setattr, context, "too_soon", _SILENCE)
    return [
        Target(name=f"key {face!s}", shortcut=str(face).lower(), press=stop, interrupts=True)
        for face in Face
    ]


class Bidding(WormTurn):
    """The turn in which a bid is made."""

    pans = True

    def __init__(
        self, table: Tabletop[View, object], draft: LiveDraft[View], context: TurnContext
    ) -> None:
        super().__init__(table, draft, context)
        self._shuffled: list[Face] = []
        """The faces to click, in an order that nobody else can know."""
        self._waiting: Bid | None = None

    @property
    def _others(self) -> list[int]:
        """Those to hide the bid from. A phone's person who has bid can do nothing with it."""
        done = self.settled.covered.intersection(self.roster.on_phones)
        return [seat for seat in self.roster.secretive if seat != self.seat and seat not in done]

    @property
    def planned(self) -> Race:
        race = self.settled
        return replace(race, covered=race.covered | {self.seat}) if self._waiting else race

    def prompt(self) -> Prompt:
        if not self._others:
            title = _("{name}: pick a die to bid").format(name=self.name)
            return Prompt(title, self._advice(), self.seat, self._dice(list(Face)))
        if self._waiting:
            reveal = partial(self.confirm, self._waiting)
            button = Button(name="reveal", label=_("Lift the cups"), press=reveal, main=True)
            title = _("{name}: tell everyone to look again").format(name=self.name)
            return Prompt(title, _("All the bids are in."), self.seat, [button])
        facts = {
            "name": self.name,
            "others": all_of(self.roster.name(seat) for seat in self._others),
            "faces": one_of(self.settled.allowed_faces(self.seat)),
        }
        controls: list[Widget]
        looking_away = self.context.on_screen
        if self._shuffled:
            title = _("{name}: pick your bid")
            hint = _("The dice are mixed up, so that the pointer gives nothing away.")
            controls = self._dice(self._shuffled)
        elif looking_away:
            title = _("{name}: bid in secret")
            hint = _("Wait until the others look away. Or hide your fingers and press {faces}.")
            ready = _("Nobody is looking")
            controls = [Button(name="show", label=ready, press=self._shuffle, main=True)]
        else:
            title = _("{name}: bid in secret. Hide your fingers and press {faces}")
            hint = self._advice()
            by_mouse = partial(setattr, self.context, "on_screen", True)
            controls = [Button(name="mouse", label=_("Bid on screen"), press=by_mouse, main=True)]
        banner = _("{others}: look away!").format(**facts) if looking_away else ""
        if self.context.too_soon > 0:
            banner = _("Too fast! Wait, then {name} bids").format(**facts)
        return Prompt(title.format(**facts), hint.format(**facts), self.seat, controls, "", banner)

    def targets(self) -> list[Target]:
        return [*super().targets(), *self._keys()]

    def _keys(self) -> list[Target]:
        """They have no place on screen, and so show nothing when they are pressed."""
        if not self._others or self._shuffled or self._waiting:
            return []
        if self.context.too_soon > 0:
            return early_keys(self.context)
        # A whole handover was guard enough, and with hidden fingers a lost bid goes unnoticed.
        waited = self.settled.covered.intersection(self._others) and not self.playback.cut_short
        return [
            Target(
                name=f"key {face!s}",
                shortcut=str(face).lower(),
                press=partial(self._press_key, face),
                guarded=not waited,
            )
            for face in Face
        ]

    def gesture(self, moves: Sequence[Move]) -> Gesture | None:
        match moves:
            case [Bid(self.seat, face), *_]:
                says = _("Hint: bid {face}").format(face=str(face))
                return Gesture(f"face {face!s}", says=says, clears=True)
        return None

    @property
    def takes_hints(self) -> bool:
        return not self._waiting and bool(self._shuffled or not self._others)

    def _advice(self) -> str:
        if self.input.hot == "face X" and Face.X in self.settled.allowed_faces(self.seat):
            return _("X moves last, by a number that nobody bid. Then it swings the finish line!")
        return advice(self.settled.round)

    def _dice(self, faces: list[Face]) -> list[Widget]:
        paint, allowed = self.roster.paints[self.seat], self.settled.allowed_faces(self.seat)
        return [
            face_button(face, paint, face in allowed, partial(self._pick, face)) for face in faces
        ]

    def _shuffle(self) -> None:
        """Only once the others look away, so that where the pointer is left tells them nothing."""
        allowed = self.settled.allowed_faces(self.seat)
        self._shuffled = SystemRandom().sample(allowed, len(allowed))
        self.refusal = None

    def _press_key(self, face: Face) -> None:
        self.context.on_screen = False
        self._pick(face)

    def _pick(self, face: Face) -> None:
        if self._shuffled and self.settled.covered.issuperset(self._others):
            # The dice must not be revealed while the others are still looking away.
            self._waiting = Bid(self.seat, face)
        else:
            self.confirm(Bid(self.seat, face))
