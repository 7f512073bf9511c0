"""Bug Track's refusals and awards in plain words."""

from enum import Enum

from games.bugs.ending import Kind
from games.bugs.rules import Why
from worm_race.words import N_, NN_
from worm_race.words.awards import CLOSE, COMEBACK, AwardWords

SENTENCES: dict[Enum, str] = {
    Why.DEAL_DUE: N_("{seat} must be dealt cards now."),
    Why.KEEP_DUE: N_("{seat} must keep a card now."),
    Why.WALK_DUE: N_("{seat} must play a card, step or be done now."),
    Why.WAITS: N_("{seat} is waiting for the others."),
    Why.CARD_COUNT: N_("Each seat is dealt {count} cards."),
    Why.NOT_IN_STACK: N_("The card {card} is not in the stack."),
    Why.NOT_ON_OFFER: N_("The card {card} is not on offer to {seat}."),
    Why.NOT_IN_HAND: N_("The card {card} is not in {seat}'s hand."),
    Why.LEG_CAN_STEP: N_("A leg on {seat}'s card can still step."),
    Why.CARD_IN_HAND: N_("{seat} still has a card to play."),
    Why.NOT_OWED: N_("First play a card that shows this leg."),
    Why.TRACK_ENDS: N_("The track ends there."),
    Why.NOTCH_TAKEN: N_("That notch is taken. The leg in front must step first."),
    Why.LEG_TOO_FAR: N_("That leg would be torn off. The body must catch up first."),
    Why.LEG_LEFT_BEHIND: N_("A hind leg would be torn off. It must catch up first."),
}

AWARDS: dict[Enum, AwardWords] = {
    Kind.COMEBACK: COMEBACK,
    Kind.CLOSE: CLOSE,
    Kind.STRIDE: (
        N_("Longest stride"),
        NN_("{who} took {n} step in one round", "{who} took {n} steps in one round"),
    ),
    Kind.LEADER: (
        N_("Front runner"),
        NN_("{who} led for {n} round", "{who} led for {n} rounds"),
    ),
    Kind.SURE_FOOTED: (
        N_("Sure-footed"),
        NN_("{who} lost no step for {n} round", "{who} lost no step for {n} rounds"),
    ),
    Kind.TANGLED: (
        N_("Tangled legs"),
        NN_("{who} lost {n} step on the way", "{who} lost {n} steps on the way"),
    ),
}
