"""A claim that something was changed needs a receipt, and a proposal is not a change."""

import re
from collections.abc import Iterator

from bot.agent.check.change_words import (
    DONE_WITHOUT_A_DOER,
    HEDGE,
    I_DID,
    I_PROPOSED,
    I_WILL,
    IS_REARRANGED,
    ON_RECORD,
    SUBJECTS,
    WAITS_FOR_A_TAP,
)
from bot.agent.check.evidence import Evidence
from bot.agent.check.wording import plain_lines, sentences_of

SUBJECT_OF_TOOL = {
    "log_activity": "log",
    "note_memory": "memory",
    "raise_flag": "flag",
    "update_profile": "profile",
}
# A flag puts the plan on hold, and a new threshold moves its targets.
ALSO_CHANGES = {"flag": r"paus|hold|rest|easy", "profile": r"zones|paces|targets"}
PROFILE_FIELDS = re.compile(r"\byour (weight|ftp|max|resting)\b")
WOULD_BE = re.compile(r"\b(?:if|once|would|could|option|propos\w+)\b")
AS_IT_STANDS = re.compile(
    r"\balready (?:been )?(?:logged|saved|flagged|recorded|in)\b|\bis (?:saved|logged) as\b"
)
CLAUSE_END = re.compile(r"[;:]| — | - |,? (?:but|so) |,? and (?=i\b|your\b(?!(?: \w+){1,2}\W*$))")


def false_claims(lines: list[str], evidence: Evidence) -> Iterator[str]:
    for sentence in (sentence for line in lines for sentence in sentences_of(line)):
        for clause in CLAUSE_END.split(sentence):
            fault = _fault_in(clause.strip(), sentence, evidence)
            if fault:
                yield f'"{clause.strip()}": {fault}'


def _fault_in(clause: str, sentence: str, evidence: Evidence) -> str | None:
    has_proposal = any(receipt.proposed for receipt in evidence.receipts)
    if _asserts(I_PROPOSED, clause):
        is_true = has_proposal or _is_in_the_record(r"await\w*|pending|waiting", evidence)
        return None if is_true else "nothing was proposed. Call the tool, or only offer it."
    is_mine = _asserts(I_DID, clause)
    is_promised = _asserts(I_WILL, clause) and not WAITS_FOR_A_TAP.search(sentence)
    is_rearranged = _asserts(IS_REARRANGED, clause) and not (has_proposal or WOULD_BE.search(sentence))
    if not (is_mine or is_promised or is_rearranged or _asserts(DONE_WITHOUT_A_DOER, clause)):
        return None
    if _has_receipt(clause, evidence) or (has_proposal and not is_mine and WAITS_FOR_A_TAP.search(sentence)):
        return None
    if not (is_mine or is_promised) and AS_IT_STANDS.search(clause):
        return None
    if not (is_mine or is_promised or has_proposal) and _happened_earlier(clause, evidence):
        return None
    if has_proposal:
        return "that is only proposed. Say that it waits for the athlete to accept it."
    return "no tool made that change. Call the tool, or say that nothing was changed."


def _asserts(claim: re.Pattern[str], clause: str) -> bool:
    found = claim.search(clause)
    if found is None or HEDGE.search(clause[: found.end()]):
        return False
    is_question = clause.endswith("?") and "," not in clause[found.end() :]
    return not is_question and not re.match(r" (?:nothing|no |none)", clause[found.end() :])


def _has_receipt(clause: str, evidence: Evidence) -> bool:
    changed = {SUBJECT_OF_TOOL.get(one.tool, "plan") for one in evidence.receipts if not one.proposed}
    shown = " ".join(one.text for one in evidence.receipts).lower()
    if "profile" in changed and any(field not in shown for field in PROFILE_FIELDS.findall(clause)):
        return False
    if any(re.search(ALSO_CHANGES[subject], clause) for subject in changed & set(ALSO_CHANGES)):
        return not re.search(r"\b(?:mov|swap|clear|lift|remov)", clause)
    return all(changed & possible for possible in _subjects_of(clause)) and bool(changed)


def _subjects_of(clause: str) -> list[set[str]]:
    """For each thing that is said to be done, the receipts that would bear it out."""
    parts = (next((s for cue, s in SUBJECTS if cue.search(part)), None) for part in clause.split(" and "))
    return [subjects for subjects in parts if subjects is not None]


def _happened_earlier(clause: str, evidence: Evidence) -> bool:
    """`Today's run was shortened` is true when the evidence tells of it."""
    return any(re.search(said, clause) and _is_in_the_record(told, evidence) for said, told in ON_RECORD)


def _is_in_the_record(pattern: str, evidence: Evidence) -> bool:
    lines = re.sub(r"\n(?=none\.)", " ", "\n".join(plain_lines("\n".join(evidence.texts)))).splitlines()
    told = (line for line in lines if re.search(rf"\b(?:{pattern})", line))
    return any(not re.search(r"\b(?:none|nothing|no \w+)\b", line) for line in told)
