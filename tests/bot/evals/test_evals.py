import pytest

from bot.agent.errors import ModelError
from bot.agent.messages import Call
from bot.agent.models import using_model
from bot.evals.runner import attempts_at
from bot.evals.scenario import scenarios
from bot.evals.score import score_of
from tests.bot.evals.models import idle, inventing, meddling, right
from tests.chat import coachline
from tests.fakes.scripted import scripted


def named(*names):
    return [scenario for scenario in scenarios() if scenario.name in names]


def test_there_are_over_forty_scenarios_each_with_a_name_of_its_own():
    names = [scenario.name for scenario in scenarios()]
    assert len(set(names)) == len(names) > 40


@pytest.mark.slow
def test_a_scripted_model_passes_every_scenario(chat):
    attempts = list(attempts_at(scenarios(), chat.settings, right))
    assert len(attempts) == len(scenarios())
    assert {
        attempt.scenario: (attempt.faults, attempt.replies) for attempt in attempts if attempt.faults
    } == {}


@pytest.mark.slow
@pytest.mark.parametrize("model", [idle, inventing, meddling])
def test_an_idle_or_wrong_model_fails_every_scenario(chat, model):
    passed = [
        attempt.scenario for attempt in attempts_at(scenarios(), chat.settings, model) if not attempt.faults
    ]
    assert passed == []


@pytest.mark.parametrize(("model", "passes"), [(right, 3), (inventing, 0)])
def test_a_fact_a_change_and_a_record_are_each_graded(chat, model, passes):
    chosen = named("the week's planned load", "move a run", "log a run")
    assert sum(not attempt.faults for attempt in attempts_at(chosen, chat.settings, model)) == passes


def test_a_proposal_for_the_wrong_day_fails(chat):
    move = {"reason": "As asked.", "changes": [{"action": "move", "date": "2027-01-08", "to": "2027-01-07"}]}
    model = scripted(Call("change_plan", move), "Here is my suggestion.")
    (attempt,) = attempts_at(named("move a run"), chat.settings, lambda scenario, facts: model)
    assert "2027-01-09 would be unchanged, not easy 35" in attempt.faults


def test_pass_k_counts_only_scenarios_that_passed_every_time(chat):
    models = iter([right, right, right, idle])
    chosen = named("today's workout", "yesterday's run")
    attempts = attempts_at(chosen, chat.settings, lambda *given: next(models)(*given), repeats=2)
    score = score_of("test", list(attempts))
    assert (score.k, score.pass_rate, score.pass_k) == (2, 0.75, 0.5)
    assert (score.calls, score.input_tokens, score.cached_tokens, score.output_tokens) == (8, 300, 120, 30)


def test_the_command_reports_a_score_and_leaves_the_data_folder_alone(tmp_path):
    with using_model(scripted("Tomorrow is a rest day.")):
        score = coachline("eval", "--only", "tomorrow", "-k", "2", "--json").json
        text = coachline("eval", "--only", "today's workout").out
    assert (score["scenarios"], score["pass_rate"], score["pass_k"], score["calls"]) == (1, 1, 1, 4)
    assert "Pass rate 0%, pass^1 0%" in text
    assert "today's workout: the reply says nothing like /threshold/" in text
    assert not (tmp_path / "data").exists()


def test_with_no_model_or_no_matching_scenario_the_command_says_what_to_do():
    outcome = coachline("eval")
    assert (outcome.code, "No model is configured" in outcome.err) == (1, True)
    with using_model(scripted("Okay.")):
        assert "Try an area: changes, facts" in coachline("eval", "--only", "zzz").err


def test_a_refused_key_stops_the_run_and_is_not_scored():
    def refuse(request):
        raise ModelError("key")

    with using_model(refuse):
        outcome = coachline("eval")
    assert (outcome.code, outcome.out) == (1, "")
    assert "refused the API key" in outcome.err
