from random import Random

import pygame
import pytest

from games.catalogue import GAMES
from games.match import Match, Seat
from games.worms.course import Course
from games.worms.courses import item
from sprites import painted, panels
from sprites.palette import ALARM, GAIN, WHITE
from sprites.sprite import Sprite
from tests.helpers import at_the_menu, clicks, flattened, race, show
from tests.worm_race.test_fumbling import blunder
from tools.driver import Driver
from worm_race.engine.canvas import Canvas, grouped
from worm_race.engine.frame import Enlargement, Fade, Fill, Placement
from worm_race.engine.renderer import Renderer
from worm_race.engine.sprite_cache import SpriteCache
from worm_race.tables.worms.courses.cards import draw_course
from worm_race.words import use_language

SIZE = (320, 180)
BAR = panels.box(panels.Panel(1, WHITE), 40, 10)


def afresh(frame, size):
    renderer = Renderer(Driver.sprites)
    renderer.render(frame, size)
    return pygame.image.tobytes(renderer.picture, "RGB")


def patched(renderer, frame, size):
    renderer.render(frame, size)
    return pygame.image.tobytes(renderer.picture, "RGB")


@pytest.mark.parametrize("game", GAMES)
def test_after_random_play_the_patched_frame_equals_one_drawn_afresh(game, rounds):
    rng, driver = Random(2), at_the_menu(size=(960, 600))
    stage = driver.stage
    for step in range(250 * rounds):
        if len(stage.scenes) == 1:
            driver.play(Match(GAMES[game], [Seat(), Seat("easy"), Seat()], seed=step))
        blunder(driver, rng, avoid=("home", "quit"))
        stage.update(rng.choice([0.02, 0.1]))
        frame = stage.frame()
        picture = patched(driver.renderer, frame, stage.size)
        same = step % 3 or picture == afresh(frame, stage.size)
        assert same, (step, stage.scene)


def test_any_series_of_frames_is_patched_exactly():
    """With drawings that change places in the order, come twice, or lie over the edge."""
    rng, renderer, canvas = Random(0), Renderer(), Canvas.over((0, 0, *SIZE))
    for _ in range(6):
        a, b, c = (complex(rng.uniform(-99, 1379), rng.uniform(-99, 819)) for _ in range(3))
        colour = rng.randrange(256), rng.randrange(256), 0
        canvas.line(a, b, colour, 9)
        canvas.polygon([a, b, c], colour[::-1])
        canvas.disc(c, 200, colour, 0.5)
        canvas.stamp(BAR, a, turn=rng.uniform(0, 360))
        canvas.block(pygame.FRect(a.real, b.imag, 300, 200), colour)
        canvas.group(Canvas.disc, b, 300, colour, clip=pygame.FRect(b.real, a.imag, 400, 400))
    canvas.fill((128, 120, 120), pygame.BLEND_RGB_MULT)
    frame = []
    for _ in range(400):
        place = rng.randrange(len(frame) + 1)
        taken = [frame.pop(rng.randrange(len(frame))) for _ in frame[: rng.randrange(3)]]
        frame[place:place] = taken[:1] + rng.choices(canvas.frame, k=int(len(frame) < 20))
        same = patched(renderer, list(frame), SIZE) == afresh(frame, SIZE)
        assert same


def test_only_what_differs_is_repainted():
    renderer, ground = Renderer(), Fill((0, 0, *SIZE), GAIN)
    assert renderer.render([ground, Placement(BAR, 50 + 50j)], SIZE) == [(0, 0, *SIZE)]
    assert renderer.render([ground, Placement(BAR, 50 + 50j)], SIZE) == []
    moved = renderer.render([ground, Placement(BAR, 200 + 50j)], SIZE)
    assert sorted(map(tuple, moved)) == [(30, 45, 40, 10), (180, 45, 40, 10)]


