"""Each topic of the profile as a label and a value, in the athlete's units."""

from collections.abc import Callable, Iterable
from datetime import date

from coach.records.calendar import WEEKDAYS, day_text, long_date_text
from coach.records.condition_text import conditions_text
from coach.records.profile import Commitment, Goal, Profile, RaceResult, Regular, race_name
from coach.records.sports import NOUNS
from coach.records.units import Units, clock_text, distance_text, duration_text, height_text, weight_text

GOAL_NAMES = {"general_fitness": "general fitness", "ftp": "raise FTP"}
POLICY_NAMES = {
    "ask_each_time": "ask me each time",
    "primary_sport_wins": "my main sport wins",
    "running_goal_wins": "my running goal wins",
}
_LABELS = {
    "ftp": "FTP",
    "max_hr": "Max HR",
    "resting_hr": "Resting HR",
    "threshold_hr": "Threshold HR",
    "vdot": "VDOT",
    "css": "CSS",
    "hours": "Hours a week",
    "runs": "Runs a week",
    "rides": "Rides a week",
    "regulars": "Regular sessions",
    "peak_running": "Running to build to",
    "peak_riding": "Riding to build to",
    "prescribe": "Runs by",
    "no_run_days": "No running",
    "session_limits": "Longest session",
    "races": "Other races",
    "timezone": "Time zone",
    "zones": "Own zones",
    "push_time": "Daily card",
    "push_days": "Card days",
    "nudge": "Evening nudge",
    "pause": "Paused",
    "longest_run": "Longest recent run",
}


def label_of(topic: str) -> str:
    return _LABELS.get(topic, topic.replace("_", " ").capitalize())


def value_text(topic: str, profile: Profile) -> str | None:
    """None when the profile says nothing about the topic."""
    value = _VALUES[topic](profile)
    return None if value in (None, "") else str(value)


def line_of(topic: str, profile: Profile) -> str:
    return f"{label_of(topic)}: {value_text(topic, profile) or 'none'}"


def goal_text(goal: Goal, units: Units) -> str:
    """`half marathon on Sunday 11 April 2027, in 1:42:00`."""
    text = (
        goal.spec.name if goal.race_km or goal.is_triathlon else GOAL_NAMES.get(goal.type, _spaced(goal.type))
    )
    if goal.distance_km and goal.type == "cycling_event":
        text += f" of {distance_text(goal.distance_km, units)}"
    if goal.is_trail and goal.ascent_m is not None:
        text += f" with {height_text(goal.ascent_m, units)} of climb"
    if goal.name:
        text += f" ({goal.name})"
    if goal.date:
        text += f" {'by' if goal.type in GOAL_NAMES else 'on'} {_full_date(goal.date)}"
    return f"{text}, in {clock_text(goal.target_time_s)}" if goal.target_time_s else text


def _spaced(name: str) -> str:
    return name.replace("_", " ")


def _full_date(day: date) -> str:
    return f"{day_text(day)} {day.year}"


def _days(days: Iterable[str]) -> str:
    names = [day[:3].title() for day in WEEKDAYS if day in days]
    return "every day" if len(names) == len(WEEKDAYS) else ", ".join(names)


def _result(result: RaceResult, units: Units) -> str:
    when = f" ({long_date_text(result.date)})" if result.date else ""
    return f"{race_name(result.distance_km, units)} in {clock_text(result.time_s)}{when}"


def _threshold(profile: Profile, field: str, unit: str) -> str | None:
    value = getattr(profile, field)
    mark = " (estimate, +/- 10)" if field == "max_hr" else " (estimate)"
    return None if value is None else f"{value:g}{unit}{mark if field in profile.estimated else ''}"


def regular_text(regular: Regular) -> str:
    """`Club track Tue (1 h, hard)`. The sport is named where the name does not say it."""
    noun = NOUNS[regular.sport]
    sport = "" if noun in regular.name.lower() or regular.sport == "running" else f" {noun}"
    return (
        f"{regular.name}{sport} {_days([regular.day])} "
        f"({duration_text(regular.duration_min)}, {'hard' if regular.hard else 'easy'})"
    )


def _how_many(fewest: int | None, most: int | None) -> str | None:
    if most is None:
        return f"at least {fewest}" if fewest else None
    return str(most) if fewest == most else f"{fewest}-{most}" if fewest else f"at most {most}"


def _session_limits(profile: Profile) -> str:
    limits = profile.constraints.max_session_min
    parts = ((limits.weekday, "on weekdays"), (limits.weekend, "at weekends"))
    return ", ".join(f"{duration_text(minutes)} {when}" for minutes, when in parts if minutes)


def _commitment(fixed: Commitment) -> str:
    return (
        f"{_spaced(fixed.sport)} {_days(fixed.days)} "
        f"({duration_text(fixed.duration_min)}{', hard' if fixed.hard else ''})"
    )


def _sports(profile: Profile) -> str:
    planned = [sport for sport, done in (("running", profile.runs), ("cycling", profile.rides)) if done]
    return ", ".join(
        map(
            _spaced,
            dict.fromkeys([profile.primary_sport, *profile.sports, *planned, *profile.goal.spec.legs]),
        )
    )


def _main_sport(profile: Profile) -> str | None:
    if "," not in _sports(profile) or profile.goal.is_triathlon:
        return None
    return "all equal" if profile.running_priority == "equal" else _spaced(profile.primary_sport)


def _zones(profile: Profile) -> str:
    own = profile.zones
    tables = (("power", own.power_w), ("run HR", own.run_hr), ("ride HR", own.ride_hr))
    parts = [f"{name} up to {', '.join(map(str, bounds))}" for name, bounds in tables if bounds]
    return "; ".join([*parts, "seven power zones"] if own.seven_power_zones and not own.power_w else parts)


