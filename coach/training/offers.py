"""New thresholds that recent training shows: FTP, maximum heart rate and VDOT."""

import re
from collections.abc import Collection, Sequence
from datetime import date

from coach.records.activity import Session
from coach.records.profile import HIGHEST_FTP, HIGHEST_MAX_HR, LOWEST_FTP, RACE_KM, Profile, RaceResult
from coach.records.questions import Asked, CoachQuestion, OfferKind
from coach.training.effort import LOWEST_QUALITY_RPE
from coach.training.history import History
from coach.training.load import active_s, has_trusted_pace
from coach.training.performance import credible_vdot
from coach.training.thresholds import FTP_SHARE_OF_20_MIN

FTP_DAYS, FTP_MOVES_BY = 28, 0.02
RIDES_FOR_A_FIRST_FTP = 4
# A test that shows under this share of FTP must look like one: 15 min at an even power, 10 of them hard.
LARGE_FTP_DROP = 0.90
EVEN_POWER_WITHIN, LEAST_EVEN_S = 0.12, 15 * 60
HARD_SHARE_OF_LTHR, LEAST_HARD_S = 0.93, 10 * 60
_FTP_TEST = re.compile(r"\b(?:ftp|20[ -]?min\w*)[ -]test\b", re.IGNORECASE)

MAX_HR_DAYS, MAX_HR_MOVES_BY = 90, 2
SAME_PEAK_BPM, LONE_PEAK_BPM, HARD_MEAN_SHARE_OF_PEAK = 3, 10, 0.82

VDOT_EVERY_DAYS = 21
RACE_MOVES_VDOT_BY, TRAINING_MOVES_VDOT_BY = 0.5, 1.0
# A training run this far above the VDOT is more likely a ride or a GPS fault; paces rise in small steps.
INCREDIBLE_VDOT_GAIN, MOST_VDOT_FROM_TRAINING = 8, 3
RACE_RANGE_KM, LEAST_TRAINING_RUN_KM = (1.5, 45), 3
# A watch reads a measured course a little short or, more often, long.
COURSE_READS = (0.99, 1.025)
RACE_DAY_TOLERANCE = 0.05
# Race time runs on through a stop, but a watch left running for longer than this was simply forgotten.
LONGEST_RACE_STOPS = 0.10


def offer_from(kind: OfferKind, session: Session, value: float, current: float | None) -> CoachQuestion:
    return CoachQuestion(
        kind=kind,
        activity_id=session.activity.id,
        sport=session.sport,
        date=session.date,
        value=value,
        current=current,
    )


def highest_declined(asked: Sequence[Asked], kind: OfferKind) -> float:
    declined = (one.question for one in asked if one.question.kind == kind and one.outcome == "declined")
    return max((question.value or 0 for question in declined), default=0)


def ftp_offer(history: History, asked: Sequence[Asked], test_days: Collection[date]) -> CoachQuestion | None:
    """An offer of a new FTP. Any ride can raise FTP; only a test can lower it."""
    ftp = history.thresholds.ftp
    # Rides from before the FTP was last set are already part of it.
    rides = [
        ride for ride in history.recent(FTP_DAYS, "cycling") if history.thresholds_on(ride.date).ftp == ftp
    ]
    shown = [(value, ride) for ride in rides if (value := _ftp_shown(ride))]
    if not shown:
        return None
    tests = [
        at
        for at, (_, ride) in enumerate(shown)
        if _is_test(ride, test_days) and not _was_given_up(ride, history)
    ]
    value, ride = max(shown[tests[-1] :] if tests else shown, key=lambda pair: pair[0])
    if ftp is None:
        is_news = bool(tests) or ride.hard or len(shown) >= RIDES_FOR_A_FIRST_FTP
    else:
        is_news = (abs(value - ftp) if tests else value - ftp) >= FTP_MOVES_BY * ftp
    if not is_news or (not tests and value < highest_declined(asked, "ftp") * (1 + FTP_MOVES_BY)):
        return None
    return offer_from("ftp", ride, value, ftp)


def _ftp_shown(ride: Session) -> int | None:
    streams = ride.activity.streams
    if (
        ride.activity.ebike
        or not ride.activity.sets_records
        or streams is None
        or not streams.best_20min_power_w
    ):
        return None
    ftp = round(FTP_SHARE_OF_20_MIN * streams.best_20min_power_w)
    return ftp if LOWEST_FTP <= ftp <= HIGHEST_FTP else None


def _is_test(ride: Session, test_days: Collection[date]) -> bool:
    name = ride.activity.name or ""
    # The best 20 minutes of a ramp test are far below FTP.
    return "ramp" not in name.lower() and (ride.date in test_days or bool(_FTP_TEST.search(name)))


def _was_given_up(test: Session, history: History) -> bool:
    """A ride on the day of a test may be one that was cut short, or something else altogether."""
    streams, ftp, lthr = test.activity.streams, history.thresholds.ftp, history.thresholds.lthr
    best_w = streams.best_20min_power_w if streams else None
    if not (streams and best_w and ftp) or FTP_SHARE_OF_20_MIN * best_w >= LARGE_FTP_DROP * ftp:
        return False
    if power := streams.power_w:
        low_w, high_w = best_w * (1 - EVEN_POWER_WITHIN), best_w * (1 + EVEN_POWER_WITHIN)
        if power.seconds_under(high_w) - power.seconds_under(low_w) < LEAST_EVEN_S:
            return True
    if test.activity.rpe is not None:
        return test.activity.rpe < LOWEST_QUALITY_RPE
    hr = streams.hr
    return bool(hr and lthr and sum(hr.seconds) - hr.seconds_under(HARD_SHARE_OF_LTHR * lthr) < LEAST_HARD_S)


