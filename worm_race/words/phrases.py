"""Small pieces of language."""

import unicodedata
from collections.abc import Iterable
from datetime import datetime

from worm_race.words import _, ngettext


def printable(text: str, most: int | None = None) -> str:
    """Users' text, made safe for a screen or a terminal, and cut to `most` characters."""
    if most and len(text) > most:
        text = text[: most - 1] + "…"
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def name_key(name: str) -> str:
    """What two names share if they differ only in case, spacing or how accents are stored."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    return " ".join(folded.split())


def all_of(items: Iterable[object]) -> str:
    return _listed(items, _("{some} and {last}"))


def one_of(items: Iterable[object]) -> str:
    return _listed(items, _("{some} or {last}"))


def steps_to_go(steps: int) -> str:
    return ngettext("{n} step to go", "{n} steps to go", steps).format(n=steps)


def points(count: int) -> str:
    return ngettext("{n} point", "{n} points", count).format(n=count)


def day(date: datetime) -> str:
    """English has the year first, since its countries differ on the order of the rest."""
    year, month, number = date.astimezone().date().isoformat().split("-")
    return _("{year}-{month}-{day}").format(year=year, month=month, day=number)


def with_tenths(number: float) -> str:
    whole, tenths = f"{number:.1f}".split(".")
    return _("{whole}.{tenths}").format(whole=whole, tenths=tenths)


def _listed(items: Iterable[object], pattern: str) -> str:
    *some, last = map(str, items)
    return pattern.format(some=", ".join(some), last=last) if some else last
