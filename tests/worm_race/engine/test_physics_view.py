"""The bodies drawn over the art, with slow motion and single steps."""

import pygame
import pytest

from tests.helpers import CASES, at_the_menu, bugs, clicks, dice, finished, pixels, race, show
from worm_race.engine.physics.drawing import BODY, CONTACT, JOINT, SPRING
from worm_race.engine.physics.pokes import prod
from worm_race.engine.physics.world import TICK
from worm_race.screens.match.screen import replay


def count(picture, colour):
    """Of the pixels that have it, above the key."""
    top = picture.subsurface(0, 0, picture.width, picture.height * 0.7)
    return pygame.mask.from_threshold(top, colour, (24, 24, 24)).count()


@pytest.mark.parametrize("match", [race, dice, bugs])
def test_f3_shows_the_bodies_on_every_table_and_hides_them_again(match):
    driver, _ = show(match())
    driver.stage.settings.calm = True
    driver.wait(3)
    assert count(driver.draw(), BODY) == 0
    driver.key(pygame.K_F3)
    assert count(driver.draw(), BODY) > 300
    driver.key(pygame.K_F3)
    assert count(driver.draw(), BODY) == 0


def test_it_shows_joints_springs_and_contacts_as_one_worm_is_pulled_into_another():
    driver, screen = show(race())
    head = screen.table.board.worms[0].segments[0].at
    driver.press(screen.table.camera.to_screen(head))
    driver.move(screen.table.camera.to_screen(head + 60j - 20))
    driver.key(pygame.K_F3)  # without letting go
    driver.wait(0.5)
    assert all(count(driver.draw(), colour) > 10 for colour in (JOINT, SPRING, CONTACT))


def test_slow_motion_and_single_steps():
    driver, screen = show(race())
    clicks(driver, "menu", "show physics")
    piece = screen.table.board.strip.piece
    for _ in range(3):
        clicks(driver, "slower")
    prod(piece, piece.at)
    start, velocity, still = piece.at, piece.velocity, pixels(driver)
    driver.wait(1)
    assert (piece.at, pixels(driver) == still) == (start, True)
    driver.key(pygame.K_F5)
    assert piece.at == pytest.approx(start + velocity * TICK)
    clicks(driver, "physics")
    assert piece.at == pytest.approx(piece.home.at, abs=0.1)


def test_it_works_over_a_replay():
    driver = at_the_menu()
    replay(driver.stage, finished("worms"))
    driver.key(pygame.K_F3)
    driver.wait()
    assert count(driver.draw(), BODY) > 300
    clicks(driver, "physics")
    assert count(driver.draw(), BODY) == 0


def test_render_draws_it(run, tmp_path):
    counts = []
    for flags in ([], ["--physics"]):
        run("render", CASES / "worms-position-race-1.json", "--out", tmp_path / "a.png", *flags)
        counts.append(count(pygame.image.load(tmp_path / "a.png"), BODY))
    assert counts[0] == 0 < counts[1]
