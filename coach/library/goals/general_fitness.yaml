# Other goals take from here the needs and rotation of any sport that they do not name.
name: all-round fitness
title: General fitness
modest: true
phases: {build: 0.35, peak: 0.15}

needs:
  running:
    week_min: {beginner: 170, intermediate: 230, advanced: 290}
    long_min: {beginner: 60, intermediate: 80, advanced: 90}
    new_week_min: 130
    new_long_min: 50
    long_shares: [1.0, 0.60, 0.45, 0.38, 0.30]
  cycling:
    long_min: {beginner: 120, intermediate: 180, advanced: 210}
    long_shares: [1.0, 0.60, 0.60, 0.45]

rotations:
  running:
    base: [[fartlek, hills, tempo]]
    build: [[fartlek, tempo, hills, threshold], [threshold, fartlek, progression, fartlek]]
    taper: [[fartlek]]
    time_trial: {metres: 5000}
    beginner:
      base: [[fartlek, hills, tempo]]
      build: [[fartlek, tempo, hills, progression]]
      taper: [[fartlek]]
  cycling:
    base: [[sweet_spot]]
    early_build: [[sweet_spot], [tempo]]
    build: [[threshold], [sweet_spot]]
    peak: [[intervals], [threshold]]
    taper: [[threshold]]
