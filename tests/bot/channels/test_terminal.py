import io
import subprocess
import sys

import pytest

from bot.core.reply import Button, Reply, rows
from bot.core.turn import Question
from bot.delivery.outbox import notify
from tests.chat import coachline


@pytest.fixture
def pipe(chat, monkeypatch):
    def run(*lines, flags=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
        outcome = chat.cli("chat", *flags)
        assert (outcome.code, outcome.err) == (0, "")
        return outcome.out

    return run


def test_a_bare_number_presses_only_one_of_the_latest_buttons(chat, pipe, teach):
    def pick(turn, words):
        turn.say(Reply("Which?", rows([Button("A", "/count a")])))
        turn.ask(Reply("Or?", rows([Button("B", "/count b")])), Question(on_text="/count typed"))

    def how_many(turn, words):
        turn.ask("How many?", Question(on_text="/count typed"))

    teach(pick)
    teach(how_many)
    chat.with_profile()
    out = pipe("/pick", "2", "/pick", "3", "/pick", "/how_many", "1")
    assert "[1] A\n\nOr?\n[2] B" in out
    assert [line for line in out.splitlines() if "count" in line] == [
        "count 1 b",
        "count 2 typed 3",
        "count 3 typed 1",
    ]


def test_an_open_question_and_its_buttons_come_back_in_the_next_chat(chat, pipe, teach):
    def offer(turn, words):
        turn.ask(Reply("Swap them?", rows([Button("Accept", "/count yes")])), Question(on_yes="/count yes"))

    teach(offer)
    chat.with_profile()
    pipe("/offer")
    assert "Swap them?\n[1] Accept\n\ncount 1 yes" in pipe("1")
    assert "Swap them?" not in pipe()


def test_a_job_ends_before_the_next_line_and_quit_ends_the_chat(chat, pipe, teach):
    def report_job(job):
        job.progress("half way")
        job.finish(lambda turn: turn.say("report ready"))

    teach(report_job)
    chat.with_profile()
    assert pipe("/report_job", "/count", "/quit", "/count").endswith("report ready\n\ncount 1\n\n")


def test_a_path_is_taken_as_typed_quoted_or_escaped(chat, pipe, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "bot.features.imports.uploads.receive", lambda turn, uploads: turn.say(f"got {uploads[0].path}")
    )
    path = tmp_path / "my run.fit"
    path.touch()
    chat.with_profile()
    out = pipe(str(path), f"'{path}'", str(path).replace(" ", "\\ "), "missing.fit")
    assert out.count(f"got {path}\n") == 3
    assert "There is no file at missing.fit" in out


def test_a_proposal_made_elsewhere_waits_for_the_next_chat_and_cannot_move_the_cursor(chat, pipe):
    chat.with_profile().athlete.transact(lambda context: notify(context, Reply("A \x1b[2Jproposal")))
    assert "A [2Jproposal" in pipe()
    assert "proposal" not in pipe()


def test_a_key_typed_in_the_terminal_is_hidden_too(chat, pipe, teach):
    chat.with_profile()
    assert "count 1 [secret:" in pipe("/count 4kq8x1z7m2w9r5t3y6u0p1a2s")


def test_run_without_a_token_is_the_terminal_chat_and_loads_no_chat_library(chat):
    chat.with_profile()
    command = [sys.executable, "-X", "importtime", "-m", "bot", "run"]
    ran = subprocess.run(command, input="/help\n", capture_output=True, text=True, check=True)
    assert "/injured" in ran.stdout
    imported = {line.rpartition("|")[2].strip() for line in ran.stderr.splitlines()}
    assert "bot.channels.terminal" in imported
    assert not imported & {"telegram", "discord", "apscheduler", "pandas"}


def test_onboarding_starts_by_itself_and_resumes_in_the_next_chat(pipe):
    assert "pick up" not in pipe("Ada")
    assert "pick up where we left off" in pipe()


def test_onboarding_can_be_skipped_or_forced_but_not_both(chat, pipe):
    assert "Part 1 of" not in pipe(flags=["--skip-onboarding"])
    assert chat.cli("profile", "show").code == 0
    assert "Part 1 of" in pipe(flags=["--force-onboarding"])
    assert chat.cli("chat", "--skip-onboarding", "--force-onboarding").code == 2


def test_a_friends_profile_file_gets_an_athlete_of_its_own(chat, tmp_path, monkeypatch):
    chat.with_profile()
    (tmp_path / "friend.yaml").write_text("name: Friend\nage: 50\n")
    monkeypatch.setattr(sys, "stdin", io.StringIO("/profile\n"))
    assert "Friend" in coachline("chat", "--profile", "friend.yaml").out
    assert {member["name"] for member in chat.cli("athletes", "list", "--json").json} == {"Runner", "Friend"}


def test_quit_needs_no_slash(chat, pipe):
    chat.with_profile()
    assert "What I can do" not in pipe("Quit", "/help")
    assert "What I can do" in pipe("/help")


@pytest.mark.parametrize("rating", [4, 5, 6, 9, 10])
def test_a_number_typed_at_how_did_it_feel_is_that_rating(chat, pipe, rating):
    chat.with_profile()
    assert f"Effort {rating}/10, as you rated it" in pipe("/log run 5k 30min", str(rating))
