status:
  rules:
    measure: "(fitness|form|fatigue|readiness|load|status|progress|stats|ctl|atl|tsb|acwr)"
  sentences:
    /status: |
      (how am|howm) i (doing|progressing|getting on|looking)
      (hows|how is) my (training|<measure>) [going|looking]
      [[<show>|hows|how is] my] <measure> [score|level] [today|now|like|at]
      am i [getting] [any] (fit|fitter|overtraining|overdoing it|doing too much|ready|recovered|fresh|on track)
      how (fit|tired|fresh|ready) am i
      why (is|did|has) my <measure> {words}
  buttons:
    How I am doing: /status
  examples: |
    how am i doing | am i on track | how's my fitness | am i overtraining | what's my readiness
    show my stats | progress update | am i getting fitter | how is training going | am i doing too much
    what's my training load | am i recovered enough | give me a status update | how's my form
    where do i stand | is my fitness going up | am i in good shape | fatigue level? | why is my form negative
    how are my numbers | am i ready for the race | is the training working | how recovered am i
    fitness chart please | do i need more rest | am i doing ok | be honest, how's it looking
    am i doing enough | how's it all going | how am i tracking | am i making progress
    give me an overview of my training | how fit am i now | what's my fatigue at | am i undertraining
    how's my recovery | what's my readiness score today
