# The figures and signs of written workouts, as patterns in lower case. <NAME> stands for one of the `parts`,
# or for HOURS, MINUTES, SECONDS or ANY_UNIT, which coach/language/workouts/figures.py has with their sizes.

parts:
  N: '\d+(?:\.\d+)?'
  TO: ' ?(?:-|to) ?'
  CLOCK: '\d\d?:\d\d(?::\d\d)?'
  END: '(?![a-wyz]|x[a-z])'
  UNIT: '(?:<ANY_UNIT>)(?:(?<=[''\"])|<END>)'
  WHOLE: '(?![\d%]|[.:]\d)'
  MIXED: '\d+ ?<HOURS> ?[0-5]?\d ?(?:<MINUTES>|m)<END>|\d+h[0-5]\d<WHOLE>|\d+ ?(?:<MINUTES>|m)[0-5]?\d ?<SECONDS><END>|\d+(?:''|min|mn)[0-5]\d<WHOLE>'
  LENGTH: '(?:<MIXED>|<CLOCK>(?: ?<MINUTES>)?|<N><WHOLE>(?: ?<UNIT>)?)'
  RUNG: '(?!\d\d? (?:<COUNTED>))(?!\d\d? ?x(?! ?\d(?:$|[,;]| w)))<LENGTH>(?! ?%)'
  PACE: '\d\d?[:'']\d\d\"?'
  PER: ' ?(?:min(?:ute)?s?|m)? ?(?:/|per |a |p/?) ?(km|k|kilomet(?:er|re)|miles?|mi|m|(?:400m?|lap)(?! ?(?:jog|walk|float|rec|easy|rest|j\b)))\b'
  RACE: '<N> ?(?:km?|miles?|mi)|(?:800|1500|1600|3000|5000|10000)m?'
  AT: '(?:@|at\b) ?'
  COUNTED: 'strides|st|striders|sprints|hills|reps|repeats|pick-?ups|surges|starts|efforts|intervals|climbs|bursts|accelerations|spin-?ups|attacks|stomps'
  SPAN: '(<N>)(?:<TO>(<N>))?'
  SHARE: '(?:<AT>)?(<N>)(?:%?<TO>(<N>))? ?%(?: of)? ?'
  COUNT: '(\d\d?)(?:<TO>(\d\d?))?'
  ENDS: '(?P<low>(?:<PACE>|\d+(?:\.\d)?))s?(?:<TO>(?P<high>(?:<PACE>|\d+(?:\.\d)?)))?(?: ?<SECONDS><END>)?(?: each| per rep)?'
  # Targets or recoveries in a list, which the forms know by its slashes.
  LIST: '(?:<AT>|\()(?:\d{2,3}[%w]?[,-] ?){2,}\d{2,3} ?(?:%|w\b|watts)|(?:\(|with |w/ ?)(?:<LENGTH>, ?){2,}<SIZED> (?:rec|rest|jog)|\b(?:rec\w*|rests?) (?:<LENGTH>, ?){2,}<SIZED><STOP>'
  # The zones of the work and of its recovery.
  ZONES: '(z[3-7])/z?([12])\b(?![.:]\d| ?<UNIT>)'
  STOP: '(?= *(?:$|[,;+\n]|\.(?!\d)|then\b))'
  SIZED: '(?:<MIXED>|<CLOCK>|<N> ?<UNIT>)'

