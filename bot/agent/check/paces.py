"""Paces, splits and race times that a reply works out from one another."""

import re
from itertools import permutations

from bot.agent.check import senses
from bot.agent.check.efforts import efforts_named, efforts_of, races_of
from bot.agent.check.mentions import Mention, beside, values_of
from bot.agent.check.patterns import ending, words

RACE_KM = {"5k": 5.0, "10k": 10.0, "half": 21.0975, "marathon": 42.195}
SPLITS = words(r"laps?|track|splits?|through|halfway|per \d00")
SPLIT_SLACK_S = 2
ABOUT = r"(?: about| around| roughly)?"
WORKS_OUT_AS = re.compile(rf"\d \w+ in [\d:]+(?: \w+)? (?:is|=|works out (?:at|to|as)){ABOUT} $")
GOAL_PACE_IS = re.compile(
    rf"\bgoal (?:pace(?: for [^,]+)?(?: is| of|:| ?\(|,)?|works out (?:to|at|as)){ABOUT} ?$"
)
IT_TAKES = ending(rf"(?:needs?|requires?|takes)(?: to (?:average|hold|run))?{ABOUT}")
CLOCK_TIME = re.compile(r"\d:\d\d(?![:\d]|[-/])")


def is_worked_out(claim: Mention, facts: list[Mention]) -> bool:
    """A pace given as the result of a sum is not excused by lying in some zone."""
    if claim.figure.kind != "pace" or claim.figure.is_range:
        return False
    if WORKS_OUT_AS.search(claim.before) or _is_for_a_finish_time(claim):
        return not any("pace" in fact.sentence and fact.figure.text == claim.figure.text for fact in facts)
    is_given = any("goal pace" in fact.clause or "race pace" in fact.clause for fact in facts)
    return bool(GOAL_PACE_IS.search(claim.before) and not is_given and _goal_paces(facts))


def paces_that_follow(claim: Mention, in_the_reply: list[Mention], facts: list[Mention]) -> set[float]:
    """From the distances and times of the claim's sentence, or from the goal. In seconds a kilometre."""
    others = beside(claim, in_the_reply)
    if _is_for_a_finish_time(claim):
        times = values_of([other for other in others if other is not claim], "duration")
        return {seconds / km for seconds in times for km in RACE_KM.values()} or _goal_paces(facts)
    is_the_goal = not (senses.is_done(claim) or efforts_of(claim) or WORKS_OUT_AS.search(claim.before))
    on_the_day = (
        {3600 / km_h for km_h in speeds_on_the_day(claim, facts)} if senses.is_rough(claim) else set()
    )
    return _paces_of(others) | on_the_day | (_goal_paces(facts) if is_the_goal else set())


def speeds_on_the_day(claim: Mention, facts: list[Mention]) -> set[float]:
    """In km/h, from each recorded session's distance and time."""
    done = [fact for fact in facts if senses.is_done(fact) and fact.topic.is_on(claim.topic.days)]
    return {3600 / pace for fact in done for pace in _paces_of(beside(fact, done)) if pace}


def is_a_split(claim: Mention, in_the_reply: list[Mention], facts: list[Mention]) -> bool:
    """A distance and a time that come to one of the athlete's paces: the one that is named, if any is."""
    if not SPLITS.search(claim.sentence) or senses.is_done(claim):
        return False
    named = efforts_named(claim.sentence)
    zones = [fact for fact in facts if fact.figure.kind == "pace" and (not named or named & efforts_of(fact))]
    known = [fact.figure.readings[0].values for fact in zones]
    known += [] if named else [(pace,) for pace in _goal_paces(facts)]
    pairs = [list(pair) for pair in permutations(beside(claim, in_the_reply), 2) if claim in pair]
    return any(
        min(pace) - SPLIT_SLACK_S <= split <= max(pace) + SPLIT_SLACK_S
        for pair in pairs
        for split in _paces_of(pair)
        for pace in known
    )


def _is_for_a_finish_time(claim: Mention) -> bool:
    """`For 1:43 you need 4:53/km.`"""
    rest = claim.sentence.replace(claim.figure.text, "")
    return bool(IT_TAKES.search(claim.before) and CLOCK_TIME.search(rest))


def _paces_of(mentions: list[Mention]) -> set[float]:
    lengths_km = values_of(mentions, "distance") - {0}
    return {seconds / km for km in lengths_km for seconds in values_of(mentions, "duration")}


def _goal_paces(facts: list[Mention]) -> set[float]:
    goals = [fact for fact in facts if fact.sentence.startswith("goal:") and fact.figure.is_clock]
    return {
        seconds / RACE_KM[race]
        for goal in goals
        for race in races_of(goal)
        for seconds in values_of([goal], "duration")
    }
