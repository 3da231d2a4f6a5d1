from datetime import datetime, timedelta

import pytest

from bot.features.review.clarifications import ask_next
from coach.athlete.history import history_of
from coach.athlete.intake.placing import take_in
from coach.athlete.profile_edits import estimate_ftp
from coach.athlete.schedule import current_plan
from coach.ops.plan import new_plan
from coach.records.activity import Arrival, Measures, Origin
from tests.builders.fit import ride as recorded_ride
from tests.builders.xml import gpx_file
from tests.chat import Chat, activity
from tests.coach.training.sessions import TODAY, done


@pytest.fixture
def runner(chat):
    chat.with_profile(ftp=200).go_to("2026-11-20T08:00:00+01:00")
    chat.send("/today")
    chat.go_to("2027-01-04T08:00:00+01:00")
    return chat


def ask(chat):
    return chat.run(ask_next)


def history(chat):
    return chat.athlete.transact(history_of)


def race(days_ago, minutes, **fields):
    return done(days_ago, minutes, **{"distance_m": 10_080, "race": True} | fields)


def ride(days_ago, best_w, **fields):
    return done(days_ago, sport="cycling", streams={"best_20min_power_w": best_w}, **fields)


def peak(days_ago, bpm, avg_hr=140):
    return done(days_ago, avg_hr=avg_hr, streams={"sustained_peak_hr": bpm})


def test_ordinary_training_raises_no_question(runner):
    runner.add(done(1, distance_m=10_000, avg_hr=140), ride(2, 190), done(3, sport="strength"), peak(4, 180))
    assert ask(runner) == ""


def test_a_race_offers_a_vdot_and_the_button_works_after_a_restart_and_only_once(runner):
    runner.add(race(1, 45))
    assert "10k in 45:00 on Sunday 3 January points to a VDOT of 45.3" in ask(runner)
    assert history(runner).thresholds.vdot == pytest.approx(43, abs=0.1)
    restarted = Chat(runner.settings.data)
    restarted.buttons = runner.buttons
    assert "now 45.3" in restarted.press("Use")
    assert restarted.cli("predict", "--json").json["races"]["10k"] == pytest.approx(2700, abs=1)
    assert "already" in restarted.press("Use")
    assert ask(restarted) == ""


def test_a_declined_offer_is_not_made_again(runner):
    runner.add(race(1, 45))
    ask(runner)
    runner.send("no")
    runner.wait(days=4)
    assert ask(runner) == ""
    assert history(runner).thresholds.vdot == pytest.approx(43, abs=0.1)


def test_an_offer_lapses_when_the_threshold_has_changed_since(runner):
    runner.add(race(1, 45))
    ask(runner)
    runner.with_profile(vdot=50)
    assert "nothing was changed" in runner.press("Use")
    assert history(runner).thresholds.vdot == 50


@pytest.mark.parametrize("fields", [{"surface": "treadmill"}, {"surface": "trail"}, {"partial": True}])
def test_a_race_whose_pace_cannot_be_trusted_offers_nothing(runner, fields):
    runner.add(race(1, 44, **fields))
    assert ask(runner) == ""


def test_an_entered_race_counts_whatever_its_file_is_named(runner):
    runner.with_profile(races=[{"date": TODAY, "distance_km": 10}]).add(race(0, 50, race=False))
    assert "if that was a full effort" in ask(runner)


def test_training_moves_vdot_in_small_steps_and_at_most_every_three_weeks(runner):
    runner.add(done(1, 42, distance_m=10_000))
    assert "VDOT of 46.0" in ask(runner)
    runner.send("yes")
    runner.wait(days=10)
    runner.add(activity(runner.clock.now(), 42, distance_m=10_000))
    assert ask(runner) == ""
    runner.wait(days=11)
    assert "VDOT of 49.0" in ask(runner)


def test_a_strong_ride_offers_an_ftp_that_leaves_its_own_load_alone(runner):
    runner.add(ride(2, 240, weighted_power_w=200))
    assert "FTP of 228 W" in ask(runner)
    runner.press("Use")
    assert (history(runner).thresholds.ftp, history(runner).latest.load) == (228, 100)


def test_only_a_test_lowers_ftp(runner):
    runner.add(ride(3, 180), ride(2, 150, name="Ramp FTP test"))
    assert ask(runner) == ""
    runner.add(ride(1, 180, name="FTP test"))
    assert "FTP of 171 W" in ask(runner)


