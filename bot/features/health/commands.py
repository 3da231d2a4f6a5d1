"""/sick, /injured and /recovered, Train anyway, and the flags that a message raises."""

import re
from collections.abc import Sequence
from datetime import timedelta
from typing import Literal

from bot.core import dispatch
from bot.core.dispatch import handles
from bot.core.registry import ChatCommand, feature
from bot.core.reply import Reply, paragraphs
from bot.core.shared_actions import Keep
from bot.core.turn import NotAnAnswerError, Question, Turn
from bot.core.words import say_unused
from bot.features.health import cards
from bot.features.health.actions import (
    ConfirmTrainAnyway,
    FlagsAction,
    HoldBack,
    HurtOrUnwell,
    HurtsAt,
    Misread,
    NoFlag,
    RaiseFlag,
    Recovered,
    StillUnwell,
    TrainAnyway,
)
from bot.features.health.cards import ask_about_recovery, flag_notice, warn_before_override
from bot.features.health.emergency_advice import HEAD_INJURY
from coach.language.facts import flags_meant
from coach.language.symptoms.body import place_named
from coach.language.symptoms.cues import Reading, read_cues
from coach.language.symptoms.foreign import is_foreign
from coach.language.unused_words import without_effect
from coach.ops import health
from coach.ops.health import (
    OverrideDay,
    Reported,
    Symptoms,
    WhichFlags,
    cannot_override,
    current_flags,
    flag_complaint,
    flag_restriction,
    overridable_restriction,
    override_flags,
    report_illness,
    report_injury,
    todays_restriction,
)
from coach.records.base import CoachError
from coach.records.health import Complaint, Flag, FlagSource, covers, same_complaint
from coach.records.wording import sentence
from coach.store.documents import HEALTH
from coach.store.errors import BrokenFileError

# How long after its notice a flag is fresh in the athlete's mind.
STILL_FRESH = timedelta(hours=12)
SEVERITIES = ("mild", "moderate", "severe")


def act_on(turn: Turn, reading: Reading, words: str, *, may_ask: bool) -> None:
    if not (reading.flags or reading.doubts or reading.niggles or reading.recovered):
        return
    if reading.flags:
        _raise(turn, reading.flags, words)
    active = current_flags(turn.context).flags
    doubts, niggles = _not_covered(reading.doubts, active), _not_covered(reading.niggles, active)
    if doubts and (may_ask or doubts[0].severity == "severe"):
        _ask_whether_to_flag(turn, cards.doubt_question(doubts[0]), doubts[0])
    elif reading.flags or not may_ask:
        return
    elif reading.recovered and (meant := flags_meant(active, words)):
        ask_about_recovery(turn, meant)
    elif niggles:
        _ask_whether_to_flag(turn, cards.niggle_question(niggles[0]), niggles[0])
    elif reading.doubts:
        turn.say(sentence(flag_restriction(turn.context).reason) or "Take care today.")


def act_on_missed_symptom(turn: Turn, kind: Literal["injury", "illness", "emergency"], words: str) -> bool:
    """Act on a symptom that a model saw in the athlete's words. False if a flag already covers it."""
    active = current_flags(turn.context).flags
    if kind == "emergency":
        _raise(turn, [Complaint(kind="illness", severity="severe", emergency="other")], words, "model")
    elif any(flag.kind == kind for flag in active):
        return False
    else:
        doubt = Complaint(kind=kind, severity="mild" if kind == "illness" else None)
        _ask_whether_to_flag(turn, cards.doubt_question(doubt), doubt)
    return True


def say_if_foreign(turn: Turn, text: str) -> bool:
    """Words that cannot be read may be about health, so say that they were not read."""
    if foreign := is_foreign(text):
        turn.say(cards.english_only())
    return foreign


def _raise(turn: Turn, complaints: Sequence[Complaint], words: str, source: FlagSource = "message") -> None:
    context = turn.context
    recent = [one for one in current_flags(context).flags if context.now - one.raised_at <= STILL_FRESH]
    raised = [
        flag_complaint(context, Reported(complaint=complaint, source=source, words=words))
        for complaint in complaints
    ]
    # An earlier question must not take the athlete's "ok" to this notice as its answer.
    turn.drop_question()
    if all(_is_old_news(flag, recent) for flag in raised):
        turn.say(cards.repeat_notice(raised, flag_restriction(context)))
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
    turn.ask(question, Question(on_yes=RaiseFlag.of(complaint), on_no=NoFlag()))


def on_sick(turn: Turn, words: str) -> None:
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
        turn.say(cards.worse_than_a_cold())


def on_injured(turn: Turn, words: str) -> None:
    # "/injured chest" must be read as chest pain.
    flags = _flags_in(turn, words) or _flags_in(turn, f"{words} hurts")
    if not flags:
        flags = [report_injury(turn.context, Symptoms(kind="injury", body_part=words[:60]))]
    announce(turn, flags)
    if re.search(r"(?i)\bhead\b", words) and flags[0].severity != "severe":
        turn.say(HEAD_INJURY)
    if flags[0].kind == "injury" and not flags[0].body_part and not words:
        turn.ask(cards.where_it_hurts(turn.context.profile_or_default), Question(on_text=HurtsAt()))


@handles(HurtsAt)
def on_hurts_at(turn: Turn, action: HurtsAt) -> None:
    if place_named(action.place) or read_cues(f"{action.place} hurts").flags:
        on_injured(turn, action.place)
    else:
        raise NotAnAnswerError


