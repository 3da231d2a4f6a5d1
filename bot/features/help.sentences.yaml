help:
  sentences:
    /help: |
      (help [me]|commands|menu|what can (you|i) (do|ask|say)|how does (this|it) work)
    /help log: |
      how (do|can) i (log|record|enter) (a|my) <session>
    /help move: |
      how (do|can) i (move|swap) (a|my) <session>
  buttons:
    What I can do: /help
  examples: |
    help | what can you do | how does this work | i'm confused | list the commands | how do i use this
    what can i ask you | huh? | i don't get it | instructions please | what are my options | i'm lost | ???
    how do i log a run | what do i type | what commands are there | how do i talk to this thing | i need help
    what do you understand | how do i move a workout | show me what you can do | wait what

meaning:
  sentences:
    /help {term}: |
      (<whats>|what does|what do|explain|define) [a|an|the] {words}
  buttons:
    "Explain: {term_named}": /help {term_named}
  examples: |
    what is a tempo run | what does load mean | what are strides | explain fartlek | what's rpe
    meaning of threshold | define vdot | what do you mean by easy | whats a taper | how do i do strides
    what is form | i don't know what cruise intervals are | tss? | how is readiness calculated
    what's the point of the long run | why so much easy running | what does base phase mean
    what on earth is a progression run | what's a recovery run | what are hill repeats | what does 4x1k mean
    what is threshold pace | what's zone 2 mean | what's a negative split | what's a deload week
    explain the load number | what does fitness 32 mean | what is a shakeout | what's hrv | eli5 tempo
    what does effort 5-6 mean | what's effort 3 out of 10

greeting:
  sentences:
    reply: |
      (hi|hiya|hello|hey|heya|yo|howdy|hola|hallo|ciao|salut|[good] (morning|afternoon|evening)) [there|coach]
  reply: Hello. What would you like to see?
  also: [day, week, status]
  examples: |
    hi | hello there | hey coach | good morning | morning! | yo | sup | what's up | heyyy | evening
    how are you | you there? | gm | 👋 | hiya | hey hey | hello? | good evening | afternoon coach | howdy
    hi coach, how's it going | hey there 👋 | mornin | anyone home | ello | hi again | happy new year

thanks:
  sentences:
    reply: |
      [ok|okay|great|cool|perfect|awesome|nice|many|brilliant] (thanks|thank you|cheers|ta) [a lot|so much|very much] [coach|mate]
  reply: You're welcome.
  examples: |
    thanks | thank you so much | cheers mate | appreciate it | you're the best | thanks, that helps
    much appreciated | ta | 🙏 | ❤️ | legend | great, thanks for that | thanks for the help coach
    love this plan | you rock | nice one | thankyou | that's really helpful | thanks a million
    thank you coach | many thanks | thanks heaps | cheers for that | ok thanks | perfect thanks | thanks buddy
    you're a star | good bot | appreciate you | merci | danke | gracias | you're the best coach
    you are awesome | love you coach | thanks for sorting that | that's great thank you | thanks again
    big thanks | grateful for the help | amazing, cheers | tyvm | thank you!! | best coach ever

agreed:
  sentences:
    reply: |
      (ok|okay|k|kk|cool|great|nice|good|perfect|awesome|got it|will do|sounds good|alright|sure|noted|understood)
  reply: Good. I'm here.
  examples: |
    ok | sounds good | got it | will do | cool cool | makes sense | 👍 | 💪 | roger that | on it | let's go
    alrighty | fair enough | lol | okie dokie | perfect | works for me | haha | bring it on | heading out now
    wish me luck | off for my run | gotcha | 👌 | 🔥 | sounds like a plan | okey | sure thing | great | love it
    yep ok | all good | right | k | sweet | awesome | good stuff | deal | nice | 😂 | 🙂 | about to head out
    going now | can't wait | excited for this

goodbye:
  sentences:
    reply: |
      (bye|goodbye|see (you|ya) [later|tomorrow|soon]|good night|goodnight|night [night])
  reply: See you soon.
  examples: |
    bye | see you tomorrow | good night | later | talk soon | night night | cya | ttyl | off to bed
    catch you later | gn | nite | nighty night | bye for now | speak tomorrow | see ya | laters | signing off
    have a good one | goodnight coach | until tomorrow

never_mind:
  sentences:
    reply: |
      (cancel|never mind|nevermind|nvm|forget it|leave it)
  reply: Fine, nothing changes. /undo takes back a plan change.

no_question:
  sentences:
    reply: |
      (yes|yeah|yep|ya|no|nope|nah)
  reply: No question is open at the moment. /suggestions shows what awaits you.

who:
  sentences:
    reply: |
      ((who|what) are you|are you [a|an] (bot|robot|ai|human|real [person]))
  reply: I'm Coachline, a program that plans your running, cycling and triathlon.
  also: [help]
  examples: |
    who are you | are you a bot | is this a real person | what's your name | are you chatgpt | who made you
    am i talking to an ai

other_topic:
  reply: I can't answer that. I know your plan, your log and your numbers.
  also: [help]
  examples: |
    tell me a joke
    who won the game | what should i wear in the cold
    how do i improve my cadence | recommend a podcast
    how do i lose weight | what time is it | i bought new shoes | is creatine any good
    what's the capital of france | my wife ran a marathon
    my friend did 10k in 40 min | he runs every day | had pizza for dinner | saw a deer on the trail
    are compression socks worth it
    is it bad to run at night | which watch is best
    my brother ran 5k in 19 minutes | my partner just did a half in 1:50
    she finished her first 10k | i used to run a lot at school | i ran a 3:40 marathon years ago
    kipchoge is amazing | can i drink beer after a run
    what music do you like | best way to carry water | how do i fix my form
    my husband cycled 80k on sunday | drove 300 km today | my colleague ran 10k in 38
    wish i could run like that | back in school i could do 5k in 18 | that world record was mad, 2:00:35
    we drove three hours to the coast
