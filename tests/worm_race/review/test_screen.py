"""The review's screen."""

from dataclasses import replace

import pygame
import pytest

from games.catalogue import GAMES
from games.contract import Advice, Option
from games.dice.moves import Done, Reroll
from games.match import Match, Seat
from games.review import Decision, least_cost, split
from games.worms.gambles import Fate
from tests.helpers import (
    ADVISING,
    at_the_menu,
    bid,
    clicks,
    crawl,
    finished,
    play,
    race,
    saving,
    show,
    straight,
    written,
)
from tools.benchmark.review import stalled_race
from worm_race.engine.geometry import middle
from worm_race.screens.match.screen import replay
from worm_race.screens.review.screen import Review
from worm_race.tables.worms.odds import out_of_ten
from worm_race.words.faults import reason_for

POINTED_AT = ("done", "reroll", "keep", "bid")


def reviewing(game, seed=4, page="learn"):
    players = ["human"] + ["easy"] * (GAMES[game].seat_counts[0] - 1)
    first = "random" if game == "worms" else "easy"  # whose crawls leave nothing to mend
    driver, _ = show(finished(game, players, seed, first), (960, 600))
    clicks(driver, "review")
    driver.until(lambda: not driver.stage.scene.findings.busy)
    driver.wait()
    if page:
        clicks(driver, page)
    return driver, driver.stage.scene


def opened(match):
    driver = at_the_menu()
    driver.stage.push(review := Review(driver.stage, match))
    driver.until(lambda: review.page)
    driver.wait()
    return driver, review


@pytest.mark.parametrize("game", ADVISING)
def test_it_begins_with_a_decision_that_beat_another_clearly(game, said):
    driver, review = reviewing(game, page="")
    best, least = review.page.verdict.best, least_cost(review.match)
    assert best.decision.cost < least <= best.margin
    assert (review.retry.decision, review.retry.shown) == (best.decision, True)
    assert {"Best decision", "Round", "1", "Chance to win" if least < 1 else "Move"} <= set(
        said(driver)
    )
    assert driver.target("luck").main


@pytest.mark.parametrize("game", ADVISING)
def test_luck_and_mistakes_add_up_as_shown_and_the_greatest_strokes_are_played(game, said):
    driver, review = reviewing(game, page="luck")
    driver.wait(2)
    page, match = review.page, review.match
    split, unit = page.verdict.split, 1 if match.scores else 100
    result = match.scores[0] if match.scores else 100 * (match.outcome.winners == (0,))
    assert page.sum.first + page.sum.luck - page.sum.lost == result
    assert (page.sum.luck, page.sum.lost) == pytest.approx(
        (unit * split.luck, unit * split.lost), abs=1
    )
    assert review.findings.figure(-page.sum.lost) in said(driver)
    for name, way in [("luckiest", 1), ("unluckiest", -1)]:
        clicks(driver, name)
        moment = page.moment
        driver.until(lambda moment=moment: len(moment.screen.match.history) == moment.end)
        assert moment.screen.match.moves == match.moves[: moment.end]
        assert way * moment.luck.amount > 0
        assert moment.told


def test_a_gamble_that_came_off_is_no_mistake_but_the_same_one_that_failed_is():
    def bid_of(faces):
        match = bid(race(), faces)
        decision = Decision(0, Advice((), (Option((), 0.4),), Option(tuple(match.moves[:1]), 0.25)))
        return match, [replace(decision, odds=match.game.odds(match.game.view(race().state, 0)))]

    assert split(*bid_of("X77"), 0.25, 0.7).mistakes(0.01) == []
    assert len(split(*bid_of("XX7"), 0.25, 0.2).mistakes(0.01)) == 1


