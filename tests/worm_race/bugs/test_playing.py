"""Bug Track through the input layer."""

import json
from itertools import pairwise

import pygame
import pytest

from games import matchfile
from games.bugs.bug import LEGS, Part
from games.bugs.events import Passed
from games.bugs.race import Ending, Phase
from games.match import Seat
from sprites.bugs import SECTION
from sprites.palette import ACCENT
from tests.helpers import (
    bugs,
    clicks,
    drafted,
    flattened,
    holding,
    pictures,
    pixels,
    play,
    show,
    written,
)
from tools.driver import Driver
from worm_race.engine.canvas import Canvas
from worm_race.engine.geometry import box_at, middle
from worm_race.screens.menu.screen import Menu
from worm_race.screens.review.picture import png
from worm_race.storage.settings import Speed
from worm_race.tables.bugs.choices import STEPS
from worm_race.tables.bugs.figures import Figure
from worm_race.tables.bugs.layout import lay_out, lay_piles

OTHER = "FL+FR ML+MR"
ALMOST = (11, 10, 9, 11, 10, 9, 9)


def walking(hand, at=None, **look):
    return show(holding(bugs(2, at and {0: at}, look=look), hand, OTHER))


def seen_legs(screen):
    return [bug.leg_sum for bug in screen.table.walks.bugs()]


def play_through(match):
    """Returns the driver, and the clicks that each round cost the first seat."""
    driver, screen = show(match, (960, 600))
    driver.stage.settings.speed, costs = Speed.FAST, {}
    while True:
        driver.until(
            lambda: (screen.table.turn and not screen.playback.motion) or screen.playback.outcome
        )
        driver.wait()
        if screen.playback.outcome:
            return driver, list(costs.values())
        if screen.table.turn.draft.seat == 0:
            costs[match.state.race.round] = costs.get(match.state.race.round, 0) + 1
        main = [target.name for target in screen.targets() if target.main and target.enabled]
        driver.click(main[0] if main else "card 1")
        assert match.state.race.round < 100


def test_a_two_card_game_costs_one_click_to_keep_and_one_to_walk(said):
    match = bugs(["human", "easy", "human"], seed=3)
    driver, costs = play_through(match)
    assert max(costs) == 2
    assert matchfile.decode(matchfile.encode(match)).replay().outcome == match.outcome
    assert "world famous" in " ".join(said(driver))


def test_a_four_card_game_on_the_station_with_secret_hands_all_at_once(said):
    look = {"table": "station", "hands": "secret", "walking": "together"}
    match = bugs(["human", "human", "easy", "easy"], cards=4, levels=6, look=look)
    driver, _ = play_through(match)
    assert "famous on every planet" in " ".join(said(driver))


def test_choices_stay_out_of_the_way_and_are_kept_outside_the_options():
    driver = Driver()
    driver.stage.push(Menu(driver.stage))
    driver.wait()
    clicks(driver, "bugs")
    assert "cards 4" not in driver.names()
    clicks(driver, "table station", "layout lanes", "character 2", "blue insect")
    clicks(driver, "more", "cards 4", "close", "start")
    screen = driver.stage.scene
    screen.roster.set_look(STEPS, 0, "hand")
    saved = json.loads(matchfile.encode(screen.match))
    assert (saved["options"], saved["look"]) == (
        {"cards": 4},
        {"table": "station", "layout": "lanes"},
    )
    assert [seat["look"] for seat in saved["seats"]] == [{"steps": "hand"}, {"bug": "insect"}]
    reopened = show(matchfile.decode(matchfile.encode(screen.match)).replay())[1]
    assert [figure.robot for figure in reopened.table.figures] == [True, False]


@pytest.mark.parametrize("look", [{"table": "moon", "layout": 7, "hands": []}, "station"])
def test_a_look_that_is_not_known_is_the_default(look):
    assert pixels(show(bugs(look=look))[0]) == pixels(show(bugs())[0])


@pytest.mark.parametrize("meeting", [True, False])
@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("levels", [6, 12])
@pytest.mark.parametrize("cards", [2, 4])
def test_only_the_seats_tracks_are_laid_and_nothing_lies_on_another(seats, meeting, levels, cards):
    tracks = lay_out(seats, levels, cards, meeting)
    assert len(tracks) == seats
    notches = [[t.place(leg, s) for leg in LEGS for s in range(1, levels + 4)] for t in tracks]
    for seat, track in enumerate(tracks):
        theirs = [notch for other in range(seat) for notch in notches[other]]
        assert all(abs(a - b) > 30 for a in notches[seat] for b in theirs)
        for gap in (
            track.card_place(i) - notch for i in range(cards) for row in notches for notch in row
        ):
            assert max(abs(gap.real), abs(gap.imag)) > 45 + 12
        for pile in lay_piles(tracks, meeting):
            assert all(abs(pile - notch) > 60 for notch in notches[seat])
            assert not track.row.colliderect(box_at(pile, 80, 80))


