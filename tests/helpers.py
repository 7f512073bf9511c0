"""Short ways to set up matches and positions."""

import json
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from games.bugs.race import Runner
from games.catalogue import GAMES
from games.dice.sheet import Sheet
from games.faults import Illegal
from games.live import LiveMatch
from games.match import Match, Seat
from games.players import move_job
from games.simulation import play_out
from games.worms.table import SEGMENTS, STEP, direction
from sprites import painted
from tools.driver import Driver
from worm_race.engine.frame import Group
from worm_race.engine.geometry import middle
from worm_race.screens.menu.screen import Menu
from worm_race.table.turn import MAIN
from worm_race.tables.catalogue import ENTRIES

ROOT = Path(__file__).parent.parent
CASES = Path(__file__).parent / "cases"
VERSION_1 = Path(__file__).parent / "version-1"
"""A home folder as the first release that saved anything wrote it. Never change it."""
FAULTS = Path(__file__).parent / "faults"
"""Files that have been misread or badly shown."""
VERDICTS = [json.loads(line) for line in (CASES / "verdicts.jsonl").read_text().splitlines()]
WORMS = GAMES["worms"]
ADVISING = [name for name, game in GAMES.items() if game.advises]
TAUGHT = [name for name, entry in ENTRIES.items() if entry.has_demos]


def race(seats=3, worms=None, round=1, seed=1, **table):
    """A new race of people, or of the players listed, with any part of the table rearranged."""
    players = ["human"] * seats if isinstance(seats, int) else seats
    match = Match(WORMS, [Seat(player) for player in players], seed=seed)
    laid = replace(match.state.race.table, **table)
    for seat, worm in (worms or {}).items():
        laid = laid.with_worm(seat, worm)
    match.state = replace(match.state, race=replace(match.state.race, table=laid, round=round))
    return match


def sheet(yellow="", blue=(), green=0, orange=(), purple=(), **tokens):
    """Yellow's cells are named as in notation: "a1 b2"."""
    cells = tuple("abcd".index(cell[0]) + 4 * int(cell[1]) - 4 for cell in yellow.split())
    return Sheet((cells, tuple(blue), (0,) * green, tuple(orange), tuple(purple)), **tokens)


def dice(seats=1, own=None, seed=1, **state):
    """A new game of Dice Sheet, with seat 1's sheet and any other part of the state replaced."""
    players = ["human"] * seats if isinstance(seats, int) else seats
    match = Match(GAMES["dice"], [Seat(player) for player in players], seed=seed)
    sheets = (own or match.state.sheets[0], *match.state.sheets[1:])
    match.state = match.state._replace(**{"sheets": sheets, **state})
    return match


def bugs(seats=2, at=None, seed=1, look=None, **options):
    """A new bug race. `at` places seats' bugs: the sections of FL ML HL FR MR HR and the body."""
    players = ["human"] * seats if isinstance(seats, int) else seats
    extras = {"look": look} if look else {}
    match = Match(GAMES["bugs"], [Seat(player) for player in players], options, seed, extras)
    runners = list(match.state.race.runners)
    for seat, sections in (at or {}).items():
        runners[seat] = Runner(runners[seat].start._replace(at=sections))
    match.state = match.state._replace(race=match.state.race._replace(runners=tuple(runners)))
    return match


def holding(match, *hands):
    """Deals and drafts two cards to each seat, so that it ends up with these."""
    pairs = [hand.split() for hand in hands]
    for seat, (kept, _) in enumerate(pairs):
        play(match, f"deal {seat + 1} {kept} {pairs[(seat + 1) % len(pairs)][1]}")
    return play(match, *(f"{seat} keep {kept}" for seat, (kept, _) in enumerate(pairs, 1)))


def straight(head, heading=0):
    return tuple(head - STEP * i * direction(heading) for i in range(SEGMENTS))


def play(match, *moves):
    for move in moves:
        match.play(match.game.read(move))
    return match


