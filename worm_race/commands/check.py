"""`check`: replay files through the rules."""

import json
from argparse import Namespace
from itertools import chain

from games.match import Match
from worm_race.failure import BAD_INPUT
from worm_race.storage.loading import Refused, load
from worm_race.words import _, ngettext
from worm_race.words.phrases import all_of, printable
from worm_race.words.seats import seat_names


def check(args: Namespace) -> int:
    status = 0
    for file in chain.from_iterable(args.files):
        try:
            match = load(file)
        except Refused as refused:
            status = BAD_INPUT
            move = {} if refused.move is None else {"move": refused.move}
            verdict = {"ok": False, **move, "error": refused.reason}
            sentence = refused.reason
        else:
            winners = [seat + 1 for seat in match.outcome.winners] if match.outcome else []
            verdict = {"ok": True, "over": bool(match.outcome), "winners": winners}
            sentence = _summary(match)
            if match.scores:
                verdict["scores"] = match.scores
                sentence += " " + _("Scores: {scores}.").format(scores=all_of(match.scores))
        print(
            json.dumps({"file": file, **verdict}) if args.json else f"{printable(file)}: {sentence}"
        )
    return status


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
