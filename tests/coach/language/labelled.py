"""Model-labelled sentences, and the cue reader's answer in the same terms."""

from functools import cache
from pathlib import Path

from coach.language.symptoms.cues import read_cues

BATCHES = sorted((Path(__file__).parent / "sentences").glob("*.txt"))


def labelled(path):
    label, pairs = None, []
    for line in path.read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            label = line.strip("[]")
        elif line and not line.startswith("#"):
            pairs.append((line, label))
    return pairs


@cache
def answer(sentence):
    reading = read_cues(sentence)
    if reading.flags:
        return reading.flags[0].severity or "injury"
    return "ask" if reading.doubts or reading.niggles else "none"


def misses(path):
    return [(text, label, answer(text)) for text, label in labelled(path) if answer(text) != label]
