from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.agent.messages import Call
from bot.agent.models import using_model
from coach.language.vocabulary.periods import read_period
from coach.ops.plan import new_plan
from coach.ops.progress import compare_periods, training_trends
from coach.records.base import CoachError
from tests.chat import activity
from tests.coach.outputs.scenes import run_on, steady_weeks
from tests.fakes.scripted import scripted

WORDS = ("last", "3", "9999", "weeks", "ago", "since", "to", "may", "2025", "31", "-", "q1", "0001-01-01")
TODAY, EARLIEST = date(2027, 3, 31), date(2024, 6, 3)


@pytest.mark.parametrize(
    ("words", "days", "before"),
    [
        ("this week", "29 Mar to 4 Apr 2027", "22 to 28 Mar 2027"),
        ("Last week", "22 to 28 Mar 2027", "15 to 21 Mar 2027"),
        ("last_month", "1 to 28 Feb 2027", "1 to 31 Jan 2027"),
        ("the last 2 weeks", "18 to 31 Mar 2027", "4 to 17 Mar 2027"),
        ("past month", "1 to 31 Mar 2027", "1 to 28 Feb 2027"),
        ("six months", "1 Oct 2026 to 31 Mar 2027", "1 Apr to 30 Sep 2026"),
        ("previous 7 days", "18 to 24 Mar 2027", "11 to 17 Mar 2027"),
        ("2 weeks ago", "15 to 21 Mar 2027", "8 to 14 Mar 2027"),
        ("may", "1 to 31 May 2026", "1 to 30 Apr 2026"),
        ("Feb 2024", "1 to 29 Feb 2024", "1 to 31 Jan 2024"),
        ("2025", "1 Jan to 31 Dec 2025", "1 Jan to 31 Dec 2024"),
        ("q4", "1 Oct to 31 Dec 2026", "1 Jul to 30 Sep 2026"),
        ("march to may 2025", "1 Mar to 31 May 2025", "29 Nov 2024 to 28 Feb 2025"),
        ("2025-03-01 to 2025-03-10", "1 to 10 Mar 2025", "19 to 28 Feb 2025"),
        ("1 March to 10 March", "1 to 10 Mar 2027", "19 to 28 Feb 2027"),
        ("1 May to 14 June", "1 May to 14 Jun 2026", "17 Mar to 30 Apr 2026"),
        ("1 March to 10 March 2025", "1 to 10 Mar 2025", "19 to 28 Feb 2025"),
        ("since March", "1 to 31 Mar 2027", "29 Jan to 28 Feb 2027"),
    ],
)
def test_a_period_in_words_names_its_days_and_the_period_before(words, days, before):
    named = read_period(words, TODAY, EARLIEST)
    assert (named.period.text, named.before.text) == (days, before)


@pytest.mark.parametrize("words", ["banana", "", "9999 years", "0 weeks", "2025-13", "same week last year"])
def test_words_that_name_no_period_are_refused_with_examples(words):
    with pytest.raises(CoachError, match="Try this week"):
        read_period(words, TODAY, EARLIEST)


@given(
    st.lists(
        st.sampled_from(WORDS),
        max_size=5,
    )
)
def test_any_words_give_a_forward_period_or_a_plain_refusal(words):
    try:
        named = read_period(" ".join(words), TODAY, EARLIEST)
    except CoachError:
        return
    assert named.before.first <= named.before.last < named.period.first <= named.period.last


@pytest.fixture
def midweek(chat):
    chat.with_profile().go_to("2027-01-06T20:00:00+01:00")
    chat.add(run_on("2026-12-28", 30, 5), run_on("2027-01-03", 90, 15), run_on("2027-01-05", 60, 10))
    return chat


def test_a_week_under_way_is_set_against_all_of_last_week_and_against_as_many_days(midweek):
    text = midweek.send("/compare")
    assert "Change: -1 session · -1 h (-50%) · -10 km" in text
    assert "Like for like: ±0 sessions · +30 min (+100%) · +5 km" in text
    assert (
        midweek.send("/compare this week with last")
        == midweek.send("/compare this week to last week")
        == text
    )


def test_one_tool_call_with_no_arguments_compares_this_week_with_last(midweek):
    def answer(request):
        assert "Run: 2 sessions · 2 h · 20 km" in request.results[0]
        return "You have run 10 km so far, against 20 km last week."

    with using_model(scripted(Call("compare_periods"), answer)):
        assert "against 20 km last week" in midweek.send("How does this week compare with last?")


def test_one_sport_can_be_compared_alone_and_in_miles(midweek):
    midweek.with_profile(units="imperial").add(activity("2027-01-04T18:00:00+01:00", 60, "cycling"))
    text = midweek.send("/compare running January vs December")
    assert "Run: 2 sessions · 2 h 30 min · 15.5 mi" in text
    assert "Ride" not in text


def test_periods_count_back_from_the_newest_activity_of_an_old_history_and_say_so(chat):
    chat.with_profile().add(*steady_weeks(4, until=date(2025, 9, 21)))
    found = chat.cli("compare", "--json").json
    assert found["current"]["period"] == {"first": "2025-09-15", "last": "2025-09-21"}
    assert found["current"]["sessions"] == 3
    assert "21 Sep 2025" in found["notes"][0]


def test_a_fortnight_off_shows_as_empty_weeks(chat):
    chat.with_profile().add(*steady_weeks(4, until=date(2026, 12, 20)))
    found = chat.call(compare_periods, period="last week")
    assert (found.current.period.last, found.current.sessions) == (date(2027, 1, 3), 0)
    assert found.change.load_pct is None


def test_trends_count_weeks_streaks_breaks_and_strain(chat):
    chat.with_profile().add(*steady_weeks(3), *steady_weeks(2, until=date(2026, 11, 29)))
    trends = chat.call(training_trends, period="all")
    regular = trends.consistency
    assert (regular.weeks, regular.active_weeks, regular.longest_streak_weeks) == (6, 4, 3)
    assert regular.longest_break.text == "30 Nov to 14 Dec 2026"
    assert sum(stretch.sessions for stretch in trends.stretches) == 15
    # Three equal days in seven: a mean of 3/7 over a standard deviation of sqrt(12)/7.
    assert trends.latest_week.monotony == 0.87
    assert trends.latest_week.strain == pytest.approx(0.866 * trends.stretches[-2].load, abs=0.2)


def test_trends_over_many_years_stay_short(chat):
    chat.with_profile().add(*(run_on(f"{year}-05-01") for year in range(2017, 2027)), run_on("2027-01-02"))
    assert len(chat.call(training_trends, period="all").stretches) == 11


def test_compliance_counts_the_workouts_that_were_due(chat):
    plan = chat.with_profile().call(new_plan)
    first, *others = plan.weeks[0].workouts
    chat.go_to("2027-01-11T08:00:00+01:00")
    chat.add(run_on(first.date, first.duration_min))
    assert f"Plan: 1 of {len(others) + 1} workouts done" in chat.send("/trends")


@pytest.mark.parametrize("command", ["/compare", "/trends", "/records", "/intensity"])
def test_with_no_activities_each_question_says_what_to_do(chat, command):
    assert "There are no activities yet" in chat.with_profile().send(command)


def test_a_period_in_the_future_is_refused(chat):
    assert "has not begun" in chat.with_profile().send("/compare 2031")