def bid(match, faces):
    return play(match, *(f"{seat} bid {face}" for seat, face in enumerate(faces, 1)))


def crawl(match, heading=0):
    """The rest of the mover's steps, all one way."""
    now = match.state.race
    return play(match, *[f"{now.mover + 1} step {heading}"] * now.steps_left)


def refusal(match, move):
    before = match.state
    with pytest.raises(Illegal) as refused:
        play(match, move)
    assert match.state is before
    return refused.value.why


def legal(match, seat):
    return [str(move) for move in match.game.moves(match.state, seat - 1)]


def written(match):
    return [str(move) for move in match.moves]


def show(match, size=(1280, 720), new=False):
    """A driver at a match screen that is ready for a press."""
    driver = Driver(size)
    driver.stage.settings.known += [] if new else GAMES
    screen = driver.play(match)
    driver.wait()
    return driver, screen


def clicks(driver, *targets):
    """Each with time after it for what it sets going."""
    for target in targets:
        driver.click(target)
        driver.wait(2)


def drafted(screen):
    return [str(move).split(" ", 1)[1] for move in screen.table.turn.draft.moves]


def pixels(driver):
    return pygame.image.tobytes(driver.draw(), "RGB")


def flattened(frame):
    """Its drawings, with each group's in place of the group."""
    parts = (flattened(one.expand(*one.details)) if type(one) is Group else [one] for one in frame)
    return [drawing for part in parts for drawing in part]


def pictures(driver):
    """The names of the painted pictures on its screen."""
    sprites = (getattr(one, "sprite", None) for one in flattened(driver.stage.frame()))
    return {one.details[0] for one in sprites if one and one.paint is painted.load}


def submit(live, *moves):
    live.submit_script(map(live.game.read, moves))
    return live


def saving(home, match, practice=""):
    """A live match that is saved as it goes."""
    return home.library.keep(LiveMatch(match), practice)


def demo_point(driver, name):
    """Where on a demo's screen a target of the table inside it is."""
    inset = driver.stage.scene.view.inset
    targets = [t for t in inset.stage.scene.targets() if t.box]
    return inset.outside(
        middle(next(t.box for t in targets if (t.main if name == MAIN else t.name == name)))
    )


def at_the_menu(folder=None, size=(1280, 720)):
    """A driver for a new run of the program, which knows every game."""
    driver = Driver(size, folder=folder)
    driver.stage.settings.known[:] = GAMES
    driver.stage.push(Menu(driver.stage))
    driver.wait()
    return driver


def finished(game, players=None, seed=1, first="easy", **seat_1):
    """A match that computers have played, though in its file people may sit in their seats."""
    seats = players or ["easy"] * GAMES[game].seat_counts[0]
    match = Match(GAMES[game], [Seat(first), *[Seat("easy")] * (len(seats) - 1)], seed=seed)
    play_out(match)
    match.seats = (Seat(seats[0], **seat_1), *map(Seat, seats[1:]))
    return match


def saved_files(folder):
    return sorted((folder / "matches").glob("*.json"))


def banner(drawn, driver, words):
    """The box of the banner that ends with these words. `drawn` is the fixture."""
    at = next(at for text, at, *_ in drawn(driver, "text") if text.endswith(words))
    return next(box for _name, box, *_ in drawn(driver, "chrome") if abs(middle(box) - at) < 1)


def play_on(live, moves=100_000):
    """Easy computers make everybody's moves."""
    while not live.match.outcome and len(live.match.history) < moves:
        twin = live.match.until(len(live.match.history))
        twin.seats = (Seat("easy"),) * len(twin.seats)
        live.submit_script(move_job(twin, twin.actors[0])())


def finish_the_stage(driver):
    """Of a cup, as far as its standings. Returns its match."""
    screen = driver.stage.scene
    play_on(screen.live)
    screen.finish_animation()
    driver.until(lambda: "cup" in driver.names())
    driver.wait(1)
    clicks(driver, "cup")
    return screen.match
