"""Notices, questions and warnings about injury and illness."""

from collections.abc import Sequence

from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.shared_actions import Keep
from bot.core.turn import Question, Turn
from bot.features.health.actions import (
    ConfirmTrainAnyway,
    HoldBack,
    HurtOrUnwell,
    HurtsAt,
    Misread,
    NoFlag,
    RaiseFlag,
    Recovered,
    StillUnwell,
)
from bot.features.health.emergency_advice import WARNING_SIGNS, emergency_advice
from bot.features.health.injury_advice import (
    injury_advice,
    region_of,
    spares_running,
    sport_cautions,
    sports_of,
)
from coach.records.health import Complaint, Flag, Restriction, rule_for
from coach.records.profile import Profile
from coach.records.wording import sentence

MISREAD = "You misread me"
RECOVERED = "I've recovered"
HEALTH_BUTTON = Button("I'm hurt or unwell", HurtOrUnwell())
ILLNESS_ADVICE = {
    "mild": (
        "Rest for 48 hours, then we restart gently. Tell me if you get a fever or it moves to your chest, "
        "and send /recovered if you are well sooner."
    ),
    "moderate": (
        "No training until you send /recovered; I will ask in three days. Training through a fever can "
        "harm your heart. See a doctor if it gets worse or lasts more than three days."
    ),
}
WAY_OUT = (
    "Running puts little load on your {place}. If it is painless, Train anyway on the day's card gives you "
    "the run as planned."
)
OFTEN_HURT = ("Knee", "Calf", "Achilles", "Shin", "Foot", "Ankle", "Hamstring", "Hip", "Back")
OFTEN_HURT_IN = {
    "climbing": ("Finger", "Shoulder", "Elbow"),
    "cycling": ("Knee", "Back", "Wrist"),
    "swimming": ("Shoulder",),
}
QUESTIONS = {
    "mild": "Are you unwell?",
    "moderate": "Do you have a fever, flu or a stomach bug, or have you had one in the last day or two?",
    "severe": f"I want to be sure. Have you had any of these?\n{WARNING_SIGNS}",
}
NOT_NOTED = (
    "So I could not note what you told me. Do not train while you are ill or in pain. For chest pain, "
    "trouble breathing, fainting or anything else alarming, call your local emergency number."
)
ILLNESS_WARNING = "Training while ill can make it last longer. Never train with a fever or chest symptoms."
OVERLOAD_WARNING = (
    "I strongly advise against it. You have not recovered, and training now adds fatigue, not fitness."
)


def flag_notice(
    flags: Sequence[Flag], standing: Sequence[Flag] = (), profile: Profile | None = None
) -> Reply:
    """What the athlete is told when flags are raised.

    `standing` are all active flags, since an earlier one may be stricter.
    """
    strictest = max((*flags, *standing), key=lambda flag: rule_for(flag).strictness)
    where = " from your activity's notes" if flags[0].source == "note" else ""
    if any(flag.severity == "severe" for flag in flags):
        opening = f"Those symptoms{where} can be serious."
    else:
        opening = f"Sorry to hear that. Flagged{where}: {_labels(flags)}."
    earlier = None if strictest in flags else f"Your {strictest.label} still comes first."
    if strictest.severity == "severe":
        advice = emergency_advice(next((flag.emergency for flag in flags if flag.emergency), None))
    else:
        advice = ILLNESS_ADVICE[strictest.severity] if strictest.severity else injury_advice(flags, profile)
    buttons, way_out = [Button(MISREAD, Misread.of(flags))], None
    if spares_running((*flags, *standing), profile):
        way_out = WAY_OUT.format(place=flags[0].place)
        buttons.append(Button("Today", "/today"))
    return Reply(paragraphs(opening, lines(earlier, advice), way_out), rows(buttons))


def repeat_notice(flags: Sequence[Flag], now: Restriction) -> Reply:
    """A short notice, for something that was flagged a few hours ago."""
    text = lines(f"Noted: {_labels(flags)}, as before.", sentence(now.reason))
    return Reply(text, rows([Button(MISREAD, Misread.of(flags))]))


def misread_question(flag: Flag) -> Reply:
    buttons = [Button("Yes, remove it", Misread.of([flag])), Button("Keep it", Keep())]
    return Reply(f"Did I misread you? Then I'll remove the flag for {flag.label}.", rows(buttons))


def doubt_question(doubt: Complaint) -> Reply:
    where = f" in your {doubt.place}" if doubt.body_part else ""
    text = (
        QUESTIONS[doubt.severity]
        if doubt.severity
        else f"Do you have pain or an injury{where} at the moment?"
    )
    return Reply(text, rows([Button("Yes", RaiseFlag.of(doubt)), Button("No", NoFlag())]))


def niggle_question(niggle: Complaint) -> Reply:
    place = "legs" if niggle.place == "leg" else niggle.place
    text = f"I've made a note about your {place}. Is it painful, or does it {region_of(niggle).hinders}?"
    return Reply(text, rows([Button("It hurts", RaiseFlag.of(niggle)), Button("Just sore", NoFlag())]))


def worse_than_a_cold() -> Reply:
    return Reply("Is it more than a cold?", rows(_graver_illnesses(), per_row=1))


