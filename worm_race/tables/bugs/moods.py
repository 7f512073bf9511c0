"""How the bugs feel. It comes from what everyone can see, so a face gives no secret away."""

from collections.abc import Sequence
from enum import Enum

from games.bugs.bug import Bug
from games.bugs.race import Race

_NEARLY_HOME, _LEFT_BEHIND = 5, 12  # steps


class Mood(Enum):
    """What a face shows."""

    CALM = "calm"
    BLINKING = "blinking"
    EAGER = "eager"
    GLARING = "glaring"
    STRAINING = "straining"
    CHEERING = "cheering"
    SULKING = "sulking"


def of_all(race: Race, bugs: Sequence[Bug]) -> list[Mood]:
    """`bugs` are as they are seen, which may be behind the race."""
    if outcome := race.outcome:
        return [Mood.CHEERING if s in outcome.winners else Mood.SULKING for s in race.seats]
    to_go = [bug.steps_to_go for bug in bugs]

    def mood(seat: int) -> Mood:
        runner, bug = race.runners[seat], bugs[seat]
        if bug.home:
            return Mood.CHEERING
        untouched = runner.played[-1:] == (runner.owed,) and bug == runner.bug
        if untouched and bug.after([runner.owed]).leg_sum == bug.leg_sum:
            return Mood.SULKING  # the whole card is lost
        if to_go[seat] <= _NEARLY_HOME or (runner.played and not runner.done):
            return Mood.EAGER
        return Mood.SULKING if to_go[seat] - min(to_go) >= _LEFT_BEHIND else Mood.CALM

    return list(map(mood, race.seats))
