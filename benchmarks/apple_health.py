"""`coachline import` of a made-up Apple Health export of 1 GB, from process start to exit."""

import json
import zipfile
from datetime import timedelta
from pathlib import Path

from benchmarks.figure import Figure, Setup, require
from benchmarks.processes import BYTES_PER_MB, coachline, environment
from tests.coach.sources.health_exports import CLOSING, OPENING, START, heart_rates, record, route, workout

SIZE_MB = 1000
MOST_MB = 300
DAYS = 730
DAYS_A_ROUTE = 5


def measure(setup: Setup) -> list[Figure]:
    path, size_mb = _export(setup.scratch / "export.zip")
    variables = environment(setup, setup.scratch / "apple", START + timedelta(days=1))
    run = coachline(setup, variables, "import", path, "--json")
    report = json.loads(run.out)
    require(report["added"] == DAYS and not report["problems"], f"{report['added']} of {DAYS} were stored")
    stored = setup.scratch.glob("apple/athletes/me/activities/*/*.yaml")
    require(all("avg_hr: 15" in file.read_text() for file in stored), "a workout has no heart rate")
    return [
        Figure(
            f"Peak memory to import a made-up Apple Health export of {size_mb:,.0f} MB with {DAYS} workouts",
            f"{run.peak_mb:.0f} MB, in {run.seconds:.0f} s",
            f"{size_mb:,.0f} MB to hold its text",
            f"under {MOST_MB} MB",
            run.peak_mb < MOST_MB,
        )
    ]


def _export(path: Path) -> tuple[Path, float]:
    """One day's text is repeated under each date, which makes it quick to build. A quarter is heart rate."""
    pulse = heart_rates(START - timedelta(hours=9), 8 * 60, bpm=60, every_s=30) + heart_rates()
    energy = record("ActiveEnergyBurned", START, 0.25)
    others = (energy * ((SIZE_MB * BYTES_PER_MB // DAYS - len(pulse)) // len(energy) + 1)).encode()
    days = [f"{START - timedelta(days=ago):%F}" for ago in range(DAYS)]
    routed, first, track = days[::DAYS_A_ROUTE], days[0].encode(), route()
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        with archive.open("export/export.xml", "w", force_zip64=True) as xml:
            xml.write(OPENING.encode())
            for day in days:
                xml.write(pulse.replace(days[0], day).encode() + others)
            for day in days:
                xml.write(workout(route=f"{day}.gpx" if day in routed else "").replace(days[0], day).encode())
            xml.write(CLOSING.encode())
        for day in routed:
            archive.writestr(f"export/workout-routes/{day}.gpx", track.replace(first, day.encode()))
        return path, archive.getinfo("export/export.xml").file_size / BYTES_PER_MB
