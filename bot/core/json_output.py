"""Workouts and proposals as the command line prints them with `--json`."""

from typing import Any

from coach.records.change import Proposal
from coach.records.workout import Workout


def workout_json(workout: Workout) -> dict[str, Any]:
    sums = {name: round(getattr(workout, name), 1) for name in ("duration_min", "easy_min", "load")}
    return workout.model_dump(mode="json", exclude={"moved_from"}) | {"hard": workout.hard} | sums


def proposal_json(proposal: Proposal) -> dict[str, Any]:
    """A proposal with its options.

    The first option, which is the one the coach prefers, is also given at the top.
    """
    options = [
        {
            "kind": option.kind,
            "what": option.what,
            "original": [workout_json(edit.before) for edit in option.edits if edit.before],
            "proposal": [workout_json(edit.after) for edit in option.edits if edit.after],
        }
        for option in proposal.options
    ]
    about = proposal.model_dump(mode="json", include={"id", "status", "by", "last_day"})
    return (
        about | proposal.cause.model_dump(exclude={"evidence", "figures"}) | options[0] | {"options": options}
    )
