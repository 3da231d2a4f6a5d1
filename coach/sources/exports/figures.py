"""How far and how long each session of a table was. The implied speeds settle what its cells leave open."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date, datetime
from math import log
from statistics import median

from coach.records.base import UnreadableFileError
from coach.records.units import M_PER_MILE, METRES_IN, distance_unit
from coach.sources.exports.cells import (
    SECONDS_IN,
    clock_s,
    clock_text_of,
    decimal_mark,
    length_in,
    number,
    number_or_none,
    tidy,
)
from coach.sources.exports.columns import LENGTHS, TIMES, without_compound_unit
from coach.sources.exports.dates import time_of_day
from coach.sources.exports.entries import Entry
from coach.sources.exports.layouts import IN_METRES, Layout
from coach.sources.exports.listing import Locale, RowError, UnclearError, checked_duration, shown

Bounds = dict[str, tuple[float, float]]

PER_METRES = {"/km": 1000.0, "/mi": M_PER_MILE, "/100m": 100.0, "/100yd": 91.44, "/500m": 500.0}
SPEED_MS = {"km/h": 1 / 3.6, "mph": M_PER_MILE / 3600, "m/s": 1.0}
UNIT_OF_RATE = {"/km": "km", "km/h": "km", "/mi": "mi", "mph": "mi"}
UNIT_NAMES = {"km": "kilometres", "mi": "miles"}
NUMBER_UNITS = SECONDS_IN | {"days": 86_400.0, "milliseconds": 0.001}
# A swim or a row of less than this is written in kilometres or miles.
FEWEST_METRES = 25
FASTEST_MS = 100
TRACK_LAP_M = 100
STRIDE_TOLERANCE = 0.2

USUAL_KMH = {"cycling": 22, "swimming": 2.5, "walking": 4.5, "hiking": 4}
OTHER_KMH = 10
# What the middle one of an athlete's sessions can average, and what it is likely to. These are heuristics.
POSSIBLE_KMH: Bounds = {"running": (4.5, 20), "cycling": (11, 45), "walking": (2, 8), "swimming": (0.8, 6)}
POSSIBLE_KMH["rowing"] = (3, 22)
LIKELY_KMH: Bounds = {"running": (7.5, 15), "cycling": (17, 33), "walking": (3.5, 6.5)}
# Two readings of a time are at least 24 times apart, so at most one is this near the usual speed.
TIMES_USUAL_SPEED = 4.8
SHORTEST_SESSION_S = 3 * 60
LONGEST_SESSION_S = 15 * 3600
LONGEST_RACE_S = 60 * 3600
USUAL_SESSION_S = (10 * 60, 4 * 3600)

# What a spreadsheet makes of 45:30: it takes the minutes for hours.
_STRETCHED = re.compile(r"(\d{1,3}:\d\d):00")


class UnclearTimeError(RowError):
    """One row's time, which the others do not wait for."""


