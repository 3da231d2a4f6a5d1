"""Whether a symptom is this athlete's, now: its subject, negation, tense and supposition."""

from typing import Literal

from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.lexicon import fits, has, pattern, spans

Standing = Literal["now", "unsure", "denied", "over", "past", "other", "supposed"]


def standing_of(clause: Clause, start: int, end: int) -> Standing:
    before, words, after = clause.text[:start], clause.text[start:end], clause.text[end:]
    if _is_someone_elses(clause, before, words):
        return "other"
    if clause.in_question and fits("{owned_afterwards}", clause.following):
        return "now"
    if _is_supposed(clause, before):
        return "supposed"
    if fits("{ended_before}", before) or fits("{ended_after}", after):
        return "over"
    if _is_denied(clause, before, words):
        return "over" if has("any ?more", after) else "denied"
    if fits("{looking_back}", before) and fits("{a_spell_off}", words):
        return "past"
    if _was_long_ago(clause):
        return "unsure" if has("{lingering}", " ".join(clause.later)) else "past"
    in_general = fits("{asks}", clause.text) and not has("{owns_it}", clause.text)
    return "unsure" if in_general or has("{hedged}", before) else "now"


def _is_someone_elses(clause: Clause, before: str, words: str) -> bool:
    if fits("{passed_on}", before) or has("me|my|i", words):
        return False
    rest = clause.text[len(before) :]
    if has("his|her|their", words) or fits(r"^\w+ (?:his|her|their) (?:\w+ )?{parts}\b", rest):
        return not has("cold", words) or not has("caught|got|picked up", before)
    others = [found.end() for found in pattern("{someone_else}", whole_words=False).finditer(clause.text)]
    if others := [end for end in others if end <= len(before)]:
        # In "my son has a fever so I stayed home" the athlete comes in too late to own the symptom.
        return not has("{myself}", before[others[-1] :] + rest.partition(" ")[0])
    if fits("{somebody_has}", before) or fits("{somebody_is_ill}", clause.text):
        return True
    if has("{myself}", clause.text) or not fits("{no_new_subject}", before):
        return False
    for earlier in reversed(clause.earlier):
        if has("{myself}", earlier) or fits("{someone_else}", earlier):
            return not has("{myself}", earlier) and has("{is_unwell}", f"{earlier} {before}")
    return False


def _is_supposed(clause: Clause, before: str) -> bool:
    markers = list(spans("{supposing}", before))
    if markers and not fits("{new_subject}", before[markers[-1][1] :]):
        return True
    # "What if I get a cold and a fever?"
    follows_if = any(has("{what_if}", one) for one in clause.earlier[-2:])
    return follows_if and clause.in_question and not has("i|im|ive", before)


def _is_denied(clause: Clause, before: str, words: str) -> bool:
    if fits("{new_to_me}", clause.sentence):
        return False
    is_a_heading = len(clause.text.split()) <= 2
    if fits("{denied_before}", before) or fits("{denied_within}", words):
        return True
    if is_a_heading and fits("{answered_no}", clause.following):
        return True
    # In "no fever, cough or chest pain" the list shares one negator.
    opens = any(fits(r"\b{negator} (?:\w+ ){0,3}\w+$", earlier) for earlier in clause.earlier[-3:])
    ends = any(fits(r"^(?:\w+ ){0,2}n?or(?: \w+){1,3}$", rest) for rest in (clause.text, *clause.later))
    return opens and ends and not has("{myself}", clause.text)


def _was_long_ago(clause: Clause) -> bool:
    if has("{still_going}", clause.text) or has("{back_again}", clause.following):
        return False
    around = () if has("{present_tense}", clause.text) else clause.earlier[-2:]
    return any(has("{long_ago}", text) for text in (clause.text, *around))
