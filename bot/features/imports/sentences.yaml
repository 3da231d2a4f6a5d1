upload:
  sentences:
    reply: |
      how (do|can) i (send|upload|import) [a|an|my] (file|files|run|runs|ride|rides|activity|activities|history)
  reply: >-
    Attach a FIT, TCX, GPX, CSV, xlsx or zip file to a message, or in the terminal type its path.
    With /connect, they come by themselves.
  also: [connect]
  examples: |
    how do i upload a run | can i send you a gpx | import my history | what files do you take
    i have a fit file from my watch | how do i get my old runs in | upload my strava export
    can i attach a csv
