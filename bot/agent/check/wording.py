"""Brings the many ways of writing a quantity down to one: lower case, no markup, digits, decimal points."""

import re
import textwrap
import unicodedata
from functools import lru_cache

from bot.agent.check.tables import without_tables
from bot.agent.check.units import HOURS, MINUTES, SECONDS
from coach.language.vocabulary.numbers import NUMBER, number_of

# Most lines of a briefing are the same from turn to turn, so their readings are kept: enough for a club.
LINES_KEPT = 8192
# Each figure is read against its whole line, so the cost grows with the square of a line's length.
LONGEST_LINE = 400
SIGNS = str.maketrans({
    "–": "-", "−": "-", "‐": "-", "‑": "-", "’": "'", "′": "'", "″": '"', "“": '"', "”": '"', "×": "x",
    "—": " — ", "½": ".5", "¼": ".25", "¾": ".75", "\u200b": "", "\u00ad": "", "。": ". ",
})  # fmt: skip
DIGIT = re.compile(r"\d")
SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+")
BULLET = re.compile(r"^\s*(?:#+|>|[-•+]|\d{1,2}[.)])\s+")
SPELLED_NUMBER = re.compile(rf"\b(?=[efnostz]){NUMBER}")
# "One" is mostly a pronoun, so it counts only before a unit.
LONE_ONE = re.compile(r"one(?![ -](?:hundred|point|and a half|hour|minute|mile|kilom|km))")
HOURS_AND_MINUTES = re.compile(
    rf"(?<![\d.:])(\d{{1,4}})(?:[ -]?(?:{HOURS})[ -]?(?:(?:and|und|et|y|e|en) )?(\d\d?)[ -]?(?:{MINUTES}|m)\b"
    r"| ?(?:h|hours?) ?([0-5]\d)(?![\w:]|\.\d| ?(?:km|mi|%)))"
)

# Each rewrite is a cue, a pattern and its replacement. A line without the cue is spared the search.
Rewrites = tuple[tuple[str, str, str], ...]
MARKUP: Rewrites = (
    ("*", r"(?<=\d) ?\* ?(?=\d)", " x "),
    ("", r"[*`\\]", ""),
    ("~~", r"~~", ""),
    ("_", r"(?<!\w)_+|_+(?!\w)", ""),
    ("<", r"</?[a-z]{1,6}>", ""),
)
IN_WORDS: Rewrites = (
    ("and a half", r"(\d) and a half", r"\1.5"),
    ("an hour", r"\b3[ -]quarters of an hour", "45 min"),
    ("an hour", r"\b(?:a )?quarter of an hour", "15 min"),
    ("half", r"\bhalf an hour|\ba half[- ]hour", "30 min"),
    ("an hour", r"\ban hour and a half", "90 min"),
    (
        "an hour",
        r"\b(g|grams|carbs|gels?|ml|l|lit(?:re|er)s?|oz|k?cal\w*|km|miles) an hour\b",
        r"\1 per hour",
    ),
    ("an hour", r"\ban hour\b", "1 hour"),
    ("hundred", r"\b(?:a|1) hundred\b", "100"),
    ("hundred", r"\b([2-9]) hundred\b", r"\g<1>00"),
    ("00 ", r"\b([1-9])00 (?:and )?(\d\d)\b(?![:.]\d)", r"\1\2"),
    ("00 and", r"\b([1-9])00 and (\d)\b(?![:.]\d)", r"\g<1>0\2"),
    (" point ", r"(\d) point (\d)", r"\1.\2"),
    ("minus ", r"\bminus (?=\d)", "-"),
    ("negative ", r"\bnegative (?=\d)", "-"),
    ("plus ", r"\bplus (?=\d)", "+"),
    ("0s", r"\blow[ -](1\d)0s\b", r"about \g<1>1"),
    ("0s", r"\bmid[ -](1\d)0s\b", r"about \g<1>5"),
    ("0s", r"\bhigh[ -](1\d)0s\b", r"about \g<1>8"),
)
IN_DIGITS: Rewrites = (
    (",", r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})\b", r"\1\2"),
    (",", r"(?<![\d.,])(\d+),(\d{1,2})(?!\d|,\d)", r"\1.\2"),
    ("'", r"(?<=\d)'([0-5]\d)(?:\"|'')?", r":\1"),
    ("", r"\b(\d{1,2})[ .-]([0-5]\d)(?= ?(?:/|per )(?:km|kilom|mi\b|mile))(?<!\d\d-\d\d)", r"\1:\2"),
    ("", rf"\b(\d+) ?(?:{MINUTES}) ?(?:and )?([0-5]\d)(?: ?(?:{SECONDS})\b|(?= ?/| per ))", r"\1:\2"),
    ("between ", r"\b(between [-+]?[\d.:]+) and \+?(?=\d)", r"\1 to "),
    ("from ", r"\b(from [\d.]+) (km|miles|mi|min|minutes|bpm|w|kg) (to [\d.]+ \2)\b", r"\1 \3"),
    (" and ", r"\b(\d{3}), (\d{3}),? and (\d{3}) (bpm|w|watts)\b", r"\1 \4, \2 \4, \3 \4"),
    ("-", r"\b(\d+) (?=\d+-\w+ (?:reps|repeats|intervals|blocks|efforts))", r"\1 x "),
    ("x", r"(?<![\w.])(\d+) ?x ?(?=\d)", r"\1 x "),
)


def plain_lines(text: str) -> list[str]:
    return [piece for line in without_tables(text.splitlines()) for piece in _pieces(_plain(line))]


def sentences_in(lines: list[str]) -> list[str]:
    return [sentence for line in lines for sentence in SENTENCE_BREAK.split(line) if sentence]


@lru_cache(maxsize=LINES_KEPT)
def _plain(line: str) -> str:
    line = _without_accents(line).lower()
    # The plan's card numbers its weeks, which would pass for bullets.
    line = re.sub(r"^\d+\. (?=\d+ [a-z]{3}: )", "week of ", line)
    line = " ".join(_rewritten(BULLET.sub("", line), MARKUP).split())
    line = _rewritten(SPELLED_NUMBER.sub(_in_digits, line), IN_WORDS)
    if not DIGIT.search(line):
        return line
    return HOURS_AND_MINUTES.sub(_in_minutes, _rewritten(line, IN_DIGITS))


def _without_accents(line: str) -> str:
    if line.isascii():
        return line
    letters = unicodedata.normalize("NFKD", line.translate(SIGNS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _rewritten(line: str, rewrites: Rewrites) -> str:
    for cue, written, plain in rewrites:
        if cue in line:
            line = re.sub(written, plain, line)
    return line


def _pieces(line: str) -> list[str]:
    if len(line) <= LONGEST_LINE:
        return [line]
    return [piece for sentence in sentences_in([line]) for piece in textwrap.wrap(sentence, LONGEST_LINE)]


def _in_digits(found: re.Match[str]) -> str:
    return found[0] if LONE_ONE.match(found.string, found.start()) else f"{number_of(found[0]):g}"


def _in_minutes(found: re.Match[str]) -> str:
    return f"{int(found[1]) * 60 + int(found[2] or found[3])} min"
