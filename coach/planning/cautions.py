"""What an athlete should know before following a plan, with the numbers in their own units."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import reduce
from math import ceil, exp

from coach.planning.baseline import baseline_of, easy_min_per_km, is_cold_start, starting_fitness
from coach.planning.commitments import fixed_sessions
from coach.planning.lengths import ROUND_MIN, about_text
from coach.planning.limits import loading_weeks_allowed
from coach.planning.needs import EVENT_LONG_RIDE_SHARE, LONGEST_RIDE_MIN, Need
from coach.planning.profile_checks import day_warnings
from coach.planning.situation import Situation
from coach.planning.trail import trail_warnings
from coach.planning.training_days import TrainingCalendar
from coach.planning.triathlon.cautions import lacks_hours, triathlon_warnings
from coach.planning.workouts.races import event_min, too_close
from coach.records.calendar import ONE_DAY, date_text, days_between, sunday_of
from coach.records.metrics import FITNESS_DAYS
from coach.records.plan import Plan, Week
from coach.records.profile import Profile
from coach.records.sports import DOING
from coach.records.text import with_article
from coach.records.units import Units, clock_text, count_text, distance_text, duration_text
from coach.records.wording import sentence
from coach.training.fitness import next_fatigue, next_fitness, seed_of
from coach.training.predictions import at_volume, predicted_goal_s
from coach.training.triathlon import finish_s

FEWEST_WEEKS_TO_JUDGE = 6
# Faster work makes up for a little less time, and more of the goal's sport for less of the other.
KEEPS_FITNESS_SHARE, SECOND_SPORT_SHARE = 0.95, 0.8
COSTLY_TRIP_DAYS = 10

TOO_FEW_WEEKS = 4
RIDING_THAT_MATTERS_MIN = 120
# From this long, a slower runner gains nothing by going on to the distance.
LONG_ENOUGH_RUN_MIN = 180
READY_UNBROKEN_MIN, RUN_WALK_WEEKS = 28, 10
AMBITIOUS_SHARE, MODEST_SHARE = 0.96, 1.15
# A long session this near to what the goal calls for is not worth a warning.
LONG_RUN_SLACK_KM, ENOUGH_LONG_RIDE_SHARE = 0.2, 0.85


def lost_fitness_warnings(plan: Plan, profile: Profile, needs: Sequence[Need]) -> list[str]:
    return [*_less_than_now(plan, profile, needs), *_long_trips(plan, profile)]


def _less_than_now(plan: Plan, profile: Profile, needs: Sequence[Need]) -> Iterator[str]:
    weeks = [week for week in plan.weeks if _is_ordinary(week, plan, profile)]
    if len(plan.weeks) < FEWEST_WEEKS_TO_JUDGE or not weeks or profile.allowance.hold_volume:
        return
    last_block = weeks[-loading_weeks_allowed(profile) - 1 :]
    for need, enough_share in zip(needs, (KEEPS_FITNESS_SHARE, SECOND_SPORT_SHARE), strict=False):
        now_min = need.baseline.week_min
        own = [each for week in last_block for each in week.workouts if each.sport == need.sport]
        planned_min = sum(each.duration_min for each in own) / len(last_block)
        if need.upkeep_min and planned_min < enough_share * now_min:
            activity, limits = DOING[need.sport], _limits_text(profile, need, shares_hours=len(needs) > 1)
            yield (
                f"You do about {about_text(now_min)} of {activity} a week now, and this plan reaches about "
                f"{about_text(planned_min)} on average, so expect to lose some {activity} fitness."
                f"{'' if lacks_hours(profile) else f' {limits}'}"
            )
        elif len(needs) == 1 and planned_min <= need.start_min and not need.run_walk:
            yield (
                f"This plan cannot grow past the {about_text(need.start_min)} a week that it starts with, so "
                "it keeps your fitness rather than raising it. "
                f"{_limits_text(profile, need, shares_hours=False)}"
            )


def _is_ordinary(week: Week, plan: Plan, profile: Profile) -> bool:
    is_whole = plan.starts <= week.start and sunday_of(week.start) <= (plan.goal.date or date.max)
    return is_whole and week.phase != "taper" and not profile.constraints.is_away_in(week.start)


def _limits_text(profile: Profile, need: Need, *, shares_hours: bool) -> str:
    constraints, is_run = profile.constraints, need.sport == "running"
    sessions, most_runs = constraints.max_session_min, constraints.max_run_days_per_week
    closed = {*constraints.rest_days, *(constraints.unavailable_run_days if is_run else ())}
    shared = (
        " for all your sports together"
        if profile.goal.is_triathlon
        else " for runs and rides together"
        if shares_hours
        else ""
    )
    limits = [
        f"{duration_text(profile.hours_per_week * 60)} a week{shared}",
        is_run and most_runs and f"at most {count_text(most_runs, 'run')}",
        closed and f"{count_text(len(closed), 'day')} off",
        sessions.weekday and f"{duration_text(sessions.weekday)} on weekdays",
        sessions.weekend and f"{duration_text(sessions.weekend)} at weekends",
        shares_hours and "the days of your " + ("rides" if is_run else "runs"),
        profile.other_sports and "the days of your other sports",
    ]
    named = ", ".join(limit for limit in limits if isinstance(limit, str))
    return f"That is what fits your goal and your limits: {named}. You can change them in /profile."


def _long_trips(plan: Plan, profile: Profile) -> Iterator[str]:
    last_day = max((workout.date for workout in plan.workouts), default=plan.starts)
    for trip in profile.constraints.away:
        days = (trip.last - trip.first).days + 1
        if days >= COSTLY_TRIP_DAYS and plan.starts <= trip.last < last_day:
            yield (
                f"Your {days} days away from {date_text(trip.first)} will take about "
                f"{1 - exp(-days / FITNESS_DAYS):.0%} off your Fitness if you do not train. "
                "The plan eases you back in, and may not have time to win it all back."
            )


def plan_warnings(plan: Plan, situation: Situation, needs: Sequence[Need]) -> list[str]:
    walks_on_the_day = list(_unbroken_run(plan, needs[0]))
    return [
        *_time_left(plan),
        *_long_run(plan, situation, needs[0], told_to_walk=bool(walks_on_the_day)),
        *_goal_pace(plan, situation.profile),
        *trail_warnings(plan, situation),
        *walks_on_the_day,
        *_long_ride(plan, situation),
        *triathlon_warnings(plan, situation),
        *_target_time(plan, situation),
        *_starting_point(needs if plan.began == plan.starts else ()),
        *lost_fitness_warnings(plan, situation.profile, needs),
        *map(sentence, day_warnings(situation.profile)),
        *_other_sports(plan, situation),
        *_unplanned_riding(plan, situation),
    ]


def with_goal_details(plan: Plan, situation: Situation) -> Plan:
    """The plan under the profile's name and target time for its goal, with that time judged anew."""
    renamed = plan.replace(goal=situation.profile.goal)
    others = [warning for warning in plan.warnings if "our target of " not in warning]
    return renamed.replace(warnings=(*others, *_target_time(renamed, situation)))


