"""The editor's two bars: each lane's steps with advice above, and the tray below."""

from pygame import FRect

from games.worms.courses import LANES, TRAY, item
from games.worms.outlook import Outlook
from sprites import pieces
from sprites.palette import INK, PAINTS, PAPER, SAND, SOFT_ALARM
from worm_race.engine.canvas import RIGHT, Canvas, Style
from worm_race.engine.geometry import box_at
from worm_race.tables.worms.things import draw_thing
from worm_race.words import _
from worm_race.words.seats import BY_COLOUR

OUTLINES = {kind: item(kind, 0).thing for kind in TRAY}
HEAD, FOOT = 62, 92
_COUNT = Style(22, PAPER, bold=True)
_FAIR = 3  # steps between lanes; any bid makes up for that


def draw(canvas: Canvas, known: Outlook | None, alarm: str, carrying: bool) -> None:
    screen = canvas.box
    canvas.block(FRect(0, 0, screen.width, HEAD), INK)
    canvas.block(FRect(0, screen.height - FOOT, screen.width, FOOT + 1), INK)
    steps = [way.steps if way else None for way in known.ways] if known else []
    at = complex(screen.right - 84 * LANES, HEAD / 2)
    canvas.text(_("Steps to go"), at - 14, Style(18, PAPER), RIGHT, 150)
    for lane, count in enumerate(steps):
        paint = PAINTS[list(BY_COLOUR)[lane]]
        canvas.stamp(pieces.bead(canvas.px(26), paint), at + 84 * lane + 14)
        canvas.text("–" if count is None else str(count), at + 84 * lane + 32, _COUNT)
    alarm = "" if carrying else alarm or _unfairness(steps)
    style = Style(20, SOFT_ALARM if alarm else PAPER, bold=True)
    canvas.paragraph(alarm or _advice(carrying), FRect(18, 2, at.real - 200, HEAD - 4), style)


def _unfairness(steps: list[int | None]) -> str:
    lanes = list(filter(None, steps))
    gap = max(lanes) - min(lanes) if lanes else 0
    unfair = _("Unfair: the lanes' steps differ by {n}. Try turning the worms' start.")
    return unfair.format(n=gap) if gap > _FAIR else ""


def _advice(carrying: bool) -> str:
    if carrying:
        return _("Now click or tap where it should go.")
    return _(
        "Drag things from the tray, and back to put them away. The worms and the line move too."
    )


def paint_kind(kind: str, canvas: Canvas, at: complex, hot: bool) -> None:
    canvas.panel(box_at(at, 72, 72), PAPER if hot else SAND, 14)
    points, radius = TRAY[kind]
    slant = len(points) in (2, 6)  # long things fit better on the diagonal
    size = min(1.0, 33 / (max(map(abs, points)) + radius)) * (1.2 if slant else 1)
    draw_thing(canvas.inset(at, size), OUTLINES[kind], heading=-40 * slant)
