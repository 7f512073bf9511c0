"""A demo never teaches a bad move, and never leads a learner to one that it rejects."""

import pygame
import pytest

from games import review
from games.demo import demo_of, feats
from games.review import Decision
from games.worms import hard
from games.worms.race import Phase
from tests.helpers import play
from tests.worm_race.demos.test_builtin import DEMOS, opened
from tests.worm_race.demos.test_version_1 import old_match
from tools.driver import Driver
from worm_race.screens.demos import builtin
from worm_race.screens.demos.player import Mode
from worm_race.screens.demos.screen import DemoScreen

TOLERANCE = {"worms": 0.01, "dice": 1, "bugs": 0.01}
"""In chances of winning, or in points: the least cost that the review lists as a mistake."""


def lead_lost(match, advice):
    """Early in a race the chances hardly move, so a crawl or a swing answers to the rating too."""
    if match.game.name != "worms" or match.state.race.phase is Phase.BID:
        return 0
    shares = dict(hard.rated(match.state.race, advice.made.moves))
    return max(shares.values()) - shares[advice.made.moves]


def costs(demo):
    """Of each choice that is shown for the seat that the learner plays, by its step."""
    match = demo.match
    learners = {match.moves[one.start].seat for one in demo.passages if one.step.aim}
    for number, passage in enumerate(demo.passages, 1):
        at = passage.start
        while at < passage.end:
            seat, turn = match.moves[at].seat, []
            for played in match.history[at:]:
                if played.move.seat != seat or seat not in learners:
                    break
                turn.append(played.move)
                if any(event.ends_turn for event in played.events):
                    break
            if turn:
                advice = review.weighing(match.until(at), seat, turn)()
                yield number, max(Decision(at, advice).cost, lead_lost(match.until(at), advice))
            at += len(advice.made.moves) if turn else 1


@pytest.mark.parametrize(("game", "name"), DEMOS)
def test_the_key_move_and_the_hands_other_moves_are_close_to_the_best(game, name):
    demo = builtin.load(game, name)
    found = list(costs(demo))
    aims = {number for number, step in enumerate(demo.script.steps, 1) if step.aim}
    assert aims <= {number for number, _ in found}
    assert [(number, cost) for number, cost in found if cost >= TOLERANCE[game]] == []


def test_a_block_that_costs_more_than_it_gains_would_be_caught():
    [(number, cost)] = costs(demo_of(old_match("worms-block.json")))
    assert number == 2
    assert cost > 10 * TOLERANCE["worms"]


def tries(game, name):
    driver, screen, playback = opened(game, name, Mode.TRY)
    for index, passage in enumerate(playback.demo.passages):
        if passage.step.aim:
            playback.go_to(index)
            driver.stage.update(0.5)
            yield driver, screen.view.inset.stage, playback


@pytest.mark.parametrize(("game", "name"), DEMOS)
def test_no_guide_leads_to_an_answer_that_is_then_rejected(game, name):
    for driver, inner, playback in tries(game, name):
        table, passage = playback.screen.table, playback.passage
        answer = table.turn.gesture(playback.demo.match.moves[passage.start : passage.end])
        offered = [one for one in inner.targets() if one.enabled]
        assert all(answer.is_on(one) for one in offered if one.main)
        assert not {"crawl", "key C", "ghost 1"} & {one.name for one in offered}
        # Enter, again and again, presses whatever the ring is on. It ends where a hand must aim.
        if not inner.input.by_keys:
            driver.key(pygame.K_TAB)
        for _ in range(40):
            driver.stage.update(0.5)
            if playback.verdict is not None or inner.input.holding:
                break
            if not (inner.guarding or playback.screen.playback.motion):
                driver.key(pygame.K_RETURN)
        assert playback.verdict or (inner.input.holding and game == "worms")
        assert not playback.missed


@pytest.mark.parametrize(
    ("game", "name", "step", "pieces"),
    [
        ("worms", "block", 2, {"tail"}),
        ("worms", "reverse", 2, {"head", "tail"}),
        ("dice", "turn", 3, {"tray", "blue die"}),
        ("bugs", "tear", 2, {"body", "fl"}),
    ],
)
def test_the_hand_moves_pieces_as_a_person_would(game, name, step, pieces):
    driver, screen, playback = opened(game, name, Mode.WATCH)
    playback.go_to(step)
    held, inner = set(), screen.view.inset.stage
    while not playback.acted:
        driver.stage.update(0.1)
        held |= {inner.input.hot} if inner.input.holding else set()
    assert held == pieces


def test_a_step_shows_the_physics_in_slow_motion():
    seconds = {}
    for physics in (None, 0.25):
        match = builtin.load("worms", "gap").match
        step = {"say": "No.", "skip": 3, "refused": "1 step 45", "physics": physics}
        match.extras["demo"] = {"title": "Mine", "steps": [step]}
        driver = Driver((960, 600))
        driver.stage.push(screen := DemoScreen(driver.stage, demo_of(match)))
        assert screen.playback.screen.shows_physics is bool(physics)
        while not screen.playback.acted:
            driver.stage.update(0.05)
        seconds[physics] = screen.playback.elapsed
    assert 2.5 < seconds[0.25] / seconds[None] < 4


@pytest.mark.parametrize("name", ["tour", "block"])
@pytest.mark.parametrize("headings", [(10, 30, 45, 60), (5, 25, 60, 80), (5, 35, 35, 35)])
def test_any_fair_crawl_across_blues_way_counts_as_a_block(name, headings):
    demo = builtin.load("worms", name)
    [start] = (
        one.start for one in demo.passages if one.step.aim and one.step.aim.event == "hindered"
    )
    match = play(demo.match.until(start), *(f"1 step {heading}" for heading in headings))
    assert "hindered" in feats(match.game, match.history[start:])
