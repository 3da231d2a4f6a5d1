"""Edits a profile from the athlete's words, estimates what they do not know, and lists what differs."""

import datetime as dt

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.language.answers.answer import Answer, changed
from coach.language.answers.past_values import PastPeriod, value_and_period
from coach.language.answers.reading import DONT_KNOW
from coach.language.answers.topics import TOPICS
from coach.records.base import Record
from coach.records.profile import (
    ESTIMABLE,
    HIGHEST_FTP,
    HIGHEST_MAX_HR,
    LOWEST_FTP,
    LOWEST_MAX_HR,
    Estimate,
    Profile,
)
from coach.records.profile_text import label_of, value_text
from coach.records.units import weight_text
from coach.records.zones import DatedName
from coach.training.thresholds import (
    FTP_SHARE_OF_20_MIN,
    MAX_HR_AT_BIRTH,
    thresholds_of,
)

# Heuristics.
WATTS_PER_KG = {"beginner": 2.5, "intermediate": 3.0, "advanced": 3.5}
ASSUMED_WEIGHT_KG = 70
RECENT_RIDE_DAYS = 90

# Which sports get planned is as much a part of the plan as the goal and the limits are.
SHAPES_THE_PLAN = tuple(
    name
    for name, topic in TOPICS.items()
    if (topic.group in ("goal", "limits") and name != "clashes") or name in ("sports", "main_sport")
)
DATED_TOPICS: dict[str, DatedName] = {
    "ftp": "ftp",
    "threshold_hr": "lthr",
    "weight": "weight_kg",
    "vdot": "vdot",
    "css": "css",
    "max_hr": "max_hr",
    "resting_hr": "resting_hr",
}


def estimate_ftp(context: Context, profile: Profile) -> Estimate:
    """From the best 20 minutes of recent imported rides, else from weight and experience."""
    rides = [session.activity for session in history_of(context).recent(RECENT_RIDE_DAYS, "cycling")]
    recent = [ride.streams for ride in rides if ride.streams and ride.sets_records and not ride.ebike]
    efforts = [streams.best_20min_power_w or 0 for streams in recent]
    from_rides = round(FTP_SHARE_OF_20_MIN * max(efforts, default=0))
    if LOWEST_FTP <= from_rides <= HIGHEST_FTP:
        return Estimate(from_rides, "95% of your best 20 minutes in the last 90 days")
    weight_kg, per_kg = profile.weight_kg or ASSUMED_WEIGHT_KG, WATTS_PER_KG[profile.experience]
    weight = ("" if profile.weight_kg else "an assumed ") + weight_text(weight_kg, profile.units)
    return Estimate(min(round(per_kg * weight_kg), HIGHEST_FTP), f"{per_kg:g} W/kg at {weight}")


def estimate_max_hr(profile: Profile) -> Estimate | None:
    """220 minus age; None with neither an age nor a threshold heart rate to go by."""
    value = thresholds_of(profile.replace(max_hr=None)).max_hr
    if value is None:
        return None
    by_age = profile.age and value == MAX_HR_AT_BIRTH - profile.age
    basis = f"{MAX_HR_AT_BIRTH} minus your age" if by_age else "your threshold heart rate"
    return Estimate(min(max(round(value), LOWEST_MAX_HR), HIGHEST_MAX_HR), basis)


def with_estimates(
    context: Context, profile: Profile, fields: tuple[str, ...]
) -> tuple[Profile, dict[str, Estimate]]:
    """The profile with these of `ESTIMABLE` estimated and marked so, and the estimates made."""
    made = {}
    for field in fields:
        if estimate := estimate_ftp(context, profile) if field == "ftp" else estimate_max_hr(profile):
            made[field] = estimate
    values = {field: estimate.value for field, estimate in made.items()}
    return profile.replace(**values, estimated=tuple(dict.fromkeys([*profile.estimated, *made]))), made


class Difference(Record):
    field: str
    label: str
    before: str | None
    after: str | None

    @property
    def text(self) -> str:
        return f"{self.label}: {self.after or 'none'}" + (f" · was {self.before}" if self.before else "")


def edited(context: Context, profile: Profile, topic: str, words: str) -> Profile:
    """The profile with one topic answered in words. Nothing is saved."""
    if topic in ESTIMABLE and DONT_KNOW.fullmatch(words):
        return with_estimates(context, profile, (topic,))[0]
    after = changed(profile, TOPICS[topic].changes(Answer(words, profile, context.now)), context.now.year)
    follows_age = topic == "age" and "max_hr" in after.estimated
    return with_estimates(context, after, ("max_hr",))[0] if follows_age else after


def with_period(topic: str, words: str, today: dt.date) -> tuple[str, PastPeriod | None]:
    return value_and_period(words, today) if topic in DATED_TOPICS else (words, None)


def differences(before: Profile, after: Profile) -> tuple[Difference, ...]:
    """What reads differently. A change of units alone rewrites no weight or distance."""
    same_units = before.replace(units=after.units)
    found = []
    for name, topic in TOPICS.items():
        old, new = value_text(name, before if name == "units" else same_units), value_text(name, after)
        if old != new and (topic.group != "goal" or name == "goal"):
            found.append(Difference(field=name, label=label_of(name), before=old, after=new))
    return tuple(found)


def lifts_a_limit(before: Profile, after: Profile) -> bool:
    """Whether a plan made under the earlier conditions may now be too cautious."""
    limits = ("easy_only", "no_tests_or_races", "hold_volume")
    return any(getattr(before.allowance, name) and not getattr(after.allowance, name) for name in limits)


def changes_in_words(before: Profile, after: Profile) -> list[str]:
    return [each.text for each in differences(before, after)]
