"""The end of a match: the slow replay, and the panel beside the table."""

from concurrent.futures import Future

import pygame
import pytest

from games.catalogue import GAMES
from games.live import Holder
from games.worms.race import LAST_ROUND
from games.worms.table import RADIUS
from sprites import trails
from tests.helpers import bid, finished, flattened, race, show, straight, submit
from tests.worm_race.storage.test_records import saved
from tools.benchmark.moments import victory
from tools.driver import Driver
from worm_race.screens.match.slow_replay import SlowReplay
from worm_race.storage.settings import Speed
from worm_race.words.sentences import AWARDS, award_words
from worm_race.workers import InlineExecutor

BUTTONS = {"rematch", "review", "replay", "home"}


def about_to_win():
    return bid(race(worms={1: straight(730 + 350j)}), "747")


def win(driver, screen):
    submit(screen.live, "2 step 0", "2 step 0")
    driver.until(lambda: screen.playback.outcome)


def marks(driver, painter):
    sprites = (getattr(one, "sprite", None) for one in flattened(driver.stage.frame()))
    return [one for one in sprites if one and one.paint is painter.paint]


@pytest.mark.parametrize("game", GAMES)
def test_the_deciding_moves_play_again_and_then_come_the_podium_and_the_awards(game, said):
    whole = finished(game)
    driver, screen = show(whole.until(0), (640, 360))
    for seat in range(len(whole.seats)):
        screen.live.assign(seat, Holder.SCRIPT)
    screen.live.jump(whole, len(whole.moves) - 1)
    screen.live.submit_script(whole.moves[-1:])
    driver.until(lambda: driver.stage.scene is not screen)
    replay, moment = driver.stage.scene, whole.game.deciding(whole.history)
    assert "Slow replay" in said(driver)
    assert replay.match.moves == whole.moves[: moment.start]
    driver.until(lambda: driver.stage.scene is screen)
    assert replay.match.moves == whole.moves[: moment.stop]
    assert "fanfare" not in driver.stage.sounds
    driver.wait(4)
    assert "fanfare" in driver.stage.sounds
    titles = {award_words(one, screen.roster.names)[0] for one in whole.game.awards(whole.history)}
    assert len(titles) > 1
    assert titles | set(screen.roster.names) <= set(said(driver))
    assert set(driver.names()) >= BUTTONS
    assert screen.match.moves == whole.moves


@pytest.mark.parametrize(
    "press",
    [
        lambda driver: driver.click(1090 + 610j),  # where Rematch is about to be
        lambda driver: driver.key(pygame.K_RETURN),
        lambda driver: driver.key(pygame.K_ESCAPE),
        lambda driver: driver.plug(0) or driver.button("a"),
    ],
)
def test_any_press_skips_the_replay_and_does_nothing_else(press):
    driver, screen = show(about_to_win())
    win(driver, screen)
    driver.until(lambda: isinstance(driver.stage.scene, SlowReplay))
    press(driver)
    assert driver.stage.scenes == [screen]
    assert set(driver.names()) >= BUTTONS


@pytest.mark.parametrize("calm", [False, True])
def test_a_key_that_is_still_being_tapped_starts_no_rematch(calm):
    driver, screen = show(about_to_win())
    driver.stage.settings.calm = calm
    win(driver, screen)
    for pause in [0.2] * 6 + [1] + [0.5] * 10:
        driver.key(pygame.K_SPACE)
        driver.wait(pause)
    assert driver.stage.scenes == [screen]
    driver.wait(0.4)
    driver.key(pygame.K_SPACE)
    assert not driver.stage.scene.playback.outcome


@pytest.mark.parametrize(("setting", "value"), [("calm", True), ("speed", Speed.INSTANT)])
def test_reduced_motion_and_instant_speed_leave_the_replay_out(setting, value):
    driver, screen = show(about_to_win(), (640, 360))
    setattr(driver.stage.settings, setting, value)
    win(driver, screen)
    assert set(driver.names()) >= BUTTONS


def test_the_panel_does_not_wait_for_the_awards(said):
    class Busy(InlineExecutor):
        def submit(self, work):
            return awards if work.func.__name__ == "awards" else super().submit(work)

    awards, match = Future(), finished("dice")
    driver = Driver(worker=Busy())
    driver.play(match)
    driver.wait()
    assert set(driver.names()) >= BUTTONS
    assert "Biggest windfall" not in said(driver)
    awards.set_result(match.game.awards(match.history))
    assert driver.stage.update(0)
    assert "Biggest windfall" in said(driver)


def test_shared_places_stand_equally_high(drawn, said):
    level = {seat: straight(600 + 320j + 30j * seat) for seat in (0, 2)}
    driver, _ = show(bid(race(worms=level, round=LAST_ROUND), "444"))
    steps = sorted(box.height for name, box, *_ in drawn(driver, "chrome") if name == "block")
    assert steps[0] < steps[1] == steps[2]
    assert [text for text in said(driver) if text.isdigit()] == ["1", "1", "3"]
    assert "Red and Yellow share the win!" in " ".join(said(driver))


@pytest.mark.parametrize("size", [(960, 600), (2400, 900)])
def test_the_whole_race_stays_in_view_beside_the_panel(size):
    match = finished("worms")
    _, screen = show(match, size)
    table = match.state.race.table
    free = screen.stage.canvas.box
    free.width = screen.ending.box.left
    start = match.state_after(0).race.table.worms[0][0]
    for spot in [table.line.a, table.line.b, start, *(s for worm in table.worms for s in worm)]:
        assert free.contains(screen.table.board.box(spot, RADIUS))


@pytest.mark.parametrize(
    ("game", "mark"), [("worms", trails.stroke(9, 0, 0)), ("bugs", trails.footprint(9, 0))]
)
def test_each_seat_leaves_marks_in_its_own_colour_once_it_is_over(game, mark):
    match = finished(game)
    assert not marks(show(match.until(len(match.moves) // 2), (640, 360))[0], mark)
    assert len({one.details[1] for one in marks(show(match)[0], mark)}) == len(match.seats)


@pytest.mark.parametrize(("before", "best"), [(5, True), (1, False)])
def test_a_personal_best_is_announced(before, best, tmp_path, said):
    saved(tmp_path, "worms", ["Ann", "Blue", "Cy"], winners=(2,), round=before)
    driver = Driver(folder=tmp_path)
    screen = driver.play(about_to_win())
    win(driver, screen)
    driver.until(lambda: "rematch" in driver.names())
    driver.wait(4)
    assert ("Blue: won in 1 round (was 5)" in said(driver)) == best
    assert ("A personal best!" in said(driver)) == best


def test_the_benchmarks_ending_is_in_motion():
    inputs = victory(driver := Driver((640, 360)))
    next(inputs)
    driver.wait(1)
    assert 0.5 < driver.stage.scene.playback.celebrated < 1.5
    assert "rematch" in driver.names()


def test_every_award_has_its_words():
    kinds = {type(kind) for kind in AWARDS}
    assert len(kinds) == len(GAMES)
    assert set(AWARDS) == {kind for enum in kinds for kind in enum}
