"""Bug Track's reasons. `{move}` is an option's name, and begins its sentence."""

from enum import Enum

from games.bugs.reasons import Why
from worm_race.words import N_

REASONS: dict[Enum, str] = {
    Why.LEFT_CARD: N_("the left card"),
    Why.RIGHT_CARD: N_("the right card"),
    Why.NTH_CARD: N_("card {n} from the left"),
    Why.KEEPING: N_("keeping {card}"),
    Why.YOUR_CARD: N_("your choice"),
    Why.CARD_FIRST: N_("playing {card} first"),
    Why.THIS_ORDER: N_("the best order"),
    Why.OTHER_ORDER: N_("the next best order"),
    Why.YOUR_WALK: N_("your walk"),
    Why.STEPS: N_("{move} gives you {steps}."),
    Why.GETS_HOME: N_("{move} gets your bug home!"),
    Why.STARVES: N_("{move} helps {rival} less: what you pass on gives only {steps}."),
    Why.STARVES_WHOLLY: N_("{move} passes {rival} only legs that are stuck for now."),
    Why.MOVES_BODY: N_("{move} lets your bug's body move on."),
    Why.FREES_LEGS: N_("{move} leaves {legs} free to step next."),
    Why.MORE_LEGS: N_("{move} gets you {legs}, and another card may free the stuck ones."),
    Why.MOVES_LAGGARD: N_("{move} moves a hind leg that holds your bug back."),
    Why.MAKES_ROOM: N_("{move} moves a leg that blocks the one behind it."),
    Why.NEEDED_STEPS: N_("{move} leaves you only {steps} from home."),
    Why.SAME_CARDS: N_("These cards show the same legs, so keep either."),
    Why.ANY_ORDER: N_("In any order, your cards give {steps} and end in the same place."),
    Why.STEP_ON: N_("Take every step that you can: being further on never hurts."),
    Why.NO_STEP_LEFT: N_("Your bug has taken every step that it can."),
    Why.FEWER_STEPS: N_("{move} gives only {steps}."),
    Why.NO_STEPS: N_("{move} gives none."),
    Why.DOES_NOT: N_("{move} does not."),
    Why.FEEDS: N_("{move} gives {rival} {steps}."),
    Why.BODY_BEHIND: N_("{move} leaves it further back."),
    Why.FEWER_FREE: N_("{move} leaves only {legs}."),
    Why.FEWER_LEGS: N_("{move} gets you only {legs}."),
    Why.FURTHER: N_("{move} leaves you {steps} away."),
}
