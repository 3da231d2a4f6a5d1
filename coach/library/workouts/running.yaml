# The quality runs as templates. docs/library.md explains the fields.
# Paces, lengths and the weekly shares follow Daniels' Running Formula; the order is our own.

threshold:
  effort: threshold
  dose_min: [22, 42]
  week_share: 0.1
  always_min: 20
  longest: "12:00"
  benefit: Threshold running raises the pace you can hold without fading
  sets:
    - {title: Threshold pick-up, work: "2:00"}
    - {title: Threshold pick-up, work: "4:00"}
    - {title: Cruise intervals, work: "2:00", rest: "1:00", most_times: 8}
    - {title: Cruise intervals, work: "3:00", rest: "1:00", most_times: 8}
    - {title: Cruise intervals, metres: 800, work: "4:00", rest: "1:00", most_times: 8}
    - {title: Cruise intervals, metres: 1000, work: "5:00", rest: "1:00", most_times: 8}
    - {title: Threshold ladder, work: ["6:00", "5:00", "4:00", "3:00"], rest: "1:00"}
    - {title: Threshold run, work: "6:00", rest: "2:00", most_times: 12}
    - {title: Cruise intervals, metres: 1600, work: "7:00", rest: "1:30", most_times: 12}
    - {title: Threshold run, work: "8:00", rest: "2:00", most_times: 12}
    - {title: Threshold ladder, work: ["8:00", "7:00", "5:00"], rest: "2:00"}
    - {title: Threshold run, metres: 2000, work: "9:00", rest: "2:00", most_times: 12}
    - {title: Threshold run, work: "10:00", rest: "2:00", most_times: 12}
    - {title: Continuous threshold run, work: "20:00"}
    - {title: Threshold ladder, work: ["12:00", "8:00", "5:00"], rest: "2:00"}
    - {title: Threshold run, work: "12:00", rest: "2:00", most_times: 12}
    - {title: Threshold ladder, work: ["15:00", "10:00", "5:00"], rest: "2:00"}
    - {title: Threshold run, work: "15:00", rest: "3:00", most_times: 12}
    - {title: Threshold run, work: "20:00", rest: "3:00", most_times: 12}

tempo:
  effort: tempo
  dose_min: [10, 25]
  week_share: 0.1
  always_min: 20
  benefit: Controlled running just below threshold builds strength at little cost
  sets:
    - {title: Tempo pick-up, work: "3:00"}
    - {title: Tempo repeats, work: "2:00", rest: "1:00", most_times: 3}
    - {title: Tempo pick-up, work: "8:00"}
    - {title: Tempo repeats, work: "4:00", rest: "2:00", most_times: 5}
    - {title: Tempo repeats, work: "5:00", rest: "2:00", most_times: 5}
    - {title: Tempo run, work: "12:00"}
    - {title: Tempo repeats, work: "6:00", rest: "2:00", most_times: 12}
    - {title: Tempo repeats, work: "8:00", rest: "2:00", most_times: 12}
    - {title: Tempo run, work: "15:00"}
    - {title: Tempo repeats, work: "10:00", rest: "2:00", most_times: 12}
    - {title: Tempo run, work: "20:00"}
    - {title: Tempo run, work: "25:00"}

intervals:
  effort: interval
  dose_min: [12, 26]
  week_share: 0.08
  longest: "5:00"
  benefit: Fast repeats raise your aerobic ceiling, so race pace feels easier
  sets:
    - {title: Short intervals, work: "0:30", rest: "0:30", most_times: 12}
    - {title: Short intervals, work: "1:00", rest: "1:00", most_times: 12}
    - {title: Short intervals, metres: 400, work: "1:30", rest: "1:30", most_times: 12}
    - {title: Intervals, work: "2:00", rest: "2:00", most_times: 12}
    - {title: Interval pyramid, work: ["1:00", "2:00", "3:00", "2:00", "1:00"], rest: "2:00"}
    - {title: Intervals, work: "2:00", rest: "1:00", most_times: 12}
    - {title: Intervals, metres: 600, work: "2:30", rest: "2:00", most_times: 12}
    - {title: Intervals, metres: 800, work: "3:00", rest: "2:00", most_times: 12}
    - {title: Interval ladder, work: ["4:00", "3:00", "3:00", "2:00", "1:00"], rest: "2:00"}
    - {title: Long intervals, work: "3:30", rest: "2:30", most_times: 12}
    - {title: Long intervals, metres: 1000, work: "4:00", rest: "2:30", most_times: 12}
    - {title: Interval pyramid, work: ["2:00", "3:00", "4:00", "4:00", "3:00", "2:00"], rest: "2:00"}
    - {title: Long intervals, metres: 1200, work: "5:00", rest: "3:00", most_times: 12}

