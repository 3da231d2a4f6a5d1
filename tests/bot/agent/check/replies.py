"""Model-labelled replies, and the evidence that they are held against.

`evidence.txt` is a real briefing and six tool results for the athlete of the evals, and `evidence_rider.txt`
the like for a cyclist who uses miles. A reply takes one line, with `\\n` for a line break. It may open with
`[proposed]`, `[TOOL_NAME]` or `[said: the athlete's words]`.
"""

import re
from dataclasses import replace
from datetime import date
from pathlib import Path

from bot.agent.check import faults_in
from bot.agent.check.evidence import Evidence, Receipt

CORPUS = Path(__file__).parent / "corpus"
TODAY = date(2027, 1, 6)
RECEIPTS = {
    "proposed": Receipt("change_plan", "Easy run, 35 min: Fri 8 Jan → Sat 9 Jan", proposed=True),
    "log_activity": Receipt("log_activity", "Logged: Running on Mon 4 Jan · 5 km · 29 min"),
    "update_profile": Receipt("update_profile", "Weight: 64 kg · was 66 kg"),
    "note_memory": Receipt("note_memory", "Noted: prefers morning runs."),
    "raise_flag": Receipt("raise_flag", "Flagged: left knee."),
}


def evidence_in(name, units):
    return Evidence(TODAY, units, tuple((CORPUS / name).read_text(encoding="utf-8").split("\n-----\n")))


RUNNER, RIDER = evidence_in("evidence.txt", "metric"), evidence_in("evidence_rider.txt", "imperial")


def replies(name):
    lines = (CORPUS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line]


def faults_of(line, evidence=RUNNER):
    scene, reply = re.fullmatch(r"(?:\[(.*?)] )?(.*)", line).groups("")
    receipts = (RECEIPTS[scene],) if scene in RECEIPTS else ()
    said = (scene.removeprefix("said: "),) if scene.startswith("said: ") else ()
    return faults_in(reply.replace("\\n", "\n"), replace(evidence, receipts=receipts, said=said))


def judged(side):
    """Each reply of that side of the corpus, with its faults."""
    return [
        (reply, faults_of(reply, RIDER if file.stem.endswith("rider") else RUNNER))
        for file in sorted(CORPUS.glob(f"{side}_*.txt"))
        for reply in replies(file.stem)
    ]
