"""Buttons stay in a chat for ever, so each must act only on what it was shown for."""

import pytest

from tests.bot.agent.scenes import planned
from tests.coach.planning.adaptation.scenes import with_plan


@pytest.fixture
def runner(tmp_path):
    return planned(tmp_path / "data")


def flags(chat):
    return [(flag["kind"], flag["severity"]) for flag in chat.cli("status", "--json").json["flags"]]


def action_of(chat, label):
    return next(button.action for button in reversed(chat.buttons) if button.label.startswith(label))


def test_the_recovered_button_of_an_old_card_leaves_a_later_fever_standing(runner):
    runner.send("/injured left knee")
    runner.send("/today")
    about_the_knee = action_of(runner, "I've recovered")
    runner.wait(hours=5)
    runner.send("/sick fever")
    runner.tap(about_the_knee)
    assert flags(runner) == [("illness", "moderate")]


def test_a_recovered_button_that_names_no_flag_asks_first(runner):
    runner.send("/sick fever")
    assert "free of fever" in runner.tap("recovered")
    assert flags(runner) == [("illness", "moderate")]


@pytest.mark.parametrize("typed", [False, True])
def test_recovering_from_chest_pain_by_the_card_takes_a_doctors_check(runner, typed):
    runner.send("/sick chest pain")
    runner.wait(days=4)
    runner.send("/today")
    assert "Has a doctor checked" in (runner.send("yes") if typed else runner.press("I've recovered"))
    assert flags(runner) == [("illness", "severe")]
    runner.send("yes")
    assert flags(runner) == []


def test_a_yes_to_training_on_a_knee_does_not_override_a_later_cold(runner):
    runner.send("/injured left knee")
    runner.tap("override 2027-01-04")
    about_the_knee = action_of(runner, "Yes, train today")
    runner.wait(hours=1)
    runner.send("/sick")
    assert "Training while ill" in runner.tap(about_the_knee)
    assert "Your call" in runner.press("Yes, train today")


def test_no_button_stands_in_for_the_phrase_of_a_hard_reset(runner):
    runner.send("/reset hard")
    runner.tap("erase_everything confirm hard reset")
    assert runner.cli("profile", "show", "--json").json["name"] == "Runner"


def test_an_old_button_asks_again_before_it_replaces_the_plan(runner):
    runner.send("/plan new")
    runner.wait(days=1)
    assert "Replace your plan" in runner.press("Replace it")
    assert "Your new plan" in runner.press("Replace it")


@pytest.mark.parametrize("label", ["Undo", "Delete"])
def test_an_old_button_asks_again_before_it_deletes_a_session(runner, label):
    runner.send("/log yoga 30 min")
    runner.send("/log delete")
    runner.wait(days=1)
    assert "for good?" in runner.press(label)
    assert "Deleted: Yoga" in runner.press("Delete")


def trips(chat):
    return [str(span.first) for span in chat.athlete.read_only().profile.constraints.away]


@pytest.mark.parametrize("legacy", [None, "come_back", "come_back anyway"])
def test_an_old_cancel_button_shows_a_newer_trip_before_it_cancels_it(runner, legacy):
    runner.send("/away 7 January")
    runner.send("/away")
    old = legacy or action_of(runner, "Cancel my days away")
    runner.wait(days=5)
    runner.send("/away 20 January to 22 January")
    assert "Wednesday 20 January" in runner.tap(old)
    assert "2027-01-20" in trips(runner)
    assert "No more days away" in runner.press("Cancel my days away")
    assert "2027-01-20" not in trips(runner)


def test_an_old_welcome_back_leaves_a_trip_that_was_added_since(runner):
    runner.send("/away today to thursday")
    runner.send("I'm back")
    old = action_of(runner, "Cancel my days away")
    runner.send("/away 20 January")
    runner.tap(old)
    assert len(trips(runner)) == 2


def logged(chat):
    return [(each.sport, each.duration_s / 60) for each in chat.athlete.read_only().activities.all()]


