name: half-distance triathlon
title: Half-distance triathlon
usual_weeks: 16
least_hours: 8
phases: {build: 0.42, peak: 0.20}
taper: [0.7, 0.4]
transitions_min: 8
brick_min: 35

legs:
  swimming: {km: 1.9, share: [0.92, 0.96]}
  cycling: {km: 90, share: [0.7, 0.82]}
  running: {km: 21.1, share: [0.85, 0.91]}

needs:
  swimming:
    week_min: {beginner: 95, intermediate: 125, advanced: 155}
    long_km: 2.5
    long_shares: [1.0, 0.70, 0.65, 0.50]
  cycling:
    week_min: {beginner: 290, intermediate: 350, advanced: 460}
    long_min: {beginner: 200, intermediate: 200, advanced: 200}
    long_shares: [1.0, 0.75, 0.72, 0.62]
  running:
    week_min: {beginner: 210, intermediate: 225, advanced: 275}
    long_min: {beginner: 115, intermediate: 115, advanced: 115}
    long_shares: [1.0, 0.60, 0.55, 0.55, 0.50]

rotations:
  cycling:
    base: [[sweet_spot, tempo]]
    build: [[threshold, sweet_spot]]
    peak: [[sweet_spot]]
    taper: [[goal_pace]]
    goal_pace: long_course
    rehearsal: long_course_rehearsal
    rehearsal_from: 0.3
    beginner:
      base: [[tempo]]
      build: [[sweet_spot, tempo]]
      taper: [[goal_pace]]
      goal_pace: long_course
      rehearsal: long_course_rehearsal
      rehearsal_from: 0.3
  running:
    base: [[fartlek, hills, progression]]
    build: [[threshold, goal_pace, tempo]]
    peak: [[threshold, goal_pace]]
    taper: [[goal_pace]]
    goal_pace: half_pace
    beginner:
      base: [[fartlek]]
      build: [[tempo, goal_pace]]
      taper: [[goal_pace]]
      goal_pace: half_pace
