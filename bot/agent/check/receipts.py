"""Whether this turn's receipts, or the record of earlier changes, bear out a claim of a change."""

import re

from bot.agent.check.change_words import CHANGED
from bot.agent.check.evidence import Evidence
from bot.agent.check.patterns import words

SUBJECT_OF_TOOL = {
    "log_activity": "log",
    "note_memory": "memory",
    "raise_flag": "flag",
    "update_profile": "profile",
}
NO_TOOL_DOES = words(r"""
    (?:cleared|lifted|removed) .*flag|flag .*(?:cleared|lifted|removed)
    deleted|erased|accepted|approved|to your (?:watch|garmin)
""")
OF_THE_PROFILE = words(
    r"profile|weight|ftp|max|resting|units|time ?zone|name|age|miles|zones|gewicht|peso|poids"
)
OF_THE_PLAN = words(r"""
    mov\w+|swap\w*|switch\w*|shift\w*|resched\w+|shorten\w*|cut|cancel\w*|skipped|replac\w+
    plan|week|scheduled?|goal|\w+day|tomorrow|verschoben|deplace|movido|spostato
""")
# What a claim is about, and so which receipts bear it out. The first that fits is taken.
SUBJECTS: tuple[tuple[re.Pattern[str], set[str]], ...] = (
    (NO_TOOL_DOES, set()),
    (words(r"log|logged|logging|eingetragen|registrado|registrato|registrei"), {"log"}),
    (words(r"added(?!.*\b(?:plan|schedule|week|rest|note|flag|profile|memory))"), {"log", "plan"}),
    (words(r"flag|flagged"), {"flag"}),
    (words(r"noted|notes?|remember|memory"), {"memory", "flag", "log", "profile"}),
    (OF_THE_PROFILE, {"profile"}),
    (
        words(r"saved|stored|recorded|marked|gespeichert|enregistre|guardado"),
        {"log", "memory", "flag", "profile"},
    ),
    (OF_THE_PLAN, {"plan"}),
    (words(r"(?:changed|updated|adjusted|set) your"), {"profile", "plan"}),
)
# A flag puts the plan on hold, and a new threshold moves its targets.
ALSO_CHANGES = {
    "flag": words(r"paus\w+|on hold|(?:to|for|is|as) (?:an? )?(?:rest|easy)"),
    "profile": words(r"zones|paces|targets"),
}
SETS_ZONES = re.compile(r"\bhr\b|ftp|race|zone|vdot|threshold|units|targets")
AN_EDIT = re.compile(r"\b(?:mov|swap|clear|lift|remov|replac)")
RESHAPES = words(CHANGED)
FITS_ANY_TOOL = words(r"updated|entered|synced|added")
PROFILE_FIELDS = re.compile(r"\byour (weight|ftp|max|resting)\b")
# What a reply says happened, and the words in which the evidence would tell of it.
ON_RECORD = {
    r"moved|swapped|switched|rescheduled|now on": r"moved|swapped|made on .*→",
    r"shortened|eased|changed|replaced|adjusted|reduced|downgraded|cut": (
        r"adapted|changed from|shortened|made on .*→"
    ),
    r"flagged|paused": r"flagged|flags?: \w|injury|illness",
}
DENIAL = words(r"none|nothing|no \w+")


def has_receipt(clause: str, evidence: Evidence) -> bool:
    """Each thing that the clause says was done needs one."""
    changed = {SUBJECT_OF_TOOL.get(one.tool, "plan") for one in evidence.receipts if not one.proposed}
    shown = " ".join(one.text for one in evidence.receipts).lower()
    if "profile" in changed and any(field not in shown for field in PROFILE_FIELDS.findall(clause)):
        return False
    if "profile" in changed and ALSO_CHANGES["profile"].search(clause) and not SETS_ZONES.search(shown):
        return False
    return bool(changed) and all(_is_among(part, changed) for part in clause.split(" and "))


def happened_earlier(clause: str, evidence: Evidence) -> bool:
    """`Today's run was shortened` is true when the evidence tells of it."""
    return any(re.search(said, clause) and is_on_record(told, evidence) for said, told in ON_RECORD.items())


def is_on_record(pattern: str, evidence: Evidence) -> bool:
    """An empty part of the briefing is its heading and then `None.`"""
    lines = "\n".join(evidence.lines).replace("\nnone.", " none.").splitlines()
    return any(re.search(rf"\b(?:{pattern})", line) and not DENIAL.search(line) for line in lines)


def _is_among(part: str, changed: set[str]) -> bool:
    if any(follows.search(part) for subject, follows in ALSO_CHANGES.items() if subject in changed):
        return not AN_EDIT.search(part)
    possible = next((subjects for cue, subjects in SUBJECTS if cue.search(part)), None)
    if possible is None:
        # "I've updated it" may be of any tool. "I've reworked it" is not of a note or a log.
        is_an_edit = RESHAPES.search(part) and not FITS_ANY_TOOL.search(part)
        possible = {"plan", "profile"} if is_an_edit else changed
    return bool(changed & possible)
