name: 5k
title: 5k
sport: running
distance_km: 5
stands_for_up_to_km: 7
usual_weeks: 6
modest: true
phases: {build: 0.50, peak: 0.15}
taper: [0.80, 0.45]

needs:
  running:
    week_min: {beginner: 170, intermediate: 220, advanced: 300}
    long_min: {beginner: 60, intermediate: 80, advanced: 90}
    new_week_min: 110
    new_long_min: 40
    long_km: 4
    long_shares: [1.0, 0.60, 0.45, 0.38, 0.30]

rotations:
  running:
    base: [[fartlek, hills, tempo]]
    build: [[intervals, repetitions, intervals, goal_pace], [threshold]]
    peak: [[intervals, goal_pace], [threshold]]
    taper: [[goal_pace]]
    goal_pace: 5k_pace
    time_trial: {metres: 3000, weeks_before: [4, 10, 16, 22]}
    beginner:
      base: [[fartlek, hills, tempo]]
      build: [[fartlek, tempo, goal_pace]]
      peak: [[goal_pace]]
      taper: [[goal_pace]]