@pytest.mark.parametrize(
    ("stamp", "size", "brightest"),
    [
        (Placement(BAR, 100 + 90j), (40, 10), 255),
        (Placement(BAR, 100 + 90j, turn=90), (10, 40), 255),
        (Placement(BAR.scaled(2), 100 + 90j), (80, 20), 255),
        (Placement(BAR.scaled(2), 100 + 90j, turn=90), (20, 80), 255),
        (Placement(BAR, 100 + 90j, squash=0.4), (40, 4), 255),
        (Placement(BAR, 100 + 90j, opacity=0.5), (40, 10), 127),
    ],
)
def test_a_sprite_is_placed_turned_scaled_and_faded(stamp, size, brightest):
    (renderer := Renderer()).render([stamp], SIZE)
    red = pygame.surfarray.array_red(renderer.picture)
    across, down = (red > brightest / 2).nonzero()
    assert (len(set(across)), len(set(down))) == pytest.approx(size, abs=1)
    assert (across.mean(), down.mean(), red.max()) == pytest.approx((99.5, 89.5, brightest), abs=3)


def test_a_turn_is_clockwise():
    (renderer := Renderer()).render([Placement(BAR, 100 + 90j, turn=45)], SIZE)
    assert (renderer.picture.get_at((110, 100)).r > 240, renderer.picture.get_at((110, 80)).r) == (
        True,
        0,
    )


def test_a_group_is_drawn_again_only_for_other_arguments_or_another_language():
    renderer, runs = Renderer(), []
    draw = grouped(lambda canvas, colour: runs.append(colour) or canvas.fill(colour))
    for colour, code in [(GAIN, "en"), (GAIN, "en"), (ALARM, "en"), (ALARM, "es")]:
        use_language(code)
        draw(canvas := Canvas.over((0, 0, *SIZE)), colour)
        renderer.render(canvas.frame, SIZE)
        assert renderer.picture.get_at((5, 5))[:3] == colour
    assert runs == [GAIN, ALARM, ALARM]


def test_the_sprite_that_was_wanted_longest_ago_makes_room():
    cache, made = SpriteCache(24_000_000), []

    def megabyte(number):
        made.append(number)
        return pygame.Surface((500, 500), depth=32)

    for number in [*(n for other in range(1, 40) for n in (0, other)), 0, 39, 1]:
        cache.picture(Sprite(megabyte, (number,)))
    assert made == [*range(40), 1]


@pytest.mark.parametrize("game", GAMES)
def test_a_screens_first_frame_is_complete(game):
    driver = Driver((960, 600))
    driver.renderer = Renderer()  # which has painted nothing yet
    driver.play(Match(GAMES[game], [Seat()] * 3, seed=1))
    frame = driver.stage.frame()
    first = patched(driver.renderer, frame, (960, 600))
    assert driver.renderer.render(driver.stage.frame(), (960, 600)) == []
    same = first == afresh(frame, (960, 600))
    assert same


@pytest.mark.parametrize("calm", [False, True])
def test_a_screen_opens_with_a_fade_unless_motion_is_reduced(calm):
    driver = at_the_menu()
    driver.stage.settings.calm, shades = calm, []
    menu = driver.draw().get_at((1270, 710)).r
    driver.click("settings")
    for _ in range(20):
        shades.append(driver.draw().get_at((1270, 710)).r)
        driver.frame()
    assert shades == sorted(shades, reverse=True)
    assert shades[-1] == pytest.approx(menu / 2, abs=2)
    assert (len(set(shades)) == 1) if calm else (len(set(shades)) > 10)
    assert Fade not in map(type, driver.stage.frame())


def test_nothing_stays_rough_when_the_camera_stops_or_is_paused():
    def rough():
        return any(getattr(one, "rough", False) for one in flattened(driver.stage.frame()))

    driver, _screen = show(race())
    for stop in (driver.frame, lambda: driver.stage.scene.back()):
        driver.send(pygame.MOUSEWHEEL, y=1)
        driver.frame()
        assert rough()
        stop()
        assert not rough()


def test_an_inset_stays_within_a_window_of_any_size():
    driver, rng = at_the_menu(size=(1366, 705)), Random(0)
    clicks(driver, "learn worms", "tour")
    for size in [
        (1920, 1017),
        *((rng.randint(960, 2000), rng.randint(600, 1100)) for _ in range(60)),
    ]:
        driver.stage.resize(size)
        assert pygame.Rect((0, 0), size).contains(driver.stage.scene.view.inset.stage.canvas.area)


