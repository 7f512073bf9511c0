"""Cups: their set-up, their standings, and going on with one another day."""

import json

import pytest
from msgspec.structs import replace

from games.cup import CupStage, Plan, by_entrant, plan_of, points, seated
from games.head_start import head_starts
from games.match import Seat
from games.worms.courses import COURSES
from tests.helpers import at_the_menu, clicks, finish_the_stage, play_on, saved_files, saving
from worm_race.screens.match.cup import CupScreen
from worm_race.screens.match.screen import standings
from worm_race.storage.cups import cups
from worm_race.storage.home import Home
from worm_race.storage.settings import SeatChoices
from worm_race.storage.stamp import IMPORTED
from worm_race.words.seats import seat_names

FAMILY = [("Ana", "green"), ("Ben", "red"), ("Cleo", "blue")]
SHORT = CupStage("bugs", {"levels": 6})


def family(folder=None):
    driver = at_the_menu(folder)
    driver.stage.settings.people = [SeatChoices("human", *person) for person in FAMILY]
    clicks(driver, "cups", "guest 1", "guest 2", "guest 3")
    return driver


def kept(home, plan, index, seats, practice="", seed=1):
    live = saving(home, plan.match(index, seats, plan.head_starts, seed), practice)
    play_on(live)
    return live.match


@pytest.fixture
def home(tmp_path):
    yield (home := Home(tmp_path))
    home.finish()


def test_a_stage_scores_a_point_for_each_rival_beaten():
    assert points((2, 1, 4, 2)) == [1, 3, 0, 1]


@pytest.mark.parametrize("index", range(5))
def test_everyone_moves_up_a_seat_between_stages(index):
    assert seated("abc", index)[0] == "abc"[index % 3]
    assert by_entrant(seated("abc", index), index) == [*"abc"]


def test_a_family_plays_three_stages_and_closes_the_program_in_the_second(tmp_path):
    driver = family(tmp_path)
    clicks(driver, "plus 3", "cup evening", "start")
    played = [finish_the_stage(driver)]
    clicks(driver, "go")
    play_on(driver.stage.scene.live, 20)
    before = driver.stage.scene.match.moves
    driver.home.finish()

    driver = at_the_menu(tmp_path)
    clicks(driver, "continue")
    assert driver.stage.scene.match.moves[: len(before)] == before
    played.append(finish_the_stage(driver))
    clicks(driver, "go")
    played.append(finish_the_stage(driver))

    assert [match.game.name for match in played] == ["worms", "dice", "bugs"]
    assert [seat_names(match)[0] for match in played] == ["Ana", "Ben", "Cleo"]
    for match in played:
        assert head_starts(match.options, 3) == tuple(n == "Cleo" for n in seat_names(match))
    cup = driver.stage.scene.cup
    for name, total in zip(cup.names, cup.totals, strict=True):
        assert total == sum(points(m.places)[seat_names(m).index(name)] for m in played)
    assert {cup.totals[n] for n in cup.champions} == {max(cup.totals)}
    assert "go" not in driver.names()
    assert cup.counts


def test_a_cup_that_was_left_between_stages_is_offered_again(tmp_path):
    driver = family(tmp_path)
    clicks(driver, "cup bugs", "start")
    finish_the_stage(driver)
    clicks(driver, "back")
    driver.home.finish()
    driver = at_the_menu(tmp_path)
    clicks(driver, "cups", "unfinished 1")
    assert isinstance(driver.stage.scene, CupScreen)
    clicks(driver, "go")
    assert plan_of(driver.stage.scene.match)[1] == 1


def test_the_last_placed_may_be_given_a_head_start_for_one_stage():
    driver = family()
    clicks(driver, "cup bugs", "start")
    first = finish_the_stage(driver)
    places = dict(zip(seat_names(first), first.places, strict=True))
    clicks(driver, "offer", "go")
    second = driver.stage.scene.match
    for name, size in zip(seat_names(second), head_starts(second.options, 3), strict=True):
        assert size == (places[name] == max(places.values()))
    finish_the_stage(driver)
    clicks(driver, "go")
    assert "head_start" not in driver.stage.scene.match.options


def test_only_cups_and_stages_that_seat_everyone_are_offered():
    def offered():
        return {
            name for name in ("worms", "bugs", "evening") if driver.target(f"cup {name}").enabled
        }

    driver = family()
    assert offered() == {"worms", "bugs", "evening"}
    clicks(driver, "remove 3")
    assert offered() == {"bugs"}
    clicks(driver, "add", "add", "add")
    assert offered() == {"worms"}
    clicks(driver, "cup own")
    assert {name.split()[0] for name in driver.names()} == {"worms", "close"}


def test_a_list_of_ones_own_is_played_in_its_order_and_remembered():
    driver = family()
    clicks(driver, "cup own", "worms hairpin", "worms sprint", "next", "dice")
    clicks(driver, "stage 2", "close", "start")
    plan, _index = plan_of(driver.stage.scene.match)
    assert plan.stages == (
        CupStage("worms", {"course": COURSES["hairpin"].keys()}),
        CupStage("dice"),
    )
    driver.stage.go_home()
    driver.wait(1)
    clicks(driver, "cups", "start")
    assert plan_of(driver.stage.scene.match)[0].stages == plan.stages


