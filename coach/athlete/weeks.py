"""A week or a day of the plan, set against what was done."""

from collections.abc import Sequence
from datetime import date

from coach.athlete.changes import latest_changes
from coach.athlete.context import Context
from coach.athlete.health import is_as_planned, restriction_of
from coach.athlete.history import history_of
from coach.athlete.schedule import Schedule, current_plan, schedule_of, unlogged_workouts, was_off
from coach.planning.adaptation.expected import spike_ratio
from coach.planning.adaptation.other_sports import advice_for_days, fixed_sessions_in, while_recovering
from coach.planning.adaptation.recovery import Recovery, strictest_on
from coach.planning.commitments import FixedSession
from coach.planning.season.refinement import Signals
from coach.planning.season.replanning import easy_days_after, goal_race
from coach.records.activity import Session
from coach.records.calendar import ONE_WEEK, days_between, monday_of, sunday_of
from coach.records.plan import Plan, Week
from coach.records.schedule import Day, DoneLine, Totals, WeekLine, WeekView, WorkoutLine
from coach.records.season import Count, WeekReview
from coach.records.sports import PLANNED_SPORTS
from coach.records.workout import Workout
from coach.training.history import History


def week_view(context: Context, day_in_week: date) -> WeekView:
    plan, history, today = current_plan(context), history_of(context), context.today
    start = monday_of(day_in_week)
    dates = days_between(start, sunday_of(start))
    week = plan.week_of(start) if plan else None
    counted = {*PLANNED_SPORTS, *(each.sport for each in (week.workouts if week else ()))} - {"strength"}
    sessions = history.between(start, dates[-1])
    trained = [each for each in sessions if each.sport in counted]
    besides = dict.fromkeys(each.sport for each in sessions if each.sport not in counted)
    ahead = [day for day in dates if day >= today]
    reasons = [restriction_of(context, day).reason for day in ahead]
    recoveries = [schedule_of(context).recovery_on(day) for day in ahead] if plan else []
    reasons += [each.reason_on(ahead[0]) for each in recoveries if each]
    advice = advice_for_days(each for day in ahead for each in other_sports_on(context, day))
    unlogged = unlogged_workouts(context, schedule_of(context)) if plan else []
    return WeekView(
        today=today,
        start=start,
        week=week_line(plan, week) if plan and week else None,
        days=tuple(about_the_day(context, day) for day in dates),
        done=_done_totals(trained, plan).replace(besides=tuple(besides)),
        unlogged=tuple(WorkoutLine.of(each) for each in unlogged if each.date in dates),
        notes=(*dict.fromkeys(filter(None, reasons)), *advice),
    )


def about_the_day(context: Context, day: date) -> Day:
    plan, sessions = current_plan(context), history_of(context).on(day)
    completed = {each.activity_id: each for each in (plan.workouts if plan and sessions else [])}
    planned = plan.workouts_on(day) if plan else []
    return Day(
        date=day,
        workouts=tuple(WorkoutLine.of(each) for each in planned if each.status != "completed"),
        done=tuple(_done_line(session, completed.get(session.activity.id)) for session in sessions),
        commitments=tuple(each.commitment for each in other_sports_on(context, day) if each.care != "skip"),
        away=context.profile.constraints.is_away(day),
    )


def other_sports_on(context: Context, day: date) -> list[FixedSession]:
    """The day's fixed sessions that are not yet logged, as races and health allow them."""
    profile, logged = context.profile, {each.sport for each in history_of(context).on(day)}
    return [
        while_recovering(each, restriction_of(context, day), _recovery_on(context, day), profile)
        for each in fixed_sessions_in(current_plan(context), profile, day)
        if each.commitment.sport not in logged
    ]


def _recovery_on(context: Context, day: date) -> Recovery | None:
    """The goal race counts before it is logged, too: no workout follows it to say what those days are for."""
    if not context.has_plan:
        return None
    schedule = schedule_of(context)
    race = goal_race(schedule.advised)
    if race and race.stays_planned and not race.activity_id:
        return strictest_on(day, (*schedule.recoveries, Recovery(race.date, easy_days_after(race))))
    return schedule.recovery_on(day)


