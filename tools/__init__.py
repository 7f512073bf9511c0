"""Tools that players never run. They stay out of the installed packages."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
