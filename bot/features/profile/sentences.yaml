new_figure:
  not_for: [supposition]
  unless: [question]
  rules:
    now: "[now|these days|today|this morning]"
  sentences:
    /profile ftp {number}: |
      [set|update] [my] [new] ftp (is [now]|to) {number}[w| w| watts] <now>
    /profile max hr {number}: |
      [set|update] [my] max (hr|heart rate) (is [now]|to) {number} [bpm] <now>
    /profile resting hr {number}: |
      [set|update] [my] resting (hr|heart rate) (is [now]|to) {number} [bpm] [now|these days]
    /profile weight {weight}: |
      (i [now] weigh|[i] weighed in at|[set|update|change] [my] weight (is [now]|to)) {weight} <now>
    /profile weight {number}: |
      (i [now] weigh|[i] weighed in at|[set|update|change] [my] weight (is [now]|to)) {number} <now>
  buttons:
    Set my weight to {weight}: /profile weight {weight}
    Call me {own_name}: /profile name {own_name}
    Change my profile: /profile
  examples: |
    my weight is 72 kg now | down to 68kg | i weigh 160 lbs | max hr is 191 | new ftp 265
    resting heart rate 48 | my lthr is 162 | update my weight | ramp test today: best minute 320 | i turned 40
    lost 3 kilos | change my max heart rate | my age is wrong | show my profile | edit my details
    call me sam | weighed in at 70.5 | saw 195 bpm, higher than my max | change my name
    what info do you have on file | update my profile | threshold hr 170 | my zones are wrong
    20 min test 250 watts | weight 71.3 | i'm 64 kilos now | hit a new max hr of 194 | rhr 52 this morning
    my weight's gone up to 80 | set ftp to 240 | i'm 45 not 38
    call me alex | my name is priya | you can call me tom | the name's kim

availability:
  buttons:
    Change my training days: profile_part limits
  examples: |
    i can't do thursdays anymore | i want to run 3 times a week | can i run 5 days a week
    i can do 8 hours a week now | i have time for 9 hours a week | make mondays my rest day
    change my running days | no more tuesdays | only weekends now | i now climb tue and thu
    i stopped climbing | i play football every wednesday | i can only run on mon wed fri
    drop to three runs a week | my work schedule changed | fridays never work for me
    i prefer to run on tuesday and sunday | max 45 minutes on weekdays
    add a fifth day | i have less time these days | i can't run on mondays
    can we do 4 runs a week instead of 5 | three days a week is all i can manage
    switch my rest day to friday permanently | i'd like to run mon wed sat going forward
    no weekday runs over an hour | can i have every sunday off
    i can do 10 hours a week now | i can manage 6 hours a week these days | i can do 7 hours a week
    i now have 8 hours a week

units:
  not_for: [a_distance]
  needs: mile|km|kilo|metric|imperial|unit|pound
  unless: [question]
  rules:
    switch: "([<want>] (switch|change|set) [[my|the] units] to|use|show [me] [everything|distances|paces] in|i prefer)"
  sentences:
    /settings units km: |
      <switch> (km|kms|kilometres|kilometers|metric) [instead]
      [<want> go|go] metric [units]
    /settings units miles: |
      <switch> (miles|imperial) [instead]
      [<want> go|go] imperial [units]
  buttons:
    Use {units_meant}: /settings units {units_meant}
  also: [settings]
  examples: |
    switch to miles | can i have it in km | i think in miles | use metric | change units
    miles not kilometres please | show pace per mile | i don't understand km | imperial please
    give me min/km | everything in miles from now on | revert to km | miles please | km please
    switch to kilometres | can we work in miles | i'm american, no km | pace in min per mile
    change to metric units | use pounds and miles

reminder:
  not_for: [asking_what]
  needs: remind|messag|notif|ping|text|card|send|push|alert|wake|nudge|too (early|late)|night before
  unless: [question, bare_hour]
  sentences:
    /settings push {clock}: |
      [<want>] (remind me|message me|send (it|[me] <the> [daily|morning] (card|workout|message|reminder))) at {clock} [in the morning] [instead|every day|from now on]
      [<want>] (change|set|move) <the> [daily|morning] (reminder|message|notification)[s] [time] to {clock}
  buttons:
    Daily message at {time_of_day}: /settings push {time_of_day}
    Change the daily message: /settings push
  examples: |
    remind me at 6pm | send the workout at 7am | change my reminder time | the morning message is too early
    text me at 6:30 | can you message me in the evening instead | notifications at 8 please | ping me earlier
    i hate mornings, remind me at 5pm | send my daily plan later | move the reminder to 9
    wake me with the workout at 6 | daily message at noon | set a reminder
    6 is too early for the notification | can i get the plan the night before | change the daily card to 6:45
    message me at 8pm | make the reminder 7:30am | what time do you message me
    send it earlier in the morning | push time 6am

pause:
  needs: messag|remind|notif|ping|text|alert|mute|quiet|shut|alone|spam|send|card|snooze|stop|pause
  unless: [question]
  sentences:
    /settings pause: |
      (stop|pause|unsubscribe|mute)
      (stop|pause|mute|turn off) [the|my|all] [daily] (messages|reminders|notifications)
      stop (messaging|texting|reminding) me
  buttons:
    Pause my messages: /settings pause
  also: [settings]
  examples: |
    stop messaging me | too many notifications | turn off reminders | leave me alone for a bit | mute
    no more daily messages | quit pinging me | don't send me anything | disable notifications
    stop the morning texts | pause the alerts | you're spamming me | be quiet for a bit | shut up
    silence the reminders | stop sending me stuff | no messages this week please | switch off the daily card
    i don't want reminders | can you stop the notifications for now | go quiet | snooze

resume:
  unless: [question]
  sentences:
    /settings resume: |
      (resume|unpause|unmute) [[the|my] (messages|reminders|notifications)]
      turn [the|my] (messages|reminders|notifications) back on
  buttons:
    Resume my messages: /settings resume
  examples: |
    turn reminders back on | start messaging me again | resume notifications
    i'm not getting the daily message | unmute | enable reminders | send me the morning card again
    i want the notifications back | why did the messages stop | you can message me again
    switch the daily card on | start the reminders | reactivate messages | unsnooze | notifications on

settings:
  sentences:
    /settings: |
      [<show>|change|open] [my] settings
    /profile: |
      [<show>|[<want>] (change|update|edit)] [my] profile
  buttons:
    Settings: /settings
  examples: |
    settings | change my time zone | i moved to chicago | preferences | make your messages shorter
    i want more detail | use heart rate instead of pace | options | your clock is wrong
    i'm in a different timezone now | turn off the evening nudge | less wordy please | set timezone to london
    give me targets by effort | configure the bot | i'm on pacific time now | switch to uk time
    i live in sydney now | change the language | open my settings
