"""A higher maximum heart rate, from a credible peak."""

from collections.abc import Sequence

from coach.records.profile import HIGHEST_MAX_HR
from coach.records.questions import Asked, CoachQuestion
from coach.records.session import Session
from coach.training.history import History
from coach.training.offers.offer import highest_declined, offer_from

MAX_HR_DAYS, MAX_HR_MOVES_BY = 90, 2
SAME_PEAK_BPM, LONE_PEAK_BPM, HARD_MEAN_SHARE_OF_PEAK = 3, 10, 0.82


def max_hr_offer(history: History, asked: Sequence[Asked]) -> CoachQuestion | None:
    """A peak held for a while, and either seen twice or reached in a session that was hard throughout."""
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
