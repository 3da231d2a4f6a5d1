pace_sum:
  needs: pace|fast|quick|how long|what.*(time|\d:)|speed|per (km|mile)|split
  rules:
    what_pace: "(what|which|<whats> the) (pace|speed|splits) [is|was|for|of|is that for|(do|would) i need (for|to (run|do|break))|to (run|do)|gets me]"
  sentences:
    pace_for {distance} in {duration}: |
      <what_pace> [a|the] {distance} in [under] {duration}
      <what_pace> [a] [sub] {duration} [(in|for) (a|the)|for] {distance}
      [a] {distance} in {duration} is what pace
      [<show>] [<the>] (splits|pace) for [a] [sub] {duration} {distance}
    pace_for {distance} in {number}: |
      <what_pace> [a|the] {distance} in [under] {number}
      <what_pace> [a] sub {number} [(in|for) (a|the)|for] {distance}
    time_for {distance} at {pace}: |
      (how long (is|for|does|will|would)|what time (is|for)|<whats>) [a|the] {distance} [take [me]] [at] {pace} [take [me]]
      (<whats>|what time is|how long is) {pace} (for|over) [a|the] {distance}
  buttons:
    "Work out {distance} {pace}": time_for {distance} at {pace}
    "The pace of {distance} in {target}": pace_for {distance} in {target}
  examples: |
    what pace is 5k in 24 minutes | what pace do i need for a 1:50 half | pace for a sub 4 marathon
    how fast is 10k in 50 min | 8k in 44 min is what pace | what's 21k in 2 hours per km | how long is 10k at 5:30 pace
    what time is a half at 5:00/km | what splits for a 22 minute 5k | how quick per km for sub 50 10k
    work out the pace for 12 km in 65 min | what does 6:00/km give me for a marathon | min per km for 5k in 25
    how long would 15k take at 5:45/km | what speed is 40 km in 90 minutes | convert 10 miles in 80 min to pace
    if i hold 4:50/km what's my 10k time | what pace gets me under 20 for 5k | required pace for 3:30 marathon
