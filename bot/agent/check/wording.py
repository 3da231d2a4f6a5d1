"""Brings the many ways of writing a quantity down to one: lower case, no markup, digits, decimal points."""

import re
import textwrap
import unicodedata

from coach.sources.typed.numbers import NUMBER, number_of

HOURS = r"hours?|hrs?|h|stunden?|std|heures?|horas?|or[ae]|uur|timm\w+|godzin\w*|час\w*|ч|小时|時間"
MINUTES = r"min(?:s|ut\w*|uut)?|мин\w*|分钟|分"
SECONDS = r"s|secs?|se[ckg][ou]nd\w*|sek|сек\w*|秒"
SIGNS = str.maketrans({
    "–": "-", "−": "-", "‐": "-", "‑": "-", "’": "'", "′": "'", "″": '"', "“": '"', "”": '"', "×": "x",
    "—": " — ", "½": ".5", "¼": ".25", "¾": ".75", "\u200b": "", "\u00ad": "", "。": ". ",
})  # fmt: skip
MARKUP = r"[*`\\]|~~|(?<!\w)_+|_+(?!\w)|</?[a-z]{1,6}>|^\s*(?:#+|>|[-•+]|\d{1,2}[.)])\s+"
IN_WORDS = (
    (r"(\d) and a half", r"\1.5"),
    (r"\b3[ -]quarters of an hour", "45 min"),
    (r"\b(?:a )?quarter of an hour", "15 min"),
    (r"\bhalf an hour|\ba half[- ]hour", "30 min"),
    (r"\ban hour and a half", "90 min"),
    (r"\b(g|grams|carbs|gels?|ml|l|lit(?:re|er)s?|oz|k?cal\w*|km|miles) an hour\b", r"\1 per hour"),
    (r"\ban hour\b", "1 hour"),
    (r"\b(?:a|1) hundred\b", "100"),
    (r"\b([2-9]) hundred\b", r"\g<1>00"),
    (r"\b([1-9])00 (?:and )?(\d\d)\b(?![:.]\d)", r"\1\2"),
    (r"\b([1-9])00 and (\d)\b(?![:.]\d)", r"\g<1>0\2"),
    (r"(\d) point (\d)", r"\1.\2"),
    (r"\b(?:minus|negative) (?=\d)", "-"),
    (r"\blow[ -](1\d)0s\b", r"about \g<1>1"),
    (r"\bmid[ -](1\d)0s\b", r"about \g<1>5"),
    (r"\bhigh[ -](1\d)0s\b", r"about \g<1>8"),
    (r"\bplus (?=\d)", "+"),
)
IN_DIGITS = (
    (r"(?<![\d.,])([1-9]\d{0,2}),(\d{3})\b", r"\1\2"),
    (r"(?<![\d.,])(\d+),(\d{1,2})(?!\d|,\d)", r"\1.\2"),
    (r"(?<=\d)'([0-5]\d)(?:\"|'')?", r":\1"),
    (r"\b(\d{1,2})[ .-]([0-5]\d)(?= ?(?:/|per )(?:km|kilom|mi\b|mile))(?<!\d\d-\d\d)", r"\1:\2"),
    (rf"\b(\d+) ?(?:{MINUTES}) ?(?:and )?([0-5]\d)(?: ?(?:{SECONDS})\b|(?= ?/| per ))", r"\1:\2"),
    (r"\b(between [-+]?[\d.:]+) and \+?(?=\d)", r"\1 to "),
    (r"\b(\d+) (?=\d+-\w+ (?:reps|repeats|intervals|blocks|efforts))", r"\1 x "),
    (r"(?<![\w.])(\d+) ?x ?(?=\d)", r"\1 x "),
)
HOURS_AND_MINUTES = re.compile(
    rf"(?<![\d.:])(\d{{1,4}})(?:[ -]?(?:{HOURS})[ -]?(?:(?:and|und|et|y|e|en) )?(\d\d?)[ -]?(?:{MINUTES}|m)\b"
    r"| ?(?:h|hours?) ?([0-5]\d)(?![\w:]|\.\d| ?(?:km|mi|%)))"
)
# Each figure is read against its whole line, so the cost grows with the square of a line's length.
LONGEST_LINE = 400
# "One" is mostly a pronoun, so it counts only before a unit.
LONE_ONE = re.compile(r"one(?![ -](?:hundred|point|and a half|hour|minute|mile|kilom|km))")


def plain_lines(text: str) -> list[str]:
    return [piece for line in _without_tables(text.splitlines()) for piece in _pieces(_plain(line))]


def sentences_of(line: str) -> list[str]:
    return [sentence for sentence in re.split(r"(?<=[.!?])\s+", line) if sentence]


def words(pattern: str) -> re.Pattern[str]:
    """Matches any of the alternatives, as whole words."""
    return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)")


def _plain(line: str) -> str:
    letters = unicodedata.normalize("NFKD", line.translate(SIGNS).lower())
    line = "".join(letter for letter in letters if not unicodedata.combining(letter))
    line = re.sub(r"^\d+\. (?=\d+ [a-z]{3}: )", "week of ", line)
    line = re.sub(r"(?<=\d) ?\* ?(?=\d)", " x ", line)
    line = " ".join(re.sub(MARKUP, "", line).split())
    line = re.sub(NUMBER, _in_digits, line)
    for written, plain in (*IN_WORDS, *IN_DIGITS):
        line = re.sub(written, plain, line)
    return HOURS_AND_MINUTES.sub(lambda found: f"{int(found[1]) * 60 + int(found[2] or found[3])} min", line)


def _pieces(line: str) -> list[str]:
    if len(line) <= LONGEST_LINE:
        return [line]
    return [piece for sentence in sentences_of(line) for piece in textwrap.wrap(sentence, LONGEST_LINE)]


def _in_digits(found: re.Match[str]) -> str:
    if not found[0][0].isalpha() or LONE_ONE.match(found.string, found.start()):
        return found[0]
    return f"{number_of(found[0]):g}"


def _without_tables(lines: list[str]) -> list[str]:
    """Each cell is given its column's heading, which is often all that names its unit."""
    headings: list[str] = []
    written = []
    for line in lines:
        cells = [cell.strip() for cell in line.strip().strip("|").split("|")]
        if not line.lstrip().startswith("|"):
            headings = []
            written.append(line)
        elif not headings and not re.search(r"\d", line):
            headings = cells
        elif re.search(r"\w", line):
            columns = [*headings, *[""] * len(cells)]
            written.append(", ".join(map(_cell_text, columns, cells)))
    return written


def _cell_text(heading: str, cell: str) -> str:
    if not re.fullmatch(r"[\d\W]+", cell):
        return cell
    unit = re.search(r"(?i)\b(?:min/km|min/mi|km|miles|mi|minutes|min|hours|bpm|watts|w)\b", heading)
    return f"{cell} {unit[0]}" if unit else f"{heading} {cell}"
