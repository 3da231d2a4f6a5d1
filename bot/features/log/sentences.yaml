log:
  not_for: [no_report]
  unless: [question, intention, supposition, others, many_sessions]
  rules:
    when: "([on] {past_day}|earlier|finally|also|so)"
    moved: "(ran|rode|swam|walked|hiked|cycled|biked|jogged|climbed|bouldered|rowed|skied|lifted)"
    did: "(did|done|finished|completed|managed|(knocked|smashed|banged|bashed) out|smashed|squeezed in|got in|played|log|logged|went [out] [for|on]|[got] back from)"
    some: "(a|an|the|my|some|another|[for] (about|around|roughly|only|over)|for)"
    how: "(easy|hard|steady|long|short|slow|fast|quick|nice|lovely|hilly|little|good|solid|gentle|cheeky|tempo|recovery|morning|evening|lunch)"
    figure: "({distance}|{duration}|{number} (in ({duration}|{number:time})|{pace})|{number}(x| x )[{number:each}[m|k|km|min|s]])"
    lately: "(this (morning|am)|yesterday|last night|earlier|now|[a|{number:back}] (day|days) ago)"
    opening: "[<when>] [<i>|we] [only|finally|also]"
  sentences:
    /log {text}: |
      <opening> <moved> [{past_day:on}] [<some>] [<how>] [<how>] <figure> [{words}]
      <opening> <moved> (with|in|on|at|along|round|around|up|before|after|home) {words} <figure> [{words:more}]
      <opening> <did> [<some>] [<how>] [<how>] (<figure>|{sport}|intervals|brick) [{words}]
      [<how>] ({distance}|{duration}) [<how>] [{sport}] done [{words}]
      [{past_day}s] [<how>] {sport} done <figure> [{words}]
    /log {plain_account}: |
      [{words}] <lately> [{words:more}]
      [{words}] {distance} [{sport}] (today [in] {duration}|[in] {duration} today) [{words:more}]
      today [{sport}] {distance} [in] {duration} [{words}]
      {words} (then|and) {words:more} off the bike
      [{words}] last {weekdays} [{words:more}]
      [run] distance {distance} [moving|elapsed] (time|duration) {words}
  question: Is that a session you have done, and want in your log?
  buttons:
    Log it{session}: "{session}"
    Log a session: /log
  examples: |
    8k in 45 min | run 10k 52:30 | 5 miles 42:10 | easy 6k this morning | 10k done, 55 mins
    45 min easy jog at lunch | 12km long run 1h10 avg hr 148 | got out for 7k before work
    just back from a 14k, 80 minutes | parkrun 24:31 | I ran yesterday but forgot to log it
    can you log a run for me | add a 5k from sunday, 27 min | log my run | treadmill 30 min
    40 min on the bike | gym session 1 hour | yoga 30 mins last night | swim 1500m 35 min
    spin class this evening, 45 minutes | walked the dog for an hour | hour of football with the lads
    climbed all day | 6x800 at the track tonight | tempo 8k @ 4:50
    hill repeats this am, about 50 minutes total | 3 mi jog w the dog | snuck in a quick 4k
    banged out 10 miles | clocked 16k in 1:32 | put in 9 km today, felt strong | rnu 5k 28min
    raced a 10k today 46:12 | new 5k pb 22:40!! | half marathon 1:49:30 this morning
    ended up doing 11k instead of 8 | only managed 3k, 20 min | cut it short at 5k | went for a run
    been for a swim | did some strength work | saturday: 15 km, 1h25 | record a 30 minute walk
    todays run was 7.5k in 41 min | my run took 48 minutes, 8.2km | hiked 3 hours on sunday
    25 km ride to work and back | did a bit of core and stretching, 20 min | ran with the club
    forgot my watch but it was roughly 6k in 35 | crushed a 12k | jogged round the park for half an hour
    20 min weights | ran 8k in 45 min, will rest tomorrow | did 10k last night, 54 min, felt good
    morning run 6.4km 36:05 | 2 miles 24:30 | intervals done, 9k total in 50 min | i did pilates yesterday
    played tennis for 90 mins | ran 5k but forgot to tell you | hit the gym after work
    upper body and core tonight | leg day done, 50 min | 2 hours climbing last night | 30 laps in the pool
    group ride 3h 80km then 20 min run off the bike | club ride 2h15, 62k | brick: 1h ride + 15 min run
    swim 35 min, bike 2h50, run 1h55 | masters 2400m in an hour | turbo 50 min and 10 min off the bike
    peloton 45 | elliptical for 25 | padel for an hour yesterday | did a hiit class | 13.1 miles 1:58
    easy 40 | trail run 14k 600m vert 1h45 | 5k 24:59 woohoo | finished the race in 1:41:07
    ran a bit less than planned, 6k | rowed 5000m | out for 50 mins with a mate
    3 laps of the lake, around 9k | went to crossfit | ran this morning | just ran | 7km @ 5:40
    lunchtime run, 32 minutes | ran ten k in fifty minutes | ran 7.5 in 42 | ran for 40
    played five a side for an hour | ran 30-35 min | did 3 sets of squats
    hey coach, got 10k in this morning before the kids woke up, 56 minutes
    went out at lunch and did about 6km, no idea of the time
    so i ended up running 14k with a friend, roughly 80 mins | quick one today, 4.5km 25:10 | strength 40min
    1h yoga flow | long run: 18km, 1:44:30, avg 5:48 | today 8.1km 44:02 | treadmill 5 miles 47 min 1% incline
    bike ride with the family, about 90 min | swam 40 minutes this morning | can you add yesterday's 7k
    i walked 5k | xc ski 2h | finished a 10 miler | did the parkrun on saturday 25:40 | 20 min jog + strides
    50' easy | squeezed a run in, half an hour
    distance 8.4 km time 46:10 pace 5:30 | 7.1km 39m40s | mon 6k in 33 min, tue 9k in 50 min
    swam 30 min and ran 5k in 28 | boxing day 5k: 24:10 | friday's run never uploaded, 8k 44 min
    5k time trial 23:05 | planned 12 but stopped at 9k, 52 min | an hour on the turbo
    40 minutes of pilates this morning | 11 km / 1:02
    felt good so i did 5k in 40 mins, nearly keeled over haha

