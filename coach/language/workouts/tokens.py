"""Splits a written workout into counts, lengths, targets, words and separators. Nothing is passed over."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

from coach import library
from coach.records.base import CoachError
from coach.records.units import KM_PER_MILE, M_PER_MILE
from coach.records.workout import Aim, AimKind


class UnreadableWorkoutError(CoachError):
    def __init__(self, part: str, why: str = "") -> None:
        part = " ".join(part.split()).strip(" ,;")[:60]
        super().__init__(
            f'I could not read "{part}"{f": {why}" if why else " in that workout"}. Nothing was changed. '
            "Write it like this: 15 min easy, 5 x 3 min hard with 2 min easy, 10 min easy"
        )


@dataclass(frozen=True)
class Amount:
    """`unit` is `s`, `metres`, `clock`, `m` (metres, minutes or miles), or none. A range has `up_to`."""

    number: float
    unit: str = ""
    up_to: float | None = None


@dataclass(frozen=True)
class Figure:
    """A target with no unit: a pace, a repeat's time, watts or a share of FTP."""

    low: float
    high: float
    is_time: bool
    per_repeat: bool


@dataclass(frozen=True)
class Token:
    kind: str
    value: Any
    text: str


_SMALL = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
_NUMBERS = {word: count for count, word in enumerate(_SMALL, start=1)} | {
    "fifteen": 15, "sixteen": 16, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
    "sixty": 60, "ninety": 90,
}  # fmt: skip
_SIGNS = str.maketrans("×✕’‘′´”“″–—−[]{}\t", "xx''''\"\"\"---()() ")
_RESPELLINGS = (
    (r"''", '"'),
    (r"(?m)^ *(?:[-*•·]|\d[.)](?= ))", ""),
    (r"\*", "x"),
    (r"[~≈]", ""),
    (r"->|=>|→", " then "),
    (r"\b([2-9])0[- ]([1-9])(?= ?(?:min|sec))", r"\1\2"),
    (r"\b(\d),([02468]00)(?![\d,])", r"\1\2"),
    (r"(?<![\d,])(\d\d?),(\d)(?= ?(?:km?|h)\b)", r"\1.\2"),
    (r"(?<![\d:a-z)]):(\d\d)\b", r"\1s"),
    (r"(?<![\w.])\.(\d)", r"0.\1"),
    (r"\b(?:an|1) hour and a half\b", "90 min"),
    (r"\bhalf an hour\b", "30 min"),
    (r"(\d) ?(?:½|and a half)", r"\1.5"),
    (r"(?:\b(?:a )?half(?: a)?|\b1/2|½)[- ]?(?=miles?\b|mi\b)", "0.5 "),
    (r"(?:\b(?:a )?quarter|\b1/4|¼)[- ]?(?=miles?\b|mi\b)", "0.25 "),
    (r"(?:\b3/4|¾)[- ]?(?=miles?\b|mi\b)", "0.75 "),
    (r"(?<!\d )\ban? (?=(?:hour|minute|mile|lap|km)\b(?! pace))", "1 "),
    (r"(x ?)(?=(?:mile|km|k|lap)s?\b)", r"\g<1>1 "),
    (r"\b(\d\d?) (?=(?:mile|km|k) rep)", r"\1 x 1 "),
    (r"(?<=\d)-(?=min|sec|mile|hour|km|met)", " "),
    (r"\b([1-9]\d?00)'?s\b(?= *(?:$|@|at|in|w|x|off|on|\(|,))", r"\1m"),
    (r"\b(r|rec|rest|recovery|ri) ?[=:] ?(?=\d)", r"\1 "),
    (r"\b(?:set|block|part) \d ?[:)]", " then "),
    (r"\b(\d+00)'?s: ?(\d+) reps\b", r"\2 x \1m"),
    (r"\b(?:week|day|session|workout) #?\d+(?= ?:)|\b\d+00'?s(?= ?:)", ""),
    (r"(?:@ ?|at )?(\d+) ?s\w*((?:/| per )\w+)? slower than (.*?(?:pace|mp)\b)", r"@ \3 +\1s\2"),
    (r"(?:@ ?|at )?(\d+) ?s\w*((?:/| per )\w+)? (?:faster|quicker) than (.*?(?:pace|mp)\b)", r"@ \3 -\1s\2"),
    (r"\b(\d\d/\d\d)'?s?:? ?(\d) ?(?:sets of|x) ?(\d+)\b", r"\2 x \3 x \1s"),
    (r"^(\D*\d+ ?(?:min\w*|'))(?: fartlek,?(?: of| with)?| of) (?=\d+ ?(?:s|m|'|\"))", r"\1: "),
    (
        r"(?<=k)(?: pace)? ?(?:to|-|/) ?(?:half(?:[- ]marathon)?|hmp?)\b(?![,/])(?: pace| effort)?",
        "-21.0975k pace",
    ),
    (r"\b(last|first|final) (?=(?:hour|mile|km|k|lap|minute)\b)", r"\1 1 "),
    (r"\bhalf[- ]hour\b", "30 min"),
    (r"(?<=\d) by (?=\d)", " x "),
    (r"(?:,|(?<=\dm)|(?<=00)) (\d\d?:\d\d|\d+ ?s(?:ecs?)?) (?:each|per rep)\b(?! at| @)", r" in \1"),
    (r"(\d+ ?s(?:ec\w*)?|\d:\d\d) laps\b", r"\1/lap"),
    (r"(?<=[kp\d])(?: pace)? (?:down|up) to (?=\d)", " to "),
    (r"\bif ?0\.(\d\d)\b|\b0\.(\d\d) ?if\b", r"\1\2%"),
    (r"\b(\d)\.([0-5]\d)(?=(?:-\d\.\d\d)? ?(?:min)?(?:/(?:km|k|mi)| pace| per (?:km|mile)))", r"\1:\2"),
    (r"\bon an? (\S+(?: min\w*| sec\w*)?) (?:cycle|turn-?around|send-?off|clock)", r"every \1"),
    (r"\b(\d+(?:-\d+)?\+?) cadence", r"\1 rpm"),
    (r"\bcad\.? ?(?=\d)", "cadence "),
    (r"(?<=@ )lthr\b|(?<=at )lthr\b", "100% lthr"),
    (r"\b(?:each|every|per) hour\b", "every 60 min"),
    (r"\btwice\b", "2 times"),
    (r"\bparkrun\b(?! (?:pace|effort))", "5k hard"),
    (r"\bwu ?(?:/|&|\+|and) ?cd\b|\bwarm[- ]?up ?(?:/|&|\+|and) ?(?:cool|warm)[- ]?down\b(?! *\d)", "wucd"),
)
N = r"\d+(?:\.\d+)?"
TO = r" ?(?:-|to) ?"
CLOCK = r"\d\d?:\d\d(?::\d\d)?"
END = r"(?![a-wyz]|x[a-z])"
HOURS, MINUTES, SECONDS = r"(?:hours?|hrs?|h)", r"(?:minutes?|mins?|mn|')", r"(?:seconds?|secs?|s|\")"
UNITS = {
    HOURS: (3600, "s"),
    MINUTES: (60, "s"),
    SECONDS: (1, "s"),
    r"(?:kilomet(?:er|re)s?|kms?|ks?)": (1000, "metres"),
    r"(?:miles?|mi)": (M_PER_MILE, "metres"),
    r"(?:met(?:er|re)s?|mtrs?)": (1, "metres"),
    r"(?:yards?|yds?)": (0.9144, "metres"),
    r"laps?": (400, "metres"),
    "m": (1, "m"),
}
UNIT = rf"(?:{'|'.join(UNITS)})(?:(?<=['\"])|{END})"
WHOLE = r"(?![\d:%]|\.\d)"
MIXED = (
    rf"\d+ ?{HOURS} ?[0-5]?\d ?(?:{MINUTES}|m){END}|\d+h[0-5]\d{WHOLE}"
    rf"|\d+ ?(?:{MINUTES}|m)[0-5]?\d ?{SECONDS}{END}|\d+(?:'|min|mn)[0-5]\d{WHOLE}"
)
LENGTH = rf"(?:{MIXED}|{CLOCK}(?: ?{MINUTES})?|{N}{WHOLE}(?: ?{UNIT})?)"
RUNG = rf"(?!\d\d? ?x){LENGTH}(?! ?%)"
PACE = r"\d\d?[:']\d\d\"?"
PER = (
    r" ?(?:min(?:ute)?s?|m)? ?(?:/|per |a |p/?) ?(km|k|kilomet(?:er|re)|miles?|mi|m|(?:400m?"
    r"|lap)(?! ?(?:jog|walk|float|rec|easy|rest|j\b)))\b"
)
RACE = rf"{N} ?(?:km?|miles?|mi)|(?:800|1500|1600|3000|5000|10000)m?"
AT = r"(?:@|at\b) ?"
SPAN = rf"({N})(?:{TO}({N}))?"


