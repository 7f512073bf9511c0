"""Everything on the table is a body, which anyone may knock, and which always comes home."""

from itertools import pairwise
from random import Random

import pygame
import pytest

from games.match import Match, Seat
from games.worms.courses import COURSES, item
from games.worms.table import Line, Thing, direction
from tests.helpers import (
    WORMS,
    at_the_menu,
    bid,
    clicks,
    crawl,
    drafted,
    pictures,
    play,
    race,
    show,
    straight,
    written,
)
from tools.benchmark.moments import crowded
from tools.driver import Driver

HEAD = 500 + 350j
PACKED = {seat: straight(HEAD + 20.01j * seat - 7 * (seat % 2)) for seat in range(5)}
HEAPED = tuple(
    item(kind, 610 + 380j + 22 * direction(70 * n), 50 * n).thing
    for n, kind in enumerate(["mug", "pencil", "eraser", "spoon", "eraser"])
)
TABLES = {
    "bidding": lambda: race(5, PACKED, clutter=HEAPED, line=Line(420 + 325j, 0)),
    "crawling": lambda: bid(race(5, PACKED, clutter=HEAPED), "77477"),
    "swinging": lambda: crawl(
        play(bid(race(5, PACKED, line=Line(610 + 330j, 90)), "X7777"), "1 choose 4")
    ),
    "crowded": lambda: Match(WORMS, [Seat()] * 5, {"course": crowded().keys()}, 1),
}


def furthest_from_the_rules(screen):
    board, table = screen.table.board, screen.match.state.race.table
    gaps = [abs(board.strip.line.a - table.line.a), abs(board.strip.line.b - table.line.b)]
    for chain, worm in zip(board.worms, table.worms, strict=True):
        gaps += [abs(piece.at - spot) for piece, spot in zip(chain.segments, worm, strict=True)]
    return max(*gaps, *(piece.away for piece in board.world.pieces.values()))


def storm(driver, screen, rng):
    world, camera = screen.table.board.world, screen.table.camera
    for _ in range(25):
        piece = rng.choice(list(world.pieces.values()))
        at = piece.at if piece in screen.table.dice.pieces else camera.to_screen(piece.at)
        if at.imag < camera.area.top:
            continue  # under a button
        driver.press(at)
        for _ in range(rng.choice([0, 1, 2, 12])):
            driver.move(at + rng.choice([30, 90, 400]) * direction(rng.uniform(0, 360)))
            driver.stage.update(rng.choice([1 / 240, 1 / 60, 0.1]))
        if rng.random() < 0.6:
            driver.release()
        driver.send(pygame.WINDOWFOCUSLOST)
        driver.release()
        driver.stage.update(rng.choice([0, 1 / 60, 0.2]))


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("name", TABLES)
def test_after_any_storm_everything_is_home_and_asleep_within_two_seconds(name, calm, rounds):
    driver, screen = show(TABLES[name]())
    driver.stage.settings.calm, state, world = calm, screen.match.state, screen.table.board.world
    for seed in range(3 * rounds):
        storm(driver, screen, Random(seed))
        assert not world.asleep or calm
        while screen.table.turn.can_undo:
            screen.table.turn.undo()
        for _ in range(120):
            driver.stage.update(1 / 60)
        assert furthest_from_the_rules(screen) < 0.1
        assert world.asleep
        assert screen.match.state is state


def by_the_same_aims(frames):
    """A carry into a rival, a flick, clicks, a stroke and a fling, with these frames between."""
    worms = {0: straight(640 + 350j), 1: straight(668 + 372j)}
    driver, screen = show(play(bid(race(worms=worms), "X77"), "1 choose 5"))

    def hand(grip, *spots):
        driver.press(grip if isinstance(grip, str) else screen.table.camera.to_screen(grip))
        for spot in spots:
            for seconds in frames:
                driver.stage.update(seconds)
            driver.move(screen.table.camera.to_screen(spot))
        driver.release()
        for seconds in frames:
            driver.stage.update(seconds)

    hand("tail", 600 + 340j, 660 + 345j, 655 + 366j)
    hand("tail", 565 + 335j)
    hand(720 + 290j)
    hand("head", 700 + 300j, 730 + 290j)
    clicks(driver, "done")
    hand("post B", 700 + 390j, 660 + 260j)
    clicks(driver, "done")
    return written(screen.match)


