# Where clauses part, and whether a symptom is this athlete's, now.
conjunction: |
  and|but|because|though|although|however|then|except|yet|whereas
  so(?= (?:i|im|ill|no|skip\w*|can|should|what|we|my)\b)|aber|und|mais|et|pero|y|mas|maar
has_not: not|hasnt|havent|wont|doesnt|didnt|isnt|never
# Wording that would mislead: an "and" that parts no clauses, a negator that denies nothing, autocorrect.
said_directly:
  '\b(?:cheat|chess|crest) (?=pain|tightness|pressure)': 'chest '
  '\b(?:ma|me|mi) (?=(?:left |right )?(?:chest|heart|back|{joint}|leg|calf)s?\b(?! (?:to|on|up|in)\b))': 'my '
  '\b2 (?=breathe?\b)': 'to '
  '\b(?:next to|behind|ahead of|in front of|beside|near) me\b': nearby
  '\sn\s': ' and '
  '\bhot and cold(?= all| since|$|[.,])': feverish
  '\bhot (?:and sweaty )?(?:then|one minute(?: and|,)?) (?:freezing|cold|shivering)(?: the next)?(?= all| since|$|[.,])': feverish
  '\bpins (?:and|n) needles\b': tingling
  '\bblack and blue\b': bruised
  '\b(?:not|havent|hasnt|wasnt|isnt) (?:been |really )?able to\b': cant
  '\b{has_not} (?:stop|stopped|quit) (?=\w+ing\b)': 'keeps '
  '\b{has_not} (?:\w+ly |yet )?(?:gone(?! off)|go(?:ing)? away|clear(?:ed|ing)|heal(?:ed|ing)?|eas(?:ed?|ing)|shift\w*)\b': persists
  '\b((?:cant|couldnt) (?:\w+ ){1,5})without (?=(?:\w+ ){0,3}(?:pain|hurting|limping|coughing|breath|gasping|dizzy))': '\1with '
  '(?:^|(?<=[.,!] ))({parts}|chest)[.!]+\s': '\1 '
  '\b({parts}|chest|jaw|blades|lips|tongue|face) and (?=(?:my |the )?(?:left |right )?(?:{parts}|chest|lips|tongue|throat|face)\b)': '\1 plus '
  '(?:^|(?<=[.!?] ))(?:both )?(?:me and (?:my|the) \w+|(?:my|the) \w+ and (?:i|me)(?= (?:both|have|are|got)\b))\s': 'we '
reassuring: no|not|never|\w*[sd]nt|dont|arent|werent|without|fine|ok|okay|normal|good|great|clear
# Up to five words, none of which denies the symptom or calls it fine.
gap: (?:(?!{reassuring}\b)\w+ ){0,5}

# Whose it is.
person: |
  son|daughter|kid|kiddo|child|children|baby|toddler|little one|youngest|eldest|wean|bairn|bub|teen|teenager
  wife|husband|hubby|missus|spouse|fiancee?|partner|girlfriend|boyfriend|gf|bf|other half|in law
  mum|mom|mother|dad|father|parent|brother|sister|sis|gran|grand\w+|nana?|step\w{3,8}|god(?:son|daughter)|auntie|papa|oldest|ex|year old|athlete|instructor|gentleman|uncle|aunt|cousin|niece|nephew|family
  friend|mate|m8|pal|buddy|colleague|coworker|boss|neighbou?r|coach|physio|(?:team|room|flat|club|house)mate
  guy|bloke|chap|dude|lad|fella|woman|man|lady|girl|boy|runner|rider|cyclist|swimmer|marshal|spectator|pacer
  manager|pt|trainer(?= \w+ed| had| has| got)|chief|teacher|roomie|twin|stranger|volunteer|leader|captain|winner
  patient|client|pupil(?! is| looks)|ewe|cow|pony|lass|lodger|kiddie|niece|bestie|roomy|old man|student|player|competitor|dog|puppy|cat|horse|ward|school|house|office|team|club
  sohn|tochter|frau|mann|kind(?! of)|fils|fille|femme|mari|hij[oa]|mujer|espos[oa]|marido
  figli[oa]|moglie|marito|filh[oa]|zoon|dochter|vrouw