def week_line(plan: Plan, week: Week) -> WeekLine:
    workouts = [each for each in week.workouts if each.stays_planned and not each.is_strength]
    lifts = sum(each.is_strength and each.stays_planned for each in week.workouts)
    longest = max(workouts, key=lambda workout: workout.duration_min, default=None)
    races = [workout for workout in workouts if workout.kind == "race"]
    race = WorkoutLine.of(races[0]) if races else None
    legs = [each for each in races if each.date == races[-1].date]
    if len(legs) > 1:
        # The run's line stands for the whole race.
        whole = {
            "title": legs[-1].title.rpartition(": ")[0],
            "duration_min": sum(each.duration_min for each in legs),
        }
        race = WorkoutLine.of(legs[-1]).replace(**whole)
    return WeekLine(
        number=[each.start for each in plan.weeks].index(week.start) + 1,
        of=len(plan.weeks),
        start=week.start,
        phase=week.phase,
        recovery=week.recovery,
        planned=_totals(workouts).replace(besides=("strength",) if lifts else ()),
        strength_sessions=lifts,
        longest=WorkoutLine.of(longest) if longest else None,
        race=race,
    )


def _done_line(session: Session, workout: Workout | None) -> DoneLine:
    return DoneLine(
        sport=session.sport,
        duration_min=round(session.duration_min, 1),
        distance_km=round(session.distance_km, 4) if session.distance_km else None,
        swum_s=session.activity.swum_s,
        load=round(session.load, 1),
        completes=WorkoutLine.of(workout) if workout else None,
    )


def _totals(training: Sequence[Workout | Session]) -> Totals:
    """A distance is given only when every run has one."""
    run_km = [each.distance_km for each in training if each.sport == "running"]
    climbs = [each.ascent_m for each in training if isinstance(each, Workout) and each.ascent_m]
    return Totals(
        ascent_m=sum(climbs) or None,
        duration_min=round(sum(each.duration_min for each in training), 1),
        load=round(sum(each.load for each in training), 1),
        run_km=round(sum(km or 0 for km in run_km), 1) if run_km and all(run_km) else None,
    )


def _done_totals(trained: Sequence[Session], plan: Plan | None) -> Totals:
    """A run that was only marked done counts its workout's distance and climb, for the time that it took."""
    completed = {each.activity_id: each for each in (plan.workouts if plan else ())}
    runs, run_km, climb_m = [each for each in trained if each.sport == "running"], [], 0.0
    for run in runs:
        workout = None if run.distance_km else completed.get(run.activity.id)
        share = run.duration_min / workout.duration_min if workout else 0
        run_km.append(run.distance_km or share * ((workout and workout.distance_km) or 0))
        climb_m += run.activity.ascent_m or share * ((workout and workout.ascent_m) or 0)
    is_whole = all(run.distance_km for run in runs)
    return _totals(trained).replace(
        run_km=round(sum(run_km), 1) or None,
        run_km_is="whole" if is_whole else "estimated" if all(run_km) else "partial",
        ascent_m=round(climb_m) or None if plan and plan.goal.is_trail else None,
    )


def review_week(context: Context) -> WeekReview:
    view, history = week_view(context, context.today), history_of(context)
    schedule = schedule_of(context) if context.has_plan else None
    week = schedule.advised.week_of(view.start) if schedule else None
    workouts = week.workouts if week else ()
    unlogged = unlogged_workouts(context, schedule) if schedule else []
    not_done = [each for each in workouts if each.status == "skipped" and each not in unlogged]
    chosen = _skipped_by_choice(context, workouts)
    done = [line for day in view.days for line in day.done]
    starts = schedule.written.starts if schedule else view.start
    begun = starts if monday_of(starts) == view.start else view.start
    off_length, too_hard = _judged(workouts, done, history)
    metrics = None if history.lacks_data else history.metrics_on(history.today)
    return WeekReview(
        start=view.start,
        week=view.week,
        done=view.done,
        workouts=_count([each for each in workouts if not each.is_strength], unlogged, chosen),
        strength=_count([each for each in workouts if each.is_strength], unlogged, chosen),
        unlogged=sum(each in unlogged and not each.is_strength for each in workouts),
        missed=tuple(WorkoutLine.of(each) for each in not_done if each.lapsed == "missed"),
        skipped=tuple(map(WorkoutLine.of, chosen)),
        excused=tuple(WorkoutLine.of(each) for each in not_done if not (each.lapsed or each in chosen)),
        replaced=tuple(WorkoutLine.of(each) for each in not_done if each.lapsed == "replaced"),
        still_open=tuple(WorkoutLine.of(each) for each in workouts if each.is_open),
        key_sessions=tuple(line for line in done if _is_key(line) and line not in off_length),
        off_length=tuple(off_length),
        too_hard=tuple(too_hard),
        before_the_plan_min=sum(
            line.duration_min for day in view.days if day.date < begun for line in _extra(day)
        ),
        extra=tuple(line for day in view.days if day.date >= begun for line in _extra(day)),
        other_sports=tuple(line for line in done if line.sport not in PLANNED_SPORTS and not line.completes),
        fitness=metrics.fitness if metrics else None,
        fitness_rise=_fitness_rise(history, history.today),
        form=metrics.form if metrics else None,
    )


