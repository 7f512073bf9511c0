"""Run it from the top of a checkout: python -m tools.benchmark [PART]..."""

import argparse

from tools.benchmark import (
    coaching,
    commands,
    frames,
    library,
    memory,
    opening,
    phones,
    review,
    thinking,
    window,
)

PARTS = {
    part.__name__.rpartition(".")[2]: part
    for part in (
        frames,
        phones,
        opening,
        window,
        memory,
        library,
        review,
        commands,
        thinking,
        coaching,
    )
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    missed = 0
    for name in names:
        print(f"\n{name}: {PARTS[name].__doc__}")
        for figure in PARTS[name].figures():
            print(figure, flush=True)
            missed += not figure.met
    print(f"\nTargets missed: {missed}")
    return int(missed > 0)


if __name__ == "__main__":
    raise SystemExit(main())