first_name: |
  adam|alex|amy|andy|anna|ben|chris|claire|dan|dave|david|emily|emma|hannah|james|jane|jen|jess|jim|joe
  john|julia|karen|kate|katie|laura|lisa|liz|lucy|maria|matt|mike|paul|pete|peter|rachel|sam|sara|sarah
  simon|sophie|steve|tim|tom|priya|raj|ahmed|carlos|jake|josh|ryan|kevin|greg|gary|brian|phil|rob|nick|andrew
  helen|susan|linda|megan|jenny|becky|chloe|nina|marco|marcus|luis|jo|ali|ian|neil|keith|colin|geoff\w*
opener: poor|my mate|heard|saw|watched|one of the|now|today|yesterday|also|well|sorry|apparently|unfortunately|half|both|all|one of|i think|since|as
owner: my|our|the|a|some|another|meine?|mon|ma|mi|mio|mia|o meu|a minha|meu|minha|mijn
another_subject: |
  (?:{owner} (?:\w+ ){0,3}?)?{person}s?\b(?! (?:runs?|rides?|session|walk|race|workout|day|night|training))
  (?:lots of|loads of|several|many|two|three|a few|other) (?:runners|people|riders|folks|others)|he|she|hes|shes|they|theyre|everyone|everybody|someone|somebody|people
  {first_name}s?(?= (?:is|was|has|had|got|\w+ed|broke|hurt|tore|fell)\b)|{first_name}s(?= {parts})
addressing_the_reader: (?:coach|mate|man|dude|buddy|boss|girl|boy) (?!has|is|had|got)
someone_else: |
  ^(?:{opener} )*(?!{addressing_the_reader}){another_subject}\b
  \b(?:his|her|their)\b(?! (?:in|to|an?|the|that|what|i|about|up|on|at|my)\b)|(?<=\w )(?<!guess )whos?\b
  \b(?:past|passed|saw|watched|helped|there was|had) (?:an?|some|one|this) (?:\w+ )?{person} (?=\w+ing\b|faint|collapse)
myself: |
  i(?! (?:know|follow|coach|(?:run|ride|work) with) (?:\w+ed|had|got|has)\b)|im|ive|me|(?<!of )mine|myself|we|my(?! (?:\w+ )?{person}s?\b| {a_circle}\b)|ich|je|j|says?|said|thinks?|reckons|diagnosed|confirmed
a_circle: (?:\w+ )?(?:flight|corral|wave|pen|group|gym|class|race|run|street|building|work|show|feed|age|town|ride|lane|crew|squad|marathon|half|parkrun)
no_name: i|it|this|that|there|\w+day|still|now|just|also|\w+ly|guess|whos?|one|we|night|morning|self|myself
somebody_has: |
  ^(?:(?!(?:{no_name}|{parts}|{organ}|nose|body|{urine}|{face}|{head}|{throat}|speech|vision|skin|sweat)\b)[a-z]+ ){1,3}has (?:(?:a|the|got|bad|nasty) )*$
somebody_is_ill: |
  ^(?:(?:my|our|the) )?(?!{no_name}\b)[a-z]+ (?:is|was|are|were) (?:off |home |really |very )?(?:sick|ill|poorly|unwell)\b
passed_on: |
  \b(?:gave|given|giving) me\b|\b(?:caught|got|have|picked up) (?:my \w+|his|her|their) $