def _unplanned_riding(plan: Plan, situation: Situation) -> Iterator[str]:
    profile, riding = situation.profile, baseline_of(situation, "cycling", plan.starts)
    is_known = profile.rides or any(other.sport == "cycling" for other in profile.other_sports)
    if not is_known and riding.sessions_per_week >= 1 and riding.week_min >= RIDING_THAT_MATTERS_MIN:
        yield (
            f"You have been riding {duration_text(riding.week_min)} a week, and this plan has runs only. "
            "Add cycling to your sports in /profile to keep both under one set of limits."
        )


def _time_left(plan: Plan) -> Iterator[str]:
    goal = plan.goal
    if goal.date is None or not goal.is_event or plan.began != plan.starts:
        return
    days, name = (goal.date - plan.starts).days + 1, goal.spec.name
    usual = goal.spec.usual_weeks
    if days <= 7 * TOO_FEW_WEEKS:
        yield (
            f"Your {name} is {count_text(days - 1, 'day')} away. Building fitness "
            f"takes at least {usual} weeks, "
            "so this plan mostly gets you there fresh."
        )
    elif days <= 7 * (usual - 1):
        yield (
            f"You have {ceil(days / 7)} weeks; {with_article(name)} usually needs {usual}. "
            "The plan does not rush to make up for it, so aim modestly or choose a later race."
        )


