"""Frames with a phone at every seat, and how soon a tap shows. All of it is on 127.0.0.1."""

import cmath
import json
import os
import socket
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from itertools import count
from secrets import token_hex
from threading import Thread
from urllib.parse import urlsplit

import websocket

from tools.benchmark.figure import Figure, afresh
from tools.benchmark.frames import SIZES, as_in_the_program, measure
from tools.benchmark.moments import late_in, with_rerolls
from tools.driver import FRAME, Driver
from worm_race import workers
from worm_race.engine.stage import Stage
from worm_race.engine.window import Window
from worm_race.phones.party import Party
from worm_race.screens.match.screen import MatchScreen

ADDRESS = "127.0.0.1"
_AIMS_A_SECOND, _TAPS = 40, 30  # the first as the page sends them


class _Phone:
    """A client that takes a seat, and reads whatever it is sent."""

    def __init__(self, url: str, seat: int) -> None:
        self.version, self.html, self._socket = -1, "", _connected(url)
        Thread(target=self._read, daemon=True).start()
        while self.version < 0:
            time.sleep(0.01)
        self.send(f"seat {seat + 1}")

    def send(self, do: str, at: complex = 0) -> None:
        message = {"do": do, "version": self.version, "x": at.real, "y": at.imag}
        self._socket.send(json.dumps(message))

    def _read(self) -> None:
        with suppress(OSError, websocket.WebSocketException):
            while text := self._socket.recv():
                if page := json.loads(text):
                    self.version, self.html = page["version"], page["html"]


def _connected(url: str) -> websocket.WebSocket:
    address, cookie = url.replace("http", "ws") + "/socket", f"phone={token_hex(16)}"
    return websocket.create_connection(address, cookie=cookie, http_no_proxy=[ADDRESS])


def _seated(url: str, seats: int) -> list[_Phone]:
    phones = []
    for seat in range(seats):
        phones.append(_Phone(url, seat))
        time.sleep(0.2)
    return phones


def _play(url: str, seats: int, flooded: bool) -> None:
    """Whoever may sweeps the pad to and fro, or rerolls, until the server goes."""
    phones = _seated(url, seats)
    if flooded:
        Thread(target=_flood, args=[url], daemon=True).start()
    with suppress(OSError, websocket.WebSocketException):
        for tick in count():
            for phone in phones:
                if 'id="pad"' in phone.html:
                    phone.send("aim", cmath.rect(0.5, tick / 20))
                elif tick % _AIMS_A_SECOND == 0:
                    phone.send("reroll" if '"reroll" class="token"' in phone.html else "ping")
            time.sleep(1 / _AIMS_A_SECOND)


def _flood(url: str) -> None:
    """Messages until it is cut off, then a new socket, for as long as the server is there."""
    while True:
        with suppress(OSError, websocket.WebSocketException):
            flooder = _connected(url)
            while True:
                flooder.send('{"do": "x"}')
        try:
            socket.create_connection((ADDRESS, urlsplit(url).port)).close()
        except ConnectionRefusedError:
            return


def _crawl(driver: Driver) -> MatchScreen:
    return late_in(driver, "worms", lambda state: state.race.steps_left == 7)


def _invited(driver: Driver, screen: MatchScreen) -> str:
    Party.of(driver.stage).address = ADDRESS
    screen.invite()
    server = Party.of(driver.stage).server
    assert server
    return server.url


def _moment(
    set_up: Callable[[Driver], MatchScreen], flooded: bool, driver: Driver
) -> Iterator[None]:
    screen = set_up(driver)
    with workers.spawn(1) as process:
        process.submit(_play, _invited(driver, screen), len(screen.match.seats), flooded)
        try:
            while driver.stage.scene is not screen:
                driver.frame()
                time.sleep(FRAME)
            for _ in range(90):  # the first aim brings the camera closer
                driver.frame()
                time.sleep(FRAME)
            while not screen.away:
                yield
            raise RuntimeError("a phone was cut off")
        finally:
            Party.of(driver.stage).stop()


def _taps(worker: Executor) -> list[float]:
    """Milliseconds from sending a press until a frame with its move is shown, in the real loop."""
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    screen, sent, delays = _crawl(driver := Driver(worker=worker)), [0.0], list[float]()
    url, seat = _invited(driver, screen), screen.live.awaited[0]

    class Timed(Window):
        """A window that notes when it first shows each change to the draft."""

        moves = 0

        def show(self, stage: Stage, whole: bool) -> None:
            super().show(stage, whole)
            if (moves := len(screen.live.draft(seat).moves)) != self.moves:
                self.moves = moves
                delays.append(1000 * (time.perf_counter() - sent[0]))
            if len(delays) == _TAPS:
                stage.quit()

    def tap() -> None:
        phone = _seated(url, len(screen.match.seats))[seat]
        for number in range(_TAPS):
            time.sleep(0.7 + number / 997)  # so that it comes at any point of a frame
            sent[0] = time.perf_counter()
            phone.send("undo" if number % 2 else "step")

    Thread(target=tap, daemon=True).start()
    Timed(driver.stage.settings).run(driver.stage)
    return delays


def _taps_with_a_worker() -> list[float]:
    with workers.spawn(1) as worker:
        worker.submit(int).result()
        return _taps(worker)


def figures() -> Iterator[Figure]:
    moments = {
        "a pad, five phones": partial(_moment, _crawl, False),
        "the same, flooded": partial(_moment, _crawl, True),
        "rerolls, four phones": partial(_moment, with_rerolls, False),
    }
    as_in_the_program()
    with workers.spawn(1) as worker:
        for name, (size, times, _moving) in SIZES.items():
            for what, moment in moments.items():
                median, worst, copy = measure(moment, worker, size)
                yield Figure(f"{what} at {name}, median", median, copy, times)
                yield Figure("  99th percentile", worst, copy, 2 * times)
    delays = afresh(_taps_with_a_worker)
    yield Figure("from a tap to the screen, median", statistics.median(delays), 1000 * FRAME, 3)
    yield Figure("  the longest", max(delays), 1000 * FRAME, 3)
