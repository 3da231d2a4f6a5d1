import gzip
import struct
from datetime import timedelta

import numpy as np
import pytest

from coach.records.base import NotAnActivityError, UnreadableFileError
from coach.sources.activity_file import read_activity_file
from coach.sources.treadmill import with_treadmill_verdict
from tests.builders.fit import START, Session, Writer, fit_file, one_after_another, ride, run, stamp

T0 = stamp(START)


def only(content):
    (recording,) = read_activity_file(content)
    return recording


def records(times, writer=None, **fields):
    writer = writer or Writer()
    for time in times:
        writer.add(20, {253: ("I", time), 3: ("B", 140)}, **fields)
    return writer


def closed(writer, seconds, sport=1, start=T0, **more):
    totals = {2: ("I", start), 5: ("B", sport), 7: ("I", seconds * 1000), 8: ("I", seconds * 1000)}
    return writer.add(18, totals | {int(key[1:]): value for key, value in more.items()}).content()


@pytest.mark.parametrize("big_endian", [False, True])
def test_a_run_gives_its_totals_rating_and_local_start(big_endian):
    session = run(10, laps=(200, 400), rpe=7, cadence=85)
    recording = only(fit_file(session, utc_offset_h=5.5, big_endian=big_endian))
    measures = recording.measures
    assert (measures.sport, measures.duration_s, measures.distance_m) == ("running", 600, 1800)
    assert (measures.avg_hr, measures.avg_cadence, measures.rpe) == (140, 170, 7)
    assert (measures.start.isoformat(), measures.own_offset) == ("2027-01-03T13:30:00+05:30", True)
    assert (measures.partial, measures.surface) == (False, None)


@pytest.mark.parametrize("offset_h", [-T0 / 3600, 0, 20, 0.1])
def test_a_local_time_that_is_no_time_zone_is_not_used(offset_h):
    measures = only(fit_file(run(1), utc_offset_h=offset_h)).measures
    assert (measures.start, measures.own_offset) == (START, False)


def test_legs_that_share_an_end_stamp_are_separate_and_the_transition_is_left_out():
    legs = one_after_another(ride(10, hr=130), Session("transition", 2, hr=110), run(5, hr=160))
    cycled, ran = read_activity_file(fit_file(*legs))
    assert (cycled.measures.sport, cycled.measures.weighted_power_w) == ("cycling", 200)
    assert (ran.measures.sport, ran.measures.start) == ("running", START + timedelta(minutes=12))
    assert (cycled.streams.time_s.size, ran.streams.power_w, ran.measures.avg_hr) == (600, None, 160)
    assert cycled.origin != ran.origin


def test_legs_with_no_start_time_are_placed_by_their_lengths():
    writer = records(range(T0, T0 + 300))
    for sport, seconds in ((2, 200), (1, 100)):
        writer.add(18, {253: ("I", T0 + 300), 5: ("B", sport), 7: ("I", seconds * 1000)})
    starts = [each.measures.start for each in read_activity_file(writer.content())]
    assert starts == [START, START + timedelta(seconds=200)]


def test_a_multisport_file_that_was_never_closed_is_split_where_the_sport_changed():
    legs = one_after_another(ride(5), Session("transition", 1, hr=110), run(3))
    found = [each.measures for each in read_activity_file(fit_file(*legs, summaries=False))]
    assert [(each.sport, each.partial) for each in found] == [("cycling", True), ("running", True)]
    assert [each.duration_s for each in found] == pytest.approx([300, 180], abs=2)


def test_a_timer_stop_is_cut_out_of_the_ride():
    recording = only(fit_file(ride(60, pause=(1800, 3600))))
    measures = recording.measures
    assert (measures.duration_s, measures.elapsed_s, measures.weighted_power_w) == (3600, 7200, 200)
    assert sum(measures.streams.power_w.seconds) == pytest.approx(3600, abs=1)


def test_records_written_while_the_timer_is_stopped_are_cut_out():
    writer = records(range(T0, T0 + 300))
    for time, event_type in ((100, 4), (110, 0)):
        writer.add(21, {253: ("I", T0 + time), 0: ("B", 0), 1: ("B", event_type)})
    assert only(closed(writer, 290)).streams.time_s.tolist() == [*range(100), *range(110, 300)]


