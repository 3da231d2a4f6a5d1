"""The draft profile that onboarding fills in, whether code or a model asks the questions."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from pydantic import ValidationError

from coach.athlete.context import Context, blank_profile
from coach.athlete.history import history_of
from coach.athlete.profile import check_profile, readable_profile, save_profile
from coach.athlete.profile_edits import with_estimates
from coach.language.answers.answer import Answer
from coach.language.answers.person import UnderageError
from coach.language.answers.reading import Reading, read_answers, read_message
from coach.language.answers.topics import TOPICS
from coach.language.goal_changes import completed_goal
from coach.language.unsure import UnsureError
from coach.ops import NoArguments, operation
from coach.planning.baseline import RECENT_DAYS, RECENT_WEEKS
from coach.planning.regulars import long_regular
from coach.records.base import CoachError, Record
from coach.records.profile import ESTIMABLE, GOAL_DETAILS, Doubt, Draft, Estimate, Profile
from coach.records.sports import PlannedSport
from coach.store.documents import DRAFT

Applies = Callable[[Profile], object]
SWIM_TOPICS = ("weekly_swimming", "css", "pool", "swim_days")
# The first question of each part. How many questions there are depends on the answers; the parts do not.
PARTS_START_AT = ("name", "sports", "goal", "hours")
# Of the last four. A file or two say less than the athlete can.
WEEKS_THAT_SHOW = 3


def _other_sports(profile: Profile) -> list[str]:
    return [sport for sport in profile.sports if sport not in profile.planned_sports]


def _is_event(profile: Profile) -> bool:
    return profile.goal.is_race


def is_starting_out(profile: Profile) -> bool:
    return profile.experience == "beginner" and profile.current_weekly_run_km == 0 and not profile.rides


def _asks_for_long_day(profile: Profile, sport: PlannedSport) -> bool:
    """Only in the goal's sport, and not where a regular is the long session or there is none yet."""
    rides_first = profile.goal.is_for_riding or not (
        profile.runs and (profile.goal.race_km or profile.primary_sport != "cycling")
    )
    is_new = sport == "running" and profile.current_weekly_run_km == 0
    is_wanted = profile.goal.is_triathlon or rides_first == (sport == "cycling")
    return is_wanted and not is_new and not long_regular(profile, sport)


# In the order of asking, each with when it applies.
CORE: dict[str, Applies | None] = {
    "name": None,
    "units": None,
    "age": None,
    "gender": None,
    "weight": None,
    "sports": None,
    "main_sport": lambda p: len(p.sports) > 1,
    "experience": None,
    "ftp": lambda p: p.rides,
    "weekly_riding": lambda p: p.rides,
    "weekly_distance": lambda p: p.runs,
    "longest_run": lambda p: p.runs and p.current_weekly_run_km != 0,
    "recent_race": lambda p: p.runs and p.current_weekly_run_km != 0,
    "max_hr": lambda p: not (p.allowance.no_heart_rate or is_starting_out(p)),
    "goal": None,
    "goal_date": _is_event,
    "event_distance": lambda p: p.goal.type == "cycling_event",
    "event_climb": lambda p: p.goal.is_trail,
    "climbs_on": lambda p: p.goal.is_trail and p.goal.ascent_m != 0,
    **dict.fromkeys(SWIM_TOPICS, lambda p: p.goal.is_triathlon),
    "hours": None,
    "other_sports": _other_sports,
    "days_off": None,
    "runs": lambda p: p.runs and not p.goal.is_triathlon,
    "session_limits": None,
    "regulars": lambda p: not is_starting_out(p),
    "long_run_day": lambda p: _asks_for_long_day(p, "running"),
    "long_ride_day": lambda p: _asks_for_long_day(p, "cycling"),
    "timezone": None,
}
OPTIONAL: dict[str, Applies | None] = {
    "target_time": _is_event,
    "event_name": _is_event,
    "injuries": None,
    "background": None,
    "other_sports": lambda p: not _other_sports(p),
    "clashes": lambda p: p.runs and (p.other_sports or (len(p.sports) > 1 and not p.goal.is_triathlon)),
    "races": lambda p: p.runs,
    "records": lambda p: p.runs and p.current_weekly_run_km != 0,
    "push_time": None,
}


@dataclass(frozen=True)
class Taken:
    """What became of some answers: the topics settled, and (topic, reason) for those that were not."""

    draft: Draft
    settled: tuple[str, ...]
    problems: tuple[tuple[str, str], ...]
    unread: str = ""


class Standing(Record):
    has_profile: bool
    draft: Draft | None


@operation("read", frozenset({"chat"}))
def onboarding_standing(context: Context, arguments: NoArguments) -> Standing:
    """Begin, or pick up where you left off"""
    return Standing(has_profile=context.has_profile, draft=current_draft(context))


def current_draft(context: Context) -> Draft | None:
    draft = context.files.read(DRAFT)
    return _with_history(context, draft) if draft else None


def keep(context: Context, draft: Draft) -> Draft:
    draft = _with_history(context, draft)
    context.files.write(DRAFT, draft)
    return draft


