"""Damaged and outsized logs, workbooks and exports give findings or a reason, and never a crash."""

import datetime as dt
import io
import random
import re
import zipfile

import pytest

from coach.sources.bundles.findings import Found, Problem
from tests.coach.sources.exports import zipped
from tests.coach.sources.health_exports import health_xml, heart_rates, new_polar, old_polar, workout
from tests.coach.sources.test_hostile_files import ODD_CELLS, findings
from tests.coach.sources.test_logs import SAME_TWO_RUNS, workbook

WORDS = [
    *ODD_CELLS,
    "total",
    "Mon",
    "km",
    "1e9",
    "00",
    "31 Feb",
    "99999",
    "1h",
    "5 + 3",
    "#REF!",
    "[]",
    "{}",
    "٣",
    "Date",
]
BOOK = workbook(Log=[["Date", "Km", "Time"], [dt.date(2026, 12, 28), 5, dt.time(0, 27)], ["=A2+1", 5, 0.02]])
LOGS = [text.replace("|", "\n") for text in SAME_TWO_RUNS]
EXPORTS = [
    health_xml(heart_rates(minutes=1), workout(minutes=1)).decode(),
    new_polar().decode(),
    old_polar().decode(),
]


def mutated(text, chance):
    parts = re.split(r'([,;\n"<> ])' if chance.random() < 0.7 else r"(\W)", text)
    for _ in range(chance.randint(1, 4)):
        place = chance.randrange(min(len(parts), chance.choice([150, len(parts)])))
        parts[place] = chance.choice([chance.choice(WORDS), chance.choice(parts), ""])
    return "".join(parts)


def with_part(change):
    with zipfile.ZipFile(io.BytesIO(BOOK)) as book:
        return zipped({name: change(name, book.read(name).decode()) for name in book.namelist()})


def fuzzed(kind, chance):
    if kind == "workbook":
        part = chance.choice(["sheet1", "sheet1", "styles", "workbook.xml"])
        return with_part(lambda name, xml: mutated(xml, chance) if part in name else xml)
    return mutated(chance.choice(LOGS if kind == "log" else EXPORTS), chance).encode()


@pytest.mark.parametrize("kind", ["log", "workbook", "export"])
@pytest.mark.parametrize("runs", [60, pytest.param(600, marks=pytest.mark.slow)])
def test_any_damage_gives_findings(tmp_path, kind, runs):
    chance = random.Random(runs)
    found = [item for _ in range(runs) for item in findings(tmp_path, fuzzed(kind, chance))]
    assert {Found, Problem} <= set(map(type, found))
    assert [item for item in found if isinstance(item, Problem) and "cannot handle" in item.reason] == []


@pytest.mark.parametrize(
    ("part", "before", "padding"),
    [
        ("sheet1", "</sheetData>", " " * 32_000_000),
        ("sheet1", "</row>", "<c/>" * 200_000),
        ("sheet1", "</sheetData>", '<row r="999999999"><c r="A999999999"><v>1</v></c></row>'),
        ("sheet1", "</sheetData>", '<row><c r="XFD9"/></row>' * 1000),
        ("styles", "</fonts>", "<font/>" * 200_000),
    ],
    ids=["bytes", "cells", "far row", "far columns", "styles"],
)
def test_a_workbook_past_a_limit_is_refused(tmp_path, part, before, padding):
    content = with_part(lambda name, xml: xml.replace(before, padding + before) if part in name else xml)
    [problem] = findings(tmp_path, content)
    assert "larger than I can take" in problem.reason
