# Answers that name themselves, wherever they stand in a message. Each list is a topic, whose reader gets the phrase.
rules:
  is: "[(is|of|was) ][(about|around|roughly|at|like|maybe) ]"
  hr: (hr|heart rate|heartrate|pulse)
  i_am: (im|i am)
  from: "[{number:low}(-| to | or | )]"
  weekly: ((a|per|each|every) (week|wk)|/[ ](week|wk|w)|weekly|pw)
  often: (once|twice|<from>{number}[ ](x|times|days))
  units: (miles|km|kilometres|kilometers|metric|imperial)
  club: >-
    ([(club|group) ]track[ (session|sessions|night|nights|club)]|(club|group|social) (run|runs|ride|rides)
    |(run|running|cycling) club|club (night|nights|intervals)|chain[ ]gang|park[ ]run)
  when: "[ (morning|mornings|evening|evenings|night|nights)]"
  how: "[[ for] [about ]{duration}][ (hard|easy)]"
phrases:
  regulars:
    - "[(hard|easy) ]<club> [(on|every|each|most) ]{weekdays}<when><how>"
    - "{weekdays}<when> [is ]<club><how>"
  ftp: ["ftp <is>{number}[ ][(w|watts)]", "{number}[ ][(w|watts)] ftp"]
  max_hr: ["((max|maximum) <hr>|hr[ ]max|mhr) <is>{number}[ ][bpm]", "{number} [bpm] max <hr>"]
  resting_hr: ["((rest|resting) <hr>|rhr) <is>{number}[ ][bpm]"]
  threshold_hr: ["(threshold <hr>|lthr) <is>{number}[ ][bpm]"]
  weight: ["{weight}", "(weigh|weight) <is>({weight}|{number})"]
  age:
    - "(<i_am>|<start>) [(a|an)] {number}( |-|)((year|years|yr|yrs)( |-)old|yo|y/o)"
    - "<i_am> {number} ([years] <end>|now|with)"
    - "(age|aged) <is>{number}"
  weekly_distance:
    - "<from>{distance}[ ]<weekly>"
    - "<from>{number}[ ](mpw|kpw)"
    - "(<from>{distance} <often>|{number}[ ]x[ ]{distance}) <weekly>"
  longest_run: ["longest [run] <is>({distance}|{duration})"]
  hours: ["<from>{duration}[ ]<weekly>"]
  runs: ["(run|runs|running) (<often>|<from>{number})[ ]<weekly>", "<from>{number} runs[ ]<weekly>", "run {number}[ ]x"]
  gender: [(female|male|woman|non-binary|nonbinary|a man)]
  experience: [(beginner|intermediate|advanced)]
  denied:
    - "not [(a|an)] (female|male|woman|man|beginner|intermediate|advanced)"
    - "(no|not|never|quit|stopped|dont do|cant do|no more|used to do) <club> [(on|every) ]{weekdays}"
  units: [(use|prefer|think in) <units>, "<start> [in] <units> <end>"]
  name: ["(my name is|my names|call me) {words:name} <end>"]
  timezone: ["(live in|living in|based in|time[ ]zone [is]) {words:place} <end>"]
