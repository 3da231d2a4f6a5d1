# The quality runs as templates. docs/coaching/workouts.md explains the fields.
# Paces, lengths and the weekly shares follow Daniels' Running Formula; the order is our own.

threshold:
  effort: threshold
  dose_min: [18, 40]
  week_share: 0.1
  always_min: 20
  benefit: Threshold running raises the pace you can hold without fading
  sets:
    - {title: Threshold pick-up, work: "2:00"}
    - {title: Threshold pick-up, work: "4:00"}
    - {title: Cruise intervals, work: "2:00", rest: "1:00", most_times: 8}
    - {title: Cruise intervals, work: "3:00", rest: "1:00", most_times: 8}
    - {title: Cruise intervals, work: "4:00", rest: "1:00", most_times: 8}
    - {title: Cruise intervals, work: "5:00", rest: "1:00", most_times: 8}
    - {title: Threshold ladder, work: ["6:00", "5:00", "4:00", "3:00"], rest: "1:00"}
    - {title: Threshold run, work: "6:00", rest: "2:00", most_times: 12}
    - {title: Threshold run, work: "7:00", rest: "2:00", most_times: 12}
    - {title: Threshold run, work: "8:00", rest: "2:00", most_times: 12}
    - {title: Threshold ladder, work: ["8:00", "7:00", "5:00"], rest: "2:00"}
    - {title: Threshold run, work: "9:00", rest: "2:00", most_times: 12}
    - {title: Threshold run, work: "10:00", rest: "2:00", most_times: 12}
    - {title: Continuous threshold run, work: "20:00"}
    - {title: Threshold ladder, work: ["12:00", "8:00", "5:00"], rest: "2:00"}
    - {title: Threshold run, work: "12:00", rest: "2:00", most_times: 12}
    - {title: Threshold ladder, work: ["15:00", "10:00", "5:00"], rest: "2:00"}
    - {title: Threshold run, work: "15:00", rest: "3:00", most_times: 12}
    - {title: Threshold run, work: "20:00", rest: "3:00", most_times: 12}
  track:
    title: Cruise intervals
    longest: "12:00"
    rest_by_metres: {800: "1:00", 1000: "1:00", 1600: "1:30", 2000: "2:00"}

tempo:
  effort: tempo
  dose_min: [10, 25]
  week_share: 0.1
  always_min: 20
  benefit: Controlled running just below threshold builds strength at little cost
  sets:
    - {title: Tempo pick-up, work: "3:00"}
    - {title: Tempo repeats, work: "2:00", rest: "1:00", most_times: 5}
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
  benefit: Fast repeats raise your aerobic ceiling, so race pace feels easier
  sets:
    - {title: Short intervals, work: "0:30", rest: "0:30", most_times: 12}
    - {title: Short intervals, work: "1:00", rest: "1:00", most_times: 12}
    - {title: Short intervals, work: "1:30", rest: "1:30", most_times: 12}
    - {title: Intervals, work: "2:00", rest: "2:00", most_times: 12}
    - {title: Interval pyramid, work: ["1:00", "2:00", "3:00", "2:00", "1:00"], rest: "2:00"}
    - {title: Intervals, work: "2:00", rest: "1:00", most_times: 12}
    - {title: Intervals, work: "2:30", rest: "1:30", most_times: 12}
    - {title: Intervals, work: "3:00", rest: "2:00", most_times: 12}
    - {title: Interval ladder, work: ["4:00", "3:00", "3:00", "2:00", "1:00"], rest: "2:00"}
    - {title: Long intervals, work: "3:30", rest: "2:30", most_times: 12}
    - {title: Long intervals, work: "4:00", rest: "3:00", most_times: 12}
    - {title: Interval pyramid, work: ["2:00", "3:00", "4:00", "4:00", "3:00", "2:00"], rest: "2:00"}
    - {title: Long intervals, work: "5:00", rest: "3:00", most_times: 12}
  track:
    title: Track intervals
    longest: "5:00"
    rest_by_metres: {400: "1:30", 600: "2:00", 800: "2:00", 1000: "2:30", 1200: "3:00"}

repetitions:
  effort: repetition
  dose_min: [4, 10]
  week_share: 0.05
  benefit: Short, fast repeats with full recovery make your stride cheaper
  sets:
    - {title: Speed repeats, work: "0:20", rest: "1:40", most_times: 12}
    - {title: Speed repeats, work: "0:30", rest: "1:30", most_times: 12}
    - {title: Speed repeats, work: "0:40", rest: "1:20", most_times: 12}
    - {title: Speed repeats, work: "0:45", rest: "2:15", most_times: 12}
    - {title: Speed repeats, work: "1:00", rest: "2:00", most_times: 12}
    - {title: Speed repeats, work: "1:15", rest: "2:45", most_times: 12}
    - {title: Speed repeats, work: "1:30", rest: "2:30", most_times: 12}
  track:
    title: Speed repeats
    longest: "2:00"
    rest_by_metres: {200: "1:30", 300: "2:00", 400: "3:00"}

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

marathon_pace:
  effort: marathon
  dose_min: [20, 45]
  week_share: 0.2
  benefit: Running at marathon pace makes its rhythm second nature
  sets:
    - {title: Marathon-pace run, work: "3:00", rest: "1:00", most_times: 4}
    - {title: Marathon-pace run, work: "5:00", rest: "2:00", most_times: 4}
    - {title: Marathon-pace run, work: "8:00", rest: "2:00", most_times: 4}
    - {title: Marathon-pace run, work: "10:00", rest: "2:00", most_times: 4}
    - {title: Marathon-pace run, work: "15:00", rest: "3:00", most_times: 4}
    - {title: Marathon-pace run, work: "20:00", rest: "3:00", most_times: 4}

marathon_rehearsal:
  effort: marathon
  dose_min: [25, 70]
  week_share: 0.2
  in_long: true
  sets:
    - {title: Long run with a marathon-pace finish, work: "3:00"}
    - {title: Long run with a marathon-pace finish, work: "6:00"}
    - {title: Long run with a marathon-pace finish, work: "10:00"}
    - {title: Long run with a marathon-pace finish, work: "15:00"}
    - {title: Long run with a marathon-pace finish, work: "20:00"}
    - {title: Long run with marathon-pace blocks, work: "10:00", rest: "3:00", most_times: 4}
    - {title: Long run with marathon-pace blocks, work: "15:00", rest: "5:00", most_times: 4}
    - {title: Long run with a marathon-pace block, work: "30:00"}
    - {title: Long run with a marathon-pace block, work: "40:00"}
    - {title: Long run with marathon-pace blocks, work: "20:00", rest: "5:00", most_times: 3}
    - {title: Long run with marathon-pace blocks, work: "25:00", rest: "5:00", most_times: 3}
    - {title: Long run with marathon-pace blocks, work: "30:00", rest: "5:00", most_times: 3}
    - {title: Long run with a marathon-pace block, work: "50:00"}
    - {title: Long run with a marathon-pace block, work: "60:00"}
    - {title: Long run with a marathon-pace block, work: "70:00"}
