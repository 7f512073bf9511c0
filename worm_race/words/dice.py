"""Dice Sheet's refusals and awards in plain words."""

from enum import Enum

from games.dice import challenge
from games.dice.ending import Kind
from games.dice.rules import Why
from worm_race.words import N_, NN_
from worm_race.words.awards import AwardWords

COLOURS = (N_("yellow"), N_("blue"), N_("green"), N_("orange"), N_("purple"), N_("white"))
"""Of the zones, and of the dice."""

SENTENCES: dict[Enum, str] = {
    Why.ROLL_DUE: N_("The dice must be rolled first."),
    Why.TAKE_DUE: N_("{seat} must take a die or pass now."),
    Why.BONUS_DUE: N_("{seat} must mark a bonus first."),
    Why.DONE_DUE: N_("{seat} may only spend a +1 or be done now."),
    Why.WRONG_DICE: N_("The roll must be of exactly the dice in hand: {letters}."),
    Why.NOT_IN_HAND: N_("That die is no longer in {seat}'s hand."),
    Why.PLATTER_FIRST: N_(
        "{seat} can use a die on the platter, so the other dice are not on offer."
    ),
    Why.MUST_TAKE: N_("{seat} can use a die, and must take one."),
    Why.NO_REROLL: N_("{seat} has no reroll left."),
    Why.ONLY_ACTIVE_REROLLS: N_("There are no rerolls when picking from the platter."),
    Why.NO_PLUS_ONE: N_("{seat} has no +1 to spend on another die."),
    Why.ONE_EXTRA_EACH: N_("That die has had its +1 this turn."),
    Why.WRONG_ZONE: N_("Only the white die can mark a zone of another colour."),
    Why.ZONE_FULL: N_("That zone is full."),
    Why.YELLOW_CROSSED: N_("Both yellow {pips}s are already crossed."),
    Why.WRONG_CELL: N_("That is not a free yellow {pips}."),
    Why.BLUE_CROSSED: N_("Blue {blue} + white {white} is {pips}, which is already crossed."),
    Why.GREEN_TOO_LOW: N_("The next green cell needs at least {least}."),
    Why.PURPLE_TOO_LOW: N_("Purple must rise, so its next cell needs at least {least}."),
    Why.FITS_NOWHERE: N_("The white die fits in no zone."),
    Why.NO_SUCH_BONUS: N_("No bonus that {seat} is owed can make that mark."),
    challenge.Why.ANOTHER_ROLL: N_("The challenge's code gives another roll here."),
    challenge.Why.ANOTHER_ORDER: N_("The challenge's code gives these dice in another order."),
}

AWARDS: dict[Enum, AwardWords] = {
    Kind.CHAIN: (
        N_("Longest bonus chain"),
        NN_("{who} set off {n} bonus mark at once", "{who} set off {n} bonus marks at once"),
    ),
    Kind.WOLVES: (
        N_("Friend of the wolves"),
        NN_("{who} got {n} point from wolves", "{who} got {n} points from wolves"),
    ),
    Kind.WINDFALL: (
        N_("Biggest windfall"),
        NN_("{who} got {n} point in one go", "{who} got {n} points in one go"),
    ),
    Kind.ALL_ROUND: (
        N_("All-rounder"),
        NN_(
            "{who} got {n} point or more in every zone",
            "{who} got {n} points or more in every zone",
        ),
    ),
    Kind.ZONE: (
        N_("Richest zone"),
        NN_("{who} got {n} point in one zone", "{who} got {n} points in one zone"),
    ),
    Kind.BUSY: (
        N_("Busiest pencil"),
        NN_("{who} made {n} mark", "{who} made {n} marks"),
    ),
}
