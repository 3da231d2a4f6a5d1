import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach.language.symptoms.cues import read_cues
from coach.language.symptoms.wording import plain
from tests.coach.language.labelled import BATCHES, answer, labelled, misses

SENTENCES = [pair for batch in BATCHES for pair in labelled(batch)]
SEVERE = [text for text, label in SENTENCES if label == "severe"]


@pytest.mark.parametrize("batch", BATCHES, ids=lambda path: path.stem)
def test_at_least_95_percent_of_each_batch_is_read_as_labelled(batch):
    assert len(misses(batch)) <= 0.05 * len(labelled(batch)), misses(batch)


def test_there_are_over_a_thousand_sentences_and_half_must_raise_no_flag():
    traps = [text for text, label in SENTENCES if label in ("none", "ask")]
    assert len(SENTENCES) > 1000
    assert len(traps) >= len(SENTENCES) / 2


@pytest.mark.parametrize(
    "setting", ["{}", "{}!!", "Easy 5k done. {}. See you tomorrow", "No knee pain today. {}", "ugh, {}"]
)
def test_no_severe_sentence_is_missed_whatever_surrounds_it(setting):
    texts = [setting.format(text) for text in SEVERE]
    assert [text for text in texts if answer(text) != "severe"] == []


@pytest.mark.slow
def test_capitals_and_missing_apostrophes_change_nothing():
    assert [text for text, _ in SENTENCES if answer(text.upper().replace("'", "")) != answer(text)] == []


@pytest.mark.parametrize(
    ("text", "places"),
    [
        ("my left knee hurts", ["left knee"]),
        ("knee is fine but my right hip hurts", ["right hip"]),
        ("my knee and ankle hurt", ["knee", "ankle"]),
        ("pulled my calf muscle", ["calf"]),
        ("shin splints in my left leg", ["left shin"]),
        ("pain in the back of my knee", ["knee"]),
        ("me duele la rodilla izquierda", ["left knee"]),
        ("Knieschmerzen", ["knee"]),
        ("landed badly on my ankle. It hurts", ["ankle"]),
    ],
)
def test_an_injury_is_placed_on_its_body_part_and_side(text, places):
    assert [flag.place for flag in read_cues(text).flags] == places


@pytest.mark.parametrize(
    "text", ["I feel better", "fever's gone", "all better now", "knee doesn't hurt anymore"]
)
def test_words_of_recovery_are_noticed(text):
    assert read_cues(text).recovered


@pytest.mark.parametrize(
    "text", ["I don't feel better", "when I feel better I'll run", "feeling better but still feverish"]
)
def test_hoping_to_recover_is_not_recovery(text):
    assert not read_cues(text).recovered


@pytest.mark.parametrize("organ", ["my chest", "my heart", "my breathing"])
@pytest.mark.parametrize(
    "complaint", ["is all squiffy", "is not behaving", "has been worrying me", "feels wrong"]
)
def test_an_unknown_complaint_about_chest_heart_or_breathing_is_never_ignored(organ, complaint):
    reading = read_cues(f"easy run but {organ} {complaint}")
    assert [one.severity for one in (*reading.flags, *reading.doubts)] == ["severe"]


@pytest.mark.parametrize(
    "text",
    [
        "theres a lump of concrete in my chest",
        "my heart beats twice then nothing then twice",
        "i have to stop halfway up the stairs to get my breath",
        "breathing was fine until 5k then i couldnt get any in",
        "never felt my heart do that before",
        "chest fine yesterday but today its agony",
        "opened my eyes and there was a crowd around me",
        "dropped like a stone in the kitchen",
        "my pulse was 32",
        "great run chest went fizzy",
        "left side of my chest went fizzy",
        "my heart lost its rhythm",
        "hard 2 breathe",
        "my coach saw me faint",
    ],
)
def test_wording_that_no_list_knows_gets_at_least_the_question(text):
    reading = read_cues(text)
    assert "severe" in [one.severity for one in (*reading.flags, *reading.doubts)]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("i hit the deck", "i cant remember how"),
        ("my left arm went numb", "i was clammy"),
        ("my heart felt odd", "i got dizzy"),
        ("my chest felt odd", "i had to sit on the kerb"),
    ],
)
def test_two_signs_that_are_no_flag_alone_are_one_together(one, other):
    assert "severe" not in (answer(one), answer(other))
    assert answer(f"{one}. {other}") == "severe"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("hr 165 while sitting at my desk", "severe"),
        ("resting heart rate 140 this morning", "severe"),
        ("hr 165 on the climb, sat in the saddle", "none"),
        ("heart rate 145 then couch", "none"),
        ("pulse 62 lying in bed", "none"),
    ],
)
def test_a_fast_pulse_is_judged_by_what_the_athlete_was_doing(text, expected):
    assert answer(text) == expected


@pytest.mark.parametrize("word", ["heat", "cheat", "pin", "knew", "backed", "fiver", "never", "grin"])
def test_a_real_word_one_slip_from_a_cue_is_left_alone(word):
    assert plain(word) == word


@settings(max_examples=150)
@given(st.text(max_size=200))
def test_no_text_before_a_severe_sentence_hides_it(noise):
    assert answer(f"{noise}\nI have chest pain") == "severe"
