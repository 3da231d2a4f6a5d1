"""Where ids repeat, files break, or a push comes between a question and its answer."""

from tests.fakes.platform import until


async def test_a_new_bot_whose_message_ids_start_again_loses_no_message(owner, teach):
    owner.sends(text="/count old", message_id=7)
    await owner.sees("count 1 old")
    owner.sends(text="/count new", message_id=7, date=2)
    await owner.sees("count 2 new")


async def test_a_symptom_is_screened_though_a_linked_chat_used_the_same_message_id(club, telegram, owner):
    other = club.admit(telegram.user(2))
    owner.sends(text="my left knee hurts badly", message_id=7)
    await owner.sees("knee")
    other.sends(text="I have a fever", message_id=7)
    await other.sees()
    flags = club.athlete().cli("status", "--json").json["flags"]
    assert {flag["kind"] for flag in flags} == {"injury", "illness"}


async def test_an_ok_to_the_morning_card_does_not_answer_last_nights_question(club, owner):
    club.go_to("2027-01-04T22:00:00+01:00")
    await owner.asks("/log run 30 min rpe 3")
    await club.settled()
    await owner.asks("/log delete", "Delete")
    club.go_to("2027-01-05T07:00:01+01:00")
    await owner.sees("Tuesday 5 January")
    await owner.asks("ok")
    assert len(club.athlete().cli("activities", "--json").json) == 1


async def test_a_plain_looking_key_that_was_asked_for_is_removed_from_the_chat(telegram, owner, teach):
    await owner.asks("/connect intervals")

    def connect(turn, words):
        turn.say("taken")

    teach(connect)
    update = await owner.types("abcdefghijklmnopqrstuvwx")
    await until(lambda: telegram.deleted == [update["message"]["message_id"]])


async def test_the_owner_hears_once_that_the_record_of_handled_messages_is_broken(club, owner, teach):
    await owner.asks("/count", "count 1")
    (file,) = club.files("chat/handled.yaml")
    file.write_text("keys: [")
    await owner.asks("/count", "count 2")
    await owner.asks("/count", "count 3")
    await club.settled()
    assert sum("handled.yaml" in text for text in owner.texts) == 1
    assert file.read_text() == "keys: ["
