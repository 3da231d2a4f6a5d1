name: 10k
title: 10k
sport: running
distance_km: 10
stands_for_up_to_km: 13
usual_weeks: 8
modest: true
phases: {build: 0.45, peak: 0.15}
taper: [0.80, 0.45]

needs:
  running:
    week_min: {beginner: 200, intermediate: 270, advanced: 360}
    long_min: {beginner: 80, intermediate: 95, advanced: 105}
    week_km: {beginner: 20, intermediate: 35, advanced: 55}
    long_aim_km: {beginner: 12, intermediate: 17, advanced: 21}
    long_km: 8
    long_shares: [1.0, 0.60, 0.45, 0.38, 0.30]

rotations:
  running:
    base: [[fartlek, hills, tempo]]
    build: [[threshold, goal_pace, threshold], [intervals, repetitions, intervals]]
    peak: [[goal_pace], [threshold, intervals]]
    taper: [[threshold, goal_pace]]
    goal_pace: 10k_pace
    time_trial: {metres: 5000, weeks_before: [4, 10, 16, 22]}
    beginner:
      base: [[fartlek, hills, tempo]]
      build: [[threshold, progression, goal_pace]]
      peak: [[threshold, goal_pace]]
      taper: [[goal_pace]]