done:
  unless: [question]
  sentences:
    done_sport running: |
      [<i>] (did|done|finished|completed) (<the>|todays) run [today] [as (planned|written)]
      [todays] run (done|finished) [today]
    done_sport cycling: |
      [<i>] (did|done|finished|completed) (<the>|todays) ride [today] [as (planned|written)]
      [todays] ride (done|finished) [today]
    done_sport swimming: |
      [<i>] (did|done|finished|completed) (<the>|todays) swim [today] [as (planned|written)]
      [todays] swim (done|finished) [today]
    done_today: |
      [all|im|<session>|todays <session>|thats it] (done|finished|complete|completed) [today|for today]
      [<i>] (did|done|finished|completed) (it|todays [<session>]|<the> <session> [today]) [as (planned|written)]
      mark (it|today|todays <session>|<the> <session>) [as] (done|complete|completed)
  buttons:
    Mark {day_done}'s workout done: done_today {day_done}
  also: [log]
  examples: |
    done and dusted | workout complete | got it done | finished the session | did the workout as planned
    ticked off today | nailed todays workout | smashed it | thats today done | did the intervals | tempo done
    long run in the bag | ✅ | mark it as done | tick off today's run | i did yesterday's run
    did sunday's long run as written | completed the run | just got back, all done | session done, felt good
    run's done | did what you said | i've already run today | done ✅ | followed the plan today | got my run in
    crushed that workout | all reps done | back from my run | did it this morning | easy run completed
    already did it | mark tuesday complete | finished! | just wrapped up the workout | box ticked | hills done
    got the reps in | did the strides | tempo ✔ | finished the hill session | did today's | it's done
    got through it | workout in the books | survived the intervals | did my run | have done the easy one
    sorted, run complete | i did do it | all wrapped up | did the session, legs are done | ✔️
    that's that one done | run ✅ | mission accomplished | completed as prescribed | got it in | tick
    finished tonight's run | just did the workout you gave me | progression run done | done with todays
    did it!! that was tough | i did monday's one by the way | did thursday's one | did it, so proud

correct:
  unless: [question]
  rules:
    oops: "(oops|whoops|sorry|no|actually|correction)"
    it_was: "(i meant|make that|(it|that) (was|took)|it should be|more like|i only (did|managed))"
    amount: "({distance} [[in] {duration}]|{duration} [{distance}])"
  sentences:
    /log edit {just_logged} {text}: |
      (<oops> [<it_was>]|<it_was>) [about] <amount>
      [<oops>] (i meant|make that|(it|that) was) ([on] {past_day}|[a] {sport})
      [<oops>] [avg|average] (hr|heart rate) [was] {number} [bpm]
    /log edit {logged_as_planned} {text}: |
      <amount>
    /log edit {logged_without_distance} {text}: |
      {distance}
  buttons:
    Correct {latest}: log_edit {latest}
    Correct a session: /log
  also: [delete]
  examples: |
    oops that was 9k not 8 | the distance is wrong | i typed the wrong time | fix my last run
    edit yesterday's run | change the time to 47 min | it was actually 52 minutes
    that should be miles not km | correct my last entry | typo, 6k | that run was on monday not today
    wrong day | you logged it wrong | it was a bike ride not a run | update the distance
    my watch got the distance wrong | gps was off, it was really 10k | can i edit a run | add a note to my run
    meant 45 not 54 | the heart rate on that is wrong | sorry i meant 5 miles
    that's not right, it took longer | amend sunday's run to 16k | change my last run to 7km
    i made a mistake in the log | forgot to stop my watch | make that 35 mins | time's wrong

delete:
  unless: [question]
  sentences:
    /log delete {just_logged}: |
      [oops|no] (delete|remove|scrap) (that|it|this) [one|run|ride|entry]
      that was a mistake
    /log delete: |
      (delete|remove) <the> (last|latest) (<session>|entry|activity)
    /log delete {past_day}: |
      (delete|remove) {past_day}s (entry|activity)
  buttons:
    Delete the session of {past_day}: /log delete {past_day}
    Delete {latest}: log_delete {latest}
  examples: |
    delete that run | remove my last activity | get rid of yesterday's entry | i logged it twice
    that's a duplicate | take that out of my log | erase the last one | scrap that entry
    i didn't actually do that run | bin that one | that run wasn't mine | delete sunday's run from the log
    logged by accident | wipe the last session i logged | unlog that | remove the ride from monday
    please delete the 5k | i hit done by mistake | there are two of the same run | didnt mean to log that
    how do i delete a run | drop that from my history | remove the duplicate | del last run
