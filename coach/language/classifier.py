"""A small classifier of sentences: TF-IDF on word and character n-grams, and logistic regression."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import pairwise
from pathlib import Path
from threading import Lock
from typing import Any

from coach.records.text import digest_of, folded

# scikit-learn's `C`: the higher, the more closely the examples are fitted.
CONFIDENCE = 20
WEIGHT_STEP = 0.1

Model = dict[str, Any]
"""Arrays by name: `labels` and `offsets`, and for each kind of n-gram its `grams`, `idf` and `weights`."""


class Classifier:
    """Costs nothing until its first use, from whichever thread.

    `examples` gives (sentence, label) pairs, and `prepare` brings any sentence to the form that is compared.
    It reads its model from `saved` if that was fitted to these examples. Otherwise it fits one, which
    takes seconds and loads scikit-learn.
    """

    def __init__(
        self,
        examples: Callable[[], Iterable[tuple[str, str]]],
        *,
        prepare: Callable[[str], str] = folded,
        saved: Path | None = None,
    ) -> None:
        self._examples, self._prepare, self._saved = examples, prepare, saved
        self._lock = Lock()
        self._model: Model = {}
        self._rows: dict[str, dict[str, int]] = {}

    def probabilities(self, text: str) -> dict[str, float]:
        """By label, the likeliest first. They add up to one."""
        import numpy as np

        with self._lock:
            if not self._rows:
                self._model = self.saved_model() or _fit(self._prepared())
                self._rows = {
                    kind: {gram: row for row, gram in enumerate(self._model[f"{kind}_grams"].tolist())}
                    for kind in GRAMS
                }
        model, text = self._model, self._prepare(text)
        scores = model["offsets"]
        for kind, rows in self._rows.items():
            counts = Counter(rows[gram] for gram in GRAMS[kind](text) if gram in rows)
            if known := list(counts):
                tf_idf = (1 + np.log(list(counts.values()))) * model[f"{kind}_idf"][known]
                scores = (
                    scores + tf_idf / np.linalg.norm(tf_idf) @ model[f"{kind}_weights"][known] * WEIGHT_STEP
                )
        chances = 1 / (1 + np.exp(-scores))
        shares = zip(model["labels"].tolist(), (chances / chances.sum()).tolist(), strict=True)
        return dict(sorted(shares, key=lambda pair: -pair[1]))

    def saved_model(self) -> Model | None:
        """None if there is none, or the examples have changed since."""
        import numpy as np

        if self._saved is None or not self._saved.exists():
            return None
        with np.load(self._saved) as arrays:
            return dict(arrays) if arrays["sources"] == digest_of(self._prepared()) else None

    def save(self) -> None:
        import numpy as np

        if self._saved:
            examples = self._prepared()
            np.savez_compressed(self._saved, sources=digest_of(examples), **_fit(examples))

    def _prepared(self) -> list[tuple[str, str]]:
        return [(self._prepare(sentence), label) for sentence, label in self._examples()]


def _words(text: str) -> list[str]:
    """Words and their pairs. A question mark or an emoji counts as a word."""
    words = re.findall(r"\w+|[?]|[^\x00-\x7f]", text)
    return [*words, *map(" ".join, pairwise(words))]


def _letters(text: str) -> list[str]:
    words = [f" {word} " for word in text.split()]
    return [
        word[at : at + size] for word in words for size in (2, 3, 4) for at in range(len(word) + 1 - size)
    ]


GRAMS = {"word": _words, "letter": _letters}


def _fit(examples: list[tuple[str, str]]) -> Model:
    """Each label is fitted against the rest, which needs a fraction of a joint fit's time and memory."""
    import numpy as np
    from scipy.sparse import hstack
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression

    sentences, labels = [text for text, _ in examples], np.array([label for _, label in examples])
    readers = {kind: TfidfVectorizer(analyzer=grams, sublinear_tf=True) for kind, grams in GRAMS.items()}
    features = hstack([reader.fit_transform(sentences) for reader in readers.values()], format="csr")
    fitted = [
        LogisticRegression(C=CONFIDENCE, solver="liblinear", dual=True, tol=0.1, random_state=0).fit(
            features, labels == label
        )
        for label in np.unique(labels)
    ]
    model: Model = {"labels": np.unique(labels), "offsets": np.array([each.intercept_[0] for each in fitted])}
    weights = np.rint(np.array([each.coef_[0] for each in fitted]).T / WEIGHT_STEP).astype(np.int16)
    for kind, reader in readers.items():
        model[f"{kind}_grams"] = reader.get_feature_names_out().astype(str)
        model[f"{kind}_idf"] = reader.idf_.astype(np.float32)
        model[f"{kind}_weights"], weights = np.split(weights, [len(reader.idf_)])
    return model
