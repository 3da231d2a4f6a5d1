skip:
  not_for: [already_done]
  unless: [question]
  rules:
    drop: "[<excuse>] ([<want>] (skip|cancel|scrap|drop|bin|ditch|axe)|[<im>] skipping)"
    aside: "(swim|strength|lifting|gym|run|ride|bike|bike ride)"
    not_doing: "[<excuse>] [<im>|i|theres] (not [going to|gonna|going|doing|playing]|no|wont)"
  sentences:
    /skip {day}: |
      <drop> {day}
      [<excuse>] ([<want>] take|[<im>] taking|give me) {day} off
      [<excuse>] [<want> (take|have)|[<im>] (taking|having)|i need] [a] (rest day|day off) <on> {day}
      [<excuse>] ([<im>] (not training|resting)|no (training|workout)|<want> rest) <on> {day}
      make {day} a rest day
    /skip {day} and {also}: |
      <drop> [both] {day} and {day:also}
    /skip {day} {workout}: |
      <drop> ({day}s {workout}|[<the>] {workout} <on> {day})
    /skip {workout_name}: |
      <drop> <the> {workout_name}
    /skip {sport} {day}: |
      (<drop>|<not_doing>) [<the>] {sport} [class|session|practice] <on> {day}
      {sport} (is (off|cancelled|canceled) <on> {day}|<on> {day} is (off|cancelled|canceled))
      {day}s {sport} is (off|cancelled|canceled)
    /skip {day} {aside}: |
      <drop> {day}s {aside} [session|workout]
    /skip {aside}: |
      <drop> [<the>] {aside} [session|workout]
    /skip today {sport}: |
      [i] (didnt|did not) {sport} today
    /skip: |
      <drop> (it|a <session>|[<the>] (workout|session|training))
    /skip {named_day}: |
      <drop> <named>
  buttons:
    Skip {workout_day}: /skip {workout_day}
    Skip {day}: /skip {day}
    Skip a workout: /skip
  also: [move]
  examples: |
    skip today | can i skip tomorrow's run | should i skip thursday? | gonna pass on today | i need a rest day
    day off pls | cancel saturday's session | not running tonight | take sunday off the plan
    no run for me today | bin today's workout | i'm giving today a miss | sitting this one out
    can i take today off | think i'll rest today | drop the intervals this week | scratch tomorrow
    lets forget about thursday's run | going to bail on the long run | is it ok to miss one run | skp today
    id rather rest tomorrow | remove friday's workout | gonna sack off tonight | not doing the tempo
    skip the next one | call off sunday's run | i want a day off | resting instead today
    no long run this weekend | ditch today's session | can i have thursday as a rest day
    taking it off today, work is mad | nope not today | having a lazy day, no running | skipping this evening
    i'll skip this one | not going out tonight | give today a miss | no run today | count me out for today
    today's a write off | gonna take a rest day | let's call today a rest day | i'm out for saturday
    kill thursday's run | delete tomorrow's workout | not gonna make it out today, cancel it | take thurs off
    rest today instead | get rid of saturday's run | thursday's run has to go | cross off tomorrow
    clear today | i'm passing on the run tonight | not running, sorry | let's skip it | no training today
    i'll sit out sunday | think i'm going to skip tonight, just too much going on
    please cancel my workout for thursday | gonna rest tonight | bail on today | axe the long run
    bin the intervals | no hills this week thanks | lose the tempo this week | forget the long run this weekend

