import pygame
import pytest

from games.match import Match, Seat
from games.worms.courses import COURSES, TEA
from games.worms.table import Thing, direction
from tests.helpers import (
    WORMS,
    bid,
    clicks,
    crawl,
    drafted,
    pictures,
    race,
    show,
    straight,
    written,
)
from worm_race.table.playback import CELEBRATION
from worm_race.tables.worms.characters import Spot
from worm_race.words import use_language

HEAD = 500 + 350j


def crawling(faces="577", rival=None, help="counts", **table):
    worms = {0: straight(HEAD), **({1: rival} if rival else {})}
    driver, screen = show(bid(race(len(faces), worms=worms, **table), faces))
    driver.stage.settings.helps = {"worms": {"red": help}}
    return driver, screen, screen.table.camera.to_screen


def ghosts(driver):
    return [name for name in driver.names() if "ghost" in name]


def test_crawl_for_me_takes_the_shortest_way_and_done_is_lit_after_the_last_step():
    driver, screen, _ = crawling()
    done = driver.target("done")
    assert (done.main, done.enabled, driver.target("crawl").main) == (True, False, False)
    driver.click("crawl")
    driver.click("done")
    assert written(screen.match)[3:] == ["1 step 0"] * 5


@pytest.mark.parametrize("touch", [False, True])
def test_the_tail_is_carried_over_the_body_and_set_against_the_head(touch):
    driver, screen, at = crawling()
    driver.touch, tail = touch, screen.table.board.worms[0].segments[-1]
    driver.press("tail")
    driver.move(at(HEAD - 50 - 4j))
    driver.wait()
    assert (tail.at, tail.height) == pytest.approx((HEAD - 50 - 4j, 1), abs=0.05)
    for heading in (-40, 10, 75):  # it rolls round the head, however hard it is pressed
        driver.move(at(HEAD + 13 * direction(heading)))
        driver.wait()
        assert tail.at == pytest.approx(HEAD + 18 * direction(heading), abs=0.05)
    assert drafted(screen) == []
    driver.stage.sounds.clear()
    driver.release()
    driver.wait(0.2)
    assert (drafted(screen), tail.height, *driver.stage.sounds) == (["step 75"], 0, "bead")


@pytest.mark.parametrize("heading", [0, 40, 90, 290])
def test_a_flick_steps_in_its_own_direction(heading):
    driver, screen, at = crawling()
    driver.drag("tail", [at(HEAD - 108 + 25 * direction(heading))])
    assert drafted(screen) == [f"step {heading}"]


@pytest.mark.parametrize("way", ["put back", "escape", "lost"])
def test_a_tail_that_is_not_set_down_goes_back(way):
    driver, screen, at = crawling()
    driver.press("tail")
    driver.move(at(HEAD + 20))
    driver.wait()
    if way == "put back":
        driver.move(at(HEAD - 105))
        driver.release()
    elif way == "escape":
        driver.key(pygame.K_ESCAPE)
        driver.key(pygame.K_ESCAPE)
    else:
        driver.send(pygame.WINDOWFOCUSLOST)
    driver.wait(2)
    assert drafted(screen) == []
    assert tuple(piece.at for piece in screen.table.board.worms[0].segments) == straight(HEAD)


def test_the_tail_is_carried_by_click_move_click():
    driver, screen, at = crawling()
    driver.click("tail")
    driver.click(at(HEAD + 20j))
    assert (drafted(screen), driver.stage.input.holding) == (["step 90"], False)


def test_a_led_worm_follows_segment_by_segment():
    driver, screen, at = crawling()
    chain, landed = screen.table.board.worms[0], []
    tails = chain.segments[:1:-1]
    driver.drag("head", [at(HEAD + 95j)])
    for _ in range(60):
        driver.frame()
        landed += (there := [one for one in tails if not one.drive and one not in landed])
        assert len(there) <= 1
    assert landed == tails
    assert [one.home.at for one in tails] == pytest.approx([HEAD + 18j * n for n in range(1, 6)])


