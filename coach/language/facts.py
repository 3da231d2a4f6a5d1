"""Finds durable facts in what an athlete writes."""

import re
import textwrap
from collections.abc import Iterable
from typing import TYPE_CHECKING

from coach.language.symptoms.body import place_named, places_in
from coach.language.symptoms.wording import MOST_CHARACTERS_READ, any_of, one_of, plain
from coach.records.calendar import WEEKDAYS
from coach.records.health import Complaint, Flag
from coach.records.memory import (
    LONGEST_MEMORY,
    Confidence,
    Fact,
    Memory,
    MemoryType,
)
from coach.records.text import words_of

if TYPE_CHECKING:
    from coach.language.symptoms.cues import Reading


# People drop the "I": "hate hills", "got two kids".
SPEAKER = "(?:i |^)"
OFTEN = one_of("always|usually|often|never|tend to|generally|normally")
WEEKLY = one_of(rf"(?:{'|'.join(WEEKDAYS)})s|weekdays|weekends|every \w*(?:day|week)")
JOB = one_of("""
    nurse|doctor|teacher|student|pilot|firefighter|paramedic|shift worker|postman|builder|farmer|chef|driver
""")
CHILD = one_of("kids?|children|baby|newborn|toddlers?|twins")

HOW_WELL = one_of("well|badly|poorly|quickly|slowly|fast|best|better")
TRAINING_RESPONSE = any_of(rf"""
    i (?:\w+ )?(?:respond|recover|bounce back|adapt) (?:\w+ )?{HOW_WELL}
    (?:takes me|i (?:\w+ )?need) (?:\w+ ){{1,3}}days? (?:\w+ )?(?:to recover|after)
    works? (?:\w+ )?(?:well|best) for me|(?:doesnt|dont|never) (?:works? for|agrees? with|suits?) me
    (?:days|runs|sessions|intervals|hills|reps|races|doubles) (?:\w+ )?(?:kill|destroy|flatten|break) me
    (?:gels?|caffeine|coffee|dairy|drinks?|bars) (?:\w+ )?(?:upsets?|gives? me|makes? me)
    (?:{OFTEN} (?:wipe|leave|wreck|drain|make|knock)s?|wipes?|wrecks?|drains?) me
    i {OFTEN} (?:feel|get|am) .* (?:after|when)
""")
BAD_HABIT = one_of("""
    go out|go off|go too|start|set off|skip|fade|struggle|overdo|push|bonk|miss|forget|blow up
""")
INSIGHT = any_of(rf"""
    (?:i|ive) (?:have )?(?:noticed|realised|realized|learned|learnt) (?:that )?i
    i (?:run|ride|train|race|sleep) (?:\w+ )?(?:better|best|worse)
    i {OFTEN} {BAD_HABIT}|my (?:\w+ )?(?:problem|weakness|strength|mistake) is
""")
EMPHASIS = one_of("really|much|do|dont|do not|just|absolutely|usually|actually")
A_PASSING_THING = one_of("that|this|it|you|the (?:plan|idea|look|sound)|todays|to (?:ask|say|admit)")
PREFERENCE = any_of(rf"""
    {SPEAKER}(?:{EMPHASIS} )*(?:prefer|like|love|enjoy|hate|dislike)(?<!^like)(?! {A_PASSING_THING})
    (?:id|i would) (?:much )?rather|suits? me
    (?:not a|big|huge) fan of|(?:is|are) (?:best|better) for (?:me|my)
    i cant stand(?! (?:on|up))|my favou?rite|im (?:not )?a (?:morning person|night owl)
    i (?:always|usually|only|normally|never|can only) (?:run|ride|train)
""")
CONDITION = one_of("postpartum|breastfeeding|vegan|vegetarian|diabetic|asthmatic|retired")
WE_HAVE = r"(?:(?:i|we|ive|weve) (?:just |are )?|^|were )(?:have|had|got|have got|expecting)"
CONTEXT = any_of(rf"""
    i (?:\w+ )?work (?:as|from|nights?|night shifts?|shifts?|long|late|weekends|part|full|in an?|at an?|\d+)
    my (?:new )?job|a new job|(?:im|i am) an? {JOB}|(?:im|i am) on (?:\w+ )?(?:shifts|nights)
    i (?:\w+ )?travel (?:a lot|for|often|every)|i commute|i (?:cycle|ride|run|walk|bike) to work
    i live (?:in|at|near|on)|i (?:have )?moved to|where i live
    {WE_HAVE} (?!the\b|to )(?:\w+ ){{0,3}}{CHILD}|(?:im|i am) a (?:single \w+|new (?:mum|mom|dad|parent))
    my (?:wife|partner|girlfriend) is (?:\w+ ){{0,2}}(?:pregnant|expecting)
    (?:im|i am) (?:\w+ ){{0,2}}{CONDITION}
    i have (?:\w+ ){{0,2}}(?:asthma|diabetes|anaemia|anemia)
    (?:i take|im on|i am on) (?:insulin|statins)
    {SPEAKER}(?:cant|play|coach|swim|teach|only have|only get) (?:\w+ ){{1,4}}{WEEKLY}
    i (?:dont have|have no|own) (?:an? |access to an? )?(?:treadmill|track|gym|trainer)
""")
# The first that fits wins.
STATEMENTS: dict[MemoryType, str] = {
    "training_response": TRAINING_RESPONSE,
    "insight": INSIGHT,
    "preference": PREFERENCE,
    "context": CONTEXT,
}

