"""Answers about swimming: critical swim speed or its test, the pool, and the time spent in it."""

from coach.language import vocabulary
from coach.language.answers.answer import Answer, Changes, middle_of, times_a_week, within
from coach.language.vocabulary.found import pattern
from coach.records.base import CoachError
from coach.records.pools import M_PER_YARD
from coach.records.profile import FASTEST_CSS, SLOWEST_CSS
from coach.records.units import clock_text

YARDS, METRES = r"y(?:ar)?ds?|y|scy", r"m|met(?:re|er)s?|[sl]cm"
# A bare `3` is hours a week; a bare `90`, minutes.
MOST_BARE_HOURS = 12
_TIME = pattern(r"(?<![\d:.])(\d\d?)(?:[:.'’]|\s?m(?:in\w*)?\s?)([0-5]\d)(?:\.\d\d?)?(?!\d)|\b(\d\d?) ?min")
_SECONDS = pattern(r"^\D*(\d{2,3}(?:\.\d+)?)\s*(?:s|secs?|seconds)?\s*(?:(?:/|per)\s*100\D*)?$")
_TEST_DISTANCE = pattern(r"(?<![\d:.])([1-9]\d0)(?![\d:])")
_ANOTHER_SWIM = pattern(r"\b(?:plus|and(?! a half| \d+ ?min\w*\W*$))\b|\+")
HOW_TO_GIVE_CSS = "Give your pace per 100, such as 1:55, or both times of the test: 400 in 6:40, 200 in 3:00."


def css_in(text: str, unit_m: float) -> float:
    """Seconds per 100 m. `unit_m` is the length of a unit, where the text names none."""
    if pattern(rf"(?<![a-z])(?:{YARDS})\b").search(text):
        unit_m = M_PER_YARD
    elif pattern(rf"(?:00 ?(?:{METRES})|met(?:re|er)s?|[sl]cm)\b").search(text):
        unit_m = 1
    times = [60 * int(each[1] or each[3]) + int(each[2] or 0) for each in _TIME.finditer(text)]
    distances = [int(each) for each in _TEST_DISTANCE.findall(_TIME.sub(" ", text))]
    if len(times) == 2:
        per_100 = _from_test(times, distances or ([400, 200] if times[0] > times[1] else [200, 400]))
    elif len(times) == 1 and set(distances) <= {100} and not pattern(r"km|mi(?:le)?\b").search(text):
        per_100 = times[0]
    elif not times and (bare := _SECONDS.match(text)):
        per_100 = float(bare[1])
    else:
        raise CoachError(HOW_TO_GIVE_CSS)
    if not FASTEST_CSS <= per_100 / unit_m <= SLOWEST_CSS:
        span = f"{clock_text(FASTEST_CSS * unit_m)} to {clock_text(SLOWEST_CSS * unit_m)}"
        raise CoachError(f"That is {clock_text(per_100)} per 100, and I take from {span}. {HOW_TO_GIVE_CSS}")
    return round(per_100 / unit_m, 1)


def _from_test(times: list[int], distances: list[int]) -> float:
    if len(set(distances)) != 2 or len(distances) != 2:
        raise CoachError(HOW_TO_GIVE_CSS)
    (short, short_s), (long, long_s) = sorted(zip(distances, times, strict=True))
    if short_s / short > long_s / long:
        raise CoachError(
            f"Your {short} was at a slower pace than your {long}, so the test gives no fair result. "
            "Check the times, or swim it again with a full rest between."
        )
    return 100 * (long_s - short_s) / (long - short)


def css(answer: Answer) -> Changes:
    return {"css": css_in(answer.text, answer.profile.pool.unit_m)}


def pool_in(text: str, unit_m: float) -> float:
    """Its length in metres: `25 yd`, `50`, `olympic`, `yards`."""
    numbers = pattern(r"\d+(?:[.,]\d+)?").findall(text)
    if pattern(rf"(?<![a-z])(?:{YARDS})\b").search(text):
        unit_m = M_PER_YARD
    elif pattern(rf"(?<![a-z'’])(?:{METRES}|olympic|long course)\b").search(text):
        unit_m = 1
    elif not numbers:
        raise CoachError("Give the length of your pool, such as 25 m, 50 m or 25 yd.")
    usual = 50 if pattern("olympic|long course|lcm").search(text) else 25
    length = float(numbers[0].replace(",", ".")) if numbers else usual
    # A pool that is called 33 has three lengths to the hundred.
    return round((100 / 3 if int(length) == 33 else length) * unit_m, 2)


def pool(answer: Answer) -> Changes:
    field, in_yards = "pool_length_m", answer.profile.pool.in_yards and not answer.says("50|33")
    length_m = pool_in(answer.text, M_PER_YARD if in_yards else 1)
    return {field: within(length_m, field, "a pool's length", "m")}


def weekly_swimming(answer: Answer) -> Changes:
    field, minutes = "current_weekly_swim_min", answer.bare_number()
    parts = _ANOTHER_SWIM.split(answer.text)
    if not all(map(vocabulary.find_duration, parts)):
        parts = [answer.text]
    times = [(middle_of(part, vocabulary.find_duration(part)) or 0) * times_a_week(part) for part in parts]
    if any(times):
        minutes = sum(times) / 60
    elif vocabulary.find_distance(answer.text) or answer.says("times|days|swims|x|once|twice|lengths|laps"):
        raise CoachError("Give it as a time, such as 90 min or 2 x 45 min. A rough guess is fine.")
    elif minutes and minutes <= MOST_BARE_HOURS:
        minutes *= 60
    elif minutes is None and answer.says(r"not(?! much)|don['’]?t|can['’]?t|cannot|never|nothing"):
        minutes = 0
    return {field: round(within(minutes, field, "weekly swimming", "minutes"))}
