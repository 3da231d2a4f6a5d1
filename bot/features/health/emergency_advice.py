"""What to do about severe symptoms. Each piece of first aid names its condition, in case of a misreading."""

from bot.core.reply import lines
from coach.records.health import Emergency

CALL_NOW = "Call your local emergency number now, or have someone call for you."
CARE_TODAY = (
    "If it is happening now, or it is bad, call your local emergency number now. Otherwise stop training "
    "and get medical care today."
)
ADVICE: dict[Emergency, str] = {
    "stroke": f"{CALL_NOW} Sudden weakness, or trouble speaking or seeing, can be a stroke even if it has "
    "passed. Note when it began, and do not drive.",
    "heat_stroke": f"{CALL_NOW} If you are overheated, get into shade and cool down with cold water while "
    "you wait. Do not stay alone.",
    "concussion": "After a blow to the head, call your local emergency number now if you blacked out, are "
    "confused, drowsy or being sick, see double, or have a worsening headache. Otherwise get medical care "
    "today. Do not drive or stay alone.",
    "rhabdomyolysis": "Go to an emergency department now, or call your local emergency number. Dark urine "
    "or very swollen, weak muscles after exercise can mean that your kidneys are at risk. Take no "
    "painkillers until you are seen.",
    "low_sodium": f"{CALL_NOW} If you have drunk a lot of water, drink no more until you are seen. Do not "
    "stay alone.",
    "clot": "If you are short of breath, have chest pain or cough up blood, call your local emergency number "
    "now. Otherwise get medical care today: a swollen, warm or painful leg can be a clot. Do not massage it.",
    "anaphylaxis": f"{CALL_NOW} If this is an allergic reaction and you have an adrenaline injector, use it "
    "first. Lie down, or sit up if breathing is hard.",
    "seizure": f"{CALL_NOW} Do not drive, swim or stay alone.",
    "headache": f"{CALL_NOW} A sudden, severe headache needs checking even if it eases. Do not drive.",
    "pregnancy": "Stop, and call your maternity unit or midwife now. If you bleed heavily, have severe pain, "
    "feel faint or cannot reach them, call your local emergency number now.",
    "other": CALL_NOW,
}
NO_WORKOUTS = "I am not a doctor. There will be no workouts until you have been checked and send /recovered."
HEAD_INJURY = (
    "A blow to the head needs a doctor's check before any training. Call your local emergency number if you "
    "are confused, drowsy or being sick."
)
WARNING_SIGNS = lines(
    "- chest pain or tightness, palpitations, trouble breathing at rest, fainting or nearly fainting",
    "- confusion, a seizure, a blow to the head, or a sudden severe headache",
    "- a weak or numb side, or trouble speaking or seeing",
    "- swollen lips or throat, cola-coloured urine, or one warm, swollen leg",
    "- in pregnancy: bleeding, leaking fluid, pains, or the baby moving less",
    "If it is happening now, call your local emergency number.",
)


def emergency_advice(emergency: Emergency | None) -> str:
    return lines(ADVICE[emergency] if emergency else CARE_TODAY, NO_WORKOUTS)
