"""What the commands need of the system: pygame, and the user's language."""

import os
import re
import sys

from worm_race.failure import Failure
from worm_race.words import LANGUAGES, _


def import_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    if not getattr(pygame, "IS_CE", False):
        repair = "pip uninstall -y pygame pygame-ce; pip install pygame-ce"
        wrong = _("Plain pygame is installed over pygame-ce. Repair it with: {repair}")
        raise Failure(wrong.format(repair=repair))


def system_language() -> str:
    """The first of ours that the user prefers, or else English."""
    variables = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    names = next(filter(None, variables), "").split(":")
    if names == [""] and sys.platform in ("win32", "darwin"):
        import_pygame()
        from pygame.system import get_pref_locales  # `locale` knows only the regional format

        names = [one["language"] for one in get_pref_locales()]
    codes = (re.split(r"[-_.@]", name.lower())[0] for name in names)
    return next((code for code in codes if code in LANGUAGES), "en")
