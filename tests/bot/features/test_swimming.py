"""A swimmer's profile, paces and cards."""

import pytest


def profile_of(chat):
    return chat.athlete.transact(lambda context: context.profile)


@pytest.mark.parametrize(
    ("words", "css"),
    [
        ("css 1:55", 115),
        ("css 1:55/100m", 115),
        ("css 1.55 per 100", 115),
        ("css 1:40/100 yd", 109.4),
        ("css 95", 95),
        ("css 400 in 6:40, 200 in 3:00", 110),
        ("css 200m 3:00 and 400m 6:40", 110),
        ("swim test 6:40 3:00", 110),
        ("css 400 yd in 6:40, 200 yd in 3 min", 120.3),
    ],
)
def test_css_is_given_as_a_pace_or_as_its_test(chat, words, css):
    chat.with_profile().send(f"/profile {words}")

    assert profile_of(chat).css == css


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("400 in 6:00, 200 in 3:20", "slower pace than your 400"),
        ("400 in 6:40", "both times"),
        ("0:20", "from 0:55 to 4:30"),
        ("5:00/km", "per 100"),
    ],
)
def test_a_css_that_cannot_be_right_is_refused_with_the_cause(chat, words, cause):
    assert cause in chat.with_profile().send(f"/profile css {words}")
    assert profile_of(chat).css is None


def test_the_pool_sets_the_unit_of_a_swimmers_pace(chat):
    chat.with_profile()

    assert "Pool: 25 yd" in chat.send("/profile pool 25 yards")
    assert "CSS: 1:40/100 yd" in chat.send("/profile css 1:40")
    chat.send("/profile pool 50")
    chat.send("/profile weekly swimming 2 x 40 min")
    chat.send("/profile swim days tue and fri")

    card = chat.send("/profile")
    for line in ("CSS: 1:49/100 m", "Pool: 50 m", "Weekly swimming: 1 h 20 min", "Swim days: Tue, Fri"):
        assert line in card


@pytest.mark.parametrize(
    ("css", "pool", "stored"),
    [('"1:55"', "25", (115, 25)), ("1:55", "25 yd", (115, 22.86)), ("1:40/100yd", "33", (109.4, 33.33))],
)
def test_a_profile_file_gives_the_swimming_fields(chat, tmp_path, css, pool, stored):
    file = tmp_path / "me.yaml"
    file.write_text(
        f"age: 30\ncss: {css}\npool_length_m: {pool}\ncurrent_weekly_swim_min: 1h10\n"
        "constraints: {swim_days: [Tue, friday]}\n"
    )

    assert chat.cli("profile", "load", file).code == 0

    profile = profile_of(chat)
    assert (profile.css, profile.pool_length_m) == stored
    assert (profile.current_weekly_swim_min, profile.constraints.swim_days) == (70, ("tuesday", "friday"))
