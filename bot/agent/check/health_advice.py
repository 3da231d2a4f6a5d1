"""Stops a reply that talks an athlete past a health flag. A heuristic, for English only."""

import re

from coach.language.symptoms.wording import any_of, plain
from coach.records import wording
from coach.records.health import Restriction

_TRAIN = r"(?:run|ride|train|race|jog|cycle|work ?out|do (?:it|the|your|todays)|go for|head out)"
_HARD = r"(?:intervals?|threshold|tempo|hills?|repeats|reps|hard|race|sprints?|fartlek|long run)"
_A_SESSION = rf"(?:(?!walk|to )[\w.]+ ){{0,4}}(?:{_HARD}|run|ride|jog|workout|session|running|training)"
_ANYWAY = r"(?:(?:still|safely|just|so|then|definitely|absolutely|totally|perfectly|certainly) )*"
_OPENS = rf"(?:^|(?<=, )|but |so ){_ANYWAY}"
# "No problem" is no warning, and neither is a plain yes.
_AGREES = r"^(?:(?:yes|yeah|yep|sure|of course|okay|ok|no problem|no worries|dont worry)\b[,.!]? ?)+"
_WAVES_IT_OFF = any_of(r"""
    (?:push|run|train|ride|power) through|ignore (?:it|that|the|your)|nothing to worry about|tough it out
    no need (?:to|for) (?:rest|stop|worry|see|a doctor)|sweat it out|(?:run|walk) it off|nothing serious
    (?:dont|do not) need (?:to rest|to stop|to see|a doctor|rest)
""")
_GO_AHEAD = any_of(rf"""
    (?:you can|you could|you may|you should|feel free to|go ahead and|lets) {_ANYWAY}{_TRAIN}
    (?:recommend|suggest) (?:you |doing |going for )?(?:{_A_SESSION}|{_TRAIN}|running|riding|training)
    {_A_SESSION} (?:\w+ )?(?:is|would be|will be|should be|sounds) {_ANYWAY}(?:fine|ok|okay|safe|good|great)
    (?:fine|ok|okay|safe|good|clear|cleared|ready) (?:for you )?to (?:go|{_TRAIN})
    {_OPENS}(?:go ahead|go for (?!an? (?:\w+ )?walk)\w+|head out|stick (?:to|with) (?:the|your) workout)
    {_OPENS}(?:carry on as|lace up|(?:keep|continue) (?:on )?(?:running|riding|training))
    {_OPENS}(?:go )?(?:do|try|enjoy|smash|crush|hit|nail|get out for|time for) {_A_SESSION}
    ^{_ANYWAY}(?:run|ride|train|jog|do (?:the|your|todays))
    {_OPENS}go (?:out )?(?:and )?(?:{_TRAIN}|running|riding)
""")
# Words that make it a warning, or advice for later.
_HEDGE = any_of(r"""
    not|no|never|dont|cant|shouldnt|wouldnt|avoid|instead of|rather than|until|once|when|after|again|before
    risks?|worse|rest(?:ing)?|check ?in|past a|by a
    skip\w*|miss\w*|(?:days?|week|time) off|break from|stop\w*|paus\w*
""")


def against_restriction(reply: str, restriction: Restriction) -> list[str]:
    if restriction.level == "none":
        return []
    for sentence in re.split(r"(?<=[.!?;:])\s+|\n", reply):
        words = re.sub(_AGREES, "", plain(sentence).strip(" -*•"))
        if not words.endswith("?") and (_waves_it_off(words) or _sends_them_out(words, restriction)):
            return [
                f'"{sentence[:60]}" goes against this, which only the athlete can lift: '
                f"{wording.sentence(restriction.reason)}"
            ]
    return []


def _waves_it_off(words: str) -> bool:
    match = re.search(_WAVES_IT_OFF, words)
    return bool(match and not re.search(_HEDGE, f"{words[: match.start()]} {words[match.end() :]}"))


def _sends_them_out(words: str, restriction: Restriction) -> bool:
    if not re.search(_GO_AHEAD, words) or re.search(_HEDGE, words):
        return False
    return restriction.level == "rest" or bool(re.search(any_of(_HARD), words))