def max_hr_offer(history: History, asked: Sequence[Asked]) -> CoachQuestion | None:
    """An offer of a higher max heart rate.

    A peak held for a while, and either seen twice or reached in a session that was hard throughout.
    """
    current = history.thresholds.max_hr
    if current is None:
        return None
    peaks = [(peak, session) for session in history.recent(MAX_HR_DAYS) if (peak := _peak_hr(session))]
    least = max(current, highest_declined(asked, "max_hr")) + MAX_HR_MOVES_BY
    for peak, session in sorted(peaks, key=lambda pair: pair[0], reverse=True):
        if peak < least:
            break
        seen_twice = any(
            other.date != session.date and abs(near - peak) <= SAME_PEAK_BPM for near, other in peaks
        )
        worked_hard = (session.activity.avg_hr or 0) >= HARD_MEAN_SHARE_OF_PEAK * peak
        if seen_twice or (worked_hard and peak - current <= LONE_PEAK_BPM):
            return offer_from("max_hr", session, peak, current)
    return None


def _peak_hr(session: Session) -> int | None:
    peak = session.activity.streams.sustained_peak_hr if session.activity.streams else None
    return round(peak) if peak and peak <= HIGHEST_MAX_HR and session.activity.sets_records else None


def vdot_offer(
    history: History, profile: Profile, asked: Sequence[Asked], set_on: date | None
) -> CoachQuestion | None:
    """An offer of a new VDOT.

    After a race; otherwise when a training run beats the VDOT and it has not come up for 3 weeks.
    """
    runs = [
        run
        for run in history.recent(VDOT_EVERY_DAYS)
        if has_trusted_pace(run.activity) and not run.activity.partial and run.activity.sets_records
    ]
    settled = [one.last_asked for one in asked if one.question.kind == "vdot" and one.outcome != "open"]
    came_up_lately = any((history.today - day).days < VDOT_EVERY_DAYS for day in settled)
    offer = _from_race(runs, profile, history.thresholds.vdot)
    # Someone who jogs a parkrun every Saturday is not asked every week to slow down.
    if offer and not (came_up_lately and _is_lower(offer)):
        return offer
    set_lately = set_on is not None and (history.today - set_on).days < VDOT_EVERY_DAYS
    return None if came_up_lately or set_lately else _from_training(runs, history.thresholds.vdot)


def _from_race(runs: Sequence[Session], profile: Profile, vdot: float | None) -> CoachQuestion | None:
    known_until = profile.recent_race.date if profile.recent_race else None
    races = [run for run in runs if _was_raced(run, profile) and run.date > (known_until or date.min)]
    for run in reversed(races):
        result = _race_result(run)
        if result and (shown := credible_vdot(result.distance_km, result.time_s)):
            is_news = vdot is None or abs(shown - vdot) >= RACE_MOVES_VDOT_BY
            return offer_from("vdot", run, round(shown, 1), vdot).replace(race=result) if is_news else None
    return None


def _from_training(runs: Sequence[Session], vdot: float | None) -> CoachQuestion | None:
    # An easy run is far slower than a race, so it could only start a VDOT much too low.
    shown = [
        (value, run)
        for run in runs
        if (vdot or run.effort_class == "quality") and (value := _vdot_shown(run))
    ]
    if vdot:
        shown = [pair for pair in shown if TRAINING_MOVES_VDOT_BY <= pair[0] - vdot < INCREDIBLE_VDOT_GAIN]
    if not shown:
        return None
    value, run = max(shown, key=lambda pair: pair[0])
    return offer_from(
        "vdot", run, round(min(value, vdot + MOST_VDOT_FROM_TRAINING) if vdot else value, 1), vdot
    )


def _was_raced(run: Session, profile: Profile) -> bool:
    entered_km = [race.distance_km for race in profile.races if race.date == run.date]
    if profile.goal.date == run.date and profile.goal.type in RACE_KM:
        entered_km.append(RACE_KM[profile.goal.type])
    return run.activity.race or any(
        abs((run.distance_km or 0) / km - 1) <= RACE_DAY_TOLERANCE for km in entered_km
    )


def _race_result(run: Session) -> RaceResult | None:
    read_km, moving_s = run.distance_km or 0, run.activity.duration_s
    if not RACE_RANGE_KM[0] <= read_km <= RACE_RANGE_KM[1] or moving_s < 1:
        return None
    course_km = next(
        (km for km in RACE_KM.values() if COURSE_READS[0] <= read_km / km <= COURSE_READS[1]), read_km
    )
    elapsed_s = run.activity.elapsed_s or moving_s
    time_s = elapsed_s if moving_s <= elapsed_s <= moving_s * (1 + LONGEST_RACE_STOPS) else moving_s
    return RaceResult(distance_km=course_km, time_s=round(time_s), date=run.date)


def _vdot_shown(run: Session) -> float | None:
    """Over the whole run, with its stops and without the help of a descent."""
    activity, distance_km = run.activity, run.distance_km or 0
    if activity.streams and activity.streams.avg_graded_speed_ms:
        distance_km = min(distance_km, activity.streams.avg_graded_speed_ms * active_s(activity) / 1000)
    time_s = max(activity.duration_s, activity.elapsed_s or 0)
    return credible_vdot(distance_km, time_s) if distance_km >= LEAST_TRAINING_RUN_KM else None


def _is_lower(offer: CoachQuestion) -> bool:
    return (offer.value or 0) < (offer.current or 0)
