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
from worm_race.engine.widgets import Button
from worm_race.screens.demos import builtin
from worm_race.screens.demos.player import Mode
from worm_race.screens.demos.screen import DemoScreen
from worm_race.screens.menu.screen import Menu
from worm_race.tables.dice.page import PRINT
from worm_race.tables.dice.printed import PLACES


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
    driver.click(complex(*driver.target("steps").box.midleft) + 5)
    assert (playback.index, playback.position().moves) == (0, [])


def test_the_speed_changes():
    steps = []
    for presses in (0, 1, 3):
        driver, playback = opened("dice", "tour")
        clicks(driver, "more", *["pace"] * presses)
        driver.click("close")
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
    driver.key(pygame.K_RIGHT)
    assert {"House", "rule"} <= set(said(driver))


def test_a_miss_gets_a_nudge_and_a_new_try_and_any_hit_counts(said):
    driver, playback = opened("dice", "turn")
    clicks(driver, "toggle", "try")
    learner_clicks(driver, "orange die")
    driver.until(lambda: playback.missed)
    driver.until(lambda: playback.learners_turn)
    assert written(playback.position()) == ["roll Y2 B4 G3 O6 P1 W3"]
    assert "Take a low die: it costs fewer of the others." in said(driver)
    learner_clicks(driver, "purple die")  # not the demo's own
    driver.until(lambda: playback.verdict)
    driver.wait(20)
    assert "Well done!" in said(driver)
    assert written(playback.position())[1] == "1 take P purple"
    clicks(driver, "toggle")
    driver.until(lambda: driver.stage.scene.over)
    assert written(playback.position()) == written(playback.demo.match)


def test_a_try_by_keyboard():
    driver, playback = opened("worms", "cancel")
    clicks(driver, "toggle", "try")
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


def visible_buttons(driver):
    scene = driver.stage.scene
    driver.stage.frame()
    inner = scene.view.inset.stage.targets() if isinstance(scene, DemoScreen) else []
    return [one for one in driver.stage.targets() + inner if isinstance(one, Button)]


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize(
    ("game", "name"), [("worms", "x"), ("worms", "course"), ("dice", "reroll"), ("bugs", "card")]
)
def test_a_demo_never_shows_more_than_four_buttons(game, name, mode):
    driver, playback = opened(game, name, mode)
    screen = driver.stage.scene
    for _ in range(400):
        driver.stage.update(0.3)
        assert 2 <= len(visible_buttons(driver)) <= 4
        if playback.learners_turn:
            driver.wait(2)
            assert len(visible_buttons(driver)) <= 4
            driver.click("show me")
        elif screen.over:
            break
        elif mode is Mode.PRESENT and playback.read:
            driver.click("next")
    assert screen.over
    assert sum(button.main for button in visible_buttons(driver)) == 1


def test_a_pause_and_more_have_one_main_button_and_three_others():
    driver, _ = opened("dice", "reroll")
    for target in ["toggle", "more"]:
        clicks(driver, target)
        assert sorted(button.main for button in visible_buttons(driver)) == [0, 0, 0, 1]


@pytest.mark.parametrize("mode", [Mode.WATCH, Mode.PRESENT])
def test_it_says_when_it_has_ended(mode, said):
    driver, playback = opened("dice", "plus-one", mode)
    playback.go_to(len(playback.demo.passages) - 1)
    assert not any("The end" in line for line in said(driver))
    driver.until(lambda: driver.stage.scene.over)
    assert "The end. Next: Round gifts" in said(driver)


def test_the_strip_goes_to_any_step():
    driver, playback = opened("dice", "tour")
    driver.click(complex(*driver.target("steps").box.midright) - 2)
    assert playback.last


def test_a_gamepad_reaches_what_is_behind_more():
    driver, playback = opened("dice", "turn")
    driver.plug(0)
    driver.button("dpad_right")
    assert playback.index == 1
    for button in ["dpad_down", "a", "dpad_up", "dpad_up", "a"]:
        driver.wait()
        driver.button(button)
    assert driver.stage.scene.mode is Mode.PRESENT


def test_a_rule_is_ticked_off_by_meeting_its_aim_and_not_by_watching():
    driver, playback = opened("dice", "turn")
    driver.until(lambda: driver.stage.scene.over)
    driver.wait()
    assert driver.stage.settings.tried == {}
    clicks(driver, "try")
    learner_clicks(driver, "purple die")
    driver.until(lambda: playback.verdict)
    assert driver.stage.settings.tried == {"dice": ["turn"]}


