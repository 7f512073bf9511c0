"""The three levels of help at the worms' table."""

from worm_race.table.help import Help, Level
from worm_race.words import N_

NOTHING, COUNTS, ROUTE = "nothing", "counts", "route"
HELP = Help(
    "worms",
    {
        NOTHING: Level(N_("By eye"), N_("No numbers or route, as with the wooden game."), "eye"),
        COUNTS: Level(N_("Show steps"), N_("How many steps each worm has still to go."), "tally"),
        ROUTE: Level(N_("Show route"), N_("The steps, and your shortest way to the line."), "flag"),
    },
    usual=COUNTS,
)
