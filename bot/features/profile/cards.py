"""The profile and settings cards, and the receipt of a change."""

from collections.abc import Callable
from typing import Annotated

from pydantic import Field

from bot.core.actions import Action
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from coach.language.answers.topics import TOPICS
from coach.ops.profile import PastValue, ProfileReceipt
from coach.records.calendar import long_date_text
from coach.records.condition_text import NAMES, uncleared
from coach.records.profile import GOAL_DETAILS, Profile
from coach.records.profile_text import label_of, line_of, value_text
from coach.records.units import count_text

GROUP_NAMES = {"you": "About you", "fitness": "Fitness", "goal": "Goal", "limits": "Your week"}
_SHOWN_ONCE_CHANGED = ("hard_sessions", "long_run_limit", "doubles", "clashes")
_FOR_RUNNERS = (
    "recent_race",
    "vdot",
    "weekly_distance",
    "longest_run",
    "records",
    "runs",
    "long_run_day",
    "peak_running",
    "prescribe",
    "no_run_days",
    "long_run_limit",
    "races",
    "targets",
    "clashes",
)
_FOR_RIDERS = ("ftp", "weekly_riding", "event_distance", "rides", "long_ride_day", "peak_riding")
_FOR_SWIMMERS = ("css", "weekly_swimming", "pool", "swim_days")
ProfileTopic = Annotated[str, Field(pattern=f"^(?:{'|'.join(TOPICS)})$")]


class ShowProfilePart(Action):
    wire = "profile_part {group}"
    group: str


class AskForField(Action):
    wire = "profile_ask {topic}"
    topic: ProfileTopic


class SetField(Action):
    wire = "profile_set {topic} {value...}"
    topic: ProfileTopic
    value: str = ""


class UndoProfileChange(Action):
    wire = "profile_undo {change_id}"
    change_id: int


def topics_in(group: str, profile: Profile) -> list[str]:
    """The group's topics that apply to this athlete, or that they have answered anyway."""
    unused = (*(() if profile.runs else _FOR_RUNNERS), *(() if profile.rides else _FOR_RIDERS))
    unused += () if profile.swims else _FOR_SWIMMERS
    unused += () if profile.goal.is_race else ("target_time", "event_name", "event_distance")
    unused += () if profile.goal.is_trail else ("event_climb", "climbs_on")
    blank = Profile(units=profile.units)
    return [
        name
        for name, topic in TOPICS.items()
        if topic.group == group
        and (name not in unused or value_text(name, profile) != value_text(name, blank))
    ]


def profile_text(profile: Profile) -> str:
    hidden = [
        name for name in _SHOWN_ONCE_CHANGED if value_text(name, profile) == value_text(name, Profile())
    ]
    sections = []
    for group in GROUP_NAMES:
        shown = [name for name in topics_in(group, profile) if name not in (*hidden, *GOAL_DETAILS)]
        own_words = (
            f"In your words: {'; '.join(profile.goals)}" if group == "goal" and profile.goals else None
        )
        sections.append(
            lines(*(line_of(name, profile) for name in shown if value_text(name, profile)), own_words)
        )
    return paragraphs(*sections)


def settings_text(profile: Profile) -> str:
    return lines(*(line_of(name, profile) for name in topics_in("settings", profile)))


def profile_card(profile: Profile) -> Reply:
    weight = "72 kg" if profile.units == "metric" else "160 lb"
    hint = f"To change something, pick a part or say it: /profile weight {weight}, /profile days off Mon."
    buttons = [Button(name, ShowProfilePart(group=group)) for group, name in GROUP_NAMES.items()]
    return Reply(
        paragraphs("Your profile", profile_text(profile), hint),
        rows([*buttons, Button("Settings", "/settings")]),
        heading=True,
    )


def settings_card(profile: Profile) -> Reply:
    hint = "Pick one to change, or say it: /settings push 6:30, /settings timezone Lisbon."
    buttons = [
        Button(label_of(name), AskForField(topic=name))
        for name in topics_in("settings", profile)
        if name != "pause"
    ]
    pause = (
        Button("Resume", "/settings resume") if profile.pushes_paused else Button("Pause", "/settings pause")
    )
    return Reply(
        paragraphs("Your settings", settings_text(profile), hint), rows([*buttons, pause]), heading=True
    )


def part_menu(group: str, profile: Profile, ask_for: Callable[..., Action]) -> Reply:
    buttons = (Button(label_of(name), ask_for(topic=name)) for name in topics_in(group, profile))
    return Reply("Which one?", rows(buttons))


def clearance_buttons(profile: Profile) -> list[Button]:
    shown = value_text("conditions", profile)
    return [
        Button(
            f"Doctor cleared me: {NAMES[name]}",
            SetField(topic="conditions", value=f"{name} cleared").stamped(shown),
        )
        for name in uncleared(profile)
    ]


def receipt_text(receipt: ProfileReceipt) -> str:
    changes = (change.text for change in receipt.differences)
    restored = "Your earlier activities are scored as they were before." if receipt.past_restored else None
    text = lines(*changes, *map(_past_value_text, receipt.past_values), restored, *receipt.warnings)
    return text or "That is what I already have, so nothing changed."


def _past_value_text(past: PastValue) -> str:
    start = f"from {long_date_text(past.first)} " if past.first else "up "
    end = long_date_text(past.last) if past.today else "today"
    rescored = count_text(past.activities, "activity", "activities")
    effect = (
        f"New load for {rescored} in that time."
        if past.activities
        else "No load in that time changes with it."
    )
    stays = f" Today's stays {past.today}; to change that, send it with no date." if past.today else ""
    return f"{past.label} {start}to {end}: {past.value or 'none'}. {effect}{stays}"


def receipt_reply(receipt: ProfileReceipt, note: str | None = None, *more: Button) -> Reply:
    buttons = list(more)
    if receipt.change_id:
        buttons.append(
            Button("Undo", UndoProfileChange(change_id=receipt.change_id).stamped(receipt.revision))
        )
    return Reply(paragraphs(receipt_text(receipt), note), rows(buttons))


def whole_profile_text(profile: Profile) -> str:
    return paragraphs(profile_text(profile), settings_text(profile))
