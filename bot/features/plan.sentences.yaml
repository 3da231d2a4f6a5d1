plan:
  sentences:
    /plan: |
      [<show>] [<the>] [whole|full|entire] [training] (plan|programme|program)
      [<show>] [<the>] [whole|full] plan (overview|outline)
      when (does|do|is) (<the>|i) (taper|peak [week]|next recovery week) [start|begin]
      (which|what) week is the (biggest|hardest|longest|peak) [one]
      (what phase am i in|how many weeks are left [in the plan])
      how (long|many weeks) (till|until|to) <the> taper
  buttons:
    Whole plan: /plan
  examples: |
    show me the whole plan | my training plan | what does the plan look like | when does the taper start
    plan overview | how many weeks are left in the plan | what phase am i in
    what's the longest run in the plan | see the full schedule | when is peak week | big picture please
    what's the plan until the race | when's my next recovery week | all the weeks
    how does the mileage build up | what week of the plan is this | outline of my programme
    what's the plan for february | when do i taper | show the training block | how long is the plan
    what's the biggest week | full plan pls

next_workout:
  sentences:
    /today {named_day}: |
      <show> (the|my) [next] <named>
      (whens|when (is|are)|(which|what) day (is|are)|how (long|far|fast|hard) (is|are)) [[<the>] next] <named>
      how many <named> [(am i doing|do i (have|do)|are there)]
      (why|what pace (for|is|are)) <named> [so early|this early|already|now]
      why (am i doing|do i (have|do)) <named>
      how (longs|fars) <named>
      how (fast|quick|slow|long|far) should <named> be
    next_workout {sport}: |
      (whens|when is|<whats>) <the> next {sport}
    next_workout: |
      [whens|when is|<whats>] [<the>] next <session>
      when do i <train> (next|again)
  buttons:
    Show {named_day}: /today {named_day}
    My next workout: next_workout
  examples: |
    when is my next run | when's the long run | next workout? | when do i run again | what's my next session
    what's up next | when are the next intervals | how long is the long run | which day is the tempo
    next hard session | when's my next ride | how far is my next long run | what day is my long run this week
    when am i running next | what comes after today | when's my next speed workout | next run?
    when is the next quality day | when do i do hills again | what's the next long run distance
    when's the next easy day | next session please | how long is this week's long run
    how many reps in the hill session | why am i doing intervals | what are the hills for
    how long are the hill reps | what's the tempo session this week | why is there a fartlek
    what does the interval session look like | how steep should the hills be

new_plan:
  sentences:
    /plan new: |
      ([<want>] (make|build|create) [me]|i (want|need)|give me) a new plan
  buttons:
    Make a new plan: /plan new
  examples: |
    i want a new plan | rebuild my plan | regenerate the schedule | start the plan over | make me a plan
    redo my training plan | can you recalculate the plan | fresh plan please | this plan doesn't fit anymore
    replan from today | restart my programme | can i get a different plan | build me a new schedule
    start again with a new plan | update my plan | i need the plan redone
