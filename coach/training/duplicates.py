"""Whether two activities are one session. The shares and margins here are heuristics."""

from datetime import tzinfo
from typing import Literal

from coach.records.activity import TYPED_SOURCES, Activity, Measures
from coach.records.sports import ON_FOOT

Likeness = Literal["same", "possible", "separate"]

MOST = 0.75
HALF = 0.5
SOME = 0.25
STARTED_TOGETHER_S = 5 * 60
LOOSE_START_S = 30 * 60
LOOSE_DURATION_S = 5 * 60
# A device left paused reports days of elapsed time, which would swallow every session in between.
LONGEST_PAUSES_S = 4 * 3600
# Below this share of its length, a recording is more likely a warm-up or a commute than the workout.
MARKED_DONE_SHARE = 0.3
ZONE_STEP_S = 15 * 60
WIDEST_ZONE_GAP_S = 24 * 3600
CLOCK_SLACK_S = 2
ALIKE = 0.98
ALIKE_AS_WRITTEN = 0.9

VAGUE_SPORTS = ("workout", "other", "multisport")
UNMISTAKABLE_SPORTS = ("running", "cycling", "swimming")


def likeness(first: Activity, second: Activity, zone: tzinfo) -> Likeness:
    """`same` activities are merged. For `possible` both are kept, and the athlete is asked."""
    if never_one(first, second):
        return "separate"
    if "card" in (first.source, second.source):
        return _likeness_to_marked_done(first, second, zone)
    same_day_and_sport = first.sport == second.sport and first.local_date(zone) == second.local_date(zone)
    if not (first.has_start_time and second.has_start_time):
        return _likeness_with_no_start(first, second) if same_day_and_sport else "separate"
    if _coincide(first, second) or _differ_by_time_zone(first, second):
        return "same"
    suspect = _overlap_suspiciously(first, second) or (same_day_and_sport and _are_close(first, second))
    return "possible" if suspect else "separate"


def never_one(first: Activity, second: Activity) -> bool:
    """Whether these cannot be one session: two legs of a file, two manual logs, or two marked Done."""
    typed_twice = _sources(first) & _sources(second) & set(TYPED_SOURCES)
    return bool(typed_twice) or (first.original is not None and first.original == second.original)


def span_s(measures: Measures) -> float:
    """How long the session occupied the clock."""
    elapsed_s = min(measures.elapsed_s or 0, measures.duration_s + LONGEST_PAUSES_S)
    return max(elapsed_s, measures.duration_s, 1)


def share(first: float | None, second: float | None) -> float:
    """The smaller as a part of the larger; 0 when either is unknown."""
    return min(first, second) / max(first, second) if first and second else 0


def _likeness_to_marked_done(first: Activity, second: Activity, zone: tzinfo) -> Likeness:
    if first.sport != second.sport or first.local_date(zone) != second.local_date(zone):
        return "separate"
    recorded = "manual" not in (first.source, second.source)
    return (
        "same" if recorded and share(first.duration_s, second.duration_s) >= MARKED_DONE_SHARE else "possible"
    )


def _likeness_with_no_start(first: Activity, second: Activity) -> Likeness:
    """A log's row is that day's recording if they are about as long. Two of its rows are two sessions."""
    logs = [{origin.log for origin in each.origins if origin.source == "table"} for each in (first, second)]
    if logs[0] & logs[1]:
        return "separate"
    as_far = share(first.distance_m, second.distance_m)
    as_long = as_far if first.estimated or second.estimated else share(first.duration_s, second.duration_s)
    # Two logs copy one session's figures, so a small difference may be a second session.
    far, long = (ALIKE, ALIKE) if first.source == second.source else (ALIKE_AS_WRITTEN, MOST)
    return "same" if any(logs) and (as_far or as_long) >= far and as_long >= long else "possible"


def _coincide(first: Activity, second: Activity) -> bool:
    shorter_s, longer_s = sorted((span_s(first), span_s(second)))
    overlap_s = _overlap_s(first, second)
    sports = {first.sport, second.sport}
    if overlap_s < MOST * shorter_s:
        return False
    together = _start_gap_s(first, second) <= STARTED_TOGETHER_S
    if "multisport" in sports and len(sports) > 1:
        # A summary of the whole event gives way to its first leg.
        return together
    if len(sports) == 1 or sports & set(VAGUE_SPORTS):
        return together or overlap_s >= HALF * longer_s
    mistakable = sports <= set(ON_FOOT) or not sports & set(UNMISTAKABLE_SPORTS)
    return mistakable and overlap_s >= MOST * longer_s


def _differ_by_time_zone(first: Activity, second: Activity) -> bool:
    """Garmin's list has no time zone, so a session recorded abroad lands whole hours away from its file."""
    if (first.source == "garmin_export") == (second.source == "garmin_export") or first.sport != second.sport:
        return False
    gap_s = _start_gap_s(first, second)
    whole_steps = (gap_s + CLOCK_SLACK_S) % ZONE_STEP_S <= 2 * CLOCK_SLACK_S
    as_long = max(share(first.duration_s, second.duration_s), share(first.elapsed_s, second.elapsed_s))
    as_far = share(first.distance_m, second.distance_m) if first.distance_m and second.distance_m else 1
    return whole_steps and gap_s < WIDEST_ZONE_GAP_S and min(as_long, as_far) >= ALIKE


def _overlap_suspiciously(first: Activity, second: Activity) -> bool:
    shorter_s, longer_s = sorted((span_s(first), span_s(second)))
    enough_s = SOME * shorter_s if first.sport == second.sport else MOST * longer_s
    return _overlap_s(first, second) >= enough_s


def _are_close(first: Activity, second: Activity) -> bool:
    # One source that lists a session after another has seen both: they are back to back.
    back_to_back = _sources(first) & _sources(second)
    near = _start_gap_s(first, second) <= LOOSE_START_S
    return near and not back_to_back and abs(first.duration_s - second.duration_s) <= LOOSE_DURATION_S


def _overlap_s(first: Activity, second: Activity) -> float:
    starts = first.start.timestamp(), second.start.timestamp()
    return min(starts[0] + span_s(first), starts[1] + span_s(second)) - max(starts)


def _start_gap_s(first: Activity, second: Activity) -> float:
    return abs(first.start.timestamp() - second.start.timestamp())


def _sources(activity: Activity) -> set[str]:
    return {origin.source for origin in activity.origins}
