"""An offer of a new threshold, and what became of earlier ones."""

from collections.abc import Sequence

from coach.records.questions import Asked, CoachQuestion, OfferKind
from coach.records.session import Session


def offer_from(kind: OfferKind, session: Session, value: float, current: float | None) -> CoachQuestion:
    return CoachQuestion(
        kind=kind,
        activity_id=session.activity.id,
        sport=session.sport,
        date=session.date,
        value=value,
        current=current,
    )


def highest_declined(asked: Sequence[Asked], kind: OfferKind) -> float:
    declined = (one.question for one in asked if one.question.kind == kind and one.outcome == "declined")
    return max((question.value or 0 for question in declined), default=0)
