"""/compare, /trends, /records and /intensity."""

import re

from bot.session.handlers import RunningJob, command, job
from bot.session.turn import Turn
from bot.session.unused_words import say_unused
from bot.views.bests import bests_reply, intensity_reply
from bot.views.progress import comparison_reply, trends_reply
from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.reports.curves import curves_of
from coach.language import vocabulary
from coach.language.sports import find_sport
from coach.ops.progress import (
    LONGEST_PERIOD_WORDS,
    BestsPeriod,
    TrendPeriod,
    TwoPeriods,
    ZonesPeriod,
    choose_period,
    compare_periods,
    personal_bests,
    time_in_zones,
    training_trends,
)
from coach.records.sports import sport_text

FILES_WORTH_A_WORD = 20
_AGAINST = re.compile(r"(?:^|\s)(?:vs\.?|versus|v|against|with|compared (?:to|with))\s", re.IGNORECASE)
_TO_ANOTHER = re.compile(r"\s(?:to|and)\s(?=(?:the )?(?:last|previous)\b)", re.IGNORECASE)
_UNIT_AT_END = re.compile(r"(?:week|month|quarter|year)$", re.IGNORECASE)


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
