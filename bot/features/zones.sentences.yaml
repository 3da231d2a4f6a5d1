zones:
  unless: [a_sum]
  sentences:
    /zones: |
      [<show>] [my] [hr|heart rate|power|pace|training|swim] (zones|paces)
      [<show>] [my] (<kind> [run]|training|marathon) pace
      <show> my (ftp|css|swim pace|lthr|w/kg|watts per kg|zone {number}|(max|maximum|threshold|resting) (hr|heart rate))
      what pace (should|for|do|is) {words}
      how (fast|slow) should [my|an|the] <kind> (runs|run|pace) be
      how (fast|slow) should i (run|do|go on) [my|an] (<kind> runs|easy|easy days)
      (where does|<whats>) [my] (zone |z){number} [end|start|begin|range]
      (what|which) (hr|heart rate) (should|for|do) {words}
      is [a] [hr|heart rate] [of] {number}[bpm| bpm] (too (high|low)|ok|okay|alright|normal) (for|on) [a|an|my] <kind> [run|runs|ride|rides|pace]
  buttons:
    My paces and zones: /zones
  examples: |
    what's my easy pace | what are my zones | how fast should easy runs be | heart rate zones please
    what's zone 2 for me | what pace for tempo | threshold pace? | how slow is slow
    what hr should i stay under | my training paces | what's my ftp | how fast should i run intervals
    what speed for long runs | target heart rate for easy days | power zones | z2 range
    what's my max heart rate | pace chart | is 6:00/km too fast for easy | what should my recovery pace be
    remind me of my paces | is 160 too high for easy running | my hr is 150 on easy runs, is that ok
    is my heart rate too high on long runs | what bpm counts as easy | is 145 bpm still zone 2
