"""Reads an import's files in batches and stores them. Running one again changes nothing, so it can resume."""

import datetime as dt
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from coach.athlete.context import Athlete, Context
from coach.athlete.health import record_wellness
from coach.athlete.intake.import_report import shown_name, with_questions, with_remarks
from coach.athlete.intake.placing import take_in
from coach.athlete.metric_files import write_metric_files
from coach.athlete.recordings import original_path
from coach.records.activity import LOG_MARK, Activity, Arrival, Measures
from coach.records.calendar import MIDDAY, long_date_text
from coach.records.imports import (
    MOST_UNDATED_KEPT,
    SPORT_NAMED,
    Asked,
    Choices,
    Inspected,
    Inspection,
    Remarked,
    SportNames,
    Tally,
    Undated,
    Unread,
)
from coach.records.profile import Profile
from coach.sources.bundles.findings import Finding, Found, Leg, Other, Problem, Readings
from coach.sources.exports.listing import Locale
from coach.store.document import Document
from coach.store.provenance import DELETED
from coach.training.merging import combine

Progress = Callable[[int, int], None]
"""Takes the number of files read, and the number found so far."""
Paths = list[tuple[str, Path]]
"""Each with the name to show for it."""

SMALLEST_BATCH = 100
LARGEST_BATCH = 500
# Each commit also rewrites the index, so batches grow with the import to keep its cost linear.
BATCH_SHARE = 0.25
BATCH_BYTES = 24 * 1024 * 1024
FEWEST_FILES_FOR_PROGRESS = 10
PROGRESS_EVERY_S = 1

# A clock in another time zone, or set to one, can be this far ahead.
CLOCK_SLACK = dt.timedelta(hours=26)

SPORT_NAMES = Document("athlete/sport_names.yaml", "sport_names", SportNames)


@dataclass
class Batch:
    findings: list[Finding] = field(default_factory=list)
    last: bool = False


def locale_of(context: Context, profile: Profile, choices: Choices) -> Locale:
    """What lists are read by."""
    named = {profile.primary_sport, *profile.sports}
    done = {"running": profile.runs, "cycling": profile.rides, "swimming": "swimming" in named}
    answers = {**context.files.read_or_new(SPORT_NAMES).answers, **choices.answers}
    today = context.now.astimezone(profile.zone).date()
    logs: dict[str, dict[str, Activity]] = {}
    for activity in context.activities.all():
        for origin in (origin for origin in activity.origins if origin.log):
            logs.setdefault(origin.log, {})[origin.id.partition(LOG_MARK)[0]] = activity
    return Locale(profile.zone, profile.units, today, tuple(filter(done.get, done)), answers, logs)


def read_batches(paths: Paths, locale: Locale, progress: Progress) -> Iterator[Batch]:
    """Reads and decodes, holding no lock. There is always a last batch, even an empty one."""
    from coach.sources.bundles.reading import read_paths

    batch, sessions, size, earlier = Batch(), 0, 0, 0
    for finding in read_paths(paths, locale, _now_and_then(progress)):
        if isinstance(finding, Found):
            most = min(max(SMALLEST_BATCH, earlier * BATCH_SHARE), LARGEST_BATCH)
            if size >= BATCH_BYTES or sessions >= most:
                yield batch
                batch, sessions, size, earlier = Batch(), 0, 0, earlier + sessions
            sessions += 1
            size += len(finding.leg.original.content) if finding.leg else 0
        batch.findings.append(finding)
    batch.last = True
    yield batch


def _now_and_then(progress: Progress) -> Progress:
    next_at = 0.0

    def show(done: int, total: int) -> None:
        nonlocal next_at
        if total >= FEWEST_FILES_FOR_PROGRESS and (done == total or time.monotonic() >= next_at):
            progress(done, total)
            next_at = time.monotonic() + PROGRESS_EVERY_S

    return show


def import_paths(athlete: Athlete, paths: Paths, choices: Choices, progress: Progress) -> Tally:
    """Import files, with a commit for each batch."""
    locale, tally = athlete.transact(lambda c: locale_of(c, c.profile_or_default, choices)), Tally()
    for batch in read_batches(paths, locale, progress):
        tally = athlete.transact(partial(store_batch, batch=batch, tally=tally, choices=choices))
    return tally


