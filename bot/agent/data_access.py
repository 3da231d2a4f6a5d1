"""Whether a model may see an athlete's data."""

from bot.agent.models import model_for
from bot.settings import Settings
from coach.athlete.context import Context
from coach.ops.connections import holds_restricted_data

WHY_WITHHELD = (
    "Your log holds activities from Strava's API, and Strava's terms do not allow showing those to a "
    "language model. So I coach you without one; all commands, plans and pushes work as before. For free "
    "conversation, /disconnect Strava and send me your files or your Strava export instead."
)


def may_use_model(context: Context, settings: Settings) -> bool:
    return model_for(settings) is not None and not is_withheld(context, settings)


def is_withheld(context: Context, settings: Settings) -> bool:
    return not settings.strava.model_permitted and holds_restricted_data(context)
