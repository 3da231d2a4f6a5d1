"""What the coach says while getting to know an athlete."""

from bot.core.actions import Action
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.words import unused_text
from bot.features.plan import goal_text
from bot.features.profile.cards import GROUP_NAMES, clearance_buttons, profile_text
from bot.features.profile.prompts import choices_for, question_text
from coach.language.goals import SURFACE_ANSWERS, WHICH_TRIATHLON
from coach.language.triathlons import LABELS as TRIATHLONS
from coach.ops.onboarding import Taken, is_starting_out
from coach.records.profile import GOAL_DETAILS, Doubt, Estimate, Profile
from coach.records.profile_text import label_of, line_of
from coach.records.schedule import Outline
from coach.records.sports import PLANNED_SPORTS
from coach.records.units import count_text, duration_text

WELCOME = (
    "Hello, I'm Coachline, your running, cycling and triathlon coach. A few questions, about three "
    "minutes, and you "
    "have a plan. You can say back, skip or don't know at any point, or give several answers at once."
)
NO_PLANNED_SPORT_NOTE = (
    "I plan running, cycling and triathlon, so I'll fit some running around your other sports."
)
ANY_CONDITIONS = (
    "Tell me if you {pregnant}have a heart condition, take beta blockers, or have {periods}"
    "a stress fracture or restrictive eating: each changes the plan."
)
ADULTS_ONLY = "I can only coach adults. If the age you gave was a slip, send your real one."
BRING_HISTORY = lines(
    "Your training history makes the plan fit better. Whenever you like:",
    "- send me a FIT, TCX or GPX file, a log in CSV or xlsx, or your Strava, Garmin or Apple export",
    "- connect a service with /connect",
    "- or start without, and tap Done after each workout",
)
FIRST_STEPS = (
    "Each day I send you what to do. After a run, tap Done or just tell me: you need no watch. "
    "Tell me too if you are ill, sore or away, and the plan changes."
)
MORE_TRAINING = "After a workout, send me its file or tap Done. With /connect, the files come by themselves."


class AnswerSetup(Action):
    wire = "setup {asked} {answer...}"
    asked: str
    answer: str


_BUTTONS = {
    "extras": (
        Button("No, finish", AnswerSetup(asked="extras", answer="no")),
        Button("Yes, add extras", AnswerSetup(asked="extras", answer="yes")),
    ),
    "review": (
        Button("Looks right", AnswerSetup(asked="review", answer="yes")),
        Button("Change something", AnswerSetup(asked="review", answer="change")),
    ),
}


class ShowSetupPart(Action):
    wire = "setup_part {group}"
    group: str


class ReopenTopic(Action):
    wire = "setup_ask {topic}"
    topic: str


def question(topic: str, profile: Profile, progress: str | None, lead: str | None) -> Reply:
    buttons = (Button(label, AnswerSetup(asked=topic, answer=label)) for label in choices_for(topic, profile))
    asked = question_text(topic, profile)
    return Reply(paragraphs(lead, f"{progress} · {asked}" if progress else asked), rows(buttons))


def doubt_question(doubt: Doubt, profile: Profile, lead: str) -> Reply:
    """`lead` says what was read, or asks for what is missing."""
    labels = (*(("Yes",) if doubt.offer else ()), *choices_for(doubt.topic, profile))
    is_of_surface = SURFACE_ANSWERS in lead
    labels = ("Yes", "Road") if is_of_surface else TRIATHLONS if WHICH_TRIATHLON in lead else labels
    buttons = (Button(label, AnswerSetup(asked=doubt.topic, answer=label)) for label in dict.fromkeys(labels))
    asks = "Shall I take that? Or give another answer." if doubt.offer and not is_of_surface else None
    return Reply(lines(lead, asks), rows(buttons))


def extras_offer(profile: Profile, lead: str | None) -> Reply:
    examples = (
        "past injuries, other races, records" if profile.runs else "past injuries, your training so far"
    )
    offer = (
        f"That is all I need. Want to add a few extras, such as {examples} and when the daily card arrives?"
    )
    return Reply(paragraphs(lead, offer), rows(_BUTTONS["extras"]))


