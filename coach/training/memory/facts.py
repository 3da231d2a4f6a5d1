"""Finds durable facts in what an athlete writes."""

import re
import textwrap
from typing import TYPE_CHECKING

from coach.records.health import Complaint
from coach.records.memory import LONGEST_MEMORY, Fact, MemoryType
from coach.training.safety.body import places_in
from coach.training.safety.wording import any_of, plain

if TYPE_CHECKING:
    from coach.training.safety.cues import Reading

WEEKDAYS = r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun|week)days|weekends)"
# People drop the "I": "hate hills", "got two kids".
SPEAKER = r"(?:i |^)"
OFTEN = r"(?:always|usually|often|never|tend to|generally|normally)"
STATEMENTS: dict[MemoryType, str] = {
    "training_response": any_of(rf"""
        i (?:\w+ )?(?:respond|recover|bounce back|adapt) (?:\w+ )?(?:well|badly|poorly|quickly|slowly|fast
        best|better)
        (?:takes me|i (?:\w+ )?need) (?:\w+ ){{1,3}}days? (?:\w+ )?(?:to recover|after)
        works? (?:\w+ )?(?:well|best) for me|(?:doesnt|dont|never) (?:works? for|agrees? with|suits?) me
        (?:days|runs|sessions|intervals|hills|reps|races|doubles) (?:\w+ )?(?:kill|destroy|flatten|break) me
        (?:gels?|caffeine|coffee|dairy|drinks?|bars) (?:\w+ )?(?:upsets?|gives? me|makes? me)
        (?:{OFTEN} (?:wipe|leave|wreck|drain|make|knock)s?|wipes?|wrecks?|drains?) me
        i {OFTEN} (?:feel|get|am) .* (?:after|when)
    """),
    "insight": any_of(rf"""
        (?:i|ive) (?:have )?(?:noticed|realised|realized|learned|learnt) (?:that )?i
        i (?:run|ride|train|race|sleep) (?:\w+ )?(?:better|best|worse)
        i {OFTEN} (?:go out|go off|go too|start|set off|skip|fade|struggle|overdo|push|bonk|miss|forget
        blow up)
        my (?:\w+ )?(?:problem|weakness|strength|mistake) is
    """),
    "preference": any_of(rf"""
        {SPEAKER}(?:(?:really|much|do|dont|do not|just|absolutely|usually|actually) )*(?:prefer|like|love
        enjoy|hate
        dislike)(?<!^like)(?! (?:that|this|it|you|the (?:plan|idea|look|sound)|todays|to (?:ask|say|admit)))
        (?:id|i would) (?:much )?rather|suits? me|(?:not a|big|huge) fan of
        (?:is|are) (?:best|better) for (?:me|my)
        i cant stand(?! (?:on|up))|my favou?rite|im (?:not )?a (?:morning person|night owl)
        i (?:always|usually|only|normally|never|can only) (?:run|ride|train)
    """),
    "context": any_of(rf"""
        i (?:\w+ )?work (?:as|from|nights?|night shifts?|shifts?|long|late|weekends|part|full|in an?|at an?
        \d+)|my (?:new )?job
        (?:a|my) new job|i (?:\w+ )?travel (?:a lot|for|often|every)|i commute|i live (?:in|at|near|on)
        i (?:have )?moved to
        (?:im|i am) an? (?:nurse|doctor|teacher|student|pilot|firefighter|paramedic|shift worker|postman
        builder|farmer|chef|driver|single \w+
        new (?:mum|mom|dad|parent))
        (?:(?:i|we|ive|weve) (?:just |are )?|^|were )(?:have|had|got|have got|expecting) (?!the\b
        to )(?:\w+ ){{0,3}}(?:kids?|children|baby|newborn
        toddlers?|twins)
        (?:im|i am) (?:\w+ ){{0,2}}(?:pregnant|postpartum|breastfeeding|vegan|vegetarian|diabetic|asthmatic
        retired)
        i have (?:\w+ ){{0,2}}(?:asthma|diabetes|anaemia|anemia)
        (?:i take|im on|i am on) (?:beta ?blockers|insulin|statins)
        (?:im|i am) on (?:\w+ )?(?:shifts|nights)|where i live|i (?:cycle|ride|run|walk|bike) to work
        {SPEAKER}(?:cant|play|coach|swim|teach|only have|only get) (?:\w+ ){{1,4}}(?:{WEEKDAYS}
        every \w*(?:day|week))
        i (?:dont have|have no|own) (?:an? |access to an? )?(?:treadmill|track|gym|trainer)
    """),
}
SUBJECTS = {
    "job": any_of(
        r"i (?:\w+ )?work(?! out)|job|shifts?|nurse|doctor|teacher|student|pilot|firefighter|paramedic"
        r"|retired|postman|builder|farmer|chef|driver"
    ),
    "family": any_of("kids?|children|baby|newborn|toddlers?|twins|mum|mom|dad|parent"),
    "time of day": any_of(
        "mornings?|evenings?|afternoons?|lunch ?time|at lunch|night|early|(?:before|after) work"
    ),
    "intensity": any_of(
        r"intervals?|speed ?work|tempo|threshold|sprints?|intensity|(?:hard|easy) (?:runs?|sessions?|days?)"
    ),
    "hills": any_of("hills?|hilly|climbs"),
    "treadmill": any_of("treadmills?"),
    "home": any_of("i live|moved to"),
}
ABOUT_TRAINING = any_of(r"""
    run\w*|rid(?:e|es|ing)|train\w*|cycl\w+|bike|workouts?|sessions?|trails?|roads?|track|rac(?:e|es|ing)
    rest days?|gym
    music|groups?|alone|heat|cold|rain|pace|heart rate
""")
HEDGED = any_of("i think|i guess|maybe|might|probably|perhaps|seems?|sometimes|kind of|sort of")
PASSING = any_of(r"if|today|tomorrow|tonight|this (?:week|morning|evening|weekend)|would|wish")
# A question after a comma is no part of the statement before it.
BETWEEN_STATEMENTS = r"(?i)(?<=[.!?])\s+|\n|,\s+(?=(?:so )?(?:what|how|can|could|should)\b[^.]*\?)"
ASKED_TO_REMEMBER = (
    r"(?i)^(?:please )?(?:remember|keep in mind|don'?t forget)(?: that|:|,)? (?=(?:i|my|we)\b)"
)


