name: marathon
title: Marathon
sport: running
distance_km: 42.195
stands_for_up_to_km: 60
usual_weeks: 16
phases: {build: 0.50, peak: 0.20}
taper: [0.80, 0.60, 0.40]
tune_up: {name: half marathon, weeks_before: [5, 6, 7]}
long_benefit: Time on your feet prepares your legs and your fuelling for the last hour of

needs:
  running:
    week_min: {beginner: 360, intermediate: 450, advanced: 560}
    long_min: {beginner: 180, intermediate: 180, advanced: 180}
    long_km: 28
    long_shares: [1.0, 0.60, 0.50, 0.50, 0.50]
    fewest_sessions: 3

rotations:
  running:
    base: [[hills, progression, tempo]]
    build: [[threshold], [marathon_pace, intervals, progression]]
    peak: [[threshold], [marathon_pace]]
    taper: [[marathon_pace, threshold, marathon_pace]]
    goal_pace: marathon_pace
    rehearsal: marathon_rehearsal
    time_trial: {metres: 5000, weeks_before: [11, 19]}
    beginner:
      base: [[tempo]]
      build: [[tempo, marathon_pace, progression]]
      peak: [[marathon_pace]]
      taper: [[marathon_pace]]
      rehearsal: marathon_rehearsal
