"""Words that say the athlete is well again."""

from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.wording import any_of, one_of, says

HOW_MUCH = one_of("so|much|a lot|lots|way|all|totally|completely|fully")
RECOVERED = any_of(rf"""
    (?:im|i am|i feel|feel|feeling|^all|^much) (?:{HOW_MUCH} )*(?:better|recovered|healthy)
    (?:is|are|feels?) (?:{HOW_MUCH} )*(?:better|healed)
    (?:ive|i have|i|fully|^) ?recovered|back to (?:normal|health|100)
    (?:fine|well|good|ok|okay|healthy) (?:again|now)
    (?:doctor|doc|gp|physio) (?:\w+ )?cleared me|all clear
    wieder gesund|je vais mieux|estoy mejor|sto meglio|estou melhor|weer beter
""")
NOT_YET = any_of("not|dont|isnt|havent|never|when|once|until|if|hope|will|should|which|what|than")


def says_recovered(clause: Clause) -> bool:
    only_asks = clause.in_question and not clause.later
    return says(RECOVERED, clause.text) and not only_asks and not says(NOT_YET, clause.text)
