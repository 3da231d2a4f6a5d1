from bot.agent.messages import Call
from bot.chat import router
from bot.core.message import Message
from bot.features.account import invitations
from coach.store.transaction import Transaction
from tests.bot.agent.scenes import planned, talk
from tests.chat import ADDRESS, activity

PHRASE = "confirm hard reset"


def link_code(chat):
    return chat.send("/link").partition("/start ")[2].split()[0]


def works(chat, code):
    return bool(invitations.invitation_for(Transaction(chat.settings.folder.server), code, chat.clock.now()))


def test_a_hard_reset_erases_what_an_import_stores_while_it_runs(chat):
    chat.with_profile().send("/reset hard")
    arriving = [activity("2027-01-03T09:00:00+01:00")]

    def confirm_while_a_batch_lands(turn):
        router.respond(turn, Message(id="1", address=ADDRESS, text=PHRASE))
        if arriving:
            chat.add(arriving.pop())

    assert "erased" in chat.run(confirm_while_a_batch_lands)
    assert chat.cli("activities", "--json").json == []


def test_a_hard_reset_ends_the_codes_that_would_open_the_next_profile(chat):
    code = link_code(chat.with_profile())
    assert works(chat, code)
    chat.send("/reset hard")
    chat.send(PHRASE)
    assert not works(chat, code)


def test_only_an_athletes_latest_link_codes_are_kept(chat):
    codes = [link_code(chat) for _ in range(12)]
    assert [works(chat, code) for code in codes] == [False] * 2 + [True] * 10


def test_a_memory_forgotten_by_a_typed_command_reaches_no_later_prompt_or_log(tmp_path):
    chat = planned(tmp_path / "data")
    fact = Call("note_memory", {"type": "preference", "text": "Is going through a divorce"})
    talk(chat, "Mind you, there is the divorce", fact, "I see.")
    assert "Forgotten" in talk(chat, "/memory forget divorce", "Unused.")
    talk(chat, "Any advice?", "Be patient.")
    assert "divorce" not in repr(chat.requests)
    assert "divorce" not in chat.cli("prompts").out
