"""The slots by which sentences and buttons name a session in the log."""

from datetime import timedelta

from bot.core.formatting import session_distance_text, session_name
from bot.core.log_draft import JUST_LOGGED, LOG_DRAFT, LogDraft
from bot.core.log_draft import just_logged as session_just_logged
from bot.core.turn import Turn
from bot.features.log.cards import AddToDraft
from bot.sentences.intents import stops
from bot.sentences.slots import Filling, filling, slot
from coach.language import vocabulary
from coach.language.log_text import Account, read_account, sessions_in
from coach.ops.plan import advised_plan
from coach.ops.undo import recent_changes
from coach.records.activity import Activity
from coach.records.base import CoachError
from coach.records.calendar import short_day_text
from coach.records.units import clock_text, duration_text

# Long enough for an evening session that is rated the next day.
RATED_WITHIN = timedelta(hours=36)


@slot
def session(turn: Turn, text: str) -> Filling | None:
    """The action that logs the message. A button cannot hold its words, so they wait in the draft."""
    if not (accounts := _accounts(turn, text)):
        return None
    draft = LogDraft(at=turn.context.now, words=text)
    turn.context.files.write(LOG_DRAFT, draft)
    shown = " + ".join(_reading(turn, account) for account in accounts)
    return Filling(str(AddToDraft().stamped(draft.identity)), f": {shown}")


@slot
def plain_account(turn: Turn, text: str) -> Filling | None:
    """The message, if it is a session's details and nothing else, so that it needs no verb."""
    accounts = _accounts(turn, text)
    is_plain = all(
        each.is_whole and each.duration_min and (each.distance_km or each.kind) and not each.other_words
        for each in accounts
    )
    is_guarded = any(stops(guard, text) for guard in ("negation", "no_report", "wishing"))
    return Filling(text.strip()) if accounts and is_plain and not is_guarded else None


def _accounts(turn: Turn, text: str) -> list[Account]:
    """None of them, if one would be put on a wrong day or says nothing."""
    today = turn.context.today
    try:
        accounts = [read_account(part, today, turn.units) for part in sessions_in(text, today, turn.units)]
    except CoachError:
        return []
    are_usable = all(
        (each.date <= today if each.date else not stops("some_other_day", text))
        and (each.kind or each.distance_km or each.duration_min)
        for each in accounts
    )
    return accounts if are_usable else []


def _reading(turn: Turn, account: Account) -> str:
    sport, minutes = account.kind.sport if account.kind else "", account.duration_min
    parts = (
        sport and session_name(sport).lower(),
        account.distance_km and session_distance_text(account.distance_km, sport, turn.units),
        minutes and (clock_text(minutes * 60) if round(minutes * 60) % 60 else duration_text(minutes)),
        account.date and account.date != turn.context.today and short_day_text(account.date),
    )
    return ", ".join(part for part in parts if part)


@slot
def day_done(turn: Turn, text: str) -> Filling | None:
    """The past day that is named, or else today, if it has a workout left to do."""
    context = turn.context
    day = filling("past_day", turn, text) or Filling(str(context.today), "today")
    workouts = advised_plan(context).workouts if context.has_plan else ()
    is_open = any(str(each.date) == day.sent and each.status != "completed" for each in workouts)
    return day if is_open and day.sent <= str(context.today) else None


@slot
def latest(turn: Turn, text: str) -> Filling | None:
    """The session of the day that is named, or else the latest."""
    return _named(turn, _meant(turn, text))


@slot
def recent(turn: Turn, text: str) -> Filling | None:
    """As `latest`, unless the athlete more likely means a session that is not logged yet."""
    activity, context = _meant(turn, text), turn.context
    if activity is None or activity == session_just_logged(context) or filling("past_day", turn, text):
        return _named(turn, activity)
    is_todays = activity.local_date(context.profile_or_default.zone) == context.today
    is_fresh = context.now - activity.start <= RATED_WITHIN and (is_todays or not day_done(turn, ""))
    return _named(turn, activity) if is_fresh else None


@slot
def unrated(turn: Turn, text: str) -> Filling | None:
    """A bare word or number rates a session once. To change a rating, it must say that it is one."""
    activity = _meant(turn, text)
    return recent(turn, text) if activity and activity.rpe is None else None


@slot
def rating(turn: Turn, text: str) -> Filling | None:
    if vocabulary.find_distance(text) or vocabulary.find_duration(text):
        return None
    numbers = [found.value for found in vocabulary.find_numbers(text.replace(" one", ""))]
    return Filling(*[f"{numbers[0]:g}"] * 2) if numbers and numbers[0] in range(1, 11) else None


@slot
def just_logged(turn: Turn, text: str) -> Filling | None:
    return _named(turn, session_just_logged(turn.context))


@slot
def just_done(turn: Turn, text: str) -> Filling | None:
    """`Knackered` rates only a session that was logged a moment ago. Later it is about the day."""
    return unrated(turn, text) if session_just_logged(turn.context) else None


@slot
def only_just_logged(turn: Turn, text: str) -> Filling | None:
    """If the plan was changed just now as well, `undo` means that change."""
    found, context = just_logged(turn, text), turn.context
    changes = recent_changes(context).changes[:1] if found else ()
    return None if any(context.now - each.at < JUST_LOGGED for each in changes) else found


@slot
def logged_as_planned(turn: Turn, text: str) -> Filling | None:
    """With no "oops", figures could be a second session, unless they are what the entry lacks."""
    activity = session_just_logged(turn.context)
    is_measured = activity and activity.distance_m and vocabulary.find_distance(text)
    return _named(turn, activity) if activity and activity.source == "card" and not is_measured else None


@slot
def logged_without_distance(turn: Turn, text: str) -> Filling | None:
    activity = session_just_logged(turn.context)
    return _named(turn, activity) if activity and activity.distance_m is None else None


def _meant(turn: Turn, text: str) -> Activity | None:
    context, day = turn.context, filling("past_day", turn, text)
    if day is None and (activity := session_just_logged(context)):
        return activity
    zone, newest_first = context.profile_or_default.zone, reversed(context.activities.all())
    return next((each for each in newest_first if not day or str(each.local_date(zone)) == day.sent), None)


def _named(turn: Turn, activity: Activity | None) -> Filling | None:
    if activity is None:
        return None
    day = short_day_text(activity.local_date(turn.context.profile_or_default.zone))
    return Filling(activity.id, f"the {session_name(activity.sport).lower()} of {day}")
