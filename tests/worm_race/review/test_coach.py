"""Hints and the review, on screen and on the command line."""

import json

import pygame
import pytest

from games import matchfile
from games.catalogue import GAMES
from games.dice.moves import Done, Extra, Reroll
from games.match import Match, Seat
from games.players import move_job
from games.worms.outlook import best_crawl
from games.worms.paths import landings
from tests.helpers import (
    ADVISING,
    at_the_menu,
    bid,
    bugs,
    clicks,
    crawl,
    dice,
    finished,
    holding,
    play,
    race,
    saving,
    sheet,
    show,
    straight,
    written,
)
from tools.benchmark.review import stalled_race
from worm_race.engine.geometry import middle
from worm_race.screens.match.screen import replay
from worm_race.screens.review.screen import Review
from worm_race.tables.catalogue import ENTRIES
from worm_race.words.faults import reason_for

ROLL = "roll Y4 B3 G5 O2 P6 W2"
POINTED_AT = ("done", "reroll", "keep", "bid")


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


def reviewing(game, seed=4):
    players = ["human"] + ["easy"] * (GAMES[game].seat_counts[0] - 1)
    driver, _ = show(finished(game, players, seed), (960, 600))
    clicks(driver, "review")
    driver.until(lambda: not driver.stage.scene.findings.busy)
    driver.wait()
    return driver, driver.stage.scene


@pytest.mark.parametrize("game", ADVISING)
def test_each_costly_decision_is_offered_again_before_the_better_move_is_shown(game, said):
    driver, review = reviewing(game)
    worst = review.findings.costliest(0)
    assert [one.cost for one in worst] == sorted((one.cost for one in worst), reverse=True)
    for number, decision in enumerate(worst, 1):
        clicks(driver, f"mistake {number}")
        view = review.match.game.view(review.match.state_after(decision.at), 0)
        why = review.match.game.reason(view, decision.advice)
        retry, reason = review.retry, reason_for(why, retry_names(review))
        assert (retry.open, len(retry.screen.match.moves)) == (True, decision.at)
        assert reason not in " ".join(said(driver))
        try_the_best(driver, review)
        assert retry.tried.made.worth == pytest.approx(decision.advice.options[0].worth, abs=0.02)
        driver.wait()
        assert not retry.screen.prompt().controls
        if retry.screen.match.moves[decision.at :] == list(decision.advice.moves):
            assert " ".join(said(driver)).count("Well done!") == 1
            assert not driver.target("show").main
        clicks(driver, "show")
        driver.wait(12)
        screen = review.retry.screen
        made = screen.match.moves + (screen.table.turn.draft.moves if screen.table.turn else [])
        best = [m for m in decision.advice.moves if str(m).split()[1] not in POINTED_AT]
        assert made[decision.at :][: len(best)] == best
        assert reason in " ".join(said(driver))
    assert len(worst) == 3


def retry_names(review):
    return review.retry.screen.roster.names


def try_the_best(driver, review):
    retry, inset = review.retry, review.inset
    for _ in range(8):
        driver.wait(1)
        if not retry.open:
            return
        table = retry.screen.table
        gesture = table.turn.gesture(retry.decision.advice.moves[len(table.turn.draft.moves) :])
        box = gesture.target_among(retry.screen.targets()).box
        path = [inset.outside(table.camera.to_screen(spot)) for spot in gesture.path]
        driver.drag(inset.outside(middle(box)), path)


def test_dice_gives_every_options_score_and_the_means_by_zone(said):
    driver, review = reviewing("dice")
    assert {"This game", "wolves"} <= set(said(driver))
    clicks(driver, "mistake 1", "show")
    lines = said(driver)
    while "next options" in driver.names() and driver.target("next options").enabled:
        clicks(driver, "next options")
        lines += said(driver)
    state = review.match.history[review.retry.decision.at].before
    options = review.retry.decision.advice.options
    assert {one.moves[0] for one in options} == set(review.match.game.moves(state, 0))
    assert {f"{one.worth:.1f}" for one in options} <= set(lines)


