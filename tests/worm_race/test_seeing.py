"""Every screen in each language: its text is whole, apart, and stands out from its ground."""

import re
from functools import cache, lru_cache, partial
from itertools import chain, combinations

import numpy as np
import pygame
import pytest

from games.catalogue import GAMES
from games.live import LiveMatch
from games.match import Match, Seat
from games.simulation import play_out
from games.worms.table import RADIUS
from sprites import lettering
from sprites.palette import PAINTS
from tests.helpers import (
    FAULTS,
    banner,
    bid,
    clicks,
    dice,
    finished,
    flattened,
    pixels,
    race,
    show,
    straight,
)
from tests.worm_race.tour import tour
from tools import driver as driving
from worm_race.engine.canvas import Canvas
from worm_race.engine.dialog import Dialog
from worm_race.engine.frame import Fade, Fill, Group, Placement
from worm_race.engine.geometry import distance_to
from worm_race.engine.renderer import Renderer
from worm_race.engine.widgets import Widget
from worm_race.screens.demos import builtin
from worm_race.screens.demos.player import Mode
from worm_race.screens.demos.screen import DemoScreen
from worm_race.storage.loading import load
from worm_race.storage.settings import Settings
from worm_race.table.screen import TableScreen
from worm_race.tables.catalogue import ENTRIES
from worm_race.words import LANGUAGES, use_language

LATIN = "|".join(
    [
        r"\b[A-Z\d]{3}-[A-Z\d]{3}\b|U\+003F",  # a challenge's code, and a letter's
        r"\b([A-Za-z]|ABC|Enter|Esc|Ctrl|F[12]|PgUp|PgDn|Select|English|Español)\b",
        r"127\.0\.0\.1:\d+/\w+",  # the join address
    ]
)


@cache
def luminance(colour):
    share = np.array(colour) / 255
    return np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4) @ (
        0.2126,
        0.7152,
        0.0722,
    )


def contrast(a, b):
    low, high = sorted([luminance(a[:3]), luminance(b[:3])])
    return (high + 0.05) / (low + 0.05)


def is_text(drawing):
    return type(drawing) is Placement and drawing.sprite.paint is lettering.letters


def inked(line):
    """The box round a line's letters."""
    picture = driving.Driver.sprites.picture(line.sprite)
    corner = line.at - complex(*picture.size) / 2
    return picture.get_bounding_rect(128).move(corner.real, corner.imag)


def opened(frame):
    """Its drawings. A group stays whole unless it has text, and so is still cut off at its box."""
    for one in frame:
        if type(one) is Group and any(map(is_text, flattened([one]))):
            yield from opened(one.expand(*one.details))
        else:
            yield one


class Grounds(Renderer):
    """A renderer that shows what lies under one line after another, and paints no more."""

    def under(self, drawings, lines, size):
        """The mean colour in each line's box, of as many drawings as come before it."""
        if size != self.picture.size:
            self.render([], size)
            self.layers_of = lru_cache(2000)(lambda drawing: list(self._prepare(drawing)))
        layers, boxes, done = [], [], 0
        for box, below in lines:
            for layer in chain.from_iterable(map(self.layers_of, drawings[done:below])):
                layers.append(layer)
                boxes.append(pygame.Rect(layer.box))
            seen, done = box.clip((0, 0), size), below
            self._repaint(seen, [layers[index] for index in seen.collidelistall(boxes)])
            yield pygame.transform.average_color(self.picture, seen) if seen else None


class Inspector:
    """A reader of frames, which notes what is wrong with their text."""

    def __init__(self, monkeypatch):
        self.faults, self.renderer = set(), Renderer(driving.Driver.sprites)
        self.grounds, fit = Grounds(driving.Driver.sprites), Canvas.fitted

        def fitted(canvas, text, style, room):
            if (shown := fit(canvas, text, style, room))[0] != text:
                self.faults.add(f"cut: {text}")
            return shown

        monkeypatch.setattr(Canvas, "fitted", fitted)

    def lines(self, stage):
        """Each line that is not behind a dialog: its text, box, contrast and place in the frame."""
        frame = [one for one in opened(stage.frame()) if type(one) is not Fade]
        dimmed = [n for n, one in enumerate(frame) if type(one) is Fill and one.blend]
        grounds, found = [], []
        for place, one in enumerate(frame):
            if not is_text(one):
                grounds.append(one)
            elif one.opacity == 1 and place > max(dimmed, default=-1) and one.sprite.details[0]:
                found.append((one, len(grounds)))
        places = [(inked(one), below) for one, below in found]
        colours = self.grounds.under(grounds, places, stage.size)
        for (one, below), (box, _), ground in zip(found, places, colours, strict=True):
            text, *_, colour = one.sprite.details
            yield text, box, contrast(colour, ground) if ground else 21, grounds[below:]

    def look(self, driver):
        stage, targets = driver.stage, driver.stage.targets()
        boxes = [target.box for target in targets if isinstance(target, Widget)]
        assert all(stage.canvas.box.contains(box) for box in boxes)
        for a, b in combinations(
            [t for t in targets if isinstance(t, Widget) and t.name != "news"], 2
        ):
            if a.box.inflate(-1, -1).colliderect(b.box):
                self.faults.add(f"widgets overlap: {a.name}, {b.name}")
        if isinstance(stage.scene, Dialog) and not all(map(stage.scene.box.contains, boxes)):
            self.faults.add(f"off the dialog: {stage.scene.title()}")
        inset = getattr(getattr(stage.scene, "view", stage.scene), "inset", None)
        shown = targets + (inset.stage.targets() if inset else [])
        faded = {getattr(target, "label", "") for target in shown if not target.enabled}
        lines, screen = list(self.lines(stage)), pygame.Rect((0, 0), stage.size).inflate(2, 2)
        for text, box, ratio, _over in lines:
            if ratio < 4.5 and text not in faded:
                self.faults.add(f"contrast {ratio:.1f}: {text}")
            if not screen.contains(box):
                self.faults.add(f"clipped: {text}")
        for (a, box, _, over), (b, other, _, later) in combinations(lines, 2):
            meet = box.inflate(-2, -2).clip(other)
            between = over[: len(over) - len(later)] if meet else ()
            if (
                meet
                and box != other
                and not (a + b).isdigit()
                and not self.covers(between, meet, stage)
            ):
                self.faults.add(f"overlap: {a} | {b}")

    def covers(self, drawings, box, stage):
        """Whether they hide what lies under a box, as a label's pill does."""
        self.renderer.render([Fill((0, 0, *stage.size), (1, 254, 1)), *drawings], stage.size)
        return self.renderer.picture.get_at(box.center)[:3] != (1, 254, 1)


