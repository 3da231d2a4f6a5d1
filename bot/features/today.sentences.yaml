day:
  rules:
    planned: "(plan|<workout>|schedule)"
  sentences:
    /today: |
      <show> [<the>] (<session>|next|on)
      what (should|do|shall) i (do|run|ride) [now]
      (what now|now what|what next)
      how (fast|slow|hard|far|long) (should|do) i (go|run|ride)
      (should|can) i still <train>
      why [a|this|todays] (<session>|rest [day]) [today]
      is (it|this) (a|an) (rest|easy|hard|run) day
    /today {day}: |
      [<show>] {day}[s [<planned>]]
      <show> (on|up|planned|scheduled|[on] <the> <planned>) <on> {day}
      [<the>] (plan|workout|schedule) <on> {day}
      what (am i (doing|running|riding)|(should|do|shall) i (do|run|ride|have)|have i got|about) [on] {day}
      (do i (have to <train>|have [a] <session>|have anything|<train>)|am i (running|riding|training)|anything [planned]) <on> {day}
      (is {day} (a|an) (rest|easy|hard|run) day|should i (rest|<train>) [on] {day})
      how (long|far|fast) (is (<the> <workout> [on] {day}|{day}[s <workout>])|(should|do) i (go|run|ride) [on] {day})
      remind me what (im|i am) (doing|running) [on] {day}
      how many (km|miles|reps|minutes) [(am i doing|do i have)] [on] {day}
      is it (a|an) (rest|easy|hard|run) day {day}
      (whatve i got|is there [a|any] (<session>|anything)) <on> {day}
      <whats> the (point|purpose) of {day}[s <workout>]
  buttons:
    Show {day}: /today {day}
    Show {named_day}: /today {named_day}
    Show today: /today
  examples: |
    what's on today | what am i doing tomorrow | whats the workout | do i run today | what have you got for me
    today's session? | is tomorrow a rest day | how far am i running on sunday | what's thursday look like
    anything on tonight | plan for sat? | remind me what today is | how long is tomorrow's run
    what pace for today's run | am i meant to run today | hit me | what do i need to do today
    is there a run on friday | whats on the menu | give me my workout | what's the damage tomorrow
    how many reps tonight | should i run today | why is today a rest day | details for thursday's intervals
    wat 2 do today | what's in store for tomorrow | explain today's workout | do i have a session wednesday
    what's the warm up | rest day today? | what kind of run is saturday | how many km today
    is it intervals tomorrow | ready to run, what is it | what are we doing today | how long's tomorrow's run
    what's sunday's distance | what time should i run for today | what am i down for on thursday
    whats tonights | is thursday easy or hard | am i resting tomorrow | how many hills tonight
    what's the plan | whats the plan stan | wut do i do 2day | what's planned for saturday | any running today
    talk me through tonight's session | how long are the recoveries | what do i have on wed | tomorrow??
    is today a run day | what pace are the reps today | is saturday's run long | can i see thursday
    morning! what have i got today | thanks, and what's tomorrow | ok so what's the run tonight
    hey can you remind me what thursday's session is | what r we doing | whats 2moro
    do i need to run tonight | what's todays distance | do i have a run scheduled today
    what's saturday's run | am i off tomorrow | what's the workout for this evening | how hard is today
    how long will today's run take
