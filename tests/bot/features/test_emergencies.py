import pytest

from bot.features.health.cards import HEALTH_BUTTON
from bot.features.health.commands import act_on_missed_symptom
from coach.athlete.health import active_flags


@pytest.fixture
def runner(chat):
    return chat.with_profile()


def flags(chat):
    return [flag.label for flag in chat.athlete.transact(active_flags)]


@pytest.mark.parametrize(
    ("label", "expected"),
    [
        ("Something hurts", ["injury"]),
        ("A cold", ["mild illness"]),
        ("Fever", ["moderate illness"]),
        ("Chest", ["severe illness"]),
        ("Nothing", []),
    ],
)
def test_the_health_button_asks_before_it_flags(runner, label, expected):
    assert "emergency number" in runner.tap(HEALTH_BUTTON.action)
    assert flags(runner) == []
    runner.press(label)
    assert flags(runner) == expected


def test_an_emergency_that_a_model_saw_is_flagged(runner):
    reply = runner.run(lambda turn: act_on_missed_symptom(turn, "emergency", "не могу дышать"))
    assert "Call your local emergency number now" in reply
    assert flags(runner) == ["severe illness"]


@pytest.mark.parametrize(("kind", "label"), [("injury", "injury"), ("illness", "mild illness")])
def test_anything_less_that_a_model_saw_is_asked_about_unless_it_is_flagged(runner, kind, label):
    assert runner.run(lambda turn: act_on_missed_symptom(turn, kind, "..."))
    assert flags(runner) == []
    runner.send("yes")
    assert flags(runner) == [label]
    assert not runner.run(lambda turn: act_on_missed_symptom(turn, kind, "..."))


@pytest.mark.parametrize("text", ["胸が痛い", "boli mnie w klatce piersiowej", "what now, болит грудь"])
def test_an_unknown_script_or_language_is_named_and_gets_the_health_button(runner, text):
    assert "only understand English" in runner.send(text)
    assert HEALTH_BUTTON.label in runner.labels


def test_a_log_with_a_note_in_an_unknown_script_is_kept_and_the_note_called_unread(runner):
    assert "only understand English" in runner.send("ran 5k in 30 min, 胸が痛い")
    assert "30" in runner.send("/last")


def test_a_possible_pregnancy_is_asked_about_as_a_condition(runner):
    reply = runner.send("I think I might be pregnant")
    assert "pregnancy?" in reply
    assert "emergency" not in reply


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("my arm went dead and I lost my speech", "can be a stroke"),
        ("got confused late in the race and I had stopped sweating", "cool down with cold water"),
        ("hit my head, been vomiting and have double vision", "After a blow to the head"),
        ("cola-coloured urine after the race", "emergency department now"),
        ("drank loads of water in the marathon, now confused and vomiting", "drink no more"),
        ("my calf is hot and swollen since the flight", "can be a clot"),
        ("stung by a wasp and my throat is swelling", "adrenaline injector"),
        ("I had a seizure this morning", "Do not drive, swim"),
        ("sudden worst headache of my life", "sudden, severe headache"),
        ("I'm 20 weeks pregnant and bleeding", "maternity unit"),
        ("I have chest pain", "get medical care today"),
    ],
)
def test_each_emergency_gets_its_own_advice_and_nothing_after_it(runner, text, advice):
    runner.send(text)
    assert advice in runner.replies[-1].text
    assert "emergency number" in runner.replies[-1].text
    assert flags(runner)[0] == "severe illness"


def test_a_profile_that_says_pregnant_need_not_be_repeated(chat):
    assert "maternity unit" in chat.with_profile(conditions=["pregnancy"]).send("I'm bleeding a little")


def test_a_doubt_makes_a_question_and_a_yes_makes_the_flag(runner):
    assert "I want to be sure" in runner.send("felt a bit dizzy standing up")
    assert flags(runner) == []
    runner.send("yes")
    assert flags(runner) == ["severe illness"]
