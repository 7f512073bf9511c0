"""A seat's name and player, as set-up and the pause menu both edit them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from pygame import FRect

from games.contract import AnyGame
from games.match import HUMAN, Seat
from games.players import computer_players
from sprites.palette import ALARM, SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.field import Field
from worm_race.engine.stage import Stage
from worm_race.engine.switches import Option
from worm_race.engine.widgets import BUTTON_HEIGHT
from worm_race.words import _
from worm_race.words.phrases import printable
from worm_race.words.seats import LONGEST_NAME, player_name

Change = Callable[[Seat], None]


def name_field(
    stage: Stage, number: int, seat: Seat, blank: str, change: Change, wrong: bool
) -> Field:
    return Field(
        stage=stage,
        name=f"name {number}",
        box=FRect(0, 0, 270, BUTTON_HEIGHT),
        text=printable(seat.name, LONGEST_NAME),
        blank=blank,
        longest=LONGEST_NAME,
        change=lambda name: change(replace(seat, name=name)),
        wrong=wrong,
    )


def draw_advice(canvas: Canvas, dialog: FRect, advice: str, namesakes: Mapping[int, str]) -> None:
    """Under the title. Seats with one name matter more than any advice."""
    style = Style(18, SOFT_INK)
    if namesakes:
        advice = _("More than one player is called {name}. Give each a different name.")
        advice, style = advice.format(name=namesakes[min(namesakes)]), Style(19, ALARM, bold=True)
    canvas.text(advice, complex(*dialog.midtop) + 92j, style, CENTRE, dialog.width - 60)


def player_options(game: AnyGame, number: int, seat: Seat, change: Change) -> list[Option]:
    now = seat.player if seat.player in computer_players(game) else HUMAN
    return [
        Option(
            name=f"{player} {number}",
            sign="person" if player == HUMAN else "robot",
            label=player_name(player),
            chosen=player == now,
            press=partial(change, replace(seat, player=player)),
            sign_size=22,
            letters=18,
        )
        for player in [HUMAN, *game.players]
    ]