def tidied(text: str) -> str:
    text = re.sub(r"([x×] ?\d+ ?m?|@|\bat) ?R\b(?! ?[=:]? ?\d| pace)", r"\1 r pace", text)
    if re.search(r"(?<![\d.:])\d(?:\.\d)? ?[ET]\b", text):
        # In Daniels's tables a bare figure before a letter is miles.
        text = re.sub(r"(?<![\d.:])((?:1?\d(?= ?[EM])|[1-6])(?:\.\d)?) ?([ETMI])\b", r"\1 mi \2", text)
    text = re.sub(r"(?<![\d.])(\d(?:\.\d)?|[12]\d) ?M\b(?! ?pace)", r"\1 mi", text)
    text = re.sub(r" +", " ", text.lower().translate(_SIGNS)).strip()
    text = re.sub(rf"\b(?:{'|'.join(_NUMBERS)})\b", lambda word: str(_NUMBERS[word[0]]), text)
    for written, meant in _RESPELLINGS:
        text = re.sub(written, meant, text)
    return re.sub(rf"({LENGTH}) (?:each|steps) {AT}((?:[^,/;]+[,/] ?)+[\w:%]+)", _one_step_each, text)


def _one_step_each(found: re.Match[str]) -> str:
    """`5 min each at 60%, 70%, 80%`, up to whatever is no bare target."""
    targets = re.split(r"[,/] ?", found[2])
    count = next(
        (n for n, each in enumerate(targets) if not re.fullmatch(r"z?[\d:]+ ?[%w]?", each)), len(targets)
    )
    steps = " then ".join(f"{found[1]} @ {each}" for each in targets[:count])
    return ", ".join([steps, *targets[count:]]) if count > 1 else found[0]


