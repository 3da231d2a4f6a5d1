import pytest

from coach.athlete.health import active_flags, restriction_on
from coach.athlete.memories import care_needed, remembered


@pytest.fixture
def runner(chat):
    return chat.with_profile()


def overridden(chat):
    return chat.athlete.transact(lambda context: restriction_on(context, context.today)).overridden


def memories(chat):
    return [memory.text for memory in chat.athlete.transact(remembered)]


def test_a_wish_to_train_anyway_gets_the_warning_and_needs_a_yes(runner):
    runner.send("got a cold")
    assert "Training while ill" in runner.send("can I run today anyway?")
    assert not overridden(runner)
    runner.send("yes")
    assert overridden(runner)


def test_a_wish_to_train_with_a_fever_is_refused(runner):
    runner.send("I have a fever")
    assert "cannot be overridden" in runner.send("let me train anyway")
    runner.send("yes")
    assert not overridden(runner)


@pytest.mark.parametrize("text", ["I wasn't going to run anyway", "I'll run tomorrow anyway"])
def test_other_talk_of_anyway_asks_nothing(runner, text):
    runner.send("got a cold")
    assert "Train as planned" not in runner.send(text)


def test_a_typed_correction_takes_a_flag_back_after_a_yes(runner):
    runner.send("my hip hurts")
    runner.send("that's not what I meant, I'm not injured")
    assert runner.athlete.transact(active_flags)
    runner.send("yes")
    assert (runner.athlete.transact(active_flags), memories(runner)) == ((), [])


def test_a_day_later_the_same_words_mean_recovery(runner):
    runner.send("I have a fever")
    runner.wait(days=1)
    assert "free of fever" in runner.send("I'm not sick")


def test_a_wish_to_forget_erases_the_memory_and_is_not_itself_remembered(runner):
    runner.send("I work night shifts")
    runner.send("forget that I work night shifts")
    assert memories(runner) == ["I work night shifts"]
    runner.send("yes")
    assert memories(runner) == []


def test_a_symptom_after_the_word_forget_is_still_flagged(runner):
    assert "medical care" in runner.send("forget the plan, I have chest pain")


def test_saying_more_of_the_same_cold_gets_a_short_notice(runner):
    assert "48 hours" in runner.send("i got a cold")
    assert "48 hours" not in runner.send("just a runny nose")
    assert "Still flagged from before" in runner.press("You misread me")


def test_a_sore_calf_does_not_erase_a_torn_one(runner):
    runner.send("I tore my calf last year")
    runner.send("calf is a bit sore")
    runner.wait(days=120)
    assert runner.athlete.transact(care_needed).hills == ("calf",)
    runner.send("pulled my calf")
    assert memories(runner) == ["Calf injury"]
