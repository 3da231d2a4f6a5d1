"""Finds the symptoms that need a doctor: of the chest, the heart, breathing and consciousness."""

from collections.abc import Iterator

from coach.language.symptoms.body import Place
from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.mention import Mention, Strength, illness
from coach.language.symptoms.signs import breathing, chest, fainting, heart, languages
from coach.language.symptoms.signs.exertion import AT_REST, AT_WORK, NERVES
from coach.language.symptoms.signs.signs import GAP, in_play, unexplained
from coach.language.symptoms.wording import any_of, says

SIGNS = (*chest.SIGNS, *heart.SIGNS, *breathing.SIGNS, *fainting.SIGNS)
WORDS = (chest.WORDS, heart.WORDS, breathing.WORDS, fainting.WORDS, languages.SEVERE)
# These are a warning even with nothing said about rest.
STRAINED_UNUSUALLY = any_of("short of breath|racing|races")

COLD_SWEAT = any_of("cold sweats?|clammy")
NUMB_ARM = any_of(rf"(?:left arm|face) {GAP}(?:numb|tingl\w+)(?! (?:from|with|in) (?:the )?(?:cold|wind))")
EMERGENCY_CARE = any_of(r"""
    ambulance|paramedics?|medics|medical tent|first aiders?|defib\w*|call\w* (?:999|911|112|111)
    (?:took me|taken|rushed|ended up) (?:to|in|at) (?:the )?(?:hospital|er|emergency)(?! with (?:him|her))
    (?:im|was|am) (?:in|at) (?:the )?(?:hospital|er|emergency)(?! with (?:him|her|my)| for work| working)
""")
WORTH_ASKING = "|".join(
    (
        fainting.DIZZY,
        fainting.LOST_TIME,
        fainting.HEAD_INJURY,
        languages.DIZZY,
        COLD_SWEAT,
        NUMB_ARM,
        EMERGENCY_CARE,
    )
)
AN_ACCIDENT = any_of(r"""
    crash\w*|slip\w*|trip\w*|skid\w*|ice|icy|gravel|corner|roots?|stretch\w*|yoga|finish|reps?
""")


def severe_symptoms_in(clause: Clause, places: list[Place]) -> Iterator[Mention]:
    for span in clause.spans(*WORDS):
        yield illness("severe", "clear", span)
    yield from heart.fast_pulse_in(clause)
    for sign in in_play(SIGNS, clause):
        for span in (*sign.spans(clause), *(() if places else sign.carried_over(clause))):
            yield illness("severe", "doubtful" if sign.is_explained(clause) else "clear", span)
    strained = unexplained((*heart.STRAINED, *breathing.STRAINED), clause)
    for start, end in strained + clause.spans(breathing.STRAINED_WORDS):
        if strength := _strength_of_strain(clause, clause.text[start:end]):
            yield illness("severe", strength, (start, end))
    falls = [span for span in clause.spans(fainting.GOING_DOWN) if not says(AN_ACCIDENT, clause.sentence)]
    for span in clause.spans(WORTH_ASKING) + falls:
        yield illness("severe", "doubtful", span)


def _strength_of_strain(clause: Clause, words: str) -> Strength | None:
    """Hard breathing or a pounding heart means what the athlete was doing at the time."""
    at_work = says(AT_WORK, clause.sentence)
    unusual = says(STRAINED_UNUSUALLY, words) and not says(NERVES, clause.sentence)
    if says(AT_REST, clause.sentence) or (unusual and not at_work):
        return "clear"
    if unusual or not at_work or says(r"\b(?:easy|wheez\w+)\b", clause.sentence):
        return "doubtful"
    return None
