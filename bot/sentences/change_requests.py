"""Plain sentences that ask for one exact change: to a workout, a setting or the goal.

Each must fit the whole sentence, since most act at once. All can be undone, and a goal is only proposed.
"""

import re

from coach.language import vocabulary
from coach.language.sports import sport_in
from coach.language.vocabulary.weekdays import WEEKDAY_STEM
from coach.records.sports import PLANNED_SPORTS

DAY = rf"(?:today|tonight|tomorrow|{WEEKDAY_STEM})"
WORKOUT = r"(?:\w+ )?(?:run|ride|workout|session)|intervals|tempo"
TODAYS = r"(?:it|that|this|today|(?:the|my|todays|this) (?:run|ride|workout|session))"
RACE = r"(?:5k|10k|half marathon|half|marathon|gran fondo)"
REMIND_ME = r"(?:remind me|message me|send it|send (?:me )?(?:the|my) (?:daily )?(?:card|workout))"
AIMING = r"(?:(?:i |ive |i have )?signed up for|(?:im |i am )?train(?:ing)? for)"
MEASURE = r"ftp|max hr|max heart rate|resting hr|weight"
AMOUNT = r"\d[\d.]* ?(?:w|watts|bpm|kg|kilos|lbs?|pounds)?"
NOW = r"(?: now| these days| today)?"

# The first that fits wins. The command takes the sentence's groups.
WISHES = {
    rf"(?:im |i am )?not (?:going to |gonna )?(run|rid)(?:ning|ing|e)? (?:on )?({DAY})": "/skip {1} {sport}",
    rf"no (run|rid)(?:ning|ing|e)? (?:for me )?(?:on )?({DAY})": "/skip {1} {sport}",
    rf"(?:im |i am )?(?:not training|no training|no workout|resting) (?:on )?({DAY})": "/skip {0}",
    rf"(?:im |i am )?tak(?:e|ing) ({DAY}) off": "/skip {0}",
    r"(?:i )?(?:didnt|did not) (run|rid)e? (today)": "/skip {1} {sport}",
    rf"do (?:the |my )?({WORKOUT}) (?:on )?({DAY}) instead": "/move {0} to {1}",
    rf"do {TODAYS} (?:on )?({DAY})(?: instead)?": "/move today to {0}",
    rf"do ({DAY})s (?:{WORKOUT}) (?:on )?({DAY})(?: instead)?": "/move {0} to {1}",
    rf"(?:swap|switch) ({DAY})(?:s (?:{WORKOUT}))? (?:and|with|for) ({DAY})(?:s(?: (?:{WORKOUT}))?)?": (
        "/move {0} to {1}"
    ),
    rf"(?:all |im |(?:run|ride|workout|session) )?done|(?:i )?(?:just )?(?:did|done|finished) {TODAYS}": (
        "done_today"
    ),
    rf"(?:(?:thats |its )?too (?:hard|long|much),? )?(?:make {TODAYS} (?:easier|shorter)"
    r"|(?:can (?:we|i) )?do (?:less|something easier))(?: today)?|(?:something )?easier(?: today)?": (
        "easier_today"
    ),
    rf"(?:my )?({MEASURE}) is (?:now )?({AMOUNT}){NOW}": "/profile {0} {1}",
    rf"i (?:now )?weigh ({AMOUNT}){NOW}": "/profile weight {0}",
    r"(?:switch to|change to|use) (km|kilometres|kilometers|metric|miles|imperial)(?: instead)?": (
        "/settings units {0}"
    ),
    rf"{REMIND_ME} at (\d\d? ?(?:[ap]m)?)(?: instead)?": "/settings push {0}",
    rf"{REMIND_ME} at (\d\d?)[ .](\d\d ?(?:[ap]m)?)(?: instead)?": "/settings push {0}:{1}",
    r"stop|pause|unsubscribe|(?:stop|pause) (?:the |my |all )?(?:messages|reminders|notifications)"
    r"|stop messaging me": "/settings pause",
    r"resume|unpause": "/settings resume",
    rf"{AIMING} (?:an? |the )?{RACE}\b.*": "/goal {text}",
    rf"(?:do|run|race) an? ({RACE}) instead": "/goal {0}",
}
SPORT = r"(?:the |my )?(?P<sport>\w+(?: \w+)??)(?: session| class| training| practice)?"
ON_DAY, TO_DAY = rf"(?:on |this )?(?P<day>{DAY})", rf"(?:on |this )?(?P<to>{DAY})"
# These count only when `sport` names one.
OTHER_SPORT_WISHES = {
    rf"(?:im |i am |i |theres )?(?:not|no|cant|wont) "
    rf"(?:going to |going |gonna |go |do |doing |make |playing )?{SPORT} {ON_DAY}": "/skip {sport} {day}",
    rf"{SPORT} is (?:off|cancell?ed) {ON_DAY}": "/skip {sport} {day}",
    rf"{SPORT} {ON_DAY} is (?:off|cancell?ed)": "/skip {sport} {day}",
    rf"{ON_DAY}s {SPORT} is (?:off|cancell?ed)": "/skip {sport} {day}",
    rf"(?:cancel|skip|skipping) {SPORT} {ON_DAY}": "/skip {sport} {day}",
    rf"(?:im |i am )?{SPORT} (?:is )?{TO_DAY},? (?:instead of|not) {ON_DAY}(?: this week)?": (
        "/move {sport} {day} to {to}"
    ),
    rf"{SPORT} (?:is |has |has been )?moved to {TO_DAY}(?: this week)?": "/move {sport} to {to}",
}
SHORT_OF_TIME = r"(?:i |ive )?(?:only (?:have|got)|(?:have |got )only) (.+?)(?: today| tonight)?"


def wish_in(words: str, text: str) -> str | None:
    """`words` are the text made plain: in lower case, with no apostrophes, colons or polite opening."""
    for pattern, line in WISHES.items():
        if said := re.fullmatch(pattern, words):
            sport = "ride" if "rid" in said.groups() else "run"
            return line.format(*said.groups(), sport=sport, text=text)
    for pattern, line in OTHER_SPORT_WISHES.items():
        said = re.fullmatch(pattern, words)
        if said and (kind := sport_in(said["sport"])) and kind.sport not in PLANNED_SPORTS:
            return line.format(**said.groupdict())
    limit = re.fullmatch(SHORT_OF_TIME, words)
    time = vocabulary.find_duration(limit[1]) if limit else None
    if limit and time and not vocabulary.without(limit[1], time).strip():
        return f"shorter_today {time.value / 60:.0f}"
    return None
