"""The goal files and workout templates that ship, and the examples of new ones in the docs."""

import os
import re
import shutil
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest
from pydantic import ValidationError

from coach.planning.generator import generate_plan
from coach.planning.rules import check_plan
from coach.planning.workouts.builders import template_for
from coach.planning.workouts.disciplines import DISCIPLINES
from coach.records.goal_spec import GOAL_FILES, NO_EVENT, spec_of
from coach.records.profile import Goal, Profile
from tests.athletes import MONDAY, situation_of

ROOT = Path(__file__).parents[3]
RACE_DAY = MONDAY + timedelta(weeks=14, days=-1)
GOALS = [Goal(type=name) for name in GOAL_FILES if name != "trail"]
GOALS += [Goal(type="trail", distance_km=km, ascent_m=30 * km) for km in (10, 50)]
GOALS += [Goal(type="road_race", distance_km=km) for km in (1, 1.609, 8, 16.09, 30, 60)]
PLAN_A_MILE = """
from datetime import date
from coach.planning.generator import generate_plan
from coach.planning.situation import Situation
from coach.planning.workouts.builders import named_workout
from coach.records.profile import Goal, Profile
from coach.training.thresholds import thresholds_of, zones_for

profile = Profile(vdot=50, current_weekly_run_km=40, goal=Goal(type="mile", date=date(2027, 3, 28)))
situation = Situation(profile, zones_for(profile, thresholds_of(profile)), date(2027, 1, 4))
print(*{workout.title for workout in generate_plan(situation).workouts}, sep="\\n")
print(named_workout(situation, "w", situation.today, "running", "alternations", 60).title)
print(Goal(type="road_race", distance_km=2).spec.phases.peak)
"""


@pytest.mark.parametrize("goal", GOALS, ids=lambda goal: goal.spec.name)
@pytest.mark.parametrize("level", ["beginner", "advanced"])
def test_every_goal_names_templates_that_exist_and_gives_a_sound_plan(goal, level):
    for sport in {*goal.spec.rotations, *spec_of(NO_EVENT).rotations}:
        discipline = DISCIPLINES[sport]
        rotation = goal.spec.rotation_in(sport, beginner=level == "beginner")
        phases = (rotation.base, rotation.early_build, rotation.build, rotation.peak, rotation.taper)
        for kind in {kind for turns in phases for kinds in turns for kind in kinds}:
            assert not template_for(goal, sport, kind).in_long
        assert rotation.rehearsal is None or discipline.templates[rotation.rehearsal].in_long
    now = {"current_weekly_ride_hours": 5} if goal.is_for_riding else {"current_weekly_run_km": 35}
    profile = Profile(goal=goal.replace(date=RACE_DAY), experience=level, hours_per_week=8, vdot=44, **now)
    situation = situation_of(profile)

    plan = generate_plan(situation)

    assert check_plan(plan, situation) == []
    assert sum(workout.hard for workout in plan.workouts) >= 8


def test_the_documented_goal_and_workout_need_only_their_files(tmp_path):
    page = (ROOT / "docs/library.md").read_text()
    goal, template = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    shutil.copytree(ROOT / "coach", tmp_path / "coach")
    (tmp_path / "coach/library/goals/mile.yaml").write_text(goal)
    with (tmp_path / "coach/library/workouts/running.yaml").open("a") as file:
        file.write(template)

    variables = os.environ | {"PYTHONPATH": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-c", PLAN_A_MILE], cwd=tmp_path, env=variables, capture_output=True, text=True
    )

    assert {"Race day: mile", "Goal-pace repeats", "Alternations", "0.2"} <= set(done.stdout.splitlines()), (
        done.stderr
    )


def test_a_road_race_needs_what_lies_between_its_neighbours():
    half, marathon = (Goal(type=name).spec.needs_in("running") for name in ("half_marathon", "marathon"))

    needs = Goal(type="road_race", distance_km=30).spec.needs_in("running")

    assert half.week_min["advanced"] < needs.week_min["advanced"] < marathon.week_min["advanced"]
    assert half.long_km < needs.long_km < marathon.long_km


@pytest.mark.parametrize(("km", "name"), [(15, "15k"), (16.09, "10-mile race"), (8, "8k"), (7.5, "7.5k")])
def test_a_road_race_is_named_as_its_organisers_would(km, name):
    assert Goal(type="road_race", distance_km=km).spec.name == name


@pytest.mark.parametrize("km", [None, 0.4, 100])
def test_a_road_race_needs_a_distance_that_can_be_planned(km):
    with pytest.raises(ValidationError, match="distance_km from 1 to 60"):
        Goal(type="road_race", distance_km=km)
