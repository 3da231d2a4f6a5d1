from datetime import timedelta

import pytest

from tests.builders.fit import START, Session, fit_file, one_after_another, ride, run
from tests.builders.xml import gpx_file, tcx_file
from tests.chat import activity

EASY_MS = 3.0


def repeats(count, work_s, work_ms, rest_s=90, *, lapped=True, **changes):
    """A run with 15 min easy before its repeats and 10 min after."""
    laps = (900, *(work_s, rest_s) * count, 600)

    def is_work(second):
        return 900 <= second < sum(laps) - 600 and (second - 900) % (work_s + rest_s) < work_s

    def speed(second):
        return work_ms if is_work(second) else 2.2 if 900 <= second < sum(laps) - 600 else EASY_MS

    def hr(second):
        return 170 if is_work(second) else 138

    return run(sum(laps) / 60, **{"speed_ms": speed, "hr": hr, "laps": laps if lapped else ()} | changes)


def sent(chat, *sessions, as_file=fit_file, **profile):
    chat.with_profile(**profile)
    for session in sessions:
        chat.upload("activity", as_file(session))
    return chat


@pytest.mark.parametrize("as_file", [fit_file, tcx_file, gpx_file])
def test_each_kilometre_has_its_time_and_a_pause_is_in_none(chat, as_file):
    faster = run(25, speed_ms=lambda second: 10 / 3 if second < 900 else 4.0, pause=(400, 200))
    splits = sent(chat, faster, as_file=as_file).cli("splits", "--json").json["splits"]
    assert [each["distance_m"] for each in splits] == pytest.approx([1000] * 5 + [400], abs=6)
    assert [each["duration_s"] for each in splits] == pytest.approx([300, 300, 300, 250, 250, 100], abs=2)
    assert {each["avg_hr"] for each in splits} == {140}


def test_the_card_has_splits_halves_drift_and_cadence(chat):
    fading = run(60, speed_ms=10 / 3, hr=lambda second: 140 if second < 2100 else 154, cadence=85)
    card = sent(chat, fading).send("/splits yesterday")
    assert card.startswith("Run · Sunday 3 January\n12 km · 1:00:00 · 5:00/km\n\nSplits, in km\n1: 5:00/km")
    assert "12: 5:00/km · 154 bpm" in card
    assert "The halves were even.\nHeart-rate drift 9.1%. Over 5%" in card
    assert card.endswith("Cadence 170 steps/min.")
    assert "Laps" not in card


def test_miles_are_for_those_who_use_them(chat):
    card = sent(chat, run(20, speed_ms=1609.344 / 480), units="imperial").send("/splits")
    assert "Splits, in miles\n1: 8:00/mi · 140 bpm\n2: 8:00/mi · 140 bpm\n2.5: 8:00/mi" in card


def test_a_long_ride_has_several_kilometres_to_a_line_and_each_in_its_json(chat):
    card = sent(chat, ride(200, speed_ms=10.0, every_s=5)).send("/splits")
    assert "\n5: 36.0 km/h · 200 W · 135 bpm\n10: " in card
    assert len(chat.cli("splits", "2027-01-03", "--json").json["splits"]) == 120


@pytest.mark.parametrize("as_file", [fit_file, tcx_file])
def test_laps_are_the_devices(chat, as_file):
    laps = sent(chat, repeats(2, 200, 4.0), as_file=as_file).cli("splits", "--json").json["laps"]
    assert [(lap["distance_m"], lap["duration_s"]) for lap in laps[:3]] == [
        (2700, 900),
        (800, 200),
        (198, 90),
    ]
    assert "2. 800 m · 3:20 · 4:10/km · 170 bpm" in chat.send("/splits")


def test_each_leg_of_a_multisport_file_has_its_own_laps(chat):
    legs = one_after_another(ride(40, laps=(1200, 1200)), run(15, laps=(300, 300, 300)))
    chat.with_profile().upload("brick.fit", fit_file(*legs))
    assert len(chat.cli("splits", "--sport", "cycling", "--json").json["laps"]) == 2
    assert [lap["distance_m"] for lap in chat.cli("splits", "--json").json["laps"]] == [900] * 3
    assert chat.send("/splits sunday ride").startswith("Ride")


