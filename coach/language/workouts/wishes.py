"""The day, the sport and the workout in the words after /add or /change."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date

from coach.language import vocabulary
from coach.language.sports import sport_mentions
from coach.language.swim_sets import is_swim_set
from coach.records.pools import YARD_POOL, Pool

DATED = re.compile(
    r"(?i)\d{4}-\d\d-\d\d|\b\d\d?(?:st|nd|th|rd)\b|^\d\d?[./]1?\d\.? (?=[a-z\d].* )"
    r"|\b(?:jan|feb|mar(?:ch)?\b|apr|may|jun|jul|aug|sep|oct|nov|dec(?:ember)?\b)"
)
RIDING = re.compile(
    r"(?i)\b(?:ride|bike|cycling|turbo|zwift|trainer|ftp|watts?|rpm|sweet ?spot|sst?"
    r"|spin)\b|\d\d0 ?w\b(?!/)|\d{3}w\b(?!/)"
)
RUNNING = re.compile(
    r"(?i)\b(?:run(?:ning)?|jog|strides|track|pace|fartlek|treadmill)\b|/(?:km|mi)|00 ?m\b|x ?\d+00\b"
)
RUNNING_ONLY = re.compile(r"(?i)\b(?:run(?:ning)?|jog|strides|track|treadmill)\b|/(?:km|mi)")
LEAD_IN = re.compile(
    r"(?i)^[^\w(\[+]*(?:(?:please|hey|hi|ok|so|actually|can|could|you|we['’]?re|we|i['’]?(?:d"
    r"|ll|m)|i|want|wanna|would|like|to|let['’]?s"
    r"|add|do|doing|make|change|swap|replace|turn|put|in|squeeze|fit|schedule|extend|lengthen"
    r"|stick|pop|throw|pencil|slot|give|me|my|our|club"
    r"|session(?= is)|is|are|will|an?|another|extra|the|it|on|for|with|into|be|that|this)\b['’]?s?[\s:,]*)*"
)
TAIL = re.compile(
    r"(?i)(?:[\s,]+(?:please|thanks|instead|on|(?<!all )in|for|to my plan|as well|too))*[\s?!.,]*$"
)
OLD_ONE = re.compile(
    r"(?i)^(?:(?:easy|long|tempo) )?(?:run|ride|workout|session|intervals|tempo)\s+(?:on\s+)?"
    r"(?:to|for|with|into|an?)\s+(?:an?\s+)?"
)
ONTO = re.compile(
    r"(?i)\s+(?:on)?to\b(?:\s+(?:my|the|easy|long|recovery|tempo|hills|run|ride|workout|session))*\s*$"
)
STRIDES = re.compile(r"(?i)(?:\d+ ?(?:x ?\d+ ?\w* )?|some )?strides")
SPORT_WORDS = (
    r"\b(?:run|jog|ride|bike|cycle|cycling|running|swim|strength"
    r"|gym|weights|workout|session|an?|of|for|in total"
    r"|total|about|min)\b"
)
KIND_WORDS = {
    "endurance": "easy", "vo2": "intervals", "vo2max": "intervals", "interval": "intervals", "hill": "hills",
    "hill repeats": "hills", "speed": "repetitions", "easy with strides": "strides",
    "easy strides": "strides",
}  # fmt: skip

SWIM_KINDS = {
    "": None, "easy": "easy", "aerobic": "easy", "endurance": "easy", "recovery": "recovery", "long": "long",
    "technique": "technique", "drill": "technique", "drills": "technique", "threshold": "threshold",
    "css": "threshold", "hard": "threshold", "fast": "fast", "speed": "fast", "open water": "open_water",
    "test": "css_test", "css test": "css_test",
}  # fmt: skip
SWIM_WORDS = re.compile(r"\b(?:swim(?:ming)?|pool|workout|session|an?|of|for|in|the|about)\b|[-_]|,(?!\d)")
SWIM_DISTANCE = re.compile(r"(?<![\d.,:])(\d,\d{3}|\d{3,5}) ?(?:(y(?:ar)?ds?)|(m|met(?:re|er)s))?\b(?! ?min)")


@dataclass(frozen=True)
class Plain:
    """A workout that is named and not written out: `easy 40 min`, `10k`, `hills`."""

    kind: str | None = None
    minutes: float | None = None
    km: float | None = None


def day_and_workout(words: str, today: date) -> tuple[date | None, str]:
    """The figures of a workout are no date, so they count only beside a month or at the very start."""
    masked = words if DATED.search(words) else re.sub(r"\d", "~", words)
    found = vocabulary.find_date(
        re.sub(r"(?i)(?<=day|row|ght)['’]?s\b", lambda s: " " * len(s[0]), masked), today, "future"
    )
    if found:
        after = re.sub(r"^['’]?s\b|^ (?:morning|evening|night)\b", "", words[found.end :])
        words = f"{TAIL.sub('', words[: found.start])} {after.lstrip(' :,')}"
    return found.value if found else None, without_small_talk(words)


def without_small_talk(words: str) -> str:
    return TAIL.sub("", OLD_ONE.sub("", LEAD_IN.sub("", words))).strip()


def addition_in(text: str) -> str | None:
    """What `6 strides`, or `2k to the run`, puts at the end of a workout that is there already."""
    return ONTO.sub("", text) if ONTO.search(text) or STRIDES.fullmatch(text) else None


def sport_meant(text: str, *, rides: bool) -> str | None:
    """The sport that the words or their kind of target point to. For a rider, a bare share is of FTP."""
    named = [kind.sport for kind, _, _ in sport_mentions(text) if kind.sport != "walking"]
    if "swimming" in named or (is_swim_set(text) and not RUNNING_ONLY.search(text)):
        return "swimming"
    if named[:1] == ["strength"] and not RUNNING_ONLY.search(text) and not RIDING.search(text):
        return "strength"
    if named == ["cycling"] and not re.search(r"(?i)\d\W*(?:\w+ )?cycle\b", text):
        return "cycling"
    other = next((sport for sport in named if sport not in ("running", "cycling")), None)
    if other and not re.search(r"(?i)\d ?[x×]|@", text) and len(re.findall(r"\d+", text)) < 3:
        return other
    if RIDING.search(text):
        return "cycling"
    return "running" if RUNNING.search(text) else "cycling" if rides and "%" in text else None


def plain_swim(text: str, pool: Pool) -> Plain | None:
    """`swim 40 min`, `threshold swim`, `swim 2000`. A bare distance is in the pool's unit."""
    text, km = text.lower(), None
    if found := SWIM_DISTANCE.search(text):
        unit_m = YARD_POOL.unit_m if found[2] else 1 if found[3] else pool.unit_m
        text, km = text.replace(found[0], " ", 1), int(found[1].replace(",", "")) * unit_m / 1000
    elif not vocabulary.find_duration(text) and (far := vocabulary.find_distance(text)):
        text, km = vocabulary.without(text, far), far.value
    duration = None if km else vocabulary.find_duration(text)
    rest = " ".join(SWIM_WORDS.sub(" ", vocabulary.without(text, duration)).split())
    # `400 fast` is one swim, not a session.
    if rest not in SWIM_KINDS or (km and km < 1 and SWIM_KINDS[rest] in ("threshold", "fast")):
        return None
    return Plain(SWIM_KINDS[rest], duration.value / 60 if duration else None, km)


