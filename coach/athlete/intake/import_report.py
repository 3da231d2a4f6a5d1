"""What an import did."""

from collections import Counter
from collections.abc import Iterable

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.intake.placing import open_pairs
from coach.records.imports import MOST_LISTS_KEPT, Asked, ImportReport, Remarked, Tally
from coach.sources.bundles.findings import Finding, Remark, Unclear

MAX_NAME_LENGTH = 120


def report_of(context: Context, tally: Tally) -> ImportReport:
    added_ids = set(tally.added_ids)
    history = history_of(context)
    new = [session.activity for key in tally.new_ids if (session := history.get(key))]
    added = [activity for activity in new if activity.id in added_ids]
    zone = context.profile_or_default.zone
    days = [activity.local_date(zone) for activity in added]
    distance_m = sum(activity.distance_m or 0 for activity in added)
    return ImportReport(
        **dict(tally),
        added=len(added),
        distance_km=round(distance_m / 1000, 3) if distance_m else None,
        first_date=min(days, default=None),
        last_date=max(days, default=None),
        sports=dict(Counter(activity.sport for activity in added).most_common()),
        partial=sum(activity.partial for activity in added),
        wellness_days=len(tally.wellness_dates),
        possible_duplicates=sum(pair.second.id in added_ids for pair in open_pairs(context)),
        doubted=sum(activity.has_open_doubt for activity in new),
    )


def shown_name(name: str) -> str:
    """A file's name can be any length and hold anything, line breaks and escape codes included."""
    printable = "".join(letter if letter.isprintable() else "?" for letter in name)
    return printable if len(printable) <= MAX_NAME_LENGTH else f"…{printable[-MAX_NAME_LENGTH:]}"


def with_questions(earlier: tuple[Asked, ...], findings: Iterable[Finding]) -> tuple[Asked, ...]:
    asked = list(earlier)
    for finding in findings:
        if isinstance(finding, Unclear):
            held = {each.name for each in asked} - {shown_name(finding.name)}
            content = finding.content if len(held) < MOST_LISTS_KEPT else None
            asked.append(Asked(**dict(finding.question), name=shown_name(finding.name), content=content))
    return tuple(asked)


def with_remarks(earlier: tuple[Remarked, ...], findings: Iterable[Finding]) -> tuple[Remarked, ...]:
    """Each remark once, with the first file that it is about and how many there are."""
    by_text = {remark.text: remark for remark in earlier}
    for finding in findings:
        if isinstance(finding, Remark):
            known = by_text.get(finding.text)
            first = Remarked(text=finding.text, first_name=shown_name(finding.name))
            by_text[finding.text] = known.replace(count=known.count + 1) if known else first
    return tuple(by_text.values())
