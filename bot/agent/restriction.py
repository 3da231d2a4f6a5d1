"""What the athlete's health allows, as the model and its verifier are told it."""

from bot.agent.verifier.evidence import NO_RESTRICTION
from bot.core.reply import lines
from coach.athlete.context import Context
from coach.ops.health import flag_restriction, todays_restriction
from coach.records.condition_text import rules_for_a_model
from coach.records.health import Restriction
from coach.records.wording import sentence

ALLOWED = {"rest": "No training today.", "easy_only": "Easy training only.", "none": ""}


def restriction_text(context: Context) -> str:
    restriction = _restriction(context)
    text = lines(
        *(f"Active flag: {flag.label}." for flag in restriction.flags),
        ALLOWED[restriction.level],
        sentence(restriction.reason),
        "The athlete chose to train today despite this." if restriction.overridden else "",
        "They should see a doctor." if restriction.see_a_doctor else "",
        *rules_for_a_model(context.profile_or_default),
    )
    return text or NO_RESTRICTION


def flag_reminder(context: Context) -> str | None:
    """A verifier may miss a reply that talks past a flag, so this follows every one."""
    restriction = _restriction(context)
    return sentence(restriction.reason) if restriction.flags else None


def _restriction(context: Context) -> Restriction:
    return todays_restriction(context) if context.has_profile else flag_restriction(context)
