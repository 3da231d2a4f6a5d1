import subprocess
import sys

from coach.language.symptoms import second_reader, training


def test_the_weights_were_fitted_to_the_present_examples_and_words():
    assert second_reader.trained()["sources"] == training.sources(), "run `make weights`"


def test_reading_a_message_loads_no_numerical_library():
    script = (
        "import sys; from coach.language.symptoms.cues import read_cues; "
        "assert read_cues('I fainted').flags; print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert not {"numpy", "scipy", "sklearn"} & set(loaded.split())
