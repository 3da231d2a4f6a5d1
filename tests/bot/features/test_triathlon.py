"""A triathlete's way through the chat: the goal, two workouts a day, the race and a whole season."""

import io
import re
from datetime import date, datetime, timedelta

import pytest
from garmin_fit_sdk import Decoder, Stream

from coach.athlete.history import history_of
from coach.athlete.schedule import current_plan
from coach.language.goals import UnclearGoalError, read_goal
from coach.ops.log import mark_done
from coach.ops.race import race_file, race_plan
from coach.records.profile import Profile
from tests.builders.fit import Session, fit_file, one_after_another, ride, run
from tests.chat import activity
from tests.coach.planning.season.simulator import MONDAY, Season, usual_weeks

RACE_DAY, SATURDAY = date(2027, 5, 23), date(2027, 1, 9)
TRIATHLETE = {
    "weight_kg": 76, "hours_per_week": 10, "ftp": 230, "css": 115, "current_weekly_ride_hours": 3.5,
    "current_weekly_swim_min": 70, "recent_race": {"distance_km": 10, "time_s": 3000},
    "goal": {"type": "triathlon_half", "date": RACE_DAY},
    "constraints": {"rest_days": ["monday"], "swim_days": ["tuesday", "friday"]},
}  # fmt: skip


@pytest.fixture
def triathlete(chat):
    chat.with_profile(**TRIATHLETE).send("/plan new")
    return chat


@pytest.fixture
def racer(chat):
    """In the week of an Olympic-distance race."""
    chat.with_profile(**TRIATHLETE | {"goal": {"type": "triathlon_olympic", "date": SATURDAY}}).send(
        "/plan new"
    )
    return chat


def workouts_on(chat, day):
    return chat.athlete.transact(current_plan).workouts_on(day)


@pytest.mark.parametrize(
    ("words", "kind", "day", "minutes"),
    [
        ("ironman 70.3 on 4 July", "half", "2027-07-04", None),
        ("Ironman Wales 12 Sep sub 12", "full", "2027-09-12", 720),
        ("half ironman in 20 weeks in 5:30", "half", "2027-05-24", 330),
        ("70.3 Mallorca May 8th", "half", "2027-05-08", None),
        ("sprint tri on 6 June sub 90", "sprint", "2027-06-06", 90),
        ("olympic distance 2:45 on 13 June", "olympic", "2027-06-13", 165),
        ("triathlon 1.5k/40k/10k on 6 June", "olympic", "2027-06-06", None),
        ("tri 750m swim 20km bike 5km run 6 June", "sprint", "2027-06-06", None),
    ],
)
def test_a_triathlon_is_read_from_its_names_and_lengths(words, kind, day, minutes):
    goal = read_goal(words, Profile(), MONDAY)
    assert (goal.type, str(goal.date), goal.target_time_s) == (
        f"triathlon_{kind}",
        day,
        minutes and 60 * minutes,
    )


@pytest.mark.parametrize(
    ("words", "fault", "nearest"),
    [
        ("duathlon on 6 June", "no plans for duathlon", "sprint"),
        ("aquabike 70.3", "no plans for aquabike", "half"),
        ("swim 5k", "not swimming races", "sprint"),
        ("super sprint triathlon", "not one of them", "sprint"),
        ("a 100 km triathlon", "not one of the four", "half"),
    ],
)
def test_another_event_is_named_and_the_nearest_only_offered(words, fault, nearest):
    with pytest.raises(UnclearGoalError, match=fault) as raised:
        read_goal(words, Profile(), MONDAY)
    assert read_goal(raised.value.offer, Profile(), MONDAY).type == f"triathlon_{nearest}"


def test_a_triathlon_of_no_distance_is_asked_about_and_keeps_its_day(chat):
    assert "Which distance" in chat.with_profile().send("/goal my first triathlon on 6 June")
    proposal = chat.send("70.3")
    assert "half-distance triathlon on Sunday 6 June" in proposal
    assert "70.3" not in proposal


