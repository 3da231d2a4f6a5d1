"""Whose symptom it is: the athlete's, or a child's, a friend's or the dog's."""

import re

from coach.training.safety.body import PART
from coach.training.safety.clauses import Clause
from coach.training.safety.wording import any_of

RELATIVE = (
    r"(?:son|daughter|kid|kiddo|hubby|missus|spouse|fiancee?|niece|nephew|child|children|baby|toddler|wife"
    r"|husband|partner|girlfriend|boyfriend|gf|bf|mum"
    r"|mom|mother"
    r"|dad|father|parent|brother|sister|friend|mate|buddy|colleague|coworker|boss|neighbou?r|dog|cat|horse"
    r"|coach"
    r"|teammate|roommate|flatmate|family|grand\w+|uncle|aunt|cousin|guy|woman|man|lady|girl|boy|runner"
    r"|rider|physio"
    r"|little one|ward|school|house|wean|bairn|bub"
    r"|youngest|eldest|office|team|club|sohn|tochter|frau|mann|kind|fils|fille"
    r"|femme|mari"
    r"|hij[oa]|mujer"
    r"|espos[oa]|marido|figli[oa]|moglie|marito|filh[oa]|zoon|dochter|vrouw)s?"
)
OPENERS = (
    r"(?:(?:now|today|yesterday|also|well|sorry|apparently|unfortunately|half|both|all|one of|i think"
    r"|since|as) )*"
)
OWNER = r"(?:my|our|the|a|some|another|meine?|mon|ma|mi|mio|mia|o meu|a minha|meu|minha|mijn)"
# "Coach, ..." addresses the reader, and a "club run" is no person.
NOT_A_SUBJECT = r"(?!(?:coach|mate|man|buddy|boss|girl|boy) (?!has|is|had|got))"
NO_EVENT = r"(?! (?:runs?|rides?|session|walk|race|workout|day|night|training))"
# Common first names that are no other word.
NAME = (
    r"(?:adam|alex|amy|andy|anna|ben|chris|claire|dan|dave|david|emily|emma|hannah|james|jane|jen|jess"
    r"|jim|joe"
    r"|john|julia|karen|kate|katie|laura|lisa|liz|lucy|maria|matt|mike|paul|pete|peter|rachel|sam|sara|sarah"
    r"|simon|sophie|steve|tim|tom)s?(?= (?:is|was|has|had|got|\w+ed|broke|hurt|tore|fell)\b)"
)
SOMEONE_ELSE = (
    rf"^{OPENERS}{NOT_A_SUBJECT}(?:(?:{OWNER} (?:\w+ ){{0,3}}?)?{RELATIVE}\b{NO_EVENT}|he|she|hes|shes|they"
    r"|theyre|everyone|everybody"
    rf"|someone|somebody|people|{NAME})\b"
    r"|\b(?:his|her|their)\b|(?<=\w )(?<!guess )whos?\b"
)
MYSELF = any_of(rf"""
    i|im|ive|me|mine|myself|we|my(?! (?:\w+ )?{RELATIVE}\b)|says?|said|thinks?|reckons|diagnosed|confirmed|ich
    je|j
""")
NAMED_PERSON = (
    rf"^(?:(?!(?:i|it|this|that|there|\w+day|still|now|just|also|{PART}|chest|heart|throat|nose|body|self|truly"
    r"|guess|whos?|one)\b)[a-z]+ ){1,3}has (?:a |the |got |bad |nasty )*$"
)
SOMEBODY_IS_ILL = (
    r"(?:(?:my|our|the) )?(?!(?:i|it|\w+day|still|now|just|also|we|\w+ly|night|morning|self|myself)\b)[a-z]+"
    r" (?:is|was|are|were) (?:off |home |really |very )?(?:sick|ill|poorly|unwell)\b"
)
PASSED_ON = any_of(r"(?:gave|given|giving) me|(?:caught|got|have|picked up) (?:my \w+|his|her|their)(?= $)")
CARRIES_ON = r"(?:has|is|was|had|got|keeps|been|with|a|an|now|also|high|bad|the) "


def about_someone_else(clause: Clause, before: str) -> bool:
    if re.search(PASSED_ON, before):
        return False
    if re.match(rf"\w+ (?:his|her|their) (?:\w+ )?{PART}", clause.text[len(before) :]):
        return True
    others = list(re.finditer(SOMEONE_ELSE, clause.text))
    other = next((found for found in reversed(others) if found.end() <= len(before)), None)
    if other:
        return _only_after(clause, before, other.end())
    if re.match(NAMED_PERSON, before) or re.match(SOMEBODY_IS_ILL, clause.text):
        return True
    if re.search(MYSELF, clause.text) or not re.fullmatch(rf"(?:{CARRIES_ON})*", before):
        return False
    return _sentence_is_about_someone_else(clause)


def _only_after(clause: Clause, before: str, subject_end: int) -> bool:
    """In `my son has a fever so I stayed home` the athlete comes in too late to own the symptom."""
    next_word = clause.text[len(before) :].partition(" ")[0]
    return not re.search(MYSELF, before[subject_end:] + next_word)


def _sentence_is_about_someone_else(clause: Clause) -> bool:
    for earlier in reversed(clause.earlier):
        if other := re.match(SOMEONE_ELSE, earlier):
            goes_on = re.match(r"(?:has|is|keeps) ", clause.text)
            unwell = re.search(r"\b(?:sick|ill|unwell|has|have|had|got|down with|home)\b", earlier)
            return bool(goes_on or unwell) and not re.search(MYSELF, earlier[other.end() :])
        if re.search(MYSELF, earlier):
            return False
    return False
