"""The score pad at the end."""

from bisect import bisect_right

from pygame import FRect

from games.contract import Outcome
from games.dice.sheet import BANDS, ZONES, Sheet, Token
from games.dice.state import Ending
from sprites import dice, pieces
from sprites.palette import ACCENT, INK, SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.table.roster import Roster
from worm_race.tables.dice.icons import colour_name, draw_bonus
from worm_race.tables.dice.page import TINTS
from worm_race.words import N_, _

TITLES = (
    N_("Sleepy Cub"),
    N_("Curious Cub"),
    N_("Trail Sniffer"),
    N_("Keen Scout"),
    N_("Night Hunter"),
    N_("Sly Grey"),
    N_("Pack Leader"),
    N_("Moon Howler"),
    N_("Legend of the Forest"),
)
_ROW, _LABELS = 40, 132
_NUMBER = Style(21, bold=True)


def solo_title(total: int) -> str:
    return _(TITLES[bisect_right(BANDS, total)])


def draw_pad(
    canvas: Canvas, room: FRect, sheets: tuple[Sheet, ...], outcome: Outcome, roster: Roster
) -> None:
    pad = box_at(middle(room), min(room.width, 420), 492)
    canvas.chrome("card", pad, 27)
    width = (pad.width - _LABELS - 14) / len(sheets)
    rows = [complex(pad.left + 28, pad.top + 104 + _ROW * row) for row in range(7)]
    wolves, total = rows[5] + 8j, rows[6] + 22j
    for zone, at in zip(ZONES, rows, strict=False):
        paint = dice.PAINTS[zone]
        canvas.panel(FRect(pad.left + 10, at.imag - 18, pad.width - 20, 36), TINTS[zone], 10)
        canvas.stamp(dice.shape(canvas.px(18), paint.symbol, paint.colour), at)
        canvas.text(colour_name(zone), at + 17, Style(17), room=_LABELS - 46)
    draw_bonus(canvas, Token.WOLF, wolves)
    canvas.text(_("wolves"), wolves + 17, Style(17), room=_LABELS - 46)
    canvas.text(_("Total"), total - 10, Style(22, bold=True), room=_LABELS - 22)
    for seat, sheet in enumerate(sheets):
        across, scores = _LABELS - 24 + width * (seat + 0.5), sheet.zone_scores()
        top = complex(pad.left + 28 + across, pad.top)
        canvas.stamp(pieces.bead(canvas.px(32), roster.paints[seat]), top + 32j)
        name = box_at(top + 67j, width - 4, 36)
        canvas.paragraph(roster.name(seat), name, Style(16, bold=True), CENTRE)
        for at, score in zip(rows, scores, strict=False):
            canvas.text(str(score), at + across, _NUMBER, CENTRE)
        canvas.text(str(sheet.wolves * min(scores)), wolves + across - 9j, _NUMBER, CENTRE)
        canvas.text(
            f"{sheet.wolves} × {min(scores)}", wolves + across + 12j, Style(15, SOFT_INK), CENTRE
        )
        if seat in outcome.winners:
            canvas.panel(FRect(top.real - 30, total.imag - 20, 60, 40), ACCENT, 14)
        canvas.text(str(sheet.total()), total + across, Style(26, bold=True), CENTRE)
        if len(sheets) > 1:
            ink = SOFT_INK if outcome.reason is Ending.TOTAL else INK
            canvas.text(str(max(scores)), total + across + 50j, Style(19, ink, bold=True), CENTRE)
    foot = complex(pad.centerx, pad.bottom - 30)
    if len(sheets) > 1:
        canvas.text(_("Best zone"), total - 10 + 50j, Style(17, SOFT_INK), room=_LABELS - 22)
        note = _("The best zone breaks a tie.")
    else:
        score = sheets[0].total()
        canvas.text(solo_title(score), foot - 38j, Style(32, bold=True), CENTRE, pad.width - 30)
        higher = [band for band in BANDS if band > score]
        note = (
            _("The next title begins at {n}.").format(n=higher[0])
            if higher
            else _("There is no higher title.")
        )
    canvas.text(note, foot, Style(17, SOFT_INK), CENTRE, pad.width - 30)
