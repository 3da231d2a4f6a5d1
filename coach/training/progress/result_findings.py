"""Findings about what the training has given: fitness, bests, power and efficiency."""

from coach.records.activity import TWENTY_MINUTES_S
from coach.records.calendar import dated_text
from coach.records.report import Analysis, Finding, NextStep
from coach.records.sports import NOUNS
from coach.records.units import clock_text, count_text
from coach.training.offers import FTP_MOVES_BY
from coach.training.predictions import predicted_goal_s
from coach.training.thresholds import FTP_SHARE_OF_20_MIN

FEWEST_DAYS_FOR_A_TREND, NOTABLE_FITNESS_CHANGE = 42, 3
OFF_PEAK_SHARE = 0.2
NOTABLE_EFFICIENCY_PCT = 3
FEWEST_STEADY_SESSIONS, GOOD_DECOUPLING_PCT = 3, 5
MOST_BESTS_NAMED = 3


def fitness(analysis: Analysis) -> Finding | None:
    if len(analysis.days) < FEWEST_DAYS_FOR_A_TREND:
        return None
    before = analysis.comparison.previous.fitness_at_end
    start = round(analysis.days[0].fitness if before is None else before)
    end = round(analysis.comparison.current.fitness_at_end or 0)
    peak = max(analysis.days, key=lambda day: day.fitness)
    text = (
        f"Fitness went from {start} to {end}, with a high of {peak.fitness:.0f} on {dated_text(peak.date)}."
    )
    if end >= start and peak.fitness - end > max(OFF_PEAK_SHARE * peak.fitness, NOTABLE_FITNESS_CHANGE):
        return Finding(tone="note", title="Fitness is down from its high", text=text)
    if end - start >= NOTABLE_FITNESS_CHANGE:
        return Finding(tone="good", title=f"Fitness rose by {end - start}", text=text)
    fell = start - end >= NOTABLE_FITNESS_CHANGE
    return Finding(
        tone="note", title=f"Fitness fell by {start - end}" if fell else "Fitness is level", text=text
    )


def run_bests(analysis: Analysis) -> Finding | None:
    """Only a distance that was also run in the period before can show progress."""
    earlier = {best.name: best for best in analysis.bests_before.runs}
    pairs = [(best, earlier[best.name]) for best in analysis.bests.runs if best.name in earlier]
    quicker = [(best, old) for best, old in pairs if best.time_s < old.time_s][-MOST_BESTS_NAMED:]
    if not quicker:
        return None
    named = "; ".join(f"{best.name} in {best.time}, from {old.time}" for best, old in quicker)
    return Finding(tone="good", title="Faster than in the period before", text=f"{named}.")


def threshold_power(analysis: Analysis) -> Finding | None:
    ftp = analysis.zones.thresholds.ftp
    best = next((each for each in analysis.bests.power if each.duration_s == TWENTY_MINUTES_S), None)
    if best is None:
        return None
    per_kg = f" ({best.w_per_kg:.1f} W/kg)" if best.w_per_kg else ""
    text = f"Your best 20 minutes was {best.power_w} W{per_kg}, on {dated_text(best.date)}."
    if fit := analysis.bests.critical_power:
        text += (
            f" Critical power works out at {fit.power_w} W, with {fit.w_prime_kj:g} kJ in reserve above it."
        )
    shown_w = round(FTP_SHARE_OF_20_MIN * best.power_w)
    if ftp and shown_w <= ftp * (1 + FTP_MOVES_BY):
        return Finding(tone="note", title="Your power", text=f"{text} Your FTP is set to {ftp:.0f} W.")
    yours = f"set to {ftp:.0f} W" if ftp else "not set"
    text += f" Those 20 minutes point to an FTP of about {shown_w} W; yours is {yours}."
    advice = f"If {shown_w} W still matches how you ride, set it with /profile, and your zones follow."
    step = NextStep(title="Check your FTP", text=advice)
    return Finding(
        tone="act", title="Your FTP may be too low" if ftp else "Set your FTP", text=text, step=step
    )


def target_time(analysis: Analysis) -> Finding | None:
    goal, vdot = analysis.profile.goal, analysis.zones.thresholds.vdot
    if not goal.race_km or not vdot or (goal.date and goal.date < analysis.today):
        return None
    time_s = round(predicted_goal_s(analysis.zones, goal) or 0)
    text = f"Your VDOT of {vdot:.1f} predicts {clock_text(time_s)} for the {goal.spec.name}"
    if goal.target_time_s:
        side = "inside" if time_s <= goal.target_time_s else "outside"
        gap = clock_text(abs(time_s - goal.target_time_s))
        text += f", {gap} {side} your target of {clock_text(goal.target_time_s)}"
    caveat = " That is on your present weekly distance." if goal.type == "marathon" else ""
    return Finding(tone="note", title="Where your goal stands", text=f"{text}.{caveat}")


def efficiency(analysis: Analysis) -> Finding | None:
    found = max(analysis.intensity.efficiency, key=lambda each: each.sessions, default=None)
    if found is None or found.change_pct is None or abs(found.change_pct) < NOTABLE_EFFICIENCY_PCT:
        return None
    output, gained = "power" if found.sport == "cycling" else "speed", found.change_pct > 0
    text = (
        f"Across {count_text(found.sessions, f'easier {NOUNS[found.sport]}')}, the later half gave "
        f"{abs(found.change_pct):.0f}% {'more' if gained else 'less'} {output} per heart beat "
        "than the earlier. Weather moves this too."
    )
    return Finding(
        tone="good" if gained else "note", title=f"Efficiency {'rose' if gained else 'fell'}", text=text
    )


def decoupling(analysis: Analysis) -> Finding | None:
    found = max(analysis.intensity.efficiency, key=lambda each: each.steady_sessions, default=None)
    if found is None or found.decoupling_pct is None or found.steady_sessions < FEWEST_STEADY_SESSIONS:
        return None
    sessions = count_text(found.steady_sessions, f"steady {NOUNS[found.sport]}")
    text = (
        f"In {sessions} over 45 min, heart rate typically drifted {found.decoupling_pct:.1f}% from one "
        f"half to the next. Under {GOOD_DECOUPLING_PCT}% shows a sound aerobic base."
    )
    if found.decoupling_pct < GOOD_DECOUPLING_PCT:
        return Finding(tone="good", title="Your endurance holds up", text=text)
    step = NextStep(
        title="Start long sessions more gently", text="Hold back early, and eat and drink on the way."
    )
    return Finding(tone="act", title="You fade in long sessions", text=text, step=step)
