"""Where thinking happens. A thread would stretch frames, so it is another process."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def spawn(count: int) -> Executor:
    """Worker processes that end with this one, however it ends."""
    import multiprocessing  # slow to import, and most commands need none
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _set_up_worker)
    try:
        with _interrupts_held():
            for _ in range(count):  # each starts a process
                pool.submit(int)
    except KeyboardInterrupt:  # nobody else has the pool yet, and the program would wait for it
        stop(pool)
        raise
    return pool


def stop(pool: Executor) -> None:
    """End the program's workers at once, whatever they are doing."""
    import multiprocessing

    for process in multiprocessing.active_children():
        process.kill()
    pool.shutdown()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """A process that starts meanwhile never hears Ctrl+C, not even while it loads."""
    if sys.platform == "win32":
        ignore = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)
        ignore(True)
        release = partial(ignore, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        release = partial(signal.pthread_sigmask, signal.SIG_SETMASK, before)
    try:
        yield
    finally:
        release()


def _set_up_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer

    def follow_parent() -> None:
        import multiprocessing

        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


class Worker(Executor):
    """One process, which can be stopped in the middle of a job. Another then takes over."""

    def __init__(self) -> None:
        self._running: tuple[Executor, Future[int]] | None = None

    def start(self) -> Executor:
        if not self._running:
            pool = spawn(1)
            self._running = pool, pool.submit(os.getpid)
        return self._running[0]

    def submit(
        self, fn: Callable[Arguments, Answer], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Answer]:
        return self.start().submit(fn, *args, **kwargs)

    def interrupt(self) -> None:
        if self._running and (pid := self._running[1]).done() and not pid.exception():
            with suppress(OSError):
                os.kill(pid.result(), signal.SIGTERM)
            self.shutdown(wait=False)
            self.start()

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if self._running:
            self._running[0].shutdown(wait, cancel_futures=cancel_futures)
        self._running = None


class NoWorker(Executor):
    """An executor that never answers, for a picture that has no room for routes and counts."""

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        return Future()


class InlineExecutor(Executor):
    """An executor that works on the spot, for scenes that run off screen."""

    def submit(
        self, fn: Callable[Arguments, Answer], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Answer]:
        future: Future[Answer] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class Job(Generic[Answer]):
    """One piece of work for a worker. If that has died, it is done here and play goes on."""

    def __init__(self, worker: Executor, work: Callable[[], Answer]) -> None:
        self._worker, self._work = worker, work
        try:
            self._future = worker.submit(work)
        except BrokenExecutor:
            self._future = InlineExecutor().submit(work)

    @property
    def done(self) -> bool:
        return self._future.done()

    def cancel(self) -> None:
        if not (self._future.cancel() or self.done) and isinstance(self._worker, Worker):
            self._worker.interrupt()

    def answer(self) -> Answer:
        try:
            return self._future.result()
        except BrokenExecutor:
            return self._work()
