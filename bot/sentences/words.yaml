# What the sentences of all features share. Everything is in lower case, with no apostrophes.

# Shorthand and common slips, by the word that they stand for.
spelling:
  tomorrow: tmrw tmr tmw tmrow tomoz tomo tomm 2moro 2morrow tomorow tommorow tommorrow tomorro tomrrow
  today: 2day tdy todya toady tday
  tonight: tonite 2nite
  yesterday: yday yest yesturday yesteday ystrdy
  what: wot wat wht waht
  whats: wats wots whts
  should: shud shld shoud
  you: u
  week: wk wek
  weekend: wknd wkend
  please: pls plz plse plss
  thanks: thx thanx thnx thnks thks tks ty tysm
  because: cos coz cuz bc

# These may stand anywhere in a sentence.
skip_words: [please, thanks, thank you, cheers, coach, hey, hi, hello, ok, okay, just, actually, lol, haha, omg,
  yeah, yep, um, oh, ugh, sorry, mate, btw, fyi, for me, can you, could you, would you]

rules:
  i: "(i|ive|i have)"
  im: "(im|i am)"
  want: "(lets|can we|could we|[i] (want|need|have|would like) to|id like to|[i] (wanna|gotta)|i will|ill|[<im>] (going to|gonna))"
  may: "(<want>|can i|could i)"
  whats: "(whats|what is|what are|what was)"
  show: "(<whats>|show [me]|tell me|give me|remind me [of]|(can i|let me|i want to) see|see|view)"
  the: "(the|my|this|that)"
  kind: "(long|easy|tempo|interval|recovery|threshold|steady)"
  session: "(run|ride|workout|session|training)"
  workout: "([<kind>] <session>|intervals|tempo|fartlek)"
  workout_name: "((long|easy|tempo|recovery) (run|ride)|intervals|tempo|fartlek)"
  train: "(run|ride|train)"
  on: "[on|for]"
  very: "(so|so so|really|very|super|pretty|quite|fairly|kinda)"
  excuse: "([<im>|its] too (busy|tired|hot|cold|wet|icy)|[<im>] (busy|swamped|tired|knackered)|its raining|no time|something came up) [so]"

# An intent names the guards that keep its sentences from acting. Each is a list of whole words, or patterns.
guards:
  question: ["?", ^should, ^shall, ^did i, ^do i, ^is, ^was it, ^was that]
  negation: [not, no, never, dont, didnt, wont, cant, wasnt, isnt, havent, almost, nearly]
  intention: [want to, going to, gonna, plan to, planning, hope to, aiming, meant to, supposed to, tomorrow]
  supposition: [if, unless, maybe, might, perhaps, would, wish, dream, dreamt, dreamed, kidding, joking, jk, not really]
  others: [he, she, they, his, her, their, wife did, wife ran, husband did, husband ran, friend did, friend ran, by car,
    in the car, on the bus, errands]
  many_sessions: [this week, last week, a week, per week, weekly, each week, this month, last month, a month, this year,
    last year, last spring, last summer, last autumn, last fall, last winter, last season, weeks ago, months ago,
    years ago, year ago, once, twice, times, used to, so far, every, when i was, over the weekend, back in, "in (19|20)[0-9][0-9]",
    "(in|last) (january|february|march|april|may|june|july|august|september|october|november|december)"]
  # `away for 2 days` and `away from Friday` lack one end.
  unclear_span: [and, or, but, back, except, "(a|[0-9]+|two|three|four|five|few|of) (days?|weeks?|fortnight)$",
    "from((?! (to|till?|until|thru|through) |-).)*$"]
  bare_hour: ["(at|to) [0-9]+( instead)?$"]
