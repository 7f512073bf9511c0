"""`review`: each seat's result, split into luck and mistakes."""

from argparse import Namespace

from games.match import Match
from games.review import Split, decisions, round_starts, split, standings
from worm_race.commands.reports import Report, report_each
from worm_race.failure import Failure
from worm_race.words import _
from worm_race.words.seats import seat_names

_DIGITS = 6


def review(args: Namespace) -> int:
    return report_each(args, _review)


def _review(whole: Match) -> Report:
    if not whole.game.advises:
        raise Failure(_("This game has no review."))
    match = whole.until(whole.last_without_secrets())
    stops = [*round_starts(match), len(match.history)]
    *rounds, lasts = (one for work in standings(match, stops) for one in work())
    splits = [
        split(match, [one for work in decisions(match, seat) for one in work()], *ends)
        for seat, ends in enumerate(zip(rounds[0], lasts, strict=True))
    ]
    keys: dict[str, object] = {
        "over": bool(match.outcome),
        "rounds": [[round(worth, _DIGITS) for worth in worths] for worths in rounds],
        "seats": [
            {"lost": round(one.lost, _DIGITS), "luck": round(one.luck, _DIGITS)} for one in splits
        ],
    }
    unit, title = 100, _("Chances of winning, in percent")
    if match.scores:
        unit, title = 1, _("Expected final score")
    lines = (_line(name, one, unit) for name, one in zip(seat_names(match), splits, strict=True))
    return Report(keys, "\n  ".join([title, *lines]))


def _line(name: str, one: Split, unit: int) -> str:
    line = _("{name}: {first} at the start, luck {luck}, mistakes {lost}, and now {last}")
    return line.format(
        name=name,
        first=round(unit * one.first),
        luck=f"{round(unit * one.luck):+}",
        lost=-round(unit * one.lost),
        last=round(unit * one.last),
    )
