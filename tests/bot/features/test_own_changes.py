from datetime import timedelta

import pytest

from tests.coach.planning.adaptation.scenes import (
    FRI,
    MONDAY,
    SAT,
    SUN,
    THU,
    TUE,
    WED,
    did,
    go,
    log,
    on,
    plan_of,
    with_plan,
)


@pytest.mark.parametrize(
    "words", ["tuesday to wednesday", "tue wed", "tomorrow to 6 January", "threshold to wed"]
)
def test_a_typed_move_is_made_at_once_and_undone_in_one_tap(chat, words):
    before = plan_of(with_plan(chat))
    assert "Tue 5 Jan → Wed 6 Jan" in chat.send(f"/move {words}")
    assert (on(chat, TUE), on(chat, WED)) == ([], [("threshold", 45)])
    assert "Moved from Tuesday 5 January" in chat.send("/today wednesday")
    chat.press("Undo")
    assert plan_of(chat) == before
    assert "already undone" in chat.press("Undo")


def test_buttons_alone_swap_two_days(chat):
    with_plan(chat).send("/move")
    chat.press("Tue 5 Jan")
    chat.press("Thu 7 Jan ⇄")
    assert (on(chat, TUE), on(chat, THU)) == ([("easy", 40)], [("threshold", 45)])


def test_breaking_a_rule_takes_a_second_tap_and_is_logged(chat):
    with_plan(chat, constraints={"rest_days": ["wednesday"]})
    assert "(Rule 1)" in chat.send("/move tuesday to wednesday")
    assert on(chat, WED) == []
    chat.press("Do it anyway")
    assert on(chat, WED) == [("threshold", 45)]
    assert "Rule 1" in log(chat)[0].despite[0]


def test_easier_takes_off_the_intensity_then_time_and_an_old_button_does_nothing(chat):
    go(with_plan(chat), TUE).send("/today")
    old_buttons = list(chat.buttons)
    assert "Changed from Cruise intervals" in chat.press("Easier")
    assert on(chat, TUE) == [("easy", 35)]
    chat.press("Easier")
    assert on(chat, TUE) == [("easy", 25)]
    chat.buttons = old_buttons
    assert "has changed since" in chat.press("Easier")
    assert on(chat, TUE) == [("easy", 25)]


def test_a_skipped_workout_is_not_piled_onto_later_days(chat):
    before = plan_of(go(with_plan(chat), TUE))
    chat.send("/today")
    chat.press("Skip")
    assert "already skipped" in chat.press("Skip")
    assert on(chat, TUE) == []
    assert plan_of(chat).workouts[1:] == before.workouts[1:]


def test_days_away_work_by_button_and_can_be_called_off(chat):
    with_plan(chat).send("/away")
    chat.press("Thu 7 Jan")
    assert "Away from Thursday 7 January to Sunday 10 January" in chat.press("Sun 10 Jan")
    assert [on(chat, day) for day in (THU, FRI, SUN)] == [[], [], []]
    assert "(Rule 1)" in chat.send("/move tuesday to saturday")
    go(chat, SAT).send("/away off")
    assert on(chat, SUN) == [("long", 70)]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("/move tuesday to banana", "could not find a day"),
        ("/move tuesday to tuesday", "already on"),
        ("/move tuesday to 1 December 2027", "outside your plan"),
        ("/move tuesday to yesterday", "has passed"),
        ("/skip wednesday", "no workout left to do on Wednesday"),
        ("/skip tuesday to thursday", "One at a time"),
        ("/away soonish", "could not find the days"),
        ("/undo", "no plan change to undo"),
    ],
)
def test_bad_input_is_explained_and_changes_nothing(chat, line, answer):
    before = plan_of(with_plan(chat))
    assert answer in chat.send(line)
    assert plan_of(chat) == before


def test_undo_goes_back_one_change_at_a_time_and_never_over_a_later_one(chat):
    before = plan_of(with_plan(chat))
    chat.send("/move tuesday to wednesday")
    first_undo = list(chat.buttons)
    chat.send("/skip wednesday")
    chat.buttons = first_undo
    assert "has changed since" in chat.press("Undo")
    chat.send("/undo")
    chat.send("/undo")
    assert plan_of(chat) == before


def test_undo_warns_when_it_would_bring_back_a_breach(chat):
    with_plan(chat).send("/skip tuesday")
    chat.add(did(MONDAY, 30, "crossfit", rpe=9))
    assert "hard days in a row" in chat.send("/undo")
    assert on(chat, TUE) == []
    chat.press("Do it anyway")
    assert on(chat, TUE) == [("threshold", 45)]


def test_undoing_a_new_plan_names_the_later_changes_that_it_drops(chat):
    before = plan_of(with_plan(chat))
    chat.send("/plan new")
    chat.press("Replace it")
    undo_new_plan = list(chat.buttons)
    day = next(each.date for each in plan_of(chat).workouts if each.date > SUN + timedelta(weeks=1))
    chat.send(f"/skip {day}")
    chat.buttons = undo_new_plan
    assert "drops a later change" in chat.press("Undo")
    chat.press("Do it anyway")
    assert plan_of(chat) == before


def test_the_day_picker_takes_a_typed_day_but_not_a_sentence_that_holds_one(chat):
    with_plan(chat).send("/move tuesday")
    assert "Rest day" in chat.send("what should I do today?")
    chat.send("/move tuesday")
    chat.send("to wednesday please")
    assert on(chat, WED) == [("threshold", 45)]


def test_a_workout_moved_there_and_back_is_as_it_was(chat):
    before = plan_of(with_plan(chat))
    chat.send("/move tuesday to wednesday")
    chat.send("/move wednesday to tuesday")
    assert plan_of(chat) == before


def test_receipts_quote_the_lengths_that_the_cards_show_on_the_way_back(chat):
    with_plan(chat).send("/away 4 January to 11 January")
    assert "Easy run · 20 min" in chat.send("/today 12 January")
    assert "Easy run, 20 min → Easy run, 15 min" in chat.press("Easier")
    assert "Move Easy run, 15 min" in chat.press("Move")
    assert "Easy run, 15 min: Tue 12 Jan → Wed 13 Jan\n" in chat.press("Wed 13 Jan") + "\n"
    assert chat.send("/undo").endswith("Easy run, 15 min: Wed 13 Jan → Tue 12 Jan")
