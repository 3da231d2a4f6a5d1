connect:
  sentences:
    /connect: |
      [how (do|can) i|<may>] (connect|link) [to] [my] (garmin|strava|watch|intervals icu|coros|polar)
  buttons:
    Connect a service: /connect
  examples: |
    connect strava | how do i link my garmin | can you get my runs from my watch | hook up intervals.icu
    does this work with coros | i use an apple watch | import from strava automatically
    set up garmin connect | link my account | disconnect strava | how do i sync my watch
    can i sync with polar | link to strava pls | pair my garmin

sync:
  sentences:
    /sync: |
      sync [now|[my] (strava|garmin|runs|activities)]
  buttons:
    Sync now: /sync
  also: [connect]
  examples: |
    sync my runs | my run didn't show up | pull my latest from strava | it's on strava | refresh my activities
    check garmin for my run | why isn't my run here | fetch new workouts | strava isn't syncing | did it sync
    today's run is missing | i uploaded it to garmin but you don't have it | get my latest run
    update from strava | import today's activity | can you see my run from this morning | resync
