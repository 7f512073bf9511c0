"""A bug is seven bodies on jointed legs, which anyone may knock, and which always come home."""

import cmath
from random import Random

import pygame
import pytest

from games.bugs.bug import LEGS, Part
from games.bugs.rules import Why
from sprites.bugs import SECTION
from tests.helpers import bugs, clicks, drafted, holding, pictures, show, written
from tools.driver import Driver
from worm_race.engine.geometry import middle

OTHER = "FL+FR ML+MR"
STRETCHED = (7, 5, 3, 7, 4, 3, 4)
NEARLY_HOME = (12, 10, 9, 11, 10, 8, 9)


def by_hand(hand, at=None, seats=2, **look):
    """With the first card played."""
    match = holding(
        bugs(seats, at, look=look), hand, *[OTHER, "FL+HL FL+HR", "FR+HL FR+HR"][: seats - 1]
    )
    driver, screen = show(match)
    clicks(driver, "switch", "card 1")
    return driver, screen


def farthest(driver, pieces, seconds=0.6):
    """That any of them gets from home."""
    reached = 0
    for _ in range(round(60 * seconds)):
        driver.stage.update(1 / 60)
        reached = max(reached, *(piece.away for piece in pieces))
    return reached


def pull(driver, screen, name, sections):
    """Take a part of the first bug so far forwards, and hold it."""
    forward = screen.table.figures[0].track.forward * screen.table.camera.zoom
    start = middle(driver.target(name).box)
    driver.press(name)
    driver.move(start + forward * SECTION * sections)


def furthest_from_the_rules(screen):
    board, runners = screen.table.board, screen.table.race.runners
    gaps = [
        abs(walker.parts[part].at - place)
        for walker, runner in zip(board.walkers, runners, strict=True)
        for part, place in walker.track.places(runner.bug).items()
    ]
    return max(*gaps, *(piece.away for piece in board.world.pieces.values()))


def storm(driver, screen, rng):
    world, camera = screen.table.board.world, screen.table.camera
    for _ in range(25):
        driver.stage.update(0)
        seen = (camera.to_screen(piece.at) for piece in world.pieces.values())
        at = rng.choice([at for at in seen if camera.area.collidepoint(at.real, at.imag)])
        driver.move(at)
        if driver.stage.input.hot.startswith("card"):
            continue
        driver.press(at)
        for _ in range(rng.choice([0, 1, 2, 12])):
            driver.move(at + cmath.rect(rng.choice([30, 90, 400]), rng.uniform(0, 7)))
            driver.stage.update(rng.choice([1 / 240, 1 / 60, 0.1]))
        if rng.random() < 0.6:
            driver.release()
        driver.send(pygame.WINDOWFOCUSLOST)
        driver.release()
        driver.stage.update(rng.choice([0, 1 / 60, 0.2]))


TABLES = {
    "drafting": lambda: show(bugs(4, dict.fromkeys(range(4), NEARLY_HOME))),
    "lanes": lambda: show(bugs(4, {1: STRETCHED}, look={"layout": "lanes", "table": "station"})),
    "by hand": lambda: by_hand("FL+ML+HR FR+MR", {0: STRETCHED}, seats=4),
    "by hand at the prize": lambda: by_hand("FL+ML+HR FR+MR", {0: NEARLY_HOME, 1: NEARLY_HOME}),
}


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("name", TABLES)
def test_after_any_storm_everything_is_home_and_asleep_within_two_seconds(name, calm, rounds):
    driver, screen = TABLES[name]()
    driver.wait(3)
    driver.stage.settings.calm, state, world = calm, screen.match.state, screen.table.board.world
    for seed in range(3 * rounds):
        storm(driver, screen, Random(seed))
        assert not world.asleep or calm
        while len(screen.table.turn.draft.moves) > 1:
            screen.table.turn.undo()
        for _ in range(120):
            driver.stage.update(1 / 60)
        assert furthest_from_the_rules(screen) < 0.1
        assert world.asleep
        assert screen.match.state is state