def what_is_wrong() -> Reply:
    hurt = Button("Something hurts", RaiseFlag(kind="injury"))
    cold = Button("A cold", RaiseFlag(kind="illness", detail="mild"))
    buttons = [hurt, cold, *_graver_illnesses(), Button("Nothing, I'm fine", NoFlag())]
    return Reply(f"What is wrong? These need a doctor:\n{WARNING_SIGNS}", rows(buttons, per_row=1))


def _graver_illnesses() -> list[Button]:
    return [
        Button("Fever, flu or vomiting", RaiseFlag(kind="illness", detail="moderate")),
        Button("Chest, breathing, fainting or worse", RaiseFlag(kind="illness", detail="severe")),
    ]


def english_only() -> Reply:
    text = (
        "I could not read that: I only understand English here. If you are hurt or unwell, tap the button. "
        "In an emergency, call your local emergency number."
    )
    return Reply(text, rows([HEALTH_BUTTON, Button("Help", "/help")], per_row=1))


def where_it_hurts(profile: Profile) -> Reply:
    own = [part for sport in sports_of(profile) for part in OFTEN_HURT_IN.get(sport, ())]
    parts = list(dict.fromkeys([*own, *OFTEN_HURT]))[: len(OFTEN_HURT)]
    return Reply(
        "Where is it? Tap or type.", rows(Button(part, HurtsAt(place=part.lower())) for part in parts)
    )


def recovered_button(flags: Sequence[Flag]) -> Button:
    """The day card's button. For serious symptoms it carries no ids, so it first asks about a doctor."""
    is_serious = any(flag.severity == "severe" for flag in flags)
    return Button(RECOVERED, Recovered() if is_serious else Recovered.of(flags))


def recovery_question(flags: Sequence[Flag]) -> Reply:
    if flags[0].severity == "severe":
        text = "Has a doctor checked those symptoms and said that you can train?"
    elif flags[0].severity == "moderate":
        text = "Have you been free of fever and sickness for a full day, without medicine?"
    else:
        text = f"Good to hear. Shall I clear your {_labels(flags)}?"
    return Reply(text, rows([Button(RECOVERED, Recovered.of(flags)), Button("Not yet", StillUnwell())]))


def cleared_notice(cleared: Sequence[Flag], now: Restriction) -> Reply:
    if not cleared:
        return Reply(
            lines("There was nothing to clear.", sentence(now.reason)), rows([Button("Today", "/today")])
        )
    caution = None
    if cleared[0].severity == "severe":
        caution = "Train only if a doctor has cleared you, and stop at once if the symptoms return."
    days = max(rule_for(flag).gentle_days for flag in cleared)
    outlook = sentence(now.reason) if now.flags else f"The first {days} days back are gentle."
    buttons = [
        Button(f"Still have: {flag.label}", RaiseFlag.of(flag)) for flag in cleared if len(cleared) > 1
    ]
    text = lines(f"Welcome back. Cleared: {_labels(cleared)}.", outlook, caution)
    return Reply(text, rows([*buttons, Button("Today", "/today")], per_row=1))


def withdrawn_notice(withdrawn: Sequence[Flag], now: Restriction) -> Reply:
    text = f"Sorry about that. Removed: {_labels(withdrawn)}." if withdrawn else "That flag is already gone."
    standing = f"Still flagged from before: {_labels(now.flags)}." if now.flags else None
    return Reply(lines(text, standing, sentence(now.reason)), rows([Button("Today", "/today")]))


def _labels(flags: Sequence[Flag]) -> str:
    return ", ".join(flag.label for flag in flags)


def override_warning(restriction: Restriction, profile: Profile) -> Reply:
    injuries = [flag for flag in restriction.flags if flag.kind == "injury"]
    warnings = [*dict.fromkeys(_risk(flag, profile) for flag in restriction.flags)]
    warnings += sport_cautions(injuries, profile)
    if restriction.overloaded:
        warnings.append(OVERLOAD_WARNING)
    buttons = [
        Button("Yes, train today", ConfirmTrainAnyway.of(restriction)),
        Button("No, hold back", HoldBack()),
    ]
    return Reply(paragraphs(*warnings, "Train as planned today anyway?"), rows(buttons))


def _risk(flag: Flag, profile: Profile) -> str:
    if flag.kind == "illness":
        return ILLNESS_WARNING
    stop = f"Stop if {region_of(flag).stop_if}."
    if spares_running([flag], profile):
        return f"Running puts little load on your {flag.place}, but a fall would: keep to even ground. {stop}"
    return f"Training on an injury can turn days off into weeks. {stop}"


def ask_about_recovery(turn: Turn, flags: Sequence[Flag], card: Reply | None = None) -> None:
    """Ask whether the athlete has recovered. `card` is one that already holds the question."""
    on_yes = recovered_button(flags).action if card else Recovered.of(flags)
    question = Question(on_yes=on_yes, on_no=StillUnwell(), plain_yes=True)
    turn.ask(card or recovery_question(flags), question)


def warn_before_override(turn: Turn, restriction: Restriction) -> None:
    warning = override_warning(restriction, turn.context.profile_or_default)
    turn.ask(warning, Question(on_yes=ConfirmTrainAnyway.of(restriction), on_no=HoldBack()))
