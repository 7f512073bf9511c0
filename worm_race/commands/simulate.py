"""`simulate`: computer seats play each other."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Generator
from concurrent.futures import BrokenExecutor
from contextlib import closing
from pathlib import Path

from games import simulation
from games.match import Match
from games.simulation import Estimate, Tally
from worm_race import workers
from worm_race.commands.values import new_match, write_out, writing
from worm_race.failure import Failure
from worm_race.words import _, ngettext


def simulate(args: Namespace) -> int:
    from tqdm import tqdm  # slow to import, and only this command needs it

    start = new_match(args, people=False)
    folder: Path | None = args.out
    if folder:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
    quiet = not sys.stderr.isatty()
    tally = Tally(len(start.seats))
    with closing(_results(start, args.games, bool(folder), args.jobs)) as results:
        progress = tqdm(results, total=args.games, unit=_("game"), leave=False, disable=quiet)
        for number, result in enumerate(progress, 1):
            tally.add(result)
            if folder:
                digits = max(4, len(str(args.games)))
                path = folder / f"{start.game.name}-{start.seed}-{number:0{digits}}.json"
                write_out(path, result.file)
    report = _as_json if args.json else _as_table
    print(report(start, tally))
    return 0


def _results(
    start: Match, games: int, files: bool, jobs: int
) -> Generator[simulation.Result, None, None]:
    jobs = min(jobs, games, os.cpu_count() or 1)
    pool = workers.spawn(jobs) if jobs > 1 else None
    try:
        yield from simulation.simulate(start, games, files, pool)
    except BrokenExecutor:
        raise Failure(_("A process that was playing the games was ended from outside.")) from None
    finally:
        if pool:
            workers.stop(pool)


def _as_json(start: Match, tally: Tally) -> str:
    def intervals(estimates: list[Estimate]) -> list[list[float]]:
        return [[round(one.low, 4), round(one.high, 4)] for one in estimates]

    report: dict[str, object] = {"games": tally.games, "seed": start.seed, "wins": tally.wins}
    report["intervals"] = intervals(tally.shares)
    if means := tally.means:
        report["mean_scores"] = [mean.value for mean in means]
        report["score_intervals"] = intervals(means)
    return json.dumps(report)


def _as_table(start: Match, tally: Tally) -> str:
    def cells(estimate: Estimate, form: str) -> list[str]:
        value, low, high = (format(number, form) for number in estimate)
        return [value, f"{low} - {high}"]

    means, games = tally.means, tally.games
    rivals = len(start.seats) > 1  # alone, every game is won
    rows = [[_("Seat"), _("Player")]]
    if rivals:
        rows[0] += [_("Wins"), _("Share"), _("95% interval")]
    if means:
        rows[0] += [_("Mean score"), _("95% interval")]
    for seat, (won, share) in enumerate(zip(tally.wins, tally.shares, strict=True)):
        row = [str(seat + 1), start.seats[seat].player]
        if rivals:
            row += [f"{won:.2f}".removesuffix(".00"), *cells(share, ".1%")]
        if means:
            row += cells(means[seat], ".1f")
        rows.append(row)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    title = ngettext("{n} game, seed {seed}", "{n} games, seed {seed}", games)
    lines = ("  ".join(map(str.rjust, row, widths)) for row in rows)
    return "\n".join([title.format(n=games, seed=start.seed), *lines])
