"""One activity from every source's account of it, whatever order they came in."""

from collections.abc import Iterable, Sequence
from typing import Any

from coach.records.activity import Activity, Arrival, Measures
from coach.training.duplicates import LOOSE_START_S, MOST, UNMISTAKABLE_SPORTS, VAGUE_SPORTS, span_s

FILLED_IN = ("distance_m", "ascent_m", "avg_hr", "max_hr", "avg_cadence", "avg_power_w", "weighted_power_w")
OWN_WORDS = ("rpe", "notes", "name", "race")
NEARLY_ALL = 0.95


def combine(activity_id: str, accounts: Iterable[Arrival]) -> Activity:
    """Merge the sources' accounts into one activity.

    Measures come from the richest account; sport, names and notes from where the athlete can edit them.
    """
    accounts = list(accounts)
    ranked = sorted(accounts, key=lambda account: _richness(account, accounts), reverse=True)
    kept = ranked[0]
    whole = [account.measures for account in ranked if account is kept or _is_whole(account, accounts)]
    described = [account.measures for account in sorted(ranked, key=_distance_from_athlete)]
    fields = dict(kept.measures) | {name: _first(whole, name) for name in FILLED_IN}
    fields |= _kind(described) | _local_start(kept, ranked)
    return Activity.model_validate(
        fields
        | {
            "id": activity_id,
            "name": _joined([measures.name for measures in described], " / "),
            "notes": _joined([measures.notes for measures in described], "\n"),
            "rpe": _first(described, "rpe"),
            "planned_effort": _first(described, "planned_effort"),
            "relative_effort": _first(described, "relative_effort"),
            "garmin_device": _first(described, "garmin_device"),
            "race": any(measures.race for measures in described),
            "origins": tuple(account.origin for account in ranked),
            "has_start_time": kept.has_start_time,
            "original": kept.original,
            "original_part": kept.original_part,
            "workout_id": _first(ranked, "workout_id"),
        }
    )


def account_of(activity: Activity) -> Arrival:
    """An activity as its own source, for one whose accounts were never stored."""
    return Arrival(
        origin=activity.origins[0],
        measures=Measures(**{name: getattr(activity, name) for name in Measures.model_fields}),
        has_start_time=activity.has_start_time,
        workout_id=activity.workout_id,
        original=activity.original,
        original_part=activity.original_part,
    )


def corrections_of(activity: Activity, accounts: Sequence[Arrival]) -> dict[str, Any]:
    """What the athlete set: by a command, or by editing the file so that it differs from its sources."""
    derived = combine(activity.id, accounts)
    names = [
        name
        for name in (*Measures.model_fields, "has_start_time", "verdict")
        if name in activity.corrected or getattr(activity, name) != getattr(derived, name)
    ]
    return {name: getattr(activity, name) for name in names}


def _richness(account: Arrival, accounts: Sequence[Arrival]) -> tuple[Any, ...]:
    measures = account.measures
    return (
        not account.typed,
        _is_whole(account, accounts),
        account.has_start_time,
        measures.streams is not None,
        bool(measures.avg_power_w),
        bool(measures.avg_hr),
        account.original is not None,
        # Its clock is only assumed.
        account.origin.source != "garmin_export",
        sum(getattr(measures, name) is not None for name in FILLED_IN),
        measures.duration_s,
        account.origin.source,
        account.origin.id,
    )


def _is_whole(account: Arrival, accounts: Sequence[Arrival]) -> bool:
    """Whether it measured about all of the session, unlike a watch whose battery died."""
    measures = account.measures
    if account.typed or measures.estimated or measures.sport == "multisport":
        return False
    enough = NEARLY_ALL if measures.partial else MOST
    others = [
        other.measures
        for other in accounts
        if not (other.typed or other.measures.estimated) and other.measures.sport != "multisport"
    ]
    return all(
        measures.duration_s >= enough * other.duration_s or span_s(measures) >= enough * span_s(other)
        for other in others
    )


def _distance_from_athlete(account: Arrival) -> int:
    return {"manual": 0, "card": 3, "file": 2}.get(account.origin.source, 1)


def _kind(described: Sequence[Measures]) -> dict[str, Any]:
    sport = described[0].sport
    if sport in VAGUE_SPORTS:
        # A session that the athlete relabelled as a "workout" was not the run that the watch took it for.
        ruled_out = (*VAGUE_SPORTS, *UNMISTAKABLE_SPORTS) if sport == "workout" else VAGUE_SPORTS
        sport = next((measures.sport for measures in described if measures.sport not in ruled_out), sport)
    agreeing = [measures for measures in described if measures.sport == sport]
    on_surface = next((measures for measures in agreeing if measures.surface not in (None, "road")), None)
    return {
        "sport": sport,
        "surface": on_surface.surface if on_surface else _first(agreeing, "surface"),
        "treadmill_confidence": (on_surface or agreeing[0]).treadmill_confidence,
        "indoor": on_surface.indoor if on_surface else any(measures.indoor for measures in agreeing),
        "ebike": any(measures.ebike for measures in agreeing),
    }


def _local_start(kept: Arrival, ranked: Sequence[Arrival]) -> dict[str, Any]:
    """The kept start, on the local clock of any account that knows it."""
    for account in ranked:
        near = abs((account.start - kept.start).total_seconds()) <= LOOSE_START_S
        if near and account.measures.own_offset and (account is kept or not account.typed):
            return {"start": kept.start.astimezone(account.start.tzinfo), "own_offset": True}
    return {}


def _first(records: Iterable[object], name: str) -> Any:
    return next((getattr(record, name) for record in records if getattr(record, name) is not None), None)


def _joined(texts: Iterable[str | None], separator: str) -> str | None:
    """Each text once, leaving out those that another already holds."""
    distinct = list(dict.fromkeys(text for text in texts if text))
    whole = [text for text in distinct if not any(text != other and text in other for other in distinct)]
    return separator.join(whole) or None
