"""Every word that the program says, through gettext. No pygame, so commands can use it too."""

import gettext
import io
from pathlib import Path

LANGUAGES = ("en", "es", "ru")

_translations = gettext.NullTranslations()


def use_language(code: str, folder: Path = Path(__file__).parent) -> bool:
    """Speak the language of `CODE.po` from now on. False, and English, if there is no such file."""
    global _translations
    _translations = gettext.NullTranslations()
    path = folder / f"{code}.po"
    if not path.is_file():
        return code == "en"
    import polib  # English does without it

    catalogue = polib.pofile(str(path), encoding="utf-8")
    _translations = gettext.GNUTranslations(io.BytesIO(catalogue.to_binary()))
    return True


def _(text: str) -> str:
    return _translations.gettext(text)


def ngettext(one: str, many: str, count: int) -> str:
    return _translations.ngettext(one, many, count)


def N_(text: str) -> str:  # noqa: N802 - the name that gettext's tools look for
    """Marks text that is translated later, when it is shown."""
    return text
