import shutil
import subprocess
import sys
from datetime import date

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach.analysis.activity_curves import points_of, points_of_summary
from coach.analysis.summary import summarize
from coach.athlete.profile import save_profile
from coach.athlete.reports import curves
from coach.ops.progress import personal_bests, time_in_zones
from coach.records.profile import Profile
from coach.records.progress import Period
from coach.records.recording import Streams
from coach.training.history import History
from coach.training.progress.bests import bests_of
from coach.training.progress.curve_table import CurveTable, frame_of
from coach.training.progress.zone_times import zone_table
from tests.builders.fit import ride, run
from tests.chat import RUNNER, activity
from tests.coach.outputs.scenes import CYCLIST, import_sessions, morning, run_on

EVER = Period(first=date(2026, 1, 1), last=date(2027, 1, 4))


def channels(low, high):
    readings = st.one_of(st.floats(low, high), st.integers(low, high), st.just(np.nan))
    return st.lists(st.lists(readings, min_size=5, max_size=40), min_size=1, max_size=3)


def history_with(sport, profile, channel, recorded, points=points_of):
    activities = [activity(morning(ago + 1), sport=sport) for ago in range(len(recorded))]
    streams = [Streams(np.arange(len(values)), **{channel: np.array(values, float)}) for values in recorded]
    frame = frame_of((one.id, points(each, sport)) for one, each in zip(activities, streams, strict=True))
    return History(activities, Profile.model_validate(RUNNER | profile), EVER.last), CurveTable(frame)


@settings(max_examples=25)
@given(channels(0, 400), st.integers(100, 350))
def test_zone_times_equal_a_count_of_every_second_and_add_up_to_the_recorded_time(rides, ftp):
    rides[0][0] = 150
    history, table = history_with("cycling", CYCLIST | {"ftp": ftp}, "power_w", rides)
    found = zone_table(history, table, EVER, "power", "metric")
    seconds = [watts for each in rides if not np.isnan(each).all() for watts in each]
    counted = [sum(zone.low <= w < (zone.high or np.inf) for w in seconds) for zone in history.zones.power_w]
    assert [zone.seconds for zone in found.zones] == counted
    assert sum(counted) + found.missing_s == len(seconds)


@settings(max_examples=25)
@given(channels(1, 900))
def test_a_periods_power_curve_equals_the_best_of_every_window_of_every_ride(rides):
    history, table = history_with("cycling", CYCLIST, "power_w", rides)
    for best in bests_of(history, table, EVER, "metric").power:
        length = best.duration_s
        windows = [each[at : at + length] for each in rides for at in range(len(each) - length + 1)]
        assert best.power_w == pytest.approx(max(np.nansum(w) / length for w in windows), abs=0.501)


def test_a_stored_summary_gives_nearly_the_zone_times_of_the_streams_it_came_from():
    watts = [np.random.default_rng(3).normal(190, 60, 3600).clip(0).round()]
    exact, rough = (
        zone_table(*history_with("cycling", CYCLIST, "power_w", watts, points), EVER, "power", "metric")
        for points in (points_of, lambda each, sport: points_of_summary(summarize(each, sport, 3600)))
    )
    assert [zone.pct for zone in rough.zones] == pytest.approx([zone.pct for zone in exact.zones], abs=0.7)
    assert sum(zone.seconds for zone in rough.zones) == 3600


def test_zones_come_from_each_second_and_the_ftp_of_the_day(chat):
    chat.with_profile(**CYCLIST).go_to(morning(20))
    chat.athlete.transact(lambda context: save_profile(context, context.profile))
    chat.go_to(morning(5))
    chat.athlete.transact(lambda context: save_profile(context, context.profile.replace(ftp=300)))
    chat.go_to(morning(0))
    surges = {"power_w": lambda second: 100 if second < 300 else 230}
    import_sessions(chat, ride(10, start=morning(10), **surges), ride(10, start=morning(2), **surges))
    [table] = [each for each in chat.call(time_in_zones).tables if each.channel == "power"]
    assert [zone.seconds for zone in table.zones] == pytest.approx([600, 300, 0, 0, 300], abs=2)


def test_pace_zones_run_from_easy_to_hard(chat):
    import_sessions(chat.with_profile(), run(10, start=morning(1), speed_ms=1000 / 350))
    assert "Easy, 5:35-6:16/km: 10 min (100%)" in chat.send("/intensity")


def test_records_give_watts_per_kilo_and_critical_power_and_ignore_running_power(chat):
    efforts = [
        ride(s / 60, start=morning(s // 60), power_w=round(240 + 18_000 / s), every_s=5)
        for s in (180, 360, 720, 1200)
    ]
    import_sessions(chat.with_profile(**CYCLIST), *efforts, run(6, start=morning(1), power_w=500, every_s=5))
    bests = chat.call(personal_bests)
    assert {best.duration_s: (best.power_w, best.w_per_kg) for best in bests.power}[180] == (340, 4.25)
    assert bests.critical_power.power_w == pytest.approx(240, abs=8)
    assert "20 min: 255 W (3.2 W/kg) · 15 Dec 2026" in chat.send("/records")
    assert "20 min" not in chat.send("/records 7 days")


def test_a_treadmill_run_sets_no_record(chat):
    indoors = run(6, start=morning(1), speed_ms=5, gps=False, sub_sport="treadmill")
    import_sessions(chat.with_profile(), indoors, run(6, start=morning(2), speed_ms=4))
    assert "1 km: 4:10 (4:10/km) · 2 Jan 2027" in chat.send("/records")


def test_a_run_with_totals_only_counts_for_its_own_distance_unless_a_longer_run_was_quicker(chat):
    chat.with_profile().add(
        run_on("2026-12-01", 50, 10.05), run_on("2026-12-05", 31, 5), run_on("2026-12-09", 4, 3)
    )
    assert [(best.name, best.time, best.whole_run) for best in chat.call(personal_bests).runs] == [
        ("10 km", "50:00", True)
    ]


def test_each_file_is_read_once_and_losing_the_cache_changes_no_result(chat, monkeypatch):
    import_sessions(
        chat.with_profile(), run(6, start=morning(1), hr=150), ride(6, start=morning(2), power_w=200)
    )
    read, real = [], curves.streams_of
    monkeypatch.setattr(curves, "streams_of", lambda *given: read.append(given) or real(*given))

    def results():
        return chat.call(personal_bests), chat.call(time_in_zones)

    first, cache = results(), chat.athlete.folder.root / "cache"
    assert results() == first
    assert len(read) == 2
    (cache / "curves.parquet").write_bytes(b"PAR1 damaged")
    assert results() == first
    shutil.rmtree(cache)
    assert results() == first
    shutil.rmtree(chat.athlete.folder.root / "originals")
    without_originals = results()
    shutil.rmtree(cache)
    assert results() == without_originals != first


@pytest.mark.slow
def test_everyday_commands_do_not_load_pandas(chat):
    chat.with_profile().add(run_on("2027-01-02"))
    script = (
        "import sys, pathlib; from tests.chat import Chat; chat = Chat(pathlib.Path(sys.argv[1]));"
        "[chat.send(text) for text in ('/today', '/compare', '/trends')]; chat.cli('status');"
        "sys.exit('pandas' in sys.modules)"
    )
    root = __file__.rpartition("tests")[0]
    assert subprocess.run([sys.executable, "-c", script, chat.settings.data], cwd=root).returncode == 0
