"""A seat's name and player, as set-up and the pause menu both edit them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from games.contract import AnyGame
from games.match import HUMAN, Seat
from games.players import computer_players
from sprites import pieces
from sprites.palette import INK, PAINTS
from worm_race.engine.canvas import Canvas
from worm_race.engine.hand import Hand
from worm_race.engine.widgets import BUTTON_HEIGHT, Button, Field, choice
from worm_race.words.phrases import printable, typed_into
from worm_race.words.seats import LONGEST_NAME, player_name

Change = Callable[[Seat], None]


def name_field(hand: Hand, number: int, seat: Seat, blank: str, change: Change) -> Field:
    shown = printable(seat.name, LONGEST_NAME)

    def type(text: str) -> None:
        change(replace(seat, name=typed_into(shown, text)[:LONGEST_NAME]))

    return Field(
        name=f"name {number}",
        box=FRect(0, 0, 270, BUTTON_HEIGHT),
        text=shown,
        blank=blank,
        editing=hand.editing == f"name {number}",
        type=type,
    )


def player_buttons(game: AnyGame, number: int, seat: Seat, change: Change) -> list[Button]:
    now = seat.player if seat.player in computer_players(game) else HUMAN
    return [
        choice(
            f"{player} {number}",
            player_name(player),
            player == now,
            partial(change, replace(seat, player=player)),
        )
        for player in [HUMAN, *game.players]
    ]


def paint_bead(colour: str, chosen: bool, canvas: Canvas, at: complex, hot: bool) -> None:
    if chosen:
        canvas.ring(at, 27, INK)
    size = 40 if chosen else 34 if hot else 28
    canvas.stamp(pieces.bead(canvas.px(size), PAINTS[colour]), at, 1 if chosen or hot else 0.6)
