"""Short ways to build and score training for the tests of the pure rules."""

from datetime import UTC, date, datetime, time, timedelta

from coach.records.profile import Profile
from coach.training.history import History
from tests.chat import activity

TODAY = date(2027, 1, 4)


def done(days_ago=0, minutes=60, sport="running", **fields):
    start = datetime.combine(TODAY - timedelta(days=days_ago), time(5), UTC)
    return activity(start, minutes, sport, **fields)


def scored(one, **profile):
    return History([one], Profile(**profile), TODAY).sessions[0]


def with_loads(loads):
    """Runs at RPE 8, whose load is 100 an hour; the last load is today's."""
    days = enumerate(reversed(loads))
    return [done(ago, load / 2 * 0.6, rpe=8) for ago, load in days if load for _ in range(2)]


def history_with(loads, past=None):
    return History(with_loads(loads), Profile(), TODAY, past)
