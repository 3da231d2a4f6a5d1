"""Fits the second reader. Run `make weights` after changing `examples/` or `words/`."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import get_args

from coach.language.symptoms.clauses import clauses_of
from coach.language.symptoms.lexicon import WORDS
from coach.language.symptoms.second_reader import LESSER, WEIGHTS, Weights, features_of, seen_in
from coach.language.symptoms.signs import mentions_in
from coach.records.health import Emergency
from coach.records.text import digest_of, words_of

EXAMPLES = sorted(Path(__file__).with_name("examples").glob("*.txt"))
EMERGENCIES = tuple(name for name in get_args(Emergency) if name != "other")
SEVERE = ("severe", *EMERGENCIES)
CONFIDENCE = 25
SMALLEST_WEIGHT = 0.2

Example = tuple[dict[str, float], str]


def labelled(path: Path) -> list[tuple[str, str]]:
    """Each sentence, with the heading that it stands under."""
    label, pairs = "", []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            label = line.strip("[]")
        elif line and not line.startswith("#"):
            pairs.append((line, label))
    return pairs


def features_in(sentence: str) -> dict[str, float]:
    clauses = clauses_of(sentence)
    return features_of(list(map(seen_in, clauses, mentions_in(clauses)))) if clauses else {}


def fit(examples: Sequence[Example]) -> Weights:
    """A sentence that deserves a question counts once as severe and twice as not."""
    severe = [(features, label) for features, label in examples if label in SEVERE]
    lesser = [(features, label) for features, label in examples if label not in (*SEVERE, "unsure")]
    unsure = [
        (features, as_if) for features, label in examples if label == "unsure" for as_if in ("severe", "", "")
    ]
    # The word lists fit the examples better than they will fit new messages, so a fit without them has a say.
    aided, unaided = (_fit_one([*severe, *lesser, *unsure], SEVERE, without) for without in (None, "@"))
    fitted = {
        "severe": {name: (2 * weight + unaided.get(name, 0)) / 3 for name, weight in aided.items()},
        # A lesser complaint matters only where the rules found nothing, so it is learnt without them.
        **{label: _fit_one(lesser, [label], without="!") for label in LESSER},
        **{label: _fit_one(severe, [label], without="#") for label in EMERGENCIES},
    }
    return {
        label: {name: round(weight, 2) for name, weight in own.items() if abs(weight) >= SMALLEST_WEIGHT}
        for label, own in fitted.items()
    }


def _fit_one(examples: Sequence[Example], labels: Sequence[str], without: str | None) -> dict[str, float]:
    """Tell these labels from the rest, blind to the features that bear the mark `without`."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    rows = [{name: row[name] for name in row if not (without and without in name)} for row, _ in examples]
    vectorizer = DictVectorizer()
    model = LogisticRegression(C=CONFIDENCE, solver="newton-cg", fit_intercept=False, tol=1e-5)
    model.fit(vectorizer.fit_transform(rows), [label in labels for _, label in examples])
    return dict(zip(vectorizer.feature_names_, model.coef_[0].tolist(), strict=True))


def sources() -> str:
    """A digest of what the weights are made from."""
    return digest_of(
        [path.read_text(encoding="utf-8") for path in (*EXAMPLES, *sorted(WORDS.glob("*.yaml")))]
    )


def main() -> None:
    examples = [(text, label, path.stem) for path in EXAMPLES for text, label in labelled(path)]
    english = {word for text, _, name in examples if name != "other_languages" for word in words_of(text)}
    trained = {
        "sources": sources(),
        "english": " ".join(sorted(filter(str.isalpha, english))),
        "weights": fit([(features_in(text), label) for text, label, _ in examples]),
    }
    WEIGHTS.write_text(json.dumps(trained, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
