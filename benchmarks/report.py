"""`coachline generate` on the history with no model: from an empty folder, and then again."""

import json

from benchmarks.exports import EXPORTED_AT, history
from benchmarks.figure import Figure, Setup, require
from benchmarks.importing import history_import
from benchmarks.processes import coachline, environment

PAGES = ("index.html", "coaching_report.html", "performance_dashboard.html")
PROFILE = {
    "name": "Runner",
    "age": 35,
    "weight_kg": 72,
    "timezone": "Europe/Berlin",
    "hours_per_week": 6,
    "max_hr": 190,
    "recent_race": {"distance_km": 10, "time_s": 46 * 60, "date": "2025-08-31"},
    "goal": {"type": "half_marathon", "date": "2026-01-11"},
}
MOST_COLD_S = 20
MOST_RERUN_S = 5


def measure(setup: Setup) -> list[Figure]:
    export, folder = history(setup), setup.scratch / "report"
    profile, data = folder / "runner.yaml", folder / "data"
    folder.mkdir()
    profile.write_text(json.dumps(PROFILE | {"raw_training_data_path": str(export.folder)}))
    variables = environment(setup, data, EXPORTED_AT)

    def generate(output: str) -> float:
        run = coachline(setup, variables, "generate", "--profile", profile, "--output", folder / output)
        require(all((folder / output / page).is_file() for page in PAGES), "a page is missing")
        return run.seconds

    cold_s, rerun_s = generate("cold"), generate("rerun")
    stored = len(list(data.glob("athletes/*/activities/*/*.yaml")))
    require(stored == export.activities, f"the report covers {stored} of {export.activities} activities")
    return [
        Figure(
            f"`coachline generate` on {export.activities} {export.kind} activities, from cold",
            f"{cold_s:.1f} s",
            f"the import alone: {history_import(setup).seconds:.1f} s",
            f"under {MOST_COLD_S} s",
            cold_s < MOST_COLD_S,
        ),
        Figure(
            "The same again",
            f"{rerun_s:.1f} s",
            f"from cold: {cold_s:.1f} s",
            f"under {MOST_RERUN_S} s",
            rerun_s < MOST_RERUN_S,
        ),
    ]
