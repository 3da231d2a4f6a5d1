"""Finds the standing conditions that a message or a profile's notes name, and how each is meant."""

import re
from functools import lru_cache
from typing import Literal

from coach.records.conditions import Condition, in_order
from coach.records.profile import Profile
from coach.records.text import folded

Meaning = Literal["holds", "unsure", "over"]

NAMES: dict[Condition, str] = {
    "heart_rate_medication": (
        r"be+t+a[ -]?blo[ck]+\w*|b[- ]blockers?|\w{2,}[^l\W]olol|carvedilol|labetalol|sotalol|ivabradine"
        r"|diltiazem|verapamil|concor|cardicor|toprol|lopressor|tenormin|inderal|bystolic"
        r"|heart[ _-]rate[ _-](?:lowering )?med\w+"
        r"|(?:med\w+|pills?|tablets?|drugs?) (?:\w+ ){0,2}(?:slow|lower|keep|limit)s? my (?:heart|pulse|hr)"
    ),
    "heart_condition": (
        r"(?:heart|cardiac|coronary)[ _](?:artery )?(?:attack|condition|disease|failure|problem|issue|defect"
        r"|murmur|surgery|operation|bypass|valve|arrest|rehab|trouble|transplant)s?|herzinfarkt|infarct\w*"
        r"|angina|stents?|angioplasty|cardiomyopath\w+|(?:myo|peri)carditis|arr?h?ythmias?|a-?fib|hcm|svt"
        r"|atrial (?:fib\w*|flutter)|(?:have|with|paroxysmal) af|long qt|wpw|(?:aortic|mitral) \w+"
        r"|valve (?:replacement|repair)|(?:double|triple|quadruple) bypass|(?:bad|weak|enlarged) heart(?! r)"
        r"|(?:have|got|wear) a pacemaker(?! for| at| in the)|^pacemaker|pacemaker (?:fitted|implant\w*)"
        r"|(?<!gastric )bypass (?:surgery|op\w*)|hole in (?:my|the) heart|icd|irregular heart ?beat"
    ),
    "pregnancy": (
        r"preg+n[ae]n(?:t|cy)|preggers|preggo|schwanger|embarazada|enceinte|(?:\w+) trimester"
        r"|(?:im|i am) expecting(?= (?:a baby|twins|(?:my|our) (?:first|second|third)(?: child| baby|$))|$)"
        r"|\d+ weeks along|baby on the way"
    ),
    "low_energy": (
        r"low_energy|low energy availability|relative energy deficiency|red-s|(?:have|with|had) reds"
        r"|stress (?:fracture|reaction|fx)s?|bone stress|athlete triad|eating disorder|anorexi\w+|bulimi\w+"
        r"|(?:restrictive|restricted|disordered) eating|under-?eating|restrict\w* (?:my )?(?:food|eating)"
        r"|(?:barely|hardly) eat\w*|eat\w* (?:very|too) little|starv(?:e|ing) myself"
    ),
}
MISSED_PERIODS = (
    r"amenorr?h\w+|(?:miss\w+|skipped|lost|no|absent|irregular|stopped \w+ing"
    r"|(?:havent|not|dont) (?:had|have|get|(?:been )?getting))"
    r" (?:(?:my|an?|last|few|two|three|\d) )*periods?(?! of| today| pain| cramp| problem| issue)"
    r"|periods? (?:\w+ ){0,2}(?:stopped|gone|missing|disappeared|irregular)"
)
OTHER_CAUSES = r"pregnan|menopaus|\b(?:pill|coil|iud|implant|breastfeeding|hysterectomy)\b"
ENDINGS: dict[Condition, str] = {
    "pregnancy": r"\b(?:gave birth|(?:had|lost) (?:the|my|our) baby|miscarri\w+|baby (?:is|was) born)\b",
    "low_energy": r"\bperiods? (?:\w+ )?(?:back|returned)\b",
}

_RELATIVE = (
    r"wife|husband|partner|(?:girl|boy)?friend|mum|mom|mother|dad|father|parents?|sister|brother|son|daughter"
    r"|grand\w+|uncle|aunt|cousin|mate|buddy|colleague|neighbou?r|boss|dog|cat|family|someone|guy|wom[ae]n"
)
_OTHERS = (
    rf"\b(?:(?:my|a|our) (?:\w+ )?(?:{_RELATIVE})s?\b(?! of| doctor| with)"
    rf"|(?:{_RELATIVE})s? (?:is|was|ha[sd]|takes|died)"
    r"|family history|he|hes|his|she|shes|her|people)\b"
)
_NOT_A_DIAGNOSIS = "research|charity|awareness|nurse|ward|unit|patients?|hill|waiting"
_ME = r"\b(?:i|im|ive|me)\b"
_SUPPOSED = (
    r"\b(?:if|trying|planning|hoping|want to|nearly|almost|gave me|give me|having a|risk|avoid|like a)\b"
)
_UNSURE = r"\b(?:think|might|may|maybe|could be|possibl\w+|suspect\w*|whether|worried|tests? for)\b"
_DENIED = (
    r"\b(?:no|not|never|dont|havent|isnt|wasnt|without|stopped|quit|off|used to|remove|delete|drop|ruled out)"
    r"(?: (?:longer|more|any|an?|the|my|known|currently|on|be|been|had|have|got|tak\w+|history|of|signs?))* $"
)
_ENDED = r"^\W*(?:no(?:ne)?\W*$|test|scare|(?:\w+ )?(?:ruled out|is over|ended|stopped\W*$))|\bany ?more\b"
_FORMERLY = r"\b(?:was|after|post|previous\w*|past|former|old|childhood|recovered from)\b"
_HEALED = r"\b(?:healed|recovered|resolved|(?:years|yrs) ago|(?:as a|in my) (?:teen|kid|child)\w*|college)\b"
_CLEARANCE = (
    r"\b(?:clear(?:ed|ance)|all[ -]clear|go[ -]ahead|green light|signed me off|okd|okayed|approved)\b"
)
_NOT_YET = r"\b(?:not|no|never|\w+nt|wait\w*|until|if|once|when|need|only|easy|light exercise|walk\w*)\b|\?"


