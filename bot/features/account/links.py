"""/invite and /link: admitting someone, linking and removing chats, and choosing where pushes go."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.message import Address
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Button, Reply, lines, paragraphs, rows
from bot.core.turn import Turn
from bot.features.account import invitations, people
from coach.athlete.context import Context
from coach.ops import NoArguments, operation
from coach.records.base import CoachError, Record
from coach.store.errors import BrokenFileError
from coach.store.transaction import Transaction, transact

_TERMS = f"It works once, within {invitations.CODE_LASTS.days} days."


class JoinCode(Record):
    code: str


class ChatAction(Action):
    channel: str
    chat_id: str

    @classmethod
    def of(cls, chat: Address) -> Self:
        return cls(channel=chat.channel, chat_id=chat.chat_id)

    @property
    def chat(self) -> Address:
        return Address(channel=self.channel, chat_id=self.chat_id)


class Unlink(ChatAction):
    wire = "unlink {channel} {chat_id}"


class PushTo(ChatAction):
    wire = "push_to {channel} {chat_id}"


class Linked(Action):
    """Stands in for the message whose code linked this chat."""

    wire = "linked"


# A turn that runs again after a conflict leaves a code behind that nobody saw, which is harmless.
@operation("write")
def invite(context: Context, arguments: NoArguments) -> JoinCode:
    """Admit someone with a join code"""
    return JoinCode(code=invitations.new_code(context.athlete.data, context.athlete.clock.now()))


@operation("write")
def link(context: Context, arguments: NoArguments) -> JoinCode:
    """Link another chat, list or remove your chats, and choose where pushes go"""
    return JoinCode(
        code=invitations.new_code(context.athlete.data, context.athlete.clock.now(), context.athlete.id)
    )


def invitation_card(join: JoinCode, context: Context) -> Reply:
    return Reply(
        paragraphs("Ask them to open a private chat with me and send:", f"/start {join.code}", _TERMS)
    )


def on_link(turn: Turn, words: str) -> None:
    if words:
        raise CoachError("Send /link on its own here. I then give you a code for your other chat app.")
    code = link(turn.context).code
    warning = f"{_TERMS} Keep it to yourself: it opens all your data."
    turn.say(paragraphs("In your other chat app, send me:", f"/start {code}", warning))
    if others := other_chats(turn):
        listed = lines("Your chats:", *(f"• {_name_of(turn, chat)}" for chat in _chats(turn)))
        turn.say(Reply(listed, rows(map(_remove_button, others), per_row=1)))
    if len(_chats(turn)) > 1:
        turn.say(_push_choice(turn))


@handles(Linked)
def on_linked(turn: Turn, action: Linked) -> None:
    turn.say("This chat is linked. Your plan and history are the same in all your chats.")
    turn.say(_push_choice(turn))
    notice = f"{_name(turn.address)} is now linked, and opens all your data. Remove it if it is not yours."
    reply = Reply(notice, rows([_remove_button(turn.address)]))
    turn.to_other_chats += [(chat, reply) for chat in other_chats(turn)]


@handles(Unlink)
def on_unlink(turn: Turn, action: Unlink) -> None:
    chosen = action.chat
    if chosen not in other_chats(turn):
        raise CoachError("That chat is not linked any more. /link lists your chats.")
    unlink(turn, [chosen])
    turn.say(f"{_name(chosen)} is removed, and your unused /link codes no longer work.")


def unlink(turn: Turn, chats: Sequence[Address]) -> None:
    """Remove these chats. Unused codes end too, since one of the chats may have asked for them."""
    athlete = turn.context.athlete

    def remove(files: Transaction) -> None:
        for chat in chats:
            people.untie(files, athlete.id, chat)
        # While that file is broken, none of its codes works.
        with suppress(BrokenFileError):
            invitations.withdraw_links(files, athlete.id)

    transact(athlete.data.server, remove)
    farewell = Reply("This chat is no longer linked. To link it again, it needs a new code from /link.")
    turn.to_other_chats += [(chat, farewell) for chat in chats]


def other_chats(turn: Turn) -> list[Address]:
    return [chat for chat in _chats(turn) if chat != turn.address]


@handles(PushTo)
def on_push_to(turn: Turn, action: PushTo) -> None:
    chosen = action.chat
    if chosen not in _chats(turn):
        raise CoachError("That chat is no longer linked. Send /link to join it again.")
    athlete = turn.context.athlete
    transact(athlete.data.server, lambda files: people.push_to(files, athlete.id, chosen))
    turn.say(f"Your pushes now go to {_name_of(turn, chosen)}.")


def _push_choice(turn: Turn) -> Reply:
    chats = _chats(turn)
    buttons = rows(Button(_name_of(turn, chat), PushTo.of(chat)) for chat in chats)
    return Reply(f"Your pushes go to {_name_of(turn, chats[0])}. Where would you like them?", buttons)


def _remove_button(chat: Address) -> Button:
    return Button(f"Remove {_name(chat)}", Unlink.of(chat))


def _name_of(turn: Turn, chat: Address) -> str:
    return f"{chat.channel.title()} (this chat)" if chat == turn.address else _name(chat)


def _name(chat: Address) -> str:
    """The end of its id tells two chats on one platform apart."""
    return f"{chat.channel.title()} chat …{chat.chat_id[-4:]}"


def _chats(turn: Turn) -> tuple[Address, ...]:
    return people.person_of(turn.context.athlete.data, turn.context.athlete.id).chats


feature(invite, invitation_card, chat=ChatCommand("invite", owner_only=True))


feature(link, chat=ChatCommand("link", handler=on_link))
