import io
import random
from datetime import date, timedelta
from xml.etree import ElementTree

import fitparse
import numpy as np
import pytest

from coach.athlete.schedule import schedule_of, stored_plan
from coach.ops.change_plan import change_plan
from coach.outputs.intervals_text import Wording, intervals_text
from coach.records.change import RefusedChangeError
from coach.records.recording import Streams
from coach.records.step_text import steps_text
from coach.records.workout import revision_of
from coach.training.review import review
from tests.athletes import done
from tests.bot.agent.scenes import change, talk

CLUB = "2k easy, 6x1k @ 4:10 w/ 90s jog, 2k easy"
SET = "6 x 1 km at 4:10/km, 90 s jog between"
TUESDAY = date(2027, 1, 5)
RIDER = {
    "primary_sport": "cycling",
    "sports": ["cycling"],
    "ftp": 250,
    "goal": {"type": "general_fitness"},
    "constraints": {},
    "current_weekly_run_km": None,
    "current_longest_run_min": None,
    "recent_race": None,
}


@pytest.fixture
def runner(chat):
    chat.with_profile().send("/plan new")
    return chat


@pytest.fixture
def rider(chat):
    chat.with_profile(**RIDER).send("/plan new")
    return chat


def plan(chat):
    return chat.athlete.transact(stored_plan)


def on(chat, day=TUESDAY):
    (workout,) = plan(chat).workouts_on(day)
    return workout


def insist(chat, text):
    said = chat.send(text)
    return chat.press("Do it anyway") if "Do it anyway" in chat.labels else said


def test_a_written_workout_is_shown_stored_and_undone(runner):
    before = plan(runner)
    assert SET in runner.send(f"/change tuesday {CLUB}")
    assert on(runner).own and SET in runner.send("/tomorrow")
    assert "7 x 1 km at 4:10/km" in insist(runner, "/harder tuesday")
    runner.send("/undo")
    runner.send("/undo")
    assert plan(runner) == before


def test_a_workout_that_cannot_be_read_changes_nothing(runner):
    before = plan(runner)
    assert 'could not read "banana pace"' in runner.send("/change tuesday 6x1k at banana pace")
    assert plan(runner) == before


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("make tuesday 10k", "10 km easy"),
        ("can I add a 25 min run on friday?", "Fri 8 Jan: add Easy run, 25 min"),
        ("my club is doing 8x400 with 60s rest tomorrow", "8 x 400 m"),
        ("can i add a run", "On which day?"),
        ("make tomorrow harder", "Tue 5 Jan: Easy run"),
        ("give me a 25 min workout", "Nothing changes until you choose"),
    ],
)
def test_plain_sentences(runner, text, expected):
    assert expected in runner.send(text)


def test_the_cards_buttons_ask_and_take_a_typed_answer(runner):
    runner.send("/tomorrow")
    runner.press("Change")
    assert SET in runner.send(CLUB)
    runner.send("/today")
    runner.press("Add a workout")
    assert "Mon 4 Jan: add Easy run, 20 min" in runner.send("20 min")


def test_a_broken_rule_is_named_with_the_nearest_fit_and_the_choice_is_the_athletes(runner):
    sunday, before = date(2027, 1, 10), plan(runner)
    assert "(Rule 6)" in runner.send("/change sunday 2h") and plan(runner) == before
    runner.press("Make it")
    assert before.workouts_on(sunday)[0].duration_min < on(runner, sunday).duration_min <= 85
    assert "has changed since" in runner.press("Do it anyway")
    assert "despite my warning" in insist(runner, "/change sunday 2h")
    assert on(runner, sunday).duration_min == 120


def test_a_pace_out_of_reach_is_questioned(runner):
    assert "could not hold that target" in runner.send("/change tuesday 5x1k @ 3:00, 2 min jog")


def test_nothing_is_written_onto_a_day_of_forced_rest(runner):
    runner.wait(days=1)
    runner.send("I have a fever")
    before = plan(runner)
    assert "must stay free" in runner.send(f"/change today {CLUB}")
    assert plan(runner) == before


def test_a_models_proposal_shows_the_steps_that_accepting_it_stores(runner):
    call = change({"action": "replace", "date": str(TUESDAY), "steps": CLUB})
    assert SET in talk(runner, f"Coach has set us this for Tuesday, ok? {CLUB}", call, "I suggest this.")
    assert not on(runner).own
    runner.press("Accept")
    assert SET in runner.send("/tomorrow")