def test_onboarding_asks_a_triathlete_about_swimming_and_plans_it(chat):
    before = (
        "Ana|km|34|female|60|triathlon|equal|beginner|200|2|15|45 min|5k in 28:00|185|Triathlon|sprint|30 May"
    )
    after = "2 x 30 min|2:20|25 m|Any day|6|Monday|no limit|none|sunday|saturday|Berlin"
    for answer in ("/start", *before.split("|"), *after.split("|")):
        said = chat.send(answer)
    assert "That is all I need" in said
    review = chat.send("no")
    assert all(line in review for line in ("CSS: 2:20/100 m", "Weekly swimming: 1 h", "sprint triathlon"))
    chat.send("yes")
    chat.send("/plan new")
    assert [each.sport for each in workouts_on(chat, date(2027, 5, 30))] == ["swimming", "cycling", "running"]


def test_a_ride_takes_its_brick_along_and_a_brick_alone_is_a_run(triathlete):
    triathlete.send("/move saturday ride to sunday")
    assert [(w.sport, w.brick) for w in workouts_on(triathlete, date(2027, 1, 10))] == [
        ("cycling", False),
        ("running", True),
    ]
    assert [each.kind for each in workouts_on(triathlete, SATURDAY)] == ["long"]
    triathlete.send("/move sunday run to friday")
    assert [(w.title, w.brick) for w in workouts_on(triathlete, date(2027, 1, 8))][1:] == [
        ("Easy run", False)
    ]


def test_asking_for_hours_counts_the_swims(triathlete):
    triathlete.send("/volume 8h")
    assert (
        0.9 * 480 <= max(week.training_min for week in triathlete.athlete.transact(current_plan).weeks) <= 480
    )


@pytest.mark.parametrize("leg_by_leg", [True, False])
def test_a_multisport_recording_completes_a_brick(triathlete, leg_by_leg):
    triathlete.go_to("2027-01-09T18:00+01:00")
    start = datetime.fromisoformat("2027-01-09T09:00+01:00")
    if leg_by_leg:
        triathlete.upload("brick.fit", fit_file(*one_after_another(ride(75, start=start), run(25))))
    else:
        triathlete.add(activity(start, 100, "multisport"))
    assert [each.status for each in workouts_on(triathlete, SATURDAY)] == ["completed"] * 2


def test_the_race_plan_adds_up_and_keeps_each_leg_in_its_range(triathlete):
    usual = triathlete.call(race_plan)
    for plan in (
        usual,
        triathlete.call(race_plan, time=str(timedelta(seconds=usual.prediction.range_s.low))),
    ):
        swim, bike, last = plan.legs
        assert sum(leg.time_s for leg in plan.legs) + plan.transitions_s == plan.target_s
        assert 0.70 <= round(bike.power_w / 230, 2) <= 0.82
        assert 0.85 <= round(306 / (last.time_s / 21.1), 2) <= 0.91
        assert swim.fuel is None
        assert bike.fuel.carbs_g_per_h == 60
    assert f"I predict {timedelta(seconds=usual.target_s)}" in triathlete.send("/predict")


def test_a_leg_with_no_threshold_goes_by_feel_and_nothing_is_predicted(chat):
    chat.with_profile(**TRIATHLETE | {"css": None})
    assert "Swim 1,900 m · by feel" in chat.send("/race")
    assert chat.cli("race", "--json").json["predicted_s"] is None
    assert "I need your swim test" in chat.send("/predict")


def test_the_watch_gets_a_file_for_each_leg(racer):
    files = racer.athlete.transact(
        lambda context: race_file(context, race_plan(context, race_plan.arguments()))
    )
    read = [Decoder(Stream.from_bytes_io(io.BytesIO(each))).read()[0] for each in files.values()]
    assert [each["workout_mesgs"][0]["sport"] for each in read] == ["swimming", "cycling", "running"]
    assert [each["workout_step_mesgs"][0]["duration_distance"] for each in read] == [1500, 40000, 10000]


