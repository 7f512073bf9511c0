"""Playing on phones, over bare sockets."""

import json
import subprocess
import sys
from random import Random
from types import SimpleNamespace

import pygame
import pytest
import zxingcpp
from ifaddr import IP, Adapter

from games.catalogue import GAMES
from games.match import Match, Seat
from tests.helpers import ROOT, pictures, play, written
from tests.worm_race.phones.clients import ADDRESS, Socket, Table, next_press
from worm_race.phones import addresses
from worm_race.phones.link import FINAL
from worm_race.screens.dialogs import phones as dialog
from worm_race.screens.match.screen import MatchScreen


def seated(table, game, count, computers=0, **options):
    match = table.play(game, ["human"] * count + ["easy"] * computers, **options)
    return match, [Socket(table).sit(seat + 1, f"P{seat + 1}") for seat in range(count)]


def play_on(table, phones, until, rng=None, after=lambda phone: None):
    rng = rng or Random(1)
    for _ in range(3000):
        if until():
            return
        table.app.update(0.3)
        for phone in phones:
            phone.settle()
            waits = "You bid" in phone.text
            if not waits and (name := next_press(phone.buttons, rng)):
                phone.press(name)
                after(phone)
    raise AssertionError("it never happened")


@pytest.mark.parametrize("size", [(960, 600), (1920, 1080)])
def test_the_code_on_a_screenshot_is_the_join_address(table, size):
    table.app.resize(size)
    table.click("worms", "phones")
    table.driver.wait()
    [found] = zxingcpp.read_barcodes(
        pygame.surfarray.array3d(table.driver.draw()).swapaxes(0, 1).copy()
    )
    assert found.text == table.server.url


def test_nothing_listens_or_is_imported_until_it_is_asked_for():
    code = """if True:
        import sys
        from tests.helpers import at_the_menu, clicks
        clicks(driver := at_the_menu(), "worms", "start", "menu")
        assert "phones" in driver.names() and not driver.stage.phones.server
        wanted = {"aiohttp", "jinja2", "segno", "ifaddr", "worm_race.phones.server"}
        assert not wanted & sys.modules.keys()
    """
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_at_set_up_a_phone_takes_a_computers_seat_or_a_new_one_in_its_own_language(table):
    table.click("worms", "phones")
    ana, ivan = Socket(table, "es").sit(2, "  Ana\n María "), Socket(table, "ru")
    ivan.press("seat 4", name="ANA maría")
    assert "ANA maría" in ivan.text
    assert "seat 2" not in ivan.buttons
    ivan.sit(4, "Иван" * 9)
    table.click("close", "start")
    match = table.app.scene.match
    assert [(seat.player, seat.name) for seat in match.seats[1:]] == [
        ("human", "Ana María"),
        ("easy", ""),
        ("human", "Иван" * 5),
    ]
    table.until(lambda: "face 4" in ana.buttons and "face 4" in ivan.buttons, 0.1)
    assert ("elige" in ana.text, "выбери" in ivan.text) == (True, True)


def test_a_phone_that_changes_its_seat_leaves_no_empty_one_behind(table):
    table.click("worms", "phones")
    ana = Socket(table).sit(2, "Ana")
    ana.press("leave")
    assert 'value="Ana"' in ana.page["html"]
    ana.sit(3, "Ana")
    seats = [(seat.player, seat.name) for seat in table.app.scenes[1].lineup.seats]
    assert seats == [("human", ""), ("easy", ""), ("human", "Ana")]


def test_a_bid_can_be_changed_until_the_countdown_ends_and_the_barred_face_is_shown(table):
    match, phones = seated(table, "worms", 3)
    for phone, face in zip(phones, "477", strict=True):
        phone.press(f"face {face}")
    table.driver.wait(2.5)
    phones[0].press("face 5")
    table.driver.wait(2.5)
    assert written(match) == []
    assert not {name for name in pictures(table.driver) if name.endswith("-5")}
    table.driver.wait(1)
    assert written(match) == ["1 bid 5", "2 bid 7", "3 bid 7"]
    for name in ("crawl", "done"):
        phones[0].press(name)
    table.until(lambda: "face 4" in phones[0].buttons, 0.1)
    assert "face 5" not in phones[0].buttons
    assert "5 is barred" in phones[0].text


