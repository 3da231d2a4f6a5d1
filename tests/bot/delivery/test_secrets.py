import logging
import stat

import pytest

from bot.features.services.keys import redeem, without_secrets
from bot.logs import RedactingFormatter
from bot.settings import Settings
from tests.fakes.platform import until

KEY = "4kq8x1z7m2w9r5t3y6u0p1a2s"


@pytest.mark.parametrize(
    "secret",
    [
        KEY,
        "sk-ant-" + "api03-abcdefghij_klmnopqrstuv",
        "AIza" + "SyAbcdefghijklmnopqrstuvwxyzabcdefg",
        "1234567890:" + "AAbbbbbbbbbbbbb-ccccccccccccccccccc",
        "http://localhost/exchange_token?state=&code=abcdefabcdef&scope=read",
        "eyJhbGciOiJIUzI1NiJ9" + ".eyJzdWIiOiIxIn0.abc",
        "0123abcd-0123-abcd-0123-0123456789ab",
        "aB3dE-fGh1jK_lMn0pQ-rStUvWx",
    ],
)
def test_a_key_is_found_inside_a_sentence(secret):
    assert without_secrets(f'here it is: "{secret}", thanks') == 'here it is: "[hidden]", thanks'


@pytest.mark.parametrize(
    "text",
    [
        "/log run 8k 45min easy",
        "/log delete 2027-01-04_running_0700",
        "/connect strava",
        "10x400m/200m+5x200m/200m-easy",
        "Donaudampfschifffahrtsgesellschaftslauf 2027",
        "America/Argentina/Buenos_Aires",
        "https://www.strava.com/activities/12345678901",
        "BerlinMarathon2027TrainingPlan.fit",
    ],
)
def test_what_athletes_write_is_left_alone(text):
    assert without_secrets(text) == text


async def test_a_pasted_key_reaches_its_handler_and_no_file_but_the_secrets(
    club, telegram, owner, teach, barrier
):
    redeemed = []

    def connect(turn, words):
        barrier.wait()
        redeemed[:] = [redeem(turn.context, words), redeem(turn.context, words)]
        turn.say(f"got {words}")

    teach(connect)
    update = await owner.types("/connect intervals hunter-two")
    await until(lambda: telegram.deleted == [update["message"]["message_id"]])
    holders = [path for path in club.files("**/*") if b"hunter-two" in path.read_bytes()]
    assert [(path.name, stat.S_IMODE(path.stat().st_mode)) for path in holders] == [("secrets.yaml", 0o600)]
    barrier.set()
    assert "hunter" not in (await owner.sees("got intervals")).text
    assert redeemed == ["hunter-two", None]


async def test_a_key_that_cannot_be_deleted_is_pointed_out(telegram, owner):
    telegram.failures["deleteMessage"].append(400)
    await owner.asks(f"my key is {KEY}", "delete it yourself")


def test_a_log_line_holds_no_token_and_no_error_text(tmp_path):
    formatter = RedactingFormatter(Settings(data=tmp_path, telegram_bot_token="12:short"))
    error = ValueError("my knee hurts")
    line = f"GET /bot12:short and /file/bot12%3Ashort with {KEY}"
    record = logging.LogRecord("httpx", logging.ERROR, "", 0, line, (), (ValueError, error, None))
    assert formatter.format(record).endswith(
        "GET /bot[hidden] and /file/bot[hidden] with [hidden]\nValueError"
    )