def test_lifting_the_head_of_a_blocked_worm_reverses_it():
    driver, screen, at = crawling(rival=straight(HEAD + 30 + 54j, 90))
    old_head = screen.table.board.worms[0].segments[0]
    driver.press("head")
    driver.move(at(HEAD - 30))
    assert drafted(screen) == ["reverse"]
    driver.move(at(HEAD - 130))
    driver.release()
    driver.wait(2)
    assert (drafted(screen), old_head.at) == (["reverse", "step 180"], pytest.approx(HEAD - 126))


def test_a_blocked_head_that_is_led_onwards_bends_instead():
    driver, screen, at = crawling(rival=straight(HEAD + 30 + 54j, 90))
    driver.drag("head", [at(HEAD - 6j), at(HEAD - 20j)])
    assert drafted(screen) == ["step 270"]


def test_a_blocked_head_that_is_led_through_a_gap_behind_it_bends_too():
    driver, screen, at = crawling(rival=straight(HEAD + 30 + 54j, 90))
    driver.drag("head", [at(HEAD + reach * direction(245)) for reach in (6, 20)])
    assert drafted(screen) == ["step 245"]


@pytest.mark.parametrize(("aim", "forwards"), [(285, True), (270, True), (243, False)])
def test_a_click_towards_a_neighbour_steps_backwards_only_if_it_is_aimed_backwards(aim, forwards):
    driver, screen = show(bid(race(), "775"))
    steps = screen.table.turn.steps
    assert 270 not in steps.free
    assert 240 in steps.free
    driver.click(screen.table.camera.to_screen(steps.worm[0] + 15 * direction(aim)))
    assert steps.taken == 1
    assert (steps.worm[0].real > steps.worm[1].real) == forwards


def test_the_bar_tells_the_quicker_ways_once_two_steps_are_taken_and_the_mouse_after_a_key():
    driver, screen, at = crawling()
    hints = []
    for step in (1, 2):
        clicks(driver, at(HEAD + 18 * step + 4))
        hints.append(screen.prompt().hint)
    assert ["flick" in hint for hint in hints] == [False, True]
    driver.key(pygame.K_TAB)
    assert screen.prompt().hint == "Carry your tail to the head, or press ↑ to pick it up."


def test_the_first_course_is_seen_close_up_with_its_line_and_its_mug():
    _driver, screen = show(bid(Match(WORMS, [Seat()] * 3, {"course": COURSES[TEA].keys()}), "577"))
    camera, places = screen.table.camera, screen.places()
    assert all(camera.area.contains(places[name]) for name in ("worm 3", "line", "thing 2"))
    assert camera.zoom > 2.1


@pytest.mark.parametrize("heading", [-100, -30, 0, 30, 100])
def test_a_segment_that_hovers_by_the_head_hides_neither_its_landing_place_nor_the_face(heading):
    driver, screen, at = crawling()
    tail, landing = screen.table.board.worms[0].segments[-1], HEAD + 18 * direction(heading)
    driver.press("tail")
    driver.move(at(HEAD + 22 * direction(heading)))
    driver.wait(1)
    seen = Spot(tail.at, tail.height).seen
    assert (abs(seen - landing) > 15, abs(seen - HEAD) > 30) == (True, True)
    driver.release()
    driver.wait(1)
    assert tail.at == pytest.approx(landing, abs=0.4)


def test_a_carry_along_the_body_and_over_the_head_is_refused_nowhere():
    driver, screen, at = crawling()
    driver.press("tail")
    for along in range(-108, 20, 2):
        driver.move(at(HEAD + along + 1j))
        driver.frame()
        assert not screen.prompt().alarm


@pytest.mark.parametrize("name", ["Константин", "Константин Евгеньев"])
def test_the_bar_keeps_its_ends_through_a_crawl_whatever_the_name(name):
    match = bid(race(worms={0: straight(HEAD)}), "577")
    match.seats = (Seat(name=name), *match.seats[1:])
    use_language("ru")
    (driver, screen), ends = show(match), set()
    for step in range(1, 6):
        clicks(driver, screen.table.camera.to_screen(HEAD + 18 * step + 9))
        ends.add((screen.places()["bar"].left, screen.places()["bar"].right))
    assert (len(ends), len(drafted(screen))) == (1, 5)