def test_phones_keys_the_screen_and_a_computer_bid_in_one_round(table):
    keys = Seat(extras={"look": {"device": "keys 1"}})
    match = Match(GAMES["worms"], [Seat(), keys, Seat(), Seat("easy")], seed=1)
    table.driver.play(match).invite()
    phone = Socket(table).sit(1)
    table.click("close")
    phone.press("face 4")
    table.driver.key(pygame.K_w, pygame.KSCAN_W)
    table.driver.wait(1)
    assert table.app.scene.prompt().title.startswith("Last chance")
    table.driver.wait(4)
    table.driver.key(pygame.K_6)
    assert {"1 bid 4", "2 bid 5", "3 bid 6"} < set(written(match))


def test_the_only_person_at_the_screen_bids_openly_once_the_phones_have(table):
    match = table.play("worms", ["human", "human", "easy"])
    phone = Socket(table).sit(1)
    table.click("close")
    phone.press("face 4")
    table.driver.wait(5)
    table.click("face 6")
    assert {"1 bid 4", "2 bid 6"} < set(written(match))


def test_everyone_picks_from_the_platter_at_once(table):
    match, phones = seated(table, "dice", 3)
    play_on(table, phones[:1], lambda: match.state.passive)
    last, count = phones[2], len(match.history)
    play_on(table, [last], lambda: 2 in table.screen.playback.ready)
    assert len(match.history) == count
    play_on(table, phones[1:2], lambda: match.state.active == 1)
    assert [move.seat for move in match.moves[count:]][-1] == 2


def test_a_phones_cards_are_never_on_the_screen_and_there_is_no_curtain(table):
    match = Match(GAMES["bugs"], [Seat(), Seat()], {"cards": 4}, 1, {"look": {"hands": "secret"}})
    (screen := table.driver.play(match)).invite()
    table.screen, phones = screen, [Socket(table).sit(1), Socket(table).sit(2)]

    def look(_phone):
        assert not screen.prompt().curtain
        assert screen.playback.shown.hand == ((), ())
        rows = (screen.table.cards.lying(seat, screen.table.turn) for seat in range(2))
        assert not [one for row in rows for one in row if one.card and one.lit is None]

    play_on(table, phones, lambda: match.state.race.round == 3, after=look)


@pytest.mark.parametrize(
    ("game", "moves", "others"),
    [
        ("worms", [[], []], [["face 4", "face 7"], ["face X", "face X"]]),
        (
            "bugs",
            [
                ["deal 1 FL+MR ML+HR", "deal 2 FL+FR HL+HR", "deal 3 ML+MR FR+HL"],
                ["deal 1 FL+MR ML+HR", "deal 2 FR+ML FL+HR", "deal 3 FL+FR HL+MR"],
            ],
            [["card 1", "take"], ["card 2", "take"]],
        ),
    ],
    ids=["worms", "bugs"],
)
def test_every_byte_to_one_phone_is_the_same_whatever_the_others_secrets(game, moves, others):
    def bytes_seen(dealt, presses, seed):
        table = Table()
        match = play(Match(GAMES[game], [Seat()] * 3, seed=seed), *dealt)
        (screen := table.driver.play(match)).invite()
        own, rival, last = (Socket(table).sit(seat) for seat in (1, 2, 3))
        own.drop()
        own.received.clear()
        own.connect()
        for phone, name in [(rival, name) for name in presses] + [(last, presses[0])]:
            phone.press(name)
            own.settle()
        own.press(own.buttons[0])
        for _ in range(4):  # a page at a time, since one that is not yet sent gives way to the next
            table.app.update(0.5)
            own.settle()
        table.party.stop()
        return own.received, (match.state, screen.live.viewer(1).held)

    (one, state), (other, another) = map(bytes_seen, moves, others, (1, 2))
    assert one == other
    assert len(one) > 1
    assert state != another


