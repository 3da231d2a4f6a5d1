race:
  rules:
    my_race: "(race|event|marathon|half [marathon]|5k|10k|sportive|[gran] fondo|tune up)"
    on_race_day: "((on|for) race day|(in|for|at|on|during) <the> [next] <my_race>)"
  sentences:
    /race: |
      [<show>] [<the>|a] (race|pacing|race day|race pacing) (plan|strategy) [<on_race_day>]
      [<show>] [<the>] race pace
      (what|which) (pace|power|watts|speed) (should|do|can) i (race [at]|go out at|start <the> race at)
      (what|which) (pace|power|watts|speed) (should|do|can) i (run|ride|hold|aim for|target|start at|go out at) [at] (on|for) race day
      (what|which) (pace|power|watts|speed) (should|do|can) i (run|ride|hold|aim for|target) [at] [in|for] <the> (race|event) [at]
      how (should|do) i (pace|run|ride|race) <the> (race|event|sportive|[gran] fondo)
      how long will <the> (race|event|sportive|[gran] fondo) take [me]
      [<show>] <the> plan for (race day|<the> (race|event))
      what pace for (race day|<the> (race|event))
    /race {distance}: |
      what pace for <the> {distance} [race]
      how (should|do) i (pace|race) [a|<the>] {distance} [race]
      (what|which) pace (should|do) i (run|race|aim for|hold|target) [at] [in|for] (a|<the>) {distance} [race] [at]
      [<show>] [a|<the>] (race|pacing) (plan|strategy) for [a|<the>] {distance} [race]
    /race ride {distance}: |
      how long (will|would|does|should) (it take [me] to (ride|cycle|bike) {distance}|[a] {distance} [bike] ride take [me])
      how (fast|quick|quickly) (can|could) i (ride|cycle) {distance}
    /race {duration}: |
      ([<show>] [<the>]|what) (splits|pace|pacing) for [a] [sub] {duration} [finish]
    /race splits: |
      [<show>] [<the>] (race|target) splits
      [<show>] [a|<the>] (pace|pacing) (band|chart)
      what should my race splits be
  buttons:
    Race plan: /race
  examples: |
    what pace should i race at | how should i pace the marathon | race plan | pacing strategy for the big day
    what pace can i hold on race day | how fast should i go out | what should my splits be on race day
    should i go for a negative split in the race | how do i pace the hills on the course | give me a pace band
    what watts should i hold in the fondo | how long will the sportive take me | how hard should i ride the climbs
    whats the game plan for the half | how fast do i start the 10k | what pace for the first few km of the race
    which pace group should i join | should i follow the 1:45 pacer | race tactics | target splits for my race
    how do i run the race | can i send you the course | i have the gpx of the route | its a hilly course what pace
    put my race pace on my watch | how should i approach race day | what time should i be at halfway
    tips for race day | what splits do i need for sub 4 | how quick can i ride 100 miles
    wat pace shud i run the marathon | how long would a century take me | pacing advice for my event

fuel:
  rules:
    how_much_fuel: "(how many (gels|carbs) [(do|should|will) i (need|take|carry|bring|have)]|do i need [any] (gels|a gel)|when (do|should) i take [my] gels|(what|how much) (should|do) i (eat|drink|eat and drink)|how (should|do) i fuel)"
  sentences:
    /fuel {goal_day}: |
      <how_much_fuel> ((on|for) race (day|morning)|(in|for|during|before|[on] the (night|day|morning) (before|of)) <the> (race|event))
    /fuel: |
      how many gels [(do|should|will) i (need|take|carry|bring|have)]
      (do i need [any] gels|when (do|should) i take [my] gels|how (should|do) i (fuel|carb load))
      <how_much_fuel> ((on|for) race day|(in|for|during|before) <the> (race|event)|(in|for|on|during) [a|<the>] long (runs|rides|run|ride))
      [<show>] [<the>] [race] (fuel|fuelling|fueling|nutrition|hydration) [plan|strategy]
      ((should i|do i need to) carb load|carb loading)
      what (should|do) i eat the (night|day|morning) (before|of) [<the> <my_race>]
    /fuel {distance}: |
      <how_much_fuel> (for|in|during|before) [a|<the>] {distance} [race]
    /fuel {duration}: |
      <how_much_fuel> (for|in|on|during) [a|an] {duration} [long] [run|ride|race]
    /fuel {day}: |
      <how_much_fuel> (for|on|during) {day}[s <workout>]
      (how many gels [(do|should) i (need|take)]|do i need (gels|a gel)) {day}
  buttons:
    Fuelling: /fuel
  examples: |
    how many gels | do i need gels | how many carbs do i need | when should i take my first gel | gels?
    what should i eat during the marathon | how much water should i drink | what do i eat the night before the race
    race morning breakfast | should i carb load | how much pasta do i need | fueling strategy | nutrition for the long run
    what should i drink on the bike | how many bottles for 4 hours | do i need to eat on a 90 min run
    i keep bonking on long rides | how do i avoid hitting the wall | carbs per hour? | sports drink or water
    what to eat on a long ride | how often should i take a gel | should i bring food on sunday | hydration plan
    how much should i drink in the half | what snacks should i carry | when do i start carbo loading
    can i use sweets instead of gels | how much fuel for the fondo | do i need electrolytes

debrief:
  sentences:
    /debrief: |
      how (did|was) <the> [last] <my_race> [go]
      how did i (do|get on) (in|at) <the> [last] <my_race>
      (debrief|review|analyse|analyze) <the> [last] <my_race>
      ([race] debrief|race (review|result|report))
      did i (hit|beat|make|get) my (goal|target) [time]
  buttons:
    How my race went: /debrief
  examples: |
    how did my race go | how was my marathon | debrief | race review please | did i hit my goal time
    what did you think of my race | analyse my half from sunday | how did i do in the 10k | was that a good result
    what went wrong in the marathon | why did i blow up in the race | did i pace the race well | race recap
    how did the race compare with the prediction | how far off my target was i | what was my race time
    post race analysis | what can i learn from that race | did i go out too fast on race day | thoughts on my race
    was my result any good | how did i get on at the sportive | break down my marathon | race post mortem
    did i beat my target | how much did i miss my goal by | go over my race with me | feedback on the race
    did the race change my paces | how was my pacing in the half