def test_a_press_that_just_misses_the_tail_lifts_it_and_takes_no_step():
    driver, screen, at = crawling()
    driver.press(at(HEAD - 108 - 18j))
    driver.move(at(HEAD - 60 - 30j))
    assert (screen.table.turn.tail.held, drafted(screen)) == (True, [])


@pytest.mark.parametrize("language", ["en", "es", "ru"])
def test_the_bar_of_a_crawl_is_slim_and_its_buttons_stay_put(language):
    driver, screen, at = crawling(rival=straight(HEAD + 48 + 54j, 90))
    use_language(language)
    undo, whole = driver.target("undo").box, screen.places()["bar"]
    assert whole.width < 0.7 * 1280
    driver.click(at(HEAD + 18))
    assert ("reverse" in driver.names(), driver.target("undo").box) == (True, undo)


@pytest.mark.parametrize("language", ["en", "es", "ru"])
def test_the_bar_and_the_mats_keep_to_18_percent_in_a_crawl_by_keys(language):
    driver, screen, _ = crawling()
    use_language(language)
    for key in (pygame.K_4, pygame.K_UP):
        driver.key(key)
        assert driver.target("panel").box.bottom + driver.target("seat 1").box.height <= 0.18 * 720
    assert screen.table.turn.tail.held


@pytest.mark.parametrize("calm", [False, True])
def test_a_winners_head_has_its_true_size_until_the_race_is_over(calm, drawn):
    def heads():
        found = [one for one in drawn(driver, "picture") if "/head-" in one[0]][:3]  # not the mats'
        return {name.split("-")[1]: density for name, _at, density in found}

    driver, screen = show(bid(race(worms={0: straight(740 + 350j)}), "477"))
    driver.stage.settings.calm = calm
    assert [screen.table.mat(seat).setback for seat in range(3)] == [False, True, True]
    clicks(driver, "crawl")
    assert heads()["red"] == heads()["blue"]
    driver.click("done")
    driver.until(lambda: screen.playback.celebrated == CELEBRATION)
    assert heads()["blue"] / heads()["red"] == pytest.approx(1.9 / 1.35)


def test_a_click_lifts_a_blocked_head():
    driver, screen, at = crawling(rival=straight(HEAD + 30 + 54j, 90))
    driver.click("head")
    driver.click(at(HEAD - 130))
    assert drafted(screen) == ["reverse", "step 180"]


def test_a_click_far_beyond_the_crawl_is_no_step():
    driver, screen, at = crawling()
    driver.click(at(HEAD + 200 + 40j))
    assert drafted(screen) == []


def test_a_step_that_was_taken_is_not_shown_as_refused(said):
    driver, screen, at = crawling(rival=straight(HEAD + 40 + 28j))
    driver.drag("tail", [at(HEAD + 25 * direction(70))])
    driver.wait()
    assert len(drafted(screen)) == 1
    assert "Red would touch Blue's worm." not in said(driver)


def test_a_winning_step_is_cheered_before_done_and_is_no_near_miss(said):
    driver, _ = show(bid(race(worms={0: straight(752.7 + 350j)}), "577"))
    driver.click("crawl")
    assert "Not quite touching!" not in said(driver)
    assert "worms/head-red-cheering" in pictures(driver)


def test_a_reverse_is_taken_back_if_the_lift_is_broken_off():
    driver, screen, at = crawling(rival=straight(HEAD + 30 + 54j, 90))
    driver.press("head")
    driver.move(at(HEAD - 30))
    driver.send(pygame.WINDOWFOCUSLOST)
    assert drafted(screen) == []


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


@pytest.mark.parametrize("grip", [HEAD, HEAD - 36])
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
    driver, screen, at = crawling(help="route")
    driver.press("ghost 3")
    driver.key(pygame.K_SPACE)
    driver.key(pygame.K_c)
    driver.key(pygame.K_SPACE)
    driver.move(at(HEAD + 60j))
    assert written(screen.match)[3:] == ["1 step 0"] * 5


