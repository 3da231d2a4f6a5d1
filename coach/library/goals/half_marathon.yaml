name: half marathon
title: Half marathon
sport: running
distance_km: 21.0975
stands_for_up_to_km: 36
usual_weeks: 10
phases: {build: 0.50, peak: 0.20}
taper: [0.70, 0.50]
tune_up: {name: 10k, long_run_km: 9, weeks_before: [3, 4, 5]}
long_benefit: The long run builds the endurance to hold your pace to the end of

needs:
  running:
    week_min: {beginner: 270, intermediate: 340, advanced: 420}
    week_km: {beginner: 32, intermediate: 54, advanced: 75}
    long_min: {beginner: 140, intermediate: 145, advanced: 145}
    long_aim_km: {beginner: 18, intermediate: 21, advanced: 24}
    long_sessions: {beginner: 2, intermediate: 2, advanced: 3}
    medium_long_min: {beginner: 70, intermediate: 80, advanced: 95}
    long_km: 16
    long_shares: [1.0, 0.60, 0.50, 0.45, 0.40]

rotations:
  running:
    base: [[hills, progression, fartlek]]
    build: [[threshold], [intervals, goal_pace, hills]]
    peak: [[threshold, goal_pace], [intervals, progression]]
    taper: [[goal_pace]]
    goal_pace: half_pace
    rehearsal: half_rehearsal
    time_trial: {metres: 5000, weeks_before: [7, 14, 21]}
    beginner:
      base: [[fartlek, tempo]]
      build: [[threshold, progression, goal_pace]]
      peak: [[threshold, goal_pace]]
      taper: [[goal_pace]]
