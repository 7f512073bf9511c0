"""How a game looks before it is played: at set-up, and as a stage of a cup."""

from collections.abc import Mapping

from pygame import FRect

from sprites import pieces
from sprites.palette import SAND, Paint
from worm_race.engine.canvas import Canvas
from worm_race.words import ngettext

Chosen = Mapping[str, object]
"""A match's options and look together, and for a character its seat's look too."""


class Pictures:
    """A game's small pictures. These plain ones serve a game that has none of its own."""

    head_start = ""
    """What a head start gives, yet to be translated."""

    def draw_character(self, canvas: Canvas, paint: Paint, chosen: Chosen, at: complex) -> None:
        """About 42 units across."""
        canvas.stamp(pieces.bead(canvas.px(38), paint), at)

    def draw_face(self, canvas: Canvas, paint: Paint, chosen: Chosen) -> None:
        """The character on point 0, from painted pictures alone, for a phone."""
        self.draw_character(canvas, paint, chosen, 0)

    def kinds(self) -> list[Chosen]:
        """Of character, besides colours: each as what it puts in a seat's look."""
        return [{}]

    def kind(self, chosen: Chosen) -> Chosen:
        return {}

    def draw_table(self, canvas: Canvas, chosen: Chosen, box: FRect, about: str = "") -> None:
        """It may be `about` one choice, and then shows that best."""
        canvas.block(box, SAND)

    def caption(self, chosen: Chosen) -> str:
        """What sets such a match apart from the game's others, if anything does."""
        return ""

    def contest(self, chosen: Chosen, seats: int) -> str:
        """The name of what `Game.contest` tells apart."""
        return self.caption(chosen) or ngettext("{n} player", "{n} players", seats).format(n=seats)

    def stages(self) -> list[Chosen]:
        """The kinds of match that a cup may list, besides the values of an open option."""
        return [{}]
