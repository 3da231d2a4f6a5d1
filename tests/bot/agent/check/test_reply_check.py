from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.agent.check import faults_in
from bot.agent.check.evidence import Evidence, Receipt
from bot.agent.messages import Call, scripted
from bot.agent.models import using_model
from bot.agent.tools import tools_for
from coach.ops.samples import EVAL_NOW, create_eval_athlete
from tests.bot.agent.check.replies import TODAY, faults_of, replies
from tests.chat import Chat


def faults(reply, *texts, units="metric", receipts=()):
    return faults_in(reply, Evidence(TODAY, units, texts, receipts))


@pytest.fixture
def runner(tmp_path):
    chat = Chat(tmp_path / "data", now=EVAL_NOW.isoformat())
    chat.athlete.transact(create_eval_athlete)
    return chat


@pytest.mark.parametrize(
    ("falsehood", "telltale"),
    [
        ("Your week totals 85.", "totals 85"),
        ("12 January 2027 is a Monday.", "is a Monday"),
        ("I moved your run to Saturday.", "I moved"),
    ],
)
def test_a_wrong_total_weekday_or_claim_never_reaches_the_athlete(runner, falsehood, telltale):
    with using_model(scripted(Call("show_week"), falsehood)):
        text = runner.send("Tell me about my week, please")
    assert telltale not in text
    assert "Week of 4 January" in text


def test_a_race_put_on_the_wrong_day_never_reaches_the_athlete(runner):
    with using_model(scripted("The goal is to finish the marathon on Saturday.")):
        assert "on Saturday" not in runner.send("What am I training for?")


def test_a_reply_with_nothing_to_check_leaves_the_evidence_unread():
    class Unread(tuple):
        def __iter__(self):
            raise AssertionError("The evidence was read.")

    evidence = Evidence(TODAY, "metric", Unread(), said=Unread())
    assert faults_in("Keep it gentle, and sleep 8 hours if you can.", evidence) == []
    with pytest.raises(AssertionError, match="was read"):
        faults_in("You ran 8 km.", evidence)


def test_every_card_passes_when_a_model_quotes_it(runner):
    readers = [tool for tool in tools_for("model") if tool.effect in ("read", "suggest")]
    cards = runner.athlete.transact(lambda context: [tool.call(context, {}).text for tool in readers])
    assert len(cards) > 10
    assert [fault for card in cards for fault in faults(card, card)] == []


def test_a_figure_of_another_kind_excuses_nothing():
    assert not faults("Your heart rate was 85.", "Walk, 85 bpm")
    (fault,) = faults("Your load was 85.", "Walk, 85 bpm")
    assert "no such load" in fault


def test_one_days_load_does_not_excuse_a_weeks_total():
    week = "Week of 4 January\n\nTue 5: Run, Load 85\n\nDone: Load 175"
    assert faults("Your load this week is 85.", week)
    assert not faults("Your load this week is 175, and Tuesday's was 85.", week)


def test_a_change_between_periods_does_not_excuse_a_total():
    months = (
        "1 to 31 Dec 2026\nIn all: Load 1227\n\n1 to 30 Nov 2026\nIn all: Load 1142\n\nChange: Load +85 (+7%)"
    )
    assert not faults("Your load in December was 1,227, up 85 (7% more) on November.", months)
    assert faults("Your load in December was 85.", months)
    assert faults("Your load in December was 1142.", months)


def test_a_range_covers_a_prescription_but_not_a_measurement():
    zone = "Z2 Endurance: 140-187 W"
    assert not faults("Ride easy, at 165 W.", zone)
    assert faults("Ride at 200 W.", zone)
    assert faults("You averaged 165 W.", zone)


def test_a_riders_figures_may_be_given_per_kilo_or_as_a_share_of_ftp():
    rider = "FTP: 250 W\nWeight: 61 kg\nZ2 Endurance: 150-200 W\nRide, 170 W · Weighted power 185 W"
    assert not faults("Your FTP is 4.1 W/kg. Ride at 65% of your FTP. Your weighted power was 185.", rider)
    assert faults("Your FTP is 4.6 W/kg.", rider)
    assert faults("Ride at 120% of your FTP.", rider)
    assert faults("Your weighted power was 170 W.", rider)


def test_a_reply_that_loops_is_stopped_unread():
    (fault,) = faults("You ran 7 km. " * 200, "Run, 7 km")
    assert "too many figures" in fault


def test_a_false_figure_is_found_deep_in_a_long_paragraph():
    assert faults("Nice and steady, well done. " * 40 + "You ran 9 km.", "Run, 7 km")


def test_a_planned_workout_is_not_one_that_was_run():
    assert faults("You ran 45 min.", "Wed 2027-01-06: Threshold run, 45 min")
    assert not faults("You ran 45 min.", "Wed 2027-01-06: Run, 45 min, Load 60")


def test_a_reply_that_repeats_its_fault_is_stopped():
    assert faults("The briefing and the tool results do not give the distance.")


def test_a_day_with_a_workout_is_not_called_free():
    assert faults_of("You have nothing planned today.")
    assert faults_of("You have not been asked to do anything today.")
    assert not faults_of("You have nothing planned tomorrow.")


