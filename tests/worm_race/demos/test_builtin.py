"""Every demo that comes with the program, played to its end."""

import pytest

from games.catalogue import GAMES
from games.demo import cause
from tests.helpers import TAUGHT, demo_point, flattened
from tools.driver import Driver
from worm_race.engine.canvas import Canvas
from worm_race.screens.demos import builtin
from worm_race.screens.demos.playback import check_places
from worm_race.screens.demos.player import Mode
from worm_race.screens.demos.screen import DemoScreen

DEMOS = [(game, name) for game in GAMES for name in builtin.scripts(game)]
TICK = 0.15


def opened(game, name, mode):
    driver = Driver((960, 600))
    driver.stage.push(screen := DemoScreen.of_rule(driver.stage, game, name, mode))
    return driver, screen, screen.playback


@pytest.mark.parametrize(("game", "name"), DEMOS)
def test_the_hand_makes_each_move_and_each_refusal_is_as_claimed(game, name, monkeypatch):
    driver, screen, playback = opened(game, name, Mode.WATCH)
    fit, seconds, seen = Canvas.fitted, 0, []

    def never_cut(canvas, text, style, room):
        assert fit(canvas, text, style, room)[0] == text
        return fit(canvas, text, style, room)

    monkeypatch.setattr(Canvas, "fitted", never_cut)
    check_places(playback.demo)
    while not screen.over:
        driver.stage.update(TICK)
        seconds += TICK
        assert seconds <= 180
        if playback.acted and playback.index not in seen:
            seen.append(playback.index)
            flattened(driver.stage.frame())
            passage, made = playback.passage, playback.position().moves
            # A draft may run on into moves that have no choice in them.
            assert len(made) >= passage.end
            assert made == playback.demo.match.moves[: len(made)]
            assert playback.move_pointer.imposed == []
            refusal = playback.screen.refusal
            assert (cause(refusal) if refusal else "") == passage.step.why
            assert bool(passage.refused) == bool(passage.step.why)
    assert seen == list(range(len(playback.demo.passages)))


def do_as_the_demo_does(driver, playback):
    """With the learner's own pointer."""
    inset, table = driver.stage.scene.view.inset, playback.screen.table
    moves = playback.demo.match.moves[len(playback.position().moves) : playback.passage.end]
    gesture = table.turn.gesture(moves)
    path = (inset.outside(table.camera.to_screen(spot)) for spot in gesture.path)
    driver.drag(demo_point(driver, gesture.target), path)


@pytest.mark.parametrize(("game", "name"), DEMOS)
def test_a_learner_can_meet_every_aim(game, name):
    driver, screen, playback = opened(game, name, Mode.TRY)
    met = set()
    for _ in range(1000):
        driver.stage.update(0.5)
        inner = screen.view.inset.stage
        if playback.learners_turn and not (inner.guarding or playback.screen.playback.motion):
            do_as_the_demo_does(driver, playback)
        assert not playback.missed
        met |= {playback.index} if playback.verdict else set()
        if screen.over:
            break
        if playback.verdict and not driver.stage.guarding:
            driver.click("toggle")
    assert screen.over
    assert met
    assert met == {index for index, one in enumerate(playback.demo.passages) if one.step.aim}


def test_each_game_has_a_tour_and_a_line_for_each_rule():
    for game in TAUGHT:
        tour, *rules = builtin.scripts(game).items()
        assert tour[0] == builtin.TOUR
        assert all(script.rule for _, script in rules)


def test_house_rules_say_so():
    house = {
        f"{game} {name}"
        for game, name in DEMOS
        if any(step.house for step in builtin.scripts(game)[name].steps)
    }
    assert house == {
        *(
            "worms reverse",
            "worms snatch",
            "worms course",
            "dice platter",
            "dice solo",
            "bugs tour",
            "bugs bug",
            "bugs finish",
        )
    }
