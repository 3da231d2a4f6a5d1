"""The limits on a list's size, and on what is said about its bad rows."""

import gzip
import json

import pytest

from coach.records.base import UnreadableFileError
from coach.sources.exports.listing import MAX_ROWS, TooManyRowsError
from tests.coach.sources.exports import GARMIN_HEADER, STRAVA_HEADERS, garmin_csv, garmin_row, listing, zipped


def bad_strava(rows):
    return f"{STRAVA_HEADERS['en']}\n".encode() + b"1,x,y,Run\n" * rows


def bad_garmin(rows):
    return f"{GARMIN_HEADER}\n".encode() + b"Running,x,y,z\n" * rows


def bad_account(rows):
    return json.dumps([{"summarizedActivitiesExport": [{}] * rows}]).encode()


EVERY_READER = pytest.mark.parametrize("bad_list", [bad_strava, bad_garmin, bad_account])


@EVERY_READER
@pytest.mark.parametrize("rows", [MAX_ROWS + 1, 1_100_000])
def test_a_list_past_the_limit_is_refused_whole(bad_list, rows):
    with pytest.raises(TooManyRowsError, match="50,000 rows"):
        listing(bad_list(rows))


@EVERY_READER
def test_many_bad_rows_give_a_count_and_a_few_examples(bad_list):
    count, *examples = listing(bad_list(2000)).problems
    assert count.startswith("2,000 of its rows")
    assert len(examples) == 10


def test_a_list_at_the_limit_is_read():
    assert listing(bad_account(MAX_ROWS)).problems[0].startswith("50,000 of its rows")


@pytest.mark.parametrize("padding", [b"\n", b"\r", b"," * 20], ids=["lines", "returns", "cells"])
def test_padding_counts_too(padding):
    with pytest.raises(TooManyRowsError):
        listing(bad_garmin(1) + padding * 600_000)


def test_a_header_of_thousands_of_columns_is_no_list():
    with pytest.raises(UnreadableFileError):
        listing(garmin_csv(garmin_row(), header=GARMIN_HEADER + ",Lap" * 5000))


def test_one_day_holds_only_so_many_rows():
    found = listing(garmin_csv(*[garmin_row()] * 53, garmin_row(date="2027-01-02 09:00:00")))
    assert (len(found.rows), len(found.problems)) == (51, 3)
    assert "more than 50 activities on 2027-01-03" in found.problems[0]


def test_the_rest_of_an_archive_is_imported_beside_a_refused_list(chat):
    files = {"huge.csv.gz": gzip.compress(bad_strava(700_000)), "Activities.csv": garmin_csv(garmin_row())}
    text = chat.upload("export.zip", zipped(files))
    assert "Imported 1 activity" in text
    assert "longer than the 50,000 rows" in text
    assert len(text) < 600
