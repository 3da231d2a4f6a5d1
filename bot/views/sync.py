"""What a sync brought, how far it is, and what went wrong."""

from collections.abc import Sequence
from datetime import date, datetime

from bot.views.activity_list import one_line
from bot.views.reply import Button, Reply, lines, paragraphs, rows
from coach.ops.sync import Problem, SyncReport
from coach.records.calendar import date_text, day_text
from coach.records.connections import GARMIN_CREDIT, SERVICE_NAMES, News, Service
from coach.records.units import count_text
from coach.records.workout import Workout

SAFE = "Your data here is safe."
DAYS_NAMED = 3
LONGEST_ERROR = 200
CALENDAR_BEHIND = (
    "I could not update intervals.icu, so your watch may show workouts that have changed. "
    f"Go by /today for now; I will keep trying. {SAFE}"
)


def progress_text(service: Service, fetched: int, reached: date) -> str:
    return f"{SERVICE_NAMES[service]}: {_activities(fetched)} so far, back to {date_text(reached)}."


def sync_text(report: SyncReport) -> str:
    """Empty when a sync that was cut short brought nothing."""
    name, news = SERVICE_NAMES[report.service], report.news
    brought = ", ".join(_brought(news))
    notes = (_hidden_text(name, news.hidden), _unreadable_text(news.unreadable))
    if not (brought or any(notes)):
        return "" if report.problem or report.resumes_at else f"{name}: nothing new."
    credit = GARMIN_CREDIT if brought and (news.by_garmin or report.service == "garmin") else None
    return paragraphs(lines(f"{name}: {brought}." if brought else None, credit), *notes)


def waiting_text(service: Service, resumes_at: datetime, now: datetime, *, by_itself: bool = True) -> str:
    when = f"{resumes_at.astimezone(now.tzinfo):%H:%M}"
    if (day := resumes_at.astimezone(now.tzinfo).date()) != now.date():
        when += f" on {day_text(day)}"
    next_step = f"I will carry on at {when}" if by_itself else f"Sync again after {when} to carry on"
    return f"{SERVICE_NAMES[service]} limits how much I may ask at once. {next_step}. {SAFE}"


def problem_reply(service: Service, problem: Problem, *, to_owner: bool) -> Reply:
    if problem.kind == "app":
        told = app_notice(problem) if to_owner else f"{problem.message} I have told the bot's owner."
        return Reply(f"{told} {SAFE}")
    if problem.kind == "key":
        buttons = [Button("Reconnect", f"/connect {service}"), Button("Disconnect", f"/disconnect {service}")]
        return Reply(
            f"{problem.message} {_fate_of_data(problem)} Send /connect {service} to reconnect.", rows(buttons)
        )
    advice = "The next sync carries on where this one stopped."
    return Reply(f"{problem.message} {SAFE} {advice}", rows([Button("Try again", f"/sync {service}")]))


def app_notice(problem: Problem) -> str:
    return f"{problem.message} Put that right at strava.com/settings/api, then try again."


def sent_text(workout: Workout) -> str:
    return (
        f"{workout.title} is on your intervals.icu calendar for {day_text(workout.date)}. "
        "It reaches your watch when that next syncs, if workout upload is on in intervals.icu."
    )


def misread_text(workouts: Sequence[Workout]) -> str:
    return (
        f"intervals.icu may have misread: {_named(workouts)}. Check the steps on your watch against /today, "
        "or load the file from /workout."
    )


def not_pushed_text(error: str, workouts: Sequence[Workout]) -> str:
    return (
        f"intervals.icu could not send to your device: {_named(workouts)}. "
        f'It says "{one_line(error, LONGEST_ERROR)}". Check the link to your device in the intervals.icu '
        "settings. Until then go by /today, or load the file from /workout."
    )


def _named(workouts: Sequence[Workout]) -> str:
    return "; ".join(f"{workout.title} on {day_text(workout.date)}" for workout in workouts)


def _fate_of_data(problem: Problem) -> str:
    if problem.erased is not None:
        return f"As its terms ask, I erased its data from {_activities(problem.erased)}."
    if problem.erases_on:
        day = day_text(problem.erases_on)
        return f"Its terms make me erase what came from it on {day}, unless access is back."
    return SAFE


def _brought(news: News) -> list[str]:
    parts = (
        (news.added, count_text(len(news.added), "new activity", "new activities")),
        (news.merged, f"{_activities(len(news.merged))} that I already had"),
        (news.updated, f"{_activities(news.updated)} updated"),
        (news.removed, f"{_activities(news.removed)} removed"),
        (news.wellness_days, f"sleep and heart readings for {count_text(news.wellness_days, 'day')}"),
    )
    return [text for any_there, text in parts if any_there]


def _hidden_text(name: str, days: Sequence[date]) -> str | None:
    if not days:
        return None
    return (
        f"{name} lists {_activities(len(days))} that it may not pass on ({_days(days)}), as with all that "
        "come from Strava. I do not count those days as rest. Send me the files to have their real load."
    )


def _unreadable_text(days: Sequence[date]) -> str | None:
    if not days:
        return None
    return (
        f"I left out {_activities(len(days))} with no usable start or length ({_days(days)}). /log adds one."
    )


def _days(days: Sequence[date]) -> str:
    distinct = sorted(set(days))
    if len(distinct) > DAYS_NAMED:
        return f"{date_text(distinct[0])} to {date_text(distinct[-1])}"
    return ", ".join(map(date_text, distinct))


def _activities(count: int) -> str:
    return count_text(count, "activity", "activities")
