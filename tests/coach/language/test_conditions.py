import pytest

from coach.language.conditions import conditions_in, says_cleared

MEDICINE, HEART, PREGNANCY, FUEL = "heart_rate_medication", "heart_condition", "pregnancy", "low_energy"


def holding(text):
    return {name for name, meaning in conditions_in(text, 2027).items() if meaning == "holds"}


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("beta blockers since a heart attack", {MEDICINE, HEART}),
        ("Bisoprolol 2.5mg for blood pressure", {MEDICINE}),
        ("my doctor put me on carvedilol", {MEDICINE}),
        ("no injuries, betablockers", {MEDICINE}),
        ("had a stent fitted in 2015, fully recovered", {HEART}),
        ("I have AF", {HEART}),
        ("my dad had a stroke and I have a heart murmur", {HEART}),
        ("I'm 14 weeks pregnant, can I still run?", {PREGNANCY}),
        ("just found out im pregnant!!", {PREGNANCY}),
        ("woman, 18 weeks pregnant btw", {PREGNANCY}),
        ("I'm a mum of two and 12 weeks pregnant", {PREGNANCY}),
        ("I run with my dog, on atenolol", {MEDICINE}),
        ("we're pregnant! I'm 8 weeks", {PREGNANCY}),
        ("i dont get periods anymore", {FUEL}),
        ("second trimester", {PREGNANCY}),
        ("pregnant so no periods", {PREGNANCY}),
        ("haven't had a period in 5 months", {FUEL}),
        ("my periods have stopped", {FUEL}),
        ("tibial stress fracture in October 2026", {FUEL}),
        ("stress fracture, not fully healed", {FUEL}),
        ("recovering from anorexia", {FUEL}),
    ],
)
def test_a_condition_is_heard(text, named):
    assert holding(text) == named


@pytest.mark.parametrize(
    "text",
    [
        "my wife is pregnant",
        "my dad had a heart attack and takes beta blockers",
        "family history of heart disease",
        "heart disease runs in my family",
        "no diabetes, heart problems or asthma",
        "no heart problems",
        "not on beta blockers",
        "I came off metoprolol last year",
        "nearly had a heart attack when I saw the hill",
        "I think I'm having a heart attack",
        "trying to get pregnant",
        "back pain after pregnancy",
        "can you run while pregnant?",
        "stress fracture in 2019",
        "stress fracture last year, healed",
        "no periods since the menopause",
        "missed a period of training",
        "low energy today",
        "I'm a cardiac rehab nurse",
        "tired af lolol",
        "stuck with the 1:45 pacemaker",
        "heart rate problem with my strap",
    ],
)
def test_other_people_denials_the_past_and_idioms_are_no_condition(text):
    assert not holding(text)


@pytest.mark.parametrize(
    ("text", "cleared"),
    [
        ("my cardiologist cleared me for hard exercise", True),
        ("got the all clear from the midwife", True),
        ("not cleared yet", False),
        ("doctor hasn't cleared me", False),
        ("cleared for easy running only", False),
        ("do I need clearance?", False),
    ],
)
def test_a_clearance_with_a_reservation_is_none(text, cleared):
    assert says_cleared(text) is cleared