class Figures:
    """`sport_of` may be a first guess. Until `settle_unit`, a distance with no unit is in the athlete's."""

    def __init__(
        self, entries: list[Entry], layout: Layout, locale: Locale, sport_of: Callable[[Entry], str]
    ) -> None:
        self._entries, self._layout, self._answers, self._sport_of = entries, layout, locale.answers, sport_of
        self.notes: list[str] = []
        self.unit = self._own_unit = distance_unit(locale.units)
        self._pool_unit = "m"
        # Strava writes only its metres with the account's decimal mark.
        marked = [e for e in entries if layout.source != "strava_export" or e.units.get("distance") == "m"]
        cells = [e["distance"] for e in marked] + [e[name] for e in entries for name in ("moving", "ascent")]
        self.decimal = (
            None if layout.export == "Garmin" else decimal_mark(length_in(c)[0] for c in cells if c)
        )
        self._number_units: dict[str, str] = {}
        self._place_amounts()
        for name in (*TIMES, "pace") if not layout.export else ():
            self._settle_numbers(name)
        clocks = [(e, name, clock_text_of(e[name])) for e in entries if (name := _time_field(e))]
        # A program that writes `1:30:00` for some rows leaves the hours off the others.
        self._has_full_times = any(entry[name].count(":") == 2 for entry, name, _ in clocks)
        habits = {self._hours_first(*each) for each in clocks if _has_two_parts(each[2])}
        habits = habits - {None} | ({False} if self._has_full_times else set())
        habit = habits.pop() if len(habits) == 1 else None
        self._habit = {"h:mm": True, "mm:ss": False}.get(self._answers.get("times", ""), habit)

    def of(self, entry: Entry) -> tuple[float | None, float | None]:
        """Seconds and metres. Either may follow from the other and a pace."""
        seconds = self._duration_s(entry)
        metres = self._metres(entry, seconds)
        if not (seconds and metres) and (speed_ms := self._stated_speed_ms(entry)):
            return (seconds, seconds * speed_ms) if seconds else (metres and round(metres / speed_ms), metres)
        return seconds, metres

    def kmh(self, entry: Entry) -> float | None:
        with suppress(RowError):
            seconds, metres = self.of(entry)
            return 3.6 * metres / seconds if seconds and metres else None
        return None

    def elapsed_s(self, entry: Entry, duration_s: float) -> float | None:
        """A time in two parts is read the way that is nearer to the row's duration."""
        text = clock_text_of(entry["elapsed"])
        if duration_s and _has_two_parts(text) and (short_s := clock_s(text)):
            return min(short_s, 60 * short_s, key=lambda seconds: abs(log(seconds / duration_s)))
        return self._seconds(entry, "elapsed") or None

    def unit_of(self, entry: Entry) -> str:
        return self.stated_unit(entry) or self.unit

    def settle_unit(self) -> None:
        """Kilometres or miles, where neither is named; and metres or yards, for swims among miles."""
        far = [entry for entry in self._entries if entry["distance"]]
        if open_ := [entry for entry in far if not (self.stated_unit(entry) or self._is_in_lengths(entry))]:
            unit = self._answers.get("units")
            self.unit = (
                unit if unit in UNIT_NAMES else self._unit_by_strides(open_) or self._unit_by_speeds(open_)
            )
        for entry in far if not self._layout.export else ():
            if (
                self._sport_of(entry) == "swimming"
                and self._is_in_lengths(entry)
                and self.unit_of(entry) == "mi"
            ):
                question = f"Is a swim of {shown(entry['distance'])} in metres or yards?"
                self._pool_unit = self._answer("pool", question, {"Metres": "m", "Yards": "yd"})

    def check_speeds(self) -> None:
        """A table most of whose speeds are impossible has a column that is not what it seems."""
        judged = (e for e in self._entries if not self._layout.export and self._sport_of(e) in POSSIBLE_KMH)
        speeds = [(entry, kmh) for entry in judged if (kmh := self.kmh(entry))]
        odd = [(e, kmh) for e, kmh in speeds if not is_possible(self._sport_of(e), kmh, slack=1.5)]
        if len(odd) > max(len(speeds) / 2, 1):
            raise UnreadableFileError(
                f"Most of its speeds are impossible, such as {odd[0][1]:.1f} km/h on {odd[0][0].label}. "
                "Name the columns with their units, like Distance (km) and Duration (min), and send it again."
            )

    def stated_unit(self, entry: Entry) -> str | None:
        text, own = length_in(entry["distance"])
        unit = own or entry.units.get("distance")
        if unit == "m" and not self._layout.export and self._sport_of(entry) not in IN_METRES:
            return "mi" if (number_or_none(text) or FEWEST_METRES) < 2 * FEWEST_METRES else unit
        rates = (self._rate(entry, name)[1] for name in ("pace", "speed") if entry[name])
        by_rate = (UNIT_OF_RATE[rate] for rate in rates if rate in UNIT_OF_RATE)
        return unit or (entry.heading.unit if entry.heading.unit in LENGTHS else next(by_rate, None))

    def _answer(self, topic: str, question: str, answers: dict[str, str]) -> str:
        if topic not in self._answers:
            raise UnclearError(topic, question, answers)
        return self._answers[topic]

    def _is_in_lengths(self, entry: Entry) -> bool:
        """Swims and rows are in metres or yards, in the column where the rest are in kilometres or miles."""
        text, own = length_in(entry["distance"])
        may_be = self._sport_of(entry) in IN_METRES and own not in ("m", "yd")
        return may_be and (number_or_none(text, self.decimal) or 0) >= FEWEST_METRES

    def _metres(self, entry: Entry, seconds: float | None) -> float | None:
        text, own = length_in(entry["distance"])
        unit = self.unit_of(entry)
        is_long_unit = (
            unit in UNIT_NAMES and self._sport_of(entry) not in IN_METRES and not self._layout.export
        )
        decimal = self.decimal or ("." if is_long_unit else None)
        value = number(text, None if self._layout.source == "strava_export" and unit != "m" else decimal)
        if not value or unit not in UNIT_NAMES:
            return value and value * METRES_IN[unit]
        if self._is_in_lengths(entry):
            return value * METRES_IN[self._pool_unit]
        # A run on the track is in metres too.
        farthest_m = FASTEST_MS * (LONGEST_SESSION_S / 10 if seconds is None else seconds)
        is_in_metres = value >= TRACK_LAP_M and value * METRES_IN[unit] > farthest_m and not own
        return value if is_in_metres else value * METRES_IN[unit]

    def _duration_s(self, entry: Entry) -> float | None:
        if _time_field(entry):
            return checked_duration(self._seconds(entry, name) for name in TIMES)
        start, end = time_of_day(entry["start"] or entry["date"]), time_of_day(entry["end"])
        if start is None or end is None:
            return None
        return (datetime.combine(date.min, end) - datetime.combine(date.min, start)).seconds

    def _seconds(self, entry: Entry, name: str) -> float | None:
        text = clock_text_of(entry[name])
        if text and ":" not in text and (entry.units.get(name) or not self._layout.export):
            unit = self._number_units.get(name) or entry.units.get(name) or "minutes"
            value = number(text, None if unit == "seconds" else "," if "," in text else ".")
            if value and unit in ("hours", "minutes") and not entry.units.get(name):
                unit = self._hours_or_minutes(entry, value, unit)
            if value is None or unit in NUMBER_UNITS:
                return value and round(value * NUMBER_UNITS[unit], 1)
            whole, part = divmod(round(100 * value), 100)
            return (60 * whole + part) * (60 if unit == "h:mm" else 1)
        stretched = not self._layout.export and _STRETCHED.fullmatch(tidy(entry[name]))
        is_long = (clock_s(text) or 0) > USUAL_SESSION_S[1]
        if stretched and is_long and self._hours_first(entry, name, stretched[1]) is False:
            return clock_s(stretched[1])
        if not _has_two_parts(text):
            return clock_s(text)
        own = self._hours_first(entry, name, text)
        if own is None and self._habit is None:
            a, b = map(int, text.split(":"))
            raise UnclearTimeError(f"Is {shown(text)} on {entry.label} {a} h {b} min, or {a} min {b} s?")
        return clock_s(text, hours_first=bool(self._habit if own is None else own))

    def _hours_or_minutes(self, entry: Entry, value: float, usual: str) -> str:
        """A column with no unit may have 1.5 for a ride among runs of 45."""
        likely = (u for u in ("hours", "minutes") if self._is_a_likely_speed(entry, value * SECONDS_IN[u]))
        usual = "hours" if 60 * value < SHORTEST_SESSION_S else usual
        return next(likely, "minutes" if 3600 * value > LONGEST_SESSION_S else usual)

    def _hours_first(self, entry: Entry, name: str, text: str) -> bool | None:
        short_s = clock_s(text) or 0
        for hours_first, seconds in ((False, short_s), (True, 60 * short_s)):
            if self._is_a_likely_speed(entry, seconds):
                return hours_first
        if 60 * short_s > LONGEST_SESSION_S:
            return False
        if (unit := entry.units.get(name)) in ("h:mm", "hours", "mm:ss", "minutes"):
            return unit in ("h:mm", "hours")
        return (short_s < SHORTEST_SESSION_S and not (self._layout.export and self._has_full_times)) or None

    def _is_a_likely_speed(self, entry: Entry, seconds: float) -> bool:
        try:
            metres = self._metres(entry, seconds) or 0
        except RowError:
            return False
        times_usual = 3.6 * metres / (seconds or 1) / USUAL_KMH.get(self._sport_of(entry), OTHER_KMH)
        return 1 / TIMES_USUAL_SPEED <= times_usual <= TIMES_USUAL_SPEED and seconds <= LONGEST_RACE_S

    def _rate(self, entry: Entry, name: str) -> tuple[str, str | None]:
        text, own = without_compound_unit(tidy(entry[name]).replace("min/", " /"))
        return text.strip(), own or entry.units.get(name)

    def _stated_speed_ms(self, entry: Entry) -> float | None:
        if self._layout.export:
            return None
        text, unit = self._rate(entry, "pace")
        if re.search("[1-9]", text):
            text = clock_text_of(text)
            if ":" not in text and self._number_units.get("pace") == "mm:ss":
                text = f"{number(text, ',' if ',' in text else '.') or 0:.2f}".replace(".", ":")
            seconds = (clock_s(text) if ":" in text else 60 * (number(text, ".") or 0)) or 0
            own = self.unit_of(entry)
            laps = {"swimming": 100 * METRES_IN["yd" if own == "yd" else self._pool_unit], "rowing": 500}
            usual_m = laps.get(self._sport_of(entry), M_PER_MILE if own == "mi" else 1000)
            per_m = PER_METRES.get(unit or "", usual_m)
            return per_m / (seconds / 60 if seconds >= 3600 else seconds) if seconds > 0 else None
        text, unit = self._rate(entry, "speed")
        size = SPEED_MS.get(unit or "", SPEED_MS["mph" if self.unit_of(entry) == "mi" else "km/h"])
        return max(number_or_none(text, ".") or 0, 0) * size or None

    def _place_amounts(self) -> None:
        """A bare number under a weekday or a sport may be a distance or a time."""
        for entry in (entry for entry in self._entries if entry["amount"]):
            question = f"Is {shown(entry['amount'])} on {entry.label} kilometres, miles or minutes?"
            unit = self._answer("units", question, {"Kilometres": "km", "Miles": "mi", "Minutes": "minutes"})
            name = "duration" if unit == "minutes" else "distance"
            entry.cells[name], entry.units = entry["amount"], entry.units | {name: unit}

    def _settle_numbers(self, name: str) -> None:
        """The unit of a column of times that are plain numbers, and whether 28.10 is 28:10."""
        rows = [e for e in self._entries if e[name] and (name != "pace" or not _time_field(e))]
        marks = ("," if "," in e[name] and e.units.get(name) != "seconds" else "." for e in rows)
        plain = [(e, n) for e, mark in zip(rows, marks, strict=True) if (n := number_or_none(e[name], mark))]
        unit = stated = "minutes" if name == "pace" else plain[0][0].units.get(name) if plain else None
        if not plain or unit in ("h:mm", "mm:ss"):
            return
        if unit not in NUMBER_UNITS:
            unit = self._answers.get("times")
            unit = unit if unit in NUMBER_UNITS else self._unit_of_numbers(plain)
        question = f"How should I read a time such as {shown(max(plain, key=lambda p: p[1] % 1)[0][name])}?"
        clock = {"hours": "h:mm", "minutes": "mm:ss"}.get(unit or "")
        if unit is None:
            unit = self._answer(
                "times", question, {each.title(): each for each in ("minutes", "hours", "seconds")}
            )
        elif clock and _look_like_clocks([value for _, value in plain], unit):
            answer = self._answer("times", question, {f"Decimal {unit}": unit, f"As {clock}": clock})
            unit = clock if ":" in answer else unit
        self._number_units[name] = unit
        if unit != stated and name != "pace":
            self.notes.append(f"Times such as {shown(plain[0][0][name])} are in {unit}.")

    def _unit_of_numbers(self, plain: list[tuple[Entry, float]]) -> str | None:
        votes = Counter(
            u for u, size in NUMBER_UNITS.items() for e, n in plain if self._is_a_likely_speed(e, n * size)
        )
        usual, (shortest_s, longest_s) = median(value for _, value in plain), USUAL_SESSION_S
        by_length = (unit for unit, size in SECONDS_IN.items() if shortest_s <= usual * size <= longest_s)
        return votes.most_common(1)[0][0] if votes else next(by_length, None)

    def _unit_by_strides(self, entries: list[Entry]) -> str | None:
        """Stride length is in metres either way, so stride x cadence x time is the distance in metres."""
        votes: Counter[str] = Counter()
        for entry in (entry for entry in entries if self._sport_of(entry) in ("running", "walking")):
            stride_m, cadence, far = (number_or_none(entry[n]) for n in ("stride", "cadence", "distance"))
            with suppress(RowError):
                if stride_m and cadence and far:
                    size_m = stride_m * cadence * (self._duration_s(entry) or 0) / 60 / far
                    # Track runs are listed in metres, and a paused watch fits neither: they have no vote.
                    votes.update(u for u in UNIT_NAMES if abs(size_m / METRES_IN[u] - 1) < STRIDE_TOLERANCE)
        return next((unit for unit, count in votes.items() if count > votes.total() / 2), None)

    def _unit_by_speeds(self, entries: list[Entry]) -> str:
        """The only unit that gives possible speeds, or the athlete's own if it alone gives likely ones."""
        speeds = {}
        for self.unit in UNIT_NAMES:
            speeds[self.unit] = middle_speeds((self._sport_of(entry), self.kmh(entry)) for entry in entries)
        possible, likely = (
            [unit for unit, by_sport in speeds.items() if _all_within(by_sport, bounds)]
            for bounds in (POSSIBLE_KMH, LIKELY_KMH)
        )
        own = self._own_unit
        if speeds["km"] and speeds["km"] == speeds["mi"]:
            return own  # They are all so large that they must be metres.
        if self._layout.export and (own in possible or not likely):
            self.notes.append(
                f"The list does not say whether it is in kilometres or miles, so I took {UNIT_NAMES[own]}, "
                "as in your settings. If that is wrong, change your units and import it again."
            )
            return own
        if possible in ([own], []) or (len(likely) == 1 and likely in ([own], possible)):
            unit = likely[0] if likely else own
            self.notes.append(f"Distances are in {UNIT_NAMES[unit]}, going by the speeds.")
            return unit
        question = f"Is a distance such as {shown(entries[0]['distance'])} in kilometres or miles?"
        raise UnclearError("units", question, {"Kilometres": "km", "Miles": "mi"})


