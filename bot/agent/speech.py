"""Turns a voice note into words: with faster-whisper on this machine, or with OpenAI's transcription API."""

import io
import threading
from datetime import date
from functools import cache
from importlib.util import find_spec
from math import ceil
from typing import Any

from bot.agent.choice import Choice, chosen_model
from bot.agent.errors import Failure, ModelError
from bot.agent.spend import Spend, record_spend, spend_on
from bot.settings import Settings
from coach.athlete.context import Athlete

LOCAL = "local"
DEFAULT_MODELS = {LOCAL: "small", "openai": "gpt-transcribe"}
LONGEST_NOTE_S = 300
DAILY_S = 3600
# For a provider that bills by the second, so that voice notes count toward the day's tokens.
TOKENS_PER_SECOND = 20
SAMPLES_PER_S = 16_000
HOW_TO_TURN_ON = "install Coachline's `voice` extra, or set OPENAI_API_KEY and COACHLINE_VOICE=openai"
FAILURES: dict[int, Failure] = {401: "key", 403: "key", 402: "quota", 408: "timeout", 429: "busy"}

# It takes every core that it is given, and its memory is counted once.
_one_at_a_time = threading.Lock()


def chosen_transcriber(settings: Settings) -> Choice | None:
    """Unless one is named: faster-whisper if it is installed, or else the provider, if that is OpenAI."""
    model = chosen_model(settings)
    openai = model if model and model.provider == "openai" else None
    provider = settings.voice or (LOCAL if find_spec("faster_whisper") else "openai" if openai else "none")
    if provider == "none":
        return None
    name, key = settings.voice_model or DEFAULT_MODELS[provider], settings.openai_api_key
    return Choice(
        provider, name, openai.url if openai else None, key.get_secret_value().strip() if key else None
    )


def transcribe(
    athlete: Athlete, settings: Settings, day: date, choice: Choice, audio: bytes, seconds: float
) -> str:
    """The words of an Ogg Opus note, within the athlete's bounds for the day. Raises ModelError."""
    so_far, is_local, spend = (
        spend_on(athlete, day),
        choice.provider == LOCAL,
        Spend(voice_seconds=ceil(seconds)),
    )
    if so_far.voice_seconds >= DAILY_S or (not is_local and so_far.tokens >= settings.model_daily_tokens):
        raise ModelError("budget")
    if is_local:
        words = _locally(choice.name, audio)
    else:
        try:
            words, tokens = _by_the_provider(choice, audio, settings.model_turn_seconds)
        except ModelError:
            record_spend(athlete, day, Spend(calls=1, failures=1))
            raise
        heard, written = tokens or (ceil(seconds * TOKENS_PER_SECOND), 0)
        spend = spend.replace(calls=1, input_tokens=heard, output_tokens=written)
    record_spend(athlete, day, spend)
    return " ".join(words.encode(errors="replace").decode().split())


def try_transcriber(choice: Choice) -> None:
    """Load the local model, with a download the first time, or see that a key is set. Raises ModelError."""
    if choice.provider == LOCAL:
        _whisper(choice.name)
    elif not (choice.key or choice.url):
        raise ModelError("setup", "COACHLINE_VOICE is openai, but OPENAI_API_KEY is not set. Set it.")


def _locally(name: str, audio: bytes) -> str:
    with _one_at_a_time:
        model = _whisper(name)
        from faster_whisper import decode_audio

        try:
            # The length that a platform reports comes from the sender's app.
            samples = decode_audio(io.BytesIO(audio))[: (LONGEST_NOTE_S + 1) * SAMPLES_PER_S]
            # Without the filter, Whisper makes up words for silence and wind.
            segments, _ = model.transcribe(samples, vad_filter=True, condition_on_previous_text=False)
            return " ".join(segment.text for segment in segments)
        except Exception as error:
            raise ModelError("muddled", type(error).__name__) from None


@cache
def _whisper(name: str) -> Any:
    try:
        from faster_whisper import WhisperModel

        return WhisperModel(name, device="cpu", compute_type="int8")
    except ImportError:
        raise ModelError(
            "setup", f"faster-whisper is not installed. For voice notes, {HOW_TO_TURN_ON}."
        ) from None
    except Exception as error:
        raise ModelError(
            "setup",
            f"The Whisper model {name} could not be loaded ({type(error).__name__}). Its first use needs the "
            "network. Check that, or set COACHLINE_VOICE_MODEL to another size or to a model's folder.",
        ) from None


def _by_the_provider(choice: Choice, audio: bytes, timeout_s: float) -> tuple[str, tuple[int, int] | None]:
    """Also gives the tokens in and out, if the provider counts any."""
    import openai

    try_transcriber(choice)
    try:
        with openai.OpenAI(
            api_key=choice.key or "none", base_url=choice.url, timeout=timeout_s, max_retries=0
        ) as client:
            # The format is told by the name's ending, and Telegram's `.oga` is refused.
            heard = client.audio.transcriptions.create(
                model=choice.name, file=("voice.ogg", audio, "audio/ogg")
            )
        used = heard.usage
        counted = used and used.type == "tokens" and (int(used.input_tokens), int(used.output_tokens))
        return heard.text.strip(), counted or None
    except openai.APIStatusError as error:
        status = 402 if error.code == "insufficient_quota" else error.status_code
        if status in FAILURES or status >= 500:
            raise ModelError(FAILURES.get(status, "busy")) from None
        raise ModelError(
            "setup",
            f"The provider refused to transcribe a voice note with {choice.name} (HTTP {status}). "
            "Check COACHLINE_VOICE_MODEL, or install Coachline's `voice` extra.",
        ) from None
    except openai.APIConnectionError as error:
        raise ModelError("timeout" if isinstance(error, openai.APITimeoutError) else "unreachable") from None
    except Exception as error:
        # The SDK raises all sorts on a body that is not what it expects.
        raise ModelError("muddled", type(error).__name__) from None
