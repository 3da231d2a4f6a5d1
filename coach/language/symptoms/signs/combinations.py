"""Signs that say little alone and much together: going down, and not remembering it."""

from coach.language.symptoms.clauses import Clause, Span
from coach.language.symptoms.meaning.standing import standing_of
from coach.language.symptoms.signs.chest import CRUSHING
from coach.language.symptoms.signs.exertion import KEEPING_STILL
from coach.language.symptoms.signs.fainting import A_GAP, DIZZY, GOING_DOWN, LOST_TIME, NEARLY_OUT
from coach.language.symptoms.signs.safety_net import PRAISE, complaints_about_vitals, unexplained_vitals
from coach.language.symptoms.signs.severe import COLD_SWEAT, EMERGENCY_CARE, NUMB_ARM
from coach.language.symptoms.wording import any_of, says
from coach.records.health import Complaint, Severity

SPREADING = any_of(rf"""
    {NUMB_ARM}|(?:heavy|aching|dead) left arm|left arm (?:\w+ ){{0,2}}(?:heavy|aches|aching|dead)
    (?<!ping )(?<!running )(?:down|into) (?:my|the) (?:left )?arm|(?:into|to) (?:my|the) jaw
""")
SWEATING = any_of(rf"{COLD_SWEAT}|(?:went|turned|looked|gone) (?:\w+ )?(?:grey|gray|white|pale)|ashen")
FORCED_TO_STOP = any_of("had to (?:sit|lie|pull over)|kept me in|told me not to (?:exercise|run|train)")
CHILLS = any_of(r"chills|shiver(?:s|y|ing)|the shakes")
ACHING_ALL_OVER = any_of(r"body aches?|ach\w+ (?:all over|everywhere)|everything aches")
BURNING_UP = any_of("burning up$")

PAIRS: tuple[tuple[str, str, Severity], ...] = (
    (SPREADING, rf"{SWEATING}|{CRUSHING}|{DIZZY}|\b(?:nause\w+|sick|indigestion)\b", "severe"),
    (GOING_DOWN, f"{LOST_TIME}|{A_GAP}|{DIZZY}", "severe"),
    (NEARLY_OUT, DIZZY, "severe"),
    (EMERGENCY_CARE, LOST_TIME, "severe"),
    (ACHING_ALL_OVER, CHILLS, "moderate"),
    (BURNING_UP, rf"{ACHING_ALL_OVER}|{CHILLS}|\b(?:in bed|forehead)\b", "moderate"),
)
# Beside one of these, anything unexplained about the chest, heart or breathing is no longer in doubt.
CONFIRMING = f"{SPREADING}|{SWEATING}|{GOING_DOWN}|{DIZZY}|{EMERGENCY_CARE}|{FORCED_TO_STOP}"
MY_CHEST_OR_HEART = any_of("(?:my|^) ?(?:chest|heart(?! rate)|heart ?beat|pulse)")
VIVID = any_of(r"""
    (?<!i )(?<!id )like(?! (?:usual|normal|always|new|it should))
    as if|keeps|kept|whenever|every time|suddenly
""")


def illnesses_that_add_up(clauses: list[Clause]) -> list[Complaint]:
    severities = [
        severity for one, other, severity in PAIRS if _reports(clauses, one) and _reports(clauses, other)
    ]
    if _vitals_are_confirmed(clauses):
        severities.append("severe")
    return [Complaint(kind="illness", severity=severity) for severity in severities]


def _vitals_are_confirmed(clauses: list[Clause]) -> bool:
    suspect = [clause for clause in clauses if _is_so_now(clause, unexplained_vitals(clause))]
    return bool(suspect) and (any(map(_is_beyond_doubt, suspect)) or _reports(clauses, CONFIRMING))


def _is_beyond_doubt(clause: Clause) -> bool:
    """Nobody reaches for a simile, or says `it keeps...`, about a heart that is well."""
    vivid = says(f"{VIVID}|{KEEPING_STILL}", clause.text) and not says(PRAISE, " ".join(clause.later[:2]))
    if vivid and says(MY_CHEST_OR_HEART, clause.text):
        return True
    return says(KEEPING_STILL, clause.sentence) and bool(complaints_about_vitals(clause))


def _reports(clauses: list[Clause], sign: str) -> bool:
    return any(_is_so_now(clause, clause.spans(sign)) for clause in clauses)


def _is_so_now(clause: Clause, spans: list[Span]) -> bool:
    return any(standing_of(clause, span) == "now" for span in spans)
