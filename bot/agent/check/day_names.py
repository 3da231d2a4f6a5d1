"""Names of weekdays, months and nearby days, without accents.

English, German, French, Spanish, Italian, Portuguese, Dutch, Swedish, Polish and Russian. Only English
short forms are read: the others collide with everyday words.
"""

import re
from functools import lru_cache

WEEKDAYS = (
    r"monday|mon|montag|lundi|lunes|lunedi|segunda-feira|maandag|mandag|poniedzia\w+|понедельник",
    r"tuesday|tues?|dienstag|mardi|martes|martedi|terca(?:-feira)?|dinsdag|tisdag|wtorek|вторник",
    r"wednesday|weds?|mittwoch|mercredi|miercoles|mercoledi|quarta-feira|woensdag|onsdag|srod[ae]|сред[ау]",
    r"thursday|thu(?:rs?)?|donnerstag|jeudi|jueves|giovedi|quinta-feira|donderdag|torsdag|czwartek|четверг",
    r"friday|fri|freitag|vendredi|viernes|venerdi|sexta-feira|vrijdag|fredag|piatek|пятниц[ау]",
    r"saturday|sat(?! (?:at|in|around|right|just)\b)"
    r"|samstag|samedi|sabado|sabato|zaterdag|lordag|sobot[ae]|суббот[ау]",
    r"sunday|(?<!the )sun|sonntag|dimanche|domingo|domenica|zondag|sondag|niedziel[ae]|воскресенье",
)
MONTHS = (
    r"jan(?:uar[yi]?|vier|eiro)?|enero|gennaio|stycznia|января",
    r"feb(?:ruar[yi]?|rero|braio)?|fevrier|fevereiro|lutego|февраля",
    r"mar(?:ch|z|s|zo|co|ca)?|maart|марта",
    r"apr(?:il|ile)?|avril|abril|kwietnia|апреля",
    r"may|mai|mayo|maggio|maio|mei|maja?|мая",
    r"jun(?:e|i|io|ho)?|juin|giugno|czerwca|июня",
    r"jul(?:y|i|io|ho)?|juillet|luglio|lipca|июля",
    r"aug(?:ust|ustus|usti)?|aout|agosto|sierpnia|августа",
    r"sep(?:t|tember|tembre|tiembre)?|settembre|setembro|wrzesnia|сентября",
    r"o[ck]t(?:ober|obre|ubre)?|ottobre|outubro|pazdziernika|октября",
    r"nov(?:ember|embre|iembre|embro)?|listopada|ноября",
    r"de[cz](?:ember|embre|embro)?|dici?embre|grudnia|декабря",
)
NEARBY = {
    -2: r"day before yesterday|vorgestern|avant-hier|anteayer",
    -1: r"yesterday|gestern|hier(?=,? (?:tu|vous|ta|ton)\b)|ayer|ieri|ontem|gisteren|igar|wczoraj|вчера",
    0: r"today|tonight|this (?:morning|afternoon|evening)|heute(?: morgen)?|aujourd'hui|hoy|oggi|hoje|vandaag"
    r"|idag|dzis(?:iaj)?|сегодня",
    1: r"tomorrow|(?<!guten )(?<!am )morgen|demain|(?<!la )(?<!esta )manana|domani|amanha|imorgon|jutro"
    r"|завтра",
    2: r"day after tomorrow|ubermorgen|apres-demain|pasado manana|dopodomani|overmorgen",
}
WEEKDAY, MONTH, NEARBY_DAY = ("|".join(names) for names in (WEEKDAYS, MONTHS, NEARBY.values()))


@lru_cache
def position_of(name: str, names: tuple[str, ...]) -> int:
    return next(index for index, pattern in enumerate(names) if re.fullmatch(pattern, name))


def days_ahead(name: re.Match[str]) -> int:
    """Looked up in its sentence, because `hier` and `morgen` depend on the words around them."""
    found = {days: re.compile(pattern).match(name.string, name.start()) for days, pattern in NEARBY.items()}
    return next(days for days, match in found.items() if match and match.end() == name.end())