@pytest.mark.parametrize(
    ("stages", "offered"),
    [
        ([(10, 110, 120), (20, 175, 168), (5, 100, 125)], True),
        ([(15, 130, 120), (8, 200, 168), (12, 130, 125)], False),
        ([(10, 215, 168), (5, 90, 130)] * 3, False),
        ([(35, 150, 125)], False),
    ],
    ids=["a real test", "given up", "three efforts", "an easy ride"],
)
def test_a_large_drop_in_ftp_is_offered_only_after_twenty_even_hard_minutes(runner, stages, offered):
    by_minute = [(watts, hr) for minutes, watts, hr in stages for _ in range(minutes)]
    ridden = recorded_ride(
        len(by_minute) - 1,
        start=datetime.fromisoformat("2027-01-03T18:00:00+01:00"),
        power_w=lambda second: by_minute[second // 60][0],
        hr=lambda second: by_minute[second // 60][1],
        every_s=5,
    )
    assert (
        "an FTP of" in runner.upload("ride.gpx", gpx_file(ridden, name="FTP test")) + ask(runner)
    ) == offered


def test_a_lone_peak_in_an_easy_run_is_no_max_hr_but_one_seen_twice_is(runner):
    runner.add(peak(2, 215), peak(5, 194))
    assert ask(runner) == ""
    runner.add(peak(9, 193))
    assert "194 bpm" in ask(runner)
    runner.press("Use")
    assert history(runner).thresholds.max_hr == 194


def test_conflicting_effort_is_asked_about_and_the_answer_becomes_the_rating(runner):
    runner.add(done(1, avg_hr=176, notes="easy"))
    assert "How hard was it?" in ask(runner)
    runner.send("4")
    assert (history(runner).latest.rpe, history(runner).latest.rpe_source) == (4, "athlete")


def test_an_unknown_sport_is_asked_about_once_and_the_answer_counts_from_then_on(runner):
    runner.add(done(1, sport="squash", rpe=8))
    assert "squash" in ask(runner)
    runner.send("mostly legs")
    runner.add(done(0, sport="squash", rpe=8))
    assert ask(runner) == ""
    assert [session.leg_load for session in history(runner).sessions] == pytest.approx([50, 50])


def test_unclear_strength_work_is_asked_about_only_before_a_key_run(runner):
    runner.call(new_plan)
    long_run = next(one for one in runner.athlete.transact(current_plan).workouts if one.kind == "long")
    runner.wait(days=(long_run.date - TODAY).days - 1)
    runner.add(activity(runner.clock.now() - timedelta(hours=2), sport="strength", notes="bench press"))
    assert ask(runner) == ""
    runner.add(activity(runner.clock.now(), sport="strength"))
    assert "key run" in ask(runner)


def test_questions_come_one_at_a_time_and_never_trap_the_athlete(runner):
    runner.add(done(1, sport="squash"), done(2, sport="rowing"), done(3, sport="fencing"))
    assert "squash" in ask(runner)
    assert ask(runner) == ""
    assert "rowing" in runner.press("Don't ask")
    assert "Hello" in runner.send("hello")


def test_a_question_that_is_passed_over_comes_back_once(runner):
    runner.add(done(0, sport="squash"))
    asked = []
    for _ in range(8):
        asked.append(bool(ask(runner)))
        runner.wait(days=1)
    assert asked == [True, False, False, True, False, False, False, False]


def test_old_activities_raise_no_question(runner):
    runner.add(done(30, sport="squash"), race(25, 44), done(10, avg_hr=176, notes="easy"), ride(40, 300))
    assert ask(runner) == ""


def test_a_possible_duplicate_is_put_to_the_athlete(runner):
    measures = Measures(sport="running", start=runner.clock.now() - timedelta(days=1), duration_s=2700)
    logged = Arrival(origin=Origin(source="manual", id="a"), measures=measures, has_start_time=False)
    for arrival in (logged, Arrival(origin=Origin(source="file", id="b"), measures=measures)):
        runner.athlete.transact(lambda context, arrival=arrival: take_in(context, [arrival]))
    assert "the same session?" in ask(runner)
    runner.send("yes")
    assert len(history(runner).sessions) == 1


def test_the_final_test_of_an_ftp_plan_can_lower_ftp_whatever_its_file_is_named(chat):
    goal = {"type": "ftp", "date": TODAY}
    chat.with_profile(ftp=200, primary_sport="cycling", goal=goal).go_to("2026-12-28T08:00:00+01:00")
    chat.call(new_plan)
    chat.go_to("2027-01-04T20:00:00+01:00")
    chat.add(ride(0, 180, name="Morning ride"))
    assert "FTP of 171 W" in ask(chat)


def test_an_ftp_is_not_estimated_from_an_ebike_ride(runner):
    runner.add(ride(3, 200), ride(2, 400, ebike=True))
    assert runner.athlete.transact(lambda context: estimate_ftp(context, context.profile)).value == 190
