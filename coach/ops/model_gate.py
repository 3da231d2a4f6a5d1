"""Which data may not be shown to a language model."""

from coach.ops.context import Context


def holds_restricted_data(context: Context) -> bool:
    """Strava's API terms bar its data from AI use. Every metric follows from it, so one activity counts.

    An athlete's own export from Strava is not API data.
    """
    return "strava" in context.activities.index.sources
