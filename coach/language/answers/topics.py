"""Everything that an athlete can tell the coach about themselves: its names, its reader and its fields."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from coach.language.answers import aims, conditions, fitness, person, settings, week
from coach.language.answers.answer import Answer, Changes, value_of
from coach.language.answers.week import other_sports
from coach.language.vocabulary.found import pattern
from coach.records.base import CoachError
from coach.records.profile import Profile

Group = Literal["you", "fitness", "goal", "limits", "settings"]

LONGEST_ANSWER = 1000
_RUNS = ("constraints.max_run_days_per_week", "constraints.min_run_days_per_week")

_LEAD_IN = pattern(
    r"\s*(?:(?:no|actually|oops|sorry|please|change|set|edit|fix|update|correct|my|the)\b[\s,]*)*"
)
_LINK = pattern(r"\s*(?:[:=]|(?:is|are|to|should be|was)\b)?\s*")


@dataclass(frozen=True)
class Topic:
    """An answer settles a topic when it changes the first of its `fields`."""

    name: str
    group: Group
    read: Callable[[Answer], Changes]
    fields: tuple[str, ...]
    other_names: str = ""
    may_be_empty: bool = True

    def changes(self, answer: Answer) -> Changes:
        """What the answer means. Raises CoachError with what would be understood."""
        if len(answer.text) > LONGEST_ANSWER or not answer.text.strip():
            raise CoachError(f"I need an answer of 1 to {LONGEST_ANSWER:,} characters.")
        if not (self.may_be_empty and answer.is_nothing):
            return self.read(answer)
        blank = Profile()
        return {field: 0 if field.startswith("current_") else value_of(blank, field) for field in self.fields}


_ALL = (
    Topic("name", "you", person.name, ("name",)),
    Topic("age", "you", person.age, ("age",), may_be_empty=False),
    Topic("gender", "you", person.gender, ("gender",), "sex"),
    Topic("weight", "you", person.weight, ("weight_kg",)),
    Topic("sports", "you", person.sports, ("sports",), "sport", may_be_empty=False),
    Topic(
        "main_sport", "you", person.main_sport, ("running_priority",), "primary sport|primary|priority", False
    ),
    Topic("experience", "you", person.experience, ("experience",), "level", may_be_empty=False),
    Topic("background", "you", person.background, ("background",), "history"),
    Topic("injuries", "you", person.injuries, ("injury_history",), "injury|limitations"),
    Topic(
        "conditions", "you", conditions.conditions, ("conditions",), "condition|health|medications?", False
    ),
    Topic("ftp", "fitness", fitness.ftp, ("ftp",)),
    Topic("max_hr", "fitness", fitness.max_hr, ("max_hr",), "max(?:imum)? heart rate|hr max|mhr"),
    Topic("resting_hr", "fitness", fitness.resting_hr, ("resting_hr",), "resting heart rate|rest hr|rhr"),
    Topic("threshold_hr", "fitness", fitness.lthr, ("lthr",), "threshold heart rate|critical hr"),
    Topic("recent_race", "fitness", fitness.recent_race, ("recent_race",), "race|result"),
    Topic("vdot", "fitness", fitness.vdot, ("vdot",)),
    Topic(
        "weekly_distance",
        "fitness",
        fitness.weekly_distance,
        ("current_weekly_run_km",),
        "weekly running|weekly km|weekly miles|mileage|weekly",
    ),
    Topic("longest_run", "fitness", fitness.longest_run, ("current_longest_run_min",), "longest recent run"),
    Topic("weekly_riding", "fitness", fitness.weekly_riding, ("current_weekly_ride_hours",), "ride hours"),
    Topic("records", "fitness", fitness.records, ("personal_records",), "record|prs?|pbs?"),
    Topic("zones", "fitness", fitness.zones, ("zones",), "own zones|zone"),
    Topic("multipliers", "fitness", fitness.multipliers, ("multipliers",), "multiplier"),
    Topic("goal", "goal", aims.goal, ("goal", "goals"), "goals"),
    Topic("goal_date", "goal", aims.goal_date, ("goal.date",), "date|race date|event date"),
    Topic("target_time", "goal", aims.target_time, ("goal.target_time_s",), "target|goal time"),
    Topic("event_distance", "goal", aims.event_distance, ("goal.distance_km",)),
    Topic("event_name", "goal", aims.event_name, ("goal.name",), "race name"),
    Topic("hours", "limits", week.hours, ("hours_per_week",), "hours a week", may_be_empty=False),
    Topic("days_off", "limits", week.days_off, ("constraints.rest_days",), "rest days?|day off"),
    Topic("no_run_days", "limits", week.no_run_days, ("constraints.unavailable_run_days",), "no running"),
    Topic("runs", "limits", week.runs, _RUNS, "runs a week|runs per week|run days"),
    Topic(
        "session_limits",
        "limits",
        week.session_limits,
        ("constraints.max_session_min",),
        "longest session|max session|sessions?",
    ),
    Topic(
        "hard_sessions", "limits", week.hard_sessions, ("constraints.max_hard_sessions",), may_be_empty=False
    ),
    Topic("long_run_limit", "limits", week.long_run_limit, ("constraints.max_long_run_min",), "long run"),
    Topic("doubles", "limits", week.doubles, ("constraints.doubles",), "two a day"),
    Topic("other_sports", "limits", other_sports, ("other_sports",), "other sport|commitments?"),
    Topic("races", "limits", aims.races, ("races",), "other races|tune up"),
    Topic("clashes", "limits", week.conflict_policy, ("conflict_policy",), "conflicts?|policy"),
    Topic(
        "push_time", "settings", settings.push_time, ("push_time",), "push|card time|daily card|time", False
    ),
    Topic("push_days", "settings", settings.push_days, ("push_days",), "card days|days", may_be_empty=False),
    Topic("timezone", "settings", settings.timezone, ("timezone",), "time zone|tz|city", may_be_empty=False),
    Topic("units", "settings", person.units, ("units",), "unit", may_be_empty=False),
    Topic("detail", "settings", settings.detail, ("detail",), "detail level"),
    Topic("targets", "settings", settings.leading_target, ("intensity_metric",), "intensity"),
    Topic("nudge", "settings", settings.nudge, ("evening_nudge",)),
    Topic("pause", "settings", settings.pause, ("pushes_paused",), "paused"),
)
TOPICS = {topic.name: topic for topic in _ALL}


def topic_named(text: str) -> tuple[Topic, str] | None:
    """For `ftp 260` or `change my weight to 72`: the topic, and the words after its name."""
    lead_in = _LEAD_IN.match(text)
    for start in dict.fromkeys([0, lead_in.end() if lead_in else 0]):
        ends: dict[int, Topic] = {}
        for topic in _ALL:
            for name in filter(
                None, (topic.name, topic.fields[0].rpartition(".")[2], *topic.other_names.split("|"))
            ):
                spaced = name.replace("_", " ").replace(" ", r"[\s_-]?")
                if match := pattern(rf"{spaced}(?![a-z_])").match(text, start):
                    ends.setdefault(match.end(), topic)
        if ends:
            link = _LINK.match(text, max(ends))
            return ends[max(ends)], text[link.end() if link else max(ends) :].strip()
    return None


def settled_by(changes: Changes) -> list[str]:
    return [topic.name for topic in _ALL if topic.fields[0] in changes]
