"""Whose symptom it is: the athlete's, or a child's, a friend's or the dog's."""

import re

from coach.language.symptoms.body import PART
from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.wording import any_of, one_of, says

PERSON = one_of(r"""
    son|daughter|kid|kiddo|child|children|baby|toddler|little one|youngest|eldest|wean|bairn|bub
    wife|husband|hubby|missus|spouse|fiancee?|partner|girlfriend|boyfriend|gf|bf|other half
    mum|mom|mother|dad|father|parent|brother|sister|grand\w+|nan|uncle|aunt|cousin|niece|nephew|family
    friend|mate|buddy|colleague|coworker|boss|neighbou?r|coach|physio|teammate|roommate|flatmate
    guy|bloke|chap|dude|lad|fella|woman|man|lady|girl|boy|runner|rider|cyclist|marshal|spectator
    dog|cat|horse|ward|school|house|office|team|club
    sohn|tochter|frau|mann|kind|fils|fille|femme|mari|hij[oa]|mujer|espos[oa]|marido
    figli[oa]|moglie|marito|filh[oa]|zoon|dochter|vrouw
""")
# Common first names that are no other word.
FIRST_NAME = one_of("""
    adam|alex|amy|andy|anna|ben|chris|claire|dan|dave|david|emily|emma|hannah|james|jane|jen|jess|jim|joe
    john|julia|karen|kate|katie|laura|lisa|liz|lucy|maria|matt|mike|paul|pete|peter|rachel|sam|sara|sarah
    simon|sophie|steve|tim|tom
""")
OPENER = one_of("""
    now|today|yesterday|also|well|sorry|apparently|unfortunately|half|both|all|one of|i think|since|as
""")
OWNER = one_of("my|our|the|a|some|another|meine?|mon|ma|mi|mio|mia|o meu|a minha|meu|minha|mijn")
ADDRESSING_THE_READER = r"(?:coach|mate|man|dude|buddy|boss|girl|boy) (?!has|is|had|got)"
EVENT = one_of("runs?|rides?|session|walk|race|workout|day|night|training")
ANOTHER_SUBJECT = one_of(rf"""
    (?:{OWNER} (?:\w+ ){{0,3}}?)?{PERSON}s?\b(?! {EVENT})
    he|she|hes|shes|they|theyre|everyone|everybody|someone|somebody|people
    {FIRST_NAME}s?(?= (?:is|was|has|had|got|\w+ed|broke|hurt|tore|fell)\b)|{FIRST_NAME}s(?= {PART})
""")
SOMEONE_ELSE = one_of(rf"""
    ^(?:{OPENER} )*(?!{ADDRESSING_THE_READER}){ANOTHER_SUBJECT}\b
    \b(?:his|her|their)\b|(?<=\w )(?<!guess )whos?\b
""")
MYSELF = any_of(rf"""
    i|im|ive|me|mine|myself|we|my(?! (?:\w+ )?{PERSON}s?\b)|ich|je|j
    says?|said|thinks?|reckons|diagnosed|confirmed
""")
NO_NAME = one_of(rf"i|it|this|that|there|\w+day|still|now|just|also|truly|guess|whos?|one|{PART}")
AN_ORGAN = one_of("chest|heart|throat|nose|body|self")
NAMED_PERSON_HAS = rf"(?:(?!(?:{NO_NAME}|{AN_ORGAN})\b)[a-z]+ ){{1,3}}has (?:(?:a|the|got|bad|nasty) )*$"
NOBODY_ELSE = one_of(r"i|it|\w+day|still|now|just|also|we|\w+ly|night|morning|self|myself")
IS_ILL = r"(?:is|was|are|were) (?:off |home |really |very )?(?:sick|ill|poorly|unwell)\b"
SOMEBODY_IS_ILL = rf"(?:(?:my|our|the) )?(?!{NOBODY_ELSE}\b)[a-z]+ {IS_ILL}"
PASSED_ON = any_of(r"(?:gave|given|giving) me|(?:caught|got|have|picked up) (?:my \w+|his|her|their)(?= $)")
I_CAUGHT = r"^(?:(?:think|i|ive|have|now) )*(?:caught|got|picked up) $"
NO_NEW_SUBJECT = r"(?:(?:has|is|was|had|got|keeps|been|with|a|an|now|also|high|bad|the) )*"


def about_someone_else(clause: Clause, before: str, words: str) -> bool:
    """`before` is the clause up to the symptom's `words`."""
    if says(PASSED_ON, before) or (says(I_CAUGHT, before) and says(r"\bcold\b", words)):
        return False
    if says(r"\b(?:his|her|their)\b", words):
        return True
    if says(r"\bme\b", words):
        return False
    if re.match(rf"\w+ (?:his|her|their) (?:\w+ )?{PART}", clause.text[len(before) :]):
        return True
    others = [end for _, end in clause.spans(SOMEONE_ELSE) if end <= len(before)]
    if others:
        return not _athlete_comes_in(clause, before, others[-1])
    if re.match(NAMED_PERSON_HAS, before) or re.match(SOMEBODY_IS_ILL, clause.text):
        return True
    if says(MYSELF, clause.text) or not re.fullmatch(NO_NEW_SUBJECT, before):
        return False
    return _sentence_is_about_someone_else(clause)


def _athlete_comes_in(clause: Clause, before: str, subject_end: int) -> bool:
    """In `my son has a fever so I stayed home` the athlete comes in too late to own the symptom."""
    next_word = clause.text[len(before) :].partition(" ")[0]
    return says(MYSELF, before[subject_end:] + next_word)


def _sentence_is_about_someone_else(clause: Clause) -> bool:
    for earlier in reversed(clause.earlier):
        if other := re.match(SOMEONE_ELSE, earlier):
            goes_on = says(r"^(?:has|is|keeps) ", clause.text)
            unwell = says(r"\b(?:sick|ill|unwell|has|have|had|got|down with|home)\b", earlier)
            return (goes_on or unwell) and not says(MYSELF, earlier[other.end() :])
        if says(MYSELF, earlier):
            return False
    return False