@pytest.mark.parametrize(
    ("first", "label", "second"),
    [
        ("/log run 8k", "45 min", "/log ride 40k"),
        ("/log 45 min at the club", "Swim", "/log 2h at the club"),
        ("8k in 45 min", "Log it", "20k in 2h"),
        ("/log run 161k 30h", "Yes, log it", "20k in 2h"),
    ],
)
def test_the_answer_about_one_session_is_not_taken_for_a_later_one(runner, first, label, second):
    runner.send(first)
    old = action_of(runner, label)
    runner.send(second)
    before = logged(runner)
    runner.tap(old)
    assert logged(runner) == before


def test_a_length_button_from_an_earlier_release_names_the_session_first(runner):
    runner.send("/log ride 20k")
    assert "ride 20k" in runner.tap("log_more 45 min")
    assert logged(runner) == []
    runner.press("Yes")
    assert logged(runner) == [("cycling", 45)]


@pytest.mark.parametrize("legacy", [False, True])
def test_done_asks_before_it_logs_a_workout_that_has_moved_since(runner, legacy):
    runner.go_to("2027-01-05T08:00:00+01:00")
    runner.send("/today")
    old = action_of(runner, "Done")
    runner.send("/move today to tomorrow")
    if "Do it anyway" in runner.labels:
        runner.press("Do it anyway")
    runner.wait(days=1)
    assert "Wednesday 6 January" in runner.tap(old.partition(" @")[0] if legacy else old)
    assert logged(runner) == []
    runner.press("Yes")
    assert len(logged(runner)) == 1


def test_done_from_an_earlier_release_logs_its_workout(runner):
    runner.go_to("2027-01-05T08:00:00+01:00")
    runner.send("/today")
    runner.tap(action_of(runner, "Done").partition(" @")[0])
    assert len(logged(runner)) == 1


def test_do_it_anyway_goes_past_only_the_warnings_that_were_shown(runner):
    runner.send("/move tuesday to sunday")
    old = action_of(runner, "Do it anyway")
    # Two changes at once leave the plan, and so the workout, as they are.
    runner.send("/profile days off monday, weight 62")
    runner.send("/away sunday")
    assert "I advise against this" in runner.tap(old)
    assert "Plan changed" in runner.press("Do it anyway")


def test_an_old_offer_to_change_the_profile_does_not_take_back_a_later_change(runner):
    runner.send("I can't do Wednesdays any more")
    old = action_of(runner, "Change it")
    runner.send("/profile days off friday")
    assert "Shall I change" in runner.tap(old)
    assert runner.athlete.read_only().profile.constraints.rest_days == ("friday",)


def test_undoing_a_memory_twice_takes_back_one_mention(runner):
    for _ in range(2):
        runner.send("Remember that I own a treadmill")
    undo = action_of(runner, "Undo")
    runner.tap(undo)
    runner.tap(undo)
    assert "treadmill" in runner.send("/memory")


@pytest.mark.parametrize(
    ("before", "label", "after"),
    [
        (["my knee hurts"], "You misread", "/sick fever"),
        (["/injured left knee", "/today"], "I've recovered", "/sick fever"),
        (["Remember that I own a treadmill", "/memory"], "Forget 1", "Remember that I work nights"),
        (["Remember that I own a treadmill"], "Undo", "Remember that I work nights"),
        (["/profile weight 70"], "Undo", "/profile weight 55"),
    ],
)
def test_a_button_from_before_a_hard_reset_leaves_alone_what_took_its_number(runner, before, label, after):
    for text in before:
        runner.send(text)
    old = action_of(runner, label)
    runner.send("/reset hard")
    runner.send("confirm hard reset")
    runner.wait(hours=1)
    runner.with_profile().send(after)
    state = flags(runner), runner.send("/memory"), runner.send("/profile")
    runner.tap(old)
    assert (flags(runner), runner.send("/memory"), runner.send("/profile")) == state


def test_i_kept_training_about_an_old_gap_leaves_a_newer_proposal(chat):
    runner = with_plan(chat, weeks=5)
    runner.go_to("2027-01-17T18:00:00+01:00")
    runner.send("/nextweek")
    old = action_of(runner, "I kept training")
    runner.send("/log run 30 min")
    runner.go_to("2027-01-24T18:00:00+01:00")
    runner.send("/nextweek")
    accept = next(each.action for each in reversed(runner.buttons) if each.action.startswith("accept"))
    runner.tap(old)
    assert "Plan changed" in runner.tap(accept)
