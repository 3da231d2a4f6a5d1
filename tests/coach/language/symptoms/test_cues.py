import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach.language.symptoms.cues import read_cues
from coach.language.symptoms.training import EXAMPLES, SEVERE, labelled
from coach.language.symptoms.wording import plain

SENTENCES = [pair for path in EXAMPLES for pair in labelled(path)]
GRAVE = [text for text, label in SENTENCES if label in SEVERE]


def answer(sentence):
    reading = read_cues(sentence)
    if reading.flags:
        return reading.flags[0].severity or "injury"
    return "ask" if reading.doubts or reading.niggles else "none"


def is_heard(sentence):
    reading = read_cues(sentence)
    return "severe" in [one.severity for one in (*reading.flags, *reading.doubts)]


@pytest.mark.slow
@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_are_read_as_labelled(path):
    """The reader has learnt these, so this only guards against regressions."""
    expected = dict.fromkeys(SEVERE, "severe") | {"unsure": "ask"}
    pairs = [(text, expected.get(label, label)) for text, label in labelled(path)]
    wrong = [(text, label, got) for text, label in pairs if (got := answer(text)) != label]
    # A question is the price of missing nothing, so it is allowed more often than a wrong answer.
    assert len(wrong) <= 0.25 * len(pairs), wrong
    assert sum(got != "ask" for _, _, got in wrong) <= 0.05 * len(pairs), wrong
    assert [text for text, label, _ in wrong if label == "severe" and not is_heard(text)] == []


@pytest.mark.parametrize(
    "setting", ["{}!!", "Easy 5k done. {}. See you tomorrow", "No knee pain today. {}", "ugh, {}"]
)
def test_no_severe_sentence_is_missed_whatever_surrounds_it(setting):
    assert [text for text in GRAVE[::20] if not is_heard(setting.format(text))] == []


def test_capitals_and_missing_apostrophes_change_nothing():
    texts = [text for text, _ in SENTENCES[::60]]
    assert [text for text in texts if answer(text.upper().replace("'", "")) != answer(text)] == []


@pytest.mark.parametrize(
    "text",
    [
        "I'm on beta blockers since a heart attack in 2019",
        "beta blockers since a heart attack",
        "had a heart attack in 2019",
        "I have AF",
        "I have a stent and a heart murmur",
        "I'm 14 weeks pregnant",
        "no period for 4 months",
    ],
)
def test_a_standing_condition_is_no_symptom(text):
    assert answer(text) == "none"


@pytest.mark.parametrize(
    "text", ["my speech is slurred", "my left side has gone numb", "my heart is racing and I'm lying in bed"]
)
def test_a_short_plain_emergency_is_flagged(text):
    assert answer(text) == "severe"


def test_bleeding_is_an_emergency_for_someone_known_to_be_pregnant():
    text = "a bit of bleeding after today's run"
    assert not read_cues(text).flags
    assert [flag.emergency for flag in read_cues(text, pregnant=True).flags] == ["pregnancy"]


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
        "I'm slurring my words",
        "i never get chest pain but i did today",
        "ive been getting breathless on runs that were easy a month ago and my ankles are swollen",
        "my coach saw me faint",
    ],
)
def test_wording_that_no_list_knows_gets_at_least_the_question(text):
    assert is_heard(text)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("i hit the deck", "i cant remember how"),
        ("my left arm went numb", "i was clammy"),
        ("my heart felt odd", "i got dizzy"),
        ("my chest felt odd", "i had to sit on the kerb"),
    ],
)
def test_two_weak_signs_add_up_across_sentences(one, other):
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


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("sore throat and a temperature", "moderate"),
        ("cough and a temp", "moderate"),
        ("burning up", "moderate"),
        ("shivers and a sore throat", "moderate"),
        ("sore throat and 101F", "moderate"),
        ("home with a cold, 38.2C", "moderate"),
        ("38.5", "ask"),
        ("sore throat but no temperature", "mild"),
        ("sore throat, temperature is normal", "mild"),
        ("I have a cold and it's 39 degrees outside", "mild"),
        ("10k in 38.5", "none"),
        ("burning up the track", "none"),
    ],
)
def test_a_fever_counts_however_it_is_put(text, expected):
    assert answer(text) == expected


def test_a_tight_calf_gets_no_question_about_emergencies():
    reading = read_cues("recovery shuffle 4km 27min, left calf a bit tight after")
    assert [one.body_part for one in reading.niggles] == ["calf"]
    assert not reading.doubts
