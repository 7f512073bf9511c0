"""`check`: replay files through the rules."""

from argparse import Namespace

from games.match import Match
from worm_race.commands.reports import Report, report_each
from worm_race.words import _, ngettext
from worm_race.words.phrases import all_of
from worm_race.words.seats import seat_names


def check(args: Namespace) -> int:
    return report_each(args, _verdict)


def _verdict(match: Match) -> Report:
    winners = [seat + 1 for seat in match.outcome.winners] if match.outcome else []
    keys: dict[str, object] = {"over": bool(match.outcome), "winners": winners}
    if not match.scores:
        return Report(keys, _summary(match))
    scores = _("Scores: {scores}.").format(scores=all_of(match.scores))
    return Report(keys | {"scores": match.scores}, f"{_summary(match)} {scores}")


def _summary(match: Match) -> str:
    count = len(match.history)
    if not match.outcome:
        going = ngettext("OK. Unfinished after {n} move.", "OK. Unfinished after {n} moves.", count)
        return going.format(n=count)
    if len(names := seat_names(match)) == 1:
        return ngettext("OK. Finished in {n} move.", "OK. Finished in {n} moves.", count).format(
            n=count
        )
    won = ngettext("OK. Won by {who} in {n} move.", "OK. Won by {who} in {n} moves.", count)
    return won.format(who=all_of(names[seat] for seat in match.outcome.winners), n=count)
