from concurrent.futures import BrokenExecutor, Future

import pytest

from games import review
from tests.helpers import finished, race, saving
from worm_race.storage import reviews
from worm_race.storage.home import Home
from worm_race.storage.reviewer import Reviewer
from worm_race.workers import InlineExecutor


class CountingWorker(InlineExecutor):
    jobs = 0

    def submit(self, work):
        self.jobs += 1
        return super().submit(work)


def played(home, seed=1):
    whole = finished("bugs", ["human", "easy"], seed)
    saving(home, whole.until(0)).jump(whole, len(whole.history))
    home.finish()
    return whole


def caught_up(home, worker=None):
    reviewer = Reviewer(home, worker := worker or CountingWorker())
    while reviewer.busy:
        before = worker.jobs
        reviewer.update(0.1)
        assert worker.jobs <= before + 1
    home.finish()
    return worker.jobs


def kept(home):
    return [home.reviews.of(listing) for listing in home.reviews.latest()]


def test_a_finished_match_is_reviewed_once_for_each_person(tmp_path):
    match = played(home := Home(tmp_path))
    assert kept(home) == [{}]
    assert caught_up(home)
    [seats] = kept(again := Home(tmp_path))
    costs = {one.at: one.cost for work in review.decisions(match, 0) for one in work()}
    assert (list(seats), seats[0].lost) == ([0], pytest.approx(sum(costs.values())))
    assert seats[0].mistakes[0].at == max(costs, key=costs.get)
    assert caught_up(again) == 0


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:40],
        lambda text: text.replace('"1":', '"2":'),
        lambda text: text.replace('"at":', '"at":999'),
        lambda text: text.replace('"lost":', '"lost":"x","was":'),
    ],
)
def test_a_damaged_review_is_worked_out_again_without_a_word(damage, tmp_path):
    played(home := Home(tmp_path))
    caught_up(home)
    [file] = home.reviews.folder.iterdir()
    file.write_text(damage(whole := file.read_text()))
    caught_up(again := Home(tmp_path))
    assert (file.read_text(), again.news) == (whole, [])


def test_nothing_is_reviewed_during_a_match_nor_from_long_ago(tmp_path, monkeypatch):
    monkeypatch.setattr(reviews, "LATEST", 1)
    home, worker = Home(tmp_path), CountingWorker()
    played(home, 1)
    played(home, 2)
    caught_up(home)
    assert len(list(home.reviews.folder.iterdir())) == 1
    played(home := Home(tmp_path), 3)
    saving(home, race())
    reviewer = Reviewer(home, worker)
    for _ in range(200):
        reviewer.update(0.1)
    assert worker.jobs == 0


def test_a_job_that_was_lost_with_its_worker_is_asked_for_again(tmp_path):
    class Interrupted(CountingWorker):
        def submit(self, work):
            future = super().submit(work)
            if self.jobs == 2:
                (future := Future()).set_exception(BrokenExecutor())
            return future

    played(home := Home(tmp_path))
    caught_up(home, Interrupted())
    assert kept(home)[0][0].lost > 0
