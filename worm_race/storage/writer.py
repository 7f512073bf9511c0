"""Writing in the background, since a disk can take longer than a frame."""

import threading
from collections.abc import Callable
from pathlib import Path

Write = Callable[[], None]
_DELAY = 0.02  # seconds, so that a frame's moves are one write, and that frame is not held up by it


class BackgroundWriter:
    """A thread that writes the newest version of each file, and keeps one that fails."""

    def __init__(self) -> None:
        self.trouble: Exception | None = None
        """Why something is not on the disk."""
        self.requests = 0
        """How many writes have been asked for."""
        self._lock = threading.Lock()
        self._due: dict[Path, Write] = {}
        self._failed: dict[Path, Write] = {}
        self._thread: threading.Thread | None = None
        self._awaited = threading.Event()

    @property
    def idle(self) -> bool:
        return not self._thread

    def write(self, path: Path, job: Write) -> None:
        with self._lock:
            self._due[path] = job
            self.requests += 1
        self.retry()

    def retry(self) -> None:
        with self._lock:
            self._due, self._failed = self._failed | self._due, {}
            if self._due and not self._thread:
                self._thread = threading.Thread(target=self._work, daemon=True)
                self._thread.start()

    def finish(self, seconds: float) -> Exception | None:
        """Wait until all has been tried, but not for ever. Returns why something is not saved."""
        self.retry()
        if thread := self._thread:
            self._awaited.set()
            thread.join(seconds)
            self._awaited.clear()
        return self.trouble or (TimeoutError() if thread and thread.is_alive() else None)

    def _work(self) -> None:
        self._awaited.wait(_DELAY)
        while next_job := self._take():
            path, job = next_job
            try:
                job()
            except Exception as error:  # whatever it is, the player must hear of it
                with self._lock:
                    self._failed[path], self.trouble = job, error

    def _take(self) -> tuple[Path, Write] | None:
        with self._lock:
            if self._due:
                path = next(iter(self._due))
                self._failed.pop(path, None)  # or a retry could write it over this newer one
                return path, self._due.pop(path)
            self._thread = None
            self.trouble = self.trouble if self._failed else None
            return None
