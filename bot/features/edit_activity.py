"""The receipt for a correction that a model made to an activity."""

from bot.core.registry import feature
from bot.core.reply import Reply
from bot.features.log.cards import correction_receipt
from coach.athlete.context import Context
from coach.ops.edit_activity import Edited, edit_activity


def edit_receipt(edited: Edited, context: Context) -> Reply:
    return correction_receipt(edited.before, edited, context.units, edited.new_hr)


feature(edit_activity, edit_receipt)
