"""One message, read into all the changes that it holds."""

from dataclasses import dataclass, replace

from coach.language.answers.answer import Answer, changed
from coach.language.answers.spotting import JOINER, Pairs, spot
from coach.language.answers.topics import FREE_TEXT, LONGEST_ANSWER, TOPICS, topic_named
from coach.language.conditions import conditions_in, says_cleared
from coach.language.unsure import amounts_in
from coach.language.vocabulary.found import pattern
from coach.records.base import CoachError
from coach.records.profile import Profile
from coach.records.sports import sport_text

DONT_KNOW = pattern(
    r"\W*(?:(?:sorry|um+|hm+|i|i['’]m|have|really)\W+)*(?:(?:don['’]?t"
    r"|do not) (?:really )?(?:know|remember)|dunno"
    r"|idk|no (?:idea|clue)|not sure|unsure|unknown|estimate|guess|(?:from )?my rides"
    r"|what['’]?s that)\b\D*|\s*\?+\s*"
)
_CLAUSE_END = pattern(r"(?=[;\n]|,\s|\sand\s)")
_INTERJECTION = pattern(r"^(?:no|oops|sorry|actually),\s")
_CORRECTION = pattern(r"\s*(?:change|set|fix|correct|actually|oops|sorry|days off|rest days)\b")
# Units say what a bare number means, and sports what a bare distance does.
_READ_FIRST = ("units", "sports")


@dataclass(frozen=True)
class Reading:
    profile: Profile
    settled: tuple[str, ...] = ()
    problems: tuple[tuple[str, CoachError], ...] = ()
    unread: str = ""
    """Words with a number in them that belong to no answer."""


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
            implied = [other for other, topic in TOPICS.items() if changes.get(topic.fields[0]) is not None]
            settled = tuple(dict.fromkeys([*reading.settled, name, *implied]))
            reading = replace(
                reading, profile=changed(reading.profile, changes, answer.today.year), settled=settled
            )
    return reading


def read_message(answer: Answer, asked: str | None) -> Reading:
    """Take the answer to the topic `asked`, and any other answers that name themselves."""
    if named := _named_in(answer, asked):
        reading = read_answers(named, answer)
        if asked is None or not reading.problems:
            return reading
    stated = [] if asked == "conditions" else conditions_stated(answer)
    if stated and asked not in FREE_TEXT:
        # `I'm 14 weeks pregnant` is neither a name nor an age.
        others = (
            each for each in _CLAUSE_END.split(answer.text) if not conditions_stated(answer.about(each))
        )
        answer = answer.about(JOINER.sub("", "".join(others)))
    spotted, left = spot(answer, asked)
    spotted += stated
    if asked is None:
        # A sport that is mentioned in passing joins the others, and does not replace them.
        known = "".join(f"{sport_text(sport)}, " for sport in answer.profile.sports)
        spotted = [(topic, known + words if topic == "sports" else words) for topic, words in spotted]
    unread = left if spotted and amounts_in(left) else ""
    if asked is None or (spotted and not left) or asked in dict(spotted):
        return replace(read_answers(spotted, answer), unread=unread)
    reading = read_answers([*spotted, (asked, left or "?")], answer)
    # Words left over beside real answers are chatter, unless they hold a number.
    problems = (problem for problem in reading.problems if problem[0] != asked or unread or not spotted)
    return replace(reading, problems=tuple(problems))


def conditions_stated(answer: Answer) -> Pairs:
    held = [
        name for name, meaning in conditions_in(answer.text, answer.today.year).items() if meaning == "holds"
    ]
    return [("conditions", ", ".join(held))] if held else []


def pairs_in(answer: Answer) -> Pairs:
    """The (topic, words) of each answer in a message that no question prompted."""
    if named := _named_in(answer, None):
        return named
    spotted = spot(answer, None)[0]
    if conditions_in(answer.text, answer.today.year) or says_cleared(answer.text):
        return [*(pair for pair in spotted if pair[0] != "sports"), ("conditions", answer.text)]
    return spotted


def _named_in(answer: Answer, asked: str | None) -> Pairs:
    """`hours 6, days off Mon and Fri`: a message that opens with a topic's name."""
    if asked in FREE_TEXT or len(answer.text) > LONGEST_ANSWER:
        return []
    pairs: Pairs = []
    for clause in _CLAUSE_END.split(_INTERJECTION.sub("", answer.text)):
        named, latest = topic_named(JOINER.sub("", clause)), pairs[-1][0] if pairs else None
        if named and named[1]:
            pairs.append((named[0].name, named[1]))
        elif latest is None:
            return []
        elif latest not in (*FREE_TEXT, "conditions") and (others := _beside(latest, answer.about(clause))):
            pairs += others
        else:
            pairs[-1] = (latest, pairs[-1][1] + clause)
    # While a question is open, `race on 11 April` answers it; only a plain correction does not.
    return pairs if asked is None or pairs[0][0] == asked or _CORRECTION.match(answer.text) else []


def _beside(topic: str, clause: Answer) -> Pairs:
    is_one_value = TOPICS[topic].group in ("you", "fitness") and topic not in ("records", "css")
    return conditions_stated(clause) or (spot(clause, None)[0] if is_one_value else [])
