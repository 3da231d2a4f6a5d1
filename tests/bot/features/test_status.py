import csv

import pytest

from coach.athlete.health import record_wellness, wellness_between
from coach.athlete.history import history_of, note_hidden_days
from coach.athlete.metric_files import write_metric_files
from coach.records.health import Wellness
from tests.chat import activity
from tests.coach.training.sessions import TODAY, done


@pytest.fixture
def trained(chat):
    chat.with_profile().add(*(done(ago, 50, distance_m=8500) for ago in range(1, 40, 2)))
    return chat


def status(chat):
    return chat.cli("status", "--json").json


def test_with_no_profile_and_no_training_everything_is_null(chat):
    result = status(chat)
    assert [result[key] for key in ("fitness", "fatigue", "form", "acwr")] == [None] * 4
    assert (result["readiness"]["score"], result["readiness"]["confidence"], result["flags"]) == (
        None,
        "low",
        [],
    )
    assert chat.cli("activities", "--json").json == []


def test_activities_list_their_loads_before_there_is_a_profile(chat):
    chat.add(done(1, rpe=8, name="Hills"))
    [listed] = chat.cli("activities", "--json").json
    expected = {"date": "2027-01-03", "source": "file", "load": 100, "load_method": "rpe", "distance_m": None}
    assert listed.items() >= expected.items()
    assert "load 100 by effort · Hills" in chat.cli("activities").out


def test_activities_can_be_filtered(trained):
    trained.add(done(2, sport="cycling"))
    assert len(trained.cli("activities", "--since", "2027-01-01", "--json").json) == 3
    assert len(trained.cli("activities", "--sport", "ride", "--json").json) == 1
    assert trained.cli("activities", "--since", "2027-02-01", "--until", "2027-01-01").code == 1


def test_each_metric_comes_with_its_band_trend_and_meaning(trained):
    card = trained.send("/status")
    assert "Fitness 28 (developing), level with a week ago. Your daily load" in card
    assert "(neutral)" in card
    assert "Training and recovery are in balance." in card
    assert "Load ratio 0.86 (normal)" in card
    assert "100% low" in card


def test_the_detail_setting_decides_how_much_is_said(trained):
    brief, normal, full = (
        trained.with_profile(detail=level).send("/status") for level in ("brief", "normal", "full")
    )
    assert len(brief) < len(normal) < len(full)
    assert "Monotony" in full


def test_an_athlete_whose_data_is_old_is_told_so_and_not_called_fresh(trained):
    trained.wait(days=12)
    card, result = trained.send("/status"), status(trained)
    assert "newest activity is 13 days old" in card
    assert not any(word in card for word in ("fresh", "primed", "race ready", "Rested"))
    assert result["form"] > 5
    assert result["readiness"]["confidence"] == "low"


def test_today_is_the_athletes_own_date(chat):
    chat.with_profile(timezone="America/Los_Angeles").go_to("2027-01-04T20:00:00-08:00")
    chat.add(activity("2027-01-05T02:00:00Z", own_offset=False))
    assert status(chat)["date"] == "2027-01-04"
    [listed] = chat.cli("activities", "--json").json
    assert (listed["date"], listed["start"]) == ("2027-01-04", "2027-01-04T18:00:00-08:00")


def test_an_activity_dated_after_today_does_not_count(trained):
    before = status(trained)["fatigue"]
    trained.add(done(-3, 300, rpe=9))
    assert status(trained)["fatigue"] == before
    assert "1 activity dated after today" in trained.send("/status")


def test_a_broken_activity_file_is_named(trained):
    path = next((trained.athlete.folder.root / "activities/2027-01").iterdir())
    path.write_text("sport: [")
    assert path.name in trained.send("/status")
    assert path.name in trained.cli("activities", "--json").err


def test_hidden_days_are_said(trained):
    trained.athlete.transact(lambda context: note_hidden_days(context, [TODAY]))
    assert "withheld your training on 1 recent day" in trained.send("/status")