no_new_subject: ^(?:(?:it|that|has|is|was|had|got|keeps|been|with|a|an|now|also|high|bad|the|some|very|really|then|having|went|into|felt|up|\w+ed|\w+ing) )*$
# No list holds everybody, so any other subject of a verb that befalls people is a guess at someone else.
perhaps_someone_else: |
  ^(?:{opener} )*(?:my|our|an?|the|this|some|another|one of \w+|half the) (?:(?!{nobody}\b)\w+ ){1,5}?(?:i (?:know|follow|watch|coach|run with|ride with) )?(?={befalls}\b)
  ^(?:(?:mrs?|ms|dr|big|little|old) )?(?!{nobody}\b|{aside}\b)[a-z]+ (?=fainted|collapsed|(?:pass|black)ed out|(?:had|has|got) (?:an? |{grave}))
  (?<!with my )(?<!with the )\b(?!coach|mate|man|baby|team|club|school|house|office|ward)(?:{person}s?|people|someone|he|she) (?=(?:\w+ ){0,4}{befalls}\b)
  ^(?:(?:an?|the|old) )?(?!{nobody}\b|{aside}\b|was|out|while)[a-z]+ (?:from|at|in) (?:my|the|our) (?:club|show|group|office|class|team|film) (?=(?:just )?{befalls}\b)
befalls: |
  fainted|collapsed|(?:pass|black)ed out|had|has|got|couldnt|peed|went into|stopped sweating|crashed|suffered|died
  (?:is|was) having|ended up|threw up|dropped dead|keeled
nobody: |
  {no_name}|{parts}|{organ}|{head}|{face}|{throat}|{belly}|{urine}|{gadget}|{at_work}|{heat}|{pain}|{allergen}|{present}
  im|ive|me|body|side|skin|sweat\w*|vision|speech|eyes?|words|breath\w*|lungs?|pulse|headache|rash|swelling|bleeding
  bump|waters?|fever|temp\w*|cold|cough|nose|jaw|helmet|fall|crash|walk|jog|bit|ago|evening|afternoon|week\w*|time|thing
  \w+ness|feeling|pressure|cramps?|scan|ecg|tests?|room|world|back
aside: |
  \w+ed|\w+ing|\w*\d\w*|almost|then|so|ok|okay|hey|hi|hello|coach|help|sorry|ugh|omg|lol|haha|um|well|yeah|yes|no|never|have
  has|had|not|twice|once|even|kinda|sorta|maybe|think|legit|straight|also|btw|fyi|update|weird|scary|oops|nope|again|first
  bro|dude|mate|man|ngl|tbh|wtf|damn|shit|sadly|earlier|later|already|been|may|might|must|just|all|both|finally|dizzy|sick
is_unwell: was|went|sick|ill|unwell|has|have|had|got|is|keeps|down with|home|\w+ed
caught_it: |
  me too|so (?:do|am|have) i|(?:i|ive) (?:\w+ ){0,2}(?:got|have|caught) (?:it|the same|one too)
  (?:gave|given|passed) it (?:on )?to me|(?:its|now) my turn|we (?:both|all) (?:have|got) it|got me too
  including me|me included|i did too|same (?:thing )?happened to me

# Whether it is denied. Only fillers may stand between a negator and its symptom.
negator: |
  cant(?= say)|wouldnt(?= call)|avoided|dodged?|(?:at no point|not once|never once) (?:did|was|have)|no|not|never|without|zero|nor|neither|nothing|free of|negative for|ruled out
  dont|doesnt|didnt|isnt|wasnt|arent|werent|havent|hasnt|hadnt
  kein\w*|nicht|ohne|pas|sans|plus de|sin|non|senza|niente|nessun|nao|sem|geen|niet|zonder
filler: |
  a|an|any|the|my|that|other|new|further|single|hint|trace|bit|signs?|of|in|it|its|i|im
  dark|brown|sudden|severe|slurred|blurred|double|unusual|weird|serious|obvious|like|to|say|ive|call
  more|longer|real|really|actually|even|much|major|too|very|at all|exactly
  have|had|having|got|get|getting|feel|felt|feeling|been|be|is|am|think|notice|noticed|experienced?|cause
  he|tenido|eu|tive|avuto|de|d|me|mi|la|tengo|tenho|ho|fa|estou|com|meer|mehr
  (?:had|have|having|felt|get|got|noticed|an?|of the) (?:{parts}|chest)|(?:\w+ ){1,2}n?or
