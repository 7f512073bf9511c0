"""The page in a real browser, at a phone's size."""

from random import Random

import pytest

from games import matchfile
from games.catalogue import GAMES
from tests.helpers import saved_files, written
from tests.worm_race.phones.clients import Socket, next_press

_LOCK = "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"
_MISFITS = """() => {
    const unnamed = [...document.querySelectorAll("button")].filter(
        (one) => !(one.ariaLabel || one.textContent).trim());
    const broken = [...document.querySelectorAll("svg:not([aria-hidden]):not([aria-label])")];
    return [...unnamed, ...broken].map((one) => one.outerHTML)
        .concat(document.documentElement.scrollWidth > 360 ? ["too wide"] : []);
}"""


@pytest.mark.parametrize(
    ("game", "players", "options", "language"),
    [
        ("worms", ["human", "easy", "easy"], {}, "en-US"),
        ("dice", ["easy", "human", "easy", "easy"], {}, "ru-RU"),
        ("bugs", ["human", "easy"], {"levels": 6, "cards": 4}, "es-MX"),
    ],
    ids=list(GAMES),
)
def test_a_whole_match(table, browser, home, game, players, options, language):
    match, rng = table.play(game, players, **options), Random(1)
    phone = browser(language).sit(players.index("human") + 1, "Ana")
    assert phone.page.get_attribute("html", "lang") == language[:2]
    while not match.outcome:
        buttons = table.until(lambda: phone.buttons or match.outcome, 0.2)
        if not match.outcome:
            assert phone.page.evaluate(_MISFITS) == []
            phone.press(next_press(buttons, rng))
        if table.screen.live.held:
            table.until(lambda: not table.screen.live.held, 0.2)
            table.driver.wait(0.2)
    wins = {"en": "win", "ru": "обе", "es": "ana"}[language[:2]]
    table.until(lambda: wins in phone.page.inner_text("h1"), 0.2)
    table.app.home.finish()
    [saved] = saved_files(home)
    assert written(matchfile.read(saved).replay()) == written(match)


def crawling(table, browser, face="7"):
    match = table.play("worms", ["human"] * 3)
    phone, *rivals = browser().sit(1, "Ana"), Socket(table).sit(2), Socket(table).sit(3)
    for one, bid in zip([phone, *rivals], [face, 6, 6], strict=True):
        one.press(f"face {bid}")
    table.until(lambda: table.screen.table.turn, 0.2)
    return match, phone


def stroke(table, phone, *points):
    """Each from -1 to 1 across and down the pad."""
    box, mouse, before = phone.page.locator("#pad").bounding_box(), phone.page.mouse, phone.version
    for number, at in enumerate(points):
        mouse.move(
            box["x"] + box["width"] * (1 + at.real) / 2,
            box["y"] + box["height"] * (1 + at.imag) / 2,
        )
        if not number:
            mouse.down()
    yield
    mouse.up()
    table.until(lambda: phone.version != before)


def test_the_pad_moves_the_hand_on_the_table_and_letting_go_takes_a_step(table, browser):
    _match, phone = crawling(table, browser)
    turn = table.screen.table.turn
    table.until(lambda: "step" in phone.buttons)
    for _held in stroke(table, phone, 0.5 - 0.5j):
        table.until(lambda: turn.tail.hand)
        assert (turn.steps.heading, turn.draft.moves) == (315, [])
    assert list(map(str, turn.draft.moves)) == ["1 step 315"]
    phone.tap("undo")
    assert turn.draft.moves == []


def test_the_pad_swings_the_nearer_post(table, browser):
    match, phone = crawling(table, browser, "X")
    for name in ("face 7", "crawl", "done"):
        phone.press(name)
    table.until(lambda: "leave" in phone.buttons, 0.1)
    list(stroke(table, phone, -0.3j, -0.6 + 0.303j))
    phone.press("done")
    assert written(match)[-1] == "1 swing B -90"


def test_a_double_tap_is_one_step_even_when_the_table_answers_between_its_halves(table, browser):
    _match, phone = crawling(table, browser)
    table.until(lambda: "step" in phone.buttons)
    # Both halves get one time, as if the table had been very quick.
    phone.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {value: 1e6})")
    phone.tap("step")
    phone.page.tap('[data-do="step"]')
    phone.press("left")
    assert len(table.screen.table.turn.draft.moves) == 1


def test_a_phone_that_reloads_or_loses_its_socket_comes_back_to_its_draft(table, browser):
    _match, phone = crawling(table, browser)
    phone.press("step")
    phone.reload()
    assert "Ana: 6 steps left" in phone.text
    for way_back in ("document.dispatchEvent(new Event('visibilitychange'))", "'by itself'"):
        phone.page.evaluate(f"{_LOCK}; socket.close()")  # or it may be back before it is missed
        table.until(lambda: table.screen.away == {0})
        phone.page.evaluate("delete document.hidden")
        assert "away 1" in table.driver.names()
        phone.page.evaluate(way_back)
        table.until(lambda: not table.screen.away and phone.page.is_hidden("#lost"))
        phone.press("step")
    assert "Ana: 4 steps left" in phone.text


def test_a_name_stays_text_and_typing_survives_a_new_page(table, browser):
    match, name = table.play("worms", ["human"] * 3), '<img src=x>"&{{7*7}}'
    phone = browser()
    phone.page.fill("#name", name)
    Socket(table).sit(2, "Ben")
    table.until(lambda: "seat 2" not in phone.buttons)
    phone.tap("seat 1")
    assert match.seats[0].name == phone.page.inner_text(".who b") == name
