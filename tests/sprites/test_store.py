import pygame
import pytest

from games.catalogue import GAMES
from games.match import Match, Seat
from sprites.store import STORE, Store
from tests.helpers import show
from tools.driver import Driver


def test_the_sprite_that_was_wanted_longest_ago_makes_room():
    store, made = Store(), []

    def megabyte(number):
        made.append(number)
        return pygame.Surface((500, 500), depth=32)

    for number in range(1, 40):
        store.get(megabyte, (0,))
        store.get(megabyte, (number,))
    for number in (0, 39, 1):
        store.get(megabyte, (number,))
    assert made == [*range(40), 1]


@pytest.mark.parametrize("game", GAMES)
def test_a_hurried_picture_ends_as_the_unhurried_one(game, monkeypatch):
    monkeypatch.setattr("worm_race.engine.stage._PAINTING_SECONDS", 1e-9)
    size, seats = (1311, 777), [Seat()] * 3
    hurried = Driver(size)
    hurried.stage.settings.known += GAMES
    hurried.stage.settings.calm, hurried.hurried, stand_ins = True, True, STORE.stand_ins
    hurried.play(Match(GAMES[game], seats, seed=1))
    for _ in range(400):
        hurried.frame(0.02)
    assert STORE.stand_ins > stand_ins
    assert not hurried.stage.update(0)

    patient, _screen = show(Match(GAMES[game], seats, seed=1), size)
    patient.stage.settings.calm = True
    patient.wait(8)
    rough, sharp = (pygame.surfarray.array3d(d.stage.canvas.surface) for d in (hurried, patient))
    assert (rough == sharp).all()
