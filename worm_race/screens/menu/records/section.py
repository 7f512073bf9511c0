"""A part of a page of the records: a heading, and a few of a list at a time."""

from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from sprites.icons import icon
from sprites.palette import FELT, SAND, SOFT_INK
from worm_race.engine.canvas import CENTRE, RIGHT, Canvas, Style
from worm_race.engine.geometry import box_at
from worm_race.engine.widgets import Token

Item = TypeVar("Item")
HEADING = 48


class Section:
    """A box on a page. Where its list is longer than its room, a button goes round the list."""

    def __init__(self, name: str, room: int) -> None:
        self._name, self.room = name, room
        self.box = FRect()
        self.page = 0

    @property
    def body(self) -> FRect:
        return FRect(self.box.left, self.box.top + HEADING, self.box.w, self.box.h - HEADING)

    def shown(self, items: Sequence[Item]) -> list[tuple[int, Item]]:
        """Each with its number from 1."""
        first = self.page % self._pages(len(items)) * self.room
        return list(enumerate(items[first : first + self.room], first + 1))

    def columns(self) -> list[FRect]:
        body, pitch = self.body, self.box.width / self.room
        return [FRect(body.left + pitch * n, body.top, pitch, body.h) for n in range(self.room)]

    def more(self, count: int) -> list[Token]:
        if count <= self.room:
            return []
        box = box_at(complex(*self.box.topright) - 30 + 22j, 60, 44)
        turn = partial(setattr, self, "page", self.page + 1)
        return [Token(name=f"more {self._name}", sign="next", press=turn, box=box)]

    def draw_heading(self, canvas: Canvas, sign: str, title: str, count: int = 0) -> None:
        at, end = complex(*self.box.topleft) + 24j, self.box.right
        if (pages := self._pages(count)) > 1:
            place, style = f"{self.page % pages + 1} / {pages}", Style(16, SOFT_INK)
            end -= 80 + canvas.text(place, complex(end - 70, at.imag), style, RIGHT)
        canvas.stamp(icon(canvas.px(26), sign, FELT), at + 14)
        left = at.real + 36
        left += canvas.text(title, at + 36, Style(22, FELT, bold=True), room=end - left) + 12
        if left < end:
            canvas.block(FRect(left, at.imag, end - left, 2), SAND)

    def draw_invitation(self, canvas: Canvas, words: str, indent: float = 0) -> None:
        """In place of what it does not have yet."""
        body = self.body
        canvas.panel(body.inflate(0, -6), SAND, 16, opacity=0.55)
        room = FRect(body.left + indent, body.top, body.width - indent, body.height)
        canvas.paragraph(words, room.inflate(-36, -14), Style(19, SOFT_INK), CENTRE)

    def _pages(self, count: int) -> int:
        return max(1, -(-count // self.room))
