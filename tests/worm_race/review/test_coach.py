"""Hints, on screen and on the command line."""

import json

import pygame
import pytest

from games import matchfile
from games.catalogue import GAMES
from games.dice.moves import Done, Extra
from games.match import Seat
from games.players import move_job
from games.worms.outlook import best_crawl
from games.worms.paths import landings
from tests.helpers import (
    ADVISING,
    bid,
    bugs,
    clicks,
    crawl,
    dice,
    finished,
    holding,
    play,
    race,
    sheet,
    show,
    straight,
)
from worm_race.engine.geometry import middle
from worm_race.tables.catalogue import ENTRIES
from worm_race.words.faults import reason_for

ROLL = "roll Y4 B3 G5 O2 P6 W2"


def hinted(match):
    driver, screen = show(match)
    driver.key(pygame.K_F2)
    driver.wait()
    return driver, screen


@pytest.mark.parametrize(
    "match",
    [
        race(["human", "easy", "easy"]),
        bid(race(), "477"),
        bid(race(), "X77"),
        crawl(play(bid(race(), "X77"), "1 choose 4")),
        play(dice(), ROLL),
        play(bugs(), "deal 1 FL+ML HL+HR", "deal 2 FL+FR ML+MR"),
        holding(bugs(), "ML+MR FL+FR", "FL+ML HL+HR"),
    ],
)
def test_a_hint_is_hards_move_marked_on_the_table_with_its_reason(match, drawn, said):
    driver, screen = hinted(match)
    advice = screen.hint.advice
    match.seats = (Seat("hard"), *match.seats[1:])
    assert list(advice.moves) == list(move_job(match, 0)())
    assert drawn(driver, "mark")
    assert reason_for(
        match.game.reason(screen.table.turn.draft.view, advice), screen.roster.names
    ) in " ".join(said(driver))
    assert screen.prompt().title.startswith("Hint: ")
    assert driver.home.library.listings()[0].stamp.hinted


@pytest.mark.parametrize("keys", [[pygame.K_RETURN], [pygame.K_LEFT, pygame.K_RETURN]])
def test_a_hint_names_its_move_and_keys_start_from_it_after_a_nudge_of_the_mouse(keys):
    driver, screen = hinted(match := race(["human", "easy", "easy"]))
    [move] = screen.hint.advice.moves
    assert screen.prompt().title == f"Hint: bid {move.face!s}"
    driver.move(300 + 300j)
    for key in keys:
        driver.key(key)
    assert move in match.moves


def test_following_the_marks_makes_the_move_and_another_move_ends_the_hint(drawn):
    driver, screen = hinted(play(dice(), ROLL))
    planned = screen.hint.advice.moves
    cell, die = (middle(box) for [box] in drawn(driver, "mark"))
    driver.drag(die, [cell])
    assert tuple(screen.table.turn.draft.moves) == planned
    driver, screen = hinted(play(dice(), ROLL))
    clicks(driver, "purple die")
    assert (screen.hint, drawn(driver, "mark")) == (None, [])


def test_a_hint_leaves_its_own_die_in_hand():
    driver, screen = show(play(dice(), "roll Y6 B3 G5 O4 P6 W2"))
    clicks(driver, "white die", "hint")
    assert screen.hint.advice.moves[0].die is screen.table.turn.chosen
    assert screen.prompt().title == "Hint: put it where the ring is"


def test_a_hint_puts_down_another_die_that_waits_for_its_cell():
    driver, screen = show(play(dice(), ROLL))
    clicks(driver, "yellow die")
    assert screen.table.turn.chosen is not None
    clicks(driver, "hint")
    assert screen.table.turn.chosen is None
    assert screen.prompt().title.startswith("Hint: take ")


def test_after_a_hint_crawl_takes_the_hints_way_and_not_the_shortest():
    match = bid(race(worms={0: straight(600 + 300j), 1: straight(590 + 350j)}), "477")
    shortest = best_crawl(match.state.race)
    driver, screen = hinted(match)
    advised = screen.hint.advice.moves
    assert advised != shortest
    ghost = screen.table.camera.to_table(middle(driver.target("ghost 4").box))
    assert abs(ghost - landings(match.state.race.table.worms[0], advised)[-1]) < 0.01
    driver.click("crawl")
    driver.click("done")
    assert tuple(match.moves[3:7]) == advised


