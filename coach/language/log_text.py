"""Reads a typed account of a session: `run 8k 45min easy`, `climbing 2h yesterday rpe 6`."""

import datetime as dt
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import islice

from coach.language import vocabulary
from coach.language.spoken import in_figures
from coach.language.sports import Kind, find_sport, known_sport, sport_in, sport_mentions, sport_named
from coach.language.vocabulary import Found, Pace
from coach.language.vocabulary.weekdays import WEEKDAY_STEM
from coach.records.base import CoachError
from coach.records.sports import LEG_NAMES
from coach.records.text import words_of
from coach.records.units import KM_PER_MILE, M_PER_FOOT, Units, km_per_unit
from coach.training.effort_words import read_words

LONGEST_TEXT = 1000
NUMBER = r"(\d{1,5}(?:[.,]\d{1,2})?)"
BARE_NUMBER = rf"(?<![\w.,:/-]){NUMBER}(?![\w:/%]|[.,]\d)"
RPE = (
    r"\b(?:rpe|effort)\s*(?:of|was|to|[:=])?\s*(-?\d+(?:[.,]\d)?)(?:\s*(?:/|out of)\s*10)?"
    rf"|\b{NUMBER}\s*(?:/|out of)\s*10\b(?!/)"
)
HEART_RATE = (
    r"(?<!\b\d )(?<!\d)(?<!max )\b(?:avg |average )?(?:hr|heart rate)"
    r"\s*(?:[:=]|was|of|avg)?\s*(\d{2,3})\b(?:\s*bpm)?"
    r"|(?<!max )(?<!max hr )(?<![:.])\b(\d{2,3})\s*(?:bpm|(?:avg|average) (?:hr|heart rate)(?! ?\d))\b"
)
ASCENT = (
    r"\+?\b(\d\d?,\d{3}|\d{1,5})\s*(m|ft|feet)\s*"
    r"(?:of )?(?:up|gain|elev\w*|vert\w*|ascent|climb(?:ing)?|d\+)(?: gain)?"
)
FEET = r"\+?(?<![\d,.])(\d\d?,\d{3}|\d{3,5})\s*(ft|feet)\b"
AMOUNT = r"\d[\d.:]{0,7} ?(?:km?|min\w*|mi\w*|m|s|sec\w*|h|hrs?|hours?)?\b"
DAY = rf"(?:yesterday|today|tomorrow|last night|{WEEKDAY_STEM})"
# Figures and names that describe the session, or something beside it, and measure nothing.
DESCRIPTION = (
    rf"\b\d+ ?[x×] ?{AMOUNT}(?: ?(?:in|at|@) ?(?:\d:\d\d\b(?!:)|\d+ ?s\w*))?"
    rf"|\b{AMOUNT} (?:each|ago|faster|slower|quicker|late|early|rests?\b|recoveries)"
    r"|\b(?:\d+\s?k|half(?: marathon)?|marathon|hm)[ -](?:pace|effort|training|prep)\b"
    r"|\b(?:the|of|hot|full|no) sun\b|\bsat (?:down|on|in)\b|\b(?:first|second|last|for (?:the|my|a)) half\b"
    r"|\bhalf (?:my|it)\b|\bat \d\d?:\d\d\b(?!/| ?pace| ?min| per)(?: ?[ap]m)?"
    r"|\b\d[\d:.]{0,4} ?[ap]m\b|\bz(?:one)? ?\d\b"
    rf"|\b(?:from|than|after|since|like|before|for) (?:on )?{DAY}\b"
    r"|\b\d+ ?(?:strides|reps|hills|laps|sets|degrees|°\w?)|\bmax(?: hr)? \d{3}\b"
    r"|\boff (?:of )?(?:the|my) bike\b|\binstead of (?:(?:my|the|an?) )?\w+(?: run)?"
    rf"|\b(?:(?:meant|supposed|planned|going|wanted|due) to (?:do|run|ride|be)|plan (?:said|was)) {AMOUNT}"
)
# These may be a part of the session or the whole, on this day or another.
UNCLEAR = (
    rf"\b(?:with|w/|after|before|incl\w*|plus|last|first|final|slept|by|not) (?:an? |the )?{AMOUNT}"
    rf"|\b{AMOUNT} (?:warm|cool|wu\b|cd\b)|\b(?!today){DAY}['’]?s\b"
)
# `Sunday's run was 15k` was on Sunday, while `did Sunday's run` may have been on any day.
DAYS_SESSION = rf"(?i)((?:^|\b(?:log|add) )(?:last )?{DAY})['’]?s\b(?!.*\bdone\b)"
BETWEEN_SESSIONS = re.compile(r"(?i)(?:[,;.]?\s+(?:and then|and|then|plus|followed by|\+)|[,;.])\s+|\n")
OFF_THE_BIKE = re.compile(r"(?i)\b(?:(?:straight )?off (?:of )?(?:the|my) bike|brick)\b")
# Words of a ride and its run that are no figure of either.
BRICK = re.compile(
    rf"{OFF_THE_BIKE.pattern}(?: session| workout)?(?: done)?:?"
    r"|\b(?:straight after(?:wards)?|afterwards|(?:group|club)(?= ride))\b"
)
# Before a time, the first `m` of `2m in 26m` can only be miles.
MILES_AS_M = r"(?i)(?<![\d.,])(?<!h )(?<!hr )\b(\d\d?(?:[.,]\d+)?) ?m(?= (?:run |ride |walk )?in \d)"
TIME_WITH_A_DOT = r"(?i)(\bin |\d ?(?:km?|mi|miles),? )(\d\d?)\.([0-5]\d)(?!\w|\.\d| ?(?:h|mi|k))"
FAR = r"(?<![\d.x×])(?<![x×] )\d[\d.]{0,4} ?(?:km?|mi|miles?)\b"
THREE_PARTS = rf"(?i)({FAR}) (?:warm|wu\b)\D*({FAR})\D*({FAR}) (?:cool|cd\b)"
A_DOUBLE = re.compile(
    rf"(?i)\W*(?:i )?(?:did )?(?:two|2) (?P<sport>run|ride|swim|walk)s(?: (?:on )?(?P<day>{DAY}))?[\s:,.-]+"
)
PART_OF_DAY = r"(?i)\b(?:(?:before|after) work|in the (?:morning|afternoon|evening)|at lunch)\b"
TIME_OF_DAY = rf"{PART_OF_DAY}|\bthis (?:morning|afternoon|evening)|\btonight"
CLAUSE = re.compile(
    r"(?i)(?:(?!\b(?:and(?! a half| \d+ ?min)|then|but|so|because|while)\b|[+;,.!](?:\s|$)).)+|\w+|."
)
TWO_SESSIONS = "That looks like two sessions. Log them one at a time, such as: /log ride 90min yesterday"
FILLER = (
    r"(?:i|ive|i've|just|did|done|went|had|have|for|an?|in|on|at|of|and|my|about|around|it|was|took|to|got"
    r"|back|from|finished|log|now|earlier|distance|time(?! trial)|the(?! sun)|so(?= i\b))"
)
# The words that stand around figures without changing what they measure.
SMALL_WORDS = frozenset(
    """i ive we me it that was is its a an the my to of in on at for and but then so or no not oops
    sorry actually really only just more like about around roughly maybe ish think guess meant make
    change set should be instead please thanks time duration distance date day sport effort total
    took did done went got very pretty quite easy steady moderate hard tough tempo recovery long
    short slow fast quick intervals all out session workout felt good great nice this morning
    evening lunch earlier avg average pace new pb pr hilly flat log now
    chip gun official moving elapsed""".split()  # noqa: SIM905
)
MOST_WORDS_BETWEEN_FIGURES, MOST_GAPS = 3, 6
OFTEN_MISTYPED = ("run", "running", "ride", "bike", "cycling", "swim", "swimming", "walk", "climbing", "yoga")
NO_SPORTS = ("track", "trail", "loop", "course", "training", "raining", "snowing", "freezing", "amazing")
# Runners who use miles call a race a 5k, and still give its pace by the mile.
FASTEST_USUAL_MILE_S = 390
PACE_AGREES_WITHIN = 0.1