move:
  rules:
    shift: "[<excuse>] [<may>] (move|reschedule|shift|postpone|push|bump|switch|change)"
    to: "[back|forward] (to|till|until)"
    do: "[<excuse>] <may> do"
  sentences:
    # Either of the two days may be the one with the workout.
    /move {workout_day} to {new_day}: |
      [<may>] (swap|switch) {day} (and|with) {day:to} [around]
      <shift> ({day}[s <workout>]|<named>|it) (back a day|by a day|a day later|a day earlier)
    /move {day} to {to}: |
      <shift> {day} <to> {day:to} [instead]
      [<may>] (swap|switch) {day}[s [<workout>]] (and|with|for) {day:to}[s [<workout>]] [around]
    /move {day} {workout} to {to}: |
      <shift> ({day}s {workout}|[<the>] {workout} (from|on) {day}) <to> {day:to} [instead]
      (<do>|do) {day}s {workout} [on] {day:to} [instead]
      put {day}s {workout} on {day:to} [instead]
    /move {workout_name} to {to}: |
      <shift> [<the>] {workout_name} <to> {day:to} [instead]
      (<do>|do) [<the>] {workout_name} [on] {day:to} instead
    /move today to {to}: |
      <shift> (it|[<the>] (workout|session|training)) <to> {day:to} [instead]
      <do> (it|<the> <session>) [on] {day:to} instead
    /move {sport} to {to}: |
      <shift> {sport} <to> {day:to}
    /move {aside} to {to}: |
      <shift> [<the>] {aside} [session|workout] <to> {day:to} [instead]
    /move {day} {aside} to {to}: |
      <shift> {day}s {aside} [session|workout] <to> {day:to} [instead]
    /move {sport} {day} to {to}: |
      {sport} [is] [on] {day:to} instead of {day}
    /move {day}: |
      <shift> {day}[s <workout>]
    /move {workout_name}: |
      <shift> <the> {workout_name}
    /move {named_day} to {to}: |
      <shift> <named> <to> {day:to} [instead|this week]
      (<do>|do) <named> [on] {day:to} (instead|this week)
      [<may>] (swap|switch) <named> (and|with|for) {day:to}[s [<workout>|easy]]
  buttons:
    Move {workout_day} to {new_day}: /move {workout_day} to {new_day}
    Move {workout_day}: /move {workout_day}
    Move today to {new_day}: /move {unnamed_today} to {new_day}
    Move a workout: /move
  examples: |
    move thursday to friday | can i do my long run on saturday instead | swap saturday and sunday
    push today to tomorrow | could we do the tempo on wednesday rather than thursday | reschedule my run
    any chance of running friday instead | i'd rather run tomorrow | shift everything a day
    bring sunday's run forward | can i run tomorrow instead of today | put the intervals on friday
    long run on monday this week? | flip the weekend runs | do today's workout later in the week
    its raining can i do it tomorrow | postpone tonight's session | switch my days around this week
    mv thurs to fri | friday works better than thursday | need to rearrange this week
    can the long run be a day earlier | delay it a day | i'll do it tomorrow
    is it ok to swap the easy run and the intervals | make saturday the long one | change the day of my run
    i want to run wednesday not thursday | bump it to the weekend | trade tuesday for wednesday
    can we do sunday's on saturday | shove it to tomorrow | thurs to fri? | do saturday's run on friday
    can we shuffle things around | long run sat instead of sun | run in the morning instead, tomorrow
    move hills to weds | can i do it another day | i'd like to do thursday's on wednesday
    swap today with tomorrow | can the tempo wait till friday | pull the long run forward
    switch tonight for tomorrow | can we reshuffle the weekend | rearrange my runs please
    is it possible to switch the long run to friday as i'm busy sunday
    i've got a thing thursday so could i run wednesday | tomorrow instead? | can i do it later in the week
    would saturday work for the long one | move it | can today's wait until tomorrow | let's do it wednesday
    can i run a day early | could i swap today's session with thursday's
    can the hills go on friday | swap the intervals with the easy run | bring the long run forward a day
    do the tempo a day later

cannot:
  sentences:
    reply: |
      [i] (cant|cannot|wont be able to|wont) (do [it]|make [it]|<train>) [on] {day}[s <workout>]
      [<im>] [too] (busy|working|not free) [on] {day}
      ([<i>] [got] no time|[its] too (hot|cold|wet|icy|dark) [to <train>]) [{day}]
      [i] dont feel like (it|running|riding|training) [today]
      [i] (couldnt|could not) <train> today
  reply: That happens. What shall I do with the workout?
  also: [move, skip, easier]
  examples: |
    cant do thursday | i can't make saturday | thursday is out | stuck at work tonight
    got a wedding on sunday | no time today | something came up tomorrow | busy all day friday
    kids have a thing on saturday morning | won't be able to run tomorrow | it's pouring outside
    snow and ice everywhere | too hot to run | not feeling it today | really can't be bothered | cba today
    i have a dinner thursday night | working late | sunday doesn't work for me | tomorrow is a nightmare
    meetings all day, not sure i can fit it in | dont want to run | weather is awful
    today's not happening | swamped this week | got the dentist on tuesday | i'm not free on thursday
    no babysitter tonight | saturday is a no go | unable to train today
    family visiting on sunday, long run is tricky | the roads are icy | double shift tomorrow
    dreading this run | no way i can run | can't tonight | cant run sat | thurs is no good
    got a work do on friday | it's my birthday on sunday | on call this weekend | storm coming tomorrow
    it's freezing and dark | i'm stuck on a train | can't get out today | have plans thursday evening
    ugh do i have to | just not in the mood | life's hectic, can't fit today in
    got an exam tomorrow

