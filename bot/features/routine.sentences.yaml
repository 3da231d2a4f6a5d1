volume:
  needs: week|wk|mpw|mileage|volume|peak|build|big|time for|hours of
  unless: [supposition]
  rules:
    a_week: "((a|per|each|every) week|weekly)"
    my_volume: "[my|the] [weekly] (volume|mileage)"
    wish: "(<may>|i can)"
  sentences:
    /volume {distance}: |
      <wish> (run|do|be running|(get|build|go|work) [up|down] to|peak at|(drop|cut [back|down]) to) [about|around] {distance} <a_week>
      [<may>] (set|raise|increase|lower|reduce|cut|drop|change|take|bump|cap|up) <my_volume> [up|down] (to|at) {distance} [<a_week>]
      ((build|get me|take me|go) [up] to|peak at|give me|make it|cap it at|no more than) {distance} <a_week>
    /volume {duration}: |
      <may> (train|do|(get|build|go) [up|down] to|(drop|cut [back|down]) to) [about|around] {duration} <a_week> [now]
      [<may>] (set|raise|increase|lower|reduce|cut|drop|change|take|bump|cap|up) <my_volume> [up|down] (to|at) {duration} [<a_week>]
      ((build|get me|take me|go) [up] to|give me|make it) {duration} <a_week>
    /volume {duration} running: |
      <wish> run [about|around] {duration} <a_week> [now]
    /volume {duration} riding: |
      <wish> (ride|cycle) [about|around] {duration} <a_week> [now]
    /volume: |
      [<show>|change] <my_volume>
  buttons:
    Build to {distance} a week: /volume {distance}
    Train {duration} a week: /volume {duration}
    Change my volume: /volume
  examples: |
    i want to run 60k a week | can we get to 40 miles per week | set my mileage to 50 | 8 hours a week from now on
    i'd like to be doing 70 km weeks | bump me up to 35 mpw | cap my weeks at 45k | build my riding to 10 hours
    build me up to 100k | my target is 50 miles a week | weekly volume 55k please | can i peak at 80km
    get me up to 9 hour weeks | take it down to 30k a week | what's my peak week | how big does the plan get
    aim for 25 miles weekly | i'd like 12h weeks on the bike | 65k per week would be good | no more than 5 hours weekly
    change my weekly mileage | get me to 50k weeks | i want 6 hours of running | make my weeks 40k
    can the peak be 90k | limit me to 20 miles a week | i'm ready for 75k a week | weekly hours to 7
    up the weekly distance to 48 | let's do 30 mile weeks
    is 30k a week enough for a marathon | how many km a week do i need

more_volume:
  unless: [question]
  rules:
    the_plan: "([<the>] (plan|programme|program|training)|everything|it all)"
    a_bit: "[a bit|a little|way|far|much|really]"
  sentences:
    /volume more: |
      [i think] <the_plan> (is|feels|seems) <a_bit> too (easy|light)
      [this is|its] <a_bit> too easy
      <may> <train> <a_bit> more
      (give me|i want|i need|i could (do with|handle)) <a_bit> more (volume|mileage|miles|km|training|running|riding)
      [<may>] (increase|raise|up) <my_volume>
      [<may>] make <the> [whole] plan <a_bit> harder
  buttons:
    More every week: /volume more
    Make a workout harder: /harder
    Faster targets: /paces faster
  examples: |
    this plan is too easy | i want to run more | give me more mileage | push me more | i'm not being challenged
    i could handle more | increase my volume | ramp it up | the weeks feel light | not enough running in this
    i barely break a sweat on this plan | is this all? i normally do way more | can we step it up | more miles pls
    the plan feels too gentle | i want a more ambitious plan | way under what i can do | need more training
    i'm bored, it's all so short | i want to ride more | can we add more volume | feels like i'm undertraining
    this programme is a doddle | give me bigger weeks | too conservative for me | i'm ready for more
    the runs are all too short | could the plan be tougher | crank it up a bit | i'm never tired, want more

