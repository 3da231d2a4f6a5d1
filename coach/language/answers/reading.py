"""One message, read into all the changes that it holds."""

from dataclasses import dataclass, replace

from coach.language import vocabulary
from coach.language.answers.answer import Answer, changed
from coach.language.answers.spotting import ALREADY_RUN, FREE_TEXT, spot
from coach.language.answers.topics import LONGEST_ANSWER, TOPICS, settled_by, topic_named
from coach.language.conditions import conditions_in, says_cleared
from coach.language.vocabulary.found import pattern
from coach.records.base import CoachError
from coach.records.calendar import ONE_WEEK
from coach.records.profile import Profile
from coach.records.sports import sport_text

DONT_KNOW = pattern(
    r"\W*(?:(?:sorry|um+|hm+|i|i['’]m|have|really)\W+)*(?:(?:don['’]?t"
    r"|do not) (?:really )?(?:know|remember)|dunno"
    r"|idk|no (?:idea|clue)|not sure|unsure|unknown|estimate|guess|(?:from )?my rides"
    r"|what['’]?s that)\b\D*|\s*\?+\s*"
)
_CLAUSE_END = pattern(r"(?=[;\n]|,\s|\sand\s)")
_JOINER = pattern(r"^(?:[\s,;]|and\b)+")
_CORRECTION = pattern(r"\s*(?:change|set|fix|correct|actually|oops|sorry|days off|rest days)\b")
# Units say what a bare number means, and sports what a bare distance does.
_READ_FIRST = ("units", "sports")


@dataclass(frozen=True)
class Reading:
    profile: Profile
    settled: tuple[str, ...] = ()
    problems: tuple[tuple[str, CoachError], ...] = ()


def read_answers(pairs: list[tuple[str, str]], answer: Answer) -> Reading:
    """Apply each (topic, words) that can be read. One that cannot does not stop the others."""
    reading = Reading(answer.profile)
    for name, words in sorted(pairs, key=lambda pair: pair[0] not in _READ_FIRST):
        try:
            changes = TOPICS[name].changes(Answer(words, reading.profile, answer.now))
        except CoachError as problem:
            reading = replace(reading, problems=(*reading.problems, (name, problem)))
        else:
            # `weekly distance: unknown`, set by naming one's sports, answers nothing.
            implied = [other for other in settled_by(changes) if changes[TOPICS[other].fields[0]] is not None]
            settled = tuple(dict.fromkeys([*reading.settled, name, *implied]))
            reading = replace(
                reading, profile=changed(reading.profile, changes, answer.today.year), settled=settled
            )
    return reading


def read_message(answer: Answer, asked: str | None) -> Reading:
    """Take the answer to the topic `asked`, and any other answers that name themselves."""
    stated = [] if asked == "conditions" else conditions_stated(answer.text, answer.today.year)
    if not stated or "conditions" in dict(_named_in(answer.text, asked)):
        return _read_message(answer, asked)
    noted = read_answers(stated, answer)
    # `I'm 14 weeks pregnant` is neither a name nor an age.
    clauses = _CLAUSE_END.split(answer.text)
    rest = "".join(
        each for each in clauses if asked in FREE_TEXT or not conditions_in(each, answer.today.year)
    )
    rest = _JOINER.sub("", rest)
    reading = (
        _read_message(Answer(rest, noted.profile, answer.now), asked) if rest else Reading(noted.profile)
    )
    return replace(reading, settled=(*reading.settled, "conditions"))


def conditions_stated(text: str, year: int) -> list[tuple[str, str]]:
    held = [name for name, meaning in conditions_in(text, year).items() if meaning == "holds"]
    return [("conditions", ", ".join(held))] if held else []


def _read_message(answer: Answer, asked: str | None) -> Reading:
    if pairs := _named_in(answer.text, asked):
        reading = read_answers(pairs, answer)
        if asked is None or not reading.problems:
            return reading
    spotted, left = spot(answer.text, asked) if len(answer.text) <= LONGEST_ANSWER else ([], answer.text)
    spotted = [("goal" if _is_an_aim(topic, words, answer) else topic, words) for topic, words in spotted]
    if asked is None:
        spotted = [(topic, _with_known_sports(topic, words, answer.profile)) for topic, words in spotted]
    if asked is None or (spotted and not left) or asked in dict(spotted):
        return read_answers(spotted, answer)
    reading = read_answers([*spotted, (asked, left)], answer)
    # Words left over beside real answers are chatter, unless they hold a number.
    is_chatter = bool(spotted) and not any(letter.isdigit() for letter in left)
    problems = tuple(problem for problem in reading.problems if problem[0] != asked or not is_chatter)
    return replace(reading, problems=problems)


def _is_an_aim(topic: str, words: str, answer: Answer) -> bool:
    """`Marathon on 2 May in 3:45` is no result when May is nearer ahead than behind."""
    if topic != "recent_race" or ALREADY_RUN.search(words):
        return False
    try:
        ahead, behind = (vocabulary.find_date(words, answer.today, lean) for lean in ("future", "past"))
    except CoachError:
        return False
    if not (ahead and behind):
        return False
    # A bare weekday is more likely a race that was just run.
    to_go = ahead.value - answer.today
    return to_go > ONE_WEEK and (behind.value == ahead.value or to_go < answer.today - behind.value)


def _with_known_sports(topic: str, words: str, profile: Profile) -> str:
    """A sport that is mentioned in passing joins the others, and does not replace them."""
    return ", ".join([*map(sport_text, profile.sports), words]) if topic == "sports" else words


def pairs_in(text: str) -> list[tuple[str, str]]:
    """The (topic, words) of each answer in a message that no question prompted."""
    return _named_in(text, None) or spot(text[:LONGEST_ANSWER], None)[0]


def edits_in(text: str, year: int) -> list[tuple[str, str]]:
    """The same for the words of a command, in which a condition needs no topic's name before it."""
    if named := _named_in(text, None):
        unheard = not {*FREE_TEXT, "conditions"} & dict(named).keys()
        return named + (conditions_stated(text, year) if unheard else [])
    if conditions_in(text, year) or says_cleared(text):
        return [*(pair for pair in pairs_in(text) if pair[0] != "sports"), ("conditions", text)]
    return pairs_in(text)


def _named_in(text: str, asked: str | None) -> list[tuple[str, str]]:
    """`hours 6, days off Mon and Fri`: a message that opens with a topic's name."""
    if asked in FREE_TEXT or len(text) > LONGEST_ANSWER:
        return []
    pairs: list[tuple[str, str]] = []
    for clause in _CLAUSE_END.split(text):
        named = topic_named(_JOINER.sub("", clause))
        if named and named[1]:
            pairs.append((named[0].name, named[1]))
        elif not pairs:
            return []
        elif (
            TOPICS[pairs[-1][0]].group in ("you", "fitness")
            and pairs[-1][0] not in FREE_TEXT
            and (spotted := spot(clause, None)[0])
        ):
            pairs += spotted
        else:
            pairs[-1] = (pairs[-1][0], pairs[-1][1] + clause)
    # While a question is open, `race on 11 April` answers it; only a plain correction does not.
    return pairs if asked is None or pairs[0][0] == asked or _CORRECTION.match(text) else []
