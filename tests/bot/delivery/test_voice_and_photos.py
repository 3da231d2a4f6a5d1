import base64
import io
import re
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from bot.agent import speech
from bot.agent.models import _client
from bot.agent.spend import spend_on
from bot.cli.doctor.services import check_voice
from bot.delivery import media
from bot.delivery.inbox import INBOX
from bot.delivery.queues import waiting
from tests.bot.delivery.harness import Club
from tests.chat import Chat
from tests.fakes.discord import FakeDiscord
from tests.fakes.models import KEY, FakeModels, Hang, Ollama, Raw, Status
from tests.fakes.platform import until

RUN = ("2027-01-04", 45, 8)
SAID = "Ran eight k in forty-five minutes."
DISPLAY = {
    "shows": "one_session",
    "sport": "treadmill run",
    "minutes": 45,
    "distance": 8,
    "distance_unit": "km",
}
NO_MODEL = {"provider": "none"}
on_both = pytest.mark.parametrize("start", ["telegram", "discord"], indirect=True)


def picture():
    exif, jpeg = Image.Exif(), io.BytesIO()
    exif[0x010E] = "taken at home"
    Image.new("RGB", (2000, 100)).save(jpeg, "JPEG", exif=exif, comment="taken at home")
    return jpeg.getvalue()


def reading(**changes):
    return "reading", DISPLAY | changes


def spent(user):
    athlete = user.club.app.athlete("me")
    return spend_on(athlete, athlete.read_only().today)


@pytest.fixture
def models(monkeypatch):
    monkeypatch.setattr(speech, "find_spec", lambda name: None)
    with FakeModels() as fake:
        monkeypatch.setenv("OPENAI_BASE_URL", fake.url)
        yield fake
    _client.cache_clear()


@pytest.fixture
async def start(request, tmp_path, telegram, models):
    """Starts a server, by default with transcription and no language model, and gives the owner's chat."""
    clubs = []
    async with FakeDiscord() as discord:
        platform = discord if getattr(request, "param", None) == "discord" else telegram

        async def begin(profile=None, **settings):
            settings = settings or NO_MODEL | {"voice": "openai"}
            clubs.append(Club(tmp_path / "data", platform, **{"openai_api_key": KEY} | settings))
            user = clubs[0].admit(platform.user(100), **profile or {})
            user.club = clubs[0]
            user.club.start()
            await user.asks("/help")
            await user.club.settled()
            user.shown.clear()
            user._read = 0
            return user

        yield begin
        await clubs[0].stop()


@on_both
async def test_a_note_is_shown_then_handled_as_typed_and_in_order(start, models):
    user = await start()
    models.will_hear(SAID, "I had chest pain on my run.")
    models.delay_s = 0.1
    await user.speaks(b"OggS first", seconds=30)
    await user.types("/log edit 9k")
    await user.sees("Corrected")
    assert user.texts[0] == f"I heard: “{SAID}”" and user.texts[1].startswith("Logged")
    assert (user.club.activities(), models.heard) == ([("2027-01-04", 45, 9)], [b"OggS first"])
    await user.asks("/usage", "600 tokens in (0 cached), 0 out, 0.5 min of voice notes")
    await user.speaks()
    await user.sees("medical")
    assert user.club.flags() == ["severe"]
    assert not any(b"OggS" in file.read_bytes() for file in user.club.files("**/*"))


@on_both
async def test_with_nothing_set_one_line_says_how_to_turn_each_on(start, models):
    user = await start(**NO_MODEL)
    await user.speaks()
    await user.shows(picture())
    await user.sees("model that sees")
    await user.club.settled()
    assert len(user.texts) == 2 and "COACHLINE" in user.texts[0] and not models.heard
    await user.shows(picture(), "ran 8k in 45 min")
    await user.sees("Logged")


async def test_a_note_that_a_stop_interrupts_is_heard_once_after_it(start, models, monkeypatch):
    monkeypatch.setattr("bot.delivery.server.GRACE_FOR_TURNS_S", 0.05)
    user = await start()
    models.will_hear(Hang, SAID)
    await user.speaks()
    await until(lambda: models.heard)
    await user.club.restart()
    await user.sees("Logged")
    await user.club.settled()
    assert user.club.activities() == [RUN]
    assert sum("I heard" in text for text in user.texts) == 1


@pytest.mark.slow
async def test_a_note_that_keeps_ending_the_process_is_given_up(start, models, monkeypatch):
    monkeypatch.setattr("bot.delivery.server.GRACE_FOR_TURNS_S", 0.05)
    monkeypatch.setattr(media, "MOST_STARTS", 1)
    user = await start()
    models.will_hear(Hang)
    await user.speaks()
    await until(lambda: models.heard)
    await user.club.restart()
    await user.sees("could not transcribe")
    assert len(models.heard) == 1 and not waiting(user.club.app.athlete("me").folder, INBOX)


async def test_failed_empty_and_oversized_notes_say_so(start, models):
    user = await start()
    for step, words in [
        (Status(500), "could not transcribe"),
        (Raw(b"<html>"), "could not transcribe"),
        (" ... ", "no words"),
        (Status(404), "COACHLINE_VOICE_MODEL"),
    ]:
        models.will_hear(step)
        await user.speaks()
        await user.sees(words)
    await user.speaks(seconds=301)
    await user.sees("up to 5 minutes")
    await user.speaks(bytes(11 * 2**20))
    await user.sees("10 MB")
    assert (len(models.heard), spent(user).failures) == (4, 3)


