"""What passes between the server's thread and the program's."""

from collections import deque
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

FINAL = 4000
"""The code with which a socket is closed when the phone is not to come back by itself."""
_Share = Annotated[float, Meta(ge=-2, le=2)]


class Message(Struct):
    """A press of the button called `do`, or a finger on the pad: "aim", "drop" or "cancel"."""

    do: str
    version: int = -1
    """That of the page on which it was done."""
    name: str = ""
    """What is typed in the page's field."""
    x: _Share = 0
    y: _Share = 0


class Link:
    """One phone's open socket."""

    def __init__(self, token: str, language: str, nudge: Callable[[], None]) -> None:
        self.token, self.language, self._nudge = token, language, nudge
        self.inbox: deque[Message] = deque(maxlen=16)
        self.latest = "{}"
        self.open, self.ended = True, False

    def send(self, text: str, last: bool = False) -> None:
        if last or text != self.latest:
            self.latest, self.ended = text, last
            self._nudge()
