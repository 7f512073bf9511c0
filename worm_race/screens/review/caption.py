"""What the review says above the table."""

from games.match import Match
from games.review import Decision
from worm_race.screens.review.findings import Findings
from worm_race.screens.review.retry import Retry
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import _
from worm_race.words.faults import reason_for


def caption(findings: Findings, seat: int, retry: Retry | None, names: list[str]) -> str:
    if not retry:
        return _overview(findings, seat).format(name=names[seat])
    advice = retry.decision.advice
    best = findings.amount(advice.options[0].worth)
    played = findings.amount((advice.made or advice.options[0]).worth)
    if retry.shown:
        reason = reason_for(retry.reason, names) if retry.reason else _("Thinking…")
        return f"{reason} " + _("(Worth: {best})").format(best=best)
    if retry.solved:
        return _("Well done! No move is better. (Worth: {best})").format(best=best)
    if retry.tried and (made := retry.tried.made):
        tried = _("This try is worth {tried}. Yours was worth {played}, and the best {best}.")
        return tried.format(tried=findings.amount(made.worth), played=played, best=best)
    if retry.decision.cost < 1e-6 or best == played:
        task = _("That was as good as any. Try another?")
    elif findings.match.scores:
        task = _("That led to about {played} by the end. Find a move that leads to {best}!")
    else:
        task = _("That left your chance to win at {played}. Find a move that gives {best}!")
    told = _told(findings.match, retry.decision, seat, names)
    return f"{told} {task.format(played=played, best=best)}"


def _overview(findings: Findings, seat: int) -> str:
    if findings.busy:
        return _("Looking at {name}'s moves…")
    if not findings.costliest(seat):
        return _("None of {name}'s decisions cost anything to speak of. The arrows show each one.")
    return _("{name}: pick a decision on the right, and try it again.")


def _told(match: Match, decision: Decision, seat: int, names: list[str]) -> str:
    made = decision.advice.made
    played = match.history[decision.at :][: len(made.moves) if made else 1]
    return next(iter(ENTRIES[match.game.name].tell(played, names, seat)), "")
