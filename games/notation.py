"""What the notations of all games have in common."""

import re
import unicodedata

from games.contract import Move
from games.faults import Unreadable, Why


class Plain(Move):
    """A move that is written as its seat and the name of its class."""

    def __str__(self) -> str:
        return f"{self.seat + 1} {type(self).__name__.lower()}"


def tidy(text: str) -> str:
    """A move as people type it, in lower case with single spaces. Refuses all but ASCII."""
    if foreign := re.search(r"[^\x00-\x7f]", text):
        letter = foreign[0]
        code = f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip()
        raise Unreadable(Why.FOREIGN_LETTER, letter=letter, code=code)
    return re.sub(r"[ \t\r\n]+", " ", text).strip(" ").lower()
