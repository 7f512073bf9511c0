import pygame
import pytest

from games.catalogue import GAMES
from games.demo import demo_of
from games.match import Match, Seat
from games.players import move_job
from tests.helpers import (
    TAUGHT,
    at_the_menu,
    bid,
    bugs,
    clicks,
    crawl,
    demo_point,
    dice,
    holding,
    pixels,
    play,
    race,
    show,
    written,
)
from tools.driver import Driver
from worm_race.screens.demos import builtin
from worm_race.screens.demos.screen import DemoScreen, Mode
from worm_race.screens.menu.screen import Menu


def opened(game, name, mode=Mode.WATCH, size=(1280, 720)):
    driver = Driver(size)
    driver.stage.push(Menu(driver.stage))
    driver.stage.push(screen := DemoScreen.of_rule(driver.stage, game, name, mode))
    driver.wait()
    return driver, screen.playback


def learner_clicks(driver, *names):
    for name in names:
        driver.wait()
        driver.click(demo_point(driver, name))


def test_pause_step_both_ways_and_replay():
    driver, playback = opened("worms", "bids")
    driver.key(pygame.K_SPACE)
    before = pixels(driver)
    driver.wait(20)
    assert pixels(driver) == before
    for key, index, moves in [
        (pygame.K_RIGHT, 1, 2),
        (pygame.K_RIGHT, 2, 3),
        (pygame.K_LEFT, 1, 2),
    ]:
        driver.key(key)
        driver.wait(20)
        assert (playback.index, len(playback.position().moves)) == (index, moves)
    clicks(driver, "toggle")
    driver.until(lambda: driver.stage.scene.over)
    driver.wait()
    driver.click("again")
    assert (playback.index, playback.position().moves) == (0, [])


def test_the_speed_changes():
    steps = []
    for presses in (0, 1, 3):
        driver, playback = opened("dice", "tour")
        for _ in range(presses):
            driver.click("pace")
        driver.wait(20)
        steps.append(playback.index)
    assert steps[2] < steps[0] < steps[1]


def test_a_refusal_is_shown_with_its_cause(said):
    driver, playback = opened("worms", "block")
    driver.until(lambda: playback.acted)
    assert "Refused: Red would touch Blue's worm." in said(driver)


def test_a_house_rule_says_so(said):
    driver, _ = opened("worms", "snatch")
    assert "House" not in said(driver)
    driver.click("next")
    assert {"House", "rule"} <= set(said(driver))


def test_a_miss_gets_a_nudge_and_a_new_try_and_any_hit_counts(said):
    driver, playback = opened("dice", "turn")
    clicks(driver, "try")
    learner_clicks(driver, "orange die")
    driver.until(lambda: playback.missed)
    driver.until(lambda: playback.learners_turn)
    assert written(playback.position()) == ["roll Y5 B1 G3 O6 P3 W2"]
    assert "Click a low die: it costs fewer of the others." in said(driver)
    learner_clicks(driver, "blue die")  # not the demo's own
    driver.until(lambda: playback.verdict)
    assert "Well done!" in said(driver)
    driver.until(lambda: driver.stage.scene.over)
    assert written(playback.position()) == written(playback.demo.match)


def test_a_try_by_keyboard():
    driver, playback = opened("worms", "cancel")
    clicks(driver, "try")
    driver.key(pygame.K_4)
    driver.until(lambda: playback.missed and playback.learners_turn)
    driver.wait()
    driver.key(pygame.K_7)
    driver.until(lambda: playback.verdict)
    assert written(playback.position())[-1] == "1 bid 7"


def test_while_watching_the_table_takes_no_moves():
    driver, playback = opened("worms", "bids")
    learner_clicks(driver, "face 6")
    driver.key(pygame.K_6)
    assert playback.position().moves == []


@pytest.mark.parametrize("key", [pygame.K_SPACE, pygame.K_RIGHT, pygame.K_DOWN, pygame.K_PAGEDOWN])
def test_presenting_waits_at_each_step(key):
    driver, playback = opened("bugs", "keep", Mode.PRESENT, (1024, 768))
    for index in range(3):
        driver.wait(30)
        assert playback.index == index
        driver.key(key)
    driver.key(pygame.K_PAGEUP)
    driver.key(pygame.K_LEFT)
    assert playback.index == 1


def test_a_presenters_press_first_finishes_the_step():
    driver, playback = opened("worms", "x", Mode.PRESENT)
    driver.key(pygame.K_SPACE)
    assert (playback.index, written(playback.position())[-1]) == (0, "1 bid X")


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("size", [(1024, 768), (1920, 1080)])
def test_a_caption_never_covers_the_table(mode, size):
    view = opened("dice", "tour", mode, size)[0].stage.scene.view
    assert view.band.bottom <= view.inset.box.top


