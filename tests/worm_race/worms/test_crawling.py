import pygame
import pytest

from games.worms.table import Thing, direction
from tests.helpers import bid, crawl, drafted, race, show, straight, written

HEAD = 500 + 350j


def crawling(faces="577", rival=None, **table):
    worms = {0: straight(HEAD), **({1: rival} if rival else {})}
    driver, screen = show(bid(race(len(faces), worms=worms, **table), faces))
    return driver, screen, screen.table.camera.to_screen


def test_one_click_accepts_the_shortest_way():
    driver, screen, _ = crawling()
    assert [name for name in driver.names() if "ghost" in name] == [f"ghost {n}" for n in "12345"]
    driver.click("crawl")
    assert written(screen.match)[3:] == ["1 step 0"] * 5


def test_dragging_lays_steps_and_dragging_back_lifts_them(said):
    driver, screen, at = crawling()
    driver.press("head")
    driver.move(at(HEAD + 56j))
    assert drafted(screen) == ["step 90"] * 3
    assert "Red: 2 steps left" in said(driver)
    driver.move(at(HEAD + 19j))
    driver.release()
    assert (drafted(screen), len(screen.match.moves)) == (["step 90"], 3)


def test_a_long_drag_takes_no_more_steps_than_the_bid():
    driver, screen, at = crawling()
    driver.drag("head", [at(HEAD + 200j), at(HEAD + 100 + 200j)])
    assert drafted(screen) == ["step 90"] * 5


def test_clicking_step_by_step_and_taking_steps_back():
    driver, screen, at = crawling()
    driver.click(at(HEAD - 60j))
    driver.click(at(HEAD - 18j + 60 * direction(300)))
    assert drafted(screen) == ["step 270", "step 300"]
    driver.click("undo")
    assert drafted(screen) == ["step 270"]
    driver.key(pygame.K_BACKSPACE)
    assert not driver.target("undo").enabled


def test_a_click_that_slips_is_still_a_step_and_the_body_drags_the_head():
    driver, screen, at = crawling()
    driver.drag(at(HEAD - 60j) + 15, [at(HEAD - 60j)])
    assert (drafted(screen), screen.table.camera.by_hand) == (["step 270"], False)
    driver.drag(at(HEAD), [at(HEAD + 6j), at(HEAD + 20j)])
    assert drafted(screen) == ["step 90"]


@pytest.mark.parametrize("size", [(960, 600), (1920, 1080)])
@pytest.mark.parametrize("heading", [20, 45, 90, 300])
def test_a_click_just_where_the_segment_should_go_puts_it_there(size, heading):
    driver, screen = show(bid(race(worms={0: straight(HEAD)}), "577"), size)
    driver.click(screen.table.camera.to_screen(HEAD + 18 * direction(heading)))
    assert drafted(screen) == [f"step {heading}"]


@pytest.mark.parametrize("grip", [HEAD, HEAD - 54])
def test_click_move_click_draws_a_path(grip):
    driver, screen, at = crawling()
    driver.click(at(grip))
    driver.move(at(HEAD + 38j))
    driver.click(at(HEAD + 38j))
    assert (drafted(screen), driver.stage.input.holding) == (["step 90"] * 2, False)


def test_a_whole_path_of_seven_can_be_dragged_back_at_once():
    driver, screen, at = crawling("744")
    driver.drag("head", [at(HEAD + 140j), at(HEAD)])
    assert drafted(screen) == []


def test_a_key_while_the_button_is_down_leaves_no_stale_drag():
    driver, screen, at = crawling()
    driver.press("ghost 3")
    driver.key(pygame.K_SPACE)
    driver.key(pygame.K_SPACE)
    driver.move(at(HEAD + 60j))
    assert written(screen.match)[3:] == ["1 step 0"] * 5


