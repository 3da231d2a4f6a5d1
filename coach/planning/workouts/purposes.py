"""Why a workout is in the plan, in a sentence tied to the goal and true of its phase."""

from coach.planning.workouts.templates import Template
from coach.records.calendar import date_text
from coach.records.plan import Phase
from coach.records.profile import Goal
from coach.records.sports import NOUNS
from coach.records.workout import PlannedSport

PHASE_LINKS = {"base": "groundwork for", "build": "a key session for", "peak": "final sharpening for"}
FUEL_FROM_MIN = 90

WITH_THE_GROUP = "with the group"
REGULAR_CUT_SHORT = "Your regular session. Keep to this length this week, even if the group goes on."


def taken_easy(name: str) -> tuple[str, str]:
    """The title and purpose of a hard regular in a week when it must be easy."""
    return f"{name}, taken easy", "Go along, but keep it easy this week."


def goal_text(goal: Goal) -> str:
    """`your half marathon on 11 April`."""
    named = f"your {goal.spec.name}"
    return f"{named} on {date_text(goal.date)}" if goal.date and goal.is_event else named


def serves_goal(goal: Goal, sport: PlannedSport) -> bool:
    return goal.spec.sport in (None, sport)


def easy_purpose(goal: Goal, sport: PlannedSport, phase: Phase | None = None, recovery: bool = False) -> str:
    if phase == "taper":
        return f"Keeps your legs moving while fatigue drains away before {goal_text(goal)}."
    if recovery:
        return "A lighter week lets your body absorb the training, so keep this one gentle."
    if sport == "cycling" and not serves_goal(goal, sport):
        return f"Adds aerobic work for {goal_text(goal)} without the pounding of another run."
    if phase in ("build", "peak"):
        return f"Adds aerobic time for {goal_text(goal)} and leaves you fresh for the key sessions."
    return f"Builds the aerobic base for {goal_text(goal)}; you should be able to talk throughout."


def strides_purpose(goal: Goal) -> str:
    return f"Easy aerobic time for {goal_text(goal)}, with strides to keep your legs quick."


def medium_long_purpose(goal: Goal) -> str:
    return f"A second, shorter long run adds endurance for {goal_text(goal)}. Keep it easy throughout."


def second_run_purpose(goal: Goal) -> str:
    return (
        f"Two long days in a row rehearse the tired legs of {goal_text(goal)}, at less risk than one "
        "huge run. Go slowly, eat as you go, and stop if your stride changes."
    )


def long_purpose(goal: Goal, sport: PlannedSport, minutes: int, phase: Phase | None, recovery: bool) -> str:
    if phase == "taper":
        return f"Shorter on purpose: it keeps your endurance while you freshen up for {goal_text(goal)}."
    if recovery:
        return "Shorter this week, so that you absorb the training and keep your endurance."
    if not serves_goal(goal, sport):
        return easy_purpose(goal, sport)
    benefit = f"The long {NOUNS[sport]} builds the endurance behind"
    fuel = " Eat and drink as you go." if minutes >= FUEL_FROM_MIN else ""
    return f"{goal.spec.long_benefit or benefit} {goal_text(goal)}.{fuel}"


def quality_purpose(
    goal: Goal, sport: PlannedSport, template: Template, phase: Phase | None, recovery: bool
) -> str:
    if phase == "taper":
        return f"A small dose keeps you sharp for {goal_text(goal)}; finish wanting more."
    if recovery:
        return f"A small dose in a lighter week keeps the feel of faster work for {goal_text(goal)}."
    link = PHASE_LINKS.get(phase or "", "useful work for") if serves_goal(goal, sport) else "support for"
    return f"{template.benefit}: {link} {goal_text(goal)}."


def rehearsal_purpose(goal: Goal) -> str:
    return f"Rehearses the effort of {goal_text(goal)} on tired legs. Eat and drink as you will on the day."


def run_walk_purpose(goal: Goal) -> str:
    return f"Walk breaks let bones and tendons get used to running, on the way to {goal_text(goal)}."


def test_purpose(has_power: bool) -> str:
    if has_power:
        return "Sets your power zones: FTP is 95% of your mean power over the 20 minutes."
    return "Measures your progress: note the distance, and your mean heart rate over the 20 minutes."


def trial_purpose(distance: str) -> str:
    return (
        "Measures your fitness. Choose a flat route, and start with patience. "
        f"Send the recording, or log the {distance} alone with its time, and I will offer paces to match."
    )