def tokens_in(text: str) -> Iterator[Token]:
    place = 0
    while place < len(text):
        if text[place] == " ":
            place += 1
            continue
        token = _figure_at(text, place) or _word_at(text, place)
        if token is None:
            raise UnreadableWorkoutError(re.split(r"[,;\n()]", text[place:])[0] or text[place])
        place += len(token.text)
        yield token


def _figure_at(text: str, place: int) -> Token | None:
    for form, kind, read in _forms():
        if found := form.match(text, place):
            return Token(kind, read(found), found[0])
    return None


def _word_at(text: str, place: int) -> Token | None:
    found = [Token(kind, value, hit[0]) for form, kind, value in _words() if (hit := form.match(text, place))]
    return max(found, key=lambda token: len(token.text), default=None)


@cache
def _words() -> list[tuple[re.Pattern[str], str, Any]]:
    lists = library.read("language", "workouts")
    lists["filler"] = {None: lists["filler"].replace(" |", "|")}
    return [
        (re.compile(rf"(?:{each})(?:(?<![a-z])|(?![a-z]))"), kind, value)
        for kind, meanings in lists.items()
        for value, words in meanings.items()
        for each in re.split(r"\|(?![^(]*\))", words)
    ]


def _seconds(clock: str) -> float:
    return sum(float(part) * 60**place for place, part in enumerate(reversed(re.findall(N, clock))))


