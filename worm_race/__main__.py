"""`python -m worm_race`."""

from worm_race.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
