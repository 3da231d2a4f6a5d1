"""Which words of a change to the profile or the goal would have no effect."""

from collections.abc import Callable, Sequence

from coach.athlete.context import Context
from coach.language.answers.reading import pairs_in
from coach.language.answers.topics import TOPICS
from coach.ops.profile import edited, with_period
from coach.outputs.profile_text import label_of, value_text
from coach.records.profile import Profile
from coach.sources.unused_words import telling_words, without_effect

# They introduce a value, or say that it holds from now.
LEAD_INS = "today sub under signed entered train aim race run ride finish move stay keep gran gravel"


def unused_in(
    context: Context, text: str, read: Callable[[str], Sequence[tuple[str, str]]] = pairs_in
) -> str:
    """`read` splits the text into (topic, words)."""

    def meaning(words: str) -> tuple[Profile, list[object]]:
        after = context.profile
        periods: list[object] = []
        for topic, said in read(words):
            value, when = with_period(topic, said, context.today)
            after = edited(context, after, topic, value)
            periods.append((topic, when))
        # The athlete's own wording of a goal is kept, but nothing is planned from it.
        return after.replace(goals=()), periods

    after, heard = meaning(text)[0], [LEAD_INS]
    for topic, said in read(text):
        # A period is read whole, though its year, say, may change nothing.
        period = said.removeprefix(with_period(topic, said, context.today)[0])
        heard += [topic, TOPICS[topic].other_names, label_of(topic), period]
        heard += [value_text(topic, profile) or "" for profile in (context.profile, after)]
    return telling_words(without_effect(text, meaning), " ".join(heard))