denied_before: |
  \b{negator} (?:{filler} )*$|\b(?:no|any|without|zero|more|neither) (?:{parts}|chest|sharp) $
  ^no (?!runs?|rides?|energy|training|session|idea|joke|sleep|way|good|\w+day)\w+ $
denied_within: ^(?:im|am|is|are|was|feel|feeling|been|have|got) (?:\w+ )?(?:not|never|no)\b
answered_no: ^(?:none|no|nope|nil|zero|0|0 10|negative)$
new_to_me: |
  \bnever\b.*\b(?:(?:like|do|done) (?:this|that)(?<!or anything like that)|(?:this|so|that) (?:bad|much|badly|fast|hard|sudden\w*))\b
  \b(?:never|havent had|hadnt had)\b.*\b(?:until|till|before today)\b
  \b(?:never|normally|usually)\b.*, (?:today |now )?i (?:just )?(?:did|do|have)(?=$|,| today| now| this| after| on| during)
  , (?:(?:today|now|i|ive) )*(?:had|have|got|getting) (?:it|them|one|some)(?: today| now| this \w+)?$

# Whether it is only imagined, guessed at or asked about. "It hurts if I run" reports a symptom.
brings_it_on: run|walk|go|push|jog|ride|climb|stand|sit|lie|bend|press|move|try
supposing: |
  (?<!know )(?<!sure )(?<!wonder )(?<!wondering )(?<!as )(?<!bad )(?<!normal )if(?! i (?:\w+ )?{brings_it_on}\b)
  in case|unless|suppose|(?:^|lets )say(?: i)?|imagine(?: i)?|hypothetically|should i ever
  avoid\w*|prevent\w*|protect|(?:dont|not) want|(?:so|sure) i dont|rather not|hope i
  (?:afraid|scared|fear|terrified) (?:of|i will|ill)|(?:worried|nervous|worry|anxious|paranoid) (?:about(?! (?:my|this|the|it|a|these)\b)|ill|i will|i might)|paranoid about
  (?:worried|afraid|scared|expected|thought) (?:that )?(?:my|it) (?:\w+ ){0,2}(?:would|might)
  what (?:is|are|causes)(?! (?:this|wrong|going|happening|up))|whats (?:a|an|{grave})|what does|difference between
  (?:be|should i) (?:worried|worry|concerned) about(?! (?:my|this|the)\b)|(?:form|they|it) asks? about|(?:signs|symptoms) of(?= )(?<!have signs of)|(?:cause|causes|lead to|give me|recogni[sz]e|spot)(?= (?:an? )?$)
  (?:read|reading|heard|tell me|learn\w*) about|(?:video|article|podcast|book|talk|study|documentary) (?:on|about)
  helps? (?:with|against)(?= $)(?<!need help with)|good for|how (?:common|likely|rare)|is it true
  (?:do|are|can|should) (?:people|runners|cyclists|athletes|someone|you get|you really)
  how (?:would|do|can|will) (?:i|you) (?:know|tell)(?: if (?:i|im|ive|my|its)\b)?|what (?:would|happens if)|would i know if i
  (?:dreamt|dreamed|nightmare|pretend\w*)(?: that)?(?: i)?|wondering (?:what|how|about)|curious|(?:keep|stop myself) from|could have|warn\w* (?:about|of)
  (?:chapter|essay|paper|course|lecture|module|session|leaflet|email|form|story|show|news) (?:on|about)
  (?:could|will|can|would|might|were) i (?:to )?(?:get|develop|end up)|id (?:hate|stop|call)|(?:thinks?|reckons?) i will|^explain|account for
  warn\w* (?:me|us|you) about|asked (?:me )?(?:if|whether)(?: i\w*)?|(?:learn\w+|know) what|chances? of|first aid for|how bad is|for a friend
  risks? (?:of|for)|{taught}
  why (?:do|does|would) (?!my|i\b)\w+
