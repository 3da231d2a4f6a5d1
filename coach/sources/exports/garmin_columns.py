"""Which column of Garmin Connect's `Activities.csv` holds what. The set varies with the sports listed."""

import re

from coach.sources.exports.cells import is_flag
from coach.sources.exports.table import Columns, Header
from coach.sources.words import key_of, keys_of

NAMES = {
    "type": """activity type, aktivitätstyp, type d'activité, tipo de actividad, tipo di attività,
        tipo de atividade, activiteittype, activiteitstype, aktivitetstype, aktivitetstyp""",
    "date": "date, datum, fecha, data, dato",
    "title": "title, titel, titre, título, titolo, namn, tittel",
    "distance": "distance, distanz, distancia, distanza, afstand, distans, avstand, distanse",
    "time": "time, total time, zeit, gesamtzeit, durée, temps, tiempo, tempo, tijd, tid",
    "moving": """moving time, zeit in bewegung, temps de déplacement, tiempo en movimiento,
        tempo in movimento, tempo em movimento, tijd bewogen, beweegtijd, tid i bevægelse, färdtid,
        tid i bevegelse""",
    "elapsed": """elapsed time, verstrichene zeit, temps écoulé, tiempo transcurrido, tempo trascorso,
        tempo decorrido, verstreken tijd, tidsforbrug, total tid, medgått tid""",
    "ascent": """total ascent, elev gain, anstieg gesamt, positiver höhenunterschied, ascension totale,
        gain d'altitude, ascenso total, ascesa totale, subida total, totale stijging, samlet stigning,
        total stigning""",
}

_AVERAGE = (
    r"^ø|avg|average|durchschn|moy|medi[ao]|^med|^gem|gennemsnit|^gns|gjennomsn|snitt|sredni|prumern|keski"
    r"|средн|平均"
)
_MAXIMUM = r"max|maks|макс|最大"
_HEART = r"hr$|heartrate|puls|herzfreq|hf$|cardia|^fc|hartslag|hs$|tetno|tepov|syke|чсс|пульс|心拍|心率"
# A header is a measure when it has a word of each pattern.
WORDS = {
    "avg_hr": (_AVERAGE, _HEART),
    "max_hr": (_MAXIMUM, _HEART),
    "cadence": (_AVERAGE, r"[ck]ad[ae]n|schrittfreq|trittfreq"),
    "stride": (
        _AVERAGE,
        r"stridelength|schrittlange|foulee|zancada|lunghezza|passada|[ps]\w+lengte|tlængde|steglangd",
    ),
    "avg_power": (
        _AVERAGE,
        r"^(?!.*(20|max|maks)).*(power|leistung|puissance|poten[cz]|vermogen|effekt|kraft)",
    ),
    "weighted_power": (r"normalizedpower|np$",),
}
REQUIRED = ("type", "date", "time")
PLACES = {"type": 0, "date": 1, "title": 3, "distance": 4, "time": 6}
FAVOURITE_PLACE = 2


def garmin_columns(header: Header) -> Columns | None:
    keys = [key_of(cell) for cell in header.cells]
    columns = {
        field: [place for place, key in enumerate(keys) if key in keys_of(names)]
        for field, names in NAMES.items()
    }
    for field, patterns in WORDS.items():
        columns[field] = [p for p, key in enumerate(keys) if all(re.search(words, key) for words in patterns)]
    if _has_the_layout(header):
        columns |= {field: [place] for field, place in PLACES.items()}
    return columns if all(columns[field] for field in REQUIRED) else None


def _has_the_layout(header: Header) -> bool:
    if len(header.cells) <= max(PLACES.values()) or is_flag(header.cells[FAVOURITE_PLACE]):
        return False
    return any(
        is_flag(row[FAVOURITE_PLACE])
        and ":" in row[PLACES["date"]]
        and ":" in row[PLACES["time"]]
        and row[PLACES["distance"]].replace(",", "").replace(".", "").isdigit()
        for row in header.sample
    )
