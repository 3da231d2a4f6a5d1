"""How long each session of a week may be, and how much of the week's time it should get."""

from collections.abc import Sequence
from datetime import date
from math import inf

from coach.planning import limits
from coach.planning.baseline import easy_min_per_km
from coach.planning.days import SPREAD_FROM_RUNS, Slot
from coach.planning.lengths import ROUND_MIN, Allowance
from coach.planning.needs import Need
from coach.planning.returns import Returns
from coach.planning.training_days import TrainingCalendar
from coach.records.calendar import ONE_DAY, is_weekend

# On weekdays and at weekends. In a very big week, an ordinary session may be this share of it.
LONGEST_ORDINARY_MIN = {"running": (90, 90), "cycling": (120, 180)}
ORDINARY_SHARE_OF_WEEK = 0.15
LONGEST_RECOVERY_RUN_MIN = 45
# Where the week allows: a quality run, and an easy run on the eve of a key one.
BEST_QUALITY_RUN_MIN, BEST_EVE_RUN_MIN = 75, 60
LONGEST_MEDIUM_LONG_KM, LONGEST_QUALITY_KM = 24, 20.5
# At easy pace. Its faster part makes such a run longer still, and harder to recover from.
LONGEST_HARD_LONG_RUN_KM = 29
# On fewer runs a week than this, the ordinary one may be this share of the longest.
FEW_SESSIONS, ORDINARY_SHARE_ON_FEW = 3, 2 / 3
SHARED_DAY_MIN = {"running": 45, "cycling": 60}
BESIDE_RACE_MIN = {"running": 25, "cycling": 40}
LAST_DAYS, LAST_DAYS_MIN = 3, {"running": 35, "cycling": 60}
RACE_WEEK_DAYS, RACE_WEEK_MIN = 6, {"running": 50, "cycling": 90}
ROLE_WEIGHTS, MEDIUM_LONG_WEIGHT = {"long": 1, "recovery": 0.6, "brick": 0.5}, 1.6
# For the week's first hard session, and for the others.
QUALITY_WEIGHTS = {"running": (1.15, 1.15), "cycling": (1.5, 1.25)}
BRICK_SHARE_OF_LONGEST, BRICK_SHARE_OF_LIMIT = 0.36, 0.15
BESIDE_KEY_DAY_WEIGHT = 0.8


def allowances_for(
    calendar: TrainingCalendar, need: Need, week: Sequence[Slot], returns: Returns
) -> list[Allowance]:
    """An allowance for each of this sport's slots, in their order."""
    allowances = []
    for slot in week:
        if slot.sport == need.sport:
            safe_min = min(
                _near_race_min(calendar, slot), returns.most_min(calendar, slot.sport, slot.date) or inf
            )
            most_min = min(
                safe_min,
                _grown_min(calendar, need, slot.date),
                _by_role_min(calendar, need, slot, week),
                _own_limit_min(calendar, slot, week),
            )
            weight = 1 if need.run_walk else _weight(need, slot, week)
            fixed_min = _regular_min(calendar, need, slot, safe_min)
            allowances.append(
                Allowance(most_min, weight, slot.role == "long", _best_min(need, slot, week), fixed_min)
            )
    return allowances


def _own_limit_min(calendar: TrainingCalendar, slot: Slot, week: Sequence[Slot]) -> float:
    """A ride and the run off it are one session. Runs are written first, so the ride gets the rest."""
    limit = calendar.situation.profile.constraints.max_session_min.on(slot.date) or inf
    if slot.role == "brick":
        regular = next((each.regular for each in week if each.date == slot.date and each.regular), None)
        share_min = max(limits.WORTHWHILE_MIN["running"], BRICK_SHARE_OF_LIMIT * limit)
        return min(limit, limit - regular.duration_min if regular else share_min)
    bricks = (each for each in calendar.on(slot.date) if each.workout and each.workout.brick)
    return limit - sum(each.minutes for each in bricks)


def _regular_min(calendar: TrainingCalendar, need: Need, slot: Slot, safe_min: float) -> int:
    """A regular keeps its own length, whatever the goal needs, unless that is too big a step."""
    if slot.regular is None:
        return 0
    if slot.sport == "running":
        situation = calendar.situation
        ceiling_min = limits.long_run_ceiling_min(situation.profile, easy_min_per_km(situation))
        safe_min = min(safe_min, ceiling_min, calendar.run_limit_min(slot.date, run_walk=need.run_walk))
    elif need.baseline.source in ("history", "break"):
        step_min = calendar.longest_min("cycling", slot.date) + limits.LONG_RIDE_STEP_MIN
        safe_min = min(safe_min, max(step_min, limits.ALWAYS_SAFE_WEEK_MIN))
    if slot.regular.duration_min <= safe_min:
        return slot.regular.duration_min
    return ROUND_MIN * int(safe_min / ROUND_MIN)


