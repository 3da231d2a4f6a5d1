records:
  sentences:
    /records: |
      [<show>] [my] (pbs|prs|records|personal (bests|records)|power curve|critical power|best efforts)
      [<show> my|my] (best|peak) [{duration}] power
      <show> my ((fastest|best) {distance} [time]|[{distance}] (pb|pr))
      [<whats>] [the|my] (fastest|quickest|best) {distance} [<i> [ever] (done|run)|ever]
  buttons:
    My records: /records
  examples: |
    what are my pbs | my fastest 5k | personal records | best 10k time | show my prs | what's my quickest mile
    power curve | best 20 min power | have i set any records | what's my half marathon pb | all time bests
    was that my fastest ever | fastest run this year | list my best times | did i get a pr | whats my best km
    what's my pr for the mile | quickest 10k so far | my best half | show personal bests | what's my record
    best ever 5k time

intensity:
  buttons:
    My easy and hard split: /intensity
  examples: |
    am i running easy enough | time in zones | how much of my training is hard | intensity split
    am i doing 80/20 | is my training polarized | too much intensity? | easy vs hard breakdown
    zone distribution last month
