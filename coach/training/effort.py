"""How hard a session was, as an RPE from 1 to 10, from the best evidence there is."""

from dataclasses import dataclass

from coach.records.activity import Activity, EffortClass, Measures, RpeSource
from coach.records.sports import PLANNED_SPORTS
from coach.training.effort_words import Words, read_words
from coach.training.interpolation import band_under
from coach.training.sport_factors import is_treadmill

RPE_BY_SHARE_OF_MAX_HR = ((0.60, 2), (0.68, 3), (0.78, 4), (0.85, 5), (0.90, 6), (0.94, 7), (0.97, 8))
RPE_BY_RELATIVE_EFFORT_PER_MIN = ((0.5, 2), (1.0, 4), (1.5, 5), (2.0, 6), (2.5, 7), (3.0, 8))
TOP_MEASURED_RPE = 9
HARD_SHARE_OF_MAX_HR = 0.85
DISAGREEMENT_RPE, DOUBT_RPE = 2, 3
HIGHEST_EASY_RPE, LOWEST_QUALITY_RPE = 4, 7
EBIKE_RPE, RACE_RPE = 2, 9
LOWEST_CREDIBLE_HR, HIGHEST_CREDIBLE_HR = 40, 225


@dataclass(frozen=True, slots=True)
class Effort:
    rpe: float
    source: RpeSource
    in_doubt: bool = False


def effort_of(activity: Measures, max_hr: float | None, default_rpe: float) -> Effort:
    if activity.rpe is not None:
        return Effort(activity.rpe, "athlete")
    if is_assisted(activity):
        return Effort(EBIKE_RPE, "default")
    words = read_words(activity.name, activity.notes, activity.planned_effort)
    if max_hr and (hr := credible_hr(activity)):
        return _from_hr(activity, hr / max_hr, words)
    written = Effort(words.rpe, "words") if words.rpe else None
    relative = _from_relative_effort(activity)
    found = (relative or written) if is_treadmill(activity) else (written or relative)
    return found or _assumed(activity, words, default_rpe)


def effort_class(rpe: float, *, race: bool) -> EffortClass:
    if race:
        return "race"
    if rpe <= HIGHEST_EASY_RPE:
        return "easy"
    return "moderate" if rpe < LOWEST_QUALITY_RPE else "quality"


def credible_hr(activity: Measures) -> float | None:
    is_corrected = isinstance(activity, Activity) and "avg_hr" in activity.corrected
    undiluted = activity.streams.undiluted_hr if activity.streams and not is_corrected else None
    hr = undiluted or activity.avg_hr
    return hr if hr and LOWEST_CREDIBLE_HR <= hr <= HIGHEST_CREDIBLE_HR else None


def has_intervals(activity: Measures) -> bool:
    return activity.streams is not None and activity.streams.has_intervals


def is_assisted(activity: Measures) -> bool:
    """An e-bike ride with nothing to show how much of the work was the rider's."""
    return activity.ebike and not activity.weighted_power_w


def _from_hr(activity: Measures, share_of_max: float, words: Words) -> Effort:
    measured = Effort(band_under(RPE_BY_SHARE_OF_MAX_HR, share_of_max, TOP_MEASURED_RPE), "hr")
    if words.rpe is None or abs(words.rpe - measured.rpe) <= DISAGREEMENT_RPE:
        return measured
    written = Effort(words.rpe, "words")
    higher = written if written.rpe > measured.rpe else measured
    if abs(written.rpe - measured.rpe) > DOUBT_RPE:
        return Effort(higher.rpe, higher.source, in_doubt=True)
    is_workout = words.names_a_workout or activity.race or has_intervals(activity)
    # Heat and stress raise the heart rate of an easy session, so there the athlete's words win.
    return higher if is_workout or share_of_max > HARD_SHARE_OF_MAX_HR else written


def _from_relative_effort(activity: Measures) -> Effort | None:
    if not activity.relative_effort or not activity.duration_s:
        return None
    per_min = activity.relative_effort / (activity.duration_s / 60)
    return Effort(band_under(RPE_BY_RELATIVE_EFFORT_PER_MIN, per_min, TOP_MEASURED_RPE), "relative_effort")


def _assumed(activity: Measures, words: Words, default_rpe: float) -> Effort:
    if activity.race:
        return Effort(RACE_RPE, "words")
    if words.names_a_workout and activity.sport in PLANNED_SPORTS:
        return Effort(LOWEST_QUALITY_RPE, "words")
    return Effort(default_rpe, "default")
