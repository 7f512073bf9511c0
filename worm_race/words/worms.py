"""Worm Race's refusals in plain words."""

from enum import Enum

from games.worms.rules import Why
from worm_race.words import N_

SENTENCES: dict[Enum, str] = {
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
    Why.TOUCHES_THING: N_("{seat} would touch a start post."),
    Why.NOT_BLOCKED: N_("{seat} can't reverse: the way ahead is free."),
    Why.JUST_REVERSED: N_("{seat} has just reversed, and must take a step."),
    Why.TAIL_SHUT: N_("{seat} can't reverse: there is no room at the other end."),
    Why.NOT_A_SWING: N_("A swing is from 1 to 359 degrees, either way."),
    Why.LINE_OFF_THE_TABLE: N_("The finish line would leave the table."),
    Why.LINE_HITS_WORM: N_("The finish line would touch {rival}'s worm."),
    Why.LINE_HITS_THING: N_("The finish line would touch a start post."),
}
