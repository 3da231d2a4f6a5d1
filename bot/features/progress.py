"""/compare, /trends, /records and /intensity."""

import re
from collections.abc import Iterator

from bot.core.formatting import session_distance_text, session_name
from bot.core.registry import RunningJob, command, job
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.turn import Turn
from bot.core.words import say_unused
from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.reports.curves import curves_of
from coach.athlete.reports.periods import choose_period
from coach.language import vocabulary
from coach.language.sports import find_sport
from coach.ops.progress import (
    LONGEST_PERIOD_WORDS,
    BestsPeriod,
    TrendPeriod,
    TwoPeriods,
    ZonesPeriod,
    compare_periods,
    personal_bests,
    time_in_zones,
    training_trends,
)
from coach.records.calendar import dated_text, short_date_text, short_month_name
from coach.records.progress import (
    CHANNEL_NAMES,
    BestPower,
    Bests,
    Comparison,
    Difference,
    Efficiency,
    Intensity,
    Longest,
    PeriodTotals,
    Stretch,
    Trends,
    Volume,
    ZoneTable,
    hold_text,
)
from coach.records.sports import sport_text
from coach.records.units import Units, count_text, duration_text

NO_BESTS = "No best efforts here. They come from files of outdoor runs, and of rides with power."
NO_ZONES = "Time in zones needs files with heart rate, power or pace, and zones to sort them by (/zones)."
MOST_SPORTS = 4
WHOLE_UNITS_FROM_KM = 100
FILES_WORTH_A_WORD = 20
_AGAINST = re.compile(r"(?:^|\s)(?:vs\.?|versus|v|against|with|compared (?:to|with))\s", re.IGNORECASE)
_TO_ANOTHER = re.compile(r"\s(?:to|and)\s(?=(?:the )?(?:last|previous)\b)", re.IGNORECASE)
_UNIT_AT_END = re.compile(r"(?:week|month|quarter|year)$", re.IGNORECASE)


def bests_reply(bests: Bests, units: Units) -> Reply:
    runs = [
        f"{run.name}: {run.time} ({run.pace}) · {dated_text(run.date)}" + ", whole run" * run.whole_run
        for run in bests.runs
    ]
    power = list(map(_power_line, bests.power))
    if fit := bests.critical_power:
        power.append(
            f"Critical power: about {fit.power_w} W{_per_kg(fit.w_per_kg)}, W′ {fit.w_prime_kj:g} kJ"
        )
    text = paragraphs(
        f"Records · {bests.period.text}",
        lines("Running", *runs) if runs else None,
        lines("Power", *power) if bests.power else None,
        None if runs or bests.power else NO_BESTS,
        lines("Longest", *(_longest_line(each, units) for each in bests.longest)) if bests.longest else None,
        lines(*bests.notes),
    )
    return Reply(text, heading=True)


def intensity_reply(intensity: Intensity) -> Reply:
    split = intensity.split
    text = paragraphs(
        f"Time in zones · {intensity.period.text}",
        None
        if intensity.easy_pct is None
        else f"Easy {duration_text(split.low_min)} ({intensity.easy_pct:.0f}%; aim for 80%) · "
        f"moderate {duration_text(split.moderate_min)} · hard {duration_text(split.high_min)}",
        *(map(_table_text, intensity.tables) if intensity.tables else [NO_ZONES]),
        *map(_efficiency_text, intensity.efficiency),
        lines(*intensity.notes),
    )
    return Reply(text, heading=True)


def _power_line(best: BestPower) -> str:
    return f"{hold_text(best.duration_s)}: {best.power_w} W{_per_kg(best.w_per_kg)} · {dated_text(best.date)}"


def _per_kg(w_per_kg: float | None) -> str:
    return f" ({w_per_kg:.1f} W/kg)" if w_per_kg else ""


def _longest_line(longest: Longest, units: Units) -> str:
    far = (
        f", {session_distance_text(longest.distance_km, longest.sport, units)}" if longest.distance_km else ""
    )
    size = f"{duration_text(longest.duration_min)}{far}"
    return f"{session_name(longest.sport)}: {size} · {dated_text(longest.date)}"


def _table_text(table: ZoneTable) -> str:
    basis = count_text(table.sessions, "session") + ", estimated zones" * table.estimated
    return lines(
        f"{CHANNEL_NAMES[table.channel]} ({basis})",
        *(
            f"{zone.name}, {zone.range}: {duration_text(zone.seconds / 60)} ({zone.pct:.0f}%)"
            for zone in table.zones
        ),
        f"No reading: {duration_text(table.missing_s / 60)}" if table.missing_s >= 60 else None,
    )