def test_a_drive_home_is_in_no_split_or_lap(chat):
    def until_the_car(running, driving):
        return lambda second: running if second < 1800 else driving

    channels = {"speed_ms": (10 / 3, 11.5), "hr": (150, 85), "cadence": (85, 0)}
    sent(chat, run(40, laps=(1800, 600), **{name: until_the_car(*pair) for name, pair in channels.items()}))
    found = chat.cli("splits", "--json").json
    assert found["left_out"][0]["kind"] == "carried"
    for parts in (found["splits"], found["laps"]):
        assert sum(each["distance_m"] for each in parts) == pytest.approx(6000, abs=150)
    assert "is left out" in chat.send("/splits")


def test_a_session_with_no_recording_or_no_distance_says_so(chat):
    assert "I have no activity" in chat.with_profile().send("/splits")
    chat.add(activity("2027-01-02T09:00+01:00", distance_m=9000))
    assert "9 km · 45:00 · 5:00/km\n\nI have only the totals" in chat.send("/splits")
    assert chat.cli("splits", "--json").json["splits"] == []
    chat.upload("gym.fit", fit_file(Session("training", 30, hr=110)))
    assert "no splits by distance.\n\nFirst half: 110 bpm" in chat.send("/splits")


def test_the_review_has_a_button_for_the_splits(chat):
    sent(chat, run(30)).send("/last")
    assert "Splits, in km" in chat.press("Splits")


@pytest.mark.parametrize("lapped", [True, False])
def test_an_unplanned_workout_is_named(chat, lapped):
    card = sent(chat, repeats(6, 186, 1000 / 232, lapped=lapped)).send("/last")
    assert "It looks like 6 x 800 m at 3:52/km, with 90 s between." in card


def test_it_is_compared_with_the_last_one_like_it_and_not_the_last_of_any_kind(chat):
    week = timedelta(days=7)
    earlier = repeats(5, 192, 1000 / 240, start=START - 2 * week)
    sent(chat, earlier, repeats(10, 85, 4.7, start=START - week), repeats(6, 186, 1000 / 232))
    assert "on Sun 20 Dec, had 5 x 800 m at 4:00/km. This was 8 s/km faster." in chat.send("/last")
    assert "like it" not in chat.send("/last 20 december")


def test_a_tempo_run_and_a_riders_blocks_are_named(chat):
    assert "It looks like 20 min at 4:25/km." in sent(chat, repeats(1, 1200, 1000 / 265)).send("/last")

    def power(second):
        return 260 if 600 <= second < 3300 and (second - 600) % 900 < 600 else 140

    blocks = ride(
        65, start=START + timedelta(hours=5), power_w=power, hr=lambda second: 90 + power(second) / 4
    )
    assert "It looks like 3 x 10 min at 260 W, with 5 min between." in sent(chat, blocks).send("/last")


@pytest.mark.parametrize(
    "steady",
    [
        run(50, laps=(300,) * 10),
        run(50, speed_ms=lambda second: 2.8 + second / 2500),
        repeats(6, 20, 5.0, 60),
    ],
    ids=["even", "picking up", "strides"],
)
def test_a_steady_run_is_no_workout(chat, steady):
    assert "looks like" not in sent(chat, steady).send("/last")


def test_activities_stored_by_the_release_have_splits(lived):
    listed = lived.cli("activities", "--json").json
    found = [lived.cli("splits", "--id", each["id"], "--json").json for each in listed]
    assert any(each["splits"] for each in found)
    assert all(each["splits"] or each["no_splits_because"] for each in found)


@pytest.mark.parametrize("text", ["splits?", "what were my mile splits yesterday", "did I negative split"])
def test_splits_can_be_asked_for_in_words(chat, text):
    assert "Splits, in km" in sent(chat, run(12)).send(text)
