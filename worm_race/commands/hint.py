"""`hint`: what the strongest computer player would do."""

import json
from argparse import Namespace

from worm_race.failure import BAD_USAGE, Failure
from worm_race.storage.loading import load
from worm_race.words import _
from worm_race.words.faults import reason_for
from worm_race.words.seats import seat_names


def hint(args: Namespace) -> int:
    match, seat = load(args.file), args.seat - 1
    if seat >= len(match.seats):
        beyond = _("--seat must be from 1 to {last} for this file.")
        raise Failure(beyond.format(last=len(match.seats)), BAD_USAGE)
    if not match.game.advises:
        raise Failure(_("This game has no hints."))
    names = seat_names(match)
    if seat not in match.actors:
        raise Failure(_("{name} has no move now.").format(name=names[seat]))
    match.seed = match.seed if args.seed is None else args.seed
    advice, why = match.game.hint(match.game.view(match.state, seat), match.rng(seat))
    moves, reason = list(map(str, advice.moves)), reason_for(why, names)
    if args.json:
        print(json.dumps({"move": moves[0], "moves": moves, "reason": reason}))
    else:
        print(", ".join(moves), reason, sep="\n")
    return 0
