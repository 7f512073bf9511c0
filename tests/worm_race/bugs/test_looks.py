"""Bug Track's faces, cards, previews and grounds."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from games.bugs.events import AllWalked, Dealt
from games.live import LiveMatch
from games.match import Seat
from sprites.palette import ACCENT
from tests.helpers import bugs, clicks, finished, holding, pictures, play, show
from tools.driver import Driver
from tools.painting.catalogue import FOLDER
from worm_race.table.screen import TableScreen
from worm_race.tables.bugs.layout import lay_piles
from worm_race.tables.bugs.moods import Mood
from worm_race.tables.catalogue import ENTRIES
from worm_race.words.seats import BY_COLOUR

OTHER = "FL+FR ML+MR"
ALMOST = (11, 10, 9, 11, 10, 9, 9)


def faces(driver):
    """On the table and on the mats alike."""
    names = (name.split("/")[1:] for name in pictures(driver) if name.startswith("bugs/insect-"))
    moods = {mood.value for mood in Mood}
    return {f"{bug.removeprefix('insect-')} {part}" for bug, part in names if part in moods}


def won():
    steps = ["play FL+ML", "step FL", "step ML", "play HL+HR", "step HL", "step body", "done"]
    others = ["play ML+MR", "play FL+FR", "step FL", "step FR", "done"]
    match = holding(bugs(2, {0: ALMOST}), "FL+ML HL+HR", OTHER)
    return play(match, *(f"1 {move}" for move in steps), *(f"2 {move}" for move in others))


@pytest.mark.parametrize(
    ("match", "wanted"),
    [
        (bugs, {"red calm", "blue calm"}),
        (lambda: bugs(2, {0: ALMOST}), {"red eager", "blue sulking"}),
        (
            lambda: play(holding(bugs(), "HL+HR FL+ML", OTHER), "1 play HL+HR"),
            {"red sulking", "blue calm"},
        ),
        (won, {"red cheering", "blue sulking"}),
    ],
)
def test_moods(match, wanted):
    assert faces(show(match())[0]) == wanted


def test_a_face_is_the_same_whatever_cards_the_bug_holds():
    hands = ["FL+FR ML+MR", "HL+HR ML+HR"]
    first, second = (faces(show(holding(bugs(), hand, "FL+ML FR+MR"))[0]) for hand in hands)
    assert first == second


@pytest.mark.parametrize("kind", ["insect", "robot"])
@pytest.mark.parametrize("colour", BY_COLOUR)
def test_every_colour_has_both_kinds_of_bug_in_every_mood(colour, kind):
    match = holding(bugs(), "FL+ML FR+MR", OTHER)
    match.seats = (Seat(colour=colour, extras={"look": {"bug": kind}}), Seat())
    driver, screen = show(match)
    assert f"bugs/{kind}-{colour}/body" in pictures(driver)
    seen = set()
    for mood in Mood:
        canvas = driver.stage.canvas.over((0, 0, 1280, 720))
        screen.table.figures[0].draw_portrait(mood, canvas, 50 + 50j)
        driver.renderer.render(canvas.frame, (100, 100))
        seen.add(pygame.image.tobytes(driver.renderer.picture, "RGB"))
    assert len(seen) == len(Mood)


def film(driver, screen, event):
    """The first seat's first card, in each frame of the next such event."""
    while not (screen.playback.motion and isinstance(screen.playback.motion.event, event)):
        driver.stage.update(1 / 240)
    motion, frames = screen.playback.motion, []
    while screen.playback.motion is motion:
        frames.append(screen.table.cards.lying(0, None)[0])
        driver.stage.update(1 / 240)
    return frames


def test_a_card_comes_from_the_stack_is_turned_over_and_goes_to_the_pile():
    driver = Driver()
    screen = driver.play(bugs(["human", "easy"]))
    tracks = [figure.track for figure in screen.table.figures]
    piles, dealt = lay_piles(tracks, meeting=True), film(driver, screen, Dealt)
    assert (dealt[0].card, dealt[0].at) == (None, pytest.approx(piles.stack, abs=2))
    assert (bool(dealt[-1].card), dealt[-1].at) == (True, tracks[0].card_place(0))
    assert min(one.flat for one in dealt) < 0.1 < 0.9 < max(one.height for one in dealt)
    driver.wait(2)
    clicks(driver, "card 1")
    driver.click("card 1")
    played = film(driver, screen, AllWalked)
    assert (played[-1].card, played[-1].at) == (None, pytest.approx(piles.played, abs=2))


def test_a_person_can_switch_previews_off_and_it_is_remembered_by_name(said, drawn):
    def named(*names):
        match = play(bugs(), "deal 1 FL+ML+HR FR+HL", f"deal 2 {OTHER}")
        match.seats = tuple(replace(s, name=n) for s, n in zip(match.seats, names, strict=True))
        return match

    def previews():
        driver.wait(2)
        driver.move("card 1")
        words = any("gives" in line or line.startswith("+") for line in said(driver))
        marks = ACCENT in [colour for _, _, colour, *_ in drawn(driver, "disc")]
        assert words == marks
        return words

    driver, _ = show(named("Ann", "Bo"))
    assert previews()
    clicks(driver, "levels", "nothing 1", "close")
    assert not previews()
    driver.click("card 1")
    assert previews()  # Bo's
    driver.play(named("Bo", "Ann"))
    assert previews()
    driver.play(named("Ann", "Cy"))
    assert not previews()


def test_without_previews_no_steps_are_counted_and_one_tap_plays_a_card(said):
    driver, screen = show(holding(bugs(), "FL+ML FR+MR", OTHER))
    clicks(driver, "levels", "nothing 1", "close")
    assert "The order makes no difference this time." in said(driver)
    driver.touch = True
    driver.click("card 1")
    assert screen.match.state.race.runners[0].done


@pytest.mark.parametrize("table", ["glade", "station"])
@pytest.mark.parametrize("layout", ["meeting", "lanes"])
@pytest.mark.parametrize("size", [(2560, 720), (700, 1200)])
def test_the_ground_fills_the_window_at_any_zoom_from_start_to_finish(table, layout, size):
    whole = finished("bugs")
    whole.extras = {"look": {"table": table, "layout": layout}}
    for match in (whole.until(0), whole):
        driver = Driver(size)  # without the ending's panel, which lies over one edge
        driver.stage.push(screen := TableScreen(driver.stage, ENTRIES["bugs"], LiveMatch(match)))
        for _ in range(2):
            driver.wait(4)
            pixels = pygame.surfarray.array3d(driver.draw())[:, size[1] // 5 : -size[1] // 5]
            for edge in (pixels[:60], pixels[-60:]):
                red, green, blue = np.median(edge, axis=(0, 1))
                assert (green if table == "glade" else blue) > red + 12
            screen.table.camera.zoom_by(0.01, 0j)
            screen.table.camera.nudge(-999)


def test_the_pictures_take_at_most_four_and_a_half_megabytes():
    assert sum(path.stat().st_size for path in (FOLDER / "bugs").rglob("*.*")) <= 4_500_000
