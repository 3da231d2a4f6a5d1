"""When an athlete's pushes are due. Each is keyed by its kind and local date, so none comes twice."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from pydantic import AwareDatetime, Field

from coach.records.base import Record
from coach.records.calendar import weekday_of
from coach.records.profile import Profile

CATCH_UP = timedelta(hours=4)
WEEK_REVIEW_TIME = time(18)
NUDGE_TIME = time(20)
DAYS_AHEAD = 8


class PushLog(Record):
    done: tuple[str, ...] = Field((), description="The latest pushes, as `kind date`.")
    since: AwareDatetime | None = Field(None, description="Nothing that fell due before this is caught up.")


@dataclass(frozen=True)
class Push:
    kind: str
    day: date
    at: datetime
    until: datetime

    @property
    def key(self) -> str:
        return f"{self.kind} {self.day}"


def next_push(profile: Profile, log: PushLog, now: datetime) -> Push | None:
    """The earliest push that is still owed. It is due if its time has come."""
    if profile.pushes_paused:
        return None
    today = now.astimezone(profile.zone).date()
    for day in (today + timedelta(days=ahead) for ahead in range(DAYS_AHEAD)):
        for push in sorted(_pushes_on(profile, day), key=lambda push: push.at):
            if now <= push.until and push.key not in log.done and (log.since is None or push.at >= log.since):
                return push
    return None


def _times_on(profile: Profile, day: date) -> dict[str, time]:
    times = {}
    if weekday_of(day) in profile.push_days:
        times["morning"] = time.fromisoformat(profile.push_time)
    if weekday_of(day) == "sunday":
        times["week_review"] = WEEK_REVIEW_TIME
    if profile.evening_nudge:
        times["nudge"] = NUDGE_TIME
    return times


def _pushes_on(profile: Profile, day: date) -> list[Push]:
    """A push speaks of its own day, so it is not caught up past midnight."""
    midnight = _instant(profile, day + timedelta(days=1), time(0))
    instants = {kind: _instant(profile, day, clock) for kind, clock in _times_on(profile, day).items()}
    return [Push(kind, day, at, min(at + CATCH_UP, midnight)) for kind, at in instants.items()]


def _instant(profile: Profile, day: date, clock: time) -> datetime:
    """A repeated time counts the first time round. A skipped one moves on an hour, if the day has one."""
    local = datetime.combine(day, clock, profile.zone)
    stays_in_the_day = local.astimezone(UTC).astimezone(profile.zone).date() == day
    return (local if stays_in_the_day else local.replace(fold=1)).astimezone(UTC)
