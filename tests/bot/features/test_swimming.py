"""A swimmer's profile, paces and cards."""

from datetime import UTC, datetime

import pytest

from coach.athlete.schedule import require_plan
from coach.outputs.fit_workout import fit_workout
from coach.records.workout import Repeat
from tests.builders.fit import Writer, stamp
from tests.coach.outputs.test_workout_files import by_garmin_sdk

SWUM_AT = datetime(2027, 1, 4, 6, tzinfo=UTC)


def profile_of(chat):
    return chat.athlete.transact(lambda context: context.profile)


@pytest.mark.parametrize(
    ("words", "css"),
    [
        ("css 1:55", 115),
        ("css 1:55/100m", 115),
        ("css 1.55 per 100", 115),
        ("css 1:40/100 yd", 109.4),
        ("css 95", 95),
        ("css 400 in 6:40, 200 in 3:00", 110),
        ("css 200m 3:00 and 400m 6:40", 110),
        ("swim test 6:40 3:00", 110),
        ("css 400 yd in 6:40, 200 yd in 3 min", 120.3),
    ],
)
def test_css_is_given_as_a_pace_or_as_its_test(chat, words, css):
    chat.with_profile().send(f"/profile {words}")

    assert profile_of(chat).css == css


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("400 in 6:00, 200 in 3:20", "slower pace than your 400"),
        ("400 in 6:40", "both times"),
        ("0:20", "from 0:55 to 4:30"),
        ("5:00/km", "per 100"),
    ],
)
def test_a_css_that_cannot_be_right_is_refused_with_the_cause(chat, words, cause):
    assert cause in chat.with_profile().send(f"/profile css {words}")
    assert profile_of(chat).css is None


def test_the_pool_sets_the_unit_of_a_swimmers_pace(chat):
    chat.with_profile()

    assert "Pool: 25 yd" in chat.send("/profile pool 25 yards")
    assert "CSS: 1:40/100 yd" in chat.send("/profile css 1:40")
    chat.send("/profile pool 50")
    chat.send("/profile weekly swimming 2 x 40 min")
    chat.send("/profile swim days tue and fri")

    card = chat.send("/profile")
    for line in ("CSS: 1:49/100 m", "Pool: 50 m", "Weekly swimming: 1 h 20 min", "Swim days: Tue, Fri"):
        assert line in card


@pytest.mark.parametrize(
    ("css", "pool", "stored"),
    [('"1:55"', "25", (115, 25)), ("1:55", "25 yd", (115, 22.86)), ("1:40/100yd", "33", (109.4, 33.33))],
)
def test_a_profile_file_gives_the_swimming_fields(chat, tmp_path, css, pool, stored):
    file = tmp_path / "me.yaml"
    file.write_text(
        f"age: 30\ncss: {css}\npool_length_m: {pool}\ncurrent_weekly_swim_min: 1h10\n"
        "constraints: {swim_days: [Tue, friday]}\n"
    )

    assert chat.cli("profile", "load", file).code == 0

    profile = profile_of(chat)
    assert (profile.css, profile.pool_length_m) == stored
    assert (profile.current_weekly_swim_min, profile.constraints.swim_days) == (70, ("tuesday", "friday"))


@pytest.mark.parametrize(
    "words",
    [
        "400 in 6:40, 200 in 3:00",
        "Did the swim test: 400m in 6:40 and 200m in 3:00",
        "css test: 200 was 3:00, 400 was 6:40",
        "6:40 for the 400 and 3:00 for the 200",
        "my css is 1:50/100m",
    ],
)
def test_the_result_of_the_test_sets_css_and_the_zones(chat, words):
    assert "CSS: 1:50/100 m" in chat.with_profile().send(words)

    zones = chat.send("/zones")
    for line in ("Recovery: 2:05-2:10", "Aerobic: 1:58-2:02", "Tempo: 1:53-1:56", "Fast: 1:45-1:47/100 m"):
        assert line in zones


def test_a_logged_swim_has_its_pace_everywhere_and_a_load_from_it(chat):
    receipt = chat.with_profile(css=110).send("/log swim 2000m 40 min")

    for card in (receipt, *map(chat.send, ("/today", "/week", "/last")), chat.cli("activities").out):
        assert "2:00/100 m" in card
    assert f"Load {100 * 40 / 60 * (110 / 120) ** 3:.0f}, from pace" in chat.send("/last")


