"""The ids of a list's rows, by which a corrected copy replaces its original and another log does not."""

from collections import Counter
from dataclasses import replace
from hashlib import sha256

from coach.records.activity import LOG_MARK, Activity, Measures
from coach.sources.exports.listing import Logs, Row
from coach.training.duplicates import ALIKE_AS_WRITTEN, share


def with_distinct_ids(rows: list[Row], logs: Logs) -> list[Row]:
    """Rows that share an id are numbered, earliest first. Those with no start time also name their log."""
    seen: Counter[str] = Counter()
    ids = [row.origin.id for row in rows]
    for at, row in sorted(
        enumerate(rows), key=lambda item: (item[1].measures.start, item[1].measures.duration_s)
    ):
        seen[row.origin.id] += 1
        if seen[row.origin.id] > 1 and row.origin.source != "strava_export":
            ids[at] += f"/{seen[row.origin.id]}"
    pairs = list(zip(ids, rows, strict=True))
    untimed = {key: r.measures for key, r in pairs if r.origin.source == "table" and not r.has_start_time}
    log = LOG_MARK + _log_of(untimed, logs)
    return [replace(row, origin=row.origin.replace(id=key + log * (key in untimed))) for key, row in pairs]


def _log_of(rows: dict[str, Measures], logs: Logs) -> str:
    """The stored log that agrees in half the rows of the shorter of the two; else a new one."""
    own = sha256(
        str(sorted((key, m.duration_s, m.distance_m) for key, m in rows.items())).encode()
    ).hexdigest()[:8]
    agreeing = {
        log: sum(_agree(rows[key], stored[key], alone=len(stored) == 1) for key in rows.keys() & stored)
        for log, stored in logs.items()
    }
    copied = [log for log in logs if 2 * agreeing[log] >= min(len(rows), len(logs[log]))]
    return own if own in logs else max(copied, key=agreeing.__getitem__, default=own)


def _agree(row: Measures, stored: Activity, *, alone: bool) -> bool:
    """Times tell, since distances are often round. A merged activity has another source's figures."""
    least = ALIKE_AS_WRITTEN if stored.origins[1:] else 1
    as_far = (alone or row.estimated or stored.estimated) and share(
        row.distance_m, stored.distance_m
    ) >= least
    return as_far or share(row.duration_s, stored.duration_s) >= least