def signals_of(context: Context, schedule: Schedule) -> Signals:
    """How the last seven days went. A workout that the coach advised against was not due."""
    history, today = history_of(context), context.today
    past = [
        each
        for each in schedule.advised.workouts
        if today - ONE_WEEK < each.date <= today and not (each.is_open or each.is_strength)
    ]
    unlogged = unlogged_workouts(context, schedule)
    count = _count(past, unlogged, _skipped_by_choice(context, past))
    missed = [each for each in past if each.lapsed == "missed" and each not in unlogged]
    metrics = history.metrics_on(today) if history.baseline_established else None
    return Signals(
        due=count.due,
        done=count.done,
        skipped=count.skipped,
        missed_quality=any(each.hard and each.is_key and each.kind != "race" for each in missed),
        form=metrics.form if metrics else None,
        load_ratio=spike_ratio(history, context.profile, today) if metrics else None,
        as_planned=is_as_planned(context, today),
        fitness_rise=_fitness_rise(history, today),
    )


def _count(workouts: Sequence[Workout], unlogged: Sequence[Workout], chosen: Sequence[Workout]) -> Count:
    done = [each for each in workouts if each.status == "completed" or each in unlogged]
    missed = [each for each in workouts if each.lapsed == "missed" and each not in unlogged]
    return Count(done=len(done), due=len(done) + len(missed), skipped=sum(w in chosen for w in workouts))


def _skipped_by_choice(context: Context, workouts: Sequence[Workout]) -> list[Workout]:
    """Not those that a health flag, low readiness, a race, a trip or a suggestion turned into rest."""
    off = [each for each in workouts if each.status == "skipped" and not each.lapsed]
    if not off:
        return []
    schedule = schedule_of(context)
    skips = [entry for entry in latest_changes(context) if entry.change.kind == "skip" and not entry.undone]
    advised = {*schedule.reasons, *(entry.cause.workout_id for entry in skips)}
    return [w for w in off if w.id not in advised and not was_off(context, w.date, schedule.recoveries)]


def _fitness_rise(history: History, day: date) -> float | None:
    """Over the seven days that end on `day`."""
    now, before = history.metrics_on(day), history.metrics_on(day - ONE_WEEK)
    return now.fitness - before.fitness if now and before and not history.lacks_data else None


def _extra(day: Day) -> list[DoneLine]:
    return [line for line in day.done if line.sport in PLANNED_SPORTS and not line.completes]


def _is_key(line: DoneLine) -> bool:
    return line.completes is not None and (line.completes.hard or line.completes.kind == "long")


def _judged(
    workouts: tuple[Workout, ...], done: list[DoneLine], history: History
) -> tuple[list[DoneLine], list[WorkoutLine]]:
    """Those done much longer or shorter than planned, and the easy ones done too hard."""
    from coach.training.review import review

    off_length, too_hard = [], []
    for workout in workouts:
        session = history.get(workout.activity_id) if workout.activity_id else None
        if session and workout.kind != "race":
            judged, planned = review(session, workout, None), WorkoutLine.of(workout)
            off_length += [
                line for line in done if line.completes == planned and judged.length != "as_planned"
            ]
            too_hard += [planned] if judged.harder_than_meant else []
    return off_length, too_hard
