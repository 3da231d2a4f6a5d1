"""The coach's questions and offers: finding the next one, and taking its answer."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Literal

from coach.athlete.context import Context
from coach.athlete.history import history_of, training_history_of
from coach.athlete.intake.corrections import correct_activity
from coach.athlete.intake.placing import open_pairs
from coach.athlete.metric_files import write_metric_files
from coach.athlete.profile import save_profile
from coach.athlete.recordings import streams_of
from coach.athlete.schedule import current_plan
from coach.ops import operation
from coach.planning.adaptation.run_walk import still_walks
from coach.records.activity import Rpe
from coach.records.base import Record
from coach.records.questions import Asked, AskedQuestions, CoachQuestion, QuestionOutcome
from coach.records.zones import BodyFocus, Paces
from coach.store.documents import QUESTIONS, TRAINING_HISTORY
from coach.training.offers import ftp_offer, max_hr_offer, vdot_offer
from coach.training.performance import paces_for
from coach.training.questions import DUPLICATE_DAYS, doubts, may_ask, with_asked
from coach.training.thresholds import last_change
from coach.training.time_trials import trial_offer


class Answer(Record):
    """Whichever of the three fits the question; none of them declines it."""

    question_id: str
    accept: bool = False
    rpe: Rpe | None = None
    focus: BodyFocus | None = None


class Answered(Record):
    outcome: Literal["answered", "declined", "already_settled", "out_of_date"]
    question: CoachQuestion | None = None
    warnings: tuple[str, ...] = ()


def take_next_question(context: Context) -> CoachQuestion | None:
    """The most pressing question that is due, which is noted as asked."""
    if not context.has_profile:
        return None
    asked, today = context.files.read_or_new(QUESTIONS).asked, context.today
    question = next((one for one in _candidates(context, asked) if one and may_ask(one, asked, today)), None)
    if question:
        context.files.write(QUESTIONS, AskedQuestions(asked=with_asked(asked, question, today)))
    return question


def asked_question(context: Context, question_id: str) -> Asked | None:
    asked = context.files.read_or_new(QUESTIONS).asked
    return next((one for one in asked if one.question.id == question_id), None)


@operation("write")
def answer_question(context: Context, answer: Answer) -> Answered:
    """Answer or decline one of the coach's questions or offers"""
    asked = asked_question(context, answer.question_id)
    if asked is None:
        return Answered(outcome="out_of_date")
    question, warnings = asked.question, tuple[str, ...]()
    # A description may be put right by a second tap; an offer is taken at most once.
    if answer.focus and question.is_about_the_sport:
        _remember_focus(context, question.sport, answer.focus)
    elif answer.rpe and question.kind == "effort":
        correct_activity(context, question.activity_id, rpe=answer.rpe)
    elif asked.outcome == "answered":
        return Answered(outcome="already_settled", question=question)
    elif not answer.accept:
        _settle(context, asked, "declined")
        return Answered(outcome="declined", question=question)
    elif _still_stands(context, question):
        warnings = _accept_offer(context, question)
    else:
        return Answered(outcome="out_of_date", question=question)
    _settle(context, asked, "answered")
    write_metric_files(context)
    return Answered(outcome="answered", question=question, warnings=warnings)


def _candidates(context: Context, asked: tuple[Asked, ...]) -> Iterator[CoachQuestion | None]:
    """Facts about the sessions come first, since the offers rest on them."""
    yield from _duplicates(context)
    profile, history, past = context.profile, history_of(context), training_history_of(context)
    plan = current_plan(context)
    workouts = plan.workouts if plan else []
    runs = (one for one in workouts if one.sport == "running" and one.is_open and one.date >= history.today)
    yield from doubts(history, profile, past, {run.date for run in runs if run.is_key})
    yield max_hr_offer(history, asked)
    if profile.runs:
        trial = trial_offer(history, workouts, lambda run: streams_of(context, run.activity))
        offer = trial or vdot_offer(history, profile, asked, last_change(past, "vdot"))
        if offer and not still_walks(workouts, offer.activity_id, offer.date):
            yield offer
    tests = {
        one.date for one in workouts if one.is_test and one.sport == "cycling" and one.status == "completed"
    }
    yield ftp_offer(history, asked, tests)


def _duplicates(context: Context) -> Iterator[CoachQuestion]:
    for pair in open_pairs(context):
        day = pair.second.local_date(context.profile.zone)
        if context.today - day <= timedelta(days=DUPLICATE_DAYS):
            ids = {"activity_id": pair.first.id, "other_activity_id": pair.second.id}
            yield CoachQuestion.model_validate(
                {"kind": "duplicate", "sport": pair.first.sport, "date": day} | ids
            )


def _still_stands(context: Context, offer: CoachQuestion) -> bool:
    """Neither the threshold nor the evidence has changed since the offer was made."""
    history = history_of(context)
    evidence = history.get(offer.activity_id)
    current = getattr(history.thresholds_on(history.today), offer.kind)
    unchanged = offer.value is not None and current == offer.current
    return unchanged and evidence is not None and evidence.sport == offer.sport


def _accept_offer(context: Context, offer: CoachQuestion) -> tuple[str, ...]:
    profile = context.profile
    changes: dict[str, object] = {offer.kind: offer.value}
    if offer.race:
        changes = {"vdot": offer.value if offer.grade_adjusted else None, "recent_race": offer.race}
    estimated = [name for name in profile.estimated if name != offer.kind]
    if offer.kind == "vdot" and offer.race is None and offer.current is None:
        estimated.append("vdot")
    return save_profile(context, profile.replace(**changes, estimated=estimated))


def _remember_focus(context: Context, sport: str, focus: BodyFocus) -> None:
    past = training_history_of(context)
    context.files.write(TRAINING_HISTORY, past.replace(body_focus=past.body_focus | {sport: focus}))


def _settle(context: Context, settled: Asked, outcome: QuestionOutcome) -> None:
    others = (one for one in context.files.read_or_new(QUESTIONS).asked if one != settled)
    context.files.write(QUESTIONS, AskedQuestions(asked=(*others, settled.replace(outcome=outcome))))


def offered_paces(offer: CoachQuestion) -> Paces:
    """The training paces that an offer of a VDOT would give."""
    return paces_for(offer.value or 0)
