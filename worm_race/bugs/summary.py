"""The rules in a few lines."""

from worm_race.words import N_

SUMMARY = (
    (N_("Aim"), N_("Get your bug's whole body past the chequered line, into the outline.")),
    (N_("Keep one"), N_("You get two cards. Keep one, and pass the other to the next player.")),
    (
        N_("Walk"),
        N_("Play both your cards, in any order. Each leg on a card takes one step, if it can."),
    ),
    (
        N_("No tangles"),
        N_("A notch holds one leg, so a leg can't step while another is just ahead."),
    ),
    (
        N_("No tearing"),
        N_("Legs must stay next to the body. The body needs no card, if the hind legs keep up."),
    ),
    (
        N_("Photo finish"),
        N_("If several bugs finish in one round, the one whose legs are furthest on wins."),
    ),
    (
        N_("Four cards"),
        N_("Experts keep one and pass the rest, three times over, then play all four."),
    ),
)
