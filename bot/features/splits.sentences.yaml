splits:
  needs: splits?\b|lap|km|mile|half|cadence|drift|pac|100s|fade
  rules:
    splits: "[<the>] [km|mile|kilometre|kilometer] (splits|laps|lap times|split times)"
  sentences:
    /splits: |
      [<show>|what were|how were] <splits> [(for|of|from|on) (that|<the> [last] <session>)]
      did i (negative|positive) split [that|it]
      what was my (cadence|[heart rate|hr|cardiac] drift|decoupling)
    /splits {past_day}: |
      [<show>|what were|how were] <splits> [for|of|from|on] {past_day}[s <workout>]
      [<show>|what were|how were] {past_day}s (splits|laps)
  buttons:
    Splits of {past_day}: /splits {past_day}
    Splits of my last session: /splits
  examples: |
    splits? | show my splits | km by km | mile splits from sunday | lap times please | pace for each km
    did i fade in the second half | was it a negative split | what was my fastest km | how even was my pacing
    what were my laps | did my heart rate drift | what was my cadence | pace per mile on that run
    first half vs second half | splits for yesterday's ride | time for each lap | my 100s in the pool
