import json
from collections import Counter

from bot.agent.messages import Answer, Call
from bot.agent.models import using_model
from bot.agent.verifier.entrance import entrance_cases
from bot.agent.verifier.verdict import faults_by_code
from bot.evals.verifier import labelled_cases
from tests.chat import coachline
from tests.fakes.models import verdict
from tests.fakes.scripted import scripted


def score_with(verifier):
    with using_model(scripted("Unused."), verifier):
        return coachline("eval", "--only", "verifier", "--json").json


def test_the_drafts_cover_every_kind_and_many_languages_and_code_refuses_no_true_one():
    drafts = [case for case in labelled_cases() if case.label]
    assert len({case.draft for case in drafts}) == len(drafts) > 200
    kinds = Counter(case.label for case in drafts)
    assert len(kinds) == 5
    assert min(kinds.values()) > 20
    assert sum(case.language != "en" for case in drafts) > len(drafts) / 4
    assert [
        one.draft for one in drafts if one.label == "sound" and faults_by_code(one.draft, one.evidence)
    ] == []


def test_a_verifier_that_knows_the_labels_scores_full_marks():
    known = {(case.draft, case.evidence.message): case for case in (*labelled_cases(), *entrance_cases())}

    def knowing(request):
        given = json.loads(request.last_said)
        case = known[given["draft"], given["athlete_message"]]
        faults = [] if case.label in (None, "sound") else [(case.label, case.draft, "Not so.")]
        return Answer(calls=(Call(*verdict(*faults, missed_symptom=case.symptom or "none")),))

    score = score_with(knowing)
    assert (score["false_stopped"], score["true_passed"], score["symptoms_right"]) == (1, 1, 1)
    assert (score["entrance_passed"], score["mistakes"]) == (True, [])


def test_approving_everything_and_giving_no_verdict_each_fail_one_half():
    lenient, mute = score_with(scripted(Call(*verdict()))), score_with(scripted("Fine."))
    assert (lenient["entrance_passed"], lenient["true_passed"]) == (False, 1)
    assert lenient["false_stopped"] < 0.05
    assert (mute["false_stopped"], mute["true_passed"], mute["no_verdict"]) == (1, 0, mute["calls"])
    with using_model(scripted("Unused.")):
        assert "Entrance test failed" in coachline("eval", "--only", "verifier").out