@dataclass(frozen=True)
class Account:
    """Whatever the words gave. `rest` is what remains of them, and `notes` what was marked as notes."""

    kind: Kind | None
    duration_min: float | None
    distance_km: float | None
    date: dt.date | None
    rpe: float | None
    avg_hr: float | None
    ascent_m: float | None
    rest: str
    notes: str | None
    is_whole: bool
    """Whether every figure and day found its role."""

    @property
    def other_words(self) -> list[str]:
        """What it says besides the session's details and how it felt."""
        said = words_of(re.sub(r"(?i)\b(?:with|felt|feeling|then|but)\b.*", "", self.rest))
        return [word for word in said if word not in SMALL_WORDS and not word[0].isdigit()]


class _Words:
    """The text still to be read. What is taken leaves blanks, so that positions stay the same."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.hidden: list[Found[None]] = []

    def take(self, pattern: str) -> re.Match[str] | None:
        found = re.search(pattern, self.measured, re.IGNORECASE)
        if found:
            self.drop(Found(0.0, *found.span()))
        return found

    def number(self, pattern: str) -> float | None:
        found = self.take(pattern)
        return float(next(group for group in found.groups() if group).replace(",", ".")) if found else None

    def hide(self, pattern: str) -> bool:
        """Keep these words as notes, and read nothing from them. Says whether there were any."""
        found = [Found(None, *each.span()) for each in re.finditer(pattern, self.measured, re.IGNORECASE)]
        self.hidden += found
        return bool(found)

    @property
    def measured(self) -> str:
        letters = list(self.text)
        for part in self.hidden:
            letters[part.start : part.end] = "~" * (part.end - part.start)
        return "".join(letters)

    def drop(self, found: Found[float] | None) -> float | None:
        self.text = vocabulary.without(self.text, found)
        return found.value if found else None


def read_account(text: str, today: dt.date, units: Units) -> Account:
    words = _Words(_spaced(text))
    notes = words.take(r"\bnotes?\b\s*[:=]?\s*(.*)")
    own_name = words.take(r"\bsport: ?([^\W\d_]{3,30})")
    rpe, avg_hr = words.number(RPE), words.number(HEART_RATE)
    ascent = words.take(ASCENT) or words.take(FEET)
    words.hide(DESCRIPTION)
    parts = re.search(THREE_PARTS, words.measured)
    pace = vocabulary.find_pace(words.measured)
    words.text = vocabulary.without(words.text, pace)
    is_clear = [not words.hide(UNCLEAR), _hide_asides(words, today)]
    day = vocabulary.find_date(words.measured, today, "past")
    words.text = vocabulary.without(words.text, day)
    about_it = re.split(r"(?i)\b(?:then|after|before)\b(?=\D*$)", words.measured)[0]
    named = sport_in(about_it)
    is_clear.append(len({kind.sport for kind, _, _ in sport_mentions(about_it)}) <= 1)
    in_miles = re.search(r"(?i)\d ?mi(?!n)|mile", words.measured)
    in_km = re.search(r"(?i)\d ?k|parkrun", words.measured)
    distance_km, duration_min = _distance_and_duration(words, named, units, has_pace=pace is not None)
    if parts and not vocabulary.find_distance(parts.string.replace(parts[0], "")):
        distance_km = sum(each.value for each in vocabulary.find_distances(" ".join(parts.groups())))
    if pace:
        min_per_km = pace.value.seconds / 60 / _length_of(pace.value, units, bool(in_miles), bool(in_km))
        if distance_km and duration_min:
            is_clear.append(abs(min_per_km * distance_km / duration_min - 1) < PACE_AGREES_WITHIN)
        elif distance_km:
            duration_min = min_per_km * distance_km
        elif duration_min and min_per_km:
            distance_km = duration_min / min_per_km
    is_clear.append(not re.search(r"\d", words.measured))
    left = re.sub(r"(?i)\b(?:in|for|at|on)(?=\s{3})", "", words.text)
    kind, rest = (named and find_sport(left)) or _mistyped_sport(left)
    if own_name:
        kind, rest = sport_named(own_name[1]), rest.replace(own_name[1], "")
    return Account(
        kind=(not own_name and named) or kind or (sport_named("run") if "marathon" in rest.lower() else None),
        duration_min=duration_min,
        distance_km=distance_km,
        date=day.value if day else None,
        rpe=rpe,
        avg_hr=avg_hr,
        ascent_m=int(ascent[1].replace(",", "")) * (1 if ascent[2].lower() == "m" else M_PER_FOOT)
        if ascent
        else None,
        rest=_trimmed(rest),
        notes=notes[1].strip() if notes else None,
        is_whole=all(is_clear),
    )


def sessions_in(text: str, today: dt.date, units: Units) -> list[str]:
    """The text, or its two parts if each is a whole account with a day, a sport or a time of day of its own.

    `Two runs today:` gives its sport and its day to both.
    """
    double = A_DOUBLE.match(text)
    start, shared = (double.end(), f"{double['sport']} {double['day'] or ''}") if double else (0, "")
    for gap in islice(BETWEEN_SESSIONS.finditer(text[:LONGEST_TEXT], start), MOST_GAPS):
        parts = [BRICK.sub(" ", each).strip() for each in (text[start : gap.start()], text[gap.end() :])]
        is_double = double or all(re.search(TIME_OF_DAY, each) and _figures(each)[1:] for each in parts)
        if is_double:
            parts = [
                f"{shared} {re.sub(TIME_OF_DAY if double else PART_OF_DAY, '', each)}".strip()
                for each in parts
            ]
        with suppress(CoachError):
            one, other = both = [read_account(part, today, units) for part in parts]
            are_whole = all(each.is_whole and each.duration_min and not each.other_words for each in both)
            on_two_days = (
                one.date and other.date and one.date != other.date and bool(one.kind) == bool(other.kind)
            )
            is_in_a_row = "then" in gap[0] or "followed" in gap[0] or OFF_THE_BIKE.search(text)
            if one.date and not other.date and (is_in_a_row or is_double):
                # `Yesterday I rode 2 h, then ran 20 min`.
                other, parts[1] = replace(other, date=one.date), f"{parts[1]} {one.date}"
            elif is_double and other.date and not one.date and re.search(rf"(?i)(?:{DAY})\W*$", text):
                # `4k in 24 min in the morning and 6k in 33 min in the evening yesterday`.
                one, parts[0] = replace(one, date=other.date), f"{parts[0]} {other.date}"
            of_two_sports = one.kind and other.kind and one.kind.sport != other.kind.sport
            on_one_day = (one.date or today) == (other.date or today)
            if are_whole and (on_two_days or (on_one_day and (is_double or of_two_sports))):
                return parts
    return _legs_in(text, today, units) or [text]


def _legs_in(text: str, today: dt.date, units: Units) -> list[str]:
    """A swim, a ride and a run, on the day that the first of them names."""
    parts = [BRICK.sub(" ", each) for each in BETWEEN_SESSIONS.split(text[:LONGEST_TEXT])]
    if len(parts) == len(LEG_NAMES):
        with suppress(CoachError):
            first, *later = legs = [read_account(part, today, units) for part in parts]
            are_whole = all(each.is_whole and each.duration_min and not each.other_words for each in legs)
            sports = {each.kind and each.kind.sport for each in legs}
            if are_whole and sports == set(LEG_NAMES) and not any(each.date for each in later):
                return [parts[0], *(f"{part} {first.date or ''}" for part in parts[1:])]
    return []


def sport_words(kind: Kind) -> str:
    """A name that `sport_named` reads back as this kind."""
    if kind.surface and kind.surface != "road":
        return f"{kind.surface} run"
    if kind.sport == "cycling" and (kind.ebike or kind.indoor):
        return "ebike ride" if kind.ebike else "indoor cycling"
    return kind.sport


def possible_sport(account: Account) -> str | None:
    """A leftover word that may name a sport, as in `hurling 1h` or `5k on the erg`. It needs a yes."""
    others = [word for word in account.other_words if word.isalpha() and 3 <= len(word) <= 30]
    if account.distance_km is None:
        return others[0] if len(others) == 1 else None
    sporty = (word for word in others if word.endswith("ing") or known_sport(word))
    return next((word for word in sporty if word not in NO_SPORTS), None)


def names_an_effort(words: str) -> bool:
    """Whether words such as `easy` or `felt hard` would set a session's effort."""
    return bool(read_words(None, words).rpe)


