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
    long_km: 8
    long_shares: [1.0, 0.60, 0.45, 0.38, 0.30]

rotations:
  running:
    base: [[fartlek, hills, tempo]]
    build: [[threshold], [intervals, repetitions, intervals]]
    peak: [[threshold], [intervals]]
    taper: [[threshold]]
