"""The command that paints the pictures: python -m tools.painting [PATTERN]"""

import argparse
from fnmatch import fnmatchcase

from tools.painting.catalogue import CATALOGUE, FOLDER
from tools.painting.kit.files import save_if_changed


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.painting")
    parser.add_argument(
        "pattern",
        nargs="?",
        default="",
        metavar="PATTERN",
        help="a part of the names to paint, such as dice/ or 'head-*-calm'",
    )
    pattern = parser.parse_args().pattern
    names = [name for name in CATALOGUE if fnmatchcase(name, f"*{pattern}*")]
    if not names:
        parser.error(f"no picture's name matches {pattern}")
    changed = 0
    for name in names:
        if save_if_changed(CATALOGUE[name](), FOLDER / name):
            print(name, flush=True)
            changed += 1
    print(f"Painted: {len(names)}. Changed: {changed}.")
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