def _spaced(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise CoachError(f"That is too long to log. Keep it under {LONGEST_TEXT} characters.")
    if re.search(r"(?i)(?<!\S)[-−]\d[\d.,]*\s*(?:k|mi|h)", text):
        raise CoachError("A distance or a time cannot be negative. Try: /log run 8k 45min")
    text = re.sub(r"(?i)\b(run|ran|ride|bike|swim|walk|hike|rpe)(?=\d)", r"\1 ", " ".join(text.split()))
    session, *notes = re.split(r"(?i)(?=\bnotes?\b)", text, maxsplit=1)
    text = " ".join([in_figures(session), *notes])
    text = re.sub(DAYS_SESSION, r"\1", text)
    text = re.sub(TIME_WITH_A_DOT, r"\1\2:\3", text)
    return re.sub(r"(?i)(?<=\d)(km?|mi|min)(?=\d+\s*(?:min|h|k|:))", r"\1 ", text)


def _hide_asides(words: _Words, today: dt.date) -> bool:
    """Hide the clauses that are about something else. Says whether no figure or day is then in doubt.

    In `ran 8k, have to be at work in 30 min`, the time is not the run's.
    """
    clauses = list(CLAUSE.finditer(words.measured))
    measured = [each for each in clauses if re.search(r"\d", each[0]) or _figures(each[0])]
    sports = {each: kind.sport for each in measured if (kind := sport_in(each[0]))}
    days = {each: vocabulary.find_date(each[0], today, "past") for each in clauses}
    dates = {day.value for each, day in days.items() if day and _figures(each[0])}
    if len(set(sports.values())) > 1 or len(dates) > 1:
        raise CoachError(TWO_SESSIONS)
    main = next(iter(sports or measured), None)
    is_clear = len({day.value for day in days.values() if day and day.value <= today}) <= 1
    for clause, day in days.items():
        text, figures = clause[0], _figures(clause[0])
        bare = vocabulary.without(text, day, *figures, *(Found(*each) for each in sport_mentions(text)))
        is_aside = any(word.isalpha() and word not in SMALL_WORDS for word in words_of(bare))
        if clause is main:
            between = bare[figures[0].end : figures[-1].start] if figures else ""
            is_clear &= len(set(words_of(between)) - SMALL_WORDS) <= MOST_WORDS_BETWEEN_FIGURES
            # `Did the run but stopped for 10 min`.
            is_clear &= not (is_aside and sport_in(words.measured[: clause.start()]))
        elif main and is_aside and (clause.start() > main.start() or re.search(r"\d", text)):
            words.hidden.append(Found(None, *clause.span()))
            is_clear &= not (re.search(r"\d", text) or (day and day.value < today))
    return is_clear


def _figures(text: str) -> list[Found[float]]:
    found = (*vocabulary.find_distances(text), *vocabulary.find_durations(text))
    return sorted(found, key=lambda figure: figure.start)


def _length_of(pace: Pace, units: Units, in_miles: bool, in_km: bool) -> float:
    """The km that a pace is for. With no unit of its own, it follows the distance."""
    if pace.per_km:
        return pace.per_km
    if in_km and pace.seconds < FASTEST_USUAL_MILE_S:
        return 1
    return KM_PER_MILE if in_miles else km_per_unit(units)


def _distance_and_duration(
    words: _Words, kind: Kind | None, units: Units, *, has_pace: bool
) -> tuple[float | None, float | None]:
    sport = kind.sport if kind else "running"
    if sport != "swimming" and (miles := words.number(MILES_AS_M)):
        distance_km: float | None = miles * KM_PER_MILE
    else:
        distances = vocabulary.find_distances(words.measured)
        in_digits = [found for found in distances if words.text[found.start].isdigit()]
        distance_km = words.drop(in_digits[0]) if in_digits else distances[0].value if distances else None
    if distance_km is None and (bare := words.number(rf"{BARE_NUMBER}(?=\s+in\s+\d)")):
        distance_km = bare * km_per_unit(units)
    duration_s = words.drop(
        vocabulary.find_duration(words.measured, distance_km if sport == "running" else None)
    )
    if duration_s is not None:
        return distance_km, duration_s / 60
    if len(re.findall(BARE_NUMBER, words.measured)) != 1:
        return distance_km, None
    if distance_km is None and has_pace:
        return (words.number(BARE_NUMBER) or 0) * km_per_unit(units), None
    # A lone number is minutes, unless it could as well be the distance, or counts something.
    if has_pace or (distance_km is None and sport in ("running", "cycling")):
        return distance_km, None
    return distance_km, words.number(
        rf"{BARE_NUMBER}(?=\s{{3}}|\s*(?:$|[,.!~]|(?:{'|'.join(SMALL_WORDS)})\b))"
    )


def _mistyped_sport(text: str) -> tuple[Kind | None, str]:
    first, _, rest = text.strip().partition(" ")
    word = first.lower()
    swapped = [name for name in OFTEN_MISTYPED if sorted(name) == sorted(word)]
    alike = [name for name in OFTEN_MISTYPED if name[:1] == word[:1]]
    meant = swapped or get_close_matches(word, alike, n=1, cutoff=0.8)
    return (sport_named(meant[0]), rest) if meant else (None, text)


def _trimmed(text: str) -> str:
    """Without the small words that held the figures together."""
    text = re.sub(r" (?=[,.;!])", "", " ".join(text.split()))
    text = re.sub(r"(?i)^(?:with(?: (?:in|of|and))*|session)$", "", text)
    text = re.sub(rf"(?i)^(?:{FILLER}(?![\w'’])|[\s,.;:@!/-])+", "", text)
    return re.sub(r"(?i)(?:\s(?:in|for|at|on|of|and|with|an?)|[\s,.;:@-])+$", "", text)
