"""What is said while connecting, syncing and disconnecting a service."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime

from bot.core.actions import Action
from bot.core.formatting import short_line
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from coach.ops.connections import Left
from coach.ops.sync import Problem, SyncReport
from coach.records.calendar import date_text, day_text
from coach.records.connections import GARMIN_CREDIT, SERVICE_NAMES, Connection, News, Service
from coach.records.units import count_text
from coach.records.workout import Workout

SAFE = "Your data here is safe."
DAYS_NAMED = 3
LONGEST_ERROR = 200
CALENDAR_BEHIND = (
    "I could not update intervals.icu, so your watch may show workouts that have changed. "
    f"Go by /today for now; I will keep trying. {SAFE}"
)
OFFERS: dict[Service, str] = {
    "intervals": "activities, sleep and HRV come in, and workouts go to your watch",
    "garmin": "activities, sleep and HRV, with a key that is meant for personal use",
    "strava": "activities, within the limits of its terms",
}
STRAVA_TERMS = "https://www.strava.com/legal/api"
OWN_EXPORT = (
    "The best way to bring your Strava history is your own export, which has no strings attached. On "
    "strava.com open Settings, My Account, Download or Delete Your Account, and request your archive (this "
    "deletes nothing). Send me the zip, or use `coachline import` if it is too large for chat."
)
TERMS_IN_SHORT = (
    "Strava's API terms forbid storing or analysing its data without Strava's permission, and any use of it "
    f"with AI: {STRAVA_TERMS}"
)
KEY_STEPS: dict[Service, str] = {
    "intervals": "On intervals.icu open Settings, then Developer Settings, and copy your API key. "
    "It gives full access to your account; I use it to read your training and to add planned workouts.",
    "garmin": "Make a key at connect.garmin.com/app/settings/personalApiToken and copy it. It is shown once, "
    "and expires after the time that you choose.\n\nGarmin's personal API is for your own data. Its terms on "
    "AI use are not known to me, so check them before you connect.",
}
PERSONAL_KEY = (
    "Garmin means its key for personal use, in tools of your own. This bot is run by someone else, and the "
    "key is kept on their server. I suggest linking your Garmin to intervals.icu and connecting that "
    "instead, which also sends workouts to your watch."
)


class Disconnect(Action):
    wire = "disconnect {service} {erase:erase} {ticket}"
    service: Service
    erase: bool = False
    ticket: str = ""


class StayConnected(Action):
    wire = "stay_connected"


def progress_text(service: Service, fetched: int, reached: date) -> str:
    return f"{SERVICE_NAMES[service]}: {_activities(fetched)} so far, back to {date_text(reached)}."


def sync_text(report: SyncReport) -> str:
    """What a sync brought. Empty when one that was cut short brought nothing."""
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
        f'It says "{short_line(error, LONGEST_ERROR)}". Check the link to your device in the intervals.icu '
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


def overview(connections: Mapping[Service, Connection], *, strava_on: bool) -> Reply:
    offers = OFFERS if strava_on else OFFERS | {"strava": "by your own export"}
    states = (
        f"- {name}: {_state(connections[service]) if service in connections else offers[service]}"
        for service, name in SERVICE_NAMES.items()
    )
    text = paragraphs(
        "For past training, send me your own export from Strava or Garmin as a zip. "
        "To have new training arrive by itself, connect a service:",
        lines(*states),
        "/sync fetches now. /sync auto on or off sets automatic syncing." if connections else None,
    )
    return Reply(text, rows(Button(name, f"/connect {service}") for service, name in SERVICE_NAMES.items()))


def key_steps(service: Service, *, to_owner: bool) -> Reply:
    steps = paragraphs(KEY_STEPS[service], f"Then paste it here, or send: /connect {service} YOUR_KEY")
    if service != "garmin" or to_owner:
        return Reply(steps)
    text = paragraphs(PERSONAL_KEY, lines("To use Garmin's key all the same:", steps))
    return Reply(text, rows([Button("Use intervals.icu", "/connect intervals")]))


def personal_key_note(service: Service, *, to_owner: bool) -> tuple[str, ...]:
    """The caution about Garmin's personal key, for anyone but the owner.

    Said on connecting too, since a key can be sent without asking for the steps.
    """
    note = f"{PERSONAL_KEY} /disconnect garmin makes me forget the key."
    return (note,) if service == "garmin" and not to_owner else ()


def strava_off(*, to_owner: bool) -> Reply:
    how = (
        "If you have that permission, set strava.client_id, strava.client_secret and strava.permitted; "
        "docs/setup/strava.md has the steps."
    )
    off = f"The Strava API connector is off. {TERMS_IN_SHORT}"
    return Reply(paragraphs(OWN_EXPORT, off, how if to_owner else None))


def strava_steps(link: str, *, without_model: bool) -> Reply:
    cost = " While I hold activities from it, I coach you by commands only, with no model." * without_model
    steps = lines(
        f"1. Open {link}",
        "2. Leave the boxes ticked and press Authorize.",
        "3. Your browser then fails to load a localhost page. Paste that page's whole address here.",
    )
    return Reply(paragraphs(OWN_EXPORT, f"Or connect through its API.{cost} {TERMS_IN_SHORT}", steps))


def connected_reply(service: Service, connection: Connection, advice: Sequence[str]) -> Reply:
    sends = connection.calendar and connection.calendar.on
    text = paragraphs(
        f"{SERVICE_NAMES[service]} is connected. I am fetching your training, newest first. "
        "You can delete the message that you pasted.",
        "I will keep the coming week's workouts on its calendar (/sync workouts off stops that)."
        if sends
        else None,
        lines(*advice),
        None
        if connection.automatic
        else "May I sync by myself, during the day and before your morning card?",
    )
    choices = [
        Button("Sync automatically", f"/sync auto on {service}"),
        Button("Only when I ask", f"/sync auto off {service}"),
    ]
    return Reply(text, () if connection.automatic else rows(choices))


def which_to_disconnect(services: Sequence[Service]) -> Reply:
    if not services:
        return Reply("No service is connected.")
    buttons = (Button(SERVICE_NAMES[service], f"/disconnect {service}") for service in services)
    return Reply("Which service should I disconnect?", rows(buttons))


def disconnect_question(service: Service, ticket: str) -> Reply:
    name, stay = SERVICE_NAMES[service], Button("Stay connected", StayConnected())
    leave = Disconnect(service=service, ticket=ticket)
    if service == "strava":
        text = (
            "Disconnect Strava? That revokes my access and erases every activity that came through its API. "
            "What you sent as a file or in your own export stays."
        )
        return Reply(text, rows([Button("Disconnect and erase", leave.replace(erase=True)), stay]))
    buttons = [
        Button("Disconnect", leave),
        Button("Also erase its activities", leave.replace(erase=True)),
        stay,
    ]
    return Reply(
        f"Disconnect {name}? I forget your key, and keep the training that it gave.", rows(buttons, 2)
    )


def left_text(left: Left) -> str:
    text = f"{SERVICE_NAMES[left.service]} is disconnected."
    if left.erased is not None:
        text += f" I erased its data from {count_text(left.erased, 'activity', 'activities')}."
    return text if left.service == "strava" else f"{text} The key itself works until you delete it there."


def not_revoked_text(service: Service) -> str:
    if service == "strava":
        return "I could not tell Strava. Revoke my access yourself at strava.com/settings/apps."
    return "I could not take my planned workouts off your intervals.icu calendar. Delete them there."


def _state(connection: Connection) -> str:
    if connection.failure and connection.failure.kind == "key":
        return "needs reconnecting"
    return "connected, syncs automatically" if connection.automatic else "connected, syncs when you ask"
