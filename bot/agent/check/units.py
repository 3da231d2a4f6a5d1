"""The units that tell what kind of figure a number is."""

import re
from functools import lru_cache

from bot.agent.check.patterns import either
from coach.records.units import KG_PER_POUND, KM_PER_MILE, M_PER_FOOT

HOURS = r"hours?|hrs?|h|stunden?|std|heures?|horas?|or[ae]|uur|timm\w+|godzin\w*|час\w*|ч|小时|時間"
MINUTES = r"min(?:s|ut\w*|uut)?|мин\w*|分钟|分"
SECONDS = r"s|secs?|se[ckg][ou]nd\w*|sek|сек\w*|秒"
KILOMETRES = r"kms?|k|[kcq]\w{0,2}ilomet\w+|км|километр\w*|公里|キロ"
MILES = r"mi|miles?|miler|meilen?|millas?|milles?|migli[ao]|milhas?|mijl"
# Each unit's kind, and its size in that kind's base unit: seconds, kilometres, km/h and so on.
UNITS = (
    (r"km/h|km/u|kph|kmh|км/ч|km per hour", "speed", 1.0),
    (r"mph|miles per hour", "speed", KM_PER_MILE),
    (r"w/kg|watts? per kilo\w*|watts/kg", "power per kilo", 1.0),
    (r"bpm|beats(?: (?:per|a) minute)?|ppm|lpm|schlage\w*|pulsaciones|battiti|battements|slagen|уд/мин",
     "heart rate", 1.0),
    (r"w|watts?|vatios|вт|ватт\w*", "power", 1.0),
    (r"rpm|spm|steps (?:per|a) minute|steps/min", "cadence", 1.0),
    (r"tss|load points", "load", 1.0),
    (r"k?cal(?:ories)?", "energy", 1.0),
    (r"ms", "HRV", 1.0),
    (r"%|percent|per cent|prozent", "percentage", 1.0),
    (r"kg|kilos?|kilograms?", "weight", 1.0),
    (r"lbs?|pounds?", "weight", KG_PER_POUND),
    (KILOMETRES, "distance", 1.0),
    (MILES, "distance", KM_PER_MILE),
    (r"m|met(?:er[sn]?|res?|ros|ri)|м", "distance", 0.001),
    (r"ft|feet", "distance", M_PER_FOOT / 1000),
    (HOURS, "duration", 3600.0),
    (MINUTES, "duration", 60.0),
    (SECONDS, "duration", 1.0),
)  # fmt: skip
UNIT = "|".join(pattern for pattern, _, _ in UNITS)

METRICS = ("fitness", "fatigue", "form", "readiness", "load ratio", "VDOT", "HRV")
VOLUMES = ("load", "distance", "duration")
INTENSITIES = ("pace", "power", "heart rate")

# What follows a number that is no measure of training.
COUNTABLE = either(r"""
    days?|weeks?|months?|years?|nights?|sessions?|runs?|rides?|workouts?|activities|times|before
    reps?|repeats|sets?|laps?|strides|surges|intervals|efforts|blocks?
    things?|options?|ways?|reasons?|numbers|of (?:them|those|the|your)
    gels?|g|grams?|mg|ml|l|lit\w+|psi|bar|mm|degrees|°c?|am|pm|uhr
    tage?n?|wochen?|einheiten|jours?|semaines?|seances?|dias?|semanas?|sesiones|giorni|settimane|dagen|weken
""")
WHAT_SORT = r"(?:more|full|hard|easy|rest|quality|long|good|big|solid|straight|short|key|planned|other)"
COUNTED = rf"(?:{WHAT_SORT} )*{COUNTABLE}"


@lru_cache
def unit_of(word: str) -> tuple[str, float]:
    return next((kind, size) for pattern, kind, size in UNITS if re.fullmatch(pattern, word))
