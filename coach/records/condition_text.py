"""What each standing condition means for training, in words for the athlete and for a model."""

from coach.records.conditions import NEED_CLEARANCE, Condition
from coach.records.profile import Profile

NAMES: dict[Condition, str] = {
    "heart_rate_medication": "heart-rate medication",
    "heart_condition": "heart condition",
    "pregnancy": "pregnancy",
    "low_energy": "low energy availability",
}
# After the warning signs of ACOG's guidance on exercise in pregnancy.
PREGNANCY_SIGNS = (
    "Stop and call your midwife or doctor for bleeding, leaking fluid, painful contractions, chest pain, "
    "dizziness, a headache, breathlessness at rest, or a painful or swollen calf."
)
HEART_SIGNS = (
    "Stop and get medical help for chest pain, faintness, an irregular beat or unusual breathlessness."
)
_EFFECTS: dict[Condition, str] = {
    "heart_rate_medication": (
        "Your medicine holds your heart rate down, so I use neither heart rate nor HRV for your targets, "
        "zones, load or readiness. Go by effort and pace, and ask your doctor how hard you may train."
    ),
    "heart_condition": HEART_SIGNS,
    "pregnancy": (
        "While you are pregnant your workouts go by effort and do not grow, with no tests, races or all-out "
        f"work. Stay cool, and able to talk. {PREGNANCY_SIGNS}"
    ),
    "low_energy": (
        "Missed periods, a stress fracture or restrictive eating can mean too little fuel for your training. "
        "Please see a doctor. I hold your training where it is, and set no weight or calorie target."
    ),
}
_UNTIL_CLEARED: dict[Condition, str] = {
    "heart_condition": (
        "With a heart condition I plan only easy training, and no races, until you confirm that a doctor has "
        "cleared you for hard exercise."
    ),
    "pregnancy": "Has your midwife or doctor cleared you to train? Until you confirm it, everything is easy.",
}
_NOT_TO_ADVISE: dict[str, str] = {
    "easy_only": "anything harder than easy training, until they confirm a doctor's clearance in /profile",
    "no_tests_or_races": "a test, a race or all-out work",
    "hold_volume": "more training, or longer sessions",
    "effort_only": "a pace, power or heart-rate target (effort only)",
    "no_heart_rate": "training or judging recovery by heart rate or HRV",
    "no_weight_advice": "anything about weight loss, a weight or calories",
    "no_caffeine_advice": "caffeine",
}


def uncleared(profile: Profile) -> list[Condition]:
    return [
        each for each in profile.conditions if each in NEED_CLEARANCE and each not in profile.doctor_cleared
    ]


def conditions_text(profile: Profile) -> str:
    """`heart-rate medication, heart condition (cleared by a doctor)`."""
    return ", ".join(
        NAMES[each] + (" (cleared by a doctor)" if each in profile.doctor_cleared else "")
        for each in profile.conditions
    )


def effect_of(condition: Condition, profile: Profile) -> str:
    waiting = [_UNTIL_CLEARED[condition]] if condition in uncleared(profile) else []
    return " ".join([*waiting, _EFFECTS[condition]])


def new_effects(before: Profile | None, after: Profile) -> tuple[str, ...]:
    """The effect of each condition that is new, or whose clearance has changed."""
    known = [effect_of(each, before) for each in before.conditions] if before else []
    return tuple(text for each in after.conditions if (text := effect_of(each, after)) not in known)


def rules_for_a_model(profile: Profile) -> list[str]:
    limits = [_NOT_TO_ADVISE[name] for name, condition in profile.allowance if condition]
    if not profile.conditions:
        return []
    return [
        f"Standing conditions: {conditions_text(profile)}.",
        *([f"Never advise: {'; '.join(limits)}."] if limits else []),
        *(["They should see a doctor about their fuelling."] if "low_energy" in profile.conditions else []),
        *([PREGNANCY_SIGNS] if "pregnancy" in profile.conditions else []),
    ]