def _amount(text: str, shared_unit: str = "") -> Amount:
    numbers = [float(each) for each in re.findall(N, text)]
    if ":" in text:
        return Amount(_seconds(text), "clock" if re.fullmatch(r"\d:\d\d", text) else "s")
    if len(numbers) == 2:
        return Amount((60 * numbers[0] + numbers[1]) * (60 if "h" in text else 1), "s")
    word = _unit_in(text) or shared_unit
    size, unit = next((each for form, each in UNITS.items() if re.fullmatch(form, word)), (1, ""))
    return Amount(numbers[0] * size, unit)


def _unit_in(length: str) -> str:
    return re.sub(r"^[\d.: ]+", "", length)


def _ladder(found: re.Match[str]) -> list[Amount]:
    rungs = re.findall(LENGTH, found[0])
    unit = _unit_in(rungs[-1])
    # In `400, 800, 1k` the last unit is not the others'.
    return [_amount(each, unit if float(re.findall(N, each)[0]) < 100 else "") for each in rungs]


def _pair(found: re.Match[str]) -> list[Amount]:
    on, off = float(found[1]), float(found[2])
    unit = found[3] or ("m" if on >= 100 else "s" if on >= 10 and off >= 10 else "min")
    return [_amount(found[1], "m" if on >= 200 else unit), _amount(found[2], unit)]


def _range(found: re.Match[str]) -> list[Amount]:
    low, high = _amount(found[1], _unit_in(found[2])), _amount(found[2])
    is_range = low.unit == high.unit and low.number < high.number < 2.1 * low.number
    return [Amount(low.number, low.unit, high.number)] if is_range else [low, high]


def _aim(kind: AimKind, *ends: float | str | None, scale: float = 1) -> list[Aim]:
    values = [round(float(end) * scale, 3) for end in ends if end is not None]
    return [Aim(kind=kind, low=min(values), high=max(values))]


def _span(kind: AimKind, scale: float = 1) -> Callable[[re.Match[str]], list[Aim]]:
    return lambda found: _aim(kind, found[1], found[2], scale=scale)


def _each(kind: AimKind, scale: float = 1) -> Callable[[re.Match[str]], list[Aim]]:
    return lambda found: [_aim(kind, each, scale=scale)[0] for each in re.findall(N, found[0])]


def _pace(found: re.Match[str]) -> list[Aim]:
    km = 1 if found[3][0] == "k" else KM_PER_MILE if found[3][0] == "m" else 0.4
    return _aim("pace", *(_seconds(each) for each in found.groups()[:2] if each), scale=1 / km)


def _speed(found: re.Match[str]) -> list[Aim]:
    km = KM_PER_MILE if found[3] == "mph" else 1
    return _aim("pace", *(3600 / max(float(each), 1) / km for each in found.groups()[:2] if each))


def _race(found: re.Match[str]) -> list[Aim]:
    ends = [_amount(each, _unit_in(found[2])) for each in found.groups() if each]
    return _aim("race", *(each.number for each in ends), scale=0.001)


def _races(found: re.Match[str]) -> list[Aim]:
    names = re.findall(rf"{RACE}|hmp?|mp", found[0])
    metres = [
        21097.5 if each[0] == "h" else 42195 if each == "mp" else _amount(each).number for each in names
    ]
    return [_aim("race", each, scale=0.001)[0] for each in metres]


def _figure(found: re.Match[str]) -> Figure:
    ends = [_seconds(each) for each in (found["low"], found["high"]) if each]
    is_time = bool(re.search(r"[:'\"]|\d ?s", found[0]))
    return Figure(min(ends), max(ends), is_time, bool(re.match(r"in\b|.*(?:each|rep)", found[0])))


