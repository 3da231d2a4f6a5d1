"""How long each session of a week may be, and how much of the week's time it should get."""

from collections.abc import Sequence
from datetime import date
from math import inf

from coach.planning import limits
from coach.planning.days import Slot
from coach.planning.lengths import Allowance
from coach.planning.needs import Need
from coach.planning.returns import Returns
from coach.planning.training_days import TrainingCalendar
from coach.records.calendar import ONE_DAY

LONGEST_ORDINARY_MIN = {"running": 90, "cycling": 150}
# On fewer sessions a week than this, the ordinary one may be this share of the longest.
FEW_SESSIONS, ORDINARY_SHARE_ON_FEW = 3, 2 / 3
SHARED_DAY_MIN = {"running": 45, "cycling": 60}
BESIDE_RACE_MIN = {"running": 25, "cycling": 40}
LAST_DAYS, LAST_DAYS_MIN = 3, {"running": 40, "cycling": 60}
RACE_WEEK_DAYS, RACE_WEEK_MIN = 5, {"running": 60, "cycling": 90}
QUALITY_WEIGHT = 1.2
AFTER_KEY_DAY_WEIGHT, BEFORE_KEY_DAY_WEIGHT = 0.75, 0.8


def allowances_for(
    calendar: TrainingCalendar, need: Need, week: Sequence[Slot], returns: Returns
) -> list[Allowance]:
    """An allowance for each of this sport's slots, in their order."""
    allowances = []
    for slot in week:
        if slot.sport == need.sport:
            most_min = min(
                _grown_min(calendar, need, slot.date),
                _by_role_min(calendar, need, slot, week),
                _near_race_min(calendar, slot),
                returns.most_min(calendar, slot.sport, slot.date) or inf,
                calendar.situation.profile.constraints.max_session_min.on(slot.date) or inf,
            )
            allowances.append(
                Allowance(most_min, 1 if need.run_walk else _weight(slot, week), slot.role == "long")
            )
    return allowances


def _grown_min(calendar: TrainingCalendar, need: Need, day: date) -> float:
    """One step on from the longest session lately, and no further than the goal needs."""
    longest_min = calendar.longest_min(need.sport, day)
    if need.sport == "running":
        return min(limits.run_limit_min(longest_min), need.long_peak_min)
    return min(max(longest_min + limits.LONG_RIDE_STEP_MIN, need.long_start_min), need.long_peak_min)


def _by_role_min(calendar: TrainingCalendar, need: Need, slot: Slot, week: Sequence[Slot]) -> float:
    if slot.role == "long":
        return inf
    shares_the_day = any(other.date == slot.date and other.sport != slot.sport for other in week)
    if slot.role == "easy" and (shares_the_day or calendar.situation.profile.commitments_on(slot.date)):
        return SHARED_DAY_MIN[slot.sport]
    has_few = sum(other.sport == slot.sport for other in week) < FEW_SESSIONS
    return max(LONGEST_ORDINARY_MIN[slot.sport], ORDINARY_SHARE_ON_FEW * need.long_peak_min if has_few else 0)


def _near_race_min(calendar: TrainingCalendar, slot: Slot) -> float:
    around = calendar.span(slot.date - ONE_DAY, RACE_WEEK_DAYS + 2)
    days_to_races = [(entry.date - slot.date).days for entry in around if entry.race and entry.workout]
    if any(abs(days) <= 1 for days in days_to_races):
        return BESIDE_RACE_MIN[slot.sport]
    if slot.role == "easy" and any(days <= LAST_DAYS for days in days_to_races):
        return LAST_DAYS_MIN[slot.sport]
    return RACE_WEEK_MIN[slot.sport] if days_to_races and slot.role != "long" else inf


def _weight(slot: Slot, week: Sequence[Slot]) -> float:
    if slot.hard:
        return QUALITY_WEIGHT
    key_weekdays = {other.date.weekday() for other in week if other.role != "easy"}
    if (slot.date.weekday() - 1) % 7 in key_weekdays:
        return AFTER_KEY_DAY_WEIGHT
    return BEFORE_KEY_DAY_WEIGHT if (slot.date.weekday() + 1) % 7 in key_weekdays else 1