def test_a_multisport_file_completes_the_race_and_is_debriefed_by_leg(racer):
    racer.go_to("2027-01-09T15:00+01:00")
    swim = Session("swimming", 30, datetime.fromisoformat("2027-01-09T09:00+01:00"), speed_ms=1500 / 1800)
    legs = one_after_another(swim, ride(80, speed_ms=40000 / 4800), run(55, speed_ms=10000 / 3300))
    said = racer.upload("race.fit", fit_file(*legs))
    assert "You finished in 2:45:00" in said
    assert "Bike 40 km · 30.0 km/h · 1:20:00" in said
    assert [each.status for each in workouts_on(racer, SATURDAY)] == ["completed"] * 3
    assert racer.cli("predict", "--json").json["vdot"] == 40


@pytest.mark.slow
def test_a_triathlete_is_fitter_before_the_taper_and_fresh_on_the_day(chat):
    weeks = {"swimming": {1: 35, 4: 35}, "cycling": {2: 60, 3: 50, 5: 100}, "running": {3: 45, 5: 25, 6: 70}}
    chat.with_profile(**TRIATHLETE).add(
        *(a for sport, days in weeks.items() for a in usual_weeks(days, 8, sport=sport))
    )
    season = Season(chat).start().live((RACE_DAY - MONDAY).days + 1)
    start, before_taper, race = map(
        season.history.metrics_on, (MONDAY, RACE_DAY - timedelta(days=14), RACE_DAY)
    )
    assert before_taper.fitness > 1.2 * start.fitness
    assert race.form > 0
    assert len(season.suggestion_days) < 0.05 * season.days
    assert [day for day, _ in season.said("train for next?")] == [RACE_DAY]


def test_naming_the_sport_says_which_of_two_workouts_is_done(triathlete):
    triathlete.go_to("2027-01-09T18:00+01:00")
    assert "Logged: Run off the bike" in triathlete.send("did my run")
    assert "Which workout" in triathlete.tap("done_today 2027-01-07")
    assert "Logged: Endurance ride" in triathlete.press("Endurance ride")


def test_the_plans_last_week_counts_no_leg_as_training(triathlete):
    assert re.search(r"20\. 17 May: [34] h.* plus Race day on Sun 23 May", triathlete.send("/plan"))


def logged(chat):
    stored = chat.athlete.read_only().activities.all()
    return sorted((each.start.day, each.sport, each.duration_s / 60) for each in stored)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("rode 40 min and ran 15 min off the bike", [(4, "cycling", 40), (4, "running", 15)]),
        ("group ride 2h40 70km then 20 min run off the bike", [(4, "cycling", 160), (4, "running", 20)]),
        (
            "did a brick, 60k ride in 2h10 followed by 5k run in 27 min",
            [(4, "cycling", 130), (4, "running", 27)],
        ),
        ("yesterday I rode 2 hours then ran 25 min", [(3, "cycling", 120), (3, "running", 25)]),
        ("ran 20 min off the bike", [(4, "running", 20)]),
        (
            "yesterday swam 30 min, biked 1h and ran 20 min",
            [(3, "cycling", 60), (3, "running", 20), (3, "swimming", 30)],
        ),
    ],
)
def test_a_brick_or_all_three_legs_are_logged_from_one_sentence(triathlete, words, expected):
    triathlete.send(words)
    assert logged(triathlete) == expected


@pytest.mark.parametrize(
    ("words", "changed"),
    [
        ("move the ride to friday", "Endurance ride, 1 h: Thu 7 Jan → Fri 8 Jan"),
        ("skip the run", "Thu 7 Jan: Easy run"),
        ("skip the bike", "Thu 7 Jan: Endurance ride"),
        ("/skip swim", "Fri 8 Jan: Technique swim"),
    ],
)
def test_a_sport_names_its_next_workout_on_a_day_with_two(triathlete, words, changed):
    triathlete.wait(days=3)
    assert changed in triathlete.send(words)


