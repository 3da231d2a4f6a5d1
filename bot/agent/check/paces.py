"""Paces, splits and race times that a reply works out from one another."""

import re
from itertools import permutations

from bot.agent.check import senses
from bot.agent.check.mentions import Mention, values_of
from bot.agent.check.wording import words

RACE_KM = {"5k": 5.0, "10k": 10.0, "half": 21.0975, "marathon": 42.195}
SPLITS = words(r"laps?|track|splits?|through|halfway|per \d00")
SPLIT_SLACK_S = 2
WORKS_OUT_AS = re.compile(r"\d \w+ in [\d:]+(?: \w+)? (?:is|=|works out (?:at|to|as)) (?:about )?$")
GOAL_PACE_IS = re.compile(
    r"\bgoal (?:pace(?: is| of|:| ?\(|,)?|works out (?:to|at|as)) ?(?:about |around |roughly )?$"
)


def worked_out(claim: Mention, in_the_reply: list[Mention]) -> set[float]:
    """The paces that the distances and times of the claim's sentence come to, in seconds a kilometre."""
    beside = [mention for mention in in_the_reply if mention.sentence == claim.sentence]
    lengths_km = values_of(beside, "distance") - {0}
    return {seconds / km for km in lengths_km for seconds in values_of(beside, "duration")}


def goal_paces(facts: list[Mention]) -> set[float]:
    goals = [fact for fact in facts if fact.sentence.startswith("goal:") and ":" in fact.figure.text]
    return {
        seconds / RACE_KM[race]
        for goal in goals
        for race in senses.races_of(goal)
        for seconds in values_of([goal], "duration")
    }


def is_a_split(claim: Mention, in_the_reply: list[Mention], facts: list[Mention]) -> bool:
    """A distance and a time that come to one of the athlete's paces."""
    if not SPLITS.search(claim.sentence) or senses.is_done(claim):
        return False
    beside = [mention for mention in in_the_reply if mention.sentence == claim.sentence]
    known = [fact.figure.readings[0].values for fact in facts if fact.figure.kind == "pace"]
    known += [(pace,) for pace in goal_paces(facts)]
    pairs = [list(pair) for pair in permutations(beside, 2) if claim in pair]
    return any(
        min(pace) - SPLIT_SLACK_S <= split <= max(pace) + SPLIT_SLACK_S
        for pair in pairs
        for split in worked_out(claim, pair)
        for pace in known
    )
