"""Notices and questions about injury and illness."""

from collections.abc import Sequence

from bot.views.reply import Button, Reply, lines, paragraphs, rows
from coach.records.health import Complaint, Flag, Restriction
from coach.training.safety.flags import rule_for

MOST_IDS_ON_A_BUTTON = 8
RECOVERED = "I've recovered"
WHAT_HAPPENS = {
    None: (
        "Rest today, then easy only. This lasts three days, or until you send /recovered. See a physio or "
        "doctor if it is sharp or swollen, if you cannot put weight on it, or if it lasts a week."
    ),
    "mild": (
        "Rest for 48 hours, then we restart gently. Tell me if you get a fever or it moves to your chest, "
        "and send /recovered if you are well sooner."
    ),
    "moderate": (
        "No training until you send /recovered; I will ask in three days. Training through a fever can "
        "harm your heart. See a doctor if it gets worse or lasts more than three days."
    ),
    "severe": (
        "Stop training and get medical care today. If it is happening now, or it is bad, call your local "
        "emergency number. I am not a doctor. There will be no workouts until you have been checked and "
        "send /recovered."
    ),
}
OVERLOAD_WARNING = (
    "I strongly advise against it. Your last week is over one and a half times your usual load and you "
    "have not recovered from it. Hard work now adds fatigue, not fitness."
)
HEAD_INJURY = (
    "A blow to the head needs a doctor's check before any training. Call your local emergency number if you "
    "are confused, drowsy or being sick."
)
QUESTIONS = {
    "mild": "Are you unwell?",
    "moderate": "Do you have a fever, flu or a stomach bug, or have you had one in the last day or two?",
    "severe": "I want to be sure. Have you had chest pain or tightness, trouble breathing at rest, "
    "palpitations, or fainted or nearly fainted? If it is happening now, call your local emergency number.",
}
NOT_NOTED = (
    "So I could not note what you told me. Do not train while you are ill or in pain. For chest pain, "
    "trouble breathing or fainting, call your local emergency number."
)


def flag_notice(flags: Sequence[Flag], standing: Sequence[Flag] = ()) -> Reply:
    """What happens now. `standing` are all active flags, since an earlier one may be stricter."""
    strictest = max((*flags, *standing), key=lambda flag: rule_for(flag).strictness)
    where = " from your activity's notes" if flags[0].source == "note" else ""
    if any(flag.severity == "severe" for flag in flags):
        opening = f"Those symptoms{where} can be serious."
    else:
        opening = f"Sorry to hear that. Flagged{where}: {_labels(flags)}."
    earlier = None if strictest in flags else f"Your {strictest.label} still comes first."
    misread = Button("You misread me", f"misread {_ids(flags)}")
    return Reply(paragraphs(opening, lines(earlier, WHAT_HAPPENS[strictest.severity])), rows([misread]))


def flag_action(complaint: Complaint) -> str:
    return f"flag {complaint.kind} {complaint.severity or complaint.place}".strip()


def doubt_question(doubt: Complaint) -> Reply:
    where = f" in your {doubt.place}" if doubt.body_part else ""
    text = (
        QUESTIONS[doubt.severity]
        if doubt.severity
        else f"Do you have pain or an injury{where} at the moment?"
    )
    return Reply(text, rows([Button("Yes", flag_action(doubt)), Button("No", "no_flag")]))


def niggle_question(niggle: Complaint) -> Reply:
    text = f"I've made a note about your {niggle.place}. Is it painful, or does it change how you move?"
    return Reply(text, rows([Button("It hurts", flag_action(niggle)), Button("Just sore", "no_flag")]))


def worse_than_a_cold() -> Reply:
    fever = Button("Fever, flu or vomiting", "flag illness moderate")
    chest = Button("Chest, breathing or fainting", "flag illness severe")
    return Reply("Is it more than a cold?", rows([fever, chest], per_row=1))


def where_it_hurts() -> Reply:
    parts = ("Knee", "Calf", "Achilles", "Shin", "Foot", "Ankle", "Hamstring", "Hip", "Back")
    return Reply(
        "Where is it? Tap or type.", rows(Button(part, f"hurts_at {part.lower()}") for part in parts)
    )


def recovered_action(flags: Sequence[Flag]) -> str:
    return f"recovered {_ids(flags)}"


def recovered_button(flags: Sequence[Flag]) -> Button:
    """For a day's card. With no ids it asks first, and serious symptoms need the question about a doctor."""
    is_serious = any(flag.severity == "severe" for flag in flags)
    return Button(RECOVERED, "recovered" if is_serious else recovered_action(flags))


def recovery_question(flags: Sequence[Flag]) -> Reply:
    if flags[0].severity == "severe":
        text = "Has a doctor checked those symptoms and said that you can train?"
    elif flags[0].severity == "moderate":
        text = "Have you been free of fever and sickness for a full day, without medicine?"
    else:
        text = f"Good to hear. Shall I clear your {_labels(flags)}?"
    return Reply(text, rows([Button(RECOVERED, recovered_action(flags)), Button("Not yet", "still_unwell")]))


def cleared_notice(cleared: Sequence[Flag], now: Restriction) -> Reply:
    if not cleared:
        return Reply(lines("There was nothing to clear.", now.reason), rows([Button("Today", "/today")]))
    caution = None
    if cleared[0].severity == "severe":
        caution = "Train only if a doctor has cleared you, and stop at once if the symptoms return."
    days = max(rule_for(flag).gentle_days for flag in cleared)
    outlook = now.reason if now.flags else f"The first {days} days back are gentle."
    buttons = [Button(f"Still have: {flag.label}", flag_action(flag)) for flag in cleared if len(cleared) > 1]
    text = lines(f"Welcome back. Cleared: {_labels(cleared)}.", outlook, caution)
    return Reply(text, rows([*buttons, Button("Today", "/today")], per_row=1))


def withdrawn_notice(withdrawn: Sequence[Flag], now: Restriction) -> Reply:
    text = f"Sorry about that. Removed: {_labels(withdrawn)}." if withdrawn else "That flag is already gone."
    return Reply(lines(text, now.reason), rows([Button("Today", "/today")]))


def override_action(restriction: Restriction) -> str:
    """It names the flags that were warned of, so that it overrides no later one."""
    return f"override_sure {restriction.day} {_ids(restriction.flags)}".strip()


def override_warning(restriction: Restriction) -> Reply:
    risks = {
        "injury": "Training on an injury can turn days off into weeks. Stop if it hurts or you limp.",
        "illness": "Training while ill can make it last longer. Never train with a fever or chest symptoms.",
    }
    warnings = [*dict.fromkeys(risks[flag.kind] for flag in restriction.flags)]
    if restriction.overloaded:
        warnings.append(OVERLOAD_WARNING)
    buttons = [
        Button("Yes, train today", override_action(restriction)),
        Button("No, hold back", "hold_back"),
    ]
    return Reply(paragraphs(*warnings, "Train as planned today anyway?"), rows(buttons))


def _labels(flags: Sequence[Flag]) -> str:
    return ", ".join(flag.label for flag in flags)


def _ids(flags: Sequence[Flag]) -> str:
    return " ".join(flag.id for flag in flags[:MOST_IDS_ON_A_BUTTON])
