"""The one folder in which the program keeps things, and what to tell people about it."""

import platform
import tempfile
import traceback
from contextlib import suppress
from copy import deepcopy
from functools import partial
from pathlib import Path

from games.faults import Fault
from worm_race import __version__
from worm_race.storage.demos import Demos
from worm_race.storage.files import move_into, store, unused
from worm_race.storage.library import NEWER, Library
from worm_race.storage.mistakes import Mistakes
from worm_race.storage.reviews import Reviews
from worm_race.storage.settings import Settings
from worm_race.storage.settings_file import NAME, SettingsFile
from worm_race.storage.stamp import now
from worm_race.storage.writer import BackgroundWriter
from worm_race.words import _
from worm_race.words.faults import Trouble, explain_os_error, explain_trouble
from worm_race.words.phrases import printable

_RETRY, LAST_WAIT, _ANSWER = 3, 10, 10  # seconds
_AHEAD = 2  # files in a frame


class Home:
    """The settings, the library, own demos, and the news about saving them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.news: list[str] = []
        """What people have still to be told."""
        self.settings = Settings()
        self.writer = BackgroundWriter()
        self._warning = ""
        """The last news of saving that fails, until it works again."""
        self._asked_at: int | None = None
        """How many writes there had been when people were last asked whether to lose some."""
        self._retry_in = self._answer_in = 0.0
        self._reported: set[Path] = set()
        self.library = Library(folder, self.writer, self.set_aside)
        self.reviews = Reviews(folder, self.writer, self.library)
        self.demos = Demos(folder, self.writer, self.report)
        self.mistakes = Mistakes(folder, self.writer, self.report)
        self._file = self._read_settings(SettingsFile(folder / NAME))
        self._saved = deepcopy(self.settings)

    def update(self, seconds: float) -> None:
        """Save settings that have changed, and try again what could not be saved."""
        if self.library.current:  # its finish will ask for the records
            self.library.read_ahead(_AHEAD)
        if self.settings != self._saved and (file := self._file):
            self._saved = deepcopy(self.settings)
            self.writer.write(file.path, partial(file.write, self._saved))
        self._retry_in -= seconds
        self._answer_in -= seconds
        if self._asked_at is not None and self._answer_in > 0:  # computers play on meanwhile
            self._asked_at = self.writer.requests
        if (trouble := self.writer.trouble) and self._retry_in <= 0:
            self._retry_in = _RETRY
            self.writer.retry()
        if trouble and not self._warning:
            again = _("You can play on, and saving resumes by itself when it can.")
            self._warn(f"{self._unsaved(trouble)} {again}")
        elif self._warning and self.writer.idle and not trouble:
            self._warn("")
            self._asked_at = None
            self.news.append(_("Saving works again."))

    def finish(self) -> str:
        """Wait for the disk. Returns what is wrong, if anything could not be saved."""
        self.update(0)
        trouble = self.writer.finish(LAST_WAIT)
        return self._unsaved(trouble) if trouble else ""

    def may_quit(self) -> bool:
        """Not if that would lose something that people have not been asked about. Now they are."""
        if (unsaved := self.finish()) and self._asked_at != self.writer.requests:
            self._asked_at, self._answer_in = self.writer.requests, _ANSWER
            self._warn(unsaved + " " + _("Quit again to lose what is not saved."))
            return False
        return True

    def after_error(self, error: Exception) -> str:
        """Save the match and write a log. Returns what to say about both."""
        said = [_("Something went wrong in the program."), self.finish()]
        if (current := self.library.current) and current.on_disk and not said[-1]:
            said.append(_("The match is saved in {path}.").format(path=_shown(current.on_disk)))
        versions = f"worm-race {__version__}, Python {platform.python_version()}"
        text = f"{versions}, {platform.platform()}\n\n{''.join(traceback.format_exception(error))}"
        for folder in (self.folder / "logs", Path(tempfile.gettempdir())):
            with suppress(OSError):
                path = unused(folder / f"worm-race-{now():%Y%m%d-%H%M%S}.log")
                store(path, text.encode("utf-8", "backslashreplace"))
                said.append(_("The details are in {path}.").format(path=_shown(path)))
                break
        return " ".join(filter(None, said))

    def _warn(self, warning: str) -> None:
        """In place of the last warning, and ahead of other news."""
        others = [one for one in self.news if one not in (self._warning, _("Saving works again."))]
        self.news[:], self._warning = [warning, *others] if warning else others, warning

    def _unsaved(self, trouble: Exception) -> str:
        why = explain_os_error(trouble) if isinstance(trouble, OSError) else repr(trouble)
        return _("Can't save in {path}. {reason}").format(path=_shown(self.folder), reason=why)

    def _read_settings(self, file: SettingsFile) -> SettingsFile | None:
        """None if the file must not be written."""
        try:
            self.settings = file.read()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, Fault) as trouble:
            moved = self.set_aside(file.path, trouble)
            self.news[-1] += " " + _("The usual settings are used.")
            return file if moved else None
        return file

    def set_aside(self, path: Path, trouble: Trouble) -> bool:
        """Report a file that does not open. True if it is out of the way."""
        if isinstance(trouble, Fault) and trouble.why in NEWER:
            self.report(path, trouble, _("It may be from a newer version, so it is left alone."))
            return False
        with suppress(OSError):
            if not isinstance(trouble, OSError):
                move_into(path, bin := self.folder / "damaged")
                self._reported.discard(path)
                self.report(path, trouble, _("It is set aside in {path}.").format(path=_shown(bin)))
                return True
        self.report(path, trouble)
        return False

    def report(self, path: Path, trouble: Trouble, more: str = "") -> None:
        """Once for each file."""
        if path not in self._reported:
            self._reported.add(path)
            news = _("Can't open {name}. {reason}")
            reason = f"{explain_trouble(trouble)} {more}".strip()
            self.news.append(news.format(name=_shown(path.name), reason=reason))


def _shown(path: Path | str) -> str:
    return printable(str(path))
