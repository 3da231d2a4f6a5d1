"""A symptom as two kinds of word near each other, so that no list has to hold every sentence."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from coach.language.symptoms.clauses import Clause, Span
from coach.language.symptoms.wording import any_of, compiled, one_of, says

DENIES_OR_REASSURES = any_of(r"""
    no|not|never|\w*[sd]nt|dont|arent|werent|without|fine|ok|okay|normal|good|great|clear
""")
# For patterns of their own: up to five words, none of which denies the symptom or calls it fine.
GAP = rf"(?:(?!{DENIES_OR_REASSURES})\w+ ){{0,5}}"
ALL_WELL = r"(?<!not )(?<!nt )" + any_of("no|never|without|fine|ok|okay|normal|good|great|clear|strong|easy")
# "Pain in my chest is worse" is one symptom, and in "knee hurts today chest is alright" a new one begins.
NEW_STATEMENT = r" (?:is|was|feels|felt|seems)\b"
LINKING = any_of("in|on|across|around|round|behind|under|over|of|through|plus|near|to|with|when|at|from")
# After a comma, "tight since Monday" goes on about the chest, and "tight corners" does not.
NO_OBJECT = any_of(r"""
    since|while|when|whenever|if|for|all|at|in|on|to|like|up|down|with|as|after|during|every|most|this
    now|again|too|today|tonight|sometimes|so|really|a lot|a bit|even|quite|\w+ly
    pain|feeling|sir|mate|coach|lol|tbh
""")
LEADS_ON = one_of("""
    it|its|is|has|was|been|being|got|gets|went|keeps|started|feels?|felt|like|a|i think|think
    now|so|very|really|quite|bit|dull|more|slight|still|also|all|pretty|probably|hugely|just|kind of|sort of
""")


class Sign(NamedTuple):
    """A word for the `thing` within `reach` words of one for its `trouble`, in either order."""

    thing: str
    trouble: str
    reach: int = 5
    unless: str | None = None
    """Words of the sentence that offer another explanation."""

    def spans(self, clause: Clause) -> list[Span]:
        if not says(self.thing, clause.text):
            return []
        things, spans = clause.spans(self.thing), []
        for trouble in clause.spans(self.trouble):
            # One mention for each complaint is enough, and keeps a long rant cheap.
            thing = next((one for one in things if self._belong_together(clause.text, one, trouble)), None)
            if thing:
                spans.append((min(*thing, *trouble), max(*thing, *trouble)))
        return spans

    def carried_over(self, clause: Clause) -> Iterator[Span]:
        """`Something in my chest, it hurts`: the thing is in the clause before."""
        if not clause.previous or not says(self.thing, clause.previous) or says(ALL_WELL, clause.previous):
            return
        for start, end in clause.spans(self.trouble):
            takes_an_object = compiled(rf" (?!{NO_OBJECT})").match(clause.text[end:])
            if re.fullmatch(rf"(?:{LEADS_ON} )*", clause.text[:start]) and not takes_an_object:
                yield start, end

    def is_explained(self, clause: Clause) -> bool:
        return self.unless is not None and says(self.unless, clause.sentence)

    def _belong_together(self, text: str, thing: Span, trouble: Span) -> bool:
        first, second = sorted((thing, trouble))
        between = text[first[1] : second[0]]
        distance = len(between.split())
        if distance > self.reach or says(DENIES_OR_REASSURES, between):
            return False
        starts_anew = first == trouble and distance and re.match(NEW_STATEMENT, text[thing[1] :])
        return not starts_anew or says(LINKING, between)


def unexplained(signs: tuple[Sign, ...], clause: Clause) -> list[Span]:
    named = in_play(signs, clause)
    return [span for sign in named for span in sign.spans(clause) if not sign.is_explained(clause)]


def in_play(signs: tuple[Sign, ...], clause: Clause) -> tuple[Sign, ...]:
    """Most clauses name none of the things, and one search finds that out."""
    things = _any_thing_of(signs)
    return signs if says(things, clause.text) or says(things, clause.previous) else ()


@cache
def _any_thing_of(signs: tuple[Sign, ...]) -> str:
    return "|".join(dict.fromkeys(sign.thing for sign in signs))