def with_speed(ride: str) -> str:
    """`50k in 2 hours`, with no other figure, as `50 km at 25 km/h`. Other words stay as they are."""
    far = vocabulary.find_distance(ride.lower())
    text = vocabulary.without(ride.lower(), far)
    time = vocabulary.find_duration(text, far.value) if far else None
    effort = re.sub(rf"{SPORT_WORDS}|\b(?:in|at|long)\b|[\s,@]", "", vocabulary.without(text, time))
    if not (far and time and time.value) or effort not in ("", "easy", "endurance", "steady", "tempo"):
        return ride
    return f"{round(far.value, 3):g} km {effort} at {round(3600 * far.value / time.value, 4):g} km/h"


def plain_wish(text: str, kinds: Collection[str]) -> Plain | None:
    """`tempo 50 min` and `50 min tempo run` are whole sessions, while `20 min tempo` is one step."""
    text = text.lower()
    distance = vocabulary.find_distance(text)
    duration = vocabulary.find_duration(vocabulary.without(text, distance))
    length = distance or duration
    rest = " ".join(re.sub(rf"{SPORT_WORDS}|[,-]", " ", vocabulary.without(text, length)).split())
    kind = KIND_WORDS.get(rest, rest.replace(" ", "_"))
    if (kind and kind not in kinds) or "parkrun" in text:
        return None
    if length and kind not in ("", "easy", "recovery", "long", "medium_long", "run_walk", "strides"):
        is_session = length.start > 0 or re.search(r"(?:run|ride|session|workout|s|fartlek)$", text)
        if (
            distance
            or not is_session
            or (length.value < 40 * 60 and kind in ("tempo", "threshold", "sweet_spot"))
        ):
            return None
    return Plain(
        kind or None,
        duration.value / 60 if duration and not distance else None,
        distance.value if distance else None,
    )