def _grown_min(calendar: TrainingCalendar, need: Need, day: date) -> float:
    """One step on from the longest session lately, and no further than the goal needs."""
    longest_min = calendar.longest_min(need.sport, day)
    step_min = need.long_steps_min[-1]
    if need.sport == "cycling":
        return min(max(longest_min + step_min, need.long_start_min), need.long_peak_min)
    usual_min = max(longest_min + step_min, need.baseline.established_longest_min, limits.ALWAYS_SAFE_RUN_MIN)
    return min(calendar.run_limit_min(day, run_walk=need.run_walk), usual_min, need.long_peak_min)


def _by_role_min(calendar: TrainingCalendar, need: Need, slot: Slot, week: Sequence[Slot]) -> float:
    pace, is_run = easy_min_per_km(calendar.situation), slot.sport == "running"
    if slot.role == "long":
        return LONGEST_HARD_LONG_RUN_KM * pace if slot.hard and is_run else inf
    if slot.role == "back_to_back":
        return inf
    if _is_medium_long(need, slot, week):
        return min(need.medium_long_min, (LONGEST_QUALITY_KM if slot.hard else LONGEST_MEDIUM_LONG_KM) * pace)
    if slot.role == "recovery":
        return LONGEST_RECOVERY_RUN_MIN
    if slot.role == "brick":
        in_step_min = BRICK_SHARE_OF_LONGEST * calendar.longest_min("running", slot.date)
        return min(
            max(in_step_min, limits.WORTHWHILE_MIN["running"]), calendar.situation.profile.goal.spec.brick_min
        )
    shares_the_day = any(
        each.date == slot.date and each.sport not in (slot.sport, "swimming") for each in week
    )
    if slot.role == "easy" and (shares_the_day or calendar.situation.profile.commitments_on(slot.date)):
        return SHARED_DAY_MIN[slot.sport]
    usual_min = LONGEST_ORDINARY_MIN[slot.sport][is_weekend(slot.date)]
    has_few = sum(other.sport == slot.sport for other in week) < FEW_SESSIONS and is_run
    return max(
        usual_min,
        ORDINARY_SHARE_OF_WEEK * need.peak_min,
        ORDINARY_SHARE_ON_FEW * need.long_peak_min if has_few else 0,
    )


def _is_medium_long(need: Need, slot: Slot, week: Sequence[Slot]) -> bool:
    """In a full week with no place for a medium-long run, the first quality run takes its length."""
    runs = [other for other in week if other.sport == "running"]
    if (
        len(runs) < SPREAD_FROM_RUNS
        or not need.medium_long_min
        or any(run.role == "medium_long" for run in runs)
    ):
        return slot.role == "medium_long"
    return slot is next((run for run in runs if run.role == "quality" and not run.regular), None)


def _best_min(need: Need, slot: Slot, week: Sequence[Slot]) -> float:
    if slot.sport != "running" or sum(other.sport == slot.sport for other in week) < FEW_SESSIONS:
        return inf
    if slot.role == "quality" and not _is_medium_long(need, slot, week):
        return max(BEST_QUALITY_RUN_MIN, ORDINARY_SHARE_OF_WEEK * need.peak_min)
    is_eve = any(other.is_key and other.date == slot.date + ONE_DAY for other in week)
    return BEST_EVE_RUN_MIN if is_eve and not slot.is_key else inf


def _near_race_min(calendar: TrainingCalendar, slot: Slot) -> float:
    around = calendar.span(slot.date - ONE_DAY, RACE_WEEK_DAYS + 2)
    days_to_races = [(entry.date - slot.date).days for entry in around if entry.race and entry.workout]
    if any(abs(days) <= 1 for days in days_to_races):
        return BESIDE_RACE_MIN[slot.sport]
    if not slot.is_key and any(days <= LAST_DAYS for days in days_to_races):
        return LAST_DAYS_MIN[slot.sport]
    return RACE_WEEK_MIN[slot.sport] if days_to_races and slot.role != "long" else inf


def _weight(need: Need, slot: Slot, week: Sequence[Slot]) -> float:
    if _is_medium_long(need, slot, week):
        return MEDIUM_LONG_WEIGHT
    if slot.role in ROLE_WEIGHTS:
        return ROLE_WEIGHTS[slot.role]
    if slot.hard:
        first = next(other for other in week if other.role == "quality")
        return QUALITY_WEIGHTS[slot.sport][slot is not first]
    key_weekdays = {other.date.weekday() for other in week if other.is_key}
    is_beside = any((slot.date.weekday() + offset) % 7 in key_weekdays for offset in (-1, 1))
    return BESIDE_KEY_DAY_WEIGHT if is_beside else 1
