"""/duplicates: asks about a possible duplicate, and takes the answer."""

from typing import Literal, Self

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.formatting import session_distance_text
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.turn import Question, Turn
from coach.ops.recordings import DuplicateAnswer, OpenPairs, Settled, possible_duplicates, settle_duplicate
from coach.records.activity import Activity, Measures, Pair
from coach.records.calendar import day_text
from coach.records.profile import Profile
from coach.records.sports import sport_text
from coach.records.units import Units, duration_text

SOURCES = {
    "file": "from a file",
    "strava_export": "from your Strava export",
    "garmin_export": "from your Garmin export",
    "table": "from a list you sent",
    "manual": "logged by you",
    "card": "marked Done",
    "strava": "from Strava",
    "intervals": "from intervals.icu",
    "garmin": "from Garmin",
}


class SettleDuplicate(Action):
    wire = "duplicate {first_id} {second_id} {verdict}"
    first_id: str
    second_id: str
    verdict: Literal["same", "separate"]

    @classmethod
    def of(cls, pair: Pair, *, same: bool) -> Self:
        return cls(first_id=pair.first.id, second_id=pair.second.id, verdict="same" if same else "separate")


def duplicate_question(pair: Pair, profile: Profile) -> Reply:
    text = paragraphs(
        f"Are these two on {day_text(pair.second.local_date(profile.zone))} the same session?",
        lines(_line(pair.first, profile), _line(pair.second, profile)),
        "Both count until you tell me.",
    )
    buttons = [
        Button("Same session", SettleDuplicate.of(pair, same=True)),
        Button("Two sessions", SettleDuplicate.of(pair, same=False)),
    ]
    return Reply(text, rows(buttons))


def settled_text(settled: Settled, units: Units) -> str:
    if settled.activity:
        return f"Merged. It now counts once: {session_text(settled.activity, units)}."
    return "Both stay in your log." if settled.outcome == "kept_both" else "That one is already settled."


def session_text(measures: Measures, units: Units) -> str:
    """`running, 45 min, 8 km`."""
    distance = measures.distance_m and session_distance_text(
        measures.distance_m / 1000, measures.sport, units
    )
    parts = (sport_text(measures.sport), duration_text(measures.duration_s / 60), distance)
    return ", ".join(part for part in parts if part)


def _line(activity: Activity, profile: Profile) -> str:
    start = activity.local_start(profile.zone)
    at = f" at {start:%H:%M}" if activity.has_start_time else ""
    return f"• {session_text(activity, profile.units).capitalize()}{at}, {SOURCES[activity.source]}"


def ask_about_duplicate(turn: Turn) -> bool:
    """Ask about the newest pair, if there is one."""
    pairs = possible_duplicates(turn.context).pairs
    if pairs:
        ask_about_pair(turn, pairs[0])
    return bool(pairs)


@handles(SettleDuplicate)
def on_settle(turn: Turn, action: SettleDuplicate) -> None:
    answer = DuplicateAnswer(
        first_id=action.first_id, second_id=action.second_id, same=action.verdict == "same"
    )
    settled = settle_duplicate(turn.context, answer)
    turn.say(settled_text(settled, turn.units))
    if settled.outcome != "already_settled":
        ask_about_duplicate(turn)


def ask_about_pair(turn: Turn, pair: Pair) -> None:
    answers = Question(on_yes=SettleDuplicate.of(pair, same=True), on_no=SettleDuplicate.of(pair, same=False))
    turn.ask(duplicate_question(pair, turn.context.profile_or_default), answers)


def _show_pairs(turn: Turn, found: OpenPairs) -> None:
    if found.pairs:
        ask_about_pair(turn, found.pairs[0])
    else:
        turn.say("Nothing in your log looks as if it counts twice.")


feature(possible_duplicates, chat=ChatCommand("duplicates", show=_show_pairs))
