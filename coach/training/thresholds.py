"""Which thresholds were in force on a day, and the zones that follow from them."""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date, timedelta

from coach.records.calendar import EARLIEST_DAY, ONE_DAY
from coach.records.profile import Profile, RaceResult
from coach.records.zones import (
    DATED_NAMES,
    DATED_ON_REQUEST,
    DatedName,
    DatedValue,
    Range,
    SwimPaces,
    Thresholds,
    TrainingHistory,
    Zone,
    Zones,
)
from coach.training.performance import paces_for, profile_vdot, vdot_of

DEFAULT_RESTING_HR = 60
MAX_HR_AT_BIRTH = 220
LTHR_SHARE_OF_MAX = 0.90
# Allen and Coggan's 20-minute test.
FTP_SHARE_OF_20_MIN = 0.95
# A guess from age that leaves less room than this above a known threshold HR is plainly too low.
LEAST_BEATS_ABOVE_LTHR = 8
# No threshold doubles or halves in a day: the first value was a slip of the finger.
TYPO_FACTOR = 2
SAME_VDOT_WITHIN = 0.1

# Upper bounds as fractions of FTP (the seven are Coggan's) and of threshold HR (after Friel).
POWER_BOUNDS = (0.60, 0.80, 0.90, 1.10)
SEVEN_POWER_BOUNDS = (0.55, 0.75, 0.90, 1.05, 1.20, 1.50)
RUN_HR_BOUNDS = (0.85, 0.90, 0.95, 1.00)
RIDE_HR_BOUNDS = (0.81, 0.90, 0.94, 1.00)
# Seconds per 100 m beside critical swim speed.
SWIM_OFFSETS = {
    "recovery": (15, 20),
    "aerobic": (8, 12),
    "tempo": (3, 6),
    "threshold": (0, 0),
    "fast": (-5, -3),
}

ZONE_NAMES = ("Recovery", "Endurance", "Tempo", "Threshold", "VO2 max", "Anaerobic", "Sprint")
THREE_ZONE_NAMES = ("Easy", "Moderate", "Hard")


def stated_values(profile: Profile) -> dict[DatedName, float | None]:
    return {
        "ftp": profile.ftp,
        "lthr": profile.lthr,
        "weight_kg": profile.weight_kg,
        "vdot": profile_vdot(profile),
        "css": profile.css,
        "max_hr": profile.max_hr,
        "resting_hr": profile.resting_hr,
    }


def thresholds_of(profile: Profile) -> Thresholds:
    """The thresholds that the profile gives today, with estimates in place of what it lacks."""
    return _completed(profile, stated_values(profile), set(profile.estimated))


class ThresholdTimeline:
    """The thresholds of any day. The earliest value of each also applies backwards."""

    def __init__(self, profile: Profile, past: TrainingHistory) -> None:
        changes = sorted({entry.date for entries in past.thresholds.values() for entry in entries})
        self._changes = changes[1:]
        self._thresholds = [_on(profile, past, day) for day in changes] or [thresholds_of(profile)]

    def on(self, day: date) -> Thresholds:
        return self._thresholds[bisect_right(self._changes, day)]


def with_profile_values(past: TrainingHistory, profile: Profile, day: date) -> TrainingHistory:
    """The history with whatever the profile now says differently, dated `day`."""
    thresholds = {}
    for name in DATED_NAMES:
        stated, earlier = _stated(profile, name, day), _in_order(past, name)
        if (earlier or name not in DATED_ON_REQUEST) and (entries := _with_entry(earlier, stated)):
            thresholds[name] = entries
    return past if thresholds == past.thresholds else past.replace(thresholds=thresholds)


def with_first_values_kept(past: TrainingHistory, profile: Profile, day: date) -> TrainingHistory:
    """A first value that changes on the day it was given moves a day back, so it still scores the past."""
    thresholds = dict(past.thresholds)
    for name, value in stated_values(profile).items():
        entries = past.thresholds.get(name, ())
        if len(entries) == 1 and entries[0].date == day and _is_progress(entries[0].value, value):
            thresholds[name] = (entries[0].replace(date=day - timedelta(days=1)),)
    return past if thresholds == past.thresholds else past.replace(thresholds=thresholds)


def end_of_value_from(past: TrainingHistory, name: DatedName, first: date, today: date) -> date:
    """The day before the next value that the athlete gave, or else today."""
    later = (
        each.date for each in _in_order(past, name) if each.date > first and each.value and not each.estimated
    )
    return next(later, today + ONE_DAY) - ONE_DAY


def with_value_between(
    past: TrainingHistory, profile: Profile, name: DatedName, new: DatedValue, last: date, today: date
) -> tuple[DatedValue, ...]:
    """One threshold's history with `new` in force up to `last`. Every other day keeps its value."""
    entries = _in_order(past, name) or [_stated(profile, name, today)]
    before = [each for each in entries if each.date < new.date]
    if not before and new.date > EARLIEST_DAY:
        before = [entries[0].replace(date=new.date - ONE_DAY)]
    resumes = last + ONE_DAY
    after = [_in_force(entries, resumes).replace(date=resumes)] if resumes <= today else []
    return (*before, new, *after, *(each for each in entries if resumes < each.date <= today))


def _stated(profile: Profile, name: DatedName, day: date) -> DatedValue:
    value = stated_values(profile)[name]
    return DatedValue(date=day, value=value, estimated=value is not None and name in profile.estimated)


