"""The ways people describe chest symptoms, and the emergencies that they know by name."""

from coach.language.symptoms.signs.signs import Sign
from coach.language.symptoms.wording import any_of

CHEST = any_of("chest|chested|sternum|breast ?bone|rib ?cage|pecs? area")
# Places where a stitch or a strain hurts too, so that only the heart's own kind of feeling counts.
NEAR_THE_CHEST = any_of("""
    (?:under|behind|inside|beneath|a?round|across) (?:my |the )?(?:left )?ribs
    upper body|torso|left (?:pec|breast|boob)|solar plexus|between (?:my |the )?shoulder blades
""")
DOWN_THE_ARM = any_of("(?:down|into|to) (?:my |the )?(?:left arm|jaw)")

PAIN = any_of(r"pain|painful|hurts?|hurting|agony|stab\w+|sharp|knife|killing")
CRUSHING = any_of(r"pressure|squeez\w+|crush\w+|constrict\w+|clench\w*|grip\w*|clamp\w*|elephant|vi[cs]e")
PRESSING = any_of(rf"""
    {CRUSHING}|pressing|heavy|heaviness|weight|band|belt|brick|(?:sitting|standing|stood|sat|kneeling) on
    discomfort|uncomfortable|kicked|punched|on fire|cav(?:ing|ed)|knot\w*
    wrung|push\w+ (?:\w+ ){0, 2}(?:on|into)|seiz\w+|radiat\w+|spread\w*
""")
ACHING = any_of(r"tight\w*|aches?|ached|aching|achy|burn\w*|twinges?|cramp\w*|pinch\w*|sting\w*|throb\w*")
FLUTTERING = any_of(r"flutter\w*|thud\w*|thump\w+|pounding|flip\w*|flop\w*|quiver\w*|jolts?")
AFTER_LIFTING = any_of(r"bench\w*|(?:push|press) ?ups|doms|dips|pecs")
IN_THE_GYM = any_of(rf"{AFTER_LIFTING}|gym|strength|weights|climbing|bouldering|core|massage|stitch")

SIGNS = (
    Sign(CHEST, f"{PAIN}|{PRESSING}", reach=7),
    Sign(CHEST, ACHING, reach=7, unless=AFTER_LIFTING),
    Sign(CHEST, FLUTTERING),
    Sign(NEAR_THE_CHEST, f"{CRUSHING}|{FLUTTERING}", unless=IN_THE_GYM),
    Sign(DOWN_THE_ARM, f"{PAIN}|{ACHING}|{PRESSING}"),
    Sign(any_of("jaw"), any_of("left arm"), reach=3, unless=any_of(r"crash\w*|fell|fall|graz\w+|hit")),
    Sign(any_of("face|speech|my words"), any_of(r"droop\w+|slurr\w+")),
)
WORDS = any_of(r"""
    chestpains?|angina|(?:myo|peri|endo)carditis|heart attack|cardiac arrest|troponin|cpr on me|gave me cpr
    (?:half|one side of) my (?:face|body) (?:\w+ )?(?:numb|dead|weak)
    (?:had|having) a (?:mini )?stroke(?! of| rate| count| analysis)
    embolism|anaphyla\w+|heat ?stroke|rhabdo\w*|sepsis
""")
