import pytest

from bot.sentences.commands import command_for


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("What should I do today?", "/today"),
        ("whats on tomorrow", "/tomorrow"),
        ("how am I doing", "/status"),
        ("what does my week look like?", "/week"),
        ("show me my plan", "/plan"),
        ("how was my run?", "/last"),
        ("what's my easy pace?", "/zones"),
        ("how fast could I run a marathon?", "/predict"),
        ("skip today", "/skip today"),
        ("Can you move my run to Friday please?", "/move to Friday"),
        ("I can't run tomorrow", "/move tomorrow"),
        ("I'm away 10-14 Feb", "/away 10-14 Feb"),
        ("ran 8k in 45 min", "/log ran 8k in 45 min"),
        ("ran 8k in 45 min, is that good?", "/log ran 8k in 45 min"),
        ("wot am i doing tmrw", "/tomorrow"),
        ("is today a rest day?", "/today"),
        ("push today's run to tomorrow", "/move today's run to tomorrow"),
        ("I have a cold, skip today", "/skip today"),
    ],
)
def test_a_plain_sentence_stands_for_its_command(text, line):
    assert command_for(text) == line


@pytest.mark.parametrize(
    "text",
    ["don't skip today", "should I skip today?", "can I skip today?", "skipping rope is fun", "move on"],
)
def test_talking_about_a_change_makes_none(text):
    assert command_for(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "I want to run 10k in 45 min",
        "did I run 8k in 45 min?",
        "I'll run 8k in 45 min tomorrow",
        "I didn't run 8k in 45 min",
        "I did not run 8k in 45 min",
        "my wife ran 8k in 45 min",
        "I ran a marathon in 3:30 last year",
        "I ran 40k in 4 hours this week",
        "run 8k in 45 min",
    ],
)
def test_an_intention_a_question_or_someone_elses_run_logs_nothing(chat, text):
    chat.with_profile().send(text)
    assert chat.cli("activities", "--json").json == []


def test_a_bare_result_is_logged_after_one_tap(chat):
    chat.with_profile().send("run 8k in 45 min")
    assert "Logged" in chat.press("Log it")


@pytest.mark.parametrize(
    "text", ["next week is busy", "what a great run today", "zone 2 felt hard", "I can't run on Mondays"]
)
def test_a_remark_is_no_request(text):
    assert command_for(text) is None


@pytest.mark.parametrize(
    "text",
    [
        "ran 8k in 45 min, my knee hurts",
        "knee hurts but I ran 8k in 45 min",
        "Knee hurts. Ran 8k in 45 min, should I rest?",
    ],
)
def test_a_run_and_an_injury_in_one_message_are_both_taken(chat, text):
    reply = chat.with_profile().send(text)
    assert reply.count("knee injury") == 1
    assert "Logged: Running" in reply


def test_anything_else_gets_the_nearest_commands_unless_already_answered(chat):
    chat.with_profile().send("slept badly")
    assert chat.labels[0] == "/checkin"
    assert "not sure" not in chat.send("I have a cold")
    assert chat.send("thanks coach!") == "You're welcome."


def test_asking_to_move_a_run_moves_it(chat):
    chat.with_profile().send("/plan new")
    chat.wait(days=1)
    assert chat.cli("today", "--json").json["workouts"]
    chat.send("move my run to Wednesday")
    assert chat.cli("today", "--json").json["workouts"] == []
