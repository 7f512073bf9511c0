"""A person's turn: keeping a card, or walking."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from games.bugs.bug import Bug, Card, Part
from games.bugs.moves import Done, Keep, Play, Step
from games.bugs.race import Phase, Runner, View
from games.bugs.walking import order_matters, playing, results, walked
from games.contract import Move
from games.live import LiveDraft
from sprites.bugs import FOOT
from worm_race.engine.geometry import box_at
from worm_race.engine.targets import Target
from worm_race.table.tabletop import Tabletop
from worm_race.table.turn import Gesture, Turn
from worm_race.tables.bugs.choices import STEPS, hands_are_secret
from worm_race.tables.bugs.figures import Figure
from worm_race.tables.bugs.grips import Grip
from worm_race.tables.bugs.help import HELP, PREVIEWS
from worm_race.tables.bugs.layout import Track
from worm_race.tables.bugs.rows import Lying, row
from worm_race.tables.bugs.walker import Walker
from worm_race.words import _


class BugTurn(Turn[View]):
    """A seat's choice of a card, or its walk."""

    def __init__(
        self, table: Tabletop[View, object], draft: LiveDraft[View], figure: Figure, walker: Walker
    ) -> None:
        super().__init__(table, draft)
        self.figure, self._settings = figure, table.stage.settings
        self.drafting = self.playback.view.race.phase is Phase.DRAFT
        self.curtained = self.drafting and hands_are_secret(self.roster) and not self.remote
        self._grips = [Grip(self, walker, part) for part in Part]

    @property
    def view(self) -> View:
        return self.draft.view

    @property
    def runner(self) -> Runner:
        return self.view.race.runners[self.seat]

    @property
    def by_hand(self) -> bool:
        return not (self.drafting or self.remote) and self.other_way == "automatic"

    @property
    def other_way(self) -> str:
        """The way of walking that the seat could switch to."""
        return "automatic" if self.roster.look(STEPS, self.seat) == "hand" else "hand"

    @property
    def track(self) -> Track:
        """Walking by hand, the cards are held beside the bug."""
        track = self.figure.track
        return track.holding(self.runner.start) if self.by_hand else track

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards to choose from, from the left."""
        return tuple(lying.card for lying in self.choosable if lying.card)

    @property
    def choosable(self) -> list[Lying]:
        lying = row(self.track, self.runner, self.view.hand)
        return [one for one in lying if one.choosable]

    @property
    def stepping(self) -> bool:
        """Whether a leg waits to be stepped by hand."""
        return self.by_hand and not all(map(self.runner.bug.snag, self.runner.owed))

    @property
    def order_matters(self) -> bool:
        return order_matters(self.runner, self.cards)

    @property
    def previews(self) -> bool:
        """Whether the person has the table work the cards out."""
        chosen = HELP.chosen(self._settings, self.roster.person(self.seat))
        return self.roster.teaching or chosen == PREVIEWS

    @property
    def previewed(self) -> Card | None:
        """The card that is pointed at, if what it would do is to be shown."""
        hot = self.hot if self.previews and not self.stepping else ""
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
        track, stepping, previews = self.track, self.stepping, self.previews
        cards = [
            Target(
                name=f"card {number}",
                box=self.camera.box_on_screen(track.card_box(lying.at)),
                press=partial(self.choose, card),
                shortcut=str(number),
                refused=stepping,
                previewed=previews,
                guarded=True,
            )
            for number, (card, lying) in enumerate(zip(self.cards, self.choosable, strict=True), 1)
        ]
        if not self.by_hand:
            return cards
        notches = [self._notch(leg) for leg in self.runner.free_parts if leg is not Part.BODY]
        return [*cards, *notches, *(grip.target() for grip in self._grips)]

    def _notch(self, leg: Part) -> Target:
        """The ringed one that a lit leg would step to."""
        spot = self.figure.track.place(leg, self.runner.bug.at[leg] + 1)
        box = self.camera.box_on_screen(box_at(spot, 3 * FOOT, 3 * FOOT))
        step = partial(self.attempt, Step(self.seat, leg))
        return Target(name=f"notch {leg.name.lower()}", box=box, press=step, ground=True)

    def attempt(self, *moves: Move) -> bool:
        """Without a pointer, the focus goes on to whatever is to step next."""
        taken = super().attempt(*moves)
        if taken and self.by_hand and self.input.pointer is None:
            due = self.runner.free_parts
            self.input.choose_focus(due[0].name.lower() if due else "")
        return taken

    def gesture(self, moves: Sequence[Move]) -> Gesture | None:
        for card in self.cards:
            made = [Keep(self.seat, card)] if self.drafting else self._playing(card)
            if made == list(moves[: len(made)]):
                return replace(self._at_card(card), clears=isinstance(made[-1], Keep | Done))
        match moves:
            case [Step(self.seat, part), *_] if self.by_hand:
                leg, body = _("Hint: step the ringed leg"), _("Hint: step the body")
                notch = self.figure.track.place(part, self.runner.bug.at[part] + 1)
                says = body if part is Part.BODY else leg
                return Gesture(part.name.lower(), [notch], 0.45, says=says)
            case [Done(self.seat), *_] if self.by_hand:
                return Gesture("done anyway" if self.body_forgotten else "done", clears=True)
        return None

    def pointer(self, moves: Sequence[Move]) -> Gesture | None:
        """Walking by itself, a bug may take its steps in another order."""
        plays = [move.card for move in moves if isinstance(move, Play)]
        if self.drafting or (self.by_hand and (self.stepping or not plays)):
            found = self.gesture(moves)
            return found and replace(found, path=())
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

    def choose(self, card: Card) -> None:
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
