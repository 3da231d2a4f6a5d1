"""The words that name a figure with no unit, such as `load` or `max HR`."""

import re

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
KINDS_WITH_ROLES = {kind for _, kind, role in LABELS if role}
OF_A_WEEK = re.compile(r"\b(?:the|this|last|next|your) (?:week|month)\b|\btotal\b")
MOST_WORDS_FROM_A_LABEL = 9
FARTHEST_LABEL = 120
LINK = re.compile(r" (?:of |on |for |in |your )?")
ITS_OWN_FIGURE = re.compile(r":? [-+]?\d")
# In "your FTP is 250, so ride at 180", the second figure is a power but not the FTP.
ENDS_A_ROLE = re.compile(r"\d|\b(?:so|keep|stay|ride|run|hold|aim|zone)\b|[.;%]")


def label_of(found: re.Match[str]) -> tuple[str, str]:
    """The kind and role of a match of `LABEL`."""
    _, kind, role = LABELS[(found.lastindex or 1) - 1]
    return kind, role


def label_after(line: str, end: int) -> tuple[str, str] | None:
    """As in `85 load`."""
    link = LINK.match(line, end)
    found = link and LABEL.match(line, link.end())
    if not found or label_of(found)[0] == "total" or ITS_OWN_FIGURE.match(line, found.end()):
        return None
    return label_of(found)


def label_before(line: str, start: int, end: int) -> tuple[str, str]:
    """The nearest. With none, a figure beside `this week` is a total of some kind."""
    before = LABEL.finditer(line, max(0, start - FARTHEST_LABEL), start)
    near = [one for one in before if line.count(" ", one.end(), start) <= MOST_WORDS_FROM_A_LABEL]
    named = [one for one in near if label_of(one)[0] != "total"] or near
    if not named:
        return "total" if OF_A_WEEK.search(line, max(0, start - 30), end + 16) else "", ""
    kind, role = label_of(named[-1])
    return kind, "" if ENDS_A_ROLE.search(line[named[-1].end() : start]) else role