def by_the_same_aims(frames):
    """Into a neighbour, a nudge, a fling, steps, and a leg too far, with these frames between."""
    driver, screen = by_hand("FL+ML FL+MR")

    def hand(name, sections):
        pull(driver, screen, name, sections)
        for seconds in frames:
            driver.stage.update(seconds)
        driver.release()
        for seconds in frames:
            driver.stage.update(seconds)

    for aim in [("ml", 1), ("fl", 0.2), ("fl", 5), ("ml", 0.5)]:
        hand(*aim)
    clicks(driver, "fl", "card 1")
    for aim in [("fl", 1), ("body", 0.8), ("body", 1), ("hl", 1), ("fl", 1)]:
        hand(*aim)
    driver.wait()
    clicks(driver, "done")
    return written(screen.match)


def test_the_same_aims_give_the_same_moves_at_any_frame_rate():
    usual = by_the_same_aims([1 / 60] * 3)
    made = "play FL+ML, step FL, step ML, play FL+MR, step body, step FL, done"
    assert [move[2:] for move in usual[4:]] == made.split(", ")
    for frames in ([1 / 20], [1 / 240] * 12, [1], []):
        assert by_the_same_aims(frames) == usual


@pytest.mark.parametrize(("table", "sound"), [("glade", "step"), ("station", "clank")])
def test_a_pulled_foot_takes_its_leg_along_and_is_heard_to_drop_into_its_notch(table, sound):
    driver, screen = by_hand("FL+ML FR+MR", table=table)
    walker = screen.table.board.walkers[0]
    knee, foot = walker.knees[Part.FL].at, walker.feet[Part.FL]
    driver.stage.sounds.clear()
    pull(driver, screen, "fl", 0.8)
    driver.wait()
    assert foot.away == pytest.approx(0.8 * SECTION, abs=1)
    assert (walker.knees[Part.FL].at - knee).real > 10
    assert not driver.stage.sounds
    assert "table/glove-red" in pictures(driver)
    driver.release()
    driver.wait(2)
    assert (foot.at, list(driver.stage.sounds)) == (walker.track.place(Part.FL, 4), [sound])


@pytest.mark.parametrize("dragged", [True, False])
def test_a_foot_that_runs_into_its_neighbour_knocks_it(dragged):
    driver, screen = by_hand("FL+ML FR+MR")
    feet = screen.table.board.walkers[0].feet
    driver.stage.sounds.clear()
    if dragged:
        pull(driver, screen, "ml", 3)
    else:
        driver.click("ml")
    assert 3 < farthest(driver, [feet[Part.FL]]) < SECTION / 2
    assert feet[Part.ML].at.real < feet[Part.FL].at.real
    assert "step" in driver.stage.sounds
    driver.release()
    assert (screen.refusal.why, drafted(screen)) == (Why.NOTCH_TAKEN, ["play FL+ML"])


@pytest.mark.parametrize(
    ("name", "dragged", "why"),
    [("fl", Part.BODY, Why.LEG_TOO_FAR), ("body", Part.HL, Why.LEG_LEFT_BEHIND)],
)
def test_a_leg_that_is_pulled_too_far_strains_drags_and_snaps_back(name, dragged, why):
    driver, screen = by_hand("FL+ML FR+MR", {0: STRETCHED})
    parts = screen.table.board.walkers[0].parts
    pull(driver, screen, name, 2)
    assert farthest(driver, [parts[dragged]]) > 4
    assert parts[Part[name.upper()]].away < SECTION / 2
    assert {"creak", "bugs/insect-red/straining"} <= pictures(driver) | set(driver.stage.sounds)
    driver.release()
    driver.wait(2)
    assert (screen.refusal.why, furthest_from_the_rules(screen)) == (why, 0)
    assert "bugs/insect-red/straining" not in pictures(driver)


@pytest.mark.parametrize("walking", ["turns", "together"])
def test_no_leg_strains_and_no_bug_is_hit_in_a_lawful_race(walking):
    driver = Driver((320, 180))
    screen = driver.play(bugs(["easy"] * 4, levels=6, look={"walking": walking}))
    while not screen.playback.outcome:
        driver.stage.update(1 / 30)
        assert "creak" not in driver.stage.sounds
    assert "step" in driver.stage.sounds
    driver.wait(2)
    assert furthest_from_the_rules(screen) == 0


