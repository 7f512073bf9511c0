"""A mistake, as the review finds it."""

from datetime import timedelta

from games import review
from tests.helpers import dice, play
from worm_race.storage import stamp

ROLL, BLUNDER = "roll Y1 B2 G3 O6 P2 W1", "1 take O orange"


def make_a_mistake(home, days_ago=0, id="a match"):
    """The highest die of a first roll, which leaves no other in hand."""
    match = play(dice(), ROLL, BLUNDER)
    found = [one for work in review.decisions(match, 0) for one in work()]
    saved = stamp.Stamp(date=stamp.now() - timedelta(days_ago), id=id)
    home.mistakes.collect(match, saved, 0, found)
