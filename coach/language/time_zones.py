"""A time zone from a city, a country, an IANA name, an offset or the time on the athlete's clock."""

from datetime import datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from coach import library
from coach.language import vocabulary
from coach.language.vocabulary.found import pattern
from coach.records.base import CoachError
from coach.records.calendar import ONE_DAY
from coach.records.text import key_of

CLOCK_TOLERANCE = timedelta(minutes=20)
LONGEST_PLACE_WORDS = 4
_OFFSET = pattern(r"(?:utc|gmt|^)\s*([+\-−])\s*(\d\d?)(?::?(\d\d))?\s*$")


def iana_name(text: str) -> str | None:
    return _iana_names().get(text.strip().lower().replace(" ", "_"))


def zone_named(text: str) -> str | None:
    """The IANA name of a zone, however it is cased, or of the place that the text names."""
    if exact := iana_name(text):
        return _places().get(key_of(text), exact) if "/" not in exact else exact
    # The region decides which London is meant in `London, Ontario`.
    region = key_of(text.partition(",")[2])
    if len(region) > 2 and region in _listed() and key_of(text) not in _places():
        return _listed()[region]
    words = text.replace("/", " ").replace(",", " ").split()
    for length in range(min(len(words), LONGEST_PLACE_WORDS), 0, -1):
        for first in range(len(words) - length + 1):
            key = key_of("".join(words[first : first + length]))
            # `la` and `et` are places only on their own; in a sentence they are words.
            if key in _places() and (len(key) > 2 or length == len(words) or words[first].isupper()):
                return _places()[key]
    return None


def read_time_zone(text: str, now: datetime, likely: str) -> str:
    """The IANA name of the zone that the text means.

    `likely` is chosen when its clock shows the time that was typed.
    """
    if offset := _OFFSET.search(text):
        size = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        zone = _with_offset(size if offset[1] == "+" else -size, now, likely)
    else:
        zone = zone_named(text) or _showing(text, now, likely)
    if zone is None:
        raise CoachError(
            "I could not place that. Name a big city near you, a zone such as Europe/Berlin, "
            "or the time on your clock now (14:30 or 2:30pm)."
        )
    return zone


def _showing(text: str, now: datetime, likely: str) -> str | None:
    clock = vocabulary.find_clock_time(text)
    if clock is None:
        return None
    utc = now.astimezone(ZoneInfo("UTC"))
    ahead = timedelta(hours=clock.value.hour - utc.hour, minutes=clock.value.minute - utc.minute) % ONE_DAY
    return _with_offset(ahead, now, likely, or_a_day_behind=True)


def _with_offset(
    offset: timedelta, now: datetime, likely: str, *, or_a_day_behind: bool = False
) -> str | None:
    def error(name: str) -> timedelta:
        gap = abs((now.astimezone(ZoneInfo(name)).utcoffset() or timedelta()) - offset)
        return min(gap % ONE_DAY, -gap % ONE_DAY) if or_a_day_behind else gap

    listed = [likely] if likely not in ("UTC", "Etc/UTC") else []
    for names in ([*listed, *dict.fromkeys(_listed().values())], [row[2] for row in _table("zone.tab")]):
        best = min(names, key=error)
        if error(best) <= CLOCK_TOLERANCE:
            return best
    return None


@cache
def _iana_names() -> dict[str, str]:
    return {name.lower(): name for name in files("tzdata").joinpath("zones").read_text("utf-8").split()}


@cache
def _places() -> dict[str, str]:
    zones = _table("zone.tab")
    places = {}
    for code, country in _table("iso3166.tab"):
        own = [row[2] for row in zones if row[0] == code]
        if len(own) == 1:
            places[key_of(country)] = own[0]
    places |= {key_of(row[2].rpartition("/")[2]): row[2] for row in zones}
    return places | _listed()


@cache
def _listed() -> dict[str, str]:
    return {
        key_of(name): zone for zone, names in library.read("language", "places").items() for name in names
    }


def _table(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath("zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if line and not line.startswith("#")]
