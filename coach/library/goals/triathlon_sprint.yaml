name: sprint triathlon
title: Sprint triathlon
usual_weeks: 8
least_hours: 4
phases: {build: 0.42, peak: 0.20}
taper: [0.8, 0.5]
one_week_taper: true
transitions_min: 4
brick_min: 20

legs:
  swimming: {km: 0.75, share: [0.96, 1.0]}
  cycling: {km: 20, share: [0.85, 0.95]}
  running: {km: 5, share: [0.97, 1.0]}

needs:
  swimming:
    week_min: {beginner: 65, intermediate: 85, advanced: 110}
    long_km: 1.0
    long_shares: [1.0, 0.70, 0.65, 0.50]
  cycling:
    week_min: {beginner: 140, intermediate: 190, advanced: 250}
    long_min: {beginner: 90, intermediate: 90, advanced: 90}
    long_shares: [1.0, 0.75, 0.72, 0.62]
  running:
    week_min: {beginner: 100, intermediate: 130, advanced: 170}
    long_min: {beginner: 55, intermediate: 55, advanced: 55}
    long_shares: [1.0, 0.60, 0.55, 0.55, 0.50]

rotations:
  cycling:
    base: [[sweet_spot, tempo]]
    build: [[threshold, sweet_spot]]
    peak: [[intervals, threshold]]
    taper: [[goal_pace]]
    goal_pace: short_course
    rehearsal: short_course_rehearsal
    rehearsal_from: 0.3
    beginner:
      base: [[tempo]]
      build: [[sweet_spot, tempo]]
      taper: [[goal_pace]]
      goal_pace: short_course
      rehearsal: short_course_rehearsal
      rehearsal_from: 0.3
  running:
    base: [[fartlek, hills, progression]]
    build: [[threshold, intervals]]
    peak: [[intervals, goal_pace]]
    taper: [[goal_pace]]
    goal_pace: 5k_pace
    beginner:
      base: [[fartlek]]
      build: [[tempo, goal_pace]]
      taper: [[goal_pace]]
      goal_pace: 5k_pace
