"""The units and labels that tell what kind of figure a number is."""

import re

from bot.agent.check.wording import HOURS, MINUTES, SECONDS
from coach.records.units import KG_PER_POUND, KM_PER_MILE, M_PER_FOOT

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

HEART_RATE = r"heart[ -]?rate|hr|pulse?|herzfrequenz|hf|fc|fre\w+ cardia\w+|pulso|hartslag|tetno|пульс\w*"
# The first that fits is taken, so the longer names come first. A role narrows a kind.
LABELS = (
    (r"(?:load |workload )?ratio|acwr", "load ratio", ""),
    (r"hrv|heart[ -]rate variability", "HRV", ""),
    (rf"max(?:imum|imal)?\.? (?:{HEART_RATE})|(?:{HEART_RATE}) ?max\w*|maximalpuls", "heart rate", "max"),
    (rf"resting (?:{HEART_RATE})|rhr|ruhepuls", "heart rate", "resting"),
    (rf"threshold (?:{HEART_RATE})|lthr", "heart rate", "threshold"),
    (HEART_RATE, "heart rate", ""),
    (r"ftp|threshold power", "power", "threshold"),
    (r"(?:weighted|normali[sz]ed) power|np", "power", "weighted"),
    (r"power|wattage|leistung|puissance|potencia|potenza", "power", ""),
    (r"load|workload|tss|training stress|\w*belastung|charge|carga|carico|belasting|нагрузк\w+", "load", ""),
    (r"fitness|ctl", "fitness", ""),
    (r"fatigue|atl|ermudung|fatiga|fadiga", "fatigue", ""),
    (r"form[ea]?|tsb", "form", ""),
    (r"readiness|bereitschaft", "readiness", ""),
    (r"vdot|vo2 ?max(?= is| of| \d)", "VDOT", ""),
    (r"cadence", "cadence", ""),
    (r"rpe|effort", "effort", ""),
    (r"z\d|zone \d|threshold(?= is)", "zone", ""),
    (r"(?:runs|rides|days) a week(?=:)", "number a week", ""),
    (r"mileage", "distance", ""),
    (r"total(?:s|l?ed|l?ing)?|adds? up to|comes to", "total", ""),
)
LABEL = re.compile(rf"(?<!\w)(?:{'|'.join(f'({pattern})' for pattern, _, _ in LABELS)})(?!\w)")
METRICS = ("fitness", "fatigue", "form", "readiness", "load ratio", "VDOT", "HRV")
VOLUMES = ("load", "distance", "duration")
INTENSITIES = ("pace", "power", "heart rate")

COUNTED = (
    r"(?:(?:more|full|hard|easy|rest|quality|long|good|big|solid|straight|short|key|planned|other) )*"
    r"(?:days?|weeks?|months?|years?|nights?|sessions?|runs?|rides?|workouts?|activities|times|things?|reps?"
    r"|repeats|sets?|laps?|strides|surges|intervals|efforts|blocks?|gels?|options?|ways?|reasons?|numbers"
    r"|g|grams?|mg|ml|l|lit\w+|degrees|°c?|am|pm|uhr|tage?n?|wochen?|einheiten|jours?|semaines?"
    r"|seances?|dias?|semanas?|sesiones|giorni|settimane|dagen|weken|before|of (?:them|those|the|your))"
)


def unit_of(word: str) -> tuple[str, float]:
    return next((kind, size) for pattern, kind, size in UNITS if re.fullmatch(pattern, word))


def label_of(found: re.Match[str]) -> tuple[str, str]:
    """The kind and role of a match of `LABEL`."""
    _, kind, role = LABELS[(found.lastindex or 1) - 1]
    return kind, role
