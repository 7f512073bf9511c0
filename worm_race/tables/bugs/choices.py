"""What can be chosen for a bug race."""

from worm_race.table.choices import Choice
from worm_race.table.roster import Roster
from worm_race.words import N_

CARDS = Choice("cards", N_("Cards"), {2: N_("Two"), 4: N_("Four, for experts")})
LEVELS = Choice(
    "levels",
    N_("Track"),
    {9: N_("Usual track"), 6: N_("Short track"), 12: N_("Long track")},
    pictured=True,
)
TABLE = Choice(
    "table",
    N_("Table"),
    {"glade": N_("Forest glade"), "station": N_("Space station")},
    pictured=True,
)
LAYOUT = Choice(
    "layout",
    N_("Layout"),
    {"meeting": N_("Meet in the middle"), "lanes": N_("Side by side")},
    pictured=True,
)
HANDS = Choice("hands", N_("People's cards"), {"open": N_("Open"), "secret": N_("Secret")})
WALKING = Choice("walking", N_("Walking"), {"turns": N_("In turns"), "together": N_("All at once")})
CHOICES = (TABLE, LAYOUT, CARDS, LEVELS, HANDS, WALKING)

BUG = Choice(
    "bug", N_("Bugs"), {"table": N_("usual bug"), "insect": N_("insect"), "robot": N_("robot")}
)
STEPS = Choice("steps", N_("Steps"), {"automatic": N_("Walk for me"), "hand": N_("Walk by hand")})


def hands_are_secret(roster: Roster) -> bool:
    return roster.look(HANDS) == "secret" and bool(roster.secretive)
