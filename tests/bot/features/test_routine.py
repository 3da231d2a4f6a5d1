"""Volume, long days, regulars, repeats, trips, paces and the treadmill, as an athlete asks for them."""

from datetime import date

import pytest
from mcp import Client

from bot.agent.messages import Call
from bot.agent.models import using_model
from bot.chat import pushes
from bot.mcp_server import server_for
from bot.sentences.commands import command_for
from coach.athlete.schedule import current_plan
from coach.records.calendar import weekday_of
from coach.records.profile import Regular
from tests.fakes.scripted import scripted

RIDER = {
    "primary_sport": "cycling",
    "ftp": 250,
    "current_weekly_run_km": None,
    "recent_race": None,
    "current_weekly_ride_hours": 6,
    "hours_per_week": 8,
    "constraints": {},
    "goal": {"type": "cycling_event", "date": "2027-04-11", "distance_km": 150},
}


def planned(chat, **profile):
    chat.with_profile(**profile).cli("plan", "new")
    return chat


def plan(chat):
    return chat.athlete.transact(current_plan)


def profile(chat):
    return chat.athlete.transact(lambda context: context.profile)


def work_of(week):
    return [(w.date.weekday(), w.title, w.duration_min) for w in week.workouts]


@pytest.mark.parametrize(
    ("text", "command"),
    [
        ("I'd like to build up to 40 miles a week", "/volume 40 miles"),
        ("the plan feels a bit too hard", "/volume less"),
        ("Saturday is my long ride day", "/profile long ride day saturday"),
        ("can I ride 4 to 5 times a week", "/profile rides 4-5"),
        ("the watts are too high", "/paces slower power"),
        ("give me distances instead of time", "/settings prescribe distance"),
        ("I ran 60k last week", None),
        ("long run on saturday", None),
        ("my easy pace is too slow", None),
        ("is parkrun every saturday ok?", None),
        ("club track every Tuesday is cancelled", None),
        ("track every tuesday was the best thing I ever did", None),
    ],
)
def test_sentences(text, command):
    assert command_for(text) == command


def test_three_sentences_reshape_the_plan_and_undo_takes_each_back(chat):
    first = plan(planned(chat))
    for text in ("I want to run 55k a week", "long runs on Saturdays", "club track every Tuesday"):
        assert chat.send(text).startswith("Plan changed.")

    limits, weeks = profile(chat).constraints, plan(chat).weeks
    assert (limits.peak_weekly_run_km, limits.long_run_day) == (55, "saturday")
    assert profile(chat).regulars == (Regular(name="Club track", day="tuesday", hard=True),)
    assert plan(chat).peak_run_km == pytest.approx(55, rel=0.05)
    assert {weekday_of(w.date) for w in plan(chat).workouts if w.kind == "long"} == {"saturday"}
    assert all(any(w.regular for w in week.workouts) for week in weeks)
    for _ in range(3):
        chat.send("/undo")
    assert plan(chat) == first


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("harriers wed 7pm 1h15", "Harriers Wed (1 h 15 min, easy)"),
        ("club track tuesday 50", "Club track Tue (50 min, hard)"),
        ("saturday group ride, about 3 hours, pretty hard", "Group ride Sat (3 h, hard)"),
        ("Tuesday track and parkrun easy", "Track Tue (1 h, hard); parkrun Sat (35 min, easy)"),
        ("club tue and thu", "Club run Tue (1 h, easy); Club run Thu (1 h, easy)"),
        ("swim club monday", "/profile other sports swimming"),
        ("club track", "On which day?"),
        ("club tuesday 900 min", "from 15 to 480 minutes"),
    ],
)
def test_reading_a_regular(chat, words, shown):
    assert shown in chat.with_profile().send(f"/profile regular {words}")