@pytest.mark.parametrize("game", GAMES)
def test_a_phone_that_drops_after_any_press_finds_the_same_page_and_a_resent_one_is_refused(
    table, game
):
    match, phones = seated(table, game, 2, int(game == "worms"), seed=3)
    rng, kinds = Random(2), set()

    def drop(phone):
        phone.settle()
        before, moves = phone.page, written(match)
        phone.drop()
        table.until(lambda: table.screen.away)
        phone.connect()
        phone.socket.send(json.dumps(phone.last))
        phone.settle()
        assert (phone.page, written(match), table.screen.away) == (before, moves, set())
        kinds.add(phone.last["do"].split()[0])

    rounds = {"worms": 6, "dice": 2, "bugs": 4}[game]
    view = table.screen.live.viewer()
    play_on(table, phones, lambda: match.game.round_of(view.view) == rounds, rng, drop)
    wanted = {"worms": "face crawl done leave", "dice": "roll done pass", "bugs": "card take walk"}
    assert kinds >= set(wanted[game].split())


def test_a_finger_that_is_on_the_pad_when_the_phone_drops_takes_no_step(table):
    _match, phones = seated(table, "worms", 3)
    for phone, face in zip(phones, "477", strict=True):
        phone.press(f"face {face}")
    table.until(lambda: "step" in phones[0].buttons, 0.2)
    phones[0].send("aim", x=1, y=0)
    table.until(lambda: (turn := table.screen.table.turn).tail.held and turn)
    phones[0].drop()
    table.until(lambda: table.screen.away)
    assert (table.screen.table.turn.tail.held, table.screen.table.turn.draft.moves) == (False, [])
    assert not {"tail", "done"} & set(table.driver.names())


def test_a_sleeping_phones_seat_is_not_on_offer_until_the_table_frees_it(table):
    match, [ana] = seated(table, "bugs", 1, 1)
    ana.drop()
    table.until(lambda: table.screen.away)
    other = Socket(table)
    assert (other.buttons, "No seat is free" in other.text) == ([], True)
    other.send("seat 1")
    other.settle()
    table.click("away 1", "remove 1")
    other.sit(1)
    table.until(lambda: "card 1" in other.buttons, 0.1)
    table.click("menu", "phones", "computer 1", "close")
    table.until(lambda: match.outcome, 1)


def test_a_seat_that_went_to_a_computer_can_go_back_to_a_phone(table):
    _match, [ana, _ben] = seated(table, "dice", 2)
    table.click("menu", "phones", "computer 1", "phone 1")
    ana.sit(1)
    table.until(lambda: "roll" in ana.buttons, 0.1)


def test_the_dice_that_are_left_stay_on_the_phone_until_they_are_rolled(table):
    match = play(Match(GAMES["dice"], [Seat()], seed=1), "roll Y1 B2 G3 O4 P5 W6")
    table.driver.play(match).invite()
    ana = Socket(table).sit(1)
    ana.press("orange die")
    assert ("press Roll" in ana.text, "No dice" in ana.text) == (True, False)
    assert all(f'aria-label="{one}"' in ana.page["html"] for one in ("To roll", "purple 5"))
    assert ana.page["html"].count("written new") == 1


def test_the_phones_hear_why_a_bid_was_cancelled_and_which_way_the_finish_lies(table):
    _match, phones = seated(table, "worms", 3)
    for phone, face in zip(phones, "477", strict=True):
        phone.press(f"face {face}")
    table.until(lambda: "P2 and P3 made the same bid" in phones[1].text, 0.2)
    for _ in range(2):
        phones[0].press("right")
    assert "aiming at 4 o&#39;clock, and the finish is at 3 o" in phones[0].page["html"]


def test_a_seat_can_go_back_to_the_screen(table):
    _match, [ana] = seated(table, "dice", 1)
    table.click("menu", "phones", "screen 1", "close", "roll")
    table.until(lambda: "No seat is free" in ana.text)
    assert len(table.screen.match.history) == 1


def test_a_pause_stops_the_phones_too(table):
    match, [ana] = seated(table, "dice", 1)
    table.until(lambda: "roll" in ana.buttons, 0.1)
    table.click("menu")
    ana.send("roll")
    ana.settle()
    assert ("Paused" in ana.text, written(match)) == (True, [])


