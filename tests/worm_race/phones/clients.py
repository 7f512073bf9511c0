"""Phones for the tests: a bare socket, and a real browser. Everything is on 127.0.0.1."""

import json
import re
import socket
import time
from html import unescape
from secrets import token_hex
from select import select
from urllib.parse import urlsplit

import websocket

from games.catalogue import GAMES
from games.match import Match, Seat
from tests.helpers import at_the_menu
from worm_race.phones.party import Party
from worm_race.storage.settings import Speed

ADDRESS = "127.0.0.1"
PATIENCE = 20  # seconds


def connected(url):
    return socket.create_connection((ADDRESS, urlsplit(url).port), PATIENCE)


def web_socket(url, language="en", **options):
    """Over a plain socket, since Wine lacks the options that the library would set on its own."""
    address = url.replace("http", "ws") + f"/socket?{language}"
    return websocket.create_connection(address, PATIENCE, socket=connected(url), **options)


class Table:
    """The program, with its time passing only while a test waits for something."""

    def __init__(self, folder=None):
        self.driver = at_the_menu(folder)
        self.app, self.party = self.driver.stage, Party.of(self.driver.stage)
        self.app.settings.speed, self.party.address = Speed.INSTANT, ADDRESS
        self.sockets = []  # or the garbage collector would hang up on those that a test lets go

    def play(self, game, players, seed=1, **options):
        """A match with the code on show."""
        match = Match(GAMES[game], list(map(Seat, players)), options, seed)
        self.screen = self.driver.play(match)
        self.screen.invite()
        return match

    def click(self, *names):
        for name in names:
            self.driver.wait()
            self.driver.click(name)

    def until(self, happened, seconds=0.0):
        """`seconds` pass on the table at each look."""
        deadline = time.monotonic() + PATIENCE
        while not (found := happened()):
            assert time.monotonic() < deadline, "it never happened"
            self.app.update(seconds)
            time.sleep(0.001)
        return found

    def catch_up(self, token, shows):
        """Until a phone `shows` the table's latest page. An older one may have the same buttons."""
        for _ in range(12):
            self.app.update(0)
        self.until(lambda: (link := self.party.phones[token].link) and shows(link.latest))

    @property
    def server(self):
        return self.party.server


class Socket:
    """A phone with no browser. It keeps every page that it is sent."""

    def __init__(self, table, language="en"):
        self.table, self.language, self.token = table, language, token_hex(16)
        self.url, self.received = table.server.url, []
        table.sockets.append(self)
        self.connect()

    def connect(self):
        self.socket = web_socket(self.url, self.language, cookie=f"phone={self.token}")
        self.closed_with, count = None, len(self.received)
        self.table.until(lambda: self.read() and len(self.received) > count)

    def drop(self):
        self.socket.shutdown()

    def read(self):
        while self.closed_with is None and select([self.socket.sock], [], [], 0)[0]:
            kind, data = self.socket.recv_data()
            if kind == websocket.ABNF.OPCODE_CLOSE:
                self.closed_with = int.from_bytes(data[:2])
            elif data != b"{}":
                self.received.append(data)
        return self

    @property
    def page(self):
        return json.loads(self.read().received[-1])

    @property
    def text(self):
        return " ".join(unescape(re.sub("<[^>]*>", " ", self.page["html"])).split())

    @property
    def buttons(self):
        found = re.findall(r'<button data-do="([^"]*)"([^>]*)>', self.page["html"])
        return [name for name, rest in found if " disabled" not in rest]

    def send(self, do, **more):
        message = {"do": do, "version": self.page["version"], **more}
        self.socket.send(json.dumps(message))
        return message

    def press(self, do, **more):
        """It waits for the button, and then for the answer."""
        self.table.until(lambda: do in self.buttons and do in self.settle().buttons, 0.1)
        self.last = self.send(do, **more)
        self.table.until(lambda: self.page["version"] > self.last["version"])

    def sit(self, seat, name=""):
        self.press(f"seat {seat}", name=name)
        return self

    def settle(self):
        """Until the table has dealt with all that was sent, and this has its latest page."""
        self.socket.send('{"do": "ping"}')
        while (data := self.socket.recv_data()[1]) != b"{}":
            self.received.append(data)
        self.table.catch_up(self.token, lambda page: self.read().received[-1].decode() == page)
        return self


class Browser:
    """A phone's browser, without what only a secure page has."""

    _INSECURE = """
        delete Navigator.prototype.wakeLock; delete Navigator.prototype.serviceWorker;
        delete Crypto.prototype.randomUUID; delete Crypto.prototype.subtle;
    """

    def __init__(self, table, chromium, language="en-GB"):
        self.table, self.errors, self.requests = table, [], []
        self.context = chromium.new_context(
            viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True, locale=language
        )
        self.context.add_init_script(self._INSECURE)
        self.page = self.context.new_page()
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", lambda one: one.type == "error" and self.errors.append(one.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.scan()

    def scan(self):
        self.page.goto(self.table.server.url)
        self.table.until(lambda: self.version)
        [self.token] = [cookie["value"] for cookie in self.context.cookies()]

    def reload(self):
        self.page.reload()
        self.table.until(lambda: self.version)

    @property
    def version(self):
        return self.page.evaluate("document.querySelector('main').dataset.version")

    @property
    def buttons(self):
        """Those of the table's latest page."""
        self.table.catch_up(self.token, lambda page: f'{{"version":{self.version},' in page)
        return self.page.evaluate(
            "[...document.querySelectorAll('button:enabled')].map((one) => one.dataset.do)"
        )

    @property
    def text(self):
        return self.page.inner_text("main")

    def press(self, name):
        """As a screen reader does, which is never taken for half of a double tap."""
        self._act(name, lambda button: button.dispatch_event("click"))

    def tap(self, name):
        self._act(name, lambda button: button.tap())

    def sit(self, seat, name):
        self.page.tap("#name")
        self.page.keyboard.type(name)
        self.tap(f"seat {seat}")
        return self

    def _act(self, name, act):
        self.table.until(lambda: name in self.buttons, 0.1)
        before = self.version
        act(self.page.locator(f'[data-do="{name}"]'))
        self.table.until(lambda: self.version != before)


def next_press(buttons, rng):
    """One that gets a turn further, in any game."""
    for last in ("take", "walk", "crawl", "done", "roll", "waste", "leave"):
        if last in buttons:
            return last
    marks = [one for one in buttons if one not in ("undo", "reroll") and not one.endswith(" die")]
    return rng.choice(marks * 2 + [one for one in buttons if one.endswith(" die")] or [None])
