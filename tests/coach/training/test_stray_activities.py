"""Fitness follows from regular recording, whatever was recorded long before it."""

import pytest

from coach.athlete.schedule import situation_of
from coach.planning.baseline import baseline_of, is_cold_start
from coach.records.profile import Profile
from coach.training.history import History
from tests.coach.training.sessions import TODAY, done, history_with, with_loads

THREE_WEEKS = [70, 0, 60, 55, 0, 110, 0] * 3


def walks(*days_ago):
    return [done(ago, 25, "walking") for ago in days_ago]


STRAYS = {
    "a walk years before": walks(1500),
    "a walk months before": walks(110),
    "a walk ten days before": walks(31),
    "a walk four days before": walks(24),
    "a walk every month": walks(*range(45, 400, 30)),
    "a fortnight of walks": walks(*range(70, 84)),
    "runs in three years": [done(ago, 50) for ago in (60, 400, 402, 900)],
    "a marathon": [done(55, 230, rpe=9)],
    "a week of hiking": [done(ago, 300, "hiking") for ago in range(80, 87)],
    "a season that ended a year before": [done(ago, 60) for ago in range(400, 600, 2)],
    "a season that ended in the summer": [done(ago, 60) for ago in range(120, 300, 2)],
}


@pytest.mark.parametrize("name", STRAYS)
def test_what_came_long_before_moves_no_number(name):
    alone = history_with(THREE_WEEKS)
    after_strays = History([*STRAYS[name], *with_loads(THREE_WEEKS)], Profile(), TODAY)
    assert after_strays.metrics_on(TODAY) == alone.metrics_on(TODAY)
    assert after_strays.days_of_history == 21


def test_the_earlier_block_keeps_its_own_curve():
    history = history_with([50] * 60 + [0] * 200 + THREE_WEEKS)
    assert history.metrics_on(history.sessions[100].date).fitness == pytest.approx(50)


@pytest.mark.parametrize("days_off", [10, 30, 60])
def test_time_off_after_regular_training_still_costs_fitness(days_off):
    history = history_with([50] * 90 + [0] * days_off + [50] * 14)
    assert history.metrics_on(TODAY).fitness < 45
    assert history.days_of_history == 104 + days_off


def test_someone_who_trains_every_ten_days_has_one_history():
    assert history_with(([80] + [0] * 9) * 12).days_of_history == 120


def test_a_fresh_start_never_lowers_fitness():
    history = history_with([200] * 4 + [0] * 8 + [20, 0, 20, 0, 20])
    assert history.days_of_history == 5
    assert history.metrics_on(TODAY).fitness > 40


@pytest.mark.parametrize("days", [7, 21])
def test_a_stray_run_does_not_change_where_a_plan_starts_from(chat, days):
    def start():
        situation = chat.athlete.transact(situation_of)
        return baseline_of(situation, "running", TODAY), is_cold_start(situation)

    chat.with_profile().add(*with_loads(THREE_WEEKS[:days]))
    before = start()
    chat.add(done(100, 30))
    assert start() == before
    assert "overreached" not in chat.send("/status")
