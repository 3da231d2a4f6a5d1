"""What was left out of a recording, and the buttons that keep it."""

from bot.views.reply import Button, ButtonRows, lines, rows
from coach.records.activity import Doubt, DoubtKind
from coach.records.review import Review
from coach.records.units import count_text, duration_text

SENTENCES: dict[DoubtKind, str] = {
    "idle": "I left out {time} with no movement or effort, as if the watch was left running.",
    "carried": "I left out {time} that looks like a vehicle or a lift.",
    "lifts": "I left out {time} of lifts and queues, and counted the descents.",
    "too_long": "It was saved as {whole}, as if the watch was left running, so the time is my estimate.",
    "distance": "The GPS ran ahead of you for {time}, so I used your usual pace there.",
    "too_fast": "The distance is too far for that time, so I left it out and it sets no record.",
    "ride": "It was saved as a run, but is too fast for the effort, so it sets no running record.",
    "power_burst": "I left out {time} of very high power that nothing else in the recording shows.",
    "power_missing": "The power meter read zero for {time} while you were riding, so I left that out.",
    "power_too_high": "The power is too high to be your own, so I left it out and it sets no record.",
    "heart_rate": "The heart rate does not fit the effort{during}, so I left it out. Wrist sensors often "
    "slip, or follow the steps.",
    "altitude": "The altitude rose and fell with no effect on your pace or effort, so I levelled it.",
    "damaged": "The file is damaged: its checksum is wrong. I read what I could, and it sets no record.",
}
QUESTIONS: dict[DoubtKind, str] = {"too_long": "How long was it?", "ride": "Was this a ride?"}


def doubt_lines(review: Review) -> str:
    return lines(*(_sentence(doubt, review) for doubt in review.left_out))


def doubt_buttons(review: Review) -> ButtonRows:
    """None once the athlete has agreed, so that the card stops asking."""
    activity, kinds = review.activity, {doubt.kind for doubt in review.left_out}
    if not kinds or activity.verdict:
        return ()
    keep, agree = f"doubt {activity.id} as_recorded", f"doubt {activity.id} plausible"
    if "ride" in kinds:
        return rows([Button("It was a ride", f"doubt {activity.id} ride"), Button("It was a run", keep)])
    edit = [Button("Give the time", f"log_edit {activity.id}")] if "too_long" in kinds else []
    return rows([*edit, Button("Keep it as recorded", keep), Button("That's right", agree)])


def asks_about_doubt(review: Review) -> bool:
    """Whether the card ends in a question, which no other should follow."""
    return not review.activity.verdict and any(doubt.kind in QUESTIONS for doubt in review.left_out)


def doubted_count_text(count: int) -> str | None:
    if not count:
        return None
    has = "has parts" if count == 1 else "have parts"
    return f"{count_text(count, 'recording')} {has} that cannot be right, which I left out. See /doubts."


def _sentence(doubt: Doubt, review: Review) -> str:
    time = f"{doubt.seconds} s" if doubt.seconds < 90 else duration_text(doubt.seconds / 60)
    whole = duration_text((doubt.seconds + review.activity.duration_s) / 60)
    sentence = SENTENCES[doubt.kind].format(
        time=time, whole=whole, during=f" for {time}" if doubt.seconds else ""
    )
    asks = doubt.kind in QUESTIONS and not review.activity.verdict
    return f"{sentence} {QUESTIONS[doubt.kind]}" if asks else sentence