def test_a_ghost_can_be_accepted_or_bent():
    driver, screen, at = crawling(help="route")
    assert ghosts(driver) == [f"ghost {n}" for n in "12345"]
    driver.click("ghost 2")
    assert drafted(screen) == ["step 0"] * 2
    driver.wait()
    driver.drag("ghost 2", [at(HEAD + 54 + 20j)])
    assert drafted(screen) == ["step 0"] * 3 + ["step 90"]
    clicks(driver, "crawl", "done")
    assert len(screen.match.moves) == 8


def test_by_keys():
    driver, screen, _ = crawling()
    for key in ["UP", "UP", "RIGHT", "RIGHT", "UP", "UP", "DOWN", "LEFT", "RETURN"]:
        driver.key(getattr(pygame, f"K_{key}"))
    assert (drafted(screen), driver.stage.input.holding) == (
        ["step 0", "step 30", "step 15"],
        False,
    )
    for key in ["UP", "UP", "UP", "RETURN"]:
        driver.key(getattr(pygame, f"K_{key}"))
    assert len(screen.match.moves) == 8


def test_by_gamepad():
    driver, screen, _ = crawling()
    driver.plug(0)
    for button in ["dpad_up", "dpad_left", "a", "rightstick", "a"]:
        driver.button(button)
    assert written(screen.match)[3] == "1 step 345"
    assert len(screen.match.moves) == 8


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
    clicks(driver, "crawl", "done")
    assert len(screen.match.moves) == 9


def test_rivals_counts_change_while_a_path_is_drawn(said):
    driver, _, at = crawling("744", rival=straight(HEAD - 22 + 60j))
    assert "16 steps to go" in said(driver)
    driver.press("head")
    driver.move(at(HEAD + 130j))
    driver.wait()
    assert {"Blue: 3 steps further", "19 steps to go", "3 steps further"} <= set(said(driver))


def test_a_mat_warns_when_its_worm_could_finish(said):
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
def test_the_camera_frames_worms_and_line_and_one_button_restores_that(size):
    driver, screen = show(race(5), size)
    camera = screen.table.camera

    def framed():
        spots = [34 + 269j, 34 + 431j, 778 + 292j, 778 + 408j]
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


@pytest.mark.parametrize(("behind", "in_view"), [(60, True), (500, False)])
def test_a_crawl_is_framed_with_the_rivals_unless_they_are_far_behind(behind, in_view):
    worms = {
        seat: straight(660 - behind * bool(seat) + (350 + 30 * seat) * 1j) for seat in range(3)
    }
    driver, screen = show(bid(race(worms=worms), "577"))
    camera, places = screen.table.camera, screen.places()
    seen = [camera.area.contains(places[name]) for name in ("worm 1", "line", "worm 2")]
    assert seen == [True, True, in_view]
    before = camera.centre, camera.zoom
    for _ in range(4):
        driver.click(camera.to_screen(750 + 350j))
        driver.wait()
    assert (len(drafted(screen)), camera.centre, camera.zoom) == (4, *before)


@pytest.mark.parametrize("motion", [True, False])
def test_the_camera_closes_in_on_a_computers_crawl_and_shows_a_person_the_line(motion):
    driver, screen = show(race(["human", "easy", "easy"], seed=3))
    driver.stage.settings.calm = not motion
    camera, far = screen.table.camera, screen.table.camera.zoom
    driver.click("face X")
    zooms = []
    driver.until(lambda: zooms.append(camera.zoom) or screen.table.turn)
    driver.wait(1)
    assert (max(zooms) > 1.4 * far) == motion
    assert camera.area.contains(screen.places()["line"])


@pytest.mark.parametrize("motion", [True, False])
def test_after_a_first_carry_the_camera_closes_in_round_the_head_until_done(motion):
    driver, screen = show(bid(race(["human"] * 3, {0: straight(260 + 314j)}), "577"))
    driver.stage.settings.calm = not motion
    camera, head = screen.table.camera, screen.table.turn.steps.worm[0]
    far, pointer = camera.zoom, camera.to_screen(head + 18)
    driver.drag("tail", [camera.to_screen(head + 20)] * 40)
    for _ in range(40):
        assert abs(camera.to_screen(head + 18) - pointer) < 12
        driver.frame()
    assert (drafted(screen), camera.zoom > 1.6 * far) == (["step 0"], motion)
    clicks(driver, "crawl")
    driver.wait(2)
    assert camera.area.contains(screen.places()["worm 1"])
    driver.click("done")
    driver.wait(3)
    assert camera.area.contains(screen.places()["line"])


