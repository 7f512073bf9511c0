"""Every word that the program says, through gettext. No pygame, so commands can use it too."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = {"en": "English", "es": "Español", "ru": "Русский"}

_translations = gettext.NullTranslations()
_for_now: ContextVar[gettext.NullTranslations | None] = ContextVar("language", default=None)


def language() -> str:
    return (_for_now.get() or _translations).info().get("language", "en")


def use_language(code: str) -> bool:
    """Speak that language from now on. False, and English, if it is not one of ours."""
    global _translations
    _translations = _catalogue(code if code in LANGUAGES else "en")
    return code in LANGUAGES


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """One of our languages, for a while and in this thread alone."""
    token = _for_now.set(_catalogue(code))
    try:
        yield
    finally:
        _for_now.reset(token)


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    # Compiled, since reading its `.po` would add a fifth to the start.
    with Path(__file__).with_name(f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def _(text: str) -> str:
    return (_for_now.get() or _translations).gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return (_for_now.get() or _translations).ngettext(one, many, count)


def N_(text: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Marks text that is translated later, when it is shown."""
    return text


def NN_(one: str, many: str) -> tuple[str, str]:  # noqa: N802 - to go with `N_`
    """Marks a singular and a plural, which `ngettext` chooses between later."""
    return one, many