async def test_transcription_counts_toward_the_daily_tokens(start, models):
    user = await start(**NO_MODEL, voice="openai", model_daily_tokens=100)
    models.will_hear(
        Raw(b'{"text": "hi", "usage": {"type": "tokens", "input_tokens": 99, "output_tokens": 2}}')
    )
    await user.speaks()
    await user.speaks()
    await user.sees("allowance")
    assert (len(models.heard), spent(user).tokens) == (1, 101)


async def test_local_whisper_goes_before_the_provider_and_has_a_daily_limit(start, models, monkeypatch):
    whisper = SimpleNamespace(transcribe=lambda samples, **_: ([SimpleNamespace(text=" /help")], None))
    library = SimpleNamespace(WhisperModel=lambda *_, **__: whisper, decode_audio=lambda file: file.read())
    monkeypatch.setitem(sys.modules, "faster_whisper", library)
    monkeypatch.setattr(speech, "find_spec", sys.modules.get)
    monkeypatch.setattr(speech, "DAILY_S", 3)
    user = await start(provider="openai", voice_model="stand-in")
    await user.speaks()
    await user.speaks()
    await user.sees("I heard: “/help”")
    await user.sees("allowance")
    assert (models.heard, spent(user).tokens) == ([], 0)


def test_the_doctor_says_what_transcribes(tmp_path, models, monkeypatch):
    monkeypatch.setitem(sys.modules, "faster_whisper", None)
    for settings, status, words in [
        ({"anthropic_api_key": KEY, "openai_api_key": KEY}, "ok", "are off"),
        ({"openai_api_key": KEY}, "ok", "gpt-transcribe"),
        ({"voice": "openai"}, "problem", "OPENAI_API_KEY is not set"),
        ({"voice": "local"}, "problem", "not installed"),
    ]:
        finding = check_voice(Chat(tmp_path, **settings).settings)
        assert finding.status == status and words in finding.message


@on_both
async def test_a_photo_is_logged_only_on_a_tap_and_once(start, models):
    user = await start(provider="openai")
    models.will(reading(seconds=30, average_heart_rate=151))
    await user.shows(picture(), "yesterday, rpe 7")
    await user.sees("Sun 3 Jan · 8 km · 46 min · effort 7/10 · 151 bpm")
    assert user.club.activities() == []
    await user.presses("Yes, log it")
    await user.sees("Logged")
    await user.presses("Yes, log it")
    await user.sees("nothing was logged")
    assert user.club.activities() == [("2027-01-03", 45.5, 8)]
    sent = base64.b64decode(re.search(r"base64,([^\"]+)", models.requests[0][1])[1])
    assert Image.open(io.BytesIO(sent)).width == 1568 and b"taken at home" not in sent
    assert (spent(user).calls, spent(user).tokens) == (1, 1020)


@pytest.mark.parametrize("provider", ["anthropic", "gemini"])
@pytest.mark.slow
async def test_each_provider_is_sent_the_picture(start, models, provider):
    user = await start(provider=provider, model_url=models.url, **{f"{provider}_api_key": KEY})
    models.will(reading())
    await user.shows(picture())
    await user.sees("The photo shows 8 km in 45:00")
    assert "image/jpeg" in models.requests[0][1] and not models.refusals


async def test_what_a_photo_lacks_or_gets_wrong_is_said(start, models):
    user = await start({"units": "imperial"}, provider="openai")
    for step, words in [
        (reading(distance=80), "may have misread"),
        (reading(date="2027-03-01"), "has not come yet"),
        (reading(shows="something_else"), "no finished session"),
        (reading(minutes=None, distance=None), "could not make out"),
        (reading(distance=-1), "not usable"),
        ("It is a run. I logged it.", "not usable"),
        (reading(distance=5, distance_unit=None), "no unit, so I took miles"),
        (reading(minutes=None), "How long"),
        (reading(sport="swim", distance=1500, distance_unit=None), "Swimming"),
        (reading(sport="indoor cycling", hours=1, distance=40), "Cycling"),
    ]:
        models.will(step)
        await user.shows(picture())
        await user.sees(words)
    await user.shows(b"no picture")
    await user.sees("could not open")
    await user.asks("/log walk 30 min", "Logged")
    assert user.club.activities() == [("2027-01-04", 30, 0)]


@on_both
async def test_a_caption_is_screened_and_nothing_follows_an_emergency(start, models):
    user = await start(provider="openai")
    await user.shows(picture(), "had chest pain at the end")
    await user.sees("medical")
    await user.club.settled()
    assert (user.club.flags(), len(user.texts), models.requests) == (["severe"], 1, [])


@pytest.mark.slow
async def test_an_album_is_one_session_and_an_edited_caption_reads_nothing_again(start, models, telegram):
    user = await start(provider="openai")
    models.will(reading())
    for _ in range(2):
        update = await user.shows(picture(), media_group_id="1")
    await user.sees("I read that as")
    telegram.deliver({"edited_message": update["message"] | {"caption": "/help", "edit_date": 1_800_000_000}})
    await user.sees("/today")
    assert [text.count("base64,") for _, text in models.requests] == [2]


@pytest.mark.parametrize("provider", ["ollama", "openai"])
async def test_a_model_that_cannot_see_says_so(start, models, provider):
    models.ollama = Ollama(16_384) if provider == "ollama" else None
    user = await start(provider=provider, model_url=models.url, model="qwen3" if models.ollama else "plain")
    models.will(reading())
    await user.shows(picture())
    await user.sees("model that sees")