repetitions:
  effort: repetition
  dose_min: [4, 10]
  week_share: 0.05
  longest: "2:00"
  benefit: Short, fast repeats with full recovery make your stride cheaper
  sets:
    - {title: Speed repeats, work: "0:20", rest: "1:40", most_times: 12}
    - {title: Speed repeats, work: "0:30", rest: "1:30", most_times: 12}
    - {title: Speed repeats, metres: 200, work: "0:40", rest: "1:30", most_times: 12}
    - {title: Speed repeats, work: "0:45", rest: "2:15", most_times: 12}
    - {title: Speed repeats, metres: 300, work: "1:00", rest: "2:00", most_times: 12}
    - {title: Speed repeats, work: "1:15", rest: "2:45", most_times: 12}
    - {title: Speed repeats, metres: 400, work: "1:30", rest: "3:00", most_times: 12}

hills:
  effort: repetition
  dose_min: [4, 10]
  week_share: 0.05
  benefit: Short climbs build leg strength and form with little impact
  cue: uphill
  sets:
    - {title: Hill repeats, work: "0:20", rest: "1:40", most_times: 10}
    - {title: Hill repeats, work: "0:30", rest: "1:30", most_times: 10}
    - {title: Hill repeats, work: "0:40", rest: "1:20", most_times: 10}
    - {title: Hill repeats, work: "0:45", rest: "1:15", most_times: 10}
    - {title: Hill repeats, work: "1:00", rest: "2:00", most_times: 10}
    - {title: Hill repeats, work: "1:15", rest: "1:45", most_times: 10}

fartlek:
  effort: interval
  dose_min: [6, 14]
  week_share: 0.08
  benefit: Relaxed surges get your legs used to running faster
  sets:
    - {title: Fartlek, work: "0:30", rest: "1:30", most_times: 10}
    - {title: Fartlek, work: "0:45", rest: "1:15", most_times: 10}
    - {title: Fartlek, work: "1:00", rest: "2:00", most_times: 10}
    - {title: Fartlek, work: "1:00", rest: "1:00", most_times: 10}
    - {title: Fartlek, work: "1:30", rest: "1:30", most_times: 10}
    - {title: Fartlek pyramid, work: ["1:00", "2:00", "3:00", "2:00", "1:00"], rest: "2:00"}
    - {title: Fartlek, work: "2:00", rest: "2:00", most_times: 12}
    - {title: Fartlek ladder, work: ["3:00", "3:00", "2:00", "2:00", "1:00", "1:00"], rest: "2:00"}

progression:
  effort: tempo
  dose_min: [12, 30]
  week_share: 0.1
  always_min: 20
  benefit: Finishing faster than you start teaches pace control on tiring legs
  sets:
    - {title: Progression run, work: ["2:00", "1:00"], efforts: [tempo, threshold]}
    - {title: Progression run, work: ["3:00", "2:00"], efforts: [tempo, threshold]}
    - {title: Progression run, work: ["5:00", "3:00"], efforts: [tempo, threshold]}
    - {title: Progression run, work: ["7:00", "3:00"], efforts: [tempo, threshold]}
    - {title: Progression run, work: ["8:00", "4:00"], efforts: [tempo, threshold]}
    - {title: Progression run, work: ["10:00", "5:00"], efforts: [tempo, threshold]}
    - {title: Progression run, work: ["12:00", "6:00"], efforts: [tempo, threshold]}
    - {title: Progression run, work: ["15:00", "5:00"], efforts: [tempo, threshold]}
    - {title: Progression run, work: ["15:00", "10:00"], efforts: [tempo, threshold]}
    - {title: Progression run, work: ["20:00", "10:00"], efforts: [tempo, threshold]}