@lru_cache(maxsize=64)
def conditions_in(text: str, year: int) -> dict[Condition, Meaning]:
    """What the writer says of themselves. `year` tells an old fracture from a recent one."""
    words = folded(text[:10_000])
    names = dict(NAMES)
    if not re.search(OTHER_CAUSES, words):
        names["low_energy"] += f"|{MISSED_PERIODS}"
    found: list[tuple[Condition, Meaning]] = [
        (condition, "over") for condition, ending in ENDINGS.items() if re.search(ending, words)
    ]
    for sentence in re.split(r"(?<=[.;!?\n])\s*", words):
        for condition, name in names.items():
            for match in list(re.finditer(rf"\b(?:{name})\b", sentence))[:5]:
                if meaning := _meaning(condition, sentence[: match.end()], match, year):
                    found.append((condition, meaning))
    # Where it is said both ways, the safer one stands.
    return dict(sorted(found, key=lambda each: ("over", "unsure", "holds").index(each[1])))


def _meaning(condition: Condition, lead: str, match: re.Match[str], year: int) -> Meaning | None:
    earlier, later = lead[: match.start()], match.string[match.end() :]
    before = re.split(r",|\b(?:and|but|so|because)\b", earlier)[-1]
    after = re.split(r",|\b(?:and|but|so|because)\b", later)[0]
    about_another = re.search(_OTHERS, re.split(f"{_ME}|,", lead)[-1]) or re.match(
        rf" (?:runs in|in (?:the|my) family|(?:{_RELATIVE}|{_NOT_A_DIAGNOSIS})\b)", after
    )
    if about_another or re.search(_SUPPOSED, before):
        return None
    in_a_denied_list = re.search(r"\bno [\w ,]*$", earlier) and (
        before.endswith(" or ") or re.match(r"(?:, [\w ]+)*,? or ", later)
    )
    has_ended = re.search(_ENDED, after) and not re.fullmatch(MISSED_PERIODS, match[0])
    if re.search(_DENIED, before) or has_ended or in_a_denied_list:
        return "over"
    is_long_ago = any(int(then) < year - 1 for then in re.findall(r"(?<!since )\b(?:19|20)\d\d\b", after))
    is_past = {
        "heart_condition": False,
        "heart_rate_medication": re.search(r"\b(?:was on|previously|formerly) $", before),
        "pregnancy": is_long_ago or re.search(rf"{_FORMERLY}|\b(?:since|from|last|during)\b", before),
        "low_energy": is_long_ago
        or re.search(_FORMERLY, before.replace("was ", ""))
        or re.search(_HEALED, re.sub(r"\bnot (?:\w+ )?\w+", "", before + later)),
    }[condition]
    if is_past:
        return "over"
    is_asked = after.endswith("?") and not re.search(r"\b(?:im|i am|ive|i (?:have|had|take)|my)\b", before)
    return "unsure" if is_asked or re.search(_UNSURE, before) else "holds"


def says_cleared(text: str) -> bool:
    """Whether it says that harder training was allowed, with no reservation."""
    words = folded(text)
    return bool(re.search(_CLEARANCE, words)) and not re.search(_NOT_YET, words)


def noted_conditions(profile: Profile, year: int) -> set[Condition]:
    notes = (profile.injury_history, profile.background, *profile.goals)
    found = (conditions_in(note, year) for note in notes if note)
    return {condition for each in found for condition, meaning in each.items() if meaning == "holds"}


def with_noted_conditions(profile: Profile, year: int) -> Profile:
    """With the conditions that its free text names, unless the athlete has said that they are over."""
    noted = noted_conditions(profile, year)
    conditions = in_order({*profile.conditions, *(noted - {*profile.past_conditions})})
    fields = {
        "conditions": conditions,
        "doctor_cleared": in_order({*profile.doctor_cleared} & {*conditions}),
        "past_conditions": in_order(({*profile.past_conditions} & noted) - {*conditions}),
    }
    is_same = all(getattr(profile, name) == value for name, value in fields.items())
    return profile if is_same else profile.replace(**fields)