@pytest.mark.parametrize(
    ("code", "size", "large"),
    [
        *((code, (960, 600), True) for code in LANGUAGES),
        ("en", (1280, 720), False),
        ("es", (2400, 900), False),
    ],
)
def test_every_screen(code, size, large, monkeypatch, said):
    """In Russian, a word in Latin letters has not gone through gettext."""
    monkeypatch.setattr("worm_race.storage.home.Settings", partial(Settings, large_text=large))
    monkeypatch.setattr(
        "worm_race.storage.home.SettingsFile.read", lambda file: Settings(large_text=large)
    )
    use_language(code)
    inspector, russian = Inspector(monkeypatch), set()
    for driver in tour(size):
        assert driver.stage.canvas.growth > 1 or not large
        inspector.look(driver)
        russian.update(said(driver) if code == "ru" else ())
    assert code != "ru" or len(russian) > 200
    assert [line for line in russian if re.search("[A-Za-z]", re.sub(LATIN, "", line))] == []
    assert not inspector.faults, "\n".join(sorted(inspector.faults))


def finishes():
    yield load(str(FAULTS / "finish-under-banner.json"))
    for gate, line in [([600, 140, 90], [550, 670, 0]), ([1000, 60, 180], [500, 15, 90])]:
        course = {"gate": gate, "finish": line}
        play_out(match := Match(GAMES["worms"], [Seat("easy")] * 3, {"course": course}, 1))
        yield match


@pytest.mark.parametrize("size", [(960, 600), (1600, 900)])
def test_the_winners_banner_hides_neither_the_line_nor_the_winner(size, drawn):
    for match in finishes():
        driver = driving.Driver(size)  # as in a replay, where there is no panel
        screen = TableScreen(driver.stage, ENTRIES["worms"], LiveMatch.scripted(match))
        driver.stage.push(screen)
        table, camera, [winner] = match.state.race.table, screen.table.camera, match.outcome.winners
        box = banner(drawn, driver, "wins!")
        for spot in [
            table.line.a,
            (table.line.a + table.line.b) / 2,
            table.line.b,
            *table.worms[winner],
        ]:
            assert distance_to(box, camera.to_screen(spot)) > 2 * RADIUS * camera.zoom


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("way", [1, -1])
def test_show_all_covers_none_of_the_table_and_goes_when_a_zoom_is_undone(game, way):
    driver, screen = show(finished(game).until(0))
    camera = screen.table.camera
    driver.move(700 + 300j)
    driver.send(pygame.MOUSEWHEEL, y=way)
    assert not driver.target("view").box.colliderect(camera.area)
    driver.move(500 + 400j)
    driver.send(pygame.MOUSEWHEEL, y=-way)
    driver.wait(3)
    assert "view" not in driver.names()
    assert camera.area.inflate(2, 2).contains(camera.box_on_screen(screen.table.subject()))


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_caption_fits(code, monkeypatch):
    use_language(code)
    inspector, driver = Inspector(monkeypatch), driving.Driver((960, 600))
    driver.stage.settings.large_text = True
    driver.stage.refresh()
    for game in GAMES:
        for name in builtin.scripts(game):
            driver.stage.push(screen := DemoScreen.of_rule(driver.stage, game, name, Mode.TRY))
            view, playback = screen.view, screen.playback
            inspector.look(driver)
            for index, passage in enumerate(playback.demo.passages):
                for trying in {False, bool(passage.step.aim)}:
                    playback.trying = trying
                    playback.go_to(index)
                    if passage.refused:
                        playback.hurry()
                    playback.missed = trying
                    view.draw(Canvas.over(driver.stage.canvas.area, large_text=True))
            driver.stage.pop()
    assert not inspector.faults, "\n".join(sorted(inspector.faults))


def test_every_colour_has_a_sign_of_its_own_that_stands_out():
    from sprites.dice import PAINTS as DICE

    for paints in (PAINTS.values(), DICE):
        assert len({paint.symbol for paint in paints}) == len(paints)
        assert all(contrast(paint.colour, paint.ink) >= 4.5 for paint in paints)


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_has_no_confetti_dance_tumble_or_glide(calm):
    driver, screen = show(bid(race(worms={0: straight(740 + 350j)}), "477"))
    driver.stage.settings.calm = calm
    clicks(driver, "crawl")
    driver.click("done")
    driver.until(lambda: screen.playback.outcome)
    driver.wait(0.2)
    before = pixels(driver)
    driver.wait(0.5)
    assert (pixels(driver) == before) == calm
    driver, screen = show(dice())
    driver.stage.settings.calm = calm
    driver.click("roll")
    driver.wait(0.2)
    assert (
        any(
            piece.height > 0.61 or abs(piece.heading) > 9
            for piece in screen.table.cubes.pieces.values()
        )
        != calm
    )
