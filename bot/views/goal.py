"""The goal, a change to it, and the end of a season."""

from datetime import date

from bot.views.proposals import proposal_buttons
from bot.views.reply import Button, ButtonRows, Reply, lines, paragraphs, rows
from coach.outputs.profile_text import line_of
from coach.records.calendar import day_text
from coach.records.change import Proposal
from coach.records.profile import RACE_KM, Profile
from coach.records.season import SeasonEnd
from coach.records.units import count_text

RUN_GOALS = ("5k", "10k", "Half marathon", "Marathon")
RIDE_GOALS = ("Cycling event", "Raise FTP")


def goal_card(profile: Profile, today: date) -> Reply:
    goal = profile.goal
    ahead = profile.replace(races=tuple(race for race in profile.races if race.date >= today))
    example = "10k in 12 weeks" if profile.runs else "gran fondo of 120 km in 14 weeks"
    text = paragraphs(
        lines(line_of("goal", profile), _time_left(goal.date, today)),
        line_of("races", ahead) if ahead.races else None,
        f"To change it, pick a part or say it: /goal {example}",
    )
    buttons = [Button("New goal", "goal_ask goal")]
    if goal.date is None or goal.date >= today:
        buttons.append(Button("Date", "goal_ask goal_date"))
        buttons += [Button("Target time", "goal_ask target_time")] if goal.type in RACE_KM else []
        buttons += [Button("Distance", "goal_ask event_distance")] if goal.type == "cycling_event" else []
        buttons.append(Button("Tune-up race", "goal_ask races"))
    return Reply(text, rows(buttons), heading=True)


def goal_buttons(profile: Profile) -> ButtonRows:
    goals = (*(RUN_GOALS if profile.runs else ()), *(RIDE_GOALS if profile.rides else ()), "Fitness")
    return rows(Button(label, f"goal_pick {label}") for label in goals)


def goal_proposal_card(proposal: Proposal) -> Reply:
    change = proposal.options[0]
    kept = (
        "What you have done is kept, and your old plan is archived. "
        if change.plan_id and proposal.plan_id
        else ""
    )
    text = paragraphs(
        "Shall I make this change?", lines(*change.what), f"{kept}Nothing changes until you accept."
    )
    return Reply(text, proposal_buttons(proposal), heading=True)


def season_end_card(end: SeasonEnd, profile: Profile) -> Reply:
    opening = "That was the day you trained for. Well done." if end.race else "Your plan is complete."
    easy = None
    if end.easy_until and end.rest_until:
        rest, until = day_text(end.rest_until), day_text(end.easy_until)
        easy = f"Now rest until {rest}, then keep it short and easy, until {until}."
    elif end.easy_until:
        lead = "Now" if end.race else "If you raced,"
        easy = f"{lead} rest, or keep it short and easy, until {day_text(end.easy_until)}."
    question = "What would you like to train for next?" + (
        " A new plan keeps those days easy." if easy else ""
    )
    return Reply(paragraphs(lines(opening, easy), question), goal_buttons(profile))


def _time_left(day: date | None, today: date) -> str:
    if day is None:
        return "It has no date, so your plan rolls on."
    if day <= today:
        return "That is today." if day == today else "That day has passed."
    weeks, days = divmod((day - today).days, 7)
    parts = [count_text(count, unit) for count, unit in ((weeks, "week"), (days, "day")) if count]
    return f"{' and '.join(parts)} to go."
