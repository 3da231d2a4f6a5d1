import pytest

from coach.athlete.health import readiness_of, wellness_between
from coach.athlete.history import history_of
from coach.athlete.schedule import current_plan
from coach.outputs.intervals_text import Wording, intervals_text
from coach.records.workout import Repeat, Step, Workout
from coach.records.zones import Range
from tests.builders.fit import fit_file, one_after_another, ride, run
from tests.coach.athlete.sync.world import days_ago
from tests.coach.planning.adaptation.scenes import with_plan
from tests.fakes.intervals import on_the_watch, read_steps, target_of
from tests.fakes.service import Answer

OWN_EVENT = {"id": 1, "start_date_local": "2027-01-06T00:00:00", "name": "Club run", "category": "WORKOUT"}
EASY = Step(effort="easy", duration_s=600, intensity=0.7, hr=Range(low=119, high=136))
LAP = Step(
    effort="interval", duration_s=98, distance_m=400, intensity=1.1, pace_s_per_km=Range(low=240, high=250)
)


def workout_of(*steps):
    return Workout(
        id="w", date="2027-01-05", sport="running", kind="intervals", title="T", purpose="P", steps=steps
    )


def coming_week(chat):
    plan, today = chat.athlete.transact(lambda context: (current_plan(context), context.today))
    return [each for each in plan.workouts if each.is_open and 0 <= (each.date - today).days < 7]


def in_step(chat, intervals):
    ours = [event for event in intervals.events.values() if event != OWN_EVENT]
    shown = sorted((event["start_date_local"][:10], event["name"]) for event in ours)
    return shown == sorted((str(each.date), each.title) for each in coming_week(chat))


@pytest.fixture
def planned(chat, intervals):
    intervals.events["1"] = OWN_EVENT.copy()
    chat.cli("plan", "new")
    chat.connect(intervals)
    return chat


def test_a_wrong_key_is_refused_and_leaves_a_working_one_in_place(chat, intervals):
    chat.connect(intervals)
    assert "does not accept your key" in chat.send("/connect intervals.icu notthekeyatall")
    assert "not a key" in chat.send("/connect intervals schlüsselwort")
    assert "nothing new" in chat.send("/sync")


def test_missing_settings_at_the_service_are_pointed_out(chat, intervals):
    intervals.athlete = {"id": "i77", "sportSettings": None}
    said = chat.connect(intervals)
    assert "Upload planned workouts" in said and "threshold pace" in said


def test_hidden_stubs_are_told_once_and_are_not_rest_days(chat, intervals):
    for day in range(1, 6):
        intervals.add(days_ago(day), extra={"source": "STRAVA"} if day > 2 else {})
    said = chat.connect(intervals)
    assert "2 new activities" in said and "lists 3 activities" in said
    history = chat.athlete.transact(history_of)
    assert history.hidden_days == tuple(days_ago(day).date() for day in (5, 4, 3))
    assert chat.send("/sync").endswith("nothing new.")


def test_an_activity_that_becomes_hidden_is_kept(chat, intervals):
    held = intervals.add(days_ago(1))
    chat.connect(intervals)
    held.extra = {"source": "STRAVA"}
    assert chat.send("/sync").endswith("nothing new.") and chat.stored[0].streams


@pytest.mark.parametrize("listed_whole", [True, False])
@pytest.mark.slow
def test_each_leg_of_a_shared_file_counts_once(chat, intervals, listed_whole):
    legs = one_after_another(ride(30, start=days_ago(1), every_s=10), run(20, every_s=10))
    parts = [(legs[0], 50, "Other")] if listed_whole else [(legs[0], 30, "Ride"), (legs[1], 20, "Run")]
    for leg, minutes, kind in parts:
        intervals.add(leg.start, minutes, kind, file=fit_file(*legs))
    chat.connect(intervals)
    assert [(each.sport, each.duration_s) for each in chat.stored] == [("cycling", 1800), ("running", 1200)]
    intervals.held.clear()
    chat.send("/sync")
    assert not chat.stored


def test_an_activity_that_was_cropped_counts_as_cropped(chat, intervals):
    intervals.add(days_ago(1), 30, file=fit_file(run(120, start=days_ago(1), every_s=10)))
    chat.connect(intervals)
    assert chat.stored[0].duration_s == 1800


def test_wellness_feeds_readiness_and_nonsense_is_left_out(chat, intervals):
    usual = {"hrv": 70, "restingHR": 48, "sleepSecs": 8 * 3600}
    days = [days_ago(day).date() for day in range(40)]
    intervals.wellness = [{"id": str(day)} | usual | {"hrv": 68 + day.day % 5} for day in days]
    intervals.wellness[9] |= {"hrv": 9000, "sleepSecs": None}
    assert "readings for 40 days" in chat.connect(intervals)
    rested = chat.athlete.transact(readiness_of).score
    for day in intervals.wellness[:3]:
        day |= {"hrv": 40, "restingHR": 60, "sleepSecs": 4 * 3600}
    chat.send("/sync")
    assert chat.athlete.transact(readiness_of).score < rested
    odd = chat.athlete.transact(lambda context: wellness_between(context, days[9], days[9]))[days[9]]
    assert (odd.hrv_rmssd_ms, odd.sleep_hours, odd.resting_hr) == (None, None, 48)