def test_a_swim_marked_done_has_about_its_planned_load(triathlete):
    swims = [each for each in triathlete.athlete.transact(current_plan).workouts if each.sport == "swimming"]
    for swim in {each.kind: each for each in swims[:8]}.values():
        triathlete.go_to(f"{swim.date}T20:00+01:00")
        triathlete.call(mark_done, workout_id=swim.id)
        (done,) = triathlete.athlete.transact(history_of).on(swim.date)
        assert done.load == pytest.approx(swim.load, rel=0.16), swim.kind


@pytest.mark.parametrize("limits", [{"weekday": 60, "weekend": 150}, {"weekday": 75, "weekend": 45}])
def test_a_ride_and_its_brick_share_the_limit_on_a_session(chat, limits):
    chat.with_profile(**TRIATHLETE | {"constraints": {"max_session_min": limits}}).send("/plan new")
    plan = chat.athlete.transact(current_plan)
    bricks = [each for each in plan.workouts if each.brick]
    assert len(bricks) > 10
    for run_off in bricks:
        both = [each for each in plan.workouts_on(run_off.date) if each.sport != "swimming"]
        assert (
            sum(each.duration_min for each in both)
            <= limits["weekend" if run_off.date.weekday() > 4 else "weekday"]
        )


def test_what_is_typed_after_change_is_for_the_workout_that_was_tapped(triathlete):
    triathlete.wait(days=3)
    triathlete.send("/today")
    triathlete.press("More ride")
    triathlete.press("Change ride")
    assert "Endurance ride, 40 min" in triathlete.send("40 min")


def test_easing_back_in_leaves_no_swim_too_short_to_go_to_the_pool_for(triathlete):
    triathlete.add(activity("2027-01-03T09:00+01:00"))
    triathlete.go_to("2027-05-17T09:00+02:00")
    lengths = re.findall(r"swim, (\d+) min", triathlete.send("/week"))
    assert min(map(int, lengths)) >= 14


SPRINT_DAY = date(2027, 1, 31)


@pytest.mark.parametrize(
    "words",
    [
        "I've entered a sprint triathlon on 31 January",
        "/goal add 750m/20k/5k tri on 31 Jan",
        "/goal half ironman on 23 May, and a sprint tri on 31 January on the way",
    ],
)
def test_a_shorter_triathlon_is_a_race_on_the_way_with_its_own_legs(triathlete, words):
    assert "did not use" not in triathlete.send(words)
    triathlete.press("Accept")
    legs = [(each.sport, each.kind, each.distance_km) for each in workouts_on(triathlete, SPRINT_DAY)]
    assert legs == [("swimming", "race", 0.75), ("cycling", "race", 20), ("running", "race", 5)]
    assert [each.distance_km for each in workouts_on(triathlete, RACE_DAY)] == [1.9, 90, 21.1]
    assert "Bike 90 km" in triathlete.send("/race goal")
    assert "Bike 90 km" in triathlete.send("/predict")


def test_a_tune_up_triathlon_has_its_race_plan_and_debrief(triathlete):
    triathlete.send("/goal add sprint tri on 31 January")
    triathlete.press("Accept")
    card = triathlete.send("/race")
    assert "Bike 20 km · 207 W" in card
    assert "On the run" not in card, "it ends before its gel is due"
    triathlete.send("/profile ftp 250")
    assert workouts_on(triathlete, SPRINT_DAY)[1].flat_steps[0].distance_m == 20_000
    triathlete.go_to("2027-01-31T15:00+01:00")
    debrief = triathlete.send("swam 750m in 16 min, biked 20k in 38 min and ran 5k in 22 min")
    assert "Your legs add up to 1:16:00" in debrief
    assert "Effort 4/10" not in debrief
    assert "5k in 22:00" not in triathlete.send("/predict")


