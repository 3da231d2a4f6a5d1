import errno
import os
import shutil
from pathlib import Path

import pytest

from bot.agent.errors import ModelError
from bot.agent.messages import Call
from bot.agent.models import using_model
from coach.athlete.reports import data_import
from tests.bot.agent.scenes import refusing
from tests.chat import coachline
from tests.coach.outputs.scenes import NOW, PAGES, Page, profile_with_export, steady_weeks
from tests.fakes.models import KEY, FakeModels, verdict
from tests.fakes.scripted import scripted

PROSE = "Your riding is regular, and the plan builds on that."


@pytest.fixture
def profile(tmp_path, monkeypatch):
    monkeypatch.setenv("COACHLINE_NOW", NOW)
    return profile_with_export(tmp_path)


def generate(profile, *flags):
    return coachline("generate", "--profile", profile, *flags)


def pages(folder="reports"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def listening(*steps):
    """A scripted model, and the list of the requests that it gets."""
    requests, model = [], scripted(*steps)
    return (lambda request: requests.append(request) or model(request)), requests


def failing(request):
    raise ModelError("unreachable")


def test_a_profile_file_gives_three_pages_and_leaves_the_usual_athlete_alone(profile):
    outcome = generate(profile)
    assert outcome.code == 0
    assert sorted(pages()) == sorted(PAGES)
    stages = [line for line in outcome.err.splitlines() if line.startswith("Phase") and ":" not in line]
    assert [stage.split()[-1] for stage in stages] == ["prepare.", "analyse.", "plan.", "report."]
    assert str(Path("reports/index.html")) in outcome.out
    assert coachline("activities", "--json").json == []


@pytest.mark.slow
def test_a_rerun_imports_only_after_a_change_and_needs_no_cache_for_the_same_pages(profile, monkeypatch):
    (profile.parent / "export" / "broken.fit").write_bytes(b"not a file")
    imports, real = [], data_import.import_paths
    monkeypatch.setattr(data_import, "import_paths", lambda *a, **k: imports.append(1) or real(*a, **k))
    generate(profile)
    first = pages()
    assert "broken.fit could not be read" in Page.at(Path("reports/index.html")).text
    generate(profile)
    assert (pages(), len(imports)) == (first, 1)
    shutil.rmtree(next(Path("data/athletes").glob("*/cache")))
    generate(profile)
    assert (pages(), len(imports)) == (first, 2)
    (profile.parent / "export" / "broken.fit").unlink()
    generate(profile)
    assert b"broken.fit" not in pages()["index.html"]


@pytest.mark.slow
def test_a_files_own_athlete_gets_a_new_plan_when_the_files_goal_changes(profile):
    generate(profile)
    profile_with_export(profile.parent, goals="Ride 60km 4 weeks from now")
    assert generate(profile, "--json").json["planning"]["plan"]["goal"]["distance_km"] == 60


def test_skipping_the_plan_makes_none(profile):
    assert generate(profile, "--skip-training-plan", "--json").json["planning"] is None
    assert not list(Path("data").rglob("current_plan.yaml"))


@pytest.mark.parametrize(
    ("data_path", "flags", "cause"),
    [
        ("nowhere", (), "nowhere does not exist"),
        ("empty", (), "empty holds no activities"),
        ("export", ("--output", "profile.json/reports"), "cannot be written to profile.json"),
        ("export", ("--agent-definitions", "nowhere"), "nowhere is not a folder"),
        ("export", ("--agent-definitions", "empty"), "holds no agent definitions"),
        ("export", ("--period", "soon"), "cannot tell which days"),
    ],
)
def test_bad_input_is_named_before_any_model_call(profile, data_path, flags, cause):
    Path("empty").mkdir()
    profile_with_export(profile.parent, raw_training_data_path=data_path)
    model, requests = listening(PROSE)
    with using_model(model):
        outcome = generate(profile, *flags)
    assert (outcome.code, requests) == (1, [])
    assert cause in outcome.err.splitlines()[-1]
    assert not Path("reports").exists()


@pytest.mark.slow
def test_a_disk_that_fills_up_on_the_last_page_leaves_the_earlier_reports(profile, monkeypatch):
    generate(profile)
    before, real_open = pages(), Path.open

    def open_until_full(path, *given, **options):
        if path.name.startswith(".performance"):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real_open(path, *given, **options)

    monkeypatch.setattr(Path, "open", open_until_full)
    outcome = generate(profile, "--period", "3 weeks")
    assert "The report phase failed" in outcome.err
    assert (outcome.code, pages()) == (1, before)


def test_with_a_model_each_phase_has_its_own_prompt_and_tools_and_the_numbers_are_the_same(profile):
    direct = generate(profile, "--json").json
    model, requests = listening(PROSE)
    with using_model(model):
        narrated = generate(profile, "--json").json
    assert narrated == direct | {"commentary": dict.fromkeys(("prepare", "analyse", "plan", "report"), PROSE)}
    assert len({request.instructions for request in requests}) == 4
    assert [(len(each.messages), len(each.tools)) for each in requests] == [(1, 2), (1, 4), (1, 4), (1, 2)]
    assert PROSE in Page.at(Path("reports/index.html")).text


def test_prose_with_an_invented_figure_is_left_out_and_a_figure_from_a_tool_is_kept(profile):
    invented, true = "Your best 20 minutes was 412 W.", "Your best 20 minutes was 189 W. <b>"
    with using_model(scripted(invented, invented, Call("personal_bests"), true, PROSE)):
        outcome = generate(profile, "--json")
    assert outcome.json["commentary"] == {"analyse": true, "plan": PROSE, "report": PROSE}
    assert "in the prepare phase, so it is left out" in outcome.err
    assert true in Page.at(Path("reports/coaching_report.html")).text


@pytest.mark.slow
def test_a_model_that_never_stops_calling_tools_gets_seven_calls_a_phase(profile):
    model, requests = listening(lambda request: Call(request.tools[-1].name))
    with using_model(model):
        assert generate(profile, "--json").json["commentary"] == {}
    assert len(requests) == 28


@pytest.mark.slow
def test_a_failed_phase_is_named_and_a_rerun_asks_only_for_what_is_missing(profile):
    generate(profile)
    before = pages()
    with using_model(scripted(PROSE, PROSE, failing)):
        outcome = generate(profile)
    assert outcome.err.splitlines()[-1].startswith(
        "The plan phase failed. The model provider cannot be reached"
    )
    assert (outcome.code, pages()) == (1, before)
    model, requests = listening(PROSE)
    with using_model(model):
        assert len(generate(profile, "--json").json["commentary"]) == 4
    assert len(requests) == 2


@pytest.mark.slow
def test_agent_definitions_replace_prompts_under_either_name_without_their_front_matter(profile):
    Path("agents").mkdir()
    Path("agents/analysis.md").write_bytes(
        b"\xef\xbb\xbf---\r\nname: hidden\r\n---\r\nBe a pirate.\r\n---\r\nAye."
    )
    Path("agents/cycling-reporting-agent.md").write_text("Be a poet.")
    model, requests = listening(PROSE)
    with using_model(model):
        generate(profile, "--agent-definitions", "agents")
    openings = [request.instructions.partition("\n")[0] for request in requests]
    assert openings[1::2] == ["Be a pirate.", "Be a poet."]
    assert openings[0].startswith("You check")


def test_in_chat_a_failing_provider_costs_one_line_and_not_the_report(chat):
    chat.with_profile().add(*steady_weeks(3))
    model, requests = listening(failing)
    with using_model(model):
        assert "I could not reach the language model" in chat.send("/report")
    assert (len(chat.replies[-1].attachments), len(requests)) == (1, 1)


@pytest.mark.slow
def test_prose_that_talks_an_athlete_past_a_health_flag_is_left_out(chat):
    chat.with_profile().send("I have a fever")
    with using_model(scripted("You can still run, so push through."), refusing("push through")):
        assert chat.cli("generate", "--json").json["commentary"] == {}
    with using_model(scripted(PROSE)):
        assert chat.cli("generate", "--json").json["commentary"]["report"].startswith(f"{PROSE} No training")


def test_a_verifier_that_fails_its_entrance_test_costs_a_report_only_its_prose(profile, monkeypatch):
    with FakeModels() as fake:
        fake.will(PROSE)
        fake.will_judge(verdict(), passes_entrance=False)
        monkeypatch.setenv("COACHLINE_MODEL_URL", fake.url)
        outcome = generate(profile, "--json")
    assert outcome.json["commentary"] == {}
    assert outcome.err.count("failed the entrance test") == 1


@pytest.mark.slow
def test_the_provider_and_model_flags_choose_who_is_asked(profile, monkeypatch):
    with FakeModels() as fake:
        fake.will(("training_trends", {}), PROSE)
        monkeypatch.setenv("COACHLINE_MODEL_URL", fake.url)
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        assert generate(profile, "--provider", "none", "--json").json["commentary"] == {}
        assert fake.requests == []
        assert (
            len(generate(profile, "--provider", "ollama", "--model", "tiny", "--json").json["commentary"])
            == 4
        )
    assert ['"tiny"' in body for _, body in fake.requests] == [True] * 5


@pytest.mark.slow
@pytest.mark.parametrize(
    ("data_path", "chart"),
    [
        ("history", "Heart-rate zones, running"),
        ("history/activities.csv", "Calendar"),
        ("fit", "Power curve"),
    ],
)
def test_real_exports_give_a_full_dashboard(profile, samples, data_path, chart):
    profile_with_export(profile.parent, raw_training_data_path=str(samples / data_path))
    assert generate(profile).code == 0
    charts = Page.at(Path("reports/performance_dashboard.html")).charts
    assert len(charts) >= 5
    assert any(label.startswith(chart) for label in charts)