def test_repeats_of_400_metres_are_never_written_as_minutes():
    jog = Step(role="recovery", effort="recovery", duration_s=90, intensity=0.6, cue="jog 200m")
    steps = (EASY.replace(role="warmup"), Repeat(times=6, steps=(LAP, jog)), EASY.replace(role="cooldown"))
    text = intervals_text(workout_of(*steps), Wording("pace", their_lthr=170))
    assert text.split("\n") == [
        *("Warmup", "- Easy 10m", ""),
        *("6x", "- Interval 400mtr 4:10/km-4:00/km Pace", "- Jog 1m30s intensity=rest", ""),
        *("Cooldown", "- Easy 10m"),
    ]
    assert len(read_steps(text)) == 14


@pytest.mark.parametrize(
    ("step", "wording", "line"),
    [
        (EASY, Wording("hr", their_max_hr=200), "- Easy 10m 60-68% HR"),
        (EASY, Wording("hr"), "- Easy 10m"),
        (EASY, Wording("pace", their_lthr=170), "- Easy 10m 70-80% LTHR"),
        (EASY.replace(pace_s_per_km=LAP.pace_s_per_km), Wording("hr"), "- Easy 10m 4:10/km-4:00/km Pace"),
        (LAP, Wording("rpe"), "- Interval 400mtr"),
        (LAP.replace(distance_m=2000), Wording("pace", "imperial"), "- Interval 2km 6:42/mi-6:26/mi Pace"),
        (
            EASY.replace(duration_s=5400, power_w=Range(low=150, high=180)),
            Wording("pace"),
            "- Easy 1h30m 150-180w",
        ),
    ],
)
def test_each_kind_of_target_is_written_in_the_services_terms(step, wording, line):
    assert intervals_text(workout_of(step), wording) == line


@pytest.mark.slow
def test_the_coming_week_is_sent_once_and_repaired_on_request(planned, intervals):
    assert in_step(planned, intervals) and len(intervals.events) > 3
    planned.send("/sync")
    assert len(intervals.calls_to("^(POST|PUT|DELETE)")) == len(coming_week(planned))
    *_, deleted, dragged = intervals.events
    del intervals.events[deleted]
    intervals.events[dragged] |= {"start_date_local": "2027-02-01T00:00:00", "external_id": None}
    planned.send("/sync")
    assert in_step(planned, intervals)


def test_the_calendar_follows_a_skip_and_a_flag_without_a_sync(planned, intervals):
    before, listings = len(intervals.events), len(intervals.calls_to(intervals.listing))
    planned.send(f"/skip {coming_week(planned)[0].date}")
    assert in_step(planned, intervals) and len(intervals.events) == before - 1
    planned.send("I have a fever and feel awful")
    assert list(intervals.events.values()) == [OWN_EVENT]
    assert len(intervals.calls_to(intervals.listing)) == listings


@pytest.mark.slow
def test_an_update_that_fails_is_told_and_tried_again(planned, intervals):
    intervals.fail("events", 503)
    assert "your watch may show" in planned.send("I have a fever and feel awful")
    planned.wait(minutes=16)
    assert "your watch may show" not in planned.restart()
    intervals.mend()
    planned.wait(minutes=16)
    planned.restart()
    assert list(intervals.events.values()) == [OWN_EVENT]


@pytest.mark.slow
def test_an_event_whose_answer_was_lost_is_not_created_twice(chat, intervals):
    chat.cli("plan", "new")
    intervals.fail("POST", lambda call: intervals._save(call, "5") and Answer(504), times=1)
    chat.connect(intervals)
    chat.wait(minutes=16)
    chat.restart()
    assert in_step(chat, intervals) and len(intervals.calls_to("POST")) == len(coming_week(chat))


@pytest.mark.slow
def test_a_workout_that_the_service_misread_is_pointed_out(chat, intervals):
    chat.cli("plan", "new")
    intervals.fail(
        "POST", lambda call: Answer(200, intervals._save(call, "5") | {"moving_time": 144_000}), times=1
    )
    assert f"may have misread: {coming_week(chat)[0].title}" in chat.connect(intervals)


def test_send_to_watch_uses_the_calendar_until_that_is_switched_off(planned, intervals):
    planned.go_to(f"{coming_week(planned)[0].date}T08:00:00+01:00")
    planned.send("/today")
    assert "is on your intervals.icu calendar" in planned.press("Send to watch")
    planned.send("/sync workouts off")
    assert list(intervals.events.values()) == [OWN_EVENT]
    planned.press("Send to watch")
    assert planned.replies[0].attachments


@pytest.mark.slow
def test_disconnecting_clears_the_calendar_and_keeps_the_training(planned, intervals):
    intervals.add(days_ago(1))
    planned.send("/sync")
    planned.send("/disconnect")
    planned.send("yes")
    assert list(intervals.events.values()) == [OWN_EVENT] and len(planned.stored) == 1
    assert not [path for path, content in planned.files().items() if intervals.key.encode() in content]


