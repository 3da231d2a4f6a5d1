name: Olympic-distance triathlon
title: Olympic-distance triathlon
usual_weeks: 12
least_hours: 6
phases: {build: 0.42, peak: 0.20}
taper: [0.75, 0.45]
transitions_min: 5
brick_min: 25

legs:
  swimming: {km: 1.5, share: [0.94, 0.98]}
  cycling: {km: 40, share: [0.8, 0.9]}
  running: {km: 10, share: [0.92, 0.97]}

needs:
  swimming:
    week_min: {beginner: 85, intermediate: 110, advanced: 135}
    long_km: 1.8
    long_shares: [1.0, 0.70, 0.65, 0.50]
  cycling:
    week_min: {beginner: 220, intermediate: 270, advanced: 340}
    long_min: {beginner: 150, intermediate: 150, advanced: 150}
    long_shares: [1.0, 0.75, 0.72, 0.62]
  running:
    week_min: {beginner: 155, intermediate: 185, advanced: 225}
    long_min: {beginner: 85, intermediate: 85, advanced: 85}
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
    build: [[threshold, intervals, goal_pace]]
    peak: [[threshold, goal_pace]]
    taper: [[goal_pace]]
    goal_pace: 10k_pace
    beginner:
      base: [[fartlek]]
      build: [[tempo, goal_pace]]
      taper: [[goal_pace]]
      goal_pace: 10k_pace
