"""Targets that feel wrong: one step of VDOT or FTP, or a test to settle it."""

import datetime as dt
from typing import Literal

from pydantic import Field

from coach.athlete.context import Context
from coach.athlete.history import history_of
from coach.athlete.profile_edits import changes_in_words
from coach.athlete.reshaping import Shaped, made_or_proposed
from coach.athlete.schedule import current_plan
from coach.ops import EVERYWHERE, operation
from coach.planning.adaptation.edits import field_edits
from coach.records.base import CoachError, Record
from coach.records.change import Change
from coach.records.profile import HIGHEST_FTP, HIGHEST_VDOT, LOWEST_FTP, LOWEST_VDOT, Profile
from coach.records.sports import PlannedSport
from coach.records.units import pace_range_text
from coach.training.performance import paces_for

VDOT_STEP, FTP_STEP = 1, 0.03
# Going by feel alone, this far over the value of four weeks ago takes a second tap.
DAYS_LOOKED_BACK, MOST_GAIN = dt.timedelta(days=28), {"running": 1.05, "cycling": 1.065}
TEST_WITHIN = dt.timedelta(days=10)
TOO_MUCH = "That is a bigger gain than four weeks of training usually bring. A test would settle it."


class Feel(Record):
    want: Literal["slower", "faster"] = Field(description="Targets that feel too hard want `slower`.")
    sport: PlannedSport | None = None


def sport_of_targets(profile: Profile) -> PlannedSport:
    return (
        "cycling" if profile.rides and (not profile.runs or profile.primary_sport == "cycling") else "running"
    )


def day_for_a_test(context: Context, sport: PlannedSport) -> dt.date | None:
    """The next quality session's, which a test can take the place of. None when tests are ruled out."""
    plan = None if context.profile.allowance.no_tests_or_races else current_plan(context)
    ahead = [each for each in (plan.workouts if plan else ()) if each.is_open and each.date > context.today]
    ours = [
        each
        for each in ahead
        if each.sport == sport and each.kind not in ("long", "race") and not each.regular
    ]
    hard_days = [each.date for each in ahead if each.hard]
    soon = [each for each in ours if each.date <= context.today + TEST_WITHIN]
    clear = [each for each in soon if all(abs((day - each.date).days) != 1 for day in hard_days)]
    return next((each.date for each in sorted(clear, key=lambda each: not each.hard)), None)


@operation("propose", EVERYWHERE)
def adjust_paces(context: Context, feel: Feel) -> Shaped:
    """Make your paces or power targets a step slower or faster"""
    before, history = context.profile, history_of(context)
    sport, sign = feel.sport or sport_of_targets(before), 1 if feel.want == "faster" else -1
    field = "vdot" if sport == "running" else "ftp"
    now, then = (
        getattr(history.thresholds_on(day), field)
        for day in (context.today, context.today - DAYS_LOOKED_BACK)
    )
    if now is None:
        example = "/profile race 5k in 25:00" if sport == "running" else "/profile ftp 220"
        return Shaped(
            note=f"Your workouts go by feel, so set the effort yourself. For targets, send {example}"
        )
    if sign > 0 and (before.allowance.easy_only or before.allowance.no_tests_or_races):
        raise CoachError("With the health condition in your profile, I do not raise targets on feel alone.")
    if sport == "running":
        value = min(max(round(now + sign * VDOT_STEP, 1), LOWEST_VDOT), HIGHEST_VDOT)
    else:
        value = min(max(round(now * (1 + sign * FTP_STEP)), LOWEST_FTP), HIGHEST_FTP)
    if value == now:
        raise CoachError("That is the end of the scale. Go by effort instead: /settings targets effort")
    after = before.replace(**{field: value})
    what = [f"VDOT: {now:.1f} → {value:.1f}"] if sport == "running" else changes_in_words(before, after)
    for name in ("easy", "threshold") if sport == "running" else ():
        old, new = (getattr(paces_for(each), name) for each in (now, value))
        ranges = (pace_range_text(each.low, each.high, before.units) for each in (old, new))
        what.append(f"{name.title()} pace: {' → '.join(ranges)}")
    change = Change(
        what=(*what, "The targets of your coming workouts follow it"), fields=field_edits(before, after)
    )
    is_a_leap = sign > 0 and value > MOST_GAIN[sport] * (then or now)
    reason = f"Your targets felt too {'easy' if sign > 0 else 'hard'}."
    return made_or_proposed(context, reason, change, warnings=[TOO_MUCH] * is_a_leap)
