note:
  rules:
    how_to: "(how (do|should|can) i|how to|should i|do i (need|have) to|<whats> the best way to|best way to)"
    around_training: "(before|after|for) [a|an|<the>] (<workout>|running|riding|runs|race|5k|10k)"
  sentences:
    /help warming up: |
      <how_to> (warm up|warmup|cool down) [<around_training>]
    /help stitches: |
      <how_to> (avoid|stop|prevent|get rid of|deal with) [getting] [a] [side] (stitch|stitches)
    /help shoes: |
      (what|which) [running] (shoes|trainers) should i (buy|get|wear|race in)
      (when|how often) (should|do) i (replace|change) my [running] (shoes|trainers)
      (do i need|can i race in) (new|special|proper) [running] (shoes|trainers)
    /help sleep: |
      how much (sleep do i need|should i sleep)
    /help tapering: |
      <how_to> taper
    /help tests: |
      <how_to> (do|pace) (a|an|<the>) [ftp|fitness] (test|time trial)
    /help stretching: |
      <how_to> (stretch|foam roll) [<around_training>]
    /help missed runs: |
      (what if i|what (do|should) i do if i|what happens if i) miss a <session>
      <how_to> make up [for] [a] missed (<session>|runs|workouts|sessions)
    /help rest days: |
      (can i|should i|is it (ok|okay|bad|safe) to) run (every day|everyday|daily)
    /help walking: |
      is walking (ok|okay|fine|allowed|cheating|bad)
      (is it (ok|okay|fine|bad|cheating) (to|if i)|am i allowed to) (walk|take walk breaks) [a bit|some of it|sometimes]
    /help eating before: |
      (should i|do i need to) (eat|have breakfast) (first|before [i (run|go)]|<around_training>)
      what (should|do|can) i eat (before|after) [a|an|<the>] (<workout>|running|riding)
    /help caffeine: |
      (is (coffee|caffeine) (good|fine|bad|allowed)|(should|can) i (have|take|drink) [a] (coffee|caffeine)) <around_training>
    /help {note_topic}: |
      [any] (tips|advice) (on|for|about) {words}
  buttons:
    "Note on {note_topic}": /help {note_topic}
  examples: |
    how do i avoid a stitch | i always get stitches | which shoes should i buy | do i need new shoes
    are these trainers any good | how long do running shoes last | best way to stretch | should i foam roll
    is stretching worth it | how do i warm up | whats a good warmup for a 5k | do i really need a cool down
    how much sleep should a runner get | do naps help | how does tapering work | is it normal to feel flat when tapering
    how do i pace an ftp test | how often should i test | should i make up a missed run | do missed sessions matter
    what should i eat before a run | what's a good breakfast | is it ok to run fasted | is coffee ok before running
    does caffeine help | any tips for hills | how do i run downhill | how should i breathe | how do i stop chafing
    how do i prevent blisters
    my trainers have done 700 km | how many km do shoes last
    do i need special trainers | what kind of shoes do i need
