"""The history to read: a Strava export, real or generated, and the same export many times over."""

import csv
import gzip
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from fastcrc import crc16

from benchmarks.figure import Setup
from coach.sources.fit.scan import scan_fit
from tests.builders.fit import fit_file, run
from tests.coach.sources.exports import strava_csv, strava_row

EXPORTED_AT = datetime(2025, 9, 22, 12, tzinfo=UTC)
GENERATED_ACTIVITIES = 242
DATE_FORMAT = "%b %d, %Y, %I:%M:%S %p"
# Longer than the history, and a multiple of the 32 s within which FIT's compressed time stamps count.
COPIES_APART = timedelta(weeks=70)
IDS_APART = 10**12
TIMESTAMP_FIELD = 253
# By FIT message: file_id's time_created, session's and lap's start_time, activity's local_timestamp.
OTHER_TIME_FIELDS = {0: 4, 18: 2, 19: 2, 34: 5}
# Below this a FIT time counts from the device's start, and the top value means "missing".
FIT_DATES = (0x10000000, 0xFFFFFFFF)


@dataclass(frozen=True)
class Export:
    folder: Path
    kind: str

    @property
    def files(self) -> list[Path]:
        return sorted((self.folder / "activities").glob("*.fit.gz"))

    @property
    def table(self) -> list[list[str]]:
        with (self.folder / "activities.csv").open(encoding="utf-8", newline="") as file:
            return list(csv.reader(file))

    @property
    def activities(self) -> int:
        return len(self.table) - 1


@cache
def history(setup: Setup) -> Export:
    if setup.samples:
        return Export(setup.samples / "history", "real")
    folder, dice, rows = setup.scratch / "generated", Random(1), []
    (folder / "activities").mkdir(parents=True)
    for number in range(1, GENERATED_ACTIVITIES + 1):
        start = EXPORTED_AT - timedelta(days=2 * (GENERATED_ACTIVITIES - number) + 1)
        minutes, name = dice.randrange(30, 100), f"activities/{number}.fit.gz"
        (folder / name).write_bytes(gzip.compress(_generated_run(start, minutes, dice), 1))
        totals = {"seconds": minutes * 60, "km": f"{minutes * 0.18:.2f}", "metres": f"{minutes * 180}.0"}
        rows.append(strava_row(number, f"{start:{DATE_FORMAT}}", file=name, **totals))
    (folder / "activities.csv").write_bytes(strava_csv(*rows))
    return Export(folder, "generated")


def repeated(export: Export, times: int, folder: Path) -> Export:
    """Each copy lies before the last, so that none is taken for a duplicate."""
    header, *rows = export.table
    name_at, table = header.index("Filename"), [header]
    (folder / "activities").mkdir(parents=True)
    for copy in range(times):
        for row in map(list, rows):
            row[0] = str(int(row[0]) + copy * IDS_APART)
            start = datetime.strptime(row[1], DATE_FORMAT).replace(tzinfo=UTC)
            row[1] = f"{start - copy * COPIES_APART:{DATE_FORMAT}}"
            if row[name_at]:
                content = gzip.decompress((export.folder / row[name_at]).read_bytes())
                row[name_at] = f"activities/{row[0]}.fit.gz"
                (folder / row[name_at]).write_bytes(gzip.compress(_earlier(content, copy * COPIES_APART), 1))
            table.append(row)
    with (folder / "activities.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(table)
    return Export(folder, export.kind)


def _generated_run(start: datetime, minutes: int, dice: Random) -> bytes:
    session = run(
        minutes,
        start=start,
        speed_ms=lambda _: dice.uniform(2.8, 3.2),
        hr=lambda _: dice.randrange(135, 150),
        altitude_m=lambda second: 100 + abs(second % 600 - 300) / 20,
        cadence=85,
    )
    return bytes(fit_file(session))


def _earlier(content: bytes, by: timedelta) -> bytes:
    """The FIT file with all its times moved back, and a new checksum so that it does not count as damaged."""
    moved = np.frombuffer(content, np.uint8).copy()
    for layout in scan_fit(content).layouts.values():
        offset = 1
        for field, size in zip(layout.fields[::3], layout.fields[1::3], strict=True):
            if size == 4 and field in (TIMESTAMP_FIELD, OTHER_TIME_FIELDS.get(layout.number)):
                places = np.array(layout.positions, np.int64)[:, None] + offset + np.arange(size)
                times = moved[places].view(">u4" if layout.big_endian else "<u4")
                times[(times >= FIT_DATES[0]) & (times < FIT_DATES[1])] -= int(by.total_seconds())
                moved[places] = times.view(np.uint8)
            offset += size
    body = moved.tobytes()[:-2]
    return body + crc16.arc(body).to_bytes(2, "little")
