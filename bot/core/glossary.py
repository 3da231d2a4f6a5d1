"""The coach's words, each explained in a sentence or two."""

import re

MEANINGS = {
    "load": "Load is how much a session took, from its length and effort. An hour at threshold is 100.",
    "fitness": "Fitness is your daily Load over about six weeks. It rises slowly with steady training.",
    "fatigue": "Fatigue is your daily Load over about a week. It rises and falls quickly.",
    "form": "Form is Fitness minus Fatigue, as of yesterday: below zero you are tired, above it rested.",
    "load ratio": "Load ratio compares your last 7 days with your last 28. Well over 1 is a sudden jump.",
    "readiness": "Readiness, from 0 to 100, is how ready you are to train: from recent Load and /checkin.",
    "weighted power": "Weighted power is the steady power that would have cost as much as your ride did.",
    "ftp": "FTP is the power you can hold for about an hour. It sets your power zones.",
    "vdot": "VDOT is a running fitness score, worked out from a race time. It sets your paces.",
    "effort": "Effort is how hard it felt, from 1 to 10. At 3 or 4 you can chat; 10 is all you have.",
    "intensity": "Intensity is how hard a session was, as a share of your threshold.",
    "hrv": "HRV is how much the time between heart beats varies. A drop below your usual hints at fatigue.",
    "critical power": "Critical power is about the most you can hold for long, fitted to your best efforts.",
    "sweet spot": "Sweet spot is riding a little below threshold: hard, but you could keep it up.",
    "easy": "Easy means slow enough to talk in whole sentences. If that takes walking, walk.",
    "threshold": "Threshold is the hardest effort you could hold for about an hour.",
    "tempo": "Tempo is steady work, harder than easy but below threshold. You can speak in short phrases.",
    "run walk": "A run-walk takes turns between slow running and walking, while your legs get used to it.",
    "parkrun": "A parkrun is a free, timed 5 km in a park, on Saturday mornings. Walkers are welcome.",
    "max heart rate": "Max heart rate is the fastest that your heart can beat. Your age gives a guess.",
    "pace": "Pace is the time that one km or mile takes, so a smaller number is faster.",
    "bpm": "Bpm is heart beats a minute, as a watch shows them. With no watch, go by how it feels.",
    "zone": "A zone is a band of pace, power or heart rate, from easy to very hard. /zones has yours.",
    "mobility": "Mobility work is gentle movement and stretching, such as leg swings and ankle circles.",
    "shin splints": "Shin splints is pain along the shin bone, often from running more too soon. "
    "If you have it, send /injured shin. Pain in one spot, at rest or at night needs a doctor.",
    "strides": "Strides are short bursts of quick, relaxed running, with a full rest after each. No sprints.",
    "fartlek": "A fartlek is an easy run with some faster spells in it.",
    "cruise intervals": "Cruise intervals are repeats at threshold, with only a short jog between them.",
    "long": "The long run or ride is the week's longest, at an easy effort. It builds your endurance.",
    "medium long": "A medium-long run is a second, shorter long run in midweek, at an easy effort.",
    "recovery run": "A recovery run is short and slower than easy. It follows a hard or long day.",
    "progression": "A progression run starts easy and finishes faster, without a break.",
    "goal pace": "Goal pace is the pace predicted for your race, or that of your target if that is slower.",
    "time trial": "A time trial is a short distance run alone, as fast as you can. It sets your paces.",
    "tune up": "A tune-up is a shorter race on the way to your goal. It practises race day.",
    "base": "Base is a plan's first phase: mostly easy training that slowly grows.",
    "build": "Build follows base, and adds harder sessions.",
    "peak": "Peak is the last phase of full training, with the sessions most like your goal.",
    "recovery week": "A recovery week is lighter, so that your body absorbs the weeks before it.",
    "taper": "A taper is the lighter training before a race, so that you arrive fresh.",
    "decoupling": "Decoupling is how far your heart rate drifts up at the same pace or power in one session.",
    "monotony": "Monotony is how alike the days of a week were. High means no real easy days.",
    "strain": "Strain is a week's Load multiplied by its monotony.",
}
OTHER_NAMES = {
    "tss": "load",
    "ctl": "fitness",
    "atl": "fatigue",
    "tsb": "form",
    "acwr": "load ratio",
    "np": "weighted power",
    "if": "intensity",
    "intensity factor": "intensity",
    "normalized power": "weighted power",
    "rpe": "effort",
    "max hr": "max heart rate",
    "park run": "parkrun",
    "medium long run": "medium long",
    "progression run": "progression",
    "tune up race": "tune up",
    "stride": "strides",
}


def meaning_of(term: str) -> str | None:
    name = " ".join(re.findall(r"\w+", term.lower()))
    return MEANINGS.get(OTHER_NAMES.get(name, name))
