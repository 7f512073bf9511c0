"""The phones' server. It runs in a thread of its own, and knows nothing of the games."""

import asyncio
import logging
import secrets
import socket
import time
from collections import deque
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from worm_race.phones.link import FINAL, Link, Message
from worm_race.words import LANGUAGES, language

MESSAGE_BYTES, MESSAGES_A_SECOND = 4096, 200
CONNECTIONS, CONNECTIONS_EACH, SOCKETS = 128, 32, 16
"""In all, from one address, and of those that are phones' open sockets."""
REQUEST_SECONDS, SILENT_SECONDS, WRONG_GUESS_SECONDS = 10.0, 6.0, 0.5
_ACCEPT_SECONDS = 0.005  # so that a flood of connections leaves the frames their time
LETTERS, _LENGTH = "23456789abcdefghjkmnpqrstuvwxyz", 9  # 44 bits, with no two letters alike
_COOKIE, _A_DAY = "phone", 86400
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".ttf": "font/ttf",
}
_QUIET = logging.Logger(__name__, logging.CRITICAL)  # or every stray packet would print an error


class Server:
    """It listens on one address from when it is made until it is closed."""

    def __init__(
        self,
        address: str,
        shell: Callable[[str, str], str],
        files: Mapping[str, Path | str],
        seated: Container[str],
        wake: Callable[[], object],
    ) -> None:
        """`shell` gives the page for a language and a secret. Raises OSError.

        The tokens that are `seated` may go on using a secret that has been replaced.
        """
        self._shell, self._files, self._seated, self._wake = shell, files, seated, wake
        self._listener = socket.create_server((address, 0))
        self._listener.setblocking(False)
        self.address, self.host = address, f"{address}:{self._listener.getsockname()[1]}"
        self._secrets: list[str] = []
        self.change_secret()
        self.visited = False
        """Whether anything has ever reached it."""
        self.arrivals: deque[Link] = deque(maxlen=CONNECTIONS)
        self._connections: dict[Any, str] = {}  # each with the address that it comes from
        self._sockets: dict[Any, Link] = {}
        self._flooding: set[str | None] = set()  # the addresses that have lately done so
        self._stopping, self._loop = asyncio.Event(), asyncio.new_event_loop()
        self._thread = Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    @property
    def url(self) -> str:
        return f"http://{self.host}/{self._secrets[-1]}"

    def change_secret(self) -> None:
        self._secrets.append("".join(secrets.choice(LETTERS) for _ in range(_LENGTH)))

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner, self._listener:
            runner.run(self._serve())

    async def _serve(self) -> None:
        accepting = asyncio.create_task(self._accept())
        await self._stopping.wait()
        accepting.cancel()
        await asyncio.sleep(0.05 * bool(self._sockets))  # for the last pages to be sent
        for connection in self._connections:
            _abort(connection)

    async def _accept(self) -> None:
        http = web.Server(self._answer, access_log=None, logger=_QUIET, lingering_time=0)
        while True:
            await asyncio.sleep(_ACCEPT_SECONDS)
            with suppress(OSError):  # it has gone again
                new, (address, _port) = await self._loop.sock_accept(self._listener)
                self._connections = {c: a for c, a in self._connections.items() if c.transport}
                peers = list(self._connections.values())
                if len(peers) >= CONNECTIONS or peers.count(address) >= CONNECTIONS_EACH:
                    new.close()
                    continue
                _transport, connection = await self._loop.connect_accepted_socket(http, new)
                self._connections[connection] = address
                self._loop.call_later(REQUEST_SECONDS, self._time_out, connection)

    def _time_out(self, connection: Any) -> None:
        if connection not in self._sockets:
            _abort(connection)

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        own = f"http://{self.host}"
        secret, _slash, rest = request.path.removeprefix("/").partition("/")
        token, origin = request.cookies.get(_COOKIE, ""), request.headers.get("Origin")
        if request.headers.get("Host") != self.host or origin not in (None, own):
            return self._response(403)
        if not self._opens(secret := secret.lower(), token):
            await asyncio.sleep(WRONG_GUESS_SECONDS)
            return self._page(404, request, "")
        self.visited, token = True, token if len(token) >= 32 else secrets.token_hex(16)
        if request.method not in ("GET", "HEAD"):
            return self._response(405)
        if rest == "socket":
            return await self._converse(request, token) if origin else self._response(403)
        if not rest:
            page = self._page(200, request, secret)
            page.set_cookie(_COOKIE, token, max_age=_A_DAY, httponly=True, samesite="Lax")
            return page
        if (file := self._files.get(rest)) is None:
            return self._response(404)
        data = file.encode() if isinstance(file, str) else file.read_bytes()
        return self._response(200, data, Path(rest).suffix)

    def _opens(self, guess: str, token: str) -> bool:
        valid = self._secrets if token in self._seated else self._secrets[-1:]
        return any(
            secrets.compare_digest(guess.encode(errors="replace"), s.encode()) for s in valid
        )

    def _page(self, status: int, request: web.BaseRequest, secret: str) -> web.Response:
        shell = self._shell(_language(request.headers.get("Accept-Language", "")), secret)
        return self._response(status, shell.encode(), ".html")

    def _response(self, status: int, body: bytes = b"", suffix: str = "") -> web.Response:
        """Each ends its connection, so the limits on connections limit requests too."""
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
            f"font-src 'self'; connect-src ws://{self.host}; base-uri 'self'; "
            "form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": _TYPES.get(suffix, "text/plain"),
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-store" if suffix in ("", ".html") else f"max-age={_A_DAY}",
        }
        response = web.Response(status=status, body=body, headers=headers)
        response.force_close()
        return response

    async def _converse(self, request: web.BaseRequest, token: str) -> web.StreamResponse:
        if token not in self._seated and request.remote in self._flooding:
            await asyncio.sleep(WRONG_GUESS_SECONDS)
        if token not in self._seated and len(self._sockets) >= SOCKETS:
            return self._response(503)
        web_socket = web.WebSocketResponse(
            timeout=0.2, autoping=False, compress=False, max_msg_size=MESSAGE_BYTES
        )
        if not web_socket.can_prepare(request):
            return self._response(400)
        news = asyncio.Event()

        def nudge() -> None:
            self._loop.call_soon_threadsafe(news.set)

        self._sockets[request.protocol] = link = Link(token, _language(request.query_string), nudge)
        try:
            await web_socket.prepare(request)
            sending = asyncio.create_task(_send(web_socket, link, news))
            self.arrivals.append(link)
            self._wake()
            try:
                await self._receive(web_socket, link, request)
            finally:
                sending.cancel()
        except (TimeoutError, ConnectionError):
            pass
        finally:
            link.open = False
            del self._sockets[request.protocol]
            self._loop.call_later(0.1, _abort, request.protocol)
            self._wake()
        return web_socket

    async def _receive(
        self, web_socket: web.WebSocketResponse, link: Link, request: web.BaseRequest
    ) -> None:
        times: deque[float] = deque(maxlen=MESSAGES_A_SECOND + 1)
        while True:
            got = await web_socket.receive(SILENT_SECONDS)
            times.append(time.monotonic())
            flooding = len(times) > MESSAGES_A_SECOND and times[-1] - times[0] < 1
            if flooding and request.transport:
                request.transport.pause_reading()  # or closing would first read all that it sent
                self._flooding.add(request.remote)
                self._loop.call_later(SILENT_SECONDS, self._flooding.discard, request.remote)
            if got.type is not WSMsgType.TEXT or flooding or not (message := _read(got.data)):
                await web_socket.close(code=WSCloseCode.POLICY_VIOLATION, drain=False)
                return
            if message.do == "ping":
                await asyncio.wait_for(web_socket.send_str("{}"), SILENT_SECONDS)
            else:
                link.inbox.append(message)
                self._wake()


async def _send(web_socket: web.WebSocketResponse, link: Link, news: asyncio.Event) -> None:
    """Only the latest page is kept, so a slow phone skips some and holds nothing up."""
    with suppress(ConnectionError):
        while await news.wait():
            news.clear()
            ended = link.ended
            await web_socket.send_str(link.latest)
            if ended:
                await web_socket.close(code=FINAL)
                return


def _read(text: str) -> Message | None:
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(text, type=Message)
    return None


def _language(wanted: str) -> str:
    """Browsers list languages from the most wanted down. With none of ours, it is the table's."""
    codes = (one.partition(";")[0].partition("-")[0].strip() for one in wanted.lower().split(","))
    return next((code for code in codes if code in LANGUAGES), language())


def _abort(connection: Any) -> None:
    if connection.transport:
        connection.transport.abort()