LIFE_SUBJECTS = {
    "job": any_of(rf"i (?:\w+ )?work(?! out)|job|shifts?|retired|{JOB}"),
    "family": any_of(f"{CHILD}|mum|mom|dad|parent"),
}
TRAINING_SUBJECTS = {
    "time of day": any_of(
        "mornings?|evenings?|afternoons?|lunch ?time|at lunch|night|early|(?:before|after) work"
    ),
    "intensity": any_of(
        "intervals?|speed ?work|tempo|threshold|sprints?|intensity|(?:hard|easy) (?:runs?|sessions?|days?)"
    ),
    "hills": any_of("hills?|hilly|climbs"),
    "treadmill": any_of("treadmills?"),
    "home": any_of("i live|moved to"),
}

# Keeping each one rewrites all the memories.
MOST_FACTS = 20
ABOUT_TRAINING = any_of(r"""
    run\w*|rid(?:e|es|ing)|train\w*|cycl\w+|bike|workouts?|sessions?|trails?|roads?|track|rac(?:e|es|ing)
    rest days?|gym|music|groups?|alone|heat|cold|rain|pace|heart rate
""")
HEDGED = any_of("i think|i guess|maybe|might|probably|perhaps|seems?|sometimes|kind of|sort of")
PASSING = any_of(r"if|today|tomorrow|tonight|this (?:week|morning|evening|weekend)|would|wish")
# A question after a comma is no part of the statement before it.
BETWEEN_STATEMENTS = r"(?i)(?<=[.!?])\s+|\n|,\s+(?=(?:so )?(?:what|how|can|could|should)\b[^.]{0,300}\?)"
ASKED_TO_REMEMBER = (
    r"(?i)^(?:please )?(?:remember|keep in mind|don'?t forget)(?: that|:|,)? (?=(?:i|my|we)\b)"
)

EMPTY_WORDS = ("i", "im", "my", "the", "a", "it", "that", "about", "please", "have", "had")


def facts_in(message: str, reading: "Reading") -> list[Fact]:
    """The facts worth remembering in a message. `reading` is what the cue reader made of the same message."""
    injuries = [injury_fact(flag) for flag in reading.flags if flag.body_part]
    pasts = [past for past in reading.past_injuries if past not in reading.skin_only]
    injuries += [_about(past, f"Past {past.label}", sure=True) for past in pasts]
    injuries += [_niggle_fact(niggle, reading) for niggle in reading.niggles]
    sentences = re.split(BETWEEN_STATEMENTS, message[:MOST_CHARACTERS_READ])
    statements = (_statement(sentence.strip()) for sentence in sentences)
    return [*injuries, *(fact for fact in statements if fact)][:MOST_FACTS]


