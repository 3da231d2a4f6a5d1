"""/export and /reset."""

from contextlib import suppress

from bot.agent.spend import SPEND_FOLDER
from bot.session import dispatch, invitations
from bot.session.commands.disconnect import signing_out_afterwards
from bot.session.handlers import RunningJob, command, confirmed_action, job
from bot.session.state import Question
from bot.session.turn import Turn
from bot.views.reply import Attachment, Button, Reply, paragraphs, rows
from coach.ops.own_data import ExportLimits, Spared, export_data, reset
from coach.store.errors import BrokenFileError
from coach.store.transaction import transact

EXPORT = "export"
ERASE = "erase_everything"
# A little under each platform's limit on one file.
PART_BYTES = {"telegram": 48_000_000, "discord": 10_000_000}
IN_TRANSIT = ("chat/inbox/", "chat/outbox/", "chat/uploads/", "chat/parked/", "chat/jobs/")
HARD_RESET_PHRASE = "confirm hard reset"
# Without these, a message that is delivered again would be handled again,
# and a reset would renew the day's allowance of tokens.
SPARED = Spared(prefixes=("chat/inbox/", "chat/handled.yaml", f"{SPEND_FOLDER}/"))


@command("export", export_data)
def export(turn: Turn, words: str) -> None:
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


@command("reset", reset, example="/reset soft")
def choose_reset(turn: Turn, words: str) -> None:
    if words.lower() == "soft":
        dispatch.run(turn, "new_plan")
    elif words.lower() == "hard":
        warning = paragraphs(
            "This erases your profile, activities, plans, memories and connections for good. "
            "Send /export first if you want a copy.",
            f"To go ahead, type: {HARD_RESET_PHRASE}",
        )
        turn.ask(warning, Question(on_yes=ERASE, phrase=HARD_RESET_PHRASE))
    else:
        text = paragraphs(
            "A soft reset archives your plan and makes a new one from your history.",
            "A hard reset erases everything I have about you.",
        )
        turn.say(
            Reply(text, rows([Button("Soft reset", "/reset soft"), Button("Hard reset", "/reset hard")]))
        )


@confirmed_action(ERASE)
def erase_everything(turn: Turn, words: str) -> None:
    athlete = turn.context.athlete
    # While that file is broken, none of its codes works.
    with suppress(BrokenFileError):
        transact(athlete.data.server, lambda files: invitations.withdraw_links(files, athlete.id))
    with signing_out_afterwards(turn):
        reset(turn.context, SPARED)
    turn.say(Reply("Everything of yours is erased.", rows([Button("Start again", "/start")])))
