import json
from collections import Counter
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from coach.language.sports import sport_named
from coach.records.base import NotAnActivityError
from tests.coach.sources.exports import (
    STRAVA_HEADERS,
    garmin_csv,
    garmin_row,
    listing,
    measures,
    strava_csv,
    strava_row,
    table,
)


def test_a_german_row_with_a_decimal_comma_and_a_two_line_note():
    row = strava_row(date="03.04.2026, 15:24:49", type="Radfahrt", km="12,5", metres="", note="eins\nzwei")
    [ride] = measures(strava_csv(row, language="de"))
    assert (ride.sport, ride.distance_m, ride.notes) == ("cycling", 12_500, "eins\nzwei")
    assert ride.start == datetime(2026, 4, 3, 15, 24, 49, tzinfo=UTC)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Jun 4, 2024, 12:05:00 AM", "2024-06-04 00:05:00"),
        ("Jun 4, 2024, 12:05:00\u202fPM", "2024-06-04 12:05:00"),
        ("12 Sept 2014, 08:15:15", "2014-09-12 08:15:15"),
        ("23 mrt. 2017 15:52:12", "2017-03-23 15:52:12"),
        ("5 févr. 2026 à 07:10:00", "2026-02-05 07:10:00"),
        ("mardi 7 juil. 2026 à 07:10:00", "2026-07-07 07:10:00"),
        ("31 ago 2026, 7:48:29 p. m.", "2026-08-31 19:48:29"),
        ("5 de out. de 2024, 07:12:33", "2024-10-05 07:12:33"),
        ("2 giu 2024, 07:12:33", "2024-06-02 07:12:33"),
        ("4 maj 2024 06.13.47", "2024-05-04 06:13:47"),
        ("6/14/24 18:13", "2024-06-14 18:13:00"),
        ("2024-06-04T08:13:47+02:00", "2024-06-04 06:13:47"),
        ("45447.25", "2024-06-04 06:00:00"),
    ],
)
def test_dates_are_read_as_each_language_writes_them(written, meant):
    [run] = measures(strava_csv(strava_row(date=written)))
    assert run.start == datetime.fromisoformat(f"{meant}Z")


def test_a_date_that_could_be_either_way_round_is_asked_about_unless_another_settles_it():
    doubtful = strava_row(date="03/04/2026 10:00")
    found = listing(strava_csv(doubtful))
    assert found.rows == []
    assert "03/04/2026" in found.questions[0].text
    assert measures(strava_csv(doubtful, strava_row(2, date="13/04/2026 10:00")))[0].start.month == 4


def test_a_date_that_would_be_in_the_future_is_the_other_way_round():
    [run] = measures(strava_csv(strava_row(date="01/02/2027 10:00"), language="de"))
    assert (run.start.month, run.start.day) == (1, 2)


def test_an_unknown_language_is_read_by_its_layout():
    [run] = measures(strava_csv(strava_row(date="4.6.2024 6.13.47", type="Juoksu"), language="unknown"))
    assert (run.sport, run.distance_m, run.duration_s) == ("running", 7200, 2400)


def test_a_sport_in_an_unknown_language_is_inferred_and_asked_about():
    found = listing(strava_csv(strava_row(type="Tre\u0301nink")))
    assert found.rows[0].measures.sport == "running"
    assert {"Run", "Ride", "Swim"} < found.questions[0].answers.keys()


def test_another_table_is_refused_by_its_header():
    with pytest.raises(NotAnActivityError, match="Shoe Name"):
        listing(b"Shoe Name,Brand,Model,Distance\nA,B,C,100\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman"])
@pytest.mark.parametrize("separator", [";", "\t"])
def test_a_list_saved_by_a_spreadsheet_reads_like_the_clean_one(encoding, separator):
    row = strava_row(name="Große Runde am Fluß, müde", type="Lauf")
    resaved = [str(cell).replace(".", ",") for cell in row]
    text = "Mein Training\r\n\r\n" + table(STRAVA_HEADERS["de"], [[""] * len(row), resaved], separator)
    assert measures(text.encode(encoding)) == measures(strava_csv(row, language="de"))


def test_ids_that_a_spreadsheet_rounded_do_not_collapse_rows():
    rows = strava_row("1.85E+10"), strava_row("1.85E+10", date="Jan 2, 2027, 8:00:00 AM")
    assert len({row.origin for row in listing(strava_csv(*rows)).rows}) == 2


