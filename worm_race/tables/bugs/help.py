"""The two levels of help in Bug Track."""

from worm_race.table.help import Help, Level
from worm_race.words import N_

NOTHING, PREVIEWS = "nothing", "previews"
HELP = Help(
    "bugs",
    {
        NOTHING: Level(N_("By eye"), N_("You work out what each card would do."), "eye"),
        PREVIEWS: Level(
            N_("Previews"), N_("Point at a card to see where its legs would land."), "hand"
        ),
    },
    usual=PREVIEWS,
)