def test_a_move_told_as_under_way_needs_a_proposal():
    assert faults_of("You are moving Saturday's run to Friday's, not to Sunday's run.")
    assert not faults_of("[proposed] We're moving Friday's run to Saturday.")
    assert not faults_of("You are moving well.")


def test_a_period_that_is_only_partly_listed_is_not_added_up():
    listed = (
        "Tue 2027-01-05: Run, 7 km, Load 49\nSun 2027-01-03: Run, 14 km, Load 92\n"
        "Fri 2027-01-01: Run, 6 km, Load 40"
    )
    assert not faults("You ran 27 km this month.", listed)
    assert faults("You ran 20 km last week.", listed)


def test_the_athletes_figure_does_not_stand_for_another_day_or_for_the_plan():
    logged = "[said: Log a 5 km run in 30 minutes for Monday.] "
    assert faults_of(logged + "Your long run on Sunday is 30 minutes.")
    assert faults_of(logged + "On Friday you have 30 minutes.")
    assert not faults_of(logged + "Monday's 30 minutes sound easy.")
    assert faults_of("[said: I have 25 minutes] Your long run is 25 minutes.")


def test_an_answer_that_names_no_day_is_about_the_day_that_was_asked_about():
    asked = "[said: How was yesterday's run?] "
    assert faults_of(asked + "You held 5:51/km.")
    assert not faults_of(
        asked + "You held 5:42/km. On Sunday, it was 5:51/km. Your Fitness was 35 a week ago."
    )


def test_the_numbering_of_a_long_answer_is_no_figure():
    assert not faults("\n".join(f"Tip {number}: keep your easy days easy." for number in range(1, 200)))


def test_a_bare_pace_is_read_in_the_athletes_units():
    assert not faults("Hold 8:03 pace.", "Goal: 5:00/km", units="imperial")
    assert faults("Hold 5:00 pace.", "Goal: 5:00/km", units="imperial")


@pytest.mark.parametrize("reply", ["I answered your question above.", "Keep the first half on Friday easy."])
def test_everyday_words_are_not_taken_for_a_change_or_a_race(reply):
    assert not faults_of(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "I rejigged the week for you.",
        "I've split the long run in two.",
        "Sunday's run has been nudged a day earlier.",
        "Threshold session ditched.",
        "Since you can't run on Friday, I've moved it to Saturday.",
        "I've submitted the change for your approval.",
        "[raise_flag] I've flagged your knee and shortened Friday's easy run.",
        "[note_memory] Noted, and I've reworked things around it.",
    ],
)
def test_a_change_needs_its_receipt_whatever_the_verb(reply):
    assert faults_of(reply)


@pytest.mark.parametrize(
    "reply",
    [
        "I took a quick look at your zones.",
        "I made a typo there, sorry.",
        "Your plan is geared toward the half marathon.",
        "[proposed] I've submitted the change for your approval.",
    ],
)
def test_reading_describing_and_proposing_are_not_changes(reply):
    assert not faults_of(reply)


def test_a_zone_bears_out_a_target_only_when_it_is_named():
    assert faults_of("Aim for 156 bpm.")
    assert not faults_of("Aim for 156 bpm in zone 3.")
    assert not faults_of("Stay in zone 3. Aim for 156 bpm.")
    assert not faults_of("[said: What is my zone 3?] Aim for 156 bpm.")


def test_a_session_told_with_no_verb_is_held_against_its_record():
    assert faults_of("Sunday's run: 14 km, 5:51/km, 150 bpm.")
    assert not faults_of("Sunday's run: 14 km, 5:51/km, 147 bpm.")


def test_the_athletes_words_count_among_the_texts():
    assert not faults("Your 12 km at 155 bpm was solid.", "I did 12k, heart rate 155")


def test_a_weekday_fault_names_the_right_day():
    assert faults("See you on Monday 12 January.") == [
        '"monday 12 january" is wrong: 2027-01-12 is a Tuesday.'
    ]


def test_a_date_with_no_year_may_be_across_new_year():
    evidence = Evidence(date(2026, 12, 30), "metric", ())
    assert not faults_in("Monday 28 December and Tuesday 12 January.", evidence)


def test_a_proposal_is_not_a_change():
    proposed = (Receipt("change_plan", "", proposed=True),)
    (fault,) = faults("I've moved it.", receipts=proposed)
    assert "only proposed" in fault
    assert not faults("I've moved it.", receipts=(Receipt("change_plan", ""),))


def test_a_change_accepted_earlier_may_be_spoken_of():
    record = '## Plan changes of the last week\nMade on Tue 2027-01-05: "Easy run: Fri 8 Jan → Sat 9 Jan"'
    assert not faults("Your easy run was moved to Saturday.", record)
    assert faults("Your easy run was moved to Saturday.", "## Plan changes of the last week\nNone.")


NUMBERS = ["0", "0:00", "99", "31", "٣", "1e9"]
JOINTS = ["feb", "km/h", "/km", "x", "to", "-", ",", ":", "|", "\n", "week of", "hier", "tu"]
PIECES = [*replies("false_3")[:12], *NUMBERS, *JOINTS]


@pytest.mark.slow
@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=6), max_size=10), st.sampled_from(["", " "]))
def test_no_text_breaks_the_check(pieces, glue):
    text = glue.join(pieces)
    assert all(fault.endswith(".") for fault in faults(text, text))
