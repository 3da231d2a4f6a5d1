"""Has the model put the app's own words into another language, and verifies the result."""

import json
import re
from collections.abc import Sequence
from functools import cache

from bot.agent.errors import ModelError
from bot.agent.messages import Answer, Request, Said, ToolSpec
from bot.agent.meter import Meter
from bot.agent.prompt import prompt
from bot.agent.tools import schema_of
from bot.agent.verifier.entrance import has_failed
from bot.agent.verifier.evidence import Evidence
from bot.agent.verifier.run import Verifier
from bot.core.reply import paragraphs
from coach.records.base import Record

_MUST_STAY = re.compile(r"[1-9]\d*|(?<!\S)/[a-z]+")


class Translated(Record):
    texts: tuple[str, ...]


def translated(meter: Meter, texts: Sequence[str], language: str) -> dict[str, str]:
    """Each text's translation, or none if the verifier objects. Raises ModelError."""
    if has_failed(meter.settings):
        return {}
    asked = Said("user", json.dumps({"language": language, "texts": texts}, ensure_ascii=False))
    given = _texts_in(meter.ask(Request(prompt("translation"), "", (asked,), (_tool(),))))
    is_whole = len(given) == len(texts) and all(map(_keeps_the_figures, texts, given))
    verifier = Verifier(meter, Evidence(paragraphs(*texts)))
    if not is_whole or verifier.faults(paragraphs(*given), "translation"):
        meter.outcome = "withheld"
        return {}
    return dict(zip(texts, given, strict=True))


def _texts_in(answer: Answer) -> list[str]:
    given = answer.calls[0].arguments if answer.calls and not answer.cut_short else {}
    try:
        texts = Translated.model_validate(json.loads(given) if isinstance(given, str) else given).texts
    except (ValueError, RecursionError):
        raise ModelError("muddled", "no translation") from None
    return [text.encode(errors="ignore").decode().strip() for text in texts]


def _keeps_the_figures(text: str, translation: str) -> bool:
    return bool(translation) and all(each in translation for each in _MUST_STAY.findall(text))


@cache
def _tool() -> ToolSpec:
    return ToolSpec("translated", "Give the translations, in order.", schema_of(Translated))