easier:
  sentences:
    easier_today: |
      [[thats|its] too (hard|much)] [<may>] make (it|this|today|todays [<session>]|<the> <session>) [a bit] (easier|lighter|shorter) [today]
      [[thats|its] too (hard|much)] (<may>|do) [do] (less|something easier) [today]
      [something] easier [today]
    easier_today {planned_day}: |
      [<may>] make {day}[s [<workout>]] [a bit] (easier|lighter)
    easier_today {named_day}: |
      [<may>] make <named> [a bit] (easier|lighter)
  unless: [question]
  buttons:
    Make {workout_day} easier: easier_today {workout_day}
    Make {next_day} easier: easier_today {next_day}
  also: [skip]
  examples: |
    make it easier | can we dial it back today | something lighter please | that looks too hard
    go easy on me today | can i just do an easy run instead | tone down thursday's session
    not up for intervals, can i jog | fewer reps please | lighten tomorrow | swap the tempo for an easy one
    i want a gentler workout | ease off today | can i do less today | take it down a notch
    reduce the intensity | no speedwork today please | scale back sunday's long run | too much for today
    can the long run be shorter | give me an easy day | i can't face the hills | less intense pls
    cut the long run down | is there an easier option | shorten saturday's run | can i take it easy tonight
    make tomorrow a recovery run | i won't get through the whole session | not sure i can handle that today
    can i do half of it | drop a couple of reps | can i just jog | that's a lot, can we trim it
    easy version please | chill run instead? | can we water it down | make it less brutal
    can i go slower today
    don't fancy the intervals, easy run instead? | not feeling the tempo, can i just plod
    swap the hills for a jog

easier_week:
  needs: week|days
  unless: [question]
  sentences:
    easier_days {week_named}: |
      [<may>] make (this|the|next) week [a bit] (easier|lighter)
      ([<may>] (have|take)|give me|i (need|want)) an (easy|easier) week [this week|next week]
      (no (hard (stuff|sessions|workouts|runs)|intensity|speedwork|speed work)|(only easy|easy) (runs|running) [only]) (this|next) week
  buttons:
    Ease {week_named}: easier_days {week_named}
  also: [less_volume]
  examples: |
    make this week easier | i need an easy week | can we have a lighter week | this week is too much
    go easy on me this week | nothing hard this week | take the intensity out of next week | dial this week back
    can i have a down week | recovery week please | only easy running for the rest of the week | lighten the week
    next week looks brutal, soften it | ease off for a few days | keep it gentle this week | no workouts this week, just jogs
    i'm fried, can this week be chill | scale back next week | a bit less this week | cut this week down
    busy week ahead, make it lighter | i want a deload week | take it easy this week | no speed sessions next week
    this week's too heavy for me | can we back off this week | a few easy days please | tone down the week

no_hills:
  needs: hill|flat
  reply: >-
    A bridge, a ramp, stairs or a treadmill at 5% will do for a hill. Or run the repeats on the flat, at the same effort.
  also: [indoors, change_workout]
  examples: |
    i don't have any hills | it's totally flat here | no hills near me | where do i find a hill | i live somewhere flat
    what can i do instead of hills | can i do the hill reps on the flat | nearest hill is an hour away
    there isn't a hill for miles | alternative to hill repeats? | flat as a pancake round here | no hill in my town
    can i use stairs for the hills | we have no hills around here | what if i have no hill | hills aren't an option here

motivation:
  reply: >-
    That comes to everyone, and it passes. Go out for ten easy minutes, and turn round if you still want to.
    A short session counts, and one day off costs nothing.
  also: [easier, skip, status]
  examples: |
    no motivation | zero motivation today | i've lost my mojo | can't get myself out the door | motivate me
    i need a pep talk | not enjoying running lately | feel like giving up | what's the point | i'm so unmotivated
    how do i stay motivated | finding it hard to get going | i keep putting it off | running feels like a chore
    thinking of quitting | give me a push | the sofa is winning | lost all enthusiasm | in a bit of a rut
    struggling to keep it up | my heart's not in it | bored of training | talk me into it | i need some encouragement
    dark mornings are killing my motivation | can't find the will to train | feeling discouraged | i'm in a slump