def test_the_same_aims_give_the_same_moves_at_any_frame_rate():
    usual = by_the_same_aims([1 / 60] * 3)
    assert [move.split()[1] for move in usual[4:]] == ["step"] * 5 + ["swing"]
    for frames in ([1 / 20], [1 / 240] * 12, [1], []):
        assert by_the_same_aims(frames) == usual


def farthest(driver, pieces, seconds=0.6):
    """That any of them gets from home."""
    reached = 0
    for _ in range(round(60 * seconds)):
        driver.stage.update(1 / 60)
        reached = max(reached, *(piece.away for piece in pieces))
    return reached


def test_a_rival_that_is_pushed_rocks_glares_and_slides_back():
    driver, screen = show(bid(race(worms={0: straight(HEAD), 1: straight(HEAD + 40 + 28j)}), "577"))
    rival, at = screen.table.board.worms[1].beads, screen.table.camera.to_screen
    driver.press("tail")
    driver.move(at(HEAD + 25))
    assert farthest(driver, rival) == 0
    driver.move(at(HEAD + 25 * direction(70)))
    assert 1.5 < farthest(driver, rival) < 12
    assert {"worms/head-blue-glaring", "bead"} <= pictures(driver) | set(driver.stage.sounds)
    driver.release()
    driver.wait(2)
    assert (max(one.away for one in rival), len(drafted(screen))) == (0, 1)
    assert "worms/head-blue-cancelled" in pictures(driver)


@pytest.mark.parametrize(("frames", "shudders"), [(1, True), (240, False)])
def test_the_strip_shakes_the_worm_that_it_hits_as_hard_as_it_was_flung(frames, shudders):
    match = crawl(play(bid(race(worms={1: straight(690 + 290j)}), "X77"), "1 choose 4"))
    driver, screen = show(match)
    driver.press("post B")
    shaken = 0
    for frame in range(1, frames + 1):
        heading = 90 + 110 * frame / frames
        driver.move(screen.table.camera.to_screen(770 + 300j + 100 * direction(heading)))
        shaken = max(shaken, farthest(driver, screen.table.board.worms[1].beads, 1 / 60))
    shaken = max(shaken, farthest(driver, screen.table.board.worms[1].beads))
    assert (shaken > 2, driver.stage.sounds.get("knock", 0) > 0.5) == (shudders, shudders)


@pytest.mark.parametrize(("kind", "sound"), [("mug", "mug"), ("book", "thud"), ("yak", "knock")])
def test_a_poked_thing_has_its_own_sound(kind, sound):
    driver, screen = show(race(clutter=(Thing((HEAD,), 40, kind),)))
    driver.click(screen.table.camera.to_screen(HEAD + 20))
    assert list(driver.stage.sounds) == [sound]


def test_a_pulled_worm_stays_a_chain_wobbles_and_settles():
    driver, screen = show(race(worms={0: straight(HEAD)}))
    head, *_ = segments = screen.table.board.worms[0].segments
    driver.press(screen.table.camera.to_screen(HEAD))
    driver.move(screen.table.camera.to_screen(HEAD - 200j))
    driver.wait(1)
    assert head.away > segments[1].away > segments[2].away > 3
    assert [abs(a.at - b.at) for a, b in pairwise(segments)] == pytest.approx([18] * 6, abs=0.2)
    driver.release()
    ys = [driver.stage.update(1 / 60) and head.at.imag for _ in range(40)]
    assert max(ys) > HEAD.imag + 2


def test_with_reduced_motion_nothing_wobbles_and_a_poke_is_still_heard():
    driver, screen = show(bid(race(worms={0: straight(HEAD)}), "577"))
    driver.stage.settings.calm, at = True, screen.table.camera.to_screen
    own, rival = (chain.beads for chain in screen.table.board.worms[:2])
    driver.frame()
    driver.click(at(rival[3].at))
    assert (list(driver.stage.sounds), farthest(driver, rival)) == (["bead"], 0)
    driver.drag("tail", [at(HEAD + 20j)])
    driver.wait(0.2)
    assert (drafted(screen), farthest(driver, own)) == (["step 90"], pytest.approx(0, abs=1e-6))


def test_poking_does_not_cut_a_computers_turn_short():
    driver = Driver()
    screen = driver.play(bid(race(["easy", "human", "human"]), "577"))
    driver.wait()
    motion = screen.playback.motion
    driver.click(screen.table.camera.to_screen(screen.table.board.worms[2].beads[0].at))
    assert screen.playback.motion is motion is not None
    assert "worms/head-yellow-glaring" in pictures(driver)


