from bot.agent.messages import Call
from tests.bot.agent.scenes import talk
from tests.chat import activity


def edit(**arguments):
    return Call("edit_activity", {"logged_on": "2027-01-03"} | arguments)


def stored(chat):
    return chat.athlete.transact(lambda context: context.activities.all())


def test_the_receipt_shows_what_it_was_and_old_notes_stay(chat):
    chat.with_profile().add(activity("2027-01-03T09:00+01:00", distance_m=8000, notes="With Sam"))
    said = talk(chat, "gestern waren es 9 km, windig", edit(distance_km=9, notes="windig"), "Korrigiert.")
    assert "Corrected: Running on Sun 3 Jan · 9 km" in said
    assert "It was: Running on Sun 3 Jan · 8 km" in said
    assert [(each.distance_m, each.notes) for each in stored(chat)] == [(9000, "With Sam. windig")]


def test_one_of_several_on_a_day_is_never_guessed(chat):
    chat.with_profile().add(activity("2027-01-03T09:00+01:00", 45), activity("2027-01-03T17:00+01:00", 30))
    talk(chat, "gestern war es eine 7", edit(rpe=7), edit(rpe=7, number=3), edit(rpe=7, number=2), "Gut.")
    unsure, too_high, _ = chat.requests[-1].results
    assert unsure == too_high
    assert "1. running, 45 min; 2. running, 30 min" in unsure
    assert [each.rpe for each in stored(chat)] == [None, 7]


def test_an_impossible_figure_or_an_empty_day_changes_nothing(chat):
    chat.with_profile().add(activity("2027-01-03T09:00+01:00", distance_m=8000))
    talk(chat, "es waren 90 km", edit(distance_km=90), edit(logged_on="2027-01-02", rpe=5), "Nein.")
    assert all(text.startswith("Refused") for text in chat.requests[-1].results)
    assert stored(chat)[0].distance_m == 8000
