"""/usage: what the model has cost, for the owner."""

from datetime import timedelta

from bot.agent.choice import chosen_model
from bot.agent.spend import Spend, spend_on, spend_since, total_of
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Reply, lines, paragraphs
from bot.settings import Settings
from coach.athlete.context import Athlete, Context
from coach.ops import NoArguments, operation
from coach.records.base import Record
from coach.records.units import count_text

DAYS = 30
ATHLETES_LISTED = 10


class Usage(Record):
    today: Spend
    last_30_days: Spend
    athletes: dict[str, Spend]
    """Over the 30 days, the highest first."""


@operation("read")
def model_usage(context: Context, arguments: NoArguments) -> Usage:
    """Model calls and tokens, today and over 30 days"""
    owner, first = context.athlete, context.today - timedelta(days=DAYS - 1)
    everyone = [Athlete(owner.data, athlete_id, owner.clock) for athlete_id in owner.data.athlete_ids()]
    spends = {athlete.id: spend_since(athlete, first) for athlete in everyone}
    ranked = sorted(spends.items(), key=lambda entry: -entry[1].tokens)
    return Usage(
        today=total_of(spend_on(athlete, context.today) for athlete in everyone),
        last_30_days=total_of(spends.values()),
        athletes={athlete_id: spend for athlete_id, spend in ranked if spend.calls},
    )


def usage_reply(usage: Usage, settings: Settings) -> Reply:
    choice = chosen_model(settings)
    if choice is None and not usage.athletes:
        return Reply("No model is configured, so nothing is spent. docs/model.md says how to add one.")
    highest = list(usage.athletes.items())[:ATHLETES_LISTED]
    text = paragraphs(
        f"Model usage · {choice.label if choice else 'now off'}",
        lines(f"Today: {_spend_text(usage.today)}", f"Last {DAYS} days: {_spend_text(usage.last_30_days)}"),
        lines(
            *(
                f"{name}: {count_text(spend.calls, 'call')}, {spend.tokens:,} tokens"
                for name, spend in highest
            )
        ),
        f"Each athlete may use {settings.model_daily_tokens:,} tokens a day.",
    )
    return Reply(text, heading=True)


def _spend_text(spend: Spend) -> str:
    failed = f" ({spend.failures:,} failed)" if spend.failures else ""
    tokens = f"{spend.input_tokens:,} tokens in ({spend.cached_tokens:,} cached), {spend.output_tokens:,} out"
    voice = f", {spend.voice_seconds / 60:,.1f} min of voice notes" if spend.voice_seconds else ""
    return f"{count_text(spend.calls, 'call')}{failed}, {tokens}{voice}"


feature(
    model_usage,
    chat=ChatCommand(
        "usage", owner_only=True, show=lambda turn, usage: turn.say(usage_reply(usage, turn.settings))
    ),
)
