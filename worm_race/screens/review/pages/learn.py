"""The page of the decisions that cost most, each to be tried again."""

from functools import partial

from pygame import FRect

from games.highlights import was_best
from games.review import WASTEFUL, Decision
from sprites.palette import BEECH, SAND, SOFT_INK
from worm_race.engine.canvas import CENTRE, Canvas, Style
from worm_race.engine.geometry import middle
from worm_race.engine.widgets import BUTTON_HEIGHT, Button, Tab, Widget, place_row, player_button
from worm_race.screens.review.options import Row
from worm_race.screens.review.pages.page import HEADING, Page, band
from worm_race.screens.review.retry import Retry
from worm_race.words import N_, _
from worm_race.words.reasons import counted, steps_wasted

_MISTAKES, _LIST = 26, 100  # from the top
_ROWS = 7


class LearnPage(Page):
    """A decision is first the player's to try. Only then are its options shown."""

    name, sign, label, title = "learn", "bulb", N_("Do better"), N_("For next time")

    _turned = 0
    """How often the list of options has been turned over."""

    def lay_table(self) -> None:
        if self.retry:
            self.open(self.retry.decision, self.retry.shown)
        else:
            super().lay_table()

    def open(self, decision: Decision, shown: bool = False) -> None:
        self.retry = Retry(self.subject.inset, self.match, self.seat, decision, shown)
        self._turned = 0

    def back(self) -> bool:
        retry, self.retry = self.retry, None
        self.lay_table()
        return bool(retry)

    def caption(self) -> str:
        if not (retry := self.retry):
            return self._invitation().format(name=self.roster.name(self.seat))
        decision = retry.decision
        best, played = (self.findings.amount(one.worth) for one in (decision.best, decision.made))
        if retry.shown:
            return self._reason() or _("Thinking…")
        if retry.solved:
            if decision.odds:
                return _("Well done! That is a good bet.")
            return _("Well done! No move is better. (Worth: {best})").format(best=best)
        if retry.tried and retry.tried.wasted >= WASTEFUL:
            return steps_wasted(retry.tried.wasted)
        if retry.tried and (made := retry.tried.made):
            tried = _("This try is worth {tried}. Yours was worth {played}, and the best {best}.")
            return tried.format(tried=self.findings.amount(made.worth), played=played, best=best)
        task = self._task(decision, best == played).format(played=played, best=best)
        history = self.match.history[decision.at :][: len(decision.made.moves)]
        told = next(iter(self.entry.tell(history, self.roster.names, self.seat)), "")
        return f"{told} {task}"

    def widgets(self, box: FRect) -> list[Widget]:
        canvas, pager = self.subject.stage.canvas, list[Button]()
        if (decision := self._listed) and not decision.odds:
            pager = self._pager(len(self._leaves(decision)), band(box, box.height - 108, 48))
        steppers = self._steppers()
        place_row(canvas, steppers, complex(box.centerx, box.bottom - 28), CENTRE, 4, box.width + 4)
        return [*self._mistakes(band(box, _MISTAKES, 66)), *pager, *steppers]

    def draw(self, canvas: Canvas, box: FRect) -> None:
        mistakes = self.verdict.mistakes
        heading = _("Decisions that cost most") if mistakes else _("No costly decisions!")
        canvas.text(heading, complex(box.centerx, box.top + 10), HEADING, CENTRE, box.width)
        top = _LIST if mistakes else _MISTAKES + 8
        listed = band(box, top, box.height - top - BUTTON_HEIGHT - 6)
        if not (decision := self._listed):
            picture = "menu/notes" if mistakes else "menu/medal"
            canvas.picture(picture, middle(listed) - 50j, 1.6)
            note = _(
                "Each decision is judged on what the player could know, so bad luck costs nothing."
            )
            canvas.paragraph(
                note, band(listed, listed.height / 2 + 20, 90), Style(18, SOFT_INK), CENTRE
            )
        elif decision.odds:
            self._draw_odds(canvas, listed, decision)
        else:
            leaves = self._leaves(decision)
            self._ranking(decision).draw(canvas, listed, leaves[self._turned % len(leaves)])

    @property
    def _listed(self) -> Decision | None:
        """The one on the table, once its options can spoil no try."""
        return self.retry.decision if self.retry and not self.retry.open else None

    def _leaves(self, decision: Decision) -> list[list[Row]]:
        """Its options, a card's worth at a time. What was played is on the first."""
        ranking = self._ranking(decision)
        first = ranking.rows(_ROWS)
        rest = [row for row in ranking.rows() if row not in first]
        return [first, *(rest[n : n + _ROWS] for n in range(0, len(rest), _ROWS))]

    def _pager(self, leaves: int, box: FRect) -> list[Button]:
        label = _("More moves ({n} / {all})").format(n=self._turned % leaves + 1, all=leaves)
        turn = partial(setattr, self, "_turned", self._turned + 1)
        more = Button(name="more options", label=label, press=turn, colour=SAND, guarded=False)
        more.box = box.inflate(-80, 0)
        return [more] if leaves > 1 else []

    def _invitation(self) -> str:
        if self.verdict.mistakes:
            return _("{name}: pick a decision on the right, and try it again.")
        return _("None of {name}'s decisions cost anything to speak of. The arrows show each one.")

    def _task(self, decision: Decision, level: bool) -> str:
        if (wasted := decision.advice.wasted) >= WASTEFUL:
            return steps_wasted(wasted) + " " + _("Can you find it?")
        if level or was_best(self.match, decision):
            if decision.odds:
                return _("That was a good bet, however it turned out. Try another?")
            return _("That was as good as any. Try another?")
        if self.verdict.split.came_off(decision):
            return _("The gamble came off! Can you find one with better odds?")
        if decision.odds:
            return _("That bet wins {played} of the time. Find one that wins {best}!")
        if self.match.scores:
            return _("After that you could expect about {played}. Can you make it {best}?")
        return _("That left your chance to win at {played}. Find a move that gives {best}!")

    def _mistakes(self, box: FRect) -> list[Tab]:
        found, opened = self.verdict.mistakes, self.retry and self.retry.decision
        pitch = (box.width + 4) / max(1, len(found))
        tokens = [
            Tab(
                name=f"mistake {n + 1}",
                label=self._round(one.at),
                note=f"\N{MINUS SIGN}{self._cost(one)}",
                letters=18,
                press=partial(self.open, one),
                open=one is opened,
                box=FRect(box.left + pitch * n, box.top, pitch - 4, box.height),
            )
            for n, one in enumerate(found)
        ]
        # The one to go on to.
        later = tokens[found.index(opened) + 1 :] if opened in found else tokens
        if later and (not self.retry or self.retry.solved or self.retry.shown):
            later[0].main = True
        return tokens

    def _cost(self, decision: Decision) -> str:
        """In steps, unless the chances tell more."""
        wasted = decision.advice.wasted
        if wasted >= max(WASTEFUL, self.findings.whole(decision.cost)):
            return counted("steps", wasted)
        return self.findings.amount(decision.cost)

    def _steppers(self) -> list[Button]:
        """The arrows, and between them what can be done with the decision on the table."""
        ways, retry, between = [("previous", -1), ("next", 1)], self.retry, []
        back, on = (player_button(name, partial(self._step, way)) for name, way in ways)
        if retry and not retry.open:
            again = partial(self.open, retry.decision)
            between.append(Button(name="try", label=_("Try again"), press=again))
            between[0].icon = "" if retry.shown else "again"
        if retry and not retry.shown:
            label = _("Show the odds") if retry.decision.odds else _("Show the best move")
            show, main = partial(self.open, retry.decision, True), not (retry.open or retry.solved)
            between.append(Button(name="show", label=label, press=show, shortcut="hint", main=main))
        for button in (buttons := [back, *between, on]):
            button.colour = BEECH
        return buttons if self.verdict.choices else []

    def _step(self, way: int) -> None:
        """To any other of the seat's decisions."""
        found = self.verdict.choices
        now = found.index(self.retry.decision) if self.retry else -(way > 0)
        self.open(found[(now + way) % len(found)])
