totals:
  rules:
    how_much: "how (far|much|long|often|many (km|kms|k|kilometres|kilometers|miles|hours|times|runs|rides|sessions))"
    period: "((this|last) (week|month|year)|[in|over] the (last|past) [{number}] (days|week|weeks|month|months)|(in|since|for) ({number}|january|february|march|april|may|june|july|august|september|october|november|december))"
  sentences:
    look_up newest {past_day}: |
      what did i (do|run) [on] {past_day}
    look_up newest {sport} {period}: |
      <how_much> (did|have) i {sport} [so far] [<period>|yesterday] [so far]
    look_up newest {period}: |
      (<how_much>|what) (did|have) i (do|done|train|trained) [so far] <period> [so far]
      [how many|<show> my|my] (km|miles|hours|mileage) <period>
      (total|how many|<show> my total) (km|kms|miles|hours|distance|mileage|sessions|workouts) [so far] <period> [so far]
    look_up newest run {period}: |
      how many runs [have i done|did i do] [so far] <period> [so far]
    look_up newest: |
      (list|<show>) my (recent|latest|last few) (runs|rides|sessions|activities|workouts)
  buttons:
    My totals {period}: look_up newest {period}
  also: [week]
  examples: |
    how many km this week | how far have i run this month | total mileage | what's my weekly mileage
    km so far this year | how many runs did i do in december | how much did i run last week
    list my recent runs | show my log | training history | how many hours have i trained
    what did i do on monday | distance total for january | how many times did i run last month
    what have i logged | my activities | add up my miles | monthly total? | how much have i done so far
    what runs have i done

longest:
  sentences:
    look_up longest {sport} {period}: |
      [<show>] [my] longest {sport} [ever|so far|<period>]
      <whats> the (furthest|farthest|longest) <i> [ever] {sport}
  buttons:
    My longest sessions: look_up longest {period}
  examples: |
    what's my longest run | furthest i've ever run | longest ride this year | biggest run so far
    what's the farthest i have gone | longest run last month | my longest session
    what is the most i've run in one go | how long was my longest run | what's my max distance
    farthest run to date | my longest ever
