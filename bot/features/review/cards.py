"""The review of one activity: what was done, how it met its purpose, and what was left out of it."""

from datetime import timedelta
from typing import Literal

from bot.core.actions import Action
from bot.core.formatting import (
    EFFORT_CHOICES,
    METHOD_NAMES,
    session_distance_text,
    short_line,
    swim_pace_text,
)
from bot.core.reply import Button, ButtonRows, Reply, lines, paragraphs, rows
from bot.core.shared_actions import EditActivity, RateEffort
from bot.features.review.structure import structure_text
from bot.features.review.swim_test import swim_test_result
from bot.features.weather.advice import heat_text
from coach.athlete.context import Context
from coach.records.activity import Activity, Doubt, DoubtKind, Verdict
from coach.records.calendar import day_text, weekday_of
from coach.records.pools import Pool
from coach.records.review import AgainstTarget, Review
from coach.records.sports import PLANNED_SPORTS, sport_text
from coach.records.units import (
    Units,
    count_text,
    distance_unit,
    duration_text,
    height_text,
    km_per_unit,
    pace_range_text,
    pace_text,
)
from coach.records.workout import Workout

SENTENCES: dict[DoubtKind, str] = {
    "idle": "I left out {time} with no movement or effort, as if the watch was left running.",
    "carried": "I left out {time} that looks like a vehicle or a lift.",
    "lifts": "I left out {time} of lifts and queues, and counted the descents.",
    "too_long": "It was saved as {whole}, as if the watch was left running, so the time is my estimate.",
    "distance": "The GPS ran ahead of you for {time}, so I used your usual pace there.",
    "too_fast": "The distance is too far for that time, so I left it out and it sets no record.",
    "ride": "It was saved as a run, but is too fast for the effort, so it sets no running record.",
    "power_burst": "I left out {time} of very high power that nothing else in the recording shows.",
    "power_missing": "The power meter read zero for {time} while you were riding, so I left that out.",
    "power_too_high": "The power is too high to be your own, so I left it out and it sets no record.",
    "heart_rate": "The heart rate does not fit the effort{during}, so I left it out. Wrist sensors often "
    "slip, or follow the steps.",
    "altitude": "The altitude rose and fell with no effect on your pace or effort, so I levelled it.",
    "damaged": "The file is damaged: its checksum is wrong. I read what I could, and it sets no record.",
}
QUESTIONS: dict[DoubtKind, str] = {"too_long": "How long was it?", "ride": "Was this a ride?"}
REPEATS_LISTED = 12
# After this long, nobody recalls how a session felt.
REMEMBERED_FOR = timedelta(weeks=4)
MARKS = {
    "pace": {"too_hard": "fast", "too_easy": "slow"},
    "power": {"too_hard": "high", "too_easy": "low"},
    "hr": {"too_hard": "high", "too_easy": "low"},
}


class SettleDoubt(Action):
    wire = "doubt {activity_id} {verdict}"
    activity_id: str
    verdict: Literal[Verdict, "ride"]


def doubt_lines(review: Review) -> str:
    return lines(*(_sentence(doubt, review) for doubt in review.left_out))


def doubt_buttons(review: Review) -> ButtonRows:
    """Buttons to keep what was left out, or to agree. There are none once the athlete has answered."""
    activity, kinds = review.activity, {doubt.kind for doubt in review.left_out}
    if not kinds or activity.verdict:
        return ()
    keep = SettleDoubt(activity_id=activity.id, verdict="as_recorded")
    if "ride" in kinds:
        return rows([Button("It was a ride", keep.replace(verdict="ride")), Button("It was a run", keep)])
    edit = [Button("Give the time", EditActivity(activity_id=activity.id))] if "too_long" in kinds else []
    return rows(
        [
            *edit,
            Button("Keep it as recorded", keep),
            Button("That's right", keep.replace(verdict="plausible")),
        ]
    )


def asks_about_doubt(review: Review) -> bool:
    """Whether the card ends in a question, which no other should follow."""
    return not review.activity.verdict and any(doubt.kind in QUESTIONS for doubt in review.left_out)


def _sentence(doubt: Doubt, review: Review) -> str:
    time = f"{doubt.seconds} s" if doubt.seconds < 90 else duration_text(doubt.seconds / 60)
    whole = duration_text((doubt.seconds + review.activity.duration_s) / 60)
    sentence = SENTENCES[doubt.kind].format(
        time=time, whole=whole, during=f" for {time}" if doubt.seconds else ""
    )
    asks = doubt.kind in QUESTIONS and not review.activity.verdict
    return f"{sentence} {QUESTIONS[doubt.kind]}" if asks else sentence


