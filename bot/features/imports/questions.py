"""Asks what a list of sessions leaves open, and holds the list until it can be read again with the answer."""

import hashlib
from collections.abc import Mapping, Sequence

from pydantic import Field

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.message import Upload
from bot.core.reply import Button, Reply, rows
from bot.core.turn import NotAnAnswerError, Question, Turn
from bot.features.imports.uploads import IMPORT, ImportRequest
from coach.language.list_answers import read_answer
from coach.records.base import Record
from coach.records.imports import MOST_LISTS_KEPT, SPORT_NAMED, Asked, ListQuestion
from coach.records.text import digest_of
from coach.store.document import Document

KEY_LENGTH = 12
SKIP = "skip"


class HeldList(Record):
    upload: Upload
    question: ListQuestion
    answers: dict[str, str] = Field(default_factory=dict)


class HeldLists(Record):
    lists: dict[str, HeldList] = Field(default_factory=dict)


HELD_LISTS = Document("chat/held_lists.yaml", "held_lists", HeldLists)


class AnswerList(Action):
    wire = "list_answer {key} {topic} {text...}"
    key: str
    topic: str
    """A digest, so that an old button cannot answer the list's next question."""
    text: str = ""


def hold_lists(turn: Turn, questions: Sequence[Asked], answers: Mapping[str, str]) -> None:
    """Keep each list with its first question. Only a few can wait, and the athlete hears of the others."""
    files = turn.context.files
    held = dict(files.read_or_new(HELD_LISTS).lists)
    let_go = [asked.name for asked in questions if asked.content is None]
    for asked in reversed(questions):
        if asked.content is not None:
            key = hashlib.sha256(asked.content).hexdigest()[:KEY_LENGTH]
            upload = Upload(name=asked.name, path=f"chat/lists/{key}")
            files.write_bytes(upload.path, asked.content)
            question = ListQuestion(topic=asked.topic, text=asked.text, answers=asked.answers)
            held.pop(key, None)
            held[key] = HeldList(upload=upload, question=question, answers=dict(answers))
    for key in list(held)[:-MOST_LISTS_KEPT]:
        oldest = held.pop(key).upload
        files.delete(oldest.path)
        let_go.append(oldest.name)
    files.write(HELD_LISTS, HeldLists(lists=held))
    if let_go:
        turn.say(
            f"I can ask about {MOST_LISTS_KEPT} lists at a time. Send {let_go[0]} and the rest again later."
        )


def ask_about_a_list(turn: Turn) -> None:
    """Ask about the newest list that is held, if any."""
    for key, held in list(turn.context.files.read_or_new(HELD_LISTS).lists.items())[-1:]:
        question = held.question
        action = AnswerList(key=key, topic=digest_of(question.topic))
        answers = question.answers | (
            {} if question.topic.startswith(SPORT_NAMED) else {"Leave it out": SKIP}
        )
        buttons = rows(Button(label, action.replace(text=answer)) for label, answer in answers.items())
        turn.ask(Reply(f"{held.upload.name}: {question.text}", buttons), Question(on_text=action))


@handles(AnswerList)
def on_answer(turn: Turn, action: AnswerList) -> None:
    files = turn.context.files
    lists = dict(files.read_or_new(HELD_LISTS).lists)
    held = lists.pop(action.key, None)
    if held is None or digest_of(held.question.topic) != action.topic:
        turn.say("That question is already dealt with.")
        return
    answer = read_answer(held.question.topic, action.text)
    if answer is None and action.text.lower() not in (SKIP, "cancel", "leave it out"):
        raise NotAnAnswerError
    files.write(HELD_LISTS, HeldLists(lists=lists))
    if answer is None:
        files.delete(held.upload.path)
        turn.say(f"I took nothing more from {held.upload.name}.")
        ask_about_a_list(turn)
    else:
        answers = held.answers | {held.question.topic: answer}
        turn.start_job(IMPORT, ImportRequest(uploads=(held.upload,), answers=answers))
