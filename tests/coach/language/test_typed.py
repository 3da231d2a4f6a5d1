from contextlib import suppress
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach.language import vocabulary
from coach.records.base import CoachError

MONDAY = date(2027, 1, 4)


def value(found):
    return found and found.value


@pytest.mark.parametrize(
    ("text", "km"),
    [
        ("ran 8k in 45 min", 8), ("12,5 km", 12.5), ("5 miles", 8.047), ("1,500m", 1.5),
        ("42,195 km", 42.195), ("half 1h45", 21.0975), ("Half-Marathon", 21.0975), ("1/2 marathon", 21.0975),
        ("a marathon", 42.195), ("ten miles", 16.093), ("45m easy", None), ("half an hour", None),
        ("70kg", None), ("30 km/h", None), ("an hour and a half", None), ("4:30/km", None),
    ],
)  # fmt: skip
def test_distances_are_read_in_kilometres(text, km):
    assert value(vocabulary.find_distance(text)) == pytest.approx(km, abs=0.001)


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("8k 45min easy", 45), ("1h30", 90), ("1 h 35 min", 95), ("1.5 hours", 90), ("45m", 45),
        ("47:30", 47.5), ("1:42:00", 102), ("1:30", 90), ("half an hour", 30), ("an hour and a half", 90),
        ("2h 40km", 120), ("two and a half hours", 150), ("1 hour and 10 minutes", 70), ("22m30s", 22.5),
        ("2h rpe 6", 120), ("400m", None), ("at 7:30pm", None), ("at 4:30/km", None), ("5 miles", None),
        ("90s", 1.5),
    ],
)  # fmt: skip
def test_durations_are_read_and_paces_and_clock_times_are_not(text, minutes):
    assert value(vocabulary.find_duration(text)) == (minutes and minutes * 60)


@pytest.mark.parametrize(
    ("text", "km", "seconds"),
    [("1:45", 21.1, 6300), ("5:30", 1.6, 330), ("sub 4", 42.2, 14400), ("sub 50", 10, 3000),
     ("3.30", 42.2, 12600), ("24.30", 5, 1470), ("1:05", 10, 3900), ("95", 21.1, 5700)],
)  # fmt: skip
def test_the_distance_settles_whether_a_race_time_is_hours_or_minutes(text, km, seconds):
    assert vocabulary.find_race_time(text, km).value == seconds


@pytest.mark.parametrize(
    ("text", "kg"),
    [("70,5 kg", 70.5), ("155 lb", 70.3), ("11 st 2", 70.8), ("11st", 69.9), ("the 21st", None)],
)
def test_weights_are_read_in_kilograms(text, kg):
    assert value(vocabulary.find_weight(text)) == pytest.approx(kg, abs=0.06)


@pytest.mark.parametrize(
    ("text", "clock"),
    [("7", "07:00"), ("6.30 pm", "18:30"), ("12am", "00:00"), ("12:05 PM", "12:05"), ("19h30", "19:30"),
     ("0630", "06:30"), ("noon", "12:00"), ("8 in the evening", "20:00")],
)  # fmt: skip
def test_times_of_day_are_read(text, clock):
    assert f"{vocabulary.find_clock_time(text).value:%H:%M}" == clock


@pytest.mark.parametrize(
    ("text", "days"),
    [("Mon, weds & Fridays", "mon wed fri"), ("fri-mon", "mon fri sat sun"), ("weekends", "sat sun"),
     ("every day but tue and thu", "mon wed fri sat sun"), ("a sunny month", "")],
)  # fmt: skip
def test_weekdays_are_read_in_lists_and_ranges(text, days):
    assert [day[:3] for day in vocabulary.find_weekdays(text)] == days.split()


@pytest.mark.parametrize(
    ("text", "lean", "day"),
    [
        ("ran yesterday", "past", "2027-01-03"), ("tuesday", "past", "2026-12-29"),
        ("tue", "future", "2027-01-05"), ("last monday", "past", "2026-12-28"),
        ("friday next week", "future", "2027-01-15"), ("3 April", "past", "2026-04-03"),
        ("Sunday, Apr 11th", "future", "2027-04-11"), ("03.04.2026", "future", "2026-04-03"),
        ("25/12", "past", "2026-12-25"), ("4/25", "future", "2027-04-25"),
        ("12 weeks from now", "future", "2027-03-29"), ("three days ago", "past", "2027-01-01"),
        ("the 14th", "future", "2027-01-14"), ("29 feb", "future", "2028-02-29"),
        ("2027-04-11", "past", "2027-04-11"), ("sub 50 April 11", "future", "2027-04-11"),
        ("11 April 1:45", "future", "2027-04-11"), ("12.5 km rpe 6/10", "past", None),
        ("I may run 5k", "future", None),
    ],
)  # fmt: skip
def test_dates_lean_the_way_they_are_asked_to(text, lean, day):
    assert value(vocabulary.find_date(text, MONDAY, lean)) == (day and date.fromisoformat(day))


def test_a_date_with_two_readings_is_asked_about():
    with pytest.raises(vocabulary.AmbiguousDateError, match="3 April or 4 March"):
        vocabulary.find_date("on 03/04", MONDAY, "future")


def test_a_day_that_does_not_exist_is_named():
    with pytest.raises(CoachError, match="no 31 April"):
        vocabulary.find_date("31 April", MONDAY, "future")


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("10-14 Feb", "02-10", "02-14"), ("Feb 10-14", "02-10", "02-14"),
        ("28 feb - 3 mar", "02-28", "03-03"), ("from Feb 28 to March 3", "02-28", "03-03"),
        ("fri to mon", "01-08", "01-11"), ("wed-fri", "01-06", "01-08"), ("until sunday", "01-04", "01-10"),
        ("next week", "01-11", "01-17"), ("this weekend", "01-09", "01-10"),
        ("5 days from tomorrow", "01-05", "01-09"), ("for a week", "01-04", "01-10"),
        ("friday", "01-08", "01-08"), ("2027-02-10 to 2027-02-14", "02-10", "02-14"),
        ("2 jan to 10 jan", "01-02", "01-10"), ("2027-02-10", "02-10", "02-10"),
        ("2027-02-10..2027-02-14", "02-10", "02-14"), ("tomorrow until 20 jan", "01-05", "01-20"),
        ("13/2-15/2", "02-13", "02-15"),
    ],
)  # fmt: skip
def test_spans_of_days_include_both_ends(text, first, last):
    span = vocabulary.find_date_range(text, MONDAY).value
    assert (str(span.first), str(span.last)) == (f"2027-{first}", f"2027-{last}")


PIECES = (
    "0 3 31 99 2027 999999 - / . : , to in for k m h st feb may mon next week days ago half the th ſun FİVE ٣"
)


@settings(max_examples=300)
@given(st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "]), max_size=9).map("".join))
def test_any_text_gives_a_value_inside_it_or_a_clear_refusal(text):
    found = [
        vocabulary.find_distance(text),
        vocabulary.find_race_time(text, 10),
        vocabulary.find_weight(text),
    ]
    found += [vocabulary.find_clock_time(text), *vocabulary.find_weekday_lists(text)]
    with suppress(CoachError):
        found += [vocabulary.find_date(text, MONDAY, "past"), vocabulary.find_date_range(text, MONDAY)]
    assert all(0 <= part.start < part.end <= len(text) for part in found if part)
