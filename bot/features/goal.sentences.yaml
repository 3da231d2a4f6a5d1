goal:
  sentences:
    /goal: |
      [<show>|[<want>] (change|set|update)] [my|a] [new] goal
      (how (many (days|weeks)|long) (till|til|until|to)|whens|when is) (<the> (race|event|half|marathon)|race day)
  buttons:
    My goal: /goal
  examples: |
    when is my race | how many days until the half | what's my goal | how long till race day
    what am i training for | weeks to go? | countdown | remind me of my target time
    what date is the marathon | i want to change my goal | race date? | my race was cancelled
    i'm not doing the race anymore | how far away is the race | change my target | new goal | when's race day
    how long until my half | days left to the race | what's the target again | which race am i doing

new_goal:
  needs: race|goal|target|marat|half|\d ?(k|mi)|\d:\d|ultra|sub|fit|aim|fondo|event|under|break|place|enter|sign|regist|train(ing)? for|sportive|tri|iron|trail|century
  not_for: [a_result_alone]
  unless: [question, negation, supposition, others]
  rules:
    triathlon_size: (sprint|olympic|standard|half|middle|full)
  sentences:
    /goal add {earlier_race}: |
      [<i>] (signed up for|entered) [a|an|the] {distance} [{words}]
      [<i>] (signed up for|entered) (a|an) <triathlon_size> [distance] (triathlon|tri|ironman) [{words}]
    /goal {text}: |
      ([<i>] (signed up for|entered)|([<im>] training|<want> train) for) [a|an|the] {distance} [{words}]
      ([<i>] (signed up for|entered)|([<im>] training|<want> train) for) (a|an) (ultra|trail race) [{words}]
      ([<i>] (signed up for|entered)|([<im>] training|<want> train) for|<want> (do|race)) (a|an|my first) [<triathlon_size>] [distance] (triathlon|tri|ironman|duathlon) [{words}]
    /goal {distance}: |
      <want> (do|run|race) (a|an) {distance} (race instead|as my goal)
    /goal date {day}: |
      <the> (race|event) [date] [is|was|got|has [been]] (moved to|postponed to|now) [on] {day}
      race [has [been]] moved to {day}
      <the> (race|event) (was|got|has been) (pushed [back]|put back|rescheduled) to {day}
      my (race|event) is on {day}
    /goal general fitness: |
      [i] [only] want to (stay|keep|get) fit
      forget the race [i] [only] want to (stay|keep|get) fit
    /goal target time {duration}: |
      (<want> (aim|go) for|[<want>] (change|set) <the> (target|goal) [time] to) {duration}
    /goal target time {target}: |
      ([my] new (target|goal) [time] [is]|<want> (aim|go) for) (sub|under) ({duration}|{number})
  buttons:
    "New goal: {race}": /goal {race}
    "Target time: {target}": /goal target time {target}
    "Race day: {day}": /goal date {day}
    Change my goal: /goal
  also: [tune_up]
  examples: |
    i signed up for a marathon in october | i want to run a sub 50 10k | new goal: half in 1:40
    let's train for a 5k instead | entered berlin marathon | i want to break 20 minutes for 5k
    change my target to 1:45 | aiming for sub 4 | switch to a marathon plan | my race moved to 18 april
    the half is now a week later | got a place in london! | id like to do an ultra next year
    forget the race, just want to stay fit | i want to do a 10k instead | set my goal time to 1:50
    goal is a gran fondo in june | thinking about a full marathon | i want to get faster at 10k
    hoping to go under 2 hours | registered for a half on may 9 | the race has been postponed to may
    race date changed to the 25th of april | they moved my half to march 28 | i want to go for 1:38
    i entered a 50k trail race with 2000m of climb | training for my first 100 miler | doing a mountain ultra in june
    can we target sub 2 | my goal is to finish a marathon
    my race is on april 10 | the race is on the 20th of june

no_target:
  needs: time|target|finish|clock|get (a)?round|complete
  unless: [question]
  sentences:
    /goal target time none: |
      (remove|clear|drop|forget|scrap|no) [<the>] (target time|time goal|goal time|time target)
      [i] (dont|do not) care about [a|<the>] time [anymore|any more] [[i] [only] want to finish]
  buttons:
    No target time, just finish: /goal target time none
  examples: |
    i just want to finish | forget the time, i only want to get round | no target time please | not bothered about my time
    take the target off | finishing is enough for me | i'm not chasing a time now | happy just to complete it
    drop the time goal | the clock doesnt matter to me any more | only aim is to cross the finish line
    remove my target | lets not worry about a finish time | getting round is the goal now | time isn't important, just finishing

tune_up:
  not_for: [a_result]
  buttons:
    "A tune-up: {race}": /goal add {race}
  also: [new_goal]
  examples: |
    i have a 10k on march 7 | doing a parkrun on saturday | add a 5k race on 14 feb | racing a 10k next month
    tune-up race in march | there's a local 5k on sunday i want to do | can i fit in a 10k race on the 21st
    club race on feb 6 | got a b race coming up | my friend talked me into a 10k on saturday | add a race
    i'm racing this weekend | thinking of doing parkrun this weekend | i'd like to race a 5k on saturday
    entered a 10k in february as a warm up race | work is doing a charity 5k on the 30th
    can i do a parkrun instead of saturday's run | there's a cross country race on sunday
    put a 10 mile race in for march 14 | i might race a 10k before the half | add parkrun on the 23rd