def test_with_reduced_motion_a_refused_foot_stays_still_and_is_heard():
    driver, screen = by_hand("FL+ML FR+MR")
    driver.stage.settings.calm = True
    driver.frame()
    driver.stage.sounds.clear()
    driver.click("ml")
    assert farthest(driver, screen.table.board.walkers[0].parts) == 0
    assert (list(driver.stage.sounds), screen.refusal.why) == (["step"], Why.NOTCH_TAKEN)


@pytest.mark.parametrize("device", ["mouse", "touch", "key", "pad"])
def test_a_poked_bug_glares_and_comes_home_without_cutting_a_computers_turn_short(device):
    driver = Driver()
    screen = driver.play(holding(bugs(["easy", "easy"]), "FL+ML FR+MR", OTHER))
    driver.wait()
    board, driver.touch = screen.table.board, device == "touch"
    if device == "key":
        driver.key(pygame.K_n)
        driver.key(pygame.K_n)
    elif device == "pad":
        driver.plug(0)
        driver.button("leftstick")
        driver.button("leftstick")
    else:
        driver.click(screen.table.camera.to_screen(board.walkers[1].body.at))
    assert screen.playback.motion
    assert not screen.playback.cut_short
    assert "bugs/insect-blue/glaring" in pictures(driver)
    assert farthest(driver, [board.walkers[1].body], 0.2) > 3


@pytest.mark.parametrize("device", ["touch", "key", "pad"])
def test_a_leg_steps_by_any_device(device):
    driver, screen = by_hand("FL+ML FR+MR")
    if device == "touch":
        driver.touch = True
        driver.click("fl")
    elif device == "key":
        driver.tab_to("fl")
        driver.key(pygame.K_RETURN)
    else:
        driver.plug(0)
        driver.button("rightshoulder")
        while driver.stage.input.focus != "fl":
            driver.button("rightshoulder")
        driver.button("a")
    assert drafted(screen) == ["play FL+ML", "step FL"]


@pytest.mark.parametrize("layout", ["meeting", "lanes"])
@pytest.mark.parametrize("size", [(960, 600), (2560, 720), (900, 1200)])
@pytest.mark.parametrize("cards", [2, 4])
def test_by_hand_the_camera_closes_in_on_each_bug_and_its_cards_and_stays(layout, size, cards):
    driver, screen = show(bugs(4, cards=cards, look={"layout": layout}), size)
    camera = screen.table.camera
    driver.stage.settings.calm = True
    while not screen.table.turn or screen.table.turn.drafting:
        driver.until(lambda: screen.table.turn and not driver.stage.guarding)
        if screen.table.turn.drafting:
            driver.click("card 1")
    for _seat in range(4):
        clicks(driver, "switch")
        view, turn = (camera.centre, camera.zoom), screen.table.turn
        while screen.table.turn is turn:
            assert (camera.centre, camera.zoom) == view
            targets = [t for t in turn.targets() if t.box]
            assert all(camera.area.contains(target.box) for target in targets)
            assert all(driver.target(leg.name.lower()).box.width >= 60 for leg in LEGS)
            driver.click(next((t.name for t in targets[::-1] if not t.refused), "done"))
            for _ in range(7):
                driver.stage.update(0.1)
    assert camera.area.inflate(2, 2).contains(camera.box_on_screen(screen.table.subject()))


def test_the_camera_waits_for_a_hand_that_grabs_a_foot_while_it_closes_in():
    driver, screen = show(holding(bugs(), "FL+ML FR+MR", OTHER))
    camera = screen.table.camera
    driver.click("switch")
    driver.wait(0.2)
    pull(driver, screen, "body", 0.8)
    view = camera.centre, camera.zoom
    driver.wait(1)
    assert (camera.centre, camera.zoom) == view
    driver.release()
    driver.wait(1)
    assert (camera.zoom > view[1], drafted(screen)) == (True, ["step body"])
