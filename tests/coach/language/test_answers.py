from datetime import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.profile.prompts import choices_for, question_text
from coach.language.answers.answer import Answer
from coach.language.answers.reading import DONT_KNOW, read_message
from coach.language.answers.topics import TOPICS
from coach.records.profile import Profile
from coach.records.profile_text import value_text

NOW = datetime.fromisoformat("2027-01-04T08:00:00+01:00")
DUATHLETE = Profile(sports=("running", "cycling"), weight_kg=70, goal={"type": "10k"})


def read(asked, text, profile=None):
    return read_message(Answer(text, profile or Profile(), NOW), asked)


@pytest.mark.parametrize(
    ("asked", "text", "understood"),
    [
        ("name", "Hi, I'm Tom and I'm 45 years old", {"name": "Tom", "age": "45"}),
        ("name", "Ana, 34, 61 kg", {"name": "Ana", "age": "34", "weight": "61 kg"}),
        ("name", "Miles", {"name": "Miles"}),
        ("age", "250 ftp, 70,5 kg, 34", {"age": "34", "weight": "70.5 kg", "ftp": "250 W"}),
        ("weight", "I'm 70", {"weight": "70 kg"}),
        ("weight", "I'm 12 stone", {"weight": "76.2 kg"}),
        ("sports", "both", {"sports": "running, cycling"}),
        ("ftp", "260 for 20 minutes", {"ftp": "247 W (estimate)"}),
        ("ftp", "ramp 340", {"ftp": "255 W (estimate)"}),
        (
            "weekly_distance",
            "10k in 47:00 and 20 mpw",
            {"recent_race": "10k in 47:00", "weekly_distance": "32.2 km"},
        ),
        ("recent_race", "half 1h45", {"recent_race": "half marathon in 1:45:00"}),
        ("hours", "6-8", {"hours": "up to 7 h"}),
        ("hours", "5 hours a week, no fridays", {"hours": "up to 5 h", "days_off": "Fri"}),
        ("days_off", "any day but friday", {"days_off": "Fri"}),
        ("days_off", "only tue thu sat", {"days_off": "Mon, Wed, Fri, Sun"}),
        ("runs", "up to 4", {"runs": "at most 4"}),
        ("session_limits", "45/90", {"session_limits": "45 min on weekdays, 1 h 30 min at weekends"}),
        ("session_limits", "weekends 3h, else 45-60", {"session_limits": "1 h on weekdays, 3 h at weekends"}),
        ("session_limits", "1h, no limit on weekends", {"session_limits": "1 h on weekdays"}),
        ("goal", "lose 5kg", {"goal": "general fitness"}),
        ("goal", "get my FTP to 300", {"goal": "raise FTP"}),
        ("goal", "break 20 in the 5k", {"goal": "5k, in 20:00", "target_time": "20:00"}),
        ("timezone", "it's 11:05 pm", {"timezone": "America/Los_Angeles"}),
        ("timezone", "UTC+5:30", {"timezone": "Asia/Kolkata"}),
        ("timezone", "são paulo", {"timezone": "America/Sao_Paulo"}),
        ("timezone", "London, Ontario", {"timezone": "America/Toronto"}),
        (
            "other_sports",
            "gym tue 45min and yoga sun",
            {"other_sports": "strength Tue (45 min); yoga Sun (1 h)"},
        ),
        ("age", "I'm 28, 64kg", {"age": "28", "weight": "64 kg"}),
        ("units", "miles not km", {"units": "miles"}),
        ("name", "I'm 14 weeks pregnant", {"conditions": "pregnancy"}),
        ("weekly_distance", "5k 3 times a week", {"weekly_distance": "15 km"}),
        ("weekly_distance", "used to do 50k a week, now about 10", {"weekly_distance": "10 km"}),
        ("weekly_distance", "marathon", {"goal": "marathon"}),
        ("longest_run", "10k in 55 min", {"longest_run": "55 min"}),
        ("hours", "3 days, 1h each", {"hours": "up to 3 h"}),
        ("goal", "10k at 5:00/km", {"goal": "10k, in 50:00", "target_time": "50:00"}),
        ("goal", "a 10 miler", {"goal": "10-mile race", "event_distance": "16.1 km"}),
        ("goal", "30k", {"goal": "30k", "event_distance": "30 km"}),
        (None, "hours 6, days off Mon and Fri", {"hours": "up to 6 h", "days_off": "Mon, Fri"}),
    ],
)
def test_a_message_settles_exactly_the_topics_that_it_answers(asked, text, understood):
    reading = read(asked, text)
    assert {topic: value_text(topic, reading.profile) for topic in reading.settled} == understood
    assert not reading.problems


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("I can't train on Monday but Sunday is fine", "Mon"),
        ("Monday is out but I can train Sunday", "Mon"),
        ("Monday, and Thursday is club night", "Mon"),
        ("Fridays don't work, Saturday is good", "Fri"),
        ("Wed because I have football", "Wed"),
        ("Monday (work) and Friday", "Mon, Fri"),
        ("I work late on Wednesdays", "Wed"),
        ("Tuesday I work", "Tue"),
        ("mondays, sometimes fridays", "Mon, Fri"),
        ("I can train Tue, Thu and weekends", "Mon, Wed, Fri"),
        ("tue, thu and sat work for me", "Mon, Wed, Fri, Sun"),
        ("free on Tuesdays and Thursdays and at the weekend", "Mon, Wed, Fri"),
        ("all days are fine except Wed", "Wed"),
        ("no, monday", "Mon"),
        ("none, except Friday", "Fri"),
        ("none but Friday", "Fri"),
        ("none, but I can't do Fridays", "Fri"),
        ("none, no track on Tuesdays", None),
        ("none, although Wednesdays are tight", None),
        ("none, I prefer long runs on Saturday", None),
    ],
)
def test_only_the_days_said_to_be_out_become_days_off(text, days):
    reading = read("days_off", text, Profile(constraints={"rest_days": ["thursday"]}))
    assert (value_text("days_off", reading.profile) or None, reading.problems) == (days, ())


