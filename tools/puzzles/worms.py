"""Worm Race's puzzles, from the tables of a race's last turns, with bids chosen to suit.

A plausible crawl heads for some spot and then for the line, and the obvious one goes straight for
the line. A plausible swing is any legal one, and the obvious one brings the line nearest.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, product
from random import Random

import numpy as np
from msgspec import structs

from games.catalogue import GAMES
from games.contract import Move
from games.match import Match, Seat
from games.simulation import play_out
from games.worms import judge, rules
from games.worms.course import Course
from games.worms.courses import COURSES
from games.worms.feats import standings
from games.worms.moves import NUMBERS, Bid, Choose, Face, Step, Swing
from games.worms.outline import nearest_on
from games.worms.outlook import SHUT, best_crawl, steps_of, way_of
from games.worms.paths import landings, steps_as_the_crow_flies
from games.worms.position import keys_of, position_of
from games.worms.race import Phase, Race, moving_order, open_numbers
from games.worms.table import GAP, STEP, Line, Post, direction, heading_of
from tools.puzzles.finds import Find, Kind, Wanted, stars

WIN = Kind(
    "win",
    "Win this round",
    "Reach the finish line with the steps that you have.",
    "The straight way is shut. Any part of the line will do, even a post.",
    "Go round what is in the way, and don't waste a step.",
)
BLOCK = Kind(
    "block",
    "Block the winner",
    "A rival is about to win! Crawl so that it can't finish this round.",
    "Lie across its way, so that it needs more steps than it has bid.",
    "The rival has to go round you now, and its bid is too small for that.",
)
SNATCH = Kind(
    "snatch",
    "Snatch the line",
    "Swing the line so that every rival is more than 7 steps from it.",
    "Try both posts, and watch the steps on the rivals' mats.",
    "No bid is enough for any rival now.",
)
LEAD = Kind(
    "lead",
    "Take the lead",
    "Swing the line so that you have fewer steps to go than any rival.",
    "Taking the line from the others can do more than bringing it to you.",
    "What counts is who is nearest, and not how near.",
)
ALONE = Kind(
    "alone",
    "All yours",
    "Swing the line to within 7 steps of you, and of nobody else.",
    "Try both posts, and watch the steps on the rivals' mats.",
    "Next round, only you can reach the line.",
)
BOOK = (
    *(WIN, SNATCH, BLOCK, LEAD, SNATCH, BLOCK, SNATCH, LEAD),
    *(WIN, BLOCK, LEAD, ALONE, WIN, BLOCK, LEAD, ALONE),
    *(BLOCK, ALONE, BLOCK, ALONE),
)
_SWINGS = {ALONE: "alone in reach", SNATCH: "out of reach", LEAD: "took the lead"}
_LATE_TURNS = 6
_IN_PLAY = 14  # the most steps to go of a worm that may set a puzzle
_CRAWLS, _SHAKY_CRAWLS = 60, 20
_SHAKE, _STEADY = 1.5, 0.8  # a hand's error in millimetres, and how often it must still succeed
_EVERY, _WINDOW = 4, 16  # degrees between swings, and the narrowest window of those that solve


def search(seed: int, wanted: Wanted) -> Iterator[Find]:
    rng, course = Random(seed), list(COURSES.values())[seed % len(COURSES)]
    seats = [Seat("easy")] * rng.choice([3, 4, 4, 5])
    play_out(match := Match(GAMES["worms"], seats, {"course": course.keys()}, seed))
    races = [one.after.race for one in match.history if any(e.ends_turn for e in one.events)]
    tables = {race.table: race for race in races if not race.outcome}
    for race in list(tables.values())[: -_LATE_TURNS - 1 : -1]:
        steps = steps_of(race)
        for solver in (seat for seat in race.seats if steps[seat] <= _IN_PLAY):
            start = _from_position(course, race, solver)
            yield from _finds(start, steps[solver:] + steps[:solver], wanted, rng)


def _from_position(course: Course, race: Race, solver: int) -> Match:
    """With the solver in the first seat."""
    worms, line = race.table.worms, race.table.line
    position = position_of(worms[solver:] + worms[:solver], [None] * len(worms))
    finish = round(line.a.real, 4), round(line.a.imag, 4), line.heading
    course = structs.replace(course, finish=finish)
    options = {"course": course.keys(), "position": keys_of(position)}
    return Match(GAMES["worms"], [Seat()] * len(worms), options)


def _finds(start: Match, steps: list[int], wanted: Wanted, rng: Random) -> Iterator[Find]:
    """The bids leave no step to spare, for the solver or for the one rival that could win."""
    kinds = {kind for kind, _stars in wanted}
    orders = {bids: moving_order(bids) for bids in product(Face, repeat=len(steps))}
    first = [bids for bids, order in orders.items() if order[:1] == (0,)]
    rng.shuffle(first)

    def spare(bids: tuple[Face, ...]) -> dict[int, int]:
        return {
            seat: bids[seat] - steps[seat] for seat in orders[bids] if bids[seat] >= steps[seat]
        }

    plain = [bids for bids in first if Face.X not in bids]
    if WIN in kinds and (tight := [bids for bids in plain if spare(bids).get(0) == 0]):
        yield from _crawls(WIN, _bid(start, tight[0]), 0, wanted, rng)
    threats = [bids for bids in plain if list(spare(bids).values()) == [0] and bids[0] < steps[0]]
    if BLOCK in kinds and threats:
        bids = max(threats, key=lambda bids: bids[0])
        [threat] = spare(bids)
        yield from _crawls(BLOCK, _bid(start, bids), threat, wanted, rng)
    if kinds & _SWINGS.keys() and steps[0] > max(NUMBERS):
        match = _bid(start, next(bids for bids in first if bids[0] is Face.X))
        match.play(Choose(0, rng.choice(open_numbers(match.state.race.bids))))
        match.play_all(best_crawl(match.state.race))
        yield from _swings(match, wanted) if match.state.race.phase is Phase.SWING else ()


def _places(seats: set[int]) -> tuple[str, ...]:
    return "line", *(f"worm {seat + 1}" for seat in sorted(seats))


def _bid(start: Match, bids: Sequence[Face]) -> Match:
    match = start.until(0)
    match.play_all([Bid(seat, face) for seat, face in enumerate(bids)])
    return match


def _crawls(kind: Kind, start: Match, runner: int, wanted: Wanted, rng: Random) -> Iterator[Find]:
    """The `runner` is the seat that could reach the line."""
    race = start.state.race
    if race.phase is not Phase.CRAWL or race.mover != 0 or not (way := way_of(race, runner)):
        return
    trail = np.array(landings(race.table.worms[runner], way.moves))

    def solves(spots: Sequence[complex]) -> bool:
        end = _crawled(race, spots)[0]
        if kind is WIN or end.outcome or end.movers[:1] == (0,):
            return kind is WIN and bool(end.outcome)
        if np.abs(trail[:, None] - np.array(end.table.worms[0])).min() > STEP + GAP:
            return False
        return "blocked" in standings(race, 0, _steps_of_some(end, race.movers[1:]))

    if solves([]):
        return
    event = "won" if kind is WIN else "blocked"
    solving = list(filter(solves, (_plausible(race, rng) for _ in range(_CRAWLS))))
    if (kind, stars(share := len(solving) / _CRAWLS)) in wanted:
        for spots in solving[:3]:
            moves = _crawled(race, spots)[1]
            if _is_steady(landings(race.table.worms[0], moves), solves, rng):
                yield Find(kind, event, start, moves, share, _places({0, runner}))
                return


def _steps_of_some(race: Race, seats: Sequence[int]) -> list[int]:
    """Other worms count as shut in, which saves the search for their ways."""
    ways = (way_of(race, seat) if seat in seats else None for seat in race.seats)
    return [way.steps if way else SHUT for way in ways]


def _plausible(race: Race, rng: Random) -> list[complex]:
    """Where each of the first steps aims: at one spot, within a right angle of the line."""
    head, steps = race.table.worms[0][0], rng.randint(1, race.steps_left)
    ahead = heading_of(_goal(race.table.line, head) - head)
    return [head + STEP * (steps + 0.5) * direction(ahead + rng.uniform(-90, 90))] * steps


def _is_steady(
    spots: Sequence[complex], solves: Callable[[Sequence[complex]], bool], rng: Random
) -> bool:
    """Whether a hand that aims at these landings, and misses each a little, mostly solves it."""
    shaky = (
        [spot + complex(rng.gauss(0, _SHAKE), rng.gauss(0, _SHAKE)) for spot in spots]
        for _ in range(_SHAKY_CRAWLS)
    )
    return sum(map(solves, shaky)) >= _STEADY * _SHAKY_CRAWLS


def _crawled(race: Race, spots: Sequence[complex]) -> tuple[Race, list[Move]]:
    """Steps aimed at those spots and then at the line. Each snaps to the nearest legal one."""
    moves: list[Move] = []
    while race.phase is Phase.CRAWL and race.mover == 0:
        head = race.table.worms[0][0]
        spot = spots[len(moves)] if spots[len(moves) :] else _goal(race.table.line, head)
        heading: int | None = round(aim := heading_of(spot - head)) % 360
        if judge.step_obstacle(race.table, 0, round(aim)):
            free = judge.free_headings(race.table, 0)
            heading = min(free, key=lambda one: abs((one - aim + 180) % 360 - 180), default=None)
        if heading is None:
            break
        moves.append(Step(0, heading))
        race = rules.play_openly(race, moves[-1])[0]
    return race, moves


def _goal(line: Line, head: complex) -> complex:
    return complex(nearest_on(line.a, line.b, np.array(head)))


def _swings(start: Match, wanted: Wanted) -> Iterator[Find]:
    race = start.state.race
    table, heads = race.table, np.array([worm[0] for worm in race.table.worms])
    arcs = {pin: judge.free_arc(table, pin) for pin in Post}
    swings = [
        Swing(0, pin, turn)
        for pin, arc in arcs.items()
        for turn in arc
        if turn and turn % _EVERY == 0 and (len(arc) < 700 or abs(turn) <= 180)
    ]
    lines = {swing: table.line.swung(swing.pin, swing.degrees) for swing in swings}
    flown = {s: steps_as_the_crow_flies(one.a, one.b, heads) for s, one in lines.items()}
    for kind, event in _SWINGS.items():
        likely = [s for s in swings if event in standings(race, 0, np.ceil(flown[s]).tolist())]
        # The real ways take long, so they are worked out only if the straight ones look right.
        if not likely or (kind, stars(len(likely) / len(swings))) not in wanted:
            continue
        obvious = min(swings, key=lambda swing: flown[swing][0].round(1))
        if obvious in likely or not _window(swings, likely):
            continue
        if event in standings(race, 0, steps_of(race)):
            continue
        ends = {swing: steps_of(rules.play_openly(race, swing)[0]) for swing in swings}
        solving = [swing for swing, steps in ends.items() if event in standings(race, 0, steps)]
        if obvious not in solving and (window := _window(swings, solving)):
            near = {0, *(seat for seat, steps in enumerate(steps_of(race)) if steps <= _IN_PLAY)}
            solution, share = [window[len(window) // 2]], len(solving) / len(swings)
            yield Find(kind, event, start, solution, share, _places(near))


def _window(swings: Sequence[Swing], solving: Sequence[Swing]) -> list[Swing]:
    """The longest run of swings that all solve it, if a hand can hit that."""
    runs = groupby(swings, lambda swing: (swing in solving, swing.pin, swing.degrees > 0))
    widest = max((list(run) for (solves, *_), run in runs if solves), key=len, default=[])
    return widest if _EVERY * (len(widest) - 1) >= _WINDOW else []