def test_a_head_start_is_lowered_on_a_course_without_room_and_people_are_told(drawn):
    driver = family()
    clicks(driver, *["plus 3"] * 3)
    news = "Slalom has no room for so long a head start: Cleo gets 2, not 3."
    assert any(news in text for text, *_ in drawn(driver, "text"))
    clicks(driver, "start")
    assert finish_the_stage(driver).options["head_start"] == [0, 0, 3]
    assert any(news in text for text, *_ in drawn(driver, "text"))
    clicks(driver, "go")
    assert driver.stage.scene.match.options["head_start"] == [0, 2, 0]
    assert "news" not in driver.names()  # which would hide whose turn it is


def test_seats_without_names_keep_them_from_game_to_game():
    driver = at_the_menu()
    clicks(driver, "cups", "cup evening", "start")
    finish_the_stage(driver)
    clicks(driver, "go")
    assert seat_names(driver.stage.scene.match) == ["Blue", "Yellow", "Red"]


def test_a_deleted_stage_is_played_again_and_an_imported_one_does_not_count(home):
    plan, seats = Plan("1", "own", (SHORT,) * 3, (0, 0)), [Seat(name="A"), Seat(name="B")]
    for index in (0, 1):
        kept(home, plan, index, seats)
    kept(home, plan, 2, seats, IMPORTED)
    [cup] = cups(home.library.listings())
    assert (cup.due, cup.champions, cup.names) == (2, [], ["A", "B"])
    home.library.delete(cup.begun[0])
    assert cups(home.library.listings())[0].due == 0


@pytest.mark.parametrize(
    "change",
    [
        {"stage": 0},
        {"stage": 3},
        {"stage": "1"},
        {"stages": []},
        {"stages": [{"game": "bugs"}, {"game": "chess"}]},
        {"stages": [{"game": "bugs"}, {"game": "worms"}]},
        {"stages": [{"game": "dice"}, {"game": "dice"}]},
        {"head_starts": [0]},
        {"head_starts": [0, 9]},
        {"id": None},
    ],
)
def test_a_plan_that_makes_no_sense_leaves_a_plain_match(home, change):
    kept(home, Plan("1", "own", (SHORT,) * 2, (0, 0)), 0, [Seat(), Seat()])
    home.library.listings()
    [path] = saved_files(home.folder)
    keys = json.loads(path.read_text())
    path.write_text(json.dumps(keys | {"cup": keys["cup"] | change}))
    assert (len(listings := home.library.listings()), cups(listings)) == (1, [])


def test_a_stage_with_a_bad_option_is_refused_with_its_cause(tmp_path, home):
    plan = Plan("1", "own", (SHORT, CupStage("bugs", {"levels": 5})), (1, 0))
    kept(home, plan, 0, [Seat(), Seat()])
    home.finish()
    driver = at_the_menu(tmp_path)
    clicks(driver, "cups", "unfinished 1", "go")
    assert driver.home.news[0].startswith("Stage 2 can't be played. The option 'levels' can't be 5")


def test_continue_names_the_cup_and_between_stages_leads_to_its_standings(tmp_path):
    driver = family(tmp_path)
    clicks(driver, "cup evening", "start")
    for stage in (2, 3):
        finish_the_stage(driver)
        driver.home.finish()
        driver = at_the_menu(tmp_path)
        assert driver.stage.scene.photograph.lines == ["A game night", f"Stage {stage} of 3"]
        clicks(driver, "continue")
        assert driver.stage.scene.cup.due == stage - 1
        clicks(driver, "go")
        play_on(driver.stage.scene.live, 4)
        driver.stage.go_home()
        driver.wait(1)
        assert driver.stage.scene.photograph.lines == ["A game night", f"Stage {stage} of 3"]
        clicks(driver, "continue")
    finish_the_stage(driver)
    driver.stage.go_home()
    assert "continue" not in driver.names()


def test_equal_points_are_settled_by_stages_won_and_the_standings_say_so(home, said):
    plan, seats = Plan("1", "own", (SHORT,) * 3, (0, 0, 0)), [Seat(name=name) for name in "ABC"]
    for index in range(3):
        kept(home, plan, index, seats)
    [cup] = cups(home.library.listings())
    for index, places in enumerate([(1, 2, 3), (1, 2, 3), (3, 1, 2)]):
        stamp = replace(cup.begun[index].stamp, places=tuple(seated(places, index)))
        cup.begun[index] = cup.begun[index]._replace(stamp=stamp)
    assert (cup.totals, cup.champions) == ([4, 4, 1], [0])
    driver = at_the_menu()
    driver.stage.push(standings(driver.stage, cup))
    assert "With equal points, whoever has won more stages is ahead." in said(driver)


def test_start_asks_those_who_are_in_the_middle_of_a_cup(said):
    driver = family()
    clicks(driver, "cup bugs", "start")
    plan, _index = plan_of(finish_the_stage(driver))
    clicks(driver, "back", "cups", "start", "go on", "go", "menu")
    assert "The Grand Bug Races: stage 2 of 3" in said(driver)
    clicks(driver, "home", "cups", "start", "new")
    assert plan_of(driver.stage.scene.match)[0].id != plan.id
