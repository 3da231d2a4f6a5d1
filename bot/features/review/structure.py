"""The workout that a recording shows, in words, beside the last one like it."""

from bot.core.reply import lines
from coach.records.calendar import short_day_text
from coach.records.splits import RepeatSet, Structure, joined
from coach.records.units import Units, distance_unit, km_per_unit, pace_text, seconds_text

MOST_SETS_NAMED = 8
# Watches and power meters are no more exact than this.
SAME_WITHIN = 0.01
LEAST_HR_CHANGE = 2
# Heart rate does not catch up with a shorter effort.
HR_TELLS_FROM_S = 120


def structure_text(found: Structure, earlier: Structure | None, units: Units) -> str:
    sets = [_set_text(each, found.sport, units) for each in found.sets]
    if len(sets) > MOST_SETS_NAMED:
        sets = [f"{sum(len(each.repeats) for each in found.sets)} efforts of mixed lengths"]
    named = (
        f"It looks like {sets[0]}." if len(sets) == 1 else lines("It looks like:", *(f"• {s}" for s in sets))
    )
    return lines(named, _comparison(found, earlier, units) if earlier else None)


def _set_text(repeats: RepeatSet, sport: str, units: Units) -> str:
    rest = f", with {_time_text(repeats.rest_s)} between" if repeats.rest_s else ""
    return f"{_work_text(repeats, sport, units)}{rest}"


def _work_text(repeats: RepeatSet, sport: str, units: Units) -> str:
    count, mean, metres = len(repeats.repeats), joined(repeats.repeats), repeats.distance_m
    length = _time_text(repeats.duration_s)
    if metres:
        length = f"{metres // 1000} km" if metres % 1000 == 0 else f"{metres} m"
    output = (
        f"{mean.avg_power_w or 0:.0f} W" if sport == "cycling" else pace_text(mean.pace_s_per_km or 0, units)
    )
    return f"{f'{count} x ' if count > 1 else ''}{length}{' uphill' if repeats.uphill else ''} at {output}"


def _time_text(seconds: int) -> str:
    return seconds_text(seconds) if seconds % 60 else f"{seconds // 60} min"


def _comparison(found: Structure, earlier: Structure, units: Units) -> str:
    now, then = joined(found.main.repeats), joined(earlier.main.repeats)
    if found.sport == "cycling":
        new, old = round(now.avg_power_w or 0), round(then.avg_power_w or 0)
        change = f"{abs(new - old)} W {'higher' if new > old else 'lower'}"
    else:
        new, old = (round((each.pace_s_per_km or 0) * km_per_unit(units)) for each in (now, then))
        change = f"{abs(new - old)} s/{distance_unit(units)} {'slower' if new > old else 'faster'}"
    if abs(new - old) <= SAME_WITHIN * old:
        change = "about the same"
    beats = round(now.avg_hr - then.avg_hr) if now.avg_hr and then.avg_hr else 0
    if abs(beats) >= LEAST_HR_CHANGE and found.main.duration_s >= HR_TELLS_FROM_S:
        change += f", with heart rate {abs(beats)} bpm {'higher' if beats > 0 else 'lower'}"
    before = _work_text(earlier.main, earlier.sport, units)
    return f"The last one like it, on {short_day_text(earlier.date)}, had {before}. This was {change}."
