add_workout:
  not_for: [a_report]
  unless: [supposition, negation]
  rules:
    put_in: "[<may>] (add|squeeze in|fit in|put in|schedule|plan)"
  sentences:
    /add {own_workout}: |
      <put_in> {words}
      <may> do (another|an extra) {words}
    /add {sized_workout}: |
      [<may>] (stick|pop|throw|pencil|slot) {words} (on|for) {day}
  buttons:
    Add {own_workout}: /add {own_workout}
    Add a workout on {day}: /add {day}
    Add a workout: /add
  examples: |
    can i add a run | add an easy run on friday | i want to run an extra day this week | one more run please
    could i squeeze in a ride on saturday | put a 5k in for wednesday | id like another session this week
    is it ok to run on my rest day | can i run tomorrow even though its a rest day | extra run today?
    add 40 min easy friday | stick a recovery jog on monday | i have time for a bonus ride | add a workout
    fancy an additional run this weekend | can i run today as well | schedule a spin for thursday
    my mate wants to run friday, can i join | i feel like running today, theres nothing planned | ad a run
    can i fit in another ride | throw in a short jog tomorrow | give me an extra session | add hills on wed
    want to go for a run on my day off | add a second run today | pop an easy hour in on sunday
    could you put a run on friday | more runs this week please | im free wednesday, can i train
    i might add 5k tomorrow | planning an extra run on friday | can i run twice today

change_workout:
  rules:
    even_one: "[the|my] (long|easy|recovery) (run|ride|one)"
  not_for: [a_report]
  unless: [supposition, negation]
  sentences:
    /change {own_workout}: |
      [<may>] (make|change|replace|swap|turn|extend|lengthen) {day}[s] {words}
      [<may>] (make|change|extend) it {words}
      can {day}[s <workout>] be {words}
      [my|our] club is doing {words}
      [my|our|the] club session {words}
    # With no figure, "do the long run on Friday" is a move.
    /change {sized_workout}: |
      <may> (do|run|ride) {words} [on] {day} [instead]
      (<im>|were|we are) doing {words} [on] (tomorrow|{day} instead)
      tomorrow {number}(x| x ){words}
    /change {day}: |
      [<may>] (edit|rewrite) {day}[s <workout>]
      [<may>] make {day}[s <workout>] [a bit] (longer|shorter)
      [<may>] shorten {day}[s <workout>]
    /change {named_day} {distance}: |
      [<may>] (make|cut|shorten|extend|change|cap|limit) <even_one> [down|up] [to|at] {distance} [max]
      can <even_one> be {distance} [max|at most]
    /change {named_day} {duration}: |
      [<may>] (make|extend|change) <even_one> [to] {duration}
      can <even_one> be {duration}
    /change {named_day}: |
      [<may>] make <named> [a bit] (longer|shorter)
    /change today: |
      [<may>] make it [a bit] longer
    /change: |
      [<may>] (write|do|enter) my own (workout|session)
  buttons:
    Make {named_day} {new_distance}: /change {named_day} {new_distance}
    Make it {own_workout}: /change {own_workout}
    Change {workout_day}: /change {workout_day}
    Change a workout: /change
  also: [add_workout]
  examples: |
    make thursday 10k | can sunday be 90 minutes | i want to do 6x1k on tuesday | change tomorrow to 8 miles
    my club is doing 8x400 tonight | id rather do my own workout | can the long run be longer
    lengthen saturday's ride | replace the tempo with 5x1k | tuesday 10x400m with 60s rest | make it 12k
    coach gave us 3x2k at threshold for thursday | can i go further on sunday | 4x8 min threshold tomorrow
    i want to run 15k on sunday instead | do 2x20 sweet spot on wednesday | write my own session
    track session is 12x300 this week | swap thursday for hill repeats | extend today's run to an hour
    can i do a different workout | bump the long run up to 20k | 3x12 min at 90% for tomorrow's ride
    we've got a pyramid at the track tomorrow | id like sunday a bit longer | change the workout
    turn friday into a fartlek | edit tuesday's session | can i do mile repeats instead | 5x5 at 105% on thursday
    thursday: 5x1k @ 10k pace, 2 min jog | wed 3x2k at hmp w/ 400 jog | tomorrow 8x400 off 60s
    thinking of doing 12k instead of 8 | can i do a longer run today

