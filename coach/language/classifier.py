"""A small classifier of sentences: TF-IDF on word and character n-grams, and logistic regression."""

from collections import Counter
from collections.abc import Callable, Iterable
from threading import Lock

from coach.records.text import folded

WORD = r"\w+|[?]|[^\x00-\x7f]"


class Classifier:
    """Trains on first use, once, whichever thread asks. Until then it costs nothing.

    `examples` gives (sentence, label) pairs. `prepare` brings every sentence to the form that is compared.
    A higher `confidence` (scikit-learn's `C`) fits the examples more closely.
    """

    def __init__(
        self,
        examples: Callable[[], Iterable[tuple[str, str]]],
        *,
        prepare: Callable[[str], str] = folded,
        confidence: float = 20,
    ) -> None:
        self._examples, self._prepare, self._confidence = examples, prepare, confidence
        self._lock = Lock()
        self._model: _Model | None = None

    def probabilities(self, text: str) -> dict[str, float]:
        """By label, the likeliest first. They add up to one."""
        with self._lock:
            if self._model is None:
                prepared = [(self._prepare(sentence), label) for sentence, label in self._examples()]
                self._model = _Model(prepared, self._confidence)
        return self._model.probabilities(self._prepare(text))


class _Model:
    """Each label is fitted against the rest, which needs a fraction of a joint fit's time and memory."""

    def __init__(self, examples: list[tuple[str, str]], confidence: float) -> None:
        import numpy as np
        from scipy.sparse import hstack
        from sklearn.feature_extraction.text import TfidfVectorizer
        from sklearn.linear_model import LogisticRegression

        sentences, labels = [text for text, _ in examples], np.array([label for _, label in examples])
        self.readers = (
            TfidfVectorizer(ngram_range=(1, 2), token_pattern=WORD, sublinear_tf=True),
            TfidfVectorizer(ngram_range=(2, 4), analyzer="char_wb", sublinear_tf=True),
        )
        parts = [reader.fit_transform(sentences) for reader in self.readers]
        features = hstack(parts, format="csr")
        self.labels: list[str] = np.unique(labels).tolist()
        weights = np.empty((features.shape[1], len(self.labels)), dtype=np.float32)
        self.offsets = np.empty(len(self.labels))
        fitter = LogisticRegression(C=confidence, solver="liblinear", dual=True, tol=0.1, random_state=0)
        for column, label in enumerate(self.labels):
            fitter.fit(features, labels == label)
            weights[:, column], self.offsets[column] = fitter.coef_[0], fitter.intercept_[0]
        self.weights = np.split(weights, [parts[0].shape[1]])
        self.analysers = [reader.build_analyzer() for reader in self.readers]

    def probabilities(self, text: str) -> dict[str, float]:
        """It weighs the n-grams itself, since `transform` takes a millisecond to check one sentence."""
        import numpy as np

        scores = self.offsets
        for reader, analyse, weights in zip(self.readers, self.analysers, self.weights, strict=True):
            counts = Counter(reader.vocabulary_[gram] for gram in analyse(text) if gram in reader.vocabulary_)
            if known := list(counts):
                row = (1 + np.log(list(counts.values()))) * reader.idf_[known]
                scores = scores + row / np.linalg.norm(row) @ weights[known]
        chances = 1 / (1 + np.exp(-scores))
        shares = zip(self.labels, (chances / chances.sum()).tolist(), strict=True)
        return dict(sorted(shares, key=lambda pair: -pair[1]))
