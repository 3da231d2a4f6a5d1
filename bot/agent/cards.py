"""Each tool's result as the athlete would see it. The model reads the same words, so it converts nothing."""

from collections.abc import Callable
from typing import Any

from bot.agent.prompt import quoted
from bot.core.reply import Reply, lines
from bot.features.activities import matches_reply, pace_reply
from bot.features.health.cards import flag_notice
from bot.features.log.cards import log_receipt
from bot.features.memory import memory_receipt
from bot.features.plan import plan_card
from bot.features.predict import predictions_reply
from bot.features.profile.cards import receipt_reply
from bot.features.progress import bests_reply, comparison_reply, intensity_reply, trends_reply
from bot.features.review.cards import review_card
from bot.features.status import status_reply
from bot.features.today import day_card
from bot.features.week import week_card
from bot.features.zones import zones_reply
from coach.athlete.context import Context
from coach.athlete.health import active_flags
from coach.records.review import Review
from coach.records.units import Units

LONGEST_NAME = 60

Card = Callable[[Any, Context], Reply]

CARDS: dict[str, Card] = {
    "compare_periods": lambda result, context: comparison_reply(result, _units(context)),
    "find_activities": lambda result, context: matches_reply(result, _units(context)),
    "log_activity": lambda result, context: log_receipt(result, _units(context)),
    "note_memory": lambda result, context: memory_receipt(result),
    "personal_bests": lambda result, context: bests_reply(result, _units(context)),
    "predict": lambda result, context: predictions_reply(result, _units(context)),
    "raise_flag": lambda result, context: flag_notice([result], active_flags(context)),
    "review_activity": lambda result, context: review_card(result, _units(context), context.today),
    "show_plan": lambda result, context: plan_card(result, _units(context)),
    "show_week": lambda result, context: week_card(result, _units(context)),
    "status": lambda result, context: status_reply(result, context.profile_or_default),
    "time_in_zones": lambda result, context: intensity_reply(result),
    "today": lambda result, context: day_card(result, context.profile),
    "training_trends": lambda result, context: trends_reply(result, _units(context)),
    "update_profile": lambda result, context: receipt_reply(result),
    "work_out_pace": lambda result, context: pace_reply(result, _units(context)),
    "zones": lambda result, context: zones_reply(result, context.profile),
}


def _review_text(review: Review, context: Context) -> str:
    activity = review.activity
    nameless = review.replace(activity=activity.replace(name=None))
    return lines(
        review_card(nameless, _units(context), context.today, ask_effort=False).text,
        activity.name and f"Name: {quoted(activity.name, LONGEST_NAME)}",
        activity.notes and f"Notes: {quoted(activity.notes)}",
    )


def _name(text: str) -> str:
    return quoted(text, LONGEST_NAME)


# Where a card shows words from a file or a service, the model gets those quoted.
QUOTED: dict[str, Callable[[Any, Context], str]] = {
    "find_activities": lambda result, context: matches_reply(result, _units(context), _name).text,
    "review_activity": _review_text,
}


def _units(context: Context) -> Units:
    return context.profile_or_default.units