def _multipliers(profile: Profile) -> str:
    parts = []
    for sport, own in profile.multipliers.items():
        given = [
            f"{name} {value:g}"
            for name, value in (("load", own.systemic), ("legs", own.legs))
            if value is not None
        ]
        parts.append(f"{_spaced(sport)} {', '.join(given)}")
    return "; ".join(parts)


def _races(profile: Profile) -> str:
    return "; ".join(
        f"{race.kind_text(profile.units)} on {_full_date(race.date)} ({race.priority.upper()} race)"
        for race in profile.races
    )


def _weekly(km: float | None, units: Units) -> str | None:
    return None if km is None else distance_text(km, units) if km else "not running yet"


_VALUES: dict[str, Callable[[Profile], object]] = {
    "name": lambda p: p.name,
    "age": lambda p: p.age,
    "gender": lambda p: p.gender,
    "weight": lambda p: p.weight_kg and weight_text(p.weight_kg, p.units),
    "sports": _sports,
    "main_sport": _main_sport,
    "experience": lambda p: p.experience,
    "background": lambda p: p.background,
    "injuries": lambda p: p.injury_history,
    "conditions": conditions_text,
    "ftp": lambda p: _threshold(p, "ftp", " W"),
    "max_hr": lambda p: _threshold(p, "max_hr", " bpm"),
    "resting_hr": lambda p: _threshold(p, "resting_hr", " bpm"),
    "threshold_hr": lambda p: _threshold(p, "lthr", " bpm"),
    "vdot": lambda p: _threshold(p, "vdot", ""),
    "recent_race": lambda p: p.recent_race and _result(p.recent_race, p.units),
    "weekly_distance": lambda p: _weekly(p.current_weekly_run_km, p.units) if p.runs else None,
    "longest_run": lambda p: duration_text(p.current_longest_run_min) if p.current_longest_run_min else None,
    "weekly_riding": lambda p: (
        None
        if p.current_weekly_ride_hours is None or not p.rides
        else duration_text(p.current_weekly_ride_hours * 60)
    ),
    "css": lambda p: p.css and p.pool.pace_text(p.css),
    "weekly_swimming": lambda p: (
        None if p.current_weekly_swim_min is None else duration_text(p.current_weekly_swim_min)
    ),
    "pool": lambda p: p.pool.name if p.pool_length_m or p.swims else None,
    "records": lambda p: "; ".join(_result(result, p.units) for result in p.personal_records),
    "zones": _zones,
    "multipliers": _multipliers,
    "goal": lambda p: goal_text(p.goal, p.units),
    "goal_date": lambda p: p.goal.date and _full_date(p.goal.date),
    "target_time": lambda p: p.goal.target_time_s and clock_text(p.goal.target_time_s),
    "event_distance": lambda p: p.goal.distance_km and distance_text(p.goal.distance_km, p.units),
    "event_climb": lambda p: None if p.goal.ascent_m is None else height_text(p.goal.ascent_m, p.units),
    "climbs_on": lambda p: p.climbs_on if p.goal.is_trail or p.climbs_on != "hills" else None,
    "event_name": lambda p: p.goal.name,
    "hours": lambda p: f"up to {duration_text(p.hours_per_week * 60)}",
    "days_off": lambda p: _days(p.constraints.rest_days),
    "no_run_days": lambda p: _days(p.constraints.unavailable_run_days),
    "swim_days": lambda p: _days(p.constraints.swim_days),
    "runs": lambda p: _how_many(p.constraints.min_run_days_per_week, p.constraints.max_run_days_per_week),
    "rides": lambda p: _how_many(p.constraints.min_ride_days_per_week, p.constraints.max_ride_days_per_week),
    "long_run_day": lambda p: (p.constraints.long_run_day or "").title(),
    "long_ride_day": lambda p: (p.constraints.long_ride_day or "").title(),
    "regulars": lambda p: "; ".join(map(regular_text, p.regulars)),
    "peak_running": lambda p: (
        (km := p.constraints.peak_weekly_run_km) and f"{distance_text(km, p.units, 0)} a week"
    ),
    "peak_riding": lambda p: (
        (hours := p.constraints.peak_weekly_ride_hours) and f"{duration_text(60 * hours)} a week"
    ),
    "prescribe": lambda p: p.prescribe_by,
    "session_limits": _session_limits,
    "hard_sessions": lambda p: (
        f"at most {p.constraints.max_hard_sessions} a week"
        + ", and room for one of your own" * (p.most_hard_sessions > p.constraints.max_hard_sessions)
    ),
    "long_run_limit": lambda p: (
        p.constraints.max_long_run_min and duration_text(p.constraints.max_long_run_min)
    ),
    "doubles": lambda p: "on" if p.trains_twice else "off",
    "strength": lambda p: (None, "once a week", "twice a week")[p.strength_per_week],
    "equipment": lambda p: (
        "gym" if p.strength_equipment == "gym" else "body weight" if p.strength_per_week else None
    ),
    "other_sports": lambda p: "; ".join(map(_commitment, p.other_sports)),
    "races": _races,
    "clashes": lambda p: POLICY_NAMES[p.conflict_policy],
    "push_time": lambda p: p.push_time,
    "push_days": lambda p: _days(p.push_days),
    "timezone": lambda p: p.timezone,
    "units": lambda p: "km" if p.units == "metric" else "miles",
    "detail": lambda p: p.detail,
    "targets": lambda p: {"pace": "pace", "hr": "heart rate", "rpe": "effort"}[p.intensity_metric],
    "nudge": lambda p: "on" if p.evening_nudge else "off",
    "pause": lambda p: "yes" if p.pushes_paused else "no",
}
