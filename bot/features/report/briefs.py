"""What each phase's agent is told: its typed result, in the athlete's units."""

from bot.agent.prompt import quoted
from bot.core.reply import lines, paragraphs
from bot.features.compare_and_trends import comparison_text
from coach.ops.report import advise
from coach.records.calendar import day_text
from coach.records.profile import Goal
from coach.records.profile_text import goal_text
from coach.records.report import Advice, Analysis, Planning, Preparation, data_lines
from coach.records.units import Units, count_text, duration_text


def advice_text(advice: Advice) -> str:
    steps = (f"{number}. {step.title}: {step.text}" for number, step in enumerate(advice.steps, start=1))
    return paragraphs(advice.summary, lines("Three things to do next", *steps))


def preparation_brief(preparation: Preparation) -> str:
    # A caution may hold the name of a file, which anyone could have chosen.
    cautions = (f"Caution: {quoted(caution)}" for caution in preparation.cautions)
    return lines(*data_lines(preparation.replace(cautions=())), *cautions)


def analysis_brief(analysis: Analysis) -> str:
    totals = comparison_text(analysis.comparison, analysis.profile.units)
    return paragraphs(_setting(analysis), totals, _findings(advise(analysis, None)))


def planning_brief(planning: Planning, analysis: Analysis) -> str:
    plan = planning.plan
    phases = [week.phase for week in plan.weeks]
    weekly = [week.training_min for week in plan.weeks]
    return paragraphs(
        _setting(analysis),
        lines(
            f"The plan is for: {_goal(plan.goal, analysis.profile.units)}.",
            f"It has {count_text(len(phases), 'week')}.",
            ", ".join(
                f"{phase} {count_text(phases.count(phase), 'week')}" for phase in dict.fromkeys(phases)
            ),
            f"The biggest week is {duration_text(max(weekly))}.",
            *(f"Warning: {quoted(text, 400)}" for text in (*planning.notes, *plan.warnings)),
        ),
    )


def report_brief(advice: Advice, analysis: Analysis) -> str:
    return paragraphs(_setting(analysis), advice_text(advice), _findings(advice))


def _setting(analysis: Analysis) -> str:
    return lines(
        f"Today is {day_text(analysis.today)} {analysis.today.year}.",
        f"Goal: {_goal(analysis.profile.goal, analysis.profile.units)}.",
        f"The report covers {analysis.period.text}.",
        f"Health flags: {', '.join(analysis.health_flags) or 'none'}.",
    )


def _findings(advice: Advice) -> str:
    return lines("Findings", *(f"- {finding.title}. {finding.text}" for finding in advice.findings))


def _goal(goal: Goal, units: Units) -> str:
    return goal_text(goal.replace(name=goal.name and quoted(goal.name)), units)