def _with_history(context: Context, draft: Draft) -> Draft:
    """What imported training shows is not asked, nor is it put in place of an answer."""
    if "sports" not in draft.settled or not context.activities.all():
        return draft
    history, shown = history_of(context), {}
    for sport in ["running"] * draft.profile.runs + ["cycling"] * draft.profile.rides:
        recent = history.recent(RECENT_DAYS, sport)
        if len({(context.today - each.date).days // 7 for each in recent}) < WEEKS_THAT_SHOW:
            continue
        if sport == "cycling":
            shown["weekly_riding"] = sum(each.duration_min for each in recent) / 60 / RECENT_WEEKS
        elif all(each.distance_km for each in recent):
            shown["weekly_distance"] = sum(each.distance_km or 0 for each in recent) / RECENT_WEEKS
            shown["longest_run"] = max(each.duration_min for each in recent)
    for topic, amount in shown.items():
        if topic not in draft.settled:
            # A figure that no profile may hold is asked for instead.
            with suppress(ValidationError):
                profile = draft.profile.replace(**{TOPICS[topic].fields[0]: round(amount, 1)})
                draft = draft.replace(profile=profile, settled=(*draft.settled, topic))
    return draft


def start_draft(context: Context) -> Draft:
    """Begin again. A stored profile stays in force until the end, and a skipped question keeps its answer."""
    return keep(context, Draft(profile=readable_profile(context) or blank_profile()))


def topics_of(draft: Draft, table: dict[str, Applies | None]) -> list[str]:
    return [topic for topic, applies in table.items() if applies is None or applies(draft.profile)]


def missing(draft: Draft, table: dict[str, Applies | None] = CORE) -> list[str]:
    """The topics that apply and are still open, in the order of asking."""
    return [topic for topic in topics_of(draft, table) if topic not in draft.settled]


def part_of(asked: str) -> int:
    """Counted from 1, for a topic of `CORE`."""
    order = list(CORE)
    return sum(order.index(first) <= order.index(asked) for first in PARTS_START_AT)


def apply_answers(context: Context, draft: Draft, answers: list[tuple[str, str]]) -> Taken:
    """Take (topic, the athlete's words) pairs. The topics are those of `coach.language.answers.topics`."""
    return _take(context, draft, read_answers(answers, Answer("", draft.profile, context.now)))


def apply_message(context: Context, draft: Draft, text: str, asked: str | None) -> Taken:
    if draft.doubt and draft.doubt.topic == asked == "goal":
        text = completed_goal(text, draft.doubt.details, draft.profile.units, context.today)
    return _take(context, draft, read_message(Answer(text, draft.profile, context.now), asked))


def pass_over(context: Context, draft: Draft, topic: str, *, unknown: bool = False) -> Draft:
    """Settle a topic with no answer. An FTP or max heart rate that is still unknown will be estimated."""
    wanted = topic in ESTIMABLE and (unknown or getattr(draft.profile, topic) is None)
    to_estimate = tuple(dict.fromkeys([*draft.to_estimate, topic])) if wanted else draft.to_estimate
    return keep(
        context,
        draft.replace(
            settled=_then(draft.settled, (topic,)), to_estimate=to_estimate, reopened=None, doubt=None
        ),
    )


def completed(context: Context, draft: Draft) -> tuple[Profile, dict[str, Estimate]]:
    """The profile as it would be saved, and the estimates in it."""
    wanted = tuple(topic for topic in draft.to_estimate if topic != "ftp" or draft.profile.rides)
    return with_estimates(context, draft.profile, wanted)


def finalize(context: Context, draft: Draft) -> tuple[str, ...]:
    """Save the profile and drop the draft. Returns the checks' warnings."""
    if draft.underage:
        raise UnderageError
    warnings = save_profile(context, completed(context, draft)[0])
    drop_draft(context)
    return warnings


def drop_draft(context: Context) -> None:
    if context.files.read_bytes(DRAFT.path) is not None:
        context.files.delete(DRAFT.path)


def _take(context: Context, draft: Draft, reading: Reading) -> Taken:
    problems = tuple((topic, getattr(problem, "why", str(problem))) for topic, problem in reading.problems)
    if any(isinstance(problem, UnderageError) for _, problem in reading.problems):
        # Nothing that a minor told us is kept.
        refused = Draft(profile=blank_profile(), underage=True)
        return Taken(keep(context, refused), (), (("age", str(UnderageError())),))
    settled = draft.settled
    if "goal" in reading.settled:
        settled = tuple(topic for topic in settled if topic not in GOAL_DETAILS)
    if "sports" in reading.settled and reading.profile.sports != draft.profile.sports:
        settled = tuple(topic for topic in settled if topic != "main_sport")
    doubts = (
        Doubt(topic=topic, offer=problem.offer, details=problem.details)
        for topic, problem in reading.problems
        if isinstance(problem, UnsureError)
    )
    doubt = next(doubts, None)
    updated = draft.replace(
        doubt=doubt,
        profile=reading.profile,
        settled=_then(settled, reading.settled),
        to_estimate=tuple(topic for topic in draft.to_estimate if topic not in reading.settled),
        reopened=doubt.topic if doubt else None if draft.reopened in reading.settled else draft.reopened,
        underage=draft.underage and "age" not in reading.settled,
    )
    return Taken(keep(context, updated), reading.settled, problems, reading.unread)


def _then(settled: tuple[str, ...], latest: tuple[str, ...]) -> tuple[str, ...]:
    return (*(topic for topic in settled if topic not in latest), *latest)


def objections_to(context: Context, profile: Profile) -> tuple[tuple[str, ...], bool]:
    """What is to be said against a finished draft, and whether it can be saved all the same."""
    try:
        return check_profile(context, profile), True
    except CoachError as fault:
        return (str(fault),), False


def abandon(context: Context) -> None:
    """End the questions. An athlete with no profile gets their answers so far, and defaults."""
    draft = current_draft(context)
    if draft and not context.has_profile:
        finalize(context, draft)
    elif not context.has_profile:
        save_profile(context, context.profile_or_default)
    drop_draft(context)