def test_low_readiness_limits_a_proposal_and_warns_the_athlete(runner):
    runner.wait(days=1)
    runner.send("/checkin 2 2 3")
    changes = [{"action": "replace", "date": TUESDAY, "steps": CLUB}]
    with pytest.raises(RefusedChangeError, match="Readiness 48"):
        runner.call(change_plan, actor="model", changes=changes, reason="Club night.")
    assert "readiness" in runner.send(f"/change today {CLUB}").lower() and "Do it anyway" in runner.labels


def test_a_jump_in_a_ride_breaks_rule_6(rider):
    day = next(each.date for each in plan(rider).workouts)
    assert "(Rule 6)" in rider.send(f"/change {day} 5h")
    assert "(Rule 6)" not in rider.send(f"/change {day} 90 min")


def test_saved_workouts_are_named_reused_deleted_and_restored(runner):
    assert SET in runner.send(f"/saved Club night: {CLUB}")
    assert "Club night · 58 min" in runner.send("/saved")
    assert f"Club night, 58 min\n2 km easy, 5:35-6:16/km\n{SET}" in runner.send("/change tuesday club night")
    runner.send("/saved delete club night")
    runner.press("Undo")
    assert SET in runner.send("/saved club night")


def test_a_workout_on_demand_fits_the_time(runner):
    runner.wait(days=1)
    runner.send("/saved 40 min")
    runner.press(runner.labels[1])
    assert on(runner).duration_min == 40 and on(runner).hard


def test_new_paces_move_a_race_pace_and_leave_a_written_one(runner):
    insist(runner, "/change tuesday 2k easy, 3x1k @ 4:10 w/ 90s jog, 3x400 @ 5k pace w/ 200 jog, 2k easy")
    before = on(runner)
    runner.with_profile(recent_race={"distance_km": 10, "time_s": 44 * 60, "date": "2026-12-20"})
    (fixed, relative), (new_fixed, new_relative) = (
        [part.steps[0] for part in w.steps[1:3]] for w in (before, on(runner))
    )
    assert new_fixed.pace_s_per_km == fixed.pace_s_per_km
    assert new_relative.pace_s_per_km.high < relative.pace_s_per_km.low


def test_own_steps_reach_the_watch_and_intervals_icu(runner):
    runner.send(f"/change tuesday {CLUB}")
    runner.send("/workout tuesday")
    content = runner.replies[-1].attachments[0].content
    steps = [each.get_values() for each in fitparse.FitFile(io.BytesIO(content)).get_messages("workout_step")]
    assert [each.get("duration_distance") for each in steps] == [2000, 1000, None, None, 2000]
    assert steps[1]["custom_target_speed_low"] < 4 < steps[1]["custom_target_speed_high"]
    assert steps[3]["repeat_steps"] == 6
    assert "6x\n- Repetition 1km 4:14/km-4:06/km Pace\n- Jog 1m30s" in intervals_text(
        on(runner), Wording("pace")
    )


def test_own_steps_reach_a_trainer(rider):
    day = next(each.date for each in plan(rider).workouts)
    insist(rider, f"/change {day} 3x12 min @ 90% with 5 min @ 50%")
    rider.send(f"/workout {day} zwo")
    block = ElementTree.fromstring(rider.replies[-1].attachments[0].content).find("workout/IntervalsT").attrib
    assert block == {
        "Repeat": "3",
        "OnDuration": "720",
        "OffDuration": "300",
        "OnPower": "0.900",
        "OffPower": "0.500",
    }


def test_own_repeats_are_reviewed_one_by_one(runner):
    runner.send("/change tuesday 2k easy, 3x1k @ 4:10 w/ 90s walk, 4x20s all out, 2k easy")
    pieces = [(700, 350), (250, 250), (90, 700), (235, 235), (90, 700), (265, 265), (90, 700), (1300, 350)]
    speed = np.concatenate([np.full(seconds, 1000 / pace) for seconds, pace in pieces])
    streams = Streams(time_s=np.arange(len(speed), dtype=float), speed_ms=speed, distance_m=np.cumsum(speed))
    found = review(done(TUESDAY, 50, hard=True), on(runner), streams)
    assert [each.verdict for each in found.repeats] == ["on_target", "too_hard", "too_easy"]
    assert found.repeats_planned == 3


WISHES = (
    "10k", "35 min", "2h", "easy 40 min", "hills", "ride 1h", CLUB, "4x8 min threshold",
    "8 x 60s hills, jog down", "3x12 min @ 90% ftp with 5 min easy",
    "2x(4x400 @ 5k pace, 45s rest) 3 min between sets", "14k with last 4k at MP",
)  # fmt: skip


def own_of(chat):
    return {each.id: revision_of(each) for each in plan(chat).workouts if each.own and each.is_open}