@pytest.mark.parametrize("turn", [0, 30])
def test_only_what_shows_of_a_huge_sprite_is_made(turn):
    cache, screen, huge = SpriteCache(10**7), pygame.Rect((0, 0), SIZE), panels.disc(9000, WHITE)
    box = cache.place(placement := Placement(huge, -4340 + 90j, turn=turn), screen)[1]
    assert screen.inflate(60, 60).contains(box)
    (renderer := Renderer()).render([placement], SIZE)
    shades = [renderer.picture.get_at((x, 90)).r for x in (100, 220)]
    assert shades == pytest.approx([255, 0], abs=8)  # its edge is at 160
    assert cache.place(Placement(huge, 20_000j, turn=turn), screen) is None


def test_a_pictures_clear_margin_is_not_repainted_and_its_paint_stays_in_place():
    shadow, renderer, size = painted.picture("worms/bead-shadow", 1), Renderer(), (1280, 720)
    whole, ground = shadow.paint(*shadow.details), Fill((0, 0, *size), WHITE)
    renderer.render([ground], size)
    [changed] = renderer.render([ground, Placement(shadow, complex(*whole.size) / 2)], size)
    assert changed == whole.get_bounding_rect()
    assert changed.left > whole.width / 5
    (expected := pygame.Surface(size, 0, renderer.picture)).fill(WHITE)
    expected.blit(whole)
    assert pygame.image.tobytes(renderer.picture, "RGB") == pygame.image.tobytes(expected, "RGB")


def test_a_drawing_that_stops_coming_twice_does_not_repaint_all_that_lies_over_it():
    twice, *others = (Fill((20 * n, 0, 10, 10), WHITE) for n in range(5))
    (renderer := Renderer()).render([twice, twice, *others, Fill((0, 50, 9, 9), GAIN)], SIZE)
    changed = renderer.render([twice, *others, Fill((0, 50, 9, 9), ALARM)], SIZE)
    assert sorted(map(tuple, changed)) == [twice.box, (0, 50, 9, 9)]


def test_a_large_thing_that_rocks_is_turned_at_most_twice_to_each_angle():
    cache, screen, made = SpriteCache(10**8), pygame.Rect(0, 0, 1920, 1080), []
    for _ in range(3):
        for turn in (1, 2, 3):
            cache.place(Placement(panels.disc(301, GAIN), 900 + 500j, turn=turn), screen)
        made.append(cache.made)
    assert made[0] < made[1] == made[2]


def test_a_thing_over_the_tables_edge_stays_within_its_courses_picture():
    box = pygame.FRect(266, 300, 268, 156)

    def card(*things):
        canvas = Canvas.over((0, 0, 1280, 720))
        draw_course(Course("own", things=things), canvas, box)
        (renderer := Renderer()).render(canvas.frame, (1280, 720))
        return pygame.surfarray.array3d(renderer.picture)

    across, down = card(item("book", 0)).any(axis=2).nonzero()
    assert (across.min(), down.min()) == box.topleft


def test_a_picture_that_one_cache_has_is_not_painted_for_another():
    made = []
    sprite = Sprite(lambda: made.append(1) or pygame.Surface((9, 9), depth=32), ())
    caches = [SpriteCache(10**6) for _ in range(2)]
    assert (caches[0].picture(sprite) is caches[1].picture(sprite), made) == (True, [1])


@pytest.mark.parametrize("size", [(2560, 1440), (2561, 1441)])
def test_on_a_very_fine_screen_a_glide_is_drawn_at_half_size_and_looks_the_same(size):
    driver, screen = show(race(), size)
    sharp = pygame.surfarray.array3d(driver.draw()).astype(int)
    screen.table.camera.moving = True
    assert Enlargement in map(type, driver.stage.frame())
    off = abs(pygame.surfarray.array3d(driver.draw()) - sharp)
    assert max(off.mean(), off[-1].mean(), off[:, -1].mean()) < 8