def _efficiency_text(found: Efficiency) -> str:
    unit = "watts" if found.sport == "cycling" else "metres a minute"
    steady = count_text(found.steady_sessions, "steady session")
    trend = "" if found.change_pct is None else f", {round(found.change_pct):+d}% over the period"
    return lines(
        f"{session_name(found.sport)} efficiency: {found.factor:.2f} {unit} per heart beat{trend}.",
        None
        if found.decoupling_pct is None
        else f"Decoupling: {found.decoupling_pct:.1f}% in {steady}; under 5% is good.",
    )


def comparison_reply(comparison: Comparison, units: Units) -> Reply:
    current, previous, so_far = comparison.current, comparison.previous, comparison.previous_to_same_day
    # Kilometres run and ridden do not add up to anything, so distance is compared only within one sport.
    sports = {*current.sports, *previous.sports}
    only_sport = sports.pop() if len(sports) == 1 else None
    changes = [f"Change: {_difference_text(comparison.change, units, only_sport)}"]
    if so_far and comparison.change_to_same_day:
        days = count_text(current.period.days, "day")
        changes += [
            f"That is after {days}. By the same point the other period had {_volume_text(so_far, units)}.",
            f"Like for like: {_difference_text(comparison.change_to_same_day, units, only_sport)}",
        ]
    if not (current.sessions or previous.sessions):
        changes = []
    text = paragraphs(
        _totals_text(current, units), _totals_text(previous, units), lines(*changes), lines(*comparison.notes)
    )
    buttons = [
        Button("Months", "/compare this month"),
        Button("Trends", "/trends"),
        Button("Records", "/records"),
    ]
    return Reply(text, rows(buttons), heading=True)


def trends_reply(trends: Trends, units: Units) -> Reply:
    title = f"{session_name(trends.sport)} trends" if trends.sport else "Trends"
    text = paragraphs(
        f"{title} · {trends.period.text}",
        lines(*(_stretch_text(stretch, trends, units) for stretch in trends.stretches)),
        lines(*_habit_lines(trends)),
        lines(*trends.notes),
    )
    return Reply(text, heading=True)


def _habit_lines(trends: Trends) -> Iterator[str]:
    regular = trends.consistency
    if regular.weeks:
        weeks = count_text(regular.weeks, "whole week")
        yield f"Trained in {regular.active_weeks} of {weeks}, {regular.days_a_week:g} days a week."
        yield f"Longest streak: {count_text(regular.longest_streak_weeks, 'week')}."
    if gap := regular.longest_break:
        yield f"Longest break: {gap.days} days, {gap.text}."
    if done := trends.compliance:
        yield f"Plan: {done.completed} of {done.planned} workouts done ({done.completed_pct:.0f}%)."
    if week := trends.latest_week:
        sameness = f"monotony {week.monotony:.1f} (high over 2), strain {week.strain:.0f}"
        yield f"Week of {dated_text(week.start)}: {sameness}."
    if (peak := trends.highest_strain) and peak != week:
        yield f"Highest strain: {peak.strain:.0f}, week of {dated_text(peak.start)}."


def _totals_text(totals: PeriodTotals, units: Units) -> str:
    if not totals.sessions:
        return lines(totals.period.text, "No training")
    sports = list(totals.sports.items())[:MOST_SPORTS]
    extras = [
        count_text(totals.hard_sessions, "hard session"),
        None if totals.easy_pct is None else f"{totals.easy_pct:.0f}% easy",
        None if totals.fitness_at_end is None else f"Fitness {totals.fitness_at_end:.0f}",
    ]
    return lines(
        totals.period.text,
        f"In all: {_volume_text(totals, units)}" if len(sports) > 1 else None,
        *(f"{session_name(sport)}: {_volume_text(volume, units, sport)}" for sport, volume in sports),
        f"A week: {duration_text(totals.weekly_min)} · Load {totals.weekly_load:.0f}"
        if totals.weekly_min
        else None,
        " · ".join(filter(None, extras)),
    )


def _volume_text(volume: Volume, units: Units, sport: str | None = None) -> str:
    """Without `sport` the distance is left out."""
    if not volume.sessions:
        return "no training"
    far = [_distance(volume.distance_km, units, sport)] if sport and volume.distance_km else []
    parts = [count_text(volume.sessions, "session"), duration_text(volume.duration_min), *far]
    return " · ".join([*parts, f"Load {volume.load:.0f}"])


