import ipaddress
import logging
import os
import shutil
import socket
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.bot.cli.lived_in import NOW
from tests.chat import Chat
from tests.paths import FIXTURES

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

SAMPLES = os.environ.get("COACHLINE_SAMPLES")
SAMPLES = Path(SAMPLES).resolve() if SAMPLES else None


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's settings, keys, proxy or data."""
    for name in list(os.environ):
        if name.startswith("COACHLINE_") or name.upper().endswith(("_API_KEY", "_BOT_TOKEN", "_PROXY")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("COACHLINE_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture(autouse=True)
def same_logging():
    """A command that runs in this process sets up logging, which must not reach the next test."""
    root = logging.getLogger()
    level, handlers = root.level, set(root.handlers)
    yield
    root.setLevel(level)
    logging.getLogger("bot").setLevel(logging.NOTSET)
    for handler in set(root.handlers) - handlers:
        root.removeHandler(handler)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    def check(host):
        if host not in (None, "", "localhost", b"localhost"):
            try:
                local = ipaddress.ip_address(host.decode() if isinstance(host, bytes) else host).is_loopback
            except ValueError:
                local = False
            if not local:
                pytest.fail(f"tests reach loopback only, not {host}")

    real_connect, real_lookup = socket.socket.connect, socket.getaddrinfo

    def connect(self, address):
        if isinstance(address, tuple):
            check(address[0])
        return real_connect(self, address)

    def lookup(host, *arguments, **options):
        check(host)
        return real_lookup(host, *arguments, **options)

    monkeypatch.setattr(socket.socket, "connect", connect)
    monkeypatch.setattr(socket, "getaddrinfo", lookup)


@pytest.fixture(scope="session")
def samples():
    if SAMPLES is None:
        pytest.skip("COACHLINE_SAMPLES does not name a folder of real files")
    return SAMPLES


@pytest.fixture
def chat(tmp_path):
    """An athlete with no profile yet, on the morning of Monday 4 January 2027."""
    return Chat(tmp_path / "data")


@pytest.fixture
def lived(tmp_path):
    """The owner of a copy of the kept data folder."""
    shutil.copytree(FIXTURES / "format_1", tmp_path / "data")
    return Chat(tmp_path / "data", NOW)