def review_card(review: Review, context: Context, *, ask_effort: bool = True) -> Reply:
    """The review of one activity. An old one gets its year, and its effort is not asked for."""
    activity, units = review.activity, context.units
    is_old = context.today - review.date > REMEMBERED_FOR
    unplanned = "It is part of your history." if is_old else _unplanned(review)
    judgement = _against_plan(review, review.workout, units) if review.workout else unplanned
    if review.heat:
        is_judged = bool(review.steady or review.repeats)
        judgement = lines(judgement, heat_text(review.heat, units, judged=is_judged))
    structure = structure_text(review.structure, review.last_like_it, units) if review.structure else None
    facts = paragraphs(review_facts(review, context), structure)
    if buttons := doubt_buttons(review):
        return Reply(paragraphs(facts, judgement, doubt_lines(review)), buttons, heading=True)
    text = paragraphs(facts, judgement, doubt_lines(review))
    if review.workout and review.workout.kind == "css_test":
        words, buttons = swim_test_result(review, review.workout)
        return Reply(paragraphs(text, words), buttons, heading=True)
    if not ask_effort or activity.rpe or is_old:
        return Reply(text, heading=True)
    return Reply(paragraphs(text, "How did it feel?"), effort_buttons(activity.id), heading=True)


def review_facts(review: Review, context: Context) -> str:
    activity, units = review.activity, context.units
    year = f" {review.date.year}" if context.today.year != review.date.year else ""
    sport = sport_text(activity.sport).capitalize()
    return lines(
        f"{sport} · {day_text(review.date)}{year}",
        activity.name and activity.name[:80],
        activity.garmin_credit and f"Data from {short_line(activity.garmin_credit)}",
        " · ".join(_measures(activity, units)),
        f"Load {review.load:.0f}, from {METHOD_NAMES[review.load_method]}. Effort {review.rpe:g}/10"
        + (", as you rated it." if activity.rpe else ", estimated."),
        "The file was cut short, so this may not be the whole session." if activity.partial else None,
    )


def rating_receipt(review: Review) -> Reply:
    """What a rating changed, without the whole review again."""
    noted = f"Noted. Effort {review.rpe:g}/10, as you rated it. Load {review.load:.0f}."
    return Reply(lines(noted, *_too_hard(review)))


def rating_of(button: Button) -> int | None:
    """The effort that one of `effort_buttons` stands for."""
    rating = RateEffort.parse(button.action)
    return rating.rpe if rating else None


def effort_buttons(activity_id: str) -> tuple[tuple[Button, ...], ...]:
    return rows(
        Button(f"{word} ({rpe})", RateEffort(activity_id=activity_id, rpe=rpe))
        for word, rpe in EFFORT_CHOICES
    )


def _measures(activity: Activity, units: Units) -> list[str]:
    parts = [duration_text(activity.duration_s / 60)]
    if activity.distance_m:
        parts.append(session_distance_text(activity.distance_m / 1000, activity.sport, units))
        if activity.sport == "running" and activity.duration_s and activity.source != "card":
            parts.append(pace_text(1000 * activity.duration_s / activity.distance_m, units))
        seconds = activity.swum_s or activity.duration_s
        if pace := swim_pace_text(activity.sport, activity.distance_m / 1000, seconds, units):
            parts.append(f"{pace} without rests" if activity.swum_s else pace)
    if activity.sport == "cycling" and activity.weighted_power_w:
        parts.append(f"Weighted power {activity.weighted_power_w:.0f} W")
    if activity.avg_hr:
        parts.append(f"{activity.avg_hr:.0f} bpm")
    return parts


def _unplanned(review: Review) -> str:
    if review.run_walk_min:
        return (
            f"That is far beyond this week's longest run-walk, {duration_text(review.run_walk_min)}. "
            "Your breath adapts sooner than your shins and knees, so keep to the plan even on a good day. "
            "If your legs are still sore for the next one, skip it, and tell me if anything hurts."
        )
    if review.activity.sport in PLANNED_SPORTS:
        return "No planned workout matches it. It counts toward your load all the same."
    return "It counts toward your load, and the plan takes it into account."


def _against_plan(review: Review, workout: Workout, units: Units) -> str:
    treadmill = review.activity.surface == "treadmill"
    when = "" if workout.date == review.date else f" for {weekday_of(workout.date).title()}"
    scale = workout.pool or units
    return lines(
        f"Planned{when}: {workout.title}, {duration_text(workout.duration_min)}.",
        _length(review, workout),
        _climb(review, workout, units),
        *(_steady(review, scale) if not workout.hard else _repeats(review, workout, scale)),
        "Treadmill pace cannot be verified, so I did not judge it." if treadmill else None,
    )


def _climb(review: Review, workout: Workout, units: Units) -> str | None:
    done_m = review.activity.ascent_m
    if not (workout.ascent_m and done_m) or workout.kind == "race":
        return None
    return (
        f"You climbed {height_text(done_m, units)}, for about {height_text(workout.ascent_m, units)} "
        "planned. On hills, time and effort count, not pace."
    )


