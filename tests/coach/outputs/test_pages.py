from datetime import date

import pytest

from coach.athlete.schedule import current_plan
from coach.ops.plan import new_plan
from tests.builders.fit import ride
from tests.chat import activity
from tests.coach.outputs.scenes import (
    CYCLIST,
    Page,
    generated,
    import_sessions,
    morning,
    run_on,
    steady_weeks,
)

MARKUP = '<script>alert("x")</script>'


def advice_of(chat):
    advice = chat.cli("generate", "--json", "--skip-training-plan").json["advice"]
    return {each["title"]: each["text"] for each in advice["findings"]}, [
        step["title"] for step in advice["steps"]
    ]


def test_totals_alone_give_five_charts_and_the_rest_say_what_would_fill_them(chat):
    chat.with_profile().add(*steady_weeks())
    index, coaching, dashboard = generated(chat)
    assert "22 h 30 min in 30 sessions, with 225 km of running" in index.text
    assert "Week 14" in coaching.text
    assert len(dashboard.charts) >= 5
    assert "Weekly running distance: Distance (km) by Week" in dashboard.charts
    assert "Goal day" in dashboard.text
    assert "Run files with heart rate" in dashboard.text
    assert "Power" not in dashboard.text


def test_a_cyclist_gets_power_sections_and_no_running_ones(chat):
    import_sessions(chat.with_profile(**CYCLIST), ride(21, start=morning(2), power_w=240, every_s=5))
    _, coaching, dashboard = generated(chat)
    assert "Power curve: Best power (W) by Duration" in dashboard.charts
    assert "Running" not in dashboard.text
    assert "an FTP of about 228 W; yours is set to 200 W" in coaching.text


def test_names_stay_text_and_the_pages_load_nothing(chat):
    goal = {"type": "10k", "date": "2027-03-07", "name": MARKUP}
    chat.with_profile(name=MARKUP, goal=goal).add(run_on("2027-01-02", name=MARKUP))
    pages = generated(chat)
    assert f"Running: {MARKUP}" in pages[2].text
    for page in pages:
        assert not {tag for tag, _ in page.tags} & {"script", "img", "iframe"}
        links = {found[name] for _, found in page.tags for name in ("href", "src") if name in found}
        assert links == {"data:,", "index.html", "coaching_report.html", "performance_dashboard.html"}


def test_an_athlete_who_uses_miles_gets_miles(chat):
    chat.with_profile(units="imperial").add(*steady_weeks(minutes=40))
    index, coaching, dashboard = generated(chat)
    assert "140 mi of running" in index.text
    assert "24 s/mi faster than your easy range" in coaching.text
    assert not any(" km" in page.text or "/km" in page.text for page in (index, coaching, dashboard))


def test_easy_runs_that_are_too_fast_are_named_with_the_gap_and_the_remedy(chat):
    chat.with_profile().add(*steady_weeks(minutes=40))
    findings, steps = advice_of(chat)
    assert (
        "averaged 5:20/km, 15 s/km faster than your easy range of 5:35-6:16/km"
        in findings["Easy runs are too fast"]
    )
    assert steps[0] == "Slow your easy runs"
    assert len(set(steps)) == 3


def test_steady_easy_training_is_faulted_for_nothing(chat):
    chat.with_profile().add(*steady_weeks(rpe=3))
    findings = chat.cli("generate", "--json").json["advice"]["findings"]
    assert "You are consistent" in [finding["title"] for finding in findings]
    assert "act" not in {finding["tone"] for finding in findings}


def test_a_sudden_big_week_is_named_first(chat):
    chat.with_profile().add(*steady_weeks(), *(run_on(f"2027-01-0{day}", 120, 20) for day in (1, 2)))
    findings, steps = advice_of(chat)
    assert next(iter(findings)) == "Load has risen quickly"
    assert steps[0] == "Take two or three easy days"


def test_a_rider_who_mostly_runs_is_told_so(chat):
    chat.with_profile(**CYCLIST).add(*steady_weeks(), activity(morning(20), 150, "cycling"))
    assert (
        "Only 2 h 30 min of your 25 h was riding (10%)" in advice_of(chat)[0]["Your goal needs more riding"]
    )


def test_an_athlete_who_is_ill_is_sent_to_no_workout(chat):
    chat.with_profile().add(*steady_weeks())
    chat.send("I have a fever")
    steps = chat.cli("generate", "--json").json["advice"]["steps"]
    assert steps[0]["title"] == "Get well first"
    assert [step["adds_work"] for step in steps] == [False] * 3


def test_an_old_history_is_reported_up_to_its_end_and_says_so_on_every_page(chat):
    chat.with_profile().add(*steady_weeks(until=date(2025, 9, 21)))
    pages = generated(chat)
    assert all("newest activity is from 21 Sep 2025" in page.text for page in pages)
    assert "in 30 sessions" in pages[0].text


@pytest.mark.slow
@pytest.mark.parametrize(
    "activities",
    [
        [],
        [activity(morning(0), 30, "yoga")],
        [activity(morning(3), 0)],
        [run_on("2001-01-01"), run_on("2031-01-01")],
    ],
)
def test_next_to_no_history_still_gives_three_pages_and_three_things_to_do(chat, activities):
    chat.with_profile(age=None, max_hr=None, weight_kg=None, recent_race=None).add(*activities)
    index, _, dashboard = generated(chat)
    assert sum(tag == "li" and found.get("class") == "card" for tag, found in index.tags) == 3
    assert "would fill this" in dashboard.text


def test_the_active_plan_is_shown_and_not_replaced(chat):
    plan = chat.with_profile().call(new_plan)
    chat.wait(days=9)
    assert "Week 2 · now" in generated(chat)[1].text
    assert chat.athlete.transact(current_plan).id == plan.id


def test_the_projection_counts_other_sports_and_ends_on_the_morning_of_the_race(chat):
    chat.with_profile(other_sports=[{"sport": "climbing", "days": ["wednesday"]}])
    loads = {
        day["date"]: day["load"] for day in chat.cli("generate", "--json").json["planning"]["projection"]
    }
    assert loads["2027-01-06"] > 40
    assert (max(loads), loads["2027-04-11"]) == ("2027-04-11", 0)


def test_report_in_chat_sends_the_three_pages_as_one_file(chat):
    chat.with_profile().add(*steady_weeks())
    assert "Three things to do next" in chat.send("/report 3 months")
    [file] = chat.replies[-1].attachments
    page = Page(file.content.decode())
    assert file.name == "coachline-report-2027-01-04.html"
    assert all(
        words in page.text for words in ("5 Oct 2026 to 4 Jan 2027", "Your training plan", "Weekly load")
    )
    anchors = {found["href"][1:] for tag, found in page.tags if tag == "a"}
    assert anchors == {found["id"] for _, found in page.tags if "id" in found}


@pytest.mark.parametrize("words", ["2 days", "2019", "10 years"])
def test_a_period_that_a_report_cannot_cover_is_refused(chat, words):
    assert "from two weeks to two years" in chat.with_profile().send(f"/report {words}")


def test_a_short_period_at_the_end_of_a_month_still_has_its_monthly_chart(chat):
    chat.with_profile().add(run_on("2027-01-05"), run_on("2027-01-28"))
    chat.go_to("2027-01-30T08:00:00+01:00")
    analysis = chat.cli("generate", "--json", "--skip-training-plan", "--period", "14 days").json["analysis"]
    assert [month["minutes"]["running"] > 0 for month in analysis["months"]] == [True]
