"""New thresholds that recent training shows: FTP, maximum heart rate and VDOT."""

import re
from collections.abc import Collection, Sequence
from datetime import date

from coach.records.activity import Session
from coach.records.calendar import ONE_DAY
from coach.records.profile import HIGHEST_FTP, HIGHEST_MAX_HR, LOWEST_FTP, Profile
from coach.records.questions import Asked, CoachQuestion, OfferKind
from coach.training.effort import LOWEST_QUALITY_RPE
from coach.training.history import History
from coach.training.results import INCREDIBLE_VDOT_GAIN, Performance, performances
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
# Paces rise in small steps.
MOST_VDOT_FROM_TRAINING = 3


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
    shown = performances(history.recent(VDOT_EVERY_DAYS, "running"), profile)
    vdot = history.thresholds_on(history.today).vdot
    settled = [one.last_asked for one in asked if one.question.kind == "vdot" and one.outcome != "open"]
    came_up_lately = any((history.today - day).days < VDOT_EVERY_DAYS for day in settled)

    def would_slow(each: Performance) -> bool:
        before = vdot or history.zones_on(each.run.date - ONE_DAY).thresholds.vdot
        may_be_off_road = profile.goal.is_trail and each.run.activity.ascent_m is None
        return (each.may_understate or may_be_off_road) and each.vdot < (before or 0)

    shown = [each for each in shown if not would_slow(each)]
    offer = _from_race(shown, profile, vdot)
    # Someone who jogs a parkrun every Saturday is not asked every week to slow down.
    if offer and not (came_up_lately and _is_lower(offer)):
        return offer
    set_lately = set_on is not None and (history.today - set_on).days < VDOT_EVERY_DAYS
    if came_up_lately or set_lately:
        return None
    return _from_training(shown, vdot) if vdot else _first(history.best_run(history.today), shown)


def _from_race(shown: Sequence[Performance], profile: Profile, vdot: float | None) -> CoachQuestion | None:
    known_until = profile.recent_race.date if profile.recent_race else None
    races = [each for each in shown if each.raced and each.run.date > (known_until or date.min)]
    if not races or (vdot and abs(races[-1].vdot - vdot) < RACE_MOVES_VDOT_BY):
        return None
    race = races[-1]
    offer = offer_from("vdot", race.run, round(race.vdot, 1), vdot)
    return offer.replace(race=race.result, grade_adjusted=race.graded or None)


def _from_training(shown: Sequence[Performance], vdot: float) -> CoachQuestion | None:
    better = [each for each in shown if TRAINING_MOVES_VDOT_BY <= each.vdot - vdot < INCREDIBLE_VDOT_GAIN]
    if not better:
        return None
    best = max(better, key=lambda each: each.vdot)
    return offer_from("vdot", best.run, round(min(best.vdot, vdot + MOST_VDOT_FROM_TRAINING), 1), vdot)


def _first(best: Performance | None, shown: Sequence[Performance]) -> CoachQuestion | None:
    """A hard run that is also the best of the last months is worth keeping as the athlete's own."""
    if best is None or best not in shown or best.run.effort_class != "quality":
        return None
    return offer_from("vdot", best.run, round(best.vdot, 1), None)


def _is_lower(offer: CoachQuestion) -> bool:
    return (offer.value or 0) < (offer.current or 0)