# [kind of token, its reader in figures.py with any arguments, pattern]. The first that fits is taken.
forms:
  - [flag, word equal, '1:1\b']
  - [offset, offset, '(?:(?<=pace)|(?<=pace )|(?<=mp)|(?<=mp ))([+-]) ?([1-3]?\d|[4-9]\d(?= ?s))(?: ?<SECONDS>)?(?:<PER>|(?= ?(?:$|[,;)(/]|\.(?!\d)|w\b|with|off)))']
  - [after, amount, '(?:after|between|for) (?:the|each) (<N>(?: ?(?:k|km|mi|miles?|min|minutes?)\b)?)(?:m?''?s\b|m\b|(?<=[a-z])|(?<=00))']
  - [aims, pace, '(?:<AT>)?(<PACE>|\d+s)(?:(?:/\w+)?<TO>(<PACE>))?<PER>']
  - [aims, minutes_pace, '(?:<AT>)?<COUNT> ?min(?: ?/ ?| per )(km|k|mile|mi)\b']
  - [aims, speed, '(?:<AT>)?<SPAN> ?(kph|km/?h|mph)\b']
  - [aims, races, '<AT>(?:(?:<RACE>|hmp?|mp)(?: pace)? ?[,/-] ?){2,}(?:<RACE>|hmp?)\b(?: pace| effort)?(?! ?(?:easy|cool|cd|jog))']
  - [aims, race, '(?:<AT>)?(?:(<RACE>|\d+) ?(?:-|to|/) ?)?(<RACE>)[ -]?(?:race |goal )?(?:pace|effort|rp|p)\b']
  - [aims, race, '<AT>(?:(<RACE>|\d+) ?(?:-|to|/) ?)?(<RACE>)\b']
  - [aims, ceiling, '(?:<|under|below) ?(\d+) ?(?:(%)(?: of)?(?: ?ftp)?(?! ?(?:of )?(?:max|hr|mhr|lthr))|w(?:atts)?\b)']
  - [cue, word uphill, '<SHARE>(?:grade|gradient|incline|slope|hill)\b']
  - [aims, span max_hr 0.01, '<SHARE>(?:max(?:imum)? ?(?:hr|heart rate)|hr ?max|mhr|hr|max(?! ?(?:effort|speed|power|aerobic)))\b']
  - [aims, span lthr 0.01, '<SHARE>(?:lthr|fthr|threshold hr)\b']
  - [aims, span rpe 0.1, '<SHARE>effort\b']
  - [aims, each share 0.01, '(?:<AT>)?(?:<N>%?/)+<N> ?%(?: ?(?:of )?ftp)?']
  - [aims, span share 0.01, '<SHARE>(?:(?:ftp|cp|threshold)\b|(?!map\b|vma|v?vo2 ?max|mas\b|max\b|mp\b|\d+k\b|mara))']
  - [aims, each watts, '(?:<AT>)?(?:\d+w?/)+\d+ ?(?:watts?|w)\b(?!/)']
  - [aims, span watts, '(?:<AT>)?(\d{2,4})w?(?:<TO>(\d+))?(?: ?watts?\b|w\b(?!/)| w\b(?!/| \d))']
  - [aims, hr_ceiling, '(?:hr ?)?(?:<|under|below) ?(\d{3})(?: ?(?:bpm|hr))?\b']
  - [aims, span bpm, '(?:<AT>)?<SPAN> ?bpm\b']
  - [aims, span bpm, '(?:hr|heart rate) ?(\d{3})(?:<TO>(\d{3}))?(?: ?bpm)?']
  - [aims, span rpe, 'rpe ?<SPAN>(?:/10)?']
  - [aims, span rpe, '(?:<AT>)?(\d)(?:<TO>(\d))?(?:/10(?: effort| rpe|(?! ?<UNIT>|\d|/))| out of 10| rpe)']
  - [zone, zone, '(?:zones?|z|level|l) ?([1-7])(?:(?:<TO>|/)(?:zone ?|z)?([1-7])(?!\d| ?<UNIT>| ?x))?(?!\d)']
  - [cue, cadence, '(?:<AT>)?(?:cadence )?(\d+(?:-\d+)?\+?) ?(rpm|spm)\b']
  - [cue, word, 'cadence (\d+(?:-\d+)?)']
  - [every, turn, '(?:every|(?:going |leaving )?on(?: an?| the)?(?= <CLOCK>(?! ?(?:off|easy|rest|jog)))) (<LENGTH>)']
  - [figure, figure, '(?:<AT>|in (?=\d)|(?:from )(?=<PACE>))<ENDS><WHOLE>(?! ?<UNIT>)']
  - [figure, figure, '(?=<PACE>(?:<TO><PACE>)? pace)<ENDS>']
  - [figure, minutes_figure, 'in (<N>) ?<MINUTES>(?!\w)']
  - [again, count, '(?:repeat(?:ed)?(?: (?:this|that|it|all))?(?: for)? (?:x ?)?|x ?)<COUNT>(?!\d| ?<UNIT>)(?: ?(?:x|times|sets|reps|rounds)\b)?']
  - [times, count, '<COUNT> ?(?:x(?![a-z]{2})|(?:times|sets?|rounds?|blocks?|reps?|repeats|repetitions|cycles|lots|intervals|efforts)\b(?: of| x)?)']
  - [times, count, '<COUNT> (?!<UNIT>)(?=(?:(?!with|and|then|plus)[a-z-]+ ){0,2}(?:<COUNTED>)\b|of \d|(?:hard |fast |quick )?<N> ?<UNIT>)']
  - [lengths, ladder, '<RUNG>(?: ?[-/>+] ?<RUNG>){2,}']
  - [lengths, ladder, '\d+(?:,\d+){2,} ?<UNIT>']
  - [lengths, ladder, '<RUNG>(?: ?, ?<RUNG>(?! ?(?:<UNIT>|jog|rec|rest|walk|float|between|times|sets|\d))){2,}']
  - [pair, pair, '(<N>)/(<N>)<WHOLE>(?: ?(<UNIT>))?']
  - [lengths, range, '(<LENGTH>)(?:-| to )(<LENGTH>)(?! ?x ?[\d(]| ?%)']
  - [lengths, length, '<LENGTH>']
  - [separator, word then, '\n\s*\n\s*']
  - [separator, word line, '[\n;|!?]|\.(?!\d)|//']
  - [separator, word comma, '[-,>]']
  - [separator, sign, '[/+:=]']
  - [bracket, word, '[()]']
