from concurrent.futures import ThreadPoolExecutor

import pytest

from coach.language.classifier import Classifier

EXAMPLES = {
    "sleep": ["slept badly", "no sleep at all", "an awful night of sleep"],
    "trip": ["away on holiday", "a work trip next week", "travelling on friday"],
    "thanks": ["thanks a lot", "thank you", "many thanks coach"],
}


def test_it_trains_once_on_first_use_and_reads_through_typos():
    asked = []

    def examples():
        asked.append(1)
        return [(text, label) for label, texts in EXAMPLES.items() for text in texts]

    classifier = Classifier(examples)
    assert not asked
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(classifier.probabilities, ["SLEPT so bad", "on holliday", "thankss", ""]))
    assert [next(iter(each)) for each in results[:3]] == ["sleep", "trip", "thanks"]
    assert [sum(each.values()) for each in results] == pytest.approx([1] * 4)
    assert asked == [1]


def test_a_saved_model_serves_only_the_examples_that_it_was_fitted_to(tmp_path):
    pairs = [(text, label) for label, texts in EXAMPLES.items() for text in texts]
    Classifier(lambda: pairs, saved=tmp_path / "weights.npz").save()
    same = Classifier(lambda: pairs, saved=tmp_path / "weights.npz")
    assert same.saved_model()
    assert same.probabilities("a trip") == pytest.approx(Classifier(lambda: pairs).probabilities("a trip"))
    grown = Classifier(lambda: [*pairs, ("good morning", "hello")], saved=tmp_path / "weights.npz")
    assert next(iter(grown.probabilities("morning"))) == "hello"