@pytest.mark.parametrize("seat", range(4))
def test_a_card_is_turned_as_its_bug_is(seat):
    driver, screen = show(bugs(4))
    figure, canvas = screen.table.figures[seat], Canvas.over((0, 0, 1280, 720))
    canvas.stamp(figure.card((Part.FL, Part.MR), None, 1), 300 + 300j)
    driver.renderer.render(canvas.frame, (1280, 720))
    bug = screen.match.state.race.runners[seat].bug
    places = figure.track.places(bug)

    def lit(leg):
        way = places[leg] - places[Part.BODY]
        spot = 300 + 300j + way * 0.6
        return sum(driver.renderer.picture.get_at((round(spot.real), round(spot.imag)))[:3]) < 560

    assert [leg for leg in LEGS if lit(leg)] == [Part.FL, Part.MR]


def test_pointing_at_a_card_shows_its_steps_and_what_the_passed_one_gives(said):
    driver, _ = show(play(bugs(), "deal 1 FL+ML+HR FR+HL", f"deal 2 {OTHER}"))
    driver.move("card 1")
    hint = (
        "This gives you 2 steps. The other card gives Blue 1 step. A crossed leg is stuck for now."
    )
    assert {hint, "+2", "+1"} <= set(said(driver))


def test_a_leg_that_lands_gets_a_ghost_and_one_that_loses_its_step_a_cross(drawn):
    driver, screen = walking("FL+HR ML+MR")
    track = screen.table.figures[0].track
    driver.move("card 1")
    assert [at for at, _, colour, *_ in drawn(driver, "disc") if colour == ACCENT] == [
        track.place(Part.FL, 4)
    ]
    [(cross,)] = drawn(driver, "forbid")
    assert abs(screen.table.camera.to_table(cross) - track.place(Part.HR, 1)) < 15


def test_by_hand_what_can_step_is_lit_and_a_refusal_points_at_the_taken_notch(drawn):
    driver, screen = walking("FL+ML FR+MR")
    track = screen.table.figures[0].track
    clicks(driver, "switch")
    assert not [at for at, _, colour, *_ in drawn(driver, "disc") if colour == ACCENT]
    assert "bugs/body-glow" not in pictures(driver)
    clicks(driver, "card 1", "ml")
    [stuck] = [at for sprite, at, *_ in drawn(driver, "stamp") if "pause" in sprite.details]
    assert abs(screen.table.camera.to_table(stuck) - track.place(Part.ML, 2)) < 15
    lit = {at for at, _, colour, *_ in drawn(driver, "disc") if colour == ACCENT}
    assert lit == {track.place(Part.FL, 3)}
    assert "bugs/body-glow" in pictures(driver)
    assert screen.prompt().hint.endswith("A leg with a pause sign is stuck for now.")
    ringed = {at for at, *_ in drawn(driver, "ring")}
    assert ringed == {track.place(Part.FL, 4)}
    [(cross,)] = drawn(driver, "forbid")
    assert abs(screen.table.camera.to_table(cross) - track.place(Part.FL, 3)) < 15
    clicks(driver, "notch fl")
    assert drafted(screen)[-1] == "step FL"


def test_a_preview_counts_on_from_the_cards_already_kept(said):
    deals = ["deal 1 FL+FR FL+ML FL+HL FL+MR", "deal 2 ML+MR ML+HL ML+FR ML+HR"]
    driver, _ = show(play(bugs(cards=4), *deals, "1 keep FL+FR", "2 keep ML+HR"))
    driver.move("card 1")
    assert any(line.startswith("This gives you 2 steps.") for line in said(driver))


