"""Small exports and archives, built as the services write them."""

import csv
import io
import zipfile
from datetime import UTC, date

from coach.sources.exports.listing import Locale
from coach.sources.exports.reader import read_listing

STRAVA_HEADERS = {
    "en": "Activity ID,Activity Date,Activity Name,Activity Type,Activity Description,Elapsed Time,Distance,"
    "Filename,Athlete Weight,Bike Weight,Elapsed Time,Moving Time,Distance,Perceived Exertion",
    "de": "Aktivitäts-ID,Aktivitätsdatum,Name der Aktivität,Aktivitätsart,Aktivitätsbeschreibung,"
    "Verstrichene Zeit,Distanz,Dateiname,Sportlergewicht,Fahrradgewicht,Verstrichene Zeit,Bewegungszeit,"
    "Distanz,Gefühlte Anstrengung",
    "unknown": "Tunnus,Päivä,Nimi,Laji,Kuvaus,Aika,Matka,Tiedosto,Paino,Pyörä,Aika,Liike,Matka,Rasitus",
}
GARMIN_HEADER = (
    "Activity Type,Date,Favorite,Title,Distance,Calories,Time,Avg HR,Max HR,Avg Run Cadence,Total Ascent,"
    "Avg Stride Length"
)


def table(header, rows, separator=","):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([header.split(","), *rows])
    return text.getvalue()


def strava_row(id=1, date="Jan 3, 2027, 8:00:00 AM", name="Morning Run", type="Run", **given):
    cells = {"note": "", "seconds": 2400, "km": "7.20", "metres": "7200.0", "file": "", "rpe": ""} | given
    time = cells["seconds"]
    first = [id, date, name, type, cells["note"], time, cells["km"], cells["file"]]
    return [*first, "", "", f"{time}.0", f"{time}.0", cells["metres"], cells["rpe"]]


def strava_csv(*rows, language="en"):
    return table(STRAVA_HEADERS[language], rows).encode()


def garmin_row(type="Running", date="2027-01-03 09:00:00", distance="7.20", time="00:40:00", **given):
    cells = {"title": "Park", "cadence": "--", "ascent": "--", "stride": "--"} | given
    last = [cells["cadence"], cells["ascent"], cells["stride"]]
    return [type, date, "false", cells["title"], distance, "1,037", time, "140", "165", *last]


def garmin_csv(*rows, header=GARMIN_HEADER):
    return table(header, rows).encode()


def listing(content, zone=UTC, units="metric", sports=("running",), answers=None):
    return read_listing(content, Locale(zone, units, date(2027, 1, 4), sports, answers or {}))


def measures(content, **locale):
    found = listing(content, **locale)
    assert found.problems == []
    assert found.rows, found.questions
    return [row.measures for row in found.rows]


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def stored(chat):
    return chat.athlete.transact(lambda context: context.activities.all())


def snapshot(chat):
    """Every stored file with its time stamp, so that even an identical rewrite shows."""
    files = (path for path in chat.athlete.folder.root.rglob("*") if path.is_file())
    return {path: (path.stat().st_mtime_ns, path.read_bytes()) for path in files if "cache" not in path.parts}
