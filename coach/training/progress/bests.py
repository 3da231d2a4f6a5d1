"""Best run efforts, the power curve, critical power and the longest sessions of a period."""

from collections.abc import Sequence
from math import inf

from coach.analysis.best_efforts import DISTANCES
from coach.analysis.power import CriticalPower, critical_power
from coach.records.activity import Activity, Session
from coach.records.progress import BestPower, BestRun, Bests, CriticalPowerFit, Longest, Period
from coach.records.units import Units, clock_text, pace_text
from coach.training.history import History
from coach.training.progress.curve_table import CurveTable
from coach.training.progress.totals import by_sport
from coach.training.sport_factors import is_treadmill

# A run with no per-second data stands for a distance only if it is at most this much longer.
WHOLE_RUN_LONGER_BY = 0.03
MOST_SPORTS = 4
LONGEST_NAME = 60


def bests_of(history: History, curves: CurveTable, period: Period, units: Units) -> Bests:
    sessions = history.between(period.first, period.last)
    counted = [session for session in sessions if session.activity.sets_records]
    rides = [ride for ride in counted if ride.sport == "cycling" and not ride.activity.ebike]
    curve = {round(at): best for at, best in curves.best("best_power", rides).items() if best[0] >= 1}
    fit = critical_power({seconds: watts for seconds, (watts, _) in curve.items()})
    return Bests(
        period=period,
        runs=_best_runs(curves, [run for run in counted if _is_measured_run(run)], units),
        power=tuple(
            BestPower(
                duration_s=seconds,
                power_w=round(watts),
                w_per_kg=_per_kg(watts, history.thresholds_on(ride.date).weight_kg),
                date=ride.date,
            )
            for seconds, (watts, ride) in curve.items()
        ),
        critical_power=_rounded(fit, history.thresholds_on(period.last).weight_kg) if fit else None,
        longest=tuple(_longest(sessions, sport) for sport in list(by_sport(sessions))[:MOST_SPORTS]),
    )


def _rounded(fit: CriticalPower, weight_kg: float | None) -> CriticalPowerFit:
    return CriticalPowerFit(
        power_w=round(fit.power_w),
        w_per_kg=_per_kg(fit.power_w, weight_kg),
        w_prime_kj=round(fit.w_prime_j / 1000, 1),
    )


def _is_measured_run(session: Session) -> bool:
    return session.sport == "running" and not is_treadmill(session.activity)


def _best_runs(curves: CurveTable, runs: Sequence[Session], units: Units) -> tuple[BestRun, ...]:
    track_m = curves.values("distance", runs)
    tracked = [run for run in runs if _track_stands(run.activity, track_m.get(run.activity.id, 0))]
    from_streams = curves.best("best_time", tracked, lowest=True)
    with_streams = set(curves.points("best_time", tracked)["key"])
    totals_only = [run for run in runs if run.activity.id not in with_streams]
    found = []
    for name, (length_m, quickest_s) in DISTANCES.items():
        times = [(time_s, run, True) for run in totals_only if (time_s := _whole_run_s(run, length_m))]
        slowest_s = _proven_s(runs, length_m, quickest_s)
        times = [candidate for candidate in times if quickest_s <= candidate[0] <= slowest_s]
        if length_m in from_streams:
            times.append((*from_streams[length_m], False))
        if times:
            time_s, run, whole_run = min(times, key=lambda candidate: candidate[0])
            texts = {"time": clock_text(time_s), "pace": pace_text(1000 * time_s / length_m, units)}
            facts = {"name": name, "distance_m": length_m, "time_s": round(time_s), "date": run.date}
            found.append(BestRun.model_validate(facts | texts | {"whole_run": whole_run}))
    return tuple(found)


def _track_stands(run: Activity, track_m: float) -> bool:
    """An athlete who corrected a run's distance to something else has said that its track is wrong."""
    return (
        "distance_m" not in run.corrected or abs(track_m / (run.distance_m or 1) - 1) <= WHOLE_RUN_LONGER_BY
    )


def _whole_run_s(run: Session, length_m: float) -> float | None:
    """Stops count, as they do in a best effort from streams, and the time is not scaled down."""
    activity = run.activity
    if (
        activity.partial
        or not 1 <= round((activity.distance_m or 0) / length_m, 3) <= 1 + WHOLE_RUN_LONGER_BY
    ):
        return None
    return _clock_s(activity)


def _clock_s(activity: Activity) -> float:
    is_corrected = "duration_s" in activity.corrected
    return activity.duration_s if is_corrected else max(activity.duration_s, activity.elapsed_s or 0)


def _proven_s(runs: Sequence[Session], length_m: float, quickest_s: float) -> float:
    """The time that the mean pace of a longer run already shows. Anything slower is no best."""
    longer = [
        run.activity for run in runs if (run.activity.distance_m or 0) > length_m * (1 + WHOLE_RUN_LONGER_BY)
    ]
    times = (_clock_s(activity) * length_m / (activity.distance_m or 1) for activity in longer)
    return min((time_s for time_s in times if time_s >= quickest_s), default=inf)


def _per_kg(watts: float, weight_kg: float | None) -> float | None:
    return round(watts / weight_kg, 2) if weight_kg else None


def _longest(sessions: Sequence[Session], sport: str) -> Longest:
    session = max((each for each in sessions if each.sport == sport), key=lambda each: each.duration_min)
    return Longest(
        sport=sport,
        date=session.date,
        duration_min=round(session.duration_min, 1),
        distance_km=round(session.distance_km, 2) if session.distance_km else None,
        name=" ".join((session.activity.name or "").split())[:LONGEST_NAME] or None,
    )
