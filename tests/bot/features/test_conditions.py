from datetime import date, timedelta

import fitparse
import pytest

from bot.agent.briefing import briefing_of
from coach.athlete.health import readiness_of, record_wellness
from coach.athlete.history import history_of
from coach.athlete.schedule import require_plan
from coach.ops.memories import note_memory
from coach.ops.profile import update_profile
from coach.records.base import CoachError
from coach.records.health import Wellness
from coach.store.documents import PROFILE
from tests.chat import activity
from tests.coach.planning.adaptation.scenes import usual_history

TOLD = "beta blockers since a heart attack"
BOTH = ["heart_rate_medication", "heart_condition"]


@pytest.fixture
def runner(chat):
    chat.with_profile(intensity_metric="hr").add(*usual_history())
    chat.send("/plan new")
    return chat


def conditions(chat):
    return chat.cli("profile", "show", "--json").json["conditions"]


def ahead(chat):
    return chat.athlete.transact(lambda c: [w for w in require_plan(c).workouts if w.is_open])


def steps(chat):
    return [step for workout in ahead(chat) for step in workout.flat_steps]


def load(chat, text):
    path = chat.settings.data.parent / "me.yaml"
    path.write_text(f"age: 50\ncurrent_weekly_run_km: 30\n{text}\n")
    return chat.cli("profile", "load", path)


def stored_by_hand(chat):
    chat.athlete.transact(lambda c: c.files.write(PROFILE, c.profile.replace(injury_history=TOLD)))


WAYS = {
    "sentence": lambda chat: chat.send(f"I've been on {TOLD} in 2021"),
    "command": lambda chat: chat.send(f"/profile {TOLD}"),
    "topic": lambda chat: chat.send(f"/profile conditions {TOLD}"),
    "command line": lambda chat: chat.cli("profile", "set", "injuries", TOLD),
    "field": lambda chat: load(chat, "conditions: [heart_rate_medication, heart_condition]"),
    "notes": lambda chat: load(chat, f"limitations: {TOLD}"),
    "health notes": lambda chat: load(chat, f"injuries: bad knee\nhealth_notes: {TOLD}"),
    "model": lambda chat: chat.call(update_profile, actor="model", field="conditions", value=", ".join(BOTH)),
    "stored notes": stored_by_hand,
}


@pytest.mark.parametrize("way", WAYS)
def test_the_effect_on_a_stored_plan_is_the_same_however_it_is_told(runner, way):
    assert any(step.hard for step in steps(runner))
    assert any(step.hr for step in steps(runner))
    WAYS[way](runner)
    assert conditions(runner) == BOTH
    assert steps(runner)
    assert not any(step.hard or step.hr or step.effort == "strides" for step in steps(runner))
    assert "bpm" not in runner.send("/zones")


@pytest.mark.parametrize("answers", [("Sam", f"km, and I'm on {TOLD}"), (f"I take {TOLD}", "Sam")])
def test_onboarding_hears_it_at_any_question(chat, answers):
    for text in ("/start", *answers, *["skip"] * 25):
        chat.send(text)
    assert conditions(chat) == BOTH
    assert chat.cli("profile", "show", "--json").json["name"] == "Sam"


def test_clearance_needs_a_tap_and_brings_back_the_hard_work(runner):
    runner.send("I have a heart condition")
    assert "I have that noted" in runner.send("I have AF")
    runner.send("my cardiologist cleared me for hard exercise")
    assert not any(step.hard for step in steps(runner))
    assert "Shall I make one that fits" in runner.press("Doctor cleared me")
    assert ahead(runner)[-1].kind == "race"
    runner.send("/profile conditions not cleared")
    assert not any(step.hard for step in steps(runner))


def test_a_model_neither_removes_nor_clears(runner):
    runner.send("/profile conditions heart condition")
    for value in ("none", "remove heart condition", "cleared"):
        with pytest.raises(CoachError, match="Only the athlete"):
            runner.call(update_profile, actor="model", field="conditions", value=value)


def test_a_condition_that_the_notes_still_name_can_be_removed(runner):
    before = ahead(runner)
    runner.send("/profile injuries 12 weeks pregnant, weak ankle")
    assert "take pregnancy off" in runner.send("I'm not pregnant any more")
    runner.press("Remove it")
    assert conditions(runner) == []
    assert ahead(runner) == before


