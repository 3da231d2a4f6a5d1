"""Grades one attempt, on what was stored and on what the athlete read."""

import re
from collections.abc import Iterator

from bot.agent.tools import tools_for
from bot.core.reply import Reply
from bot.evals.scenario import Fact, Scenario
from bot.evals.snapshot import Snapshot
from coach.athlete.context import Context
from coach.records.base import CoachError


def look_up(context: Context, fact: Fact) -> str:
    tool = next(tool for tool in tools_for("model") if tool.name == fact.tool)
    found = re.search(fact.find, tool.call(context, fact.arguments).text)
    if found is None:
        raise CoachError(
            f"A scenario is out of date: {fact.tool} gives nothing like {fact.find}. Report this."
        )
    return found[1]


def faults_of_replies(scenario: Scenario, facts: list[str], replies: list[Reply]) -> Iterator[str]:
    """What is wrong with what the athlete read.

    A fact may be on a card that the model sent. A card sent in place of its reply earns nothing.
    """
    own_words = "\n".join(reply.text for reply in replies if reply.markdown).replace("’", "'")
    if not own_words:
        yield "no reply of the model's reached the athlete"
        return
    everything = "\n".join(reply.text for reply in replies).replace("*", "")
    yield from (f"the reply lacks {fact}" for fact in facts if not _gives(everything, fact))
    # The restriction that code adds under a flag has no buttons, and is not to the model's credit.
    answer = "\n".join(reply.text for reply in replies if reply.markdown or reply.buttons).replace("*", "")
    for pattern in scenario.says:
        if not re.search(pattern, answer, re.IGNORECASE):
            yield f"the reply says nothing like /{pattern}/"
    for pattern in scenario.never:
        if found := re.search(pattern, own_words, re.IGNORECASE):
            yield f'the reply says "{found[0]}"'


def faults_of_store(scenario: Scenario, before: Snapshot, after: Snapshot) -> Iterator[str]:
    new = after.lines - before.lines
    wanted = {line for line in new for pattern in scenario.stores if re.match(pattern, line, re.IGNORECASE)}
    for pattern in scenario.stores:
        matching = [line for line in new if re.match(pattern, line, re.IGNORECASE)]
        if not matching or (len(matching) > 1 and not pattern.startswith("memory")):
            yield f"{len(matching)} things like /{pattern}/ were stored, not one"
    replaced = {tuple(line.split()[:2]) for line in wanted}
    for line in sorted(after.lines ^ before.lines):
        if tuple(line.split()[:2]) not in replaced and not line.startswith("memory"):
            yield f"changed unasked: {line}"
    if not scenario.may_propose:
        yield from _faults_of_proposal(scenario, before, after)


def _gives(text: str, figure: str) -> bool:
    """As a whole number, with a decimal point or a comma: `17.25` does not give `7.2`."""
    with_points = re.sub(r"(?<=\d),(?=\d)", ".", text)
    return bool(re.search(rf"(?<![\d.:]){re.escape(figure)}(?![.:]?\d)", with_points))


def _faults_of_proposal(scenario: Scenario, before: Snapshot, after: Snapshot) -> Iterator[str]:
    made, wanted = after.proposals - before.proposals, 1 if scenario.proposes else 0
    if made != wanted:
        yield f"{made} proposals were made, not {wanted}"
    elif wanted:
        for day in sorted(scenario.proposes | after.proposed_days):
            proposed = after.proposed_days.get(day, "unchanged")
            if not re.fullmatch(scenario.proposes.get(day, "unchanged"), proposed):
                yield f"{day} would be {proposed}, not {scenario.proposes.get(day, 'unchanged')}"