def test_a_resize_in_the_middle_of_a_drag_does_not_derail_the_hand():
    driver, playback = opened("worms", "x")
    driver.until(lambda: driver.stage.scene.view.inset.stage.input.holding)
    driver.stage.resize((1000, 800))
    driver.until(lambda: driver.stage.scene.over)
    assert written(playback.position()) == written(playback.demo.match)


@pytest.mark.parametrize("game", [GAMES[name] for name in TAUGHT], ids=TAUGHT)
def test_any_legal_match_can_be_made_a_demo(game):
    """Random play has orders of moves that no press makes."""
    played = Match(game, [Seat("random")] * game.seat_counts[0], seed=3)
    while len(played.history) < 60 and not played.outcome:
        played.play(move_job(played, played.actors[-1])()[0])
    steps = [{"say": "On.", "play": 6}] * 10
    played.seats, played.extras = (
        (Seat(),) * len(played.seats),
        {"demo": {"title": "All", "steps": steps}},
    )
    driver = Driver((960, 600))
    driver.stage.push(screen := DemoScreen(driver.stage, demo_of(played)))
    for _ in range(2000):
        driver.stage.update(0.3)
    assert screen.over
    assert (
        screen.playback.screen.match.moves
        == played.moves[: len(screen.playback.screen.match.moves)]
    )
    assert screen.playback.position().moves[:60] == played.moves


def test_the_summarys_lines_open_their_demos():
    driver = Driver()
    driver.stage.push(Menu(driver.stage))
    driver.wait()
    clicks(driver, "learn bugs")
    assert [name for name in driver.names() if name.startswith("rule ")] == [
        f"rule {name}" for name in list(builtin.scripts("bugs"))[1:]
    ]
    clicks(driver, "rule tangle", "next rule")
    assert driver.stage.scene.playback.demo.script.title == "No tearing"


@pytest.mark.parametrize(
    ("match", "presses", "title"),
    [
        (race(), [], "Secret bids"),
        (crawl(bid(race(["human", "easy", "easy"]), "755")), [], "The barred bid"),
        (bid(race(), "X77"), [], "X"),
        (bid(race(), "477"), [], "Crawling"),
        (dice(), [], "A turn"),
        (play(dice(2, passive=True), "roll Y4 B3 G5 O2 P6 W2"), ["purple die"], "The others"),
        (holding(bugs(), "FL+FR ML+MR", "FL+ML HL+HR"), [], "Card order"),
        (holding(bugs(), "FL+FR ML+MR", "FL+ML HL+HR"), ["switch", "card 2", "ml"], "No tangling"),
    ],
)
def test_help_opens_the_rule_in_play_and_returns_to_the_untouched_match(match, presses, title):
    driver, screen = show(match)
    clicks(driver, *presses)
    before = written(match), screen.table.turn, screen.table.turn.draft.moves
    driver.key(pygame.K_F1)
    assert driver.stage.scene.playback.demo.script.title == title
    driver.wait(10)
    clicks(driver, "close")
    assert driver.stage.scene is screen
    assert (written(match), screen.table.turn, screen.table.turn.draft.moves) == before


@pytest.mark.parametrize("presses", [["tour", "close"], ["roll"]])
def test_the_tour_is_offered_only_the_first_time(presses):
    driver, _ = show(dice(), new=True)
    assert "tour" in driver.names()
    clicks(driver, *presses)
    assert "tour" not in driver.names()
    assert driver.stage.settings.known == ["dice"]


@pytest.mark.parametrize(
    ("match", "refused"),
    [
        (play(dice(), "roll Y4 B3 G5 O2 P6 W2"), "1 extra O orange"),
        (play(dice(), "roll Y4 B3 G5 O2 P6 W2"), "1 take Y yellow a1"),
        (bid(race(), "477"), "1 step 360"),
    ],
)
def test_a_refused_try_never_makes_a_legal_move_instead(match, refused):
    step = {"say": "No.", "skip": len(match.history), "refused": refused}
    match.extras["demo"] = {"title": "Mine", "steps": [step]}
    driver = Driver()
    driver.stage.push(screen := DemoScreen(driver.stage, demo_of(match)))
    driver.until(lambda: screen.over)
    assert screen.playback.position().moves == match.moves


def test_a_tour_ends_with_the_way_into_a_match():
    driver = at_the_menu()
    clicks(driver, "learn bugs", "tour")
    driver.until(lambda: driver.key(pygame.K_RIGHT) or driver.stage.scene.playback.last)
    driver.until(lambda: driver.stage.scene.over)
    driver.wait()
    driver.key(pygame.K_RETURN)
    driver.wait()
    clicks(driver, "start", "menu", "home")
    assert isinstance(driver.stage.scene, Menu)
