"""Finds body parts, and their side, in plain words."""

import re
from dataclasses import dataclass, replace

from coach.language.symptoms.wording import any_of, one_of, plain, says
from coach.records.health import Side

# "Back" is a body part only where the words around it say so.
BACK = one_of(r"""
    (?:(?<=my )|(?<=lower )|(?<=upper )|(?<=sore )|(?<=bad )|(?<=stiff )|(?<=tight ))backs?(?! (?:of|to)\b)
    (?<=felt )back(?= go\b| pop| twinge)
    (?<!is )(?<!came )(?<!got )back(?= (?:pain|hurts|ache|aches|spasms?|injury))
    ^back(?= (?:is|feels|has|went|seized|still|playing|killing|sore|tight|stiff))|^backs(?= \w+ing| gone)
    spine|lumbar|si joint|sacrum|tail ?bone|coccyx|lats?(?! pull)
""")
SADDLE_SORE = any_of("saddle ?(?:sores?|soreness|rash|boils?)")
PARTS = {
    "achilles": "achilles(?: tendons?| heel)?",
    "ankle": "ankles?|peroneals?|tib(?:ialis)? post\\w*|post\\w* tib\\w*",
    "arm": "(?:fore)?arms?|biceps?|triceps?|humerus|ulna",
    "back": BACK,
    "calf": "calf|calfs|calves|soleus|gastroc",
    "elbow": "elbows?",
    "finger": "fingers?|thumbs?|pulleys?|knuckles?|pinky|pinkie",
    "foot": one_of("""
        (?:fore|mid)?foot|feet|arch|arches|instep|navicular|bunions?|sesamoids?|metatarsals?
        plantar(?: fascia)?|pf
    """),
    "glute": "glutes?|piriformis|buttocks?|butt",
    "groin": "groin|adductors?",
    "hamstring": "hamstrings?|hammy|hammies|hammie|hams",
    "hand": "hands?",
    "heel": "heels?",
    "hip": "hip flexors?|hips?|pelvis|psoas|tfl|labr(?:um|al)",
    "IT band": "itbs?|it band|iliotibial band",
    "knee": "knees?|kneecaps?|patella|patellar|meniscus|[amlp]cl",
    "leg": "legs?",
    "muscle": "muscles?|tendons?|ligaments?",
    "neck": "neck",
    "quad": "quads?|quadriceps|thighs?|femurs?",
    "rib": "ribs?",
    "saddle area": f"saddle area|{SADDLE_SORE}|sit ?bones?|perineum",
    "shin": "shins?|shinsplints|tibias?|fibulas?|tibialis|ant tib|tib ant",
    "shoulder": "shoulders?|collar ?bones?|clavicles?|rotator cuff",
    "toe": "toes?|toenails?",
    "wrist": "wrists?|scaphoids?|tfcc",
}
# German, French, Spanish, Italian, Portuguese and Dutch. Some are English words too, so they count
# only beside a word for pain in one of those languages.
FOREIGN_PARTS = {
    "achilles": r"achilles\w*|achille|aquiles",
    "ankle": "knochel|sprunggelenk|cheville|tobillo|caviglia|tornozelo|enkel",
    "back": "rucken|(?:au|le|mon|de) dos|espalda|schiena|costas|rug",
    "calf": "waden?|mollets?|gemelos?|pantorrillas?|polpacci?o?|panturrilhas?|gemeos?|kuit|kuiten",
    "foot": "fuss|pieds?|pies?|piede|pe|voet",
    "heel": "fersen?|talon|tallone|calcanhar|hiel",
    "hip": "huften?|hanches?|cadera|anca|quadril|heup",
    "knee": "knie|knien|genoux?|rodillas?|ginocchi[oa]|joelhos?",
    "leg": "beine?|jambes?|piernas?|gamb[ae]|pernas?|been",
    "quad": "oberschenkel|cuisses?|muslo|coscia|coxa|dij|bovenbeen",
    "shin": "schienbein|tibias?|espinillas?|stinco|canelas?|scheen|scheenbeen",
    "shoulder": "schulter|epaule|hombro|spalla|ombro|schouder",
}
PART = any_of("|".join(PARTS.values()))
VAGUE_PARTS = ("muscle", "leg")
SIDES: dict[Side, str] = {
    "left": r"left|l|link(?:e[nmrs]?|s)|gauche|izquierd[ao]|sinistr[ao]|esquerd[ao]",
    "right": r"right|r|recht(?:e[nmrs]?|s)|droite?|derech[ao]|destr[ao]|direit[ao]",
}


@dataclass(frozen=True)
class Place:
    part: str
    side: Side | None
    start: int
    end: int


def places_in(text: str, *, foreign: bool = False) -> list[Place]:
    """In the order they are named. `calf muscle` and `left leg, at the shin` give the exact part alone."""
    if not foreign and not says(PART, text):
        return []
    places = [
        Place(part, _side(text[: found.start()], text[found.end() :], foreign), *found.span())
        for part, words in (FOREIGN_PARTS if foreign else PARTS).items()
        for found in re.finditer(rf"\b(?:{words})\b", text)
    ]
    exact = [place for place in places if place.part not in VAGUE_PARTS]
    # In "my shin, on the left leg" the side is given with the vaguer word.
    side = next((place.side for place in places if place.part in VAGUE_PARTS and place.side), None)
    exact = [replace(place, side=place.side or side) for place in exact]
    return sorted(exact or places, key=lambda place: place.start)


def place_named(answer: str) -> Place | None:
    """The body part in an answer to "where?", in which a bare `back` is one."""
    words = re.sub(r"^back\b(?! of)", "my back", plain(answer))
    return next(iter(places_in(words) or places_in(words, foreign=True)), None)


def _side(before: str, after: str, foreign: bool) -> Side | None:
    for side, words in SIDES.items():
        leads = re.search(rf"\b(?:{words}) (?:(?:big|little|lower|upper|outer|inner) )?$", before)
        follows = rf" (?:{words})\b" if foreign else rf" (?:on|of) (?:the|my) (?:{words})\b"
        if leads or re.match(follows, after):
            return side
    return None