def test_a_passed_card_travels_from_the_seat_before():
    deals = (f"deal {n} FL+M{side} HL+H{'R'}+F{side}" for n, side in zip("123", "LRR", strict=True))
    driver, screen = show(play(bugs(3), *deals, "2 keep FL+MR", "3 keep FL+MR"))
    driver.click("card 1")
    while not isinstance(screen.playback.motion.event, Passed):
        driver.frame()
    tracks, motion = [figure.track for figure in screen.table.figures], screen.playback.motion
    card = Part.FL, Part.HL, Part.HR

    def lying(progress, seat):
        motion.progress = progress
        return screen.table.cards.lying(seat, None)

    assert {one.card: one.at for one in lying(0, 0)}[card] == tracks[0].card_place(1)
    assert {one.card: one.at for one in lying(1, 1)}[card] == tracks[1].card_place(0)
    [given], [taken] = ([o for o in lying(*when) if not o.card] for when in [(0.499, 0), (0.5, 1)])
    assert min(given.height, taken.height) > 0.9
    assert abs(given.at - taken.at) < 3


def test_in_turns_a_computer_waits_for_the_person_before_it():
    driver, screen = show(holding(bugs(["human", "easy"]), "FL+ML FR+MR", OTHER))
    driver.wait(5)
    assert seen_legs(screen) == [12, 12]


@pytest.mark.parametrize(
    "first", [[], ["switch", "card 1", "fl", "switch"], ["switch", "card 1", "undo", "switch"]]
)
def test_all_at_once_no_bug_ever_jumps_or_goes_back(first):
    driver, screen = walking("FL+ML FR+MR", walking="together")
    clicks(driver, *first)
    film = [seen_legs(screen)]
    for name in ("walk", "card 1"):
        driver.click(name)
        for _ in range(90):
            film.append(seen_legs(screen))
            driver.frame()
        assert name != "walk" or film[-1] == film[0]
    assert film[-1] == [16, 16]
    assert {b - a for one, two in pairwise(film) for a, b in zip(one, two, strict=True)} == {0, 1}


def test_the_order_is_asked_only_where_it_matters():
    driver, screen = walking("FL+ML FR+MR")
    driver.key(pygame.K_SPACE)
    assert written(screen.match)[-1] == "1 done"
    driver, screen = walking("HL+HR FL+ML")
    assert not driver.target("walk").enabled
    driver.click("card 1")  # FL+ML, since cards lie in order
    assert screen.match.state.race.runners[0].bug.leg_sum == 15


def test_in_turns_a_bug_walks_one_leg_after_another():
    driver, screen = walking("FL+ML FR+MR")
    driver.click("walk")
    film = []
    while screen.playback.motion:
        film.append(seen_legs(screen)[0])
        driver.frame()
    assert sorted(set(film)) == [12, 13, 14, 15, 16]


def test_all_at_once_no_bug_moves_until_everyone_has_settled():
    driver, screen = walking("FL+ML FR+MR", walking="together")
    clicks(driver, "walk")
    assert seen_legs(screen) == [12, 12]
    driver.click("card 1")
    driver.wait(0.7)
    assert all(12 < legs < 16 for legs in seen_legs(screen))


def test_walking_by_hand_with_clicks_and_drags(said):
    driver, screen = walking("FL+ML FR+MR")
    clicks(driver, "switch", "card 1", "ml")
    assert "That notch is taken. The leg in front must step first." in said(driver)
    assert screen.refusal.facts["part"] is Part.FL
    foot, zoom = middle(driver.target("fl").box), screen.table.camera.zoom
    driver.drag("fl", [foot + 8 * zoom])
    assert drafted(screen) == ["play FL+ML"]
    driver.drag("fl", [foot + SECTION * zoom])
    clicks(driver, "ml")
    assert "Don't forget the body: it can step!" in said(driver)
    clicks(driver, "body", "body")
    assert "A hind leg would be torn off. It must catch up first." in said(driver)
    clicks(driver, "undo")
    assert drafted(screen) == ["play FL+ML", "step FL", "step ML"]


def test_a_ghost_shows_only_steps_that_chosen_cards_will_make(monkeypatch):
    ghosts = []
    monkeypatch.setattr(Figure, "draw_ghost", lambda figure, canvas, bug: ghosts.append(bug))
    driver, _ = walking("FL+ML FR+MR")
    assert ghosts == []
    clicks(driver, "switch", "card 1", "switch")
    assert ghosts[-1].leg_sum == 14


def test_no_card_moves_when_another_is_played():
    driver, _ = walking("FR+MR FL+ML")
    clicks(driver, "switch")
    left = driver.target("card 1").box
    clicks(driver, "card 2")
    assert driver.target("card 1").box == left


def test_steps_that_bring_a_bug_no_nearer_are_said_to(said):
    driver, _ = walking("FL+ML FR+MR", (11, 10, 8, 11, 10, 8, 9))
    assert any("4 steps (0 nearer home)" in line for line in said(driver))