less_volume:
  unless: [question]
  sentences:
    /volume less: |
      [i think] <the_plan> (is|feels|seems) <a_bit> too (hard|much|heavy)
      too hard
      <may> <train> <a_bit> less
      too much (volume|mileage|training|running|riding)
      [<may>] (reduce|lower|cut|decrease) <my_volume>
      [<may>] make <the> [whole] plan <a_bit> easier
  buttons:
    Less every week: /volume less
    Repeat this week: /repeat
  also: [easier]
  examples: |
    the plan is too hard | this is too much for me | i can't keep up with the plan | too much mileage
    i want to run less | training is overwhelming | reduce my weekly volume | the weeks are too heavy
    cut back the plan | i'm struggling with this programme | can we slow the build down | too many hard sessions
    make the whole plan easier | this is getting too intense | i can't handle four runs like this
    the long runs are too long | i'm finding the plan really tough | everything feels too hard lately
    can we lower the mileage | fewer miles please | it's ramping up too quickly | i'm drowning in training
    dial the whole thing back | less riding from now on | the volume is killing me | too ambitious for me
    can we do smaller weeks | i bit off more than i can chew | tone the programme down | too many km

long_day:
  needs: days\b|every|always|from now|perman|future|weekly|prefer|rather|long (run |ride )?day|(runs|rides|ones)\b|going forward|for good|usually|work
  unless: [supposition, negation]
  rules:
    put_my: "([<may>] [always] (do|put|have|keep|make)|i [always|usually] do|i (want|prefer|like)|id (like|prefer))"
    for_good: "(from now on|every week|going forward|permanently|for good)"
    each: "(mondays|tuesdays|wednesdays|thursdays|fridays|saturdays|sundays)"
  sentences:
    /profile long run day {weekdays}: |
      [<for_good>] [<put_my>|[<may>] (move|switch|change)] [all] [my|the] long runs [to be|should be|are] [on|to] {weekdays} [<for_good>|instead]
      [<put_my>|[<may>] (move|switch|change)] [my|the] long run [to be|should be] [on|to] {weekdays} <for_good>
      [[<may>] (make|set|change|move|switch)] [my|the] long run day [is|to|should be] {weekdays}
      [make] {weekdays} [is] my long run day
      [always] [<put_my>] [my|the] long run [is] every {weekdays}
      (always (put|do)|i (always|usually) do) [my|the] long run on {weekdays}
    /profile long run day {text}: |
      [<put_my>] [my|the] long run [is] on <each>
    /profile long ride day {weekdays}: |
      [<put_my>|[<may>] (move|switch|change)] [all] [my|the] long rides [to be|should be|are] [on|to] {weekdays} [<for_good>|instead]
      [<put_my>|[<may>] (move|switch|change)] [my|the] long ride [to be|should be] [on|to] {weekdays} <for_good>
      [[<may>] (make|set|change|move|switch)] [my|the] long ride day [is|to|should be] {weekdays}
      [make] {weekdays} [is] my long ride day
      [always] [<put_my>] [my|the] long ride [is] every {weekdays}
      (always (put|do)|i (always|usually) do) [my|the] long ride on {weekdays}
    /profile long ride day {text}: |
      [<put_my>] [my|the] long ride [is] on <each>
  buttons:
    "{long_session}, every week": "{long_session}"
    Change my training days: profile_part limits
  examples: |
    long runs on saturdays from now on | always put the long run on sunday | i prefer my long run on fridays
    change my long run day | saturday is better for my long ones every week | long rides on sundays please
    can all the long runs be on saturday | sundays never work for the long run | my long day should be wednesday
    i do my long ride on saturdays | switch long runs to monday permanently | set the long day to friday
    i work sundays so the long one needs to be saturday | make saturday my long day | big ride every sunday
    move every long run to saturday | which day is my long run on, i want to change it | lsd on saturdays
    i'd rather go long on saturdays | keep sundays free, go long saturday | weekly long run should be thursday
    long run day sat | can we always go long on friday | i like doing long rides midweek | sat for long runs
    put long runs at the start of the weekend | my long ride day is wrong | future long runs on sunday