def injury_fact(injury: Complaint) -> Fact:
    return _about(injury, injury.label[0].upper() + injury.label[1:], sure=True)


def subject_of(text: str, memory_type: MemoryType) -> str | None:
    words = plain(text)
    if memory_type == "injury_history":
        return next((place.part for place in places_in(words)), None)
    # "I run before work" is about the time of day, but "I work nights" is about the job.
    subjects = (
        LIFE_SUBJECTS | TRAINING_SUBJECTS if memory_type == "context" else TRAINING_SUBJECTS | LIFE_SUBJECTS
    )
    return next((name for name, pattern in subjects.items() if re.search(pattern, words)), None)


def shortened(text: str) -> str:
    return textwrap.shorten(text, LONGEST_MEMORY, placeholder="…")


def _niggle_fact(niggle: Complaint, reading: "Reading") -> Fact:
    """Rubbed skin is no injury history: it asks for no care on hills, and replaces no real injury there."""
    if niggle in reading.skin_only:
        return Fact(type="context", text=f"Skin or nail trouble: {niggle.place}", confidence="medium")
    return _about(niggle, f"Sore {niggle.place}", sure=False)


def _about(injury: Complaint, text: str, *, sure: bool) -> Fact:
    return Fact(
        type="injury_history", text=text, subject=injury.body_part, confidence="high" if sure else "medium"
    )


def _statement(sentence: str) -> Fact | None:
    text, asked = re.subn(ASKED_TO_REMEMBER, "", sentence)
    words = plain(text)
    if not words or (not asked and (sentence.endswith("?") or re.search(PASSING, words))):
        return None
    matching = (name for name, pattern in STATEMENTS.items() if re.search(pattern, words))
    memory_type: MemoryType | None = next(matching, "context" if asked else None)
    if memory_type is None:
        return None
    subject = subject_of(text, memory_type)
    if memory_type == "preference" and not (asked or subject or re.search(ABOUT_TRAINING, words)):
        return None
    confidence: Confidence = "medium" if re.search(HEDGED, words) else "high"
    return Fact(type=memory_type, text=shortened(text.rstrip(".!")), subject=subject, confidence=confidence)


def flags_meant(flags: tuple[Flag, ...], words: str) -> tuple[Flag, ...]:
    """The flags that words of recovery are about: `my knee is better` says nothing of a fever."""
    if place := place_named(words):
        return tuple(flag for flag in flags if flag.kind == "injury" and flag.body_part in (place.part, None))
    if re.search(r"(?i)\b(?:injury|pain|hurts?)\b", words) and "chest" not in words.lower():
        return tuple(flag for flag in flags if flag.kind == "injury")
    if re.search(r"(?i)\b(?:illness|ill|sick|cold|fever|flu|covid|cough|throat)\b", words):
        return tuple(flag for flag in flags if flag.kind == "illness")
    return flags


def described_by(memories: Iterable[Memory], description: str) -> list[Memory]:
    """The memories that contain each main word of the description, whole or as a prefix."""
    words = [word for word in words_of(description) if word not in EMPTY_WORDS and not word.isdigit()]
    return [
        memory
        for memory in memories
        if words and all(any(own.startswith(word) for own in memory.words) for word in words)
    ]


def injured_parts(history: str | None) -> list[str]:
    """The body parts that a free-text injury history names, without those that it denies."""
    pieces = re.split(r"[,.;]|\bbut\b", plain(history or ""))
    affirmed = [piece for piece in pieces if piece and not re.match(r"\s*(?:no|never|nothing)\b", piece)]
    return [place.part for piece in affirmed for place in places_in(piece)]
