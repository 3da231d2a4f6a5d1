name: full-distance triathlon
title: Full-distance triathlon
usual_weeks: 24
least_hours: 12
phases: {build: 0.42, peak: 0.20}
taper: [0.75, 0.55, 0.28]
transitions_min: 14
brick_min: 45

legs:
  swimming: {km: 3.8, share: [0.89, 0.93]}
  cycling: {km: 180, share: [0.65, 0.75]}
  running: {km: 42.2, share: [0.75, 0.83]}

needs:
  swimming:
    week_min: {beginner: 135, intermediate: 165, advanced: 195}
    long_km: 3.8
    long_shares: [1.0, 0.70, 0.65, 0.50]
  cycling:
    week_min: {beginner: 460, intermediate: 530, advanced: 630}
    long_min: {beginner: 330, intermediate: 330, advanced: 330}
    long_shares: [1.0, 0.75, 0.72, 0.62]
  running:
    week_min: {beginner: 310, intermediate: 320, advanced: 360}
    long_min: {beginner: 170, intermediate: 170, advanced: 170}
    most_long_min: 180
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
    build: [[tempo, threshold, progression]]
    peak: [[progression, tempo]]
    taper: [[tempo]]
    goal_pace: half_pace
    beginner:
      base: [[fartlek]]
      build: [[tempo, progression]]
      taper: [[tempo]]
      goal_pace: half_pace
