"""How often the path finder misses a shorter way that a far finer search finds.

Run it from the top of a checkout: python -m tools.accuracy
"""

from collections import Counter

from games.catalogue import GAMES
from games.match import Match, Seat
from games.simulation import play_out
from games.worms.paths import Care, Search, shortest_way

FINEST = Care(worms=2500, cell=1, degrees=2)


def main() -> None:
    missed: Counter[int] = Counter()
    direct = 0
    for seed in range(60):
        match = Match(GAMES["worms"], [Seat("easy")] * (3 + seed % 3), seed=seed)
        play_out(match)
        for played in match.history[::10]:
            table = played.before.race.table
            for seat in range(len(table.worms)):
                search, way = Search(table, seat, False), shortest_way(table, seat)
                if way and way.steps > search.least:
                    missed[way.steps - (search.run(FINEST, way.steps - 1) or way).steps] += 1
                else:
                    direct += bool(way)
    print(f"{direct} ways are as short as a straight line. Of the detours:")
    for steps, count in sorted(missed.items()):
        print(f"{steps} steps too long: {count} of {missed.total()}")


if __name__ == "__main__":
    main()
