"""The English for each `Reason`, and for edits to a plan. Rules do not import this."""

from collections.abc import Callable, Sequence
from datetime import date
from string import Formatter
from typing import Any, overload

from coach.records.base import Reason
from coach.records.calendar import date_text, day_text, long_date_text, short_day_text, weekday_of
from coach.records.change import Edit, FieldEdit
from coach.records.condition_text import HEART_SIGNS, PREGNANCY_SIGNS
from coach.records.health import Complaint
from coach.records.profile import Commitment, DateRange
from coach.records.season import Count
from coach.records.sports import NOUNS, sport_text
from coach.records.text import series_text
from coach.records.units import count_text, duration_text
from coach.records.workout import summary_of

# In `{name:format}`, the format is a key of FORMATS, `count <noun>`, or one of Python's own.
SENTENCES = {
    "several": "{parts:sentences}",
    # What health and readiness allow.
    "injury_rest": "Rest, because of your {flag.label}.",
    "injury_easy": "Easy only, because of your {flag.label}. Stop if it hurts.",
    "mild_illness": "Rest, because you are unwell.",
    "moderate_illness": "No training until you tell me you have recovered from your illness.",
    "severe_illness": "No training: the symptoms you reported need a doctor's check first.",
    "overload": "Your readiness is very low, so rest does more than training today.",
    "flag_overridden": "You chose to train despite your {flag.label}.",
    "overload_overridden": "You chose to train today despite very low readiness.",
    "mind_hills": "Hills load your {parts:body_parts}, where you have had trouble. Stop if you feel it.",
    "mind_speed": (
        "Fast running loads your {parts:body_parts}, where you have had trouble. Stop if you feel it."
    ),
    # What standing conditions allow.
    "easy_heart_condition": "Easy only, until you confirm a doctor's clearance in /profile conditions.",
    "easy_pregnancy": "Easy only, until you confirm your clearance to train in /profile conditions.",
    "not_all_out": "No tests or all-out work while you are pregnant.",
    "no_race_heart_condition": "No racing until a doctor has cleared your heart for hard exercise.",
    "no_race_pregnancy": "No racing while you are pregnant.",
    "held_pregnancy": "Your training does not grow while you are pregnant.",
    "held_low_energy": "Your training does not grow while you may be short of fuel. Please see a doctor.",
    "race_not_built_for": "So this plan does not build up to your race. Ask the doctor before you run it.",
    "condition_only_remembered": (
        'I remember "{text}", but this plan does not allow for it. If it still holds, add it in '
        "/profile conditions before you train; if not, drop it in /memory."
    ),
    "stop_signs_pregnancy": PREGNANCY_SIGNS,
    "stop_signs_heart_condition": HEART_SIGNS,
    # Coming back from a break, a race or an outsized effort.
    "easing_back": "You are easing back in after {after}.",
    "stage_not_earned": "The spells of running grow once you have logged two runs at this step.",
    "after_flag": "your {flag.label}",
    "after_days_away": "{days} days away",
    "after_days_off": "{days} days without a run or ride",
    "recovering_rest": (
        "You are recovering after {after}: rest until {rest_until:day}, then easy until {easy_until:day}."
    ),
    "recovering_easy": "You are recovering after {after}: easy until {easy_until:day}.",
    "after_race": "your race",
    "after_big_effort": "your big {sport:noun}",
    # Why a day holds no workout.
    "no_plan": "You have no plan yet.",
    "plan_not_started": "Your plan starts on {day:day}. Until then, rest or keep it easy.",
    "plan_rolls_on": "Your plan does not reach that far yet; it rolls on by itself.",
    "plan_complete": "Your plan is complete.",
    "easy_after_race": "After the race, rest or keep it short and easy until {day:day}.",
    "workout_missed": "{title} was not done.",
    "workout_off": "{title} is off. {because}",
    "day_done": "That is all for the day.",
    "day_away": "Nothing is planned, and nothing needs making up.",
    "day_of_other_sport": "No run or ride: the plan works around this.",
    "rest_after_hard_day": "Rest is when the last hard session turns into fitness.",
    "planned_rest": "Rest is part of the plan. A walk or some mobility work is fine.",
    # Notes on a day or a week.
    "race_day": "Race day. Eat and drink only what you have practised.",
    "race_countdown": "{days:count day} to your race.",
    "race_after_flag": (
        "You have only just recovered. Not starting is a sound choice; if you do, stop at any symptom."
    ),
    "race_while_tired": "You are far from rested. Not starting is a sound choice; if you do, go by feel.",
    "race_fresh_today": "To race fresh, {advice}.",
    "race_fresh_soon": "To race fresh on {race_day:weekday}, {advice}.",
    "race_fresh_week": "To race fresh on {race_day:day}: {parts:clauses}.",
    "recover_today": "While you recover, {advice}.",
    "recover_week": "While you recover: {parts:clauses}.",
    "on_days": "on {days:weekdays}, {advice}",
    "skip_sport": "skip {sport:sport}",
    "keep_sport_easy": "keep {sport:sport} easy, {minutes:duration} at most",
    "spare_injury": "skip {sport:sport} if it loads your injury, or keep it easy, {minutes:duration} at most",
    "legs_spared": "Yesterday's {sports:sports} barely loaded your legs.",
    "stale_data": "My newest data is {days:count day} old ({day:date}), so I cannot tell how rested you are.",
    "stale_data_other_year": (
        "My newest data is {days:count day} old ({day:long_date}), so I cannot tell how rested you are."
    ),
    "goal_changed": "Your goal has changed since this plan was made.",
    "long_break": "After so long a break, a new plan will suit you better than this one.",
    "outside_limits": (
        "This workout is outside the limits now in your profile; a new plan would keep to them."
    ),
    "memories_unreadable": "I cannot see the injuries that you told me of, so mind any old ones. {problem}",
    "activity_unreadable": "A session is left out. {problem}",
    "suggestion_waits": "{because} See /suggestions before you train.",
    # What speaks against a workout. These are stored, and read on later days, so none says "yesterday".
    "load_raised": "Your last 7 days carried {percent}% more load than you are used to.",
    "load_spike": "Your last 7 days carried {percent}% more load than you are used to, which is a spike.",
    "low_readiness": "Readiness {score} is too low for hard work to pay off.",
    "heavy_legs_day": (
        "{day:weekday}'s {sport:sport} put a load of {load} on your legs; "
        "before a key run I look for under {limit}."
    ),
    "heavy_legs_days": (
        "Mostly from {sport:sport}, your legs took a load of {load} a day for {days} days; "
        "before a key run I look for under {limit}."
    ),
    "hard_day_before": (
        "{day:weekday}'s {sport:sport} was hard, and hard sessions need an easy day between them."
    ),
    "one_hard_too_many": (
        "{day:weekday}'s {sport:sport} was hard, so this would make {count} hard sessions this week; "
        "your limit is {limit}."
    ),
    "length_jump": (
        "{minutes:duration} is a big jump: "
        "your longest {sport:noun} in {days} days is {longest_min:duration}."
    ),
    "length_jump_from_nothing": (
        "{minutes:duration} is a big jump: I have no {sport:noun} of yours in {days} days."
    ),
    "week_jump": (
        "{minutes:duration} of running this week is a big jump: "
        "your most in {weeks} weeks is {highest_min:duration}."
    ),
    "week_jump_from_nothing": (
        "{minutes:duration} of running this week is a big jump: I have no earlier running from you."
    ),
    "stop_early": "Careful: {jump} Stop at {minutes:duration}.",
    "stop_early_unless_unlogged": (
        "Careful: {jump} Unless you have trained without logging it, stop at {minutes:duration}."
    ),
    "keep_run": "Run as planned on {day:day}, and keep {light_day:weekday}'s {sport:sport} session light",
    "keep_run_undated": "Run as planned on {day:day}, and keep your next {sport:sport} session light",
    "costs_fuller_days": "Same work, fuller days after.",
    "costs_endurance": "Costs a little endurance.",
    "costs_fast_work": "Costs the fast work.",
    "costs_heavy_legs": "Expect heavy legs, and go by effort.",
    # Why next week is refined.
    "week_overreached": "Form is {form:.0f}, which is overreached: {cut:.0%} less, and easy.",
    "week_behind": "{count:last_7_days}, so the next week gets {cut:.0%} less.",
    "week_partly_cut": "Races, tests, your own sessions and those already eased are left out of that.",
    "week_load_raised": "Your last 7 days had {percent}% more load than you are used to: no quality work.",
    "week_too_big_a_step": "As first planned, it would be too big a step from what you have really done.",
    "week_too_many_hard": "With the hard sessions you have done, it would hold one too many.",
    "week_quality_missed": (
        "You missed a quality session, so a little of it goes inside the long one, at no extra time."
    ),
    "week_fitness_rose": "Fitness rose by {rise:.1f} in a week: a little more work in one session.",
    # Broken plan rules.
    "rest_day": "{day:day} is a rest day.",
    "away_day": "{day:day} is a day you are away.",
    "no_run_day": "{day:day} is a day you cannot run.",
    "no_swim_day": "{day:day} is not one of your swim days.",
    "strength_before_key": "Strength on {day:day} would tire your legs for {title} on {key_day:day}.",
    "strength_in_a_row": "Strength on {day:day} leaves no day to recover from the session before.",
    "strength_near_goal": "Strength on {day:day} is in the last {days} days before your goal.",
    "workouts_a_day": "{day:day} would have {count} workouts; your limit is {limit} a day.",
    "session_length": "{minutes:duration} on {day:day} is over your limit of {limit:duration}.",
    "long_run_ceiling": (
        "A run of {minutes:duration} on {day:day} is over the long-run limit of {limit:duration}."
    ),
    "session_jump": (
        "A {sport:noun} of {minutes:duration} on {day:day} is too big a jump: "
        "the {days} days before it allow {limit:duration}."
    ),
    "hard_on_one_day": "{day:day} would have {count} hard sessions.",
    "hard_in_a_row": "{day:day} and {next_day:day} would be hard days in a row.",
    "hard_in_a_week": "The week of {week:date} would hold {count} hard sessions; your limit is {limit}.",
    "hard_runs_in_a_week": "The week of {week:date} would hold {count} hard runs; the limit is {limit}.",
    "race_missing": "The race belongs on {day:day}.",
    "after_the_race": "The plan ends with your race on {day:day}.",
    "weekly_hours": "The week of {week:date} would take {minutes:duration}; you have {limit:duration}.",
    "most_runs": "The week of {week:date} would have {count:count run}; your most is {limit}.",
    "most_rides": "The week of {week:date} would have {count:count ride}; your most is {limit}.",
    "fewest_runs": "The week of {week:date} has {count:count run}; you asked for at least {limit}.",
    "weekly_growth": (
        "The week of {week:date} would have {minutes:duration} of running; "
        "the {weeks} weeks before allow {limit:duration}."
    ),
    "long_run_share": (
        "The week of {week:date} would have {share:.0%} of its running in one run; "
        "on {count} runs the limit is {limit:.0%}."
    ),
    "loading_weeks": (
        "The week of {week:date} would make {count} loading weeks in a row; "
        "a recovery week is due after {limit}."
    ),
    "taper_week": (
        "The week of {week:date} is in your taper: {minutes:duration} is over its {limit:duration}."
    ),
    "recovery_week": (
        "The week of {week:date} is for recovery: {minutes:duration} is over its {limit:duration}."
    ),
    "easy_share": "The week of {week:date} would have {share:.0%} of its running easy; it needs {limit:.0%}.",
    "fitness_gain": (
        "The week of {week:date} has riding that would raise Fitness by {gain:.1f}; "
        "the limit is {limit} a week."
    ),
    # Why a change no longer applies.
    "already_done": "{title} on {day:day} is already done",
    "day_passed": "{day:day} has passed",
    "outside_plan": "{day:day} is outside the plan",
    "workout_changed": "{title} on {day:day} has changed since",
    "profile_changed": "your profile ({field:field}) has changed since",
    # Faults in a profile.
    "too_few_run_days": (
        "You asked for at least {fewest} runs a week but have {free:count day} free to run. "
        "Free another day, or lower the minimum."
    ),
    "run_days_in_a_row": (
        "Your {count} running days are consecutive, which leaves little recovery between runs. "
        "A free day elsewhere in the week would help."
    ),
    "most_runs_below_fewest": (
        "Most runs a week ({most}) is below fewest runs a week ({fewest}). Change one of them."
    ),
    "on_a_trip": "You are away. /away off ends that.",
    "weekday_is_closed": "You asked me to keep {weekday} free.",
    "day_is_taken": "{weekday} already has {name}, and you asked for one workout a day.",
    "more_regulars_than_days": "That makes {count} regular sessions of {sport}; your most is {limit} a week.",
    "regulars_fill_hours": (
        "Your regular sessions take {minutes:duration} of your {limit:duration} a week. Little is left."
    ),
    "regular_beside_hard_day": "{name} and your hard session on {weekday} leave no easy day between them.",
    "regular_is_one_hard_too_many": "{name} would make {count} hard sessions a week; your most is {limit}.",
    "regular_is_cut": "{name} is cut to {minutes:duration} on {day:day}, as more does not fit yet.",
    "regular_builds_up": "{start} It has its full length from {day:day}.",
    "volume_is_held": "Your training does not grow while the condition in your profile holds.",
    "volume_meets_own_limits": (
        "More does not fit into the days and session lengths that you allow (Rule 2). /profile changes them."
    ),
    "volume_meets_growth": "Weeks and long sessions may only grow step by step (Rules 4 to 6).",
    "most_rides_below_fewest": (
        "Most rides a week ({most}) is below fewest rides a week ({fewest}). Change one of them."
    ),
    "no_day_to_ride": "Your goal takes riding, but your most rides a week is 0. Allow at least one.",
    "no_day_to_run": "Your goal takes running, but there is no day to run. Free at least one day.",
    "no_day_to_swim": "Your goal has a swim, but your swim days are all rest days. Free at least one.",
    "no_day_to_train": "Every day is a rest day. Free at least one day for training.",
    "goal_in_the_past": "The goal date, {day:long_date}, is in the past. Give a later date, or none.",
    "goal_too_far": (
        "The goal date, {day:long_date}, is over three years away. Check the year, or give a nearer goal."
    ),
    "goal_sport_added": (
        "Your goal is a {sport} goal, so {sport} is planned as well as the sports that you named."
    ),
    "goal_sport_second": (
        "Your goal is a {sport} goal, but {sport} is not your main sport, so it gets only about 30% "
        "of your time. Make it your main sport to give it more."
    ),
    "heart_rates_out_of_order": (
        "{lower:Heart_rate} heart rate ({low}) must be below {higher:heart_rate} heart rate ({high}). "
        "Change one of them."
    ),
}
HEART_RATES = {"resting_hr": "resting", "lthr": "threshold", "max_hr": "max"}
FORMATS: dict[str, Callable[[Any], str]] = {
    "day": day_text,
    "date": date_text,
    "long_date": long_date_text,
    "weekday": lambda day: weekday_of(day).title(),
    "weekdays": lambda days: series_text([weekday_of(day).title() for day in days]),
    "duration": duration_text,
    "sport": sport_text,
    "sports": lambda sports: " and ".join(map(sport_text, sports)),
    "noun": lambda sport: NOUNS[sport],
    "body_parts": lambda parts: series_text(
        [Complaint(kind="injury", body_part=part).place for part in parts]
    ),
    "heart_rate": lambda name: HEART_RATES[name],
    "Heart_rate": lambda name: HEART_RATES[name].title(),
    "last_7_days": lambda count: tally_text(count, "workout", " in the last 7 days"),
    "field": lambda name: _field_name(name),
    "sentences": lambda parts: sentences(parts),
    "clauses": lambda parts: "; ".join(map(sentence, parts)),
}


