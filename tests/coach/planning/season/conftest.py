import os

import pytest


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    """A season commits hundreds of times, and durability is tested with the store."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