def test_a_regular_is_listed_moved_and_removed(chat):
    planned(chat).send("/profile regular club track tuesday 50 min hard")
    assert "Every week: Club track Thu (50 min, hard)" in chat.send("club track has moved to Thursday")
    assert "Regular sessions: Club track Thu (50 min, hard)\n" in chat.send("/profile regulars")
    chat.press("Remove Club track")
    assert not any(w.regular for w in plan(chat).workouts)


def test_a_regular_that_breaks_a_rule_is_left_to_the_athlete(chat):
    planned(chat, constraints={"rest_days": ["tuesday"]})
    assert "keep Tuesday free. (Rule 1)" in chat.send("club track every Tuesday")
    assert not profile(chat).regulars
    chat.press("Accept")
    assert (profile(chat).constraints.rest_days, len(profile(chat).regulars)) == ((), 1)

    assert "(Rule 3)" in chat.send("/profile regular hills wednesday")
    chat.press("Accept")
    assert [each.hard for each in profile(chat).regulars] == [True, False]


def test_a_group_ride_gives_a_runner_no_other_rides(chat):
    planned(chat, hours_per_week=7).send("/profile regular group ride saturday 2h")
    assert {weekday_of(w.date) for w in plan(chat).workouts if w.sport == "cycling"} == {"saturday"}
    chat.send("/profile rides 2")
    assert sum(w.sport == "cycling" for w in plan(chat).weeks[1].workouts) == 2


def test_a_regular_survives_new_paces_a_new_plan_and_a_week_that_was_missed(chat):
    planned(chat).send("club track every Tuesday")
    chat.send("paces are too fast")
    chat.cli("plan", "new")
    chat.send("/log run 60 min")
    chat.go_to("2027-01-10T19:00+01:00")
    assert "10% less" in chat.run(pushes.week_review)
    chat.press("Accept")
    (club,) = plan(chat).workouts_on(date(2027, 1, 12))
    assert (club.title, club.duration_min, club.hard) == ("Club track", 60, True)


def test_a_volume_out_of_reach_offers_the_nearest(chat):
    before = plan(planned(chat))
    assert "not 120 km" in chat.send("/volume 120k")
    assert plan(chat) == before
    nearest_km = int(chat.labels[0].split()[2])
    chat.press("Up to")
    assert plan(chat).peak_run_km == pytest.approx(nearest_km, rel=0.06)


def test_hours_are_built_up_to_and_not_only_allowed(chat):
    planned(chat, **RIDER).send("/volume 10h")
    training = ([w for w in week.workouts if w.kind != "race"] for week in plan(chat).weeks)
    assert profile(chat).hours_per_week == 10
    assert 570 <= max(sum(w.duration_min for w in week) for week in training) <= 600


def test_too_easy_raises_the_peak_and_too_hard_also_lightens_next_week(chat):
    before = plan(planned(chat))
    chat.send("too easy")
    assert plan(chat).peak_run_km > 1.05 * before.peak_run_km
    chat.press("Undo")
    chat.send("too hard")
    was, now = (sum(w.duration_min for w in each.weeks[1].workouts) for each in (before, plan(chat)))
    assert now <= 0.92 * was
    assert plan(chat).peak_run_km < 0.92 * before.peak_run_km


def test_repeating_a_week_and_the_warning_when_the_next_is_for_recovery(chat):
    planned(chat).send("/repeat")
    assert work_of(plan(chat).weeks[1]) == work_of(plan(chat).weeks[0])
    chat.press("Undo")

    recovery = next(n for n, week in enumerate(plan(chat).weeks) if week.recovery)
    for week in plan(chat).weeks[:recovery]:
        for workout in week.workouts:
            chat.go_to(f"{workout.date}T19:00+01:00")
            chat.send(f"/log run {workout.duration_min:.0f} min rpe 3")
    assert "(Rule 7)" in chat.send("/repeat")
    assert chat.press("Repeat it, cut to fit").startswith("Plan changed.")


