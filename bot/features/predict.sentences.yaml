predict:
  sentences:
    /predict: |
      [<show>] ([my] [race] (prediction|predictions|race times)|my vdot)
      (how fast|what time) (can|could|will|would) i (do|get|finish) [in|for] <the> (triathlon|tri|race) [in]
      am i on track for <the> (goal|race|target)
      [do you] (reckon|think) i can (go|run|get) (sub|under) ({duration}|{number})
    /predict {distance}: |
      (how fast|what [time]) (can|could|will|would) i (run|do|race) [for] [a|the] {distance} [in]
      (predict|<whats>) my [predicted] {distance} [time|prediction]
  buttons:
    Race predictions: /predict
  examples: |
    how fast could i run a marathon | what's my predicted half time | can i break 1:45 | race predictions
    is sub 50 realistic | what time will i get | what could i do a 5k in | estimate my 10k
    am i in sub 2 shape | what's my vdot | will i hit my goal time | projected finish time
    what should i aim for in the half | do you think i can go under 20 | vo2max?
    what am i capable of right now | chances of a pb | forecast my race | is my target achievable
    am i on track for my goal | am i on pace for my target time
    if i ran 10k in 45 what would my marathon be | what does a 22 min 5k mean for the half
    will i be able to run 5k by april | will i be ready for a 10k by june | can i get to 5k in time