def test_a_hand_that_is_still_poking_as_its_turn_begins_takes_no_step():
    driver = Driver()
    screen = driver.play(bid(race(["human", "easy", "human", "human"]), "5477"))
    at = screen.table.camera.to_screen
    driver.wait()
    while not screen.table.turn:
        driver.click(at(100 + 425j))  # just beside a worm
        driver.wait(0.3)
        assert not screen.playback.cut_short
    driver.wait(0.4)
    driver.click(at(200 + 260j))
    assert drafted(screen) == []
    driver.wait(1)
    driver.click(at(200 + 260j))
    assert len(drafted(screen)) == 1


def test_a_computer_carries_its_tails_in_sight_in_about_two_seconds():
    driver = Driver()
    screen = driver.play(bid(race(["easy", "human", "human"]), "677"))
    tails, lifted, frames = screen.table.board.worms[0].segments[:0:-1], [], 0
    driver.frame()
    while screen.playback.motion:
        driver.stage.update(1 / 60)
        frames += 1
        if flying := [one for one in tails if one.height > 0.9 and one not in lifted]:
            lifted += flying
            assert "table/glove-red" in pictures(driver)
    assert (lifted, frames / 60) == (tails, pytest.approx(2, abs=0.3))


@pytest.mark.parametrize("device", ["mouse", "key", "pad"])
def test_the_worms_behind_the_menu_are_alive(device):
    driver = at_the_menu()
    board = driver.stage.scene.table.board
    if device == "mouse":
        driver.click(board.camera.to_screen(board.worms[0].beads[0].at))
    elif device == "key":
        driver.key(pygame.K_n)
    else:
        driver.plug(0)
        driver.button("leftstick")
    assert farthest(driver, board.worms[0].beads) > 2
    driver.wait(1.4)
    assert board.world.asleep


@pytest.mark.parametrize(
    ("match", "faces"),
    [
        (lambda: race(), "calm calm calm"),
        (lambda: bid(race(), "477"), "calm cancelled cancelled"),
        (lambda: race(worms={1: straight(680 + 350j)}), "calm eager calm"),
        (
            lambda: race(worms={0: straight(HEAD), 1: straight(HEAD + 30 + 54j, 90)}),
            "glaring calm calm",
        ),
        (
            lambda: play(bid(race(worms={0: straight(740 + 350j)}), "477"), "1 step 0"),
            "cheering sulking sulking",
        ),
    ],
)
def test_moods(match, faces):
    wanted = zip(["red", "blue", "yellow"], faces.split(), strict=True)
    heads = {name for name in pictures(show(match())[0]) if "/head-" in name}
    assert heads == {f"worms/head-{colour}-{mood}" for colour, mood in wanted}


def test_a_worm_that_a_swing_robs_is_shocked_until_the_next_reveal():
    match = crawl(play(bid(race(worms={1: straight(700 + 400j)}), "X77"), "1 choose 4"))
    driver, screen = show(match)
    driver.drag("post B", [screen.table.camera.to_screen(870 + 300j)])
    clicks(driver, "done")
    assert {"worms/head-blue-shocked", "worms/head-yellow-calm"} <= pictures(driver)
    for face in "456":
        driver.key(ord(face))
        driver.wait(1.5)
    assert "worms/head-blue-shocked" not in pictures(driver)


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("size", [(960, 600), (1920, 1080), (2560, 720)])
def test_the_table_fills_the_window_and_no_panel_hides_what_matters(course, size):
    driver, screen = show(Match(WORMS, [Seat()] * 5, {"course": COURSES[course].keys()}, 1), size)
    places, table, picture = screen.places(), screen.match.state.race.table, driver.draw()
    panels = [driver.target(name).box for name in ("panel", "seat 1", "seat 3", "seat 5")]
    matters = [box for name, box in places.items() if name.startswith(("worm", "line", "thing"))]
    assert len(matters) == 6 + len(table.clutter)
    assert all(box.collidelist(panels) < 0 for box in matters if box.top > 0)
    for x in (0, size[0] - 1):
        red, green, blue, _ = pygame.transform.average_color(picture, (x, 200, 1, 250))
        assert red > green + 15 > blue + 25  # wood


def test_mats_and_prompt_take_at_most_18_percent_of_the_height():
    driver, _ = show(bid(race(5), "45677"), (1920, 1080))
    assert driver.target("panel").box.bottom + driver.target("seat 1").box.height <= 0.18 * 720
