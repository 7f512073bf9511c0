"""Every puzzle that comes with the program."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

from games.catalogue import GAMES
from games.demo import BEST, feats
from games.draft import Draft
from games.worms.outlook import best_crawl
from tools.puzzles import bugs, dice, worms
from tools.puzzles.__main__ import fill
from tools.puzzles.finds import STARS
from worm_race.screens.demos import builtin
from worm_race.screens.demos.builtin import PUZZLES
from worm_race.screens.demos.playback import check_places

ALL = [(game, name) for game in GAMES for name in builtin.scripts(game, PUZZLES)]
TRIES = 8


@pytest.mark.parametrize(("game", "search"), [("worms", worms), ("dice", dice), ("bugs", bugs)])
def test_a_game_has_twenty_that_rise_in_grade_and_all_differ(game, search):
    scripts = builtin.scripts(game, PUZZLES)
    assert [script.stars for script in scripts.values()] == sorted(STARS)
    assert [script.title for script in scripts.values()] == [kind.title for kind in search.BOOK]
    assert len({builtin.load(game, name, PUZZLES).match.state for name in scripts}) == 20
    assert max(Counter(search.BOOK).values()) <= 8


def blind_try(start, seat, rng):
    draft, state = Draft(start, seat), start.state
    while not draft.complete:
        state = draft.played[-1].after if draft.played else state
        draft.add(rng.choice(list(start.game.moves(state, seat))))
    return draft.played


@pytest.mark.parametrize(("game", "name"), ALL)
def test_the_solution_meets_the_aim_and_blind_tries_mostly_miss_it(game, name):
    demo = builtin.load(game, name, PUZZLES)
    [passage] = demo.passages
    match, event, rng = demo.match, passage.step.aim.event, Random(name)
    assert event != BEST
    if passage.step.zoom:
        check_places(demo)
    solution = match.history[passage.start :]
    assert event in feats(match.game, solution)
    start, seat = match.until(passage.start), solution[0].move.seat
    misses = (event not in feats(match.game, blind_try(start, seat, rng)) for _ in range(TRIES))
    assert len(list(islice(filter(None, misses), 2))) == 2


def test_the_search_finds_the_same_puzzle_again():
    number, _seed, find = next(fill(bugs.BOOK, bugs.search))
    kept = builtin.load("bugs", f"{number:02}-{find.kind.name}", PUZZLES)
    assert find.as_demo().moves == kept.match.moves


@pytest.mark.parametrize("name", [n for game, n in ALL if game == "worms" and "block" in n])
def test_crawling_the_shortest_way_blocks_nobody(name):
    demo = builtin.load("worms", name, PUZZLES)
    match = demo.match.until(start := demo.passages[0].start)
    match.play_all(best_crawl(match.state.race))
    assert not {"blocked", "won"} & feats(match.game, match.history[start:])
