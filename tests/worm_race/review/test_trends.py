from tests.helpers import at_the_menu, clicks
from tests.worm_race.family import review_a_series, saved
from worm_race.screens.menu.records.trends import trends
from worm_race.storage.reviews import Summary


def test_records_plot_each_games_costs_and_show_a_review_as_it_comes_in(said):
    driver = at_the_menu()
    review_a_series(home := driver.home, [0.5, 0.25])
    saved(home.folder, "bugs", ["easy", "Зоя"], round=9)
    clicks(driver, "records", "more scores")
    assert "What mistakes cost: Bug Track" in said(driver)
    driver.wait()
    assert not driver.stage.update(0.1)
    home.reviews.keep(home.library.listings()[0], {1: Summary(0.75, 0, ())})
    assert driver.stage.update(0.1)
    assert "80%" in said(driver)
    _scores, costs = trends(driver.stage.scene.chosen, home.reviews)
    assert [cost for _date, cost in costs.points] == [50, 25, 75]
