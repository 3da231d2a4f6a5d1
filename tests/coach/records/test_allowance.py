import pytest

from coach.records.profile import Profile

PREGNANT = {"no_tests_or_races", "hold_volume", "effort_only", "no_weight_advice", "no_caffeine_advice"}


@pytest.mark.parametrize(
    ("condition", "limits", "once_cleared"),
    [
        ("heart_rate_medication", {"no_heart_rate"}, {"no_heart_rate"}),
        ("heart_condition", {"easy_only", "no_tests_or_races"}, set()),
        ("pregnancy", PREGNANT | {"easy_only"}, PREGNANT),
        ("low_energy", {"hold_volume", "no_weight_advice"}, {"hold_volume", "no_weight_advice"}),
    ],
)
def test_each_condition_sets_its_limits(condition, limits, once_cleared):
    profile = Profile(conditions=[condition])
    assert profile.allowance.model_dump(exclude_none=True) == dict.fromkeys(limits, condition)
    cleared = profile.replace(doctor_cleared=[condition])
    assert set(cleared.allowance.model_dump(exclude_none=True)) == once_cleared


def test_one_clearance_does_not_cover_another_condition():
    profile = Profile(conditions=["heart_condition", "pregnancy"], doctor_cleared=["pregnancy"])
    assert profile.allowance.easy_only == "heart_condition"
