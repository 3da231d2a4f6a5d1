"""The master plan: from the athlete's situation to every workout up to the goal."""

from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256

from coach.planning.adaptation.run_walk import first_stage
from coach.planning.baseline import easy_min_per_km, is_cold_start, load_has_jumped
from coach.planning.cautions import least_form_on, plan_warnings
from coach.planning.continuity import day_begun, in_rhythm_with
from coach.planning.held_back import held_back_warnings
from coach.planning.limits import loading_weeks_allowed
from coach.planning.needs import Need, needs_of
from coach.planning.periods import Period, PlanSetup, last_day_of, outline
from coach.planning.profile_checks import planning_errors
from coach.planning.returns import returns_of
from coach.planning.situation import Situation
from coach.planning.strength import with_strength
from coach.planning.training_days import TrainingCalendar
from coach.planning.triathlon.planner import TriathlonPlanner
from coach.planning.week_planner import WeekPlanner
from coach.planning.workouts.edits import with_goal_paces
from coach.planning.workouts.races import race_workouts, tune_up_offer
from coach.records.base import CoachError
from coach.records.calendar import ONE_DAY, date_text, monday_of
from coach.records.plan import Plan, Week
from coach.records.profile import Goal, Profile
from coach.records.wording import sentence
from coach.training.predictions import at_volume

PLAN_ID_LENGTH = 5
# What is kept of the earlier taper weeks and of race week, tried in turn.
TAPER_DEPTHS = ((1, 1), (0.9, 0.8), (0.8, 0.7), (0.7, 0.55))
FRESH_FORM = 0.3
FRESHNESS_FROM_WEEKS = 5
EASY_RETURN_AFTER_DAYS_OFF = 10


def generate_plan(
    situation: Situation, *, first_day: date | None = None, previous: Plan | None = None
) -> Plan:
    """A plan from `first_day`, today by default. `previous` is the plan it replaces, if any."""
    first_day = max(first_day or situation.today, situation.today)
    situation, notes = _with_a_goal_ahead(situation, first_day)
    profile = situation.profile
    if errors := planning_errors(profile, situation.today):
        raise CoachError(sentence(errors[0]))
    began = day_begun(situation, first_day, previous)
    needs = needs_of(situation, began)
    if previous and any(need.run_walk for need in needs):
        stage = first_stage(previous, situation, began, first_day)
        needs = [replace(need, first_stage=stage) for need in needs]
    situation = _at_peak_volume(situation, needs)
    setup = _setup(situation, needs, first_day, began, previous)
    periods = _periods(situation, needs[0], first_day, setup, previous)
    plan = Plan(
        id=setup.plan_id,
        goal=profile.goal,
        starts=first_day,
        began=began,
        cold_start=is_cold_start(situation),
        weeks=_weeks(situation, first_day, needs, setup, periods),
    )

    def weeks_for(freer: Profile) -> tuple[Week, ...]:
        imagined = replace(situation, profile=freer)
        calendar = TrainingCalendar(imagined, first_day, setup.races)
        return _written(calendar, needs_of(imagined, began), setup, periods)

    plan = with_goal_paces(plan, situation)
    held_back = held_back_warnings(plan.weeks, profile, needs[0], weeks_for)
    plan = plan.replace(
        warnings=(*notes, *plan_warnings(plan, situation, needs), *held_back, *tune_up_offer(plan, situation))
    )
    return with_strength(plan, situation, previous)


def _setup(
    situation: Situation, needs: list[Need], first_day: date, began: date, previous: Plan | None
) -> PlanSetup:
    profile, today, lead = situation.profile, situation.today, needs[0]
    new_runner = any(need.run_walk for need in needs)
    plan_id, last_day = _plan_id(situation, first_day, previous), last_day_of(profile, first_day)
    still_to_come = [w for w in (previous.workouts if previous else []) if today <= w.date < first_day]
    easy_until = _easy_until(replace(situation, today=min(today, began)), lead, began)
    return PlanSetup(
        plan_id,
        began,
        last_day,
        easy_until=last_day + ONE_DAY if profile.allowance.easy_only else easy_until,
        races=race_workouts(situation, plan_id, first_day, last_day, new_runner=new_runner),
        assumed_hard=frozenset(
            workout.date for workout in still_to_come if workout.hard and workout.is_key and workout.is_open
        ),
        returns=returns_of(situation, lead.sport, began, last_day),
    )