# A supposition ends where a new subject begins: "if it matters I had chest pain".
new_subject: '^(?: \w+){2,}(?<! of)(?<! in)(?<! on) (?:i|im|ive|my)\b'
what_if: for a friend|future reference|(?:if|^say|suppose|imagine) (?:i|my \w+|someone) (?:ever )?(?:get|got|have|had|catch|were|felt|feel|start\w*|went|\w+ed)|difference between
in_general: |
  ^\s(?:\w+ )?(?:is|are) (?:\w+ )?(?:rare|common|a risk|a thing|serious$|dangerous$)|^\smeans$
feared: thought|feared|worried
false_alarm: (?:it was|its|was|turned out) (?:to be )?(?:nothing|fine|ok|(?:just|only) (?:a |my )?\w+)|false alarm
hedged: |
  might|maybe|may be|perhaps|possibly|could be|(?:not sure|dont know|wonder\w*) (?:if|whether)
  could (?:it|this) be
asks: |
  ^(?:(?:hey|hi|coach|so|also) )*(?!\w+ (?:barely|hardly|only|still|not)\b)(?:can|could|should|is|are|do|does|would|will|how|what(?! came| comes| im| i )|whats|any|when(?= (?:can|should|is|do)))\b
owns_it: |
  my|this(?! plan| race| block| training)|i (?:have(?! to\b)|had|got|get|am|feel|felt|keep|just|\w+ed)|im|ive
  (?:chest|palpitations?|pain|faint\w*) .*(?:(?:when|whenever|time) i {brings_it_on}|(?:after|during|on) every)
# "Is it normal to have chest pain? Because I do."
owned_afterwards: |
  ^(?:i|ive) (?:do|did|have|am|get|got|had|keep getting)(?: (?:it|that|this|one|some|them)\b.*)?$
  ^(?:(?:it|its|this|has) )*(?:(?:started|began) (?:this|last|on|yesterday|today|after|an?|\w+day)|happened|happens|been (?:an?|\d+|like|two|three) \w+)\b
  ^(?:(?:it|its|this|has) )*(?:been|keeps) (?:happening|going on)
  ^(?:asking|because|cause|mine|it|its)(?: (?:it|is|has|does|did|was|are))*$
  ^(?:they|mine|it) (?:do|does|is|are)$

# Whether it has ended, or belongs to the athlete's history.
got_over: |
  recovered from|(?:^|im |am |finally |got |well )over|got rid of|no longer|no more|stopped
  healed from|shaken off|cured|fixed|sorted|solved
ended_before: \b{got_over} (?:(?:a|an|my|the|that|this|have|in|feel|\w+(?= $)) )*$
gone: |
  gone(?=$| (?:now|away|today|this|by|at last|for good|after|since|overnight|thank\w*|\w+ly$))
  went away|disappeared|(?<=s )over$|stopped$|broke$
  (?:a |the )?normal(?! until| till)|(?:pale|clear)(?! fluid| liquid)$|free|healed|cleared|resolved|fine(?! (?:until|till|at first|before|yesterday))
  (?:test )?(?:\w+ ){0,2}negative|ruled out|weg|vorbei|nicht mehr
has_now: is|are|has|have|was|seems?|feels?|all|now|finally|completely|totally|fully|been|ist|est
ended_after: '^(?: (?:in|on) (?:my|the) (?:\w+ )?\w+| {parts})?(?: {has_now})* {gone}\b'
# "First run after the flu" puts it in the past, without saying that it has gone.
looking_back: |
  \b(?:after|since|post|back from|return\w* from|comeback from) (?:(?:an?|my|the|that|having|being|{parts}) )*$
