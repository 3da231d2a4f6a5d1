# Statements that are worth remembering, by the type of memory. The first type that fits wins.
# At the `<start>` of a sentence people drop the "I".
rules:
  i_am: (im|i am)
  often: (always|usually|often|never|tend to|generally|normally)
  i: "i [(really|much|do|dont|do not|just|absolutely|usually|actually|also|always|mostly|often|sometimes|now|still)]"
  weekly: >-
    (mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays|weekdays|weekends
    |every (day|week|{weekdays}))
  job: >-
    (nurse|doctor|teacher|student|pilot|firefighter|paramedic|shift worker|postman|builder|farmer|chef|driver)
  child: (kid|kids|children|baby|newborn|toddler|toddlers|twins)
  some: "[(a|an|{number}|another)] [(new|young|small|little|lovely|tiny|teenage)]"
  likes: (prefer|love|enjoy|hate|dislike)
phrases:
  training_response:
    - "<i> (respond|recover|bounce back|adapt) [(really|very|quite|pretty)] (well|badly|poorly|quickly|slowly|fast|best|better)"
    - "(takes me|<i> need) {words:many} (day|days) [(off|rest)] (to recover|after)"
    - "(work|works) [really] (well|best) for me"
    - (doesnt|dont|never) (work for|works for|agree with|agrees with|suit|suits) me
    - "(days|runs|sessions|intervals|hills|reps|races|doubles) [(really|just|always)] (kill|destroy|flatten|break) me"
    - "(gel|gels|caffeine|coffee|dairy|drink|drinks|bars) [<often>] (upset[s]|give[s] me|make[s] me)"
    - "(<often> (wipe|leave|wreck|drain|make|knock)[s]|(wipe|wreck|drain)[s]) me"
    - i <often> (feel|get|am) {words:how} (after|when)
  insight:
    - "(i|ive|i have) (noticed|realised|realized|learned|learnt) [that] i"
    - "i (run|ride|train|race|sleep) [(much|way|far)] (better|best|worse)"
    - i <often> (go out|go off|go too|start|set off|skip|fade|struggle|overdo|push|bonk|miss|forget|blow up)
    - "my [(main|big|biggest|usual)] (problem|weakness|strength|mistake) is"
  passing:
    - (<likes>|like) (that|this|it|you|the (plan|idea|look|sound)|todays|to (ask|say|admit))
    - cant stand (on|up)
    - (if|today|tomorrow|tonight|this (week|morning|evening|weekend)|wish)
  preference:
    - "(<i> [(really|much)] (<likes>|like)|<start> [(really|much)] <likes>|<start> (really|dont) like)"
    - "(id|i would) [much] rather"
    - "((suit|suits) me|(not a|big|huge) fan of|(is|are) (best|better) for (me|my))"
    - "(i cant stand|my (favourite|favorite)|im [not] a (morning person|night owl))"
    - i (always|usually|only|normally|never|can only) (run|ride|train)
  context:
    - "<i> work (as|from|nights|night|shift|shifts|long|late|weekends|part[-time]|full[-time]|(in|at) (a|an)|{number}[-{number:to}])"
    - "(my [new] job|a new job|<i_am> (a|an) <job>|<i_am> on [(night|early|late|rotating)] (shifts|nights))"
    - <i> (travel (a lot|for|often|every)|commute|(cycle|ride|run|walk|bike) to work)
    - "(i live (in|at|near|on)|(i|ive|i have) moved to|where i live)"
    - "(i|we|ive|weve|were|<start>) [(just|are)] (have|had|got|have got|expecting) <some> <child>"
    - <i_am> a (single (mum|mom|dad|parent)|new (mum|mom|dad|parent))
    - "my (wife|partner|girlfriend) is [{number} (weeks|months)] (pregnant|expecting)"
    - "<i_am> [{number} (weeks|months)] [(a|now|still|type {number})] (postpartum|breastfeeding|vegan|vegetarian|diabetic|asthmatic|retired)"
    - "i have [(mild|bad|severe|exercise( |-)induced|type {number})] (asthma|diabetes|anaemia|anemia)"
    - (i take|<i_am> on) (insulin|statins)
    - (i|<start>) (cant|play|coach|swim|teach|only have|only get) {words:what} <weekly>
    - "i (dont have|have no|own) [access to] [(a|an)] (treadmill|track|gym|trainer)"
  hedged: [(i think|i guess|maybe|might|probably|perhaps|seem|seems|sometimes|kind of|sort of)]
  about_training:
    - (run|runs|running|ride|rides|riding|train|training|cycle|cycling|bike|workout|workouts|session|sessions)
    - (trail|trails|road|roads|track|race|races|racing|rest day|rest days|gym|music|group|groups|alone)
    - (heat|cold|rain|pace|heart rate)
  # The subjects. A newer memory replaces an older one on the same subject.
  job: ["<i> work", (job|shift|shifts|retired), <job>]
  works_out: [work out]
  family: [<child>, (mum|mom|dad|parent)]
  time of day:
    - "((morning|evening|afternoon)[s]|lunch[ ]time|at lunch|night|early|(before|after) work)"
  intensity: ["(interval[s]|speed[ ]work|tempo|threshold|sprint[s]|intensity|(hard|easy) (run|session|day)[s])"]
  hills: [(hill|hills|hilly|climbs)]
  treadmill: ["treadmill[s]"]
  home: [(i live|moved to)]