def test_history_is_scored_again_only_when_something_it_follows_from_changes(trained):
    first = trained.athlete.transact(history_of)
    assert trained.with_profile(push_time="06:00").athlete.transact(history_of) is first
    assert trained.with_profile(max_hr=199).athlete.transact(history_of) is not first


def test_a_check_in_takes_three_taps_and_moves_readiness(trained):
    before = status(trained)["readiness"]["score"]
    trained.send("/checkin")
    trained.press("Awful")
    trained.press("Drained")
    reply = trained.press("Severely")
    after = status(trained)["readiness"]
    assert after["score"] < 50 < before
    assert after["confidence"] == "high"
    assert f"Readiness {after['score']:.0f}" in reply
    assert "/injured" in reply


def test_a_check_in_can_be_typed(trained):
    assert "sleep: good, energy: ok, soreness: not at all" in trained.send("/checkin 4 3 1")
    trained.send("/checkin")
    trained.send("poor")
    trained.send("5")
    assert "sleep: poor, energy: great, soreness: a little" in trained.send("A little")


@pytest.mark.parametrize(
    "text",
    [
        "/checkin sleep 4 energy 3 soreness 1",
        "/checkin Soreness: 1/5, sleep: 4/5, energy: 3/5",
        "sleep 4, energy 3, soreness 1",
    ],
)
def test_a_check_in_can_name_its_ratings(trained, text):
    assert "sleep: good, energy: ok, soreness: not at all" in trained.send(text)


@pytest.mark.parametrize("words", ["6", "1 2 3 4", "fine", "²", "sleep 4/10", "sleep 4 hours", "soreness 4"])
def test_a_check_in_out_of_range_says_how_it_goes(trained, words):
    assert "three numbers from 1 to 5" in trained.send(f"/checkin {words}")


def test_yesterdays_check_in_button_does_not_rate_today(trained):
    trained.send("/checkin")
    trained.wait(days=1)
    assert "another day" in trained.press("Awful")
    assert "sleep" not in status(trained)["readiness"]["inputs"]


def test_a_sync_adds_to_a_check_in_without_wiping_it(trained):
    trained.send("/checkin 4 3 1")
    trained.athlete.transact(lambda context: record_wellness(context, [Wellness(date=TODAY, resting_hr=48)]))
    stored = trained.athlete.transact(lambda context: wellness_between(context, TODAY, TODAY))[TODAY]
    assert (stored.sleep, stored.resting_hr) == (4, 48)


def test_the_files_for_people_hold_the_numbers_and_no_formula(trained):
    trained.add(done(0, name=" =1+1", rpe=8))
    trained.athlete.transact(write_metric_files)
    folder = trained.athlete.folder.root / "metrics"
    day, session = (
        [*csv.DictReader((folder / name).read_text().splitlines())][-1]
        for name in ("daily.csv", "activities.csv")
    )
    assert float(day["fitness"]) == status(trained)["fitness"]
    assert (session["name"], session["load_method"], session["base_effort_au"]) == ("'=1+1", "rpe", "480.0")
    assert "2027-01-04" in (folder / "weekly_summary.yaml").read_text()


def test_a_usual_week_after_a_light_month_is_called_a_comeback(chat):
    chat.with_profile().add(*(done(ago, 60, rpe=5) for ago in (*range(29, 120), 20, 12, 6, 4, 2, 1)))
    card = chat.send("/status")
    assert "(after a light month)" in card
    assert "a big step up from a light month" in card


def test_a_mistyped_year_does_not_stretch_the_history(trained):
    trained.add(activity("1027-01-02T08:00:00Z"))
    assert status(trained)["data"]["days_of_history"] == 40


def test_a_health_flag_caps_readiness_and_is_listed(trained):
    trained.send("I have a fever")
    result = status(trained)
    assert (result["readiness"]["score"], result["flags"][0]["severity"]) == (20, "moderate")
    assert result["readiness"]["uncapped_score"] > 65