@pytest.mark.parametrize(
    ("asked", "text", "said"),
    [
        ("days_off", "no hard sessions on Mondays", "cannot train at all"),
        ("days_off", "no pool on Mondays", "cannot train at all"),
        ("days_off", "not mondays, weekends are best", "cannot train at all"),
        ("age", "150", "18 to 100"),
        ("age", "10k", "18 to 100"),
        ("age", "30 min", "18 to 100"),
        ("hours", "4, my 12 year old takes the rest", 'could not place "12"'),
        ("ftp", "240 last year, 220 now", 'could not place "220"'),
        ("weekly_distance", "5k tuesday and 10k sunday", 'could not place "10k"'),
        ("recent_race", "5k 22:10 and 10k 46:30", "one distance"),
        ("experience", "not a beginner", "Say beginner"),
        ("experience", "between beginner and intermediate", "Say beginner"),
        ("goal", "from 5k to 10k", 'could not place "10k"'),
        ("goal", "5k in 2:55:00", "slower than a walk"),
        ("goal", "great north run", "can't tell which"),
        ("goal", "aquabike on 4 July", "triathlon"),
        ("goal", "250 km stage race", "nearest is: 50k trail race"),
        ("goal", "200 miler", "nearest is: 170k trail race"),
        ("goal", "swim 5k", "not swimming"),
        ("weight", "30 lb", "88 to 441 lb"),
        ("ftp", "700", "50 to 600 W"),
        ("max_hr", "250", "100 to 220"),
        ("hours", "3 days", "1 to 40"),
        ("longest_run", "5", "5 min or 5 km"),
        ("recent_race", "10k in 12 minutes", "Check the distance"),
        ("goal", "marathon on 2020-01-01", "in the past"),
        ("goal_date", "03/04", "3 April or 4 March"),
        ("timezone", "Atlantis", "could not place"),
        ("push_time", "10k", "time of day"),
        ("zones", "power 200 150", "rising numbers"),
    ],
)
def test_an_answer_that_cannot_be_used_is_told_what_can(asked, text, said):
    reading = read(asked, text)
    assert said in str(reading.problems[0][1])
    assert reading.profile == Profile()


@pytest.mark.parametrize("topic", TOPICS)
def test_every_buttons_label_is_an_answer_and_a_number_means_its_own_button(topic):
    trail = {"goal": {"type": "trail", "distance_km": 50}} if topic == "event_climb" else {}
    athlete = DUATHLETE.replace(**trail)
    assert question_text(topic, athlete)
    for position, label in enumerate(choices_for(topic, athlete), 1):
        assert label == "Skip" or DONT_KNOW.fullmatch(label) or topic in read(topic, label, athlete).settled
        assert not label.isdigit() or int(label) == position


WORDS = """0 1 3 17 34 70,5 250 999999 -4 1:45 47:00 0:00 03/04 31 feb april 2027 k km m miles kg st h
min w % , ; and to - a week weeks in no not only mon weekends
I'm my ftp max hr goal half marathon ride climbing
hard remove power legs sub ramp none UTC+99 李 ² ٣ İ \x00 🏃"""


@settings(max_examples=600)
@given(st.sampled_from([None, *TOPICS]), st.lists(st.sampled_from(WORDS.split()), max_size=7), st.booleans())
def test_any_words_give_a_valid_profile_or_a_reason(asked, words, spaced):
    reading = read(asked, (" " if spaced else "").join(words), DUATHLETE)
    assert asked is None or reading.settled or reading.problems
    assert Profile.model_validate_json(reading.profile.model_dump_json()) == reading.profile
