"""/records and /intensity: best efforts and time in zones, which are read from the activity files."""

from bot.core.formatting import session_distance_text, session_name
from bot.core.jobs import RunningJob, job
from bot.core.registry import ChatCommand, CliCommand, feature
from bot.core.reply import Reply, lines, paragraphs
from bot.core.turn import Turn
from bot.core.words import say_unused
from bot.features.compare_and_trends import period_argument, split_off_sport
from coach.athlete.context import Context
from coach.language import vocabulary
from coach.ops.progress import (
    BestsPeriod,
    ZonesPeriod,
    check_period,
    personal_bests,
    read_activity_files,
    time_in_zones,
)
from coach.records.calendar import dated_text
from coach.records.progress import (
    CHANNEL_NAMES,
    BestPower,
    Bests,
    Efficiency,
    Intensity,
    Longest,
    ZoneTable,
    hold_text,
)
from coach.records.sports import sport_text
from coach.records.units import Units, count_text, duration_text

NO_BESTS = "No best efforts here. They come from files of outdoor runs, and of rides with power."
NO_ZONES = "A table of each zone needs files with heart rate, power or pace, and your /zones."
FILES_WORTH_A_WORD = 20


def bests_card(bests: Bests, context: Context) -> Reply:
    units = context.units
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


def intensity_card(intensity: Intensity, context: Context) -> Reply:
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


def on_records(turn: Turn, words: str) -> None:
    distances = vocabulary.find_distances(words)
    sport, period = split_off_sport(" ".join(vocabulary.without(words, *distances).split()))
    named = [*(words[each.start : each.end] for each in distances), sport_text(sport or "")]
    say_unused(turn, " ".join(named), "The card has every sport and distance.")
    _start(turn, "records", BestsPeriod(**period_argument(period)))


def on_intensity(turn: Turn, words: str) -> None:
    sport, period = split_off_sport(words)
    say_unused(turn, sport_text(sport or ""), "The card has every sport.")
    _start(turn, "intensity", ZonesPeriod(**period_argument(period)))


@job("records")
def find_records(running: RunningJob) -> None:
    which = BestsPeriod.model_validate_json(running.details)
    _read_files(running, which.period)
    running.finish(lambda turn: turn.say(bests_card(personal_bests(turn.context, which), turn.context)))


@job("intensity")
def find_time_in_zones(running: RunningJob) -> None:
    which = ZonesPeriod.model_validate_json(running.details)
    _read_files(running, which.period)
    running.finish(lambda turn: turn.say(intensity_card(time_in_zones(turn.context, which), turn.context)))


def _start(turn: Turn, kind: str, which: BestsPeriod | ZonesPeriod) -> None:
    """A period that cannot be read is refused at once, not when the job's turn comes."""
    check_period(turn.context, which.period)
    turn.start_job(kind, which)


def _read_files(running: RunningJob, period_words: str) -> None:
    """The first question about a long history reads every file in it, which is why these are jobs."""

    def show(done: int, total: int) -> None:
        if total >= FILES_WORTH_A_WORD:
            running.progress(f"Reading your files: {done:,} of {total:,}.")

    running.athlete.transact(lambda context: read_activity_files(context, period_words, show))


feature(
    personal_bests,
    bests_card,
    chat=ChatCommand("records", "Progress", 6, example="/records this year", handler=on_records),
    cli=CliCommand("records", positional="period"),
)


feature(
    time_in_zones,
    intensity_card,
    chat=ChatCommand("intensity", "Progress", 7, example="/intensity last month", handler=on_intensity),
    cli=CliCommand("intensity", positional="period"),
)
