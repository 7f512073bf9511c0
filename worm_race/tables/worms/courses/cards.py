"""How a course is shown: its title and its picture."""

from games.worms.course import Course
from games.worms.courses import SURPRISE
from games.worms.table import HEIGHT, WIDTH
from sprites.palette import ACCENT, INK, PAINTS, PAPER, SAND, WHITE
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at
from worm_race.tables.worms.things import draw_thing
from worm_race.words import N_, _
from worm_race.words.phrases import printable
from worm_race.words.seats import BY_COLOUR, LONGEST_NAME

CLASSIC = "classic"
_TITLES = {
    CLASSIC: N_("Classic"),
    "sprint": N_("Sprint"),
    "slalom": N_("Slalom"),
    "breakfast": N_("Breakfast"),
    "hairpin": N_("Hairpin"),
    SURPRISE: N_("Surprise"),
}
CARD = (288, 222)
_PICTURE = CARD[0] - 20, (CARD[0] - 20) * HEIGHT / WIDTH
_WOOD = (222, 178, 124)


def title(name: str) -> str:
    name = name or CLASSIC
    return _(_TITLES[name]) if name in _TITLES else printable(name, LONGEST_NAME)


def paint_card(course: Course, chosen: bool, canvas: Canvas, at: complex, hot: bool) -> None:
    canvas.panel(box_at(at, *CARD), INK if chosen else ACCENT if hot else SAND, 18)
    style = Style(21, PAPER if chosen else INK, bold=True)
    canvas.text(title(course.name), at + 84j, style, CENTRE, CARD[0] - 24)
    centre = at - 22j
    canvas.group(_draw_course, course, centre, clip=box_at(centre, *_PICTURE))


def _draw_course(canvas: Canvas, course: Course, at: complex) -> None:
    box = box_at(at, *_PICTURE)
    zoom = box.width / WIDTH
    canvas.panel(box, _WOOD, 10)
    if course.name == SURPRISE:
        canvas.text("?", complex(*box.center), Style(96, bold=True), CENTRE)
        return
    onto, table = canvas.inset(complex(*box.topleft), zoom), course.table(len(BY_COLOUR))
    for thing in table.clutter:
        draw_thing(onto, thing)
    for colour, worm in zip(BY_COLOUR, table.worms, strict=True):
        onto.line(worm[0], worm[-1], PAINTS[colour].colour, 22)
    for part in range(5):
        a, b = (table.line.a + (table.line.b - table.line.a) * (part + end) / 5 for end in (0, 1))
        onto.line(a, b, WHITE if part % 2 else INK, 24)


def cant_race(name: str, reason: str) -> str:
    return _("Can't race on {name}. {reason}").format(name=title(name), reason=reason)
