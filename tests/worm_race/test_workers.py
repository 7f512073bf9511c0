import multiprocessing
import os
from concurrent.futures import Executor, Future
from functools import partial

from tests.helpers import clicks, dice, play
from tools.driver import Driver
from worm_race import workers
from worm_race.screens.menu.screen import Menu


def die_unless(pid):
    if os.getpid() != pid:
        os._exit(1)
    return "here"


def begin_and_never_end(pipe):
    pipe.send("begun")
    pipe.recv()


def test_thinking_happens_in_another_process_and_survives_its_death():
    with workers.spawn(1) as worker:
        assert workers.Job(worker, os.getpid).answer() != os.getpid()
        for _ in range(2):
            assert workers.Job(worker, partial(die_unless, os.getpid())).answer() == "here"


def test_a_job_that_is_cancelled_is_stopped_and_the_next_is_not_held_up():
    with workers.Worker() as worker:
        first = workers.Job(worker, os.getpid).answer()
        ours, theirs = multiprocessing.Pipe()
        endless = workers.Job(worker, partial(begin_and_never_end, theirs))
        assert ours.poll(60)
        endless.cancel()
        assert workers.Job(worker, os.getpid).answer() not in (first, os.getpid())


def test_leaving_a_match_cancels_its_thinking():
    class Slow(Executor):
        def submit(self, fn, /):
            asked.append(Future())
            return asked[-1]

    asked, driver = [], Driver(worker=Slow())
    driver.stage.push(Menu(driver.stage))
    driver.play(play(dice(["hard"]), "roll Y4 B3 G5 O2 P6 W2"))
    driver.wait()
    clicks(driver, "menu", "home")
    assert [future.cancelled() for future in asked] == [True]