def presented_numbers(demo):
    """The pixels of a cell's number, after each step that points at a sheet or marks a person's."""
    driver = Driver((1024, 768))
    driver.stage.settings.calm = True
    driver.stage.push(screen := DemoScreen(driver.stage, demo, mode=Mode.PRESENT))
    playback, inner = screen.playback, screen.view.inset.stage
    for index, passage in enumerate(demo.passages):
        playback.go_to(index)
        playback.hurry()
        driver.stage.update(0.1)
        table, step = playback.screen.table, passage.step
        seen = playback.screen.places()
        on_table = [name for name in step.point if name in table.places()]
        assert all(table.camera.area.contains(seen[name]) for name in on_table)
        was, now = (demo.match.state_after(n).sheets for n in (passage.start, passage.end))
        marked = [seat for seat in table.roster.people if now[seat].written != was[seat].written]
        if (marked and not playback.screen.playback.outcome) or set(step.point) & set(PLACES):
            page = table.layout.pages[marked[0] if marked else table.shown]
            yield PRINT.size * page.scale * table.camera.zoom * inner.canvas.scale


def test_presenting_makes_the_sheets_numbers_large_on_a_projector():
    demos = (builtin.load("dice", name) for name in builtin.scripts("dice"))
    sizes = sorted(size for demo in demos for size in presented_numbers(demo))
    assert sizes[0] >= 18
    assert sizes[len(sizes) // 2] >= 34


def test_presenting_closes_in_on_a_mark_that_no_step_points_at():
    match = play(dice(["human"] * 4), "roll Y4 B3 G5 O2 P6 W1", "1 take G green")
    match.extras["demo"] = {"title": "Mine", "steps": [{"say": "Green.", "skip": 1, "play": 1}]}
    [size] = presented_numbers(demo_of(match))
    assert size >= 28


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


def test_the_leaflets_tiles_open_their_demos():
    driver = Driver()
    driver.stage.push(Menu(driver.stage))
    driver.wait()
    clicks(driver, "learn bugs")
    assert [name for name in driver.names() if name.startswith("rule ")] == [
        f"rule {name}" for name in list(builtin.scripts("bugs"))[1:]
    ]
    clicks(driver, "rule tangle")
    driver.until(lambda: driver.stage.scene.over)
    driver.wait()
    clicks(driver, "next rule")
    assert driver.stage.scene.playback.demo.script.title == "No tearing"


@pytest.mark.parametrize(
    ("match", "presses", "title"),
    [
        (race(), [], "Secret bids"),
        (crawl(bid(race(["human", "easy", "easy"]), "755")), [], "The barred bid"),
        (bid(race(), "X77"), [], "X and the swing"),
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


def test_a_presentation_says_that_it_has_ended_before_it_goes_on(said):
    driver, playback = opened("dice", "blue")
    driver.key(pygame.K_p)
    screen = driver.stage.scene
    while not screen.over:
        driver.key(pygame.K_PAGEDOWN)
        assert driver.stage.scene is screen
    assert "The end. Next: Green" in said(driver)
    clicks(driver, "ending")
    assert driver.stage.scene.playback is not playback


def test_the_end_is_drawn_even_if_nothing_else_moves():
    driver, playback = opened("dice", "blue")
    playback.go_to(len(playback.demo.passages) - 1)
    while not driver.stage.scene.over:
        changed = driver.stage.update(0.1)
    assert changed


def test_a_pupil_tries_one_step_of_a_presentation_which_then_goes_on(said):
    driver, playback = opened("worms", "crawl", Mode.PRESENT)
    screen = driver.stage.scene
    driver.key(ord("t"))
    step = playback.index
    assert (playback.learners_turn, screen.mode) == (True, Mode.PRESENT)
    driver.wait()
    driver.click(demo_point(driver, "tail"))
    assert screen.view.inset.stage.input.holding
    driver.key(pygame.K_PAGEDOWN)  # the pupil gives up, and the hand shows it
    assert (playback.attempt, playback.index, screen.mode) == (None, step, Mode.PRESENT)


@pytest.mark.parametrize(("game", "name"), [("worms", "crawl"), ("bugs", "keep"), ("dice", "turn")])
def test_a_pupil_sees_what_there_is_to_weigh_and_has_the_buttons_in_the_bar(game, name):
    driver, playback = opened(game, name, Mode.PRESENT)
    driver.key(ord("t"))
    driver.wait(3)
    screen, targets = playback.screen, playback.screen.targets()
    camera, bar = screen.table.camera, screen.places()["bar"]
    weighed = screen.table.considered(screen.playback.view, screen.table.turn.seat, None)
    assert all(camera.area.contains(camera.box_on_screen(box)) for box in weighed)
    buttons = [one for one in targets if isinstance(one, Button)]
    assert buttons
    assert all(bar.contains(button.outline) for button in buttons)


def test_the_leaflets_easel_presents_every_demo_and_a_clicker_goes_back_a_rule():
    driver = at_the_menu()
    clicks(driver, "learn worms", "class")
    leaflet, (tour, first, *_) = driver.stage.scene, builtin.scripts("worms").values()
    clicks(driver, leaflet.tiles[0].name)
    assert (driver.stage.scene.mode, driver.stage.scene.playback.demo.script) == (
        Mode.PRESENT,
        first,
    )
    driver.key(pygame.K_PAGEUP)
    playback = driver.stage.scene.playback
    assert (playback.demo.script, playback.last) == (tour, True)
    driver.key(pygame.K_ESCAPE)
    assert driver.stage.scene is leaflet
