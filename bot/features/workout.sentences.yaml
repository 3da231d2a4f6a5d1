watch:
  sentences:
    /workout: |
      (send|put|push|export) (it|this|(<the>|todays) <workout>) (to|on) my (watch|garmin)
  buttons:
    Workout file for {day}: /workout {day}
    Workout file for my watch: /workout
  examples: |
    send it to my watch | put thursday's workout on my garmin | can i get a fit file | export the workout
    zwift file please | load the intervals onto my watch | download tomorrow's session | get this on my device
    add the plan to my calendar | zwo file | send today's session to my coros | push this to garmin
    i want this workout on my watch | give me the workout file | calendar export
    sync the workout to my watch
