from datetime import timedelta

from bot.chat import pushes
from coach.athlete.schedule import schedule_of
from coach.planning.rules import check_plan
from tests.coach.planning.adaptation.scenes import (
    FRI,
    MONDAY,
    SAT,
    SUN,
    THU,
    TUE,
    USUAL_WEEK,
    WED,
    did,
    go,
    on,
    pending,
    with_plan,
)

WEEK = timedelta(days=7)
AS_PLANNED = [("threshold", 45), ("easy", 40), ("easy", 40), ("long", 70)]


def after_a_week(chat, days=(TUE, THU, FRI, SUN), extra=(), **plan):
    with_plan(chat, **plan)
    for day in days:
        kind, minutes = USUAL_WEEK[day.weekday()]
        chat.add(did(day, minutes, rpe=7 if kind == "threshold" else 4))
    chat.add(*extra)
    return go(chat, SUN, "18:00")


def week_after(chat, weeks=1):
    return [each for offset in range(7) for each in on(chat, MONDAY + weeks * WEEK + timedelta(days=offset))]


def test_a_week_that_went_to_plan_leaves_nothing_to_tap(chat):
    text = after_a_week(chat).run(pushes.week_review)
    assert "You did 4 of 4 workouts." in text
    assert "Tue 12: Threshold" in text or "Tue 12: Cruise" in text
    assert (chat.labels, pending(chat)) == ([], ())


def test_a_week_that_changes_in_many_places_is_one_proposal_and_one_tap(chat):
    text = after_a_week(chat, days=(TUE, SUN)).run(pushes.week_review)
    assert "Not done: Thu Easy run; Fri Easy run." in text
    assert chat.labels == ["Accept", "Decline"]
    assert len(pending(chat)) == 1
    assert week_after(chat) == AS_PLANNED
    chat.press("Accept")
    assert week_after(chat) == [("threshold", 40), ("easy", 36), ("easy", 36), ("long", 63)]
    assert week_after(chat, 2) == AS_PLANNED
    chat.send("/undo")
    assert week_after(chat) == AS_PLANNED


def test_asking_again_does_not_cut_again(chat):
    after_a_week(chat, days=(TUE, SUN)).send("/nextweek")
    chat.send("yes")
    assert "refined already" in chat.send("/nextweek")
    assert chat.labels == []


def test_late_uploads_bring_the_week_back(chat):
    after_a_week(chat, days=(TUE, SUN)).send("/nextweek")
    chat.press("Accept")
    chat.add(did(THU, 40), did(FRI, 40))
    assert "go back to what was first planned" in chat.send("/nextweek")
    chat.press("Accept")
    assert week_after(chat) == AS_PLANNED


def test_a_workout_still_open_on_sunday_is_not_called_missed(chat):
    text = after_a_week(chat, days=(TUE, THU, FRI)).run(pushes.week_review)
    assert "Still open: Sun Long run" in text
    assert chat.labels == []


def test_deep_fatigue_makes_next_week_shorter_and_easy(chat):
    rides = [did(day, 240, "cycling", rpe=6) for day in (WED, SAT)]
    assert "overreached" in after_a_week(chat, extra=rides).send("/nextweek")
    chat.press("Accept")
    assert week_after(chat) == [("easy", 38), ("easy", 34), ("easy", 34), ("long", 60)]


def test_a_raised_load_ratio_takes_the_quality_and_leaves_the_time(chat):
    assert "no quality" in after_a_week(chat, extra=[did(WED, 150, "cycling")]).send("/nextweek")
    chat.press("Accept")
    assert week_after(chat) == [("easy", 45), *AS_PLANNED[1:]]


def test_missed_quality_is_offered_inside_the_long_run_at_no_extra_time(chat):
    assert "You missed a quality session" in after_a_week(chat, days=(THU, FRI, SUN), weeks=2).send(
        "/nextweek"
    )
    chat.press("Accept")
    (long_run,) = chat.athlete.transact(schedule_of).written.workouts_on(SUN + WEEK)
    assert long_run.hard
    assert long_run.duration_min <= 70


