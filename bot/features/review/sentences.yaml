felt_easy:
  unless: [question]
  rules:
    felt: "([it|that|<the> <session>] (was|felt)|it went)"
  sentences:
    felt {unrated} 2: |
      [<felt>] (very|really|super|so|dead) easy
    felt {unrated} 4: |
      [<felt>] [pretty|quite|fairly|nice and] (easy|comfortable|relaxed|chill) [peasy]
  buttons:
    Rate {latest} easy (4): felt {latest} 4
  also: [done, felt_steady]
  examples: |
    felt great | that was easy | piece of cake | felt really good out there | legs felt amazing
    barely broke a sweat | nice and relaxed | could have gone forever | a breeze | felt smooth
    no problem at all | cruised through it | easy peasy | it felt good | really comfortable today
    loved that run | flew today | effortless | what a great run | went really well | not hard at all
    felt strong the whole way | easier than expected | super chill run | that was fun | felt fab
    walk in the park | could chat the whole way | light and bouncy | best run in ages | pretty easy tbh
    run felt awesome | really easy | felt brilliant | good | it was great | lovely run
    felt comfortable throughout | that was a doddle | nice easy one | run went well
    legs felt springy on that | enjoyed that | smooth sailing

felt_steady:
  not_for: [a_distance, question]
  unless: [question]
  sentences:
    felt {unrated} 5: |
      <felt> [pretty] (fine|ok|okay|alright|all right)
      [<felt>] (not (too|that) (bad|hard)|so so|manageable)
    felt {unrated} 6: |
      [<felt>] [pretty|quite|fairly] (steady|moderate|medium)
    felt {unrated} {rating}: |
      [<felt>] [about|like|maybe] [a|an] [solid] {number}
    felt {recent} {rating}: |
      [<felt>|id say|id give it] [about|like|maybe] [a|an] [solid] ({number}/10|{number} out of (10|ten))
      (rpe|effort) [was|of] {number}[/10]
  buttons:
    Rate {latest} {rating}/10: felt {latest} {rating}
    Rate {latest} steady (6): felt {latest} 6
  also: [done]
  examples: |
    it was fine | was ok i guess | not bad | alright | meh | so-so | felt ok | about average | nothing special
    decent | moderate effort | somewhere in the middle | comfortably hard | not easy not hard | fine i suppose
    manageable | id give it a 6 | about a 5 out of 10 | rpe 7 | effort was like a 4 | 7/10 | maybe a 6 or 7
    rate it 8 | call it a 5 | solid effort | felt normal | went ok | bit of work but fine | rate my run a 3
    sunday's run was a 7 | it was alright tbh | could have been worse | ok but legs a bit heavy
    felt like an 8 | effort 9 for that one | fine | not too bad | wasn't bad at all | it was okay | middling
    5 | 8 | like a 6 | six out of ten | 4/10 | kinda medium | challenging but doable | so so

felt_hard:
  unless: [question]
  sentences:
    felt {unrated} 7: |
      [<felt>] [pretty|quite|fairly|kinda|a bit] (hard|tough)
    felt {unrated} 8: |
      [<felt>] (so|so so|really|very|super) (hard|tough)
    felt {just_done} 8: |
      [<im>] [<very>|absolutely|totally] (knackered|shattered|exhausted|wrecked|cooked|spent|dead|wiped [out])
    felt {unrated} 9: |
      [<felt>] [absolutely|pretty] (brutal|savage)
    felt {unrated} 10: |
      [<felt>] (all out|flat out|max effort)
  buttons:
    Rate {latest} hard (7): felt {latest} 7
  also: [done, felt_very_hard]
  examples: |
    that was hard | brutal | tough one | really struggled today | that nearly killed me | felt awful out there
    hard work | legs were like lead the whole run | that was a slog | harder than it should have been
    died on the last rep | oof, rough | absolutely cooked after that | that run sucked
    had to walk a few times | gave it everything | horrible run | the intervals were killer
    felt like running through mud | barely finished | it was a grind | man that was tough | zone 2 felt hard
    couldn't hold the pace | that wrecked me | way harder than last week | suffered the whole way
    hardest session yet | not easy at all | run felt terrible | struggle bus | that kicked my butt | sooo hard
    was rough | the hills wrecked me | that session destroyed my legs | i'm dead after that | so hard
    omg that was hard | nearly threw in the towel | tough as nails | those reps hurt so good
    ouch that was a big effort | blew up at the end | it was really tough | hard! | that one was nasty
    felt heavy and slow the whole run | way too hard | was gasping on every rep
    knackered after that | absolutely shattered after that one

felt_very_hard:
  buttons:
    Rate {latest} very hard (8): felt {latest} 8

review:
  sentences:
    /last: |
      how (was|did) (<the> [last] <workout>|that|it|i do) [go]
      [<show>] [<the>] (last|latest) (<session>|activity)
      what was my (np|if|tss|pace|load|[average|avg] (power|hr|heart rate))
      (was|is) (that|it) [any] (good|ok|okay|too fast)
    /last {past_day}: |
      how (was|did) ({past_day}s <workout>|<the> <workout> [on] {past_day}|i do [on] {past_day}) [go]
      (did i (go|run|ride)|was i|was) [<the> <session>] too (fast|hard|slow) [on] {past_day}
      what was my [average|avg] (pace|load|power|hr|heart rate) [on] {past_day}
      how did {past_day} go
  buttons:
    Review {past_day}: /last {past_day}
    Review my last session: /last
  examples: |
    how did i do | how was my run | was that too fast | what do you think of my run
    any feedback on yesterday | last run | analyse my last workout | review sunday's long run
    did i hit the paces | what pace did i run | show my last activity | was my heart rate too high on that run
    how did the intervals look | thoughts on that one? | was that any good | stats from my last run
    what was my average pace yesterday | did i go too hard | break down my run | rate my last run for me
    how far did i go on sunday | when did i last run | did you get my run | why was it too hard
    recap of saturday's session | did i run that right | what was the load of that ride
    how long did my last run take | did my run get logged
