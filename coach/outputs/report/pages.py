"""Renders the three pages, or all three as one file."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from coach.outputs.report import best_panels, fitness_panels, overview, plan_view, volume_panels, zone_panels
from coach.outputs.report.marks import Panel
from coach.outputs.report.plan_view import StepsText
from coach.outputs.report.race_panels import race_panels
from coach.records.calendar import dated_text
from coach.records.profile_text import goal_text
from coach.records.report import PAGES, Analysis, Report, data_lines
from coach.records.sports import PLANNED_SPORTS

TONE_WORDS = {"act": "Work on", "good": "Going well", "note": "Worth knowing"}


def render_pages(report: Report, steps_text: StepsText) -> dict[str, str]:
    """The HTML of each page by its file name."""
    content = _content(report, steps_text)
    return {f"{name}.html": _render(content, [name]) for name in PAGES}


def render_joined(report: Report, steps_text: StepsText) -> str:
    return _render(_content(report, steps_text), list(PAGES))


def _render(content: dict[str, Any], shown: Sequence[str]) -> str:
    links = {name: f"#{name}" if len(shown) > 1 else f"{name}.html" for name in PAGES}
    return _templates().get_template("page.html").render(content, shown=shown, links=links, pages=PAGES)


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("coach.outputs.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(pct=lambda value: f"{round(value, 2):g}%", dated=dated_text)
    return environment


def _content(report: Report, steps_text: StepsText) -> dict[str, Any]:
    analysis, planning, units = report.analysis, report.planning, report.analysis.profile.units
    fitness = fitness_panels.fitness_panel(report)
    return dict(report) | {
        "goal": goal_text(analysis.profile.goal, units),
        "plan_goal": goal_text(planning.plan.goal, units) if planning else None,
        "tone_words": TONE_WORDS,
        "tiles": overview.tiles(analysis),
        "data_lines": data_lines(report.preparation),
        "comparison": overview.comparison_panel(analysis),
        "fitness": fitness,
        "targets": plan_view.target_panels(analysis),
        "plan_chart": plan_view.plan_panel(planning, analysis) if planning else None,
        "race": race_panels(planning.race, units) if planning and planning.race else [],
        "weeks": plan_view.week_cards(planning, analysis, steps_text) if planning else [],
        "sections": {
            "Fitness": [
                fitness,
                fitness_panels.form_panel(report),
                *fitness_panels.projection_panels(report),
            ],
            "Load and volume": [
                *volume_panels.load_panels(analysis),
                volume_panels.distance_panel(analysis),
                volume_panels.months_panel(analysis),
            ],
            **_sport_sections(analysis),
            "Consistency": [
                volume_panels.calendar_panel(analysis),
                volume_panels.strain_panel(analysis),
                best_panels.longest_panel(analysis),
            ],
        },
    }


def _sport_sections(analysis: Analysis) -> dict[str, list[Panel]]:
    """A sport that the athlete trains for shows what it lacks; another shows only what it has."""
    sections = {}
    for sport in sorted(PLANNED_SPORTS, key=lambda sport: sport != analysis.main_sport):
        bests = best_panels.run_panels if sport == "running" else best_panels.power_panels
        panels = [*bests(analysis), *zone_panels.zone_panels(analysis, sport)]
        panels.append(zone_panels.efficiency_panel(analysis, sport))
        if not (analysis.profile.runs if sport == "running" else analysis.profile.rides):
            trained = sport in analysis.comparison.current.sports
            panels = [panel for panel in panels if trained and panel.is_filled]
        if panels:
            sections[sport.title()] = panels
    return sections
