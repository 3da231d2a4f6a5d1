import pytest

from coach.ops.profile import update_profile
from coach.records.base import CoachError


def profile(chat):
    return chat.cli("profile", "show", "--json").json


def workouts(chat):
    return [each for week in chat.cli("plan", "show", "--json").json["weeks"] for each in week["workouts"]]


def test_a_change_in_words_has_a_receipt_and_is_undone_once(chat):
    assert "Weight: 63 kg · was 61 kg" in chat.with_profile().send("/profile weight 63")
    chat.press("Undo")
    assert profile(chat)["weight_kg"] == 61
    assert "already undone" in chat.press("Undo")


def test_undo_leaves_a_later_change_alone(chat):
    chat.with_profile().send("/profile weight 63")
    first_undo = chat.buttons[-1]
    chat.send("/profile weight 64")
    chat.buttons.append(first_undo)
    assert "changed again" in chat.press("Undo")
    assert profile(chat)["weight_kg"] == 64


def test_any_field_can_be_reached_by_buttons_and_a_bad_value_gets_another_try(chat):
    chat.with_profile().send("/profile")
    chat.press("Fitness")
    chat.press("Resting HR")
    assert "25 to 110" in chat.send("200")
    chat.send("48")
    assert profile(chat)["resting_hr"] == 48


def test_a_new_race_result_retargets_the_plan(chat):
    chat.with_profile().cli("plan", "new")
    before = workouts(chat)
    assert "targets" in chat.send("/profile race 10k in 43:00")
    after = workouts(chat)
    assert [each["date"] for each in after] == [each["date"] for each in before]
    assert after[3]["distance_km"] > before[3]["distance_km"]


def test_new_limits_offer_a_plan_that_fits_them(chat):
    chat.with_profile().cli("plan", "new")
    assert "make one that fits" in chat.send("/profile longest session 40")
    chat.send("yes")
    assert max(each["duration_min"] for each in workouts(chat) if each["kind"] != "race") == 40


def test_zones_multipliers_other_sports_and_races_are_set_and_removed_in_words(chat):
    chat.with_profile()
    for words in (
        "zones run hr 140 152 161 170",
        "multipliers climbing legs 0.3",
        "races 10k on 7 March",
        "other sports climbing Mon 2h hard",
    ):
        chat.send(f"/profile {words}")
    saved = profile(chat)
    assert saved["zones"]["run_hr"] == [140, 152, 161, 170]
    assert saved["multipliers"] == {"climbing": {"systemic": None, "legs": 0.3}}
    [fixed] = saved["other_sports"]
    assert [fixed[key] for key in ("sport", "days", "duration_min", "hard")] == [
        "climbing",
        ["monday"],
        120,
        True,
    ]
    assert saved["races"][0]["date"] == "2027-03-07"
    for words in (
        "zones default",
        "multipliers climbing default",
        "races remove 7 March",
        "other sports remove climbing",
    ):
        chat.send(f"/profile {words}")
    saved = profile(chat)
    assert not (saved["zones"]["run_hr"] or saved["multipliers"] or saved["races"] or saved["other_sports"])


@pytest.mark.parametrize(
    ("words", "field", "value"),
    [
        ("push 6:30am", "push_time", "06:30"),
        ("push time 7pm", "push_time", "19:00"),
        ("push days sat-sun", "push_days", ["saturday", "sunday"]),
        ("timezone new york", "timezone", "America/New_York"),
        ("units miles", "units", "imperial"),
        ("detail brief", "detail", "brief"),
        ("evening nudge on", "evening_nudge", True),
        ("pause", "pushes_paused", True),
    ],
)
def test_settings_are_changed_in_words(chat, words, field, value):
    chat.with_profile().send(f"/settings {words}")
    assert profile(chat)[field] == value


def test_a_goal_date_gone_by_does_not_block_other_changes(chat):
    chat.with_profile().go_to("2027-06-01T08:00+02:00")
    assert "Weight: 60 kg" in chat.send("/profile weight 60")


def test_a_model_may_change_a_threshold_but_not_the_goal_or_the_limits(chat):
    receipt = chat.with_profile().call(update_profile, actor="model", field="ftp", value="260 W")
    assert (receipt.change_id, receipt.differences[0].after) == (1, "260 W")
    for field, value in (("goal", "marathon"), ("hours", "20"), ("days_off", "none")):
        with pytest.raises(CoachError, match="change_goal"):
            chat.call(update_profile, actor="model", field=field, value=value)


def test_a_goal_in_the_second_sport_is_warned_about_once(chat):
    chat.with_profile(sports=("running", "cycling"))
    assert "about 30% of your time" in chat.send("/profile main sport cycling")
    assert "30%" not in chat.send("/profile weight 60")