def test_missed_quality_stays_missed_when_the_week_has_its_two_hard_days(chat):
    week = USUAL_WEEK | {3: ("tempo", 40)}
    after_a_week(chat, days=(FRI, SUN), week=week).send("/nextweek")
    chat.press("Accept")
    assert not chat.athlete.transact(schedule_of).written.workouts_on(SUN + WEEK)[0].hard


def test_rising_fitness_earns_a_little_more_work_in_the_same_time(chat):
    swims = [did(MONDAY + timedelta(days=day), 50, "swimming", rpe=5) for day in range(-21, 7)]
    chat = after_a_week(chat, extra=swims, week=USUAL_WEEK | {1: ("fartlek", 50)})
    (before,) = chat.athlete.transact(schedule_of).written.workouts_on(TUE + WEEK)
    assert "Fitness rose by" in chat.send("/nextweek")
    chat.press("Accept")
    (after,) = chat.athlete.transact(schedule_of).written.workouts_on(TUE + WEEK)
    assert after.duration_min == before.duration_min
    assert 0 < before.easy_min - after.easy_min <= 6


def far_ahead(chat):
    """The plan asks for twice what has ever been done."""
    week = {day: (kind, 2 * minutes) for day, (kind, minutes) in USUAL_WEEK.items()}
    return after_a_week(chat, week=week, hours_per_week=8)


def test_a_week_far_ahead_of_the_athlete_is_brought_within_the_rules(chat):
    far_ahead(chat).send("/nextweek")
    assert chat.labels == ["Only next week", "New plan", "Decline"]
    chat.press("Only next week")
    schedule = chat.athlete.transact(schedule_of)
    assert [
        each for each in check_plan(schedule.written, schedule.situation) if each.date <= SUN + WEEK
    ] == []
    assert 200 <= sum(minutes for _, minutes in week_after(chat)) <= 195 + 30


def test_a_plan_that_has_drifted_can_be_replaced_in_the_same_proposal(chat):
    far_ahead(chat).send("/nextweek")
    chat.press("New plan")
    schedule = chat.athlete.transact(schedule_of)
    assert schedule.written.starts == MONDAY + WEEK
    assert check_plan(schedule.written, schedule.situation) == []


def test_a_jump_that_was_never_answered_is_named_on_its_day_even_once_declined(chat):
    far_ahead(chat).run(pushes.week_review)
    text = go(chat, TUE + WEEK).run(pushes.morning)
    assert "is a big jump" in text
    chat.press("Decline")
    assert "Careful:" in chat.send("/today")


def test_someone_who_trains_without_logging_can_say_so(chat):
    text = after_a_week(chat, days=(), history=False).run(pushes.week_review)
    assert "You did 0 of 3 workouts so far" in text
    chat.press("I kept training")
    assert pending(chat) == ()
    assert "3 of them without a record" in go(chat, SUN + WEEK, "18:00").run(pushes.week_review)
    assert chat.labels == []


def test_the_review_names_an_easy_run_that_was_hard_and_what_came_on_top(chat):
    extra = [did(THU, 40, rpe=8), did(SAT, 60), did(WED, 90, "climbing")]
    text = after_a_week(chat, days=(TUE, FRI, SUN), extra=extra).run(pushes.week_review)
    assert "Harder than the easy effort it called for: Thu Easy run" in text
    assert "On top of the plan: 1 run, 1 h." in text
    assert "Other sports: 1 climbing session, 1 h 30 min." in text
    assert "31% more time than planned" in text


def test_beginning_to_log_an_old_habit_is_no_spike(chat):
    climbing = [{"sport": "climbing", "days": ["monday", "wednesday", "saturday"], "duration_min": 120}]
    climbs = [did(day, 120, "climbing", rpe=None) for day in (MONDAY, WED, SAT)]
    after_a_week(chat, extra=climbs, other_sports=climbing)
    assert chat.cli("status", "--json").json["acwr"] > 1.5
    assert "load ratio" not in chat.send("/nextweek")
    assert "4-week average" not in go(chat, TUE + WEEK).send("/today")
