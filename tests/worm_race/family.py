"""Saved matches whose stamps alone tell the results, so that none need be played."""

from datetime import timedelta
from itertools import count

from games import matchfile
from games.catalogue import GAMES
from games.cup import CupStage, Plan, seated
from games.match import Match, Seat
from worm_race.storage.filenames import CLOSED
from worm_race.storage.files import store
from worm_race.storage.reviews import Summary
from worm_race.storage.stamp import Stamp, now, stamped

_NUMBERS = count()


def seats_of(names):
    return [Seat(name) if name in GAMES["dice"].players else Seat(name=name) for name in names]


def save(folder, match, **stamp):
    """Each is later than the last."""
    number = next(_NUMBERS)
    stamp = Stamp(date=now() - timedelta(days=30, minutes=-number), **stamp)
    name = f"{number:06}{CLOSED if stamp.winners else '.json'}"
    store(folder / "matches" / name, matchfile.encode(stamped(match, stamp)))


def saved(folder, game, names, options=None, winners=(1,), **stamp):
    save(folder, Match(GAMES[game], seats_of(names), options), winners=winners, **stamp)


def save_a_cup(folder, id, names, stages=3, **stamp):
    """Of three, of whom the last has a head start and wins every stage."""
    plan = Plan(id, "bugs", (CupStage("bugs"),) * 3, (0, 0, 2))
    for index in range(stages):
        match, places = plan.match(index, seats_of(names), (0, 0, 2), 1), seated((3, 2, 1), index)
        save(folder, match, winners=(places.index(1) + 1,), places=places, round=9, **stamp)


def save_a_family(folder):
    """Seven people, with something for every part of the records and the library."""
    names = ["Бабушка Валя", "Максимилиан", "Зоя", "Ян", "Оля", "Ева", "Лев"]
    saved(folder, "worms", names[2:], round=12, hinted=True)
    for number in range(4):
        save_a_cup(folder, str(number), names[:3])
    saved(folder, "bugs", [names[2], "medium"], {"cards": 4, "levels": 12}, round=21)
    saved(folder, "dice", [names[2], names[0], "hard"], scores=(188, 102, 99), hinted=True)
    saved(folder, "dice", names[2:3], scores=(201,), practice="seeded")
    saved(folder, "dice", names[2:3], winners=(), scores=(0,))


def review_a_series(home, costs=(1.1, 0.8, 0.9, 0.35)):
    """One person's dice sheet and bug races, with what their mistakes cost in the races."""
    saved(home.folder, "dice", ["Зоя"], scores=(150,))
    for _cost in costs:
        saved(home.folder, "bugs", ["Зоя", "easy"], round=9)
    for listing, cost in zip(home.library.listings(), reversed(costs), strict=False):
        home.reviews.keep(listing, {0: Summary(cost, 0, ())})