@pytest.mark.parametrize("race", ["duathlon of 10k", "triathlon", "super sprint tri, 2.5k run"])
def test_a_multisport_race_of_no_known_length_never_becomes_a_run(triathlete, race):
    assert "Say sprint, Olympic, half or full" in triathlete.send(f"/goal add {race} on 7 March")


def test_a_masters_night_is_a_regular_and_the_other_swim_has_the_test_and_open_water(chat):
    chat.with_profile(**TRIATHLETE | {"css": None, "constraints": {"swim_days": ["wednesday", "friday"]}})
    chat.send("/plan new")
    assert "Masters swim Wed (1 h" in chat.send("/profile regulars masters swim on Wednesdays 60 min")
    swims = [each for each in chat.athlete.transact(current_plan).workouts if each.sport == "swimming"]
    assert sum(each.regular == "Masters swim" for each in swims) >= 17
    assert {"css_test", "open_water", "long"} <= {each.kind for each in swims}
    chat.go_to("2027-01-06T21:00+01:00")
    assert "Ease off" not in chat.send("swam 2400m in 60 min rpe 6")
    chat.go_to(f"{next(each.date for each in swims if each.is_test)}T21:00+01:00")
    chat.send("400 in 6:20, 200 in 3:00")
    assert "Logged: Swim test" in chat.press("Mark the test done")
    later = chat.athlete.transact(current_plan).workouts
    assert {each.title for each in later if each.regular} == {"Masters swim"}


def test_a_hard_masters_night_goes_by_time_and_feel_like_a_track_night(chat):
    chat.with_profile(**TRIATHLETE | {"constraints": {}}).send("/plan new")
    chat.send("/profile regular club track tuesday 60 min hard")
    receipt = chat.send("/profile regular masters swim wednesday 60 min hard")
    assert "Masters swim Wed (1 h, hard)" in receipt
    assert "longest swim reaches" not in receipt

    chat.send("/profile css 1:45")
    chat.send("/profile pool 50 m")
    steps = (
        "20 min easy warm-up\n30 min at threshold, effort 6-8 of 10 (with the group)\n10 min easy cool-down"
    )
    assert steps in chat.send("/today 2027-01-13")
    assert "Masters swim, taken easy" in chat.send("/today 2027-05-19")


@pytest.mark.parametrize(
    ("words", "left"),
    [
        ("I'm away 11 to 17 January, no pool or bike", {"running"}),
        ("/away 11 to 17 January no pool", {"running", "cycling"}),
        ("/away 11 to 17 January running only", {"running"}),
    ],
)
def test_a_trip_may_have_no_pool(triathlete, words, left):
    assert "did not use" not in triathlete.send(words)
    week = triathlete.athlete.transact(current_plan).weeks[1]
    assert {each.sport for each in week.workouts if each.is_open} == left


def test_heat_takes_power_off_the_bike_as_well_as_pace_off_the_run(racer):
    cool = racer.call(race_plan).legs
    racer.send("/weather 31C saturday")
    swim, bike, last = racer.call(race_plan).legs
    assert swim.time_s == cool[0].time_s
    assert 1 - bike.power_w / cool[1].power_w == pytest.approx(last.time_s / cool[2].time_s - 1, abs=0.015)
    assert bike.power_w < cool[1].power_w


def test_too_few_hours_are_named_once(chat):
    chat.with_profile(hours_per_week=5).send("/plan new")
    said = chat.send("/goal olympic triathlon on 6 June")

    assert said.count("5 h a week") == said.count("I do not know how much") == 1
    assert "usually takes 6 h or more. Your longest" in said


def test_a_sport_alone_never_names_a_leg_of_the_race(racer):
    racer.go_to("2027-01-08T09:00+01:00")
    for sport in ("swim", "bike", "run") * 2:
        racer.send(f"/skip {sport}")
    assert all(each.is_open for each in workouts_on(racer, SATURDAY))
