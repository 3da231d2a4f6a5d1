"""A symptom as two kinds of word near each other, so that no list has to hold every sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from coach.training.safety.clauses import Clause
from coach.training.safety.wording import compiled

Span = tuple[int, int]

# Between the two words, these deny the symptom or call it fine.
PARTING = r"\b(?:no|not|never|\w*[sd]nt|dont|arent|werent|without|fine|ok|okay|normal|good|great|clear)\b"
ALL_WELL = r"(?<!not )(?<!nt )\b(?:no|never|without|fine|ok|okay|normal|good|great|clear|strong|easy)\b"
# "Pain in my chest is worse" is one symptom, and in "knee hurts today chest is alright" a new one begins.
NEW_STATEMENT = r" (?:is|was|feels|felt|seems)\b"
LINKING = r"\b(?:in|on|across|around|round|behind|under|over|of|through|plus|near|to|with|when|at|from)\b"
# After a comma, "tight since Monday" goes on about the chest, and "tight corners" does not.
OBJECT = (
    r" (?!(?:since|while|when|whenever|if|for|all"
    r"|at|in|on|to|like|now|again|too|today|up|down|with|as|so|really"
    r"|a lot|a bit|even|after|during|every|most|quite|pain|feeling|sir|mate|coach|lol|tbh|tonight|this"
    r"|sometimes|\w+ly)\b)"
)
CARRIES_ON = (
    r"(?:(?:it|its|now|is|has|was|been|got|gets|went|keeps|feels?|felt|like|being|so|very|really|quite|a"
    r"|bit|dull|more|slight|still|also|all|pretty|probably|started|hugely|just|kind of|sort of) )*"
)


@dataclass(frozen=True)
class Sign:
    """A word for the `thing` within `reach` words of one for its `trouble`, in either order."""

    thing: str
    trouble: str
    reach: int = 5
    unless: str | None = None
    """Words of the sentence that offer another explanation."""

    def spans(self, clause: Clause) -> Iterator[Span]:
        text = clause.text
        things = list(compiled(self.thing).finditer(text))
        for trouble in re.finditer(self.trouble, text) if things else ():
            # One mention for each complaint is enough, and keeps a long rant cheap.
            thing = next((one for one in things if self._belong_together(text, one, trouble)), None)
            if thing:
                yield min(thing.start(), trouble.start()), max(thing.end(), trouble.end())

    def carried_over(self, clause: Clause) -> Iterator[Span]:
        """`Something in my chest, it hurts`: the thing is in the clause before."""
        if compiled(self.thing).search(clause.previous) and not re.search(ALL_WELL, clause.previous):
            for trouble in re.finditer(self.trouble, clause.text):
                takes_an_object = re.match(OBJECT, clause.text[trouble.end() :])
                if re.fullmatch(CARRIES_ON, clause.text[: trouble.start()]) and not takes_an_object:
                    yield trouble.span()

    def is_explained(self, clause: Clause) -> bool:
        return bool(self.unless and re.search(self.unless, clause.sentence))

    def _belong_together(self, text: str, thing: re.Match[str], trouble: re.Match[str]) -> bool:
        trouble_leads = trouble.start() < thing.start()
        between = (
            text[trouble.end() : thing.start()] if trouble_leads else text[thing.end() : trouble.start()]
        )
        distance = len(between.split())
        if distance > self.reach or re.search(PARTING, between):
            return False
        starts_anew = trouble_leads and distance and re.match(NEW_STATEMENT, text[thing.end() :])
        return not starts_anew or bool(re.search(LINKING, between))
