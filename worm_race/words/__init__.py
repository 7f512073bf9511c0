"""Every word that the program says, through gettext. No pygame, so commands can use it too."""

import gettext
from pathlib import Path

LANGUAGES = {"en": "English", "es": "Español", "ru": "Русский"}

_translations = gettext.NullTranslations()


def language() -> str:
    return _translations.info().get("language", "en")


def use_language(code: str) -> bool:
    """Speak that language from now on. False, and English, if it is not one of ours."""
    global _translations
    _translations = gettext.NullTranslations()
    if code in LANGUAGES and code != "en":
        # Compiled, since reading its `.po` would add a fifth to the start.
        with Path(__file__).with_name(f"{code}.mo").open("rb") as file:
            _translations = gettext.GNUTranslations(file)
    return code in LANGUAGES


def _(text: str) -> str:
    return _translations.gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _translations.ngettext(one, many, count)


def N_(text: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Marks text that is translated later, when it is shown."""
    return text