def facts_in(message: str, reading: "Reading") -> list[Fact]:
    """`reading` is what the cue reader made of the same message."""
    injuries = [injury_fact(flag) for flag in reading.flags if flag.body_part]
    injuries += [_about(past, f"Past {past.label}", sure=True) for past in reading.past_injuries]
    injuries += [_about(niggle, f"Sore {niggle.place}", sure=False) for niggle in reading.niggles]
    statements = (_statement(sentence.strip()) for sentence in re.split(BETWEEN_STATEMENTS, message))
    return [*injuries, *(fact for fact in statements if fact)]


def injury_fact(injury: Complaint) -> Fact:
    return _about(injury, injury.label[0].upper() + injury.label[1:], sure=True)


def subject_of(text: str, memory_type: MemoryType) -> str | None:
    words = plain(text)
    if memory_type == "injury_history":
        return next((place.part for place in places_in(words)), None)
    # "I run before work" is about the time of day, but "I work nights" is about the job.
    names = list(SUBJECTS) if memory_type == "context" else [*list(SUBJECTS)[2:], "job", "family"]
    return next((name for name in names if re.search(SUBJECTS[name], words)), None)


def shortened(text: str) -> str:
    return textwrap.shorten(text, LONGEST_MEMORY, placeholder="…")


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
    confidence = "medium" if re.search(HEDGED, words) else "high"
    return Fact.model_validate(
        {
            "type": memory_type,
            "text": shortened(text.rstrip(".!")),
            "subject": subject,
            "confidence": confidence,
        }
    )
