"""Finds each game's twenty puzzles in seeded self-play, and writes them over the old ones.

Run it from the top of a checkout: python -m tools.puzzles [GAME...]
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from games import matchfile
from tools.puzzles import bugs, dice, worms
from tools.puzzles.finds import STARS, Find, Kind, Wanted

TABLES = Path(__file__).parents[2] / "worm_race" / "tables"
Search = Callable[[int, Wanted], Iterator[Find]]
"""What it finds in the match of one seed."""
SEARCHES: dict[str, tuple[Sequence[Kind], Search]] = {
    "worms": (worms.BOOK, worms.search),
    "dice": (dice.BOOK, dice.search),
    "bugs": (bugs.BOOK, bugs.search),
}
_MOST_MATCHES = 3000


def fill(book: Sequence[Kind], search: Search) -> Iterator[tuple[int, int, Find]]:
    """Each find with its number in the book and its seed. No match gives two, for variety."""
    gaps = dict(enumerate(zip(book, STARS, strict=True), 1))
    for seed in range(_MOST_MATCHES):
        wanted = set(gaps.values())
        if find := next((f for f in search(seed, wanted) if (f.kind, f.stars) in wanted), None):
            number = next(n for n, gap in gaps.items() if gap == (find.kind, find.stars))
            del gaps[number]
            yield number, seed, find
        if not gaps:
            return
    raise SystemExit(f"Nothing found in {_MOST_MATCHES} matches for puzzles {list(gaps)}.")


def main(games: Sequence[str]) -> None:
    for game in games:
        (folder := TABLES / game / "puzzles").mkdir(exist_ok=True)
        for number, seed, find in fill(*SEARCHES[game]):
            for old in folder.glob(f"{number:02}-*.json"):
                old.unlink()
            path = folder / f"{number:02}-{find.kind.name}.json"
            path.write_bytes(matchfile.encode(find.as_demo()))
            facts = f"seed {seed}, {find.event}, {find.share:.1%} of tries"
            print(f"{game} {path.stem}: {facts}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(SEARCHES))
