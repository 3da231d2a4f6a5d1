compare:
  rules:
    stretch: "((this|last) (week|month|year)|january|february|march|april|may|june|july|august|september|october|november|december)"
  sentences:
    /compare: |
      (how does this week compare|compare this week|this week) (with|to|against|vs|versus) last [week]
    /compare {period}: |
      (compare|how (did|does)) <period> [compare] (with|to|and|against|vs) the (one|week|month|year) before [that|it]
    /compare {words} vs {other}: |
      compare {words} (to|with|and|vs|against) {words:other}
    /compare {stretch} vs {other}: |
      (was|is|did i (do|run|ride)) [more|less] [in] {stretch} [more|less|bigger|smaller|better] than [in] {stretch:other}
      {stretch} (vs|versus|against) {stretch:other}
      how (did|does) {stretch} compare (to|with) {stretch:other}
  buttons:
    Compare with last week: /compare
  examples: |
    compare this week to last | this month vs last month | am i running more than last month
    how does that compare | more or less than last week? | january against december
    difference from last year | did i do more this week than last | compare my last two weeks
    how does this month stack up against last | was december bigger than november | this year vs last year
    week on week

trends:
  sentences:
    /trends: |
      am i (getting [any] (faster|stronger|better)|improving) [at all]
      [<show>] [my] (trend|trends)
  buttons:
    My trends: /trends
  also: [status]
  examples: |
    am i getting faster | have i improved | show my trends | is my pace improving
    progress over the last months | any improvement | is my heart rate coming down | graph of my mileage
    how has my running changed | i feel like i'm getting slower | have i plateaued
    am i quicker than i was in october | have i got fitter since summer | how far have i come
    is my easy pace getting better
