"""The steps of connecting and disconnecting a service."""

from collections.abc import Mapping, Sequence

from bot.views.reply import Button, Reply, lines, paragraphs, rows
from coach.ops.connections import Left
from coach.records.connections import SERVICE_NAMES, Connection, Service
from coach.records.units import count_text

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
    """Said on connecting too, since a key can be sent without asking for the steps."""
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
    name, stay = SERVICE_NAMES[service], Button("Stay connected", "stay_connected")
    if service == "strava":
        text = (
            "Disconnect Strava? That revokes my access and erases every activity that came through its API. "
            "What you sent as a file or in your own export stays."
        )
        return Reply(text, rows([Button("Disconnect and erase", f"disconnect strava erase {ticket}"), stay]))
    buttons = [
        Button("Disconnect", f"disconnect {service} {ticket}"),
        Button("Also erase its activities", f"disconnect {service} erase {ticket}"),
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