def _in_force(entries: list[DatedValue], day: date) -> DatedValue:
    return next((entry for entry in reversed(entries) if entry.date <= day), entries[0])


def _is_progress(old: float | None, new: float | None) -> bool:
    return bool(old and new and old != new and max(old, new) < TYPO_FACTOR * min(old, new))


def last_change(past: TrainingHistory, name: DatedName) -> date | None:
    return max((entry.date for entry in past.thresholds.get(name, ())), default=None)


def _with_entry(entries: list[DatedValue], new: DatedValue) -> tuple[DatedValue, ...]:
    if entries and _says_the_same(entries[-1], new):
        return tuple(entries)
    # A guess, or a value put right on the day it was given, was never the athlete's threshold.
    while entries and (entries[-1].estimated or entries[-1].date >= new.date):
        entries = entries[:-1]
    nothing_new = _says_the_same(entries[-1], new) if entries else new.value is None
    return tuple(entries) if nothing_new else (*entries, new)


def _says_the_same(one: DatedValue, other: DatedValue) -> bool:
    return (one.value, one.estimated) == (other.value, other.estimated)


def _in_order(past: TrainingHistory, name: DatedName) -> list[DatedValue]:
    return sorted(past.thresholds.get(name, ()), key=lambda entry: entry.date)


def _on(profile: Profile, past: TrainingHistory, day: date) -> Thresholds:
    values = stated_values(profile)
    estimated = set(profile.estimated)
    for name in DATED_NAMES:
        if entries := _in_order(past, name):
            in_force = _in_force(entries, day)
            values[name] = in_force.value
            (estimated.add if in_force.estimated else estimated.discard)(name)
    return _completed(profile, values, estimated)


def _completed(profile: Profile, values: dict[DatedName, float | None], estimated: set[str]) -> Thresholds:
    max_hr = values["max_hr"] or _estimated_max_hr(profile.age, values["lthr"])
    stated: dict[str, float | None] = {name: values[name] for name in (*DATED_ON_REQUEST, *DATED_NAMES)}
    known = stated | {
        "max_hr": max_hr,
        "resting_hr": values["resting_hr"] or DEFAULT_RESTING_HR,
        "lthr": values["lthr"] or (round(LTHR_SHARE_OF_MAX * max_hr) if max_hr else None),
    }
    if profile.allowance.no_heart_rate:
        known |= {"max_hr": None, "lthr": None}
    guessed = [name for name, value in known.items() if value and (name in estimated or not stated[name])]
    return Thresholds.model_validate({**known, "estimated": guessed})


def _estimated_max_hr(age: int | None, lthr: float | None) -> float | None:
    by_age = MAX_HR_AT_BIRTH - age if age else None
    if lthr and (by_age is None or by_age < lthr + LEAST_BEATS_ABOVE_LTHR):
        return round(lthr / LTHR_SHARE_OF_MAX)
    return by_age


def zones_for(profile: Profile, thresholds: Thresholds) -> Zones:
    own = profile.zones.replace(run_hr=(), ride_hr=()) if profile.allowance.no_heart_rate else profile.zones
    power_bounds = SEVEN_POWER_BOUNDS if own.seven_power_zones else POWER_BOUNDS
    race = profile.recent_race
    return Zones(
        thresholds=thresholds,
        paces=paces_for(thresholds.vdot) if thresholds.vdot else None,
        swim_paces=swim_paces_for(thresholds.css) if thresholds.css else None,
        power_w=_table(own.power_w or _scaled(power_bounds, thresholds.ftp)),
        run_hr=_table(own.run_hr or _scaled(RUN_HR_BOUNDS, thresholds.lthr)),
        ride_hr=_table(own.ride_hr or _scaled(RIDE_HR_BOUNDS, thresholds.lthr)),
        vdot_from_km=race.distance_km if race and _gave(race, thresholds.vdot) else None,
    )


def swim_paces_for(css: float) -> SwimPaces:
    return SwimPaces(
        **{name: Range(low=css + fast, high=css + slow) for name, (fast, slow) in SWIM_OFFSETS.items()}
    )


def _gave(race: RaceResult, vdot: float | None) -> bool:
    return vdot is not None and abs(vdot_of(race.distance_km, race.time_s) - vdot) < SAME_VDOT_WITHIN


def target_zones(profile: Profile, zones: Zones) -> Zones:
    """The zones to show as targets: none for someone who must go by effort."""
    return Zones(thresholds=zones.thresholds) if profile.allowance.effort_only else zones


def _scaled(fractions: Sequence[float], threshold: float | None) -> list[int]:
    return [round(fraction * threshold) for fraction in fractions] if threshold else []


def _table(upper_bounds: Sequence[int]) -> tuple[Zone, ...]:
    bounds = sorted({bound for bound in upper_bounds if bound > 0})
    if not bounds:
        return ()
    names = THREE_ZONE_NAMES if len(bounds) < len(THREE_ZONE_NAMES) else ZONE_NAMES
    ends = zip([0, *bounds], [*bounds, None], strict=True)
    return tuple(
        Zone(number=index + 1, name=names[min(index, len(names) - 1)], low=low, high=high)
        for index, (low, high) in enumerate(ends)
    )


def intensity_bounds(table: Sequence[Zone]) -> tuple[float, float] | None:
    """Where moderate and high intensity begin: at zones 3 and 4, or in a three-zone table at 2 and 3."""
    if len(table) < 3:
        return None
    return (table[1].low, table[2].low) if len(table) == 3 else (table[2].low, table[3].low)
