"""Every game that has a table, in the menu's order."""

from games.bugs.game import BugTrack
from games.dice.game import DiceSheet
from games.worms.game import WormRace
from worm_race.table.entry import AnyEntry, Entry, Lid
from worm_race.tables.bugs.choices import CHOICES, hands_are_secret
from worm_race.tables.bugs.help import HELP as BUGS_HELP
from worm_race.tables.bugs.labels import label as bugs_label
from worm_race.tables.bugs.log import log as bugs_log
from worm_race.tables.bugs.pictures import BugPictures
from worm_race.tables.bugs.tabletop import BugTabletop
from worm_race.tables.dice import breakdown
from worm_race.tables.dice.choices import ROLLING
from worm_race.tables.dice.labels import label as dice_label
from worm_race.tables.dice.log import log as dice_log
from worm_race.tables.dice.pictures import DicePictures
from worm_race.tables.dice.side_by_side import SideBySide
from worm_race.tables.dice.tabletop import DiceTabletop
from worm_race.tables.worms.courses import option as course
from worm_race.tables.worms.courses.pictures import WormPictures
from worm_race.tables.worms.help import HELP
from worm_race.tables.worms.labels import label as worms_label
from worm_race.tables.worms.log import log as worms_log
from worm_race.tables.worms.odds import draw_odds
from worm_race.tables.worms.tabletop import WormTabletop
from worm_race.words import N_

# The minutes are for a small table: the median rounds of twelve matches between `easy` players,
# times the seats, times a guess at the seconds that a person takes in a round: 8 * 3 * 25,
# 6 * 2 * 90 and 17 * 2 * 25.
_WORMS_LID = Lid((184, 56, 44), N_("The first to touch the finish line wins."), 10, 42)
_DICE_LID = Lid((78, 58, 150), N_("The sheet with the most points wins."), 20)
_BUGS_LID = Lid((36, 118, 66), N_("The first bug past the line wins."), 15, -78)

# Named one by one: inside the list, mypy would take each view for Any.
_WORMS = Entry(
    WormRace,
    WormTabletop,
    worms_log,
    worms_label,
    pictures=WormPictures(),
    draw_odds=draw_odds,
    open_option=course,
    help=HELP,
    free_table=course.free_table,
    lid=_WORMS_LID,
)
_DICE = Entry(
    DiceSheet,
    DiceTabletop,
    dice_log,
    dice_label,
    picks_colours=False,
    choices=(ROLLING,),
    pictures=DicePictures(),
    breakdown=breakdown,
    side_by_side=SideBySide,
    lid=_DICE_LID,
)
_BUGS = Entry(
    BugTrack,
    BugTabletop,
    bugs_log,
    bugs_label,
    choices=CHOICES,
    pictures=BugPictures(),
    help=BUGS_HELP,
    keeps_secrets=hands_are_secret,
    lid=_BUGS_LID,
)

ENTRIES: dict[str, AnyEntry] = {"worms": _WORMS, "dice": _DICE, "bugs": _BUGS}
