"""Every word that the program says, through gettext. No pygame, so commands can use it too."""

import gettext
import locale
import os
import re
from pathlib import Path

LANGUAGES = {"en": "English", "es": "Español", "ru": "Русский"}
_SYSTEM_NAMES = {"spanish": "es", "russian": "ru"}  # as Windows says them

_translations = gettext.NullTranslations()


def language() -> str:
    return _translations.info().get("language", "en")


def system_language() -> str:
    """English, unless it is another of ours."""
    asked = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        name = next(filter(None, asked), None) or locale.getlocale()[0] or ""
    except ValueError:
        return "en"
    codes = (re.split(r"[-_.@]", one)[0] for one in name.lower().split(":"))
    return next(
        (own for code in codes if (own := _SYSTEM_NAMES.get(code, code)) in LANGUAGES), "en"
    )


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