def test_a_stop_whose_restart_was_never_written_loses_no_samples():
    writer = records(range(T0, T0 + 300)).add(21, {253: ("I", T0 + 20), 0: ("B", 0), 1: ("B", 4)})
    assert only(closed(writer, 300)).streams.time_s.size == 300


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_cut_off_is_kept_and_marked_partial(pack):
    content = pack(fit_file(run(20)))
    measures = only(content[: len(content) * 7 // 10]).measures
    assert (measures.sport, measures.partial) == ("running", True)
    assert measures.duration_s == pytest.approx(840, rel=0.06)
    assert measures.distance_m == pytest.approx(3 * measures.duration_s)


def test_a_file_never_closed_is_partial_but_a_wrong_checksum_is_not():
    content = fit_file(run(2))
    assert only(content[:4] + bytes(4) + content[8:-2]).measures.partial
    assert not only(content[:-2] + b"\1\2").measures.partial


def test_identity_follows_the_unpacked_content():
    content = fit_file(run(1))
    in_two_members = gzip.compress(content[:500]) + gzip.compress(content[500:]) + bytes(9)
    assert only(content).origin == only(gzip.compress(content)).origin == only(in_two_members).origin
    assert only(content).origin != only(fit_file(run(2))).origin


def test_chained_files_each_give_their_activity():
    content = fit_file(run(2)) + fit_file(ride(3, start=START + timedelta(hours=5)))
    assert [each.streams.time_s.size for each in read_activity_file(content)] == pytest.approx(
        [120, 180], abs=1
    )


def test_compressed_timestamps_roll_over():
    writer = records([T0])
    for time in range(T0 + 7, T0 + 141, 7):
        writer.add(20, {3: ("B", 150)}, compressed_time=time)
    assert only(closed(writer, 140)).streams.time_s.tolist() == list(range(141))


def test_compressed_speed_and_distance_roll_over():
    writer = Writer()
    for second in range(200):
        packed = 400 | (second * 4 * 16 % 4096) << 12
        writer.add(20, {253: ("I", T0 + second), 8: packed.to_bytes(3, "little")})
    streams = only(closed(writer, 200)).streams
    assert (streams.distance_m[-1], streams.speed_ms[50]) == (796, 4)


def test_a_second_split_over_two_records_is_one_sample():
    writer = Writer()
    for time in range(T0, T0 + 60):
        records([time], writer).add(20, {253: ("I", time), 7: ("H", 210)})
    streams = only(closed(writer, 60, sport=2)).streams
    assert (streams.hr.tolist(), streams.power_w.tolist()) == ([140] * 60, [210] * 60)


def test_a_field_narrower_than_its_type_is_read_by_its_size():
    content = closed(records(range(T0, T0 + 60)), 60).replace(bytes([3, 1, 0x02]), bytes([3, 1, 0x86]))
    assert only(content).measures.avg_hr == 140


def test_power_in_a_developer_field_is_found_beside_an_empty_one():
    writer = Writer().add(206, {0: ("B", 1), 1: ("B", 4), 2: ("B", 0x84), 3: b"Power\xff"})
    records(
        range(T0, T0 + 60), writer, developer={(0, 4): b"", (1, 2): b"\7", (1, 4): struct.pack("<H", 310)}
    )
    measures = only(closed(writer, 60)).measures
    assert (measures.avg_power_w, measures.streams.power_w) == (310, None)


def test_swim_heart_rate_comes_from_stored_beats():
    beats = Writer().add(132, {253: ("I", T0), 9: ("I", 5000), 6: ("B", 100)})
    for first in range(1, 241, 8):
        ticks = sum(((5000 + (first + beat) * 512) & 0xFFF) << 12 * beat for beat in range(8))
        beats.add(132, {6: bytes([120 if first < 120 else 150] * 8), 10: ticks.to_bytes(12, "little")})
    hr = only(closed(Writer(), 120, sport=5) + beats.content()).streams.hr
    assert (hr.size, hr[58], hr[62]) == (120, 120, 150)


@pytest.mark.parametrize("jump_s", [-21 * 86_400, 21 * 86_400])
def test_a_clock_that_jumps_by_weeks_loses_no_samples(jump_s):
    times = [*range(T0, T0 + 100), *range(T0 + jump_s, T0 + jump_s + 100)]
    recording = only(closed(records(times), 200))
    assert (recording.streams.time_s.size, recording.measures.start) == (200, START)


def test_time_counted_from_power_on_gives_no_date():
    recording = only(closed(records(range(5000, 5100)), 100, start=5000))
    assert (recording.measures.start, recording.streams.time_s.size) == (None, 100)
    assert "no date" in " ".join(recording.remarks)


def test_zero_heart_rate_and_power_mean_none():
    measures = only(fit_file(ride(2, hr=0, power_w=0))).measures
    assert (measures.avg_hr, measures.avg_power_w, measures.weighted_power_w) == (None, None, None)


def test_a_power_spike_does_not_move_weighted_power():
    recording = only(fit_file(ride(10, power_w=lambda second: 47_000 if second % 100 < 2 else 259)))
    assert (recording.measures.weighted_power_w, np.nanmax(recording.streams.power_w)) == (259, 259)


@pytest.mark.parametrize(
    ("sport", "sub_sport", "expected"),
    [
        ("running", "unknown", ("running", None, False, False)),
        ("running", "trail", ("running", "trail", False, False)),
        ("running", "virtual", ("running", "treadmill", True, False)),
        ("cycling", "virtual", ("cycling", None, True, False)),
        ("e_biking", "generic", ("cycling", None, False, True)),
        ("training", "strength", ("strength", None, False, False)),
        ("training", "yoga", ("yoga", None, False, False)),
    ],
)
def test_sport_and_sub_sport_give_the_kind(sport, sub_sport, expected):
    measures = only(fit_file(Session(sport, 1, sub_sport=sub_sport, speed_ms=3))).measures
    assert (measures.sport, measures.surface, measures.indoor, measures.ebike) == expected


def test_treadmill_confidence_follows_the_strongest_sign():
    stated = only(fit_file(run(1, sub_sport="treadmill", gps=False))).measures
    no_gps = only(fit_file(run(1, gps=False))).measures
    titled = with_treadmill_verdict(no_gps.replace(name="Easy on the treadmill"))
    assert stated.treadmill_confidence > titled.treadmill_confidence > no_gps.treadmill_confidence
    assert {stated.surface, titled.surface, no_gps.surface} == {"treadmill"}
    assert with_treadmill_verdict(no_gps) == no_gps


def test_a_hilly_run_with_its_positions_removed_is_not_a_treadmill_run():
    hilly = run(10, gps=False, altitude_m=lambda second: second / 10)
    assert only(fit_file(hilly)).measures.surface is None


@pytest.mark.parametrize(("file_type", "what"), [(5, "planned workout"), (6, "route"), (32, "monitoring")])
def test_other_fit_files_are_refused_as_what_they_are(file_type, what):
    with pytest.raises(NotAnActivityError, match=what):
        read_activity_file(fit_file(run(1), file_type=file_type))


def test_a_file_that_ends_before_any_sample_says_so():
    with pytest.raises(UnreadableFileError, match="ends before its first sample"):
        read_activity_file(fit_file(run(1))[:40])