5k_pace:
  kind: goal_pace
  effort: goal_pace
  dose_min: [12, 22]
  week_share: 0.08
  race_share: 1.1
  longest: "6:30"
  benefit: Repeats at goal pace teach your legs its rhythm
  sets:
    - {title: Goal-pace repeats, work: "0:30", rest: "1:00", most_times: 6}
    - {title: Goal-pace repeats, metres: 200, work: "1:00", rest: "1:00", most_times: 6}
    - {title: Goal-pace repeats, metres: 400, work: "2:00", rest: "1:15", most_times: 12}
    - {title: Goal-pace repeats, metres: 600, work: "2:30", rest: "1:30", most_times: 12}
    - {title: Goal-pace repeats, metres: 800, work: "3:30", rest: "2:00", most_times: 12}
    - {title: Goal-pace repeats, metres: 1000, work: "4:00", rest: "2:00", most_times: 12}
    - {title: Goal-pace repeats, metres: 1200, work: "5:00", rest: "2:30", most_times: 12}
    - {title: Goal-pace repeats, metres: 1600, work: "6:00", rest: "3:00", most_times: 12}

10k_pace:
  kind: goal_pace
  effort: goal_pace
  dose_min: [16, 34]
  week_share: 0.1
  race_share: 0.8
  longest: "12:00"
  benefit: Repeats at goal pace teach your legs its rhythm
  sets:
    - {title: Goal-pace repeats, work: "1:00", rest: "1:00", most_times: 6}
    - {title: Goal-pace repeats, metres: 400, work: "2:00", rest: "1:00", most_times: 10}
    - {title: Goal-pace repeats, metres: 800, work: "4:00", rest: "1:30", most_times: 10}
    - {title: Goal-pace repeats, metres: 1000, work: "5:00", rest: "1:30", most_times: 10}
    - {title: Goal-pace repeats, metres: 1200, work: "6:00", rest: "2:00", most_times: 10}
    - {title: Goal-pace repeats, metres: 1600, work: "8:00", rest: "2:00", most_times: 10}
    - {title: Goal-pace repeats, metres: 2000, work: "10:00", rest: "2:30", most_times: 10}
    - {title: Goal-pace repeats, metres: 3000, work: "12:00", rest: "3:00", most_times: 10}

half_pace:
  kind: goal_pace
  effort: goal_pace
  dose_min: [24, 54]
  week_share: 0.15
  race_share: 0.55
  longest: "28:00"
  benefit: Long stretches at goal pace make its rhythm second nature
  sets:
    - {title: Goal-pace pick-up, work: "3:00"}
    - {title: Goal-pace repeats, work: "3:00", rest: "1:00", most_times: 4}
    - {title: Goal-pace repeats, metres: 1000, work: "5:00", rest: "1:30", most_times: 6}
    - {title: Goal-pace repeats, metres: 1600, work: "8:00", rest: "2:00", most_times: 6}
    - {title: Goal-pace repeats, metres: 2000, work: "10:00", rest: "2:00", most_times: 5}
    - {title: Goal-pace repeats, metres: 3000, work: "15:00", rest: "3:00", most_times: 4}
    - {title: Goal-pace repeats, metres: 4000, work: "20:00", rest: "3:00", most_times: 3}
    - {title: Goal-pace repeats, metres: 5000, work: "25:00", rest: "4:00", most_times: 2}

half_rehearsal:
  effort: goal_pace
  dose_min: [20, 46]
  week_share: 0.15
  race_share: 0.4
  in_long: true
  sets:
    - {title: Long run with a goal-pace finish, work: "3:00"}
    - {title: Long run with a goal-pace finish, metres: 1000, work: "5:00"}
    - {title: Long run with a goal-pace finish, metres: 2000, work: "10:00"}
    - {title: Long run with a goal-pace finish, metres: 3000, work: "15:00"}
    - {title: Long run with a goal-pace finish, metres: 4000, work: "20:00"}
    - {title: Long run with a goal-pace finish, metres: 5000, work: "25:00"}
    - {title: Long run with a goal-pace finish, metres: 6000, work: "30:00"}
    - {title: Long run with a goal-pace finish, metres: 8000, work: "40:00"}

