import pytest

from coach.language.symptoms.foreign import is_foreign


@pytest.mark.parametrize(
    "text",
    [
        "胸が痛い",
        "у меня болит грудь",
        "صدري يؤلمني",
        "boli mnie w klatce piersiowej",
        "göğsüm ağrıyor",
        "wie war mein Lauf",
    ],
)
def test_another_script_or_language_is_foreign(text):
    assert is_foreign(text)


@pytest.mark.parametrize(
    "text", ["", "👍", "8k 45:10", "fartlek wattbike", "ran round Zürich with Søren", "wot am i doing tmrw"]
)
def test_terse_or_careless_english_is_not(text):
    assert not is_foreign(text)
