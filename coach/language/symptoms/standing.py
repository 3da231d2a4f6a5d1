"""Whether a symptom is this athlete's, now: its subject, negation, tense and supposition."""

from typing import Literal

from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.lexicon import fits, has, pattern, spans

Standing = Literal["now", "unsure", "unclear", "denied", "over", "past", "other", "supposed"]
"""`unsure` is the athlete's own guess. `unclear` is probably not theirs, or not now."""


def standing_of(clause: Clause, start: int, end: int) -> Standing:
    before, words, after = clause.text[:start], clause.text[start:end], clause.text[end:]
    is_mine = fits("{passed_on}", before) or has("me|my|i|{baby_still}", words)
    if not is_mine and (whose := _someone_elses(clause, before, words)):
        return whose
    asks = fits("{asks}", clause.text)
    if (asks or clause.in_question) and fits("{owned_afterwards}", clause.following):
        return "now"
    if _is_supposed(clause, before, after):
        return "supposed"
    if fits("{ended_before}", before) or fits("{ended_after}", after):
        return "over"
    if _is_denied(clause, before, words):
        return "over" if has("any ?more", after) else "denied"
    if fits("{looking_back}", before) and fits("{a_spell_off}", words):
        return "past"
    if when := _long_ago(clause):
        return when
    if asks and not has("{owns_it}", clause.text):
        return "unclear"
    return "unsure" if has("{hedged}", before) else "now"


def _someone_elses(clause: Clause, before: str, words: str) -> Standing | None:
    rest = clause.text[len(before) :]
    if has("his|her|their", words) or fits(r"^\w+ (?:his|her|their) (?:\w+ )?{parts}\b", rest):
        return None if has("cold", words) and has("caught|got|picked up", before) else "other"
    if fits("{somebody_has}", before) or fits("{somebody_is_ill}", clause.text):
        return "other"
    subjects: dict[str, Standing] = {"{someone_else}": "other", "{perhaps_someone_else}": "unclear"}
    for subject, standing in subjects.items():
        ends = [found.end() for found in pattern(subject, whole_words=False).finditer(clause.text)]
        if ends := [end for end in ends if end <= len(before)]:
            # In "my son has a fever so I stayed home" the athlete comes in too late to own the symptom.
            return None if has("{myself}", before[ends[-1] :] + rest.partition(" ")[0]) else standing
    if has("{myself}", clause.text) or not fits("{no_new_subject}", before):
        return None
    for earlier in reversed(clause.earlier):
        if has("{myself}", earlier):
            break
        for subject, standing in subjects.items():
            if fits(subject, earlier) and has("{is_unwell}", f"{earlier} {before}"):
                return standing
    return None


def _is_supposed(clause: Clause, before: str, after: str) -> bool:
    markers = list(spans("{supposing}", before))
    if markers and not fits("{new_subject}", before[markers[-1][1] :]):
        return True
    if fits("{in_general}", after) or (has("{feared}", before) and has("{false_alarm}", clause.following)):
        return True
    # "What if I get a cold and a fever?"
    follows_if = any(has("{what_if}", one) for one in clause.earlier[-2:])
    return follows_if and not has("i|im|ive", before) and (clause.in_question or has("what", clause.sentence))


def _is_denied(clause: Clause, before: str, words: str) -> bool:
    if fits("{new_to_me}", clause.sentence):
        return False
    if fits("{denied_before}", before) or fits("{denied_within}", words):
        return True
    is_a_heading = len(clause.text.split()) <= 3
    if is_a_heading and fits("{answered_no}", clause.following):
        return True
    # In "no fever, cough or chest pain" the list shares one negator.
    opens = any(fits(r"\b{negator} (?:\w+ ){0,3}\w+$", earlier) for earlier in clause.earlier[-3:])
    ends = any(fits(r"^(?:\w+ ){0,2}n?or(?: \w+){1,3}$", rest) for rest in (clause.text, *clause.later))
    return opens and ends and not has("{myself}", clause.text)


def _long_ago(clause: Clause) -> Standing | None:
    if has("{still_going}", clause.text) or has("{back_again}", clause.following):
        return None
    around = () if has("{present_tense}", clause.text) else clause.earlier[-2:]
    if any(has("{long_ago}", text) for text in (clause.text, *around)) or fits(
        "{only_a_time}", clause.following
    ):
        return "unsure" if has("{lingering}", " ".join(clause.later)) else "past"
    # "I crashed and was sick six months ago"
    goes_on = [later for later in clause.later[:2] if not fits("^{myself} ", later)]
    is_a_story = has("{told_as_past}", clause.text) and not has("{still_going}", clause.sentence)
    return "unclear" if is_a_story and any(has("{long_ago}", later) for later in goes_on) else None
