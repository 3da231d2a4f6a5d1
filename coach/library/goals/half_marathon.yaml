name: half marathon
title: Half marathon
sport: running
distance_km: 21.0975
stands_for_up_to_km: 36
usual_weeks: 10
phases: {build: 0.40, peak: 0.15}
taper: [0.70, 0.50]
long_benefit: The long run builds the endurance to hold your pace to the end of

needs:
  running:
    week_min: {beginner: 300, intermediate: 340, advanced: 420}
    long_min: {beginner: 135, intermediate: 135, advanced: 135}
    long_km: 16
    long_shares: [1.0, 0.60, 0.50, 0.45, 0.40]

rotations:
  running:
    base: [[fartlek, hills, tempo]]
    build: [[threshold], [intervals, hills, intervals, repetitions]]
    peak: [[threshold], [intervals]]
    taper: [[threshold]]
