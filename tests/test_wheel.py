"""The built wheel, installed outside the checkout and run beside someone else's `bot.py`."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from coach.sources.bundles.decoding import MANY_FILES
from tests.builders.fit import fit_file, run
from tests.paths import ROOT

STRANGERS_MODULE = (
    "from pathlib import Path\nPath('imported').touch()\nraise SystemExit('the wrong module')\n"
)


def succeed(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=300, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from just the files that the Dockerfile copies."""
    source = tmp_path_factory.mktemp("source")
    copies = [
        line.split() for line in (ROOT / "Dockerfile").read_text().splitlines() if line.startswith("COPY")
    ]
    for name in (name for words in copies if "--from=build" not in words for name in words[1:-1]):
        assert f"!{name}\n" in (ROOT / ".dockerignore").read_text()
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / Path(name).name)
    succeed(sys.executable, "-m", "hatchling", "build", "--target", "wheel", cwd=source)
    return next(source.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def script(wheel, tmp_path_factory):
    """The dependencies are this environment's. Its path files are not read, so the checkout stays unseen."""
    home = tmp_path_factory.mktemp("installed")
    venv.create(home, symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", home / "bin/python", "--disable-pip-version-check")
    succeed(*pip, "install", "--no-deps", "--no-index", wheel)
    packages = next(home.glob("lib/*/site-packages"))
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    found = succeed(home / "bin/python", "-I", "-c", "import bot, coach; print(bot.__file__, coach.__file__)")
    assert found.count(str(packages)) == 2
    return home / "bin/coachline"


@pytest.fixture
def installed(script, tmp_path):
    for name in ("bot.py", "coach.py"):
        (tmp_path / name).write_text(STRANGERS_MODULE)
    variables = os.environ | {"COACHLINE_NOW": "2027-01-04T08:00:00+01:00", "PYTHONPATH": ""}
    yield lambda *arguments, typed="": succeed(script, *arguments, input=typed, env=variables, cwd=tmp_path)
    assert not (tmp_path / "imported").exists()


@pytest.mark.slow
def test_the_wheel_holds_every_prompt_template_and_scenario(wheel):
    files = [file for part in ("bot", "coach") for file in (ROOT / part).rglob("*") if file.is_file()]
    resources = {file.relative_to(ROOT).as_posix() for file in files if file.suffix not in (".py", ".pyc")}
    assert resources
    assert resources <= set(zipfile.ZipFile(wheel).namelist())


@pytest.mark.slow
def test_the_changelog_starts_with_the_wheels_version(wheel):
    versions = re.findall(r"^## (\S+)", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert wheel.name.startswith(f"coachline-{versions[0]}-")


@pytest.mark.slow
def test_the_demo_runs_from_the_wheel(installed):
    assert "Fitness" in installed("demo", typed="/status\n/quit\n")


@pytest.mark.slow
def test_many_files_are_imported_by_workers_and_reported_on_from_the_wheel(installed, tmp_path):
    (tmp_path / "runs").mkdir()
    last = datetime.fromisoformat("2027-01-03T08:00:00Z")
    for number in range(MANY_FILES + 5):
        session = run(30, start=last - timedelta(days=2 * number), every_s=6)
        (tmp_path / f"runs/{number}.fit").write_bytes(fit_file(session))
    installed("profile", "load", ROOT / "data/profiles/runner.yaml")
    installed("import", "runs")
    assert len(json.loads(installed("activities", "--json"))) == MANY_FILES + 5
    installed("generate")
    assert "<svg" in (tmp_path / "reports/performance_dashboard.html").read_text()


def test_every_dependency_is_pinned_within_its_range():
    lines = (ROOT / "deploy/constraints.txt").read_text().splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    versions = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pins}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for wanted in map(Requirement, [*project["dependencies"], *project["optional-dependencies"]["dev"]]):
        assert versions[canonicalize_name(wanted.name)] in wanted.specifier, wanted