def test_a_second_tab_takes_over_from_the_first(table):
    _match, [ana] = seated(table, "dice", 1)
    first = SimpleNamespace(socket=ana.socket, received=[], closed_with=None)
    ana.connect()
    table.until(lambda: Socket.read(first).closed_with)
    assert (first.closed_with, b"another tab" in first.received[-1]) == (FINAL, True)
    ana.press("roll")


def test_phones_keep_their_people_through_a_rematch(table):
    match, phones = seated(table, "bugs", 2, levels=6)
    play_on(table, phones, lambda: match.outcome)
    table.driver.wait(4)
    table.click("rematch")
    assert [seat.name for seat in table.app.scene.match.seats] == ["P2", "P1"]
    table.until(lambda: "P1: pick" in phones[0].text and "P2: pick" in phones[1].text, 0.1)


def test_phones_stay_joined_through_a_cup(table):
    table.click("cups", "phones")
    ana = Socket(table).sit(1, "Ana")
    table.click("close", "start")
    for stage in range(2):
        if not isinstance(table.app.scene, MatchScreen):
            table.until(lambda: "next game" in ana.text)
            table.click(next(one.name for one in table.app.targets() if one.main))
        screen = table.app.scene
        table.until(lambda: ana.buttons and "Ana" in ana.text, 0.1)
        if not stage:
            play_on(table, [ana], lambda screen=screen: screen.match.outcome)
            table.driver.wait(5)
            table.click("cup")


def test_after_a_restart_nothing_listens_until_asked_and_a_phone_picks_an_away_seat(table, home):
    match, phones = seated(table, "bugs", 2, 1)
    play_on(table, phones, lambda: match.state.race.round == 2)
    table.party.stop()
    table.app.home.finish()
    again = Table(home)
    again.click("continue")
    again.driver.wait()
    assert (again.server, again.app.scene.title()) == (None, "This match was on phones")
    again.click("phones", "close")
    ben = Socket(again)
    assert (ben.buttons, "P1 P2" in ben.text) == (["seat 1", "seat 2"], True)
    ben.sit(2)
    again.until(lambda: "P2: pick" in ben.text, 0.1)
    assert again.app.scene.away == {0}
    again.party.stop()


def test_a_new_match_on_another_day_is_played_at_the_screen(table):
    table.click("dice", "phones")
    Socket(table).sit(1, "Ana")
    table.click("close", "start", "menu", "home")
    table.party.stop()
    table.click("dice", "start")
    assert "roll" in table.driver.names()


def test_if_nobody_comes_it_says_why_and_offers_the_other_addresses(table, said, monkeypatch):
    monkeypatch.setattr(dialog, "private_addresses", lambda: [ADDRESS, "10.0.0.9"])
    table.click("worms", "phones")
    table.driver.wait(dialog.PATIENCE + 1)
    assert {"No phone has got through yet", "10.0.0.9"} <= set(said(table.driver))
    asked = []
    monkeypatch.setattr(table.party, "start", asked.append)
    table.click("address 1")
    assert asked == ["10.0.0.9"]


def test_with_no_network_it_says_so(table):
    table.party.address = ""
    table.click("worms", "phones")
    assert (table.server, "home network" in table.app.home.news[0]) == (None, True)


def test_a_home_network_comes_before_a_vpn_and_public_addresses_are_left_out(monkeypatch):
    listed = {
        "lo": "127.0.0.1",
        "utun3": "192.168.77.2",
        "eth0": "8.8.8.8",
        "eth1": "169.254.3.3",
        "Ethernet": "10.0.0.5",
        "Wi-Fi": "192.168.1.20",
        "v6": ("fe80::1", 0, 0),
    }
    adapters = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in listed.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert addresses.private_addresses() == ["192.168.1.20", "10.0.0.5", "192.168.77.2"]


@pytest.mark.parametrize("address", ["0.0.0.0", "localhost", "192.168.1", "::1", ""])
def test_the_flag_takes_one_address_only(run, address):
    status, out, errors = run("play", "worms", "--phones", address)
    assert (status, out, "is not one address of this computer" in errors) == (2, "", True)