def pool_file(*swims):
    """A FIT file of swims in a 25 m pool, each given as its metres, its seconds and the rest after it."""
    writer, start = Writer().add(0, {0: ("B", 4), 1: ("H", 255)}), stamp(SWUM_AT)
    clock = 0
    for metres, seconds, rest_s in swims:
        for _ in range(metres // 25):
            each_ms = ("I", 1000 * seconds * 25 / metres)
            writer.add(101, {2: ("I", start + clock), 3: each_ms, 4: each_ms, 12: ("B", 1)})
            clock += seconds * 25 / metres
        writer.add(101, {2: ("I", start + clock), 3: ("I", 1000 * rest_s), 12: ("B", 0)})
        clock += rest_s
    whole_ms, metres = ("I", 1000 * clock), sum(each[0] for each in swims)
    totals = {2: ("I", start), 5: ("B", 5), 7: whole_ms, 8: whole_ms, 9: ("I", 100 * metres)}
    return writer.add(18, totals | {253: ("I", start + clock)}).content()


def with_swim_today(chat, words, **profile):
    chat.with_profile(constraints={"doubles": True}, **profile).cli("plan", "new")
    return chat.send(f"/add today {words}")


def swim_of(chat):
    return next(each for each in chat.athlete.transact(require_plan).workouts if each.sport == "swimming")


def test_a_recorded_swim_is_judged_repeat_by_repeat_without_its_rests(chat):
    with_swim_today(chat, "swim 200 easy, 4x100 threshold 20s rest, 2x100 easy 20s rest", css=110)
    repeats = [(100, seconds, 20) for seconds in (104, 110, 111, 117, 125, 125)]

    review = chat.upload("swim.fit", pool_file((200, 268, 30), *repeats))

    assert "800 m · 2:00/100 m without rests" in review
    assert chat.cli("activities", "--json").json[0]["load"] == round(100 * 960 / 3600 * (110 / 120) ** 3, 1)
    assert "1. 1:44/100 m, fast for 1:50/100 m" in review
    assert "2 of 4 efforts on target. You started too hard and faded" in review
    assert swim_of(chat).status == "completed"


def test_a_recorded_test_offers_its_result(chat):
    with_swim_today(chat, "swim test")

    review = chat.upload(
        "swim.fit", pool_file((400, 520, 60), (400, 400, 300), (200, 180, 60), (200, 260, 5))
    )

    assert "I found 400 m in 6:40, 200 m in 3:00" in review
    chat.press("Set my CSS to 1:50/100 m")
    assert profile_of(chat).css == 110


def test_a_swim_is_added_eased_and_moved_within_the_days_with_a_pool(chat):
    assert "at threshold, 1:50/100 m" in with_swim_today(chat, "threshold swim 40 min", css=110)
    chat.send("/profile swim days mon and wed")
    chat.send("/today")

    chat.press(next(label for label in chat.labels if label in ("Easier", "Easier swim")))
    assert (swim_of(chat).title, swim_of(chat).duration_min) == ("Aerobic swim", 30)
    assert "not one of your swim days" in chat.send("/move swim monday to tuesday")
    chat.send("/move swim monday to wednesday")
    assert swim_of(chat).date.weekday() == 2


def test_a_set_on_a_send_off_keeps_it_under_a_new_css_and_on_the_watch(chat):
    assert "10 x 100 m steady, 1:53-1:56/100 m, on 2:00" in with_swim_today(chat, "10x100 on 2:00", css=110)

    chat.send("/profile css 1:40")

    main = next(part for part in swim_of(chat).steps if isinstance(part, Repeat))
    assert [step.duration_s for step in main.steps] == [104, 16]
    rest = by_garmin_sdk(fit_workout(swim_of(chat), "pace", SWUM_AT))[3]
    assert (rest["duration_type"], rest["duration_time"]) == ("repetition_time", 120)


@pytest.mark.parametrize(("words", "metres"), [("swim 1500m", 1500), ("swim 2000", 2000), ("swim 1k", 1000)])
def test_a_swim_can_be_asked_for_by_distance(chat, words, metres):
    with_swim_today(chat, words, css=110)

    assert swim_of(chat).distance_km == metres / 1000


def test_a_first_test_keeps_the_time_of_one_swim_and_the_distance_of_another(chat):
    with_swim_today(chat, "swim 40 min")
    chat.send("/add wednesday swim 1000m")

    chat.send("400 in 6:40, 200 in 3:00")

    by_time, by_distance = (e for e in chat.athlete.transact(require_plan).workouts if e.sport == "swimming")
    assert (by_time.duration_min, by_distance.distance_km) == (40, 1)
    assert by_time.distance_km > 1.5


def test_a_swim_is_made_harder_saved_and_used_again(chat):
    with_swim_today(chat, "swim 200 easy, 8x100 yd css 15s rest, 100 easy", css=110)

    assert "9 x 100 yd at threshold" in chat.send("/harder today")
    chat.send("/saved today as Masters")
    assert "In a 25 yd pool:\n200 yd easy" in chat.send("/add wednesday Masters")
