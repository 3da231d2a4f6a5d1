"""Reading a typed message with no model: the templates, then the classifier and its buttons."""

from statistics import median
from time import perf_counter

from benchmarks.athletes import ONE_MONTH, athlete_with
from benchmarks.figure import Figure, Setup, ms, p95
from benchmarks.processes import PROJECT
from bot.core.message import Address
from bot.core.registry import import_features
from bot.core.turn import Turn
from bot.sentences.commands import understand
from bot.sentences.offers import buttons_for, likeliest
from bot.settings import Settings
from coach.athlete.context import Context

MESSAGES = PROJECT / "tests" / "bot" / "sentences" / "messages.txt"
MOST_S = 0.01


def measure(setup: Setup) -> list[Figure]:
    import_features()
    lines = MESSAGES.read_text(encoding="utf-8").splitlines()
    texts = [line.split("\t")[1] for line in lines if not line.startswith("#")]

    def read_all(context: Context) -> list[float]:
        turn = Turn(context, Settings(data=setup.scratch), Address(channel="terminal", chat_id="me"))
        return [_reading_s(turn, text) for text in texts]

    first_s, *warm = athlete_with(ONE_MONTH, setup.scratch).transact(read_all)
    return [
        Figure(
            "Reading a message with no model",
            f"p95 {ms(p95(warm))} (median {ms(median(warm))}; the first after a start {ms(first_s)})",
            "none",
            f"under {ms(MOST_S)}",
            p95(warm) < MOST_S,
        )
    ]


def _reading_s(turn: Turn, text: str) -> float:
    start = perf_counter()
    if understand(text, turn) is None:
        buttons_for(likeliest(text), turn, text)
    return perf_counter() - start