shorter:
  not_for: [lengthening, a_result]
  unless: [question]
  rules:
    which: "({day}[s [<workout>]]|<named>|it)"
    so_much: "({duration}|{distance})"
  sentences:
    shorter_today {minutes}: |
      [<i>] (only [have|got|have got]|(have|got) only) [about] {duration} (today|tonight)
      [<i>] (only (have|got|have got)|(have|got) only) [about] {duration}
      (cut|shorten) (it|today|todays <session>) [down] to {duration}
    shorter_today {minutes_left} {workout_day}: |
      [<may>] (cut|shorten|trim|reduce) <which> ([down] to {duration}|by <so_much>|(in|by) half)
      [<may>] (knock|take|cut|shave|trim) <so_much> off <which>
      [<may>] make <which> <so_much> shorter
      [<may>] halve <which>
      [<i>] (only (have|got|have got)|(have|got) only) [about] {duration} <on> {day}
      [<may>] make <which> half as (long|far)
  buttons:
    Cut {workout_day} to {minutes_left}: shorter_today {minutes_left} {workout_day}
    Make {workout_day} {new_distance}: /change {workout_day} {new_distance}
    Change {workout_day}: /change {workout_day}
  also: [easier, move]
  examples: |
    only have 30 min today | i've got 20 minutes, what can i do | short on time | can you fit it into 40 mins
    tight on time tonight | just half an hour free tomorrow | need to be done in 45 min
    can we cut it to 25 minutes | i have 30 min at lunch | only got an hour on sunday | quick version please
    max 35 minutes today | in a rush, got 20 | time crunched today | can only spare 30 mins
    make thursday 40 minutes | i don't have a whole hour | limited to 45 min on saturday
    squeeze it into half an hour | not much time, shorter one? | 25 min is all i have
    can only run for 30 minutes tomorrow | only got 40 mins tonight, what can i do | pressed for time
    i have 15 minutes | can it be done in 30
    take 10 minutes off tomorrow | halve the long run | cut thursday in half | 20 min less on sunday
    trim 3k off the long run | can the long run be 12k at most | keep sunday under an hour
    shorten the tempo by 10 mins | half the distance tomorrow | cap saturday at 8k
    make tomorrow a bit shorter | chop a bit off the long run
    can tomorrow be half the length | could the long run be half as far | thursday half as long please
    do only half on sunday

missed:
  not_for: [what_if]
  sentences:
    reply: |
      [i] (missed|skipped|didnt (do|<train>)) [<the> <workout>] [on] (yesterday[s <workout>]|last week)
      [<i>] been [<very>|too] (busy|lazy|slacking) [lately]
  reply: That is fine. Missed work is not made up, so just carry on with the plan.
  also: [week, last_week]
  examples: |
    i missed yesterday's run | didn't run on sunday | forgot to run | skipped the long run, sorry
    haven't run all week | should i make up the missed run | fell off the wagon
    i missed two sessions, what now | been slacking lately | never got out yesterday | didn't get round to it
    overslept and missed it | i'm behind on the plan | didn't do the workout | do i need to catch up
    missed a week of training | didnt manage saturday's run | i bailed last night | not run for 10 days
    i didn't do it | failed to get my run in | does it matter that i missed tuesday | ended up not running
    i missed today | sorry i've been awol | haven't trained in a while | been off the radar for two weeks
    didn't do yesterday's | i skipped saturday | missed sunday's long run, should i do it today
    totally forgot about the run | i haven't been following the plan | couldn't run yesterday
    didn't run at all this weekend
    didn't do the 10k i'd planned | never did this morning's 6k

time_off:
  needs: (?s)^(?=.*\b(if|would|will|suppose|do you lose|afford)\b)(?=.*(\boff\b|miss|skip|break\b|stopped|without|lose|n.?t (run|train|keep)))
  sentences:
    reply: |
      what [(would|will) happen|happens] if i (miss|missed|skip|skipped|take|took) {words} (week|weeks|days|fortnight|month) [off] [of] [training|running]
  reply: >-
    A few days off cost very little. After a week or two you lose some fitness, and it is not safe to pick up where you
    stopped. So after six days or more I bring you back with easy sessions, half as long and then three quarters.
    After more than four weeks I offer a new plan.
  also: [days_away]
  examples: |
    what if i miss a week | what happens if i take a fortnight off | would a month off ruin everything
    how much fitness will i lose in two weeks | if i stopped for ten days would i have to start again
    can i afford a week off | suppose i cant train for three weeks | will i lose fitness if i take a break
    what would a break do to my plan | would it matter if i skipped next week | how fast do you lose fitness
    if i didnt run for a while what would happen | what if i cant keep up the training for a bit
    will two weeks without running set me back | what happens to the plan if i miss a lot of sessions
    would missing some weeks wreck my race | if i have time off do i lose it all