def is_possible(sport: str, kmh: float, slack: float = 1.0) -> bool:
    slowest, fastest = POSSIBLE_KMH.get(sport, (0, 1000))
    return slowest / slack <= kmh <= fastest * slack


def middle_speeds(speeds: Iterable[tuple[str, float | None]]) -> dict[str, float]:
    by_name = defaultdict(list)
    for name, kmh in speeds:
        if kmh:
            by_name[name].append(kmh)
    return {name: median(each) for name, each in by_name.items()}


def _all_within(speeds: dict[str, float], bounds: Bounds) -> bool:
    return all(low <= speeds.get(sport, low) <= high for sport, (low, high) in bounds.items())


def _has_two_parts(text: str) -> bool:
    return bool(re.fullmatch(r"\d{1,4}:\d\d", text) and clock_s(text))


def _time_field(entry: Entry) -> str:
    return next((name for name in TIMES if entry[name]), "")


def _look_like_clocks(values: list[float], unit: str) -> bool:
    """Whether no decimals pass .59, and they are not just halves and quarters."""
    hundredths = [round(100 * value % 100, 3) for value in values if value % 1]
    odd = [each for each in hundredths if each not in (25, 50)]
    fewest = 1 if unit == "hours" else 2
    return all(each < 60 and each % 1 == 0 for each in hundredths) and len(odd) >= fewest
