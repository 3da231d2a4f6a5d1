# Signs of what a whole clause of an answer is about.
rules:
  month: >-
    (january|february|march|april|may|june|july|august|september|october|november|december
    |jan|feb|mar|apr|jun|jul|aug|sep|sept|oct|nov|dec)
phrases:
  aim:
    - (goal|goals)
    - (training for|train for|signed up for|entered|targeting|working towards|coming up)
    - (aim|aiming) (is|for|to|at)
    - (want|wants|wanting|hope|hoping|id like|would like) to
    - (wanna|im doing|i am doing)
  already_run: [(ran|did|done|was|went|finished|last|ago|recent|recently|best|pb|pr)]
  race: [marathon, "{distance} race", <start> half <end>]
  distance: ["{distance}"]
  day: [<month>, "in {number} (weeks|months)", ago, "on {day}"]
  time: ["{duration}"]
  to_beat: ["(sub|under|break|breaking)[( |-)]({duration}|{number})"]
  weekdays: ["{weekdays}"]
  days_off:
    - "(cant|cannot|no|not|never|rest) [{words:what} ]{weekdays}"
    - "{weekdays} [(is|are)] (off|out)"
  doing: [(i|im), <start> (a|an), (runner|cyclist|triathlete|climber)]
  asking: [(can|could|should|shall|do|will) i]
  formerly: [(used to|at my peak|back in|years ago)]
