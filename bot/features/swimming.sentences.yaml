swim_test:
  needs: css|swim|pool|[24]00|100
  unless: [question, supposition, others]
  rules:
    in_the_pool: "[m| m|y| y|yd| yd|yds| yds| metres| meters| yards]"
    swum_long: "[the|my] 400<in_the_pool> [in|was|took|at] {duration}"
    swum_short: "[the|my] 200<in_the_pool> [in|was|took|at] {duration:short}"
    test_name: "([css|swim] test|css)"
    test_lead: "[[<i>] (did|swam|finished) [the|my|a]] [my] [<test_name> [result|results|times|done] [today|this morning] [was|were|is]]"
  sentences:
    /profile css {text}: |
      <test_lead> (<swum_long> [and|then|and then] <swum_short>|<swum_short> [and|then] <swum_long>) [today|this morning|tonight]
      <test_lead> <test_name> [result|times] {duration} [and] {duration:short}
      <test_lead> {duration} for [the] 400<in_the_pool> [and] {duration:short} for [the] 200<in_the_pool>
      [set|update] [my] [new] (css|critical swim speed) [is|is now|to] {duration}[/100| /100| per 100]<in_the_pool> [now]
  buttons:
    Set my swim pace (CSS): /profile css
  examples: |
    400 in 6:40, 200 in 3:00 | my css is 1:55 | did the swim test this morning | css test results
    swam the 400 and the 200 for time | update my critical swim speed | new css 1:48 | set my swim pace
    here are my swim test times | my swim paces are wrong | css came out at 2:05 per 100
    400m was 7:10 and the 200 was 3:25 | change my css | my threshold pace in the pool is 1:50
    i retested my css | the swim targets are too fast | 7:02 and 3:20 on the css test | critical swim speed 1:42
    pool test done, 6:55 and 3:15 | i hold about 2:00 per 100 in the pool | how do i enter my css
    where do i put my swim test result | my 400 time was 8:00 and 200 was 3:45 | swim threshold is 1:38/100yd
    got faster in the pool, update my css | i want to set my swim zones | css 2:10 | redo my swim paces
    timed 400 and 200 free today | my swim speed has changed

pool:
  needs: pool|swim|yard|lido|course|scy
  unless: [question, supposition, negation]
  rules:
    pool_size: "(20|25|33|50)<in_the_pool>"
  sentences:
    /profile pool {pool_size}: |
      [my|the|our] pool [length] is [now] {pool_size} [long] [now]
      i [now] (swim|train) in a {pool_size} pool [now]
    /profile pool yards: |
      (my pool is|i swim) in yards
    /profile swim days {weekdays}: |
      i can only (swim|get to the pool) [on] {weekdays}
      my (swim|pool) days are {weekdays}
  buttons:
    Set my pool's length: /profile pool
    Set my swim days: /profile swim days
  examples: |
    my pool is 25 yards | i swim in a 50m pool | the pool is 20 metres | change my pool length
    swim sets in yards please | our pool is short course yards | i moved to an olympic pool | it's a 33m pool
    give me swims in metres | my gym pool is only 18m | pool length 25 | i can only swim tuesday and friday
    the pool is closed on sundays | my swim days are mon and thu | lane swimming is only on wednesdays
    i get to the pool twice a week | change my swim days | we've gone long course for the summer
    yards not metres for swimming | the lido is 50 metres | wrong pool size | set the pool to 25m
    i only have pool access at weekends | my new pool is longer | scy pool here | swims on tue and sat only
    can't get to the pool on mondays | my pool is in yards | update pool length | the hotel pool is 15m long
