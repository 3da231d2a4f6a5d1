# Words that say what kind of goal a sentence is about.
rules:
  contest: (event|race|ride|marathon)
phrases:
  triathlon: ["(triathlon|triathlons|tri|iron[ ]man|70.3|140.6|duathlon|aquathlon|swimrun)"]
  other_event: [(hyrox|spartan|tough mudder|obstacle|ocr|orienteering|adventure race)]
  off_road: ["(trail|trails|fell|mountain|sky[ ]race|cross( |-)country|xc|vertical)"]
  ultra: ["ultra[s]", "ultra( |-|)(marathon|trail|run)", (utmb|comrades|western states)]
  road: [(road|roads|tarmac|asphalt|pavement)]
  stages: ["(stage|stages|multi( |-|)(day|stage)|marathon des sables)", "{number}( |-)day (race|ultra|run|trail)"]
  open_ended: [backyard, "(6|12|24|48)( |-|)(h|hour) (run|race|ultra)"]
  ride_event:
    - "([gran[ ]]fondo|[cyclo]sportive|century|audax|brevet|etape|crit|criterium|radmarathon|tour|hill climb)"
    - "(cycling|bike|gravel|mtb|mountain bike) <contest>"
    - charity ride
  ftp: [(ftp|watt|watts|w/kg|power), "{number}[ ]w"]
  riding: [(ride|rides|riding|cycle|cycling|bike|biking|gravel|mtb)]
  running: ["(run|runs|running|jog|jogging|marathon|half|park[ ]run)"]
  event: [(event|race|championship|championships|champs)]
  fitness:
    - (fit|fitter|fitness|health|healthy|healthier|shape|weight|lose|base|active|strong|stronger)
    - (maintain|maintenance|general|consistent|consistency|consistently|regularly|habit|routine|fun|enjoy|feel)
    - (endurance|stamina|faster|better|improve|more|further|again|back into|able to|without stopping|keep|start)
    - (no goal|no race|no races|none|nothing)