def test_away_but_training(chat):
    planned(chat).send("club track every Tuesday")
    chat.send("/away 11 jan to 17 jan easy only 40 min")
    chat.send("long runs on Fridays")
    week = plan(chat).weeks[1].workouts
    assert len(week) >= 3
    assert not any(w.hard or w.regular or w.duration_min > 40 for w in week)
    assert not profile(chat).constraints.away
    chat.send("/away off")
    assert any(w.regular for w in plan(chat).weeks[1].workouts)


def test_skipping_a_regular_once(chat):
    planned(chat).send("club track every Tuesday")
    assert "Tue 5 Jan: Club track, 1 h → rest" in chat.send("no club this week")
    assert profile(chat).regulars


def test_a_rider_with_no_bike_is_simply_away(chat):
    planned(chat, **RIDER).send("/away thursday to sunday no bike")
    assert profile(chat).constraints.is_away(date(2027, 1, 9))


def test_paces_move_a_step_and_a_leap_takes_a_second_tap(chat):
    assert "VDOT: 43.0 → 42.0" in planned(chat).send("paces are too fast")
    assert "Test me instead" in chat.labels
    chat.wait(days=1)
    replies = [chat.send("/paces faster") for _ in range(4)]
    assert replies[0].startswith("Plan changed.")
    assert "A test would settle it." in replies[-1]


@pytest.mark.parametrize(("units", "unit"), [("metric", "km"), ("imperial", "mi")])
def test_runs_by_distance_leave_the_stored_plan_alone(chat, units, unit):
    before = plan(planned(chat, units=units))
    chat.send("/settings prescribe distance")
    assert f" {unit} · about " in chat.send("/today tuesday")
    assert chat.send("/week").splitlines()[3].endswith(f" {unit}")
    assert chat.send("/skip tuesday").startswith("Plan changed.")
    chat.press("Undo")
    chat.send("/settings prescribe time")
    assert plan(chat) == before


def test_the_treadmill_card_gives_belt_speeds(chat):
    # Easy pace is 5:35-6:16/km.
    assert "• Easy: 9.6-10.7 km/h" in planned(chat).send("treadmill")


def test_a_profile_file_takes_the_fields(chat, tmp_path):
    path = tmp_path / "me.yaml"
    path.write_text(
        "prescribe_by: Distance\n"
        "regulars: [{name: Club, sport: run, day: Tue, duration_min: 1h15, hard: yes}]\n"
        "constraints: {long_run_day: Sat, long_ride_day: sunday, peak_weekly_run_km: 40 miles,\n"
        "  min_ride_days_per_week: 1, max_ride_days_per_week: 2}\n"
    )
    assert chat.cli("profile", "load", path).code == 0
    loaded = profile(chat)
    assert loaded.regulars == (Regular(name="Club", day="tuesday", duration_min=75, hard=True),)
    assert (loaded.prescribe_by, loaded.constraints.long_run_day) == ("distance", "saturday")
    assert loaded.constraints.peak_weekly_run_km == pytest.approx(64.4, abs=0.1)


TOOLS = [
    ("shape_week", {"part": "regulars", "value": "parkrun"}),
    ("shape_week", {"part": "volume", "value": "less"}),
    ("repeat_week", {}),
    ("train_away", {"first": "2027-01-11", "last": "2027-01-17", "easy_only": True}),
    ("adjust_paces", {"want": "slower"}),
]


@pytest.mark.parametrize(("tool", "arguments"), TOOLS)
def test_a_models_change_waits_for_a_tap(chat, tool, arguments):
    before = plan(planned(chat))
    with using_model(scripted(Call(tool, arguments), "Here is a proposal.")):
        chat.send("Could you sort that out for me, like we discussed?")
    assert plan(chat) == before
    chat.press("Accept")
    assert plan(chat) != before


async def test_so_does_one_over_mcp(chat):
    before = plan(planned(chat))
    async with Client(server_for(chat.athlete, chat.settings)) as client:
        result = await client.call_tool("shape_week", {"part": "long_run_day", "value": "Saturday"})
    assert "Long run day: Saturday" in result.content[0].text
    assert plan(chat) == before
