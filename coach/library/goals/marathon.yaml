name: marathon
title: Marathon
sport: running
distance_km: 42.195
stands_for_up_to_km: 60
usual_weeks: 16
phases: {build: 0.50, peak: 0.20}
taper: [0.80, 0.60, 0.40]
tune_up: {name: half marathon, long_run_km: 17, weeks_before: [5, 6, 7]}
long_benefit: Time on your feet prepares your legs and your fuelling for the last hour of

needs:
  running:
    week_min: {beginner: 400, intermediate: 450, advanced: 560}
    week_km: {beginner: 50, intermediate: 70, advanced: 108}
    long_min: {beginner: 200, intermediate: 200, advanced: 200}
    long_aim_km: {beginner: 31, intermediate: 32, advanced: 33.5}
    long_sessions: {beginner: 2, intermediate: 3, advanced: 5}
    medium_long_min: {beginner: 90, intermediate: 100, advanced: 120}
    most_long_min: 210
    most_long_km: 35
    long_km: 28
    goal_pace_km: {advanced: 70}
    long_shares: [1.0, 0.60, 0.55, 0.55, 0.50]
    fewest_sessions: 3

rotations:
  running:
    base: [[hills, progression, tempo]]
    build: [[threshold], [marathon_pace, intervals, marathon_pace]]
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
