"""An activity's splits and laps."""

from coach.athlete.context import Context
from coach.ops import EVERYWHERE, operation
from coach.ops.review import WhichSession, session_meant
from coach.records.splits import Splits


@operation("read", EVERYWHERE)
def activity_splits(context: Context, which: WhichSession) -> Splits:
    """See an activity's splits and laps

    Each km or mile (each 100 of a swim), the device's laps, both halves, heart-rate drift and cadence.
    """
    from coach.athlete.splits import Recorded

    return Recorded(context, session_meant(context, which)).splits(context.units)
