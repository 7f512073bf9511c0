"""Brings the translations' files up to date with the source and the demos, and compiles them.

Run it from the top of a checkout: python -m tools.messages
"""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

import polib
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from games.catalogue import GAMES
from worm_race.screens.demos import builtin

SOURCE = Path(__file__).parent.parent / "worm_race"
KEYWORDS = {**DEFAULT_KEYWORDS, "NN_": (1, 2)}
PLURALS = {
    "es": "nplurals=2; plural=(n != 1);",
    "ru": "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : "
    "n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
}

Message = tuple[str, ...]
"""One form, or the singular and the plural."""


def messages() -> dict[Message, str]:
    """Each with the first place in which it is said."""
    found: dict[Message, str] = {}
    for place, message in _said():
        found.setdefault(message, place)
    return found


def _said() -> Iterator[tuple[str, Message]]:
    for path, _line, text, *_ in extract_from_dir(SOURCE, keywords=KEYWORDS):
        yield Path(path).as_posix(), (text,) if isinstance(text, str) else tuple(text)
    for game, kind in product(GAMES, [builtin.DEMOS, builtin.PUZZLES]):
        for name, script in builtin.scripts(game, kind).items():
            texts = [script.title, script.rule]
            for step in script.steps:
                texts += [step.say, *([step.aim.task, step.aim.nudge] if step.aim else [])]
            yield from ((f"tables/{game}/{kind}/{name}", (text,)) for text in texts if text)


def update(code: str) -> int:
    """Keeps what is translated, and drops what is no longer said. Returns how many are missing."""
    path = SOURCE / "words" / f"{code}.po"
    old = {one.msgid: one for one in polib.pofile(str(path))} if path.exists() else {}
    new = polib.POFile(wrapwidth=100)
    new.header = "Translated by a language model."
    new.metadata = {
        "Language": code,
        "Content-Type": "text/plain; charset=utf-8",
        "Plural-Forms": PLURALS[code],
    }
    for (text, *plural), place in messages().items():
        entry = old.get(text) or polib.POEntry(msgid=text)
        entry.occurrences = [(place, "")]
        if plural:
            entry.msgid_plural = plural[0]
            entry.msgstr_plural = entry.msgstr_plural or dict.fromkeys(
                range(int(PLURALS[code][9])), ""
            )
        new.append(entry)
    new.save(str(path), newline="\n")
    new.save_as_mofile(str(path.with_suffix(".mo")))
    return len(new.untranslated_entries())


if __name__ == "__main__":
    for language in PLURALS:
        print(f"{language}: {update(language)} messages to translate")
