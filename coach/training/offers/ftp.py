"""A new FTP, from the best 20 minutes of recent rides."""

import re
from collections.abc import Collection, Sequence
from datetime import date

from coach.records.profile import HIGHEST_FTP, LOWEST_FTP
from coach.records.questions import Asked, CoachQuestion
from coach.records.session import Session
from coach.training.effort import LOWEST_QUALITY_RPE
from coach.training.history import History
from coach.training.offers.offer import highest_declined, offer_from
from coach.training.thresholds import FTP_SHARE_OF_20_MIN

FTP_DAYS, FTP_MOVES_BY = 28, 0.02
RIDES_FOR_A_FIRST_FTP = 4
# A test that shows under this share of FTP must look like one: 15 min at an even power, 10 of them hard.
LARGE_FTP_DROP = 0.90
EVEN_POWER_WITHIN, LEAST_EVEN_S = 0.12, 15 * 60
HARD_SHARE_OF_LTHR, LEAST_HARD_S = 0.93, 10 * 60
_FTP_TEST = re.compile(r"\b(?:ftp|20[ -]?min\w*)[ -]test\b", re.IGNORECASE)


def ftp_offer(history: History, asked: Sequence[Asked], test_days: Collection[date]) -> CoachQuestion | None:
    """Any ride can raise FTP; only a test can lower it."""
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
