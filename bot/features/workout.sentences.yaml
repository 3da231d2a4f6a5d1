watch:
  sentences:
    /workout {named_day}: |
      (send|put|push|export|how (do|can) i (get|put)) <named> (to|on|onto) my (watch|garmin)
    /workout: |
      (send|put|push|export) (it|this|(<the>|todays) <workout>) (to|on) my (watch|garmin)
    /workout {day}: |
      (send|put|push|export) {day}[s <workout>] (to|on|onto) my (watch|garmin)
      [<show>] [a|the] (fit|workout) file for {day}
  buttons:
    Workout file for {named_day}: /workout {named_day}
    Workout file for {day}: /workout {day}
    Workout file for my watch: /workout
  examples: |
    send it to my watch | put thursday's workout on my garmin | can i get a fit file | export the workout
    zwift file please | load the intervals onto my watch | download tomorrow's session | get this on my device
    zwo file | send today's session to my coros | push this to garmin
    i want this workout on my watch | give me the workout file
    sync the workout to my watch

calendar:
  needs: cal[ea]nd|ics|ical|outlook|diary|gcal
  sentences:
    /workout calendar: |
      ([<may>] (have|get|put|add|export)|send) <the> (plan|workouts|runs|schedule) (in|into|to|on) my [google|apple|phone] calendar
      [<show>] [a|the] (calendar (file|export)|ics [file])
  buttons:
    My plan as a calendar file: /workout calendar
  examples: |
    add the plan to my calendar | calendar export | can i get an ics file | sync with google calendar | ical please
    i want my runs in outlook | put the workouts in my diary | is there a calendar feed | export to apple calendar
    can this show up in my phone calendar | download the schedule as a calendar | gcal? | training in my calender