class _Formatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Reason):
            return sentence(value)
        if format_spec.startswith("count "):
            return count_text(value, format_spec.removeprefix("count "))
        return FORMATS[format_spec](value) if format_spec in FORMATS else format(value, format_spec)


@overload
def sentence(reason: Reason) -> str: ...
@overload
def sentence(reason: Reason | None) -> str | None: ...
def sentence(reason: Reason | None) -> str | None:
    return _Formatter().format(SENTENCES[reason.code], **reason.values).strip() if reason else None


def sentences(reasons: Sequence[Reason]) -> str:
    return " ".join(map(sentence, reasons))


def tally_text(count: Count, noun: str, when: str = "") -> str:
    """`You did 2 of 3 workouts so far, and chose to skip 1 more`."""
    if not count.due:
        return f"You chose to skip {count_text(count.skipped, noun)}{when}"
    skipped = f", and chose to skip {count.skipped} more" if count.skipped else ""
    return f"You did {count.done} of {count_text(count.due, noun)}{when}{skipped}"


def _field_name(field: str) -> str:
    return field.rpartition(".")[2].replace("_", " ")


def edit_text(edit: Edit) -> str:
    before, after = edit.before, edit.after
    day = short_day_text(edit.workouts[0].date)
    if before is None or after is None:
        return f"{day}: {'remove' if before else 'add'} {summary_of(edit.workouts[0])}"
    same_work = summary_of(before) == summary_of(after)
    if edit.is_move:
        changed = "" if same_work else f", as {summary_of(after)}"
        return f"{summary_of(before)}: {day} → {short_day_text(after.date)}{changed}"
    if after.status == "skipped":
        return f"{day}: {summary_of(before)} → rest"
    if before.status == "skipped":
        return f"{day}: rest → {summary_of(after)}"
    return f"{day}: {summary_of(before)} → {summary_of(after)}"


