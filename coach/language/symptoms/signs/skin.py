"""Finds blisters, saddle sores and damaged toenails. Like soreness, they get a note and a question."""

from coach.language.symptoms.body import SADDLE_SORE, Place
from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.mention import Mention, injuries_at
from coach.language.symptoms.signs.signs import Sign, unexplained
from coach.language.symptoms.wording import any_of, says
from coach.records.health import Complaint

ANY_SKIN_WORD = r"blister|saddle|nail"  # most clauses have none, and one search finds that out
BLISTER = any_of(r"""
    (?<!anti )(?<!stop getting )blisters?(?! (?:plasters?|pads?|kit|packs?|tape|prevention|proof|care))
""")
# A pace is "blistering" too, and paint "blistered", so these need a body part.
BLISTERING = any_of(r"blistered|blistering(?=$| (?:up|badly|again|on|from|after))")
RUBS_THE_HANDS = any_of(r"row(?:ed|ing|er)?|erg|oars?|paddl\w+|boulder\w+|kettlebells?|pull ?ups|barbell")
BAD_TOENAIL = Sign(
    any_of(r"toe ?nails?|nails? (?:on|of) (?:\w+ ){1,3}toes?"),
    any_of(r"""
        black\w*|purple|blue|bleed\w+|bloody|ingrow\w+|loose|lifting|lost|los(?:e|ing)|dead
        (?:c[ao]m\w+|f[ae]ll\w*|hanging) off
    """),
    unless=any_of(r"paint\w*|polish|varnish|pedicure|clippers"),
)


def skin_trouble_in(clause: Clause, places: list[Place]) -> list[Mention]:
    if not says(ANY_SKIN_WORD, clause.text):
        return []
    if places:
        spans = clause.spans(BLISTER, BLISTERING, SADDLE_SORE) + unexplained((BAD_TOENAIL,), clause)
        return [mention for span in spans for mention in injuries_at(places, "niggle", span, clause)]
    likely_part = "hand" if says(RUBS_THE_HANDS, clause.sentence) else "foot"
    blister = Complaint(kind="injury", body_part=likely_part)
    return [Mention(blister, "niggle", span) for span in clause.spans(BLISTER)]
