slept_badly:
  needs: sle+p|night|kip|awake|wok|bed|insom|h(ou)?rs|\dh|toss|\bup\b
  not_for: [long_night]
  unless: [question]
  rules:
    night: "[last night|again]"
  sentences:
    /checkin 1: |
      [i] slept [<very>] (terribly|terrible|awful|awfully|horribly|like (crap|shit|garbage|rubbish)) <night>
      [i] (barely|hardly) slept <night>
      [i] [only] (slept|got) [only|about|like] (2|3|4|two|three|four)(h| h| hrs| hours) [of] sleep <night>
      [i] [only] slept [only|about|like] (2|3|4|two|three|four)(h| h| hrs| hours) <night>
      [[i] had (a|an)] (awful|terrible|horrible) (nights sleep|sleep) <night>
    /checkin 2: |
      [i] (slept [<very>] (badly|bad|poorly)|(didnt|did not) sleep [very] (well|much|great)) <night>
      [[i] had a] (bad|poor|rough) (night|nights sleep|sleep) <night>
      [i] only (slept|got) [about] (5|five)(h| h| hrs| hours) [of] sleep last night
      [i] only slept [about] (5|five)(h| h| hrs| hours)
  buttons:
    "Check in: slept badly": checkin {today} 2
  also: [easier, checkin]
  examples: |
    slept like crap | terrible night | only got 4 hours sleep | barely slept | up all night with the baby
    couldn't sleep | rough night | woke up five times | insomnia again | no sleep | 5 hrs of sleep, ugh
    tossed and turned | bad sleep last night | didn't get to bed till 3 | kids kept me up | sleep was rubbish
    running on no sleep | awful nights kip | slept 3h | sleep has been poor all week
    was awake half the night | not enough sleep | late night, early start | sleep deprived
    the baby woke me at 1 and again at 3 | neighbours kept me awake | about four hours last night
    didn't sleep a wink | slept terribly | hardly any sleep | woke at 4 and couldn't get back off
    broken sleep | crap sleep | sleep score was 48 | went to bed at 1, up at 6 | got 5 hours
    in bed late and awake early | my sleep was trash | sleep was terrible | sleep was awful

slept_well:
  not_for: [short_night]
  unless: [question]
  sentences:
    /checkin 3: |
      [i] slept (ok|okay|fine|alright) <night>
    /checkin 4: |
      [i] slept [pretty|quite] (well|good) <night>
    /checkin 5: |
      [i] slept (great|(really|very|so) well|like a (baby|log|rock)) <night>
  buttons:
    "Check in: slept well": checkin {today} 4
  also: [checkin]
  examples: |
    slept great | got a solid 8 hours | best sleep in ages | slept like a baby | 9 hours of sleep
    well rested | good night's sleep | sleep was good | out like a light, woke up fresh
    finally slept properly | slept 8h | had a lovely lie in | slept fine | 10 hours of sleep, feel brand new
    slept straight through | great sleep | amazing sleep last night | got 8 hrs | woke up refreshed
    slept loads | early night paid off | decent sleep for once | slept 7.5 hours | sleep was ok
    brilliant night's sleep

morning_pulse:
  needs: (?s)^(?=.*(resting|rhr|pulse))(?=.*(morning|today|night|wok|wak|sle+p|usual|normal))
  reply: >-
    One morning's resting heart rate changes none of your zones. If it is well above your usual and you feel flat,
    keep the day easy. A check-in tells me how you are.
  also: [checkin, easier]
  examples: |
    resting hr 58 this morning | rhr was 64 today | resting heart rate is up today | woke up with a pulse of 66
    my resting hr is 8 higher than usual | slept 6 hours and rhr 60 | resting pulse was high last night
    rhr 55 today, normally 48 | bad sleep and resting heart rate of 63 | morning pulse 59 | resting hr 47 on waking
    watch says resting hr 62 overnight | 7h sleep, resting hr 52 | resting heart rate was 57 this morning

tired:
  also: [checkin, easier, skip]
  examples: |
    so tired today | legs are heavy | i'm exhausted | feeling drained | no energy | knackered | legs are dead
    wiped out | feeling flat | a bit sore from yesterday | stiff all over | really stressed at work
    feel sluggish | running on empty | hungover | shattered | my legs are toast | feeling run down
    low energy today | doms from the gym | i feel meh today | burnt out | still tired from sunday
    not recovered from the long run | feeling rough | zonked | jet lagged | legs like jelly
    worn out this week | i'm beat | not feeling great | fatigued | feeling a bit off | im pooped
    tired, should i still run | my quads are trashed | heavy legs today | feel like a zombie | so sleepy
    mentally fried | bit achy | legs feel tired | drained after work | im cooked | feel like crap today
    nothing in the tank | totally spent | i've got no legs today | feeling lethargic
    can barely keep my eyes open | work has drained me | feeling pretty tired, long day
    my legs still haven't recovered | exhausted from the weekend | sore legs | a bit stiff | not much energy
    feeling low | feeling blah

checkin:
  sentences:
    /checkin: |
      [<want>] [do a|daily|morning] (check in|checkin)
    /checkin {text}: |
      sleep {number} energy {number:energy} soreness {number:soreness}
  buttons:
    "Check in: sleep, energy, soreness": /checkin
  examples: |
    check in | i want to log how i feel | feeling great today | full of energy | legs feel fresh
    feeling good this morning | record my sleep | let me do the check in | i feel strong today | raring to go
    feeling fantastic | energy is high | no soreness at all | log my mood | feel fresh and ready
    sleep 4 energy 3 soreness 2 | buzzing today | feeling ok today | feeling awesome | i feel great
    legs are feeling good today | feel amazing this morning | loads of energy | feeling recovered and ready
    in a good mood, feel strong | feeling fine | can i do my check in | daily check-in