marathon_pace:
  effort: marathon
  dose_min: [22, 50]
  week_share: 0.2
  benefit: Running at marathon pace makes its rhythm second nature
  sets:
    - {title: Marathon-pace pick-up, work: "3:00"}
    - {title: Marathon-pace run, work: "3:00", rest: "1:00", most_times: 4}
    - {title: Marathon-pace run, work: "5:00", rest: "2:00", most_times: 4}
    - {title: Marathon-pace run, metres: 1600, work: "8:00", rest: "2:00", most_times: 4}
    - {title: Marathon-pace run, work: "20:00"}
    - {title: Marathon-pace run, metres: 3000, work: "15:00", rest: "3:00", most_times: 3}
    - {title: Marathon-pace run, metres: 6000, work: "30:00"}
    - {title: Marathon-pace run, metres: 5000, work: "25:00", rest: "3:00", most_times: 2}
    - {title: Marathon-pace run, metres: 8000, work: "40:00"}
    - {title: Marathon-pace run, metres: 10000, work: "50:00"}

marathon_rehearsal:
  effort: marathon
  dose_min: [35, 90]
  week_share: 0.2
  race_share: 0.45
  in_long: true
  sets:
    - {title: Long run with a marathon-pace finish, work: "3:00"}
    - {title: Long run with a marathon-pace finish, metres: 1000, work: "5:00"}
    - {title: Long run with a marathon-pace finish, metres: 2000, work: "10:00"}
    - {title: Long run with a marathon-pace finish, metres: 3000, work: "15:00"}
    - {title: Long run with a marathon-pace finish, metres: 4000, work: "20:00"}
    - {title: Long run with a marathon-pace finish, metres: 5000, work: "25:00"}
    - {title: Long run with a marathon-pace block, metres: 6000, work: "30:00"}
    - {title: Long run with a marathon-pace block, metres: 8000, work: "40:00"}
    - {title: Long run with a marathon-pace block, metres: 10000, work: "50:00"}
    - {title: Long run with a marathon-pace block, metres: 12000, work: "60:00"}
    - {title: Long run with a marathon-pace block, metres: 14000, work: "70:00"}
    - {title: Long run with a marathon-pace block, metres: 16000, work: "80:00"}
    - {title: Long run with a marathon-pace block, metres: 18000, work: "90:00"}

climbs:
  effort: threshold
  dose_min: [15, 36]
  week_share: 0.1
  always_min: 15
  benefit: Long climbs raise the effort you can hold uphill, with little impact
  cue: uphill
  sets:
    - {title: Hard climbs, work: "2:00", rest: "2:00", most_times: 8}
    - {title: Hard climbs, work: "3:00", rest: "2:30", most_times: 8}
    - {title: Hard climbs, work: "4:00", rest: "3:00", most_times: 8}
    - {title: Hard climbs, work: "5:00", rest: "4:00", most_times: 7}
    - {title: Hard climbs, work: "6:00", rest: "4:00", most_times: 6}
    - {title: Hard climbs, work: "8:00", rest: "5:00", most_times: 5}
    - {title: Hard climbs, work: "10:00", rest: "7:00", most_times: 4}

steady_climbs:
  effort: tempo
  dose_min: [15, 42]
  week_share: 0.1
  always_min: 15
  benefit: Steady climbing teaches an effort that you can repeat hill after hill
  cue: uphill
  sets:
    - {title: Steady climbs, work: "2:00", rest: "1:30", most_times: 6}
    - {title: Steady climbs, work: "4:00", rest: "3:00", most_times: 6}
    - {title: Steady climbs, work: "5:00", rest: "3:00", most_times: 6}
    - {title: Steady climbs, work: "6:00", rest: "4:00", most_times: 6}
    - {title: Steady climbs, work: "8:00", rest: "5:00", most_times: 5}
    - {title: Steady climbs, work: "10:00", rest: "7:00", most_times: 4}
    - {title: Steady climbs, work: "12:00", rest: "8:00", most_times: 4}

descents:
  effort: tempo
  dose_min: [6, 16]
  week_share: 0.05
  always_min: 6
  benefit: Short, quick steps downhill, never braking hard, toughen your thighs
  cue: downhill
  sets:
    - {title: Downhill repeats, work: "1:00", rest: "2:00", most_times: 8}
    - {title: Downhill repeats, work: "1:30", rest: "3:00", most_times: 8}
    - {title: Downhill repeats, work: "2:00", rest: "4:00", most_times: 8}
    - {title: Downhill repeats, work: "3:00", rest: "6:00", most_times: 6}
