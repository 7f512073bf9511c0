"""The coach's remarks on confirmed moves: when each may be made, and its words."""

from collections import deque

from games import hints
from games.coaching import Verdict, verdict_job
from games.review import WASTEFUL
from worm_race.screens.match.coach_layout import Speech
from worm_race.screens.review.options import Ranking
from worm_race.table.help import AFTER_EACH, COACH
from worm_race.table.screen import TableScreen
from worm_race.words import N_, _, ngettext
from worm_race.words.reasons import sentences, steps_wasted
from worm_race.workers import Job

READING = 5  # seconds for which a remark stays before another person's takes its place
_PRAISE = N_("That is the best move!"), N_("Just what I would play!"), N_("Well spotted!")


class Remarks:
    """The verdicts on the moves of those who want one after each."""

    def __init__(self, screen: TableScreen) -> None:
        self._screen, self._live = screen, screen.live
        self.forget()

    def forget(self) -> None:
        """Jobs are dropped and never cancelled, which would stop a computer's thinking too."""
        self._setting, self._judged = self._what_holds(), len(self._live.match.history)
        self._jobs: deque[tuple[int, Job[Verdict | None]]] = deque()
        self._waiting: dict[int, Verdict] = {}
        self._open: int | None = None  # how many moves keep no secret, once that is worked out
        self._seat, self._read = 0, 0.0
        self.shown: Verdict | None = None

    @property
    def seats(self) -> list[int]:
        roster, settings = self._screen.roster, self._screen.stage.settings
        return [s for s in roster.people if COACH.chosen(settings, roster.person(s)) == AFTER_EACH]

    def update(self, seconds: float, may_speak: bool) -> bool:
        """True if another is on show."""
        was, history = self.shown, self._live.match.history
        if self._setting != self._what_holds():
            self.forget()
        if len(history) > self._judged:
            movers = {played.move.seat for played in history[self._judged :]}
            for seat in sorted(movers.intersection(self.seats)):
                work = verdict_job(self._live.match, seat, self._judged)
                self._jobs.append((seat, Job(self._screen.stage.worker, work)))
            self._judged, self._open = len(history), None
        while self._jobs and self._jobs[0][1].done:
            seat, job = self._jobs.popleft()
            if verdict := job.answer():
                older = self._waiting.get(seat, verdict)
                self._waiting[seat] = max(verdict, older, key=lambda one: one.decision.gravity)
        if may_speak:
            self._read += seconds
            self._show_the_next()
        return self.shown is not was

    def _show_the_next(self) -> None:
        turn = self._screen.table.turn
        asked = turn.seat if turn else None
        for seat in sorted(self._waiting, key=lambda seat: seat != asked):
            free = not self.shown or self._read >= READING or seat == self._seat
            watching = seat == asked or (free and not self._others_look_away())
            if watching and not self._is_secret(self._waiting[seat]):
                self._seat, self._read, self.shown = seat, 0, self._waiting.pop(seat)
                self._live.note_hint(seat)
                return

    def _others_look_away(self) -> bool:
        screen, match = self._screen, self._screen.match
        if not (screen.table.turn and screen.entry.keeps_secrets(screen.roster)):
            return False
        move = next(match.game.moves(match.state, screen.table.turn.seat), None)
        return bool(move and not move.known_to(None))

    def _is_secret(self, verdict: Verdict) -> bool:
        """Until the table has shown everyone all that the decision was made from."""
        screen, move = self._screen, verdict.decision.made.moves[0]
        hidden = screen.entry.keeps_secrets(screen.roster) or move.seat in self._live.on_phones
        if move.known_to(None) or not hidden:
            return False
        if screen.playback.motion:
            return True
        if self._open is None:
            self._open = screen.match.last_without_secrets()
        return self._open <= verdict.decision.at

    def speech(self) -> Speech | None:
        if not (verdict := self.shown):
            return None
        screen, decision = self._screen, verdict.decision
        roster, points = screen.roster, bool(screen.match.scores)
        chose = _("{name} chose: {move}.") if len(roster.people) > 1 else _("You chose: {move}.")
        move = screen.entry.label(verdict.view, decision.made.moves)
        helped = hints.helped(screen.match, decision.at, len(decision.made.moves))
        grade = _grade(verdict, points, helped)
        return Speech(
            "talking" if verdict.mistake else "pleased",
            f"{chose.format(name=roster.name(self._seat), move=move)} {grade}",
            sentences(verdict.reason, roster.names),
            Ranking(screen.entry, verdict.view, decision.advice, points),
            screen.table.hand(verdict.view),
        )

    def _what_holds(self) -> object:
        return self._live.jumps, self._live.people, self.seats


def _grade(verdict: Verdict, points: bool, helped: bool) -> str:
    decision = verdict.decision
    best, made = decision.best.worth, decision.made.worth
    if verdict.mistake and points:
        words = ngettext(
            "Good try! There was about {n} point more to get.",
            "Good try! There were about {n} points more to get.",
            cost := round(decision.cost),
        )
        return words.format(n=cost)
    if (wasted := decision.advice.wasted) >= WASTEFUL:
        return _("Good try!") + " " + steps_wasted(wasted)
    if verdict.mistake:
        words = _("Good try! Your chance to win could have been {best}%, not {made}%.")
        return words.format(best=round(100 * best), made=round(100 * max(0, made)))
    if decision.advice.sound:
        return _("A good gamble, however it turns out.")
    if not decision.as_good_as_any:
        return _("Nearly the best!")
    return _("Just as I suggested.") if helped else _(_PRAISE[decision.at % len(_PRAISE)])
