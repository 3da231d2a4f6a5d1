# The quality rides as templates. docs/library.md explains the fields.

tempo:
  effort: tempo
  dose_min: [30, 70]
  benefit: Steady tempo builds the endurance that harder riding stands on
  sets:
    - {title: Tempo ride, work: "3:00", rest: "1:00", most_times: 5}
    - {title: Tempo ride, work: "15:00"}
    - {title: Tempo ride, work: "5:00", rest: "2:00", most_times: 5}
    - {title: Tempo ride, work: "8:00", rest: "3:00", most_times: 5}
    - {title: Tempo ride, work: "10:00", rest: "3:00", most_times: 5}
    - {title: Tempo ride, work: "12:00", rest: "3:00", most_times: 5}
    - {title: Tempo ladder, work: ["15:00", "12:00", "8:00"], rest: "3:00"}
    - {title: Tempo ride, work: "15:00", rest: "5:00", most_times: 12}
    - {title: Tempo ride, work: "20:00", rest: "5:00", most_times: 12}
    - {title: Tempo ride, work: "25:00", rest: "5:00", most_times: 12}
    - {title: Tempo ride, work: "30:00", rest: "5:00", most_times: 12}

sweet_spot:
  effort: sweet_spot
  dose_min: [30, 75]
  benefit: Sweet spot lifts your sustainable power and is quick to recover from
  sets:
    - {title: Sweet spot, work: "3:00", rest: "1:00", most_times: 5}
    - {title: Sweet spot, work: "15:00"}
    - {title: Sweet spot, work: "6:00", rest: "2:00", most_times: 5}
    - {title: Sweet spot, work: "8:00", rest: "3:00", most_times: 5}
    - {title: Sweet spot, work: "10:00", rest: "3:00", most_times: 5}
    - {title: Sweet spot, work: "12:00", rest: "4:00", most_times: 5}
    - {title: Sweet spot ladder, work: ["16:00", "12:00", "8:00"], rest: "4:00"}
    - {title: Sweet spot, work: "15:00", rest: "5:00", most_times: 12}
    - {title: Sweet spot, work: "18:00", rest: "5:00", most_times: 12}
    - {title: Sweet spot, work: "20:00", rest: "5:00", most_times: 12}
    - {title: Sweet spot, work: "25:00", rest: "5:00", most_times: 12}
    - {title: Sweet spot, work: "30:00", rest: "5:00", most_times: 12}

threshold:
  effort: threshold
  dose_min: [24, 50]
  benefit: Riding at threshold raises the power you can hold for an hour
  sets:
    - {title: Threshold ride, work: "2:00", rest: "1:00", most_times: 6}
    - {title: Threshold ride, work: "5:00", rest: "3:00", most_times: 6}
    - {title: Threshold ride, work: "6:00", rest: "3:00", most_times: 6}
    - {title: Threshold ride, work: "8:00", rest: "4:00", most_times: 6}
    - {title: Threshold ride, work: "10:00", rest: "5:00", most_times: 6}
    - {title: Threshold ladder, work: ["12:00", "10:00", "8:00"], rest: "4:00"}
    - {title: Threshold ride, work: "12:00", rest: "5:00", most_times: 12}
    - {title: Threshold build, work: ["8:00", "4:00"], efforts: [sweet_spot, threshold], rest: "5:00", most_times: 4}
    - {title: Threshold ride, work: "15:00", rest: "5:00", most_times: 12}
    - {title: Threshold build, work: ["8:00", "8:00"], efforts: [sweet_spot, threshold], rest: "5:00", most_times: 3}
    - {title: Threshold ride, work: "18:00", rest: "6:00", most_times: 12}
    - {title: Threshold ride, work: "20:00", rest: "6:00", most_times: 12}

intervals:
  effort: interval
  dose_min: [12, 24]
  benefit: VO2 efforts raise your aerobic ceiling, and threshold follows it up
  sets:
    - {title: VO2 intervals, work: "1:00", rest: "1:00", most_times: 12}
    - {title: VO2 intervals, work: "2:00", rest: "2:00", most_times: 12}
    - {title: VO2 intervals, work: "2:30", rest: "2:30", most_times: 12}
    - {title: VO2 intervals, work: "3:00", rest: "3:00", most_times: 12}
    - {title: VO2 ladder, work: ["5:00", "4:00", "3:00", "2:00", "2:00"], rest: "3:00"}
    - {title: VO2 intervals, work: "4:00", rest: "4:00", most_times: 12}
    - {title: VO2 intervals, work: "5:00", rest: "5:00", most_times: 12}

event_rehearsal:
  effort: tempo
  dose_min: [30, 75]
  in_long: true
  sets:
    - {title: Event rehearsal ride, work: "3:00", rest: "1:00", most_times: 4}
    - {title: Event rehearsal ride, work: "5:00", rest: "5:00", most_times: 4}
    - {title: Event rehearsal ride, work: "10:00", rest: "5:00", most_times: 4}
    - {title: Event rehearsal ride, work: "15:00", rest: "10:00", most_times: 4}
    - {title: Event rehearsal ride, work: "20:00", rest: "10:00", most_times: 4}
    - {title: Event rehearsal ride, work: "25:00", rest: "10:00", most_times: 4}

short_course:
  kind: goal_pace
  effort: goal_pace
  dose_min: [18, 40]
  benefit: Riding at race effort teaches you what leaves enough for the run
  sets:
    - {title: Race-effort ride, work: "2:00", rest: "2:00", most_times: 5}
    - {title: Race-effort ride, work: "4:00", rest: "3:00", most_times: 5}
    - {title: Race-effort ride, work: "6:00", rest: "3:00", most_times: 5}
    - {title: Race-effort ride, work: "10:00", rest: "4:00", most_times: 4}

short_course_rehearsal:
  effort: goal_pace
  dose_min: [20, 50]
  in_long: true
  sets:
    - {title: Long ride with race effort, work: "3:00", rest: "2:00", most_times: 3}
    - {title: Long ride with race effort, work: "6:00", rest: "4:00", most_times: 3}
    - {title: Long ride with race effort, work: "10:00", rest: "5:00", most_times: 3}
    - {title: Long ride with race effort, work: "15:00", rest: "5:00", most_times: 3}

long_course:
  kind: goal_pace
  effort: goal_pace
  dose_min: [30, 70]
  benefit: Riding at race effort teaches you what leaves enough for the run
  sets:
    - {title: Race-effort ride, work: "3:00", rest: "2:00", most_times: 4}
    - {title: Race-effort ride, work: "6:00", rest: "3:00", most_times: 4}
    - {title: Race-effort ride, work: "10:00", rest: "4:00", most_times: 4}
    - {title: Race-effort ride, work: "20:00", rest: "5:00", most_times: 4}

long_course_rehearsal:
  effort: goal_pace
  dose_min: [45, 135]
  in_long: true
  sets:
    - {title: Long ride with race effort, work: "5:00", rest: "5:00", most_times: 3}
    - {title: Long ride with race effort, work: "10:00", rest: "5:00", most_times: 3}
    - {title: Long ride with race effort, work: "15:00", rest: "5:00", most_times: 3}
    - {title: Long ride with race effort, work: "20:00", rest: "5:00", most_times: 3}
    - {title: Long ride with race effort, work: "30:00", rest: "10:00", most_times: 3}
    - {title: Long ride with race effort, work: "40:00", rest: "10:00", most_times: 3}
