import gzip
import random
import zipfile
from datetime import UTC, date

import pytest

from coach.records.base import UnreadableFileError
from coach.sources.bundles import walk
from coach.sources.bundles.findings import Found, Problem
from coach.sources.bundles.reading import read_paths
from coach.sources.exports.listing import Locale
from tests.builders.fit import fit_file, run
from tests.coach.sources.exports import garmin_csv, garmin_row, listing, strava_csv, strava_row, zipped

RUN = fit_file(run(2))
ODD_CELLS = [
    "",
    "-1",
    "1e99",
    "9" * 400,
    "nan",
    "inf",
    "²",
    "1,2,3",
    "1.2.3",
    "99:99:99",
    "0:00",
    "\0",
    '"',
    "31.02.2026",
    "00/00/00",
    "1:2³",
]


def findings(tmp_path, content):
    path = tmp_path / "given"
    path.write_bytes(content)
    return list(
        read_paths([("given", path)], Locale(UTC, "metric", date(2027, 1, 4)), lambda done, total: None)
    )


def damaged(content, chance):
    content = bytearray(content)
    for _ in range(chance.randint(1, 4)):
        place = chance.randrange(len(content))
        content[place : place + chance.choice([0, 1, 1, 1, 9])] = chance.randbytes(
            chance.choice([0, 1, 1, 1])
        )
    return bytes(content)


def test_zips_are_opened_three_levels_deep_and_no_further(tmp_path):
    three = zipped({"b.zip": zipped({"c.zip": zipped({"run.fit": RUN})}, zipfile.ZIP_STORED)})
    assert Found in map(type, findings(tmp_path, three))
    [problem] = findings(tmp_path, zipped({"a.zip": three}))
    assert "more than 3 levels" in problem.reason


def test_entries_are_counted_across_nested_zips(tmp_path, monkeypatch):
    monkeypatch.setattr(walk, "MAX_ENTRIES", 5)
    inner = zipped({str(number): "" for number in range(5)})
    for content in (zipped({str(number): "" for number in range(6)}), zipped({"inner.zip": inner})):
        [problem] = findings(tmp_path, content)
        assert "It holds more than" in problem.reason


@pytest.mark.slow
def test_files_that_unpack_past_the_limit_are_refused_and_the_rest_is_read(tmp_path):
    huge = b"a," * (51 * 1024 * 1024)
    found = findings(tmp_path, zipped({"a.fit": huge, "b.csv.gz": gzip.compress(huge, 1), "c.fit": RUN}))
    assert ["over 100 MB" in item.reason for item in found if isinstance(item, Problem)] == [True, True]
    assert Found in map(type, found)


def test_no_entry_is_written_where_its_name_points(chat, tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped({"../../escaped\x1b[2J.fit": RUN, "\x1b[2Jbad.fit": b"x"}))
    outcome = chat.cli("import", "a.zip")
    assert "Imported 1" in outcome.out and "\x1b" not in outcome.err
    assert list(tmp_path.parent.rglob("escaped*")) == []


def test_a_workbook_is_refused_as_what_it_is(tmp_path):
    [problem] = findings(tmp_path, zipped({"[Content_Types].xml": "<Types/>"}))
    assert "as CSV" in problem.reason


@pytest.mark.parametrize(("build", "row"), [(strava_csv, strava_row), (garmin_csv, garmin_row)])
def test_any_odd_cell_costs_at_most_its_own_row(build, row):
    for place in range(len(row())):
        for cell in ODD_CELLS:
            odd = row()
            odd[place] = cell
            found = listing(build(row(), odd, row()))
            assert len(found.rows) >= 2 and len(found.rows) + len(found.problems) == 3, (place, cell)


@pytest.mark.parametrize(
    "content", [strava_csv(*[strava_row()] * 3), garmin_csv(*[garmin_row()] * 3)], ids=["strava", "garmin"]
)
def test_a_damaged_list_gives_rows_or_a_reason(content):
    chance, read = random.Random(1), 0
    for _ in range(150):
        try:
            read += len(listing(damaged(content, chance)).rows)
        except UnreadableFileError as error:
            assert str(error).endswith(".")
    assert read > 150


def test_a_damaged_archive_gives_findings_and_never_a_crash(tmp_path):
    content = zipped({"activities.csv": strava_csv(strava_row()), "inner.zip": zipped({"run.fit": RUN})})
    chance = random.Random(2)
    kinds = {type(item) for _ in range(300) for item in findings(tmp_path, damaged(content, chance))}
    assert {Found, Problem} <= kinds
