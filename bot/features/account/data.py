"""/export and /reset: taking one's data out, and erasing it."""

from bot.agent.spend import SPEND_FOLDER
from bot.core import dispatch
from bot.core.actions import Action
from bot.core.dispatch import handles
from bot.core.jobs import RunningJob, job
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Attachment, Button, Reply, paragraphs, rows
from bot.core.shared_actions import MakeNewPlan
from bot.core.turn import Question, Turn
from bot.core.words import say_unused
from bot.features.account.links import other_chats, unlink
from bot.features.services.connect import signing_out_afterwards
from coach.ops.own_data import ExportLimits, Spared, export_data, reset

EXPORT = "export"
# A little under each platform's limit on one file.
PART_BYTES = {"telegram": 48_000_000, "discord": 10_000_000}
IN_TRANSIT = ("chat/inbox/", "chat/outbox/", "chat/uploads/", "chat/parked/", "chat/jobs/")
HARD_RESET_PHRASE = "confirm hard reset"
# Without these, a message that is delivered again would be handled again,
# and a reset would renew the day's allowance of tokens.
SPARED = Spared(prefixes=("chat/inbox/", "chat/handled.yaml", f"{SPEND_FOLDER}/"))


class EraseEverything(Action):
    wire = "erase_everything"


def on_export(turn: Turn, words: str) -> None:
    say_unused(turn, words, "/export takes no words.")
    turn.start_job(
        EXPORT, ExportLimits(leave_out=IN_TRANSIT, part_bytes=PART_BYTES.get(turn.address.channel))
    )


@job(EXPORT)
def send_export(running: RunningJob) -> None:
    limits = ExportLimits.model_validate_json(running.details)
    parts = running.athlete.transact(lambda context: export_data(context, limits)).parts

    def send(turn: Turn) -> None:
        text = "Here is all your data, as plain YAML with your original files. Keys and tokens are left out."
        for number, part in enumerate(parts, start=1):
            suffix = f"-part{number}" if len(parts) > 1 else ""
            attachment = Attachment(f"coachline-{turn.context.today}{suffix}.zip", part)
            turn.say(
                Reply(text if number == 1 else f"Part {number} of {len(parts)}.", attachments=(attachment,))
            )

    running.finish(send)


def on_reset(turn: Turn, words: str) -> None:
    if words.lower() == "soft":
        dispatch.run(turn, MakeNewPlan())
    elif words.lower() == "hard":
        warning = paragraphs(
            "This erases your profile, activities, plans, memories and connections for good. "
            "Send /export first if you want a copy.",
            "Your other chats are unlinked too. /link joins them again." if other_chats(turn) else None,
            f"To go ahead, type: {HARD_RESET_PHRASE}",
        )
        turn.ask(warning, Question(on_yes=EraseEverything(), phrase=HARD_RESET_PHRASE))
    else:
        say_unused(turn, words)
        text = paragraphs(
            "A soft reset archives your plan and makes a new one from your history.",
            "A hard reset erases everything I have about you.",
        )
        turn.say(
            Reply(text, rows([Button("Soft reset", "/reset soft"), Button("Hard reset", "/reset hard")]))
        )


@handles(EraseEverything, needs_phrase=True)
def on_erase(turn: Turn, action: EraseEverything) -> None:
    unlink(turn, other_chats(turn))
    with signing_out_afterwards(turn):
        reset(turn.context, SPARED)
    turn.say(Reply("Everything of yours is erased.", rows([Button("Start again", "/start")])))


feature(export_data, chat=ChatCommand("export", handler=on_export))


feature(reset, chat=ChatCommand("reset", example="/reset soft", handler=on_reset))
