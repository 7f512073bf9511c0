"""Worm Race's refusals and awards in plain words."""

from enum import Enum

from games.worms import course, position
from games.worms.ending import Kind
from games.worms.rules import Why
from games.worms.table import POST
from worm_race.words import N_, NN_
from worm_race.words.awards import CLOSE, COMEBACK, AwardWords

A_THING = N_("something on the table")
THINGS = {
    POST: N_("a start post"),
    "mug": N_("the mug"),
    "plate": N_("the plate"),
    "book": N_("the book"),
    "pencil": N_("the pencil"),
    "spoon": N_("the spoon"),
    "eraser": N_("the eraser"),
}

SENTENCES: dict[Enum, str] = {
    course.Why.COURSE_SHAPE: N_("The course has a key that is unknown or wrong: {detail}."),
    course.Why.THING_SHAPE: N_("The course's thing {number} has a missing or wrong key: {detail}."),
    course.Why.TOO_MANY_THINGS: N_("A course may have up to {limit} things. This one has {count}."),
    course.Why.GATE_OFF_THE_TABLE: N_("At this gate, a worm would start off the table."),
    course.Why.GATE_ON_A_THING: N_("At the start, a worm would touch {thing} (thing {number})."),
    course.Why.FINISH_OFF_THE_TABLE: N_("The finish line lies off the table."),
    course.Why.FINISH_ON_THE_GATE: N_("The finish line touches the gate or a worm in it."),
    course.Why.FINISH_ON_A_THING: N_("The finish line touches {thing} (thing {number})."),
    course.Why.NO_WAY_THROUGH: N_("There is no way through."),
    position.Why.POSITION_SHAPE: N_("A position is a list with a worm for each seat: {detail}."),
    position.Why.WORM_SHAPE: N_("The worm of seat {number} has a missing or wrong key: {detail}."),
    position.Why.WORM_COUNT: N_("The position has {count} worms, and the match {seats} seats."),
    position.Why.WORM_OFF_THE_TABLE: N_("{seat}'s worm lies off the table."),
    position.Why.WORM_ON_ITSELF: N_("{seat}'s worm lies on itself."),
    position.Why.WORM_ON_A_RIVAL: N_("{seat}'s worm is too near {rival}'s."),
    position.Why.WORM_ON_A_THING: N_("{seat}'s worm is too near {thing}."),
    position.Why.WORM_ON_THE_LINE: N_("{seat}'s worm touches the finish line."),
    position.Why.POSITION_AND_HEAD_START: N_("A race has a position or head starts, not both."),
    Why.BID_DUE: N_("{seat} has still to bid."),
    Why.CHOICE_DUE: N_("{seat} must choose a number for X now."),
    Why.STEP_DUE: N_("{seat} must take a step now."),
    Why.SWING_DUE: N_("{seat} must swing the finish line or leave it now."),
    Why.HAS_BID: N_("{seat} has already bid."),
    Why.BARRED: N_("{seat} had {face} last round, and must bid something else."),
    Why.NOT_A_NUMBER: N_("X chooses 4, 5, 6 or 7."),
    Why.NUMBER_TAKEN: N_("X can't choose {number}: {rival} bid it."),
    Why.NOT_A_HEADING: N_("A step's heading is from 0 to 359."),
    Why.OFF_THE_TABLE: N_("{seat} would fall off the table."),
    Why.OVERLAPS_ITSELF: N_("{seat} can't bend that tightly."),
    Why.TOUCHES_RIVAL: N_("{seat} would touch {rival}'s worm."),
    Why.TOUCHES_THING: N_("{seat} would touch {thing}."),
    Why.NOT_BLOCKED: N_("{seat} can't reverse: the way ahead is free."),
    Why.JUST_REVERSED: N_("{seat} has just reversed, and must take a step."),
    Why.TAIL_SHUT: N_("{seat} can't reverse: there is no room at the other end."),
    Why.NOT_A_SWING: N_("A swing is from 1 to 359 degrees, either way."),
    Why.LINE_OFF_THE_TABLE: N_("The finish line would leave the table."),
    Why.LINE_HITS_WORM: N_("The finish line would touch {rival}'s worm."),
    Why.LINE_HITS_THING: N_("The finish line would touch {thing}."),
}


_SWUNG = NN_(
    "{who} swung it {n} step away from {rival}", "{who} swung it {n} steps away from {rival}"
)


AWARDS: dict[Enum, AwardWords] = {
    Kind.SNATCH: (N_("Snatched the line"), _SWUNG),
    Kind.SWING: (N_("Best swing of the line"), _SWUNG),
    Kind.BLOCK: (
        N_("Best block"),
        NN_("{who} cost {rival} {n} extra step", "{who} cost {rival} {n} extra steps"),
    ),
    Kind.COMEBACK: COMEBACK,
    Kind.CLOSE: CLOSE,
    Kind.UNLUCKY: (
        N_("Unluckiest bidder"),
        NN_("{who} was cancelled {n} time", "{who} was cancelled {n} times"),
    ),
    Kind.SLY: (
        N_("Mind reader"),
        NN_("{who} made {n} unmatched bid", "{who} made {n} unmatched bids"),
    ),
    Kind.SEVENS: (
        N_("Lucky sevens"),
        NN_("{who} crawled seven steps {n} time", "{who} crawled seven steps {n} times"),
    ),
    Kind.TRAVELLER: (
        N_("Longest trail"),
        NN_("{who} crawled {n} step", "{who} crawled {n} steps"),
    ),
}
