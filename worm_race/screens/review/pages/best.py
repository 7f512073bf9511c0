"""The page that a review begins with: the seat's best decision."""

from pygame import FRect

from games.highlights import Praise, was_best
from sprites import pieces
from sprites.palette import ACCENT, BEECH, SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import box_at, middle
from worm_race.screens.review.pages.page import Page, band
from worm_race.screens.review.retry import Retry
from worm_race.table import mats
from worm_race.words import N_, _, ngettext
from worm_race.words.reasons import counted

_STARS, _ROWS, _PITCH = 10, 6, 38


class BestPage(Page):
    """The hand makes that move again, and the card says what it beat."""

    name, sign, label, title = "best", "trophy", N_("Best move"), N_("Best decision")

    def lay_table(self) -> None:
        if best := self.verdict.best:
            inset = self.subject.inset
            self.retry = Retry(inset, self.match, self.seat, best.decision, True, best.beaten)
        else:
            super().lay_table()

    def caption(self) -> str:
        name = self.roster.name(self.seat)
        if not (best := self.verdict.best):
            return _("{name}'s best decision is still to come.").format(name=name)
        if not (best.steps or self._lead(best)):
            return _("Steady play, {name}! No other move was better here.").format(name=name)
        praise = _("Well played, {name}!").format(name=name)
        return f"{praise} {self._reason()}".strip()

    def draw(self, canvas: Canvas, box: FRect) -> None:
        if not (best := self.verdict.best):
            canvas.picture("menu/medal", middle(box) - 40j, 1.4)
            return
        self._draw_rosette(canvas, band(box, 0, 92), best)
        listed = band(box, 100, box.height - 176)
        if best.decision.odds:
            self._draw_odds(canvas, listed, best.decision)
        else:
            ranking = self._ranking(best.decision)
            rows = ranking.rows(_ROWS)
            listed.top += _PITCH * (_ROWS - len(rows)) / 3
            ranking.draw(canvas, listed, rows, _PITCH)
        self._draw_tally(canvas, band(box, box.height - 68, 68))

    def _lead(self, best: Praise) -> int:
        """As the list's figures give it: chances are whole there, and points are not."""
        whole = self.findings.whole
        if self.match.scores:
            return whole(best.margin)
        return whole(best.decision.made.worth) - whole(max(0, best.beaten.worth))

    def _draw_rosette(self, canvas: Canvas, box: FRect, best: Praise) -> None:
        paint, at = self.roster.paints[self.seat], complex(*box.midleft) + 34
        canvas.chrome("rosette", box_at(at, 68, 86), 0, paint.colour)
        canvas.chrome("medal", box_at(at - 10j, 39, 39), 0)
        canvas.stamp(pieces.star(canvas.px(25), mats.ink(paint)), at - 10j)
        decision, words = best.decision, FRect(box.left + 80, box.top, box.width - 80, box.height)
        title = f"{self._round(decision.at)} · {self._named(decision, decision.made.moves)}"
        canvas.paragraph(title, band(words, 0, 44), Style(21, bold=True, grows=False))
        amount = self.findings.counted(lead := self._lead(best))
        if best.steps > lead:
            amount = counted("steps", best.steps)
            note = _("{amount} nearer to the line than another choice ({move}).")
        elif not lead:
            note = _("The best choices were about equal.")
        elif best.obvious:
            note = _("{amount} better than the tempting move ({move}).")
        else:
            note = _("{amount} better than the next best move.")
        beaten = self._named(decision, best.beaten.moves)
        note = note.format(amount=amount, move=beaten)
        canvas.paragraph(note, band(words, 42, 46), Style(17, SOFT_INK, grows=False))

    def _draw_tally(self, canvas: Canvas, box: FRect) -> None:
        choices = self.verdict.choices
        right = sum(was_best(self.match, one) for one in choices)
        lit = max(1, round(_STARS * right / len(choices)))
        for star in range(_STARS):
            at = complex(box.centerx + 32 * (star - (_STARS - 1) / 2), box.top + 16)
            canvas.stamp(pieces.star(canvas.px(30), ACCENT if star < lit else BEECH), at)
        words = ngettext(
            "{n} spot-on decision out of {all}", "{n} spot-on decisions out of {all}", right
        ).format(n=right, all=len(choices))
        canvas.text(words, complex(box.centerx, box.top + 50), Style(18, bold=True), CENTRE, box.w)