def test_a_hand_that_goes_back_to_where_the_tail_was_seen_gets_it_after_the_close_up():
    driver, screen = show(bid(race(["human"] * 3, {0: straight(200 + 314j)}), "577"))
    camera, (head, *_, tail, _first) = screen.table.camera, screen.table.turn.steps.worm
    far, old_tail, ahead = camera.zoom, camera.to_screen(tail), camera.to_screen(head + 20)
    driver.drag("tail", [ahead])
    driver.wait(1)
    driver.drag(old_tail, [ahead + 50])
    assert (drafted(screen), camera.zoom > 1.3 * far) == (["step 0"] * 2, True)


def test_the_camera_never_moves_under_a_pointer_that_carries_the_tail():
    driver, screen = show(bid(race(["human"] * 3), "577"))
    camera, head = screen.table.camera, screen.table.turn.steps.worm[0]
    for step in (1, 2):  # the second lift comes in the middle of the glide
        driver.press("tail")
        before = camera.centre, camera.zoom
        for spot in (head - 40, head + 20 * step):
            driver.move(camera.to_screen(spot))
            driver.wait(0.5)
        assert (camera.centre, camera.zoom) == before
        driver.release()
        driver.wait(0.2)
    assert drafted(screen) == ["step 0"] * 2


def test_keys_bring_the_camera_closer_at_once_and_a_near_line_stays_in_sight():
    for head, line_seen in [(160 + 350j, False), (480 + 350j, True)]:
        driver, screen = show(bid(race(["human"] * 3, {0: straight(head + 60j)}), "577"))
        driver.key(pygame.K_UP)
        driver.wait(1)
        camera = screen.table.camera
        assert camera.zoom > 2.2
        assert camera.area.contains(screen.places()["line"]) == line_seen


def test_a_click_on_ones_own_body_is_a_poke_and_changes_no_step():
    driver, screen, at = crawling()
    clicks(driver, "crawl")
    driver.wait(2)
    steps, worm = drafted(screen), screen.table.turn.steps.worm
    driver.click(at(worm[1]))
    assert not screen.table.board.world.asleep
    for spot in worm[2:]:
        driver.move(at(spot))
    assert (drafted(screen), driver.stage.input.holding) == (steps, False)


def test_undo_while_a_reversed_head_is_held_takes_back_only_the_reverse():
    driver, screen, at = crawling(rival=straight(HEAD + 48 + 54j, 90))
    driver.click(at(HEAD + 18))
    driver.wait()
    driver.click("head")
    assert drafted(screen) == ["step 0", "reverse"]
    driver.key(pygame.K_BACKSPACE)
    assert drafted(screen) == ["step 0"]
    driver.key(pygame.K_BACKSPACE)
    assert drafted(screen) == []


@pytest.mark.parametrize("rival", [None, straight(HEAD + 48 + 54j, 90)])
def test_a_click_on_the_bar_puts_back_a_head_that_a_click_has_lifted(rival):
    driver, screen, at = crawling(rival=rival)
    clicks(driver, at(HEAD + 18), "head")
    driver.move(at(HEAD - 2))
    driver.move(at(HEAD - 60j))
    clicks(driver, "undo")
    assert (drafted(screen), driver.stage.input.holding) == (["step 0"], False)


@pytest.mark.parametrize("behind", [0, 150, 300])
def test_wherever_the_head_is_seen_it_stays_there_as_the_camera_closes_in(behind):
    worms = {0: straight(160 + behind + 350j), 1: straight(160 + 400j), 2: straight(160 + 300j)}
    driver, screen = show(bid(race(["human"] * 3, worms), "577"))
    camera, head = screen.table.camera, screen.table.turn.steps.worm[0]
    was = camera.to_screen(head + 18)
    driver.drag("tail", [camera.to_screen(head + 20)])
    driver.wait(1)
    assert abs(camera.to_screen(head + 18) - was) < 12