def change_at_random(chat, rng, today):
    day = today + timedelta(days=rng.randrange(14))
    command = rng.choice(
        [f"/add {day} {rng.choice(WISHES)}", f"/change {day} {rng.choice(WISHES)}", f"/harder {day}"]
    )
    before, said = plan(chat), chat.send(command)
    if "Do it anyway" in chat.labels:
        assert plan(chat) == before
        chat.press(rng.choice(chat.labels))
    if "Undo" not in chat.labels:
        assert plan(chat) == before
        return None
    shown = chat.athlete.transact(
        lambda context: [
            steps_text(each, context.profile)
            for each in schedule_of(context).written.workouts
            if each.own and each.is_open and each not in before.workouts
        ]
    )
    assert shown and all(each in said for each in shown), (command, said)
    return before


@pytest.mark.parametrize("seed", [0, *(pytest.param(each, marks=pytest.mark.slow) for each in range(1, 4))])
def test_any_changes_store_what_was_shown_undo_exactly_and_survive(chat, seed):
    rng, today = random.Random(seed), date(2027, 1, 4)
    chat.with_profile(**(RIDER if seed % 3 == 2 else {})).send("/plan new")
    earlier = [before for _ in range(8) if (before := change_at_random(chat, rng, today))]
    for _ in range(rng.randint(1, len(earlier) - 1)):
        insist(chat, "/undo")
        assert plan(chat) == earlier.pop()
    insist(chat, f"/change {today + timedelta(days=8)} {CLUB}")
    own = own_of(chat)
    chat.send(rng.choice(["/profile ftp 280", "/profile recent race 10k 44:00"]))
    assert own_of(chat) == own
    chat.send("/plan new")
    chat.press("Replace it")
    assert plan(chat).id != earlier[0].id and own_of(chat) == own
    chat.wait(days=6)
    refined = plan(chat)
    chat.send("/nextweek")
    chat.press(next(each for each in chat.labels if each in ("Accept", "Only next week")))
    assert plan(chat) != refined and own_of(chat) == own


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("/change tuesday to wednesday", "Tue 5 Jan → Wed 6 Jan"),
        ("/change tuesday rest", "→ rest"),
        ("/change tuesday longer", "What shall it be?"),
        ("add 6 strides to tuesday's run", "/km\n6 x 20 s strides"),
    ],
)
def test_words_that_mean_another_change_lead_there(runner, text, expected):
    assert expected in runner.send(text)


def test_a_new_runner_who_adds_a_run_gets_their_own_run_walk(chat):
    chat.with_profile(current_weekly_run_km=0, current_longest_run_min=0, recent_race=None).send("/plan new")
    assert "1 min run, slow enough to talk" in chat.send("/add friday 15 min")


def test_the_days_workout_is_not_offered_in_place_of_itself(runner):
    runner.go_to("2027-01-05T08:00:00+01:00")
    minutes = round(plan(runner).workouts_on(TUESDAY)[0].duration_min)
    offers = [
        line[11:].split(" → ") for line in runner.send(f"/saved {minutes} min").splitlines() if "→" in line
    ]

    assert offers and all(old != new for old, new in offers)


@pytest.mark.parametrize(
    ("words", "metres", "seconds", "speed"),
    [
        ("ride 50k in 2 hours", 50_000, 7200, "25.0"),
        ("30 km in 1:15", 30_000, 4500, "24.0"),
        ("15 miles at 15 mph", 24_140, 3600, "24.1"),
    ],
)
def test_a_ride_of_a_distance_in_a_time_is_one_piece(rider, words, metres, seconds, speed):
    day = next(each.date for each in plan(rider).workouts if each.kind == "long")
    assert f"about {speed} km/h" in rider.send(f"/change {day} {words}")
    if "Do it anyway" in rider.labels:
        rider.press("Do it anyway")

    (step,) = plan(rider).workouts_on(day)[0].steps
    assert (step.distance_m, step.duration_s) == (metres, seconds)


def test_a_distance_in_a_time_gives_a_run_its_pace_and_must_be_possible(runner):
    assert "10 km at 6:00/km" in runner.send("/change tuesday 10k in an hour")
    assert "out of range" in runner.send("/add saturday ride 50k in 20 min")


@pytest.mark.parametrize("days", ["tuesday and sunday", "tuesday, friday and sunday"])
def test_one_undo_restores_all_the_days_skipped_together(chat, days):
    chat.with_profile(other_sports=[{"sport": "climbing", "days": ["friday"], "duration_min": 60}])
    chat.send("/plan new")
    before = chat.send("/week")

    assert chat.send(f"/skip {days}").count("→") == len(days.split()) - 1
    assert chat.labels.count("Undo") == 1
    chat.press("Undo")
    assert chat.send("/week") == before
