"""People with devices of their own, choosing at the same time."""

import math
from collections.abc import Sequence

from pygame import FRect

from games.faults import Illegal
from sprites.icons import icon
from sprites.palette import INK, PAPER
from worm_race.engine import focus
from worm_race.engine.canvas import Canvas
from worm_race.engine.intents import Back, Confirm, Intent, Zoom
from worm_race.engine.widgets import Button
from worm_race.screens.dialogs.devices import claimed
from worm_race.table import mats
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen
from worm_race.table.simultaneous import Offer, Simultaneous, TurnKey
from worm_race.words import _
from worm_race.words.faults import explain
from worm_race.words.phrases import all_of

COUNTDOWN = 3  # seconds


class SimultaneousInput:
    """The presses of people's own devices. Those with none take turns at the screen afterwards."""

    def __init__(self, screen: TableScreen) -> None:
        self._screen, self._live = screen, screen.live
        self._table = screen.table if isinstance(screen.table, Simultaneous) else Simultaneous()
        self._left = float(COUNTDOWN)
        self._refusal: Illegal | None = None
        self._in_turns = False
        """Whether this once everyone uses the screen."""
        self._live.listen(self._count_again)

    @property
    def claims(self) -> dict[str, int]:
        screen = self._screen
        several = len(screen.roster.people) > 1
        return claimed(screen.stage, screen.match.game, screen.match.seats) if several else {}

    @property
    def would_help(self) -> bool:
        """Whether people are queueing for a secret choice, and none has a device of their own."""
        turn, queue = self._screen.table.turn, set(self._live.people) & set(self._live.awaited)
        offers = self._offers(turn.seat) if turn and len(queue) > 1 and not self.claims else ()
        return any(offer.secret for offer in offers)

    def due(self) -> list[int]:
        """The seats whose move is to come from their own device."""
        turn = self._screen.table.turn
        if turn and turn.draft.can_undo:  # that turn is finished first
            return []
        phones = [s for s in self._live.on_phones if any(one.secret for one in self._offers(s))]
        return sorted([*phones, *self._due_by_keys()])

    def _due_by_keys(self) -> list[int]:
        return [] if self._in_turns else list(filter(self._offers, self.claims.values()))

    def _offers(self, seat: int) -> Sequence[Offer]:
        return self._table.offers(seat) if seat in self._live.awaited else ()

    def take(self, intent: Intent) -> bool:
        """True for a press of someone's own keys. One that is early or late must move no focus."""
        screen, seat = self._screen, self.claims.get(intent.holder)
        if seat is not None and self._table.ahead():
            return self._press_turn_key(seat, intent)
        if seat is None or intent.slot is None or screen.chance.open:
            return False
        if seat not in self._open():
            turn = screen.table.turn
            others_turn = turn and turn.seat != seat
            return not (screen.playback.outcome or turn) or bool(
                others_turn and screen.stage.guarding
            )
        for offer in self._offers(seat)[intent.slot :][:1]:
            self._choose(seat, offer)
        return True

    def update(self, seconds: float) -> bool:
        self._in_turns &= any(map(self._offers, self.claims.values()))
        due, shown = self.due(), self.count
        self._refusal = self._refusal if due else None
        for seat in self._live.held.difference(due):
            self._live.hold(seat, ())
        all_ready = due and self._screen.playback.ready.issuperset(due)
        self._left = self._left - seconds if all_ready else COUNTDOWN
        if self._left <= 0:
            self._live.release()
        return shown != self.count

    def prompt(self) -> Prompt | None:
        if not (self.due() and (prompt := self._table.offering())):
            return None
        ready = self._screen.playback.ready
        waiting = [self._screen.roster.name(seat) for seat in self.due() if seat not in ready]
        by_keys = self._due_by_keys()
        if waiting and not by_keys:
            prompt.title = _("{who}: choose on your phone").format(who=all_of(waiting))
        elif 0 < len(waiting) < len(self.claims) + len(self._live.on_phones):
            prompt.hint = _("Still to choose: {who}.").format(who=all_of(waiting))
        if count := self.count:
            more = set(self._live.people).intersection(self._live.awaited) - ready
            title = _("Last chance to change: {n}") if more else _("Everyone is ready: {n}")
            prompt.title = title.format(n=count)
            prompt.hint = _("Slipped? Press the right one now.")
        if by_keys:
            turns = Button(name="turns", label=_("Take turns"), press=self._take_turns)
            turns.interrupts = True
            prompt.controls.insert(0, turns)
        prompt.alarm = explain(self._refusal, self._screen.roster.names) if self._refusal else ""
        return prompt

    def draw(self, canvas: Canvas) -> None:
        """Each person's keys: on what they choose, or else over their mat."""
        screen, open_to = self._screen, self._open()
        seats = mats.boxes(canvas, len(screen.match.seats))
        for device, seat in self.claims.items():
            self._draw_turn_keys(canvas, seats[seat], self._table.turn_keys(seat), device)
            offers = self._offers(seat) if seat in open_to else []
            for slot, (offer, cap) in enumerate(
                zip(offers, screen.stage.devices.slot_caps(device), strict=False)
            ):
                over = complex(*seats[seat].midtop) + 36 * (slot - 2) - 40j
                if offer.picture:
                    offer.picture(canvas, over - 31j)
                if offer.moves:
                    at = over if offer.at is None else screen.table.camera.to_screen(offer.at)
                    focus.draw_cap(canvas, cap, at, 20)

    def _press_turn_key(self, seat: int, intent: Intent) -> bool:
        """Nothing from a person's own device may reach the focus, which can be another's."""
        for slot, key in enumerate(self._table.turn_keys(seat)):
            if slot == intent.slot or (key.main and isinstance(intent, Confirm)):
                key.press()
        return not isinstance(intent, Back | Zoom)

    def _draw_turn_keys(
        self, canvas: Canvas, mat: FRect, keys: Sequence[TurnKey], device: str
    ) -> None:
        if keys:
            canvas.panel(strip := FRect(mat.left, mat.top - 27, mat.width, 28), PAPER, 14, lift=1)
            caps = self._screen.stage.devices.slot_caps(device)
            for slot, (key, cap) in enumerate(zip(keys, caps, strict=True)):
                at = complex(strip.left + strip.width * (slot + 0.5) / len(caps), strip.centery)
                focus.draw_cap(canvas, cap, at - 12, 16)
                canvas.stamp(icon(canvas.px(17), key.icon, INK), at + 13)

    @property
    def count(self) -> int:
        """The seconds until held moves are made, or 0 while somebody has still to choose."""
        return math.ceil(self._left) if self._left < COUNTDOWN else 0

    def _count_again(self) -> None:
        self._left = COUNTDOWN

    def _take_turns(self) -> None:
        self._in_turns = True

    def _open(self) -> list[int]:
        """Not before the table has shown what there is to choose from."""
        due = self.due()
        return due if due and self._table.offering() else []

    def _choose(self, seat: int, offer: Offer) -> None:
        self._refusal, self._left = None, COUNTDOWN
        try:
            if offer.secret:
                self._live.hold(seat, offer.moves)
                self._screen.stage.sound("ready")
            else:
                self._live.submit(seat, offer.moves)
        except Illegal as refusal:
            self._refusal = refusal