def store_batch(context: Context, batch: Batch, tally: Tally, choices: Choices) -> Tally:
    findings = [_without_future_date(context, finding) for finding in batch.findings]
    found, undated = _with_dates(context, [f for f in findings if isinstance(f, Found)], choices.date)
    sessions = [_arrivals(session, timed=timed) for session, timed in found]
    intake = take_in(context, sessions, restore=choices.restore_deleted)
    for (session, _), arrivals in zip(found, sessions, strict=True):
        if session.leg and arrivals[0].original and arrivals[0].origin in intake.new_origins:
            context.files.write_bytes(arrivals[0].original, session.leg.original.content)
    # What this import stored before it was interrupted is still new to the athlete.
    earlier = set(tally.added_ids)
    pairs = zip(intake.outcomes, intake.ids, strict=True)
    outcomes = Counter(outcome for outcome, key in pairs if outcome != "unchanged" or key not in earlier)
    problems = [finding for finding in findings if isinstance(finding, Problem)]
    days = [day for f in findings if isinstance(f, Readings) for day in f.days if day.date <= context.today]
    record_wellness(context, days)
    _remember_sports(context, choices)
    tally = Tally(
        added_ids=(*tally.added_ids, *intake.added),
        merged_ids=(*tally.merged_ids, *intake.merged),
        read=tally.read + len(sessions),
        merged=tally.merged + outcomes["merged"],
        updated=tally.updated + outcomes["updated"],
        unchanged=tally.unchanged + outcomes["unchanged"],
        deleted_before=tally.deleted_before + outcomes["deleted_before"],
        other_files=tally.other_files + sum(isinstance(finding, Other) for finding in batch.findings),
        wellness_dates=tally.wellness_dates | {day.date for day in days},
        questions=with_questions(tally.questions, findings),
        problems=(*tally.problems, *(Unread(name=shown_name(p.name), reason=p.reason) for p in problems)),
        remarks=with_remarks(tally.remarks, batch.findings),
        undated=_with_undated(tally.undated, undated),
        flags=(*tally.flags, *intake.flags),
    )
    if batch.last and (tally.new_ids or tally.updated):
        write_metric_files(context)
    return tally


def _remember_sports(context: Context, choices: Choices) -> None:
    known = context.files.read_or_new(SPORT_NAMES).answers
    answers = known | {
        topic: sport for topic, sport in choices.answers.items() if topic.startswith(SPORT_NAMED)
    }
    if answers != known:
        context.files.write(SPORT_NAMES, SportNames(answers=answers))


def measures_of(found: Found) -> Measures:
    """A session as it would be stored."""
    if found.leg and not found.row:
        return found.leg.measures
    return combine("", _arrivals(found, timed=True))


def _without_future_date(context: Context, finding: Finding) -> Finding:
    """A file from the future loses its date, so that it is asked for. A row from the future is refused."""
    if not isinstance(finding, Found):
        return finding
    leg, row = finding.leg, finding.row
    if row and row.measures.start and row.measures.start > context.now + CLOCK_SLACK:
        day = long_date_text(row.measures.start.date())
        return Problem(finding.name, f"An activity is dated {day}, which has not come yet. Check its date.")
    if leg and leg.measures.start and leg.measures.start > context.now + CLOCK_SLACK:
        start = row.measures.start if row else None
        return replace(finding, leg=replace(leg, measures=leg.measures.replace(start=start)))
    return finding


def _with_dates(
    context: Context, found: list[Found], date: dt.date | None
) -> tuple[list[tuple[Found, bool]], list[Undated]]:
    """The sessions that can be stored, each with whether its time of day is known, and the rest."""
    dated, undated = [], []
    for session in found:
        leg = session.leg
        if leg is None or leg.measures.start:
            dated.append((session, True))
        elif day := date or _date_given_before(context, leg):
            start = dt.datetime.combine(day, MIDDAY, context.profile_or_default.zone)
            measures = leg.measures.replace(start=start, own_offset=True)
            dated.append((replace(session, leg=replace(leg, measures=measures)), False))
        elif leg.part == 0:
            facts = {"sport": leg.measures.sport, "duration_s": leg.measures.duration_s}
            undated.append(Undated(name=shown_name(session.name), content=leg.original.content, **facts))
    return dated, undated


def _date_given_before(context: Context, leg: Leg) -> dt.date | None:
    known = (*context.activities.all(), *context.files.read_or_new(DELETED).activities)
    return next((activity.start.date() for activity in known if leg.origin in activity.origins), None)


def _arrivals(found: Found, *, timed: bool) -> list[Arrival]:
    arrivals = []
    if (leg := found.leg) and leg.measures.start:
        file = leg.original
        path = original_path(file.content, file.format, file.sport, file.start or leg.measures.start)
        arrivals.append(
            Arrival(
                origin=leg.origin,
                measures=leg.measures,
                has_start_time=timed,
                original=path,
                original_part=leg.part,
            )
        )
    if row := found.row:
        arrivals.append(Arrival(origin=row.origin, measures=row.measures, has_start_time=row.has_start_time))
    return arrivals


def _with_undated(earlier: tuple[Undated, ...], found: list[Undated]) -> tuple[Undated, ...]:
    room = max(MOST_UNDATED_KEPT - len(earlier), 0)
    return (*earlier, *found[:room], *(each.replace(content=None) for each in found[room:]))


def inspect_paths(paths: Paths, locale: Locale) -> Inspection:
    """Read files as an import would, and store nothing."""
    activities, problems = [], []
    remarks: tuple[Remarked, ...] = ()
    questions: tuple[Asked, ...] = ()
    for batch in read_batches(paths, locale, lambda done, total: None):
        questions = with_questions(questions, batch.findings)
        remarks = with_remarks(remarks, batch.findings)
        for finding in batch.findings:
            if isinstance(finding, Found):
                fields = {
                    name: value for name, value in measures_of(finding) if name in Inspected.model_fields
                }
                activities.append(Inspected(file=shown_name(finding.name), **fields))
            elif isinstance(finding, Problem):
                problems.append(Unread(name=shown_name(finding.name), reason=finding.reason))
    return Inspection(
        activities=tuple(activities), problems=tuple(problems), remarks=remarks, questions=questions
    )