def _long_run(plan: Plan, situation: Situation, need: Need, *, told_to_walk: bool) -> Iterator[str]:
    goal, profile = plan.goal, situation.profile
    if not goal.race_km:
        return
    needs = goal.spec.needs_in("running")
    weeks = [[w for w in week.workouts if w.sport == "running" and w.kind != "race"] for week in plan.weeks]
    most_runs, loads = max(map(len, weeks)), any(week.phase != "taper" for week in plan.weeks[1:])
    if loads and most_runs < needs.fewest_sessions:
        yield (
            f"A {goal.spec.name} on {count_text(most_runs, 'run')} a week is a stretch; it "
            f"needs at least {needs.fewest_sessions}."
        )
    if told_to_walk and goal.spec.modest:
        return
    pace = easy_min_per_km(situation)
    runs = [(run.distance_km or run.duration_min / pace, run.duration_min) for week in weeks for run in week]
    longest_km, longest_min = max(runs, default=(0, 0))
    needed = distance_text(needs.long_km, profile.units)
    is_short = loads and longest_km < needs.long_km - LONG_RUN_SLACK_KM
    if is_short and longest_min < LONG_ENOUGH_RUN_MIN:
        yield (
            f"Your longest run reaches {duration_text(longest_min)}, "
            f"{_under_text(longest_km, needs.long_km, profile.units)}; "
            f"a {goal.spec.name} calls for about {needed}. Start the race gently and allow walk breaks."
        )
    elif is_short and _is_whole_road_plan(plan) and longest_min < need.wanted_long_min - ROUND_MIN:
        yield (
            f"Your longest run reaches {duration_text(longest_min)}; at your pace a {goal.spec.name} "
            f"calls for about {about_text(need.wanted_long_min)}. Start the race gently."
        )


def _goal_pace(plan: Plan, profile: Profile) -> Iterator[str]:
    if not (plan.goal.race_km and plan.goal.date and _is_whole_road_plan(plan)):
        return
    wanted_km = plan.goal.spec.needs_in("running").goal_pace_km.get(profile.experience, 0)
    steps = [step for each in plan.workouts if each.sport == "running" for step in each.flat_steps]
    km = sum(step.expected_km or 0 for step in steps if step.effort in ("goal_pace", "marathon"))
    if 0 < km < wanted_km - 1:
        yield (
            f"This plan has room for {distance_text(km, profile.units, 0)} at goal pace, and I aim for "
            f"{distance_text(wanted_km, profile.units, 0)}. Run the first half no faster than that pace."
        )


def _is_whole_road_plan(plan: Plan) -> bool:
    """One that carries on from another has some of its work behind it."""
    return plan.began == plan.starts and not plan.goal.is_trail


def _unbroken_run(plan: Plan, need: Need) -> Iterator[str]:
    steps = [step for each in plan.workouts if each.is_run_walk for step in each.flat_steps]
    longest_min = max((step.duration_s for step in steps if step.effort == "easy"), default=0) / 60
    if need.run_walk and plan.goal.race_km and 0 < longest_min < READY_UNBROKEN_MIN:
        is_rushed = len(plan.weeks) < RUN_WALK_WEEKS and plan.began == plan.starts
        yield (
            f"This plan builds to {duration_text(longest_min)} of running without a break, so "
            "expect to run and walk on the day."
        ) + is_rushed * f" Reaching {READY_UNBROKEN_MIN} min before a race takes {RUN_WALK_WEEKS} weeks."


def _under_text(km: float, needed_km: float, units: Units) -> str:
    """A distance that falls short must not read as the very one that is needed."""
    rounded = distance_text(km, units)
    return f"a little under {rounded}" if rounded == distance_text(needed_km, units) else f"about {rounded}"


def _long_ride(plan: Plan, situation: Situation) -> Iterator[str]:
    if plan.goal.type != "cycling_event":
        return
    takes_min = event_min(situation.profile)
    wanted_min = min(LONGEST_RIDE_MIN, EVENT_LONG_RIDE_SHARE * takes_min)
    longest_min = max(
        (w.duration_min for w in plan.workouts if w.sport == "cycling" and w.kind != "race"), default=0
    )
    if 0 < longest_min < ENOUGH_LONG_RIDE_SHARE * wanted_min:
        yield (
            f"Your longest ride reaches {duration_text(longest_min)}; an event of about "
            f"{about_text(takes_min)} "
            f"calls for {about_text(wanted_min)}. Ride its first half "
            "easily, and eat from the start."
        )