def test_a_file_that_is_silent_keeps_them_and_one_that_lists_none_does_not(runner):
    runner.send("I'm pregnant")
    load(runner, "")
    assert conditions(runner) == ["pregnancy"]
    load(runner, "conditions: []")
    assert conditions(runner) == []
    assert "put it in injury_history" in load(runner, "conditions: [asthma]").err


def test_pregnancy_goes_by_effort_with_no_race_even_once_cleared(runner):
    assert "bleeding" in runner.send("I'm 10 weeks pregnant")
    runner.press("Doctor cleared me")
    assert not any(step.pace_s_per_km or step.hr or step.rpe.high > 8 for step in steps(runner))
    card = runner.send(f"/today {ahead(runner)[0].date}")
    assert "of 10" in card
    assert "bleeding" in card
    assert "/km" not in card + runner.send("/zones")
    assert "caffeine" in runner.athlete.transact(briefing_of)


@pytest.mark.parametrize("new_plan", [False, True])
def test_held_volume_stays_held_as_the_weeks_pass(runner, new_plan):
    def weekly():
        weeks = runner.athlete.transact(require_plan).weeks
        return [sum(w.duration_min for w in week.workouts if w.kind != "race") for week in weeks]

    written = weekly()
    runner.send("I haven't had a period for four months")
    if new_plan:
        runner.send("/plan new")
    runner.wait(weeks=3)
    assert max(written) > 1.15 * written[0]
    assert max(weekly()) <= 1.05 * written[0]
    long_runs = [w.duration_min for w in ahead(runner) if w.kind == "long"]
    assert min(long_runs[3:-2]) >= 0.7 * max(long_runs)
    assert "does not build up to your race" in runner.send("/plan")


def test_a_new_condition_rewrites_no_earlier_day(runner):
    runner.wait(weeks=4)
    earlier = runner.athlete.transact(require_plan).weeks[:4]
    runner.send("I'm pregnant")
    assert runner.athlete.transact(require_plan).weeks[:4] == earlier


def test_medicine_takes_heart_rate_out_of_load_and_readiness(chat):
    chat.with_profile().add(activity("2027-01-03T09:00+01:00", sport="cycling", avg_hr=110))
    days = [Wellness(date=date(2027, 1, 4) - timedelta(days=ago), hrv_rmssd_ms=60) for ago in range(30)]
    chat.athlete.transact(lambda c: record_wellness(c, days))

    def uses(context):
        return history_of(context).latest.load_method, "hrv" in readiness_of(context).inputs

    assert chat.athlete.transact(uses) == ("hr", True)
    chat.send("I take atenolol")
    assert chat.athlete.transact(uses) == ("rpe", False)


@pytest.mark.parametrize(("told", "gone"), [("I take atenolol", "heart_rate"), ("I'm pregnant", "speed")])
def test_an_exported_workout_has_no_target_that_the_card_lacks(runner, told, gone):
    def targets():
        runner.send(f"/workout {next(w for w in ahead(runner) if w.kind == 'long').date}")
        file = next(
            each for reply in runner.replies for each in reply.attachments if each.name.endswith(".fit")
        )
        return {
            step.get_value("target_type")
            for step in fitparse.FitFile(file.content).get_messages("workout_step")
        }

    runner.send(f"/settings targets {'pace' if gone == 'speed' else 'hr'}")
    assert gone in targets()
    runner.send(told)
    assert gone not in targets()


def test_a_review_does_not_judge_a_pregnant_runner_by_pace_or_heart_rate(runner):
    runner.send("I'm pregnant")
    workout = ahead(runner)[0]
    runner.go_to(f"{workout.date}T20:00:00+01:00")
    runner.add(activity(f"{workout.date}T18:00+01:00", workout.duration_min, distance_m=4000, avg_hr=175))
    review = runner.send("/last")
    assert workout.title in review
    assert "target" not in review


@pytest.mark.parametrize("text", ["read an article on RED-S today", "I think I might be pregnant"])
def test_a_mention_that_may_not_be_about_the_athlete_is_only_a_question(chat, text):
    assert "Does this apply to you" in chat.with_profile().send(text)
    assert conditions(chat) == []
    chat.tap(chat.replies[-1].buttons[0][0].action)
    assert conditions(chat)


def test_a_condition_that_is_only_remembered_is_raised_on_the_card_until_it_is_added(runner):
    runner.call(note_memory, type="context", text="I take beta blockers")
    card = f"/today {ahead(runner)[0].date}"
    assert "does not allow for it" in runner.send(card)
    runner.send("/profile conditions beta blockers")
    assert "does not allow for it" not in runner.send(card)