away:
  unless: [question, unclear_span]
  rules:
    lacking: "no (pool|bike) [(or|and no|no) (pool|bike)]"
  sentences:
    /away {days}: |
      [<im>|(i will|ill|will) be] (away|on (holiday|vacation)|out of town) [from|on|for] {days}
      no (training|running) from {days}
      [<im>|(i will|ill|will) be] (away|on (holiday|vacation)|out of town) [all] {days} [[so|and] ([i] cant <train>|no (running|training))]
    /away {days} {lacking}: |
      [<im>|(i will|ill|will) be] (away|on (holiday|vacation)|out of town) [from|on|for] {days} [with|and|so] {lacking}
    /away {week_named}: |
      no (training|running) (this|next) week
  question: Shall I plan no training on those days?
  buttons:
    Away {days}: /away {days}
  also: [days_away]
  examples: |
    im away next week | going on holiday 10-17 feb | work trip monday to wednesday
    off to spain for a week from saturday | in vegas jan 5-6 | travelling thursday through sunday
    skiing from the 20th to the 27th | out of town this weekend | i'll be abroad for two weeks
    visiting my parents fri-sun, no running | conference in berlin next tue to thu | vacation coming up
    can't train from the 3rd to the 9th | block out next week | flying to new york on friday, back monday
    business trip 20-22 jan | camping this weekend | i'm going away | no training until sunday
    red rocks feb 3 to 7 | on a cruise for 10 days in march | heading to london for 3 days
    going to my moms thurs thru sunday | on hols next wk | need the rest of the week off | gone all next week
    take next week off | on the road for work till friday | stag do next weekend | pause my plan for a week
    i won't be around from monday to friday | away for the weekend | trip to paris 4-8 march
    i'm in paris next week for work | going to a wedding in italy 5th to 9th feb
    away on business tues to fri | i'll be out of the country from the 20th for a week
    holiday first week of march | traveling all next week and won't be able to run
    heading to the mountains this weekend | i'm off on a trip tomorrow for 4 days
    can't run between the 18th and the 24th | in tokyo feb 1-10
    work trip tuesday and wednesday, can't train | relatives staying until friday, no chance to run
    i need this whole week off | off to rome this weekend, leaving my shoes at home
    away friday to monday, no running

days_away:
  buttons:
    Choose days away: /away

back:
  unless: [question]
  sentences:
    /away off: |
      [<the>] (trip|holiday|vacation)[s] [is|was|got] (cancelled|canceled|off)
      cancel <the> (trip|holiday|vacation|days away)
      [<im>] not going away [anymore|after all]
  reply: Welcome back. Missed work is not made up.
  buttons:
    Cancel my days away: "{trips}"
  also: [day, week]
  examples: |
    im back | back home now | back from holiday | trip got cancelled | came home early
    not travelling after all | home again | i'm back from my trip, what now | just landed, ready to train
    holiday's over | the work trip is off | returned early | remove my days away
    i can train next week after all | back in town | vacation fell through | back and ready to go | i'm home
    got back last night | back from vacation, what should i do | we cancelled the holiday
    i'm not away any more | back in action

undo:
  unless: [question]
  sentences:
    /log delete {only_just_logged}: |
      [oops|no] undo [that]
    /undo: |
      [oops|no] (undo|revert) [that|it|this|<the> [last|latest] [plan] (change|move|skip|swap)]
      (take|change|put|move) (that|it) back
      [oops|whoops|no] (take|put) (that|it|the plan) back [(how|as) it was]
  buttons:
    Undo my last change: /undo
  examples: |
    undo that | put it back how it was | i changed my mind | revert the change | go back to the original
    oops wrong day, undo | didn't mean to skip that | unskip thursday | bring back saturday's run
    reverse that | restore the workout | cancel that move | actually keep it as it was | scratch that
    i can run thursday after all | roll that back | no wait, leave it where it was | undo | take that back
    revert | whoops didn't mean that | change it back please | can you put thursday back | un-skip today
    go back
