"""Run Worm Race from a checkout."""

from worm_race.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