harder:
  unless: [supposition]
  sentences:
    /harder: |
      [<may>] make (it|this|today|todays [<session>]|<the> <session>) [a bit] (harder|tougher) [today]
      [something] (harder|tougher) [today]
    /harder {day}: |
      [<may>] make {day}[s [<workout>]] [a bit] (harder|tougher)
    /harder {named_day}: |
      [<may>] make <named> [a bit] (harder|tougher)
  buttons:
    Make {workout_day} harder: /harder {workout_day}
    Make a workout harder: /harder
  examples: |
    harder | make it harder | can today be tougher | give me more reps | add another rep | push me today
    i want a harder session tomorrow | spice up thursday | beef up the intervals | today looks a bit soft
    can i do more today | crank it up | one more interval please | make tuesday more challenging | hardr
    toughen up tomorrow's workout | feeling strong, give me more today | a bigger session tonight please
    step today's workout up | can we do a couple more repeats | i can handle more than that today
    turn it up a notch | more intensity today | make the tempo tougher | that session needs more bite
    up the reps on thursday | harder version please | challenge me tonight | ramp up today's ride | go harder today

saved_workouts:
  needs: save|keep|kept|library|favou?rite|reuse|store|bookmark|custom|own|usual|template|name|remember|list
  sentences:
    /saved: |
      [<show>|list] [<the>] saved (workouts|sessions)
    /saved {text}: |
      save {day}[s] [<workout>] [as {words}]
      save (it|this|that|<the> <workout>) as {words}
  buttons:
    Saved workouts: /saved
  examples: |
    my saved workouts | save this workout | keep tuesday's session for later | show my workout library
    what workouts have i saved | remember this session as club k | list my own workouts | reuse last week's session
    save that as track night | favourite workouts | delete a saved workout | store this workout | saved sessions
    use my saved hill session | can i keep this one | add it to my favourites | bookmark today's workout
    where are my custom workouts | name this workout | do my usual club session again | workout templates
    save it for next time | i want to reuse that | my workout list | open my library | saved wrkouts
    pick one of my saved ones | which sessions did i keep | save thursday as big tempo | load a saved workout

on_demand:
  unless: [supposition, negation]
  rules:
    find_me: "(give me|suggest|find me|i (want|need)|<may> (have|get))"
  sentences:
    /saved {duration} {workout}: |
      <find_me> (a|an) {duration} {workout} [<on> today]
      <find_me> a {workout} (for|of) {duration} [today]
    /saved {duration} {day}: |
      <find_me> (a|an) {duration} (workout|session) <on> {day}
      what can i do in {duration} <on> {day}
    /saved {duration}: |
      what can i do (in|with) {duration}
      <find_me> something for {duration}
  buttons:
    A workout for {minutes}: /saved {minutes} min
    A workout for 45 min: /saved 45 min
  examples: |
    give me a 45 min workout | suggest a session for an hour | what can i do in 40 minutes | surprise me with a workout
    got a free hour, any ideas | i need a 30 minute turbo session | find me something for 50 min | workout ideas?
    pick a workout for me | a good 60 min ride please | recommend a lunchtime session | any 35 min session
    spare 90 minutes, what's a good workout | got an hour to kill, give me a session | suggest a treadmill workout
    something fun for 40 mins | build me a 1 hour workout | workout for 75 minutes | make me up a session
    unexpected free evening, suggest something | whats a good half hour workout | ideas for a 45 minute ride
    generate a workout | i want a session for 55 min | offer me some workouts | give me options for an hour
    come up with a 40 min run | a quick session idea | propose a workout for 1h | i fancy a different 45 min session
