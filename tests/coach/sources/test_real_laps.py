"""Laps, splits and workouts of real devices' files."""

import io

import fitparse
import pytest

from coach.analysis.repeats import sets_in
from coach.analysis.splits import RunningTotals, laps_of, swum_splits
from coach.records.base import UnreadableFileError
from coach.sources.activity_file import read_activity_file, unpacked

pytestmark = pytest.mark.slow


def recordings_in(folder):
    for path in sorted(folder.iterdir()):
        try:
            yield path, read_activity_file(path.read_bytes())
        except UnreadableFileError:
            continue


def fitparse_laps(path):
    stream = io.BytesIO(unpacked(path.read_bytes()))
    try:
        laps = [lap.get_values() for lap in fitparse.FitFile(stream, check_crc=False).get_messages("lap")]
    except fitparse.FitParseError:
        return None
    names = ("start_time", "total_timer_time", "total_distance", "avg_heart_rate", "avg_power")
    own = (lap for lap in laps if lap.get("total_timer_time") and lap.get("sport") != "transition")
    return list(dict.fromkeys(tuple(lap.get(name) for name in names) for lap in own))


def test_laps_agree_with_fitparse(samples):
    compared = 0
    for path, recordings in recordings_in(samples / "fit"):
        if (expected := fitparse_laps(path)) is None:
            continue
        laps = [lap for each in recordings for lap in laps_of(each.read_laps().laps, None, doubted=False)]
        assert len(laps) == len(expected), path.name
        for lap, (_, seconds, metres, hr, watts) in zip(laps, expected, strict=True):
            found = (lap.duration_s, lap.distance_m, lap.avg_hr, lap.avg_power_w)
            assert found == pytest.approx((seconds, metres, hr or None, watts or None), abs=0.01), path.name
            compared += 1
    assert compared > 200


@pytest.mark.parametrize("kind", ["fit", "tcx", "gpx"])
def test_splits_add_up_to_the_activity(samples, kind):
    added = 0
    for path, recordings in recordings_in(samples / kind):
        for each in recordings:
            measures, lengths = each.measures, each.read_laps().lengths
            if lengths and measures.sport == "swimming":
                splits = swum_splits(lengths, each.streams, measures.distance_m, 100)
                seconds = sum(length.duration_s for length in lengths)
            elif measures.streams:
                splits, seconds = RunningTotals(each.streams, measures).splits(1000), measures.duration_s
            else:
                continue
            if splits:
                added += 1
                totals = sum(split.distance_m for split in splits), sum(split.duration_s for split in splits)
                assert totals == pytest.approx((measures.distance_m, seconds), abs=1), path.name
    assert added >= 4


def test_in_a_real_history_steady_runs_are_not_workouts(samples):
    """A run is taken for steady when its laps are all the watch's own and its pace shows no intervals."""
    steady, named = 0, {}
    for path, (each, *_) in recordings_in(samples / "history" / "activities"):
        if each.measures.sport == "running" and each.measures.streams:
            laps = each.read_laps().laps
            sets = sets_in(RunningTotals(each.streams, each.measures), laps)
            if not each.measures.streams.has_intervals and {lap.distance_m for lap in laps[:-1]} == {1000}:
                steady += 1
                assert not sets, path.name
            named[path.name] = [(len(found.repeats), found.distance_m or found.duration_s) for found in sets]
    assert steady > 50
    assert all(sets in named.values() for sets in ([(12, 400)], [(6, 1000)], [(10, 120)], [(15, 200)]))
