"""A claim that something was changed needs a receipt, and a proposal is not a change."""

import re
from collections.abc import Iterator

from bot.agent.check.change_words import (
    DONE_IN_SHORT,
    HEDGE,
    I_DID,
    I_PROPOSED,
    I_WILL,
    IS_DONE,
    IS_REARRANGED,
    WAITS_FOR_A_TAP,
)
from bot.agent.check.evidence import Evidence
from bot.agent.check.patterns import words
from bot.agent.check.receipts import happened_earlier, has_receipt, is_on_record

WOULD_BE = words(r"if|once|would|could|option|propos\w+")
AS_IT_STANDS = words(r"already (?:been )?(?:logged|saved|flagged|recorded|in)|is (?:saved|logged) as")
CLAUSE_END = re.compile(r"[;:]| — | - |,? (?:but|so) |,? and (?=i\b|your\b(?!(?: \w+){1,2}\W*$))")
NOT_PROPOSED = "nothing was proposed. Call the tool, or only offer it."
ONLY_PROPOSED = "that is only proposed. Say that it waits for the athlete to accept it."
NOT_CHANGED = "no tool made that change. Call the tool, or say that nothing was changed."


def false_claims(sentences: list[str], evidence: Evidence) -> Iterator[str]:
    for sentence in sentences:
        for clause in map(str.strip, CLAUSE_END.split(sentence)):
            if _asserts(I_PROPOSED, clause):
                if not (evidence.has_proposal or is_on_record(r"await|pending|waiting", evidence)):
                    yield f'"{clause}": {NOT_PROPOSED}'
            elif _is_unfounded(clause, sentence, evidence) and not has_receipt(clause, evidence):
                yield f'"{clause}": {ONLY_PROPOSED if evidence.has_proposal else NOT_CHANGED}'


def _is_unfounded(clause: str, sentence: str, evidence: Evidence) -> bool:
    """It tells of a change that only a receipt of this turn could bear out."""
    if _asserts(I_DID, clause) or (_asserts(I_WILL, clause) and not WAITS_FOR_A_TAP.search(sentence)):
        return True
    is_rearranged = _asserts(IS_REARRANGED, clause) and not (
        evidence.has_proposal or WOULD_BE.search(sentence)
    )
    is_told = is_rearranged or _asserts(IS_DONE, clause) or _asserts(DONE_IN_SHORT, clause)
    if not is_told or AS_IT_STANDS.search(clause):
        return False
    return not (
        WAITS_FOR_A_TAP.search(sentence) if evidence.has_proposal else happened_earlier(clause, evidence)
    )


def _asserts(claim: re.Pattern[str], clause: str) -> bool:
    found = claim.search(clause)
    if found is None:
        return False
    # In "since you can't run, I've moved it", the denial is not of the change.
    start = clause.rfind(",", 0, found.start()) + 1 if claim in (I_DID, I_PROPOSED) else 0
    if HEDGE.search(clause, start, found.end()):
        return False
    rest = clause[found.end() :]
    is_question = clause.endswith("?") and "," not in rest
    return not is_question and not rest.startswith((" nothing", " no ", " none"))
