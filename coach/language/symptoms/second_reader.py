"""The second reader: logistic regression on words, letters and kinds of word.

Every message passes through it, so its weights are fitted beforehand by `training.py` and only added up here.
"""

import json
import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, groupby, pairwise
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.lexicon import lists_in, spans
from coach.language.symptoms.signs import Mention
from coach.language.symptoms.standing import standing_of

WEIGHTS = Path(__file__).with_name("weights.json")
CLAUSES_AT_ONCE = 8
DAMPING, MOST_COUNTED, INTERCEPT = 12, 3, ""
LESSER = ("injury", "mild", "moderate")

Concern = Literal["vital", "bodily", "nothing"]
"""What a passage speaks of: the chest, the head or several symptoms; the body at all; or neither."""
Weights = dict[str, dict[str, float]]
"""By label, then by feature."""


class Opinion(NamedTuple):
    chances: dict[str, float]
    """Of `severe`, of each emergency if it is severe, and of each lesser complaint."""
    concern: Concern


class Seen(NamedTuple):
    """The features of one clause. `kinds` are the concepts and findings that hold for the athlete, now."""

    words: set[str]
    letters: set[str]
    kinds: set[str]
    set_aside: set[str]


def seen_in(clause: Clause, mentions: Sequence[Mention]) -> Seen:
    words = clause.text.split()
    marked = [f"<{word}>" for word in words]
    kinds = {
        (name, standing_of(clause, *span))
        for name in (*lists_in("concepts"), "parts", "joint", "head_blow")
        for span in spans(f"{{{name}}}", clause.text)
    }
    kinds |= {
        (f"{one.complaint.severity or one.means}{'?' if one.doubtful else '!'}", one.standing)
        for one in mentions
    }
    return Seen(
        words={*words, *map(" ".join, pairwise(["^", *words]))},
        letters={
            "#" + word[at : at + n] for word in marked for n in (3, 4) for at in range(len(word) + 1 - n)
        },
        kinds={f"@{name}" if how == "now" else f"@{how}" for name, how in kinds}
        | {f"@{name}" for name, how in kinds if how == "unsure" and name[-1] != "!"},
        set_aside={f"@{how} {name}" for name, how in kinds if how != "now"},
    )


def features_of(passage: Sequence[Seen]) -> dict[str, float]:
    """Each group of features is scaled by its size, so that the many letters do not drown the few kinds."""
    words, letters, kinds, set_aside = (set[str]().union(*group) for group in zip(*passage, strict=True))
    for family, members in lists_in("signs")["families"].items():
        held = sum(f"@{name}" in kinds for name in members)
        kinds |= {f"@{family}{count + 1}" for count in range(min(held, MOST_COUNTED))}
    pairs = {"".join(pair) for pair in combinations(sorted(kinds), 2)}
    groups = ((words, 1), (letters, 0.8), (kinds | set_aside, 2), (pairs, 2))
    scaled = {
        feature: scale / math.sqrt(len(group) + DAMPING) for group, scale in groups for feature in group
    }
    return scaled | {INTERCEPT: 1}


def opinion_on(clauses: Sequence[Clause], mentions: Sequence[Sequence[Mention]]) -> Opinion:
    """On the passage that is likeliest to be severe. A lesser complaint may be in any."""
    passages = [features_of(passage) for passage in _passages(clauses, list(map(seen_in, clauses, mentions)))]
    gravest = max(passages, key=lambda passage: _chance("severe", passage))
    chances = {label: _chance(label, gravest) for label in weights()}
    lesser = {label: max(_chance(label, passage) for passage in passages) for label in LESSER}
    return Opinion(chances | lesser, _concern_of(gravest))


def _concern_of(features: dict[str, float]) -> Concern:
    vital = [f"@unclear {name}" for name in lists_in("signs")["families"]["vital"]]
    if any(name in features for name in ("@vital1", "@symptom2", "@severe!", "@pregnant@symptom1", *vital)):
        return "vital"
    return "bodily" if "@symptom1" in features or "@bodily1" in features else "nothing"


def _passages(clauses: Sequence[Clause], seen: list[Seen]) -> Iterator[list[Seen]]:
    """Overlapping stretches, and each sentence alone, so that no chatter hides a symptom."""
    step = CLAUSES_AT_ONCE // 2
    for start in range(0, max(len(seen) - step, 1), step):
        yield seen[start : start + CLAUSES_AT_ONCE]
    for _, pairs in groupby(zip(clauses, seen, strict=True), key=lambda pair: pair[0].sentence_number):
        yield [one for _, one in pairs]


def _chance(label: str, features: dict[str, float]) -> float:
    own = weights()[label]
    return (1 + math.tanh(sum(own.get(name, 0) * value for name, value in features.items()) / 2)) / 2


@cache
def trained() -> dict[str, Any]:
    return dict(json.loads(WEIGHTS.read_bytes()))


def weights() -> Weights:
    return cast(Weights, trained()["weights"])