rides_a_week:
  needs: rid|bike|cycl
  unless: [supposition]
  sentences:
    /profile rides {number}: |
      (<may>|i can) (ride|cycle) {number} (times|days) <a_week>
      [<may> (do|have)|give me|i want|make it] {number} rides <a_week>
    /profile rides {number}-{most}: |
      (<may>|i can) (ride|cycle) {number}(-| - | to | or ){number:most} (times|days) <a_week>
      [<may> (do|have)|give me|i want|make it] {number}(-| - | to | or ){number:most} rides <a_week>
  buttons:
    "{number} rides a week": /profile rides {number}
    Change my rides a week: /profile rides
  examples: |
    i want to ride 5 times a week | four rides a week | can i ride 3 days a week | only 2 rides per week please
    4-5 rides weekly | add another ride each week | fewer rides a week | i can get on the bike six days
    three bike sessions a week is my max | more ride days please | drop to 3 rides | i cycle 4x a week
    change how many rides i do | at least 4 rides a week | no more than three rides | ride every day
    can we do 5 rides instead of 4 | too many rides each week | i only have 3 days for the bike | 6 rides a week
    i'd like a fifth ride | two rides is all i can fit | how about 4 bike days | cut one ride a week

regular:
  unless: [supposition, question]
  rules:
    club: "([running|run|cycling|athletics|track] club [run|ride|track|night|session|intervals|training|tempo|hills]|track [night|session]|parkrun|park run|(group|social|shop|cafe|team) (run|ride)|chaingang|chain gang|zwift race)"
    details: "[morning|mornings|evening|evenings|night|nights] [[at] {clock}] [[for|its|it is] [about|around] ({duration}|{distance})] [[and] [its] [pretty|quite] (hard|easy)]"
    i_do: "[<may> (add|do|include|keep)|add|include|(i|we) [usually|always] (do|have|run|ride|go to|lead)|<i> (got|joined)|<im> doing|theres]"
  sentences:
    /profile regular {text}: |
      <i_do> [a|the|my|our] [hard|easy] [{duration}] <club> [is] (every|each) {weekdays} <details>
      <i_do> [a|the|my|our] [hard|easy] [{duration}] <club> [is] [on] <each> <details>
      (every {weekdays}|[on] <each>) [morning|evening|night] [is] <i_do> [a|the|my|our] [hard|easy] [{duration}] <club> <details>
      i (run|ride|train) with [a|the|my] (club|group) (every {weekdays}|on <each>) <details>
      <i_do> parkrun (every week|weekly)
      ([<may>] (remove|drop|stop)|<i> (stopped|quit|left) [going to|doing]|no more) [the|my] <club>
      [the|my|our] <club> (has moved|moved|moves|is moving|is now) [to|on] {weekdays}
    /skip {regular_day}: |
      [<want>] (skip|miss) [the|my] <club> [this week|tonight|today]
      [<im>] (not (going to|doing)|skipping) [the|my] <club> (this week|tonight|today)
      no <club> (this week|tonight|today)
    /profile regulars: |
      [<show>|list] [my] (regulars|regular sessions|club sessions)
  buttons:
    "Every week: {regular_session}": /profile regular {regular_session}
    My regular sessions: /profile regulars
  examples: |
    club track every tuesday | i do parkrun on saturdays | we have a group ride each sunday, about 3 hours
    i've joined a running club that meets wednesdays | can you work my club night in | tuesday nights are track with my club
    add parkrun to my plan | chaingang thursday evenings | i always ride with friends on saturday morning
    my club does intervals on thursdays | i lead a social run on mondays | keep my weekly club run | zwift race on tuesdays
    i'm a parkrun regular | plan around my saturday group ride | i've left the club | no more parkrun | club moved to thursday
    running group tues and thurs 6:30pm | weekly hill session with the harriers | cafe ride every sunday 4h
    can parkrun count as my hard session | i go to run club once a week | take the group ride out of my plan
    what regular sessions do i have | our club ride is 80k on sundays | i train with a team on wednesdays
    i never miss parkrun | club night is an hour, pretty hard | there's a shop ride on saturdays i'd like to do

