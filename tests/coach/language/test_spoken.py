from datetime import date

import pytest

from bot.sentences.commands import command_for
from coach.language.log_text import read_account
from coach.language.spoken import in_figures

MILE = 1.609344


@pytest.mark.parametrize(
    ("said", "km", "minutes"),
    [
        ("ran eight k in forty-five minutes", 8, 45),
        ("Ran 8K in 45 minutes.", 8, 45),
        ("Ran eight kay in forty five minutes", 8, 45),
        ("Um, I ran, uh, 10 kilometers in 52 minutes.", 10, 52),
        ("So I just did ten kilometres in fifty two minutes", 10, 52),
        ("I ran five and a half miles in fifty minutes.", 5.5 * MILE, 50),
        ("I just ran 5 and a half miles in 48 minutes and 30 seconds.", 5.5 * MILE, 48.5),
        ("Ran 5 1/2 miles in fifty minutes, 30 seconds.", 5.5 * MILE, 50.5),
        ("Ran a mile and a half in fifteen minutes.", 1.5 * MILE, 15),
        ("I walked three and a quarter miles in one hour.", 3.25 * MILE, 60),
        ("I ran twenty-one point one kilometres in one hour fifty.", 21.1, 110),
        ("Ran five point oh two k in twenty-five oh six.", 5.02, 25.1),
        ("Ran a 5K in twenty-four thirty.", 5, 24.5),
        ("Ran a 5K in 24.15.", 5, 24.25),
        ("Ran a 10K in 49-30.", 10, 49.5),
        ("Ran 10K at five thirty pace.", 10, 55),
        ("Ran five miles at nine minutes a mile", 5 * MILE, 45),
        ("Ran three quarters of a mile in eight minutes", 0.75 * MILE, 8),
        ("Hey coach, I ran twelve and a half k in about an hour and five minutes.", 12.5, 65),
        ("Ran eight k in an hour and a quarter", 8, 75),
        ("I ran for an hour and ten minutes.", None, 70),
        ("Okay, so, just finished my run, 12K, 1 hour 5.", 12, 65),
        ("Rode a hundred and twenty k in four hours ten minutes", 120, 250),
        ("Swam fifteen hundred metres in three quarters of an hour.", 1.5, 45),
        ("Swam two thousand five hundred meters in one hour, 5 minutes", 2.5, 65),
    ],
)
def test_a_dictated_session_is_logged_with_nothing_left_over(said, km, minutes):
    account = read_account(command_for(said).removeprefix("/log "), date(2027, 1, 4), "metric")
    assert (account.distance_km, account.duration_min) == (pytest.approx(km), pytest.approx(minutes))
    assert (account.is_whole, account.rest) == (True, "")


@pytest.mark.parametrize("pulse", ["one fifty two", "of one hundred and fifty-two", "was 152"])
def test_a_dictated_heart_rate_and_effort(pulse):
    said = f"Ran 8K in 45 minutes. Average heart rate {pulse}. Effort six out of ten."
    account = read_account(said, date(2027, 1, 4), "metric")
    assert (account.avg_hr, account.rpe, account.rest) == (152, 6, "")


@pytest.mark.parametrize(
    "text",
    [
        "one of my best runs",
        "played five a side",
        "ran 5k in 30-35",
        "a 5k and a half marathon",
        "ran for an hour and 5 strides",
        "rode 2 hours, 30 km",
        "at one point two dogs",
    ],
)
def test_what_is_no_amount_stays_as_it_is(text):
    assert in_figures(text) == text