def review_card(
    profile: Profile,
    estimates: dict[str, Estimate],
    notes: tuple[str, ...],
    lead: str | None,
    *,
    may_finish: bool,
) -> Reply:
    delivery = lines(*(line_of(topic, profile) for topic in ("timezone", "units", "push_time")))
    bases = [f"{label_of(field)} is an estimate from {made.basis}." for field, made in estimates.items()]
    closing = "Is that right? Say yes, or correct anything" if may_finish else "Correct that and we can go on"
    return Reply(
        paragraphs(
            lead,
            "Here is what I have",
            profile_text(profile),
            delivery,
            lines(*bases, *notes, None if profile.conditions else _any_conditions(profile)),
            f"{closing}, such as: hours 6, or days off Mon.",
        ),
        rows(_BUTTONS["review"][0 if may_finish else 1 :]),
        heading=not lead,
    )


def _any_conditions(profile: Profile) -> str:
    may_apply = profile.gender != "male"
    return ANY_CONDITIONS.format(
        pregnant="are pregnant, " * may_apply, periods="missed periods, " * may_apply
    )


def change_menu() -> Reply:
    parts = GROUP_NAMES | {"settings": "Settings"}
    buttons = (Button(name, ShowSetupPart(group=group)) for group, name in parts.items())
    return Reply("Which part? Or type it with its new value, such as: age 41.", rows(buttons))


def all_set(profile: Profile, outline: Outline, *more: Button, has_history: bool) -> Reply:
    greeting = f"You're all set, {profile.name}." if profile.name else "You're all set."
    ways = MORE_TRAINING if has_history else FIRST_STEPS if is_starting_out(profile) else BRING_HISTORY
    buttons = [
        Button("Whole plan", "/plan"),
        Button("Connect a service", "/connect"),
        *more,
        *clearance_buttons(profile),
    ]
    return Reply(paragraphs(greeting, _plan_summary(outline), ways), rows(buttons))


def _plan_summary(outline: Outline) -> str:
    most_min = max((week.planned.duration_min for week in outline.weeks if not week.race), default=0)
    size = count_text(len(outline.weeks), "week") + (
        f", up to {duration_text(most_min)} a week" if most_min else ""
    )
    return lines(
        f"Your new plan · {goal_text(outline.goal)}",
        f"{size}." if outline.goal.date else f"{size}, then it rolls on.",
        *(f"Note: {warning}" for warning in outline.warnings),
    )


def welcome_back(profile: Profile) -> Reply:
    greeting = f"Welcome back, {profile.name}." if profile.name else "Welcome back."
    buttons = [Button("Today", "/today"), Button("This week", "/week"), Button("Profile", "/profile")]
    return Reply(f"{greeting} You're already set up; /help lists what I can do.", rows(buttons))


def still_open(text: str, asked: str) -> Reply:
    """A short answer at the offer or the review, with its buttons but without the whole card again."""
    return Reply(text, rows(_BUTTONS[asked]))


def acknowledgement(taken: Taken, asked: str | None, text: str) -> str | None:
    """What was understood, unless that is plain from the answer, and what was not."""
    profile = taken.draft.profile
    implied = (
        *(GOAL_DETAILS if "goal" in taken.settled else ()),
        *(() if profile.sports[1:] else ("main_sport",)),
    )
    shown = [topic for topic in taken.settled if topic not in implied]
    understood = [line_of(topic, profile) for topic in shown]
    if shown == [asked] and understood[0].lower().endswith(f": {text.lower().strip()}"):
        understood = []
    unread = unused_text(taken.unread) if taken.unread else None
    problems = (problem for _, problem in taken.problems)
    return lines(*understood, unread, _limits_of_the_coach(taken), *problems) or None


def _limits_of_the_coach(taken: Taken) -> str | None:
    named = set(taken.draft.profile.sports) if "sports" in taken.settled else set()
    return NO_PLANNED_SPORT_NOTE if named and named.isdisjoint(PLANNED_SPORTS) else None