def test_a_hint_ends_as_soon_as_the_head_is_dragged_off_its_way():
    driver, screen = hinted(bid(race(), "477"))
    driver.press("head")
    driver.move(middle(driver.target("head").box) + 30 - 60j)
    driver.frame()
    assert (driver.stage.input.holding, screen.hint) == (True, None)


def test_a_review_says_which_card_was_kept():
    match = play(bugs(), "deal 1 FL+ML HL+HR", "deal 2 FL+FR ML+MR", "2 keep FL+FR", "1 keep HL+HR")
    told = [
        next(ENTRIES["bugs"].tell([one], ["A", "B"], one.move.seat)) for one in match.history[2:]
    ]
    assert told == ["B keeps card 1 from the left.", "A keeps card 2 from the left."]


def test_no_hint_for_a_secret_bid_until_the_others_look_away():
    driver, screen = hinted(race())
    assert (screen.hint, driver.home.library.current.stamp.hinted) == (None, False)
    clicks(driver, "mouse", "show", "hint")
    assert screen.hint.advice


@pytest.mark.parametrize("game", [GAMES[name] for name in ADVISING], ids=ADVISING)
def test_every_hint_in_a_match_has_words_and_a_mark(game):
    whole = finished(game.name, ["human"] + ["easy"] * (game.seat_counts[0] - 1), seed=4)
    driver, screen = show(whole.until(0), (640, 360))
    for stop in whole.stops()[:-1]:
        if whole.moves[stop].seat == 0:
            screen.live.jump(whole, stop)
            turn = screen.table.turn
            if turn and turn.takes_hints:
                advice, why = game.hint(turn.draft.view, whole.rng(0))
                assert "{" not in reason_for(why, screen.roster.names)
                gesture = turn.pointer(advice.moves)
                target = gesture.target_among(driver.stage.targets())
                assert target
                assert gesture.says or target.label


def test_the_hint_command(run, tmp_path):
    (path := tmp_path / "match.json").write_bytes(
        matchfile.encode(match := play(race(5), "2 bid 7"))
    )
    moves = set()
    for seed in range(12):
        status, out, _ = run("hint", path, "--seat", 1, "--seed", seed, "--json")
        assert (status, out) == run("hint", path, "--seat", 1, "--seed", seed, "--json")[:2]
        moves.add(json.loads(out)["move"])
    assert len(moves) > 1
    assert moves <= set(map(str, match.game.moves(match.state, 0)))
    assert run("hint", path, "--seat", 2) == (1, "", "worm-race: Blue has no move now.\n")
    assert run("hint", path, "--seat", 6)[0] == 2


def test_a_hint_ends_when_it_is_used_up_or_left_and_can_be_asked_again():
    for face in "46":
        driver, screen = hinted(bid(race(), "X77"))
        clicks(driver, f"face {face}")
        assert screen.hint is None
        clicks(driver, "hint")
        assert len(screen.hint.advice.moves) == int(face)


def test_enter_does_as_a_hint_says():
    driver, screen = show(race(["human", "easy", "easy"]))
    clicks(driver, "hint")
    advised = screen.hint.advice.moves[0]
    driver.key(pygame.K_RETURN)
    assert str(advised) != "1 bid 4"
    assert advised in screen.match.moves


def test_a_hint_goes_when_another_die_is_picked_up_and_leads_the_keys_to_its_cell():
    driver, screen = show(play(dice(), "roll Y1 B1 G1 O1 P1 W2"))
    driver.key(pygame.K_F2)
    first = screen.hint.advice.moves[0]
    clicks(driver, "yellow die" if first.die.name == "WHITE" else "white die")
    assert screen.hint is None
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_F2)
    for _ in range(2):  # the die, and then its cell if it has a choice
        driver.wait()
        if not screen.table.turn.draft.moves:
            driver.key(pygame.K_RETURN)
    assert screen.table.turn.draft.moves[0] == first


def test_each_move_of_a_dice_hint_has_its_own_reason():
    own = sheet(orange=[6, 6, 6], plus_ones=1)
    match = dice(1, own, round=6, passive=True)
    driver, screen = hinted(play(match, "roll Y1 B1 G2 O6 P5 W4"))
    followed = []
    while screen.hint:
        turn = screen.table.turn
        fresh, why = match.game.hint(turn.draft.view, match.rng(0))
        speech = screen.hint.speech()
        assert " ".join([speech.lead, *speech.rest]) == reason_for(why, screen.roster.names)
        followed.append(type(fresh.moves[0]))
        clicks(driver, screen.hint.target.name)
    assert (Extra in followed, followed[-1]) == (True, Done)
