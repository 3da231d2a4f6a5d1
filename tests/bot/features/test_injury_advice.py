import pytest

CLIMBER = {"other_sports": [{"sport": "climbing", "days": ["monday"]}]}
CYCLIST = {"primary_sport": "cycling", "goal": {"type": "ftp"}, "ftp": 220, "current_weekly_run_km": None}


@pytest.mark.parametrize(
    ("part", "advice"),
    [
        ("finger", "cannot grip"),
        ("wrist", "cannot grip"),
        ("shoulder", "lift or straighten the arm"),
        ("neck", "goes numb or weak"),
        ("knee", "put weight on it"),
    ],
)
def test_the_advice_and_the_warning_fit_the_body_part(chat, part, advice):
    notice = chat.with_profile().send(f"my {part} hurts")
    warning = chat.tap("override")
    assert advice in notice
    assert "Rest today, then easy only" in notice
    assert ("weight on it" in notice) == ("limp" in warning) == (part == "knee")
    assert ("Train anyway" in notice) == (part in ("finger", "wrist", "shoulder"))


def test_a_climber_with_a_hurt_finger_keeps_off_the_wall_and_may_choose_to_run(chat):
    chat.with_profile(**CLIMBER).send("/plan new")
    chat.wait(days=1)
    assert "skip any climbing" in chat.send("tweaked my ring finger")
    assert "Day off" in chat.press("Today")
    assert "skip any climbing" in chat.press("Train anyway")
    assert "Easy run" in chat.send("yes")


def test_a_cyclist_with_a_hurt_wrist_hears_of_brakes_and_not_of_running(chat):
    notice = chat.with_profile(**CYCLIST).send("sprained my wrist")
    assert "brake" in notice
    assert "Running" not in notice


def test_running_is_not_offered_while_something_else_forbids_it(chat):
    chat.with_profile().send("my knee hurts")
    assert "Train anyway" not in chat.send("my wrist hurts")


def test_a_climber_is_offered_fingers_when_asked_where_it_hurts(chat):
    chat.with_profile(**CLIMBER).send("/injured")
    assert "finger injury" in chat.press("Finger")