a_spell_off: flu|covid|cold|injur|sick|ill|bug|sprain|strain|fracture|heart attack|cardiac arrest|stroke
month: january|february|march|april|may|june|july|august|september|october|november|december
long_ago: |
  last (?:year|month|week|season|spring|summer|autumn|fall|winter|time|christmas|easter|{month})
  (?:years?|months?|weeks?|decades?|summers?|winters?|seasons?|marathons|while|long|time|moons) (?:ago|back)|(?:ages|lifetime|forever) (?:ago|back)|(?:in|since) (?:19|20)\d\d|(?<!due )(?<!expecting )in {month}
  (?:when i was|as) (?:a )?(?:kid|child|teen\w*|student|junior|baby|toddler|boy|girl|youngster)|(?:at|in) (?:college|uni|university)|(?:playing|doing) \w+ at school
  in (?:\w+ )?school|when i was (?:at|in) school|in (?:childhood|the army|the past|my \w+ties|my (?:\w+ )?\d0s|the \d0s|[6-9]\d$|year \d+|\w+ grade)|when i was (?:\d+(?! weeks)|young\w*|little|a)
  used to|history of|previous\w*|prone to|survivor|for (?:\w+ )?years|my (?:last|first) pregnancy|(?:a|one) (?:year|decade) back|(?:an|my) old(?! (?:shoes|trainers|bike|saddle|route))
  letztes jahr|letzten monat|annee derniere|an dernier|ano pas+ado|anno scorso|vorig jaar
  back (?:in the day|then|when)|once upon|in my (?:youth|teens|younger days)|growing up|at (?:age|the age of) \d+|aged \d+|(?:19|20)(?!00)\d\d$
  way back|grew out of|when i was pregnant
  (?:in|during) my \w+ (?:days|years|career)|(?:before|during) (?:the pandemic|lockdown)|year before last|never since|200[1-9]|201\d
  before i (?:had kids|took up \w+)|long before
only_a_time: '^(?:(?:that|this|it|was|about|like|over|a|few|many|some|\d+|two|three|four|five|six|ten|twenty) )*(?:years|back in|in (?:19|20)\d\d)\b'
told_as_past: \w+ed|was|had|got|fell|came|went
present_tense: is|are|am|im|ive|have|has|hurts|feels?|cant|yesterday|last night
still_going: |
  (?<!never )(?<!nothing )(?<!none )(?<!trouble )(?<!fine )since(?! (?:(?:an?|my|the) (?:\w+ ){1,2}in )?(?:19|20)\d\d)|ever|still|again|(?:is|its|came|come|are) back
  (?:ive|have|has) been \w+ing|keeps? \w+ing|lately|this week
  returned|flar\w+|started|began|today|this morning|tonight|now|(?:for|over|in) the last|worse|like (?:the|last|my|in|when|it|that|before|i)|same|than
back_again: (?:its|it is|theyre|they are|it has|it came|they came) (?:come )?back|happened again
lingering: still (?:have|got|not|there|bad|cant|feel)|(?:its|is) back|hasnt \w+|worse|again
recently: last week|(?:a|one|two|three|[123]|couple|couple of|few) weeks? ago
well_again: (?<!not )(?:fine|ok|okay|better|good|gone|recovered|healed) (?:now|today)|all (?:good|better|fine)
ongoing: hurts|hurting|now|currently|current|still|at the moment|today|yesterday|this week|(?:im|am) injured
in_the_past_tense: (?<!ive )(?<!have )had|was
how_much: so|much|a lot|lots|way|all|totally|completely|fully
recovered: |
  (?:im|i am|i feel|feel|feeling|^all|^much) (?:{how_much} )*(?:better|recovered|healthy)
  (?:is|are|feels?) (?:{how_much} )*(?:better|healed)
  (?:ive|i have|i|fully|^) ?recovered|back to (?:normal|health|100)
  (?:fine|well|good|ok|okay|healthy) (?:again|now)|(?:doctor|doc|gp|physio) (?:\w+ )?cleared me|all clear
  wieder gesund|je vais mieux|estoy mejor|sto meglio|estou melhor|weer beter
not_yet: not|dont|isnt|havent|never|when|once|until|if|hope|will|should|which|what|than
