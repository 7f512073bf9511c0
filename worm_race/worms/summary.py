"""The rules in a few lines."""

from worm_race.words import N_

SUMMARY = (
    (N_("Aim"), N_("Be the first worm to touch the chequered finish line or one of its posts.")),
    (
        N_("Bid"),
        N_(
            "Everyone secretly picks 4, 5, 6, 7 or X. Equal bids cancel, and those worms stay "
            "still. The others move, lowest number first."
        ),
    ),
    (
        N_("Crawl"),
        N_(
            "Take as many steps as you bid. Each step moves your tail to the front, in any "
            "direction. Worms may never touch, so bend to get in your rivals' way."
        ),
    ),
    (
        N_("X"),
        N_(
            "X moves last, by a number that nobody bid. Then it may swing the finish line round "
            "one of its posts."
        ),
    ),
    (
        N_("Next round"),
        N_("If your bid was not cancelled, you can't make the same bid next round."),
    ),
    (N_("Blocked?"), N_("If the way straight ahead is shut, your head and tail may swap.")),
    (N_("Looking"), N_("Scroll to zoom in, then drag the table to look around. Esc pauses.")),
)
