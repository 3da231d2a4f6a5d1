"""Activities, one a line."""

from bot.views.reply import Reply, lines, paragraphs
from bot.views.sessions import session_distance_text
from coach.ops.activities import ActivityList, ScoredActivity
from coach.records.sports import sport_text
from coach.records.units import Units, count_text, distance_text, duration_text

LONGEST_NAME = 50
METHOD_NAMES = {"power": "power", "pace": "pace", "hr": "heart rate", "rpe": "effort"}


def activity_list_reply(result: ActivityList, units: Units) -> Reply:
    found = result.activities
    if not found:
        return Reply("No activities found. Bring some in with `coachline import PATH`.")
    listed = (
        _line(activity, units) + (" · after today, not counted" if activity.date > result.today else "")
        for activity in found
    )
    distance = distance_text(sum(activity.distance_m or 0 for activity in found) / 1000, units, 0)
    time = duration_text(sum(activity.duration_s for activity in found) / 60)
    return Reply(
        paragraphs(lines(*listed), f"{count_text(len(found), 'activity', 'activities')}, {distance}, {time}")
    )


def one_line(text: str, longest: int = LONGEST_NAME) -> str:
    """Someone else's words, short and with nothing that a terminal would obey."""
    words = "".join(sign if sign.isprintable() else " " for sign in text).split()
    flat = " ".join(words)
    return flat if len(flat) <= longest else f"{flat[: longest - 1]}…"


def _line(activity: ScoredActivity, units: Units) -> str:
    parts = [
        activity.date.isoformat(),
        one_line(sport_text(activity.sport)),
        duration_text(activity.duration_s / 60),
        session_distance_text(activity.distance_m / 1000, activity.sport, units)
        if activity.distance_m
        else None,
        f"load {activity.load:.0f} by {METHOD_NAMES[activity.load_method]}",
        one_line(activity.name) if activity.name else None,
        "partial file" if activity.partial else None,
    ]
    return " · ".join(part for part in parts if part)