prescribe:
  not_for: [a_distance]
  needs: (distance|km|miles|far|time|minutes|durations)
  unless: [question]
  rules:
    i_like: "(i (prefer|want|like)|id (prefer|like|rather have)|give me|use|show|write|prescribe|<may> (have|use|run|train|go))"
    runs_in: "[[my|the] (runs|workouts|plan)] [in|by]"
  sentences:
    /settings prescribe distance: |
      [<i_like>] <runs_in> (distance|distances|km|kms|kilometres|miles) (not|instead of|rather than) [in|by] (time|times|minutes)
      <i_like> [[my|the] (runs|workouts|plan)] (in|by) distance [instead]
    /settings prescribe time: |
      [<i_like>] <runs_in> (time|times|minutes) (not|instead of|rather than) [in|by] (distance|distances|km|kms|kilometres|miles)
      <i_like> [[my|the] (runs|workouts|plan)] (in|by) (time|minutes) [instead]
  buttons:
    Runs by distance: /settings prescribe distance
    Runs by time: /settings prescribe time
  examples: |
    distances not minutes please | i prefer to run by distance | give me km instead of time | why is everything in minutes
    can the plan be in distance | tell me how far not how long | i don't like time based runs | distance based workouts
    switch to distance | back to minutes | i'd rather run by time | use time instead of distance | runs in miles not minutes
    i plan routes so i need distances | stop giving me durations | can you prescribe by distance | make the long runs distances
    i think in km not minutes | time-based is better for me | no more minutes | set my runs as distances

paces_feel_wrong:
  unless: [question]
  rules:
    targets: "[i think] [the|my|these] [target|training|interval|tempo|threshold] (paces|pace|targets) (are|is|feel|feels|seem|seems) <a_bit>"
    watts: "[i think] [the|my|these] (power targets|watts|power|ftp|power zones) (are|is|feel|feels|seem|seems) [set] <a_bit>"
  sentences:
    /paces slower: |
      <targets> too (fast|hard|quick)
      [the|my] easy (pace|paces) (is|are|feels|feel) <a_bit> too (fast|hard|quick)
      i (cant|cannot) (hit|hold|keep up with) [the|my|these] (paces|targets)
      [<may>] (slow [down] [the|my] paces [down]|make [the|my] paces slower)
    /paces faster: |
      <targets> too (slow|easy)
      [<may>] (speed up [the|my] paces|make [the|my] paces faster)
    /paces slower power: |
      <watts> too (high|hard)
      i (cant|cannot) (hit|hold) [the|my|these] (watts|power|power targets)
    /paces faster power: |
      <watts> too (low|easy)
    reply: |
      [the|my] easy (pace|paces|runs) (is|are|feels|feel) <a_bit> too (slow|easy)
    /paces: |
      <targets> (wrong|off)
  reply: Easy running is meant to feel slow. Move your targets only if the hard sessions feel too easy as well.
  buttons:
    Slower targets: /paces slower
    Faster targets: /paces faster
  also: [zones]
  examples: |
    the paces are too fast for me | the easy runs are too slow | i can't hit the interval paces | my paces feel off
    threshold pace is way too quick | these targets are unrealistic | i'm much faster than these paces | watts are too high
    ftp feels too low | sweet spot feels like threshold | i keep missing the target pace | can you slow my paces down
    i could chat at tempo pace | the power numbers are too easy | i think my vdot is wrong | easy pace is not easy
    i always beat the targets | can't hold that power | paces need updating | the reps are set too fast
    the speeds are too ambitious | easy pace feels like walking | lower my targets a bit | give me quicker paces
    i die at these paces | intervals feel too comfortable | i blow up at the target watts | paces seem slow

