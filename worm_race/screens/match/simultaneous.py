"""People with devices of their own, choosing at the same time."""

import math
from collections.abc import Sequence

from games.contract import Move
from games.faults import Illegal
from worm_race.engine import focus
from worm_race.engine.canvas import Canvas
from worm_race.engine.intents import Intent
from worm_race.engine.widgets import Button
from worm_race.screens.dialogs.devices import claimed
from worm_race.table import seat_cards
from worm_race.table.prompt import Prompt
from worm_race.table.screen import TableScreen
from worm_race.table.tabletop import Offer
from worm_race.words import _
from worm_race.words.faults import explain
from worm_race.words.phrases import all_of

COUNTDOWN = 3  # seconds


class SimultaneousInput:
    """They go first. People without a device then take their turns at the screen."""

    def __init__(self, screen: TableScreen) -> None:
        self._screen = screen
        self._held: dict[int, Sequence[Move]] = {}
        """Secret choices, which can still be changed."""
        self._left = float(COUNTDOWN)
        self._refusal: Illegal | None = None
        self._in_turns = False
        """Whether this once everyone uses the screen."""

    @property
    def claims(self) -> dict[str, int]:
        screen = self._screen
        several = len(screen.roster.people) > 1
        return claimed(screen.stage, screen.match.game, screen.match.seats) if several else {}

    def due(self) -> list[int]:
        """The seats whose move is to come from their own device."""
        return [] if self._in_turns else self._offered()

    def _offered(self) -> list[int]:
        screen = self._screen
        drafting = screen.flow.draft and screen.flow.draft.can_undo  # that turn is finished first
        seats = [s for s in self.claims.values() if s in screen.match.actors and not drafting]
        return sorted(seat for seat in seats if screen.table.offers(seat))

    def take(self, intent: Intent) -> bool:
        """True for a press of someone's own keys. One that is early or late must move no focus."""
        screen, seat = self._screen, self.claims.get(intent.holder)
        if seat is None or intent.slot is None:
            return False
        if seat not in self._open():
            turn = screen.table.turn
            others_turn = turn and turn.seat != seat
            return not (screen.flow.outcome or turn) or bool(others_turn and screen.stage.guarding)
        for offer in screen.table.offers(seat)[intent.slot :][:1]:
            self._choose(seat, offer)
        return True

    def update(self, seconds: float) -> bool:
        self._in_turns &= any(
            self._screen.table.offers(seat)
            for seat in self.claims.values()
            if seat in self._screen.match.actors
        )
        due, shown = self.due(), self._count
        self._refusal = self._refusal if due else None
        self._held = {seat: moves for seat, moves in self._held.items() if seat in due}
        self._left = self._left - seconds if due and set(due) == set(self._held) else COUNTDOWN
        if self._left <= 0:
            self._screen.flow.impose([move for seat in due for move in self._held.pop(seat)])
        self._screen.table.ready = set(self._held)
        return shown != self._count

    def prompt(self) -> Prompt | None:
        if not self._open():
            return None
        prompt = self._screen.table.offering()
        waiting = [self._screen.roster.name(seat) for seat in self.due() if seat not in self._held]
        if 0 < len(waiting) < len(self.claims):
            prompt.hint = _("Still to choose: {who}.").format(who=all_of(waiting))
        if count := self._count:
            prompt.title = _("Everyone is ready: {n}").format(n=count)
            prompt.hint = _("Slipped? Press the right one now.")
        prompt.controls.insert(
            0, Button(name="turns", label=_("Take turns"), press=self._take_turns, interrupts=True)
        )
        prompt.alarm = explain(self._refusal, self._screen.roster.names) if self._refusal else ""
        return prompt

    def draw(self, canvas: Canvas) -> None:
        """Each person's keys: on what they choose, or else under their card."""
        screen, open_to = self._screen, self._open()
        cards = seat_cards.card_boxes(canvas, len(screen.match.seats))
        for device, seat in self.claims.items():
            offers = screen.table.offers(seat) if seat in open_to else []
            for slot, (offer, cap) in enumerate(
                zip(offers, screen.stage.devices.slot_caps(device), strict=False)
            ):
                under = complex(*cards[seat].midbottom) + 34 * (slot - 2) + 44j
                if offer.picture:
                    offer.picture(canvas, under + 31j)
                if offer.moves:
                    at = under if offer.at is None else screen.table.camera.to_screen(offer.at)
                    focus.draw_cap(canvas, cap, at, 20)

    @property
    def _count(self) -> int:
        return math.ceil(self._left) if self._left < COUNTDOWN else 0

    def _take_turns(self) -> None:
        self._in_turns = True

    def _open(self) -> list[int]:
        """Not before the table has shown what there is to choose from."""
        return self.due() if self._screen.table.caught_up() else []

    def _choose(self, seat: int, offer: Offer) -> None:
        screen, self._refusal, self._left = self._screen, None, COUNTDOWN
        if not offer.moves:
            return
        try:
            screen.match.judge(screen.match.state, offer.moves[0])
        except Illegal as refusal:
            self._refusal = refusal
            return
        if offer.secret:
            self._held[seat] = offer.moves
            screen.stage.sound("ready")
        else:
            screen.flow.impose(offer.moves)
        screen.flow.has_moved = True
