"""A club marathoner in miles, who changes something every few days."""

from datetime import date, datetime, timedelta

import pytest

from coach.athlete.races import course_of, races_of
from coach.athlete.schedule import schedule_of
from coach.records.race import Course
from coach.store.documents import COURSE
from tests.chat import Chat, activity

MARATHONER = {
    "units": "imperial",
    "experience": "advanced",
    "hours_per_week": 8,
    "current_weekly_run_km": 72,
    "current_longest_run_min": 130,
    "recent_race": {"distance_km": 21.0975, "time_s": 5850, "date": "2026-11-08"},
    "goal": {"type": "marathon", "date": "2027-04-19", "target_time_s": 12300},
    "regulars": [{"name": "Track", "sport": "running", "day": "tuesday", "duration_min": 60, "hard": True}],
    "constraints": {
        "min_run_days_per_week": 6,
        "max_run_days_per_week": 6,
        "rest_days": ["friday"],
        "long_run_day": "saturday",
        "max_session_min": {"weekday": 90},
    },
}


@pytest.fixture
def chat(tmp_path):
    """On the Monday of her second week, with seven weeks of running behind her."""
    chat = Chat(tmp_path).with_profile(**MARATHONER)
    days = [datetime.fromisoformat("2027-01-10T07:00+01:00") - timedelta(days=ago) for ago in range(49)]
    lengths = {0: 45, 1: 60, 2: 45, 3: 80, 5: 120, 6: 35}
    runs = [(day, lengths[day.weekday()]) for day in days if day.weekday() in lengths]
    runs = [activity(day, minutes, distance_m=180 * minutes) for day, minutes in runs]
    chat.add(*runs[6:])
    chat.cli("plan", "new")
    chat.go_to("2027-01-11T08:00:00+01:00")
    chat.add(*runs[:6])
    return chat


def kinds_on(chat, day):
    plan = schedule_of(chat.athlete.read_only()).written
    return [each.kind for each in plan.workouts_on(date(2027, 1, day)) if each.is_open]


@pytest.mark.parametrize("change", ["/volume 50", "/profile regular track tuesday 70 min hard"])
def test_a_new_plan_keeps_skips_moves_and_week_numbers(chat, change):
    chat.send("/skip 13 jan")
    assert "Plan changed" in chat.send("/move 23 jan to 24 jan")

    receipt = chat.send(change)

    assert "These stay: the skip on Wed 13 Jan, the move to Sat 23 Jan, the move to Sun 24 Jan" in receipt
    assert (kinds_on(chat, 13), kinds_on(chat, 24)) == ([], ["long"])
    assert "week 2 of 16" in chat.send("/week")
    assert "Sat 9: ✓ Long run" in chat.send("/week last")


def test_a_skipped_easy_day_does_not_cost_the_long_run_that_lands_on_it(chat):
    chat.send("/skip 17 jan")

    receipt = chat.send("/profile long run day sunday")

    assert "no longer fit, so check those days: the skip on Sun 17 Jan" in receipt
    assert kinds_on(chat, 17) == ["long"]


@pytest.mark.parametrize("change", ["/profile runs 5", "/profile days off monday and friday"])
def test_runs_a_week_and_days_off_replan_at_once_and_undo_whole(chat, change):
    def runs():
        return sum(len(kinds_on(chat, day)) for day in range(25, 32))

    assert "Plan changed" in chat.send(change)
    assert runs() == 5
    chat.send("/undo")
    assert runs() == 6


def test_marathon_pace_is_the_same_in_the_zones_and_in_a_workout(chat):
    workout = chat.send("/change thursday 2 mi easy, 4 mi at marathon pace, 2 mi easy")
    zones = chat.send("/zones")

    assert f"Marathon: {workout.split('marathon pace, ')[1].split()[0]}" in zones
    assert "Your marathon target of 3:25:00 is 7:49/mi." in zones


def test_the_prediction_does_not_dip_on_the_morning_of_a_run(chat):
    morning = chat.cli("predict", "--json").json["races"]
    chat.add(activity("2027-01-11T07:00+01:00", 45, distance_m=8100))

    assert chat.cli("predict", "--json").json["races"] == morning


def test_a_weekday_limit_is_said_to_hold_only_what_it_holds(chat):
    assert (
        "on weekdays holds this plan back a little. Without it the plan would reach a midweek run"
        in chat.send("/plan")
    )


def test_drinks_are_in_ounces(chat):
    card = chat.send("/fuel")

    assert "14 fl oz of sports drink" in card
    assert " ml" not in card


def test_an_import_while_setting_up_uses_the_chosen_units_and_asks_on(tmp_path):
    chat = Chat(tmp_path)
    for words in ("/start", "Dana", "miles"):
        chat.send(words)

    card = chat.upload("log.csv", b"Date,Sport,Miles,Time\n2026-12-20,Run,10,1:25:00\n")

    assert "10 mi" in card
    assert "where we left off" in card


@pytest.mark.parametrize(("day", "follows"), [("25 April", True), ("10 October", False)])
def test_a_course_follows_a_race_that_moves_but_not_one_in_another_season(chat, day, follows):
    course = Course(name="City", length_m=42195)
    chat.athlete.transact(lambda context: context.files.write(COURSE.named("2027-04-19"), course))

    chat.send(f"/goal date {day}")
    chat.press("Accept")

    context = chat.athlete.read_only()
    assert course_of(context, races_of(context.profile)[0]) == (course if follows else None)


def test_the_debrief_is_the_same_after_a_new_goal(chat):
    chat.go_to("2027-04-19T16:00:00+02:00")
    chat.send("ran 26.4 miles in 3:27:41")
    result = chat.send("/debrief").split("\n\n")[:2]

    chat.wait(days=1)
    chat.send("/goal 10k on June 20")
    chat.press("Accept")

    assert "2:41 over your target of 3:25:00" in result[1]
    assert chat.send("/debrief").split("\n\n")[:2] == result


def test_race_morning_names_the_race_and_offers_no_new_plan(chat):
    chat.send("/profile races half marathon on 14 March")
    chat.press("Yes")
    chat.go_to("2027-03-14T07:00:00+01:00")

    card = chat.send("/today")

    assert "Tune-up race: half marathon · 13.1 mi" in card
    assert "a new plan" not in card


def test_trends_give_the_miles_run(chat):
    week = next(line for line in chat.send("/trends").splitlines() if line.startswith("14 Dec"))

    assert week.endswith(" 43.1 mi run")