def _periods(
    situation: Situation, lead: Need, first_day: date, setup: PlanSetup, previous: Plan | None
) -> list[Period]:
    """From the day that the course began, so the first may be over."""
    profile = situation.profile
    if previous and setup.began < first_day:
        block = loading_weeks_allowed(profile, run_walk=lead.run_walk)
        return in_rhythm_with(previous, outline(profile, setup, run_walk=lead.run_walk), first_day, block)
    kept = previous.week_of(situation.today) if previous else None
    after_loading = bool(
        kept and kept.start < monday_of(first_day) and not kept.recovery and kept.phase != "taper"
    )
    return outline(profile, setup, run_walk=lead.run_walk, after_loading=after_loading)


def _weeks(
    situation: Situation, first_day: date, needs: list[Need], setup: PlanSetup, periods: list[Period]
) -> tuple[Week, ...]:
    """The taper is deepened when the usual one would leave the athlete tired on race day."""
    races_after_training = periods[-1].phase == "taper" and len(periods) >= FRESHNESS_FROM_WEEKS
    race_days = [race.date for race in setup.races]
    for earlier, last in TAPER_DEPTHS:
        calendar = TrainingCalendar(situation, first_day, setup.races)
        depths = [earlier] * (len(periods) - 1) + [last]
        deepened = [
            replace(p, taper_share=p.taper_share * depth) for p, depth in zip(periods, depths, strict=True)
        ]
        weeks = _written(calendar, needs, setup, deepened)
        if not races_after_training or least_form_on(setup.last_day, calendar, race_days) >= FRESH_FORM:
            break
    return weeks


def _at_peak_volume(situation: Situation, needs: list[Need]) -> Situation:
    """Near enough to size the work at marathon pace. Its targets follow once the weeks are written."""
    run_min = sum(need.peak_min for need in needs if need.sport == "running")
    return replace(situation, zones=at_volume(situation.zones, round(run_min / easy_min_per_km(situation))))


def _written(
    calendar: TrainingCalendar, needs: list[Need], setup: PlanSetup, periods: list[Period]
) -> tuple[Week, ...]:
    kind = TriathlonPlanner if calendar.situation.profile.goal.is_triathlon else WeekPlanner
    planner = kind(calendar, needs, setup, periods)
    return tuple(planner.plan(period) for period in periods if period.start >= monday_of(calendar.starts))


def _with_a_goal_ahead(situation: Situation, first_day: date) -> tuple[Situation, list[str]]:
    profile = situation.profile
    if profile.goal.date is None or profile.goal.date >= first_day:
        return situation, []
    # The goal may be all that says which sports they do.
    sports = (*profile.sports, *["running"] * profile.runs, *["cycling"] * profile.rides)
    note = f"Your goal date, {date_text(profile.goal.date)}, has passed, so this plan is for general fitness."
    general = profile.replace(goal=Goal(), sports=sports)
    return replace(situation, profile=general), [f"{note} Set a new /goal."]


def _easy_until(situation: Situation, lead: Need, first_day: date) -> date:
    """The first day on which anything faster than easy may be planned."""
    unproven = is_cold_start(situation) or lead.baseline.source != "history" or load_has_jumped(situation)
    if not unproven and lead.baseline.days_off < EASY_RETURN_AFTER_DAYS_OFF:
        return monday_of(first_day)
    while situation.profile.constraints.is_away(first_day):
        first_day += timedelta(days=1)
    return first_day + timedelta(days=7)


def _plan_id(situation: Situation, first_day: date, previous: Plan | None) -> str:
    """The same inputs give the same id, and a plan never shares the id of the one it replaces."""
    replaced = previous.id if previous else ""
    seed = f"{replaced} {first_day} {len(situation.sessions)} {situation.profile.model_dump_json()}"
    return sha256(seed.encode()).hexdigest()[:PLAN_ID_LENGTH]
