import shutil
from datetime import timedelta

import pytest

from games.demo import BEST
from tests.worm_race.puzzles.mistakes import BLUNDER, make_a_mistake
from tests.worm_race.storage.test_reviews import caught_up, played
from worm_race.storage import stamp
from worm_race.storage.home import Home


@pytest.fixture
def set_clock(monkeypatch):
    today = stamp.now()
    return lambda days: monkeypatch.setattr(stamp, "now", lambda: today + timedelta(days))


def reopened(home):
    assert not home.finish()
    return Home(home.folder)


def test_a_mistake_is_due_on_any_other_day_until_it_is_put_right(tmp_path, set_clock):
    make_a_mistake(home := Home(tmp_path))
    assert (len(home.mistakes.open()), home.mistakes.due) == (1, 0)
    set_clock(400)
    [mistake] = (home := reopened(home)).mistakes.open()
    demo = home.mistakes.demo(mistake)
    assert mistake.due
    assert demo.passages[0].step.aim.event == BEST
    assert BLUNDER not in map(str, demo.match.moves)
    home.mistakes.put_off(mistake, demo.match)
    home = reopened(home)
    assert home.mistakes.due == 0
    set_clock(2)  # the clock was wrong, and has been set back
    assert home.mistakes.due == 1
    home.mistakes.put_right(*home.mistakes.open())
    make_a_mistake(home := reopened(home))
    assert reopened(home).mistakes.open() == []


def test_the_review_finds_mistakes_that_outlive_their_match(tmp_path):
    played(home := Home(tmp_path))
    caught_up(home)
    shutil.rmtree(home.library.folder)
    home = reopened(home)
    demos = [home.mistakes.demo(one) for one in home.mistakes.open()]
    assert len(demos) == 2
    assert all(demos)


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:60],
        lambda text: text.replace('"seen": "', '"seen": "x'),
        lambda text: text.replace('"mistake"', '"other"'),
        lambda text: text.replace("roll Y1", "roll Y9"),
        lambda text: text.replace('"skip": 1', '"skip": 7'),
    ],
)
def test_a_damaged_file_is_reported_and_the_others_stay(tmp_path, damage):
    for id in "ab":
        make_a_mistake(home := Home(tmp_path), id=id)
        home.finish()
    path = min(home.mistakes.folder.glob("*.json"))
    path.write_text(text := damage(path.read_text()))
    home = reopened(home)
    assert len(list(filter(None, map(home.mistakes.demo, home.mistakes.open())))) == 1
    assert path.name in home.news[0]
    assert path.read_text() == text