@handles(RaiseFlag)
def on_raise_flag(turn: Turn, action: RaiseFlag) -> None:
    if action.kind == "illness":
        on_sick(turn, action.detail)
    else:
        on_injured(turn, action.detail)


@handles(HurtOrUnwell)
def on_hurt_or_unwell(turn: Turn, action: HurtOrUnwell) -> None:
    turn.say(cards.what_is_wrong())


@handles(NoFlag)
def on_no_flag(turn: Turn, action: NoFlag) -> None:
    turn.say("Good, nothing changes. Tell me if it gets worse.")


@handles(Misread)
def on_misread(turn: Turn, action: Misread) -> None:
    withdrawn = health.withdraw_flags(turn.context, WhichFlags(flag_ids=_ids_shown(turn, action))).flags
    turn.say(cards.withdrawn_notice(withdrawn, flag_restriction(turn.context)))


def on_recovered(turn: Turn, words: str) -> None:
    if words and read_cues(words).flags:
        raise CoachError(
            "That still sounds like a symptom, so I cleared nothing. Send /recovered alone when it has gone."
        )
    active = current_flags(turn.context).flags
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


@handles(Recovered)
def on_recovered_button(turn: Turn, action: Recovered) -> None:
    active = current_flags(turn.context).flags
    if not action.flag_ids and active:
        # A button with no ids may be older than these symptoms.
        ask_about_recovery(turn, active)
    else:
        _clear(turn, _ids_shown(turn, action))


@handles(StillUnwell)
def on_still_unwell(turn: Turn, action: StillUnwell) -> None:
    turn.say("Keep resting, and see a doctor if it is not improving. Send /recovered when you are well.")


@handles(Keep)
def on_keep(turn: Turn, action: Keep) -> None:
    turn.say("Fine, it stays.")


def _flags_in(turn: Turn, words: str) -> list[Flag]:
    """These commands are not screened, so a broken file must not cost the athlete the warning."""
    try:
        current_flags(turn.context)
    except BrokenFileError as error:
        raise CoachError(paragraphs(str(error), cards.NOT_NOTED)) from None
    return [
        flag_complaint(turn.context, Reported(complaint=complaint, source="command", words=words))
        for complaint in read_cues(words).flags
    ]


def _ids_shown(turn: Turn, action: FlagsAction) -> tuple[str, ...]:
    ids = action.flag_ids
    for flag in turn.context.files.read_or_new(HEALTH).flags:
        if flag.id in ids[:1] and not action.was_shown_with(flag.raised_at.timestamp()):
            raise CoachError("That button was for an earlier report, so nothing was changed. See /today")
    return ids


def _clear(turn: Turn, flag_ids: Sequence[str]) -> None:
    cleared = health.clear_flags(turn.context, WhichFlags(flag_ids=tuple(flag_ids))).flags
    turn.say(cards.cleared_notice(cleared, flag_restriction(turn.context)))


@handles(TrainAnyway)
def on_train_anyway(turn: Turn, action: TrainAnyway) -> None:
    warn_before_override(turn, overridable_restriction(turn.context, action.day or turn.context.today))


@handles(ConfirmTrainAnyway)
def on_confirm_train_anyway(turn: Turn, action: ConfirmTrainAnyway) -> None:
    restriction = overridable_restriction(turn.context, action.day or turn.context.today)
    if action != ConfirmTrainAnyway.of(restriction):
        warn_before_override(turn, restriction)
        return
    override_flags(turn.context, OverrideDay(day=restriction.day))
    turn.say("Your call, and I've logged it. It counts for today only.")
    if turn.context.has_profile:
        dispatch.run(turn, "/today")


@handles(HoldBack)
def on_hold_back(turn: Turn, action: HoldBack) -> None:
    turn.say("Good call. A day or two costs you no fitness.")


def offer_to_withdraw(turn: Turn) -> None:
    """Offer to remove the newest flag as a misreading, or ask about recovery if it is no longer fresh.

    A day later `I'm not sick` means recovered, which has a gentle return that a misreading has not.
    """
    newest = max(current_flags(turn.context).flags, key=lambda flag: flag.raised_at, default=None)
    if newest and turn.context.now - newest.raised_at <= STILL_FRESH:
        question = Question(on_yes=Misread.of([newest]), on_no=Keep(), plain_yes=True)
        turn.ask(cards.misread_question(newest), question)
    elif newest:
        ask_about_recovery(turn, current_flags(turn.context).flags)


def offer_to_override(turn: Turn) -> None:
    restriction = todays_restriction(turn.context)
    if restriction.may_override:
        warn_before_override(turn, restriction)
    elif restriction.level != "none":
        turn.say(cannot_override(restriction))


feature(
    report_illness,
    chat=ChatCommand("sick", "Health", 1, example="/sick fever since last night", handler=on_sick),
)


feature(
    report_injury, chat=ChatCommand("injured", "Health", 2, example="/injured left knee", handler=on_injured)
)


feature(health.clear_flags, chat=ChatCommand("recovered", "Health", 3, handler=on_recovered))


feature(health.raise_flag, lambda flag, context: cards.flag_notice([flag], current_flags(context).flags))


def announce(turn: Turn, flags: Sequence[Flag]) -> None:
    try:
        profile = turn.context.profile_or_default
    except BrokenFileError:
        profile = None  # The advice is then the same for every sport.
    turn.say(flag_notice(flags, current_flags(turn.context).flags, profile))
