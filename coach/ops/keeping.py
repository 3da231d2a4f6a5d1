"""Keeps a result from one turn to the next, for as long as all that it followed from stands."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from coach.athlete.context import Context
from coach.ops.health import active_flags, restriction_on
from coach.store.activity_index import Index
from coach.store.transaction import Reads

R = TypeVar("R")


def kept_between_turns(derive: Callable[[Context], R]) -> Callable[[Context], R]:
    """For a result that follows from the athlete's files, the date and the health flags in force.

    It must not depend on the time of day in any other way. A run that writes is never kept.
    """
    # Each lives as long as its athlete's activities are unchanged and in memory.
    results: WeakKeyDictionary[Index, tuple[object, Reads, R]] = WeakKeyDictionary()

    @wraps(derive)
    def kept(context: Context) -> R:
        files, index, today = context.files, context.activities.index, context.today
        moment = files.folder, today, active_flags(context), restriction_on(context, today)
        known = results.get(index)
        if known and known[0] == moment and files.would_read_the_same(known[1]):
            return known[2]
        revision = files.revision
        with files.noting_reads() as reads:
            # A new context has nothing worked out already, so every file behind the result is read again.
            result = derive(context.afresh())
        if files.revision == revision:
            results[index] = moment, reads, result
        return result

    return kept
