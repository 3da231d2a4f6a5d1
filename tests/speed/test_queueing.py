import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.agent import queueing
from bot.agent.queueing import in_turn, standing_aside

PATIENCE_S = 20


@pytest.fixture
def no_hurry(monkeypatch):
    monkeypatch.setattr(queueing, "LONGEST_HOLD_S", 600)


def until_waiting(count):
    while len(queueing._queue._waiting) < count:
        time.sleep(0.001)


def test_turns_compute_one_at_a_time_in_the_order_they_came(no_hurry):
    steps = []

    @in_turn()
    def turn(number):
        steps.append(number)
        time.sleep(0.001)
        steps.append(number)

    with ThreadPoolExecutor(8) as threads, in_turn():
        for number in range(8):
            threads.submit(turn, number)
            until_waiting(number + 1)
        assert not steps
    assert steps == sorted([*range(8)] * 2)


def test_a_long_turn_holds_up_nobody():
    with ThreadPoolExecutor(1) as threads, in_turn():
        assert threads.submit(in_turn()(lambda: "done")).result(PATIENCE_S) == "done"


def test_others_compute_while_a_turn_waits_for_its_model(no_hurry):
    with ThreadPoolExecutor(1) as threads, in_turn(), in_turn(), standing_aside():
        assert threads.submit(in_turn()(lambda: "done")).result(PATIENCE_S) == "done"


def test_a_turn_that_fails_gives_up_its_place(no_hurry):
    with pytest.raises(ZeroDivisionError), in_turn():
        _ = 1 / 0
    other = threading.Thread(target=in_turn()(lambda: None), daemon=True)
    other.start()
    other.join(PATIENCE_S)
    assert not other.is_alive()