BOTH = EASY.replace(pace_s_per_km=Range(low=330, high=370))
JOG = BOTH.replace(role="recovery", effort="recovery", hr=None)
LONG_REPEAT = LAP.replace(distance_m=1000, duration_s=245, hr=Range(low=170, high=180))


@pytest.mark.parametrize(
    ("lead", "repeats", "kinds"),
    [
        ("hr", [LONG_REPEAT], ["HR", "HR", None]),
        ("hr", [LAP], ["PACE", "PACE", "PACE"]),
        ("hr", [LONG_REPEAT, LAP], ["PACE", "PACE", "PACE", "PACE"]),
        ("hr", [LAP.replace(pace_s_per_km=None)], ["HR", None, None]),
        ("pace", [LONG_REPEAT], ["PACE", "PACE", "PACE"]),
        ("pace", [LONG_REPEAT.replace(pace_s_per_km=None)], ["HR", "HR", None]),
    ],
)
def test_a_workout_takes_the_one_kind_of_target_that_guides_its_hard_steps(lead, repeats, kinds):
    workout = workout_of(BOTH.replace(role="warmup"), Repeat(times=4, steps=(*repeats, JOG)))
    lines = intervals_text(workout, Wording(lead, their_lthr=170)).split("\n")
    assert [target_of(line) for line in lines if line.startswith("- ")] == kinds


@pytest.mark.parametrize("lead", ["hr", "pace", "rpe"])
def test_every_target_that_is_sent_reaches_the_watch(chat, intervals, lead):
    week = {1: ("threshold", 45), 3: ("intervals", 45), 5: ("easy", 40)}
    with_plan(chat, week, intensity_metric=lead)
    chat.connect(intervals)
    assert any(each.hard for each in coming_week(chat)) and in_step(chat, intervals)
    for event in intervals.events.values():
        written = [target_of(line) for _, line in read_steps(event["description"])]
        assert on_the_watch(event) == written
        assert {event["target"]} == (set(written) - {None} or {"AUTO"})
        assert (event["target"] == "AUTO") == (lead == "rpe")


@pytest.mark.parametrize("brand", ["zepp", "huawei", "coros"])
def test_any_watch_that_takes_workouts_needs_no_advice(chat, intervals, brand):
    intervals.athlete |= {"icu_garmin_upload_workouts": False, f"{brand}_upload_workouts": True}
    assert "Upload planned workouts" not in chat.connect(intervals)


def test_a_resting_heart_rate_that_was_carried_forward_is_no_reading(chat, intervals):
    days = [days_ago(day).date() for day in (1, 0)]
    intervals.wellness = [
        {"id": str(day), "restingHR": 58, "tempRestingHR": carried, "hrv": 60}
        for day, carried in zip(days, (False, True), strict=True)
    ]
    chat.connect(intervals)
    stored = chat.athlete.transact(lambda context: wellness_between(context, *days))
    assert [(each.resting_hr, each.hrv_rmssd_ms) for each in stored.values()] == [(58, 60), (None, 60)]


def test_a_failed_push_is_told_once_and_again_if_it_returns(planned, intervals):
    intervals.fail_to_push("Authorization has expired")
    said = planned.send("/sync")
    assert said.count("Authorization has expired") == 1
    assert "Garmin" in said and coming_week(planned)[0].title in said and "Club run" not in said
    assert "expired" not in planned.send("/sync")
    for event in intervals.events.values():
        event.pop("push_errors")
    planned.send("/sync")
    intervals.fail_to_push("Authorization has expired")
    assert "expired" in planned.send("/sync")
    assert "expired" in planned.cli("sync").err


def test_send_to_watch_does_not_promise_a_workout_whose_push_failed(planned, intervals):
    planned.go_to(f"{coming_week(planned)[0].date}T08:00:00+01:00")
    planned.send("/today")
    intervals.fail_to_push("Too many steps")
    for _ in range(2):
        said = planned.press("Send to watch")
        assert said.count("Too many steps") == 1 and "reaches your watch" not in said


@pytest.mark.parametrize("errors", ["failed", [None, 7], {"service": "Garmin"}])
def test_push_errors_of_an_unknown_shape_do_not_stop_the_calendar(planned, intervals, errors):
    intervals.events[max(intervals.events)]["push_errors"] = errors
    assert planned.send("/sync").endswith("nothing new.")


def test_swims_and_strength_reach_the_calendar_under_their_own_types(chat, intervals):
    chat.send("/profile strength twice")
    chat.send("/profile css 1:50")
    chat.cli("plan", "new")
    chat.send("/profile doubles on")
    chat.send("/add tomorrow threshold swim")

    assert "misread" not in chat.connect(intervals)

    sent = {event["type"]: event for event in intervals.events.values() if event != OWN_EVENT}
    assert "1:50/100m Pace" in sent["Swim"]["description"]
    assert "Squat ten reps" in sent["WeightTraining"]["description"]
