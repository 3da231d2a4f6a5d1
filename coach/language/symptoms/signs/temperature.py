"""Reads a body temperature, and tells it from the weather's."""

from coach.language.symptoms.clauses import Clause
from coach.language.symptoms.mention import Mention, illness
from coach.language.symptoms.wording import any_of, compiled, says

RAISED_C = 37.5
FEVER_C = 38.0
HIGHEST_C = 43.0

OTHER_UNIT = r" ?(?:k|km|mi|min\w*|bpm|kg|w|vdot|vo2\w*|percent)\b"
READING = (
    r"\b(?P<degrees>(?:3[7-9]|4[0-2]|99|10[0-8])(?:\.\d+)?)"
    rf"(?: ?(?:degrees )?[cf]| degrees)?\b(?!\.\d)(?!{OTHER_UNIT})"
)
OF_THE_BODY = any_of(r"""
    my (?:body )?temp\w*|body temp\w*|thermometer|(?:have|got|had|has|running|with) a temp\w*
    \d\d\.\d(?: degrees)?(?: ?[cf])?, (?:\w+ )?(?:shaking|shiver\w+|chills|sweating|aching|burning)
""")
MAY_BE_THE_BODY = any_of(r"""
    temp|temperature|temperatur|temperatura|(?:im|am|up) (?:at|with)(?= \d+\.\d)
    ^(?=\d+\.\d(?: degrees)?(?: ?[cf])? (?:this|last|now|today))
""")
OF_THE_WEATHER = any_of(r"""
    the temperature|outside|out|heat|hot|sun\w*|humid\w*|forecast|shade|weather|air|ride|run|race|water
""")
A_HOT_DAY = any_of(r"brutal|scorch\w+|heat\w*|humid\w*|sunny|shade|wind\w*|melt\w+")


def raised_temperature_in(clause: Clause) -> list[Mention]:
    reading = compiled(READING).search(clause.text)
    if not reading or not _is_of_the_body(clause):
        return []
    degrees = float(reading["degrees"])
    celsius = round((degrees - 32) / 1.8, 1) if degrees > HIGHEST_C else degrees
    if celsius < RAISED_C:
        return []
    return [illness("moderate" if celsius >= FEVER_C else "mild", "clear", reading.span())]


def _is_of_the_body(clause: Clause) -> bool:
    is_weather = says(OF_THE_WEATHER, clause.text) or says(A_HOT_DAY, clause.sentence)
    return says(OF_THE_BODY, clause.sentence) or (says(MAY_BE_THE_BODY, clause.text) and not is_weather)
