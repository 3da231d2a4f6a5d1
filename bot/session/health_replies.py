"""Raises the flags that a message calls for, and asks what it leaves open."""

from collections.abc import Sequence
from datetime import timedelta

from bot.session.state import Question
from bot.session.turn import Turn
from bot.views import health as views
from bot.views.overrides import override_action, override_warning
from bot.views.reply import Reply
from coach.language.symptoms.cues import Reading
from coach.ops import health
from coach.records.health import Complaint, Flag, Restriction
from coach.store.errors import BrokenFileError
from coach.training.flags import covers, flags_meant, same_complaint

# How long after its notice a flag is fresh in the athlete's mind.
STILL_FRESH = timedelta(hours=12)


def act_on(turn: Turn, reading: Reading, words: str, *, may_ask: bool) -> None:
    if not (reading.flags or reading.doubts or reading.niggles or reading.recovered):
        return
    if reading.flags:
        _raise(turn, reading.flags, words)
    active = health.active_flags(turn.context)
    doubts, niggles = _not_covered(reading.doubts, active), _not_covered(reading.niggles, active)
    if doubts and (may_ask or doubts[0].severity == "severe"):
        _ask_whether_to_flag(turn, views.doubt_question(doubts[0]), doubts[0])
    elif reading.flags or not may_ask:
        return
    elif reading.recovered and (meant := flags_meant(active, words)):
        ask_about_recovery(turn, meant)
    elif niggles:
        _ask_whether_to_flag(turn, views.niggle_question(niggles[0]), niggles[0])
    elif reading.doubts:
        turn.say(health.restriction_on(turn.context, turn.context.today).reason or "Take care today.")


def announce(turn: Turn, flags: Sequence[Flag]) -> None:
    try:
        profile = turn.context.profile_or_default
    except BrokenFileError:
        profile = None  # The advice is then the same for every sport.
    turn.say(views.flag_notice(flags, health.active_flags(turn.context), profile))


def ask_about_recovery(turn: Turn, flags: Sequence[Flag], card: Reply | None = None) -> None:
    """`card` is one that already holds the question."""
    on_yes = views.recovered_button(flags).action if card else views.recovered_action(flags)
    question = Question(on_yes=on_yes, on_no="still_unwell", plain_yes=True)
    turn.ask(card or views.recovery_question(flags), question)


def warn_before_override(turn: Turn, restriction: Restriction) -> None:
    warning = override_warning(restriction, turn.context.profile_or_default)
    turn.ask(warning, Question(on_yes=override_action(restriction), on_no="hold_back"))


def _raise(turn: Turn, complaints: Sequence[Complaint], words: str) -> None:
    context = turn.context
    recent = [one for one in health.active_flags(context) if context.now - one.raised_at <= STILL_FRESH]
    raised = [health.add_flag(context, complaint, "message", words) for complaint in complaints]
    # An earlier question must not take the athlete's "ok" to this notice as its answer.
    turn.drop_question()
    if all(_is_old_news(flag, recent) for flag in raised):
        turn.say(views.repeat_notice(raised, health.restriction_on(context, context.today)))
    else:
        announce(turn, raised)


def _is_old_news(flag: Flag, known: Sequence[Flag]) -> bool:
    """The advice to get medical care bears repeating."""
    return flag.severity != "severe" and any(
        same_complaint(flag, one) and flag.body_part == one.body_part for one in known
    )


def _not_covered(complaints: Sequence[Complaint], active: Sequence[Flag]) -> list[Complaint]:
    return [complaint for complaint in complaints if not any(covers(flag, complaint) for flag in active)]


def _ask_whether_to_flag(turn: Turn, question: Reply, complaint: Complaint) -> None:
    turn.ask(question, Question(on_yes=views.flag_action(complaint), on_no="no_flag"))
