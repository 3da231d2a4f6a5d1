"""The ways people say something lasting about themselves, and the subjects that it can be about."""

from coach.records.memory import MemoryType
from coach.training.safety.wording import any_of, one_of

# People drop the "I": "hate hills", "got two kids".
SPEAKER = "(?:i |^)"
OFTEN = one_of("always|usually|often|never|tend to|generally|normally")
WEEKLY = one_of(r"(?:mon|tues|wednes|thurs|fri|satur|sun|week)days|weekends|every \w*(?:day|week)")
JOB = one_of("""
    nurse|doctor|teacher|student|pilot|firefighter|paramedic|shift worker|postman|builder|farmer|chef|driver
""")
CHILD = one_of("kids?|children|baby|newborn|toddlers?|twins")

HOW_WELL = one_of("well|badly|poorly|quickly|slowly|fast|best|better")
TRAINING_RESPONSE = any_of(rf"""
    i (?:\w+ )?(?:respond|recover|bounce back|adapt) (?:\w+ )?{HOW_WELL}
    (?:takes me|i (?:\w+ )?need) (?:\w+ ){{1,3}}days? (?:\w+ )?(?:to recover|after)
    works? (?:\w+ )?(?:well|best) for me|(?:doesnt|dont|never) (?:works? for|agrees? with|suits?) me
    (?:days|runs|sessions|intervals|hills|reps|races|doubles) (?:\w+ )?(?:kill|destroy|flatten|break) me
    (?:gels?|caffeine|coffee|dairy|drinks?|bars) (?:\w+ )?(?:upsets?|gives? me|makes? me)
    (?:{OFTEN} (?:wipe|leave|wreck|drain|make|knock)s?|wipes?|wrecks?|drains?) me
    i {OFTEN} (?:feel|get|am) .* (?:after|when)
""")
BAD_HABIT = one_of("""
    go out|go off|go too|start|set off|skip|fade|struggle|overdo|push|bonk|miss|forget|blow up
""")
INSIGHT = any_of(rf"""
    (?:i|ive) (?:have )?(?:noticed|realised|realized|learned|learnt) (?:that )?i
    i (?:run|ride|train|race|sleep) (?:\w+ )?(?:better|best|worse)
    i {OFTEN} {BAD_HABIT}|my (?:\w+ )?(?:problem|weakness|strength|mistake) is
""")
EMPHASIS = one_of("really|much|do|dont|do not|just|absolutely|usually|actually")
A_PASSING_THING = one_of("that|this|it|you|the (?:plan|idea|look|sound)|todays|to (?:ask|say|admit)")
PREFERENCE = any_of(rf"""
    {SPEAKER}(?:{EMPHASIS} )*(?:prefer|like|love|enjoy|hate|dislike)(?<!^like)(?! {A_PASSING_THING})
    (?:id|i would) (?:much )?rather|suits? me
    (?:not a|big|huge) fan of|(?:is|are) (?:best|better) for (?:me|my)
    i cant stand(?! (?:on|up))|my favou?rite|im (?:not )?a (?:morning person|night owl)
    i (?:always|usually|only|normally|never|can only) (?:run|ride|train)
""")
CONDITION = one_of("pregnant|postpartum|breastfeeding|vegan|vegetarian|diabetic|asthmatic|retired")
WE_HAVE = r"(?:(?:i|we|ive|weve) (?:just |are )?|^|were )(?:have|had|got|have got|expecting)"
CONTEXT = any_of(rf"""
    i (?:\w+ )?work (?:as|from|nights?|night shifts?|shifts?|long|late|weekends|part|full|in an?|at an?|\d+)
    my (?:new )?job|a new job|(?:im|i am) an? {JOB}|(?:im|i am) on (?:\w+ )?(?:shifts|nights)
    i (?:\w+ )?travel (?:a lot|for|often|every)|i commute|i (?:cycle|ride|run|walk|bike) to work
    i live (?:in|at|near|on)|i (?:have )?moved to|where i live
    {WE_HAVE} (?!the\b|to )(?:\w+ ){{0,3}}{CHILD}|(?:im|i am) a (?:single \w+|new (?:mum|mom|dad|parent))
    my (?:wife|partner|girlfriend) is (?:\w+ ){{0,2}}(?:pregnant|expecting)
    (?:im|i am) (?:\w+ ){{0,2}}{CONDITION}
    i have (?:\w+ ){{0,2}}(?:asthma|diabetes|anaemia|anemia)
    (?:i take|im on|i am on) (?:beta ?blockers|insulin|statins)
    {SPEAKER}(?:cant|play|coach|swim|teach|only have|only get) (?:\w+ ){{1,4}}{WEEKLY}
    i (?:dont have|have no|own) (?:an? |access to an? )?(?:treadmill|track|gym|trainer)
""")
# The first that fits wins.
STATEMENTS: dict[MemoryType, str] = {
    "training_response": TRAINING_RESPONSE,
    "insight": INSIGHT,
    "preference": PREFERENCE,
    "context": CONTEXT,
}

LIFE_SUBJECTS = {
    "job": any_of(rf"i (?:\w+ )?work(?! out)|job|shifts?|retired|{JOB}"),
    "family": any_of(f"{CHILD}|mum|mom|dad|parent"),
}
TRAINING_SUBJECTS = {
    "time of day": any_of(
        "mornings?|evenings?|afternoons?|lunch ?time|at lunch|night|early|(?:before|after) work"
    ),
    "intensity": any_of(
        "intervals?|speed ?work|tempo|threshold|sprints?|intensity|(?:hard|easy) (?:runs?|sessions?|days?)"
    ),
    "hills": any_of("hills?|hilly|climbs"),
    "treadmill": any_of("treadmills?"),
    "home": any_of("i live|moved to"),
}