def test_a_bad_row_is_named_and_the_others_are_read():
    found = listing(strava_csv(strava_row(date="soon"), strava_row(2), strava_row(3, metres="far"))[:-1])
    assert len(found.rows) == 1
    assert found.problems == ['line 2: "soon" is not a date that I can read', 'line 4: "far" is not a number']


def test_strides_show_that_a_garmin_list_is_in_miles():
    found = listing(garmin_csv(garmin_row(distance="5.00", cadence="160", stride="1.26", ascent="100")))
    assert (found.rows[0].measures.distance_m, found.rows[0].measures.ascent_m) == (8046.7, 30.5)
    assert found.remarks == []


def test_a_track_run_in_metres_does_not_hide_that_a_list_is_in_miles():
    road = garmin_row(distance="5.00", cadence="160", stride="1.26")
    track = garmin_row(distance="8000", cadence="160", stride="1.26")
    distances = sorted(row.measures.distance_m for row in listing(garmin_csv(road, track)).rows)
    assert distances == pytest.approx([8000, 8046.7])


def test_without_strides_the_athletes_units_are_used_and_named():
    found = listing(garmin_csv(garmin_row("Cycling", distance="10,00")), units="imperial")
    assert found.rows[0].measures.distance_m == 16_093.4
    assert "I took miles" in found.remarks[0]


@pytest.mark.parametrize(
    ("sport", "written", "metres"),
    [
        ("Pool Swim", "1,500", 1500),
        ("Schwimmen", "1.500", 1500),
        ("Track Running", "8,000", 8000),
        ("Open Water Swimming", "1.50", 1500),
    ],
)
def test_garmin_gives_some_sports_in_metres(sport, written, metres):
    assert measures(garmin_csv(garmin_row(sport, distance=written)))[0].distance_m == metres


@pytest.mark.parametrize(("written", "seconds"), [("00:08:02,5", 482.5), ("1:02", 3720), ("45:10", 2710)])
def test_garmin_durations(written, seconds):
    assert measures(garmin_csv(garmin_row(time=written)))[0].duration_s == seconds


@pytest.mark.parametrize(
    "header",
    [
        "Type d'activité,Date,Favori,Titre,Distance,Calories,Durée,"
        "Fréquence cardiaque moyenne,Fréquence cardiaque maximale",
        "Tipo de actividad,Fecha,Favorito,Título,Distancia,Calorías,Tiempo,"
        "Frecuencia cardiaca media,FC máxima",
        "Tipo di attività,Data,Preferito,Titolo,Distanza,Calorie,Tempo,FC Media,FC max",
        "Tipo de atividade,Data,Favorito,Título,Distância,Calorias,Tempo,FC Média,FC máxima",
        "Activiteittype,Datum,Favoriet,Titel,Afstand,Calorieën,Tijd,Gem. HS,Max. HS",
    ],
)
def test_garmin_headers_in_other_languages_keep_the_local_clock(header):
    [run] = measures(garmin_csv(garmin_row()[:9], header=header), zone=ZoneInfo("Europe/Paris"))
    assert (run.start.isoformat(), run.avg_hr, run.max_hr) == ("2027-01-03T09:00:00+01:00", 140, 165)


def test_every_real_export_gives_its_recorded_totals(samples):
    expected = json.loads((samples / "expected.json").read_text())
    names = [name for name in expected if name.endswith(".csv")]
    assert names
    for name in names:
        totals, rows = expected[name], measures((samples / name).read_bytes())
        starts = sorted(row.start.replace(tzinfo=None).isoformat() for row in rows)
        hours = totals.get("timer_h") or totals.get("moving_h") or totals["elapsed_h"]
        sports = Counter()
        for sport, count in totals["by_sport"].items():
            sports[sport_named(sport).sport] += count
        assert (len(rows), starts[0], starts[-1]) == (totals["rows"], totals["first"], totals["last"]), name
        assert sum(row.distance_m or 0 for row in rows) / 1000 == pytest.approx(
            totals["distance_km"], abs=0.1
        )
        assert sum(row.duration_s for row in rows) / 3600 == pytest.approx(hours, abs=0.1), name
        assert sum(row.elapsed_s or 0 for row in rows) / 3600 == pytest.approx(totals["elapsed_h"], abs=0.1)
        assert Counter(row.sport for row in rows) == sports, name


def test_full_width_digits_read_as_plain_ones():
    [row] = measures(garmin_csv(garmin_row(distance="７．２０", time="００：４０：００")))
    assert (row.distance_m, row.duration_s) == (7200, 2400)