def _difference_text(change: Difference, units: Units, sport: str | None) -> str:
    def signed(amount: float, text: str, pct: float | None = None) -> str:
        sign = "-" if amount < 0 else "+" if amount else "±"
        return f"{sign}{text}" + ("" if pct is None else f" ({round(pct):+d}%)")

    km = change.distance_km
    parts = [
        signed(change.sessions, count_text(abs(change.sessions), "session")),
        signed(change.duration_min, duration_text(abs(change.duration_min)), change.duration_pct),
        *([signed(km, _distance(abs(km), units, sport))] if sport and km is not None else []),
        f"Load {signed(change.load, f'{abs(change.load):.0f}', change.load_pct)}",
    ]
    return " · ".join(parts)


def _stretch_text(stretch: Stretch, trends: Trends, units: Units) -> str:
    start = stretch.start
    names = {"week": short_date_text(start), "month": f"{short_month_name(start.month)} {start.year}"}
    name = names.get(trends.by, str(start.year)) + ("" if stretch.whole else " (part)")
    fitness = "" if stretch.fitness_at_end is None else f" · Fitness {stretch.fitness_at_end:.0f}"
    return f"{name}: {_volume_text(stretch, units, trends.sport)}{fitness}"


def _distance(distance_km: float, units: Units, sport: str) -> str:
    return session_distance_text(distance_km, sport, units, int(distance_km < WHOLE_UNITS_FROM_KM))


@command("compare", compare_periods, example="/compare this month vs March 2025")
def compare(turn: Turn, words: str) -> None:
    sport, words = _without_sport(words)
    period, *rest = (_AGAINST if _AGAINST.search(words) else _TO_ANOTHER).split(words, maxsplit=1)
    given, against = _period(period), rest[0].strip() if rest else None
    if (
        against
        and against.lower() in ("last", "previous", "the last")
        and (unit := _UNIT_AT_END.search(period))
    ):
        against = f"last {unit[0]}"
    which = TwoPeriods(**given, against=against and against[:LONGEST_PERIOD_WORDS], sport=sport)
    turn.say(comparison_reply(compare_periods(turn.context, which), turn.units))


@command("trends", training_trends, example="/trends running this year")
def trends(turn: Turn, words: str) -> None:
    sport, words = _without_sport(words)
    turn.say(
        trends_reply(training_trends(turn.context, TrendPeriod(**_period(words), sport=sport)), turn.units)
    )


@command("records", personal_bests, example="/records this year")
def records(turn: Turn, words: str) -> None:
    distances = vocabulary.find_distances(words)
    sport, period = _without_sport(" ".join(vocabulary.without(words, *distances).split()))
    named = [*(words[each.start : each.end] for each in distances), sport_text(sport or "")]
    say_unused(turn, " ".join(named), "The card has every sport and distance.")
    _start(turn, "records", BestsPeriod(**_period(period)))


@command("intensity", time_in_zones, example="/intensity last month")
def intensity(turn: Turn, words: str) -> None:
    sport, period = _without_sport(words)
    say_unused(turn, sport_text(sport or ""), "The card has every sport.")
    _start(turn, "intensity", ZonesPeriod(**_period(period)))


@job("records")
def find_records(running: RunningJob) -> None:
    which = BestsPeriod.model_validate_json(running.details)
    _read_files(running, which.period)
    running.finish(lambda turn: turn.say(bests_reply(personal_bests(turn.context, which), turn.units)))


@job("intensity")
def find_time_in_zones(running: RunningJob) -> None:
    which = ZonesPeriod.model_validate_json(running.details)
    _read_files(running, which.period)
    running.finish(lambda turn: turn.say(intensity_reply(time_in_zones(turn.context, which))))


def _start(turn: Turn, kind: str, which: BestsPeriod | ZonesPeriod) -> None:
    """A period that cannot be read is refused at once, not when the job's turn comes."""
    choose_period(history_of(turn.context), which.period)
    turn.start_job(kind, which)


def _read_files(running: RunningJob, period_words: str) -> None:
    """The first question about a long history reads every file in it, which is why these are jobs."""

    def show(done: int, total: int) -> None:
        if total >= FILES_WORTH_A_WORD:
            running.progress(f"Reading your files: {done:,} of {total:,}.")

    def read(context: Context) -> None:
        history = history_of(context)
        period = choose_period(history, period_words).period
        curves_of(context, history.between(period.first, period.last), show)

    running.athlete.transact(read)


def _without_sport(words: str) -> tuple[str | None, str]:
    found = find_sport(words)
    return (found[0].sport, found[1]) if found else (None, words)


def _period(words: str) -> dict[str, str]:
    """No words leave the operation's own default in place."""
    return {"period": words.strip()[:LONGEST_PERIOD_WORDS]} if words.strip() else {}
