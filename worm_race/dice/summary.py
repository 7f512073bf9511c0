"""The rules in a few lines."""

from worm_race.words import N_

SUMMARY = (
    (
        N_("Aim"),
        N_(
            "Mark dice on your sheet for the most points. Fill a row or a cell to win the bonus "
            "beside it. Point at a bonus to see what it means."
        ),
    ),
    (
        N_("Your turn"),
        N_(
            "Roll and take one die, up to three times. Dice lower than the one you take go to the "
            "platter. Then everyone else takes one die from the platter. Alone, you "
            "roll again and take one of the three lowest."
        ),
    ),
    (N_("Yellow"), N_("Cross the number that the die shows. Full columns score.")),
    (N_("Blue"), N_("Cross the sum of the blue and white dice. White alone fits any colour.")),
    (
        N_("The rows"),
        N_(
            "Fill them from the left. Green needs at least the cell's number, orange takes "
            "anything, and purple must rise until a 6."
        ),
    ),
    (N_("Tokens"), N_("A reroll rolls your dice again. A +1 marks one more die after your turn.")),
    (N_("Wolves"), N_("Each wolf scores as much as your lowest zone, so neglect none.")),
    (N_("Keys"), N_("1 to 6 take a die, from the left. R rerolls, and Space rolls.")),
)