def _length(review: Review, workout: Workout) -> str | None:
    if workout.kind in ("race", "time_trial") or workout.is_strength:
        return None
    gap = duration_text(abs(review.activity.duration_s / 60 - workout.duration_min))
    if review.length == "shorter":
        return f"It was {gap} shorter. There is nothing to make up."
    if review.length == "longer":
        return f"It was {gap} longer. Extra time adds up; the plan already grows as fast as is safe."
    return "The length was as planned."


def _steady(review: Review, units: Units | Pool) -> list[str]:
    return [*(_steady_sentence(comparison, units) for comparison in review.steady), *_too_hard(review)]


def _too_hard(review: Review) -> list[str]:
    sentences = []
    if review.harder_than_meant:
        if review.unplanned_intervals:
            sentences.append("It had hard intervals in it, so it counts as one of your hard sessions.")
        elif not any(comparison.verdict == "too_hard" for comparison in review.steady):
            sentences.append(f"An easy session should feel like 3 or 4, and this felt like {review.rpe:g}.")
        sentences.append(
            "Next time, run more slowly, even if that is barely faster than your walk."
            if review.workout and review.workout.is_run_walk
            else "Ease off next time: easy days are what let the hard ones work."
        )
    return sentences


def _steady_sentence(comparison: AgainstTarget, units: Units | Pool) -> str:
    target, actual = _target(comparison, units), _actual(comparison, units)
    subject = {"pace": "Pace", "power": "Power", "hr": "Heart rate"}[comparison.measure]
    if comparison.measure == "pace" and not isinstance(units, Pool):
        actual += " on the flat"
    if comparison.verdict == "on_target":
        is_inside = comparison.target.low <= comparison.actual <= comparison.target.high
        return f"{subject} was easy enough: {actual}, {'within' if is_inside else 'close to'} {target}."
    if comparison.verdict == "too_easy":
        return f"{subject} was gentler than {target}, at {actual}, which is fine on an easy day."
    if isinstance(units, Pool):
        return f"Too fast for an aerobic swim: {actual}, for a range of {target}."
    if comparison.measure == "pace":
        gap = f"{comparison.off_by * km_per_unit(units):.0f} s/{distance_unit(units)}"
        return f"Too fast for an easy run: {actual} is {gap} faster than {target}."
    return f"{subject} was too high for an easy day: {actual}, for a range of {target}."


def _repeats(review: Review, workout: Workout, units: Units | Pool) -> list[str]:
    if workout.kind == "race" or workout.is_test or review.repeats_planned == 0:
        return []
    if review.repeats is None:
        by_hand = review.activity.source in ("card", "manual")
        return ["Send the file from your device, and I can check each repeat."] if by_hand else []
    if not review.repeats:
        return ["I found none of the planned hard work in the recording."]
    listed = [
        f"{number}. {_actual(repeat, units)}, "
        + (
            f"{MARKS[repeat.measure][repeat.verdict]} for"
            if repeat.verdict != "on_target"
            else "on target at"
        )
        + f" {_target(repeat, units)}"
        for number, repeat in enumerate(review.repeats[:REPEATS_LISTED], 1)
    ]
    return [*listed, _repeats_summary(review.repeats, review.repeats_planned)]


def _repeats_summary(repeats: tuple[AgainstTarget, ...], planned: int) -> str:
    verdicts = [repeat.verdict for repeat in repeats]
    summary = f"{verdicts.count('on_target')} of {count_text(planned, 'effort')} on target."
    if len(repeats) < planned:
        summary += f" I found only {len(repeats)}."
    if verdicts[0] == "too_hard" and verdicts[-1] == "too_easy":
        return f"{summary} You started too hard and faded; hold back on the first ones."
    if verdicts.count("too_hard") * 2 > len(repeats):
        return f"{summary} Going harder than the target costs recovery without adding to its purpose."
    if verdicts.count("too_easy") * 2 > len(repeats):
        return f"{summary} If the target was out of reach on a normal day, check your /zones."
    return summary


def _actual(comparison: AgainstTarget, units: Units | Pool) -> str:
    if isinstance(units, Pool):
        return units.pace_text(comparison.actual / 10)
    if comparison.measure == "pace":
        return pace_text(comparison.actual, units)
    return f"{comparison.actual:.0f} {_unit(comparison)}"


def _target(comparison: AgainstTarget, units: Units | Pool) -> str:
    low, high = comparison.target.low, comparison.target.high
    if isinstance(units, Pool):
        return units.pace_text(low / 10, high / 10)
    if comparison.measure == "pace":
        return pace_range_text(low, high, units)
    return f"{low:.0f}-{high:.0f} {_unit(comparison)}"


def _unit(comparison: AgainstTarget) -> str:
    return "W" if comparison.measure == "power" else "bpm"