def _target_time(plan: Plan, situation: Situation) -> Iterator[str]:
    goal = plan.goal
    if not (goal.race_km or goal.is_triathlon) or not goal.target_time_s:
        return
    target = clock_text(goal.target_time_s)
    if not goal.is_triathlon:
        expected_s = predicted_goal_s(at_volume(situation.zones, plan.peak_run_km), goal)
    elif (expected_s := finish_s(situation.profile, situation.zones)) is None:
        yield f"To judge your target of {target} I need a swim test, an FTP and a recent run. See /profile."
        return
    if expected_s is None:
        yield (
            f"With no recent race I cannot judge your target of {target}. Add one "
            "in /profile to get paces too."
        )
        return
    share = goal.target_time_s / expected_s
    if not AMBITIOUS_SHARE <= share <= MODEST_SHARE:
        yield (
            f"Your target of {target} is {abs(1 - share):.0%} {'faster' if share < 1 else 'slower'} than the "
            f"{clock_text(expected_s)} that your fitness predicts today. Training paces follow your fitness."
        )


def _starting_point(needs: Sequence[Need]) -> Iterator[str]:
    unknown: dict[str, str] = {}
    for need in needs:
        baseline, start = need.baseline, _at_most(need.start_min)
        activity = DOING.get(need.sport, need.sport)
        if baseline.source == "break":
            yield (
                f"I see no {activity} in the last {baseline.days_off} days, so it "
                f"restarts gently, at up to {start} "
                "a week. If you have kept it up, send those activities and ask for a new plan."
            )
        elif baseline.source == "unknown" and not need.run_walk:
            unknown[activity] = start
    if unknown:
        yield (
            f"I do not know how much {' and '.join(unknown)} you do now, so "
            f"{'they start' if len(unknown) > 1 else 'it starts'} at about {' and '.join(unknown.values())} "
            "a week. Send your history or add it in /profile for a closer fit."
        )


def _other_sports(plan: Plan, situation: Situation) -> Iterator[str]:
    profile = situation.profile
    sports = {
        profile.primary_sport,
        *profile.sports,
        *(commitment.sport for commitment in profile.other_sports),
    }
    does_all_three = "triathlon" in sports or ("swimming" in sports and profile.runs and profile.rides)
    if does_all_three and not plan.goal.is_triathlon:
        yield "I plan your runs and rides. For swims too, make a triathlon your /goal."
    hard_days = sum(len(commitment.days) for commitment in profile.other_sports if commitment.hard)
    allowed = profile.constraints.max_hard_sessions
    if hard_days and hard_days >= allowed:
        yield (
            f"Your other sports bring {count_text(hard_days, 'hard day')} a week "
            f"and your limit is {allowed}, "
            "so all planned training is easy. Ease off one of them to make room for faster work."
        )
    for race in profile.races:
        if race.date >= plan.starts and too_close(profile, race):
            yield f"Your race on {date_text(race.date)} is too close to your goal, so it is left out."


def _at_most(minutes: float) -> str:
    return duration_text(ROUND_MIN * (minutes // ROUND_MIN))


def least_form_on(day: date, calendar: TrainingCalendar, race_days: Sequence[date]) -> float:
    """The lower of Form with the other sports logged and without them."""
    profile, days = calendar.situation.profile, days_between(calendar.starts, day - ONE_DAY)
    own = [sum(entry.load for entry in calendar.on(each)) for each in days]
    fixed = [sum(one.load(profile) for one in fixed_sessions(profile, each, race_days)) for each in days]
    together = [sum(loads) for loads in zip(own, fixed, strict=True)]
    return min(_form_after(own, calendar), _form_after(together, calendar))


def _form_after(loads: list[float], calendar: TrainingCalendar) -> float:
    """With no history, the plan's first two weeks seed the metrics."""
    start = seed_of(loads) if is_cold_start(calendar.situation) else starting_fitness(calendar.situation)
    return reduce(next_fitness, loads, start) - reduce(next_fatigue, loads, start)
