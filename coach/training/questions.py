"""Which recent sessions leave a doubt that changes the advice, and when a question may be put."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date

from coach.records.activity import Session
from coach.records.profile import Profile
from coach.records.questions import Asked, CoachQuestion, QuestionKind
from coach.records.zones import TrainingHistory
from coach.training.effort_words import read_words
from coach.training.history import History
from coach.training.sport_factors import GYM_SPORTS, SPORTS

EFFORT_DAYS, UNKNOWN_SPORT_DAYS, DUPLICATE_DAYS = 7, 14, 28
LEG_WORK_LINGERS_DAYS = 2
ASK_AGAIN_AFTER_DAYS, MOST_TIMES_ASKED = 3, 2
REMEMBERED_FOR_DAYS = 180


def doubts(
    history: History, profile: Profile, past: TrainingHistory, key_run_days: Collection[date]
) -> Iterator[CoachQuestion]:
    """The questions to ask about recent sessions, the most pressing first."""
    known = {*past.body_focus, *(sport for sport, own in profile.multipliers.items() if own.legs is not None)}
    for session in reversed(history.recent(LEG_WORK_LINGERS_DAYS + 1)):
        if session.sport not in known and _is_unclear_gym_work(session, key_run_days):
            yield _about("leg_work", session)
    for session in reversed(history.recent(EFFORT_DAYS)):
        if session.effort_in_doubt:
            yield _about("effort", session)
    for session in reversed(history.recent(UNKNOWN_SPORT_DAYS)):
        if session.sport not in known and session.sport not in SPORTS:
            yield _about("unknown_sport", session)


def may_ask(question: CoachQuestion, asked: Sequence[Asked], today: date) -> bool:
    """Whether a question may be asked today.

    A question that was passed over comes back once; one that was settled, never.
    """
    earlier = next((one for one in asked if one.question.id == question.id), None)
    if earlier is None:
        return True
    waited = (today - earlier.last_asked).days >= ASK_AGAIN_AFTER_DAYS
    return earlier.outcome == "open" and earlier.times < MOST_TIMES_ASKED and waited


def with_asked(asked: Sequence[Asked], question: CoachQuestion, today: date) -> tuple[Asked, ...]:
    times = sum(one.times for one in asked if one.question.id == question.id) + 1
    kept = (one for one in asked if one.question.id != question.id and _still_matters(one, today))
    return (*kept, Asked(question=question, last_asked=today, times=times))


def _still_matters(one: Asked, today: date) -> bool:
    return one.question.is_about_the_sport or (today - one.last_asked).days <= REMEMBERED_FOR_DAYS


def _is_unclear_gym_work(session: Session, key_run_days: Collection[date]) -> bool:
    activity = session.activity
    if activity.sport not in GYM_SPORTS or read_words(activity.name, activity.notes).focus:
        return False
    return any(0 <= (day - session.date).days <= LEG_WORK_LINGERS_DAYS for day in key_run_days)


def _about(kind: QuestionKind, session: Session) -> CoachQuestion:
    return CoachQuestion(kind=kind, activity_id=session.activity.id, sport=session.sport, date=session.date)
