"""The week's card and its review."""

import pytest

from coach.ops.plan import advised_plan


@pytest.fixture
def runner(chat):
    chat.with_profile(constraints={"rest_days": ["thursday", "saturday", "monday"]}).send("/plan new")
    return chat


def test_a_new_plan_in_midweek_keeps_the_days_that_were_missed(runner):
    runner.go_to("2027-01-06T08:00+01:00")
    missed = next(line for line in runner.send("/week").splitlines() if line.startswith("Tue"))
    assert "not done" in missed

    assert runner.cli("plan", "new").code == 0

    assert str(runner.call(advised_plan).starts) == "2027-01-06"
    assert missed in runner.send("/week")
