import os
from functools import partial

from worm_race import workers


def die_unless(pid):
    if os.getpid() != pid:
        os._exit(1)
    return "here"


def test_thinking_happens_in_another_process_and_survives_its_death():
    with workers.spawn(1) as worker:
        assert workers.Errand(worker, os.getpid).answer() != os.getpid()
        for _ in range(2):
            assert workers.Errand(worker, partial(die_unless, os.getpid())).answer() == "here"