repeat:
  unless: [question]
  sentences:
    /repeat: |
      [<may>] (repeat|redo) (this|the) week
      [<may>] do (this|the same) week (again|over) [next week]
      (same again|the same) next week
    /repeat last week: |
      [<may>] (repeat|redo) last week
      [<may>] do last week again
  buttons:
    Repeat this week: /repeat
    Repeat last week: /repeat last week
  examples: |
    can i repeat this week | do this week again | i'm not ready to move on | same again next week | redo last week
    i'd like another go at this week | can we stay at this level for a week | hold here one more week | repeat week 4
    don't progress next week | let me do the same week twice | i want to redo the week | one more week like this
    can next week be a copy of this one | that week was tough, again before moving up | stay on this week
    rerun this week's schedule | not ready for next week's jump | keep next week the same | repeat please
    i need to do last week over | can i stick with the current week | go back a week | duplicate this week

away_but_training:
  unless: [question]
  rules:
    gone: "[<im>|(i will|ill|will) be] (away|on (holiday|vacation)|out of town|travelling|traveling) [from|on|for]"
  sentences:
    /away {days} easy only: |
      <gone> {days} [but|and|so] [i] (can [still] <train> easy|easy [running|runs|riding] only|[can] only [do|run] easy [runs|running]|keep it easy)
    /away {days} no bike: |
      <gone> {days} [but|and|so|with] (no bike|without (a|my) bike|[i] can only run|running only)
    /away {days} {duration}: |
      <gone> {days} [but|and|so] [i] [can] [only] (have|do|run|ride|train) [only] {duration} [a day|max]
  buttons:
    Easy training {days}: /away {days} easy only
  also: [away]
  examples: |
    away thu to sun but i can still run | on holiday next week, easy runs only | travelling mon-wed, no bike
    work trip but i'll take my shoes | i can jog while i'm away | in spain 10-17 feb and can do short runs
    conference next week, 30 min a day at most | away this weekend but can train | keep it easy while i'm on vacation
    i'll be at my parents but can run a bit | no bike next week, running is fine | hotel gym only from tuesday to friday
    trip coming up, still want to do something | abroad for a week with limited time | i'm away but not resting
    light training during my holiday | can fit in easy miles on the trip | out of town fri to mon, no workouts just easy

indoors:
  needs: mill|indoor|inside|turbo|trainer|gym|zwift|belt|km/h|mph|rollers|incline
  rules:
    do_it: "(do (it|this|that|<the> <workout>)|run|ride|train)"
  sentences:
    /indoors treadmill {named_day}: |
      (<may>|may i) do <named> on (a|the) treadmill [instead]
    /indoors treadmill: |
      [(<may>|may i) <do_it> on (a|the)|on the] treadmill [instead]
    /indoors treadmill {day}: |
      [(<may>|may i) <do_it> on (a|the)|on the] treadmill [on] {day} [instead]
      (<may>|may i) do {day}s [<workout>] on (a|the) treadmill
    /indoors trainer: |
      [(<may>|may i) <do_it> on (a|the)|on the] (trainer|turbo|turbo trainer) [instead]
    /indoors trainer {day}: |
      [(<may>|may i) <do_it> on (a|the)|on the] (trainer|turbo|turbo trainer) [on] {day} [instead]
      (<may>|may i) do {day}s [<workout>] on (a|the) (trainer|turbo)
    /indoors: |
      [(<may>|may i) <do_it>] (indoors|inside) [instead]
    /indoors {day}: |
      [(<may>|may i) <do_it>] (indoors|inside) [on] {day} [instead]
  buttons:
    "{workout_day} indoors": /indoors {workout_day}
    My next workout indoors: /indoors
  examples: |
    can i do it on the treadmill | is a treadmill ok | can i run indoors instead | does the dreadmill count
    treadmill instead? | ok to do intervals on a treadmill | can i use the turbo trainer
    what incline on the treadmill | can i do this inside | only have a hotel treadmill
    is it fine to run at the gym | can i ride on zwift instead of outside | what speed do i set the belt to
    give me that in km/h | treadmill version please | what's that pace in mph | how do i do hills on a treadmill
    it's icy so i'll be on the treadmill | indoor version of sunday's ride | how long on the trainer instead
    stuck indoors tomorrow | convert today's run for the treadmill | turbo tonight | i'll be on the rollers