def test_your_mean_is_of_your_own_games():
    driver, games = (
        at_the_menu(),
        [finished("dice", ["human"], seed, name="Ян") for seed in range(3)],
    )
    for whole in [*games[1:], finished("dice", ["human"], 9, name="Зоя")]:
        saving(driver.home, whole.until(0)).jump(whole, len(whole.history))
    replay(driver.stage, games[0])
    driver.wait()
    clicks(driver, "review")
    heading, means = driver.stage.scene.columns[1]
    assert (heading, sum(means)) == (
        "Mean of 3 games",
        pytest.approx(sum(g.scores[0] for g in games) / 3),
    )


def test_a_review_of_an_unfinished_match_leaves_out_its_secrets():
    driver = at_the_menu()
    driver.stage.push(review := Review(driver.stage, play(crawl(bid(race(), "477")), "1 bid 6")))
    driver.until(lambda: not review.findings.busy)
    assert written(review.match)[-1] == "1 step 0"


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
        assert screen.prompt().hint == reason_for(why, screen.roster.names)
        followed.append(type(fresh.moves[0]))
        clicks(driver, screen.hint.target.name)
    assert (Extra in followed, followed[-1]) == (True, Done)


def test_the_best_move_of_a_dice_turn_stays_on_the_table():
    driver, review = reviewing("dice")
    endings = set()
    for decision in review.findings.decisions(0):
        last = type(decision.advice.moves[-1])
        if (kind := (last, len(decision.advice.moves) > 1)) not in endings:
            endings.add(kind)
            review.open(decision, shown=True)
            driver.wait(15)
            screen, was = review.retry.screen, review.match.history[decision.at].before
            now = screen.table.state
            assert (now.round, now.passive, now.pips) == (was.round, was.passive, was.pips)
            marks = [m for m in decision.advice.moves if not isinstance(m, Done | Reroll)]
            assert (len(screen.match.history), screen.table.turn.draft.moves) == (
                decision.at,
                marks,
            )
    assert (Done, True) in endings


@pytest.mark.parametrize("game", ["worms", "bugs"])
def test_the_best_move_does_not_run_on_into_the_next_round(game):
    driver, review = reviewing(game)
    seat = len(review.match.seats) - 1 if game == "bugs" else 0  # who moves last
    review.choose_seat(seat)
    driver.until(lambda: not review.findings.busy)
    kinds = {type(one.advice.moves[-1]).__name__: one for one in review.findings.decisions(seat)}
    for kind in {"worms": ["Step", "Swing", "Bid"], "bugs": ["Done", "Keep"]}[game]:
        review.open(decision := kinds[kind], shown=True)
        driver.wait(20)
        screen = review.retry.screen
        best = [move for move in decision.advice.moves if str(move).split()[1] not in POINTED_AT]
        assert (len(screen.match.history), screen.table.turn.draft.moves) == (decision.at, best)
        assert screen.prompt().title == "This is the best move"
        assert bool(screen.prompt().controls) == (kind == "Bid")
        if kind == "Bid":
            assert screen.stage.input.hot == f"face {decision.advice.moves[0].face!s}"
        if kind == "Keep":
            card = screen.table.turn.cards.index(decision.advice.moves[0].card)
            assert screen.stage.input.hot == f"card {card + 1}"
        review.open(decision)
        assert review.inset.stage.input.pointer is None  # or it would point at the answer


def test_opening_a_review_does_no_more_for_a_longer_race(monkeypatch):
    work = []
    for owner, name in [(Match, "follow"), (type(GAMES["bugs"]), "view")]:
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args, real=real: work.append(1) or real(*args))

    def opening_work(rounds):
        driver, match = at_the_menu(), stalled_race(rounds)
        work.clear()
        driver.stage.push(Review(driver.stage, match))
        return len(work)

    assert opening_work(100) == opening_work(10) > 0