def _count(found: re.Match[str]) -> Amount:
    return Amount(float(found[1]), up_to=float(found[2]) if found[2] else None)


@cache
def _forms() -> list[tuple[re.Pattern[str], str, Callable[[re.Match[str]], Any]]]:
    """The first that fits is taken."""
    share, count = rf"(?:{AT})?({N})(?:%?{TO}({N}))? ?%(?: of)? ?", rf"(\d\d?)(?:{TO}(\d\d?))?"
    figure = rf"(?:{PACE}|\d+(?:\.\d)?)"
    ends = rf"(?P<low>{figure})s?(?:{TO}(?P<high>{figure}))?(?: ?{SECONDS}{END})?(?: each| per rep)?"
    lead = rf"(?:{AT})?"
    forms: list[tuple[str, str, Callable[[re.Match[str]], Any]]] = [
        (r"1:1\b", "flag", lambda _: "equal"),
        (
            rf"(?:(?<=pace)|(?<=pace )|(?<=mp)|(?<=mp ))([+-]) ?([1-3]?\d)(?: ?{SECONDS})?(?:{PER}"
            r"|(?= ?(?:$|[,;)(]|w\b|with|off)))",
            "offset",
            lambda found: Amount(float(found[1] + found[2]), (found[3] or "")[:1]),
        ),
        (r"wucd\b", "flag", lambda _: "both_ends"),
        (rf"{lead}({PACE}|\d+s)(?:(?:/\w+)?{TO}({PACE}))?{PER}", "aims", _pace),
        (
            rf"{lead}(\d\d?)(?:{TO}(\d\d?))? ?min(?: ?/ ?| per )(km|k|mile|mi)\b",
            "aims",
            lambda found: _aim(
                "pace", found[1], found[2], scale=60 if found[3][0] == "k" else 60 / KM_PER_MILE
            ),
        ),
        (rf"{lead}{SPAN} ?(kph|km/?h|mph)\b", "aims", _speed),
        (
            rf"{AT}(?:(?:{RACE}|hmp?|mp)(?: pace)? ?[,/-] ?){{2,}}(?:{RACE})\b(?: pace| effort)?(?! ?"
            r"(?:easy|cool|cd|jog))",
            "aims",
            _races,
        ),
        (
            rf"{lead}(?:({RACE}|\d+) ?(?:-|to|/) ?)?({RACE})[ -]?(?:race |goal )?(?:pace|effort|rp|p)\b",
            "aims",
            _race,
        ),
        (rf"{AT}(?:({RACE}|\d+) ?(?:-|to|/) ?)?({RACE})\b", "aims", _race),
        (rf"{share}(?:grade|gradient|incline|slope|hill)\b", "cue", lambda _: "uphill"),
        (rf"{share}(?:max(?:imum)? ?(?:hr|heart rate)|hr ?max|mhr|hr)\b", "aims", _span("max_hr", 0.01)),
        (rf"{share}(?:lthr|fthr|threshold hr)\b", "aims", _span("lthr", 0.01)),
        (rf"{share}effort\b", "aims", _span("rpe", 0.1)),
        (rf"{lead}(?:{N}%?/)+{N} ?%(?: ?(?:of )?ftp)?", "aims", _each("share", 0.01)),
        (
            rf"{share}(?:(?:ftp|cp|threshold)\b|(?!map\b|v?vo2 ?max|mas\b|max\b|mp\b|\d+k\b|mara))",
            "aims",
            _span("share", 0.01),
        ),
        (rf"{lead}(?:\d+w?/)+\d+ ?(?:watts?|w)\b(?!/)", "aims", _each("watts")),
        (rf"{lead}(\d{{2,4}})w?(?:{TO}(\d+))?(?: ?watts?\b|w\b(?!/)| w\b(?!/| \d))", "aims", _span("watts")),
        (
            r"(?:hr ?)?(?:<|under|below) ?(\d{3})(?: ?(?:bpm|hr))?\b",
            "aims",
            lambda found: _aim("bpm", round(0.6 * int(found[1])), found[1]),
        ),
        (rf"{lead}{SPAN} ?bpm\b", "aims", _span("bpm")),
        (rf"(?:hr|heart rate) ?(\d{{3}})(?:{TO}(\d{{3}}))?(?: ?bpm)?", "aims", _span("bpm")),
        (rf"rpe ?{SPAN}(?:/10)?", "aims", _span("rpe")),
        (
            rf"{lead}(\d)(?:{TO}(\d))?(?:/10(?: effort| rpe|(?! ?{UNIT}|\d|/))| out of 10| rpe)",
            "aims",
            _span("rpe"),
        ),
        (
            rf"(?:zones?|z|level|l) ?([1-7])(?:(?:{TO}|/)(?:zone ?|z)?([1-7])(?!\d| ?{UNIT}| ?x))?(?!\d)",
            "zone",
            lambda found: sorted({int(each) for each in found.groups() if each}),
        ),
        (
            rf"{lead}(?:cadence )?(\d+(?:-\d+)?\+?) ?(rpm|spm)\b",
            "cue",
            lambda found: f"{found[1]} {found[2]}",
        ),
        (r"cadence (\d+(?:-\d+)?)", "cue", lambda found: found[0]),
        (
            rf"(?:every|(?:going |leaving )?on(?: an?| the)?(?= {CLOCK}(?! ?(?:off|easy|rest"
            rf"|jog)))) ({LENGTH})",
            "every",
            lambda found: _amount(found[1], "min"),
        ),
        (rf"(?:{AT}|in (?=\d)|(?:from )(?={PACE})){ends}{WHOLE}(?! ?{UNIT})", "figure", _figure),
        (rf"(?={PACE}(?:{TO}{PACE})? pace){ends}", "figure", _figure),
        (
            rf"in ({N}) ?{MINUTES}(?!\w)",
            "figure",
            lambda found: Figure(60 * float(found[1]), 60 * float(found[1]), True, True),
        ),
        (
            rf"(?:repeat(?:ed)?(?: (?:this|that|it|all))?(?: for)? (?:x ?)?|x ?){count}(?!\d| ?{UNIT})"
            r"(?: ?(?:x|times|sets|reps|rounds)\b)?",
            "again",
            _count,
        ),
        (
            rf"{count} ?(?:x(?![a-z]{{2}})|(?:times|sets?|rounds?|blocks?|reps?|repeats|lots|intervals"
            r"|efforts)\b(?: of| x)?)",
            "times",
            _count,
        ),
        (
            rf"{count} (?!{UNIT})(?=(?:\w+ )?(?:strides|striders|sprints|hills|hill rep|pick-?ups"
            rf"|surges)|of \d|\d+ ?{UNIT})",
            "times",
            _count,
        ),
        (rf"{RUNG}(?: ?[-/>] ?{RUNG}){{2,}}", "lengths", _ladder),
        (
            rf"{RUNG}(?: ?, ?{RUNG}(?! ?(?:{UNIT}|jog|rec|rest|walk|float|between|\d))){{2,}}",
            "lengths",
            _ladder,
        ),
        (rf"({N})/({N}){WHOLE}(?: ?({UNIT}))?", "pair", _pair),
        (rf"({LENGTH})(?:-| to )({LENGTH})(?! ?x ?[\d(]| ?%)", "lengths", _range),
        (LENGTH, "lengths", lambda found: [_amount(found[0])]),
        (r"\n\s*\n\s*", "separator", lambda _: "then"),
        (r"[\n;|]|\.(?!\d)|//|!", "separator", lambda _: "line"),
        (r"[-,>]", "separator", lambda _: "comma"),
        (r"[/+:=]", "separator", lambda found: {"/": "slash", "+": "and"}.get(found[0], "colon")),
        (r"[()]", "bracket", lambda found: found[0]),
    ]
    return [(re.compile(form), kind, read) for form, kind, read in forms]
