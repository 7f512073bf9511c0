"""Where thinking happens. A thread would stretch frames, so it is another process."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from typing import Generic, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def spawn(count: int) -> ProcessPoolExecutor:
    """Worker processes that end with this one, however it ends."""
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=follow_parent, daemon=True).start()


class AtOnce(Executor):
    """Thinks on the spot, for scenes that run off screen."""

    def submit(
        self, fn: Callable[Arguments, Answer], /, *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Future[Answer]:
        future: Future[Answer] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


class Errand(Generic[Answer]):
    """One piece of thinking. If the worker has died, it is done here and play goes on."""

    def __init__(self, worker: Executor, work: Callable[[], Answer]) -> None:
        self._work = work
        try:
            self._future = worker.submit(work)
        except BrokenExecutor:
            self._future = AtOnce().submit(work)

    @property
    def done(self) -> bool:
        return self._future.done()

    def answer(self) -> Answer:
        try:
            return self._future.result()
        except BrokenExecutor:
            return self._work()
