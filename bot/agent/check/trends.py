"""Reads `rose from 30 to 34` as an earlier figure, a later one and a direction. English only."""

from dataclasses import replace

from bot.agent.check.mentions import Mention
from bot.agent.check.senses import direction_in
from bot.agent.check.topics import Topic
from bot.agent.check.units import METRICS, VOLUMES

# As in "goes up only slightly, from".
WORDS_FROM_THE_DIRECTION = 5


def goes_the_wrong_way(claim: Mention) -> bool:
    told, values = _direction_told(claim), claim.figure.readings[0].values
    return bool(told) and told != {"up" if values[1] > values[0] else "down"}


def ends_of(claim: Mention) -> list[Mention]:
    """The day or period that is named is that of the later figure. Any other claim is its own end."""
    if not _direction_told(claim):
        return [claim]
    earlier = replace(_end(claim, 0), topic=Topic(is_total=claim.topic.is_total))
    later = replace(_end(claim, 1), before=claim.before.removesuffix("from ") + "to ")
    if claim.figure.kind in METRICS:
        later = replace(later, topic=Topic(claim.topic.days), after="")
    return [earlier, later]


def _direction_told(claim: Mention) -> set[str]:
    figure = claim.figure
    if figure.is_range or len(figure.readings[0].values) == 1 or figure.kind not in (*METRICS, *VOLUMES):
        return set()
    told = direction_in(" ".join(claim.before.split()[-WORDS_FROM_THE_DIRECTION:]))
    return told if len(told) == 1 else set()


def _end(claim: Mention, index: int) -> Mention:
    readings = tuple(replace(one, values=(one.values[index],)) for one in claim.figure.readings)
    return replace(claim, figure=replace(claim.figure, readings=readings))
