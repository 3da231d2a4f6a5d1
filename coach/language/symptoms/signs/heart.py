"""The ways people describe palpitations."""

import re

from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.mention import Mention, illness
from coach.language.symptoms.signs.chest import PAIN
from coach.language.symptoms.signs.exertion import AT_WORK, KEEPING_STILL
from coach.language.symptoms.signs.signs import GAP, Sign
from coach.language.symptoms.wording import any_of, compiled, says

HEART = any_of("heart(?! rate)|heart ?beats?|pulse|(?:heart|cardiac) rhythm")
BEAT = any_of("heart ?beats?|pulse|(?:heart|cardiac) rhythm|heart (?:is |was |keeps )?beating")
HEART_RATE = any_of("heart rate|hr|pulse|bpm")

UNEVEN = any_of(r"""
    irregular\w*|erratic\w*|uneven\w*|abnormal\w*|haywire|wonky|all over the (?:place|shop)
    (?:not|isnt|wasnt) (?:\w+ )?(?:regular|even|steady|properly|normally)\w*
    out of (?:rhythm|sync|time|whack|step)
    (?:weird|funny|strange|odd) (?:rhythm|beats?)
    flutter\w*|flip\w*|flop\w*|thud\w*|quiver\w*|lurch\w*|somersault\w*|\w+flips|cartwheels|jump\w*
    skip\w*|stutter\w*|stumbl\w+|misfir\w+|hiccup\w*|paus\w+|stop(?:s|ped|ping)?(?=$| for| beating| then)
    (?:miss|drop|extra|double|add)\w* (?:a |some )?beats?
""")
STRANGE = any_of(r"weird\w*|funny|strange\w*|odd\w*")
FAST = any_of(r"""
    rac(?:ing|es|ed)|pound\w+|hammer\w+|bang\w+|gallop\w+|thump\w+|out of my chest|explod\w+|burst\w*|fast
    crazy|mad|nuts|mental|wild|berserk|clappers|going (?!to|out|up|down|on|well|fine|back)\w+|mile a minute
    through the roof
""")
FRIGHT = any_of("when i saw|snake|dog|bear|fright|jumped out|pulled out|for joy")
SENSOR = any_of(r"strap|sensor|monitor|battery|cadence|optical|reading|glitch\w*|data|hrm")

SIGNS = (
    Sign(HEART, UNEVEN, unless=f"{SENSOR}|{FRIGHT}"),
    Sign(BEAT, STRANGE, unless=SENSOR),
    Sign(HEART, any_of(rf"{PAIN}|aches?|aching|pressure|squeez\w+|tight\w*")),
    Sign(
        any_of("rhythm|beats"), any_of(r"irregular|abnormal|skipp\w+|missed|missing|extra|ectopic"), reach=1
    ),
)
WORDS = any_of(rf"""
    palpitat\w+|arrhythmias?|a ?fib|atrial \w+|tachycardia|svt|ectopics|pvcs
    (?:heart|hr|pulse) (?:rate )?(?:wont|will not|doesnt|isnt) (?:slow|stop|calm|settl)\w*
    {HEART_RATE} {GAP}(?:19\d|2[0-6]\d)(?: ?bpm)? (?:out of nowhere|for no reason|suddenly|plus stayed)
""")
STRAINED = (Sign(HEART, FAST, reach=7), Sign(any_of("heart rate"), any_of("racing|pounding|hammering")))

FAST_AT_REST_BPM = 130
FAST_AT_ANY_TIME_BPM = 200
BPM = r"(?P<bpm>[12]\d\d)(?!\.?\d| ?(?:k|km|w|watts|m|min\w*|spm|rpm)\b)"
RATE_THEN_NUMBER = rf"(?<!\d )(?:{HEART_RATE}|{HEART}) {GAP}{BPM}"
NUMBER_THEN_RATE = rf"\b{BPM} ?bpm"
NO_PULSE_NOW = any_of(r"avg|averag\w+|max\w*|zones?|threshold|lthr|under|below|playlist|music|songs?|cadence")
SITTING = any_of(rf"{KEEPING_STILL}|(?:while|when|just|whilst) (?:i was |im )?(?:sitting|sat|standing|stood)")
MEANWHILE = any_of("im|am|ive|been|was|just|only|still")
STAYS_UP = any_of(r"(?:wont|wouldnt|didnt|not|hasnt) (?:come|coming|go|going) (?:back )?down")


def fast_pulse_in(clause: Clause) -> list[Mention]:
    """A number that no heart should show while its owner keeps still."""
    reading = compiled(RATE_THEN_NUMBER).search(clause.text) or re.search(NUMBER_THEN_RATE, clause.text)
    if not reading or int(reading["bpm"]) < FAST_AT_REST_BPM or says(NO_PULSE_NOW, clause.text):
        return []
    runs_away = int(reading["bpm"]) >= FAST_AT_ANY_TIME_BPM and says(STAYS_UP, clause.sentence)
    return [illness("severe", "clear", reading.span())] if runs_away or _was_sitting(clause) else []


def _was_sitting(clause: Clause) -> bool:
    """In `heart rate 145 then couch` the rest came afterwards."""
    if says(rf"{SITTING}|\bresting h", clause.text):
        return True
    beside = any(says(SITTING, one) for one in clause.earlier[-1:])
    beside = beside or says(f"{MEANWHILE}.*{SITTING}", clause.following)
    return beside and not says(AT_WORK, clause.sentence)
