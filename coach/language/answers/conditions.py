"""Answers that add or remove a standing condition, or confirm a doctor's clearance."""

from coach.language.answers.answer import Answer, Changes
from coach.language.conditions import conditions_in, says_cleared
from coach.records.base import CoachError
from coach.records.conditions import CONDITIONS, NEED_CLEARANCE, Condition, in_order
from coach.records.profile import Profile

# Too common in chat, but plain enough as an answer about conditions.
SHORT_NAMES = {"heart_condition": r"heart(?![ _-]rate)|af", "low_energy": "low energy|reds"}
HINT = (
    "I plan around four conditions: beta blockers or other heart-rate medication, a heart condition, "
    "pregnancy and low energy availability. Name one, or say remove or cleared with it. "
    "Anything else goes in /profile injuries."
)


def conditions(answer: Answer) -> Changes:
    """`beta blockers` adds, `remove pregnancy` and `none` remove, and `cleared` confirms a doctor's word."""
    profile, meant = answer.profile, dict(conditions_in(answer.text, answer.today.year))
    for name in CONDITIONS:
        if name not in meant and name in SHORT_NAMES and answer.says(SHORT_NAMES[name]):
            meant[name] = "over" if answer.says("no|not") else "holds"
    if answer.says(r"cleared|clearance") or says_cleared(answer.text):
        return _clearance(answer, {name for name in meant if meant[name] == "holds"})
    if answer.is_nothing:
        return with_conditions(profile, set())
    if not meant:
        raise CoachError(HINT)
    over = {name for name in meant if meant[name] == "over" or answer.says("^(?:remove|delete|drop)")}
    return with_conditions(profile, {*profile.conditions, *meant} - over)


def with_conditions(profile: Profile, held: set[Condition]) -> Changes:
    ended = {*profile.past_conditions, *profile.conditions} - held
    return {"conditions": in_order(held), "past_conditions": in_order(ended)}


def _clearance(answer: Answer, named: set[Condition]) -> Changes:
    profile = answer.profile
    held = {*profile.conditions, *named}
    meant = named.intersection(NEED_CLEARANCE) or held.intersection(NEED_CLEARANCE)
    if not meant and not named:
        raise CoachError("Only a heart condition or a pregnancy needs clearance, and I have neither noted.")
    if not says_cleared(answer.text):
        cleared = {*profile.doctor_cleared} - meant
    elif len(meant) > 1 and not meant <= named:
        raise CoachError("Which one? Say heart condition cleared, or pregnancy cleared.")
    else:
        cleared = {*profile.doctor_cleared, *meant}
    return with_conditions(profile, held) | {"doctor_cleared": in_order(cleared)}
