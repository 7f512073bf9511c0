"""One line of text while it is edited."""

import re
import unicodedata
from typing import NamedTuple

from worm_race.engine import intents
from worm_race.engine.intents import Span


class EditedText(NamedTuple):
    """A text with a caret. What lies between the caret and the anchor is selected."""

    text: str
    anchor: int
    caret: int

    @property
    def ends(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.ends)]

    def edited(self, edit: intents.Edit, longest: int) -> "EditedText":
        match edit:
            case intents.Type(text) if clean := _one_line(text):
                return self.with_text(clean, longest)
            case intents.SelectAll():
                return EditedText(self.text, 0, len(self.text))
            case intents.Copy(erase=True) | intents.MoveCaret(erase=True) if self.selected:
                return self.with_text("", longest)
            case intents.MoveCaret(way, span, erase=True):
                return self._replace(caret=self._reach(way, span)).with_text("", longest)
            case intents.MoveCaret(way, span, select=True):
                return self._replace(caret=self._reach(way, span))
            case intents.MoveCaret(way, span):
                collapses = self.selected and span is Span.LETTER
                caret = self.ends[way > 0] if collapses else self._reach(way, span)
                return EditedText(self.text, caret, caret)
        return self

    def with_text(self, typed: str, longest: int) -> "EditedText":
        """What does not fit is cut from the new text, never from the old."""
        start, end = self.ends
        before, after = self.text[:start], self.text[end:]
        before = unicodedata.normalize("NFC", before + typed)[: longest - len(after)]
        return EditedText(before + after, len(before), len(before))

    def _reach(self, way: int, span: Span) -> int:
        ahead = self.text[self.caret :] if way > 0 else self.text[: self.caret][::-1]
        pattern = {Span.LETTER: ".?", Span.WORD: r"\W*\w*", Span.LINE: ".*"}[span]
        return self.caret + way * len(re.findall(pattern, ahead)[0])


def _one_line(text: str) -> str:
    return "".join(filter(str.isprintable, re.sub(r"\s+", " ", text)))
