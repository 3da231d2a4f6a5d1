"""/sick, /injured and /recovered, and the buttons on health notices."""

import re
from collections.abc import Sequence

from bot.session.handlers import action, command
from bot.session.health_replies import announce, ask_about_recovery
from bot.session.state import NotAnAnswerError, Question
from bot.session.turn import Turn
from bot.session.unused_words import say_unused
from bot.views import health as views
from bot.views.reply import paragraphs
from coach.athlete.context import Context
from coach.language.symptoms.body import place_named
from coach.language.symptoms.cues import read_cues
from coach.ops import health
from coach.ops.health import Symptoms, WhichFlags
from coach.ops.registry import operation
from coach.records.base import CoachError
from coach.records.health import Flag
from coach.sources.unused_words import without_effect
from coach.store.documents import HEALTH
from coach.store.errors import BrokenFileError
from coach.training.flags import flags_meant

SEVERITIES = ("mild", "moderate", "severe")


@operation("write")
def report_illness(context: Context, arguments: Symptoms) -> Flag:
    """Tell me you are ill, and I'll hold your training"""
    return health.raise_flag(context, arguments)


@operation("write")
def report_injury(context: Context, arguments: Symptoms) -> Flag:
    """Tell me something hurts, and I'll ease off"""
    return health.raise_flag(context, arguments)


@command("sick", report_illness, example="/sick fever since last night")
def sick(turn: Turn, words: str) -> None:
    flags = _flags_in(turn, words)
    if not any(flag.kind == "illness" for flag in flags):
        severity = words.lower() if words.lower() in SEVERITIES else "mild"
        say_unused(
            turn,
            "" if flags else words,
            "The flag counts from now.",
            shown=f"{severity} feel ill sick unwell",
        )
        flags.append(
            report_illness(turn.context, Symptoms.model_validate({"kind": "illness", "severity": severity}))
        )
    announce(turn, flags)
    if all(flag.severity in (None, "mild") for flag in flags):
        turn.say(views.worse_than_a_cold())


@command("injured", report_injury, example="/injured left knee")
def injured(turn: Turn, words: str) -> None:
    # "/injured chest" must be read as chest pain.
    flags = _flags_in(turn, words) or _flags_in(turn, f"{words} hurts")
    if not flags:
        flags = [report_injury(turn.context, Symptoms(kind="injury", body_part=words[:60]))]
    announce(turn, flags)
    if re.search(r"(?i)\b(?:head|concuss\w+)\b", words):
        turn.say(views.HEAD_INJURY)
    if flags[0].kind == "injury" and not flags[0].body_part and not words:
        turn.ask(views.where_it_hurts(turn.context.profile_or_default), Question(on_text="hurts_at"))


@action("hurts_at")
def hurts_at(turn: Turn, words: str) -> None:
    if place_named(words) or read_cues(f"{words} hurts").flags:
        injured(turn, words)
    else:
        raise NotAnAnswerError


@action("flag")
def flag(turn: Turn, words: str) -> None:
    kind, _, detail = words.partition(" ")
    if kind == "illness":
        sick(turn, detail)
    else:
        injured(turn, detail)


@action("no_flag")
def no_flag(turn: Turn, words: str) -> None:
    turn.say("Good, nothing changes. Tell me if it gets worse.")


@action("misread")
def misread(turn: Turn, words: str) -> None:
    withdrawn = health.withdraw_flags(turn.context, WhichFlags(flag_ids=_ids_shown(turn, words))).flags
    turn.say(views.withdrawn_notice(withdrawn, health.restriction_on(turn.context, turn.context.today)))


@command("recovered", health.clear_flags)
def recovered(turn: Turn, words: str) -> None:
    if words and read_cues(words).flags:
        raise CoachError(
            "That still sounds like a symptom, so I cleared nothing. Send /recovered alone when it has gone."
        )
    active = health.active_flags(turn.context)
    meant = flags_meant(active, words)
    if active and not meant:
        raise CoachError(
            f"That is not what I have flagged ({active[0].label}). Send /recovered alone to clear it."
        )
    known = [flag.id for flag in meant if not turn.came_after_the_message(flag.raised_at)]
    if meant and not known:
        raise CoachError("You reported symptoms after you sent that, so I cleared nothing.")
    unused = without_effect(words, lambda said: flags_meant(active, said))
    heard = " ".join(["all better fine good well gone feel", *(flag.label for flag in meant)])
    say_unused(turn, unused, shown=heard)
    _clear(turn, known)


@action("recovered")
def confirm_recovery(turn: Turn, words: str) -> None:
    active = health.active_flags(turn.context)
    if not words and active:
        # A button with no ids may be older than these symptoms.
        ask_about_recovery(turn, active)
    else:
        _clear(turn, _ids_shown(turn, words))


@action("still_unwell")
def still_unwell(turn: Turn, words: str) -> None:
    turn.say("Keep resting, and see a doctor if it is not improving. Send /recovered when you are well.")


@action("keep")
def keep(turn: Turn, words: str) -> None:
    turn.say("Fine, it stays.")


def _flags_in(turn: Turn, words: str) -> list[Flag]:
    """These commands are not screened, so a broken file must not cost the athlete the warning."""
    try:
        health.active_flags(turn.context)
    except BrokenFileError as error:
        raise CoachError(paragraphs(str(error), views.NOT_NOTED)) from None
    return [
        health.add_flag(turn.context, complaint, "command", words) for complaint in read_cues(words).flags
    ]


def _ids_shown(turn: Turn, words: str) -> tuple[str, ...]:
    """After a hard reset or a restore, a new flag may have the id of an old one."""
    ids = tuple(words.split())
    for flag in turn.context.files.read_or_new(HEALTH).flags:
        if flag.id in ids[:1] and not turn.was_shown_with(flag.raised_at.timestamp()):
            raise CoachError("That button was for an earlier report, so nothing was changed. See /today")
    return ids


def _clear(turn: Turn, flag_ids: Sequence[str]) -> None:
    cleared = health.clear_flags(turn.context, WhichFlags(flag_ids=tuple(flag_ids))).flags
    turn.say(views.cleared_notice(cleared, health.restriction_on(turn.context, turn.context.today)))
