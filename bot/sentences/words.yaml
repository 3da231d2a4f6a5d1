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
  move: mv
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
  workout: "([<kind>] <session>|intervals|tempo|fartlek|hills)"
  workout_name: "((long|easy|tempo|recovery) (run|ride)|intervals|tempo|fartlek)"
  # With `{named_day}`, which finds it in the plan.
  named: "[the|my|this weeks|next weeks] ((long|easy|recovery) (run|ride|swim|one)|hills|intervals|threshold <session>|(hill|interval) (reps|repeats|sprints|session|workout)|(tempo|fartlek|progression|sweet spot) [run|ride|session|workout]) [this week|next week|this weekend]"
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
  unclear_span: ["and(?! no (pool|bike))", "or(?! (pool|bike))", but, back, except, "(a|[0-9]+|two|three|four|five|few|of) (days?|weeks?|fortnight)$",
    "from((?! (to|till?|until|thru|through) |-).)*$"]
  bare_hour: ["(at|to) [0-9]+( instead)?$"]
  # What is asked, supposed, still to come or somebody else's is no session to log, unless it also tells of one.
  no_report: ["^(what|whats|how|why|when|which|is|are|should|would|will|does|do i|did i|can i (?!log)|could i|if|wish|imagine|delete|remove|make|change|cut|need|try|hoping|stick|pencil|schedule|splits|my [a-z]+s plan)",
    "^(he|she|they|someone|somebody|(my|a|this|our) ([a-z]+ )?(wife|husband|partner|(girl|boy)?friend|(club|team)?mate|buddy|coach|guy|woman|neighbou?r|brother|sister|son|daughter|kid|dad|mum|mom|boss|colleague))(?! and)",
    "^(?!.*\\b(ran|did|done|managed|went|rode|swam|log|got|was)\\b).*\\b(might|would|(?<!run )(?<!bike )(?<!cycle )commute|traffic|watched|on tv|cancell?ed|sleep|thinking|gonna|going to|want to|will|ill|doing|could|can|a week|per week|didnt|off(?! (the|my) bike)|max(?! hr)|shorter|longer|fastest|shoes|slept|weigh(ed)?|on fumes)",
    "^(only |got |had |about )*[0-9.]+ ?(h|hrs?|hours) (of )?sleep(?!.*(ran|did|run))",
    "(nearly|almost) went (out )?for", "but (i )?(didnt|never) (go|bother|get out)$", "but (i )?couldnt be (bothered|arsed)",
    training for, signed up, drove, driving, used to, could run, didnt (do|run|ride|go) the]
  some_other_day: [last week, last weekend, the weekend, last month, last year, the other day, ago, this year, at christmas, on holiday]
  wishing: [should, make, change, set, instead, meant, be, target, goal, more like, was, "(?<!just )now", "^[a-z ]* in [0-9]+"]
  a_report: [ran, did, done, managed, total, "in [0-9]+(:[0-9]+| ?mins?| minutes)$", yesterday, last night]
  no_workout: [be, max, total, off, shorter, longer, less, more, most, "on [a-z]+day",
    "^[a-z ]*[0-9.]+ ?(k|km|miles?) (in )?(an hour|[0-9:]+( ?mins?| minutes)?)$"]
  moving: [move, swap, switch, shift, push, flip, trade, change, bump, reschedule, postpone, instead, rather, bring, shove]
  by_an_amount: ["by ([0-9]+[a-z]*|an?|half an)", "(knock|shave|add|trim|drop|lose|extra|another) [0-9]+[a-z]*",
    "^(?!.*\\b(only|have|got)\\b).*(mins?|minutes|h|hrs?|hours?|k|km|miles?) (off|shorter|less|longer|more|extra)"]
  lengthening: ["(?<!no )longer", extra, add, extend, another]
  a_result: ["[0-9.]+ ?(k|km|miles?) in [0-9:]+", "race [0-9]+:[0-9]+"]
  a_result_alone: ["^(?!.*(want|aim|goal|target|sub|under|train|like|hop)).*[0-9]:[0-9]+"]
  halving: [halve, "(in|by|to|do|just|only) half(?! (an?|hour|marathon))", half (of|the|as)]
  km: [km, kms, metric, "kilomet(er|re)s?"]
  miles: [mile, miles, imperial]
  refusing: [not, no, dont, cant, hate, stop, instead of, why, from]
  short_night: ["(?<![.:])[1-5]([.][0-9])? ?(h|hrs?|hours)", "(two|three|four|five) hours", awful, terrible, badly, barely, rubbish]
  long_night: ["([7-9]|1[01])([.][0-9])? ?(h|hrs?|hours)", "(eight|nine|ten) hours", great]
  a_sum: ["^what pace .*[0-9]"]
  a_distance: ["[0-9]+ ?(k|km|mi|miles)", how many, total]
  asking_what: ["remind me (what|when|of|how)"]
  already_done: ["^(i )?(did|done|finished) (?!not)[a-z]+", "^(?!.*(today|tonight|tomorrow)).*after yesterday"]
  what_if: ["if i", what would, what happens, suppose]
  in_its_place: [instead, goal, main, rather, forget]
