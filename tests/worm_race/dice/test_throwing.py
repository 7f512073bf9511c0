"""The dice as bodies: scooped, shaken, thrown and poked."""

from random import Random

import pygame
import pytest

from games.dice.moves import DICE
from games.dice.sheet import GREEN
from tests.helpers import clicks, dice, pictures, play, show, written
from tests.worm_race.dice.test_playing import ROLL, lie_as, on_sheet
from worm_race.engine.geometry import middle


def shake(driver, rng, frames, seconds=1 / 60):
    tray = middle(driver.target("tray").box)
    driver.press(tray)
    for _ in range(frames):
        driver.move(tray + complex(rng.uniform(-400, 400), rng.uniform(-200, 200)))
        driver.stage.update(seconds)


@pytest.mark.parametrize("count", range(1, 7))
@pytest.mark.parametrize("by_hand", [False, True])
def test_a_thrown_die_ends_on_its_drawn_face_in_the_tray_within_0_8_seconds(count, by_hand):
    for seed in range(5):
        rng, hand = Random(seed), DICE[:count]
        driver, screen = show(dice(2, seed=seed, hand=hand, platter=DICE[count:]), (640, 400))
        cubes, felt, seen = screen.table.cubes, screen.table.layout.felt, set()
        shake(driver, rng, 20) if by_hand else driver.press("roll")
        driver.release()
        for _ in range(48):
            driver.stage.update(1 / 60)
            seen.add(cubes.face(hand[0]))
            inside = felt.inflate(-44, -44)
            assert all(
                inside.collidepoint(cubes.pieces[d].at.real, cubes.pieces[d].at.imag) for d in hand
            )
        assert len(seen) > 3  # other faces, and edges
        assert [cubes.face(die) for die in hand] == list(screen.match.state.pips[:count])
        assert not any(cubes.pieces[die].height for die in hand)
        driver.wait(1)
        assert lie_as(screen, screen.match.state)


def test_scooped_dice_rattle_in_the_hand_and_are_not_rolled_until_let_go():
    driver, screen = show(dice())
    shake(driver, Random(1), 30)
    assert (written(screen.match), "die" in driver.stage.sounds) == ([], True)
    driver.send(pygame.WINDOWFOCUSLOST)
    driver.wait(2)
    assert (written(screen.match), lie_as(screen, screen.match.state)) == ([], True)


@pytest.mark.parametrize("way", [1, -1])
def test_dice_fly_the_way_they_were_thrown(way):
    driver, screen = show(dice())
    tray = middle(driver.target("tray").box)
    driver.drag(tray, [tray - 200 * way] * 30 + [tray - 200 * way + 40 * way * n for n in range(7)])
    pieces = screen.table.cubes.pieces.values()
    driver.frame()
    assert way * sum(piece.velocity.real for piece in pieces) > 3000
    assert any("tumble" in name for name in pictures(driver))


def test_with_reduced_motion_the_faces_simply_show():
    driver, screen = show(dice())
    driver.stage.settings.calm = True
    driver.frame()
    driver.click("roll")
    driver.frame()
    assert tuple(map(screen.table.cubes.face, DICE)) == screen.match.state.pips


def test_neither_the_throw_nor_the_frame_rate_changes_the_match():
    files = set()
    for seed, seconds in enumerate([1 / 20, 1 / 60, 1 / 240, 1]):
        driver, screen = show(dice(seed=5), (640, 400))
        shake(driver, Random(seed), 8, seconds)
        driver.release()
        driver.wait(2)
        driver.press("green die")
        for spot in (300 + 200j, on_sheet(screen, GREEN, 0)):
            driver.stage.update(seconds)
            driver.move(spot)
        driver.release()
        driver.wait(2)
        clicks(driver, next(target.name for target in driver.stage.targets() if target.main))
        files.add(tuple(written(screen.match)))
    [moves] = files
    assert moves[1] == "1 take G green"


@pytest.mark.parametrize("moves", [[], [ROLL], [ROLL, "1 take P purple", "1 done"]])
def test_after_any_storm_the_dice_are_home_and_asleep_within_two_seconds(moves, rounds):
    driver, screen = show(play(dice(3), *moves))
    table, state = screen.table, screen.match.state
    for rng in map(Random, range(3 * rounds)):
        for _ in range(20):
            driver.press(at := table.camera.to_screen(table.cubes.pieces[rng.choice(DICE)].at))
            for _ in range(rng.choice([1, 2, 12])):
                driver.move(
                    at + complex(rng.uniform(10, 300), rng.uniform(-300, 300)) * rng.choice([1, -1])
                )
                driver.stage.update(rng.choice([1 / 240, 1 / 60, 0.1]))
            driver.send(pygame.WINDOWFOCUSLOST)
            driver.release()
            driver.stage.update(rng.choice([0, 1 / 60, 0.2]))
        for _ in range(120):
            driver.stage.update(1 / 60)
        assert (lie_as(screen, state), table.cubes.world.asleep) == (True, True)
        assert screen.match.state is state
