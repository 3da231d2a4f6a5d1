import gzip
import random
import re
import struct
import tracemalloc

import numpy as np
import pytest

from coach.records.base import UnreadableFileError
from coach.sources.activity_file import read_activity_file
from tests.builders.fit import START, Session, Writer, fit_file, one_after_another, ride, run, stamp
from tests.builders.xml import gpx_file, tcx_file

MB = 1 << 20
ODD_VALUES = (b"", b"NaN", b"-inf", b"1e400", b"-5", b"9" * 11, b"0", b"1e-320", b"0001-01-01T00:00:00+14:00")
ODD_VALUES += (b"9999-12-31T23:59:59Z", b"2027-01-09T08:00:00Z", b"<trk>", b"</Lap>", "²".encode())


def seeds():
    hilly = {"altitude_m": lambda second: second / 9, "cadence": 80, "every_s": 15}
    legs = one_after_another(ride(6, pause=(90, 40), **hilly), Session("transition", 0.1), run(11, **hilly))
    unusual = Writer().add(206, {0: ("B", 0), 1: ("B", 0), 2: ("B", 0x84), 3: b"Power"})
    unusual.add(132, {253: ("I", stamp(START)), 9: ("I", 5000), 6: ("B", 100)})
    for second in range(0, 90, 9):
        unusual.add(20, {8: bytes([9, second, 1])}, {(0, 0): b"\xf0\0"}, stamp(START) + second)
        unusual.add(132, {6: bytes([120] * 8), 10: bytes(range(second, second + 12))})
    whole = fit_file(*legs, utc_offset_h=2)
    return [
        whole,
        unusual.content(),
        gzip.compress(whole, mtime=0),
        tcx_file(*legs),
        gpx_file(*legs, typed=False),
    ]


def damaged(content, dice):
    content = bytearray(content)
    for _ in range(dice.choice((1, 2, 8))):
        # The ends hold the definitions and the totals, where one byte changes the most.
        at = dice.choice((dice.randrange(len(content)), dice.randrange(150), -dice.randrange(1, 200))) % len(
            content
        )
        values = list(re.finditer(rb"(?<=>)[^<\n]+(?=</)", content)) if content[0] == ord("<") else []
        if values and dice.random() < 0.8:
            content[slice(*dice.choice(values).span())] = dice.choice(ODD_VALUES)
        elif dice.random() < 0.8:
            content[at] = dice.choice((0, 0xFF, 0x88, 0x89, dice.randrange(256)))
        else:
            content[at : at + dice.randrange(40)] = dice.randbytes(dice.randrange(1, 9))
    return bytes(content[: dice.randrange(len(content))] if dice.random() < 0.1 else content)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rounds", [60, pytest.param(800, marks=pytest.mark.slow)])
def test_a_damaged_file_gives_sound_recordings_or_a_clear_refusal(rounds):
    dice, read, refused = random.Random(rounds), 0, 0
    for content in seeds() * rounds:
        try:
            recordings = read_activity_file(damaged(content, dice))
        except UnreadableFileError as error:
            assert str(error).endswith(".")
            refused += 1
            continue
        read += 1
        for recording in recordings:
            assert 0 < recording.measures.duration_s <= recording.measures.elapsed_s
            assert recording.streams is None or (np.diff(recording.streams.time_s) > 0).all()
    assert read > rounds and refused > rounds / 2


def fit_records(times):
    body = Writer().add(20, {253: ("I", times[0])}).body
    rows = np.zeros(len(times), dtype=[("header", "u1"), ("time", "<u4")])
    rows["time"] = times
    body += rows.tobytes()
    return struct.pack("<BBHI4s", 12, 0x20, 2100, len(body), b".FIT") + body + bytes(2)


def fifteen_days(step_s):
    return fit_records(stamp(START) + np.arange(0, 15 * 86_400, step_s))


def test_fifteen_days_at_one_sample_a_second_are_refused():
    with pytest.raises(UnreadableFileError, match="14 days"):
        read_activity_file(fifteen_days(1))


@pytest.mark.parametrize(
    ("build", "reason", "most_mb"),
    [
        (lambda: gzip.compress(bytes(8 * MB)) * 500, "over 100 MB", 110),
        (lambda: fifteen_days(20), "14 days", 30),
        (lambda: fifteen_days(3600), "14 days", 5),
        (lambda: b"<gpx>" + b"<a>" * MB, "deeper", 10),
        (lambda: b"<gpx>" + b"".join(b"<a%d/>" % number for number in range(9000)), "more varied", 10),
        (lambda: b'<gpx a="' + b"x" * 20 * MB, "megabytes long", 30),
        (lambda: b"<gpx>" + b"<trk/>" * 9000, "500 activities", 10),
    ],
)
def test_input_past_a_limit_is_refused_within_bounded_memory(build, reason, most_mb):
    content = build()
    tracemalloc.start()
    try:
        with pytest.raises(UnreadableFileError, match=reason):
            read_activity_file(content)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < most_mb * MB