def test_a_bid_is_shown_as_odds_and_a_try_at_it_is_never_turned_over(said):
    match = bid(race(["easy", "easy", "human"]), "774")
    driver, review = opened(match)
    clicks(driver, "learn", "next")
    decision = review.retry.decision
    assert [sum(one.chances.values()) for one in decision.odds] == pytest.approx([1] * 5)
    assert "Out of ten such bids" not in said(driver)
    driver.key(pygame.K_7)
    driver.wait(3)
    assert (review.retry.tried.made.moves[0].face, review.retry.screen.match.moves) == (
        7,
        match.moves[:2],
    )
    assert {"Out of ten such bids", "Chances: about equal", "played"} <= set(said(driver))


def test_a_bids_odds_count_a_finish_apart_from_a_move():
    line = race().state.race.table.line
    match = race(worms={0: straight((line.a + line.b) / 2 - 30)})
    for move, chances in match.game.odds(match.game.view(match.state, 0)):
        assert min(chances[Fate.FINISHES], chances[Fate.CANCELLED]) > 0, move
        assert chances[Fate.MOVES] == pytest.approx(0, abs=1e-9)
    assert out_of_ten([0.04, 0.58, 0.38]) == [Fate.MOVES] * 6 + [Fate.CANCELLED] * 4


@pytest.mark.parametrize("game", ADVISING)
def test_a_match_with_no_moves_has_every_page(game, said):
    driver, _ = opened(Match(GAMES[game], [Seat()] * 3))
    assert "best decision is still to come" in " ".join(said(driver))
    clicks(driver, "luck", "seat 2", "learn")
    assert "No costly decisions!" in said(driver)


@pytest.mark.parametrize("game", ADVISING)
def test_each_costly_decision_is_offered_again_before_the_better_move_is_shown(game, said):
    driver, review = reviewing(game)
    worst = review.page.verdict.mistakes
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
    clicks(driver, "parts")
    assert {"This game", "wolves"} <= set(said(driver))
    clicks(driver, "learn", "mistake 1", "show")
    lines = said(driver)
    assert any(line.endswith("(played)") for line in lines)
    for _ in range(3 * ("more options" in driver.names())):
        clicks(driver, "more options")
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
    driver.until(lambda: driver.stage.scene.page)
    clicks(driver, "parts")
    heading, means = driver.stage.scene.page.columns[1]
    assert (heading, sum(means)) == (
        "Usually (3 games)",
        round(sum(g.scores[0] for g in games) / 3),
    )


def test_a_review_of_an_unfinished_match_leaves_out_its_secrets():
    driver = at_the_menu()
    driver.stage.push(review := Review(driver.stage, play(crawl(bid(race(), "477")), "1 bid 6")))
    driver.until(lambda: not review.findings.busy)
    assert written(review.match)[-1] == "1 step 0"


def test_the_best_move_of_a_dice_turn_stays_on_the_table():
    driver, review = reviewing("dice")
    endings = set()
    for decision in review.page.verdict.choices:
        last = type(decision.advice.moves[-1])
        if (kind := (last, len(decision.advice.moves) > 1)) not in endings:
            endings.add(kind)
            review.page.open(decision, shown=True)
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
    clicks(driver, f"seat {seat + 1}")
    driver.until(lambda: review.page)
    clicks(driver, "learn")
    kinds = {type(one.advice.moves[-1]).__name__: one for one in review.page.verdict.choices}
    for kind in {"worms": ["Step", "Swing", "Bid"], "bugs": ["Done", "Keep"]}[game]:
        review.page.open(decision := kinds[kind], shown=True)
        driver.wait(20)
        screen = review.retry.screen
        best = [move for move in decision.advice.moves if str(move).split()[1] not in POINTED_AT]
        assert (len(screen.match.history), screen.table.turn.draft.moves) == (decision.at, best)
        assert screen.prompt().title == (
            "This has the best odds" if kind == "Bid" else "This is the best move"
        )
        assert bool(screen.prompt().controls) == (kind == "Bid")
        if kind == "Bid":
            assert screen.stage.input.hot == f"face {decision.advice.moves[0].face!s}"
        if kind == "Keep":
            card = screen.table.turn.cards.index(decision.advice.moves[0].card)
            assert screen.stage.input.hot == f"card {card + 1}"
        review.page.open(decision)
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