def field_edit_text(edit: FieldEdit) -> str:
    return f"{_field_name(edit.field).capitalize()}: {_value_text(edit.before)} → {_value_text(edit.after)}"


def _value_text(value: object) -> str:
    if isinstance(value, dict):
        value = [f"{name} {_value_text(item)}" for name, item in value.items() if item is not None]
    if isinstance(value, list):
        return ", ".join(_value_text(item) for item in value) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:g}"
    return "none" if value is None else str(value).replace("_", " ")


def refinement_text(edit: Edit) -> str:
    """Like `edit_text`, but it does not repeat a title that stays."""
    before, after = edit.workouts
    if before.title != after.title:
        return edit_text(edit)
    was = f"{short_day_text(before.date)}: {summary_of(before)}"
    if round(before.duration_min) != round(after.duration_min):
        return f"{was} → {duration_text(after.duration_min)}"
    work = [round(each.duration_min - each.easy_min) for each in (before, after)]
    return f"{was}, with {work[1]} min of faster work in place of {work[0]}"


def away_text(days: DateRange) -> str:
    if days.first == days.last:
        return f"Away on {day_text(days.first)}"
    return f"Away from {day_text(days.first)} to {day_text(days.last)}"


def other_sport_text(commitment: Commitment, day: date, to: date | None) -> str:
    """One fixed day that is moved `to` another, or else called off."""
    named = f"{sport_text(commitment.sport).capitalize()}, {duration_text(commitment.duration_min)}"
    when = short_day_text(day)
    return f"{named}: {when} → {short_day_text(to)}" if to else f"{when}: {named} → off"
