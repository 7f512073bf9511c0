"""A person's turn: keeping a card, or walking."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from games.bugs.bug import LEGS, Bug, Card, Part
from games.bugs.moves import Done, Keep, Play, Step
from games.bugs.race import Phase, Runner, View
from games.bugs.walking import order_matters, playing, results, walked
from games.contract import Move
from games.live import LiveDraft
from worm_race.engine.geometry import box_at, clamp
from worm_race.engine.targets import Handle, Target
from worm_race.table.tabletop import Tabletop
from worm_race.table.turn import Gesture, Turn
from worm_race.tables.bugs.cards import Lying, row
from worm_race.tables.bugs.choices import STEPS, hands_are_secret
from worm_race.tables.bugs.figures import FOOT, Figure
from worm_race.tables.bugs.layout import SECTION
from worm_race.words import _


class BugTurn(Turn[View]):
    """A seat's choice of a card, or its walk."""

    def __init__(
        self, table: Tabletop[View, object], draft: LiveDraft[View], figure: Figure
    ) -> None:
        super().__init__(table, draft)
        self.figure = figure
        self.drafting = self.playback.view.race.phase is Phase.DRAFT
        self.curtained = self.drafting and hands_are_secret(self.roster)
        self.dragged: dict[Part, complex] = {}

    @property
    def view(self) -> View:
        return self.draft.view

    @property
    def runner(self) -> Runner:
        return self.view.race.runners[self.seat]

    @property
    def by_hand(self) -> bool:
        return not self.drafting and self.other_way == "automatic"

    @property
    def other_way(self) -> str:
        """The way of walking that the seat could switch to."""
        return "automatic" if self.roster.look(STEPS, self.seat) == "hand" else "hand"

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to choose from, from the left."""
        return tuple(lying.card for lying in self.choosable if lying.card)

    @property
    def choosable(self) -> list[Lying]:
        lying = row(self.figure.track, self.runner, self.view.hand)
        return [one for one in lying if one.choosable]

    @property
    def stepping(self) -> bool:
        """Whether a leg waits to be stepped by hand."""
        return self.by_hand and not all(map(self.runner.bug.snag, self.runner.owed))

    @property
    def order_matters(self) -> bool:
        return order_matters(self.runner, self.cards)

    @property
    def considered(self) -> Card | None:
        hot = self.input.hot
        return next((c for n, c in enumerate(self.cards, 1) if hot == f"card {n}"), None)

    @property
    def start(self) -> Bug:
        """Where one more card would start from: after those that the seat is committed to."""
        if not self.drafting:
            return self.runner.bug.after([self.runner.owed])
        return max(results(self.runner, self.view.hand.kept).values(), key=lambda bug: bug.leg_sum)

    @property
    def body_forgotten(self) -> bool:
        """Whether the body could step, and is all that can."""
        return self.by_hand and not self.stepping and not self.runner.bug.snag(Part.BODY)

    def targets(self) -> list[Target]:
        if self.curtained:
            return []
        on_screen, runner = self.camera.box_on_screen, self.runner
        cards = [
            Target(
                name=f"card {number}",
                box=on_screen(self.figure.track.card_box(lying.at)),
                press=partial(self._choose, card),
                shortcut=str(number),
                refused=self.stepping,
                previewed=True,
                guarded=True,
            )
            for number, (card, lying) in enumerate(zip(self.cards, self.choosable, strict=True), 1)
        ]
        parts = [
            Target(
                name=part.name.lower(),
                box=on_screen(
                    box_at(place, *[2 * FOOT + 10 if part in LEGS else SECTION * 1.4] * 2)
                ),
                press=partial(self.attempt, Step(self.seat, part)),
                handle=_Pull(self, part),
                refused=part not in (*runner.owed, Part.BODY) or bool(runner.bug.snag(part)),
                round=True,
            )
            for part, place in self.figure.places(runner.bug).items()
            if self.by_hand
        ]
        return cards + parts

    def gesture(self, moves: Sequence[Move]) -> Gesture | None:
        for card in self.cards:
            made = [Keep(self.seat, card)] if self.drafting else self._playing(card)
            if made == list(moves[: len(made)]):
                return replace(self._at_card(card), clears=isinstance(made[-1], Keep | Done))
        match moves:
            case [Step(self.seat, part), *_] if self.by_hand:
                leg, body = _("Hint: step the ringed leg"), _("Hint: step the body")
                return Gesture(part.name.lower(), says=body if part is Part.BODY else leg)
            case [Done(self.seat), *_] if self.by_hand:
                return Gesture("done anyway" if self.body_forgotten else "done", clears=True)
        return None

    def pointer(self, moves: Sequence[Move]) -> Gesture | None:
        """Walking by itself, a bug may take its steps in another order."""
        plays = [move.card for move in moves if isinstance(move, Play)]
        if self.drafting or (self.by_hand and (self.stepping or not plays)):
            return self.gesture(moves)
        choice = plays and (self.by_hand or self.order_matters)
        return self._at_card(plays[0]) if choice else Gesture("walk")

    def _at_card(self, card: Card) -> Gesture:
        keep, play = _("Hint: keep the ringed card"), _("Hint: play the ringed card")
        return Gesture(f"card {self.cards.index(card) + 1}", says=keep if self.drafting else play)

    def lift_curtain(self) -> None:
        self.curtained = False

    def switch_walking(self) -> None:
        self.roster.set_look(STEPS, self.seat, self.other_way)
        self.refusal = None

    def walk(self) -> None:
        """Everything that is left, in the order it lies."""
        self.confirm(*walked(self.seat, self.runner, self.cards), Done(self.seat))

    def _choose(self, card: Card) -> None:
        if self.drafting:
            self.confirm(Keep(self.seat, card))
        elif isinstance((moves := self._playing(card))[-1], Done):
            self.confirm(*moves)
        else:
            self.attempt(*moves)

    def _playing(self, card: Card) -> list[Move]:
        return (
            [Play(self.seat, card)]
            if self.by_hand
            else playing(self.seat, self.runner, self.cards, card)
        )


@dataclass(frozen=True)
class _Pull(Handle):
    """The handle of a part, which steps if it is let go further on."""

    turn: BugTurn
    part: Part

    def move(self, at: complex) -> None:
        track = self.turn.figure.track
        home = self.turn.figure.places(self.turn.runner.bug)[self.part]
        pull = (self.turn.camera.to_table(at) - home) / track.forward
        sideways = 0 if self.part is Part.BODY else clamp(pull.imag, -12, 12)
        reach = complex(clamp(pull.real, -8, SECTION * 1.1), sideways)
        self.turn.refusal = None
        self.turn.dragged = {self.part: home + reach * track.forward}

    def cancel(self) -> None:
        self.turn.dragged = {}

    def drop(self) -> None:
        turn = self.turn
        pulled = turn.dragged.pop(self.part) - turn.figure.places(turn.runner.bug)[self.part]
        far_enough = (pulled / turn.figure.track.forward).real > SECTION * 0.3
        if far_enough and turn.attempt(Step(turn.seat, self.part)):
            turn.playback.skip()  # the hand has already carried it there
