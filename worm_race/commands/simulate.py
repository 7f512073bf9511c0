"""`simulate`: computer seats play each other."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Generator
from contextlib import closing
from fractions import Fraction
from pathlib import Path

from games import simulation
from games.match import Match
from worm_race import workers
from worm_race.commands.values import new_match, writing
from worm_race.words import _, ngettext


def simulate(args: Namespace) -> int:
    from tqdm import tqdm  # slow to import, and only this command needs it

    start = new_match(args, people=False)
    folder: Path | None = args.out
    if folder:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
    quiet = not (sys.stderr and sys.stderr.isatty())
    wins = [Fraction()] * len(start.seats)
    with closing(_results(start, args.games, args.jobs)) as results:
        progress = tqdm(results, total=args.games, unit=_("game"), leave=False, disable=quiet)
        for number, result in enumerate(progress, 1):
            for seat in result.outcome.winners:
                wins[seat] += Fraction(1, len(result.outcome.winners))
            if folder:
                digits = max(4, len(str(args.games)))
                path = folder / f"{start.game.name}-{start.seed}-{number:0{digits}}.json"
                with writing(path):
                    path.write_bytes(result.file)
    report = _as_json if args.json else _as_table
    print(report(start, args.games, [float(won) for won in wins]))
    return 0


def _results(start: Match, games: int, jobs: int) -> Generator[simulation.Result, None, None]:
    jobs = min(jobs, games, os.cpu_count() or 1)
    pool = workers.spawn(jobs) if jobs > 1 else None
    try:
        yield from simulation.simulate(start, games, pool)
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def _as_json(start: Match, games: int, wins: list[float]) -> str:
    intervals = [[round(end, 4) for end in simulation.share_interval(won, games)] for won in wins]
    return json.dumps({"games": games, "seed": start.seed, "wins": wins, "intervals": intervals})


def _as_table(start: Match, games: int, wins: list[float]) -> str:
    rows = [[_("Seat"), _("Player"), _("Wins"), _("Share"), _("95% interval")]]
    for number, (seat, won) in enumerate(zip(start.seats, wins, strict=True), 1):
        low, high = simulation.share_interval(won, games)
        count = f"{won:.2f}".removesuffix(".00")
        rows.append(
            [str(number), seat.player, count, f"{won / games:.1%}", f"{low:.1%} - {high:.1%}"]
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    title = ngettext("{n} game, seed {seed}", "{n} games, seed {seed}", games)
    lines = ("  ".join(map(str.rjust, row, widths)) for row in rows)
    return "\n".join([title.format(n=games, seed=start.seed), *lines])