def test_a_seat_can_switch_back_in_the_middle_of_a_card():
    driver, screen = walking("FL+ML FR+MR")
    clicks(driver, "switch", "card 1", "fl", "switch", "walk")
    assert screen.match.state.race.runners[0].bug.leg_sum == 16


def films(look, seats, hands, names=()):
    """What is on screen along the way, for each of some cards of the second seat."""
    for hand in hands:
        driver, _ = show(
            play(bugs(seats, look=look), "deal 1 FL+ML HL+HR", f"deal 2 {hand}"), (960, 600)
        )
        film = [pixels(driver)]
        for name in names:
            driver.click(name)
            for _ in range(5):
                driver.frame(0.1)
                film.append(pixels(driver))
        yield tuple(film)


def test_peoples_cards_lie_open_but_not_secret_ones_or_a_computers():
    hands = ["FL+FR ML+MR", "FR+MR+HR HL+FR"]
    assert len(set(films({}, 2, hands))) == 2
    assert len(set(films({"hands": "secret"}, 2, hands, ["show", "card 1"]))) == 1
    assert len(set(films({}, ["human", "easy"], hands))) == 1
    onlooker = (play(bugs(), "deal 1 FL+ML HL+HR", f"deal 2 {hand}") for hand in hands)
    assert len({png(match, (640, 400)) for match in onlooker}) == 1


def test_with_secret_hands_only_the_acting_persons_cards_ever_lie_face_up(monkeypatch):
    match = bugs(["human", "easy", "human"], cards=4, levels=6, look={"hands": "secret"})
    driver, screen = show(match, (960, 600))
    face_of, faces = Figure.card, []

    def record(figure, card, lit, scale):
        faces.append((screen.table.figures.index(figure), card))
        return face_of(figure, card, lit, scale)

    monkeypatch.setattr(Figure, "card", record)
    while match.state.race.phase is not Phase.WALK or screen.playback.motion:
        if screen.table.turn and not screen.playback.motion and not driver.stage.guarding:
            driver.click("show" if "show" in driver.names() else "card 1")
        faces.clear()
        driver.stage.update(0.1)
        flattened(driver.stage.frame())
        assert {seat for seat, card in faces if card} <= {
            screen.table.turn and screen.table.turn.draft.seat
        }


def test_the_curtain_is_for_the_draft_only():
    assert "show" not in walking("FL+ML FR+MR", hands="secret")[0].names()


def test_a_photo_finish_counts_the_legs(said):
    match = holding(bugs(2, {0: ALMOST, 1: ALMOST}), "FL+ML+HL FR+MR", OTHER)
    driver, _ = show(match)
    clicks(driver, "walk")
    driver.wait(2)
    clicks(driver, "card 1")
    driver.wait(4)
    driver.until(lambda: "rematch" in driver.names())
    driver.wait(4)
    assert match.outcome.reason is Ending.PHOTO_FINISH
    assert {"12 + 11 + 10 + 12 + 11 + 9", "65", "64", "Red wins!"} <= set(said(driver))


def test_a_card_does_not_keep_its_colour_from_the_match_before():
    def picture(driver, colour):
        match = bugs()
        match.seats = (Seat(colour=colour), Seat())
        driver.play(match)
        driver.wait(3)
        return pygame.image.tobytes(driver.draw(), "RGB")

    picture(used := Driver(), "green")
    assert picture(used, "violet") == picture(Driver(), "violet")


def test_the_card_being_played_by_hand_is_edged_in_the_bugs_colour(drawn):
    driver, screen = walking("FL+ML FR+MR")
    colour = screen.roster.paints[0].colour
    for target, edges in [("switch", 0), ("card 1", 1)]:
        clicks(driver, target)
        assert [sprite.details for sprite, *_ in drawn(driver, "stamp")].count((colour,)) == edges


def test_secret_cards_go_behind_the_curtain_when_another_person_joins():
    driver, screen = show(bugs(["human", "easy"], look={"hands": "secret"}))
    driver.until(lambda: screen.table.turn)
    assert not screen.prompt().curtain
    clicks(driver, "menu", "players", "human 2", "close")
    assert screen.prompt().curtain


def test_enter_alone_walks_by_hand_without_a_refusal():
    driver, screen = show(holding(bugs(), "FL+FR ML+MR", "FL+ML HL+HR"))
    driver.key(pygame.K_h)
    for _ in range(12):
        driver.wait(1)
        if screen.match.state.race.runners[0].done:
            break
        driver.key(pygame.K_RETURN)
        assert screen.refusal is None
    assert written(screen.match)[-1] == "1 done"
