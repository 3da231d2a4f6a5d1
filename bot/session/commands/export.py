"""/export."""

from bot.session.handlers import RunningJob, command, job
from bot.session.turn import Turn
from bot.views.reply import Attachment, Reply
from coach.ops.own_data import ExportLimits, export_data

EXPORT = "export"
# A little under each platform's limit on one file.
PART_BYTES = {"telegram": 48_000_000, "discord": 10_000_000}
IN_TRANSIT = ("chat/inbox/", "chat/outbox/", "chat/uploads/", "chat/parked/", "chat/jobs/")


@command("export", export_data, takes_words=False)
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
