"""The row of controls under something that plays step by step."""

from collections.abc import Sequence
from functools import partial
from typing import Protocol

from pygame import FRect

from sprites.palette import BEECH
from worm_race.engine.canvas import LEFT, RIGHT, Canvas
from worm_race.engine.slider import slider
from worm_race.engine.widgets import Button, Widget, place_row, player_button

_PACES = {1.0: "1×", 2.0: "2×", 4.0: "4×", 0.5: "½×"}


class Paced(Protocol):
    """Whatever plays at one of the paces."""

    pace: float


class Player(Paced, Protocol):
    """A scene that plays its steps, from 0 to `last`, and now shows the one at `index`."""

    playing: bool

    @property
    def index(self) -> int: ...

    @property
    def last(self) -> int: ...

    def go_to(self, index: int, /) -> None: ...

    def step(self) -> None:
        """Play the next step, and stop."""

    def toggle(self) -> None:
        """Play, or pause."""


def player_row(canvas: Canvas, player: Player, y: float, others: Sequence[Button]) -> list[Widget]:
    """Its buttons on the left, the scene's `others` on the right, and a slider between them."""
    toggle = player_button("pause" if player.playing else "play", player.toggle)
    toggle.name, toggle.main = "toggle", True
    pace = Button(name="pace", label=_PACES[player.pace], width=64, guarded=False)
    pace.press = partial(change_pace, player)
    own = [
        player_button("previous", lambda: player.go_to(player.index - 1), arrow=-1),
        toggle,
        player_button("next", player.step, arrow=1),
        pace,
    ]
    for button in [*own, *others]:
        button.colour = BEECH
    start = place_row(canvas, own, complex(12, y), LEFT).right + 12
    end = place_row(canvas, others, complex(canvas.box.right - 12, y), RIGHT, room=640).left - 12
    box = FRect(start, y - 27, end - start, 54)
    return [*own, slider("scrub", box, player.index, player.last, player.go_to), *others]


def change_pace(player: Paced) -> None:
    """To the next of the paces, going round."""
    paces = list(_PACES)
    player.pace = paces[(paces.index(player.pace) + 1) % len(paces)]