def test_a_ghost_can_be_accepted_or_bent():
    driver, screen, at = crawling()
    driver.click("ghost 2")
    assert drafted(screen) == ["step 0"] * 2
    driver.wait()
    driver.drag("ghost 2", [at(HEAD + 54 + 20j)])
    assert drafted(screen) == ["step 0"] * 3 + ["step 90"]
    driver.click("crawl")
    assert len(screen.match.moves) == 8


def test_by_keys():
    driver, screen, _ = crawling()
    driver.tab_to("head")
    for key in ["RETURN", "UP", "RIGHT", "RIGHT", "UP", "UP", "DOWN", "RETURN"]:
        driver.key(getattr(pygame, f"K_{key}"))
    assert drafted(screen) == ["step 0", "step 30"]


def test_a_refusal_names_its_cause_and_a_blocked_worm_is_offered_its_reverse(said):
    assert "reverse" not in crawling()[0].names()
    driver, screen, at = crawling(rival=straight(HEAD + 30 + 54j, 90))
    driver.move(at(HEAD + 40))
    driver.frame()
    assert "Red would touch Blue's worm." in said(driver)
    driver.click("reverse")
    assert drafted(screen) == ["reverse"]


def test_a_reverse_that_is_forced_plays_itself():
    cap = tuple(Thing((HEAD + 21 * direction(turn),), 9) for turn in (-85, 0, 85))
    driver, screen, _ = crawling(clutter=cap)
    assert drafted(screen) == ["reverse"]
    driver.click("crawl")
    assert len(screen.match.moves) == 9


def test_rivals_counts_change_while_a_path_is_drawn(said):
    driver, _, at = crawling("744", rival=straight(HEAD - 22 + 60j))
    assert "16 steps to go" in said(driver)
    driver.press("head")
    driver.move(at(HEAD + 130j))
    driver.wait()
    assert {"Blue 16 → 19", "16 → 19 to go"} <= set(said(driver))


def test_a_card_warns_when_its_worm_could_finish(said):
    def warnings(steps):
        return said(show(race(worms={1: straight(753 - 18 * steps + 350j)}))[0]).count(
            "could finish now!"
        )

    assert (warnings(7), warnings(8)) == (1, 0)


def test_x_picks_its_number_and_can_take_that_back(said):
    driver, screen, _ = crawling("X77")
    driver.click("face 7")
    assert "X can't choose 7: Blue bid it." in said(driver)
    driver.click("face 5")
    driver.wait()
    assert drafted(screen) == ["choose 5"]
    assert "crawls, then swings" in said(driver)
    driver.click("undo")
    assert "face 6" in driver.names()


def test_the_only_number_left_is_taken_without_asking():
    match = bid(race(4), "X467")
    for _ in range(3):
        crawl(match)
    assert drafted(show(match)[1]) == ["choose 5"]


@pytest.mark.parametrize("size", [(960, 600), (2560, 1080), (1000, 1400)])
def test_the_camera_frames_worms_and_arc_and_one_button_restores_that(size):
    driver, screen = show(race(5), size)
    camera = screen.table.camera

    def framed():
        spots = [34 + 269j, 34 + 431j, 878 + 300j, 770 + 192j, 770 + 508j]
        return all(camera.area.collidepoint(p.real, p.imag) for p in map(camera.to_screen, spots))

    assert framed()
    driver.send(pygame.MOUSEWHEEL, y=0)  # a sideways scroll
    driver.drag(600 + 300j, [610 + 300j])  # a click that slips
    assert "view" not in driver.names()
    driver.send(pygame.MOUSEWHEEL, y=3)
    driver.drag(600 + 300j, [300 + 200j])
    driver.wait(3)
    assert not framed()
    driver.click("view")
    driver.wait(3)
    assert framed()
    assert "view" not in driver.names()


@pytest.mark.parametrize(("gap", "marked"), [(0.3, True), (3, False)])
def test_a_head_that_only_seems_to_touch_the_line_says_so(gap, marked, said):
    driver, _ = show(race(worms={0: straight(770 - 17 - gap + 350j)}))
    assert ("Not quite touching!" in said(driver)) == marked
